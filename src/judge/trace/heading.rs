//! Finds a program's heading, in its own numbering, and where that goes wrong before the position does.

use super::replay::Replay;
use super::robot::cleaned_counts;
use super::run::RecordedRun;
use super::variable::Variable;
use crate::lesson::question::Question;
use crate::rules::Heading;

/// A variable, and the heading that each of its values stands for.
#[derive(Clone, Debug)]
pub struct Compass {
    pub variable: Variable,
    /// It starts as the input's own number for the heading.
    is_as_given: bool,
    numbering: [Heading; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeadingSlip {
    /// After this move, the variable is not the input's number for the way that the robot faces.
    pub number: usize,
    pub value: i64,
    pub should_face: Heading,
    /// It last set the variable, or else made that move.
    pub step: usize,
    /// That step's, or where the variable was last set if it never changes.
    pub line: usize,
    pub never_changes: bool,
}

impl Compass {
    /// From the runs in the small rooms, which start with every heading.
    pub fn find(replays: &[Replay]) -> Option<Self> {
        let first = replays.first()?;
        let numbers = first.run.recording.numbers(first.step(first.path[0].arrival).before);
        let variables = numbers.into_iter().map(|(variable, _)| variable);
        let candidates = variables.filter(|variable| !first.is_pose(variable) && is_used(variable, replays));
        let ranked = candidates.filter_map(|variable| {
            let by_start = numbering(replays.iter().map(|replay| start(&variable, replay)));
            // A program that ignores the given heading starts with the same one everywhere.
            let starts: Vec<_> = replays.iter().map(|replay| start(&variable, replay).0).collect();
            let is_fixed = starts.iter().all(|value| *value == starts[0] && matches!(value, Some(0..4)));
            let by_moves = numbering(replays.iter().flat_map(|replay| advances(&variable, replay)));
            let numbering = by_moves.filter(|_| by_start.is_some() || is_fixed).or(by_start)?;
            let compass = Self { variable, is_as_given: by_start == Some(Heading::ALL), numbering };
            let agreements: usize = replays.iter().map(|replay| compass.agreements(replay)).sum();
            Some(((by_start.is_some(), agreements), compass))
        });
        ranked.rev().max_by_key(|(rank, _)| *rank).map(|(_, compass)| compass)
    }

    pub fn heading(&self, run: &RecordedRun, step: usize) -> Option<Heading> {
        Some(self.numbering[run.number(&self.variable, step)?.rem_euclid(4) as usize])
    }

    /// A heading is blamed only if the rules, followed from it, give the very move that the program made.
    pub fn slip(&self, replay: &Replay, wrong_move: usize, question: &Question) -> Option<HeadingSlip> {
        let value = |number: usize| replay.run.number(&self.variable, replay.path[number].arrival);
        let faces = |number: usize| Some(Heading::ALL[value(number)?.rem_euclid(4) as usize]);
        let should_face = |number: usize| replay.run.right[number].pose.heading;
        let went_to = replay.path.get(wrong_move).unwrap_or(&replay.path[wrong_move - 1]).cell;
        if !self.is_as_given || question.destination_facing(faces(wrong_move - 1)?) != went_to {
            return None;
        }
        let number = (1..wrong_move).rev().take_while(|number| faces(*number) != Some(should_face(*number))).last()?;
        let since_the_start = replay.path[0].arrival..replay.step_count();
        let is_constant = since_the_start
            .clone()
            .all(|step| replay.run.number(&self.variable, step).is_none_or(|now| Some(now) == value(0)));
        let never_changes = is_constant && !replay.recurses();
        let maker = replay.maker_of_move(number);
        // A call or a queue hands on a heading of its own, whatever was assigned before it.
        let is_handed_on = replay.recurses() || replay.statement(maker).adds_to_a_queue();
        let change = replay
            .last_change(&self.variable, replay.steps_of_move(number), |new| Some(new) == value(number))
            .filter(|_| !is_handed_on);
        let step = change.unwrap_or(maker);
        let line =
            replay.statement(if never_changes { replay.source_of_start(&[&self.variable]) } else { step }).line();
        Some(HeadingSlip { number, value: value(number)?, should_face: should_face(number), step, line, never_changes })
    }

    fn agreements(&self, replay: &Replay) -> usize {
        let right = &replay.run.right;
        let together = replay.right_cells();
        let agrees = |number: &usize| {
            self.heading(&replay.run, replay.path[*number].arrival) == Some(right[*number].pose.heading)
        };
        (0..together).filter(agrees).count()
    }
}

/// A heading that was read and then left alone is not the robot's.
fn is_used(variable: &Variable, replays: &[Replay]) -> bool {
    replays.iter().any(|replay| replay.steps_of_move(1).any(|step| replay.statement(step).mentions(&[variable.name()])))
}

fn start(variable: &Variable, replay: &Replay) -> (Option<i64>, Heading) {
    (replay.run.number(variable, replay.path[0].arrival), replay.run.room.start().heading)
}

/// The value after each step onto new floor, with the way that the step went.
fn advances(variable: &Variable, replay: &Replay) -> Vec<(Option<i64>, Heading)> {
    let cleaned = cleaned_counts(&replay.run.room, &replay.path);
    let advance = |number: usize| {
        let (from, to) = (replay.path[number - 1], replay.path[number]);
        Some((replay.run.number(variable, to.arrival), from.cell.heading_to(to.cell)?))
    };
    (1..replay.path.len()).filter(|number| cleaned[*number] > cleaned[number - 1]).filter_map(advance).collect()
}

/// There is one if four values and the four headings always go together.
fn numbering(pairs: impl Iterator<Item = (Option<i64>, Heading)>) -> Option<[Heading; 4]> {
    let mut found = [None; 4];
    for (value, heading) in pairs {
        if *found[value?.rem_euclid(4) as usize].get_or_insert(heading) != heading {
            return None;
        }
    }
    let numbering = [found[0]?, found[1]?, found[2]?, found[3]?];
    Heading::ALL.iter().all(|heading| numbering.contains(heading)).then_some(numbering)
}
