//! Reads Python's statements and loops, and prepares its text to be saved as UTF-8.

use super::outline::{NodeKind, Outline};
use super::{Script, Statement, Token, closing_bracket};
use crate::judge::source::SourceLanguage;
use std::ops::Range;

/// Parses a Python program into its statements, one for each logical line, and its loops.
pub fn script(text: &str) -> Script {
    let outline = Outline::new(text, SourceLanguage::Python);
    let tokens = &outline.tokens;
    let statement = |words: &[Token]| {
        Statement::new(words, ["while", "for", "if", "elif"].contains(&words[0].text), SourceLanguage::Python)
    };
    let loops = outline.nodes.iter().filter(|node| node.kind == NodeKind::Loop);
    Script {
        statements: logical_lines(tokens).into_iter().map(|line| statement(&tokens[line])).collect(),
        loops: loops.map(|node| tokens[node.head.start].line..=tokens[node.end - 1].line).collect(),
    }
}

/// Splits tokens into Python's logical lines, which continue inside brackets and after a backslash.
pub fn logical_lines(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut at = 0;
    while at < tokens.len() {
        at = closing_bracket(tokens, at);
        let last = tokens[at];
        let last_line = last.line + last.text.matches('\n').count();
        at += 1;
        if tokens.get(at).is_none_or(|next| next.line > last_line && last.text != "\\") {
            lines.push(start..at);
            start = at;
        }
    }
    lines
}

/// Blanks a declaration such as `# coding: cp949`, which would be false of a copy that is saved as UTF-8.
pub fn without_coding_line(python: &str) -> String {
    let mut text = String::new();
    for (index, line) in python.split_inclusive('\n').enumerate() {
        // Python looks for the declaration on the first two lines only.
        let is_declaration =
            index < 2 && line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="));
        text += if is_declaration { "\n" } else { line };
    }
    text
}
