//! The lines on which a program opens a file by name, where a judge has only the standard streams.

use super::{Token, closing_bracket, tokens};
use crate::judge::source::SourceLanguage;
use std::ops::Not;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpenedFiles {
    pub reads_on_line: Option<usize>,
    pub writes_on_line: Option<usize>,
}

const OPENERS: [&str; 11] = [
    "open",
    "fopen",
    "freopen",
    "fopen_s",
    "freopen_s",
    "ifstream",
    "FileInputStream",
    "FileReader",
    "File",
    "readFileSync",
    "read_to_string",
];
const WRITERS: [&str; 7] =
    ["ofstream", "FileOutputStream", "FileWriter", "PrintStream", "PrintWriter", "writeFileSync", "create"];

pub fn opened(source: &str, language: SourceLanguage) -> OpenedFiles {
    opened_by(&compiled(&tokens(source, language)))
}

fn opened_by(tokens: &[Token]) -> OpenedFiles {
    let mut opened = OpenedFiles::default();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let is_opener = |token: &Token| OPENERS.contains(&token.text) || WRITERS.contains(&token.text);
        let Some(opener) = line.iter().position(is_opener) else { continue };
        // A stream's own name may come first, as in `ifstream in("a.txt")`.
        let Some(open) = (opener..line.len()).take(4).find(|at| line[*at].text == "(") else { continue };
        let arguments = &line[open..closing_bracket(line, open)];
        let mut texts = arguments.iter().filter(|token| token.text.starts_with(['"', '\''])).map(|token| token.text);
        // In `readFileSync(0, "utf8")`, the number is a standard stream and the text is no name.
        let is_numbered = arguments.get(1).is_some_and(|first| ["0", "1"].contains(&first.text));
        if is_numbered || texts.clone().any(|text| text.contains("dev/std")) || texts.next().is_none() {
            continue;
        }
        let has_writing_mode = texts.next().is_some_and(|mode| mode[1..].starts_with(['w', 'a']));
        let writes = has_writing_mode || WRITERS.contains(&line[opener].text);
        let found = if writes { &mut opened.writes_on_line } else { &mut opened.reads_on_line };
        found.get_or_insert(line[0].line);
    }
    opened
}

/// Gives the tokens that are sure to be compiled, and so not those under `#ifndef ONLINE_JUDGE` or `#ifdef LOCAL`.
pub(super) fn compiled<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_set = |name: &str| {
        let is_the_compilers = name.starts_with('_') && name != "_DEBUG";
        let is_the_programs = tokens.windows(2).any(|pair| pair[0].text == "define" && pair[1].text == name);
        (!is_the_compilers && !is_the_programs).then(|| ["ONLINE_JUDGE", "BOJ", "1"].contains(&name))
    };
    let mut branches: Vec<Option<bool>> = Vec::new();
    let mut kept = Vec::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let words = line.iter().map(|token| token.text).filter(|word| !["defined", "(", ")"].contains(word));
        let is_compiled = branches.iter().all(|branch| *branch == Some(true));
        match (&words.collect::<Vec<_>>()[..], branches.last_mut()) {
            (["#", "if" | "ifdef", name], _) => branches.push(is_set(name)),
            (["#", "ifndef", name] | ["#", "if", "!", name], _) => branches.push(is_set(name).map(Not::not)),
            (["#", "if", ..], _) => branches.push(None),
            (["#", "elif", ..], Some(branch)) => *branch = None,
            (["#", "else"], Some(branch)) => *branch = branch.map(Not::not),
            (["#", "endif"], _) => _ = branches.pop(),
            _ if is_compiled => kept.extend(line),
            _ => {}
        }
    }
    kept
}
