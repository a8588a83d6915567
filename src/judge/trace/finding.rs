//! What went wrong first in the failing room.

use super::count::{CountSlip, Counter};
use super::hang::Hang;
use super::heading::HeadingSlip;
use super::replay::Replay;
use super::run::RunEnd;
use crate::lesson::question::Question;
use crate::rules::Cell;
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub wrong_move: Option<WrongMove>,
    /// Each of these two is given only if it comes before the wrong move.
    pub heading: Option<HeadingSlip>,
    pub count: Option<CountSlip>,
    pub hang: Option<Hang>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongMove {
    /// 0 is the start.
    pub number: u64,
    pub deed: Deed,
    /// It made the move, or was the last to decide against it.
    pub line: usize,
    /// The time that the line did so.
    pub step: usize,
}

/// What a program did in place of the right move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    StartsOn(Cell),
    MovesTo(Cell),
    Stops,
    Stays,
    Crashes,
}

impl Finding {
    /// Nothing is concluded from the end of the recording unless it `is_whole`. It may then hold no finding.
    pub(super) fn of(replay: &Replay, counter: Option<&Counter>, is_whole: bool) -> Option<Self> {
        if replay.path.is_empty() {
            return Some(Self::default());
        }
        let right = &replay.run.right;
        let number = replay.right_cells();
        let hang = Hang::of(replay).filter(|_| is_whole);
        let is_waiting = matches!(hang, Some(Hang::WaitsOn(_)));
        let is_settled = is_whole && (replay.run.end != RunEnd::Unfinished || hang.is_some());
        let deed = match (replay.path.get(number), replay.run.end) {
            (Some(stay), _) if number == 0 => Some(Deed::StartsOn(stay.cell)),
            (Some(stay), _) => Some(Deed::MovesTo(stay.cell)),
            (None, _) if !is_settled => return None,
            (None, _) if number == right.len() || is_waiting => None,
            (None, RunEnd::Finished) => Some(Deed::Stops),
            (None, RunEnd::Crashed) => Some(Deed::Crashes),
            (None, RunEnd::Unfinished) => Some(Deed::Stays),
        };
        let wrong_move = deed.map(|deed| {
            let step = culprit(replay, number, deed);
            WrongMove { number: number as u64, deed, line: replay.statement(step).line(), step }
        });
        let heading = replay.compass.as_ref().filter(|_| matches!(deed, Some(Deed::MovesTo(_) | Deed::Stops)));
        let question = || Question::of_move(&replay.run.room, number as u64);
        // A last cell that was not counted comes of the stop, and is no earlier fault.
        let comes_of_the_stop = |slip: &CountSlip| {
            deed == Some(Deed::Stops) && slip.number + 1 == number && slip.value + 1 == slip.should_be as i64
        };
        Some(Self {
            wrong_move,
            heading: heading.and_then(|compass| compass.slip(replay, number, &question())),
            count: counter
                .and_then(|counter| counter.slip(replay))
                .filter(|slip| slip.number < number && !comes_of_the_stop(slip)),
            hang,
        })
    }
}

fn culprit(replay: &Replay, number: usize, deed: Deed) -> usize {
    let steps = &replay.run.recording.steps;
    let during = replay.steps_of_move(number);
    let last = replay.step_count() - 1;
    match deed {
        Deed::StartsOn(_) => replay.source_of_start(&[&replay.robot.row, &replay.robot.col]),
        Deed::MovesTo(_) => replay.maker_of_move(number),
        Deed::Stops => during.clone().rfind(|step| steps[*step].depth <= steps[during.start].depth).unwrap_or(last),
        Deed::Stays => last_decision(replay, during.start..replay.step_count()).unwrap_or(last),
        Deed::Crashes => last,
    }
}

/// Of the tests and jumps that go round and round, the one that was reached last on the first round.
pub(super) fn last_decision(replay: &Replay, steps: Range<usize>) -> Option<usize> {
    let mut seen = HashSet::new();
    let first_visits = steps.filter(|step| seen.insert(replay.run.recording.steps[*step].statement));
    first_visits.filter(|step| replay.statement(*step).decides()).last()
}
