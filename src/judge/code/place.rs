//! Finds the variables that a statement reads and writes.

use super::expression::{Expr, ExprKind, Precedence, Suffix};
use std::ops::Range;

/// A variable with the fields and subscripts that follow it, such as `board[robot.x][y]`.
#[derive(Debug)]
pub struct Place {
    /// Holds the indices of the place's words in its statement.
    pub words: Range<usize>,
    /// Holds the fields and the subscripts, and never a call.
    pub suffixes: Vec<Suffix>,
    pub is_written: bool,
    /// Is true if the place stands inside another's subscript, as `y` does in `board[y]`.
    pub is_in_subscript: bool,
}

impl Place {
    /// Returns the subscripts, not including those nested inside them.
    pub fn subscripts(&self) -> impl Iterator<Item = &Expr> {
        self.suffixes.iter().filter_map(|suffix| if let Suffix::Subscript(inner) = suffix { Some(inner) } else { None })
    }
}

/// Finds the places in a statement, in order. A function that is called is not a place.
pub fn places(words: &[String], tree: &Expr) -> Vec<Place> {
    let position = |wanted: &str| words.iter().position(|word| word == wanted);
    let mut finder = Finder {
        words,
        reads_input: position("cin").or(position("scanf")).is_some(),
        end_of_loop_variables: if words[0] == "for" { position("in").or(position(":")).unwrap_or(0) } else { 0 },
        places: Vec::new(),
    };
    finder.visit(tree, false, false);
    finder.places
}

struct Finder<'a> {
    words: &'a [String],
    /// Whether `>>` and `&` mark what the statement reads from the input.
    reads_input: bool,
    /// The places before this word are the variables of a loop such as `for x, y in …`.
    end_of_loop_variables: usize,
    places: Vec<Place>,
}

impl Finder<'_> {
    /// Collects the places within an expression. `is_written` says whether the expression is assigned to.
    fn visit(&mut self, expr: &Expr, is_written: bool, is_in_subscript: bool) {
        if let Some(suffixes) = suffixes_of_a_place(expr) {
            let is_loop_variable = expr.words.start < self.end_of_loop_variables && !is_in_subscript;
            let is_written = is_written || is_loop_variable;
            self.places.push(Place {
                words: expr.words.clone(),
                suffixes: suffixes.into(),
                is_written,
                is_in_subscript,
            });
            for subscript in expr.children().into_iter().skip(1) {
                self.visit(subscript, false, true);
            }
            return;
        }
        let children = expr.children();
        for (index, child) in children.iter().enumerate() {
            let is_last = index + 1 == children.len();
            let word_before = child.words.start.checked_sub(1).map_or("", |at| &self.words[at]);
            let is_child_written = match &expr.kind {
                // The name that a path begins with is no variable if the path goes on to a call.
                ExprKind::Path(..) if index == 0 && matches!(child.kind, ExprKind::Name) => continue,
                ExprKind::Path(..) => is_written && self.words[expr.words.clone()].iter().any(|word| word == "tie"),
                ExprKind::Infix(Precedence::Assignment, _) => !is_last,
                ExprKind::Postfix(_) => true,
                _ if ["++", "--"].contains(&word_before) => true,
                _ if self.reads_input && [">>", "&"].contains(&word_before) => true,
                ExprKind::Brackets(_) | ExprKind::Infix(Precedence::Tuple | Precedence::List, _) => is_written,
                // Whatever comes before the name in a declaration is its type.
                _ => is_written && is_last,
            };
            self.visit(child, is_child_written, is_in_subscript);
        }
    }
}

/// Returns the fields and subscripts of an expression that is a place, or `None` if it is none.
fn suffixes_of_a_place(expr: &Expr) -> Option<&[Suffix]> {
    let is_access = |suffix: &Suffix| matches!(suffix, Suffix::Field(_) | Suffix::Subscript(_));
    match &expr.kind {
        ExprKind::Name => Some(&[]),
        ExprKind::Path(base, suffixes) if matches!(base.kind, ExprKind::Name) && suffixes.iter().all(is_access) => {
            Some(suffixes)
        }
        _ => None,
    }
}
