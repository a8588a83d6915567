//! A check's report in words, as blocks that the terminal and the window each lay out.

use super::input::{Complaint, cannot_read, io_reason};
use super::lesson::{self, Aspect};
use super::{Language, say};
use crate::judge::source::SourceLanguage;
use crate::judge::{Cause, Counterexample, Diagnosis, End, Error, MEMORY_LIMIT_MIB, Report, Stage, Verdict};
use crate::lesson::mistake::Mistake;
use crate::rules::{Room, solve};
use std::sync::Arc;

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
}

/// Larger rooms would fill the screen, so they are offered as a file.
const MOST_CELLS_DRAWN: usize = 400;

pub fn verdict(language: Language, verdict: Verdict) -> (String, Tone) {
    let name = say!(language, format!("verdict-{}", verdict.code()));
    (format!("{name} ({})", verdict.code()), if verdict == Verdict::Accepted { Tone::Good } else { Tone::Bad })
}

pub fn stage(language: Language, stage: Stage) -> String {
    say!(language, ["stage-compiling", "stage-judging", "stage-shrinking"][stage as usize])
}

pub fn page(language: Language, report: &Report) -> Vec<Block> {
    let (name, tone) = verdict(language, report.verdict);
    let mut page = vec![Block::Title(format!("{}: {name}", report.program), tone)];
    let words = (!report.compiler_words.is_empty()).then(|| quoted(language, &report.compiler_words, 30));
    let Some(example) = &report.counterexample else {
        page.push(Block::Text(match report.verdict {
            Verdict::CompileError => say!(language, "does-not-compile"),
            _ => say!(language, "all-passed", total = report.total),
        }));
        page.extend(words);
        return page;
    };
    page.push(Block::Text(say!(language, "some-passed", passed = report.passed, total = report.total)));
    page.extend(counterexample(language, report, example));
    page.extend(diagnosis(language, report.diagnosis, example));
    if let Some(comparison) = &example.printed_path {
        page.push(Block::Title(say!(language, "path-title"), Tone::Plain));
        page.push(Block::Text(match &comparison.parting {
            Some(parting) => lesson::parting(language, parting),
            None => say!(language, "path-is-right"),
        }));
    }
    if let Some(words) = words {
        page.extend([Block::Title(say!(language, "warnings-title"), Tone::Plain), words]);
    }
    page
}

fn counterexample(language: Language, report: &Report, example: &Counterexample) -> Vec<Block> {
    let (rows, cols) = (example.room.rows(), example.room.cols());
    let mut blocks = vec![Block::Title(say!(language, "room-title", rows = rows, cols = cols), Tone::Plain)];
    if example.needs_long_run {
        blocks.push(Block::Text(say!(language, "room-long-run", ticks = example.ticks)));
    } else if !example.is_minimal {
        blocks.push(Block::Text(say!(language, "room-best-so-far")));
    }
    if example.room.area() <= MOST_CELLS_DRAWN {
        blocks.push(Block::Room(example.room.clone()));
    }
    blocks.push(Block::Labelled(say!(language, "label-expected"), example.expected.to_string()));
    let label = say!(language, "label-actual");
    match example.actual.lines().count() {
        0 => blocks.push(Block::Labelled(label, say!(language, "printed-nothing"))),
        1 => blocks.push(Block::Labelled(label, example.actual.clone())),
        _ => blocks.extend([Block::Labelled(label, String::new()), quoted(language, &example.actual, 8)]),
    }
    let ending = match example.end {
        End::Exited(0) => return blocks,
        end if end.is_memory_fault() => say!(language, "end-memory-fault"),
        End::Exited(code) => say!(language, "end-exited", code = code.to_string()),
        End::Signalled(signal) => say!(language, "end-signalled", signal = signal),
        End::TimedOut => say!(language, "end-timed-out", seconds = report.time_limit.as_secs_f64()),
        End::TooMuchOutput => say!(language, "end-too-much-output"),
        End::TooMuchMemory => say!(language, "end-too-much-memory", mib = MEMORY_LIMIT_MIB),
    };
    blocks.push(Block::Labelled(say!(language, "label-ending"), ending));
    if report.verdict == Verdict::RuntimeError && !example.end_of_stderr.is_empty() {
        blocks.extend([
            Block::Labelled(say!(language, "label-stderr"), String::new()),
            Block::Quoted(example.end_of_stderr.clone()),
        ]);
    }
    blocks
}

fn diagnosis(language: Language, diagnosis: Option<Diagnosis>, example: &Counterexample) -> Vec<Block> {
    let Some(diagnosis) = diagnosis else {
        let advice = if example.needs_long_run { "too-slow-advice" } else { "no-diagnosis-advice" };
        return vec![Block::Title(say!(language, "no-diagnosis"), Tone::Plain), Block::Text(say!(language, advice))];
    };
    let fit = if diagnosis.is_exact() { "fits-exactly" } else { "fits-in-part" };
    let mut blocks = cause(language, "diagnosis-title", diagnosis.cause);
    blocks.insert(1, Block::Text(say!(language, fit, matched = diagnosis.matched, of = diagnosis.of)));
    blocks.extend(diagnosis.also.into_iter().flat_map(|also| cause(language, "also-title", also)));
    blocks
}

fn cause(language: Language, title: &str, cause: Cause) -> Vec<Block> {
    let id = cause.id();
    let mut blocks = vec![
        Block::Title(say!(language, title, name = say!(language, id), id = id), Tone::Plain),
        Block::Text(say!(language, format!("{id}-does"))),
    ];
    match cause {
        Cause::Misreading(mistake) => blocks.extend(explanation(language, mistake)),
        _ => blocks.push(Block::Labelled(say!(language, "label-cure"), say!(language, format!("{id}-cure")))),
    }
    blocks
}

fn explanation(language: Language, mistake: Mistake) -> [Block; 3] {
    lesson::explanation(language, mistake).map(|(label, text)| Block::Labelled(label, text))
}

/// The one line that would let the check follow the program's real path, where that would help.
pub fn path_advice(language: Language, report: &Report) -> Vec<Block> {
    let would_help = report.counterexample.as_ref().is_some_and(|example| {
        example.printed_path.is_none()
            && !example.needs_long_run
            && (report.diagnosis.is_none() || report.misreading().is_some())
    });
    let line = report.language.unwrap_or(SourceLanguage::Python).path_line();
    let id = if report.misreading().is_some() { "path-advice-hypothesis" } else { "path-advice" };
    if would_help { vec![Block::Text(say!(language, id)), Block::Quoted(line.into())] } else { Vec::new() }
}

pub fn mistake_page(language: Language, mistake: Mistake) -> Vec<Block> {
    let room = mistake.smallest_room();
    let [name, does] = [Aspect::Name, Aspect::Does].map(|aspect| lesson::mistake(language, mistake, aspect));
    let answers = say!(
        language,
        "mistake-answers",
        right = solve(&room),
        wrong = lesson::answer(language, mistake.answer(&room))
    );
    let mut page = vec![Block::Title(format!("{name} ({})", mistake.id()), Tone::Plain), Block::Text(does)];
    page.extend(explanation(language, mistake));
    page.extend([
        Block::Title(say!(language, "smallest-room-title"), Tone::Plain),
        Block::Room(room.into()),
        Block::Text(answers),
    ]);
    page
}

pub fn check_error(language: Language, error: &Error) -> Complaint {
    match error {
        Error::Unreadable { name, error } => cannot_read(language, name, error),
        Error::NotSource { name } => say!(language, "not-source", name = name.as_str()).into(),
        Error::UnknownLanguage { name } => Complaint::with_fix(
            say!(language, "unknown-language", name = name.as_str()),
            say!(language, "unknown-language-fix"),
        ),
        Error::MissingTool { tool, language: source } => Complaint::with_fix(
            say!(language, "missing-tool", tool = *tool, language = source.name()),
            say!(language, format!("install-{}", source.extension())),
        ),
        Error::CannotStart { name, error } => {
            say!(language, "cannot-start", name = name.as_str(), reason = io_reason(language, error)).into()
        }
        Error::System(error) => say!(language, "check-failed", reason = io_reason(language, error)).into(),
        Error::Cancelled => say!(language, "check-cancelled").into(),
    }
}

fn quoted(language: Language, text: &str, most_lines: usize) -> Block {
    let mut lines: Vec<_> = text.lines().take(most_lines).map(String::from).collect();
    if text.lines().count() > most_lines {
        lines.push(say!(language, "and-more"));
    }
    Block::Quoted(lines.join("\n"))
}
