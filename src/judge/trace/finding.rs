//! What went wrong first in the failing room.

use super::count::{CountSlip, Counter};
use super::deciding::{Deciding, Reason};
use super::hang::Hang;
use super::heading::HeadingSlip;
use super::looks::Looks;
use super::replay::Replay;
use super::run::RunEnd;
use super::values::Seen;
use super::variable::Variable;
use crate::lesson::question::Question;
use crate::rules::{Cell, Gait};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// The first that ends on the wrong cell.
    pub wrong_move: Option<WrongMove>,
    /// An earlier one that reaches the right cell, but backwards for forwards or the other way about.
    pub wrong_manner: Option<WrongMove>,
    /// Each of these two is given only if it comes before those.
    pub heading: Option<HeadingSlip>,
    pub count: Option<CountSlip>,
    pub deciding: Option<Deciding>,
    /// The cells that the program looked at in its first wrong move, in order. There are none unless all are known.
    pub looks: Vec<Cell>,
    pub hang: Option<Hang>,
    pub stray: Option<Stray>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongMove {
    /// 0 is the start.
    pub number: u64,
    pub deed: Deed,
    /// It made the move, or was the last to decide against it.
    pub line: usize,
    /// The time that the line did so.
    pub step: usize,
}

/// What a program did in place of the right move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    StartsOn(Cell),
    MovesTo(Cell),
    BacksOnto(Cell),
    AdvancesOnto(Cell),
    /// A recursive call returned, and its caller went on, so that the robot is next seen there.
    ResumesOn(Cell),
    Stops,
    Stays,
    Crashes,
}

/// The item, beyond the end of its list, on whose line a program crashed.
#[derive(Clone, Debug)]
pub struct Stray {
    pub item: Variable,
    pub maker_line: Option<usize>,
    /// Its subscripts are those of a cell of the room, so the list is too short.
    pub is_in_the_room: bool,
}

impl Finding {
    /// Nothing is concluded from the end of the recording unless it `is_whole`. It may then hold no finding.
    pub(super) fn of(replay: &Replay, counter: Option<&Counter>, is_whole: bool) -> Option<Self> {
        let stray = Stray::of(replay);
        if replay.path.is_empty() {
            return Some(Self { stray, ..Self::default() });
        }
        let number = replay.right_cells();
        let hang = Hang::of(replay).filter(|_| is_whole);
        let is_waiting = matches!(hang, Some(Hang::WaitsOn(_)));
        let is_settled = is_whole && (replay.run.end != RunEnd::Unfinished || hang.is_some());
        let deed = match (replay.path.get(number), replay.run.end) {
            (Some(stay), _) if number == 0 => Some(Deed::StartsOn(stay.cell)),
            (Some(stay), _) if replay.resumed_call(number).is_some() => Some(Deed::ResumesOn(stay.cell)),
            (Some(stay), _) => Some(Deed::MovesTo(stay.cell)),
            (None, _) if !is_settled => return None,
            (None, _) if number == replay.run.right.len() || is_waiting => None,
            (None, RunEnd::Finished) => Some(Deed::Stops),
            (None, RunEnd::Crashed) => Some(Deed::Crashes),
            (None, RunEnd::Unfinished) => Some(Deed::Stays),
        };
        let wrong_move = deed.map(|deed| WrongMove::new(replay, number, deed));
        let wrong_manner = wrong_manner(replay, number);
        let mut finding = Self { wrong_move, wrong_manner, hang, stray, ..Self::default() };

        let first_wrong = finding.first().map_or(number, |wrong| wrong.number as usize);
        // A last cell that was not counted comes of the stop, and is no earlier fault.
        let comes_of_the_stop = |slip: &CountSlip| {
            deed == Some(Deed::Stops) && slip.number + 1 == number && slip.value + 1 == slip.should_be as i64
        };
        let count = counter.and_then(|counter| counter.slip(replay));
        finding.count = count.filter(|slip| slip.number < first_wrong && !comes_of_the_stop(slip));
        match finding.first() {
            Some(wrong) if wrong.number > 0 => finding.explain(replay, wrong),
            Some(_) => {}
            None => finding.deciding = Deciding::after_the_stop(replay),
        }
        Some(finding)
    }

    fn explain(&mut self, replay: &Replay, wrong: WrongMove) {
        let steps = replay.steps_of_move(wrong.number as usize);
        let looks = Looks::during(
            replay,
            steps.start..if wrong.deed == Deed::Stays { replay.step_count() } else { wrong.step + 1 },
        );
        let compass = replay.compass.as_ref().filter(|_| matches!(wrong.deed, Deed::MovesTo(_) | Deed::Stops));
        let question = Question::of_move(&replay.run.room, wrong.number);
        self.heading = compass.and_then(|compass| compass.slip(replay, wrong.number as usize, &question));
        self.deciding = self.heading.is_none().then(|| Deciding::of(replay, wrong, &looks)).flatten();
        if (!looks.is_partial || wrong.deed == Deed::Stays) && !matches!(wrong.deed, Deed::ResumesOn(_)) {
            let around = looks.made().filter(|look| look.cell != question.pose().cell);
            let mut around: Vec<_> = around.collect();
            // One test may ask two grids about a cell, and two tests in a row may too.
            around.dedup_by(|next, look| next.cell == look.cell && next.step - look.step <= 1);
            self.looks = around.iter().map(|look| look.cell).collect();
        }
    }

    /// The move with which the report begins.
    pub fn first(&self) -> Option<WrongMove> {
        self.wrong_manner.or(self.wrong_move)
    }

    /// The line at which things were first seen to go wrong.
    pub(super) fn suspect(&self, replay: &Replay) -> Option<usize> {
        let deciding = self.deciding.as_ref().map(|deciding| match deciding.reason {
            Reason::WrongItem { writer: Some(writer), .. } => writer,
            _ => deciding.step,
        });
        let step = (self.count.as_ref().and_then(|slip| slip.step))
            .or(self.heading.as_ref().map(|slip| slip.step))
            .or(deciding);
        let wrong = self.first().filter(|wrong| wrong.deed != Deed::Crashes).map(|wrong| wrong.line);
        let short_list = self.stray.as_ref().filter(|stray| stray.is_in_the_room).and_then(|stray| stray.maker_line);
        step.map(|step| replay.statement(step).line()).or(wrong).or(short_list)
    }
}

impl WrongMove {
    fn new(replay: &Replay, number: usize, deed: Deed) -> Self {
        let steps = &replay.run.recording.steps;
        let during = replay.steps_of_move(number);
        let last = replay.step_count() - 1;
        let step = match deed {
            Deed::StartsOn(_) => replay.source_of_start(&[&replay.robot.row, &replay.robot.col]),
            Deed::MovesTo(_) | Deed::BacksOnto(_) | Deed::AdvancesOnto(_) | Deed::ResumesOn(_) => {
                replay.maker_of_move(number)
            }
            Deed::Stops => during.clone().rfind(|step| steps[*step].depth <= steps[during.start].depth).unwrap_or(last),
            Deed::Stays => last_decision(replay, during.start..replay.step_count()).unwrap_or(last),
            Deed::Crashes => last,
        };
        let line = replay.statement(replay.resumed_call(number).unwrap_or(step)).line();
        Self { number: number as u64, deed, line, step }
    }
}

/// The first of `moves` after which the robot faces the wrong way, if that was to the cell behind and it had not looked round.
fn wrong_manner(replay: &Replay, moves: usize) -> Option<WrongMove> {
    let (compass, right) = (replay.compass.as_ref()?, &replay.run.right);
    let faces = |number: usize| compass.heading(&replay.run, replay.path[number].arrival);
    let number = (0..moves).find(|number| faces(*number) != Some(right[*number].pose.heading))?;
    let (before, cell) = (right[number.checked_sub(1)?].pose, right[number].pose.cell);
    let looks = Looks::during(replay, replay.steps_of_move(number));
    let has_looked_at = |cell: Cell| looks.made().any(|look| look.cell == cell);
    let has_looked_round =
        Question::of_move(&replay.run.room, number as u64).looks().iter().all(|(cell, _)| has_looked_at(*cell));
    let is_turned_about =
        faces(number)? == right[number].pose.heading.behind() && cell == before.cell.neighbour(before.heading.behind());
    let deed = if right[number].gait == Gait::Forward { Deed::BacksOnto(cell) } else { Deed::AdvancesOnto(cell) };
    (is_turned_about && has_looked_at(cell) && !has_looked_round && !looks.is_partial)
        .then(|| WrongMove::new(replay, number, deed))
}

impl Stray {
    fn of(replay: &Replay) -> Option<Self> {
        let last = replay.step_count().checked_sub(1).filter(|_| replay.run.end == RunEnd::Crashed)?;
        let item = replay.line(last).saw.into_iter().find(|seen| seen.value == Seen::OutOfRange)?.variable;
        let is_in_the_room = replay.cell_of(&item).is_some_and(|cell| replay.run.room.contains(cell));
        Some(Self { maker_line: replay.script.maker(item.name()).map(|maker| maker.line()), item, is_in_the_room })
    }
}

/// Of the tests and jumps that go round and round, the one that was reached last on the first round.
pub(super) fn last_decision(replay: &Replay, steps: Range<usize>) -> Option<usize> {
    let mut seen = HashSet::new();
    let first_visits = steps.filter(|step| seen.insert(replay.run.recording.steps[*step].statement));
    first_visits.filter(|step| replay.statement(*step).decides()).last()
}
