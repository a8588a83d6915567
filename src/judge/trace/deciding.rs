//! The test or the assignment at which a wrong move parts from the rule. Each reason states only what the recording shows.

use super::finding::{Deed, WrongMove};
use super::looks::{Condition, Look, Looks};
use super::replay::Replay;
use super::variable::Variable;
use crate::lesson::question::{Choice, Question};
use crate::rules::{Cell, Ground};
use std::collections::HashSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Deciding {
    pub reason: Reason,
    pub step: usize,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// It looked at this cell where the rule looks behind.
    NotBehind(Cell),
    /// It looked at this dirty cell, and had not looked at the one that the rule comes to first.
    OutOfOrder(Cell),
    /// Nothing looked at the dirty cell that the rule finds.
    Overlooked(Cell),
    /// A part of the test kept it from looking at that cell.
    Skipped(Cell, Condition),
    /// It looked at the cell that matters, which is as it should be.
    Misjudged(Cell, Ground, Option<Condition>),
    /// It looked at the right cell on that line, and the robot was put on another.
    PutElsewhere { looked_at: Cell, line: usize },
    /// A grid disagrees with the room or with the path. The step is the look, and `writer` last set that item.
    WrongItem { item: Variable, value: String, cell: Cell, ground: Ground, writer: Option<usize> },
    /// A counter or a flag kept its value from the move before.
    Leftover { variable: Variable, value: String },
    /// It printed on that line as the robot stopped, and a call that was waiting went on looking.
    CarriesOn { printed_on: usize },
}

impl Deciding {
    /// `looks` are those of the wrong move.
    pub(super) fn of(replay: &Replay, wrong: WrongMove, looks: &Looks) -> Option<Self> {
        let number = wrong.number as usize;
        let question = Question::of_move(&replay.run.room, wrong.number);
        let (reason, step) = Move { replay, wrong, number, question, looks }.reason()?;
        Some(Self { reason, step, line: replay.statement(step).line() })
    }

    /// For a recursion whose every move was right.
    pub(super) fn after_the_stop(replay: &Replay) -> Option<Self> {
        let since_the_last_move = replay.path.last()?.arrival..replay.step_count();
        let print = since_the_last_move.clone().find(|step| replay.statement(*step).prints())?;
        let looks = Looks::during(replay, print..since_the_last_move.end);
        let is_waiting =
            |call: &usize| replay.step(*call).frame < replay.step(print).frame && *call >= replay.path[0].arrival;
        let went_on = |call: &usize| looks.made().any(|look| replay.step(look.step).frame == replay.step(*call).frame);
        let step = replay.callers(print).filter(is_waiting).find(went_on).filter(|_| replay.recurses())?;
        let reason = Reason::CarriesOn { printed_on: replay.statement(print).line() };
        Some(Self { reason, step, line: replay.statement(step).line() })
    }
}

struct Move<'a> {
    replay: &'a Replay,
    wrong: WrongMove,
    number: usize,
    question: Question,
    looks: &'a Looks,
}

type Found = Option<(Reason, usize)>;

impl Move<'_> {
    fn reason(&self) -> Found {
        let went_to = match self.wrong.deed {
            Deed::MovesTo(cell) | Deed::BacksOnto(cell) | Deed::AdvancesOnto(cell) => Some(cell),
            Deed::Stops | Deed::Stays => None,
            Deed::StartsOn(_) | Deed::ResumesOn(_) | Deed::Crashes => return None,
        };
        let is_behind = |cell: &Cell| *cell == self.question.destination(Choice::BackUp);
        let taken_for_dirty =
            went_to.filter(|cell| !is_behind(cell) || matches!(self.wrong.deed, Deed::AdvancesOnto(_)));
        let by_the_rule = || match self.question.answer {
            Choice::Advance(_) => self.instead_of_advancing(went_to),
            Choice::BackUp | Choice::Stop => self.at_a_dead_end(went_to),
        };
        taken_for_dirty.and_then(|cell| self.wrong_item(cell)).or_else(|| self.leftover()).or_else(by_the_rule)
    }

    fn last_look_at(&self, cell: Cell) -> Option<&Look> {
        self.looks.made().rfind(|look| look.cell == cell)
    }

    fn ground(&self, cell: Cell) -> Ground {
        match self.replay.path[..self.number].iter().any(|stay| stay.cell == cell) {
            _ if self.replay.run.room.is_wall(cell) => Ground::Wall,
            true => Ground::Clean,
            false => Ground::Dirty,
        }
    }

    fn statement(&self, look: &Look) -> usize {
        self.replay.step(look.step).statement
    }

    fn misjudged(&self, look: &Look) -> Found {
        Some((Reason::Misjudged(look.cell, self.ground(look.cell), look.condition.clone()), look.step))
    }

    fn put_elsewhere(&self, look: &Look) -> Found {
        let line = self.replay.statement(look.step).line();
        Some((Reason::PutElsewhere { looked_at: look.cell, line }, self.wrong.step))
    }

    fn instead_of_advancing(&self, went_to: Option<Cell>) -> Found {
        let target = self.question.destination(self.question.answer);
        if let Some(found) = self.wrong_item(target) {
            return Some(found);
        }
        let chosen = went_to.and_then(|cell| self.last_look_at(cell)).filter(|look| look.cell != target);
        if let Some(chosen) = chosen.filter(|look| self.ground(look.cell) == Ground::Dirty) {
            let mut earlier = self
                .looks
                .all
                .iter()
                .filter(|look| look.step <= chosen.step && self.statement(look) == self.statement(chosen));
            if !earlier.any(|look| look.cell == target) {
                return Some((Reason::OutOfOrder(chosen.cell), chosen.step));
            }
        }
        let last = self.looks.made().rfind(|look| look.cell != self.question.pose().cell);
        let skipped = self.looks.all.iter().rfind(|look| look.cell == target && !look.was_made);
        match (self.last_look_at(target), skipped, chosen) {
            (Some(look), ..) if went_to.is_some() && last.is_some_and(|last| last.cell == target) => {
                self.put_elsewhere(look)
            }
            (None, Some(look), _) => Some((Reason::Skipped(target, look.condition.clone()?), look.step)),
            (Some(look), ..) => self.misjudged(look),
            (None, None, Some(chosen)) if self.is_scanning(chosen) && self.led_to_the_move(chosen) => {
                self.misjudged(chosen)
            }
            (None, None, _) => {
                // The line that looks round is to blame, and not a test of the cell behind that comes after it.
                let is_repeated = |look: &&Look| {
                    self.looks
                        .made()
                        .any(|other| other.step != look.step && self.statement(other) == self.statement(look))
                };
                let last = self.looks.made().rfind(is_repeated).or(last).filter(|_| !self.looks.is_partial)?;
                Some((Reason::Overlooked(target), last.step))
            }
        }
    }

    /// Whether its statement looks round, and does not make one test of the cell behind.
    fn is_scanning(&self, look: &Look) -> bool {
        let own = self.looks.all.iter().filter(|other| self.statement(other) == self.statement(look));
        own.map(|other| other.cell).collect::<HashSet<_>>().len() > 2
    }

    /// No other test came between.
    fn led_to_the_move(&self, look: &Look) -> bool {
        (look.step + 1..self.wrong.step).all(|step| !self.replay.statement(step).is_test)
    }

    fn at_a_dead_end(&self, went_to: Option<Cell>) -> Found {
        let (own, behind) = (self.question.pose().cell, self.question.destination(Choice::BackUp));
        let around = || self.looks.made().filter(|look| look.cell != own);
        let last = around().next_back()?;
        let is_fifth =
            around().any(|look| look.cell == last.cell && look.step != last.step) && self.wrong.deed != Deed::Stays;
        let test = around()
            .rfind(|look| !self.is_scanning(look))
            .filter(|look| look.step == last.step || self.wrong.deed == Deed::Stays);
        match test.or(is_fifth.then_some(last)) {
            Some(look) if look.cell != behind => Some((Reason::NotBehind(look.cell), look.step)),
            Some(look) => match went_to.filter(|cell| *cell != behind) {
                Some(_) if self.question.answer == Choice::BackUp => self.put_elsewhere(look),
                _ => self
                    .wrong_item(behind)
                    .filter(|_| went_to.is_none() || self.ground(behind) == Ground::Wall)
                    .or(self.misjudged(look)),
            },
            None => self.misjudged(Some(last).filter(|last| Some(last.cell) == went_to && self.led_to_the_move(last))?),
        }
    }

    fn wrong_item(&self, cell: Cell) -> Found {
        let replay = self.replay;
        let ground = self.ground(cell);
        let grids: HashSet<_> = self.looks.all.iter().map(|look| look.variable.beside(&[]).to_string()).collect();
        let is_wrong = |look: &&Look| {
            let observer = replay.observer(look.step);
            let statement = observer.statement;
            let is_text =
                observer.recording.value(&look.variable, observer.step.before).is_some_and(|value| value.is_string());
            // A set of visited cells is not recorded.
            let is_the_only_record = grids.len() == 1 && !statement.mentions(&["in", "contains", "count", "find"]);
            match (observer.number(&replay.corner_of(&look.variable)), observer.number(&look.variable), ground) {
                _ if is_text => !statement.words.iter().any(|word| word.starts_with(['"', '\''])),
                (Some(1), Some(value), Ground::Wall) => value == 0,
                (Some(1), Some(value), Ground::Clean) => value == 1 || (value == 0 && is_the_only_record),
                (Some(0 | 1), Some(value), Ground::Dirty) => value != 0,
                (Some(0), Some(value), Ground::Clean) => value == 0,
                _ => false,
            }
        };
        let look =
            self.looks.made().filter(|look| look.cell == cell && replay.run.room.contains(cell)).rfind(is_wrong)?;
        let item = look.variable.clone();
        let writes = |step: &usize| {
            replay.statement(*step).writes(&item.root) && replay.observer(*step).written().contains(&item)
        };
        let value = replay.observer(look.step).spelling(&item)?;
        Some((Reason::WrongItem { writer: (0..look.step).rfind(writes), item, value, cell, ground }, look.step))
    }

    /// Only where the move ended before it had looked at all that the rule does.
    fn leftover(&self) -> Found {
        let replay = self.replay;
        if self.looks.is_partial || self.question.looks().iter().all(|(cell, _)| self.last_look_at(*cell).is_some()) {
            return None;
        }
        let steps = replay.steps_of_move(self.number);
        let (first, start) = (replay.observer(replay.path[0].arrival), replay.observer(steps.start));
        let is_left_over = |variable: &Variable, test: usize| {
            let name = variable.name();
            let is_set_afresh = (steps.start..=test)
                .map(|step| replay.statement(step))
                .any(|each| each.writes(name) && !each.updates(name));
            let is_plain = variable.keys.is_empty() && !replay.is_pose(variable);
            let is_a_small_count = first
                .number(variable)
                .zip(start.number(variable))
                .is_some_and(|(old, new)| old != new && (0..=5).contains(&new));
            is_plain && is_a_small_count && !is_set_afresh && !replay.statement(test).is_only_a_subscript(name)
        };
        let tests = (steps.start..=self.wrong.step).filter(|step| replay.statement(*step).is_test);
        let mut tested =
            tests.flat_map(|test| replay.observer(test).read().into_iter().map(move |variable| (variable, test)));
        let (variable, test) = tested.find(|(variable, test)| is_left_over(variable, *test))?;
        Some((Reason::Leftover { value: start.spelling(&variable)?, variable }, test))
    }
}
