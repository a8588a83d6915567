//! The variables that a declaration in C, C++ or Java introduces.

use super::{Token, closing_bracket, is_name};
use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Declared {
    pub name: String,
    /// The last word of its type, such as `int` or `Robot`.
    pub type_name: String,
    pub pointers: usize,
    pub dimensions: usize,
    pub has_value: bool,
    /// The last token of its declarator, after which a value would go.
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
/// Words that a name may follow in a statement that declares no variable.
const NOT_TYPES: [&str; 14] = [
    "return", "goto", "break", "continue", "throw", "delete", "new", "using", "assert", "yield", "extern", "friend",
    "import", "package",
];

/// Nothing, if the tokens are not a declaration.
pub fn variables(tokens: &[Token], range: Range<usize>) -> Vec<Declared> {
    let tokens = &tokens[..range.end];
    read_type(tokens, range.start).map_or(Vec::new(), |(shared, next)| declarators(tokens, next, &shared))
}

/// `range` is between a function's brackets.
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

/// The list of names that follows a type, to the end of `tokens`.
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

/// What a declaration's variables share, and the token after it.
fn read_type(tokens: &[Token], mut at: usize) -> Option<(Declared, usize)> {
    let mut shared = Declared::default();
    loop {
        let next = word(tokens, at);
        let may_be_named = shared.type_name.is_empty() || word(tokens, at - 1) == "::" || word(tokens, at - 1) == ".";
        match next {
            _ if NOT_TYPES.contains(&next) => return None,
            _ if MODIFIERS.contains(&next) => {}
            _ if BUILT_IN.contains(&next) || (is_name(next) && may_be_named) => shared.type_name = next.into(),
            "::" | "." => {}
            "<" if !may_be_named => at = closing_angle(tokens, at)?,
            // Java's brackets may belong to the type.
            "[" if word(tokens, at + 1) == "]" => {
                shared.dimensions += 1;
                at += 1;
            }
            _ => return (!shared.type_name.is_empty()).then_some((shared, at)),
        }
        at += 1;
    }
}

/// There is none if the sign at `open` is a comparison.
fn closing_angle(tokens: &[Token], open: usize) -> Option<usize> {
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

fn declarator(tokens: &[Token], mut at: usize, shared: &Declared) -> Option<Declared> {
    let mut variable = shared.clone();
    while ["*", "&", "&&", "const"].contains(&word(tokens, at)) {
        variable.pointers += usize::from(word(tokens, at) == "*");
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

/// Tells `int turn(int d);` from `vector<int> row(m);`.
fn is_parameter_list(tokens: &[Token], open: usize) -> bool {
    let close = closing_bracket(tokens, open);
    let Some((shared, next)) = read_type(&tokens[..close], open + 1) else { return close == open + 1 };
    let is_named = |at| is_name(word(tokens, at));
    let is_unnamed_reference = ["&", "*"].contains(&word(tokens, next)) && [",", ")"].contains(&word(tokens, next + 1));
    BUILT_IN.contains(&shared.type_name.as_str()) || is_named(next) || word(tokens, next) == "&" || is_unnamed_reference
}

/// `auto [x, y] = …`
fn structured_binding(tokens: &[Token], at: usize, shared: &Declared) -> Option<Vec<Declared>> {
    let open = at + usize::from(word(tokens, at).starts_with('&'));
    if shared.type_name != "auto" || word(tokens, open) != "[" {
        return None;
    }
    let names = tokens[open..closing_bracket(tokens, open)].iter().filter(|token| is_name(token.text));
    Some(names.map(|token| Declared { name: token.text.into(), has_value: true, ..shared.clone() }).collect())
}

fn next_comma(tokens: &[Token], mut at: usize) -> usize {
    while at < tokens.len() && tokens[at].text != "," {
        at = closing_bracket(tokens, at) + 1;
    }
    at
}
