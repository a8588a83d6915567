//! Finds the variable that holds a program's heading, and where the heading goes wrong before the position does.

use super::cleaned_counts;
use crate::judge::trace::replay::Replay;
use crate::judge::trace::run::RecordedRun;
use crate::judge::trace::variable::{Key, Variable};
use crate::lesson::question::Question;
use crate::rules::{Gait, Heading};

/// The variable that holds the robot's heading, in the program's own numbering.
#[derive(Clone, Debug)]
pub struct HeadingVariable {
    pub variable: Variable,
    /// The variable starts as the input's own number for the heading.
    is_as_given: bool,
    /// Holds the heading that each value stands for, modulo 4.
    numbering: [Heading; 4],
}

/// A heading that went wrong before the first wrong move, and caused it.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongHeading {
    /// The move from which the variable is not the input's number for the way that the robot should face.
    pub number: usize,
    /// The variable's value after that move.
    pub value: i64,
    pub should_face: Heading,
    /// The step that last set the variable during that move, or else the step that made the move.
    pub step: usize,
    /// That step's line. If the variable never changes, this is the line that gave it its first value.
    pub line: usize,
    pub never_changes: bool,
    /// The step set the variable or passed it on. If this is false, the step only made the move.
    pub was_set: bool,
}

/// A variable's value at some step, with the way that the robot is known to face then.
struct Sample {
    value: Option<i64>,
    heading: Heading,
}

impl HeadingVariable {
    /// Chooses the variable from the runs in the small rooms, which between them start with every heading.
    /// One that matches the starts is preferred, and then the one that agrees with the right robot most often.
    pub fn find(replays: &[Replay]) -> Option<Self> {
        let first = replays.first()?;
        let mut best = None;
        let mut best_rank = None;
        for (variable, _) in first.run.recording.numbers(first.step(first.path[0].arrival).before) {
            if first.is_pose(&variable) || !is_used(&variable, replays) {
                continue;
            }
            let starts: Vec<_> = replays.iter().map(|replay| sample_at_start(&variable, replay)).collect();
            // A program that ignores the given heading starts with the same one everywhere.
            let is_fixed =
                starts.iter().all(|start| start.value == starts[0].value && matches!(start.value, Some(0..4)));
            let by_starts = numbering(starts);
            if by_starts.is_none() && !is_fixed {
                continue;
            }
            let by_moves = numbering(replays.iter().flat_map(|replay| samples_after_advances(&variable, replay)));
            let Some(numbering) = by_moves.or(by_starts) else { continue };
            let candidate = Self { variable, is_as_given: by_starts == Some(Heading::ALL), numbering };
            let agreements: usize = replays.iter().map(|replay| candidate.agreements(replay)).sum();
            let rank = Some((by_starts.is_some(), agreements));
            if rank > best_rank {
                best_rank = rank;
                best = Some(candidate);
            }
        }
        best
    }

    /// Returns the way that the robot faces as a step begins.
    pub fn at(&self, run: &RecordedRun, step: usize) -> Option<Heading> {
        Some(self.meaning_of(run.number(&self.variable, step)?))
    }

    /// Returns the heading that a number stands for in the program's own numbering.
    pub fn meaning_of(&self, number: i64) -> Heading {
        self.numbering[number.rem_euclid(4) as usize]
    }

    /// Finds where the heading went wrong before a wrong move. The heading is blamed only if the rules, followed from that
    /// heading, give the very move that the program made.
    pub fn find_error(&self, replay: &Replay, wrong_move: usize, question: &Question) -> Option<WrongHeading> {
        let value = |number: usize| replay.run.number(&self.variable, replay.path[number].arrival);
        let faces = |number: usize| Some(Heading::ALL[value(number)?.rem_euclid(4) as usize]);
        let should_face = |number: usize| replay.run.right_path[number].pose.heading;
        let went_to = replay.path.get(wrong_move).unwrap_or(&replay.path[wrong_move - 1]).cell;
        if !self.is_as_given || question.destination_facing(faces(wrong_move - 1)?) != went_to {
            return None;
        }
        // This is the earliest move since which the heading has been wrong without a break.
        let number = (1..wrong_move).rev().take_while(|number| faces(*number) != Some(should_face(*number))).last()?;

        let mut since_the_start = replay.path[0].arrival..replay.step_count();
        let is_constant =
            since_the_start.all(|step| replay.run.number(&self.variable, step).is_none_or(|now| Some(now) == value(0)));
        let never_changes = is_constant && !replay.recurses();

        let mut step = replay.step_that_moved(number);
        // A call or a queue passes on a heading of its own, whatever was assigned before it.
        let is_passed_on = replay.recurses() || replay.statement(step).adds_to_a_queue();
        let change = replay.last_change(&self.variable, replay.steps_of_move(number), |new| Some(new) == value(number));
        if (is_passed_on || change.is_some()) && advanced_by_subscript(replay, number, value(number)?) {
            return None;
        }
        if !is_passed_on {
            step = change.unwrap_or(step);
        }
        let step_to_name = if never_changes { replay.step_that_initialised(&[&self.variable]) } else { step };
        let line = replay.statement(step_to_name).line();
        Some(WrongHeading {
            number,
            value: value(number)?,
            should_face: should_face(number),
            step,
            line,
            never_changes,
            was_set: is_passed_on || change.is_some(),
        })
    }

    /// Counts the stays before the first wrong move at which the variable gives the right robot's heading.
    fn agreements(&self, replay: &Replay) -> usize {
        let agrees = |number: &usize| {
            self.at(&replay.run, replay.path[*number].arrival) == Some(replay.run.right_path[*number].pose.heading)
        };
        (0..replay.right_stays()).filter(agrees).count()
    }
}

/// Tests whether a move onto new floor was worked out from the tables' items at `index`. The move was right, so in the
/// program's own numbering that index is the right heading, whatever it means in the input.
fn advanced_by_subscript(replay: &Replay, number: usize, index: i64) -> bool {
    let is_table = |item: &Variable| replay.script.statements.iter().any(|each| each.defines_table(item.name()));
    let until_the_move = replay.steps_of_move(number).start..=replay.step_that_moved(number);
    let mut items = until_the_move.rev().flat_map(|step| replay.evaluator(step).variables_read());
    let last = items.find(|item| matches!(item.keys.first(), Some(Key::Index(_))) && is_table(item));
    replay.run.right_path[number].gait == Gait::Forward && last.is_some_and(|item| item.keys[0] == Key::Index(index))
}

/// Tests whether a variable is mentioned during the first move in any room. If not, it is not the robot's heading.
fn is_used(variable: &Variable, replays: &[Replay]) -> bool {
    replays.iter().any(|replay| replay.steps_of_move(1).any(|step| replay.statement(step).mentions(&[variable.name()])))
}

fn sample_at_start(variable: &Variable, replay: &Replay) -> Sample {
    Sample { value: replay.run.number(variable, replay.path[0].arrival), heading: replay.run.room.start().heading }
}

/// Samples a variable after each move onto new floor, when the robot faces the way that it moved.
fn samples_after_advances(variable: &Variable, replay: &Replay) -> Vec<Sample> {
    let path = &replay.path;
    let cleaned = cleaned_counts(&replay.run.room, path);
    let mut samples = Vec::new();
    for number in 1..path.len() {
        if cleaned[number] > cleaned[number - 1]
            && let Some(heading) = path[number - 1].cell.heading_to(path[number].cell)
        {
            samples.push(Sample { value: replay.run.number(variable, path[number].arrival), heading });
        }
    }
    samples
}

/// Returns the heading for each value modulo 4, or `None` unless the samples pair four values one to one with the headings.
fn numbering(samples: impl IntoIterator<Item = Sample>) -> Option<[Heading; 4]> {
    let mut found = [None; 4];
    for Sample { value, heading } in samples {
        if *found[value?.rem_euclid(4) as usize].get_or_insert(heading) != heading {
            return None;
        }
    }
    let numbering = [found[0]?, found[1]?, found[2]?, found[3]?];
    Heading::ALL.iter().all(|heading| numbering.contains(heading)).then_some(numbering)
}
