//! Rooms to trace by pencil. Each pupil gets different rooms of equal difficulty, in which a misreading shows in the
//! answer.

use super::analysis::{Analysis, Fate};
use super::misreading::{Misreading, RobotAnswer};
use crate::rooms::built_in::bundled;
use crate::rooms::dice::Dice;
use crate::rooms::generate::{scattered, walled};
use crate::rules::{Room, Rule, Simulation, Timeline, Wording};
use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

/// The sizes of class for which sheets can be made.
pub const PUPILS: RangeInclusive<usize> = 1..=200;
pub const USUAL_PUPILS: usize = 30;

/// The misreadings that a pupil can make with a pencil. The others misread the input's numbers, which a sheet replaces
/// with a drawing. The order matters to [`Level::catches`].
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
/// How much of a random room is wall.
const WALL_SHARE: f64 = 0.27;
const ROOMS_ON_A_SHEET: usize = 3;
/// A room of the mixed level leaves at most this many cells dirty.
const MOST_LEFT_DIRTY: usize = 4;

/// How hard a sheet is. Each of the first three levels needs the ideas of those before it.
///
/// Teachers keep seeds, so a level must give the same rooms for a seed in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Turning alone gives the answer. The robot backs up before it stops, but cleans nothing more by that.
    Turning,
    /// The robot reaches some floor only by backing up.
    BackingUp,
    /// The robot also leaves some reachable floor dirty.
    FloorLeftDirty,
    /// The runs are as long as in `BackingUp`, but most rooms leave floor dirty, so counting the floor gives no answer.
    #[default]
    Mixed,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Turning, Self::BackingUp, Self::FloorLeftDirty, Self::Mixed];

    pub fn id(self) -> &'static str {
        match self {
            Self::Turning => "1",
            Self::BackingUp => "2",
            Self::FloorLeftDirty => "3",
            Self::Mixed => "mixed",
        }
    }

    /// Returns how many moves the robot makes in a room of this level.
    pub fn moves(self) -> RangeInclusive<u64> {
        match self {
            Self::Turning => 10..=12,
            Self::BackingUp | Self::Mixed => 16..=19,
            Self::FloorLeftDirty => 23..=27,
        }
    }

    fn reversals(self) -> RangeInclusive<u64> {
        match self {
            Self::Turning => 1..=2,
            Self::BackingUp | Self::Mixed => 2..=4,
            Self::FloorLeftDirty => 3..=6,
        }
    }

    /// Returns the rows and columns of a room, with the outer wall.
    fn size(self) -> (usize, usize) {
        match self {
            Self::Turning => (6, 7),
            Self::BackingUp | Self::Mixed => (7, 7),
            Self::FloorLeftDirty => (8, 8),
        }
    }

    /// Returns the misreadings that must give a wrong answer in every room of this level.
    fn catches(self) -> &'static [Misreading] {
        match self {
            Self::Turning => &ON_PAPER[..3],
            Self::BackingUp | Self::Mixed => &ON_PAPER[..6],
            Self::FloorLeftDirty => &ON_PAPER[..7],
        }
    }

    /// Chooses how much floor stays dirty in each room of one sheet. Only the mixed level throws the dice.
    fn choose_left_dirty(self, dice: &mut Dice) -> [LeftDirty; ROOMS_ON_A_SHEET] {
        match self {
            Self::Turning | Self::BackingUp => [LeftDirty::Exactly(0); ROOMS_ON_A_SHEET],
            Self::FloorLeftDirty => [LeftDirty::AnyAmount; ROOMS_ON_A_SHEET],
            Self::Mixed => {
                let mut rooms = std::array::from_fn(|_| LeftDirty::Exactly(dice.between(1, MOST_LEFT_DIRTY)));
                // Half of the sheets have one room that is cleaned completely.
                if dice.chance(0.5) {
                    rooms[dice.below(ROOMS_ON_A_SHEET)] = LeftDirty::Exactly(0);
                }
                rooms
            }
        }
    }

    /// Makes a room of this level from a random one, or returns `None` if the random one does not suit. Floor that
    /// would stay dirty and should not is made wall, which leaves the run unchanged.
    fn adapt(self, room: Room, left_dirty: LeftDirty) -> Option<Room> {
        let robot = Simulation::new(&room, Wording::Classic).finish();
        if !self.moves().contains(&robot.moves()) || !self.reversals().contains(&robot.uses(Rule::BackUp)) {
            return None;
        }
        let analysis = Analysis::new(Timeline::new(room, Wording::Classic));
        let is_wall = |cell| match analysis.fate(cell) {
            Fate::Wall | Fate::WalledOff => true,
            Fate::PassedBy { .. } | Fate::NeverNear => left_dirty == LeftDirty::Exactly(0),
            Fate::Cleaned { .. } => false,
        };
        let (rows, cols) = self.size();
        let room = walled(rows, cols, analysis.timeline.room().start(), is_wall);
        if let LeftDirty::Exactly(cells) = left_dirty
            && room.floor_count() != robot.cleaned() as usize + cells
        {
            return None;
        }
        let differs = |misreading: &Misreading| misreading.answer(&room) != RobotAnswer::Count(robot.cleaned());
        let needs_backing_up = differs(&Misreading::NeverReverses);
        let should_need_backing_up = self != Self::Turning;
        let suits_level = needs_backing_up == should_need_backing_up && self.catches().iter().all(differs);
        suits_level.then_some(room)
    }
}

/// How many cells of a room the robot could reach and does not clean.
#[derive(Clone, Copy, PartialEq)]
enum LeftDirty {
    Exactly(usize),
    AnyAmount,
}

/// One pupil's rooms.
pub type Sheet = [Room; ROOMS_ON_A_SHEET];

/// Returns the solved room that every sheet begins with. The message `sheet-example-how` tells its run.
pub fn worked_example() -> Room {
    bundled(include_str!("../../assets/rooms/worked-example.txt"))
}

/// Returns an endless series of sheets in which no room comes twice. A larger class gets the same first sheets as a
/// smaller one.
pub fn sheets(level: Level, seed: u64) -> impl Iterator<Item = Sheet> {
    let mut dice = Dice::new(seed);
    let (rows, cols) = level.size();
    let mut used = HashSet::new();
    let mut next_room = move |left_dirty, dice: &mut Dice| loop {
        if let Some(room) = level.adapt(scattered(rows, cols, WALL_SHARE, dice), left_dirty)
            && used.insert(room.clone())
        {
            return room;
        }
    };
    std::iter::repeat_with(move || {
        level.choose_left_dirty(&mut dice).map(|left_dirty| next_room(left_dirty, &mut dice))
    })
}

/// Returns each wrong answer in a room, in ascending order, with the misreadings that give it. The misreadings that
/// give no answer, because their robot never stops, come last under `None`.
pub fn wrong_answers(room: &Room, right: u64) -> Vec<(Option<u64>, Vec<Misreading>)> {
    let mut by_count = BTreeMap::<_, Vec<_>>::new();
    let mut never_stop = Vec::new();
    for misreading in ON_PAPER {
        match misreading.answer(room) {
            RobotAnswer::Count(count) if count == right => {}
            RobotAnswer::Count(count) => by_count.entry(Some(count)).or_default().push(misreading),
            RobotAnswer::Loops | RobotAnswer::Undefined => never_stop.push(misreading),
        }
    }
    let mut answers: Vec<_> = by_count.into_iter().collect();
    if !never_stop.is_empty() {
        answers.push((None, never_stop));
    }
    answers
}
