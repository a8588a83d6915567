//! The lines on which a program opens a file by name, where a judge has only the standard streams.

use super::{Token, closing_bracket, tokens};
use crate::judge::source::SourceLanguage;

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
    let tokens = unconditional(tokens(source, language));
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

/// Whether a changed copy of the program could reach files or other programs, beyond what a sieve keeps from it.
pub fn may_be_harmed(source: &str, language: SourceLanguage) -> bool {
    #[rustfmt::skip]
    const NATIVE: [&str; 24] = [
        "open", "creat", "fopen", "freopen", "fopen_s", "freopen_s", "fstream", "ifstream", "ofstream", "filesystem", "remove",
        "rename", "unlink", "rmdir", "popen", "_popen", "fork", "kill", "socket", "syscall", "execl", "execlp", "execv", "execvp",
    ];
    let tokens = unconditional(tokens(source, language));
    let reaches = |pair: &[Token]| NATIVE.contains(&pair[1].text) && pair[0].text != ".";
    opened(source, language) != OpenedFiles::default() || (language.is_c_or_cpp() && tokens.windows(2).any(reaches))
}

/// What stands under `#ifndef ONLINE_JUDGE` or `#ifdef LOCAL` is not compiled.
fn unconditional(tokens: Vec<Token>) -> Vec<Token> {
    let mut conditions = 0;
    let mut kept = Vec::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        match line {
            [hash, word, ..] if hash.text == "#" && word.text.starts_with("if") => conditions += 1,
            [hash, word, ..] if hash.text == "#" && word.text == "endif" => conditions -= 1,
            _ if conditions == 0 => kept.extend(line),
            _ => {}
        }
    }
    kept
}
