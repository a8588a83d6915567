//! Takes the comments out of a program, since learners write their names in them.

use super::tokens::tokens;
use crate::judge::source::SourceLanguage;

/// Returns the program without its comments, and with its docstrings emptied. Every line keeps its number.
pub fn without_comments(text: &str, language: SourceLanguage) -> String {
    let mut code = String::new();
    let mut end = 0;
    for token in tokens(text, language) {
        code += &spacing(&text[end..token.offset]);
        if token.is_a_docstring(text) {
            let quotes = &token.text[..3];
            code += &format!("{quotes}{}{quotes}", line_breaks(token.text));
        } else {
            code += token.text;
        }
        end = token.end();
    }
    code + &line_breaks(&text[end..])
}

/// Reduces what lies between two tokens to its line breaks and the next token's indent, or else to a space.
fn spacing(gap: &str) -> String {
    if gap.trim().is_empty() {
        return gap.into();
    }
    let Some((_, last_line)) = gap.rsplit_once('\n') else { return " ".into() };
    let indent = last_line.len() - last_line.trim_start().len();
    line_breaks(gap) + &last_line[..indent]
}

fn line_breaks(text: &str) -> String {
    text.matches('\n').collect()
}
