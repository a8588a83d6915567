//! Finds the variables that a statement reads and writes.

use super::{closing_bracket, is_name};
use std::ops::Range;

/// A variable with the fields and subscripts that follow it, such as `board[robot.x][y]`.
#[derive(Debug)]
pub struct Place {
    /// Holds the indices of the place's words in its statement.
    pub words: Range<usize>,
    pub is_written: bool,
    /// Is true if the place stands inside another's subscript, as `y` does in `board[y]`.
    pub is_in_subscript: bool,
}

/// These operators write to a place. The plain `=` is first, and all the others also read the place.
pub const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--"];
/// A bracket that follows one of these keywords is not a subscript.
const KEYWORDS: [&str; 8] = ["auto", "in", "return", "if", "for", "while", "not", "else"];

/// Finds the places in a statement's words, in order. A function that is called is not a place.
pub fn places(words: &[String]) -> Vec<Place> {
    let word = |at: usize| words.get(at).map_or("", String::as_str);
    let unpacked = unpacked_words(words);
    let reads_input = words.iter().any(|word| word == "cin" || word == "scanf");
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
            || (reads_input && [">>", "&"].contains(&before))
            || (unpacked.contains(&start) && !is_in_subscript);
        places.push(Place { words: start..end, is_written, is_in_subscript });
    }
    places
}

/// Returns the words in which several places may be assigned at once, or an empty range if there are none.
/// Examples are `x, y = …`, `auto [x, y] = …` and `for x, y in …`.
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
