//! Values that a move tested, and that were set before it: flags, counters and cells of a grid.

use super::{Marker, Role};
use crate::judge::trace::variable::{Key, Variable};
use crate::rules::Cell;
use serde_json::Value;
use std::ops::Range;

impl Marker<'_> {
    pub(super) fn leftovers(&mut self, steps: Range<usize>) {
        let replay = self.replay;
        let mut tested = Vec::new();
        for step in steps.clone().filter(|step| replay.statement(*step).decides()) {
            for variable in replay.observer(step).read() {
                if tested.contains(&variable) || replay.is_pose(&variable) {
                    continue;
                }
                match variable.keys[..] {
                    [] => self.flag_or_counter(&variable, steps.start..step),
                    [Key::Index(_), Key::Index(_)] if self.is_wrong_cell(&variable, step) => self.cell(&variable, step),
                    _ => {}
                }
                tested.push(variable);
            }
        }
    }

    /// `so_far` runs from the start of the move to the test.
    fn flag_or_counter(&mut self, variable: &Variable, so_far: Range<usize>) {
        let replay = self.replay;
        let name = variable.root.as_str();
        let value = |step: usize| replay.run.recording.value(variable, replay.step(step).before);
        // In another call, the name may be another variable's.
        let writes = |step: &usize| {
            replay.step(*step).frame == replay.step(so_far.end).frame && replay.statement(*step).writes(name)
        };
        let is_set_afresh = so_far.clone().filter(writes).any(|step| !replay.statement(step).updates(name));
        if is_set_afresh || !value(so_far.end).is_some_and(|value| value.is_number() || value.is_boolean()) {
            return;
        }
        let Some(writer) = (0..so_far.start).rfind(writes) else { return };
        let first_arrival = replay.path[0].arrival;
        let is_from_the_input = replay.statement(writer).reads_input() || replay.statement(writer).updates(name);
        if (writer >= first_arrival || !is_from_the_input) && !self.marks.contains_key(&replay.statement(writer).line())
        {
            self.step(writer, Some(Role::SetEarlier));
        }
        // It began this move with another value than the first, so the move before may have left it unset.
        let number = replay.path.partition_point(|stay| stay.arrival <= so_far.start) - 1;
        let is_loop_counter = replay.statement(writer).line() == replay.statement(so_far.end).line();
        if number > 0
            && !is_loop_counter
            && value(first_arrival).is_some()
            && value(first_arrival) != value(so_far.start)
        {
            self.end_of_move(number, Some(Role::MovedBefore));
        }
    }

    /// Where a cell was last written, and where its grid was made and filled.
    fn cell(&mut self, cell: &Variable, tested_at: usize) {
        let replay = self.replay;
        let name = cell.root.as_str();
        let writes =
            |step: &usize| replay.statement(*step).writes(name) && replay.observer(*step).written().contains(cell);
        let fills = |step: &usize| replay.statement(*step).reads_input() && replay.statement(*step).mentions(&[name]);
        if let Some(writer) = (0..tested_at).rfind(writes).or_else(|| (0..tested_at).rfind(fills)) {
            let statement = replay.statement(writer);
            if !self.marks.contains_key(&statement.line()) {
                self.step(writer, Some(Role::SetEarlier));
            }
            if writer < replay.path[0].arrival {
                let loops = replay.script.loops.iter().filter(|lines| lines.contains(&statement.line()));
                loops.for_each(|lines| self.line(*lines.start(), None));
            }
        }
        if self.is_misread(cell, tested_at) {
            self.marks.entry(replay.statement(tested_at).line()).or_default().misread_cell.get_or_insert(cell.clone());
        }
        if let Some(maker) = replay.script.maker(name) {
            self.statement(maker, Some(Role::MakesGrid));
        }
    }

    /// Whether a cell of the walled grid was wrong before the robot started, whichever way round the grid is kept.
    fn is_misread(&self, variable: &Variable, tested_at: usize) -> bool {
        let replay = self.replay;
        let Some(cell) = self.room_cell(variable) else { return false };
        let is_one = |variable, step| replay.run.number(variable, step).map(|value| value == 1);
        let at_first = is_one(variable, replay.path[0].arrival);
        let is_unlike = |cell: Cell| at_first == Some(!replay.run.room.is_wall(cell));
        let is_the_room = is_one(&self.corner(variable), tested_at) == Some(true);
        let is_kept_sideways = replay.run.room.cells().all(|each| {
            let keys = [each.col, each.row].map(|at| Key::Index(i64::from(at) + replay.robot.padding));
            let sideways = Variable { root: variable.root.clone(), keys: keys.into() };
            each == replay.path[0].cell
                || replay.run.number(&sideways, replay.path[0].arrival) == Some(replay.run.room.is_wall(each).into())
        });
        is_the_room && cell != replay.path[0].cell && is_unlike(cell) && !is_kept_sideways
    }

    fn room_cell(&self, variable: &Variable) -> Option<Cell> {
        let [Key::Index(row), Key::Index(col)] = variable.keys[..] else { return None };
        let unpadded = |at: i64| at.saturating_sub(self.replay.robot.padding).try_into().ok();
        Some(Cell::new(unpadded(row)?, unpadded(col)?))
    }

    /// Where the same grid has the room's first wall.
    fn corner(&self, variable: &Variable) -> Variable {
        Variable { root: variable.root.clone(), keys: vec![Key::Index(self.replay.robot.padding); 2] }
    }

    /// Whether a grid disagrees with the room about a wall, or with the path about a visit.
    fn is_wrong_cell(&self, variable: &Variable, step: usize) -> bool {
        let Some(cell) = self.room_cell(variable) else { return false };
        let replay = self.replay;
        let room = &replay.run.room;
        let corner = self.corner(variable);
        let value = |variable| replay.run.recording.value(variable, replay.step(step).before);
        if value(variable).is_some_and(Value::is_string) {
            // Text is never equal to the number that it is compared with.
            return !replay.statement(step).words.iter().any(|word| word.starts_with(['"', '\'']));
        }
        let number = |variable| value(variable).and_then(|value| value.as_i64().or(value.as_bool().map(i64::from)));
        let (Some(content), true) = (number(variable), room.contains(cell)) else { return false };
        let visited = &replay.path[..replay.path.partition_point(|stay| stay.arrival <= step)];
        let is_underneath = visited.last().is_some_and(|stay| stay.cell == cell);
        let is_visited = visited.iter().any(|stay| stay.cell == cell);
        match number(&corner) {
            Some(1) if (content == 1) != room.is_wall(cell) => true,
            // A cell may be marked on the way there, or some time after arriving.
            Some(0) => !is_underneath && !room.is_wall(cell) && (content != 0) != is_visited,
            _ => false,
        }
    }
}
