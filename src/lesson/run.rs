//! Any robot's path, move by move: the correct one's, a misreading's, or a program's.

use super::flood;
use super::misreading::{Answer, Misreading, habits};
use crate::rules::{Ending, Footprints, Habits, Room, Stride, Timeline, Walk, Wording};
use std::sync::Arc;

#[derive(Debug)]
pub struct Run {
    pub room: Arc<Room>,
    pub footprints: Arc<Footprints>,
    pub ending: Ending,
    path: Path,
}

#[derive(Debug)]
enum Path {
    Replayed(Box<Timeline>, Habits),
    Listed(Vec<Stride>),
}

impl Run {
    pub fn correct(room: Arc<Room>) -> Self {
        Self::replayed(room, Habits::default())
    }

    /// There is none where the mistake is undefined.
    pub fn mistaken(room: &Room, misreading: Misreading) -> Option<Self> {
        let room = Arc::new(misreading.misread(room)?);
        Some(match habits(&[misreading]) {
            Some(habits) => Self::replayed(room, habits),
            None => Self::listed(room.clone(), flood::path(&room), Ending::Stops),
        })
    }

    /// `strides` holds at least the start.
    pub fn listed(room: Arc<Room>, strides: Vec<Stride>, ending: Ending) -> Self {
        let mut footprints = Footprints::new(&room);
        for (number, stride) in strides.iter().enumerate() {
            let from = strides[number.saturating_sub(1)].pose.cell;
            footprints.travel(&room, from, stride.pose.cell, stride.gait, number as u64);
            footprints.clean(&room, stride.pose.cell, stride.cleaned);
        }
        Self { room, footprints: Arc::new(footprints), ending, path: Path::Listed(strides) }
    }

    fn replayed(room: Arc<Room>, habits: Habits) -> Self {
        let timeline = Timeline::with_habits(room.clone(), Wording::Classic, habits);
        let (footprints, ending) = (timeline.footprints().clone(), timeline.ending());
        Self { room, footprints, ending, path: Path::Replayed(Box::new(timeline), habits) }
    }

    /// How many moves it makes before it stops, or is seen to loop.
    pub fn moves(&self) -> u64 {
        match &self.path {
            Path::Replayed(timeline, _) => timeline.end().robot.moves(),
            Path::Listed(strides) => strides.len() as u64 - 1,
        }
    }

    /// The state after `number` moves. Past the end, a robot that stopped stays and one that loops goes on.
    pub fn at(&self, number: u64) -> Stride {
        let last = self.moves();
        let number = match self.ending {
            Ending::Loops if number > last => last.saturating_sub((number - last) % 2),
            _ => number.min(last),
        };
        match &self.path {
            Path::Replayed(timeline, _) => timeline.stride(number),
            Path::Listed(strides) => strides[number as usize],
        }
    }

    pub fn answer(&self) -> Answer {
        match self.ending {
            Ending::Stops => Answer::Count(self.at(self.moves()).count),
            Ending::Loops | Ending::GoesOn => Answer::Loops,
        }
    }

    pub(super) fn strides(&self) -> Box<dyn Iterator<Item = Stride> + '_> {
        match &self.path {
            Path::Replayed(_, habits) => Box::new(Walk::new(&self.room, *habits)),
            Path::Listed(strides) => Box::new(strides.iter().copied()),
        }
    }
}
