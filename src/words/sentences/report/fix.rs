//! What the search for a fix came to.

use super::{Block, Tone};
use crate::judge::Findings;
use crate::judge::fix::{Change, DiffLine, Fix, Obstacle, Searched};
use crate::words::messages::{Language, say};
use crate::words::text::{clip, printable};

/// The second hint, as a title and its sentences. There is none unless a search was made.
pub fn the_line(language: Language, findings: &Findings) -> Option<(String, Vec<String>)> {
    let fix = match &findings.searched {
        Searched::Not => return None,
        Searched::Skipped(obstacle) => {
            return Some((say!(language, "not-searched-title"), vec![why_not_searched(language, obstacle)]));
        }
        Searched::InVain => return Some((say!(language, "no-fix-title"), vec![no_fix(language, findings)])),
        Searched::Found(fix) => fix,
    };
    let mut lines = fix.lines.clone();
    lines.sort();
    let title = match () {
        _ if lines.is_empty() => say!(language, "logic-is-right-title"),
        _ if fix.only_adds() => say!(language, "missing-line-title", line = lines[0]),
        _ => say!(language, "fix-title", count = lines.len(), lines = listed(&lines)),
    };
    let tested = (!lines.is_empty()).then(|| say!(language, "fix-was-tested", rooms = fix.rooms));
    let is_hidden = !lines.is_empty() && fix.change.is_none();
    let hidden = is_hidden.then(|| say!(language, "change-is-odd"));
    Some((title, tested.into_iter().chain(hidden).chain(asides(language, fix)).collect()))
}

/// What must be seen to beside the change.
pub fn asides(language: Language, fix: &Fix) -> Vec<String> {
    let debugging = (!fix.debugging.is_empty())
        .then(|| say!(language, "fix-debugging", count = fix.debugging.len(), lines = listed(&fix.debugging)));
    debugging.into_iter().chain(fix.needs_deeper_recursion.then(|| say!(language, "fix-recursion"))).collect()
}

fn why_not_searched(language: Language, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Uses(name) => say!(language, "not-searched-uses", name = printable(&clip(name, 40))),
        Obstacle::TooLong => say!(language, "not-searched-too-long"),
        Obstacle::TooDeep => say!(language, "not-searched-too-deep"),
        Obstacle::NotRunInBatch => say!(language, "not-searched-not-sifted"),
    }
}

fn no_fix(language: Language, findings: &Findings) -> String {
    match findings.suspect() {
        Some(line) => say!(language, "no-fix-start-at", line = line),
        None => say!(language, "no-fix"),
    }
}

fn listed(lines: &[usize]) -> String {
    lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// The second hint, and with `shows_change` the third.
pub fn blocks(language: Language, findings: &Findings, shows_change: bool) -> Vec<Block> {
    let Some((title, sentences)) = the_line(language, findings) else { return Vec::new() };
    let change = findings.fix().and_then(|fix| fix.change.as_ref()).filter(|_| shows_change);
    let patch = change.map(the_change);
    [Block::Title(title, Tone::Plain)].into_iter().chain(sentences.into_iter().map(Block::Text)).chain(patch).collect()
}

/// Where there is no diff that `patch` could apply, the lines are given by their numbers.
fn the_change(change: &Change) -> Block {
    if let Some(patch) = &change.patch {
        return Block::Patch(patch.clone());
    }
    let line = |line: &DiffLine| format!("{:>3} {} {}", line.number, line.sign.symbol(), printable(&line.text));
    Block::Quoted(change.diff.iter().map(line).collect::<Vec<_>>().join("\n"))
}
