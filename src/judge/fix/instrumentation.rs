//! The code that is put into a mutant only so that it can be tested.

use crate::judge::code::Splice;
use crate::judge::code::outline::{NodeKind, Outline};
use crate::judge::source::SourceLanguage;

/// A line to put before a Python program. It raises the recursion limit, and keeps the program from lowering it again.
pub const RAISE_RECURSION_LIMIT: &str = "import sys; sys.setrecursionlimit(10 ** 6); sys.setrecursionlimit = id\n";

/// Returns the splices that call `robovac_step` in every loop and function that could run for ever. That call ends a mutant
/// that has used up its step budget. The splices also adapt a Java package and a C or C++ `main` to running in a batch.
pub fn step_counting(outline: &Outline) -> Vec<Splice> {
    let mut splices = Vec::new();
    for node in 0..outline.nodes.len() {
        let has_token_after_head = outline.nodes[node].head.end < outline.tokens.len();
        if !has_token_after_head {
            continue;
        }
        if outline.is_python() {
            instrument_python(outline, node, &mut splices);
        } else {
            instrument_c_or_java(outline, node, &mut splices);
        }
    }
    if outline.language == SourceLanguage::Java {
        splices.extend(explicit_class(outline));
    }
    splices
}

/// Returns the splices that put a class round a Java 25 program that has none, since only a class can be in a package.
fn explicit_class(outline: &Outline) -> Vec<Splice> {
    let top_level = outline.children(None);
    let has_a_bare_method = top_level.iter().any(|node| outline.nodes[*node].kind == NodeKind::Function);
    match top_level.iter().find(|node| outline.first_word(**node) != "import") {
        Some(first) if has_a_bare_method => {
            let start = outline.tokens[outline.nodes[*first].head.start].offset;
            vec![Splice::at(start, "import module java.base; class Main { "), Splice::at(outline.text.len(), "\n}")]
        }
        _ => Vec::new(),
    }
}

fn instrument_python(outline: &Outline, index: usize, splices: &mut Vec<Splice>) {
    let node = &outline.nodes[index];
    let head = outline.bytes(node.head.clone());
    let first = outline.tokens[node.head.start];
    match node.kind {
        NodeKind::Loop if first.text == "while" && node.head.len() > 2 => {
            splices.extend([Splice::at(first.end(), " robovac_step() and ("), Splice::at(head.end - 1, ")")]);
        }
        // A loop over a short `range` soon ends by itself.
        NodeKind::Loop if outline.mentions(index, &["range"]) && !has_a_large_bound(outline, index) => {}
        NodeKind::Loop | NodeKind::Function if node.has_block => {
            splices.push(Splice::at(head.end, format!("\n{}robovac_step()", outline.indentation(node.head.end))));
        }
        _ => {}
    }
}

fn instrument_c_or_java(outline: &Outline, index: usize, splices: &mut Vec<Splice>) {
    let node = &outline.nodes[index];
    let head = outline.bytes(node.head.clone());
    let first = outline.tokens[node.head.start];
    match node.kind {
        NodeKind::Loop => splices.push(Splice::at(head.end, " if (!robovac_step()) {} else ")),
        NodeKind::Function if !outline.is_a_constructor(index) && !outline.mentions(index, &["constexpr"]) => {
            let opening_brace = outline.tokens[node.head.end];
            splices.push(Splice::at(opening_brace.end(), "robovac_step();"));
        }
        NodeKind::Simple if first.text == "goto" => {
            splices.push(Splice::at(first.offset, "if (!robovac_step()) {} else "));
        }
        // A macro such as `rep(i, n)` may hold the head of a loop.
        NodeKind::Mark if outline.mentions(index, &["define"]) && outline.mentions(index, &["for"]) => {
            let first_semicolon = node.head.clone().find(|at| outline.word(*at) == ";");
            if let Some(at) = first_semicolon.filter(|at| outline.word(at + 1) != ";") {
                splices.push(Splice::at(outline.tokens[at].end(), " robovac_step() &&"));
            }
        }
        // The batch runner gives each mutant a package of its own.
        NodeKind::Simple if first.text == "package" && outline.language == SourceLanguage::Java => {
            splices.push(Splice::new(head, ""));
        }
        _ => {}
    }
    // Only the real `main` may end without a `return`, and in a batch a mutant's `main` is an ordinary function.
    if outline.language.is_c_or_cpp() && node.kind == NodeKind::Function && outline.mentions(index, &["main"]) {
        splices.push(Splice::at(outline.tokens[node.end - 1].offset, "exit(0);"));
    }
}

/// Tests whether the program may fill whole arrays, one step at a time, however small the room is.
pub fn has_long_setup(outline: &Outline) -> bool {
    // Python's steps are slow, and a `range` of thousands is only a cap on the robot's own loop.
    let is_a_cap = |node: usize| {
        outline.is_python() && outline.words(node).any(|word| word.parse().is_ok_and(|number: f64| number > 200.0))
    };
    let is_long =
        |node: usize| outline.nodes[node].kind == NodeKind::Loop && has_a_large_bound(outline, node) && !is_a_cap(node);
    (0..outline.nodes.len()).any(is_long)
}

/// Tests whether a loop's head has a number above 9 or, except in Python, a name in capitals or `length`.
fn has_a_large_bound(outline: &Outline, node: usize) -> bool {
    outline.words(node).any(|word| {
        let is_large_number = word.parse().is_ok_and(|number: f64| number > 9.0);
        let is_constant = word.len() > 2 && !word.contains(char::is_lowercase);
        is_large_number || (!outline.is_python() && (is_constant || word == "length"))
    })
}
