//! Gives each edit a cost, which is lower the likelier the edit is to mend a fault.

use super::analysis::ProgramFacts;
use super::doubt::Doubts;
use super::edit::{Rarity, SourceEdit};
use crate::judge::Findings;
use crate::judge::trace::Trace;
use std::collections::HashSet;

pub struct RankedEdit {
    pub edit: SourceEdit,
    /// The edit's cost as the mending of the fault that the trace shows.
    pub cost: usize,
    /// The edit's cost as the mending of some other fault.
    pub cost_anywhere: usize,
    /// The edit may pass only by switching the faulty code off.
    pub is_doubtful: bool,
    /// The edit's lines did not run in the failing room, so it cannot mend that room alone.
    pub is_unreached: bool,
}

/// Returns a chunk's edits with the cheapest first. An edit that rewrites a silenced line is dropped.
pub fn ranked(
    chunk: Vec<SourceEdit>,
    analysis: &ProgramFacts,
    findings: &Findings,
    silenced_lines: &[usize],
) -> Vec<RankedEdit> {
    let outline = analysis.outline;
    let input_nodes = (0..outline.nodes.len()).filter(|node| analysis.is_in_input_loop(*node));
    let input_lines: HashSet<_> = input_nodes.map(|node| outline.line(node)).collect();
    let coverage = findings.trace().map(Trace::coverage).unwrap_or_default();
    let likeliest_lines = likeliest_lines(analysis, findings, &coverage.in_wrong_move);
    let distance_from_the_fault = |line: &usize| {
        if likeliest_lines.contains(line) {
            0
        } else if coverage.in_wrong_move.contains(line) {
            1
        } else {
            2
        }
    };

    let doubts = Doubts::new(analysis);
    let mut ranked = Vec::new();
    for edit in chunk {
        let only_inserts = edit.splices.iter().all(|splice| splice.bytes.is_empty());
        if !only_inserts && edit.lines.iter().any(|line| silenced_lines.contains(line)) {
            continue;
        }
        // Code that is inserted after a line may run even though that line does not.
        let inserts = edit.splices.iter().any(|splice| splice.bytes.is_empty());
        let is_unreached = !inserts && edit.lines.iter().all(|line| coverage.never_run.contains(line));
        let cost_of_input = if edit.lines.iter().all(|line| input_lines.contains(line)) { 1 } else { 0 };
        let adds_a_line = edit.splices.iter().any(|splice| splice.text.contains('\n'));
        let cost_of_size = if edit.splices.len() > 1 || adds_a_line { 1 } else { 0 };
        let is_doubtful = doubts.is_doubtful(&edit);
        let cost_of_doubt = if is_doubtful { 4 } else { 0 };
        let cost_anywhere = cost_of_rarity(edit.rarity) + cost_of_input + cost_of_size + cost_of_doubt;
        let cost = cost_anywhere + edit.lines.iter().map(distance_from_the_fault).min().unwrap_or(0);
        ranked.push(RankedEdit { edit, cost, cost_anywhere, is_doubtful, is_unreached });
    }
    // A loop that runs once too often is better mended at its test than by starting it from another number.
    let only_changes_numbers = |edit: &SourceEdit| edit.splices.iter().all(|splice| splice.text.parse::<u32>().is_ok());
    ranked.sort_by_key(|each| (each.cost, only_changes_numbers(&each.edit)));
    ranked
}

/// Returns the lines that the report marks or the compiler warns of, and those that set a name on them: the tables, and
/// what ran during the wrong move.
fn likeliest_lines(analysis: &ProgramFacts, findings: &Findings, in_wrong_move: &HashSet<usize>) -> HashSet<usize> {
    let mut lines: HashSet<_> = findings.marked_lines().into_iter().chain(findings.warned_line()).collect();
    // The second pass reaches the turn and the table behind a line such as `nx = x + dx[d]`.
    for _ in 0..2 {
        let on_those_lines = analysis.statements.iter().filter(|statement| lines.contains(&statement.line()));
        let names: HashSet<_> = on_those_lines.flat_map(|statement| &statement.words).map(String::as_str).collect();
        for statement in &analysis.statements {
            let mut written =
                statement.written().map(|place| statement.name_of(place)).filter(|name| names.contains(name));
            if written.any(|name| analysis.is_table(name) || in_wrong_move.contains(&statement.line())) {
                lines.insert(statement.line());
            }
        }
    }
    lines
}

fn cost_of_rarity(rarity: Rarity) -> usize {
    match rarity {
        Rarity::Common => 0,
        Rarity::Occasional => 3,
        Rarity::Rare => 6,
    }
}
