//! Which edits to try next: the likeliest alone, and then second ones on top of those that helped.

use super::edit::{Edit, Slip};
use super::rooms::SCORED_ROOMS;
use super::survey::Survey;
use crate::judge::runners::MutantResult;
use crate::judge::trace::Trace;
use std::cmp::Reverse;
use std::collections::HashSet;

/// How many edits are scored in every small room, so that they may be built on.
const MOST_SCORED: usize = 800;
/// How many of those that helped are built on.
const MOST_FOOTHOLDS: usize = 40;

#[derive(Default)]
pub struct Queue {
    /// Within each lot, the likeliest come first.
    edits: Vec<Ranked>,
    tried: HashSet<Attempt>,
    /// Which rooms the program passes as it is.
    pub unchanged: Vec<bool>,
}

struct Ranked {
    edit: Edit,
    cost: usize,
    /// Its statement did not run in the failing room, so it cannot mend that alone.
    is_out_of_reach: bool,
    marks: Option<MutantResult>,
}

/// Edits, by their places in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Attempt {
    pub first: usize,
    pub second: Option<usize>,
}

impl Attempt {
    fn places(self) -> impl Iterator<Item = usize> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn is_scored(self) -> bool {
        self.second.is_none() && self.first < MOST_SCORED
    }
}

impl Queue {
    pub fn add(&mut self, lot: Vec<Edit>, survey: &Survey, trace: Option<&Trace>, quiet_lines: &[usize]) {
        let outline = survey.outline;
        let nodes = || 0..outline.nodes.len();
        let input_lines: HashSet<_> =
            nodes().filter(|node| survey.is_for_input(*node)).map(|node| outline.line(node)).collect();
        let lines_run = trace.map(Trace::lines_run);
        let ranked = |edit: Edit| {
            let distance = |line: &usize| match &lines_run {
                _ if trace.is_some_and(|trace| trace.marks.contains_key(line)) => 0,
                Some(lines) if lines.in_wrong_move.contains(line) => 1,
                _ if input_lines.contains(line) => 4,
                _ => 2,
            };
            let oddness = match edit.slip {
                Slip::Common => 0,
                Slip::Known => 3,
                Slip::Rare => 6,
                Slip::Unheard => 11,
            };
            let is_unrun = |line: &usize| lines_run.as_ref().is_some_and(|lines| lines.never.contains(line));
            // What is added after a line may run though that line does not.
            let is_out_of_reach =
                edit.lines.iter().all(is_unrun) && edit.splices.iter().all(|each| !each.bytes.is_empty());
            let cost =
                oddness + edit.lines.iter().map(distance).min().unwrap_or(0) + usize::from(edit.splices.len() > 1);
            Ranked { edit, cost, is_out_of_reach, marks: None }
        };
        let is_heard = |edit: &Edit| {
            edit.splices.iter().all(|each| each.bytes.is_empty())
                || !edit.lines.iter().any(|line| quiet_lines.contains(line))
        };
        let mut edits: Vec<_> = lot.into_iter().filter(is_heard).map(ranked).collect();
        // A loop that runs once too often is mended better at its test than by starting it from another number.
        let is_a_number = |edit: &Edit| edit.splices.iter().all(|each| each.text.parse::<u32>().is_ok());
        edits.sort_by_key(|ranked| (ranked.cost, is_a_number(&ranked.edit)));
        self.edits.extend(edits);
    }

    /// Counts the edits that are still to be tried alone.
    pub fn untried(&self) -> usize {
        self.singles().filter(|attempt| !self.tried.contains(attempt)).count()
    }

    fn singles(&self) -> impl Iterator<Item = Attempt> {
        let places = (0..self.edits.len()).filter(|place| !self.edits[*place].is_out_of_reach);
        places.map(|first| Attempt { first, second: None })
    }

    pub fn edits(&self, attempt: Attempt) -> impl Iterator<Item = &Edit> {
        attempt.places().map(|place| &self.edits[place].edit)
    }

    /// The less, the more likely that a person meant it.
    pub fn oddness(&self, attempt: Attempt) -> impl Ord + use<> {
        let ranked = || attempt.places().map(|place| &self.edits[place]);
        let is_unheard = ranked().any(|each| each.edit.slip == Slip::Unheard);
        (
            attempt.second.is_some(),
            is_unheard,
            self.reverses_a_test(attempt),
            ranked().map(|each| each.cost).sum::<usize>(),
            attempt,
        )
    }

    /// That may only make it always true, where another change would make it right.
    fn reverses_a_test(&self, attempt: Attempt) -> bool {
        self.edits(attempt)
            .any(|edit| matches!(&edit.splices[..], [only] if ["==", "!=", "!", "not "].contains(&only.text.as_str())))
    }

    /// What may be better than an attempt that has passed: either half of a pair, or another change of a test that it reverses.
    pub fn rivals(&mut self, attempt: Attempt) -> Vec<Attempt> {
        let single = |first: usize| Attempt { first, second: None };
        if let Some(second) = attempt.second {
            return vec![single(attempt.first), single(second)];
        }
        let is_on_its_line = |other: &usize| self.edits[*other].edit.lines == self.edits[attempt.first].edit.lines;
        let others = (0..self.edits.len()).filter(is_on_its_line).filter(|_| self.reverses_a_test(attempt));
        let mut rivals: Vec<_> = others.map(single).collect();
        rivals.retain(|rival| self.tried.insert(*rival));
        rivals
    }

    pub fn next(&mut self, count: usize) -> Vec<Attempt> {
        let mut waiting: Vec<_> = self.singles().map(|single| (2 * self.edits[single.first].cost, single)).collect();
        let seconds: Vec<_> =
            (0..self.edits.len()).filter_map(|place| Some((place, self.cost_as_second(place)?))).collect();
        for (rank, first) in self.footholds().into_iter().enumerate() {
            for &(second, cost) in &seconds {
                if first != second && !self.edits[second].edit.overlaps(&self.edits[first].edit) {
                    let attempt = Attempt { first: first.min(second), second: Some(first.max(second)) };
                    waiting.push((cost + self.edits[first].cost + rank / 2, attempt));
                }
            }
        }
        waiting.sort_unstable();
        waiting
            .into_iter()
            .map(|(_, attempt)| attempt)
            .filter(|attempt| self.tried.insert(*attempt))
            .take(count)
            .collect()
    }

    pub fn note(&mut self, attempt: Attempt, marks: MutantResult) {
        if attempt.is_scored()
            || (attempt.second.is_none() && matches!(marks, MutantResult::NotBuilt | MutantResult::Refused(_)))
        {
            self.edits[attempt.first].marks = Some(marks);
        }
    }

    /// Whether one of its edits was refused alone. The other may then do nothing but steer the copy round what it may not use.
    pub fn has_a_refused_edit(&self, attempt: Attempt) -> bool {
        attempt.places().any(|place| matches!(self.edits[place].marks, Some(MutantResult::Refused(_))))
    }

    /// The scored rooms that an edit alone mends, and those that it spoils.
    fn effect(&self, place: usize) -> Option<(usize, usize)> {
        let Some(MutantResult::Passes(passes)) = &self.edits[place].marks else { return None };
        let changes = |to: bool| {
            passes
                .iter()
                .zip(&self.unchanged)
                .take(SCORED_ROOMS)
                .filter(|(new, old)| **new == to && **old != to)
                .count()
        };
        Some((changes(true), changes(false)))
    }

    /// The edits that helped most, and then those that changed nothing, as one does that a second fault hides.
    /// Many help in the same way, and of those only the likeliest are taken.
    fn footholds(&self) -> Vec<usize> {
        let gain = |place: usize| self.effect(place).and_then(|(mended, spoilt)| mended.checked_sub(spoilt));
        let mut helpful: Vec<_> =
            (0..self.edits.len()).filter_map(|place| Some((Reverse(gain(place)?), place))).collect();
        helpful.sort();
        let mut footholds: Vec<usize> = Vec::new();
        for (Reverse(gain), place) in helpful {
            let alike = footholds.iter().filter(|other| self.edits[**other].marks == self.edits[place].marks);
            if footholds.len() < MOST_FOOTHOLDS && (gain == 0 || alike.count() < 2) {
                footholds.push(place);
            }
        }
        footholds
    }

    /// A second fault's own edit seldom spoils rooms, and often mends some. There is none for one that cannot run.
    fn cost_as_second(&self, place: usize) -> Option<usize> {
        let Ranked { cost, marks, edit, .. } = &self.edits[place];
        let doubt = match self.effect(place) {
            _ if matches!(marks, Some(MutantResult::NotBuilt | MutantResult::Refused(_)))
                || edit.slip == Slip::Unheard =>
            {
                return None;
            }
            Some((mended, spoilt)) if mended > spoilt => 0,
            Some((_, 0)) | None => 4,
            Some((_, 1)) => 7,
            Some(_) => 14,
        };
        Some(2 * cost + doubt)
    }
}
