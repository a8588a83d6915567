//! Describes a diagnosis: the cause, how well it fits, and its cure.

use super::{Block, Tone};
use crate::judge::trace::Untraced;
use crate::judge::{Cause, Counterexample, Diagnosis, Fact, Findings};
use crate::lesson::misreading::Misreading;
use crate::rules::solve;
use crate::words::messages::{Language, say};
use crate::words::sentences::lesson::{self, Aspect};

/// How a cause is named. The terminal and saved files give its id too, since commands take that.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Plain,
    WithId,
}

impl Naming {
    /// Returns a cause's name, as in "Turns right" or "Turns right (clockwise)".
    pub fn name(self, language: Language, cause: Cause) -> String {
        let name = say!(language, cause.id());
        if self == Self::WithId { format!("{name} ({})", cause.id()) } else { name }
    }
}

/// Returns a report's section on the diagnosis.
pub fn blocks(language: Language, findings: &Findings, example: &Counterexample, naming: Naming) -> Vec<Block> {
    let title = |id, cause| Block::Title(say!(language, id, name = naming.name(language, cause)), Tone::Plain);
    let Some(diagnosis) = findings.diagnosis else { return general_advice(language, findings, example) };
    let mut blocks = vec![title("diagnosis-title", diagnosis.cause)];
    let is_named = |misreading| [Some(diagnosis.cause), diagnosis.also].contains(&Some(Cause::Misreading(misreading)));
    if is_named(Misreading::Clockwise) && is_named(Misreading::MirroredHeading) {
        blocks.push(Block::Text(say!(language, "one-mirrored-table")));
    } else if !matches!(diagnosis.cause, Cause::NeverStops | Cause::ExtraOutput) {
        // Those two are observed and predict nothing, so they have no fit to report.
        let fit = if diagnosis.is_exact() { "fits-exactly" } else { "fits-in-part" };
        blocks.push(Block::Text(say!(language, fit, matched = diagnosis.matched, of = diagnosis.of)));
    }
    blocks.extend(effect_and_cure(language, diagnosis.cause, findings));
    if let Some(also) = diagnosis.also {
        blocks.push(title("also-title", also));
        blocks.extend(effect_and_cure(language, also, findings));
    }
    blocks
}

/// Advises on a failure that has no diagnosis. The list is empty if another section explains the failure.
fn general_advice(language: Language, findings: &Findings, example: &Counterexample) -> Vec<Block> {
    let runs_differently = matches!(example.trace, Err(Untraced::RunsDifferently));
    if example.path.is_some() || !findings.facts.is_empty() || runs_differently {
        return Vec::new();
    }
    let advice = if example.needs_long_run { "too-slow-advice" } else { "no-diagnosis-advice" };
    vec![Block::Title(say!(language, "no-diagnosis"), Tone::Plain), Block::Text(say!(language, advice))]
}

/// Says what a program with this cause does, and how to mend it if the usual cure applies.
fn effect_and_cure(language: Language, cause: Cause, findings: &Findings) -> Vec<Block> {
    let id = cause.id();
    let mut blocks = vec![Block::Text(say!(language, format!("{id}-does")))];
    match cause {
        Cause::Misreading(misreading) => blocks.extend(explanation(language, misreading)),
        // Many faults keep a robot from stopping, and the cure is only for one that does not count its turns.
        Cause::NeverStops if !findings.trace().is_some_and(|trace| trace.spins_uncounted) => {}
        Cause::ExtraOutput if findings.facts.iter().any(|fact| matches!(fact, Fact::AnswersRepeatedly { .. })) => {}
        _ => blocks.push(Block::Labelled(say!(language, "label-cure"), say!(language, format!("{id}-cure")))),
    }
    blocks
}

fn explanation(language: Language, misreading: Misreading) -> [Block; 3] {
    lesson::explanation(language, misreading).map(|(label, text)| Block::Labelled(label, text))
}

/// Explains a misreading by itself, with the smallest room in which it gives a wrong result.
pub fn misreading_page(language: Language, misreading: Misreading) -> Vec<Block> {
    let room = misreading.smallest_room();
    let name = lesson::misreading(language, misreading, Aspect::Name);
    let does = lesson::misreading(language, misreading, Aspect::Does);
    let wrong = lesson::answer(language, misreading.answer(&room));
    let answers = say!(language, "mistake-answers", right = solve(&room), wrong = wrong);
    let mut page = vec![Block::Title(format!("{name} ({})", misreading.id()), Tone::Plain), Block::Text(does)];
    page.extend(explanation(language, misreading));
    page.extend([
        Block::Title(say!(language, "smallest-room-title"), Tone::Plain),
        Block::Room(room.into()),
        Block::Text(answers),
    ]);
    page
}

/// Adds a caveat to `name`, unless the diagnosis fits every room.
pub fn qualified(language: Language, diagnosis: Diagnosis, name: String) -> String {
    if diagnosis.is_exact() { name } else { say!(language, "in-part", name = name) }
}
