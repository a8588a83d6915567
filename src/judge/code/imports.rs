//! Finds the files that a program would import if they stood beside it.

use super::{Token, is_name, tokens};
use crate::judge::source::SourceLanguage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub line: usize,
    /// Holds the name as the program writes it, which is also how an error message gives it.
    pub name: String,
    /// Holds the name of the file or the folder that would be imported.
    pub file: String,
}

/// Returns every file or folder that the program might import. Most do not exist, so the caller must check.
pub fn of(source: &str, language: SourceLanguage) -> Vec<Import> {
    let tokens = tokens(source, language);
    let mut imports = Vec::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let has = |words: &[&str]| line.iter().any(|token| words.contains(&token.text));
        for token in line {
            let is_text = token.text.starts_with(['"', '\'']);
            let endings: &[&str] = match language {
                SourceLanguage::Python if has(&["import"]) && is_name(token.text) => &[".py", ""],
                SourceLanguage::C | SourceLanguage::Cpp if has(&["include"]) && is_text => &[""],
                SourceLanguage::JavaScript if has(&["import", "require"]) && is_text => &[".js", ""],
                SourceLanguage::Rust if has(&["mod"]) && is_name(token.text) => &[".rs", ""],
                // A class in the same folder needs no import.
                SourceLanguage::Java if is_foreign_class(token, &tokens) => &[".java"],
                _ => &[],
            };
            let name = token.text.trim_matches(['"', '\'']).trim_start_matches("./");
            let import = |ending| Import { line: token.line, name: name.into(), file: format!("{name}{ending}") };
            imports.extend(endings.iter().map(import));
        }
    }
    imports
}

/// Tests whether a token looks like the name of a Java class that the program does not declare.
fn is_foreign_class(token: &Token, tokens: &[Token]) -> bool {
    let declares =
        |pair: &[Token]| pair[1].text == token.text && ["class", "interface", "enum", "record"].contains(&pair[0].text);
    token.text.starts_with(char::is_uppercase) && !tokens.windows(2).any(declares)
}
