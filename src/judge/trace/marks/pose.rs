//! The lines that gave the robot a wrong start or a wrong heading.

use super::{MOST_STEPS_WITH_VALUES, Marker, Role};
use crate::judge::trace::variable::Variable;
use std::collections::BTreeSet;

impl Marker<'_> {
    /// The steps that these variables' first values came through, back to the input.
    pub(super) fn origin(&mut self, variables: &[&Variable]) {
        let replay = self.replay;
        let arrival = replay.path[0].arrival;
        let mut calls: BTreeSet<_> = replay.callers(arrival).collect();
        let mut wanted: BTreeSet<&str> = variables.iter().map(|variable| variable.name()).collect();
        for step in (0..arrival).rev() {
            let statement = replay.statement(step);
            // A name such as `r` may also count the rows of the input.
            let is_in_a_loop = replay.script.outermost_loop(statement.line()).is_some();
            if !calls.contains(&step) && (is_in_a_loop || !wanted.iter().any(|name| statement.writes(name))) {
                continue;
            }
            let is_grid = |name: &str| {
                let value = replay.run.recording.root(name, replay.step(step).before);
                value.is_none_or(|value| value[0].is_array())
            };
            let read = statement.places.iter().filter(|place| !place.is_written);
            wanted.extend(read.map(|place| statement.root(place)).filter(|name| !is_grid(name)));
            calls.extend(replay.step(step).caller);
            self.step(step, None);
        }
    }

    pub(super) fn heading(&mut self, variable: &Variable, number: usize) {
        let replay = self.replay;
        let steps = replay.steps_of_move(number);
        let change = replay.last_change(variable, steps.clone(), |_| true);
        let blamed = if number == 0 {
            self.origin(&[variable]);
            replay.source_of_start(&[variable])
        } else {
            let maker = replay.maker_of_move(number);
            let is_written =
                |each: &&Variable| [each.name(), &each.root].iter().any(|name| replay.statement(maker).writes(name));
            let is_assignment = [&replay.robot.row, &replay.robot.col].iter().any(is_written);
            self.end_of_move(number, Some(Role::MovedBefore));
            // A call or a queue hands on a heading of its own, whatever was assigned before it.
            change.filter(|_| is_assignment).unwrap_or(maker)
        };
        self.step(blamed, Some(Role::HeadingSlip));
        if let Some(change) = change.filter(|_| number > 0) {
            let turns = steps.filter(|step| replay.step(*step).statement == replay.step(change).statement);
            turns.take(MOST_STEPS_WITH_VALUES).for_each(|step| self.step(step, None));
        }
    }
}
