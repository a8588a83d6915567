//! Finds what went wrong first in the failing room, and the line to suspect.

use super::cell_reads::CellReads;
use super::deciding::{DecidingTest, Reason};
use super::hang::Hang;
use super::origin::Origin;
use super::replay::Replay;
use super::robot::{CountVariable, WrongCount, WrongHeading};
use super::run::RunEnd;
use super::values::ObservedValue;
use super::variable::Variable;
use crate::lesson::question::Question;
use crate::rules::{Cell, Gait};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// The first move that ends on the wrong cell, or that the program fails to make.
    pub wrong_move: Option<WrongMove>,
    /// An earlier move that reaches the right cell, but backwards instead of forwards or the other way round.
    pub wrong_gait: Option<WrongMove>,
    /// Where the heading went wrong, if that was before the first wrong move.
    pub heading: Option<WrongHeading>,
    /// Where the count went wrong, if that was before the first wrong move.
    pub count: Option<WrongCount>,
    pub deciding: Option<DecidingTest>,
    /// Where the fault was made, if that is not where it shows.
    pub origin: Option<Origin>,
    /// The cells that the program read during its first wrong move, in order. The list is empty unless all are known.
    pub cells_read: Vec<Cell>,
    pub hang: Option<Hang>,
    pub out_of_range: Option<OutOfRangeItem>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongMove {
    /// The move's number, or 0 for the start.
    pub number: u64,
    pub kind: MoveKind,
    /// The line that made the move, or was the last to decide against it.
    pub line: usize,
    /// The step that did so.
    pub step: usize,
}

/// What a program did in place of the right move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    StartsOn(Cell),
    MovesTo(Cell),
    /// The robot backed onto the right cell, and should have turned and advanced onto it.
    BacksOnto(Cell),
    /// The robot turned and advanced onto the right cell, and should have backed onto it.
    AdvancesOnto(Cell),
    /// A recursive call returned and its caller went on, so that the robot is next seen on this cell.
    ResumesOn(Cell),
    Stops,
    /// The program runs on for ever without moving the robot.
    Stays,
    Crashes,
}

/// An item beyond the end of its list, on the line where a program crashed.
#[derive(Clone, Debug)]
pub struct OutOfRangeItem {
    pub item: Variable,
    /// The line that gives the list its size.
    pub maker_line: Option<usize>,
    /// The item's subscripts are those of a cell of the room, so the list is too short.
    pub is_in_the_room: bool,
}

impl Finding {
    /// Compares the program's path with the right one. Returns `None` if the recording ends before anything goes wrong.
    /// `is_whole` says whether the end of the recording shows how the program really ends.
    pub(super) fn of(replay: &Replay, count_variable: Option<&CountVariable>, is_whole: bool) -> Option<Self> {
        let out_of_range = OutOfRangeItem::of(replay);
        if replay.path.is_empty() {
            return Some(Self { out_of_range, ..Self::default() });
        }
        let number = replay.right_stays();
        let hang = if is_whole { Hang::of(replay) } else { None };
        let is_end_known = is_whole && (replay.run.end != RunEnd::Unfinished || hang.is_some());
        if number == replay.path.len() && !is_end_known {
            return None;
        }
        let kind = MoveKind::of(replay, number, hang.as_ref());
        let wrong_move = kind.map(|kind| WrongMove::new(replay, number, kind));
        let wrong_gait = wrong_gait(replay, number);
        let mut finding = Self { wrong_move, wrong_gait, hang, out_of_range, ..Self::default() };

        let first_wrong = finding.first().map_or(number, |wrong| wrong.number as usize);
        // If a robot that stops early has only failed to count its last cell, that is not an earlier fault.
        let comes_of_the_stop = |count: &WrongCount| {
            kind == Some(MoveKind::Stops) && count.number + 1 == number && count.value + 1 == count.should_be as i64
        };
        let wrong_count = count_variable.and_then(|variable| variable.find_error(replay));
        finding.count = wrong_count.filter(|count| count.number < first_wrong && !comes_of_the_stop(count));
        match finding.first() {
            Some(wrong) if wrong.number > 0 => finding.find_cause(replay, wrong),
            Some(_) => {}
            None => finding.deciding = DecidingTest::after_the_stop(replay),
        }
        finding.origin = Origin::of(replay, &finding, count_variable);
        Some(finding)
    }

    /// Fills in the wrong heading or else the deciding test of a wrong move, and the cells that were read during it.
    fn find_cause(&mut self, replay: &Replay, wrong: WrongMove) {
        let number = wrong.number as usize;
        let end = if wrong.kind == MoveKind::Stays { replay.step_count() } else { wrong.step + 1 };
        let reads = CellReads::during(replay, replay.steps_of_move(number).start..end);
        let question = Question::of_move(&replay.run.room, wrong.number);
        if matches!(wrong.kind, MoveKind::MovesTo(_) | MoveKind::Stops)
            && let Some(heading) = &replay.heading
        {
            self.heading = heading.find_error(replay, number, &question);
        }
        if self.heading.is_none() {
            self.deciding = DecidingTest::of(replay, wrong, &reads);
        }
        if (!reads.is_partial || wrong.kind == MoveKind::Stays) && !matches!(wrong.kind, MoveKind::ResumesOn(_)) {
            let mut around: Vec<_> = reads.made().filter(|read| read.cell != question.pose().cell).collect();
            // One test may read a cell in two grids, and so may two tests in a row.
            around.dedup_by(|next, read| next.cell == read.cell && next.step - read.step <= 1);
            self.cells_read = around.iter().map(|read| read.cell).collect();
        }
    }

    /// Returns the earliest move that is wrong in any way. The report begins with that move.
    pub fn first(&self) -> Option<WrongMove> {
        self.wrong_gait.or(self.wrong_move)
    }

    /// Chooses the line at which things were first seen to go wrong. In order of preference, that is the line of the origin,
    /// the wrong count, the wrong heading, the deciding test, the wrong move, or the making of a list that is too short.
    pub(super) fn suspect(&self, replay: &Replay) -> Option<usize> {
        let line_of = |step: usize| Some(replay.statement(step).line());
        if let Some(origin) = &self.origin {
            return Some(origin.line);
        }
        if let Some(WrongCount { step: Some(step), .. }) = self.count {
            return line_of(step);
        }
        if let Some(heading) = &self.heading {
            return line_of(heading.step);
        }
        if let Some(deciding) = &self.deciding {
            return match deciding.reason {
                // The test read a wrong value, so the step that wrote the value is to blame.
                Reason::WrongItem { writer: Some(writer), .. } => line_of(writer),
                _ => line_of(deciding.step),
            };
        }
        if let Some(wrong) = self.first()
            && wrong.kind != MoveKind::Crashes
        {
            return Some(wrong.line);
        }
        self.out_of_range.as_ref().filter(|item| item.is_in_the_room)?.maker_line
    }
}

impl MoveKind {
    /// Returns what the program did in place of move `number`, before which its path is right.
    /// Returns `None` if the right robot has no such move either, or the program is only waiting.
    fn of(replay: &Replay, number: usize, hang: Option<&Hang>) -> Option<Self> {
        if let Some(stay) = replay.path.get(number) {
            return Some(if number == 0 {
                Self::StartsOn(stay.cell)
            } else if replay.resumed_call(number).is_some() {
                Self::ResumesOn(stay.cell)
            } else {
                Self::MovesTo(stay.cell)
            });
        }
        if number == replay.run.right_path.len() || matches!(hang, Some(Hang::WaitsOn(_))) {
            return None;
        }
        Some(match replay.run.end {
            RunEnd::Finished => Self::Stops,
            RunEnd::Crashed => Self::Crashes,
            RunEnd::Unfinished => Self::Stays,
        })
    }
}

impl WrongMove {
    fn new(replay: &Replay, number: usize, kind: MoveKind) -> Self {
        let steps = replay.steps_of_move(number);
        let last = replay.step_count() - 1;
        let step = match kind {
            MoveKind::StartsOn(_) => replay.step_that_initialised(&[&replay.position.row, &replay.position.col]),
            MoveKind::MovesTo(_) | MoveKind::BacksOnto(_) | MoveKind::AdvancesOnto(_) | MoveKind::ResumesOn(_) => {
                replay.step_that_moved(number)
            }
            // This is the last step of the robot's loop itself, and not of a function that the loop calls.
            MoveKind::Stops => {
                steps.clone().rfind(|step| replay.step(*step).depth <= replay.step(steps.start).depth).unwrap_or(last)
            }
            MoveKind::Stays => last_decision(replay, steps.start..replay.step_count()).unwrap_or(last),
            MoveKind::Crashes => last,
        };
        let line = replay.statement(replay.resumed_call(number).unwrap_or(step)).line();
        Self { number: number as u64, kind, line, step }
    }
}

/// Finds the first of the `right_stays` on which the robot faces the wrong way. Returns the move to it only if that went to
/// the cell behind, left the robot facing the opposite way, and came before the program had read all that the rule looks at.
fn wrong_gait(replay: &Replay, right_stays: usize) -> Option<WrongMove> {
    let heading = replay.heading.as_ref()?;
    let right = &replay.run.right_path;
    let faces = |number: usize| heading.at(&replay.run, replay.path[number].arrival);
    let number = (0..right_stays).find(|number| faces(*number) != Some(right[*number].pose.heading))?;
    let before = right[number.checked_sub(1)?].pose;
    let after = right[number].pose;
    if faces(number)? != after.heading.behind() || after.cell != before.cell.neighbour(before.heading.behind()) {
        return None;
    }

    let reads = CellReads::during(replay, replay.steps_of_move(number));
    let has_read = |cell: Cell| reads.made().any(|read| read.cell == cell);
    let question = Question::of_move(&replay.run.room, number as u64);
    let has_read_all = question.looks().iter().all(|(cell, _)| has_read(*cell));
    if reads.is_partial || !has_read(after.cell) || has_read_all {
        return None;
    }
    let should_advance = right[number].gait == Gait::Forward;
    let kind = if should_advance { MoveKind::BacksOnto(after.cell) } else { MoveKind::AdvancesOnto(after.cell) };
    Some(WrongMove::new(replay, number, kind))
}

impl OutOfRangeItem {
    fn of(replay: &Replay) -> Option<Self> {
        if replay.run.end != RunEnd::Crashed {
            return None;
        }
        let last = replay.step_count().checked_sub(1)?;
        let item = replay.values(last).read.into_iter().find(|seen| seen.value == ObservedValue::OutOfRange)?.variable;
        let is_in_the_room = replay.cell_of(&item).is_some_and(|cell| replay.run.room.contains(cell));
        Some(Self { maker_line: replay.script.maker(item.name()).map(|maker| maker.line()), item, is_in_the_room })
    }
}

/// Of the tests and jumps in an endless loop's steps, returns the one that was reached last on the first time round.
pub(super) fn last_decision(replay: &Replay, steps: Range<usize>) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut last = None;
    for step in steps {
        if seen.insert(replay.step(step).statement) && replay.statement(step).decides() {
            last = Some(step);
        }
    }
    last
}
