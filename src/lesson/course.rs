//! The course: the problem, its rules, its loop built by hand, and then a program of one's own.

use super::blanks::{Blank, Filling};
use super::misreading::Misreading;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Room, Wording};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chapter {
    Rules,
    Surprises,
    Loop,
    Program,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Read,
    /// Say what the robot does, for some moves after it has made others.
    Predict {
        after: u64,
        moves: u64,
    },
    /// Say which of two robots makes this mistake.
    FindWrongRobot(Misreading, Place),
    /// Change the room so that the robot cleans all of it.
    MoveWall,
    Build(Part),
    Write,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Left,
    Right,
}

/// What there is to fill in, in the order of the steps.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Part {
    Tables,
    Turn,
    Count,
    Behind,
    GivingUp,
    Whole,
    /// Everything is filled in, but with [`SLIP`].
    Slip,
}

pub const SLIP: Filling = Filling::Behind(-1, 1);
/// The dead end that [`Task::MoveWall`] is about.
pub const DEAD_END: Cell = Cell::new(1, 1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// Progress is stored under it.
    pub id: &'static str,
    pub chapter: Chapter,
    pub task: Task,
    room: Option<&'static str>,
}

impl Chapter {
    pub const ALL: [Self; 4] = [Self::Rules, Self::Surprises, Self::Loop, Self::Program];

    pub fn steps(self) -> impl Iterator<Item = Step> {
        Step::ALL.into_iter().filter(move |step| step.chapter == self)
    }
}

impl Step {
    pub const ALL: [Self; 17] = [
        Self { id: "problem", chapter: Chapter::Rules, task: Task::Read, room: None },
        Self::in_own_room("sample-1", Chapter::Rules, Task::Predict { after: 0, moves: 1 }),
        Self::in_own_room("turning-left", Chapter::Rules, Task::Predict { after: 0, moves: 3 }),
        Self::in_own_room("full-spin", Chapter::Rules, Task::Predict { after: 0, moves: 4 }),
        Self::in_own_room("backing-up", Chapter::Rules, Task::Predict { after: 0, moves: 5 }),
        Self::in_own_room(
            "wall-behind",
            Chapter::Surprises,
            Task::FindWrongRobot(Misreading::ReversesThroughWalls, Place::Left),
        ),
        Self::in_own_room("spiral", Chapter::Surprises, Task::FindWrongRobot(Misreading::Clockwise, Place::Right)),
        Self::in_own_room("left-dirty", Chapter::Surprises, Task::MoveWall),
        // These five moves pass by both of the cells that stay dirty.
        Self::in_own_room("sample-2", Chapter::Surprises, Task::Predict { after: 32, moves: 5 }),
        Self::building("build-tables", Part::Tables, "heading-matters"),
        Self::building("build-turn", Part::Turn, "heading-matters"),
        Self::building("build-count", Part::Count, "backing-up"),
        Self::building("build-behind", Part::Behind, "backing-up"),
        Self::building("build-giving-up", Part::GivingUp, "backing-up"),
        Self::building("build-whole", Part::Whole, "heading-matters"),
        Self::building("build-slip", Part::Slip, "backing-up"),
        Self::LAST,
    ];

    pub const LAST: Self =
        Self { id: "write-it", chapter: Chapter::Program, task: Task::Write, room: Some("sample-2") };

    const fn in_own_room(id: &'static str, chapter: Chapter, task: Task) -> Self {
        Self { id, chapter, task, room: Some(id) }
    }

    const fn building(id: &'static str, part: Part, room: &'static str) -> Self {
        Self { id, chapter: Chapter::Loop, task: Task::Build(part), room: Some(room) }
    }

    /// The step that has this lesson's name.
    pub fn of(built_in: BuiltInRoom) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.id == built_in.id)
    }

    pub fn built_in(self) -> Option<BuiltInRoom> {
        BuiltInRoom::named(self.room?)
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|step| *step != self).nth(1)
    }
}

impl Part {
    /// The step in which this blank is taught.
    pub fn of(blank: Blank) -> Self {
        use Blank::*;
        match blank {
            Rows | Cols => Self::Tables,
            Turn => Self::Turn,
            FirstCount | Mark => Self::Count,
            Behind | Wall => Self::Behind,
            AfterAdvance | AfterTurn | AfterBackUp | Sides | DirtySide => Self::GivingUp,
        }
    }

    /// A blank that is asked again has its choices in another order.
    pub fn choices(self, blank: Blank) -> Vec<Filling> {
        let mut choices = blank.choices();
        choices.rotate_left(usize::from(self != Self::of(blank)));
        choices
    }

    /// The blanks that it asks for.
    pub fn blanks(self, wording: Wording) -> Vec<Blank> {
        let is_in_program = |blank: &Blank| match blank {
            Blank::AfterAdvance | Blank::AfterTurn | Blank::AfterBackUp => wording == Wording::Classic,
            Blank::Sides | Blank::DirtySide => wording == Wording::Revised,
            _ => true,
        };
        let is_asked = |blank: &Blank| match self {
            Self::Whole => true,
            Self::Slip => *blank == SLIP.blank(),
            part => Self::of(*blank) == part,
        };
        Blank::ALL.into_iter().filter(is_in_program).filter(is_asked).collect()
    }
}

/// Whether a wall may be picked up here, or put down.
pub fn is_movable(room: &Room, cell: Cell) -> bool {
    room.contains(cell) && !room.on_border(cell) && cell != room.start().cell
}

pub fn with_wall_moved(room: &Room, from: Cell, to: Cell) -> Option<Room> {
    Room::new(room.rows(), room.cols(), room.start(), |cell| cell == to || (cell != from && room.is_wall(cell))).ok()
}
