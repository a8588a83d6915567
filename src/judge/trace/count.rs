//! Finds the variable in which a program counts, and where that parts from the cells that its robot has been on.

use super::replay::Replay;
use super::robot::cleaned_counts;
use super::variable::Variable;

#[derive(Clone, Debug)]
pub struct Counter {
    pub variable: Variable,
    /// A cell is counted after the robot is seen on it, and not on the way there.
    is_late: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountSlip {
    /// It is wrong after this move, or for 0 on the first cell.
    pub number: usize,
    pub value: i64,
    pub should_be: u64,
    /// It raised the count too far.
    pub step: Option<usize>,
}

impl Counter {
    /// One that grows as the robot goes and ends as the printed answer, or else as the cells visited.
    pub fn find(replays: &[Replay]) -> Option<Self> {
        let answered: Vec<_> = replays.iter().filter(|replay| replay.run.answer.is_some()).collect();
        let [first, _, ..] = answered[..] else { return None };
        let last_stay = first.path.last()?;
        let numbers = first.run.recording.numbers(first.step(last_stay.departure).before);
        let ends_as = |variable: &Variable, total: fn(&Replay) -> Option<u64>| {
            answered.iter().all(|replay| final_value(variable, replay) == total(replay).map(|total| total as i64))
        };
        let printed = |replay: &Replay| replay.run.answer;
        let visited = |replay: &Replay| cleaned_counts(&replay.run.room, &replay.path).pop();
        let variables = || numbers.iter().map(|(variable, _)| variable).filter(|variable| grows(variable, &answered));
        let variable =
            variables().find(|each| ends_as(each, printed)).or(variables().find(|each| ends_as(each, visited)))?;

        let timings = [false, true].map(|is_late| Self { variable: variable.clone(), is_late });
        let right_moves = |counter: &Self| -> usize {
            answered
                .iter()
                .map(|replay| counter.first_difference(replay).map_or(replay.path.len(), |slip| slip.number))
                .sum()
        };
        timings.into_iter().max_by_key(right_moves)
    }

    /// The count once the robot has dealt with the cell that move `number` reached.
    pub fn after_move(&self, replay: &Replay, number: usize) -> Option<i64> {
        if number + 1 == replay.path.len() {
            return final_value(&self.variable, replay);
        }
        on_arrival(&self.variable, replay, number + usize::from(self.is_late))
    }

    /// A count that ends right may run ahead or behind on the way, and is no fault.
    pub fn slip(&self, replay: &Replay) -> Option<CountSlip> {
        let visited = cleaned_counts(&replay.run.room, &replay.path).pop()?;
        let ends_wrong = replay.run.answer? != visited && final_value(&self.variable, replay)? != visited as i64;
        let slip = self.first_difference(replay).filter(|_| ends_wrong)?;
        let steps = replay.steps_of_move(slip.number).start..replay.steps_of_move(slip.number + 1).end;
        let step = replay.last_change(&self.variable, steps, |value| value == slip.should_be as i64 + 1);
        Some(CountSlip { step: step.filter(|_| slip.value > slip.should_be as i64), ..slip })
    }

    fn first_difference(&self, replay: &Replay) -> Option<CountSlip> {
        cleaned_counts(&replay.run.room, &replay.path).into_iter().enumerate().find_map(|(number, should_be)| {
            let value = self.after_move(replay, number)?;
            (value != should_be as i64).then_some(CountSlip { number, value, should_be, step: None })
        })
    }
}

fn on_arrival(variable: &Variable, replay: &Replay, number: usize) -> Option<i64> {
    replay.run.number(variable, replay.path[number].arrival)
}

/// When the robot stops.
fn final_value(variable: &Variable, replay: &Replay) -> Option<i64> {
    let recording = &replay.run.recording;
    let steps = &recording.steps[replay.path.last()?.departure..replay.end_of_loop()];
    let last = steps.iter().rfind(|step| step.depth <= steps[0].depth)?;
    last.after.and_then(|after| recording.number(variable, after)).or(recording.number(variable, last.before))
}

fn grows(variable: &Variable, replays: &[&Replay]) -> bool {
    let values = |replay: &Replay| -> Vec<_> {
        (0..replay.path.len()).map(|number| on_arrival(variable, replay, number)).collect()
    };
    let series: Vec<_> = replays.iter().map(|replay| values(replay)).collect();
    series.iter().all(|values| values.is_sorted()) && series.iter().any(|values| values.first() != values.last())
}
