//! Edits that replace a token throughout a statement, or throughout two similar statements.

use super::tokens::Site;
use crate::judge::code::Splice;
use crate::judge::fix::analysis::ProgramFacts;
use crate::judge::fix::edit::Rarity::{self, Common, Occasional, Rare};
use crate::judge::fix::edit::SourceEdit;
use std::collections::BTreeSet;

pub fn edits(analysis: &ProgramFacts, node: usize) -> Vec<SourceEdit> {
    let mut edits = replace_throughout(Site::all_in(analysis, node));
    if let Some(next) = analysis.similar_next(node) {
        edits.extend(replace_throughout(Site::all_in(analysis, node).chain(Site::all_in(analysis, next))));
    }
    edits
}

/// Replaces every occurrence of one token or two.
struct Substitution<'a> {
    /// Holds each old text with its new text.
    changes: Vec<(&'a str, String)>,
    rarity: Rarity,
}

impl Substitution<'_> {
    fn splices(&self, sites: &[Site]) -> Vec<Splice> {
        let mut splices = Vec::new();
        for site in sites {
            if let Some((_, new)) = self.changes.iter().find(|(old, _)| *old == site.text()) {
                splices.push(site.replaced_by(new));
            }
        }
        splices
    }
}

/// Returns the edits that apply one substitution to all these tokens, except where a name is declared.
fn replace_throughout<'a>(sites: impl Iterator<Item = Site<'a>>) -> Vec<SourceEdit> {
    let sites: Vec<_> = sites.filter(|site| !site.is_declaration()).collect();
    let Some(first) = sites.first() else { return Vec::new() };
    let text = first.outline().text;
    let reads: Vec<_> = sites.iter().copied().filter(|site| site.is_read()).collect();
    let mut edits = Vec::new();
    for substitution in token_substitutions(&sites).into_iter().chain(position_substitutions(&sites)) {
        // The names that are assigned may be right even though those that are read are wrong.
        edits.extend(SourceEdit::new(text, substitution.splices(&reads), substitution.rarity.max(Occasional)));
        edits.extend(SourceEdit::new(text, substitution.splices(&sites), substitution.rarity));
    }
    edits
}

/// Returns the substitutions that swap two tokens, replace one by another, or turn a heading that indexes a table.
fn token_substitutions<'a>(sites: &[Site<'a>]) -> Vec<Substitution<'a>> {
    let mut substitutions = Vec::new();
    let mut seen = BTreeSet::new();
    for site in sites {
        let text = site.text();
        if !seen.insert(text) {
            continue;
        }
        for (new, rarity) in site.replacements() {
            if let Some(other) = sites.iter().find(|other| other.text() == new) {
                let changes = vec![(text, new.clone()), (other.text(), text.into())];
                substitutions.push(Substitution { changes, rarity });
            }
            substitutions.push(Substitution { changes: vec![(text, new)], rarity });
        }
        if site.is_scalar() && sites.iter().any(|other| other.text() == text && other.indexes_a_table()) {
            for turns in [2, 3] {
                let changes = vec![(text, format!("({text} + {turns}) % 4"))];
                substitutions.push(Substitution { changes, rarity: Rare });
            }
        }
        // The sides are taken in a fixed order, and not from the robot's left.
        if let Some(heading) = site.analysis.robot_variables.and_then(|robot| robot.heading.as_ref())
            && site.counts_the_sides()
            && (site.indexes_a_table() || site.outline().word_before(site.at) == "=")
        {
            let changes = vec![(text, format!("({heading} + 3 - {text}) % 4"))];
            substitutions.push(Substitution { changes, rarity: Occasional });
        }
    }
    substitutions
}

/// Returns the substitutions that replace a row and a column by those of another cell, or shift both by one.
fn position_substitutions<'a>(sites: &[Site<'a>]) -> Vec<Substitution<'a>> {
    let Some(&Site { analysis, node, .. }) = sites.first() else { return Vec::new() };
    let occurs = |name: &str| sites.iter().any(|site| site.text() == name);
    let is_only_a_field = |name: &str| sites.iter().all(|site| site.text() != name || site.is_a_field(site.at));
    let is_in_scope = |name: &str| analysis.is_in_scope(name, node);
    let mut substitutions = Vec::new();
    for (row, col) in analysis.twins.pairs().filter(|(row, col)| occurs(row) && occurs(col)) {
        for (new_row, new_col) in analysis.twins.pairs() {
            if new_row == row || !is_in_scope(new_row) || !is_in_scope(new_col) || is_only_a_field(row) {
                continue;
            }
            let are_related = analysis.are_related(row, new_row) && analysis.are_related(col, new_col);
            if are_related || analysis.have_a_common_source(row, new_row) {
                let changes = vec![(row, new_row.into()), (col, new_col.into())];
                substitutions.push(Substitution { changes, rarity: Common });
            }
        }
        let are_only_read = sites.iter().filter(|site| [row, col].contains(&site.text())).all(|site| site.is_read());
        if is_in_scope(row) && are_only_read {
            for sign in ["+", "-"] {
                let changes = vec![(row, format!("{row} {sign} 1")), (col, format!("{col} {sign} 1"))];
                substitutions.push(Substitution { changes, rarity: Rare });
            }
        }
    }
    substitutions
}
