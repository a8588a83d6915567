//! Finds the variable in which a program counts, and where the count parts from the cells that its robot has been on.

use super::cleaned_counts;
use crate::judge::trace::replay::Replay;
use crate::judge::trace::variable::Variable;

/// The variable that counts the cleaned cells.
#[derive(Clone, Debug)]
pub struct CountVariable {
    pub variable: Variable,
    /// The program counts a cell after the robot is sampled on it, and not on the way there.
    is_late: bool,
}

/// The first count that differs from the number of cells that the robot has been on.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongCount {
    /// The move after which the count is wrong, or 0 if it is wrong on the first cell.
    pub number: usize,
    pub value: i64,
    pub should_be: u64,
    /// The step that raised the count too far, if one did.
    pub step: Option<usize>,
}

impl CountVariable {
    /// Chooses a variable that grows as the robot moves, and ends as the printed answer or else as the number of cells
    /// visited. Returns `None` if there is no such variable, or fewer than two runs gave an answer.
    pub fn find(replays: &[Replay]) -> Option<Self> {
        let answered: Vec<_> = replays.iter().filter(|replay| replay.run.answer.is_some()).collect();
        if answered.len() < 2 {
            return None;
        }
        let first = answered[0];
        let numbers = first.run.recording.numbers(first.step(first.path.last()?.departure).before);
        let growing: Vec<_> =
            numbers.iter().map(|(variable, _)| variable).filter(|each| grows(each, &answered)).collect();
        let ending_as = |total: fn(&Replay) -> Option<u64>| {
            growing.iter().copied().find(|variable| {
                answered.iter().all(|replay| final_value(variable, replay) == total(replay).map(|total| total as i64))
            })
        };
        let variable = ending_as(|replay| replay.run.answer).or_else(|| ending_as(cells_visited))?;

        let early = Self { variable: variable.clone(), is_late: false };
        let late = Self { variable: variable.clone(), is_late: true };
        Some(if early.right_counts(&answered) > late.right_counts(&answered) { early } else { late })
    }

    /// Returns the count once the program has dealt with the cell that move `number` reached.
    pub fn after_move(&self, replay: &Replay, number: usize) -> Option<i64> {
        if number + 1 == replay.path.len() {
            return final_value(&self.variable, replay);
        }
        on_arrival(&self.variable, replay, if self.is_late { number + 1 } else { number })
    }

    /// Finds where the count first goes wrong. Returns `None` if it ends right, since it may run ahead or behind on the way.
    pub fn find_error(&self, replay: &Replay) -> Option<WrongCount> {
        let visited = cells_visited(replay)?;
        if replay.run.answer? == visited || final_value(&self.variable, replay)? == visited as i64 {
            return None;
        }
        let mut wrong = self.first_difference(replay)?;
        let should_be = wrong.should_be as i64;
        if wrong.value > should_be {
            let steps = replay.steps_of_move(wrong.number).start..replay.steps_of_move(wrong.number + 1).end;
            wrong.step = replay.last_change(&self.variable, steps, |value| value == should_be + 1);
        }
        Some(wrong)
    }

    /// Tests whether the count differs from the cells cleaned by the same amount after every move.
    pub fn is_always_out_by_the_same(&self, replay: &Replay) -> bool {
        let counts = cleaned_counts(&replay.run.room, &replay.path).into_iter().enumerate();
        let errors: Vec<_> = counts
            .filter_map(|(number, cleaned)| Some(self.after_move(replay, number)?.saturating_sub(cleaned as i64)))
            .collect();
        errors.iter().all(|error| *error == errors[0])
    }

    fn first_difference(&self, replay: &Replay) -> Option<WrongCount> {
        for (number, should_be) in cleaned_counts(&replay.run.room, &replay.path).into_iter().enumerate() {
            if let Some(value) = self.after_move(replay, number)
                && value != should_be as i64
            {
                return Some(WrongCount { number, value, should_be, step: None });
            }
        }
        None
    }

    /// Counts the stays before the first wrong count, over all these runs.
    fn right_counts(&self, replays: &[&Replay]) -> usize {
        let in_one = |replay: &Replay| self.first_difference(replay).map_or(replay.path.len(), |wrong| wrong.number);
        replays.iter().map(|replay| in_one(replay)).sum()
    }
}

fn cells_visited(replay: &Replay) -> Option<u64> {
    cleaned_counts(&replay.run.room, &replay.path).pop()
}

/// Returns a variable's value when the robot is first sampled after move `number`.
fn on_arrival(variable: &Variable, replay: &Replay, number: usize) -> Option<i64> {
    replay.run.number(variable, replay.path[number].arrival)
}

/// Returns a variable's value when the robot's loop ends.
fn final_value(variable: &Variable, replay: &Replay) -> Option<i64> {
    let recording = &replay.run.recording;
    let steps = &recording.steps[replay.path.last()?.departure..replay.end_of_loop()];
    let last = steps.iter().rfind(|step| step.depth <= steps[0].depth)?;
    last.after.and_then(|after| recording.number(variable, after)).or(recording.number(variable, last.before))
}

/// Tests whether a variable never falls from one stay to the next, and rises in some run.
fn grows(variable: &Variable, replays: &[&Replay]) -> bool {
    let mut has_risen = false;
    for replay in replays {
        let values: Vec<_> = (0..replay.path.len()).map(|number| on_arrival(variable, replay, number)).collect();
        if !values.is_sorted() {
            return false;
        }
        has_risen |= values.first() != values.last();
    }
    has_risen
}
