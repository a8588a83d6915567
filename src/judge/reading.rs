//! Finds a program's answer in its output, even if it prints other things too.

use super::output::{End, Output};
use super::trial::Trial;
use std::collections::BTreeSet;

/// How many numbers from either end of the output are tried as the answer.
const NUMBERS_TRIED: usize = 6;

/// A rule for picking the answer out of a program's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The whole output is the answer. This is the only reading that an online judge accepts.
    Whole,
    /// The answer is on the first line that holds one number and nothing else.
    FirstAlone,
    /// The answer is on the last line that holds one number and nothing else.
    LastAlone,
    /// The answer follows this many other numbers.
    FromStart(usize),
    /// The answer is followed by this many other numbers.
    FromEnd(usize),
    /// The answer is the last number on the last line with a given label. This holds the label's hash.
    Labelled(u32),
    /// The answer has no line break after it, and runs into the 1 in the corner of a printed grid.
    BeforeGrid,
}

impl Reading {
    /// Chooses the reading that finds the most right answers. A tie goes to the simpler reading.
    pub fn best_for(trials: &[Trial]) -> Self {
        let mut candidates = vec![Self::Whole, Self::LastAlone, Self::FirstAlone];
        for skip in 0..NUMBERS_TRIED {
            candidates.extend([Self::FromEnd(skip), Self::FromStart(skip)]);
        }
        candidates.push(Self::BeforeGrid);
        candidates.extend(labels_of_answers(trials).into_iter().map(Self::Labelled));
        let misses = |reading: &Self| trials.iter().filter(|trial| !trial.is_right(*reading)).count();
        let best = candidates.into_iter().min_by_key(misses).unwrap_or(Self::Whole);

        // If the logic is mostly wrong, some other number may be right more often than the answer is, by luck.
        // A simple reading that finds a number in every finished run is then more likely to be the true one.
        let finished: Vec<_> = trials.iter().filter(|trial| trial.output.end == End::Exited(0)).collect();
        let right_answers = finished.iter().filter(|trial| trial.is_right(best)).count();
        if 2 * right_answers <= finished.len() {
            for simple in [Self::Whole, Self::LastAlone] {
                if finished.iter().all(|trial| trial.answer(simple).is_some()) {
                    return simple;
                }
            }
        }
        best
    }

    /// Returns the answer that this reading finds in `output`, if any.
    pub fn answer(self, output: &Output) -> Option<u64> {
        let stdout = &output.stdout;
        // A lone number is the answer, however the run ended.
        if !stdout.is_cut()
            && let Some(answer) = lone_number(stdout.head())
        {
            return Some(answer);
        }
        // A number among the other output of a failed run could be anything.
        if output.end != End::Exited(0) {
            return None;
        }
        match self {
            Self::Whole => None,
            Self::FirstAlone => stdout.head().lines().find_map(lone_number),
            Self::LastAlone => stdout.tail().lines().rev().find_map(lone_number),
            Self::FromStart(skip) => numbers(stdout.head()).nth(skip)?.try_into().ok(),
            Self::FromEnd(skip) => numbers(stdout.tail()).nth_back(skip)?.try_into().ok(),
            Self::Labelled(wanted) => {
                let line = stdout.head().lines().chain(stdout.tail().lines()).rfind(|line| label(line) == wanted)?;
                numbers(line).next_back()?.try_into().ok()
            }
            Self::BeforeGrid => lone_number(stdout.head().split_whitespace().next()?.strip_suffix('1')?),
        }
    }
}

/// Returns the labels of the lines that end in the right answer.
/// Only the trial with the largest answer is read, since that number is the least likely to be printed by chance.
fn labels_of_answers(trials: &[Trial]) -> BTreeSet<u32> {
    let mut labels = BTreeSet::new();
    let is_complete = |trial: &&Trial| trial.output.end == End::Exited(0) && !trial.output.stdout.is_cut();
    let Some(trial) = trials.iter().filter(is_complete).max_by_key(|trial| trial.expected) else { return labels };
    for line in trial.output.stdout.head().lines() {
        if line.contains(char::is_alphabetic) && numbers(line).next_back() == Some(trial.expected as i64) {
            labels.insert(label(line));
        }
    }
    labels
}

/// Hashes a line's letters, so that `answer: 3` and `answer: 57` have the same label.
fn label(line: &str) -> u32 {
    crc32fast::hash(line.chars().filter(|letter| letter.is_alphabetic()).collect::<String>().as_bytes())
}

/// Parses text that holds one number and nothing else. An online judge compares text, so "+7" and "07" are not 7.
pub fn lone_number(text: &str) -> Option<u64> {
    let text = text.trim_ascii();
    text.parse().ok().filter(|number: &u64| number.to_string() == text)
}

/// Returns the integers in a text, whatever stands between them.
pub fn numbers(text: &str) -> impl DoubleEndedIterator<Item = i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.trim_end_matches('-').parse().ok())
}
