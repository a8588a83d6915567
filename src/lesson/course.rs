//! The course: one small task for each lesson's room, and then writing the program. Its words are in `course.ftl`.

use super::mistake::Mistake;
use crate::rooms::builtin::Lesson;
use crate::rules::{Cell, Room, Timeline};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Say what the robot does, for this many moves from the start.
    Predict(u64),
    /// Say which of two robots makes this mistake.
    FindWrongRobot(Mistake, Place),
    /// These two change the room until the robot cleans all of it.
    MoveWall,
    TurnRobot,
    PickMissedCells,
    PlayToEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Left,
    Right,
}

const TASKS: [(&str, Task); 10] = [
    ("sample-1", Task::Predict(1)),
    ("turning-left", Task::Predict(3)),
    ("full-spin", Task::Predict(4)),
    ("backing-up", Task::Predict(5)),
    ("wall-behind", Task::FindWrongRobot(Mistake::ReversesThroughWalls, Place::Left)),
    ("left-dirty", Task::MoveWall),
    ("sample-2", Task::PickMissedCells),
    ("heading-matters", Task::TurnRobot),
    ("spiral", Task::FindWrongRobot(Mistake::Clockwise, Place::Right)),
    ("showpiece", Task::PlayToEnd),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Room(Lesson, Task),
    WriteIt,
}

impl Step {
    pub fn all() -> impl Iterator<Item = Self> {
        Lesson::ALL.into_iter().filter_map(Self::of).chain([Self::WriteIt])
    }

    pub fn of(lesson: Lesson) -> Option<Self> {
        TASKS.into_iter().find(|(id, _)| *id == lesson.id).map(|(_, task)| Self::Room(lesson, task))
    }

    /// Progress is stored under it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Room(lesson, _) => lesson.id,
            Self::WriteIt => "write-it",
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|step| *step != self).nth(1)
    }
}

/// Whether a wall may be picked up here, or put down.
pub fn is_movable(room: &Room, cell: Cell) -> bool {
    room.contains(cell) && !room.on_border(cell) && cell != room.start().cell
}

pub fn with_wall_moved(room: &Room, from: Cell, to: Cell) -> Option<Room> {
    Room::new(room.rows(), room.cols(), room.start(), |cell| cell == to || (cell != from && room.is_wall(cell))).ok()
}

pub fn missed_cells(timeline: &Timeline) -> Vec<Cell> {
    let room = timeline.room();
    room.cells().filter(|cell| !room.is_wall(*cell) && timeline.order(*cell).is_none()).collect()
}
