//! A recorded run whose robot has been found, and the questions that can be asked about its steps and moves.

use super::cell_reads::CellReads;
use super::recording::Execution;
use super::robot::{HeadingVariable, PositionVariables, Stay, matching_stays};
use super::run::{RecordedRun, RunEnd};
use super::values::{Evaluator, Observation};
use super::variable::{Key, Variable};
use crate::judge::code::{Script, Statement};
use crate::judge::source::SourceLanguage;
use crate::rules::{Cell, Heading, Pose};
use std::ops::Range;
use std::sync::Arc;

/// A program that floods the room queues several cells within this many steps.
const MOST_STEPS_OF_QUEUEING: usize = 500;

/// A wild subscript is clamped to this, which is far outside any room that the judge uses.
const LARGEST_SUBSCRIPT: i64 = 999;

#[derive(Debug)]
pub struct Replay {
    pub(super) script: Arc<Script>,
    pub(super) language: SourceLanguage,
    pub(super) run: RecordedRun,
    pub(super) position: PositionVariables,
    /// Holds the start, and then one stay for each move. It is empty if the program never came to its robot.
    pub(super) path: Vec<Stay>,
    pub(super) heading: Option<HeadingVariable>,
    /// The program indexes its grids as `grid[column][row]`.
    pub(super) is_transposed: bool,
}

/// The values that one step wrote and read.
#[derive(Debug)]
pub(super) struct StepValues {
    /// The variables that the step wrote, with their new values.
    pub written: Vec<Observation>,
    /// The variables that the step read, and then any items that were out of range.
    pub read: Vec<Observation>,
}

impl Replay {
    pub(super) fn new(
        script: Arc<Script>,
        language: SourceLanguage,
        run: RecordedRun,
        position: PositionVariables,
    ) -> Self {
        Self { path: position.path(&run), script, language, run, position, heading: None, is_transposed: false }
    }

    pub fn step_count(&self) -> usize {
        self.run.recording.steps.len()
    }

    pub(super) fn step(&self, step: usize) -> Execution {
        self.run.recording.steps[step]
    }

    /// Returns the statement that a step ran.
    pub(super) fn statement(&self, step: usize) -> &Statement {
        &self.script.statements[self.run.recording.steps[step].statement]
    }

    pub(super) fn evaluator(&self, step: usize) -> Evaluator<'_> {
        let recording = &self.run.recording;
        Evaluator { recording, step: recording.steps[step], statement: self.statement(step), language: self.language }
    }

    /// Works out a step's values. They are not stored, since a long run has a hundred thousand steps.
    pub(super) fn values(&self, step: usize) -> StepValues {
        let evaluator = self.evaluator(step);
        // A step that crashes has written nothing.
        let crashes = self.run.end == RunEnd::Crashed && step + 1 == self.step_count();
        let written = if crashes { Vec::new() } else { evaluator.values_written() };
        let mut out_of_range = evaluator.items_out_of_range();
        // An item that is out of range does no harm if it is short-circuited.
        if !out_of_range.is_empty() && evaluator.statement.short_circuits() {
            let reads = CellReads::during(self, step..step + 1);
            out_of_range.retain(|item| reads.made().any(|read| read.item == item.variable));
        }
        StepValues { written, read: [evaluator.values_read(), out_of_range].concat() }
    }

    /// Returns the steps whose calls a step is within, innermost first.
    pub(super) fn callers(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.step(step).caller, |call| self.step(*call).caller)
    }

    /// Returns the steps that run within the calls that a step makes, as far as the first `most` of them.
    pub(super) fn steps_called_by(&self, step: usize, most: usize) -> impl Iterator<Item = usize> {
        let depth = self.step(step).depth;
        (step + 1..self.step_count()).take(most).take_while(move |later| self.step(*later).depth > depth)
    }

    /// Returns the robot's pose as a step begins, or `None` if the robot has not started.
    pub(super) fn pose(&self, step: usize) -> Option<Pose> {
        let number = self.path.partition_point(|stay| stay.arrival <= step).checked_sub(1)?;
        let stay = self.path[number];
        // In a function that the robot's loop calls, the heading's name may be out of scope or another variable's.
        let frame = self.step(stay.arrival).frame;
        let step_in_frame = (stay.arrival..=step).rfind(|earlier| self.step(*earlier).frame == frame)?;
        let heading = self.heading.as_ref().and_then(|heading| heading.at(&self.run, step_in_frame));
        Some(Pose::new(stay.cell, heading.unwrap_or_else(|| self.guess_heading(number))))
    }

    /// Guesses the heading after a move from the path alone. A move onto a visited cell is taken to be backwards.
    fn guess_heading(&self, number: usize) -> Heading {
        let cell = self.path[number].cell;
        match self.path[..number].last().and_then(|previous| previous.cell.heading_to(cell)) {
            Some(direction) if self.path[..number].iter().any(|earlier| earlier.cell == cell) => direction.behind(),
            Some(direction) => direction,
            None => self.run.room.start().heading,
        }
    }

    /// Counts the stays at the start of the path that are on the right cells. That is also the first wrong move's number.
    pub(super) fn right_stays(&self) -> usize {
        matching_stays(&self.path, self.run.right_cells())
    }

    /// Returns the latest stay that began at or before a step.
    pub(super) fn stay_at(&self, step: usize) -> Option<&Stay> {
        self.path.iter().rfind(|stay| stay.arrival <= step)
    }

    /// Tests whether a variable is the robot's row, column or heading.
    pub(super) fn is_pose(&self, variable: &Variable) -> bool {
        let is_heading = self.heading.as_ref().is_some_and(|heading| heading.variable == *variable);
        *variable == self.position.row || *variable == self.position.col || is_heading
    }

    /// Returns the cell that an item of a grid stands for, allowing for padding and for a transposed grid.
    pub(super) fn cell_of(&self, item: &Variable) -> Option<Cell> {
        let [.., Key::Index(first), Key::Index(second)] = item.keys[..] else { return None };
        let coordinate = |subscript: i64| {
            subscript.saturating_sub(self.position.padding).clamp(-LARGEST_SUBSCRIPT, LARGEST_SUBSCRIPT) as i32
        };
        let (row, col) = if self.is_transposed { (second, first) } else { (first, second) };
        Some(Cell::new(coordinate(row), coordinate(col)))
    }

    /// Tests whether some grid holds the room transposed, as the robot starts.
    pub(super) fn has_the_room_transposed(&self) -> bool {
        let Some(start) = self.path.first() else { return false };
        let room = &self.run.room;
        let evaluator = self.evaluator(start.arrival);
        let padding = self.position.padding;
        let holds_the_room = |grid: &str| {
            room.cells().filter(|cell| *cell != start.cell).all(|cell| {
                let subscripts = [i64::from(cell.col) + padding, i64::from(cell.row) + padding];
                let in_the_input = if room.is_wall(cell) { 1 } else { 0 };
                evaluator.number(&Variable::named(grid).with_subscripts(&subscripts)) == Some(in_the_input)
            })
        };
        self.run.recording.names().any(holds_the_room)
    }

    /// Returns the item of the same grid for the room's top left corner, which is a wall.
    pub(super) fn corner_of(&self, item: &Variable) -> Variable {
        item.with_subscripts(&[self.position.padding; 2])
    }

    /// Tests whether the robot moves by recursion, which shows as a stay deeper in calls than the start.
    pub(super) fn recurses(&self) -> bool {
        self.path.iter().any(|stay| self.step(stay.departure).depth > self.step(self.path[0].arrival).depth)
    }

    /// If a move came of a recursive call returning and its caller going on, returns the step that made that call.
    pub(super) fn resumed_call(&self, number: usize) -> Option<usize> {
        let from = self.path.get(number.checked_sub(1)?)?;
        let to = self.path.get(number)?;
        let stack_after: Vec<_> = [to.arrival].into_iter().chain(self.callers(to.arrival)).collect();
        let call = self.callers(from.departure).find(|call| {
            let is_still_running = stack_after.iter().any(|step| self.step(*step).frame == self.step(*call).frame);
            let made_an_earlier_move = (self.path[0].arrival..from.arrival).contains(call);
            is_still_running && made_an_earlier_move && self.step(*call).depth < self.step(from.arrival).depth
        })?;
        let has_returned = self.step(call).frame < self.step(from.departure).frame && !stack_after.contains(&call);
        (has_returned && self.recurses()).then_some(call)
    }

    /// Returns the steps from the robot's arrival after the move before, until it arrives after move `number` or stops.
    pub(super) fn steps_of_move(&self, number: usize) -> Range<usize> {
        let start = if number == 0 { 0 } else { self.path[number - 1].arrival };
        match self.path.get(number) {
            Some(stay) => start..stay.arrival,
            None => start..self.end_of_loop(),
        }
    }

    /// Returns the first step after the robot's loop, or after the last call of its recursion.
    pub(super) fn end_of_loop(&self) -> usize {
        let Some(last) = self.path.last().map(|stay| stay.departure) else { return self.step_count() };
        // The robot's loop is the outermost one around its last sample, in that function or in a caller.
        // If there is none, the whole of that call stands for the loop.
        let mut inside = self.step(last);
        let mut lines = 0..=usize::MAX;
        if !self.recurses() {
            for step in [last].into_iter().chain(self.callers(last)) {
                if let Some(loop_lines) = self.script.outermost_loop(self.statement(step).line()) {
                    inside = self.step(step);
                    lines = loop_lines;
                }
            }
        }
        let is_outside = |step: &usize| {
            let is_in_the_loop =
                self.step(*step).frame == inside.frame && lines.contains(&self.statement(*step).line());
            self.step(*step).depth <= inside.depth && !is_in_the_loop
        };
        (last..self.step_count()).find(is_outside).unwrap_or(self.step_count())
    }

    /// Returns the last of `steps` that changed a variable to a value that `is_wanted` accepts. The change may be made
    /// through another name for the variable's object.
    pub(super) fn last_change(
        &self,
        variable: &Variable,
        steps: Range<usize>,
        is_wanted: impl Fn(i64) -> bool,
    ) -> Option<usize> {
        let recording = &self.run.recording;
        // A call that has not returned by the end of the steps does not count.
        let last_snapshot = recording.steps.get(steps.end).map_or(usize::MAX, |step| step.before);
        steps.rev().find(|index| {
            let step = recording.steps[*index];
            let Some(after) = step.after.filter(|after| *after <= last_snapshot) else { return false };
            let changes = |variable: &Variable| {
                let new = recording.number(variable, after);
                new.is_some_and(&is_wanted) && new != recording.number(variable, step.before)
            };
            let written = self.evaluator(*index).variables_written();
            let changes_an_alias = written.iter().any(|other| other.name() == variable.name() && changes(other));
            let is_mentioned = self.statement(*index).mentions(&[&variable.root]);
            (is_mentioned && changes(variable)) || changes_an_alias
        })
    }

    /// Returns the last step that gave any of these variables the value that the robot starts with.
    pub(super) fn step_that_initialised(&self, variables: &[&Variable]) -> usize {
        let arrival = self.path[0].arrival;
        let change = variables.iter().filter_map(|variable| self.last_change(variable, 0..arrival, |_| true)).max();
        // A parameter has its value from the call, whatever a variable of its name held before.
        let call = self.step(arrival).caller.filter(|call| variables.iter().any(|each| self.is_parameter(each, *call)));
        let step = change.max(call).unwrap_or(arrival);
        self.step(step).caller.filter(|call| self.only_stores_an_argument(step, *call)).unwrap_or(step)
    }

    /// Tests whether a step does no more than keep a value that a call was given, as a constructor's steps do.
    fn only_stores_an_argument(&self, step: usize, call: usize) -> bool {
        let statement = self.statement(step);
        let Some([name]) = statement.value().map(|value| &statement.words[value.words.clone()]) else { return false };
        let is_assigned = (call + 1..step).any(|earlier| self.statement(earlier).writes(name));
        !is_assigned && self.is_parameter(&Variable::named(name), call)
    }

    /// Tests whether a variable seems to get its value from a call.
    fn is_parameter(&self, variable: &Variable, call: usize) -> bool {
        let on_entry = self.run.number(variable, call + 1);
        on_entry.is_some()
            && (on_entry != self.run.number(variable, call) || self.statement(call).mentions(&[&variable.root]))
    }

    /// Returns the step that made a move: an assignment, a recursive call, or the adding of the cell to a queue.
    pub(super) fn step_that_moved(&self, number: usize) -> usize {
        let from = self.path[number - 1];
        let to = self.path[number];
        let steps = from.departure..to.arrival;
        let assignment_of = |variable: &Variable, old: i32, new: i32| {
            if old == new {
                return None;
            }
            self.last_change(variable, steps.clone(), |value| value == i64::from(new) + self.position.padding)
        };
        let of_row = assignment_of(&self.position.row, from.cell.row, to.cell.row);
        let of_col = assignment_of(&self.position.col, from.cell.col, to.cell.col);
        let call = self.step(to.arrival).caller.filter(|caller| steps.contains(caller));
        let mover = of_row.max(of_col).or(call).unwrap_or(to.arrival - 1);

        if let Some(taking) = (steps.start..=mover).rfind(|step| self.statement(*step).takes_from_a_queue())
            && let Some(adding) = (steps.start..taking).rfind(|step| self.statement(*step).adds_to_a_queue())
            && !self.has_queued_several(taking)
        {
            return adding;
        }
        mover
    }

    /// Tests whether the robot's loop has added to a queue twice in a row, before a step. The last cell that was added is
    /// then not the next that is taken.
    fn has_queued_several(&self, before: usize) -> bool {
        let mut last_adding = None;
        for step in (self.path[0].arrival..before).take(MOST_STEPS_OF_QUEUEING) {
            let statement = self.statement(step);
            if statement.takes_from_a_queue() {
                last_adding = None;
            } else if statement.adds_to_a_queue() {
                if last_adding == Some(self.step(step).statement) {
                    return true;
                }
                last_adding = Some(self.step(step).statement);
            }
        }
        false
    }
}
