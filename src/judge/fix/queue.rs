//! Chooses which edits to try next: the likeliest alone, and then pairs that build on an edit that helped.
//!
//! Each edit has a *cost*, which is lower the likelier the edit is to be the fix. The cheapest attempts go first.

use super::analysis::ProgramFacts;
use super::doubt::Doubts;
use super::edit::{Rarity, SourceEdit};
use super::test_cases::SCORED_ROOMS;
use crate::judge::runners::MutantResult;
use crate::judge::trace::Trace;
use std::cmp::Reverse;
use std::collections::HashSet;

/// This many edits at the front of the queue are run in every scored room, to learn whether they help.
const MOST_SCORED_EDITS: usize = 800;
/// At most this many edits are paired with a second.
const MOST_BASE_EDITS: usize = 40;
/// Of the helpful edits that pass the very same rooms, at most this many are paired with a second.
const MOST_BASE_EDITS_ALIKE: usize = 2;

#[derive(Default)]
pub struct Queue {
    /// Holds the edits chunk by chunk, with the cheapest of each chunk first.
    entries: Vec<Entry>,
    tried: HashSet<Attempt>,
    /// Says which test cases the unchanged program passes. It is empty until that program has run.
    pub baseline: Vec<bool>,
}

struct Entry {
    edit: SourceEdit,
    cost: usize,
    /// The edit's lines did not run in the failing room, so it cannot mend that room alone.
    is_unreached: bool,
    /// The edit may pass only by switching the faulty code off.
    is_doubtful: bool,
    /// The result of the edit alone, if it was scored or could not run.
    result: Option<MutantResult>,
}

/// One edit or a pair of edits, by their indices in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Attempt {
    first: usize,
    second: Option<usize>,
}

/// Orders the attempts that have passed, field by field. The least is the likeliest to be what the author meant.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct FixRank {
    is_a_pair: bool,
    is_implausible: bool,
    is_doubtful: bool,
    cost: usize,
    attempt: Attempt,
}

/// How many of the scored rooms an edit changes from failed to passed, and from passed to failed.
struct Effect {
    mended: usize,
    broken: usize,
}

impl Attempt {
    fn single(index: usize) -> Self {
        Self { first: index, second: None }
    }

    fn pair(a: usize, b: usize) -> Self {
        Self { first: a.min(b), second: Some(a.max(b)) }
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        [self.first].into_iter().chain(self.second)
    }

    /// Tests whether the mutant is to run in every scored room, even after it has failed one.
    pub fn is_scored(self) -> bool {
        self.second.is_none() && self.first < MOST_SCORED_EDITS
    }
}

impl Queue {
    /// Ranks a chunk of edits, and appends them. An edit that rewrites a silenced line is dropped.
    pub fn add(
        &mut self,
        chunk: Vec<SourceEdit>,
        analysis: &ProgramFacts,
        trace: Option<&Trace>,
        silenced_lines: &[usize],
    ) {
        let outline = analysis.outline;
        let input_nodes = (0..outline.nodes.len()).filter(|node| analysis.is_in_input_loop(*node));
        let input_lines: HashSet<_> = input_nodes.map(|node| outline.line(node)).collect();
        let coverage = trace.map(Trace::coverage).unwrap_or_default();
        let cost_of_line = |line: &usize| {
            if trace.is_some_and(|trace| trace.marks.contains_key(line)) {
                0
            } else if coverage.in_wrong_move.contains(line) {
                1
            } else if input_lines.contains(line) {
                4
            } else {
                2
            }
        };

        let doubts = Doubts::new(analysis);
        let mut entries = Vec::new();
        for edit in chunk {
            let only_inserts = edit.splices.iter().all(|splice| splice.bytes.is_empty());
            if !only_inserts && edit.lines.iter().any(|line| silenced_lines.contains(line)) {
                continue;
            }
            // Code that is inserted after a line may run even though that line does not.
            let inserts = edit.splices.iter().any(|splice| splice.bytes.is_empty());
            let is_unreached = !inserts && edit.lines.iter().all(|line| coverage.never_run.contains(line));
            let cost_of_lines = edit.lines.iter().map(cost_of_line).min().unwrap_or(0);
            let cost_of_size = if edit.splices.len() > 1 { 1 } else { 0 };
            let cost = cost_of_rarity(edit.rarity) + cost_of_lines + cost_of_size;
            let is_doubtful = doubts.is_doubtful(&edit);
            entries.push(Entry { edit, cost, is_unreached, is_doubtful, result: None });
        }
        // A loop that runs once too often is better mended at its test than by starting it from another number.
        let only_changes_numbers =
            |edit: &SourceEdit| edit.splices.iter().all(|splice| splice.text.parse::<u32>().is_ok());
        entries.sort_by_key(|entry| (entry.cost, only_changes_numbers(&entry.edit)));
        self.entries.extend(entries);
    }

    /// Counts the edits that are still to be tried alone.
    pub fn untried(&self) -> usize {
        self.singles().filter(|attempt| !self.tried.contains(attempt)).count()
    }

    /// Returns the `count` cheapest attempts that have not been tried, and marks them as tried.
    pub fn next(&mut self, count: usize) -> Vec<Attempt> {
        // A single edit's cost is doubled, to put it on the scale of a pair's.
        let mut by_cost: Vec<_> = self.singles().map(|single| (2 * self.entries[single.first].cost, single)).collect();
        let seconds: Vec<_> =
            (0..self.entries.len()).filter_map(|index| Some((index, self.cost_as_second(index)?))).collect();
        for (rank, base) in self.base_edits().into_iter().enumerate() {
            for &(second, cost) in &seconds {
                if base != second && !self.entries[second].edit.overlaps(&self.entries[base].edit) {
                    by_cost.push((cost + self.entries[base].cost + rank / 2, Attempt::pair(base, second)));
                }
            }
        }
        by_cost.sort_unstable();

        let mut attempts = Vec::new();
        for (_, attempt) in by_cost {
            if attempts.len() == count {
                break;
            }
            if self.tried.insert(attempt) {
                attempts.push(attempt);
            }
        }
        attempts
    }

    pub fn edits(&self, attempt: Attempt) -> impl Iterator<Item = &SourceEdit> {
        attempt.indices().map(|index| &self.entries[index].edit)
    }

    /// Keeps a single edit's result, if the edit was scored or could not run.
    pub fn record(&mut self, attempt: Attempt, result: MutantResult) {
        if attempt.is_scored() || (attempt.second.is_none() && cannot_run(&result)) {
            self.entries[attempt.first].result = Some(result);
        }
    }

    pub fn rank_as_a_fix(&self, attempt: Attempt) -> FixRank {
        FixRank {
            is_a_pair: attempt.second.is_some(),
            is_implausible: self.edits(attempt).any(|edit| edit.rarity == Rarity::Implausible),
            is_doubtful: self.is_doubtful(attempt),
            cost: attempt.indices().map(|index| self.entries[index].cost).sum(),
            attempt,
        }
    }

    /// Returns the attempts that may be better than one that has passed. For a pair, those are its halves. For a doubtful
    /// edit, they are the untried edits of the same line, which are then marked as tried.
    pub fn rivals(&mut self, attempt: Attempt) -> Vec<Attempt> {
        if let Some(second) = attempt.second {
            return vec![Attempt::single(attempt.first), Attempt::single(second)];
        }
        if !self.is_doubtful(attempt) {
            return Vec::new();
        }
        let lines = &self.entries[attempt.first].edit.lines;
        let mut rivals = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.edit.lines == *lines && self.tried.insert(Attempt::single(index)) {
                rivals.push(Attempt::single(index));
            }
        }
        rivals
    }

    /// Tests whether confinement refused one of the attempt's edits alone. The other edit may then do nothing but steer
    /// the mutant round the name that it may not use.
    pub fn has_a_refused_edit(&self, attempt: Attempt) -> bool {
        attempt.indices().any(|index| matches!(self.entries[index].result, Some(MutantResult::Refused(_))))
    }

    /// Returns an attempt for each edit that could mend the failing room alone.
    fn singles(&self) -> impl Iterator<Item = Attempt> {
        (0..self.entries.len()).filter(|index| !self.entries[*index].is_unreached).map(Attempt::single)
    }

    fn is_doubtful(&self, attempt: Attempt) -> bool {
        attempt.indices().any(|index| self.entries[index].is_doubtful)
    }

    /// Compares an edit's result with the baseline. Returns `None` if the edit has not been scored.
    fn effect(&self, index: usize) -> Option<Effect> {
        let Some(MutantResult::Passes(passes)) = &self.entries[index].result else { return None };
        let mut effect = Effect { mended: 0, broken: 0 };
        for (&passes_now, &passed_before) in passes.iter().zip(&self.baseline).take(SCORED_ROOMS) {
            if passes_now && !passed_before {
                effect.mended += 1;
            } else if passed_before && !passes_now {
                effect.broken += 1;
            }
        }
        Some(effect)
    }

    /// Returns the edits to pair with a second: those that helped most, and then those that neither helped nor harmed.
    /// A right edit may not help, if a second fault hides it.
    fn base_edits(&self) -> Vec<usize> {
        let mut by_gain = Vec::new();
        for index in 0..self.entries.len() {
            if let Some(Effect { mended, broken }) = self.effect(index)
                && mended >= broken
            {
                by_gain.push((Reverse(mended - broken), index));
            }
        }
        by_gain.sort();
        let mut bases: Vec<usize> = Vec::new();
        for (Reverse(gain), index) in by_gain {
            let alike = bases.iter().filter(|other| self.entries[**other].result == self.entries[index].result);
            if bases.len() < MOST_BASE_EDITS && (gain == 0 || alike.count() < MOST_BASE_EDITS_ALIKE) {
                bases.push(index);
            }
        }
        bases
    }

    /// Returns an edit's cost as the second of a pair, or `None` if the edit is implausible or cannot run.
    fn cost_as_second(&self, index: usize) -> Option<usize> {
        let entry = &self.entries[index];
        if entry.result.as_ref().is_some_and(cannot_run) || entry.edit.rarity == Rarity::Implausible {
            return None;
        }
        // The edit that mends a second fault seldom breaks rooms, and often mends some.
        let penalty = match self.effect(index) {
            Some(Effect { mended, broken }) if mended > broken => 0,
            Some(Effect { broken: 0, .. }) | None => 4,
            Some(Effect { broken: 1, .. }) => 7,
            Some(_) => 14,
        };
        Some(2 * entry.cost + penalty)
    }
}

fn cost_of_rarity(rarity: Rarity) -> usize {
    match rarity {
        Rarity::Common => 0,
        Rarity::Occasional => 3,
        Rarity::Rare => 6,
        Rarity::Implausible => 11,
    }
}

fn cannot_run(result: &MutantResult) -> bool {
    matches!(result, MutantResult::NotBuilt | MutantResult::Refused(_))
}
