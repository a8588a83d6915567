//! Builds the nodes of an [`Outline`]. It takes any tokens, and parses only as much as tells statements apart.

use super::declaration::closing_angle;
use super::outline::{CLASS_KEYWORDS, NodeKind, Outline};
use super::{is_name, python};
use crate::judge::source::SourceLanguage;
use std::ops::Range;

pub fn parse(outline: &mut Outline) {
    if outline.is_python() {
        outline.read_python();
    } else {
        outline.read_statements(0..outline.tokens.len(), None);
    }
}

impl Outline<'_> {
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
            end = (self.closing(open) + 1).min(range.end);
            self.nodes[node].has_block = true;
            self.read_statements(open + 1..end - 1, Some(node));
            // The semicolon after a lambda ends the statement that names it.
            if self.is_a_lambda(node) && end < range.end && self.word(end) == ";" {
                end += 1;
            }
        } else {
            end = self.read_statement(open..range.end, Some(node));
            while end < range.end && self.goes_on_with(node, self.word(end)) {
                end = self.read_statement(end..range.end, Some(node));
            }
        }
        self.nodes[node].end = end;
        end
    }

    /// Tests whether a statement that begins with `word` is a further part of the last child of `parent`. So an `else`
    /// belongs to the nearest `if`.
    fn goes_on_with(&self, parent: usize, word: &str) -> bool {
        let Some(&last) = self.children(Some(parent)).last() else { return false };
        match word {
            _ if self.is_a_label(last) => true,
            "else" => self.nodes[last].kind != NodeKind::Simple && self.mentions(last, &["if"]),
            "while" => self.first_word(last) == "do",
            "catch" | "finally" => ["try", "catch"].contains(&self.first_word(last)),
            _ => false,
        }
    }

    /// Returns the kind of the statement that begins `range`, and the index of the token after its head.
    fn head(&self, range: Range<usize>, parent: Option<usize>) -> (NodeKind, usize) {
        let at = range.start;
        let after_brackets = |keyword: usize| {
            let open = if self.word(keyword + 1) == "constexpr" { keyword + 2 } else { keyword + 1 };
            self.closing(open) + 1
        };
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
            ("case" | "default", _) if self.holds_code(parent) => (NodeKind::Mark, self.find(range, &[":", "->"]) + 1),
            (label, ":") if is_name(label) => (NodeKind::Mark, at + 2),
            // A template's parameters may hold `class` and `=`, which say nothing of what follows.
            ("template", "<") => {
                let after = closing_angle(&self.tokens, at + 1).map_or(at, |close| close + 1);
                self.other_head(after.min(range.end)..range.end, parent)
            }
            _ => self.other_head(range, parent),
        }
    }

    /// Does the work of [`head`](Self::head) for a statement with no keyword of its own, such as a function or a class.
    fn other_head(&self, range: Range<usize>, parent: Option<usize>) -> (NodeKind, usize) {
        let is_java = self.language == SourceLanguage::Java;
        let is_in_code = self.holds_code(parent);
        let is_an_operator = self.word(self.find(range.clone(), &[";", "{", "=", "operator"])) == "operator";
        let stops: &[&str] = if is_an_operator { &[";", "{"] } else { &[";", "{", "=", "return", "new"] };
        let stop = self.find(range.clone(), stops);
        let before_stop = range.start..stop;
        let has = |words: &[&str]| self.find(before_stop.clone(), words) < stop;
        // In C and C++, a head with brackets is a function's, though it may return a struct or be called `record`.
        let keyword = self.find(before_stop.clone(), &CLASS_KEYWORDS);
        let is_a_class = keyword < stop && if is_java { is_name(self.word(keyword + 1)) } else { !has(&["("]) };
        let simple = (NodeKind::Simple, self.find(range.clone(), &[";"]) + 1);
        match self.word(stop) {
            // Java puts no semicolon after an enum.
            "{" if has(&["enum"]) && is_java => (NodeKind::Simple, self.closing(stop) + 1),
            "{" if has(&["enum"]) && !has(&["("]) => simple,
            "{" if is_a_class => (NodeKind::Class, stop),
            "{" if has(&["("]) && !is_in_code => (NodeKind::Function, self.body_of_function(before_stop, range.end)),
            "{" if [")", "try", "static"].contains(&self.word_before(stop)) => (NodeKind::Other, stop),
            "=" if is_in_code && self.language == SourceLanguage::Cpp && self.word(stop + 1) == "[" => {
                let open = self.find(stop..range.end, &["{", ";"]);
                let is_whole_value = self.word(open) == "{" && self.word(self.closing(open) + 1) == ";";
                if is_whole_value { (NodeKind::Function, open) } else { simple }
            }
            _ => simple,
        }
    }

    /// Returns the index of the brace that opens a function's body. `head` ends at the first brace, which in a
    /// constructor may only set a field.
    fn body_of_function(&self, head: Range<usize>, end: usize) -> usize {
        let has_initialisers = self.word(self.closing(self.find(head.clone(), &["("])) + 1) == ":";
        let mut open = head.end;
        while has_initialisers && open < end && is_name(self.word(open - 1)) {
            open = self.find(self.closing(open) + 1..end, &["{"]);
        }
        open
    }
}
