//! A Python, C, C++ or Java program as a tree of statements. The tracer and the search both read a program through it.
//!
//! A *node* is a statement. Its *head* is all of a simple statement, or the part of a compound one before its body.
//! Nodes and tokens are both referred to by their indices.

use super::expression::Expr;
use super::{Statement, Token, closing_bracket, is_name, nesting, outside_brackets, parser, tokens};
use crate::judge::source::SourceLanguage;
use std::collections::HashMap;
use std::ops::Range;

/// The head of a class's node has one of these.
pub(super) const CLASS_KEYWORDS: [&str; 6] = ["class", "struct", "union", "interface", "record", "namespace"];

/// A program's tokens and its tree of statements.
pub struct Outline<'a> {
    pub text: &'a str,
    pub language: SourceLanguage,
    pub tokens: Vec<Token<'a>>,
    /// Holds the nodes in the order of the text.
    pub nodes: Vec<Node>,
    top_level: Vec<usize>,
}

#[derive(Debug)]
pub struct Node {
    pub kind: NodeKind,
    /// Holds the tokens of a simple statement, or those before a compound statement's body.
    pub head: Range<usize>,
    /// Holds the index of the token after the statement, including its body.
    pub end: usize,
    pub parent: Option<usize>,
    /// Is true if the body is in braces or, in Python, on lines of its own.
    pub has_block: bool,
    children: Vec<usize>,
    /// Holds the node's index among its siblings.
    place: usize,
}

/// The kind of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Simple,
    If,
    /// A part that must follow the statement before it: `else`, `elif`, `catch`, `finally` or the `while` of a `do`.
    Else,
    Loop,
    /// A function, a method, or a C++ lambda that a statement gives a name to.
    Function,
    /// A class, a struct or a namespace. An enum is a simple statement.
    Class,
    /// A label, a `case`, or a line for the preprocessor.
    Mark,
    /// Any other compound statement, such as `try`, `switch` or a bare block.
    Other,
}

impl<'a> Outline<'a> {
    /// Parses a program without running the preprocessor.
    pub fn new(text: &'a str, language: SourceLanguage) -> Self {
        Self::of_tokens(text, tokens(text, language), language)
    }

    /// Parses some of a text's tokens. The outline has no nodes if they [nest too deeply](nesting).
    pub fn of_tokens(text: &'a str, tokens: Vec<Token<'a>>, language: SourceLanguage) -> Self {
        let mut outline = Self { text, language, tokens, nodes: Vec::new(), top_level: Vec::new() };
        if !nesting::is_too_deep(&outline.tokens, language) {
            parser::parse(&mut outline);
        }
        outline
    }

    pub fn is_python(&self) -> bool {
        self.language == SourceLanguage::Python
    }

    /// Returns the text of the token at `at`, or `""` past the end.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// Returns the text of the token before `at`, or `""` at the start.
    pub fn word_before(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |before| self.word(before))
    }

    /// Returns the words of a node's head.
    pub fn words(&self, node: usize) -> impl Iterator<Item = &'a str> + Clone {
        self.tokens[self.nodes[node].head.clone()].iter().map(|token| token.text)
    }

    pub fn first_word(&self, node: usize) -> &'a str {
        self.word(self.nodes[node].head.start)
    }

    /// Tests whether a node's head has any of `names`.
    pub fn mentions(&self, node: usize, names: &[&str]) -> bool {
        self.words(node).any(|word| names.contains(&word))
    }

    /// Returns the name of a function's node.
    pub fn name(&self, node: usize) -> &'a str {
        self.word_before(self.parameter_list(node))
    }

    pub fn is_a_constructor(&self, node: usize) -> bool {
        self.nodes[node].kind == NodeKind::Function
            && self.nodes[node].parent.is_some_and(|class| self.mentions(class, &[self.name(node)]))
    }

    /// Returns the line on which a node starts.
    pub fn line(&self, node: usize) -> usize {
        self.tokens[self.nodes[node].head.start].line
    }

    /// Returns the bytes from the start of the first of `tokens` to the end of the last.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].offset..self.tokens[tokens.end - 1].end()
    }

    pub fn text_of(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.bytes(tokens)]
    }

    /// Returns the children of `parent`, or the top-level nodes for `None`.
    pub fn children(&self, parent: Option<usize>) -> &[usize] {
        parent.map_or(&self.top_level, |parent| &self.nodes[parent].children)
    }

    /// Returns the nodes that contain `node`, the innermost first.
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.nodes[node].parent, |outer| self.nodes[*outer].parent)
    }

    /// Returns the innermost node of this kind that contains `node`.
    pub fn enclosing(&self, node: usize, kind: NodeKind) -> Option<usize> {
        self.ancestors(node).find(|outer| self.nodes[*outer].kind == kind)
    }

    pub fn next_sibling(&self, node: usize) -> Option<usize> {
        self.children(self.nodes[node].parent).get(self.nodes[node].place + 1).copied()
    }

    pub fn previous_sibling(&self, node: usize) -> Option<usize> {
        Some(self.children(self.nodes[node].parent)[self.nodes[node].place.checked_sub(1)?])
    }

    /// Returns the last of the `else` branches that follow a node, or the node itself if it has none.
    pub fn last_branch(&self, mut node: usize) -> usize {
        while let Some(next) = self.next_sibling(node)
            && self.nodes[next].kind == NodeKind::Else
        {
            node = next;
        }
        node
    }

    /// Returns the whitespace at the start of a token's line.
    pub fn indentation(&self, token: usize) -> &'a str {
        let before = &self.text[..self.tokens[token].offset];
        let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn begins_its_line(&self, token: usize) -> bool {
        token == 0 || self.tokens[token - 1].line < self.tokens[token].line
    }

    pub fn ends_its_line(&self, token: usize) -> bool {
        token + 1 == self.tokens.len() || self.begins_its_line(token + 1)
    }

    /// Returns the index of the first of `words` in `range` outside brackets, or the end of `range` if there is none.
    pub fn find(&self, range: Range<usize>, words: &[&str]) -> usize {
        outside_brackets(&self.tokens, range.clone()).find(|at| words.contains(&self.word(*at))).unwrap_or(range.end)
    }

    /// Returns the line on which a node ends, with its body.
    pub fn last_line(&self, node: usize) -> usize {
        self.tokens[self.nodes[node].end - 1].line
    }

    /// Counts how often each word occurs in the program.
    pub fn word_counts(&self) -> HashMap<&'a str, usize> {
        let mut counts = HashMap::new();
        for token in &self.tokens {
            *counts.entry(token.text).or_default() += 1;
        }
        counts
    }

    /// Returns the head of a node as a statement, with its expressions.
    pub fn statement(&self, node: usize) -> Statement {
        let Node { kind, head, .. } = &self.nodes[node];
        let is_test = matches!(kind, NodeKind::If | NodeKind::Else | NodeKind::Loop);
        Statement::new(&self.tokens[head.clone()], is_test, self.language)
    }

    /// Returns the tokens of one of the expressions in a node's head.
    pub fn tokens_of(&self, node: usize, expr: &Expr) -> Range<usize> {
        let first = self.nodes[node].head.start;
        first + expr.words.start..first + expr.words.end
    }

    /// Returns the index of the bracket that closes the one at `open`.
    pub fn closing(&self, open: usize) -> usize {
        closing_bracket(&self.tokens, open)
    }

    /// Returns the indices of the opening and the closing brace of a node's block, in C, C++ or Java.
    pub fn braces(&self, node: usize) -> Option<(usize, usize)> {
        let Node { head, has_block, .. } = &self.nodes[node];
        let open = if self.word(head.start) == "{" { head.start } else { head.end };
        has_block.then(|| (open, self.closing(open)))
    }

    /// Returns the index of the bracket that opens a function's parameters, or the end of its head if it has none.
    pub fn parameter_list(&self, node: usize) -> usize {
        let head = self.nodes[node].head.clone();
        let start = if self.is_a_lambda(node) { self.find(head.clone(), &["="]) } else { head.start };
        // The brackets of an annotation, as in `@Name(…)`, are not the function's.
        let opens_the_list = |at: &usize| self.word(*at) == "(" && self.word(at.saturating_sub(2)) != "@";
        outside_brackets(&self.tokens, start..head.end).find(opens_the_list).unwrap_or(head.end)
    }

    /// Tests whether a node is a C++ lambda that a statement gives a name to, as in `auto go = [&](int r) {`.
    pub fn is_a_lambda(&self, node: usize) -> bool {
        self.nodes[node].kind == NodeKind::Function
            && self.language == SourceLanguage::Cpp
            && self.holds_code(self.nodes[node].parent)
    }

    /// Tests whether a node's children are statements that run, and not the members of a class or of the file.
    pub fn holds_code(&self, parent: Option<usize>) -> bool {
        parent.is_some_and(|parent| self.nodes[parent].kind != NodeKind::Class)
    }

    /// Tests whether a node is a label, which `goto` or Java's `break` can name.
    pub fn is_a_label(&self, node: usize) -> bool {
        self.nodes[node].kind == NodeKind::Mark
            && self.nodes[node].head.len() == 2
            && self.first_word(node) != "default"
    }

    /// Returns the name of a class's node. One that has none is named after its place.
    pub fn class_name(&self, node: usize) -> String {
        let head = self.nodes[node].head.clone();
        let keyword = head.clone().rfind(|at| CLASS_KEYWORDS.contains(&self.word(*at))).unwrap_or(head.start);
        let name = self.word(keyword + 1);
        if is_name(name) { name.into() } else { format!("unnamed at {}", head.end) }
    }

    pub(super) fn add(&mut self, kind: NodeKind, head: Range<usize>, parent: Option<usize>) -> usize {
        let node = self.nodes.len();
        let siblings = match parent {
            Some(parent) => &mut self.nodes[parent].children,
            None => &mut self.top_level,
        };
        let place = siblings.len();
        siblings.push(node);
        self.nodes.push(Node { kind, end: head.end, head, parent, has_block: false, children: Vec::new(), place });
        node
    }
}
