//! A traced robot as a path that Compare can play.

use super::count::Counter;
use super::finding::Finding;
use super::replay::Replay;
use super::robot::cleaned_counts;
use super::run::RunEnd;
use crate::lesson::compare::Comparison;
use crate::lesson::run::Run;
use crate::rules::{Cell, Ending, Gait, Pose, Stride};

/// Enough of an endless path to show it going round.
const MOVES_AFTER_THE_RIGHT_ONES: usize = 100;

/// The program's robot beside the right one. Until something is found wrong, the two are shown alike.
pub fn comparison(replay: &Replay, counter: Option<&Counter>, finding: &Finding) -> Comparison {
    let room = &replay.run.room;
    let right = &replay.run.right;
    let together = replay.right_cells();
    let wrong_manner = finding.wrong_manner.map(|wrong| wrong.number as usize);
    let own_pose_from = wrong_manner.or(finding.heading.as_ref().map(|slip| slip.number)).unwrap_or(together);
    let own_count_from = finding.count.as_ref().map_or(together, |slip| slip.number);
    let cleaned = cleaned_counts(room, &replay.path);
    // A board can show a robot that is a little way outside.
    let near = |at: i32, side: usize| at.clamp(-2, side as i32 + 1);

    let stride = |number: usize| {
        let Cell { row, col } = replay.path[number].cell;
        let cell = Cell::new(near(row, room.rows()), near(col, room.cols()));
        let own_pose = (number >= own_pose_from).then(|| replay.pose(replay.path[number].arrival)).flatten();
        let heading = own_pose.map_or_else(|| right[number].pose.heading, |pose| pose.heading);
        let way = replay.path[..number].last().and_then(|previous| previous.cell.heading_to(cell));
        let gait = match right.get(number).filter(|_| number < wrong_manner.unwrap_or(together)) {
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
