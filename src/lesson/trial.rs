//! A filled-in program beside the right one, in a room where they differ, and what is first seen to go wrong.

use super::compare::Comparison;
use super::execution::{ENCORE, End, Execution, Program, Tick};
use super::run::Run;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Ending, Gait, Pose, Rule, Stride};
use std::sync::Arc;

/// The most rows of a room whose run is short enough to watch after each choice.
const SMALL: usize = 5;

#[derive(Debug)]
pub struct Trial {
    pub built_in: BuiltInRoom,
    pub own: Execution,
    pub paths: Arc<Comparison>,
    pub fault: Option<Fault>,
    right: Execution,
}

#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub symptom: Symptom,
    /// Where it shows, in the program's own ticks and in the right one's.
    pub tick: usize,
    right_tick: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    CountsTwice(Cell),
    CleansForEver(Cell),
    SpinsForEver(Cell),
    DrivesIntoWall(Cell),
    GoesDiagonally(Cell, Cell),
    /// It backs up or stops, with this neighbour still dirty.
    GivesUpOn(Cell),
    /// It moves or stops where the right robot does something else.
    Strays,
    /// Its path is right for as long as it lasts, and only its end is wrong.
    EndsBadly,
}

impl Trial {
    /// In `home`, unless another lesson's room shows the fault better: by a wrong answer, or at all.
    pub fn new(program: &Program, home: BuiltInRoom) -> Self {
        let is_right = program.fillings.iter().all(|filling| filling.is_right(program.language));
        let built_in_rooms =
            [home].into_iter().chain(BuiltInRoom::ALL).filter(|built_in| !is_right && built_in.room().rows() <= SMALL);
        let faulty =
            built_in_rooms.map(|built_in| Self::in_room(program, built_in)).filter(|trial| trial.fault.is_some());
        faulty.min_by_key(|trial| trial.paths.answers_agree()).unwrap_or_else(|| Self::in_room(program, home))
    }

    fn in_room(program: &Program, built_in: BuiltInRoom) -> Self {
        let room = Arc::new(built_in.room());
        let own = program.run(&room);
        let right = Program { fillings: Vec::new(), ..program.clone() }.run(&room);
        let ending = if matches!(own.end, End::Prints(_)) { Ending::Stops } else { Ending::GoesOn };
        let paths = Comparison::new(room.clone(), Run::listed(room, strides(&own.ticks), ending));
        let mut trial = Self { built_in, own, paths: paths.into(), fault: None, right };
        trial.fault = trial.find_fault();
        trial
    }

    pub fn last_tick(&self) -> usize {
        self.own.ticks.len() - 1
    }

    /// Where the right robot is, once the program has gone wrong.
    pub fn ghost(&self, tick: usize) -> Option<Pose> {
        let fault = self.fault?;
        let right_tick = fault.right_tick + tick.checked_sub(fault.tick)?;
        self.right.ticks.get(right_tick).or(self.right.ticks.last()).map(Tick::pose)
    }

    fn find_fault(&self) -> Option<Fault> {
        let last = self.own.ticks[self.last_tick()];
        let has_stopped = matches!(self.own.end, End::Prints(_));
        let (number, right, own) = match self.paths.parting {
            Some(parting) => (parting.number, parting.right, parting.wrong),
            None if has_stopped => return None,
            None => (last.moves + 1, None, None),
        };
        let from = self.paths.wrong.at(number.saturating_sub(1)).pose.cell;
        let loops = self.own.end == End::Loops;
        let stays = loops && self.own.ticks.iter().rev().take(ENCORE).all(|tick| tick.cell == from);
        let miscounts = own.zip(right).is_some_and(|(own, right)| own.pose == right.pose);
        let dirty = right.filter(|right| right.gait == Gait::Forward).map(|right| right.pose.cell);
        let symptom = match own.map(|own| own.pose.cell) {
            Some(cell) if self.paths.wrong.room.is_wall(cell) => Symptom::DrivesIntoWall(cell),
            Some(cell) if from.distance(cell) > 1 => Symptom::GoesDiagonally(from, cell),
            Some(cell) if loops && last.rule == Some(Rule::Clean) => Symptom::CleansForEver(cell),
            Some(cell) if miscounts => Symptom::CountsTwice(cell),
            None if stays => Symptom::SpinsForEver(from),
            None if !has_stopped => Symptom::EndsBadly,
            _ if let Some(dirty) = dirty.filter(|_| own.is_none_or(|own| own.gait == Gait::Backward)) => {
                Symptom::GivesUpOn(dirty)
            }
            _ => Symptom::Strays,
        };
        let tick = match symptom {
            Symptom::CleansForEver(_) => self.last_tick(),
            Symptom::CountsTwice(_) => first(&self.own, |tick| tick.rule == Some(Rule::Clean)),
            _ => first(&self.own, |tick| tick.moves == number),
        };
        let right_tick = first(&self.right, |tick| tick.moves == number);
        Some(Fault { symptom, tick, right_tick })
    }
}

/// Or else the last tick.
fn first(execution: &Execution, is_it: impl Fn(&Tick) -> bool) -> usize {
    execution.ticks.iter().position(is_it).unwrap_or(execution.ticks.len() - 1)
}

/// The start and each move, with the count as it stands before the next.
fn strides(ticks: &[Tick]) -> Vec<Stride> {
    let stride = |stay: &[Tick]| {
        let Tick { cleaned, count, .. } = stay[stay.len() - 1];
        let gait = if stay[0].rule == Some(Rule::BackUp) { Gait::Backward } else { Gait::Forward };
        Stride { pose: stay[0].pose(), gait, cleaned, count }
    };
    ticks.chunk_by(|before, after| before.moves == after.moves).map(stride).collect()
}
