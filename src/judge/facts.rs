//! The plain things that can be said of a program that failed. Unlike a diagnosis, each was simply seen.

use super::code::files::OpenedFiles;
use super::code::tokens;
use super::end::End;
use super::reading::{Reading, alone};
use super::source::{Source, SourceLanguage};
use super::trial::Trial;
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    PrintsNothing,
    WritesAFile {
        line: usize,
    },
    ReadsAFile {
        line: usize,
    },
    SameForEveryRoom,
    DoesNotExit {
        was_right: bool,
    },
    /// One run printed this many numbers, each on a line of its own.
    AnswersRepeatedly {
        times: usize,
    },
    /// Two runs in one room.
    Unsteady {
        first: u64,
        second: u64,
    },
    /// Other text stands beside the answer.
    ExtraOutput {
        answer: u64,
    },
    CrashedOn {
        line: usize,
    },
    RejectedOn {
        line: usize,
    },
    OddCharacter {
        line: usize,
        character: char,
    },
}

impl Fact {
    pub fn line(self) -> Option<usize> {
        match self {
            Self::WritesAFile { line }
            | Self::ReadsAFile { line }
            | Self::CrashedOn { line }
            | Self::RejectedOn { line }
            | Self::OddCharacter { line, .. } => Some(line),
            _ => None,
        }
    }
}

/// What holds in every room.
pub fn of_all_rooms(trials: &[Trial], opened: OpenedFiles) -> Vec<Fact> {
    let outputs: HashSet<_> = trials.iter().map(|trial| trial.output.stdout.head().trim()).collect();
    let is_silent = outputs.iter().all(|output| output.is_empty());
    let is_crash_or_hang = |trial: &Trial| trial.output.end != End::Exited(0);
    if is_silent && !trials.iter().any(is_crash_or_hang) {
        let file = opened.writes_on_line.map(|line| Fact::WritesAFile { line });
        [Fact::PrintsNothing].into_iter().chain(file).collect()
    } else if outputs.len() == 1 && !is_silent && !trials.iter().any(is_crash_or_hang) {
        vec![Fact::SameForEveryRoom]
    } else {
        Vec::new()
    }
}

/// What the reported room shows.
pub fn of_one_room(trial: &Trial, reading: Reading) -> Option<Fact> {
    let answer = trial.answer(reading)?;
    let lines = || trial.output.stdout.head().lines().filter(|line| !line.trim().is_empty());
    if trial.output.end == End::TimedOut {
        Some(Fact::DoesNotExit { was_right: answer == trial.expected })
    } else if trial.answer(Reading::Whole).is_some() {
        None
    } else if reading == Reading::FirstAlone && lines().all(|line| alone(line).is_some()) {
        Some(Fact::AnswersRepeatedly { times: lines().count() })
    } else {
        Some(Fact::ExtraOutput { answer })
    }
}

/// The line that a compiler first objected to, and any character there that does not belong in code.
pub fn of_rejection(source: &Source, words: &str) -> Vec<Fact> {
    // GCC may give warnings and notes before its first error.
    let is_error = |line: &&str| line.contains(&source.name) && line.contains("error");
    let errors: Vec<_> = words.lines().filter(is_error).collect();
    let first = lines_named(source, &errors.join("\n")).into_iter().chain(lines_named(source, words)).next();
    let Some(line) = first else { return Vec::new() };
    let tokens = tokens(&source.text, source.language);
    let code = tokens.iter().filter(|token| token.line == line && !token.text.starts_with(['"', '\'']));
    let odd = code.flat_map(|token| token.text.chars()).find(|letter| !letter.is_ascii() && !letter.is_alphabetic());
    vec![odd.map_or(Fact::RejectedOn { line }, |character| Fact::OddCharacter { line, character })]
}

/// The program's own line that is innermost in a stack trace.
pub fn crash_line(source: &Source, trial: &Trial) -> Option<usize> {
    let stderr = &trial.output.stderr;
    match source.language {
        SourceLanguage::Python => lines_named(source, stderr.tail()).pop(),
        SourceLanguage::C | SourceLanguage::Cpp => None,
        _ => lines_named(source, stderr.head()).first().copied(),
    }
}

/// From `sol.c:12` and `"sol.py", line 12`.
fn lines_named(source: &Source, text: &str) -> Vec<usize> {
    let number = |rest: &str| {
        let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line ")).or(rest.strip_prefix(", line "))?;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    };
    let lines = 1..=source.text.lines().count();
    // A library's file may have a name that ends in the program's.
    let is_whole_name =
        |at: &usize| !text[..*at].ends_with(|letter: char| letter.is_alphanumeric() || "/\\_".contains(letter));
    let mentions = text.match_indices(&source.name).map(|(at, _)| at).filter(is_whole_name);
    mentions.filter_map(|at| number(&text[at + source.name.len()..])).filter(|line| lines.contains(line)).collect()
}
