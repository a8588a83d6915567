//! The plain things that can be said of a program that failed. Unlike a diagnosis, each was simply seen.

use super::code::files::OpenedFiles;
use super::code::outline::{Kind, Outline};
use super::code::tokens;
use super::output::{End, Output};
use super::reading::{Reading, alone, numbers};
use super::source::{Source, SourceLanguage};
use super::trial::Trial;
use crate::words::text::{printable, shown};
use std::collections::HashSet;

/// What Visual Studio teaches or adds to a project, and a judge's compiler lacks.
const WINDOWS_ONLY: [&str; 15] = [
    "scanf_s",
    "printf_s",
    "fscanf_s",
    "sscanf_s",
    "gets_s",
    "fopen_s",
    "freopen_s",
    "strcpy_s",
    "strtok_s",
    "__int64",
    "conio.h",
    "windows.h",
    "Windows.h",
    "stdafx.h",
    "pch.h",
];
/// How each language's tools say that something is not there.
const MISSING: [&str; 5] = ["No such file", "not found", "No module named", "Cannot find module", "cannot find symbol"];

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Other text stands beside the answer, if it is known which number that is.
    ExtraOutput {
        answer: Option<u64>,
    },
    /// It gives the right answer once the input begins with a line that says 1.
    ExpectsCaseCount,
    /// Nothing reads the input either.
    NeverCalled {
        line: usize,
        name: String,
    },
    NoMain,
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
    VoidMain {
        line: usize,
    },
    /// It chose an exit code other than 0.
    ExitsWithError,
    WindowsOnly {
        line: usize,
        name: &'static str,
    },
    /// The compiler has no C++20, and refused the program under this option for an older standard.
    NoCpp20 {
        option: &'static str,
    },
    NeedsNeighbour {
        line: usize,
        file: String,
    },
}

impl Fact {
    /// The program is not of the form that this problem's judge runs, so its robot is not looked into.
    pub fn is_beyond_the_robot(&self) -> bool {
        matches!(self, Self::ExpectsCaseCount | Self::NeverCalled { .. } | Self::NeedsNeighbour { .. })
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::WritesAFile { line }
            | Self::ReadsAFile { line }
            | Self::CrashedOn { line }
            | Self::RejectedOn { line }
            | Self::VoidMain { line }
            | Self::WindowsOnly { line, .. }
            | Self::NeverCalled { line, .. }
            | Self::NeedsNeighbour { line, .. }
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

/// A function of the kind that other judges call themselves.
pub fn never_called(source: &Source) -> Option<Fact> {
    let outline = Outline::new(&source.text, source.language);
    let words: Vec<_> = outline.tokens.iter().map(|token| token.text).collect();
    let functions = outline.nodes.iter().filter(|node| node.kind == Kind::Function);
    let mut names =
        functions.filter_map(|node| outline.tokens.get(outline.find(node.head.clone(), &["("]).checked_sub(1)?));
    let name = names.find(|name| {
        !["main", "__init__"].contains(&name.text) && words.iter().filter(|word| **word == name.text).count() == 1
    })?;
    let reads =
        ["input", "stdin", "open", "scanf", "cin", "getchar", "fgets", "read"].iter().any(|word| words.contains(word));
    (!reads && !source.text.contains("System.in"))
        .then(|| Fact::NeverCalled { line: name.line, name: printable(name.text) })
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
        // Where the right number was printed too, that may be the one that is meant.
        let stdout = &trial.output.stdout;
        let has_the_right_one =
            stdout.head().lines().chain(stdout.tail().lines()).any(|line| numbers(line).eq([trial.expected as i64]));
        Some(Fact::ExtraOutput { answer: (answer == trial.expected || !has_the_right_one).then_some(answer) })
    }
}

/// Why a compiler refused a program, with the line of its first error if that is another.
pub fn of_rejection(source: &Source, words: &str) -> Vec<Fact> {
    let void_main = void_main(source).filter(|_| words.contains("must return"));
    let has_no_main = source.language.is_c_or_cpp()
        && ["ld returned", "linker command"].iter().any(|sign| words.contains(sign))
        && tokens(&source.text, source.language).iter().all(|token| token.text != "main");
    let cause = missing_neighbour(source, words)
        .or_else(|| windows_only(source, words))
        .or(has_no_main.then_some(Fact::NoMain));
    let mut facts: Vec<_> = void_main.into_iter().chain(cause).collect();
    let first = first_error(source, words).filter(|first| facts.iter().all(|fact| fact.line() != first.line()));
    // A linker names no line, so any that was named is only a warning's.
    let is_linkers = !facts.is_empty() && words.contains("ld returned");
    facts.extend(first.filter(|_| !is_linkers));
    facts
}

/// Why a run ended in an error. `last_line` is the last that ran, if the program was seen to crash.
pub fn of_runtime_error(source: &Source, trial: &Trial, last_line: Option<usize>) -> Option<Fact> {
    let Output { end, stderr, .. } = &trial.output;
    if let Some(fact) = missing_neighbour(source, stderr.head()) {
        return Some(fact);
    }
    if let Some(line) = crash_line(source, trial) {
        return Some(Fact::CrashedOn { line });
    }
    if !matches!(end, End::Exited(_)) || end.crash().is_some() {
        return last_line.map(|line| Fact::CrashedOn { line });
    }
    void_main(source).or(trial.output.exited_quietly().then_some(Fact::ExitsWithError))
}

fn void_main(source: &Source) -> Option<Fact> {
    let tokens = tokens(&source.text, source.language);
    let pair = tokens.windows(2).find(|pair| [pair[0].text, pair[1].text] == ["void", "main"])?;
    source.language.is_c_or_cpp().then_some(Fact::VoidMain { line: pair[0].line })
}

fn missing_neighbour(source: &Source, words: &str) -> Option<Fact> {
    let import = source.neighbours.iter().find(|import| words.contains(&import.name))?;
    let fact = Fact::NeedsNeighbour { line: import.line, file: shown(&import.file) };
    MISSING.iter().any(|sign| words.contains(sign)).then_some(fact)
}

fn windows_only(source: &Source, words: &str) -> Option<Fact> {
    // A name that is objected to is quoted or ends in a colon, which it does not in a line of source.
    let is_refused =
        |name: &str| ["'", "’", ": No such file"].iter().any(|end| words.contains(&format!("{name}{end}")));
    let tokens = tokens(&source.text, source.language);
    tokens.iter().find_map(|token| {
        let code = source.text[token.offset..].trim_start_matches('"');
        let name = WINDOWS_ONLY.into_iter().find(|name| code.starts_with(name) && is_refused(name))?;
        Some(Fact::WindowsOnly { line: token.line, name })
    })
}

/// The line that a compiler first objected to, and any character there that does not belong in code.
fn first_error(source: &Source, words: &str) -> Option<Fact> {
    // GCC may give warnings and notes before its first error.
    let is_error = |line: &&str| line.contains(&source.name) && line.contains("error");
    let errors: Vec<_> = words.lines().filter(is_error).collect();
    let line = lines_named(source, &errors.join("\n")).into_iter().chain(lines_named(source, words)).next()?;
    let tokens = tokens(&source.text, source.language);
    let code = tokens.iter().filter(|token| token.line == line && !token.text.starts_with(['"', '\'']));
    let odd = code.flat_map(|token| token.text.chars()).find(|letter| !letter.is_ascii() && !letter.is_alphabetic());
    Some(odd.map_or(Fact::RejectedOn { line }, |character| Fact::OddCharacter { line, character }))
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
