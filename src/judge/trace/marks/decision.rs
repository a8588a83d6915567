//! The lines of one move, and the earlier lines that they relied on.

use super::{MOST_STEPS_WITH_VALUES, Marker, Role};
use crate::judge::code::Statement;
use crate::judge::trace::variable::{Key, Variable};
use crate::rules::Cell;
use std::collections::BTreeSet;
use std::ops::Range;

impl Marker<'_> {
    pub(super) fn decision(&mut self, steps: Range<usize>) {
        let replay = self.replay;
        let with_values = steps.start..steps.end.min(steps.start + MOST_STEPS_WITH_VALUES);
        with_values.clone().for_each(|step| self.ran(step));
        let ran: BTreeSet<_> = steps.clone().map(|step| replay.step(step).statement).collect();
        for statement in ran.into_iter().map(|index| &replay.script.statements[index]) {
            if !statement.is_endless_loop() {
                self.statement(statement, None);
            }
            self.tables(statement);
            self.grids(statement, |maker| maker.has_size_below(replay.run.room.rows().max(replay.run.room.cols())));
        }
        self.resumed_calls(steps);

        let mut tested = Vec::new();
        for step in with_values.clone().filter(|step| replay.statement(*step).decides()) {
            for variable in replay.observer(step).read() {
                if !tested.contains(&variable) {
                    self.earlier_writer(&variable, step, with_values.start);
                    tested.push(variable);
                }
            }
        }
    }

    /// The last line that ran, and where the lists that it uses were made.
    pub(super) fn crash(&mut self) {
        let last = self.replay.step_count() - 1;
        self.step(last, None);
        self.grids(self.replay.statement(last), |_| true);
    }

    fn tables(&mut self, reader: &Statement) {
        let names = reader.places.iter().map(|place| reader.root(place)).chain(reader.fields());
        for name in names {
            for table in self.replay.script.statements.iter().filter(|statement| statement.defines_table(name)) {
                self.statement(table, Some(Role::Table));
            }
        }
    }

    fn grids(&mut self, reader: &Statement, is_suspect: impl Fn(&Statement) -> bool) {
        for name in reader.subscripted() {
            let statements = &self.replay.script.statements;
            let mut mentions = statements.iter().filter(|statement| statement.mentions(&[name]));
            let first = mentions.clone().next().filter(|first| !first.is_test && first.words[0] != "def");
            let maker = mentions.find(|statement| statement.makes(name)).or(first);
            if let Some(maker) = maker.filter(|maker| !maker.defines_table(name) && is_suspect(maker)) {
                self.statement(maker, Some(Role::MakesGrid));
            }
        }
    }

    /// The recursive calls that returned during these steps, and whose callers then looked for more to do.
    pub(super) fn resumed_calls(&mut self, steps: Range<usize>) {
        let replay = self.replay;
        let is_recursive = |call: &usize| *call >= replay.path[0].arrival && replay.recurses();
        for call in replay.callers(steps.start).filter(is_recursive).take(MOST_STEPS_WITH_VALUES) {
            let next = steps
                .clone()
                .take(MOST_STEPS_WITH_VALUES)
                .find(|step| replay.step(*step).frame == replay.step(call).frame);
            if next.is_some_and(|next| !replay.statement(next).jumps()) {
                self.statement(replay.statement(call), Some(Role::Resumes));
            }
        }
    }

    /// Marks where a tested value came from, if it is a flag or a counter left from an earlier move,
    /// or a cell of the program's grid that disagrees with the room about a wall.
    fn earlier_writer(&mut self, variable: &Variable, tested_at: usize, move_start: usize) {
        let replay = self.replay;
        let is_wrong_cell = self.is_wrong_cell(variable, tested_at);
        if !is_wrong_cell && (replay.is_pose(variable) || !variable.keys.is_empty()) {
            return;
        }
        let writes = |step: &usize| {
            // In another call, a plain name may be another variable.
            let is_same = is_wrong_cell || replay.step(*step).frame == replay.step(tested_at).frame;
            is_same
                && replay.statement(*step).writes(&variable.root)
                && replay.observer(*step).written().contains(variable)
        };
        let fills = |step: &usize| {
            let statement = replay.statement(*step);
            is_wrong_cell && statement.reads_input() && statement.mentions(&[&variable.root])
        };
        let writer = (0..tested_at).rfind(writes).or_else(|| (0..tested_at).rfind(fills));
        let Some(writer) = writer.filter(|writer| *writer < move_start) else { return };
        let statement = replay.statement(writer);
        if self.marks.contains_key(&statement.line()) {
            return;
        }
        if !statement.reads_input() {
            self.step(writer, Some(Role::SetEarlier));
        } else if is_wrong_cell {
            self.statement(statement, Some(Role::SetEarlier));
            for lines in replay.script.loops.iter().filter(|lines| lines.contains(&statement.line())) {
                self.line(*lines.start(), None);
            }
        }
    }

    fn is_wrong_cell(&self, variable: &Variable, step: usize) -> bool {
        let [Key::Index(row), Key::Index(col)] = variable.keys[..] else { return false };
        let room = &self.replay.run.room;
        let padding = self.replay.robot.padding;
        let corner = Variable { root: variable.root.clone(), keys: vec![Key::Index(padding); 2] };
        let holds_a_wall = |variable| self.replay.run.number(variable, step).map(|value| value == 1);
        let cell = Cell::new(row.saturating_sub(padding) as i32, col.saturating_sub(padding) as i32);
        let is_the_grid = holds_a_wall(&corner) == Some(true) && room.contains(cell);
        is_the_grid && holds_a_wall(variable) == Some(!room.is_wall(cell))
    }
}
