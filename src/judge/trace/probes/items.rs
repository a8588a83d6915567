//! Parses the *items* outside function bodies: namespaces, types, globals, fields and the heads of functions.

use super::Prober;
use super::calls::{Global, Scope};
use crate::judge::code::Splice;
use crate::judge::code::declaration::{self, Declared};
use crate::judge::code::is_name;
use crate::judge::source::SourceLanguage;
use std::mem;
use std::ops::Range;

impl Prober<'_> {
    /// Parses the items of a file or of a namespace, and collects their globals.
    pub(super) fn file(&mut self, range: Range<usize>, namespace: &str) {
        let mut at = range.start;
        while at < range.end {
            let open = self.find(at, &[";", "{"]);
            if self.word(at) == "namespace" && self.word(open) == "{" {
                let name: String = (at + 1..open).map(|at| self.word(at)).collect();
                let inner = if name.is_empty() { namespace.into() } else { format!("{namespace}{name}::") };
                self.file(open + 1..self.closing(open), &inner);
                at = self.closing(open) + 1;
                continue;
            }
            // What stands outside Java's classes belongs to a class that has no name.
            let (variables, next) = self.item(at, self.is_java().then_some(""));
            // A global pointer starts as null, which is safe to test.
            for variable in variables {
                let declared = Declared { has_value: true, ..variable };
                self.globals.push(Global { namespace: namespace.into(), declared });
            }
            at = next;
        }
    }

    /// Parses the item at `at`. Returns the variables that it declares, and the position after it.
    pub(super) fn item(&mut self, at: usize, class: Option<&str>) -> (Vec<Declared>, usize) {
        if ["public", "private", "protected"].contains(&self.word(at)) && self.word(at + 1) == ":" {
            return (Vec::new(), at + 2);
        }
        if self.word(at) == "template" && !self.is_java() {
            return self.item(self.find(at, &[">", ">>"]) + 1, class);
        }
        if let Some((keyword, open)) = self.type_head(at) {
            return self.type_definition(at, keyword, open);
        }
        let open = self.find(at, &[";", "{"]);
        let is_assignment = self.find(at, &[";", "{", "="]) < open && !self.mentions_any(at..open, &["operator"]);
        if self.word(open) == "{" && !is_assignment && (self.is_java() || self.mentions_any(at..open, &["("])) {
            return (Vec::new(), self.function(at, open, class));
        }
        let end = self.find(at, &[";"]);
        let mut variables = self.variables(at..end);
        if self.word(at) == "typedef" {
            self.add_aliases(&variables);
            variables.clear();
        }
        if !variables.is_empty() {
            // The declaration never runs as a step, but it may define a table that a wrong move reads.
            self.add_to_script(at..end, false);
        }
        if class.is_some() && self.mentions_any(at..end, &["static"]) {
            variables.clear();
        }
        // In C a name with brackets after it is always a function.
        variables.retain(|each| self.calls.language != SourceLanguage::C || self.word(each.last_token + 1) != "(");
        (variables, end + 1)
    }

    /// Returns the positions of the keyword and of the opening brace, if a type is defined at `at`.
    pub(super) fn type_head(&self, at: usize) -> Option<(usize, usize)> {
        let open = self.find(at, &[";", "{", "="]);
        let is_keyword = |at: &usize| match self.word(*at) {
            "struct" | "union" => !self.is_java(),
            "interface" | "record" => self.is_java() && is_name(self.word(at + 1)),
            word => word == "class" || word == "enum",
        };
        let keyword = (at..open).rfind(is_keyword)?;
        let is_function = !self.is_java() && self.mentions_any(at..open, &["("]);
        (self.word(open) == "{" && !is_function).then_some((keyword, open))
    }

    /// Parses a type and its members. Returns any variables that are declared with it, and the position after it.
    fn type_definition(&mut self, at: usize, keyword: usize, open: usize) -> (Vec<Declared>, usize) {
        let close = self.closing(open);
        let is_named = is_name(self.word(keyword + 1));
        let name = if is_named { self.word(keyword + 1).into() } else { format!("unnamed at {open}") };
        if !self.mentions_any(at..open, &["enum"]) {
            let mut fields = Vec::new();
            let mut member = open + 1;
            while member < close {
                let (variables, next) = self.item(member, Some(&name));
                // A field that is a pointer may never have been set.
                fields.extend(variables.into_iter().map(|field| Declared { has_value: false, ..field }));
                member = next;
            }
            if self.calls.language == SourceLanguage::Cpp {
                self.insert_before(close, self.calls.fields_method(&fields));
            }
            self.calls.struct_fields.insert(name.clone(), fields);
        }
        if self.is_java() {
            return (Vec::new(), close + 1);
        }
        let end = self.find(close + 1, &[";"]).min(self.tokens.len());
        let shared = Declared { type_name: name, ..Declared::default() };
        let variables = declaration::declarators(&self.tokens[..end], close + 1, &shared);
        if self.word(at) == "typedef" {
            self.add_aliases(&variables);
            return (Vec::new(), end + 1);
        }
        self.add_to_script(close + 1..end, false);
        (variables, end + 1)
    }

    /// Registers the names that a `typedef` gives to a struct.
    fn add_aliases(&mut self, names: &[Declared]) {
        for alias in names.iter().filter(|alias| alias.pointers == 0 && alias.dimensions == 0) {
            if let Some(fields) = self.calls.struct_fields.get(&alias.type_name).cloned() {
                self.calls.struct_fields.insert(alias.name.clone(), fields);
            }
        }
    }

    /// Parses a function or one of Java's initialiser blocks, and returns the position after it.
    fn function(&mut self, at: usize, mut open: usize, class: Option<&str>) -> usize {
        let mut open_bracket = self.find(at, &["(", "{"]);
        // The brackets of an annotation, as in `@Name(…)`, are not the function's.
        while self.word(open_bracket.saturating_sub(2)) == "@" && open_bracket < open {
            open_bracket = self.find(self.closing(open_bracket) + 1, &["(", "{"]);
        }
        // A constructor may set its fields with braces before its body.
        let has_initialisers = self.word(self.closing(open_bracket) + 1) == ":";
        while has_initialisers && self.word(open) == "{" && is_name(self.word(open - 1)) {
            open = self.find(self.closing(open) + 1, &["{"]);
        }
        let close = self.closing(open);
        let before_bracket = |distance: usize| open_bracket.checked_sub(distance).map_or("", |at| self.word(at));
        let qualifier = (before_bracket(2) == "::").then(|| before_bracket(3));
        let class = class.or(qualifier.filter(|name| self.calls.struct_fields.contains_key(*name)));
        // The lines of a constructor that only copies its arguments would explain nothing.
        let is_plain_constructor = class == Some(before_bracket(1))
            && (!self.mentions_any(open..close, &["while", "for"]) || self.mentions_any(open..close, &["super"]));
        if open_bracket >= open || is_plain_constructor || self.mentions_any(at..open, &["operator", "constexpr"]) {
            return close + 1;
        }
        let scope = Scope {
            locals: self.parameters(open_bracket),
            class: class.unwrap_or_default().into(),
            has_this: class.is_some() && !self.mentions_any(at..open, &["static", "friend"]),
        };
        self.function_body(open, scope)
    }

    /// Returns the parameters in the list that opens at `open_bracket`.
    pub(super) fn parameters(&self, open_bracket: usize) -> Vec<Declared> {
        let mut parameters = declaration::parameters(self.tokens, open_bracket + 1..self.closing(open_bracket));
        // An array parameter in C or C++ has lost its length. As a pointer to a pointer, it is recorded as unknown.
        for array in parameters.iter_mut().filter(|each| each.dimensions > 0 && !self.is_java()) {
            array.dimensions = 0;
            array.pointers = 2;
        }
        parameters
    }

    /// Probes the body that opens at `open`, records its entry and exit, and returns the position after it.
    pub(super) fn function_body(&mut self, open: usize, scope: Scope) -> usize {
        let close = self.closing(open);
        let outer = mem::replace(&mut self.scope, scope.clone());
        let first = self.insertions.len();
        self.statements(open);
        let (entry, exit) = self.calls.frame(&scope, &self.scope);
        self.insertions.splice(first..first, self.tokens.get(open).map(|brace| Splice::at(brace.end(), entry)));
        self.insert_before(close, exit);
        self.scope = outer;
        close + 1
    }
}
