//! The course's syllabus: the problem, its rules, its loop built blank by blank and line by line, and then a program
//! of the learner's own.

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

/// What the learner has to do in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Watch the demo's explaining act.
    Watch,
    /// Predict the robot's next `moves` moves, once it has made `after` moves.
    Predict { after: u64, moves: u64 },
    /// Say which of two robots has this misreading. The wrong robot is shown on the given half of the screen.
    FindWrongRobot(Misreading, ScreenHalf),
    /// Move one wall so that the robot cleans the whole floor.
    MoveWall,
    /// Run the lines that read the input, and find the robot's cell in the array.
    ReadInput,
    /// Fill in blanks of a solution.
    Build(Exercise),
    /// Order and indent the lines of the loop.
    Arrange,
    /// Take a starter file, and write a program that Check accepts.
    Write,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScreenHalf {
    Left,
    Right,
}

/// A group of blanks that one step asks for. The variants are in the order of the steps.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Exercise {
    Tables,
    Turn,
    Count,
    Behind,
    /// The blanks that decide when the robot stops turning and backs up.
    GivingUp,
    /// Every blank is filled in, one of them with [`PLANTED_SLIP`], which the learner must find and mend.
    FindSlip,
}

/// The wrong filling that the learner looks for in [`Exercise::FindSlip`].
pub const PLANTED_SLIP: Filling = Filling::Behind(-1, 1);
/// The dead end that [`Task::MoveWall`] is about.
pub const DEAD_END: Cell = Cell::new(1, 1);

/// One step of the course: a task, and the room in which it is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CourseStep {
    /// Names the step in the stored progress and in its messages' ids.
    pub id: &'static str,
    pub chapter: Chapter,
    pub task: Task,
    /// The id of the step's built-in room.
    room: &'static str,
}

impl Task {
    /// Tests whether the robot on screen is that of a program which the learner builds.
    pub fn runs_a_program(self) -> bool {
        matches!(self, Self::Build(_) | Self::Arrange)
    }
}

impl Chapter {
    pub const ALL: [Self; 4] = [Self::Rules, Self::Surprises, Self::Loop, Self::Program];

    pub fn steps(self) -> impl Iterator<Item = CourseStep> {
        CourseStep::ALL.into_iter().filter(move |step| step.chapter == self)
    }
}

impl CourseStep {
    pub const ALL: [Self; 18] = [
        Self { id: "problem", chapter: Chapter::Rules, task: Task::Watch, room: BuiltInRoom::EXPLAINER.id },
        Self::in_own_room("sample-1", Chapter::Rules, Task::Predict { after: 0, moves: 1 }),
        Self::in_own_room("turning-left", Chapter::Rules, Task::Predict { after: 0, moves: 3 }),
        Self::in_own_room("full-spin", Chapter::Rules, Task::Predict { after: 0, moves: 4 }),
        Self::in_own_room("backing-up", Chapter::Rules, Task::Predict { after: 0, moves: 5 }),
        Self::in_own_room(
            "wall-behind",
            Chapter::Surprises,
            Task::FindWrongRobot(Misreading::ReversesThroughWalls, ScreenHalf::Left),
        ),
        Self {
            id: "spiral",
            chapter: Chapter::Surprises,
            task: Task::FindWrongRobot(Misreading::Clockwise, ScreenHalf::Right),
            room: "small-spiral",
        },
        Self::in_own_room("left-dirty", Chapter::Surprises, Task::MoveWall),
        // These five moves pass by both of the cells that stay dirty.
        Self::in_own_room("sample-2", Chapter::Surprises, Task::Predict { after: 32, moves: 5 }),
        Self { id: "read-input", chapter: Chapter::Loop, task: Task::ReadInput, room: "backing-up" },
        Self::building("build-tables", Exercise::Tables, "heading-matters"),
        Self::building("build-turn", Exercise::Turn, "heading-matters"),
        Self::building("build-count", Exercise::Count, "backing-up"),
        Self::building("build-behind", Exercise::Behind, "backing-up"),
        Self::building("build-giving-up", Exercise::GivingUp, "backing-up"),
        Self { id: "build-whole", chapter: Chapter::Loop, task: Task::Arrange, room: "explainer" },
        Self::building("build-slip", Exercise::FindSlip, "backing-up"),
        Self::LAST,
    ];

    pub const LAST: Self = Self { id: "write-it", chapter: Chapter::Program, task: Task::Write, room: "sample-2" };

    /// Makes a step that is set in the built-in room with the same id.
    const fn in_own_room(id: &'static str, chapter: Chapter, task: Task) -> Self {
        Self { id, chapter, task, room: id }
    }

    const fn building(id: &'static str, exercise: Exercise, room: &'static str) -> Self {
        Self { id, chapter: Chapter::Loop, task: Task::Build(exercise), room }
    }

    /// Returns the step that is set in this built-in room, and named after it.
    pub fn of(built_in: BuiltInRoom) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.id == built_in.id && step.room == built_in.id)
    }

    /// Returns the room in which the step is set.
    pub fn built_in(self) -> BuiltInRoom {
        BuiltInRoom::named(self.room).expect("every step's room is built in")
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|step| *step != self).nth(1)
    }
}

impl Exercise {
    /// Returns the exercise that first asks for this blank.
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

    /// Returns the blank's fillings in the order in which this exercise offers them. A blank that is asked again has
    /// another order, so that the right position cannot be remembered.
    pub fn choices(self, blank: Blank) -> Vec<Filling> {
        let mut choices = blank.choices();
        if self != Self::of(blank) {
            choices.rotate_left(1);
        }
        choices
    }

    /// Returns the blanks that this exercise asks for.
    pub fn blanks(self, wording: Wording) -> Vec<Blank> {
        let is_asked = |blank: &Blank| match self {
            Self::FindSlip => *blank == PLANTED_SLIP.blank(),
            exercise => Self::of(*blank) == exercise,
        };
        Blank::of_wording(wording).into_iter().filter(is_asked).collect()
    }
}

/// Tests whether [`Task::MoveWall`] lets a wall be picked up from this cell, or put down on it.
pub fn is_movable(room: &Room, cell: Cell) -> bool {
    room.contains(cell) && !room.on_border(cell) && cell != room.start().cell
}

/// Returns a copy of the room with the wall at `from` moved to `to`, or `None` if that room is invalid.
pub fn with_wall_moved(room: &Room, from: Cell, to: Cell) -> Option<Room> {
    Room::new(room.rows(), room.cols(), room.start(), |cell| cell == to || (cell != from && room.is_wall(cell))).ok()
}
