//! How deeply a program nests. Its readers recurse, so they are not given one that would overflow their stack.

use super::Token;
use crate::judge::source::SourceLanguage;

/// Real programs stay under 20, and Python itself refuses more brackets than this.
pub const MOST_NESTING: usize = 200;

/// Each of these holds what follows it in its statement, with or without brackets.
const HOLDERS: [&str; 15] =
    ["if", "for", "while", "do", "switch", "try", "template", "not", "!", "+", "-", "*", "%", "?", ":"];

pub fn is_too_deep(tokens: &[Token], language: SourceLanguage) -> bool {
    let mut depth = 0;
    // These are the depths just inside the brackets that are open.
    let mut insides: Vec<usize> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => {
                depth += 1;
                insides.push(depth);
            }
            ")" | "]" | "}" => depth = insides.pop().map_or(0, |inside| inside - 1),
            word if HOLDERS.contains(&word) => depth += 1,
            _ => {}
        }
        if depth > MOST_NESTING {
            return true;
        }
        let Some(next) = tokens.get(at + 1) else { break };
        let ends_a_statement = match language {
            SourceLanguage::Python => insides.is_empty() && next.line > token.line && token.text != "\\",
            _ => [";", "}"].contains(&token.text) && next.text != "else",
        };
        if ends_a_statement || token.text == "," {
            depth = insides.last().copied().unwrap_or(0);
        }
    }
    false
}
