//! Goes from where a fault shows to where it was made: the line that gave a wrong value, or that lacks something.
//!
//! A test that behaves rightly on a wrong value is only a symptom. Each origin states only what the recording shows.

use super::cell_reads::CellReads;
use super::deciding::{DecidingTest, Reason};
use super::finding::Finding;
use super::replay::Replay;
use super::robot::{CountVariable, WrongCount};
use super::run::RunEnd;
use super::variable::{Key, Variable};
use crate::judge::code::Statement;
use crate::rules::{Cell, Ground, Heading};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub kind: OriginKind,
    pub line: usize,
    /// The step whose values belong beside the line, if one does.
    pub step: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OriginKind {
    /// The line set a variable that was then used as a subscript.
    Sets { variable: Variable, value: i64 },
    /// The line gives the count its first value, and the count is out by the same amount from then on.
    StartsTheCount,
    /// The start is never marked as cleaned, though other cells are. The line is the last before the robot sets off.
    PrecedesAnUnmarkedStart(Cell),
    /// The start is never marked as cleaned. The line marks another cell before the robot sets off.
    MarksAnotherStart(Cell),
    /// The line ends the program, and the only print, on `print_line`, has not run.
    ExitsBeforePrinting { print_line: usize },
}

impl Origin {
    /// Finds the origin of the earliest fault in a finding. Returns `None` if the fault shows where it was made, or if
    /// nothing more is known.
    pub(super) fn of(replay: &Replay, finding: &Finding, count: Option<&CountVariable>) -> Option<Self> {
        if let (Some(wrong), Some(count)) = (&finding.count, count)
            && wrong.number == 0
        {
            return first_count(replay, count);
        }
        if let Some(WrongCount { number, step: Some(counting), .. }) = finding.count {
            return unmarked_start(replay, &DecidingTest::of_a_recount(replay, number, counting)?);
        }
        let Some(deciding) = &finding.deciding else {
            return stray_subscript(replay, finding).or_else(|| early_exit(replay, finding));
        };
        let number = finding.first()?.number as usize;
        let before_the_test = replay.steps_of_move(number).start..deciding.step;
        match &deciding.reason {
            Reason::WrongItem { .. } => unmarked_start(replay, deciding),
            Reason::NotBehind(cell) => turn_before_backing(replay, before_the_test.clone()).or_else(|| {
                let chosen = subscript_setting(replay, before_the_test.clone())?;
                let side = replay.path[number - 1].cell.heading_to(*cell);
                Some(side_chosen(replay, side, before_the_test.start..chosen.step?).unwrap_or(chosen))
            }),
            Reason::OutOfOrder(_) if number == 1 => wrong_first_heading(replay),
            Reason::Overlooked(_) if looks_at_one_cell(replay, before_the_test.clone()) => {
                subscript_setting(replay, before_the_test)
            }
            _ => None,
        }
    }

    fn at_step(replay: &Replay, kind: OriginKind, step: usize) -> Self {
        Self { kind, line: replay.statement(step).line(), step: Some(step) }
    }
}

/// Finds the line that starts the count, if another first value would have made the count right.
fn first_count(replay: &Replay, count: &CountVariable) -> Option<Origin> {
    let enters_a_wall = replay.path.iter().any(|stay| replay.run.room.is_wall(stay.cell));
    if enters_a_wall || !count.is_always_out_by_the_same(replay) {
        return None;
    }
    let name = count.variable.name();
    let sets_it = |statement: &&Statement| statement.writes(name) && !statement.updates(name);
    let in_a_step = (0..replay.path[0].arrival).map(|step| replay.statement(step)).rfind(sets_it);
    // A global or a field gets its first value outside any step.
    let line = in_a_step.or_else(|| replay.script.statements.iter().find(sets_it))?.line();
    Some(Origin { kind: OriginKind::StartsTheCount, line, step: None })
}

/// Finds where the marking of the start belongs, if the deciding test found the start's item of a grid unmarked.
fn unmarked_start(replay: &Replay, deciding: &DecidingTest) -> Option<Origin> {
    let start = replay.path[0];
    let Reason::WrongItem { item, cell, ground: Ground::Clean, .. } = &deciding.reason else { return None };
    if *cell != start.cell {
        return None;
    }
    let marks = |step: &usize| replay.statement(*step).writes(&item.root);
    let marks_the_start = |step: &usize| marks(step) && replay.evaluator(*step).variables_written().contains(item);
    let mentions = |step: usize, variable: &Variable| replay.statement(step).mentions(&[variable.name()]);
    let marks_by_position = |step: &usize| {
        let is_input = replay.statement(*step).reads_input();
        marks(step) && !is_input && mentions(*step, &replay.position.row) && mentions(*step, &replay.position.col)
    };
    let attempt = (0..start.arrival).rfind(marks_by_position);
    let since_the_start = start.arrival..deciding.step;
    let is_marked = attempt.iter().copied().chain(since_the_start.clone()).any(|step| marks_the_start(&step));
    if is_marked || !since_the_start.into_iter().any(|step| marks(&step)) {
        return None;
    }
    if let Some(step) = attempt {
        return Some(Origin::at_step(replay, OriginKind::MarksAnotherStart(start.cell), step));
    }
    let own_loop = replay.script.outermost_loop(replay.statement(start.arrival).line());
    let is_outside_the_loop = |step: &usize| {
        let is_no_deeper = replay.step(*step).depth <= replay.step(start.arrival).depth;
        is_no_deeper && own_loop.as_ref().is_none_or(|lines| !lines.contains(&replay.statement(*step).line()))
    };
    let line = replay.statement((0..start.arrival).rfind(is_outside_the_loop)?).line();
    Some(Origin { kind: OriginKind::PrecedesAnUnmarkedStart(start.cell), line, step: None })
}

/// Finds the step that gave the robot its first heading, if that is neither the input's number nor its meaning.
fn wrong_first_heading(replay: &Replay) -> Option<Origin> {
    let heading = replay.heading.as_ref()?;
    let (given, arrival) = (replay.run.room.start().heading, replay.path[0].arrival);
    let value = replay.run.number(&heading.variable, arrival)?;
    if value == i64::from(given.d()) || heading.meaning_of(value) == given {
        return None;
    }
    let step = (0..arrival).rfind(|step| replay.statement(*step).writes(heading.variable.name()))?;
    // A parameter of the same name may have been given another value since.
    let has_set_it = replay.evaluator(step).evaluate(replay.statement(step).value()?, &|| None) == Some(value);
    has_set_it.then(|| Origin::at_step(replay, OriginKind::Sets { variable: heading.variable.clone(), value }, step))
}

/// Finds the last turn before the test of the cell behind, if the robot does not face as it did when the move began.
fn turn_before_backing(replay: &Replay, steps: Range<usize>) -> Option<Origin> {
    let heading = replay.heading.as_ref()?;
    if heading.at(&replay.run, steps.start)? == heading.at(&replay.run, steps.end)? {
        return None;
    }
    last_setting(replay, &heading.variable, steps)
}

/// Tests whether the test after `steps` has run several times, and has read the same cell each time.
fn looks_at_one_cell(replay: &Replay, steps: Range<usize>) -> bool {
    let test = replay.step(steps.end).statement;
    let reads = CellReads::during(replay, steps.start..steps.end + 1);
    let mut own: Vec<_> = reads.made().filter(|read| replay.step(read.step).statement == test).collect();
    own.dedup_by_key(|read| read.step);
    own.len() > 1 && own.iter().all(|read| read.cell == own[0].cell)
}

/// Finds the last of `steps` to set a subscript of the step that follows them. The robot's own pose is known to be right.
fn subscript_setting(replay: &Replay, steps: Range<usize>) -> Option<Origin> {
    let variables = subscripts(replay, steps.end).into_iter().filter(|variable| !replay.is_pose(variable));
    variables.filter_map(|variable| last_setting(replay, &variable, steps.clone())).max_by_key(|origin| origin.step)
}

/// Finds the last of `steps` to choose `side` by its number, if the step that follows only looks that side up in the tables.
fn side_chosen(replay: &Replay, side: Option<Heading>, steps: Range<usize>) -> Option<Origin> {
    let setting = subscript_setting(replay, steps)?;
    let OriginKind::Sets { value, .. } = setting.kind else { return None };
    (replay.heading.as_ref()?.meaning_of(value) == side?).then_some(setting)
}

/// Finds the step that set the subscript on which a program crashed, if that is no heading's number but indexes a table.
fn stray_subscript(replay: &Replay, finding: &Finding) -> Option<Origin> {
    let item = &finding.out_of_range.as_ref()?.item;
    let Some(&Key::Index(index)) = item.keys.first() else { return None };
    let is_a_table = replay.script.maker(item.name())?.defines_table(item.name());
    if !is_a_table || (0..4).contains(&index) || finding.heading.is_some() {
        return None;
    }
    let crash = replay.step_count() - 1;
    let variable = subscripts(replay, crash).into_iter().find(|each| replay.run.number(each, crash) == Some(index))?;
    last_setting(replay, &variable, 0..crash)
}

/// Finds the exit that ends a run whose every move is right, if that comes before the program's only print.
fn early_exit(replay: &Replay, finding: &Finding) -> Option<Origin> {
    if finding.first().is_some() || replay.run.end != RunEnd::Finished || replay.run.recording.is_cut {
        return None;
    }
    let last = replay.statement(replay.step_count().checked_sub(1)?);
    let prints: Vec<_> = replay.script.statements.iter().enumerate().filter(|(_, each)| each.prints()).collect();
    let [(index, print)] = prints[..] else { return None };
    let kind = OriginKind::ExitsBeforePrinting { print_line: print.line() };
    let is_early = last.exits() && replay.run.visits(index).is_empty() && replay.run.answer.is_none();
    is_early.then(|| Origin { kind, line: last.line(), step: None })
}

/// Returns the variables that a step uses in its subscripts.
fn subscripts(replay: &Replay, step: usize) -> Vec<Variable> {
    let places = replay.statement(step).places.iter();
    let scalars = places.filter(|place| place.is_in_subscript && place.subscripts().count() == 0);
    scalars.filter_map(|place| replay.evaluator(step).resolve(place)).collect()
}

/// Finds the last of `steps` to write a variable, with the value that the variable has after them.
fn last_setting(replay: &Replay, variable: &Variable, steps: Range<usize>) -> Option<Origin> {
    let value = replay.run.number(variable, steps.end)?;
    let frame = replay.step(steps.end).frame;
    let writes_it = |step: &usize| replay.step(*step).frame == frame && replay.statement(*step).writes(variable.name());
    // A function such as `turn_left` changes the variable from another frame.
    let step = steps.clone().rfind(writes_it).max(replay.last_change(variable, steps, |new| new == value))?;
    Some(Origin::at_step(replay, OriginKind::Sets { variable: variable.clone(), value }, step))
}
