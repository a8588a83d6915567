//! Finds the exception in a program's errors, and says what Python's commonest ones mean.

use super::Block;
use crate::judge::End;
use crate::judge::source::SourceLanguage;
use crate::words::messages::{Language, say};

/// Finds the line of a stack trace that names the exception, if the program exited with an error code.
pub fn thrown(end: End, stderr: &str) -> Option<&str> {
    if matches!(end, End::Exited(1..)) { last_named(stderr) } else { None }
}

/// Finds the last line that names an exception. A line that quotes the program is indented, and does not count.
pub fn last_named(errors: &str) -> Option<&str> {
    errors
        .lines()
        .rfind(|line| !line.starts_with([' ', '\t']) && (line.contains("Error") || line.contains("Exception")))
}

/// Says what the exception that `line` names means. Returns `None` unless it is a common one of Python's.
pub fn meaning(language: Language, written_in: Option<SourceLanguage>, line: &str) -> Option<Block> {
    // JavaScript has errors of the same names, which mean other things.
    if written_in != Some(SourceLanguage::Python) {
        return None;
    }
    // `py_compile` apologises before an error of indentation.
    let name = line.trim_start_matches("Sorry: ").split(':').next()?;
    let id = match name.trim_end() {
        "AttributeError" => "python-attribute-error",
        "EOFError" => "python-eof-error",
        "FileNotFoundError" => "python-file-not-found-error",
        "ImportError" => "python-import-error",
        "IndentationError" => "python-indentation-error",
        "IndexError" => "python-index-error",
        "KeyError" => "python-key-error",
        "ModuleNotFoundError" => "python-module-not-found-error",
        "NameError" => "python-name-error",
        "RecursionError" => "python-recursion-error",
        "SyntaxError" => "python-syntax-error",
        "TabError" => "python-tab-error",
        "TypeError" => "python-type-error",
        "UnboundLocalError" => "python-unbound-local-error",
        "ValueError" => "python-value-error",
        "ZeroDivisionError" => "python-zero-division-error",
        _ => return None,
    };
    Some(Block::Text(say!(language, id)))
}
