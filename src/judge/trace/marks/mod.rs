//! Which of a program's lines to show, and with what values. They are what ran, and no claim of where the bug is.

mod answer;
mod decision;
mod leftovers;
mod pose;

use super::count::Counter;
use super::finding::{Deed, Finding};
use super::hang::Hang;
use super::replay::Replay;
use super::run::RunEnd;
use super::values::{Observation, Seen};
use crate::judge::code::Statement;
use std::collections::{BTreeMap, BTreeSet};

/// Of a move that takes more steps than this, only the first have their values shown.
const MOST_STEPS_WITH_VALUES: usize = 400;

#[derive(Clone, Debug, Default)]
pub struct Mark {
    pub roles: BTreeSet<Role>,
    /// The steps whose values stand beside it.
    steps: BTreeSet<usize>,
}

/// Why a line is marked, if not just for having run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    WrongMove,
    HeadingSlip,
    CountSlip,
    Waits,
    Table,
    /// It made a grid that is too small, or holds a wrong value.
    MakesGrid,
    /// A recursive call, after which its caller went on.
    Resumes,
    /// It set a value that the move went on to test.
    SetEarlier,
    /// It made the move before, which left a flag or a counter changed.
    MovedBefore,
    Counts,
    Prints,
}

impl Role {
    /// The report's sentences are about such a line.
    pub fn is_named(self) -> bool {
        matches!(self, Self::WrongMove | Self::HeadingSlip | Self::CountSlip | Self::Waits)
    }
}

impl Mark {
    /// What the line wrote, tested or went by, each with its values in turn.
    pub fn values(&self, replay: &Replay) -> Vec<Vec<Observation>> {
        let lines: Vec<_> = self.steps.iter().map(|step| (replay.statement(*step), replay.line(*step))).collect();
        let changed: Vec<_> = lines.iter().flat_map(|(_, line)| &line.changed).map(|seen| &seen.expression).collect();
        let mut all: Vec<Vec<Observation>> = Vec::new();
        for (statement, line) in &lines {
            let shows_reads = statement.is_test || line.changed.is_empty() || self.roles.contains(&Role::WrongMove);
            let is_shown = |seen: &&Observation| {
                seen.value == Seen::OutOfRange || (shows_reads && !changed.contains(&&seen.expression))
            };
            for seen in line.saw.iter().filter(is_shown).chain(&line.changed) {
                match all.iter_mut().find(|series| series[0].expression == seen.expression) {
                    // Python comes to a `for` once more, to find that it has run out.
                    Some(series) if statement.words[0] == "for" && series.last() == Some(seen) => {}
                    Some(series) => series.push(seen.clone()),
                    None => all.push(vec![seen.clone()]),
                }
            }
        }
        for series in &mut all {
            if series.iter().all(|seen| *seen == series[0]) {
                series.truncate(1);
            }
        }
        all
    }
}

/// By line.
pub fn marks(replay: &Replay, counter: Option<&Counter>, finding: &Finding) -> BTreeMap<usize, Mark> {
    let mut marker = Marker { replay, marks: BTreeMap::new() };
    let count = counter.map(|counter| &counter.variable);
    let from_the_last_move = replay.path.last().map(|stay| stay.arrival..replay.step_count()).unwrap_or_default();
    let has_crashed = replay.run.end == RunEnd::Crashed;
    match (finding.wrong_move, &finding.hang) {
        (Some(wrong), _) => {
            match wrong.deed {
                Deed::StartsOn(_) => marker.origin(&[&replay.robot.row, &replay.robot.col]),
                Deed::Stays | Deed::Crashes => marker.decision(from_the_last_move),
                Deed::MovesTo(_) | Deed::Stops => marker.decision(replay.steps_of_move(wrong.number as usize)),
            }
            marker.line(wrong.line, Some(Role::WrongMove));
        }
        (None, Some(Hang::WaitsOn(line))) => marker.line(*line, Some(Role::Waits)),
        (None, Some(Hang::Repeats(_))) => marker.decision(from_the_last_move),
        (None, None) if replay.path.is_empty() => {}
        (None, None) if has_crashed => marker.decision(from_the_last_move),
        (None, None) if replay.run.answer.is_none_or(|answer| answer == replay.run.expected()) => marker.printing(),
        (None, None) => marker.counting_and_printing(count),
    }
    if has_crashed && finding.wrong_move.is_none_or(|wrong| wrong.deed == Deed::Crashes) {
        marker.crash();
    }
    if let (Some(slip), Some(compass)) = (&finding.heading, &replay.compass) {
        marker.heading(&compass.variable, slip.number);
    }
    // A heading that was read and is never turned may not be the one that the robot goes by.
    let is_first_move = finding.wrong_move.is_some_and(|wrong| wrong.number == 1);
    if let Some(compass) = replay.compass.as_ref().filter(|compass| is_first_move && !compass.turns) {
        marker.origin(&[&compass.variable]);
    }
    if let (Some(slip), Some(variable)) = (&finding.count, count) {
        marker.count_slip(variable, slip);
    }
    marker.marks
}

struct Marker<'a> {
    replay: &'a Replay,
    marks: BTreeMap<usize, Mark>,
}

impl Marker<'_> {
    fn line(&mut self, line: usize, role: Option<Role>) {
        self.marks.entry(line).or_default().roles.extend(role);
    }

    fn statement(&mut self, statement: &Statement, role: Option<Role>) {
        statement.lines.clone().for_each(|line| self.line(line, None));
        self.line(statement.line(), role);
    }

    /// With the values that it had.
    fn step(&mut self, step: usize, role: Option<Role>) {
        let statement = self.replay.statement(step);
        self.statement(statement, role);
        self.marks.entry(statement.line()).or_default().steps.insert(step);
    }

    /// A step that merely ran, of which `while True` would say nothing.
    fn ran(&mut self, step: usize) {
        if !self.replay.statement(step).is_endless_loop() {
            self.step(step, None);
        }
    }
}
