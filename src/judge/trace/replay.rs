//! A recorded run with its robot found, to be stepped through line by line.

use super::heading::Compass;
use super::recording::Step;
use super::robot::{Robot, Stay, right_cells};
use super::run::{RecordedRun, RunEnd};
use super::values::{Observation, Observer};
use super::variable::{Key, Variable};
use crate::judge::code::{Script, Statement};
use crate::judge::source::SourceLanguage;
use crate::rules::{Cell, Heading, Pose};
use std::ops::Range;
use std::sync::Arc;

#[derive(Debug)]
pub struct Replay {
    pub(super) script: Arc<Script>,
    pub(super) language: SourceLanguage,
    pub(super) run: RecordedRun,
    pub(super) robot: Robot,
    /// The start, and then one stay for each move. It may be empty, if the program never came to its robot.
    pub(super) path: Vec<Stay>,
    pub(super) compass: Option<Compass>,
    /// Its grids are `grid[column][row]`.
    pub(super) is_sideways: bool,
}

/// One step of a run. A line that holds several statements gives a step for each.
#[derive(Debug)]
pub struct RanLine {
    /// What it wrote, with the new values.
    pub changed: Vec<Observation>,
    /// What it read.
    pub saw: Vec<Observation>,
}

impl Replay {
    pub(super) fn new(script: Arc<Script>, language: SourceLanguage, run: RecordedRun, robot: Robot) -> Self {
        Self { path: robot.path(&run, usize::MAX), script, language, run, robot, compass: None, is_sideways: false }
    }

    pub fn step_count(&self) -> usize {
        self.run.recording.steps.len()
    }

    /// Worked out when asked for, since a long run has a hundred thousand.
    pub fn line(&self, step: usize) -> RanLine {
        let observer = self.observer(step);
        // A line that crashes has written nothing.
        let crashes = self.run.end == RunEnd::Crashed && step + 1 == self.step_count();
        RanLine { changed: if crashes { Vec::new() } else { observer.changed() }, saw: observer.saw() }
    }

    /// As the step begins. There is none before the robot has its start.
    pub(super) fn pose(&self, step: usize) -> Option<Pose> {
        let number = self.path.partition_point(|stay| stay.arrival <= step).checked_sub(1)?;
        let stay = self.path[number];
        // In a function that it calls, the name may be out of view or another variable's.
        let steps = &self.run.recording.steps;
        let own_step = (stay.arrival..=step).rfind(|earlier| steps[*earlier].frame == steps[stay.arrival].frame)?;
        let heading = self.compass.as_ref().and_then(|compass| compass.heading(&self.run, own_step));
        Some(Pose::new(stay.cell, heading.unwrap_or_else(|| self.heading_by_moves(number))))
    }

    /// A move onto a cell that was visited before is taken to be backwards.
    fn heading_by_moves(&self, number: usize) -> Heading {
        let cell = self.path[number].cell;
        match self.path[..number].last().and_then(|previous| previous.cell.heading_to(cell)) {
            Some(way) if self.path[..number].iter().any(|earlier| earlier.cell == cell) => way.behind(),
            Some(way) => way,
            None => self.run.room.start().heading,
        }
    }

    pub(super) fn observer(&self, step: usize) -> Observer<'_> {
        let recording = &self.run.recording;
        Observer { recording, step: recording.steps[step], statement: self.statement(step), language: self.language }
    }

    pub(super) fn step(&self, step: usize) -> Step {
        self.run.recording.steps[step]
    }

    /// The calls that a step is within, innermost first.
    pub(super) fn callers(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.step(step).caller, |call| self.step(*call).caller)
    }

    /// How many cells at the start of its path are the right ones.
    pub(super) fn right_cells(&self) -> usize {
        right_cells(&self.path, self.run.right.iter().map(|stride| stride.pose.cell))
    }

    pub(super) fn is_pose(&self, variable: &Variable) -> bool {
        let heading = self.compass.as_ref().map(|compass| &compass.variable);
        [Some(&self.robot.row), Some(&self.robot.col), heading].contains(&Some(variable))
    }

    /// The cell that an item of a grid stands for, whichever way round the program keeps the room.
    pub(super) fn cell_of(&self, item: &Variable) -> Option<Cell> {
        let [.., Key::Index(first), Key::Index(second)] = item.keys[..] else { return None };
        let [first, second] = [first, second].map(|at| at.saturating_sub(self.robot.padding).clamp(-999, 999) as i32);
        Some(if self.is_sideways { Cell::new(second, first) } else { Cell::new(first, second) })
    }

    /// Whether some grid is the room turned about its diagonal, as the robot starts.
    pub(super) fn keeps_the_room_sideways(&self) -> bool {
        let Some(start) = self.path.first() else { return false };
        let (room, observer) = (&self.run.room, self.observer(start.arrival));
        let holds_the_room = |grid: &str| {
            room.cells().filter(|cell| *cell != start.cell).all(|cell| {
                let item =
                    Variable::named(grid).beside(&[cell.col, cell.row].map(|at| i64::from(at) + self.robot.padding));
                observer.number(&item) == Some(room.is_wall(cell).into())
            })
        };
        self.run.recording.names().any(holds_the_room)
    }

    /// Where the same grid has the room's first wall.
    pub(super) fn corner_of(&self, item: &Variable) -> Variable {
        item.beside(&[self.robot.padding; 2])
    }

    /// How many calls deep the robot was last seen before a step.
    pub(super) fn robot_depth(&self, step: usize) -> usize {
        self.path.iter().rfind(|stay| stay.arrival <= step).map_or(0, |stay| self.step(stay.arrival).depth)
    }

    /// The recursive call that returned, if that is all that a move was.
    pub(super) fn resumed_call(&self, number: usize) -> Option<usize> {
        let (from, to) = (self.path.get(number.checked_sub(1)?)?, self.path.get(number)?);
        let holders: Vec<_> = [to.arrival].into_iter().chain(self.callers(to.arrival)).collect();
        let is_resumed = |call: &usize| {
            let is_open = holders.iter().any(|step| self.step(*step).frame == self.step(*call).frame);
            is_open
                && *call >= self.path[0].arrival
                && *call < from.arrival
                && self.step(*call).depth < self.step(from.arrival).depth
        };
        let is_older =
            |call: &usize| self.step(*call).frame < self.step(from.departure).frame && !holders.contains(call);
        self.callers(from.departure).find(is_resumed).filter(|call| is_older(call) && self.recurses())
    }

    /// Whether each move is a call deeper.
    pub(super) fn recurses(&self) -> bool {
        self.path.iter().any(|stay| self.step(stay.departure).depth > self.step(self.path[0].arrival).depth)
    }

    pub(super) fn statement(&self, step: usize) -> &Statement {
        &self.script.statements[self.run.recording.steps[step].statement]
    }

    /// The steps from the robot's arrival after one move until its arrival after move `number`, or until it stops.
    pub(super) fn steps_of_move(&self, number: usize) -> Range<usize> {
        let start = number.checked_sub(1).map_or(0, |previous| self.path[previous].arrival);
        start..self.path.get(number).map_or_else(|| self.end_of_loop(), |stay| stay.arrival)
    }

    /// The first step after the robot's loop, or after the last call of its recursion.
    pub(super) fn end_of_loop(&self) -> usize {
        let steps = &self.run.recording.steps;
        let Some(last) = self.path.last().map(|stay| stay.departure) else { return steps.len() };
        let recurses = self.recurses();
        let callers = [last].into_iter().chain(self.callers(last));
        let in_a_loop = |step: usize| Some((step, self.script.outermost_loop(self.statement(step).line())?));
        let outermost = callers.filter(|_| !recurses).filter_map(in_a_loop).last();
        let (inside, lines) = outermost.unwrap_or((last, 0..=usize::MAX));
        let is_outside = |step: &usize| {
            let is_in_the_loop =
                steps[*step].frame == steps[inside].frame && lines.contains(&self.statement(*step).line());
            steps[*step].depth <= steps[inside].depth && !is_in_the_loop
        };
        (last..steps.len()).find(is_outside).unwrap_or(steps.len())
    }

    /// The last of `steps` that gave a variable a value that `is_wanted`, directly or through another name for its object.
    pub(super) fn last_change(
        &self,
        variable: &Variable,
        steps: Range<usize>,
        is_wanted: impl Fn(i64) -> bool,
    ) -> Option<usize> {
        let recording = &self.run.recording;
        let horizon = recording.steps.get(steps.end).map_or(usize::MAX, |step| step.before);
        steps.rev().find(|index| {
            let step = recording.steps[*index];
            let Some(after) = step.after.filter(|after| *after <= horizon) else { return false };
            let changes = |variable: &Variable| {
                let new = recording.number(variable, after);
                new.is_some_and(&is_wanted) && new != recording.number(variable, step.before)
            };
            let written = self.observer(*index).written();
            let is_alias = |other: &Variable| other.name() == variable.name() && changes(other);
            let is_named = self.statement(*index).mentions(&[&variable.root]);
            (is_named && changes(variable)) || written.iter().any(is_alias)
        })
    }

    /// The step that gave some variables the values that the robot starts with.
    pub(super) fn source_of_start(&self, variables: &[&Variable]) -> usize {
        let arrival = self.path[0].arrival;
        let change = variables.iter().filter_map(|variable| self.last_change(variable, 0..arrival, |_| true)).max();
        // A parameter has its value from the call, whatever a variable of its name held before.
        let call = self.step(arrival).caller.filter(|call| variables.iter().any(|each| self.is_argument(each, *call)));
        change.max(call).unwrap_or(arrival)
    }

    fn is_argument(&self, variable: &Variable, call: usize) -> bool {
        let on_entry = self.run.number(variable, call + 1);
        on_entry.is_some()
            && (on_entry != self.run.number(variable, call) || self.statement(call).mentions(&[&variable.root]))
    }

    /// The step that made a move: an assignment, a recursive call, or the putting of the cell in a queue.
    pub(super) fn maker_of_move(&self, number: usize) -> usize {
        let (from, to) = (self.path[number - 1], self.path[number]);
        let steps = from.departure..to.arrival;
        let coordinates =
            [(&self.robot.row, from.cell.row, to.cell.row), (&self.robot.col, from.cell.col, to.cell.col)];
        let changes = coordinates.into_iter().filter(|(_, old, new)| old != new).filter_map(|(variable, _, new)| {
            self.last_change(variable, steps.clone(), |value| value == i64::from(new) + self.robot.padding)
        });
        let call = self.run.recording.steps[to.arrival].caller.filter(|caller| steps.contains(caller));
        let maker = changes.max().or(call).unwrap_or(to.arrival - 1);
        let taking = (steps.start..=maker).rfind(|step| self.statement(*step).takes_from_a_queue());
        let adding =
            taking.and_then(|taking| (steps.start..taking).rfind(|step| self.statement(*step).adds_to_a_queue()));
        adding.unwrap_or(maker)
    }
}
