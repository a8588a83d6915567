//! Which of a program's lines to show, and with what values. They are what ran, and no claim of where the bug is.

mod answer;
mod decision;
mod leftovers;
mod pose;
mod series;

use super::count::Counter;
use super::finding::{Deed, Finding, last_decision};
use super::hang::Hang;
use super::replay::Replay;
use super::run::RunEnd;
use super::variable::Variable;
use crate::judge::code::Statement;
use std::collections::{BTreeMap, BTreeSet};

/// Of a move that takes more steps than this, only the first have their values shown.
const MOST_STEPS_WITH_VALUES: usize = 400;

#[derive(Clone, Debug, Default)]
pub struct Mark {
    pub roles: BTreeSet<Role>,
    /// A cell that it tested, and that is not as the input gave it.
    pub misread_cell: Option<Variable>,
    /// The steps whose values stand beside it: those of the wrong move, and those before it.
    steps: BTreeSet<usize>,
    earlier_steps: BTreeSet<usize>,
}

impl Mark {
    /// A line that merely ran.
    pub(super) fn of_step(step: usize) -> Self {
        Self { steps: BTreeSet::from([step]), ..Self::default() }
    }

    pub(super) fn last_step(&self) -> Option<usize> {
        self.steps.last().or(self.earlier_steps.last()).copied()
    }
}

/// Why a line is marked, if not just for having run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    WrongMove,
    HeadingSlip,
    CountSlip,
    Waits,
    /// It was the last test or jump in a loop that should have ended.
    GoesRound,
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
        matches!(self, Self::WrongMove | Self::HeadingSlip | Self::CountSlip | Self::Waits | Self::GoesRound)
    }
}

/// By line.
pub fn marks(replay: &Replay, counter: Option<&Counter>, finding: &Finding) -> BTreeMap<usize, Mark> {
    let move_start = finding.wrong_move.map_or(0, |wrong| replay.steps_of_move(wrong.number as usize).start);
    let mut marker = Marker { replay, move_start, marks: BTreeMap::new() };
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
        (None, Some(Hang::Repeats(_))) => {
            marker.decision(from_the_last_move.clone());
            if let Some(step) = last_decision(replay, from_the_last_move) {
                marker.statement(replay.statement(step), Some(Role::GoesRound));
            }
        }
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
    /// The wrong move's first step.
    move_start: usize,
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
        let mark = self.marks.entry(statement.line()).or_default();
        let steps = if step < self.move_start { &mut mark.earlier_steps } else { &mut mark.steps };
        steps.insert(step);
    }

    /// A step that merely ran, of which `while True` would say nothing.
    fn ran(&mut self, step: usize) {
        if !self.replay.statement(step).is_endless_loop() {
            self.step(step, None);
        }
    }
}
