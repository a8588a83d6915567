//! The few lines that a report marks: those that its sentences name, and those that their values came from.

use super::count::CountSlip;
use super::deciding::Reason;
use super::finding::{Deed, Finding, last_decision};
use super::hang::Hang;
use super::replay::Replay;
use super::run::RunEnd;
use super::values::{Observation, Seen};
use super::variable::Variable;
use std::collections::{BTreeMap, VecDeque};

pub const MOST_MARKS: usize = 5;
/// How many steps back the source of a value is looked for.
const LONGEST_MEMORY: usize = 400;

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub role: Role,
    /// The step whose values stand beside it.
    pub step: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The report's sentences are about it.
    Named,
    /// It made the wrong move.
    WrongMove,
    /// It gave a value to one of those.
    Source,
    /// It sets a variable that was tested.
    Sets,
    Table,
    MakesGrid,
    Counts,
    Prints,
}

impl Mark {
    /// What a test read, and what any other statement wrote and took from a list.
    pub fn values(self, replay: &Replay) -> Vec<Observation> {
        let Some(step) = self.step else { return Vec::new() };
        let line = replay.line(step);
        let shows_every_read = replay.statement(step).is_test || line.changed.is_empty();
        let is_shown = |seen: &&Observation| {
            let is_telling = shows_every_read || seen.expression.contains('[');
            seen.value == Seen::OutOfRange
                || (is_telling && line.changed.iter().all(|new| new.expression != seen.expression))
        };
        let mut values: Vec<_> = line.changed.iter().chain(line.saw.iter().filter(is_shown)).cloned().collect();
        values.sort_by_key(|seen| seen.value != Seen::OutOfRange);
        values
    }
}

/// By line.
pub fn marks(replay: &Replay, count: Option<&Variable>, finding: &Finding) -> BTreeMap<usize, Mark> {
    let mut marker = Marker { replay, marks: BTreeMap::new(), sources_wanted: VecDeque::new() };
    let first = finding.first();
    if let Some(wrong) = first {
        let step = Some(wrong.step).filter(|step| replay.statement(*step).line() == wrong.line);
        marker.mark_line(wrong.line, Mark { role: Role::WrongMove, step });
    }
    if let Some(slip) = &finding.count {
        marker.count_slip(slip, count);
    }
    if let Some(slip) = &finding.heading {
        if slip.never_changes {
            marker.mark(slip.step, Role::Named);
            marker.mark_line(slip.line, Mark { role: Role::Sets, step: None });
        } else {
            marker.mark_with_sources(slip.step, Role::Named);
        }
    }
    if let Some(deciding) = &finding.deciding {
        marker.mark(deciding.step, Role::Named);
        match &deciding.reason {
            Reason::WrongItem { item, writer, .. } => {
                writer.iter().for_each(|step| marker.mark(*step, Role::Source));
                marker.maker_of(item.name());
            }
            Reason::Leftover { variable, .. } => marker.writers_of(variable, Role::Sets),
            Reason::CarriesOn { .. } => marker.prints(),
            Reason::Misjudged(..) => {
                marker.next_write_of_position(deciding.step);
                marker.sources_wanted.push_back(deciding.step);
            }
            _ => marker.sources_wanted.push_back(deciding.step),
        }
    }
    match (first, &finding.hang) {
        _ if finding.deciding.is_some() || finding.heading.is_some() => {}
        (Some(wrong), _) if wrong.deed != Deed::Crashes => marker.test_and_sources(wrong.step),
        (_, Some(Hang::WaitsOn(_))) => marker.mark(replay.step_count() - 1, Role::Named),
        (_, Some(Hang::Repeats(_))) => {
            let last_arrival = replay.path.last().map_or(0, |stay| stay.arrival);
            last_decision(replay, last_arrival..replay.step_count())
                .iter()
                .for_each(|step| marker.mark_with_sources(*step, Role::Named));
        }
        _ if replay.run.end == RunEnd::Crashed => marker.crash(finding),
        _ if finding.count.is_some() => {}
        _ => {
            marker.prints();
            count
                .iter()
                .filter(|_| replay.run.answer != Some(replay.run.expected()))
                .for_each(|count| marker.writers_of(count, Role::Counts));
        }
    }
    while let Some(step) = marker.sources_wanted.pop_front().filter(|_| marker.marks.len() < MOST_MARKS) {
        marker.sources_of(step);
    }
    marker.marks
}

struct Marker<'a> {
    replay: &'a Replay,
    marks: BTreeMap<usize, Mark>,
    sources_wanted: VecDeque<usize>,
}

impl Marker<'_> {
    /// A line keeps its first mark.
    fn mark_line(&mut self, line: usize, mark: Mark) -> bool {
        let is_new = self.marks.len() < MOST_MARKS && !self.marks.contains_key(&line);
        self.marks.extend(is_new.then_some((line, mark)));
        is_new
    }

    fn mark(&mut self, step: usize, role: Role) {
        self.mark_line(self.replay.statement(step).line(), Mark { role, step: Some(step) });
    }

    fn mark_with_sources(&mut self, step: usize, role: Role) {
        if self.mark_line(self.replay.statement(step).line(), Mark { role, step: Some(step) }) {
            self.sources_wanted.push_back(step);
        }
    }

    fn test_and_sources(&mut self, step: usize) {
        let replay = self.replay;
        self.sources_wanted.push_back(step);
        let since = replay.path.iter().rfind(|stay| stay.arrival <= step).map_or(step, |stay| stay.arrival);
        let is_a_test =
            |earlier: &usize| replay.statement(*earlier).is_test && !replay.statement(*earlier).is_endless_loop();
        (since..step).rfind(is_a_test).iter().for_each(|test| self.mark_with_sources(*test, Role::Source));
    }

    /// What a step's call returned, the steps that last set what it read, and the tables that it read.
    fn sources_of(&mut self, step: usize) {
        let replay = self.replay;
        let (statement, own) = (replay.statement(step), replay.step(step));
        let is_at_the_start = replay.path.first().is_none_or(|start| step < start.arrival);
        let within = (step + 1..replay.step_count())
            .take(LONGEST_MEMORY)
            .take_while(|later| replay.step(*later).depth > own.depth);
        let result = within
            .last()
            .filter(|last| replay.statement(*last).words[0] == "return" && statement.written().next().is_some());
        result.iter().for_each(|last| self.mark(*last, Role::Source));
        for place in statement.places.iter().filter(|place| !place.is_written) {
            let name = statement.name_of(place);
            if statement.subscripts_of(place) > 0 {
                let mut tables = replay.script.statements.iter().filter(|each| each.defines_table(name));
                if let (Some(table), None) = (tables.next(), tables.next()) {
                    self.mark_line(table.line(), Mark { role: Role::Table, step: None });
                    continue;
                }
            }
            let is_position =
                [&replay.robot.row, &replay.robot.col].iter().any(|own| own.name() == name) && !is_at_the_start;
            let writes =
                |earlier: &usize| replay.step(*earlier).frame == own.frame && replay.statement(*earlier).writes(name);
            let earlier = step.saturating_sub(LONGEST_MEMORY)..step;
            // A function such as `turn_left` may have changed it.
            let is_called = |changer: &usize| replay.step(*changer).depth > own.depth;
            let changer = replay.last_change(&Variable::named(name), earlier.clone(), |_| true).filter(is_called);
            let writer = earlier.clone().rfind(writes).max(changer);
            let is_telling = |writer: &usize| {
                let is_from_the_input = replay.statement(*writer).reads_input() && !is_at_the_start;
                (!is_position || replay.statement(*writer).takes_from_a_queue())
                    && !is_from_the_input
                    && statement.subscripts_of(place) < 2
            };
            // A function that the robot's loop calls has its values from that call.
            let call = own.caller.filter(|call| {
                writer.is_none() && (is_at_the_start || replay.step(*call).depth >= replay.robot_depth(step))
            });
            writer.filter(is_telling).or(call).iter().for_each(|source| self.mark_with_sources(*source, Role::Source));
        }
    }

    /// A test may be right, and what follows it not.
    fn next_write_of_position(&mut self, step: usize) {
        let replay = self.replay;
        let moves = |later: &usize| {
            [&replay.robot.row, &replay.robot.col].iter().any(|own| replay.statement(*later).writes(own.name()))
        };
        let until =
            replay.path.iter().map(|stay| stay.arrival).find(|arrival| *arrival > step).unwrap_or(replay.step_count());
        (step..until).take(LONGEST_MEMORY).filter(moves).take(2).for_each(|later| self.mark(later, Role::Source));
    }

    fn maker_of(&mut self, list: &str) {
        if let Some(maker) = self.replay.script.maker(list).filter(|maker| !maker.defines_table(list)) {
            self.mark_line(maker.line(), Mark { role: Role::MakesGrid, step: None });
        }
    }

    fn writers_of(&mut self, variable: &Variable, role: Role) {
        for statement in self.replay.script.statements.iter().filter(|statement| statement.writes(variable.name())) {
            self.mark_line(statement.line(), Mark { role, step: None });
        }
    }

    fn count_slip(&mut self, slip: &CountSlip, count: Option<&Variable>) {
        slip.step.iter().for_each(|step| self.mark(*step, Role::Named));
        count.iter().for_each(|count| self.writers_of(count, Role::Counts));
    }

    fn prints(&mut self) {
        let replay = self.replay;
        let statements = || replay.script.statements.iter().enumerate();
        let mut printing: Vec<_> = statements().filter(|(_, each)| each.prints()).collect();
        let prompting: Vec<_> = statements().filter(|(_, each)| each.prompts().next().is_some()).collect();
        // Where one statement prints the right answer, only the prompts are at fault.
        if printing.len() == 1 && !prompting.is_empty() && replay.run.answer == Some(replay.run.expected()) {
            printing.clear();
        }
        for (index, statement) in prompting.into_iter().chain(printing) {
            if let Some(&step) = replay.run.visits(index).last() {
                self.mark_line(statement.line(), Mark { role: Role::Prints, step: Some(step) });
            }
        }
    }

    fn crash(&mut self, finding: &Finding) {
        let last = self.replay.step_count() - 1;
        self.mark(last, Role::Named);
        match &finding.stray {
            Some(stray) => self.maker_of(stray.item.name()),
            None => self.replay.statement(last).subscripted().for_each(|list| self.maker_of(list)),
        }
        self.sources_wanted.push_back(last);
    }
}
