//! Finds *twins*: names that a program uses side by side, one for rows and one for columns, such as `n` and `m`.

use super::{closing_bracket, is_name};
use std::collections::BTreeSet;

/// A set of twins. The two names of each pair are in the order of the text.
#[derive(Default)]
pub struct Twins(BTreeSet<(String, String)>);

impl Twins {
    /// Finds the twins within each statement, and between neighbouring statements. Each statement is given as its
    /// words.
    pub fn of<'a>(statements: impl Iterator<Item = Vec<&'a str>>) -> Self {
        let mut twins = Self::default();
        let mut previous = Vec::new();
        for words in statements {
            twins.add_parts_of(&words);
            twins.add_if_alike(&previous, &words);
            previous = words;
        }
        twins
    }

    /// Tests whether two names are twins, in either order.
    pub fn are(&self, a: &str, b: &str) -> bool {
        self.pairs().any(|pair| pair == (a, b) || pair == (b, a))
    }

    /// Keeps only the pairs in which `is_kept` is true of both names.
    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|(a, b)| is_kept(a) && is_kept(b));
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(a, b)| (a.as_str(), b.as_str()))
    }

    /// Adds the twins within one statement: neighbours in a list, and two subscripts in a row.
    fn add_parts_of(&mut self, words: &[&str]) {
        let mut parts: Vec<&[&str]> = Vec::new();
        let mut start = 0;
        let mut at = 0;
        while at < words.len() {
            let close = closing_bracket(words, at);
            if close > at {
                self.add_parts_of(&words[at + 1..close]);
                if words[at] == "[" && words.get(close + 1) == Some(&"[") {
                    let second = words.get(close + 2..closing_bracket(words, close + 1));
                    self.add_if_alike(&words[at + 1..close], second.unwrap_or_default());
                }
            } else if [",", ">>"].contains(&words[at]) {
                parts.push(&words[start..at]);
                start = at + 1;
            }
            at = close + 1;
        }
        parts.push(&words[start..]);
        self.add_neighbours(&parts);
    }

    /// Pairs a list's items two by two, so that `n, m, r, c` gives `n, m` and `r, c`, but not `m, r`.
    fn add_neighbours(&mut self, items: &[&[&str]]) {
        // A `scanf` format or `cin` comes first in its list, and has no twin.
        let first = items[0];
        let mut is_taken = first.first().is_some_and(|word| word.starts_with('"')) || first.ends_with(&["cin"]);
        for pair in items.windows(2) {
            // In `a, b = c, d`, the item `b = c` ends one list and begins another.
            let is_sign = |word: &&str| ["=", "in", ";"].contains(word);
            let before = pair[0].rsplit(is_sign).next().unwrap_or_default();
            let after = pair[1].split(is_sign).next().unwrap_or_default();
            let is_free = !is_taken || before.len() < pair[0].len();
            is_taken = is_free && (self.add_if_alike(pair[0], pair[1]) || self.add_if_alike(before, after));
        }
    }

    /// Tests whether two runs of words differ only in names and numbers, and if so adds the differing names as twins.
    fn add_if_alike(&mut self, first: &[&str], second: &[&str]) -> bool {
        let (first, second) = (without_type(first), without_type(second));
        let pairs = || first.iter().zip(second).filter(|(a, b)| a != b);
        let is_operand = |word: &str| word.starts_with(|first: char| first.is_alphanumeric() || first == '_');
        let is_alike = first.len() == second.len() && pairs().all(|(a, b)| is_operand(a) && is_operand(b));
        if !is_alike {
            return false;
        }
        for (a, b) in pairs() {
            if is_name(a) && is_name(b) {
                self.0.insert((a.to_string(), b.to_string()));
            }
        }
        true
    }
}

/// Strips any leading types or keywords and a closing semicolon, so that `int r = 0;` becomes `r = 0`.
fn without_type<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let words = words.strip_suffix(&[";"]).unwrap_or(words);
    &words[words.windows(2).take_while(|pair| is_name(pair[0]) && is_name(pair[1])).count()..]
}
