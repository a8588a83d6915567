//! Puts a check's report into words.
//!
//! A report is a list of [`Block`]s, such as titles, sentences and excerpts, which the terminal and the window each lay
//! out in their own way. [`page`] gives the whole report: the verdict, and then each `Section` in order.
//! [`crate::judge`] defines the other terms.
//!
//! | Module | Puts into words |
//! |---|---|
//! | `counterexample` | The failing room, and what the program printed there |
//! | `exception` | What the error that Python gave means |
//! | `facts` | The facts that were observed |
//! | `robot`, `deciding` | The robot's first wrong move, and the test that caused it |
//! | `excerpt` | The marked lines of the source, with their notes |
//! | `diagnosis` | The diagnosed cause and its cure |
//! | `fix` | The result of the search for a fix |
//! | `window` | The shorter report that the window shows |
//! | `class` | A class's table and tally |
//! | `names` | Who is who in a class, with or without their names |
//! | `tryout` | One run that is not judged |
//! | `error` | Why a check gave no verdict |

pub mod class;
mod counterexample;
mod deciding;
mod diagnosis;
mod error;
mod exception;
pub mod excerpt;
mod facts;
pub mod fix;
mod names;
mod robot;
pub mod tryout;
pub mod window;

pub use diagnosis::{Naming, misreading_page};
pub use error::{check_error, check_error_in_brief};
pub use names::Names;
pub use robot::path_advice;

use crate::judge::source::SourceLanguage;
use crate::judge::{Counterexample, Findings, Report, Stage, Tally, Verdict};
use crate::rules::Room;
use crate::words::messages::{Language, say};
use excerpt::Excerpt;
use std::sync::Arc;

/// Whether a title is good or bad news, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// One paragraph of a report.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Title(String, Tone),
    Text(String),
    /// A label and its text, as in "Expected: 2".
    Labelled(String, String),
    /// Text that is shown verbatim, such as a program's output or a compiler's errors.
    Quoted(String),
    Room(Arc<Room>),
    Excerpt(Excerpt),
    /// A unified diff.
    Patch(String),
}

const MOST_COMPILER_LINES: usize = 30;

/// Returns a verdict's name with its code, as in "Accepted (AC)", and its tone. An untouched starter is "Not begun".
pub fn verdict(language: Language, findings: &Findings) -> (String, Tone) {
    if findings.is_not_begun {
        return (say!(language, "not-begun"), Tone::Plain);
    }
    let verdict = findings.verdict;
    let name = match verdict {
        Verdict::Accepted => say!(language, "verdict-AC"),
        Verdict::WrongAnswer => say!(language, "verdict-WA"),
        Verdict::RuntimeError => say!(language, "verdict-RE"),
        Verdict::TimeLimit => say!(language, "verdict-TLE"),
        Verdict::OutputLimit => say!(language, "verdict-OLE"),
        Verdict::CompileError => say!(language, "verdict-CE"),
    };
    (format!("{name} ({})", verdict.code()), if verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad })
}

/// Describes the step that a check has reached.
pub fn stage(language: Language, stage: Stage) -> String {
    match stage {
        Stage::Compiling => say!(language, "stage-compiling"),
        Stage::Judging => say!(language, "stage-judging"),
        Stage::Retrying => say!(language, "stage-retrying"),
        Stage::Shrinking => say!(language, "stage-shrinking"),
        Stage::Tracing => say!(language, "stage-tracing"),
        Stage::Searching => say!(language, "stage-searching"),
    }
}

/// A part of a report after its verdict.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// The compiler's warnings, if they may be the whole explanation.
    LeadingWarnings,
    Room,
    Output,
    Facts,
    Robot,
    Source,
    PrintedPath,
    Diagnosis,
    /// The compiler's errors, or its warnings if they did not come first.
    CompilerOutput,
}

impl Section {
    /// The terminal shows every section. The window leaves out those that its board and its source already show.
    const IN_ORDER: [Self; 9] = [
        Self::LeadingWarnings,
        Self::Room,
        Self::Output,
        Self::Facts,
        Self::Robot,
        Self::Source,
        Self::PrintedPath,
        Self::Diagnosis,
        Self::CompilerOutput,
    ];

    /// Returns this section's blocks. The list is empty if the findings have nothing for it.
    fn blocks(self, language: Language, findings: &Findings) -> Vec<Block> {
        match (self, &findings.counterexample, findings.trace()) {
            (Self::LeadingWarnings, Some(example), _) if warnings_may_explain(findings, example) => {
                warnings(language, findings)
            }
            (Self::Room, Some(example), _) => counterexample::room(language, example),
            (Self::Output, Some(example), _) => counterexample::output(language, findings, example),
            (Self::Facts, ..) => {
                findings.facts.iter().map(|fact| Block::Text(facts::sentence(language, fact))).collect()
            }
            (Self::Robot, Some(example), Some(trace)) => robot::traced(language, findings, example, trace),
            (Self::Source, _, trace) => {
                let followed = trace.map(|trace| Block::Text(robot::followed(language, &trace.variables)));
                followed.into_iter().chain(excerpt::excerpt(language, findings).map(Block::Excerpt)).collect()
            }
            (Self::PrintedPath, Some(Counterexample { path: Some(path), .. }), None) => robot::printed(language, path),
            (Self::Diagnosis, Some(example), _) => diagnosis::blocks(language, findings, example, Naming::WithId),
            (Self::CompilerOutput, None, _) => compiler_errors(language, findings),
            (Self::CompilerOutput, Some(example), _) if !warnings_may_explain(findings, example) => {
                warnings(language, findings)
            }
            _ => Vec::new(),
        }
    }
}

/// Returns the whole report, apart from the search for a fix and the advice on printing a path.
pub fn page(language: Language, report: &Report) -> Vec<Block> {
    let mut blocks = verdict_and_tally(language, report);
    for section in Section::IN_ORDER {
        blocks.extend(section.blocks(language, &report.findings));
    }
    blocks
}

fn verdict_and_tally(language: Language, Report { findings, tally }: &Report) -> Vec<Block> {
    let (name, tone) = verdict(language, findings);
    let mut blocks = vec![Block::Title(format!("{}: {name}", findings.program), tone)];
    if findings.counterexample.is_some() {
        blocks.extend(score(language, tally).into_iter().map(Block::Text));
    } else if let Some(reason) = why_not_run(language, findings) {
        blocks.push(Block::Text(reason));
    } else {
        blocks.push(Block::Text(say!(language, "all-passed", total = tally.total)));
    }
    blocks
}

/// Says that the program is not begun, does not compile, or has a syntax error. Returns `None` if it was run.
fn why_not_run(language: Language, findings: &Findings) -> Option<String> {
    if findings.is_not_begun {
        return Some(say!(language, "is-the-starter"));
    }
    if findings.verdict != Verdict::CompileError {
        return None;
    }
    let is_interpreted = matches!(findings.language, Some(SourceLanguage::Python | SourceLanguage::JavaScript));
    Some(say!(language, if is_interpreted { "has-syntax-error" } else { "does-not-compile" }))
}

/// Returns a sentence on the samples, one on how many rooms passed, and a caveat if judging was cut short.
fn score(language: Language, tally: &Tally) -> Vec<String> {
    let outcome = |verdict: Verdict| match verdict {
        Verdict::Accepted => "passes",
        Verdict::TimeLimit => "hangs",
        _ => "fails",
    };
    let mut sentences = Vec::new();
    if let [first, second] = tally.samples[..] {
        sentences.push(match (outcome(first), outcome(second)) {
            ("passes", "passes") => say!(language, "samples-pass"),
            ("fails", "fails") => say!(language, "samples-fail"),
            ("hangs", "hangs") => say!(language, "samples-hang"),
            (first, second) => say!(language, "samples-differ", first = first, second = second),
        });
    }
    sentences.push(say!(language, "some-passed", passed = tally.passed, total = tally.total));
    if tally.is_cut_short {
        sentences.push(if tally.total < tally.suite_size {
            say!(language, "cut-short-rooms", rooms = tally.suite_size)
        } else {
            say!(language, "cut-short-time")
        });
    }
    sentences
}

/// Tests whether the compiler warned of undefined behaviour, and the failure may come from that.
/// Such a program may do anything, so the warnings are then shown first.
fn warnings_may_explain(findings: &Findings, example: &Counterexample) -> bool {
    let signs = ["-Wreturn-type", "uninitialized", "-Warray-bounds", "undefined behavior"];
    let is_suspect = match &example.trace {
        Ok(trace) => trace.ends_differently || findings.verdict == Verdict::RuntimeError,
        Err(_) => true,
    };
    is_suspect && signs.iter().any(|sign| findings.compiler_output.contains(sign))
}

/// Returns the compiler's warnings under a title, or nothing if there are none.
fn warnings(language: Language, findings: &Findings) -> Vec<Block> {
    let Some(warnings) = quoted_compiler(language, findings) else { return Vec::new() };
    vec![Block::Title(say!(language, "warnings-title"), Tone::Plain), warnings]
}

/// Quotes the errors of a program that did not compile, and says what they mean if they are Python's.
fn compiler_errors(language: Language, findings: &Findings) -> Vec<Block> {
    let named = exception::last_named(&findings.compiler_output);
    let meaning = named.and_then(|line| exception::meaning(language, findings.language, line));
    quoted_compiler(language, findings).into_iter().chain(meaning).collect()
}

fn quoted_compiler(language: Language, findings: &Findings) -> Option<Block> {
    (!findings.compiler_output.is_empty()).then(|| quoted(language, &findings.compiler_output, MOST_COMPILER_LINES))
}

/// Quotes the first lines of `text`, and says if there are more.
fn quoted(language: Language, text: &str, most_lines: usize) -> Block {
    let mut lines: Vec<_> = text.lines().take(most_lines).map(String::from).collect();
    if text.lines().count() > most_lines {
        lines.push(say!(language, "and-more"));
    }
    Block::Quoted(lines.join("\n"))
}
