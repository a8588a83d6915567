//! What went wrong first in the failing room.

use super::count::{CountSlip, Counter};
use super::heading::HeadingSlip;
use super::replay::Replay;
use super::robot::{cleaned_counts, right_cells};
use super::run::RunEnd;
use crate::judge::End;
use crate::lesson::compare::Comparison;
use crate::lesson::question::Question;
use crate::lesson::run::Run;
use crate::rules::{Cell, Ending, Gait, Pose, Stride};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// A robot that has not moved for so many steps, in a program that hangs, never will.
const STUCK_STEPS: usize = 600;
/// Enough of an endless path to show it going round.
const MOVES_AFTER_THE_RIGHT_ONES: usize = 100;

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

#[derive(Clone, Debug, PartialEq)]
pub enum Hang {
    Repeats(BTreeSet<usize>),
    WaitsOn(usize),
}

impl Finding {
    /// Nothing is concluded from the end of the recording unless it `is_whole`. It may then hold no finding.
    pub(super) fn of(replay: &Replay, counter: Option<&Counter>, is_whole: bool) -> Option<Self> {
        let Some(last_stay) = replay.path.last() else { return Some(Self::default()) };
        let right = &replay.run.right;
        let number = right_cells(&replay.path, right.iter().map(|stride| stride.pose.cell));
        let is_waiting = matches!(hang(replay), Some(Hang::WaitsOn(_)));
        let has_ended = replay.run.end != RunEnd::Unfinished;
        let still_steps = replay.step_count() - last_stay.arrival;
        let is_settled = is_whole && (has_ended || is_waiting || still_steps >= STUCK_STEPS);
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
            let line = replay.line(culprit(replay, number, deed)).number;
            WrongMove { number: number as u64, deed, line }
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
            hang: hang(replay).filter(|_| is_whole),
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
fn last_decision(replay: &Replay, steps: Range<usize>) -> Option<usize> {
    let mut seen = HashSet::new();
    let first_visits = steps.filter(|step| seen.insert(replay.run.recording.steps[*step].statement));
    first_visits.filter(|step| replay.statement(*step).decides()).last()
}

fn hang(replay: &Replay) -> Option<Hang> {
    let end = replay.step_count();
    if replay.run.process_end == End::TimedOut && replay.statement(end - 1).waits() {
        return Some(Hang::WaitsOn(replay.statement(end - 1).line()));
    }
    let latest = end - (end / 4).max(1)..end;
    (replay.run.end == RunEnd::Unfinished)
        .then(|| Hang::Repeats(latest.map(|step| replay.statement(step).line()).collect()))
}

/// The program's robot beside the right one. Until something is found wrong, the two are shown alike.
pub(super) fn comparison(replay: &Replay, counter: Option<&Counter>, finding: &Finding) -> Comparison {
    let room = &replay.run.room;
    let right = &replay.run.right;
    let together = right_cells(&replay.path, right.iter().map(|stride| stride.pose.cell));
    let own_pose_from = finding.heading.as_ref().map_or(together, |slip| slip.number);
    let own_count_from = finding.count.as_ref().map_or(together, |slip| slip.number);
    let cleaned = cleaned_counts(room, &replay.path);
    // A board can show a robot that is a little way outside.
    let near = |at: i32, side: usize| at.clamp(-2, side as i32 + 1);

    let stride = |number: usize| {
        let Cell { row, col } = replay.path[number].cell;
        let cell = Cell::new(near(row, room.rows()), near(col, room.cols()));
        let own_pose = (number >= own_pose_from).then(|| replay.line(replay.path[number].arrival).pose).flatten();
        let heading = own_pose.map_or_else(|| right[number].pose.heading, |pose| pose.heading);
        let way = replay.path[..number].last().and_then(|previous| previous.cell.heading_to(cell));
        let gait = match right.get(number).filter(|_| number < together) {
            Some(stride) => stride.gait,
            None if way == Some(heading.behind()) => Gait::Backward,
            None => Gait::Forward,
        };
        let own_count =
            counter.filter(|_| number >= own_count_from).and_then(|counter| counter.after_move(replay, number));
        let count = own_count.and_then(|count| count.try_into().ok()).unwrap_or(cleaned[number]);
        Stride { pose: Pose::new(cell, heading), gait, cleaned: cleaned[number], count }
    };
    let is_unfinished = replay.run.end == RunEnd::Unfinished;
    let shown =
        if is_unfinished { replay.path.len().min(together + MOVES_AFTER_THE_RIGHT_ONES) } else { replay.path.len() };
    let ending = if is_unfinished { Ending::GoesOn } else { Ending::Stops };
    Comparison::new(room.clone(), Run::listed(room.clone(), (0..shown).map(stride).collect(), ending))
}

/// Whether the robot turns for ever at the first dead end of every room, with nothing counting the turns.
pub(super) fn spins_uncounted(failing: &Replay, others: &[Replay]) -> bool {
    let Some(compass) = &failing.compass else { return false };
    let is_at_a_dead_end = |replay: &Replay| {
        let advances =
            replay.run.right.iter().take_while(|stride| stride.gait == Gait::Forward).map(|stride| stride.pose.cell);
        replay.run.end == RunEnd::Unfinished && replay.path.iter().map(|stay| stay.cell).eq(advances)
    };
    let latest = || failing.step_count().saturating_sub(STUCK_STEPS)..failing.step_count();
    let headings: HashSet<_> = latest().filter_map(|step| compass.heading(&failing.run, step)).collect();
    let counts = |step: usize| {
        let statement = failing.statement(step);
        let names = statement.written().map(|place| statement.root(place));
        names
            .filter(|name| *name != compass.variable.name())
            .any(|name| statement.updates(name) || statement.mentions(&["for"]))
    };
    headings.len() == 4 && !latest().any(counts) && others.iter().chain([failing]).all(is_at_a_dead_end)
}
