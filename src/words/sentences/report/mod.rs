//! A check's report in words, as blocks that the terminal and the window each lay out.

pub mod class;
mod deciding;
mod error;
pub mod excerpt;
mod facts;
pub mod fix;
mod robot;
pub mod tryout;
pub mod window;

pub use error::{check_error, check_error_in_brief};
pub use robot::path_advice;

use super::lesson::{self, Aspect};
use crate::judge::source::SourceLanguage;
use crate::judge::trace::Untraced;
use crate::judge::{
    Cause, Counterexample, Crash, Diagnosis, End, Fact, Findings, MEMORY_LIMIT_MIB, Report, Stage, Tally, Verdict,
};
use crate::lesson::misreading::Misreading;
use crate::rules::{Room, solve};
use crate::words::messages::{Language, say};
use crate::words::text::clip;
use excerpt::Excerpt;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Title(String, Tone),
    Text(String),
    Labelled(String, String),
    /// A program's or a compiler's own words.
    Quoted(String),
    Room(Arc<Room>),
    Excerpt(Excerpt),
    /// A unified diff.
    Patch(String),
}

/// Larger rooms would fill the screen, so they are offered as a file.
const MOST_CELLS_DRAWN: usize = 400;

pub fn verdict(language: Language, verdict: Verdict) -> (String, Tone) {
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

/// What a report can say after its verdict.
#[derive(Clone, Copy)]
enum Part {
    /// The compiler's warnings, where they may be the whole explanation.
    LeadingWarnings,
    Room,
    Output,
    Facts,
    Robot,
    Source,
    PrintedPath,
    Diagnosis,
    /// Its errors, or else the warnings that did not lead.
    CompilersWords,
}

impl Part {
    /// The terminal tells them all, and the window those that its board and its source do not.
    const IN_ORDER: [Self; 9] = [
        Self::LeadingWarnings,
        Self::Room,
        Self::Output,
        Self::Facts,
        Self::Robot,
        Self::Source,
        Self::PrintedPath,
        Self::Diagnosis,
        Self::CompilersWords,
    ];

    fn blocks(self, language: Language, findings: &Findings) -> Vec<Block> {
        let title = || Block::Title(say!(language, "warnings-title"), Tone::Plain);
        let warnings = || quoted_compiler(language, findings).map_or(Vec::new(), |words| vec![title(), words]);
        match (self, &findings.counterexample, findings.trace()) {
            (Self::LeadingWarnings, Some(example), _) if warnings_may_explain(findings, example) => warnings(),
            (Self::Room, Some(example), _) => failing_room(language, example),
            (Self::Output, Some(example), _) => output(language, example),
            (Self::Facts, ..) => {
                findings.facts.iter().map(|fact| Block::Text(facts::sentence(language, fact))).collect()
            }
            (Self::Robot, Some(example), Some(trace)) => robot::traced(language, findings, example, trace),
            (Self::Source, _, trace) => {
                let followed = trace.map(|trace| Block::Text(robot::followed(language, &trace.followed)));
                followed.into_iter().chain(excerpt::excerpt(language, findings).map(Block::Excerpt)).collect()
            }
            (Self::PrintedPath, Some(Counterexample { path: Some(path), .. }), None) => robot::printed(language, path),
            (Self::Diagnosis, Some(example), _) => diagnosis(language, findings, example),
            (Self::CompilersWords, None, _) => Vec::from_iter(quoted_compiler(language, findings)),
            (Self::CompilersWords, Some(example), _) if !warnings_may_explain(findings, example) => warnings(),
            _ => Vec::new(),
        }
    }
}

pub fn page(language: Language, report: &Report) -> Vec<Block> {
    let parts = Part::IN_ORDER.into_iter().flat_map(|part| part.blocks(language, &report.findings));
    verdict_and_tally(language, report).into_iter().chain(parts).collect()
}

fn verdict_and_tally(language: Language, Report { findings, tally }: &Report) -> Vec<Block> {
    let (name, tone) = verdict(language, findings.verdict);
    let mut blocks = vec![Block::Title(format!("{}: {name}", findings.program), tone)];
    match (&findings.counterexample, findings.verdict) {
        (Some(_), _) => blocks.extend(score(language, tally)),
        (None, Verdict::CompileError) => blocks.push(Block::Text(not_compiled(language, findings))),
        (None, _) => blocks.push(Block::Text(say!(language, "all-passed", total = tally.total))),
    }
    blocks
}

/// A few words on what is wrong, for a table's row.
fn in_brief(language: Language, findings: &Findings) -> String {
    let diagnosis =
        findings.diagnosis.map(|diagnosis| qualified(language, diagnosis, named(language, diagnosis.cause)));
    let output = findings.counterexample.as_ref().filter(|example| example.end == End::Exited(0)).map(|example| {
        match example.actual.lines().next() {
            None => say!(language, "brief-prints-nothing"),
            Some(line) => {
                say!(language, "brief-wrong-output", actual = clip(line, 12), expected = example.expected.to_string())
            }
        }
    });
    let place = match findings.wrong_move() {
        Some(wrong) => Some(say!(
            language,
            "move-and-line",
            number = wrong.number,
            line = findings.seen_suspect().unwrap_or(wrong.line)
        )),
        None => {
            findings.facts.iter().find_map(|fact| fact.line()).map(|line| say!(language, "brief-line", line = line))
        }
    };
    let reasons = findings.facts.iter().filter_map(|fact| facts::reason(language, fact));
    let findings: Vec<_> = reasons.chain(diagnosis.or(output)).chain(place).collect();
    if findings.is_empty() { "-".into() } else { findings.join("; ") }
}

fn not_compiled(language: Language, findings: &Findings) -> String {
    let is_interpreted = matches!(findings.language, Some(SourceLanguage::Python | SourceLanguage::JavaScript));
    say!(language, if is_interpreted { "has-syntax-error" } else { "does-not-compile" })
}

fn score(language: Language, tally: &Tally) -> Vec<Block> {
    let outcome = |verdict: &Verdict| match verdict {
        Verdict::Accepted => "passes",
        Verdict::TimeLimit => "hangs",
        _ => "fails",
    };
    let samples = match tally.samples.iter().map(outcome).collect::<Vec<_>>()[..] {
        ["passes", "passes"] => Some(say!(language, "samples-pass")),
        ["fails", "fails"] => Some(say!(language, "samples-fail")),
        ["hangs", "hangs"] => Some(say!(language, "samples-hang")),
        [first, second] => Some(say!(language, "samples-differ", first = first, second = second)),
        _ => None,
    };
    let passed = say!(language, "some-passed", passed = tally.passed, total = tally.total);
    let cut_short = tally.is_cut_short.then(|| match tally.total < tally.suite_size {
        true => say!(language, "cut-short-rooms", rooms = tally.suite_size),
        false => say!(language, "cut-short-time"),
    });
    [samples, Some(passed), cut_short].into_iter().flatten().map(Block::Text).collect()
}

/// A program that the compiler saw to be undefined may do anything, so nothing else is worth reading first.
fn warnings_may_explain(findings: &Findings, example: &Counterexample) -> bool {
    let signs = ["-Wreturn-type", "uninitialized", "-Warray-bounds", "undefined behavior"];
    let runs_differently =
        example.trace.as_ref().map_or_else(|why| *why == Untraced::RunsDifferently, |trace| trace.ends_differently);
    let is_suspect = runs_differently || findings.verdict == Verdict::RuntimeError || findings.trace().is_none();
    is_suspect && signs.iter().any(|sign| findings.compiler_words.contains(sign))
}

fn failing_room(language: Language, example: &Counterexample) -> Vec<Block> {
    let (rows, cols) = (example.room.rows(), example.room.cols());
    let mut blocks = vec![Block::Title(say!(language, "room-title", rows = rows, cols = cols), Tone::Plain)];
    if example.needs_long_run {
        blocks.push(Block::Text(say!(language, "room-long-run", ticks = example.ticks)));
    } else if example.is_best_so_far {
        blocks.push(Block::Text(say!(language, "room-best-so-far")));
    }
    if example.room.area() <= MOST_CELLS_DRAWN {
        blocks.push(Block::Room(example.room.clone()));
    }
    blocks.push(Block::Labelled(say!(language, "label-expected"), example.expected.to_string()));
    blocks
}

fn output(language: Language, example: &Counterexample) -> Vec<Block> {
    let mut blocks = Vec::new();
    let label = say!(language, "label-actual");
    match example.actual.lines().count() {
        // A program that is ended from outside loses what was still in its buffer.
        0 if example.end.was_stopped() || example.end.crash().is_some() => {
            blocks.push(Block::Labelled(label, say!(language, "printed-nothing-that-arrived")));
        }
        0 => blocks.push(Block::Labelled(label, say!(language, "printed-nothing"))),
        1 => blocks.push(Block::Labelled(label, example.actual.clone())),
        _ => blocks.extend([Block::Labelled(label, String::new()), quoted(language, &example.actual, 8)]),
    }
    let Some(ending) = ending(language, example.end, example.time_limit) else { return blocks };
    blocks.push(Block::Labelled(say!(language, "label-ending"), ending));
    let has_crashed = !example.end.was_stopped();
    if has_crashed && !example.end_of_stderr.is_empty() {
        blocks.extend([
            Block::Labelled(say!(language, "label-stderr"), String::new()),
            Block::Quoted(example.end_of_stderr.clone()),
        ]);
    }
    blocks
}

/// There is none for a program that exited as it should.
fn ending(language: Language, end: End, time_limit: Duration) -> Option<String> {
    if let Some(crash) = end.crash() {
        return Some(match crash {
            Crash::BadMemoryAccess => say!(language, "end-memory-fault"),
            Crash::StackOverflow => say!(language, "end-stack-overflow"),
            Crash::DivisionByZero => say!(language, "end-division-by-zero"),
            Crash::Aborted => say!(language, "end-aborted"),
            Crash::IllegalInstruction => say!(language, "end-illegal-instruction"),
            Crash::MissingLibrary => say!(language, "end-missing-library"),
        });
    }
    Some(match end {
        End::Exited(0) => return None,
        // Windows' own codes are known by their hexadecimal form.
        End::Exited(code @ ..-255) => say!(language, "end-exited", code = format!("{code:#X}")),
        End::Exited(code) => say!(language, "end-exited", code = code.to_string()),
        End::Signalled(signal) => say!(language, "end-signalled", signal = signal),
        End::TimedOut => say!(language, "end-timed-out", seconds = time_limit.as_secs_f64()),
        End::TooMuchOutput => say!(language, "end-too-much-output"),
        End::TooMuchMemory => say!(language, "end-too-much-memory", mib = MEMORY_LIMIT_MIB),
    })
}

fn diagnosis(language: Language, findings: &Findings, example: &Counterexample) -> Vec<Block> {
    let Some(diagnosis) = findings.diagnosis else {
        let runs_differently = matches!(example.trace, Err(Untraced::RunsDifferently));
        if example.path.is_some() || !findings.facts.is_empty() || runs_differently {
            return Vec::new();
        }
        let advice = if example.needs_long_run { "too-slow-advice" } else { "no-diagnosis-advice" };
        return vec![Block::Title(say!(language, "no-diagnosis"), Tone::Plain), Block::Text(say!(language, advice))];
    };
    let fit = if diagnosis.is_exact() { "fits-exactly" } else { "fits-in-part" };
    let mut blocks = cause(language, "diagnosis-title", diagnosis.cause, findings);
    let is_named = |misreading| [Some(diagnosis.cause), diagnosis.also].contains(&Some(Cause::Misreading(misreading)));
    if is_named(Misreading::Clockwise) && is_named(Misreading::MirroredHeading) {
        blocks.insert(1, Block::Text(say!(language, "one-mirrored-table")));
    } else if diagnosis.cause != Cause::NeverStops {
        // That a program does not finish sample 1 was seen, and predicts nothing.
        blocks.insert(1, Block::Text(say!(language, fit, matched = diagnosis.matched, of = diagnosis.of)));
    }
    blocks.extend(diagnosis.also.into_iter().flat_map(|also| cause(language, "also-title", also, findings)));
    blocks
}

fn cause(language: Language, title: &str, cause: Cause, findings: &Findings) -> Vec<Block> {
    let id = cause.id();
    let mut blocks = vec![
        Block::Title(say!(language, title, name = say!(language, id), id = id), Tone::Plain),
        Block::Text(say!(language, format!("{id}-does"))),
    ];
    match cause {
        Cause::Misreading(misreading) => blocks.extend(explanation(language, misreading)),
        // Many faults keep a robot from stopping, and this cure is for one of them.
        Cause::NeverStops if !findings.trace().is_some_and(|trace| trace.spins_uncounted) => {}
        Cause::ExtraOutput if findings.facts.iter().any(|fact| matches!(fact, Fact::AnswersRepeatedly { .. })) => {}
        _ => blocks.push(Block::Labelled(say!(language, "label-cure"), say!(language, format!("{id}-cure")))),
    }
    blocks
}

fn explanation(language: Language, misreading: Misreading) -> [Block; 3] {
    lesson::explanation(language, misreading).map(|(label, text)| Block::Labelled(label, text))
}

pub fn misreading_page(language: Language, misreading: Misreading) -> Vec<Block> {
    let room = misreading.smallest_room();
    let [name, does] = [Aspect::Name, Aspect::Does].map(|aspect| lesson::misreading(language, misreading, aspect));
    let answers = say!(
        language,
        "mistake-answers",
        right = solve(&room),
        wrong = lesson::answer(language, misreading.answer(&room))
    );
    let mut page = vec![Block::Title(format!("{name} ({})", misreading.id()), Tone::Plain), Block::Text(does)];
    page.extend(explanation(language, misreading));
    page.extend([
        Block::Title(say!(language, "smallest-room-title"), Tone::Plain),
        Block::Room(room.into()),
        Block::Text(answers),
    ]);
    page
}

fn quoted(language: Language, text: &str, most_lines: usize) -> Block {
    let mut lines: Vec<_> = text.lines().take(most_lines).map(String::from).collect();
    if text.lines().count() > most_lines {
        lines.push(say!(language, "and-more"));
    }
    Block::Quoted(lines.join("\n"))
}

fn quoted_compiler(language: Language, findings: &Findings) -> Option<Block> {
    (!findings.compiler_words.is_empty()).then(|| quoted(language, &findings.compiler_words, 30))
}

fn named(language: Language, cause: Cause) -> String {
    format!("{} ({})", say!(language, cause.id()), cause.id())
}

/// The name of a diagnosis, with a caveat unless it fits every room.
fn qualified(language: Language, diagnosis: Diagnosis, name: String) -> String {
    if diagnosis.is_exact() { name } else { say!(language, "in-part", name = name) }
}
