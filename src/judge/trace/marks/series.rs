//! The values that stand beside a marked line.

use super::{Mark, Role};
use crate::judge::trace::replay::Replay;
use crate::judge::trace::values::{Observation, Seen};
use std::collections::BTreeSet;

/// One expression's values, in the order in which it had them.
pub type Series = Vec<Observation>;

impl Mark {
    pub fn values(&self, replay: &Replay) -> Vec<Series> {
        self.series(replay, &self.steps)
    }

    pub fn earlier_values(&self, replay: &Replay) -> Vec<Series> {
        self.series(replay, &self.earlier_steps)
    }

    /// What a test read, and what any other statement wrote and took from a list.
    fn series(&self, replay: &Replay, steps: &BTreeSet<usize>) -> Vec<Series> {
        let is_culprit = self.roles.contains(&Role::WrongMove);
        let shown = steps.iter().filter(|step| is_culprit || !ends_its_loop(replay, **step));
        let lines: Vec<_> = shown.map(|step| (replay.statement(*step), replay.line(*step))).collect();
        let changed: Vec<_> = lines.iter().flat_map(|(_, line)| &line.changed).map(|seen| &seen.expression).collect();
        let mut all: Vec<Series> = Vec::new();
        for (statement, line) in &lines {
            let shows_every_read = statement.is_test || line.changed.is_empty() || is_culprit;
            let is_shown = |seen: &&Observation| {
                let is_telling = shows_every_read || seen.expression.contains('[');
                seen.value == Seen::OutOfRange || (is_telling && !changed.contains(&&seen.expression))
            };
            for seen in line.changed.iter().chain(line.saw.iter().filter(is_shown)) {
                match all.iter_mut().find(|series| series[0].expression == seen.expression) {
                    Some(series) => series.push(seen.clone()),
                    None => all.push(vec![seen.clone()]),
                }
            }
        }
        for series in &mut all {
            if series.iter().all(|seen| *seen == series[0]) {
                series.truncate(1);
            }
        }
        all
    }
}

/// The last step of a `for` gives its counter a value that no pass has, and that would look like one more pass.
fn ends_its_loop(replay: &Replay, step: usize) -> bool {
    let statement = replay.statement(step);
    let Some(lines) = replay.script.loops.iter().find(|lines| *lines.start() == statement.line()) else { return false };
    let mut later =
        (step + 1..replay.step_count()).filter(|later| replay.step(*later).frame == replay.step(step).frame);
    let is_counting = statement.words[0] == "for" || statement.mentions(&["++", "--"]);
    let leaves = |next: usize| !lines.contains(&replay.statement(next).line());
    // In C and Java, the loop's test comes first.
    is_counting && later.nth(usize::from(!statement.is_test)).is_some_and(leaves)
}
