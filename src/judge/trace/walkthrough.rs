//! A traced run as a debugger steps through it: after any of its lines, what has run and where both robots are.

use super::variable::Variable;
use super::{Mark, Role, Trace};
use crate::lesson::compare::Comparison;
use crate::lesson::run::Run;
use crate::rules::{Ending, Pose, Stride};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Of a long move, only the lines of so many latest steps stay marked.
const MOST_STEPS_RECALLED: usize = 200;

/// A step is named by its place in the recording, and is seen as it ends.
pub struct Walkthrough {
    pub trace: Arc<Trace>,
    /// The program's run is the `wrong` one, even where it is right.
    pub paths: Arc<Comparison>,
    pub last_step: usize,
    /// The step that makes each move.
    movers: Vec<usize>,
}

impl Walkthrough {
    /// There are no paths if the program crashed before its robot started.
    pub fn new(trace: Arc<Trace>, paths: Option<Arc<Comparison>>) -> Self {
        let replay = &trace.replay;
        let paths = paths.unwrap_or_else(|| {
            let unstarted = Run::listed(replay.run.room.clone(), replay.run.right[..1].to_vec(), Ending::GoesOn);
            Comparison::new(replay.run.room.clone(), unstarted).into()
        });
        let moves = paths.wrong.moves() as usize;
        let movers = (1..=moves).map(|number| replay.maker_of_move(number)).collect();
        // An endless path is shown only in part.
        let is_cut = replay.path.len() > moves + 1;
        let last_step = if is_cut { replay.path[moves].departure } else { replay.step_count() - 1 };
        Self { trace, paths, last_step, movers }
    }

    /// The step that the report is about.
    pub fn focus(&self) -> usize {
        let named = || self.trace.marks.values().find(|mark| mark.role == Role::Named)?.step;
        let culprit = self.trace.finding.first().map(|wrong| wrong.step);
        culprit.or_else(named).unwrap_or(self.last_step).min(self.last_step)
    }

    pub fn line(&self, step: usize) -> usize {
        self.trace.replay.statement(step).line()
    }

    /// The next step that runs this line, going round from the end to the start.
    pub fn next_run_of(&self, line: usize, step: usize) -> Option<usize> {
        (step + 1..=self.last_step).chain(0..=step).find(|other| self.line(*other) == line)
    }

    /// The step that makes the next move, or else the end.
    pub fn next_move(&self, step: usize) -> usize {
        self.stops().filter(|stop| *stop > step).min().unwrap_or(self.last_step)
    }

    pub fn previous_move(&self, step: usize) -> usize {
        self.stops().filter(|stop| *stop < step).max().unwrap_or(0)
    }

    /// A move that the program fails to make is one to stop at too.
    fn stops(&self) -> impl Iterator<Item = usize> {
        self.movers.iter().copied().chain(self.trace.finding.wrong_move.map(|wrong| wrong.step))
    }

    /// The moves that the program has made.
    pub fn moves(&self, step: usize) -> u64 {
        self.movers.partition_point(|mover| *mover <= step) as u64
    }

    /// The moves that it has made, or should have.
    pub fn moves_due(&self, step: usize) -> u64 {
        let missed = self.trace.finding.wrong_move.filter(|wrong| wrong.step <= step);
        self.moves(step).max(missed.map_or(0, |wrong| wrong.number))
    }

    /// The program's robot, facing as its own variable says.
    pub fn robot(&self, step: usize) -> Stride {
        let replay = &self.trace.replay;
        let moves = self.moves(step);
        let mut stride = self.paths.wrong.at(moves);
        if replay.path.first().is_none_or(|start| step + 1 < start.arrival) {
            return Stride { cleaned: 0, ..stride };
        }
        if replay.compass.is_some() {
            let pose = replay.pose((step + 1).min(replay.step_count() - 1));
            stride.pose.heading = pose.map_or(stride.pose.heading, |pose| pose.heading);
        }
        // A new cell stays dirty until the program has counted it, where its count can be trusted.
        let counter = self.trace.followed.count.as_ref().filter(|_| self.trace.finding.count.is_none());
        let count = counter.and_then(|counter| self.value(counter, step));
        let before = moves.checked_sub(1).map_or(0, |previous| self.paths.wrong.at(previous).cleaned);
        if count == Some(before as i64) {
            stride.cleaned = before;
        }
        stride
    }

    pub fn right_robot(&self, step: usize) -> Pose {
        self.paths.right.at(self.moves_due(step)).pose
    }

    pub fn has_stopped(&self, step: usize) -> bool {
        self.paths.wrong.ending == Ending::Stops && step == self.last_step
    }

    /// By line, the latest run of each since the move before this step.
    pub fn recent_lines(&self, step: usize) -> BTreeMap<usize, Mark> {
        let after_move = self.movers.iter().rfind(|mover| **mover < step).map_or(0, |mover| mover + 1);
        let first = after_move.max(step.saturating_sub(MOST_STEPS_RECALLED));
        (first..=step).map(|step| (self.line(step), Mark { role: Role::Source, step: Some(step) })).collect()
    }

    /// The robot's variables, with their values where they are in view.
    pub fn variables(&self, step: usize) -> Vec<(String, Option<i64>)> {
        let followed = &self.trace.followed;
        let variables = [Some(&followed.row), Some(&followed.col), followed.heading.as_ref(), followed.count.as_ref()];
        variables.into_iter().flatten().map(|variable| (variable.to_string(), self.value(variable, step))).collect()
    }

    /// As the next step begins, which for a call is inside it.
    fn value(&self, variable: &Variable, step: usize) -> Option<i64> {
        let replay = &self.trace.replay;
        replay.run.number(variable, (step + 1).min(replay.step_count() - 1))
    }
}
