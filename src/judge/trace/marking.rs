//! Chooses the few lines that a report marks: those that its sentences name, and those that bear on them directly.

use super::deciding::{DecidingTest, Reason};
use super::finding::{Finding, MoveKind, WrongMove, last_decision};
use super::hang::Hang;
use super::origin::OriginKind;
use super::replay::Replay;
use super::robot::{WrongCount, WrongHeading};
use super::run::RunEnd;
use super::values::{Observation, ObservedValue};
use super::variable::Variable;
use std::collections::BTreeMap;

pub const MOST_MARKS: usize = 5;
/// A search from one step for another goes no further than this many steps.
const MOST_STEPS_SEARCHED: usize = 400;

/// Says why a line is shown, and with which values.
#[derive(Clone, Copy, Debug)]
pub struct LineReason {
    pub role: Role,
    /// The step whose values are shown beside the line.
    pub step: Option<usize>,
}

/// Why a line is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The report's sentences are about the line.
    Named,
    /// The line made the wrong move.
    WrongMove,
    /// The line gave a value to another marked line, or led to it.
    Source,
    /// The line sets a variable that the report names.
    Sets,
    /// The line makes a grid that a marked line reads.
    MakesGrid,
    /// The line sets the count.
    Counts,
    /// The line prints.
    Prints,
}

impl LineReason {
    /// Returns the values to show beside the line: what it wrote, and what it read from a list. A test, or a step that
    /// wrote nothing, shows all that it read. Items that are out of range come first.
    pub fn values(self, replay: &Replay) -> Vec<Observation> {
        let Some(step) = self.step else { return Vec::new() };
        let values = replay.values(step);
        let shows_every_read = replay.statement(step).is_test || values.written.is_empty();
        let is_shown = |read: &&Observation| {
            let is_informative = shows_every_read || read.expression.contains('[');
            let is_also_written = values.written.iter().any(|written| written.expression == read.expression);
            read.value == ObservedValue::OutOfRange || (is_informative && !is_also_written)
        };
        let mut shown: Vec<_> = values.written.iter().chain(values.read.iter().filter(is_shown)).cloned().collect();
        shown.sort_by_key(|observation| observation.value != ObservedValue::OutOfRange);
        shown
    }
}

/// Returns the marks for a finding, by line number. `count` is the program's count variable.
pub fn mark_lines(replay: &Replay, count: Option<&Variable>, finding: &Finding) -> BTreeMap<usize, LineReason> {
    let mut marker = Marker { replay, marks: BTreeMap::new() };
    if let Some(wrong) = finding.first() {
        marker.mark_wrong_move(wrong);
    }
    if let Some(origin) = &finding.origin {
        marker.mark_line(origin.line, LineReason { role: Role::Named, step: origin.step });
        if let OriginKind::ExitsBeforePrinting { print_line } = origin.kind {
            marker.mark_line(print_line, LineReason { role: Role::Source, step: None });
        }
    }
    if let Some(wrong) = &finding.count {
        marker.mark_wrong_count(wrong, count);
    }
    if let Some(wrong) = &finding.heading {
        marker.mark_wrong_heading(wrong);
    }
    if let Some(deciding) = &finding.deciding {
        marker.mark_deciding_test(deciding);
    }
    if finding.deciding.is_none() && finding.heading.is_none() {
        marker.mark_without_a_cause(finding, count);
    }
    marker.marks
}

struct Marker<'a> {
    replay: &'a Replay,
    marks: BTreeMap<usize, LineReason>,
}

impl Marker<'_> {
    /// Marks a line, unless it has a mark already or no more lines may be marked.
    fn mark_line(&mut self, line: usize, mark: LineReason) {
        if self.marks.len() < MOST_MARKS {
            self.marks.entry(line).or_insert(mark);
        }
    }

    fn mark_step(&mut self, step: usize, role: Role) {
        self.mark_line(self.replay.statement(step).line(), LineReason { role, step: Some(step) });
    }

    fn mark_wrong_move(&mut self, wrong: WrongMove) {
        // If a call returned, the line is that of the call, and the step's values do not belong beside it.
        let step = (self.replay.statement(wrong.step).line() == wrong.line).then_some(wrong.step);
        self.mark_line(wrong.line, LineReason { role: Role::WrongMove, step });
    }

    fn mark_wrong_count(&mut self, wrong: &WrongCount, count: Option<&Variable>) {
        if let Some(step) = wrong.step {
            self.mark_step(step, Role::Named);
        }
        if let Some(count) = count {
            self.mark_writers_of(count, Role::Counts);
        }
    }

    fn mark_wrong_heading(&mut self, wrong: &WrongHeading) {
        self.mark_step(wrong.step, Role::Named);
        if wrong.never_changes {
            self.mark_line(wrong.line, LineReason { role: Role::Sets, step: None });
        }
    }

    fn mark_deciding_test(&mut self, deciding: &DecidingTest) {
        self.mark_step(deciding.step, Role::Named);
        match &deciding.reason {
            Reason::WrongItem { item, writer, .. } => {
                if let Some(writer) = writer {
                    self.mark_step(*writer, Role::Source);
                }
                self.mark_maker_of(item.name());
            }
            Reason::Leftover { variable, .. } => self.mark_writers_of(variable, Role::Sets),
            Reason::StopsAfterFinding { read_step, .. } => {
                self.mark_step(*read_step, Role::Source);
            }
            Reason::CarriesOn { .. } => self.mark_prints(),
            Reason::Misjudged(..) => {
                // The test may be right, and the move that follows it wrong.
                self.mark_next_position_writes(deciding.step);
            }
            _ => self.mark_turn_before(deciding.step),
        }
    }

    /// Marks the last step that turned the robot before this one, since it arrived on its cell.
    fn mark_turn_before(&mut self, step: usize) {
        let replay = self.replay;
        if let Some(heading) = &replay.heading
            && let Some(stay) = replay.stay_at(step)
            && let Some(turn) = replay.last_change(&heading.variable, stay.arrival..step, |_| true)
        {
            self.mark_step(turn, Role::Source);
        }
    }

    /// Marks the likeliest lines where neither a wrong heading nor a deciding test explains the failure.
    fn mark_without_a_cause(&mut self, finding: &Finding, count: Option<&Variable>) {
        let replay = self.replay;
        if let Some(wrong) = finding.first()
            && wrong.kind != MoveKind::Crashes
        {
            self.mark_test_before(wrong.step);
        } else if let Some(hang) = &finding.hang {
            self.mark_hang(hang);
        } else if replay.run.end == RunEnd::Crashed {
            self.mark_crash(finding);
        } else if finding.count.is_none() {
            self.mark_prints();
            if let Some(count) = count
                && replay.run.answer != Some(replay.run.expected())
            {
                self.mark_writers_of(count, Role::Counts);
            }
        }
    }

    /// Marks the last test before a step, since the robot arrived on its cell.
    fn mark_test_before(&mut self, step: usize) {
        let replay = self.replay;
        let since = replay.stay_at(step).map_or(step, |stay| stay.arrival);
        let is_a_test =
            |earlier: &usize| replay.statement(*earlier).is_test && !replay.statement(*earlier).is_endless_loop();
        if let Some(test) = (since..step).rfind(is_a_test) {
            self.mark_step(test, Role::Source);
        }
    }

    fn mark_hang(&mut self, hang: &Hang) {
        let replay = self.replay;
        match hang {
            Hang::WaitsOn(_) => {
                self.mark_step(replay.step_count() - 1, Role::Named);
            }
            Hang::Repeats(_) => {
                let last_arrival = replay.path.last().map_or(0, |stay| stay.arrival);
                if let Some(step) = last_decision(replay, last_arrival..replay.step_count()) {
                    self.mark_step(step, Role::Named);
                }
            }
        }
    }

    fn mark_crash(&mut self, finding: &Finding) {
        let last = self.replay.step_count() - 1;
        self.mark_step(last, Role::Named);
        if let Some(out_of_range) = &finding.out_of_range {
            self.mark_maker_of(out_of_range.item.name());
        } else {
            for list in self.replay.statement(last).subscripted() {
                self.mark_maker_of(list);
            }
        }
    }

    /// Marks the next two steps that write the robot's row or column, before it arrives on another cell.
    fn mark_next_position_writes(&mut self, step: usize) {
        let replay = self.replay;
        let writes_position = |later: &usize| {
            let statement = replay.statement(*later);
            statement.writes(replay.position.row.name()) || statement.writes(replay.position.col.name())
        };
        let next_arrival = replay.path.iter().map(|stay| stay.arrival).find(|arrival| *arrival > step);
        let until_then = step..next_arrival.unwrap_or(replay.step_count());
        for later in until_then.take(MOST_STEPS_SEARCHED).filter(writes_position).take(2) {
            self.mark_step(later, Role::Source);
        }
    }

    /// Marks the statement that gives a list its size, unless the list is a table.
    fn mark_maker_of(&mut self, list: &str) {
        if let Some(maker) = self.replay.script.maker(list).filter(|maker| !maker.defines_table(list)) {
            self.mark_line(maker.line(), LineReason { role: Role::MakesGrid, step: None });
        }
    }

    fn mark_writers_of(&mut self, variable: &Variable, role: Role) {
        for statement in self.replay.script.statements.iter().filter(|statement| statement.writes(variable.name())) {
            self.mark_line(statement.line(), LineReason { role, step: None });
        }
    }

    /// Marks each prompt and each print that ran.
    fn mark_prints(&mut self) {
        let replay = self.replay;
        let statements = || replay.script.statements.iter().enumerate();
        let mut printing: Vec<_> = statements().filter(|(_, each)| each.prints()).collect();
        let prompting: Vec<_> = statements().filter(|(_, each)| each.prompts().next().is_some()).collect();
        // If the only print gives the right answer, only the prompts are at fault.
        if printing.len() == 1 && !prompting.is_empty() && replay.run.answer == Some(replay.run.expected()) {
            printing.clear();
        }
        for (index, statement) in prompting.into_iter().chain(printing) {
            if let Some(&step) = replay.run.visits(index).last() {
                self.mark_line(statement.line(), LineReason { role: Role::Prints, step: Some(step) });
            }
        }
    }
}
