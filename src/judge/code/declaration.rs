//! Parses the variables that a declaration in C, C++ or Java introduces.
//!
//! A *declarator* is the part of a declaration that belongs to one variable, such as `*p` or `dx[4]` in `int *p,
//! dx[4]`.

use super::{Token, closing_bracket, is_name};
use std::ops::Range;

/// A declared variable.
#[derive(Clone, Debug, Default)]
pub struct Declared {
    pub name: String,
    /// Holds the last word of the type, such as `int` or `Robot`.
    pub type_name: String,
    /// Counts the `*` signs in the declarator.
    pub pointers: usize,
    /// Counts the array dimensions.
    pub dimensions: usize,
    /// Is true if the variable is initialised, or is a parameter.
    pub has_value: bool,
    /// Holds the index of the declarator's last token, after which an initial value would go.
    pub last_token: usize,
}

pub const BUILT_IN: [&str; 14] = [
    "void", "bool", "_Bool", "boolean", "byte", "char", "short", "int", "long", "float", "double", "signed",
    "unsigned", "auto",
];
const MODIFIERS: [&str; 18] = [
    "const",
    "constexpr",
    "static",
    "volatile",
    "register",
    "inline",
    "mutable",
    "final",
    "public",
    "private",
    "protected",
    "struct",
    "class",
    "union",
    "enum",
    "typename",
    "typedef",
    "__restrict",
];
/// These keywords can stand before a name without declaring it, as in `return count`.
const NOT_TYPES: [&str; 14] = [
    "return", "goto", "break", "continue", "throw", "delete", "new", "using", "assert", "yield", "extern", "friend",
    "import", "package",
];

/// Parses the tokens in `range` as a declaration. The list is empty if they are not one.
pub fn variables(tokens: &[Token], range: Range<usize>) -> Vec<Declared> {
    let tokens = &tokens[..range.end];
    let Some((shared, next)) = read_type(tokens, range.start) else { return Vec::new() };
    declarators(tokens, next, &shared)
}

/// Parses a function's parameters. `range` is the tokens between its brackets.
pub fn parameters(tokens: &[Token], range: Range<usize>) -> Vec<Declared> {
    let tokens = &tokens[..range.end];
    let mut parameters = Vec::new();
    let mut at = range.start;
    while at < tokens.len() {
        if let Some((shared, next)) = read_type(tokens, at) {
            parameters.extend(declarator(tokens, next, &shared).map(|each| Declared { has_value: true, ..each }));
            at = next;
        }
        at = next_comma(tokens, at) + 1;
    }
    parameters
}

/// Parses the declarators from `at` to the end of `tokens`. `shared` holds the type that they have in common.
pub fn declarators(tokens: &[Token], mut at: usize, shared: &Declared) -> Vec<Declared> {
    if let Some(names) = structured_binding(tokens, at, shared) {
        return names;
    }
    let mut found = Vec::from_iter(declarator(tokens, at, shared));
    while !found.is_empty() && at < tokens.len() {
        at = next_comma(tokens, at) + 1;
        found.extend(declarator(tokens, at, shared));
    }
    found
}

fn word<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

/// Parses the type at `at`. Returns what the declaration's variables share, and the index of the token after the type.
fn read_type(tokens: &[Token], mut at: usize) -> Option<(Declared, usize)> {
    let mut shared = Declared::default();
    loop {
        let next = word(tokens, at);
        if NOT_TYPES.contains(&next) {
            return None;
        }
        let expects_name = shared.type_name.is_empty() || ["::", "."].contains(&word(tokens, at - 1));
        if MODIFIERS.contains(&next) || next == "::" || next == "." {
            // These words are part of the type, and say nothing that is needed.
        } else if BUILT_IN.contains(&next) || (is_name(next) && expects_name) {
            shared.type_name = next.into();
        } else if next == "<" && !expects_name {
            at = closing_angle(tokens, at)?;
        } else if next == "[" && word(tokens, at + 1) == "]" {
            // In Java, an array's brackets may belong to the type.
            shared.dimensions += 1;
            at += 1;
        } else {
            break;
        }
        at += 1;
    }
    if shared.type_name.is_empty() { None } else { Some((shared, at)) }
}

/// Returns the index of the `>` that closes type arguments, or `None` if the `<` at `open` is a comparison.
pub(super) fn closing_angle(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(open) {
        match token.text {
            "<" => depth += 1,
            ">" => depth -= 1,
            ">>" => depth -= 2,
            "&&" | "||" | ";" | "=" => return None,
            _ => {}
        }
        if depth <= 0 {
            return Some(at);
        }
    }
    None
}

/// Parses one declarator at `at`. Returns `None` if it does not declare a variable, as when it declares a function.
fn declarator(tokens: &[Token], mut at: usize, shared: &Declared) -> Option<Declared> {
    let mut variable = shared.clone();
    while ["*", "&", "&&", "const"].contains(&word(tokens, at)) {
        if word(tokens, at) == "*" {
            variable.pointers += 1;
        }
        at += 1;
    }
    variable.name = word(tokens, at).into();
    if !is_name(&variable.name) || BUILT_IN.contains(&variable.name.as_str()) || variable.name == "operator" {
        return None;
    }
    while word(tokens, at + 1) == "[" {
        variable.dimensions += 1;
        at = closing_bracket(tokens, at + 1);
    }
    variable.last_token = at;
    variable.has_value = match word(tokens, at + 1) {
        "" | "," | ";" => false,
        "=" | "{" | ":" => true,
        "(" if !is_parameter_list(tokens, at + 1) => true,
        _ => return None,
    };
    Some(variable)
}

/// Tests whether the bracket at `open` holds parameters, as in `int turn(int d);`, and not arguments, as in
/// `vector<int> row(m);`.
fn is_parameter_list(tokens: &[Token], open: usize) -> bool {
    let close = closing_bracket(tokens, open);
    let Some((shared, next)) = read_type(&tokens[..close], open + 1) else { return close == open + 1 };
    let is_named = |at| is_name(word(tokens, at));
    let is_unnamed_reference = ["&", "*"].contains(&word(tokens, next)) && [",", ")"].contains(&word(tokens, next + 1));
    BUILT_IN.contains(&shared.type_name.as_str()) || is_named(next) || word(tokens, next) == "&" || is_unnamed_reference
}

/// Parses the names of a C++ structured binding, such as `auto [x, y] = …`.
fn structured_binding(tokens: &[Token], at: usize, shared: &Declared) -> Option<Vec<Declared>> {
    let open = if word(tokens, at).starts_with('&') { at + 1 } else { at };
    if shared.type_name != "auto" || word(tokens, open) != "[" {
        return None;
    }
    let names = tokens[open..closing_bracket(tokens, open)].iter().filter(|token| is_name(token.text));
    Some(names.map(|token| Declared { name: token.text.into(), has_value: true, ..shared.clone() }).collect())
}

/// Returns the index of the next comma outside brackets, or the end of `tokens`.
fn next_comma(tokens: &[Token], mut at: usize) -> usize {
    while at < tokens.len() && tokens[at].text != "," {
        at = closing_bracket(tokens, at) + 1;
    }
    at
}
