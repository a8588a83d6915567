//! The names that a program uses side by side, one for rows and one for columns: `n` and `m`, or `nx` and `ny`.

use super::{closing_bracket, is_name};
use std::collections::BTreeSet;

/// Each pair is in the order of the text.
#[derive(Default)]
pub struct Twins(BTreeSet<(String, String)>);

impl Twins {
    /// From the words of each statement, in order.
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

    pub fn are(&self, a: &str, b: &str) -> bool {
        self.pairs().any(|pair| pair == (a, b) || pair == (b, a))
    }

    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|(a, b)| is_kept(a) && is_kept(b));
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(a, b)| (a.as_str(), b.as_str()))
    }

    /// Neighbours in a list, and two subscripts in a row.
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
        // In `n, m, r, c, d`, they come two by two.
        let is_a_format =
            |part: &[&str]| part.first().is_some_and(|word| word.starts_with('"')) || part.ends_with(&["cin"]);
        let mut is_taken = is_a_format(parts[0]);
        for pair in parts.windows(2) {
            // In `a, b = c, d`, the sign parts two lists.
            let is_sign = |word: &&str| ["=", "in", ";"].contains(word);
            let before = pair[0].rsplit(is_sign).next().unwrap_or_default();
            let after = pair[1].split(is_sign).next().unwrap_or_default();
            let is_free = !is_taken || before.len() < pair[0].len();
            is_taken = is_free && (self.add_if_alike(pair[0], pair[1]) || self.add_if_alike(before, after));
        }
    }

    /// If two runs of words differ only in names and numbers. A type or a keyword may stand before either. Says whether they do.
    fn add_if_alike(&mut self, first: &[&str], second: &[&str]) -> bool {
        let (first, second) = (without_lead(first), without_lead(second));
        let pairs = || first.iter().zip(second).filter(|(a, b)| a != b);
        let is_operand = |word: &str| word.starts_with(|first: char| first.is_alphanumeric() || first == '_');
        let is_alike = first.len() == second.len() && pairs().all(|(a, b)| is_operand(a) && is_operand(b));
        let names = pairs().filter(|(a, b)| is_alike && is_name(a) && is_name(b));
        self.0.extend(names.map(|(a, b)| (a.to_string(), b.to_string())));
        is_alike
    }
}

fn without_lead<'a>(words: &'a [&'a str]) -> &'a [&'a str] {
    let words = words.strip_suffix(&[";"]).unwrap_or(words);
    &words[words.windows(2).take_while(|pair| is_name(pair[0]) && is_name(pair[1])).count()..]
}
