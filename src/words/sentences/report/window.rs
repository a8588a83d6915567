//! The shorter report that the window shows beside the learner's source and the room.

use super::diagnosis::{self, Naming, qualified};
use super::excerpt::{ExcerptLine, deed_note, excerpt};
use super::{Block, Section, counterexample, exception, facts, path_advice, robot, score, why_not_run};
use crate::judge::trace::{MoveKind, WrongMove};
use crate::judge::{Counterexample, End, Fact, Findings, Report, RoomReport};
use crate::lesson::question::{Choice, Question};
use crate::words::messages::{Language, say};
use crate::words::text::clip;

/// The outcome quotes at most this many characters of a program's output.
const LONGEST_OUTPUT: usize = 16;

/// The pieces of text that the window lays out for one report.
#[derive(Default)]
pub struct WindowReport {
    /// Says what happened in the room that is shown.
    pub outcome: String,
    /// Says how the samples and the other rooms went.
    pub tally: String,
    pub diagnosis: Option<String>,
    /// Holds the blocks that are shown above the source.
    pub findings: Vec<Block>,
    /// Names the variables that were followed as the robot, if the program was traced.
    pub followed: Option<String>,
    /// Says what the program's robot does at the first wrong move, and then what the right robot does.
    pub deeds: Option<(String, String)>,
    pub marked_lines: Vec<ExcerptLine>,
    /// Holds the rest of the terminal's report. It is empty unless the program failed a room of the whole suite.
    pub details: Vec<Block>,
}

/// Describes a check of the whole suite.
pub fn window_report(language: Language, report: &Report) -> WindowReport {
    let Report { findings, tally } = report;
    let passed = say!(language, "all-passed", total = tally.total);
    let mut window_report = of_findings(language, findings, findings.trace().is_none(), passed);
    if let Some(example) = &findings.counterexample {
        let mut sentences = score(language, tally);
        // A count that was cut short misleads without its caveat, so both go into the details.
        if tally.is_cut_short {
            window_report.details.extend(sentences.drain(1..).map(Block::Text));
        }
        window_report.tally = sentences.join(" ");
        window_report.diagnosis = findings.diagnosis.map(|diagnosis| {
            let name = qualified(language, diagnosis, say!(language, diagnosis.cause.id()));
            say!(language, "diagnosis-in-brief", name = name)
        });
        window_report.details.extend(details(language, findings, example, &window_report.findings));
    }
    window_report
}

/// Describes a check of one room.
pub fn room_report(language: Language, report: &RoomReport) -> WindowReport {
    of_findings(language, &report.findings, false, say!(language, "passes-last-room"))
}

/// Describes what both kinds of check have in common. `passed` is the outcome to give if no room failed.
/// `needs_advice` adds the diagnosis and advice, for a whole check that has no trace to step through.
fn of_findings(language: Language, findings: &Findings, needs_advice: bool, passed: String) -> WindowReport {
    let mut window_report = WindowReport {
        findings: above_source(language, findings, needs_advice),
        marked_lines: excerpt(language, findings).map(|excerpt| excerpt.lines).unwrap_or_default(),
        ..WindowReport::default()
    };
    let Some(example) = &findings.counterexample else {
        window_report.outcome = why_not_run(language, findings).unwrap_or(passed);
        return window_report;
    };
    window_report.outcome = outcome(language, example);
    window_report.followed = findings.trace().map(|trace| robot::followed(language, &trace.variables));
    if let Some(wrong) = findings.wrong_move() {
        window_report.deeds = Some((deed_note(language, wrong.kind), right_deed(language, example, wrong)));
    }
    window_report
}

/// Gives the failing room's answer, and what the program printed if that was one line before a normal exit.
fn outcome(language: Language, example: &Counterexample) -> String {
    // The answer is shown beside the program's output, so its digits are not grouped.
    let expected = example.expected.to_string();
    match example.actual.lines().collect::<Vec<_>>()[..] {
        [line] if example.end == End::Exited(0) => {
            say!(language, "printed-in-this-room", actual = clip(line, LONGEST_OUTPUT), expected = expected)
        }
        _ => say!(language, "answer-in-this-room", expected = expected),
    }
}

/// Returns the sections that the board and the source do not already show.
fn above_source(language: Language, findings: &Findings, needs_advice: bool) -> Vec<Block> {
    let mut sections = Section::IN_ORDER;
    // The warnings and the robot's wrong move come first, as there may be space for little else.
    if findings.trace().is_some() {
        sections.sort_by_key(|section| !matches!(section, Section::LeadingWarnings | Section::Robot));
    }
    let mut blocks = Vec::new();
    for section in sections {
        match (section, &findings.counterexample) {
            (Section::Room | Section::Source, _) | (Section::CompilerOutput, Some(_)) => {}
            (Section::Diagnosis, _) if !needs_advice => {}
            (Section::Diagnosis, Some(example)) => {
                blocks.extend(diagnosis::blocks(language, findings, example, Naming::Plain))
            }
            (Section::Output, Some(example)) => blocks.extend(unusual_output(language, findings, example)),
            (Section::Facts, _) => blocks.extend(other_facts(language, findings)),
            _ => blocks.extend(section.blocks(language, findings)),
        }
    }
    if needs_advice {
        blocks.extend(path_advice(language, findings));
    }
    blocks
}

/// Returns the parts of the report that are not among the blocks `on_screen`, and that the board does not show.
fn details(language: Language, findings: &Findings, example: &Counterexample, on_screen: &[Block]) -> Vec<Block> {
    let parts = [
        diagnosis::blocks(language, findings, example, Naming::Plain),
        counterexample::room(language, example),
        counterexample::abnormal_end(language, findings, example),
        Section::CompilerOutput.blocks(language, findings),
        path_advice(language, findings),
    ];
    let is_new = |part: &Vec<Block>| !part.iter().all(|block| on_screen.contains(block));
    parts.into_iter().filter(is_new).flatten().collect()
}

/// Describes the facts, apart from a crash that is already described as the wrong move.
fn other_facts(language: Language, findings: &Findings) -> Vec<Block> {
    let crash = findings.wrong_move().filter(|wrong| wrong.kind == MoveKind::Crashes);
    let described = crash.map(|wrong| Fact::CrashedOn { line: wrong.line });
    let others = findings.facts.iter().filter(|fact| Some(*fact) != described.as_ref());
    others.map(|fact| Block::Text(facts::sentence(language, fact))).collect()
}

/// Shows the program's output, unless it is one line before a normal exit, which [`outcome`] gives.
fn unusual_output(language: Language, findings: &Findings, example: &Counterexample) -> Vec<Block> {
    // The traced source shows where an exception was thrown, so the rest of its stack trace is not needed.
    if findings.trace().is_some()
        && let Some(message) = exception::thrown(example.end, &example.end_of_stderr)
    {
        let mut blocks = vec![Block::Quoted(message.into())];
        blocks.extend(exception::meaning(language, findings.language, message));
        return blocks;
    }
    let exited_normally = example.end == End::Exited(0);
    if exited_normally && example.actual.lines().count() == 1 {
        Vec::new()
    } else if !exited_normally && example.actual.is_empty() {
        counterexample::abnormal_end(language, findings, example)
    } else {
        counterexample::output(language, findings, example)
    }
}

/// Says what the right robot does where the program's robot makes its wrong move.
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
