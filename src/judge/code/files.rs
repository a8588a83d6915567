//! Finds the lines on which a program opens a file by name. An online judge offers only the standard streams.

use super::preprocessor::compiled;
use super::{Token, closing_bracket, tokens};
use crate::judge::source::SourceLanguage;

/// The first line that opens a named file for reading, and the first that opens one for writing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpenedFiles {
    pub reads_on_line: Option<usize>,
    pub writes_on_line: Option<usize>,
}

/// These functions and types open a file for reading, unless they are given a mode for writing.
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
/// These functions and types always open a file for writing.
const WRITERS: [&str; 7] =
    ["ofstream", "FileOutputStream", "FileWriter", "PrintStream", "PrintWriter", "writeFileSync", "create"];

/// Finds where a program opens named files, in the code that an online judge would compile.
pub fn opened(source: &str, language: SourceLanguage) -> OpenedFiles {
    let tokens = compiled(&tokens(source, language));
    let mut opened = OpenedFiles::default();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let is_opener = |token: &Token| OPENERS.contains(&token.text) || WRITERS.contains(&token.text);
        let Some(opener) = line.iter().position(is_opener) else { continue };
        // A variable's name may come before the bracket, as in `ifstream in("a.txt")`.
        let Some(open) = (opener..line.len()).take(4).find(|at| line[*at].text == "(") else { continue };
        let arguments = &line[open..closing_bracket(line, open)];
        let strings: Vec<_> =
            arguments.iter().map(|token| token.text).filter(|word| word.starts_with(['"', '\''])).collect();
        // In `readFileSync(0, "utf8")`, the number is a standard stream and the string is not a file's name.
        let is_stream_number = arguments.get(1).is_some_and(|first| ["0", "1"].contains(&first.text));
        let is_stream_path = strings.iter().any(|string| string.contains("dev/std"));
        if strings.is_empty() || is_stream_number || is_stream_path {
            continue;
        }
        let has_writing_mode = strings.get(1).is_some_and(|mode| mode[1..].starts_with(['w', 'a']));
        if has_writing_mode || WRITERS.contains(&line[opener].text) {
            opened.writes_on_line.get_or_insert(line[0].line);
        } else {
            opened.reads_on_line.get_or_insert(line[0].line);
        }
    }
    opened
}
