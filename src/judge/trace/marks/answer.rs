//! The lines that count and print.

use super::{MOST_STEPS_WITH_VALUES, Marker, Role};
use crate::judge::trace::count::CountSlip;
use crate::judge::trace::variable::Variable;

/// How many steps before a count is raised its test may be.
const GUARD_DISTANCE: usize = 3;

impl Marker<'_> {
    pub(super) fn count_slip(&mut self, variable: &Variable, slip: &CountSlip) {
        let replay = self.replay;
        self.counting(variable);
        let arriving = replay.steps_of_move(slip.number);
        if slip.value < slip.should_be as i64 {
            // A cell went uncounted, on the way to it or as the robot was put there.
            let names = [replay.robot.row.name(), replay.robot.col.name()];
            let marks_the_start = |step: &usize| {
                let statement = replay.statement(*step);
                statement.subscripted().next().is_some() && names.iter().all(|name| statement.mentions(&[name]))
            };
            let shown = arriving.filter(|step| slip.number > 0 || marks_the_start(step));
            shown.take(MOST_STEPS_WITH_VALUES).for_each(|step| self.ran(step));
            return;
        }
        let steps = arriving.start..replay.steps_of_move(slip.number + 1).end;
        let too_high = slip.should_be as i64 + 1;
        let first_excess = replay.last_change(variable, steps.clone(), |value| value == too_high);
        if let Some(step) = first_excess.or_else(|| replay.last_change(variable, steps, |_| true)) {
            self.step(step, Some(Role::CountSlip));
        }
    }

    pub(super) fn counting_and_printing(&mut self, count: Option<&Variable>) {
        let replay = self.replay;
        match count {
            Some(variable) => self.counting(variable),
            None => self.decision(replay.steps_of_move(replay.path.len())),
        }
        // A total may be worked out at the end, or as the calls return.
        let afterwards =
            (replay.end_of_loop()..replay.step_count()).filter(|step| !replay.statement(*step).places.is_empty());
        afterwards.take(MOST_STEPS_WITH_VALUES).for_each(|step| self.ran(step));
        self.printing();
    }

    pub(super) fn printing(&mut self) {
        let replay = self.replay;
        let last_arrival = replay.path[replay.path.len() - 1].arrival;
        for (index, statement) in replay.script.statements.iter().enumerate().filter(|(_, each)| each.prints()) {
            let visits = replay.run.visits(index);
            if !visits.is_empty() {
                self.statement(statement, Some(Role::Prints));
            }
            // A recursion that prints at its end, and again as it unwinds.
            let frames: Vec<_> =
                visits.iter().filter(|step| **step >= last_arrival).map(|step| replay.step(*step).frame).collect();
            if frames.first() != frames.last() && replay.recurses() {
                self.resumed_calls(last_arrival..replay.step_count());
                let next = visits.iter().find(|step| **step >= last_arrival).map(|step| step + 1);
                next.into_iter()
                    .filter(|next| *next < replay.step_count() && replay.statement(*next).jumps())
                    .for_each(|next| self.ran(next));
            }
        }
    }

    /// Every statement that writes the count, with the test that lets it run.
    fn counting(&mut self, variable: &Variable) {
        let replay = self.replay;
        for (index, statement) in replay.script.statements.iter().enumerate() {
            if !statement.writes(variable.name()) {
                continue;
            }
            self.statement(statement, Some(Role::Counts));
            let Some(&first) = replay.run.visits(index).first() else { continue };
            let before = first.saturating_sub(GUARD_DISTANCE).max(replay.path[0].arrival)..first;
            let guard = before.map(|step| replay.statement(step)).rfind(|each| each.is_test && !each.is_endless_loop());
            guard.into_iter().for_each(|guard| self.statement(guard, None));
        }
    }
}
