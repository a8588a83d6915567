//! Chooses the variables that a probe records: the locals that its code could read without a compiler's complaint.

use super::Prober;
use super::calls::Recorded;
use crate::judge::code::declaration::Declared;
use crate::judge::code::outline::NodeKind;
use crate::judge::code::scopes::ScopedVariable;

impl Prober<'_> {
    /// Returns what is recorded just before a node runs.
    pub(super) fn recorded_before(&self, node: usize) -> Recorded {
        self.recorded(
            node,
            self.outline.nodes[node].parent,
            self.scopes.visible_at(node).filter(|variable| variable.node != node),
        )
    }

    /// Returns what is recorded within a loop's head or at the top of a function, with what that head declares.
    pub(super) fn recorded_within(&self, node: usize) -> Recorded {
        self.recorded(node, Some(node), self.scopes.visible_at(node))
    }

    pub(super) fn recorded_at_end_of(&self, function: usize) -> Recorded {
        let outer = self.scopes.visible_at(function).filter(|variable| variable.scope != Some(function));
        self.recorded(function, Some(function), self.scopes.of_scope(Some(function)).rev().chain(outer))
    }

    /// Keeps those of the `visible` variables that a probe at `node`, which lies in `scope`, can record.
    fn recorded<'s>(
        &self,
        node: usize,
        scope: Option<usize>,
        visible: impl Iterator<Item = &'s ScopedVariable>,
    ) -> Recorded {
        let outline = self.outline;
        // A lambda that takes everything by reference has the locals of the function round it too.
        let mut local_scopes = Vec::new();
        let mut function = None;
        for scope in scope.into_iter().flat_map(|scope| [scope].into_iter().chain(outline.ancestors(scope))) {
            local_scopes.push(Some(scope));
            if outline.nodes[scope].kind == NodeKind::Function && !self.captures_everything(scope) {
                function = Some(scope);
                break;
            }
        }
        let locals =
            visible.filter(|variable| local_scopes.contains(&variable.scope) && self.has_been_set(variable, node));
        let class = function.and_then(|function| self.class_of(function));
        Recorded {
            locals: locals.map(|variable| self.as_recorded(variable)).collect(),
            has_this: class.is_some()
                && function.is_some_and(|function| !outline.mentions(function, &["static", "friend"])),
            class: class.unwrap_or_default(),
        }
    }

    fn captures_everything(&self, function: usize) -> bool {
        let outline = self.outline;
        let sign = outline.find(outline.nodes[function].head.clone(), &["="]);
        outline.is_a_lambda(function) && [outline.word(sign + 2), outline.word(sign + 3)] == ["&", "]"]
    }

    /// Tests whether a local may be read at `node`. Java refuses to read one that may not have been set, and a `final`
    /// one cannot be given a default. The jump to a `case` passes over the declarations of the cases before it.
    fn has_been_set(&self, variable: &ScopedVariable, node: usize) -> bool {
        let outline = self.outline;
        let is_blank_final =
            self.is_java() && !variable.declared.has_value && outline.first_word(variable.node) == "final";
        let is_in_a_switch = variable.scope.is_some_and(|scope| outline.first_word(scope) == "switch");
        let later_siblings = std::iter::successors(Some(variable.node), |each| outline.next_sibling(*each));
        let is_a_case = |each: usize| ["case", "default"].contains(&outline.first_word(each));
        let is_jumped_over = is_in_a_switch && later_siblings.take_while(|each| *each <= node).any(is_a_case);
        !is_blank_final && !is_jumped_over
    }

    fn as_recorded(&self, variable: &ScopedVariable) -> Declared {
        let declared = variable.declared.clone();
        let is_parameter = self.outline.nodes[variable.node].kind == NodeKind::Function;
        // An array parameter in C or C++ has lost its length. As a pointer to a pointer, it is recorded as unknown.
        if is_parameter && declared.dimensions > 0 && !self.is_java() {
            return Declared { dimensions: 0, pointers: 2, ..declared };
        }
        declared
    }

    /// Returns the name of the class that a function is a method of. What stands outside Java's classes belongs to a
    /// class that has no name.
    pub(super) fn class_of(&self, function: usize) -> Option<String> {
        let outline = self.outline;
        let bracket = outline.parameter_list(function);
        let qualifier = outline.word(bracket.saturating_sub(3));
        match outline.nodes[function].parent {
            Some(parent)
                if outline.nodes[parent].kind == NodeKind::Class && outline.first_word(parent) != "namespace" =>
            {
                Some(outline.class_name(parent))
            }
            _ if self.is_java() => Some(String::new()),
            _ if outline.word(bracket.saturating_sub(2)) == "::"
                && self.calls.struct_fields.contains_key(qualifier) =>
            {
                Some(qualifier.into())
            }
            _ => None,
        }
    }
}
