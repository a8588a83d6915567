//! Rooms to trace by pencil: different for each learner, equally hard, and such that a misreading shows in the answer.

use super::analysis::{Analysis, Fate};
use super::misreading::{Answer, Misreading};
use crate::rooms::dice::Dice;
use crate::rooms::generate::{scattered, walled};
use crate::rules::{Room, Rule, Simulation, Timeline, Wording};
use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

pub const PUPILS: RangeInclusive<usize> = 1..=200;
pub const USUAL_PUPILS: usize = 30;

/// The misreadings that can be made with a pencil. The others are of the input, which a sheet draws.
const ON_PAPER: [Misreading; 9] = [
    Misreading::Clockwise,
    Misreading::LooksAheadFirst,
    Misreading::FixedOrder,
    Misreading::NeverReverses,
    Misreading::TurnsWhenReversing,
    Misreading::CountsRevisits,
    Misreading::FloodFill,
    Misreading::ReversesTwice,
    Misreading::ReversesThroughWalls,
];
const WALLS: f64 = 0.27;

/// Each needs the ideas of those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Every robot that has moved backs up before it stops, but here that cleans nothing more.
    Turning,
    #[default]
    BackingUp,
    FloorLeftDirty,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Turning, Self::BackingUp, Self::FloorLeftDirty];

    pub fn id(self) -> &'static str {
        match self {
            Self::Turning => "1",
            Self::BackingUp => "2",
            Self::FloorLeftDirty => "3",
        }
    }

    pub fn moves(self) -> RangeInclusive<u64> {
        match self {
            Self::Turning => 10..=12,
            Self::BackingUp => 16..=19,
            Self::FloorLeftDirty => 23..=27,
        }
    }

    fn reversals(self) -> RangeInclusive<u64> {
        match self {
            Self::Turning => 1..=2,
            Self::BackingUp => 2..=4,
            Self::FloorLeftDirty => 3..=6,
        }
    }

    /// The rows and columns, with the wall all round.
    fn size(self) -> (usize, usize) {
        match self {
            Self::Turning => (6, 7),
            Self::BackingUp => (7, 7),
            Self::FloorLeftDirty => (8, 8),
        }
    }

    /// Those that give another answer in each of its rooms.
    fn catches(self) -> &'static [Misreading] {
        match self {
            Self::Turning => &ON_PAPER[..3],
            Self::BackingUp => &ON_PAPER[..6],
            Self::FloorLeftDirty => &ON_PAPER[..7],
        }
    }

    /// Makes a room of this level from a random one, if it can. Floor that would stay dirty and should not is made wall, which
    /// leaves the run as it was.
    fn shape(self, room: Room) -> Option<Room> {
        let robot = Simulation::new(&room, Wording::Classic).finish();
        if !self.moves().contains(&robot.moves()) || !self.reversals().contains(&robot.uses(Rule::BackUp)) {
            return None;
        }
        let analysis = Analysis::new(Timeline::new(room, Wording::Classic));
        let is_wall = |cell| match analysis.fate(cell) {
            Fate::Wall | Fate::WalledOff => true,
            Fate::PassedBy { .. } | Fate::NeverNear => self != Self::FloorLeftDirty,
            Fate::Cleaned { .. } => false,
        };
        let (rows, cols) = self.size();
        let room = walled(rows, cols, analysis.timeline.room().start(), is_wall);
        let differs = |misreading: &Misreading| misreading.answer(&room) != Answer::Count(robot.cleaned());
        let needs_backing_up = differs(&Misreading::NeverReverses);
        (needs_backing_up == (self != Self::Turning) && self.catches().iter().all(differs)).then_some(room)
    }
}

/// One learner's rooms.
pub type Sheet = [Room; 3];

/// Sheets without end, in which no room comes twice. A larger class only adds to those of a smaller one.
pub fn sheets(level: Level, seed: u64) -> impl Iterator<Item = Sheet> {
    let mut dice = Dice::new(seed);
    let (rows, cols) = level.size();
    let mut used = HashSet::new();
    let mut next_room = move || loop {
        if let Some(room) = level.shape(scattered(rows, cols, WALLS, &mut dice))
            && used.insert(room.clone())
        {
            return room;
        }
    };
    std::iter::repeat_with(move || [next_room(), next_room(), next_room()])
}

/// Each wrong answer in a room, with the misreadings that give it. A robot that never stops has no answer, and comes last.
pub fn wrong_answers(room: &Room, right: u64) -> Vec<(Option<u64>, Vec<Misreading>)> {
    let mut by_answer = BTreeMap::<_, Vec<_>>::new();
    for misreading in ON_PAPER {
        let count = if let Answer::Count(count) = misreading.answer(room) { Some(count) } else { None };
        if count != Some(right) {
            by_answer.entry((count.is_none(), count)).or_default().push(misreading);
        }
    }
    by_answer.into_iter().map(|((_, count), misreadings)| (count, misreadings)).collect()
}
