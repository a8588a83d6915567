//! The code that is put into a mutant only so that it can be tested.

use super::analysis::ProgramFacts;
use crate::judge::code::Splice;
use crate::judge::code::outline::{NodeKind, Outline};
use crate::judge::source::SourceLanguage;
use std::collections::BTreeMap;
use std::ops::Range;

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
    splices
}

fn instrument_python(outline: &Outline, index: usize, splices: &mut Vec<Splice>) {
    let node = &outline.nodes[index];
    let head = outline.bytes(node.head.clone());
    let first = outline.tokens[node.head.start];
    match node.kind {
        NodeKind::Loop if first.text == "while" && node.head.len() > 2 => {
            splices.extend([Splice::at(first.end(), " robovac_step() and ("), Splice::at(head.end - 1, ")")]);
        }
        // A loop over a `range` ends by itself.
        NodeKind::Loop if outline.mentions(index, &["range"]) => {}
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

/// Returns the sets of print statements that may be debugging output. Each set has all the prints except those that are
/// guessed to give the answer: a group of identical prints, or a single print, starting from the last.
pub fn guesses_at_debug_prints(analysis: &ProgramFacts) -> Vec<Vec<usize>> {
    let outline = analysis.outline;
    let is_print = |node: &usize| outline.nodes[*node].kind == NodeKind::Simple && analysis.statements[*node].prints();
    let prints: Vec<_> = analysis.editable_nodes().filter(is_print).collect();
    let mut by_text: BTreeMap<Vec<&str>, Vec<usize>> = BTreeMap::new();
    for &node in &prints {
        by_text.entry(outline.words(node).collect()).or_default().push(node);
    }
    let mut answers: Vec<_> = by_text.into_values().filter(|group| group.len() > 1).collect();
    answers.extend(prints.iter().rev().map(|node| vec![*node]));
    let all_but = |kept: &Vec<usize>| prints.iter().copied().filter(|node| !kept.contains(node)).collect();
    answers.iter().map(all_but).collect()
}

/// Returns the splices that empty these nodes and remove every prompt. Every line keeps its number.
pub fn silencing(analysis: &ProgramFacts, nodes: &[usize]) -> Vec<Splice> {
    let outline = analysis.outline;
    let mut splices = Vec::new();
    for &node in nodes {
        let Splice { bytes, text: line_breaks } = blanked(outline, outline.nodes[node].head.clone());
        let empty_statement =
            if outline.is_python() { format!("({line_breaks})") } else { format!("{{{line_breaks}}}") };
        splices.push(Splice::new(bytes, empty_statement));
    }
    splices.extend(prompts(analysis).into_iter().map(|tokens| blanked(outline, tokens)));
    splices
}

/// Returns the tokens of each prompt that is passed to Python's `input`.
pub fn prompts(analysis: &ProgramFacts) -> Vec<Range<usize>> {
    let mut prompts = Vec::new();
    if analysis.outline.is_python() {
        for (node, statement) in analysis.outline.nodes.iter().zip(&analysis.statements) {
            let first = node.head.start;
            prompts.extend(statement.prompts().map(|words| first + words.start..first + words.end));
        }
    }
    prompts
}

/// Returns a splice that removes these tokens, and keeps the line breaks among them.
fn blanked(outline: &Outline, tokens: Range<usize>) -> Splice {
    Splice::new(outline.bytes(tokens.clone()), "\n".repeat(outline.text_of(tokens).matches('\n').count()))
}

/// Tests whether the program may fill whole arrays, one step at a time, however small the room is. The sign of that is a
/// loop whose head has a number above 9, a name in capitals, or `length`.
pub fn has_long_setup(outline: &Outline) -> bool {
    if outline.is_python() {
        return false;
    }
    let is_large_bound = |word: &str| {
        let is_large_number = word.parse().is_ok_and(|number: u32| number > 9);
        let is_constant = word.len() > 2 && !word.contains(char::is_lowercase);
        is_large_number || is_constant || word == "length"
    };
    let mut loops = (0..outline.nodes.len()).filter(|node| outline.nodes[*node].kind == NodeKind::Loop);
    loops.any(|node| outline.words(node).any(is_large_bound))
}
