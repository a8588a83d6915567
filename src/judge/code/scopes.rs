//! The table of a program's variables, and of where each is visible.

use super::closing_bracket;
use super::declaration::{self, Declared};
use super::outline::{NodeKind, Outline};
use crate::judge::source::SourceLanguage;
use std::collections::HashMap;

pub struct Scopes<'a> {
    outline: &'a Outline<'a>,
    /// Holds the variables in the order of the text.
    pub variables: Vec<ScopedVariable>,
    /// Holds the indices of each scope's variables.
    by_scope: HashMap<Option<usize>, Vec<usize>>,
}

pub struct ScopedVariable {
    pub declared: Declared,
    /// The node that declares the variable, or in Python first assigns it.
    pub node: usize,
    /// The node within which the variable is visible, or `None` for a global.
    pub scope: Option<usize>,
}

impl<'a> Scopes<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let mut scopes = Self { outline, variables: Vec::new(), by_scope: HashMap::new() };
        for node in 0..outline.nodes.len() {
            if outline.is_python() {
                scopes.add_python_variables(node);
            } else if !is_a_typedef(outline, node) {
                let is_own_scope = matches!(outline.nodes[node].kind, NodeKind::Function | NodeKind::Loop);
                let scope = match outline.nodes[node].kind {
                    _ if is_own_scope => Some(node),
                    NodeKind::Mark => None,
                    _ => outline.nodes[node].parent,
                };
                declarations(outline, node).into_iter().for_each(|declared| scopes.add(declared, node, scope));
            }
        }
        scopes
    }

    /// Returns the variables of one scope, in the order of the text.
    pub fn of_scope(&self, scope: Option<usize>) -> impl DoubleEndedIterator<Item = &ScopedVariable> {
        self.by_scope.get(&scope).into_iter().flatten().map(|index| &self.variables[*index])
    }

    /// Returns the variables that a node declares. Python has no declarations, so it gives none.
    pub fn declared_by(&self, node: usize) -> &[ScopedVariable] {
        if self.outline.is_python() {
            return &[];
        }
        let first = self.variables.partition_point(|variable| variable.node < node);
        let count = self.variables[first..].partition_point(|variable| variable.node == node);
        &self.variables[first..first + count]
    }

    /// Returns the variables that a statement in the place of `node` could use, with those that the node declares. The
    /// innermost come first, and within a scope the latest.
    pub fn visible_at(&self, node: usize) -> impl Iterator<Item = &ScopedVariable> {
        let outline = self.outline;
        let scopes = [node].into_iter().chain(outline.ancestors(node)).map(Some).chain([None]);
        let is_declared_in_time = move |variable: &&ScopedVariable| {
            let is_member = variable.scope.is_some_and(|scope| outline.nodes[scope].kind == NodeKind::Class);
            variable.node <= node || is_member || outline.is_python()
        };
        scopes.flat_map(|scope| self.of_scope(scope).rev()).filter(is_declared_in_time)
    }

    /// Returns the first variable with this name, in any scope.
    pub fn named(&self, name: &str) -> Option<&Declared> {
        self.variables.iter().map(|variable| &variable.declared).find(|declared| declared.name == name)
    }

    fn add(&mut self, declared: Declared, node: usize, scope: Option<usize>) {
        self.by_scope.entry(scope).or_default().push(self.variables.len());
        self.variables.push(ScopedVariable { declared, node, scope });
    }

    /// Adds the names that a Python statement assigns for the first time in its scope, or a function's parameters.
    fn add_python_variables(&mut self, node: usize) {
        let outline = self.outline;
        let is_function = outline.nodes[node].kind == NodeKind::Function;
        let scope = if is_function { Some(node) } else { outline.enclosing(node, NodeKind::Function) };
        let statement = outline.statement(node);
        for place in statement.places.iter().filter(|place| place.words.len() == 1 && (place.is_written || is_function))
        {
            let name = statement.root(place);
            if ["def", "_", "input"].contains(&name) || self.of_scope(scope).any(|known| known.declared.name == name) {
                continue;
            }
            let mut declared = infer_python_type(outline, name);
            // `name = [[…` makes a grid.
            if statement.words.windows(5).any(|words| words[0] == name && words[2] == "[" && words[3] == "[") {
                declared.dimensions = 2;
            }
            self.add(declared, node, scope);
        }
    }
}

/// Tests whether the names that a node declares are those of types.
pub fn is_a_typedef(outline: &Outline, node: usize) -> bool {
    outline.first_word(class_before(outline, node).unwrap_or(node)) == "typedef"
}

/// Returns the class whose definition a node ends, as `robot;` does in `struct { … } robot;`.
pub fn class_before(outline: &Outline, node: usize) -> Option<usize> {
    let class = outline.previous_sibling(node).filter(|before| outline.nodes[*before].kind == NodeKind::Class)?;
    (outline.language.is_c_or_cpp() && outline.first_word(class) != "namespace").then_some(class)
}

/// Returns the names that a node of C, C++ or Java declares.
pub fn declarations(outline: &Outline, node: usize) -> Vec<Declared> {
    let head = outline.nodes[node].head.clone();
    let tokens = &outline.tokens[..head.end];
    let of_type = |type_name| Declared { type_name, ..Declared::default() };
    let in_brackets = |open: usize| open + 1..closing_bracket(tokens, open).clamp(open + 1, head.end.max(open + 1));
    let brace = outline.find(head.clone(), &["{"]);
    let mut found = match outline.nodes[node].kind {
        NodeKind::Simple if let Some(class) = class_before(outline, node) => {
            declaration::declarators(tokens, head.start, &of_type(outline.class_name(class)))
        }
        NodeKind::Simple if brace < head.end && outline.find(head.start..brace, &["enum"]) < brace => {
            declaration::declarators(tokens, outline.closing(brace) + 1, &of_type("int".into()))
        }
        NodeKind::Simple => declaration::variables(tokens, head),
        NodeKind::Function if outline.parameter_list(node) < head.end => {
            declaration::parameters(tokens, in_brackets(outline.parameter_list(node)))
        }
        NodeKind::Loop if outline.first_word(node) == "for" && head.len() > 2 => {
            let parts = in_brackets(head.start + 1);
            declaration::variables(tokens, parts.start..outline.find(parts, &[";"]))
        }
        // The four tokens of `#define WALL 1` are taken to declare a global.
        NodeKind::Mark
            if head.len() == 4
                && outline.first_word(node) == "#"
                && outline.word(head.end - 1).parse::<u32>().is_ok() =>
        {
            vec![Declared { name: outline.word(head.start + 2).into(), has_value: true, ..of_type("int".into()) }]
        }
        _ => Vec::new(),
    };
    // In C, a name with brackets after it is always a function.
    found.retain(|each| outline.language != SourceLanguage::C || outline.word(each.last_token + 1) != "(");
    found
}

/// Guesses what a Python variable holds from the subscripts and fields that follow its name anywhere in the program.
fn infer_python_type(outline: &Outline, name: &str) -> Declared {
    let mut declared = Declared { name: name.into(), has_value: true, ..Declared::default() };
    for mut at in (0..outline.tokens.len()).filter(|at| outline.word(*at) == name) {
        let mut dimensions = 0;
        while outline.word(at + 1) == "[" {
            at = closing_bracket(&outline.tokens, at + 1);
            dimensions += 1;
        }
        declared.dimensions = declared.dimensions.max(dimensions);
        if dimensions == 0 && outline.word(at + 1) == "." {
            declared.type_name = "object".into();
        }
    }
    declared
}
