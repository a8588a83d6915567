//! The flood-fill misreading: a depth-first search. The other misreadings are small changes to the rules, but this
//! one needs a walker of its own.

use crate::rules::{Gait, Pose, Room, Stride};

/// Returns the path of a robot that retraces its steps to the last fork whenever it is stuck.
///
/// The path ends on the last cell cleaned. It crosses each edge of the search tree at most twice, so it is no longer
/// than twice the floor.
pub fn path(room: &Room) -> Vec<Stride> {
    let mut is_closed = room.walls().to_vec();
    // Marks the cell as visited, and returns whether it was unvisited floor.
    let mut try_enter = |pose: Pose| {
        let Some(index) = room.index(pose.cell) else { return false };
        let was_open = !is_closed[index];
        is_closed[index] = true;
        was_open
    };
    let stride = |pose, gait, cleaned| Stride { pose, gait, cleaned, count: cleaned };

    let mut pose = room.start();
    try_enter(pose);
    let mut cleaned = 1;
    let mut path = vec![stride(pose, Gait::Forward, cleaned)];
    let mut length_at_last_cleaning = path.len();
    let mut way_back = Vec::new();
    loop {
        let onward = pose.heading.looking_order().map(|side| Pose::new(pose.cell.neighbour(side), side));
        if let Some(next) = onward.into_iter().find(|next| try_enter(*next)) {
            way_back.push(Pose::new(pose.cell, next.heading));
            pose = next;
            cleaned += 1;
            path.push(stride(pose, Gait::Forward, cleaned));
            length_at_last_cleaning = path.len();
        } else if let Some(previous) = way_back.pop() {
            pose = previous;
            path.push(stride(pose, Gait::Backward, cleaned));
        } else {
            path.truncate(length_at_last_cleaning);
            return path;
        }
    }
}
