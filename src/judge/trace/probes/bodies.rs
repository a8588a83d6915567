//! Places the probes of the statements within a function.

use super::Prober;
use super::calls::Recorded;
use crate::judge::code::is_name;
use crate::judge::code::outline::NodeKind;
use std::ops::Range;

impl Prober<'_> {
    /// Probes the statements directly within a node.
    pub(super) fn statements(&mut self, parent: usize) {
        let outline = self.outline;
        for &node in outline.children(Some(parent)) {
            // Java's `case … ->` takes one statement, so that gets braces to keep it with its probes.
            let follows_an_arrow = outline.word_before(outline.nodes[node].head.start) == "->";
            if follows_an_arrow {
                self.insert_before(outline.nodes[node].head.start, "{");
            }
            self.statement(node);
            if follows_an_arrow {
                self.insert_after(outline.nodes[node].end - 1, "}");
            }
        }
    }

    fn statement(&mut self, node: usize) {
        let outline = self.outline;
        let head = outline.nodes[node].head.clone();
        match (outline.nodes[node].kind, outline.first_word(node)) {
            (NodeKind::Mark, _) | (NodeKind::Simple, ";") => {}
            _ if self.defines_a_type(node) => self.item(node),
            (NodeKind::Simple, _) => {
                self.probe_before(node, self.without_semicolon(node), false);
                self.give_defaults(node);
            }
            (NodeKind::Function, _) => {
                self.probe_before(node, head, false);
                self.function(node);
            }
            (NodeKind::If, _) => {
                self.probe_before(node, head, true);
                self.body(node, "");
            }
            (NodeKind::Else, "else") if head.len() > 1 => self.else_if(node),
            (NodeKind::Else, "else") => self.body(node, ""),
            (NodeKind::Else, "while") => {
                self.condition(node, head.start + 2..head.end.saturating_sub(2), head.start..head.end - 1);
                self.add_loop(outline.previous_sibling(node).unwrap_or(node), node);
            }
            (NodeKind::Loop, "do") => self.body(node, ""),
            (NodeKind::Loop, keyword) => {
                let probe = if keyword == "for" {
                    self.for_head(node)
                } else {
                    self.condition(node, head.start + 2..head.end - 1, head)
                };
                self.body(node, &probe);
                self.add_loop(node, node);
            }
            (_, keyword) => {
                if keyword == "switch" {
                    self.probe_before(node, head, true);
                }
                self.statements(node);
            }
        }
    }

    /// Probes the body of a branch or a loop. Puts braces round it to keep it with its probes, and `probe` at its top.
    fn body(&mut self, node: usize, probe: &str) {
        let (start, end) = (self.outline.nodes[node].head.end, self.outline.nodes[node].end);
        if start < end {
            self.insert_before(start, format!("{{{probe}"));
            self.statements(node);
            self.insert_after(end - 1, "}");
        }
    }

    /// Makes an `else if` an `else` whose block holds the probe, the `if`, and all the branches after it.
    fn else_if(&mut self, node: usize) {
        let outline = self.outline;
        let test = outline.nodes[node].head.start + 1..outline.nodes[node].head.end;
        let probe = self.probe(test.clone(), true, &self.recorded_before(node));
        self.insert_before(test.start, format!("{{ {probe};"));
        self.body(node, "");
        self.insert_after(outline.nodes[outline.last_branch(node)].end - 1, "}");
    }

    /// Adds a statement to the script, and returns the expression that records it.
    fn probe(&mut self, range: Range<usize>, is_test: bool, recorded: &Recorded) -> String {
        let number = self.add_to_script(range, is_test);
        self.calls.probe(number, recorded)
    }

    /// Puts the probe of these tokens before their node. In Java a label must stay on its loop, so the probe goes before
    /// that. In C a `goto` should reach the probe.
    fn probe_before(&mut self, node: usize, range: Range<usize>, is_test: bool) {
        let outline = self.outline;
        let mut first = node;
        while let Some(label) =
            outline.previous_sibling(first).filter(|before| self.is_java() && outline.is_a_label(*before))
        {
            first = label;
        }
        let probe = self.probe(range, is_test, &self.recorded_before(node));
        self.insert_before(outline.nodes[first].head.start, format!(" {probe};"));
    }

    fn add_loop(&mut self, first: usize, last: usize) {
        let outline = self.outline;
        self.script.loops.push(outline.line(first)..=outline.last_line(last));
    }

    /// Probes the head of a `for`. Returns the probe for the top of the body, or an empty string.
    fn for_head(&mut self, node: usize) -> String {
        let head = self.outline.nodes[node].head.clone();
        let (start, close) = (head.start + 2, head.end - 1);
        let first_end = self.outline.find(start..close, &[";"]);
        if first_end >= close {
            self.probe_before(node, head, true);
            return String::new();
        }
        if first_end > start {
            self.probe_before(node, start..first_end, false);
            self.give_defaults(node);
        }
        let second_end = self.outline.find(first_end + 1..close, &[";"]);
        let probe = self.condition(node, first_end + 1..second_end, head);
        if second_end + 1 < close {
            let probe = self.probe(second_end + 1..close, false, &self.recorded_within(node));
            self.insert_before(second_end + 1, format!("{probe},"));
        }
        probe
    }

    /// Puts a probe into a loop's condition, and returns an empty string. Java must still see that `while (true)` never
    /// ends, so for a constant condition this returns a probe of the loop's `head`, to go at the top of its body.
    fn condition(&mut self, node: usize, range: Range<usize>, head: Range<usize>) -> String {
        let recorded = self.recorded_within(node);
        let is_constant = range.clone().map(|at| self.outline.word(at)).all(|word| !is_name(word) || word == "true");
        if is_constant {
            return self.probe(head, true, &recorded) + ";";
        }
        let probe = self.probe(range.clone(), true, &recorded);
        self.insert_before(range.start, format!("{probe}{}(", if self.is_java() { "&&" } else { "," }));
        self.insert_after(range.end - 1, ")");
        String::new()
    }

    /// Gives a value to each Java variable that a node declares without one, since a probe must be able to read it.
    fn give_defaults(&mut self, node: usize) {
        if !self.is_java() || self.outline.first_word(node) == "final" {
            return;
        }
        let declared: Vec<_> = self.scopes.declared_by(node).iter().map(|variable| variable.declared.clone()).collect();
        for variable in declared.into_iter().filter(|variable| !variable.has_value) {
            let default_value = match (variable.type_name.as_str(), variable.dimensions) {
                ("boolean", 0) => "=false",
                ("byte" | "char" | "short" | "int" | "long" | "float" | "double", 0) => "=0",
                _ => "=null",
            };
            self.insert_after(variable.last_token, default_value);
        }
    }
}
