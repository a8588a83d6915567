//! Any robot's path, move by move: the correct robot's, a changed robot's, or a program's.

use super::changes::Changes;
use super::flood;
use super::misreading::RobotAnswer;
use crate::rules::{Ending, Footprints, Habits, Room, Stride, Timeline, Walk, Wording};
use std::sync::Arc;

/// One robot's path through a room, which can be read at any move.
#[derive(Debug)]
pub struct Route {
    pub room: Arc<Room>,
    pub footprints: Arc<Footprints>,
    pub ending: Ending,
    source: Source,
}

/// Where the moves come from.
#[derive(Debug)]
enum Source {
    /// The moves follow from the rules, and are worked out on demand.
    Replayed(Box<Timeline>),
    /// Every move is stored.
    Listed(Vec<Stride>),
}

impl Route {
    pub fn correct(room: Arc<Room>) -> Self {
        Self::replayed(room, Habits::default())
    }

    /// Returns the path of a changed robot, or `None` if its changes put the start off the floor.
    pub fn changed(room: &Room, changes: Changes) -> Option<Self> {
        let room = Arc::new(changes.misread(room)?);
        Some(match changes.habits() {
            Some(habits) => Self::replayed(room, habits),
            None => Self::listed(room.clone(), flood::path(&room), Ending::Stops),
        })
    }

    /// Makes a path from a list of moves. `strides` must hold at least the start.
    pub fn listed(room: Arc<Room>, strides: Vec<Stride>, ending: Ending) -> Self {
        let mut footprints = Footprints::new(&room);
        for (number, stride) in strides.iter().enumerate() {
            let before = strides[number.saturating_sub(1)];
            footprints.travel(&room, before.pose.cell, stride.pose.cell, stride.gait, number as u64);
            // A program's robot may cross a dirty cell and not clean it.
            if number == 0 || stride.cleaned > before.cleaned {
                footprints.clean(&room, stride.pose.cell, stride.cleaned);
            }
        }
        Self { room, footprints: Arc::new(footprints), ending, source: Source::Listed(strides) }
    }

    fn replayed(room: Arc<Room>, habits: Habits) -> Self {
        let timeline = Timeline::with_habits(room.clone(), Wording::Classic, habits);
        let (footprints, ending) = (timeline.footprints().clone(), timeline.ending());
        Self { room, footprints, ending, source: Source::Replayed(Box::new(timeline)) }
    }

    /// Returns the robot's ticks in the classic wording, or `None` if only its moves are known.
    pub fn timeline(&self) -> Option<&Timeline> {
        match &self.source {
            Source::Replayed(timeline) => Some(timeline),
            Source::Listed(_) => None,
        }
    }

    /// Returns how many moves the robot makes before it stops, or is seen to loop.
    pub fn moves(&self) -> u64 {
        match &self.source {
            Source::Replayed(timeline) => timeline.end().robot.moves(),
            Source::Listed(strides) => strides.len() as u64 - 1,
        }
    }

    /// Returns the state after `number` moves. Past the end, a robot that has stopped stays still, and one that loops
    /// shuttles between its last two poses.
    pub fn at(&self, number: u64) -> Stride {
        let last = self.moves();
        let number = match self.ending {
            Ending::Loops if number > last => last.saturating_sub((number - last) % 2),
            _ => number.min(last),
        };
        match &self.source {
            Source::Replayed(timeline) => timeline.stride(number),
            Source::Listed(strides) => strides[number as usize],
        }
    }

    pub fn answer(&self) -> RobotAnswer {
        match self.ending {
            Ending::Stops => RobotAnswer::Count(self.at(self.moves()).count),
            Ending::Loops | Ending::GoesOn => RobotAnswer::Loops,
        }
    }

    pub(super) fn strides(&self) -> Box<dyn Iterator<Item = Stride> + '_> {
        match &self.source {
            Source::Replayed(timeline) => Box::new(Walk::new(&self.room, timeline.habits())),
            Source::Listed(strides) => Box::new(strides.iter().copied()),
        }
    }
}
