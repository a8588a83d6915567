//! Parses Python, C, C++ or Java into a tree of statements, without running the preprocessor.
//!
//! A *node* is a statement. Its *head* is all of a simple statement, or the part of a compound one before its body.
//! Nodes and tokens are both referred to by their indices.

use super::{Token, closing_bracket, is_name, nesting, outside_brackets, python, tokens};
use crate::judge::source::SourceLanguage;
use std::ops::Range;

/// A program's tokens and its tree of statements.
pub struct Outline<'a> {
    pub text: &'a str,
    pub language: SourceLanguage,
    pub tokens: Vec<Token<'a>>,
    /// Holds the nodes in the order of the text.
    pub nodes: Vec<Node>,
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
}

/// The kind of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Simple,
    If,
    /// A part that must follow the statement before it: `else`, `elif`, `catch`, `finally` or the `while` of a `do`.
    Else,
    Loop,
    Function,
    Class,
    /// A label, a `case`, or a line for the preprocessor.
    Mark,
    /// Any other compound statement, such as `try`, `switch` or a bare block.
    Other,
}

impl<'a> Outline<'a> {
    /// Parses a program. The outline has no nodes if the program [nests too deeply](nesting).
    pub fn new(text: &'a str, language: SourceLanguage) -> Self {
        let mut outline = Self { text, language, tokens: tokens(text, language), nodes: Vec::new() };
        if nesting::is_too_deep(&outline.tokens, language) {
            return outline;
        }
        if outline.is_python() {
            outline.read_python();
        } else {
            outline.read_statements(0..outline.tokens.len(), None);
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
        self.word_before(self.find(self.nodes[node].head.clone(), &["("]))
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
    pub fn children(&self, parent: Option<usize>) -> Vec<usize> {
        (0..self.nodes.len()).filter(|node| self.nodes[*node].parent == parent).collect()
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
        (node + 1..self.nodes.len()).find(|later| self.nodes[*later].parent == self.nodes[node].parent)
    }

    pub fn previous_sibling(&self, node: usize) -> Option<usize> {
        (0..node).rfind(|earlier| self.nodes[*earlier].parent == self.nodes[node].parent)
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

    /// Splits `tokens` at each of `signs` that is outside brackets. Empty parts are left out.
    pub fn parts(&self, tokens: Range<usize>, signs: &[&str]) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut start = tokens.start;
        while start < tokens.end {
            let end = self.find(start..tokens.end, signs);
            if end > start {
                parts.push(start..end);
            }
            start = end + 1;
        }
        parts
    }

    fn add(&mut self, kind: NodeKind, head: Range<usize>, parent: Option<usize>) -> usize {
        self.nodes.push(Node { kind, end: head.end, head, parent, has_block: false });
        self.nodes.len() - 1
    }

    /// Parses Python, whose nesting comes from indentation.
    fn read_python(&mut self) {
        // These are the compound statements whose bodies have not ended, the outermost first.
        let mut open: Vec<usize> = Vec::new();
        for line in python::logical_lines(&self.tokens) {
            let depth = self.indentation(line.start).len();
            open.retain(|outer| self.indentation(self.nodes[*outer].head.start).len() < depth);
            let kind = match self.word(line.start) {
                "if" => NodeKind::If,
                "elif" | "else" | "except" | "finally" => NodeKind::Else,
                "while" | "for" => NodeKind::Loop,
                "def" => NodeKind::Function,
                "class" => NodeKind::Class,
                first if ["try", "with"].contains(&first) || self.word(line.end - 1) == ":" => NodeKind::Other,
                _ => NodeKind::Simple,
            };
            let mut at = line.start;
            if kind != NodeKind::Simple {
                at = (self.find(line.clone(), &[":"]) + 1).min(line.end);
                let node = self.add(kind, line.start..at, open.last().copied());
                self.nodes[node].has_block = at == line.end;
                open.push(node);
            }
            while at < line.end {
                // A statement has at least one token, even if that is a stray semicolon.
                let search_from = if self.word(at) == ";" { at + 1 } else { at };
                let end = self.find(search_from..line.end, &[";"]);
                self.add(NodeKind::Simple, at..end, open.last().copied());
                at = end + 1;
            }
            for outer in &open {
                self.nodes[*outer].end = line.end;
            }
        }
    }

    /// Parses the statements of C, C++ or Java in a range of tokens.
    fn read_statements(&mut self, range: Range<usize>, parent: Option<usize>) {
        let mut at = range.start;
        while at < range.end {
            at = self.read_statement(at..range.end, parent);
        }
    }

    /// Parses the first statement in `range`, and returns the index of the token after it.
    fn read_statement(&mut self, range: Range<usize>, parent: Option<usize>) -> usize {
        let (kind, head_end) = self.head(range.clone(), parent);
        let head_end = head_end.clamp(range.start + 1, range.end);
        let node = self.add(kind, range.start..head_end, parent);
        let is_whole = matches!(kind, NodeKind::Simple | NodeKind::Mark) || self.word(head_end - 1) == ";";
        if is_whole || head_end == range.end {
            return head_end;
        }
        let open = if self.word(range.start) == "{" { range.start } else { head_end };
        let mut end;
        if self.word(open) == "{" {
            end = (closing_bracket(&self.tokens, open) + 1).min(range.end);
            self.nodes[node].has_block = true;
            self.read_statements(open + 1..end - 1, Some(node));
        } else {
            end = self.read_statement(open..range.end, Some(node));
            // An `else` belongs to the nearest `if`.
            while end < range.end && self.word(end) == "else" && self.ends_in_an_if(node) {
                end = self.read_statement(end..range.end, Some(node));
            }
        }
        self.nodes[node].end = end;
        end
    }

    /// Tests whether the last child of `parent` is an `if` or an `else if`, which an `else` may follow.
    fn ends_in_an_if(&self, parent: usize) -> bool {
        self.children(Some(parent)).last().is_some_and(|last| self.mentions(*last, &["if"]))
    }

    /// Returns the kind of the statement that begins `range`, and the index of the token after its head.
    fn head(&self, range: Range<usize>, parent: Option<usize>) -> (NodeKind, usize) {
        let at = range.start;
        let after_brackets = |keyword: usize| closing_bracket(&self.tokens, keyword + 1) + 1;
        let follows_do = || self.children(parent).last().is_some_and(|last| self.first_word(*last) == "do");
        match (self.word(at), self.word(at + 1)) {
            ("#", _) => {
                let is_last = |token: &usize| self.ends_its_line(*token) && self.word(*token) != "\\";
                (NodeKind::Mark, range.clone().find(is_last).map_or(range.end, |last| last + 1))
            }
            ("if", _) => (NodeKind::If, after_brackets(at)),
            ("else", "if") => (NodeKind::Else, after_brackets(at + 1)),
            ("else" | "finally", _) => (NodeKind::Else, at + 1),
            ("catch", _) => (NodeKind::Else, after_brackets(at)),
            ("while", _) if follows_do() => (NodeKind::Else, after_brackets(at) + 1),
            ("while" | "for", _) => (NodeKind::Loop, after_brackets(at)),
            ("do", _) => (NodeKind::Loop, at + 1),
            ("switch", _) => (NodeKind::Other, after_brackets(at)),
            ("{", _) => (NodeKind::Other, at + 1),
            ("case" | "default", _) => (NodeKind::Mark, self.find(range, &[":", "->"]) + 1),
            (label, ":") if is_name(label) => (NodeKind::Mark, at + 2),
            _ => self.other_head(range, parent),
        }
    }

    /// Does the work of [`head`](Self::head) for a statement with no keyword of its own, such as a function or a class.
    fn other_head(&self, range: Range<usize>, parent: Option<usize>) -> (NodeKind, usize) {
        let stop = self.find(range.clone(), &[";", "{", "=", "return", "new"]);
        let has = |words: &[&str]| self.find(range.start..stop, words) < stop;
        let is_in_code = parent.is_some_and(|outer| self.nodes[outer].kind != NodeKind::Class);
        match self.word(stop) {
            // Java puts no semicolon after an enum or an interface.
            "{" if self.language == SourceLanguage::Java && has(&["enum", "interface"]) => {
                (NodeKind::Simple, closing_bracket(&self.tokens, stop) + 1)
            }
            "{" if has(&["class", "namespace", "record"]) || (has(&["struct"]) && !has(&["("])) => {
                (NodeKind::Class, stop)
            }
            "{" if has(&["("]) && !is_in_code => (NodeKind::Function, stop),
            "{" if has(&["(", "try"]) || self.word(stop - 1) == "static" => (NodeKind::Other, stop),
            _ => (NodeKind::Simple, self.find(range, &[";"]) + 1),
        }
    }
}
