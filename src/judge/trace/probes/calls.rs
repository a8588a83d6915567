//! The text of the calls that go into a program, to `recorder.h` or to `RobovacRecorder.java`.

use crate::judge::code::declaration::{BUILT_IN, Declared};
use crate::judge::source::SourceLanguage;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// Each probe names every local that it records, so with hundreds the copy would take gigabytes to compile.
const MOST_LOCALS: usize = 32;

/// What a statement can see, apart from the globals.
#[derive(Clone, Default)]
pub struct Scope {
    pub locals: Vec<Declared>,
    pub class: String,
    pub has_this: bool,
}

pub struct Calls {
    pub language: SourceLanguage,
    /// The fields of each of the program's own types.
    pub records: HashMap<String, Vec<Declared>>,
    /// How often the program has each word.
    pub mentions: HashMap<String, usize>,
}

impl Calls {
    /// An expression that records the view before a statement, or without one at the end of a function.
    pub fn probe(&self, statement: Option<usize>, scope: &Scope) -> String {
        let number = statement.map_or(-1, |number| number as i64);
        // Of two variables with one name, only the later can be reached.
        let mut names = HashSet::new();
        let mut visible: Vec<_> = scope.locals.iter().rev().filter(|local| names.insert(&local.name)).collect();
        if visible.len() > MOST_LOCALS {
            visible.sort_by_cached_key(|local| Reverse(self.mentions.get(&local.name)));
            visible.truncate(MOST_LOCALS);
        }
        if self.language == SourceLanguage::Java {
            let owner = match scope.class.as_str() {
                _ if scope.has_this => "this".into(),
                "" => "java.lang.invoke.MethodHandles.lookup().lookupClass()".into(),
                class => format!("{class}.class"),
            };
            let names: String = visible.iter().map(|local| format!("\"{}\",", local.name)).collect();
            let values: String = visible.iter().map(|local| format!("{},", local.name)).collect();
            return format!("RobovacRecorder.at({number}, {owner}, new String[]{{{names}}}, new Object[]{{{values}}})");
        }
        let locals: String = visible.iter().map(|local| self.variable(local, &local.name, 0)).collect();
        let fields = if scope.has_this { "this->robovac_fields();" } else { "" };
        format!("({{{locals}{fields}robovac_at({number});}})")
    }

    /// What goes after a function's opening brace, and before its closing one.
    pub fn frame(&self, at_entry: &Scope, at_end: &Scope) -> (String, String) {
        if self.language == SourceLanguage::Java {
            let view = self.probe(None, at_entry);
            return (
                "RobovacRecorder.enter(); try {".into(),
                format!("}} finally {{{view}; RobovacRecorder.leave();}}"),
            );
        }
        ("ROBOVAC_FRAME ".into(), format!(" {};", self.probe(None, at_end)))
    }

    /// The member that lets the recorder read a C++ class, whatever is private.
    pub fn fields_method(&self, fields: &[Declared]) -> String {
        let values: String = fields.iter().map(|field| self.variable(field, &field.name, 0)).collect();
        format!(" public: void robovac_fields() const {{{values}}}")
    }

    /// Each global comes with its namespace, such as `::` or `::boj::`.
    pub fn globals_function(&self, globals: &[(String, Declared)]) -> String {
        let named =
            |(namespace, global): &(String, Declared)| self.variable(global, &format!("{namespace}{}", global.name), 0);
        format!("\nvoid robovac_globals(void) {{{}}}\n", globals.iter().map(named).collect::<String>())
    }

    fn variable(&self, variable: &Declared, expression: &str, depth: usize) -> String {
        format!("robovac_name(\"{}\");{}", variable.name, self.value(variable, expression, depth))
    }

    /// Arrays are walked here, since a template cannot take one whose length is a variable.
    fn value(&self, variable: &Declared, expression: &str, depth: usize) -> String {
        const UNKNOWN: &str = "robovac_word(\"null\");";
        // In C a `typedef` may share its name with a struct that it holds.
        const DEEPEST: usize = 4;
        let fields = self.records.get(&variable.type_name).filter(|_| depth < DEEPEST);
        if variable.dimensions > 0 {
            let index = format!("robovac_{depth}");
            let item = Declared { dimensions: variable.dimensions - 1, ..variable.clone() };
            let item = self.value(&item, &format!("{expression}[{index}]"), depth + 1);
            return format!("robovac_open('[');ROBOVAC_EACH({index}, {expression}){{{item}}}robovac_close(']');");
        }
        if variable.pointers > 0 {
            // Only a pointer that was given a value can be followed, and only to a type that is complete.
            let is_known = fields.is_some() || BUILT_IN[1..].contains(&variable.type_name.as_str());
            if variable.pointers > 1 || !variable.has_value || !is_known || depth > 0 {
                return UNKNOWN.into();
            }
            let target =
                self.value(&Declared { pointers: 0, ..variable.clone() }, &format!("(*{expression})"), depth + 1);
            return format!("if({expression}){{{target}}}else {UNKNOWN}");
        }
        match fields {
            Some(fields) if self.language == SourceLanguage::C => {
                let field = |field: &Declared| self.variable(field, &format!("{expression}.{}", field.name), depth + 1);
                format!("robovac_open('{{');{}robovac_close('}}');", fields.iter().map(field).collect::<String>())
            }
            _ => format!("ROBOVAC_VALUE({expression});"),
        }
    }
}
