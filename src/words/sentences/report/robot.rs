//! Describes where a program's robot first goes wrong, or why that is not known.

use super::{Block, Tone, deciding};
use crate::judge::code::nesting::MOST_NESTING;
use crate::judge::source::SourceLanguage;
use crate::judge::trace::{Hang, MoveKind, Origin, OriginKind, RobotVariables, Trace, Untraced, WrongMove};
use crate::judge::{Counterexample, End, Fact, Findings};
use crate::lesson::compare::Comparison;
use crate::lesson::question::{Choice, Question};
use crate::rules::Room;
use crate::words::messages::{Language, say};
use crate::words::sentences::lesson;
use crate::words::sentences::rules::heading;
use crate::words::text::printable;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Describes what a trace found, as a title and the sentences that go above the excerpt.
pub fn traced(language: Language, findings: &Findings, example: &Counterexample, trace: &Trace) -> Vec<Block> {
    let finding = &trace.finding;
    let mut sentences = match finding.first() {
        Some(wrong) => vec![rule(language, &example.room, wrong.number), kind(language, wrong)],
        None => Vec::from_iter(missed_stop(language, example, trace)),
    };
    if let Some(deciding) = &finding.deciding {
        sentences.push(deciding::sentence(language, &example.room, finding, deciding));
    }
    if let (Some(slip), Some(variable)) = (&finding.heading, &trace.variables.heading) {
        let id = if slip.never_changes {
            "heading-never-changes"
        } else if slip.was_set {
            "heading-slip"
        } else {
            "heading-not-set"
        };
        sentences.push(say!(
            language,
            id,
            number = slip.number,
            variable = printable(&variable.to_string()),
            value = slip.value.to_string(),
            faces = heading(language, slip.should_face),
            right = slip.should_face.d(),
            line = slip.line,
        ));
    }
    if let Some(stray) = &finding.out_of_range
        && finding.first().is_none_or(|wrong| wrong.kind == MoveKind::Crashes)
    {
        let place = printable(&stray.item.to_string());
        sentences.push(match stray.maker_line.filter(|_| finding.origin.is_none()) {
            Some(line) => {
                say!(language, "stray-item-of-list", place = place, list = printable(stray.item.name()), line = line)
            }
            None => say!(language, "stray-item", place = place),
        });
    }
    if let (Some(slip), Some(variable)) = (&finding.count, &trace.variables.count) {
        sentences.push(say!(
            language,
            "count-slip",
            number = slip.number,
            variable = printable(&variable.to_string()),
            value = slip.value.to_string(),
            right = slip.should_be,
        ));
    }
    sentences.extend(finding.origin.as_ref().map(|origin| origin_sentence(language, origin)));
    if let Some(hang) = &finding.hang {
        sentences.push(match hang {
            Hang::Repeats(lines) => say!(language, "hang-repeats", count = lines.len(), lines = ranges(lines)),
            Hang::WaitsOn(line) => say!(language, "hang-waits", line = *line),
        });
    }
    if trace.ends_differently {
        sentences.push(say!(language, "traced-differently"));
    }
    let mut blocks = vec![Block::Title(trace_title(language, findings, example, trace), Tone::Plain)];
    blocks.extend(sentences.into_iter().map(Block::Text));
    blocks
}

/// Says what the line at which the fault was made has to do with it.
fn origin_sentence(language: Language, origin: &Origin) -> String {
    let line = origin.line;
    match &origin.kind {
        OriginKind::Sets { variable, value } => {
            say!(
                language,
                "origin-sets",
                line = line,
                variable = printable(&variable.to_string()),
                value = value.to_string()
            )
        }
        OriginKind::StartsTheCount => say!(language, "origin-first-count", line = line),
        OriginKind::PrecedesAnUnmarkedStart(cell) => say!(language, "origin-unmarked-start", line = line, cell = *cell),
        OriginKind::MarksAnotherStart(cell) => say!(language, "origin-another-start", line = line, cell = *cell),
        OriginKind::ExitsBeforePrinting { print_line } => {
            say!(language, "origin-early-exit", line = line, print = *print_line)
        }
    }
}

/// Sums up a trace: its first wrong move, or else what goes wrong although it has none.
fn trace_title(language: Language, findings: &Findings, example: &Counterexample, trace: &Trace) -> String {
    let finding = &trace.finding;
    let chose_its_code = findings.facts.iter().any(|fact| matches!(fact, Fact::VoidMain { .. } | Fact::ExitsWithError));
    // A timeout is not a crash, even if the program finished in the longer time that tracing gives it.
    let has_crashed = !matches!(example.end, End::Exited(0) | End::TimedOut) && !chose_its_code;
    if let Some(wrong) = finding.first() {
        say!(language, "wrong-move-title", number = wrong.number)
    } else if example.path.is_none() {
        say!(language, "never-starts-title")
    } else if has_crashed && finding.hang.is_none() {
        say!(language, "crashes-title")
    } else if matches!(finding.hang, Some(Hang::Repeats(_))) {
        say!(language, "does-not-stop-title")
    } else if finding.deciding.is_some() {
        say!(language, "carries-on-title")
    } else {
        say!(language, "moves-right-title")
    }
}

/// Describes where the path that a program printed parts from the correct path.
pub fn printed(language: Language, path: &Comparison) -> Vec<Block> {
    let summary = match lesson::parting(language, path) {
        Some(parting) => parting,
        None if path.answers_agree() => say!(language, "path-is-right"),
        None => say!(language, "path-is-right-but-goes-on"),
    };
    let mut blocks = vec![Block::Title(say!(language, "path-title"), Tone::Plain), Block::Text(summary)];
    if let Some(number) = path.first_wrong_move() {
        blocks.push(Block::Text(rule(language, &path.right.room, number)));
    }
    blocks
}

/// Says why the program's path is unknown, and offers a line of code that would print it.
/// The list is empty if the path is known, or would not help.
pub fn path_advice(language: Language, findings: &Findings) -> Vec<Block> {
    let Some(example) = findings.counterexample.as_ref().filter(|example| example.path.is_none()) else {
        return Vec::new();
    };
    let reason = match example.trace {
        Ok(_) | Err(Untraced::NotNeeded) => return Vec::new(),
        Err(Untraced::NoRecorder) => say!(language, "untraced-no-recorder"),
        Err(Untraced::NotBuilt) => say!(language, "untraced-not-built"),
        Err(Untraced::TooDeep) => say!(language, "untraced-too-deep", most = MOST_NESTING),
        Err(Untraced::NoRobot) => say!(language, "untraced-no-robot"),
        Err(Untraced::OutOfTime) => return vec![Block::Text(say!(language, "untraced-out-of-time"))],
        Err(Untraced::TooLong) => say!(language, "untraced-too-long"),
        Err(Untraced::RunsDifferently) if findings.missing_return().is_some() => return Vec::new(),
        Err(Untraced::RunsDifferently) => return vec![Block::Text(say!(language, "untraced-runs-differently"))],
    };
    let is_explained = |fact: &Fact| !matches!(fact, Fact::ExtraOutput { .. } | Fact::AnswersRepeatedly { .. });
    let has_other_cause =
        findings.diagnosis.is_some() && findings.misreading().is_none() && example.end == End::Exited(0);
    if findings.facts.iter().any(is_explained) || has_other_cause {
        return Vec::new();
    }
    let mut blocks = vec![Block::Text(reason)];
    if findings.misreading().is_some() {
        blocks.push(Block::Text(say!(language, "diagnosis-is-hypothesis")));
    }
    if !example.needs_long_run {
        let line = findings.language.unwrap_or(SourceLanguage::Python).path_line();
        blocks.extend([Block::Text(say!(language, "path-advice")), Block::Quoted(line.into())]);
    }
    blocks
}

/// Says what the rules make the robot do at move `number`, and why. Move 0 is the start.
fn rule(language: Language, room: &Arc<Room>, number: u64) -> String {
    if number == 0 {
        return say!(language, "should-start", cell = room.start().cell);
    }
    let question = Question::of_move(room, number);
    let pose = question.pose();
    let facing = heading(language, pose.heading);
    let behind = question.destination(Choice::BackUp);
    match question.answer {
        Choice::Advance(side) => say!(
            language,
            "should-advance",
            cell = pose.cell,
            facing = facing,
            looks = pose.heading.looking_order().iter().position(|each| *each == side).unwrap_or(0),
            to = heading(language, side),
            target = pose.cell.neighbour(side),
        ),
        Choice::BackUp => say!(language, "should-back-up", cell = pose.cell, facing = facing, behind = behind),
        Choice::Stop => say!(language, "should-stop", cell = pose.cell, facing = facing, behind = behind),
    }
}

/// Says what the program's robot did instead, and on which line.
fn kind(language: Language, wrong: WrongMove) -> String {
    let line = wrong.line;
    match wrong.kind {
        MoveKind::StartsOn(cell) => say!(language, "did-start", cell = cell, line = line),
        MoveKind::MovesTo(cell) => say!(language, "did-move", cell = cell, line = line),
        MoveKind::BacksOnto(cell) => say!(language, "did-back", cell = cell, line = line),
        MoveKind::AdvancesOnto(cell) => say!(language, "did-advance", cell = cell, line = line),
        MoveKind::ResumesOn(cell) => say!(language, "did-resume", cell = cell, line = line),
        MoveKind::Stops => say!(language, "did-stop", line = line),
        MoveKind::Stays => say!(language, "did-stay", line = line),
        MoveKind::Crashes => say!(language, "did-crash", line = line),
    }
}

/// Says that the robot should have stopped, if the program loops on after its last move and has no right answer.
fn missed_stop(language: Language, example: &Counterexample, trace: &Trace) -> Option<String> {
    let goes_on = matches!(trace.finding.hang, Some(Hang::Repeats(_))) && !trace.has_right_answer;
    if !goes_on {
        return None;
    }
    let last_move = example.path.as_ref()?.right.moves();
    let stop = rule(language, &example.room, last_move + 1);
    Some(format!("{stop} {}", say!(language, "did-not-stop")))
}

/// Names the program's variables that the tracer took for the robot.
pub fn followed(language: Language, followed: &RobotVariables) -> String {
    let mut names = vec![
        say!(language, "variable-row", name = followed.row.to_string()),
        say!(language, "variable-col", name = followed.col.to_string()),
    ];
    if let Some(heading) = &followed.heading {
        names.push(say!(language, "variable-heading", name = heading.to_string()));
    }
    if let Some(count) = &followed.count {
        names.push(say!(language, "variable-count", name = count.to_string()));
    }
    let names = printable(&names.join(", "));
    if followed.is_padded {
        say!(language, "followed-padded", names = names)
    } else {
        say!(language, "followed", names = names)
    }
}

/// Formats line numbers as ranges, such as `5–9, 12`.
fn ranges(lines: &BTreeSet<usize>) -> String {
    let lines: Vec<_> = lines.iter().copied().collect();
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    lines.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(", ")
}
