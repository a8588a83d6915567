//! "Where does the robot go next?", and what a wrong answer overlooked.

use crate::rules::{Cell, Ground, Heading, Moment, Pose, Room, Rule, Timeline, Wording};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Advance(Heading),
    BackUp,
    Stop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asking {
    EveryMove,
    /// Only where several neighbours are dirty, or none.
    #[default]
    TellingMoves,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// The robot has cleaned its cell, and has not yet looked round.
    pub asked_at: Moment,
    /// The tick of the move, or of the stop.
    pub settled_at: Moment,
    pub answer: Choice,
    sides: [Ground; 4],
}

/// What is wrong with a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    IntoWall(Cell),
    OntoCleanFloor(Cell),
    /// The cell is right, but it is dirty, so the robot turns to face it.
    ReachedByTurning(Cell),
    /// The cell is dirty, but the robot looks at this side sooner.
    LooksFirstAt(Cell, Heading),
    StillDirty(Cell),
    WallBehind(Cell),
    FloorBehind(Cell),
}

impl Question {
    /// The first question once `moves` moves have been made. The stop is always asked.
    pub fn next(timeline: &Timeline, moves: u64, asking: Asking) -> Self {
        let mut moment = timeline.at_move(moves);
        loop {
            let question = Self::at(timeline, moment);
            if asking == Asking::EveryMove || question.is_telling() {
                return question;
            }
            moment = question.settled_at;
        }
    }

    /// The question that move `number` answers, counting from 1. After the last move comes the stop.
    pub fn of_move(room: &Arc<Room>, number: u64) -> Self {
        Self::next(&Timeline::new(room.clone(), Wording::Classic), number.saturating_sub(1), Asking::EveryMove)
    }

    fn at(timeline: &Timeline, mut asked_at: Moment) -> Self {
        let cell = asked_at.robot.pose().cell;
        if timeline.ground(cell, &asked_at) == Ground::Dirty {
            timeline.advance(&mut asked_at);
        }
        let mut settled_at = asked_at;
        let answer = loop {
            match timeline.advance(&mut settled_at) {
                Some(step) if step.rule == Rule::Turn => {}
                Some(step) if step.rule == Rule::BackUp => break Choice::BackUp,
                Some(step) if step.rule.is_move() => break Choice::Advance(step.to.heading),
                _ => break Choice::Stop,
            }
        };
        let sides = Heading::ALL.map(|side| timeline.ground(cell.neighbour(side), &asked_at));
        Self { asked_at, settled_at, answer, sides }
    }

    pub fn pose(&self) -> Pose {
        self.asked_at.robot.pose()
    }

    /// The cell on which `choice` would leave the robot.
    pub fn destination(&self, choice: Choice) -> Cell {
        let Pose { cell, heading } = self.pose();
        match choice {
            Choice::Advance(side) => cell.neighbour(side),
            Choice::BackUp => cell.neighbour(heading.behind()),
            Choice::Stop => cell,
        }
    }

    /// The choice that a click on this cell makes, if it is a neighbour.
    pub fn choice_of(&self, cell: Cell) -> Option<Choice> {
        Heading::ALL.map(Choice::Advance).into_iter().find(|choice| self.destination(*choice) == cell)
    }

    /// The neighbours that the robot looks at, in order, as far as the first that is dirty.
    pub fn looks(&self) -> Vec<(Cell, Ground)> {
        let Pose { cell, heading } = self.pose();
        let sides = heading.looking_order().map(|side| (cell.neighbour(side), self.sides[side as usize]));
        sides.split_inclusive(|(_, ground)| *ground == Ground::Dirty).next().unwrap_or_default().into()
    }

    /// Where the rules would take a robot that stood here with another heading.
    pub fn destination_facing(&self, heading: Heading) -> Cell {
        let cell = self.pose().cell;
        let ground = |side: Heading| self.sides[side as usize];
        let dirty = heading.looking_order().into_iter().find(|side| ground(*side) == Ground::Dirty);
        let behind = Some(heading.behind()).filter(|side| ground(*side) != Ground::Wall);
        dirty.or(behind).map_or(cell, |side| cell.neighbour(side))
    }

    /// There is none when the choice is right.
    pub fn oversight(&self, choice: Choice) -> Option<Oversight> {
        let (chosen, right) = (self.destination(choice), self.destination(self.answer));
        Some(match (choice, self.answer) {
            _ if choice == self.answer => return None,
            // The question is where it goes, and not how.
            (Choice::Advance(_), Choice::BackUp) if chosen == right => return None,
            (Choice::BackUp, Choice::Advance(_)) if chosen == right => Oversight::ReachedByTurning(right),
            (Choice::Advance(side), answer) => match (self.sides[side as usize], answer) {
                (Ground::Wall, _) => Oversight::IntoWall(chosen),
                (Ground::Dirty, Choice::Advance(sooner)) => Oversight::LooksFirstAt(chosen, sooner),
                _ => Oversight::OntoCleanFloor(chosen),
            },
            (_, Choice::Advance(_)) => Oversight::StillDirty(right),
            (_, Choice::Stop) => Oversight::WallBehind(chosen),
            (_, Choice::BackUp) => Oversight::FloorBehind(right),
        })
    }

    fn is_telling(&self) -> bool {
        self.sides.iter().filter(|ground| **ground == Ground::Dirty).count() != 1
    }
}
