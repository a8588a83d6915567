//! Python's statements and loops, which its lines and their indentation give.

use super::{Script, Statement, Token, closing_bracket, tokens};
use crate::judge::source::SourceLanguage;
use std::ops::Range;

pub fn script(text: &str) -> Script {
    let tokens = tokens(text, SourceLanguage::Python);
    let statements: Vec<_> = logical_lines(&tokens).into_iter().map(|line| &tokens[line]).collect();
    let indentation = |token: &Token| token.offset - text[..token.offset].rfind('\n').map_or(0, |end| end + 1);
    let mut script = Script::default();
    for (index, statement) in statements.iter().enumerate() {
        let first = &statement[0];
        let is_loop = ["while", "for"].contains(&first.text);
        if is_loop {
            let body = statements[index + 1..].iter().take_while(|next| indentation(&next[0]) > indentation(first));
            let last = body.last().unwrap_or(statement);
            script.loops.push(first.line..=last[last.len() - 1].line);
        }
        script.statements.push(Statement::new(statement, is_loop || ["if", "elif"].contains(&first.text)));
    }
    script
}

/// A statement goes on within brackets and after a backslash.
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

/// Blanks a declaration such as `# coding: cp949`, which is untrue of the UTF-8 copy.
pub fn without_coding_line(python: &str) -> String {
    let declares =
        |line: &str| line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    let lines = python.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
