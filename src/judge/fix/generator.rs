//! Makes a program's edits as they are needed, beginning with the statements nearest to where its robot goes wrong.
//!
//! The edits come in chunks. One chunk holds all the edits of a usual program. A longer program's next chunk is made only
//! when the search has nearly used up the last.

use super::analysis::ProgramFacts;
use super::edit::SourceEdit;
use super::operators::Operators;
use crate::judge::code::spliced;
use regex_lite::Regex;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

/// A chunk ends with the statement that brings it to this many edits, counting duplicates.
const EDITS_IN_A_CHUNK: usize = 6000;

pub struct Generator<'a> {
    text: &'a str,
    operators: Operators<'a>,
    /// The nodes whose edits have not been made yet.
    remaining_nodes: std::slice::Iter<'a, usize>,
    /// The hashes of the program's text and of every mutant's text so far.
    seen_texts: HashSet<u64>,
}

/// An edit, with the operator and the node that it came from.
struct Generated {
    edit: SourceEdit,
    operator: usize,
    node: usize,
}

impl<'a> Generator<'a> {
    pub fn new(analysis: &'a ProgramFacts<'a>) -> Self {
        let text = analysis.outline.text;
        Self {
            text,
            operators: Operators::new(analysis),
            remaining_nodes: analysis.nearest_first.iter(),
            seen_texts: HashSet::from([hash(text)]),
        }
    }

    /// Tests whether every edit has been made.
    pub fn is_finished(&self) -> bool {
        self.remaining_nodes.len() == 0
    }

    /// Returns the next chunk of edits, each of which gives a mutant that no earlier edit gave.
    /// The chunk is cut short as soon as `may_continue` returns false.
    pub fn next_chunk(&mut self, may_continue: &dyn Fn() -> bool) -> Vec<SourceEdit> {
        let mut generated = Vec::new();
        while generated.len() < EDITS_IN_A_CHUNK
            && may_continue()
            && let Some(&node) = self.remaining_nodes.next()
        {
            for (operator, edits) in self.operators.apply_to(node).into_iter().enumerate() {
                generated.extend(edits.into_iter().map(|edit| Generated { edit, operator, node }));
            }
        }
        // Several edits may give the same mutant. Only the first is kept, so the likeliest is sorted first.
        generated.sort_by_key(|each| (each.edit.rarity, each.edit.lines.len(), each.operator, each.node));
        let mut chunk = Vec::new();
        for Generated { edit, .. } in generated {
            if !may_continue() {
                break;
            }
            let mutant = spliced(self.text, &edit.splices);
            if !self.seen_texts.insert(hash(&mutant)) {
                continue;
            }
            let [old, new] = [self.text, &mutant].map(|text| text.lines().nth(edit.lines[0] - 1).unwrap_or_default());
            if !is_clumsy(new) || is_clumsy(old) {
                chunk.push(edit);
            }
        }
        chunk
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// Tests whether a line has something that a person would write in another way.
fn is_clumsy(line: &str) -> bool {
    let adds_a_negative_number = ["+=-1", "-=-1"].iter().any(|clumsy| line.replace(' ', "").contains(clumsy));
    let assigns_itself =
        line.split_once('=').is_some_and(|(left, right)| left.trim() == right.trim().trim_end_matches(';'));
    adds_a_negative_number || assigns_itself || repeats_a_condition(line) || tests_a_cell_twice(line)
}

/// Tests whether a line has the same condition twice, as in `r < n && r < n`. An edit that gives such a line is only a
/// way of dropping the other condition.
fn repeats_a_condition(line: &str) -> bool {
    static SEPARATORS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"&&|\|\||\b(?:and|or|if|return)\b").expect("it is valid"));
    let mut seen = HashSet::new();
    for part in SEPARATORS.split(line) {
        let condition = part.replace([' ', '\t', '(', ')', ':', ';', '{'], "");
        if !condition.is_empty() && !seen.insert(condition) {
            return true;
        }
    }
    false
}

/// Tests whether a line tests one cell twice, as in `room[r][c] == 1 or room[r][c]`.
fn tests_a_cell_twice(line: &str) -> bool {
    static CELL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+\[[^\[\]]+\]\[[^\[\]]+\]").expect("it is valid"));
    let condition = line.split([':', '{', ';']).next().unwrap_or_default();
    let mut seen = HashSet::new();
    let repeats = CELL.find_iter(condition).any(|cell| !seen.insert(cell.as_str()));
    repeats && ["&&", "||", " and ", " or "].iter().any(|operator| condition.contains(operator))
}
