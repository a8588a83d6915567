//! Detects a program that nests too deeply. The parsers are recursive, and such a program would overflow their stack.

use super::Token;
use crate::judge::source::SourceLanguage;

/// Real programs nest less than 20 deep, and Python itself refuses more nested brackets than this.
pub const MOST_NESTING: usize = 200;

/// Each of these nests the rest of its statement one level deeper, even without brackets.
const NESTING_WORDS: [&str; 15] =
    ["if", "for", "while", "do", "switch", "try", "template", "not", "!", "+", "-", "*", "%", "?", ":"];

/// Tests whether blocks, brackets and operators nest more than [`MOST_NESTING`] deep.
pub fn is_too_deep(tokens: &[Token], language: SourceLanguage) -> bool {
    let mut depth = 0;
    // This stack holds the depth just inside each bracket that is open.
    let mut insides: Vec<usize> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => {
                depth += 1;
                insides.push(depth);
            }
            ")" | "]" | "}" => depth = insides.pop().map_or(0, |inside| inside - 1),
            word if NESTING_WORDS.contains(&word) => depth += 1,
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
