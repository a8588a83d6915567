//! The variables that a statement reads and writes.

use super::{closing_bracket, is_name};
use std::ops::Range;

/// A variable with the fields and subscripts that follow it, such as `board[robot.x][y]`.
#[derive(Debug)]
pub struct Place {
    pub words: Range<usize>,
    pub is_written: bool,
    pub is_in_subscript: bool,
}

pub const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--"];

pub fn places(words: &[String]) -> Vec<Place> {
    let word = |at: usize| words.get(at).map_or("", String::as_str);
    let unpacked = unpacked_words(words);
    let is_reading = words.iter().any(|word| word == "cin" || word == "scanf");
    let mut places = Vec::new();
    let mut furthest_end = 0;
    for start in 0..words.len() {
        let before = start.checked_sub(1).map_or("", word);
        if !is_name(word(start)) || [".", "->", "::"].contains(&before) || KEYWORDS.contains(&word(start)) {
            continue;
        }
        let mut end = start + 1;
        loop {
            match word(end) {
                "." | "->" if is_name(word(end + 1)) => end += 2,
                "[" => end = closing_bracket(words, end) + 1,
                _ => break,
            }
        }
        if word(end) == "(" {
            continue;
        }
        let is_in_subscript = start < furthest_end;
        furthest_end = furthest_end.max(end);
        let is_written = ASSIGNMENTS.contains(&word(end))
            || ["++", "--"].contains(&before)
            || (is_reading && [">>", "&"].contains(&before))
            || (unpacked.contains(&start) && !is_in_subscript);
        places.push(Place { words: start..end, is_written, is_in_subscript });
    }
    places
}

/// Those that a bracket may follow without being a subscript.
const KEYWORDS: [&str; 8] = ["auto", "in", "return", "if", "for", "while", "not", "else"];

/// Where several places are given their values at once: `x, y = …`, `auto [x, y] = …`, `for x, y in …`.
fn unpacked_words(words: &[String]) -> Range<usize> {
    let position = |wanted: &str| words.iter().position(|word| word == wanted);
    if words[0] == "for" {
        return 0..position("in").or(position(":")).unwrap_or(0);
    }
    let Some(sign) = position("=") else { return 0..0 };
    let start = words[..sign].iter().rposition(|word| word == ":").unwrap_or(0);
    let is_declaration = words[start..sign].windows(2).any(|pair| pair.iter().all(|word| is_name(word)));
    let is_call = words[start..sign].windows(2).any(|pair| is_name(&pair[0]) && pair[0] != "tie" && pair[1] == "(");
    if is_declaration || is_call { 0..0 } else { start..sign }
}
