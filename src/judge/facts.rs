//! Finds the facts about a program that failed. A fact is directly observed, whereas a diagnosis is inferred.

use super::code::files::OpenedFiles;
use super::code::outline::{NodeKind, Outline};
use super::code::portability::WINDOWS_ONLY;
use super::code::tokens;
use super::output::{End, Output};
use super::reading::{Reading, lone_number, numbers};
use super::source::{Source, SourceLanguage};
use super::trial::Trial;
use crate::words::text::{printable, shown};
use std::collections::HashSet;

/// Lists parts of the warnings of GCC and Clang that nearly always point at a fault.
const TELLING_WARNINGS: [&str; 11] = [
    "-Wuninitialized",
    "-Wreturn-type",
    "-Wunused-value",
    "-Wunused-comparison",
    "-Wempty-body",
    "-Wmisleading-indentation",
    "-Warray-bounds",
    "-Waggressive-loop-optimizations",
    "-Wbool-compare",
    "-Wtautological",
    "assignment used as truth value",
];
/// Lists the phrases with which each language's tools report a missing file, module or class.
const MISSING: [&str; 5] = ["No such file", "not found", "No module named", "Cannot find module", "cannot find symbol"];

/// Something that was observed of a failing program. Every `line` counts from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    PrintsNothing,
    WritesAFile {
        line: usize,
    },
    ReadsAFile {
        line: usize,
    },
    /// The program printed the same output in every room.
    SameForEveryRoom,
    /// The program printed an answer, and then kept running until it timed out.
    DoesNotExit {
        was_right: bool,
    },
    /// One run printed this many numbers, each on a line of its own.
    AnswersRepeatedly {
        times: usize,
    },
    /// Two runs in the same room gave different answers.
    Unsteady {
        first: u64,
        second: u64,
    },
    /// The program printed other text beside its answer. `answer` is `None` if it is unclear which number is meant.
    ExtraOutput {
        answer: Option<u64>,
    },
    /// The program gives the right answer if the input begins with a count of test cases.
    ExpectsCaseCount,
    /// The program defines a function that it never calls, and does not read the input.
    NeverCalled {
        line: usize,
        name: String,
    },
    NoMain,
    CrashedOn {
        line: usize,
    },
    /// The compiler's first error is on this line.
    RejectedOn {
        line: usize,
    },
    /// The line of the first error has a character that does not belong in code, such as a curly quote.
    OddCharacter {
        line: usize,
        character: char,
    },
    VoidMain {
        line: usize,
    },
    /// The compiler warns that a C++ function can reach its end, on this line, without returning a value.
    MissingReturn {
        line: usize,
    },
    /// The program chose an exit code other than 0.
    ExitsWithError,
    WindowsOnly {
        line: usize,
        name: &'static str,
    },
    /// The compiler lacks C++20, and rejected the program under this option for an older standard.
    NoCpp20 {
        option: &'static str,
    },
    /// The program imports a file beside it, which an online judge would not receive.
    NeedsNeighbour {
        line: usize,
        file: String,
    },
}

impl Fact {
    /// Tests whether the fact shows that the program has the wrong form for this problem. Its robot is then not traced.
    pub fn is_beyond_the_robot(&self) -> bool {
        matches!(self, Self::ExpectsCaseCount | Self::NeverCalled { .. } | Self::NeedsNeighbour { .. })
    }

    /// Returns the line that the fact is about, if it has one.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::WritesAFile { line }
            | Self::ReadsAFile { line }
            | Self::CrashedOn { line }
            | Self::RejectedOn { line }
            | Self::VoidMain { line }
            | Self::MissingReturn { line }
            | Self::WindowsOnly { line, .. }
            | Self::NeverCalled { line, .. }
            | Self::NeedsNeighbour { line, .. }
            | Self::OddCharacter { line, .. } => Some(line),
            _ => None,
        }
    }
}

/// Finds the facts that hold in every room.
pub fn of_all_rooms(trials: &[Trial], opened: OpenedFiles) -> Vec<Fact> {
    let mut facts = Vec::new();
    if trials.iter().any(|trial| trial.output.end != End::Exited(0)) {
        return facts;
    }
    let outputs: HashSet<_> = trials.iter().map(|trial| trial.output.stdout.head().trim()).collect();
    if outputs.iter().all(|output| output.is_empty()) {
        facts.push(Fact::PrintsNothing);
        if let Some(line) = opened.writes_on_line {
            facts.push(Fact::WritesAFile { line });
        }
    } else if outputs.len() == 1 {
        facts.push(Fact::SameForEveryRoom);
    }
    facts
}

/// Finds a function that is never called, in a program that reads no input.
/// Such a program was written for a judge that calls a solution's function itself.
pub fn never_called(source: &Source) -> Option<Fact> {
    let outline = Outline::new(&source.text, source.language);
    let words: Vec<_> = outline.tokens.iter().map(|token| token.text).collect();
    let readers = ["input", "stdin", "open", "scanf", "cin", "getchar", "fgets", "read"];
    if readers.iter().any(|word| words.contains(word)) || source.text.contains("System.in") {
        return None;
    }
    let is_a_function = |node: &usize| outline.nodes[*node].kind == NodeKind::Function && !outline.is_a_lambda(*node);
    for function in (0..outline.nodes.len()).filter(is_a_function) {
        let bracket = outline.parameter_list(function);
        let Some(name) = bracket.checked_sub(1).and_then(|at| outline.tokens.get(at)) else { continue };
        let mentions = words.iter().filter(|word| **word == name.text).count();
        if mentions == 1 && !["main", "__init__"].contains(&name.text) {
            return Some(Fact::NeverCalled { line: name.line, name: printable(name.text) });
        }
    }
    None
}

/// Finds a fact about how the answer was printed in one trial: among other output, repeatedly, or before a hang.
pub fn of_one_room(trial: &Trial, reading: Reading) -> Option<Fact> {
    let answer = trial.answer(reading)?;
    if trial.output.end == End::TimedOut {
        return Some(Fact::DoesNotExit { was_right: answer == trial.expected });
    }
    if trial.answer(Reading::Whole).is_some() {
        return None;
    }
    let stdout = &trial.output.stdout;
    let lines: Vec<_> = stdout.head().lines().filter(|line| !line.trim().is_empty()).collect();
    if reading == Reading::FirstAlone && lines.iter().all(|line| lone_number(line).is_some()) {
        return Some(Fact::AnswersRepeatedly { times: lines.len() });
    }
    // If the right number was printed too, the learner may have meant that as the answer.
    let is_right_number = |line: &str| numbers(line).eq([trial.expected as i64]);
    let printed_the_right_number = stdout.head().lines().chain(stdout.tail().lines()).any(is_right_number);
    // Among several numbers, a wrong one is known to be the answer only if it alone has a line to itself.
    let alone: HashSet<_> = lines.iter().filter_map(|line| lone_number(line)).collect();
    let is_plain = numbers(stdout.head()).count() == 1
        || if alone.is_empty() { matches!(reading, Reading::Labelled(_)) } else { alone == HashSet::from([answer]) };
    let is_known = answer == trial.expected || (is_plain && !printed_the_right_number);
    Some(Fact::ExtraOutput { answer: is_known.then_some(answer) })
}

/// Finds why a compiler rejected a program. The line of the first error is added, unless another fact names that line.
pub fn of_rejection(source: &Source, errors: &str) -> Vec<Fact> {
    let mut facts = Vec::new();
    if errors.contains("must return") {
        facts.extend(void_main(source));
    }
    let cause =
        missing_neighbour(source, errors).or_else(|| windows_only(source, errors)).or_else(|| no_main(source, errors));
    facts.extend(cause);
    // A linker's error has no line, so any line in the output belongs to a warning.
    let is_explained_link_error = !facts.is_empty() && errors.contains("ld returned");
    if !is_explained_link_error
        && let Some(first) = first_error(source, errors)
        && facts.iter().all(|fact| fact.line() != first.line())
    {
        facts.push(first);
    }
    facts
}

/// Finds why a run ended in an error. `last_line` is the last line that ran, if a trace saw the program crash.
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
    if let Some(fact) = void_main(source) {
        return Some(fact);
    }
    trial.output.exited_quietly().then_some(Fact::ExitsWithError)
}

/// Finds the compiler's warning of a missing `return` in C++, where that is undefined even if the value is never used.
pub fn missing_return(source: &Source, warnings: &str) -> Option<Fact> {
    if source.language != SourceLanguage::Cpp {
        return None;
    }
    let warning = warnings.lines().find(|line| line.contains("-Wreturn-type") && line.contains("non-void"))?;
    Some(Fact::MissingReturn { line: *lines_named(source, warning).first()? })
}

/// Returns the line of the compiler's first warning of a kind that a right program seldom gets.
pub fn warned_line(source: &Source, warnings: &str) -> Option<usize> {
    let is_telling = |line: &&str| TELLING_WARNINGS.iter().any(|kind| line.contains(kind));
    warnings.lines().filter(is_telling).find_map(|warning| lines_named(source, warning).first().copied())
}

/// Finds `void main` in C or C++, which leaves the exit code undefined or does not compile.
fn void_main(source: &Source) -> Option<Fact> {
    if !source.language.is_c_or_cpp() {
        return None;
    }
    let tokens = tokens(&source.text, source.language);
    let pair = tokens.windows(2).find(|pair| pair[0].text == "void" && pair[1].text == "main")?;
    Some(Fact::VoidMain { line: pair[0].line })
}

/// Finds that a C or C++ program failed to link and never mentions `main`.
fn no_main(source: &Source, errors: &str) -> Option<Fact> {
    let is_link_error = errors.contains("ld returned") || errors.contains("linker command");
    if !source.language.is_c_or_cpp() || !is_link_error {
        return None;
    }
    let has_main = tokens(&source.text, source.language).iter().any(|token| token.text == "main");
    if has_main { None } else { Some(Fact::NoMain) }
}

/// Finds an import of a neighbouring file that the errors report as missing.
fn missing_neighbour(source: &Source, errors: &str) -> Option<Fact> {
    if !MISSING.iter().any(|phrase| errors.contains(phrase)) {
        return None;
    }
    let import = source.neighbours.iter().find(|import| errors.contains(&import.name))?;
    Some(Fact::NeedsNeighbour { line: import.line, file: shown(&import.file) })
}

/// Finds the first use of a [`WINDOWS_ONLY`] name that the compiler rejected.
fn windows_only(source: &Source, errors: &str) -> Option<Fact> {
    // Errors also echo lines of source. Only a rejected name is followed by a closing quote or by "No such file".
    let is_rejected =
        |name: &str| ["'", "’", ": No such file"].iter().any(|end| errors.contains(&format!("{name}{end}")));
    for token in tokens(&source.text, source.language) {
        let code = source.text[token.offset..].trim_start_matches('"');
        if let Some(name) = WINDOWS_ONLY.into_iter().find(|name| code.starts_with(name) && is_rejected(name)) {
            return Some(Fact::WindowsOnly { line: token.line, name });
        }
    }
    None
}

/// Finds the line of the compiler's first error, and any character on it that does not belong in code.
fn first_error(source: &Source, errors: &str) -> Option<Fact> {
    // GCC may give warnings and notes before its first error.
    let is_error = |line: &&str| line.contains(&source.name) && line.contains("error");
    let only_errors = errors.lines().filter(is_error).collect::<Vec<_>>().join("\n");
    let line = lines_named(source, &only_errors).into_iter().chain(lines_named(source, errors)).next()?;
    for token in tokens(&source.text, source.language) {
        let is_string = token.text.starts_with(['"', '\'']);
        if token.line == line
            && !is_string
            && let Some(character) = token.text.chars().find(|letter| !letter.is_ascii() && !letter.is_alphabetic())
        {
            return Some(Fact::OddCharacter { line, character });
        }
    }
    Some(Fact::RejectedOn { line })
}

/// Returns the innermost line of the program itself in a stack trace. C and C++ print no stack trace.
pub fn crash_line(source: &Source, trial: &Trial) -> Option<usize> {
    let stderr = &trial.output.stderr;
    match source.language {
        SourceLanguage::Python => lines_named(source, stderr.tail()).pop(),
        SourceLanguage::C | SourceLanguage::Cpp => None,
        _ => lines_named(source, stderr.head()).first().copied(),
    }
}

/// Returns the program's lines that a message refers to, in forms such as `sol.c:12` and `"sol.py", line 12`.
fn lines_named(source: &Source, text: &str) -> Vec<usize> {
    let line_count = source.text.lines().count();
    let mut lines = Vec::new();
    for (at, name) in text.match_indices(&source.name) {
        // A library's file may have a name that ends in the program's.
        let is_another_file = text[..at].ends_with(|letter: char| letter.is_alphanumeric() || "/\\_".contains(letter));
        if !is_another_file
            && let Some(line) = leading_line_number(&text[at + name.len()..])
            && (1..=line_count).contains(&line)
        {
            lines.push(line);
        }
    }
    lines
}

/// Parses the line number in the text that follows a file's name.
fn leading_line_number(text: &str) -> Option<usize> {
    let rest = [":", "\", line ", ", line "].iter().find_map(|prefix| text.strip_prefix(prefix))?;
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
