//! Finds *twins*: names that a program uses side by side, one for rows and one for columns, such as `n` and `m`.

use super::expression::{Expr, ExprKind, Precedence, Suffix};
use super::{Statement, is_name};
use std::collections::BTreeSet;

/// A set of twins. The two names of each pair are in the order of the text.
#[derive(Default)]
pub struct Twins(BTreeSet<(String, String)>);

impl Twins {
    /// Finds the twins within each statement, and between neighbouring statements.
    pub fn of(statements: &[Statement]) -> Self {
        let mut twins = Self::default();
        for statement in statements {
            for expr in statement.tree.descendants() {
                twins.add_parts_of(expr, &statement.words);
            }
        }
        for [previous, next] in statements.array_windows() {
            twins.add_if_alike(&previous.words, &next.words);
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

    /// Adds the twins that one expression holds side by side: neighbours in a list, and two subscripts in a row.
    fn add_parts_of(&mut self, expr: &Expr, words: &[String]) {
        let words_of = |expr: &Expr| &words[expr.words.clone()];
        match &expr.kind {
            ExprKind::Path(_, suffixes) => {
                for pair in suffixes.array_windows() {
                    if let [Suffix::Subscript(row), Suffix::Subscript(col)] = pair {
                        self.add_if_alike(words_of(row), words_of(col));
                    }
                }
            }
            ExprKind::Infix(Precedence::List | Precedence::Tuple, items) => {
                self.add_neighbours(items.iter().map(words_of).collect())
            }
            ExprKind::Infix(Precedence::Bits, items) if words[items[0].words.end] == ">>" => {
                // The stream comes first, and has no twin.
                self.add_neighbours(items[1..].iter().map(words_of).collect());
            }
            _ => {}
        }
    }

    /// Pairs a list's items two by two, so that `n, m, r, c` gives `n, m` and `r, c`, but not `m, r`.
    fn add_neighbours(&mut self, items: Vec<&[String]>) {
        let mut is_taken = false;
        for [first, second] in items.array_windows() {
            is_taken = !is_taken && self.add_if_alike(first, second);
        }
    }

    /// Tests whether two runs of words differ only in names and numbers, and if so adds the differing names as twins.
    fn add_if_alike(&mut self, first: &[String], second: &[String]) -> bool {
        let (first, second) = (without_type(first), without_type(second));
        let pairs = || first.iter().zip(second).filter(|(a, b)| a != b);
        let is_operand = |word: &str| word.starts_with(|first: char| first.is_alphanumeric() || first == '_');
        let is_alike = first.len() == second.len() && pairs().all(|(a, b)| is_operand(a) && is_operand(b));
        if !is_alike {
            return false;
        }
        for (a, b) in pairs() {
            if is_name(a) && is_name(b) {
                self.0.insert((a.clone(), b.clone()));
            }
        }
        true
    }
}

/// Strips any leading types or keywords and a closing semicolon, so that `int r = 0;` becomes `r = 0`.
fn without_type(words: &[String]) -> &[String] {
    let words = words.strip_suffix(&[";".into()]).unwrap_or(words);
    &words[words.array_windows().take_while(|[first, second]| is_name(first) && is_name(second)).count()..]
}
