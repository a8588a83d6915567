//! Visits the *items* outside function bodies: namespaces, types, globals, fields and functions.

use super::Prober;
use super::calls::Global;
use crate::judge::code::declaration::Declared;
use crate::judge::code::outline::NodeKind;
use crate::judge::code::scopes::{class_before, declarations, is_a_typedef};
use crate::judge::source::SourceLanguage;

impl Prober<'_> {
    /// Visits the items of the file or of a namespace, and collects their globals.
    pub(super) fn file(&mut self, parent: Option<usize>, namespace: &str) {
        let outline = self.outline;
        for &node in outline.children(parent) {
            if outline.nodes[node].kind == NodeKind::Class && outline.first_word(node) == "namespace" {
                let name: String = outline.words(node).skip(1).collect();
                self.file(Some(node), &if name.is_empty() { namespace.into() } else { format!("{namespace}{name}::") });
                continue;
            }
            self.item(node);
            for variable in self.scopes.declared_by(node).iter().filter(|variable| variable.scope == parent) {
                // A global pointer starts as null, which is safe to test.
                let declared = Declared { has_value: true, ..variable.declared.clone() };
                self.globals.push(Global { namespace: namespace.into(), declared });
            }
        }
    }

    pub(super) fn item(&mut self, node: usize) {
        match self.outline.nodes[node].kind {
            NodeKind::Class => self.class(node),
            NodeKind::Function if self.is_worth_probing(node) => self.function(node),
            NodeKind::Simple if is_a_typedef(self.outline, node) => self.add_aliases(node),
            // The declaration never runs as a step, but it may define a table that a wrong move reads.
            NodeKind::Simple if !self.scopes.declared_by(node).is_empty() => {
                self.add_to_script(self.without_semicolon(node), false);
            }
            _ => {}
        }
    }

    /// Tests whether a node within a function defines a type, and so does not run.
    pub(super) fn defines_a_type(&self, node: usize) -> bool {
        let outline = self.outline;
        outline.nodes[node].kind == NodeKind::Class
            || class_before(outline, node).is_some()
            || ["typedef", "enum"].contains(&outline.first_word(node))
    }

    /// Visits a class's members, and registers its fields.
    fn class(&mut self, node: usize) {
        let outline = self.outline;
        for &member in outline.children(Some(node)) {
            self.item(member);
        }
        let fields = self.scopes.of_scope(Some(node)).filter(|field| !outline.mentions(field.node, &["static"]));
        // A field that is a pointer may never have been set.
        let fields: Vec<_> = fields.map(|field| Declared { has_value: false, ..field.declared.clone() }).collect();
        if let Some((_, close)) = outline.braces(node)
            && outline.language == SourceLanguage::Cpp
        {
            self.insert_before(close, self.calls.fields_method(&fields));
        }
        self.calls.struct_fields.insert(outline.class_name(node), fields);
    }

    /// Registers the names that a `typedef` gives to a struct.
    fn add_aliases(&mut self, node: usize) {
        for alias in
            declarations(self.outline, node).iter().filter(|alias| alias.pointers == 0 && alias.dimensions == 0)
        {
            if let Some(fields) = self.calls.struct_fields.get(&alias.type_name).cloned() {
                self.calls.struct_fields.insert(alias.name.clone(), fields);
            }
        }
    }

    fn is_worth_probing(&self, function: usize) -> bool {
        let outline = self.outline;
        let body = &outline.tokens[outline.nodes[function].head.end..outline.nodes[function].end];
        let has = |words: &[&str]| body.iter().any(|token| words.contains(&token.text));
        // The lines of a constructor that only copies its arguments would explain nothing.
        let is_constructor = self.class_of(function).is_some_and(|class| class == outline.name(function));
        let is_plain_constructor = is_constructor && (!has(&["while", "for"]) || has(&["super"]));
        !is_plain_constructor && !outline.mentions(function, &["operator", "constexpr"])
    }

    /// Probes a function's body, and records its entry and its exit.
    pub(super) fn function(&mut self, node: usize) {
        let Some((open, close)) = self.outline.braces(node) else { return };
        let (entry, exit) = self.calls.frame(&self.recorded_within(node), &self.recorded_at_end_of(node));
        self.insert_after(open, entry);
        self.statements(node);
        self.insert_before(close, exit);
    }
}
