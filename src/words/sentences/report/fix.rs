//! Puts the result of the search for a fix into words: the line to change, and the change itself.

use super::{Block, Tone};
use crate::judge::code::without_comments;
use crate::judge::fix::{Change, DiffLine, Fix, Obstacle, SearchResult, Sign};
use crate::judge::trace::Trace;
use crate::judge::{Findings, Grounds};
use crate::words::messages::{Language, say};
use crate::words::text::{clip, printable};

/// A name from the learner's program is clipped to this length.
const LONGEST_NAME: usize = 40;
/// A quoted line is clipped to this length.
const LONGEST_LINE: usize = 100;

/// Returns the hint that names the line to change, as a title and its sentences. If no fix was found, the hint says why.
/// Returns `None` if no search was made.
pub fn line_hint(language: Language, findings: &Findings) -> Option<(String, Vec<String>)> {
    match &findings.searched {
        SearchResult::NotSearched => None,
        SearchResult::Skipped(obstacle) => {
            Some((say!(language, "not-searched-title"), vec![why_not_searched(language, obstacle)]))
        }
        SearchResult::Exhausted(_) => Some((say!(language, "no-fix-title"), no_fix(language, findings, "no-fix"))),
        SearchResult::OutOfTime(_) => {
            Some((say!(language, "no-fix-in-time-title"), no_fix(language, findings, "no-fix-in-time")))
        }
        SearchResult::Found(fix) => Some((fix_title(language, fix), fix_sentences(language, fix))),
    }
}

/// Says that a fix has been found, without saying where.
pub fn offer(language: Language, fix: &Fix) -> String {
    if fix.faults.len() > 1 { say!(language, "chain-is-found") } else { say!(language, "fix-is-found") }
}

fn fix_title(language: Language, fix: &Fix) -> String {
    let Some(fault) = fix.faults.first() else { return say!(language, "logic-is-right-title") };
    let (count, lines) = (fault.lines.len(), comma_separated(&fault.lines));
    match (fix.faults.len(), fault.is_missing_code) {
        (1, false) => say!(language, "fix-title", count = count, lines = lines),
        (1, true) => say!(language, "missing-line-title", count = count, lines = lines),
        (faults, is_missing_code) => {
            let first = if is_missing_code {
                say!(language, "first-fault-is-missing", count = count, lines = lines)
            } else {
                say!(language, "first-fault", count = count, lines = lines)
            };
            format!("{} {first}", say!(language, "several-faults", count = faults))
        }
    }
}

fn fix_sentences(language: Language, fix: &Fix) -> Vec<String> {
    let mut sentences = Vec::new();
    match &fix.faults[..] {
        [] => {}
        [_] => sentences.push(say!(language, "fix-was-tested", rooms = fix.rooms)),
        _ => sentences.push(say!(language, "chain-was-tested", rooms = fix.rooms)),
    }
    sentences.extend(asides(language, fix));
    sentences
}

/// Returns the sentences on what else the learner must do: remove debugging output, or raise the recursion limit.
pub fn asides(language: Language, fix: &Fix) -> Vec<String> {
    let mut sentences = Vec::new();
    if !fix.debugging.is_empty() {
        let lines = comma_separated(&fix.debugging);
        sentences.push(say!(language, "fix-debugging", count = fix.debugging.len(), lines = lines));
    }
    if fix.needs_deeper_recursion {
        sentences.push(say!(language, "fix-recursion"));
    }
    sentences
}

fn why_not_searched(language: Language, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Uses(name) => say!(language, "not-searched-uses", name = printable(&clip(name, LONGEST_NAME))),
        Obstacle::TooLong => say!(language, "not-searched-too-long"),
        Obstacle::TooDeep => say!(language, "not-searched-too-deep"),
        Obstacle::NotRunInBatch => say!(language, "not-searched-not-run"),
        Obstacle::DiffersInBatch => say!(language, "not-searched-differs"),
    }
}

/// Returns the message `id`, which says how the search ended, and then where to start if that is known.
fn no_fix(language: Language, findings: &Findings, id: &str) -> Vec<String> {
    let start = findings.suspicion().map(|(line, grounds)| match grounds {
        Grounds::Lead => say!(language, "no-fix-start-at-lead", line = line),
        Grounds::Warning => say!(language, "no-fix-start-at-warning", line = line),
        Grounds::Seen | Grounds::Fix => say!(language, "no-fix-start-at", line = line),
    });
    [say!(language, id)].into_iter().chain(start).collect()
}

/// Says how far a robot gets with the first of several changes. `mended` is its trace in the room that failed.
pub fn progress(language: Language, findings: &Findings, mended: &Trace) -> String {
    let before = findings.wrong_move().map(|wrong| wrong.number);
    match (before, mended.finding.first().map(|wrong| wrong.number)) {
        (_, None) if mended.has_right_answer => say!(language, "mended-passes-this-room"),
        (Some(_), None) => say!(language, "mended-moves-rightly"),
        (Some(before), Some(now)) if now > before => say!(language, "mended-gets-further", before = before, now = now),
        _ => say!(language, "mended-needs-more"),
    }
}

fn comma_separated(lines: &[usize]) -> String {
    lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// Returns a learner's blocks: the hint that names the first line, and then its change if `shows_change` is set.
pub fn blocks(language: Language, findings: &Findings, shows_change: bool) -> Vec<Block> {
    let mut blocks = hint_blocks(line_hint(language, findings));
    if let Some(fault) = findings.first_fault().filter(|_| shows_change) {
        blocks.push(change_block(&fault.change));
    }
    // The report's excerpt was made before the search, and may lack the line.
    if let Some((line, Grounds::Lead | Grounds::Warning)) = findings.suspicion().filter(|_| !blocks.is_empty())
        && let Some(source) = &findings.source
    {
        let code = without_comments(&source.text, source.language);
        let text = clip(code.lines().nth(line - 1).unwrap_or_default().trim(), LONGEST_LINE);
        blocks.push(Block::Quoted(format!("{line} | {}", printable(&text))));
    }
    blocks
}

/// Returns a teacher's blocks, which give every fault at once, and then the whole change if `shows_change` is set.
pub fn teachers_blocks(language: Language, findings: &Findings, shows_change: bool) -> Vec<Block> {
    let Some(fix) = findings.fix().filter(|fix| fix.faults.len() > 1) else {
        return blocks(language, findings, shows_change);
    };
    let title = say!(language, "all-faults-title", count = fix.faults.len(), lines = comma_separated(&fix.lines()));
    let tested = say!(language, "fix-was-tested", rooms = fix.rooms);
    let mut blocks = hint_blocks(Some((title, [vec![tested], asides(language, fix)].concat())));
    blocks.extend(fix.change.as_ref().filter(|_| shows_change).map(change_block));
    blocks
}

fn hint_blocks(hint: Option<(String, Vec<String>)>) -> Vec<Block> {
    let Some((title, sentences)) = hint else { return Vec::new() };
    [Block::Title(title, Tone::Plain)].into_iter().chain(sentences.into_iter().map(Block::Text)).collect()
}

/// Shows a change as a patch, or as numbered lines if there is no diff that `patch` could apply.
fn change_block(change: &Change) -> Block {
    if let Some(patch) = &change.patch {
        return Block::Patch(patch.clone());
    }
    numbered_lines(change, |line| &line.text)
}

/// Returns the hint and the change without the file's name or its comments, either of which may name the learner.
pub fn nameless_blocks(language: Language, findings: &Findings) -> Vec<Block> {
    let mut blocks = teachers_blocks(language, findings, false);
    if let Some(source) = &findings.source
        && let Some(change) = findings.fix().and_then(|fix| fix.change.as_ref())
    {
        let [old, new] = [source, &change.mended].map(|source| without_comments(&source.text, source.language));
        blocks.push(numbered_lines(change, |line| {
            let text = if line.sign == Sign::Removed { &old } else { &new };
            text.lines().nth(line.number - 1).unwrap_or_default()
        }));
    }
    blocks
}

fn numbered_lines<'a>(change: &'a Change, text_of: impl Fn(&'a DiffLine) -> &'a str) -> Block {
    let line = |line: &'a DiffLine| format!("{:>3} {} {}", line.number, line.sign.symbol(), printable(text_of(line)));
    Block::Quoted(change.diff.iter().map(line).collect::<Vec<_>>().join("\n"))
}
