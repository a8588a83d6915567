//! A report as the window tells it, round the learner's source and the room.

use super::excerpt::{ExcerptLine, deed_note, excerpt};
use super::{Block, Part, facts, not_compiled, output, page, path_advice, qualified, robot, score};
use crate::judge::trace::{Deed, WrongMove};
use crate::judge::{Counterexample, End, Fact, Findings, Report, RoomReport, Verdict};
use crate::lesson::question::{Choice, Question};
use crate::words::messages::{Language, say};
use crate::words::text::clip;

#[derive(Default)]
pub struct Telling {
    /// What came of the room on show.
    pub outcome: String,
    /// How the samples and the other rooms went.
    pub tally: String,
    pub diagnosis: Option<String>,
    /// What stands above the source.
    pub findings: Vec<Block>,
    pub followed: Option<String>,
    /// What the program's robot and the right one do at the first wrong move.
    pub deeds: Option<(String, String)>,
    pub marked_lines: Vec<ExcerptLine>,
    /// It is empty unless the whole suite was run and failed.
    pub full_report: Vec<Block>,
}

/// Of the whole suite.
pub fn telling(language: Language, report: &Report) -> Telling {
    let Report { findings, tally } = report;
    let passed = say!(language, "all-passed", total = tally.total);
    let mut telling = of_findings(language, findings, findings.trace().is_none(), passed);
    if findings.counterexample.is_some() {
        // A count that was cut short needs the full report's caveat.
        let sentences = score(language, tally).into_iter().take(if tally.is_cut_short { 1 } else { 2 });
        telling.tally = sentences.filter_map(words).collect::<Vec<_>>().join(" ");
        telling.diagnosis = findings.diagnosis.map(|diagnosis| {
            let name = qualified(language, diagnosis, say!(language, diagnosis.cause.id()));
            say!(language, "diagnosis-in-brief", name = name)
        });
        telling.full_report = [page(language, report), path_advice(language, findings)].concat();
    }
    telling
}

pub fn telling_of_room(language: Language, report: &RoomReport) -> Telling {
    of_findings(language, &report.findings, false, say!(language, "passes-last-room"))
}

/// With no lines to step through, a whole report offers its diagnosis and advice in their place.
fn of_findings(language: Language, findings: &Findings, needs_advice: bool, passed: String) -> Telling {
    let mut telling = Telling {
        findings: above_source(language, findings, needs_advice),
        marked_lines: excerpt(language, findings).map(|excerpt| excerpt.lines).unwrap_or_default(),
        ..Telling::default()
    };
    let Some(example) = &findings.counterexample else {
        telling.outcome =
            if findings.verdict == Verdict::CompileError { not_compiled(language, findings) } else { passed };
        return telling;
    };
    telling.outcome = outcome(language, example);
    telling.followed = findings.trace().map(|trace| robot::followed(language, &trace.followed));
    let wrong_move = findings.wrong_move();
    telling.deeds = wrong_move.map(|wrong| (deed_note(language, wrong.deed), right_deed(language, example, wrong)));
    telling
}

fn words(block: Block) -> Option<String> {
    if let Block::Text(text) = block { Some(text) } else { None }
}

fn outcome(language: Language, example: &Counterexample) -> String {
    // It stands beside what was printed, so it is written as a program must print it.
    let expected = example.expected.to_string();
    match example.actual.lines().collect::<Vec<_>>()[..] {
        [line] if example.end == End::Exited(0) => {
            say!(language, "printed-in-this-room", actual = clip(line, 16), expected = expected)
        }
        _ => say!(language, "answer-in-this-room", expected = expected),
    }
}

fn above_source(language: Language, findings: &Findings, needs_advice: bool) -> Vec<Block> {
    let told = |part: Part| match (part, &findings.counterexample) {
        (Part::Room | Part::Source, _) | (Part::CompilersWords, Some(_)) => Vec::new(),
        (Part::Diagnosis, _) if !needs_advice => Vec::new(),
        (Part::Output, Some(example)) => unusual_output(language, findings, example),
        (Part::Facts, _) => {
            let crash = findings.wrong_move().filter(|wrong| wrong.deed == Deed::Crashes).map(|wrong| wrong.line);
            let is_news = |fact: &&Fact| !matches!(fact, Fact::CrashedOn { line } if Some(*line) == crash);
            findings.facts.iter().filter(is_news).map(|fact| Block::Text(facts::sentence(language, fact))).collect()
        }
        _ => part.blocks(language, findings),
    };
    let advice = if needs_advice { path_advice(language, findings) } else { Vec::new() };
    let mut parts = Part::IN_ORDER;
    // The robot's story comes first, as there may be space for little else.
    if findings.trace().is_some() {
        parts.sort_by_key(|part| !matches!(part, Part::LeadingWarnings | Part::Robot));
    }
    parts.into_iter().flat_map(told).chain(advice).collect()
}

/// One line and a clean exit are told beside the board.
fn unusual_output(language: Language, findings: &Findings, example: &Counterexample) -> Vec<Block> {
    let has_exited = example.end == End::Exited(0);
    match error_message(example).filter(|_| findings.trace().is_some()) {
        // The source shows where, so of a traceback only this is needed.
        Some(message) => vec![Block::Quoted(message.into())],
        None if has_exited && example.actual.lines().count() == 1 => Vec::new(),
        None => output(language, example).split_off(usize::from(example.actual.is_empty() && !has_exited)),
    }
}

/// The line of a traceback that names the exception.
fn error_message(example: &Counterexample) -> Option<&str> {
    let names_one =
        |line: &&str| !line.starts_with([' ', '\t']) && (line.contains("Error") || line.contains("Exception"));
    example.end_of_stderr.lines().rfind(names_one).filter(|_| matches!(example.end, End::Exited(1..)))
}

fn right_deed(language: Language, example: &Counterexample, wrong: WrongMove) -> String {
    if wrong.number == 0 {
        return say!(language, "note-starts", cell = example.room.start().cell);
    }
    let question = Question::of_move(&example.room, wrong.number);
    let cell = question.destination(question.answer);
    match question.answer {
        Choice::Advance(_) => say!(language, "note-moves", cell = cell),
        Choice::BackUp => say!(language, "note-backs-up", cell = cell),
        Choice::Stop => say!(language, "note-stops-on", cell = question.pose().cell),
    }
}
