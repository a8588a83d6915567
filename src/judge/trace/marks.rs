//! Which of a program's lines to show, and with what values. They are what ran, and no claim of where the bug is.

use super::count::Counter;
use super::finding::{Deed, Finding, Hang};
use super::replay::Replay;
use super::run::RunEnd;
use super::values::{Observation, Seen};
use super::variable::{Key, Variable};
use crate::judge::code::Statement;
use crate::rules::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Of a move that takes more steps than this, only the first have their values shown.
const MOST_STEPS_WITH_VALUES: usize = 400;

#[derive(Clone, Debug, Default)]
pub struct Mark {
    pub roles: BTreeSet<Role>,
    /// The steps whose values stand beside it.
    steps: Vec<usize>,
}

/// Why a line is marked, if not just for having run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    WrongMove,
    HeadingSlip,
    CountSlip,
    Waits,
    Table,
    /// It set a value that the move went on to test.
    SetEarlier,
    Counts,
    Prints,
}

impl Role {
    /// The report's sentences are about such a line.
    pub fn is_named(self) -> bool {
        matches!(self, Self::WrongMove | Self::HeadingSlip | Self::CountSlip | Self::Waits)
    }
}

impl Mark {
    /// What the line wrote, tested or went by, each with its values in turn.
    pub fn values(&self, replay: &Replay) -> Vec<Vec<Observation>> {
        let lines: Vec<_> = self.steps.iter().map(|step| (replay.statement(*step), replay.line(*step))).collect();
        let changed: Vec<_> = lines.iter().flat_map(|(_, line)| &line.changed).map(|seen| &seen.expression).collect();
        let mut all: Vec<Vec<Observation>> = Vec::new();
        for (statement, line) in &lines {
            let shows_reads = statement.is_test || line.changed.is_empty() || self.roles.contains(&Role::WrongMove);
            let is_shown = |seen: &&Observation| {
                seen.value == Seen::OutOfRange || (shows_reads && !changed.contains(&&seen.expression))
            };
            for seen in line.saw.iter().filter(is_shown).chain(&line.changed) {
                match all.iter_mut().find(|series| series[0].expression == seen.expression) {
                    // Python comes to a `for` once more, to find that it has run out.
                    Some(series) if statement.words[0] == "for" && series.last() == Some(seen) => {}
                    Some(series) => series.push(seen.clone()),
                    None => all.push(vec![seen.clone()]),
                }
            }
        }
        for series in &mut all {
            if series.iter().all(|seen| *seen == series[0]) {
                series.truncate(1);
            }
        }
        all
    }
}

/// By line.
pub fn marks(replay: &Replay, counter: Option<&Counter>, finding: &Finding, has_right_answer: bool) -> BTreeMap<usize, Mark> {
    let mut marker = Marker { replay, marks: BTreeMap::new() };
    let after_the_last_move = replay.steps_of_move(replay.path.len());
    match (finding.wrong_move, &finding.hang) {
        (Some(wrong), _) => {
            let steps = replay.steps_of_move(wrong.number as usize);
            match wrong.deed {
                Deed::StartsOn(_) => marker.origin(&[&replay.robot.row, &replay.robot.col], steps.end),
                Deed::Stays | Deed::Crashes => marker.decision(steps.start..replay.step_count()),
                Deed::MovesTo(_) | Deed::Stops => marker.decision(steps),
            }
            marker.marks.entry(wrong.line).or_default().roles.insert(Role::WrongMove);
        }
        (None, Some(Hang::WaitsOn(line))) => drop(marker.marks.entry(*line).or_default().roles.insert(Role::Waits)),
        (None, Some(Hang::Repeats(_))) => marker.decision(after_the_last_move.start..replay.step_count()),
        (None, None) if replay.run.end == RunEnd::Crashed => marker.decision(after_the_last_move.start..replay.step_count()),
        (None, None) if has_right_answer || replay.run.answer.is_none() => marker.printing(),
        (None, None) => marker.counting_and_printing(counter),
    }
    if let (Some(slip), Some(compass)) = (&finding.heading, &replay.compass) {
        marker.heading(&compass.variable, slip.number);
    }
    if let (Some(slip), Some(counter)) = (&finding.count, counter) {
        marker.count(&counter.variable, slip.number, slip.value > slip.should_be as i64);
    }
    marker.marks
}

struct Marker<'a> {
    replay: &'a Replay,
    marks: BTreeMap<usize, Mark>,
}

impl Marker<'_> {
    fn statement(&mut self, statement: &Statement, role: Option<Role>) {
        for line in statement.lines.clone() {
            self.marks.entry(line).or_default();
        }
        self.marks.entry(statement.line()).or_default().roles.extend(role);
    }

    /// With the values that it had.
    fn step(&mut self, step: usize, role: Option<Role>) {
        let statement = self.replay.statement(step);
        self.statement(statement, role);
        let steps = &mut self.marks.entry(statement.line()).or_default().steps;
        if let Err(place) = steps.binary_search(&step) {
            steps.insert(place, step);
        }
    }

    /// The lines of one move, and what they relied on.
    fn decision(&mut self, steps: Range<usize>) {
        let replay = self.replay;
        let with_values = steps.start..steps.end.min(steps.start + MOST_STEPS_WITH_VALUES);
        for step in steps.clone().filter(|step| !replay.statement(*step).is_endless_loop()) {
            if with_values.contains(&step) { self.step(step, None) } else { self.statement(replay.statement(step), None) }
        }
        let statements: BTreeSet<_> = steps.map(|step| replay.run.recording.steps[step].statement).collect();
        let read = statements.iter().map(|index| &replay.script.statements[*index]);
        let names: BTreeSet<_> = read.flat_map(|each| each.places.iter().map(|place| each.root(place))).collect();
        let fields = statements.iter().flat_map(|index| replay.script.statements[*index].fields());
        for name in names.into_iter().chain(fields) {
            for table in replay.script.statements.iter().filter(|statement| statement.defines_table(name)) {
                self.statement(table, Some(Role::Table));
            }
        }
        let mut tested = Vec::new();
        for step in with_values.clone().filter(|step| replay.statement(*step).is_test || replay.statement(*step).jumps()) {
            for variable in replay.observer(step).read() {
                if !tested.contains(&variable) {
                    self.earlier_writer(&variable, step, with_values.start);
                    tested.push(variable);
                }
            }
        }
    }

    /// Marks where a tested value came from, if it is a flag or a counter left from an earlier move,
    /// or a cell of the program's grid that disagrees with the room about a wall.
    fn earlier_writer(&mut self, variable: &Variable, tested_at: usize, move_start: usize) {
        let replay = self.replay;
        let robot = &replay.robot;
        let is_pose = [&robot.row, &robot.col].into_iter().chain(replay.compass.as_ref().map(|compass| &compass.variable)).any(|each| each == variable);
        let is_wrong_cell = self.is_wrong_cell(variable, tested_at);
        if !is_wrong_cell && (is_pose || !variable.keys.is_empty()) {
            return;
        }
        let recording = &replay.run.recording;
        let writes = |step: &usize| {
            let step_of = |index: usize| recording.steps[index];
            let is_same_variable = is_wrong_cell || step_of(*step).frame == step_of(tested_at).frame;
            is_same_variable && replay.statement(*step).writes(&variable.root) && replay.observer(*step).written().contains(variable)
        };
        let fills = |step: &usize| replay.statement(*step).reads_input() && replay.statement(*step).mentions(&[&variable.root]);
        let writer = (0..tested_at).rfind(writes).or((0..tested_at).rfind(fills).filter(|_| is_wrong_cell));
        let Some(writer) = writer.filter(|writer| *writer < move_start) else { return };
        let statement = replay.statement(writer);
        if !statement.reads_input() {
            self.step(writer, Some(Role::SetEarlier));
        } else if is_wrong_cell {
            self.statement(statement, Some(Role::SetEarlier));
            for head in replay.script.loops.iter().filter(|lines| lines.contains(&statement.line())) {
                self.marks.entry(*head.start()).or_default();
            }
        }
    }

    fn is_wrong_cell(&self, variable: &Variable, step: usize) -> bool {
        let [Key::Index(row), Key::Index(col)] = variable.keys[..] else { return false };
        let run = &self.replay.run;
        let padding = self.replay.robot.padding;
        let corner = Variable { root: variable.root.clone(), keys: vec![Key::Index(padding); 2] };
        let holds_a_wall = |variable| run.recording.number(variable, run.recording.steps[step].before).map(|value| value == 1);
        let cell = Cell::new(row.saturating_sub(padding) as i32, col.saturating_sub(padding) as i32);
        let is_the_grid = holds_a_wall(&corner) == Some(true) && run.room.contains(cell);
        is_the_grid && holds_a_wall(variable) == Some(!run.room.is_wall(cell))
    }

    /// The steps before `arrival` that these variables' first values came through.
    fn origin(&mut self, variables: &[&Variable], arrival: usize) {
        let replay = self.replay;
        let steps = &replay.run.recording.steps;
        let callers: Vec<_> = std::iter::successors(steps[arrival].caller, |step| steps[*step].caller).collect();
        let mut wanted: BTreeSet<&str> = variables.iter().map(|variable| variable.name()).collect();
        for step in (0..arrival).rev() {
            let statement = replay.statement(step);
            // A name such as `r` may also count the rows of the input.
            let is_in_a_loop = replay.script.outermost_loop(statement.line()).is_some();
            if callers.contains(&step) || (!is_in_a_loop && wanted.iter().any(|name| statement.writes(name))) {
                let sources = statement.places.iter().filter(|place| !place.is_written && place.words.len() == 1);
                wanted.extend(sources.map(|place| statement.root(place)).filter(|name| is_number(replay, name, step)));
                self.step(step, None);
            }
        }
    }

    fn heading(&mut self, variable: &Variable, number: usize) {
        let replay = self.replay;
        let steps = replay.steps_of_move(number);
        let change = replay.last_change(variable, steps.clone(), |_| true);
        let maker = if number == 0 { replay.run.recording.steps[steps.end].caller } else { Some(replay.maker_of_move(number)) };
        if number == 0 {
            self.origin(&[variable], steps.end);
        }
        // A heading that the move's own call or queue hands on may never be assigned at all.
        let is_handed_on = |maker: &usize| !replay.statement(*maker).writes(replay.robot.row.name()) && !replay.statement(*maker).writes(replay.robot.col.name());
        let blamed = maker.filter(|maker| number > 0 && is_handed_on(maker)).or(change).or(maker);
        if let Some(step) = blamed {
            self.step(step, Some(Role::HeadingSlip));
        }
        change.into_iter().for_each(|step| self.step(step, None));
    }

    fn count(&mut self, variable: &Variable, number: usize, is_too_high: bool) {
        let replay = self.replay;
        let staying = replay.steps_of_move(number + 1);
        let arriving = if number == 0 { 0 } else { replay.steps_of_move(number).start };
        // A count that is on its way to the next cell has been raised for that one.
        let departure = if number + 1 < replay.path.len() { replay.maker_of_move(number + 1).min(replay.path[number].departure + 1) } else { staying.end };
        let value = |step: usize| replay.run.recording.number(variable, replay.run.recording.steps[step].before);
        let change = replay.last_change(variable, arriving..departure, |_| true);
        let change = change.or(replay.last_change(variable, departure..staying.end, |_| true).filter(|_| is_too_high));
        self.counting(variable);
        match change.filter(|_| is_too_high) {
            Some(step) => self.step(step, Some(Role::CountSlip)),
            None if number > 0 && value(arriving).is_some() => replay.steps_of_move(number).for_each(|step| self.step(step, None)),
            None => {}
        }
    }

    /// Every statement that writes the count, with the test that lets it run.
    fn counting(&mut self, variable: &Variable) {
        let replay = self.replay;
        for (index, statement) in replay.script.statements.iter().enumerate() {
            if !statement.writes(variable.name()) {
                continue;
            }
            self.statement(statement, Some(Role::Counts));
            let guard = replay.run.visits(index).first().and_then(|step| (step.saturating_sub(3)..*step).rfind(|step| replay.statement(*step).is_test));
            let is_in_the_loop = |step: &usize| *step >= replay.path[0].arrival && !replay.statement(*step).is_endless_loop();
            if let Some(guard) = guard.filter(is_in_the_loop) {
                self.statement(replay.statement(guard), None);
            }
        }
    }

    fn counting_and_printing(&mut self, counter: Option<&Counter>) {
        let replay = self.replay;
        if let Some(counter) = counter {
            self.counting(&counter.variable);
        }
        // A total may be worked out at the end, or as the calls return.
        let is_last_words = |step: &usize| replay.statement(*step).places.is_empty() && !replay.statement(*step).prints();
        for step in (replay.end_of_loop()..replay.step_count()).filter(|step| !is_last_words(step)).take(MOST_STEPS_WITH_VALUES) {
            self.step(step, None);
        }
        if counter.is_none() {
            self.decision(replay.steps_of_move(replay.path.len()));
        }
        self.printing();
    }

    fn printing(&mut self) {
        let replay = self.replay;
        for (index, statement) in replay.script.statements.iter().enumerate() {
            if statement.prints() && !replay.run.visits(index).is_empty() {
                self.statement(statement, Some(Role::Prints));
            }
        }
    }
}

fn is_number(replay: &Replay, name: &str, step: usize) -> bool {
    let recording = &replay.run.recording;
    recording.root(name, recording.steps[step].before).is_some_and(|value| !value.is_array())
}
