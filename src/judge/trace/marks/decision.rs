//! The lines of one move, and the tables that they read.

use super::{MOST_STEPS_WITH_VALUES, Marker, Role};
use crate::judge::code::Statement;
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
        self.leftovers(with_values);
    }

    /// The line that made an earlier move, with those next to it that ran with no test in between.
    pub(super) fn end_of_move(&mut self, number: usize, role: Option<Role>) {
        let replay = self.replay;
        let maker = replay.maker_of_move(number);
        let is_beside =
            |step: &usize| !replay.statement(*step).is_test && replay.step(*step).frame == replay.step(maker).frame;
        let steps = replay.steps_of_move(number);
        let before = (steps.start..maker).rev().take_while(is_beside);
        let after = (maker + 1..steps.end).take_while(is_beside);
        for step in before.chain([maker]).chain(after) {
            // Its values in the wrong move are the ones to show.
            self.statement(replay.statement(step), role.filter(|_| step == maker));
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
            let maker = self.replay.script.maker(name);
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
}
