//! Where a program's robot first goes wrong, or why that is not known.

use super::{Block, Tone, deciding};
use crate::judge::code::nesting::MOST_NESTING;
use crate::judge::source::SourceLanguage;
use crate::judge::trace::{Deed, Followed, Hang, Trace, Untraced, WrongMove};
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

/// What stands above the excerpt.
pub fn traced(language: Language, findings: &Findings, example: &Counterexample, trace: &Trace) -> Vec<Block> {
    let finding = &trace.finding;
    let chose_its_code = findings.facts.iter().any(|fact| matches!(fact, Fact::VoidMain { .. } | Fact::ExitsWithError));
    // A slow program may finish in the longer time that tracing gives it.
    let has_crashed = !matches!(example.end, End::Exited(0) | End::TimedOut) && !chose_its_code;
    let title = match finding.first() {
        Some(wrong) => say!(language, "wrong-move-title", number = wrong.number),
        None if example.path.is_none() => say!(language, "never-starts-title"),
        None if has_crashed && finding.hang.is_none() => say!(language, "crashes-title"),
        None if matches!(finding.hang, Some(Hang::Repeats(_))) => say!(language, "does-not-stop-title"),
        None if finding.deciding.is_some() => say!(language, "carries-on-title"),
        None => say!(language, "moves-right-title"),
    };
    let mut sentences = match finding.first() {
        Some(wrong) => vec![rule(language, &example.room, wrong.number), deed(language, wrong)],
        None => Vec::from_iter(missed_stop(language, example, trace)),
    };
    sentences.extend(
        finding.deciding.as_ref().map(|deciding| deciding::sentence(language, &example.room, finding, deciding)),
    );
    if let (Some(slip), Some(variable)) = (&finding.heading, &trace.followed.heading) {
        sentences.push(say!(
            language,
            if slip.never_changes { "heading-never-changes" } else { "heading-slip" },
            number = slip.number,
            variable = printable(&variable.to_string()),
            value = slip.value.to_string(),
            faces = heading(language, slip.should_face),
            right = slip.should_face.d(),
            line = slip.line,
        ));
    }
    if let Some(stray) =
        finding.stray.as_ref().filter(|_| finding.first().is_none_or(|wrong| wrong.deed == Deed::Crashes))
    {
        let place = printable(&stray.item.to_string());
        sentences.push(match stray.maker_line {
            Some(line) => say!(language, "stray-item-of-list", place = place, line = line),
            None => say!(language, "stray-item", place = place),
        });
    }
    if let (Some(slip), Some(variable)) = (&finding.count, &trace.followed.count) {
        sentences.push(say!(
            language,
            "count-slip",
            number = slip.number,
            variable = printable(&variable.to_string()),
            value = slip.value.to_string(),
            right = slip.should_be,
        ));
    }
    sentences.extend(finding.hang.as_ref().map(|hang| match hang {
        Hang::Repeats(lines) => say!(language, "hang-repeats", count = lines.len(), lines = ranges(lines)),
        Hang::WaitsOn(line) => say!(language, "hang-waits", line = *line),
    }));
    sentences.extend(trace.ends_differently.then(|| say!(language, "traced-differently")));
    [Block::Title(title, Tone::Plain)].into_iter().chain(sentences.into_iter().map(Block::Text)).collect()
}

pub fn printed(language: Language, path: &Comparison) -> Vec<Block> {
    let mut blocks = vec![Block::Title(say!(language, "path-title"), Tone::Plain)];
    blocks.push(Block::Text(lesson::parting(language, path).unwrap_or_else(|| match path.answers_agree() {
        true => say!(language, "path-is-right"),
        false => say!(language, "path-is-right-but-goes-on"),
    })));
    blocks.extend(path.first_wrong_move().map(|number| Block::Text(rule(language, &path.right.room, number))));
    blocks
}

/// Why there is no path, and the one line that would print it, where that would help.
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
        Err(Untraced::RunsDifferently) => return vec![Block::Text(say!(language, "untraced-runs-differently"))],
    };
    let is_explained = |fact: &Fact| !matches!(fact, Fact::ExtraOutput { .. } | Fact::AnswersRepeatedly { .. });
    let has_other_cause =
        findings.diagnosis.is_some() && findings.misreading().is_none() && example.end == End::Exited(0);
    if findings.facts.iter().any(is_explained) || has_other_cause {
        return Vec::new();
    }
    let mut blocks = vec![Block::Text(reason)];
    blocks.extend(findings.misreading().map(|_| Block::Text(say!(language, "diagnosis-is-hypothesis"))));
    if !example.needs_long_run {
        let line = findings.language.unwrap_or(SourceLanguage::Python).path_line();
        blocks.extend([Block::Text(say!(language, "path-advice")), Block::Quoted(line.into())]);
    }
    blocks
}

/// The rule that should have fired, and why.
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

fn deed(language: Language, wrong: WrongMove) -> String {
    let line = wrong.line;
    match wrong.deed {
        Deed::StartsOn(cell) => say!(language, "did-start", cell = cell, line = line),
        Deed::MovesTo(cell) => say!(language, "did-move", cell = cell, line = line),
        Deed::BacksOnto(cell) => say!(language, "did-back", cell = cell, line = line),
        Deed::AdvancesOnto(cell) => say!(language, "did-advance", cell = cell, line = line),
        Deed::ResumesOn(cell) => say!(language, "did-resume", cell = cell, line = line),
        Deed::Stops => say!(language, "did-stop", line = line),
        Deed::Stays => say!(language, "did-stay", line = line),
        Deed::Crashes => say!(language, "did-crash", line = line),
    }
}

fn missed_stop(language: Language, example: &Counterexample, trace: &Trace) -> Option<String> {
    let goes_on = matches!(trace.finding.hang, Some(Hang::Repeats(_))) && !trace.has_right_answer;
    let stop = rule(language, &example.room, example.path.as_ref().filter(|_| goes_on)?.right.moves() + 1);
    Some(format!("{stop} {}", say!(language, "did-not-stop")))
}

pub fn followed(language: Language, followed: &Followed) -> String {
    let mut names = vec![
        say!(language, "variable-row", name = followed.row.to_string()),
        say!(language, "variable-col", name = followed.col.to_string()),
    ];
    names.extend(followed.heading.as_ref().map(|name| say!(language, "variable-heading", name = name.to_string())));
    names.extend(followed.count.as_ref().map(|name| say!(language, "variable-count", name = name.to_string())));
    let names = printable(&names.join(", "));
    if followed.is_padded {
        say!(language, "followed-padded", names = names)
    } else {
        say!(language, "followed", names = names)
    }
}

/// `5–9, 12`
fn ranges(lines: &BTreeSet<usize>) -> String {
    let lines: Vec<_> = lines.iter().copied().collect();
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    lines.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(", ")
}
