//! Writes the calls that go into a program. They are calls to `recorder.h` or to `RobovacRecorder.java`.

use crate::judge::code::declaration::{BUILT_IN, Declared};
use crate::judge::source::SourceLanguage;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// A probe records at most this many locals. It names each, so hundreds would take gigabytes to compile.
const MOST_LOCALS: usize = 32;

/// What a probe records, apart from the globals.
pub struct Recorded {
    /// Holds the local variables, the innermost first.
    pub locals: Vec<Declared>,
    /// The name of the enclosing class, or an empty string.
    pub class: String,
    pub has_this: bool,
}

pub struct Global {
    /// The prefix that reaches the variable from anywhere, such as `::` or `::boj::`. It is empty in C.
    pub namespace: String,
    pub declared: Declared,
}

pub struct CallWriter {
    pub language: SourceLanguage,
    /// Holds the fields of each of the program's own types.
    pub struct_fields: HashMap<String, Vec<Declared>>,
    /// Counts how often each token occurs in the program.
    pub mentions: HashMap<String, usize>,
}

impl CallWriter {
    /// Returns an expression that records the variables before a statement. Without a statement, it marks a function's end.
    pub fn probe(&self, statement: Option<usize>, recorded: &Recorded) -> String {
        let number = statement.map_or(-1, |number| number as i64);
        // A local hides any outer one of the same name, so only the innermost of each name is recorded.
        let mut names = HashSet::new();
        let mut visible: Vec<_> = recorded.locals.iter().filter(|local| names.insert(&local.name)).collect();
        if visible.len() > MOST_LOCALS {
            visible.sort_by_cached_key(|local| Reverse(self.mentions.get(&local.name)));
            visible.truncate(MOST_LOCALS);
        }
        if self.language == SourceLanguage::Java {
            let owner = if recorded.has_this {
                "this".into()
            } else if recorded.class.is_empty() {
                "java.lang.invoke.MethodHandles.lookup().lookupClass()".into()
            } else {
                format!("{}.class", recorded.class)
            };
            let names: String = visible.iter().map(|local| format!("\"{}\",", local.name)).collect();
            let values: String = visible.iter().map(|local| format!("{},", local.name)).collect();
            return format!("RobovacRecorder.at({number}, {owner}, new String[]{{{names}}}, new Object[]{{{values}}})");
        }
        let locals: String = visible.iter().map(|local| self.variable(local, &local.name, 0)).collect();
        let fields = if recorded.has_this { "this->robovac_fields();" } else { "" };
        format!("({{{locals}{fields}robovac_at({number});}})")
    }

    /// Returns the code that goes after a function's opening brace, and the code that goes before its closing one.
    pub fn frame(&self, at_entry: &Recorded, at_end: &Recorded) -> (String, String) {
        if self.language == SourceLanguage::Java {
            let probe = self.probe(None, at_entry);
            return (
                "RobovacRecorder.enter(); try {".into(),
                format!("}} finally {{{probe}; RobovacRecorder.leave();}}"),
            );
        }
        ("ROBOVAC_FRAME ".into(), format!(" {};", self.probe(None, at_end)))
    }

    /// Returns a method that lets the recorder read a C++ class's fields, including private ones.
    pub fn fields_method(&self, fields: &[Declared]) -> String {
        let values: String = fields.iter().map(|field| self.variable(field, &field.name, 0)).collect();
        format!(" public: void robovac_fields() const {{{values}}}")
    }

    /// Returns the function that the recorder calls to record the globals of a C or C++ program.
    pub fn globals_function(&self, globals: &[Global]) -> String {
        let named = |Global { namespace, declared }: &Global| {
            self.variable(declared, &format!("{namespace}{}", declared.name), 0)
        };
        format!("\nvoid robovac_globals(void) {{{}}}\n", globals.iter().map(named).collect::<String>())
    }

    /// Returns the statements that record a variable's name and its value, which `expression` gives.
    fn variable(&self, variable: &Declared, expression: &str, depth: usize) -> String {
        format!("robovac_name(\"{}\");{}", variable.name, self.value(variable, expression, depth))
    }

    /// Returns the statements that record a value.
    /// Arrays are walked here, since a template cannot take one whose length is a variable.
    fn value(&self, variable: &Declared, expression: &str, depth: usize) -> String {
        const UNKNOWN: &str = "robovac_word(\"null\");";
        // The depth is limited because in C a `typedef` may share its name with a struct that it holds.
        const DEEPEST: usize = 4;
        let fields = if depth < DEEPEST { self.struct_fields.get(&variable.type_name) } else { None };
        if variable.dimensions > 0 {
            let index = format!("robovac_{depth}");
            let item = Declared { dimensions: variable.dimensions - 1, ..variable.clone() };
            let item = self.value(&item, &format!("{expression}[{index}]"), depth + 1);
            return format!("robovac_open('[');ROBOVAC_EACH({index}, {expression}){{{item}}}robovac_close(']');");
        }
        if variable.pointers > 0 {
            // Only a pointer that was given a value can be followed, and only to a type that is complete.
            let type_name = variable.type_name.as_str();
            let is_known = fields.is_some() || (type_name != "void" && BUILT_IN.contains(&type_name));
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
