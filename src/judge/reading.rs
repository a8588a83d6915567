//! Where a program's answer is, when it prints other things too.

use super::output::{End, Output};
use super::trial::Trial;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Whole,
    /// The first or the last line that holds one number and nothing else.
    FirstAlone,
    LastAlone,
    FromStart(usize),
    FromEnd(usize),
    /// The last number of the last line that has these words, told by their checksum.
    Labelled(u32),
    /// With no line break after it, so that it runs into the wall in the corner of a printed grid.
    BeforeGrid,
}

impl Reading {
    /// The one that finds the most right answers, and of those the plainest.
    pub fn best_for(trials: &[Trial]) -> Self {
        let counted = (0..6).flat_map(|skip| [Self::FromEnd(skip), Self::FromStart(skip)]);
        let all = [Self::Whole, Self::LastAlone, Self::FirstAlone].into_iter().chain(counted).chain([Self::BeforeGrid]);
        let all = all.chain(labels_of_answers(trials).into_iter().map(Self::Labelled));
        let misses = |reading: &Self| trials.iter().filter(|trial| !trial.is_right(*reading)).count();
        let best = all.min_by_key(misses).unwrap_or(Self::Whole);
        // Where the logic is mostly wrong, any number may be right more often than the answer is.
        let finished = || trials.iter().filter(|trial| trial.output.end == End::Exited(0));
        let is_luck = 2 * finished().filter(|trial| trial.is_right(best)).count() <= finished().count();
        let is_everywhere = |reading: &Self| finished().all(|trial| trial.answer(*reading).is_some());
        [Self::Whole, Self::LastAlone].into_iter().find(|plain| is_luck && is_everywhere(plain)).unwrap_or(best)
    }

    pub fn answer(self, output: &Output) -> Option<u64> {
        let stdout = &output.stdout;
        let whole = alone(stdout.head()).filter(|_| !stdout.is_cut());
        // A lone number is an answer whatever came after it. One among the output of a broken run could be anything.
        if whole.is_some() || output.end != End::Exited(0) {
            return whole;
        }
        match self {
            Self::Whole => None,
            Self::FirstAlone => stdout.head().lines().find_map(alone),
            Self::LastAlone => stdout.tail().lines().rev().find_map(alone),
            Self::FromStart(skip) => numbers(stdout.head()).nth(skip)?.try_into().ok(),
            Self::FromEnd(skip) => numbers(stdout.tail()).nth_back(skip)?.try_into().ok(),
            Self::Labelled(wanted) => {
                let line = stdout.head().lines().chain(stdout.tail().lines()).rfind(|line| label(line) == wanted)?;
                numbers(line).next_back()?.try_into().ok()
            }
            Self::BeforeGrid => alone(stdout.head().split_whitespace().next()?.strip_suffix('1')?),
        }
    }
}

/// Of the lines that end in the right answer, in the room whose answer is least likely to be there by chance.
fn labels_of_answers(trials: &[Trial]) -> BTreeSet<u32> {
    let is_whole = |trial: &&Trial| trial.output.end == End::Exited(0) && !trial.output.stdout.is_cut();
    let Some(trial) = trials.iter().filter(is_whole).max_by_key(|trial| trial.expected) else { return BTreeSet::new() };
    let lines = trial.output.stdout.head().lines().filter(|line| line.contains(char::is_alphabetic));
    lines.filter(|line| numbers(line).next_back() == Some(trial.expected as i64)).map(label).collect()
}

fn label(line: &str) -> u32 {
    crc32fast::hash(line.chars().filter(|letter| letter.is_alphabetic()).collect::<String>().as_bytes())
}

/// A judge compares text, so "+7" and "07" are not 7.
pub fn alone(text: &str) -> Option<u64> {
    let text = text.trim_ascii();
    text.parse().ok().filter(|number: &u64| number.to_string() == text)
}

/// The whole numbers in a text, whatever stands between them.
pub fn numbers(text: &str) -> impl DoubleEndedIterator<Item = i64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(|word| word.trim_end_matches('-').parse().ok())
}
