//! Parses a statement's words into a tree of expressions.
//!
//! The parser takes any words, and knows nothing of types. So `vector<int> row` comes out as a comparison, which has no
//! value. Operators of one precedence share a node, so that the tree is only as deep as the brackets are.

use super::nesting::MOST_NESTING;
use super::{closing_bracket, is_name, outside_brackets};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Expr {
    /// Holds the indices of the expression's words in its statement.
    pub words: Range<usize>,
    pub kind: ExprKind,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A number, a string, or a sign that begins no expression.
    Literal,
    Name,
    /// An expression in round, square or curly brackets.
    Brackets(Box<Expr>),
    /// An operand with the fields, subscripts and calls that follow it.
    Path(Box<Expr>, Vec<Suffix>),
    /// An operand with the operator that is its first word.
    Prefix(Box<Expr>),
    /// An operand with the `++` or `--` that is its last word.
    Postfix(Box<Expr>),
    /// Two or more operands, with an operator of this precedence after each but the last.
    Infix(Precedence, Vec<Expr>),
    /// Operands with no operator between them, such as a type and a name, or a cast and its value.
    Phrase(Vec<Expr>),
    /// Any number of expressions with keywords, colons or semicolons round them, as in a whole statement.
    Parts(Vec<Expr>),
}

#[derive(Clone, Debug)]
pub enum Suffix {
    /// A field or a method, by the index of its name.
    Field(usize),
    /// A name after `::`.
    Member,
    Subscript(Expr),
    Call(Expr),
}

/// The levels of the operators that stand between operands, from the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Precedence {
    /// The commas of C, C++ and Java, and those between a Python call's arguments.
    List,
    Assignment,
    /// Python's other commas, as in `r, c = nr, nc`.
    Tuple,
    /// The colon between a key and its value, in a Python dictionary.
    Entry,
    Conditional,
    Or,
    And,
    Comparison,
    /// The bitwise operators and the shifts, which C++'s streams use.
    Bits,
    Sum,
    Product,
}

/// These operators write to a place. The plain `=` is first, and all the others also read the place.
pub const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--"];
/// These words part one expression from the next.
const SEPARATORS: [&str; 9] = ["auto", "return", "if", "elif", "else", "for", "while", ":", ";"];
const PREFIXES: [&str; 10] = ["-", "+", "!", "~", "*", "/", "&", "&&", "++", "--"];

impl Expr {
    /// Parses all of a statement's words. The result is always [`ExprKind::Parts`].
    pub fn parse(words: &[String], is_python: bool) -> Self {
        let mut parser = Parser { words, at: 0, end: words.len(), is_python, within: "", depth: 0 };
        Self { words: 0..words.len(), kind: ExprKind::Parts(parser.parts()) }
    }

    /// Returns the expressions directly within this one, in order.
    pub fn children(&self) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Literal | ExprKind::Name => Vec::new(),
            ExprKind::Brackets(inner) | ExprKind::Prefix(inner) | ExprKind::Postfix(inner) => vec![inner],
            ExprKind::Path(base, suffixes) => {
                [&**base].into_iter().chain(suffixes.iter().filter_map(Suffix::inner)).collect()
            }
            ExprKind::Infix(_, operands) | ExprKind::Phrase(operands) | ExprKind::Parts(operands) => {
                operands.iter().collect()
            }
        }
    }

    /// Returns this expression and all those within it, each before its children.
    pub fn descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children().into_iter().flat_map(Self::descendants)).collect()
    }

    /// Returns the operands that `and` and `or` join outside any brackets, or else the expression itself.
    pub fn logical_operands(&self) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Infix(Precedence::Or | Precedence::And, operands) => {
                operands.iter().flat_map(Self::logical_operands).collect()
            }
            _ => vec![self],
        }
    }

    /// Tests whether the expression calls a function or a method by its name, as `f(x)` and `robot.turn()` do.
    pub fn is_a_call(&self) -> bool {
        let ExprKind::Path(base, suffixes) = &self.kind else { return false };
        let [fields @ .., Suffix::Call(_)] = &suffixes[..] else { return false };
        matches!(base.kind, ExprKind::Name) && fields.iter().all(|suffix| matches!(suffix, Suffix::Field(_)))
    }
}

impl Suffix {
    fn inner(&self) -> Option<&Expr> {
        match self {
            Self::Subscript(inner) | Self::Call(inner) => Some(inner),
            Self::Field(_) | Self::Member => None,
        }
    }
}

/// Parses the words from `at` to `end`, by precedence climbing.
#[derive(Clone)]
struct Parser<'a> {
    words: &'a [String],
    at: usize,
    end: usize,
    is_python: bool,
    /// The bracket that the words are in, or `"call"` for a call's. It decides what a comma or a colon means in Python.
    within: &'a str,
    /// Counts the brackets and the prefixes that are open.
    depth: usize,
}

impl<'a> Parser<'a> {
    /// Returns the word that is `distance` ahead, or `""` past the end.
    fn peek(&self, distance: usize) -> &'a str {
        self.words[..self.end].get(self.at + distance).map_or("", String::as_str)
    }

    fn finish(&self, start: usize, kind: ExprKind) -> Expr {
        Expr { words: start..self.at, kind }
    }

    /// Parses all that is left, and passes over whatever begins no expression.
    fn parts(&mut self) -> Vec<Expr> {
        let mut parts = Vec::new();
        while self.at < self.end {
            if self.is_python && self.peek(0) == "for" {
                // The `in` after a loop's variables is no comparison.
                let mut outside = outside_brackets(self.words, self.at..self.end);
                let end = outside.find(|at| self.words[*at] == "in").unwrap_or(self.end);
                parts.push(self.parse_range(self.at + 1..end, ""));
                self.at = end;
            } else if self.begins_an_operand() {
                parts.push(self.infix(Precedence::List));
            } else {
                // The name after a stray dot is a field, and no variable.
                self.at += if [".", "::"].contains(&self.peek(0)) && is_name(self.peek(1)) { 2 } else { 1 };
            }
        }
        parts
    }

    /// Parses a range of words as one expression.
    fn parse_range(&self, range: Range<usize>, within: &'a str) -> Expr {
        if self.depth > MOST_NESTING {
            return Expr { words: range, kind: ExprKind::Literal };
        }
        let mut parser = Self { at: range.start, end: range.end, within, depth: self.depth + 1, ..self.clone() };
        let mut parts = parser.parts();
        match parts.pop_if(|only| only.words == range) {
            Some(only) => only,
            None => Expr { words: range, kind: ExprKind::Parts(parts) },
        }
    }

    fn begins_an_operand(&self) -> bool {
        self.begins_a_primary() || PREFIXES.contains(&self.peek(0)) || self.peek(0) == "not"
    }

    fn begins_a_primary(&self) -> bool {
        let word = self.peek(0);
        let is_literal = word.starts_with(|first: char| first.is_ascii_digit() || first == '"' || first == '\'');
        let is_keyword = SEPARATORS.contains(&word) || word == "not" || self.operator().is_some();
        is_literal || ["(", "[", "{"].contains(&word) || (is_name(word) && !is_keyword)
    }

    /// Returns the precedence of the operator that comes next, and its length in words.
    fn operator(&self) -> Option<(Precedence, usize)> {
        let precedence = match (self.peek(0), self.peek(1)) {
            ("not", "in") | ("is", "not") if self.is_python => return Some((Precedence::Comparison, 2)),
            ("in" | "is", _) if self.is_python => Precedence::Comparison,
            ("if" | "else", _) if self.is_python => Precedence::Conditional,
            (",", _) if self.is_python && self.within != "call" => Precedence::Tuple,
            (":", _) if self.is_python && self.within == "{" => Precedence::Entry,
            (",", _) => Precedence::List,
            ("=" | "+=" | "-=" | "*=" | "/=" | "%=" | "&=" | "|=" | "^=", _) => Precedence::Assignment,
            ("?", _) => Precedence::Conditional,
            ("||" | "or", _) => Precedence::Or,
            ("&&" | "and", _) => Precedence::And,
            ("==" | "!=" | "<" | "<=" | ">" | ">=", _) => Precedence::Comparison,
            ("|" | "^" | "&" | "<<" | ">>", _) => Precedence::Bits,
            ("+" | "-", _) => Precedence::Sum,
            ("*" | "/" | "%", _) => Precedence::Product,
            _ => return None,
        };
        Some((precedence, 1))
    }

    /// Parses an operand, and then every operator that binds at least as tightly as `loosest`.
    fn infix(&mut self, loosest: Precedence) -> Expr {
        let start = self.at;
        let mut left = self.operand();
        while let Some((precedence, _)) = self.operator()
            && precedence >= loosest
        {
            let mut operands = vec![left];
            while let Some(length) = self.length_of_operator(precedence) {
                self.at += length;
                operands.push(self.tighter_than(precedence));
            }
            left = self.finish(start, ExprKind::Infix(precedence, operands));
        }
        left
    }

    /// Returns the length of the next operator, if it has this precedence. A colon goes on with C's `a ? b`.
    fn length_of_operator(&self, precedence: Precedence) -> Option<usize> {
        match self.operator() {
            Some((next, length)) if next == precedence => Some(length),
            None if precedence == Precedence::Conditional && self.peek(0) == ":" && !self.is_python => Some(1),
            _ => None,
        }
    }

    fn tighter_than(&mut self, precedence: Precedence) -> Expr {
        use Precedence::*;
        let tighter = [Assignment, Tuple, Entry, Conditional, Or, And, Comparison, Bits, Sum, Product];
        match tighter.into_iter().find(|next| *next > precedence) {
            Some(next) => self.infix(next),
            None => self.operand(),
        }
    }

    /// Parses an operand with its prefixes. Where none stands, as after a trailing comma, it is empty.
    fn operand(&mut self) -> Expr {
        let start = self.at;
        let word = self.peek(0);
        if (word == "not" || PREFIXES.contains(&word)) && self.depth <= MOST_NESTING {
            self.at += 1;
            self.depth += 1;
            // Python's `not` takes a whole comparison, where `!` takes one operand.
            let inner =
                if word == "not" && self.is_python { self.infix(Precedence::Comparison) } else { self.operand() };
            self.depth -= 1;
            return self.finish(start, ExprKind::Prefix(Box::new(inner)));
        }
        if !self.begins_a_primary() && self.begins_an_operand() {
            self.at = self.end;
            return self.finish(start, ExprKind::Literal);
        }
        let mut phrase = Vec::new();
        while self.begins_a_primary() {
            phrase.push(self.path());
        }
        if phrase.len() == 1 { phrase.remove(0) } else { self.finish(start, ExprKind::Phrase(phrase)) }
    }

    /// Parses a name, a literal or brackets, with all that follows it.
    fn path(&mut self) -> Expr {
        let start = self.at;
        let kind = if ["(", "[", "{"].contains(&self.peek(0)) {
            ExprKind::Brackets(Box::new(self.bracketed(self.peek(0))))
        } else {
            self.at += 1;
            if is_name(&self.words[start]) { ExprKind::Name } else { ExprKind::Literal }
        };
        let mut expr = self.finish(start, kind);
        let suffixes: Vec<_> = std::iter::from_fn(|| self.suffix()).collect();
        if !suffixes.is_empty() {
            expr = self.finish(start, ExprKind::Path(Box::new(expr), suffixes));
        }
        if ["++", "--"].contains(&self.peek(0)) && !self.is_python {
            self.at += 1;
            expr = self.finish(start, ExprKind::Postfix(Box::new(expr)));
        }
        expr
    }

    fn suffix(&mut self) -> Option<Suffix> {
        match self.peek(0) {
            "[" => Some(Suffix::Subscript(self.bracketed("["))),
            "(" => Some(Suffix::Call(self.bracketed("call"))),
            sign @ ("." | "->" | "::") if is_name(self.peek(1)) => {
                self.at += 2;
                Some(if sign == "::" { Suffix::Member } else { Suffix::Field(self.at - 1) })
            }
            _ => None,
        }
    }

    /// Parses what the next brackets hold, and moves past them.
    fn bracketed(&mut self, within: &'a str) -> Expr {
        let open = self.at;
        let close = closing_bracket(&self.words[..self.end], open);
        self.at = close + 1;
        self.parse_range(open + 1..close.max(open + 1), within)
    }
}
