//! Finds the preprocessor's directives in C and C++, and works out which code an online judge would compile.

use super::Token;
use std::ops::{Not, Range};

const CONDITIONALS: [&str; 6] = ["if", "ifdef", "ifndef", "elif", "else", "endif"];

/// A line for the preprocessor, with any lines that backslashes join to it.
pub struct Directive<'a> {
    /// Holds the word after the `#`.
    pub keyword: &'a str,
    pub tokens: Range<usize>,
    pub bytes: Range<usize>,
}

impl Directive<'_> {
    pub fn is_conditional(&self) -> bool {
        CONDITIONALS.contains(&self.keyword)
    }
}

pub fn directives<'a>(tokens: &[Token<'a>]) -> Vec<Directive<'a>> {
    let mut directives = Vec::new();
    let mut start = 0;
    for line in tokens.chunk_by(|a, b| a.line == b.line || a.text == "\\") {
        if let [sign, keyword, ..] = line
            && sign.text == "#"
        {
            let bytes = sign.offset..line[line.len() - 1].end();
            directives.push(Directive { keyword: keyword.text, tokens: start..start + line.len(), bytes });
        }
        start += line.len();
    }
    directives
}

/// Returns the tokens that are sure to be compiled, and so not those under `#ifndef ONLINE_JUDGE` or `#ifdef LOCAL`.
pub fn compiled<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    // Each open conditional has an entry: whether its current branch is taken, or `None` if that is unknown.
    let mut branches: Vec<Option<bool>> = Vec::new();
    let mut kept = Vec::new();
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        let words = line.iter().map(|token| token.text).filter(|word| !["defined", "(", ")"].contains(word));
        let is_compiled = branches.iter().all(|branch| *branch == Some(true));
        match (&words.collect::<Vec<_>>()[..], branches.last_mut()) {
            (["#", "if" | "ifdef", name], _) => branches.push(is_set(name, tokens)),
            (["#", "ifndef", name] | ["#", "if", "!", name], _) => branches.push(is_set(name, tokens).map(Not::not)),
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

/// Tests whether a macro is set on an online judge. Returns `None` if the compiler or the program itself may define it.
fn is_set(name: &str, tokens: &[Token]) -> Option<bool> {
    let is_the_compilers = name.starts_with('_') && name != "_DEBUG";
    let is_the_programs = tokens.windows(2).any(|pair| pair[0].text == "define" && pair[1].text == name);
    if is_the_compilers || is_the_programs {
        return None;
    }
    Some(["ONLINE_JUDGE", "BOJ", "1"].contains(&name))
}
