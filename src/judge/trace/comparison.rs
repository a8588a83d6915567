//! Turns a traced robot into a path that Explore can play beside the right one.

use super::finding::Finding;
use super::replay::Replay;
use super::robot::{CountVariable, cleaned_counts};
use super::run::RunEnd;
use crate::lesson::compare::Comparison;
use crate::lesson::route::Route;
use crate::rules::{Cell, Ending, Gait, Pose, Room, Stride};

/// An endless path is shown for this many moves after its right ones, which is enough to show it going round.
const MOVES_AFTER_THE_RIGHT_ONES: usize = 100;

/// Returns the program's robot beside the right one. Until something is found wrong, the two are shown alike.
pub fn comparison(replay: &Replay, count_variable: Option<&CountVariable>, finding: &Finding) -> Comparison {
    let room = &replay.run.room;
    let right = &replay.run.right_path;
    let right_stays = replay.right_stays();
    // From these moves on, the program's own gait, heading and count are shown in place of the right robot's.
    let wrong_gait = finding.wrong_gait.map(|wrong| wrong.number as usize);
    let own_gait_from = wrong_gait.unwrap_or(right_stays);
    let own_heading_from = wrong_gait.or(finding.heading.as_ref().map(|wrong| wrong.number)).unwrap_or(right_stays);
    let own_count_from = finding.count.as_ref().map_or(right_stays, |wrong| wrong.number);

    let (shown, ending) = match replay.run.end {
        RunEnd::Unfinished => (replay.path.len().min(right_stays + MOVES_AFTER_THE_RIGHT_ONES), Ending::GoesOn),
        RunEnd::Finished | RunEnd::Crashed => (replay.path.len(), Ending::Stops),
    };
    let cleaned = cleaned_counts(room, &replay.path);
    let mut strides = Vec::with_capacity(shown);
    for (number, stay) in replay.path[..shown].iter().enumerate() {
        let cell = clamp_to_board(stay.cell, room);
        let heading = if number >= own_heading_from
            && let Some(pose) = replay.pose(stay.arrival)
        {
            pose.heading
        } else {
            right[number].pose.heading
        };
        let direction = replay.path[..number].last().and_then(|previous| previous.cell.heading_to(cell));
        let gait = if number < own_gait_from {
            right[number].gait
        } else if direction == Some(heading.behind()) {
            Gait::Backward
        } else {
            Gait::Forward
        };
        let mut count = cleaned[number];
        if number >= own_count_from
            && let Some(own_count) = count_variable.and_then(|variable| variable.after_move(replay, number))
        {
            count = own_count.try_into().unwrap_or(count);
        }
        strides.push(Stride { pose: Pose::new(cell, heading), gait, cleaned: cleaned[number], count });
    }
    Comparison::new(room.clone(), Route::listed(room.clone(), strides, ending))
}

/// Brings a cell to within two cells of the room, which is as far outside as a board can show a robot.
fn clamp_to_board(cell: Cell, room: &Room) -> Cell {
    Cell::new(cell.row.clamp(-2, room.rows() as i32 + 1), cell.col.clamp(-2, room.cols() as i32 + 1))
}
