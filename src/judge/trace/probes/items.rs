//! What stands outside functions: namespaces, types, globals, fields and the heads of functions.

use super::Prober;
use super::calls::Scope;
use crate::judge::code::Splice;
use crate::judge::code::declaration::{self, Declared};
use crate::judge::code::is_name;
use crate::judge::source::SourceLanguage;
use std::mem;
use std::ops::Range;

impl Prober<'_> {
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
            // What stands outside Java's classes belongs to one that has no name.
            let (variables, next) = self.item(at, self.is_java().then_some(""));
            // A global pointer starts as null, which is safe to test.
            let globals =
                variables.into_iter().map(|global| (namespace.into(), Declared { has_value: true, ..global }));
            self.globals.extend(globals);
            at = next;
        }
    }

    /// The variables that the item at `at` declares, and the token after it.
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
        let is_assignment = self.find(at, &[";", "{", "="]) < open && !self.has(at..open, &["operator"]);
        if self.word(open) == "{" && !is_assignment && (self.is_java() || self.has(at..open, &["("])) {
            return (Vec::new(), self.function(at, open, class));
        }
        let end = self.find(at, &[";"]);
        let mut variables = self.variables(at..end);
        if self.word(at) == "typedef" {
            self.alias(&variables);
            variables.clear();
        }
        if !variables.is_empty() {
            // It is never recorded, but it may be a table that a wrong move reads.
            self.note(at..end, false);
        }
        if class.is_some() && self.has(at..end, &["static"]) {
            variables.clear();
        }
        // In C a name with brackets after it is always a function.
        variables.retain(|each| self.calls.language != SourceLanguage::C || self.word(each.last_token + 1) != "(");
        (variables, end + 1)
    }

    /// The keyword and the opening brace, if a type is defined at `at`.
    pub(super) fn type_head(&self, at: usize) -> Option<(usize, usize)> {
        let open = self.find(at, &[";", "{", "="]);
        let is_keyword = |at: &usize| match self.word(*at) {
            "struct" | "union" => !self.is_java(),
            "interface" | "record" => self.is_java() && is_name(self.word(at + 1)),
            word => word == "class" || word == "enum",
        };
        let keyword = (at..open).rfind(is_keyword)?;
        let is_function = !self.is_java() && self.has(at..open, &["("]);
        (self.word(open) == "{" && !is_function).then_some((keyword, open))
    }

    fn type_definition(&mut self, at: usize, keyword: usize, open: usize) -> (Vec<Declared>, usize) {
        let close = self.closing(open);
        let is_named = is_name(self.word(keyword + 1));
        let name = if is_named { self.word(keyword + 1).into() } else { format!("unnamed at {open}") };
        if !self.has(at..open, &["enum"]) {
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
            self.calls.records.insert(name.clone(), fields);
        }
        if self.is_java() {
            return (Vec::new(), close + 1);
        }
        let end = self.find(close + 1, &[";"]).min(self.tokens.len());
        let shared = Declared { type_name: name, ..Declared::default() };
        let variables = declaration::declarators(&self.tokens[..end], close + 1, &shared);
        if self.word(at) == "typedef" {
            self.alias(&variables);
            return (Vec::new(), end + 1);
        }
        self.note(close + 1..end, false);
        (variables, end + 1)
    }

    /// The names that a `typedef` gives to a record.
    fn alias(&mut self, names: &[Declared]) {
        for alias in names.iter().filter(|alias| alias.pointers + alias.dimensions == 0) {
            if let Some(fields) = self.calls.records.get(&alias.type_name).cloned() {
                self.calls.records.insert(alias.name.clone(), fields);
            }
        }
    }

    /// Gives the token after the function, or after Java's block of initialisation.
    fn function(&mut self, at: usize, mut open: usize, class: Option<&str>) -> usize {
        let mut brackets = self.find(at, &["(", "{"]);
        while self.word(brackets.saturating_sub(2)) == "@" && brackets < open {
            brackets = self.find(self.closing(brackets) + 1, &["(", "{"]);
        }
        // A constructor may set its fields with braces before its body.
        let has_initialisers = self.word(self.closing(brackets) + 1) == ":";
        while has_initialisers && self.word(open) == "{" && is_name(self.word(open - 1)) {
            open = self.find(self.closing(open) + 1, &["{"]);
        }
        let close = self.closing(open);
        let before_brackets = |distance: usize| brackets.checked_sub(distance).map_or("", |at| self.word(at));
        let qualifier = (before_brackets(2) == "::").then(|| before_brackets(3));
        let class = class.or(qualifier.filter(|name| self.calls.records.contains_key(*name)));
        // The lines of a constructor that only copies its arguments would explain nothing.
        let is_plain_constructor = class == Some(before_brackets(1))
            && (!self.has(open..close, &["while", "for"]) || self.has(open..close, &["super"]));
        if brackets >= open || is_plain_constructor || self.has(at..open, &["operator", "constexpr"]) {
            return close + 1;
        }
        let scope = Scope {
            locals: self.parameters(brackets),
            class: class.unwrap_or_default().into(),
            has_this: class.is_some() && !self.has(at..open, &["static", "friend"]),
        };
        self.function_body(open, scope)
    }

    pub(super) fn parameters(&self, brackets: usize) -> Vec<Declared> {
        let mut parameters = declaration::parameters(self.tokens, brackets + 1..self.closing(brackets));
        // An array that is passed in C or C++ has lost its length.
        for array in parameters.iter_mut().filter(|each| each.dimensions > 0 && !self.is_java()) {
            array.dimensions = 0;
            array.pointers = 2;
        }
        parameters
    }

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
