//! Describes the facts that were observed of a failing program.

use crate::judge::Fact;
use crate::words::messages::{Language, say};

pub fn sentence(language: Language, fact: &Fact) -> String {
    match *fact {
        Fact::PrintsNothing => say!(language, "fact-prints-nothing"),
        Fact::WritesAFile { line } => say!(language, "fact-writes-a-file", line = line),
        Fact::ReadsAFile { line } => say!(language, "fact-reads-a-file", line = line),
        Fact::SameForEveryRoom => say!(language, "fact-same-for-every-room"),
        Fact::DoesNotExit { was_right: true } => say!(language, "fact-right-but-no-exit"),
        Fact::DoesNotExit { was_right: false } => say!(language, "fact-wrong-and-no-exit"),
        Fact::AnswersRepeatedly { times } => say!(language, "fact-answers-repeatedly", times = times),
        Fact::Unsteady { first, second } => {
            say!(language, "fact-unsteady", first = first.to_string(), second = second.to_string())
        }
        Fact::ExtraOutput { answer: Some(answer) } => say!(language, "fact-extra-output", answer = answer.to_string()),
        Fact::ExtraOutput { answer: None } => say!(language, "fact-extra-numbers"),
        Fact::ExpectsCaseCount => say!(language, "fact-expects-case-count"),
        Fact::NeverCalled { line, ref name } => say!(language, "fact-never-called", line = line, name = name.as_str()),
        Fact::NoMain => say!(language, "fact-no-main"),
        Fact::CrashedOn { line } => say!(language, "fact-crashed", line = line),
        Fact::RejectedOn { line } => say!(language, "fact-rejected", line = line),
        Fact::OddCharacter { line, character } => {
            say!(language, "fact-odd-character", line = line, name = character_name(language, character))
        }
        Fact::VoidMain { line } => say!(language, "fact-void-main", line = line),
        Fact::MissingReturn { line } => say!(language, "fact-missing-return", line = line),
        Fact::ExitsWithError => say!(language, "fact-exits-with-error"),
        Fact::WindowsOnly { line, name } => {
            let cure = say!(language, if name.ends_with(".h") { "remove-header" } else { "use-standard-name" });
            format!("{} {cure}", say!(language, "fact-windows-only", line = line, name = name))
        }
        Fact::NoCpp20 { option } => say!(language, "fact-no-cpp-20", standard = option.replace("-std=gnu", "C")),
        Fact::NeedsNeighbour { line, ref file } => {
            say!(language, "fact-needs-neighbour", line = line, name = file.as_str())
        }
    }
}

/// Describes a fact in a few words. Returns `None` unless the fact is by itself a reason to fail.
pub fn reason(language: Language, fact: &Fact) -> Option<String> {
    Some(match fact {
        Fact::OddCharacter { character, .. } => character_name(language, *character),
        Fact::VoidMain { .. } => say!(language, "brief-void-main"),
        Fact::MissingReturn { .. } => say!(language, "brief-missing-return"),
        Fact::ExitsWithError => say!(language, "brief-exits-with-error"),
        Fact::WindowsOnly { name, .. } => say!(language, "brief-windows-only", name = *name),
        Fact::NeedsNeighbour { file, .. } => say!(language, "brief-needs-neighbour", name = file.as_str()),
        Fact::ExpectsCaseCount => say!(language, "brief-expects-case-count"),
        Fact::NeverCalled { name, .. } => say!(language, "brief-never-called", name = name.as_str()),
        Fact::NoMain => say!(language, "brief-no-main"),
        _ => return None,
    })
}

/// Describes a character that does not belong in code, with its code point.
fn character_name(language: Language, character: char) -> String {
    let code = format!("U+{:04X}", u32::from(character));
    match character {
        '\u{a0}' => say!(language, "character-no-break-space", code = code),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => say!(language, "character-invisible", code = code),
        '‘' | '’' | '“' | '”' => say!(language, "character-curly-quote", code = code),
        _ if character.is_whitespace() => say!(language, "character-odd-space", code = code),
        _ => say!(language, "character-other", code = code),
    }
}
