//! The question "Where does the robot go next?", and what a wrong answer to it overlooked.

use crate::rules::{Cell, Ground, Heading, Moment, Pose, Room, Rule, Timeline, Wording};
use std::sync::Arc;

/// An answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Advance(Heading),
    BackUp,
    Stop,
}

/// Which moves the learner is asked about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asking {
    EveryMove,
    /// Only the moves at which several neighbours are dirty, or none is.
    #[default]
    TrickyMoves,
}

/// Asks where the robot goes next, at one moment of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// The moment at which the robot has cleaned its cell, and has not yet looked round.
    pub asked_at: Moment,
    /// The moment of the move, or of the stop, that answers the question.
    pub settled_at: Moment,
    pub answer: Choice,
    /// What each neighbour holds when the question is asked, indexed by heading.
    sides: [Ground; 4],
}

/// What is wrong with a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    IntoWall(Cell),
    OntoCleanFloor(Cell),
    /// The choice was to back up onto the right cell, but that cell is dirty, so the robot turns to face it.
    ReachedByTurning(Cell),
    /// The cell is dirty, but the robot looks at this side sooner.
    LooksFirstAt(Cell, Heading),
    /// The choice was to back up or stop, but this neighbour is still dirty.
    StillDirty(Cell),
    /// The choice was to back up, but the cell behind is a wall.
    WallBehind(Cell),
    /// The choice was to stop, but the cell behind is floor.
    FloorBehind(Cell),
}

/// The cells that a program looked at during one move, and those that the rule looks at, each in order.
pub struct Looks {
    pub own: Vec<Cell>,
    pub by_the_rule: Vec<Cell>,
}

impl Looks {
    /// Sets the cells that a program read beside the looks of the move that answers `question`.
    pub fn new(own: Vec<Cell>, question: &Question) -> Self {
        let mut by_the_rule: Vec<_> = question.looks().into_iter().map(|(cell, _)| cell).collect();
        if !matches!(question.answer, Choice::Advance(_)) {
            by_the_rule.push(question.destination(Choice::BackUp));
        }
        Self { own, by_the_rule }
    }

    /// Returns the program's cell and the rule's at the first look that differs. One is `None` if that robot looked no
    /// further. If no look differs, both are the last cell, since the two part over what they make of it.
    pub fn parting(&self) -> (Option<Cell>, Option<Cell>) {
        let shared = self.own.iter().zip(&self.by_the_rule).take_while(|(own, right)| own == right).count();
        let index = if self.own == self.by_the_rule { shared - 1 } else { shared };
        (self.own.get(index).copied(), self.by_the_rule.get(index).copied())
    }
}

impl Question {
    /// Returns the first question once `moves` moves have been made. The stop is always asked.
    pub fn next(timeline: &Timeline, moves: u64, asking: Asking) -> Self {
        let mut moment = timeline.at_move(moves);
        loop {
            let question = Self::at(timeline, moment);
            if asking == Asking::EveryMove || question.is_tricky() {
                return question;
            }
            moment = question.settled_at;
        }
    }

    /// Returns the question that move `number` answers, counting from 1. Past the last move, that is the stop.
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

    /// Returns the cell on which `choice` would leave the robot.
    pub fn destination(&self, choice: Choice) -> Cell {
        let Pose { cell, heading } = self.pose();
        match choice {
            Choice::Advance(side) => cell.neighbour(side),
            Choice::BackUp => cell.neighbour(heading.behind()),
            Choice::Stop => cell,
        }
    }

    /// Returns the choice that a click on this cell makes, or `None` if the cell is not a neighbour.
    pub fn choice_of(&self, cell: Cell) -> Option<Choice> {
        Heading::ALL.map(Choice::Advance).into_iter().find(|choice| self.destination(*choice) == cell)
    }

    /// Returns the neighbours that the robot looks at, in order, up to the first that is dirty.
    pub fn looks(&self) -> Vec<(Cell, Ground)> {
        let Pose { cell, heading } = self.pose();
        let sides = heading.looking_order().map(|side| (cell.neighbour(side), self.sides[side as usize]));
        sides.split_inclusive(|(_, ground)| *ground == Ground::Dirty).next().unwrap_or_default().into()
    }

    /// Returns the cell to which the rules would take a robot that stood here with another heading.
    pub fn destination_facing(&self, heading: Heading) -> Cell {
        let cell = self.pose().cell;
        let ground = |side: Heading| self.sides[side as usize];
        if let Some(side) = heading.looking_order().into_iter().find(|side| ground(*side) == Ground::Dirty) {
            return cell.neighbour(side);
        }
        if ground(heading.behind()) == Ground::Wall { cell } else { cell.neighbour(heading.behind()) }
    }

    /// Returns what is wrong with a choice, or `None` if it is right.
    pub fn oversight(&self, choice: Choice) -> Option<Oversight> {
        if choice == self.answer {
            return None;
        }
        let chosen = self.destination(choice);
        let right = self.destination(self.answer);
        Some(match (choice, self.answer) {
            // The question is where the robot goes, so naming the cell behind it is as good as saying that it backs up.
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

    fn is_tricky(&self) -> bool {
        self.sides.iter().filter(|ground| **ground == Ground::Dirty).count() != 1
    }
}
