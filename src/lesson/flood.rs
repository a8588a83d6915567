//! The one misreading that is no small variation on the rules: a depth-first search.

use crate::rules::{Gait, Pose, Room, Stride};

/// Retraces its steps to the last fork, and ends on the last cell that it cleans. It crosses each
/// edge of its tree at most twice, so the path is no longer than twice the floor.
pub fn path(room: &Room) -> Vec<Stride> {
    let mut closed = room.walls().to_vec();
    let mut enter =
        |pose: Pose| room.index(pose.cell).is_some_and(|index| !std::mem::replace(&mut closed[index], true));
    let stride = |pose, gait, cleaned| Stride { pose, gait, cleaned, count: cleaned };

    let mut pose = room.start();
    enter(pose);
    let mut path = vec![stride(pose, Gait::Forward, 1)];
    let (mut route, mut cleaned, mut useful) = (Vec::new(), 1, 1);
    loop {
        let onward = pose.heading.looking_order().map(|side| Pose::new(pose.cell.neighbour(side), side));
        if let Some(next) = onward.into_iter().find(|next| enter(*next)) {
            route.push(Pose::new(pose.cell, next.heading));
            (pose, cleaned) = (next, cleaned + 1);
            path.push(stride(pose, Gait::Forward, cleaned));
            useful = path.len();
        } else if let Some(previous) = route.pop() {
            pose = previous;
            path.push(stride(pose, Gait::Backward, cleaned));
        } else {
            path.truncate(useful);
            return path;
        }
    }
}
