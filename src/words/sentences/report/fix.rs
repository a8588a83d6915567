//! Puts the result of the search for a fix into words: the line to change, and the change itself.

use super::{Block, Tone};
use crate::judge::Findings;
use crate::judge::code::without_comments;
use crate::judge::fix::{Change, DiffLine, Fix, Obstacle, SearchResult, Sign};
use crate::words::messages::{Language, say};
use crate::words::text::{clip, printable};

/// A name from the learner's program is clipped to this length.
const LONGEST_NAME: usize = 40;

/// Returns the hint that names the line to change, as a title and its sentences. If no fix was found, the hint says why.
/// Returns `None` if no search was made.
pub fn line_hint(language: Language, findings: &Findings) -> Option<(String, Vec<String>)> {
    match &findings.searched {
        SearchResult::NotSearched => None,
        SearchResult::Skipped(obstacle) => {
            Some((say!(language, "not-searched-title"), vec![why_not_searched(language, obstacle)]))
        }
        SearchResult::Exhausted => Some((say!(language, "no-fix-title"), no_fix(language, findings, "no-fix"))),
        SearchResult::OutOfTime => {
            Some((say!(language, "no-fix-in-time-title"), no_fix(language, findings, "no-fix-in-time")))
        }
        SearchResult::Found(fix) => Some((fix_title(language, fix), fix_sentences(language, fix))),
    }
}

fn fix_title(language: Language, fix: &Fix) -> String {
    let mut lines = fix.lines.clone();
    lines.sort();
    let (missing, changed): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| fix.missing_after.contains(line));
    match (&changed[..], &missing[..]) {
        ([], []) => say!(language, "logic-is-right-title"),
        (_, []) => say!(language, "fix-title", count = changed.len(), lines = comma_separated(&changed)),
        ([], _) => say!(language, "missing-line-title", count = missing.len(), lines = comma_separated(&missing)),
        (_, [line, ..]) => {
            say!(language, "fix-and-add-title", count = changed.len(), lines = comma_separated(&changed), line = *line)
        }
    }
}

fn fix_sentences(language: Language, fix: &Fix) -> Vec<String> {
    let mut sentences = Vec::new();
    if !fix.lines.is_empty() {
        sentences.push(say!(language, "fix-was-tested", rooms = fix.rooms));
        if fix.change.is_none() {
            sentences.push(say!(language, "change-is-odd"));
        }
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
        Obstacle::PassesInBatch => say!(language, "not-searched-passes"),
    }
}

/// Returns the message `id`, which says how the search ended, and then where to start if that is known.
fn no_fix(language: Language, findings: &Findings, id: &str) -> Vec<String> {
    let start = findings.suspect().map(|line| say!(language, "no-fix-start-at", line = line));
    [say!(language, id)].into_iter().chain(start).collect()
}

fn comma_separated(lines: &[usize]) -> String {
    lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// Returns the report's blocks for the hint that names the line, followed by the change itself if `shows_change` is set.
pub fn blocks(language: Language, findings: &Findings, shows_change: bool) -> Vec<Block> {
    let Some((title, sentences)) = line_hint(language, findings) else { return Vec::new() };
    let mut blocks = vec![Block::Title(title, Tone::Plain)];
    blocks.extend(sentences.into_iter().map(Block::Text));
    if shows_change && let Some(change) = findings.fix().and_then(|fix| fix.change.as_ref()) {
        blocks.push(change_block(change));
    }
    blocks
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
    let mut blocks = blocks(language, findings, false);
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
