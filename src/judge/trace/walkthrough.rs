//! Presents a traced run to a debugger: after any step, which lines have run and where both robots are.

use super::robot::find_turn_count;
use super::variable::Variable;
use super::{LineReason, Role, Trace};
use crate::lesson::compare::Comparison;
use crate::lesson::route::Route;
use crate::rules::{Ending, Stride};
use std::collections::BTreeMap;
use std::sync::Arc;

/// During a long move, only the lines of this many latest steps stay marked.
const MOST_STEPS_RECALLED: usize = 200;

/// A trace that can be stepped through. A method that takes a step describes the moment at which that step ends.
pub struct Walkthrough {
    pub trace: Arc<Trace>,
    /// Holds both robots' paths. The program's is the `wrong` one, even where it is right.
    pub paths: Arc<Comparison>,
    pub last_step: usize,
    /// Holds the step that makes each move.
    move_steps: Vec<usize>,
    /// Holds the robot's row, column, heading, count of turns and count of cells, as far as the program has them.
    variables: Vec<Variable>,
}

impl Walkthrough {
    /// Makes a walkthrough. `paths` is `None` if the program crashed before its robot started.
    pub fn new(trace: Arc<Trace>, paths: Option<Arc<Comparison>>) -> Self {
        let replay = &trace.replay;
        let paths = paths.unwrap_or_else(|| {
            let unstarted = Route::listed(replay.run.room.clone(), replay.run.right_path[..1].to_vec(), Ending::GoesOn);
            Comparison::new(replay.run.room.clone(), unstarted).into()
        });
        let moves = paths.wrong.moves() as usize;
        let move_steps = (1..=moves).map(|number| replay.step_that_moved(number)).collect();
        // An endless path is shown only in part.
        let is_cut = replay.path.len() > moves + 1;
        let last_step = if is_cut { replay.path[moves].departure } else { replay.step_count() - 1 };
        let found = &trace.variables;
        let (row, col, heading, count) =
            (Some(&found.row), Some(&found.col), found.heading.as_ref(), found.count.as_ref());
        let turns = find_turn_count(replay, &Vec::from_iter([row, col, heading, count].into_iter().flatten()));
        let variables = [row, col, heading, turns.as_ref(), count].into_iter().flatten().cloned().collect();
        Self { trace, paths, last_step, move_steps, variables }
    }

    /// Returns the step that the report is about.
    pub fn focus(&self) -> usize {
        let named = || self.trace.marks.values().find(|mark| mark.role == Role::Named)?.step;
        let culprit = self.trace.finding.first().map(|wrong| wrong.step);
        culprit.or_else(named).unwrap_or(self.last_step).min(self.last_step)
    }

    pub fn line(&self, step: usize) -> usize {
        self.trace.replay.statement(step).line()
    }

    /// Returns the next step that runs this line, going round from the end to the start.
    pub fn next_run_of(&self, line: usize, step: usize) -> Option<usize> {
        (step + 1..=self.last_step).chain(0..=step).find(|other| self.line(*other) == line)
    }

    /// Counts the moves that the program has made.
    pub fn moves(&self, step: usize) -> u64 {
        self.move_steps.partition_point(|move_step| *move_step <= step) as u64
    }

    /// Returns the program's robot, facing as its own variable says.
    pub fn robot(&self, step: usize) -> Stride {
        let replay = &self.trace.replay;
        let moves = self.moves(step);
        let mut stride = self.paths.wrong.at(moves);
        if replay.path.first().is_none_or(|start| step + 1 < start.arrival) {
            return Stride { cleaned: 0, ..stride };
        }
        if replay.heading.is_some()
            && let Some(pose) = replay.pose(self.step_after(step))
        {
            stride.pose.heading = pose.heading;
        }
        // A new cell stays dirty until the program has counted it, where its count can be trusted.
        let before = if moves == 0 { 0 } else { self.paths.wrong.at(moves - 1).cleaned };
        if self.trace.finding.count.is_none()
            && let Some(count) = &self.trace.variables.count
            && self.value(count, step) == Some(before as i64)
        {
            stride.cleaned = before;
        }
        stride
    }

    pub fn has_stopped(&self, step: usize) -> bool {
        self.paths.wrong.ending == Ending::Stops && step == self.last_step
    }

    /// Returns a mark for each line that has run since the move before this step, with the values of its latest run.
    pub fn recent_lines(&self, step: usize) -> BTreeMap<usize, LineReason> {
        let after_move =
            self.move_steps.iter().rfind(|move_step| **move_step < step).map_or(0, |move_step| move_step + 1);
        let first = after_move.max(step.saturating_sub(MOST_STEPS_RECALLED));
        (first..=step).map(|step| (self.line(step), LineReason { role: Role::Source, step: Some(step) })).collect()
    }

    /// Returns the names of the robot's variables, with their values if they are in scope.
    pub fn values(&self, step: usize) -> Vec<(String, Option<i64>)> {
        self.variables.iter().map(|variable| (variable.to_string(), self.value(variable, step))).collect()
    }

    fn value(&self, variable: &Variable, step: usize) -> Option<i64> {
        self.trace.replay.run.number(variable, self.step_after(step))
    }

    /// Returns the step whose start shows the effects of `step`. After a call, that is the first step inside the call.
    fn step_after(&self, step: usize) -> usize {
        (step + 1).min(self.trace.replay.step_count() - 1)
    }
}
