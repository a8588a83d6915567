//! Parses the statements within a function, and places their probes.
//!
//! A method that parses a statement takes the position of its first token, `at`, and returns the position after its last.
//! The statement's probe goes before the token `probe_at`, which is either `at` or the statement's label.

use super::Prober;
use super::calls::Scope;
use crate::judge::code::is_name;
use crate::judge::source::SourceLanguage;
use std::ops::Range;

impl Prober<'_> {
    /// Parses the statements of the block that opens at `open`, and leaves its variables in scope.
    pub(super) fn statements(&mut self, open: usize) {
        let outer = self.scope.locals.len();
        let mut at = open + 1;
        while at < self.closing(open) {
            if !["case", "default"].contains(&self.word(at)) {
                at = self.statement(at, at);
                continue;
            }
            // The jump to a label passes over the earlier cases' declarations.
            self.scope.locals.truncate(outer);
            let label_end = self.find(at, &[":", "->"]);
            at = if self.word(label_end) == "->" { self.body(label_end + 1, String::new()) } else { label_end + 1 };
        }
    }

    fn statement(&mut self, at: usize, probe_at: usize) -> usize {
        let outer = self.scope.locals.len();
        let next = match self.word(at) {
            ";" => at + 1,
            "{" => {
                self.statements(at);
                self.closing(at) + 1
            }
            "if" | "switch" => self.branch(at, probe_at),
            "while" | "do" | "for" => self.any_loop(at, probe_at),
            "try" | "catch" | "finally" | "synchronized" => self.statement(self.find(at + 1, &["{"]), probe_at),
            // In Java a label must stay on its loop. In C a `goto` should reach the probe.
            word if is_name(word) && self.word(at + 1) == ":" => {
                return self.statement(at + 2, if self.is_java() { probe_at } else { at + 2 });
            }
            _ => return self.simple(at, probe_at),
        };
        self.scope.locals.truncate(outer);
        next
    }

    /// Parses the body of a branch or a loop. Puts braces round it to keep it with its probes, and `probe` at its top.
    fn body(&mut self, at: usize, probe: String) -> usize {
        let outer = self.scope.locals.len();
        self.insert_before(at, format!("{{{probe}"));
        let mut next = self.statement(at, at);
        while ["catch", "finally"].contains(&self.word(next)) {
            next = self.statement(next, next);
        }
        self.insert_after(next - 1, "}");
        self.scope.locals.truncate(outer);
        next
    }

    fn probe_before(&mut self, probe_at: usize, range: Range<usize>, is_test: bool) {
        let probe = self.probe(range, is_test);
        self.insert_before(probe_at, format!(" {probe};"));
    }

    /// Parses an `if` with any `else`, or a `switch`.
    fn branch(&mut self, at: usize, probe_at: usize) -> usize {
        let close = self.closing(self.find(at, &["("]));
        self.probe_before(probe_at, at..close + 1, true);
        if self.word(at) == "switch" {
            return self.statement(close + 1, close + 1);
        }
        let next = self.body(close + 1, String::new());
        if self.word(next) == "else" { self.body(next + 1, String::new()) } else { next }
    }

    fn any_loop(&mut self, at: usize, probe_at: usize) -> usize {
        let close = self.closing(at + 1);
        let next = match self.word(at) {
            "do" => {
                let keyword = self.body(at + 1, String::new());
                let close = self.closing(keyword + 1);
                self.condition(keyword + 2..close, keyword..close + 1);
                close + 2
            }
            "while" => {
                let probe = self.condition(at + 2..close, at..close + 1);
                self.body(close + 1, probe)
            }
            _ => {
                let probe = self.for_head(at, close, probe_at);
                self.body(close + 1, probe)
            }
        };
        if let Some(last) = self.tokens.get(next - 1) {
            self.script.loops.push(self.tokens[at].line..=last.line);
        }
        next
    }

    /// Probes the head of a `for`, which ends at `close`. Returns the probe for the top of the body, or an empty string.
    fn for_head(&mut self, at: usize, close: usize, probe_at: usize) -> String {
        let first_end = self.find(at + 2, &[";"]);
        if first_end >= close {
            self.probe_before(probe_at, at..close + 1, true);
            self.scope.locals.extend(self.variables(at + 2..close));
            return String::new();
        }
        if first_end > at + 2 {
            self.probe_before(probe_at, at + 2..first_end, false);
            self.declare(at + 2..first_end);
        }
        let second_end = self.find(first_end + 1, &[";"]);
        let probe = self.condition(first_end + 1..second_end, at..close + 1);
        if second_end + 1 < close {
            let probe = self.probe(second_end + 1..close, false);
            self.insert_before(second_end + 1, format!("{probe},"));
        }
        probe
    }

    /// Puts a probe into a loop's condition, and returns an empty string. Java must still see that `while (true)` never
    /// ends, so for a constant condition this returns a probe of the loop's `head`, to go at the top of its body.
    fn condition(&mut self, range: Range<usize>, head: Range<usize>) -> String {
        let is_constant = range.clone().all(|at| !is_name(self.word(at)) || self.word(at) == "true");
        if is_constant {
            return self.probe(head, true) + ";";
        }
        let probe = self.probe(range.clone(), true);
        self.insert_before(range.start, format!("{probe}{}(", if self.is_java() { "&&" } else { "," }));
        self.insert_after(range.end - 1, ")");
        String::new()
    }

    /// Parses a statement that ends in a semicolon, or a local type.
    fn simple(&mut self, at: usize, probe_at: usize) -> usize {
        if self.type_head(at).is_some() || self.word(at) == "typedef" {
            let (variables, next) = self.item(at, None);
            self.scope.locals.extend(variables);
            return next;
        }
        let end = self.find(at, &[";"]);
        let lambda = (at..end).find_map(|at| self.lambda_body(at));
        if let Some((open, scope)) = lambda {
            self.probe_before(probe_at, at..open, false);
            self.function_body(open, scope);
        } else {
            self.probe_before(probe_at, at..end, false);
        }
        self.declare(at..end);
        end + 1
    }

    /// Brings the variables that these tokens declare into scope. In Java, it gives a value to any that has none.
    fn declare(&mut self, range: Range<usize>) {
        let is_final = self.word(range.start) == "final";
        for variable in self.variables(range) {
            if self.calls.language == SourceLanguage::C && self.word(variable.last_token + 1) == "(" {
                continue;
            }
            // Java refuses to read a variable that may not have been set.
            if self.is_java() && !variable.has_value {
                if is_final {
                    continue;
                }
                let default_value = match (variable.type_name.as_str(), variable.dimensions) {
                    ("boolean", 0) => "=false",
                    ("byte" | "char" | "short" | "int" | "long" | "float" | "double", 0) => "=0",
                    _ => "=null",
                };
                self.insert_after(variable.last_token, default_value);
            }
            self.scope.locals.push(variable);
        }
    }

    /// Returns the opening brace and the scope of a C++ lambda, if the token `at` is an `=` that assigns one.
    fn lambda_body(&self, at: usize) -> Option<(usize, Scope)> {
        if self.calls.language != SourceLanguage::Cpp || self.word(at) != "=" || self.word(at + 1) != "[" {
            return None;
        }
        let brackets = self.closing(at + 1) + 1;
        let open = self.find(brackets, &["{", ";"]);
        let sees_everything = self.word(at + 2) == "&" && self.word(at + 3) == "]";
        let mut scope = if sees_everything { self.scope.clone() } else { Scope::default() };
        if self.word(brackets) == "(" {
            scope.locals.extend(self.parameters(brackets));
        }
        (self.word(open) == "{").then_some((open, scope))
    }
}
