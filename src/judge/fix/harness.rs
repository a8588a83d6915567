//! What is put into the copies of a program only so that they can be tested.

use super::survey::Survey;
use crate::judge::code::Splice;
use crate::judge::code::outline::{Kind, Outline};
use crate::judge::source::SourceLanguage;
use std::collections::BTreeMap;
use std::ops::Range;

/// Set on a line of its own before a Python program, whose own calls then cannot lower it.
pub const DEEP_RECURSION: &str = "import sys; sys.setrecursionlimit(10 ** 6); sys.setrecursionlimit = id\n";

/// Calls of `robovac_step`, which ends a copy that has gone on too long, in every loop and function that could.
pub fn step_counting(outline: &Outline) -> Vec<Splice> {
    let mut splices = Vec::new();
    for (index, node) in outline.nodes.iter().enumerate() {
        let (head, first) = (outline.bytes(node.head.clone()), outline.tokens[node.head.start]);
        let Some(body) = outline.tokens.get(node.head.end) else { continue };
        match (node.kind, outline.is_python(), first.text) {
            (Kind::Loop, true, "while") if node.head.len() > 2 => {
                splices.extend([Splice::at(first.end(), " robovac_step() and ("), Splice::at(head.end - 1, ")")]);
            }
            (Kind::Loop, true, _) if outline.mentions(index, &["range"]) => {}
            (Kind::Loop | Kind::Function, true, _) if node.has_block => {
                splices.push(Splice::at(head.end, format!("\n{}robovac_step()", outline.indentation(node.head.end))));
            }
            (Kind::Loop, false, _) => splices.push(Splice::at(head.end, " if (!robovac_step()) {} else ")),
            (Kind::Function, false, _)
                if outline.is_a_constructor(index) || outline.mentions(index, &["constexpr"]) => {}
            (Kind::Function, false, _) => splices.push(Splice::at(body.end(), "robovac_step();")),
            (Kind::Simple, false, "goto") => splices.push(Splice::at(first.offset, "if (!robovac_step()) {} else ")),
            // A sieve gives each copy a package.
            (Kind::Simple, false, "package") if outline.language == SourceLanguage::Java => {
                splices.push(Splice::new(head, ""));
            }
            _ => {}
        }
        // C++ lets only the real `main` end without a `return`.
        if outline.language.is_c_or_cpp() && node.kind == Kind::Function && outline.mentions(index, &["main"]) {
            splices.push(Splice::at(outline.tokens[node.end - 1].offset, "exit(0);"));
        }
    }
    splices
}

/// The sets of statements that may be debugging output: all that print but one, or but those that are alike.
pub fn ways_to_quieten(survey: &Survey) -> Vec<Vec<usize>> {
    let outline = survey.outline;
    let is_print = |node: &usize| outline.nodes[*node].kind == Kind::Simple && survey.statements[*node].prints();
    let prints: Vec<_> = survey.nodes().filter(is_print).collect();
    let mut alike: BTreeMap<Vec<&str>, Vec<usize>> = BTreeMap::new();
    prints.iter().for_each(|node| alike.entry(outline.words(*node).collect()).or_default().push(*node));
    let kept = alike.into_values().filter(|group| group.len() > 1).chain(prints.iter().rev().map(|node| vec![*node]));
    kept.map(|kept| prints.iter().copied().filter(|node| !kept.contains(node)).collect()).collect()
}

/// Silences these nodes and every prompt. Every line stays where it is.
pub fn quietening(survey: &Survey, nodes: &[usize]) -> Vec<Splice> {
    let outline = survey.outline;
    let quiet = |node: &usize| {
        let Splice { bytes, text: line_breaks } = without(outline, outline.nodes[*node].head.clone());
        Splice::new(bytes, if outline.is_python() { format!("({line_breaks})") } else { format!("{{{line_breaks}}}") })
    };
    nodes.iter().map(quiet).chain(prompts(survey).map(|tokens| without(outline, tokens))).collect()
}

/// Gives the tokens of what Python's `input` is asked to print.
pub fn prompts(survey: &Survey) -> impl Iterator<Item = Range<usize>> {
    let nodes = survey.outline.nodes.iter().zip(&survey.statements).filter(|_| survey.outline.is_python());
    nodes.flat_map(|(node, statement)| {
        statement.prompts().map(|words| node.head.start + words.start..node.head.start + words.end)
    })
}

/// Leaves only the line breaks of these tokens.
fn without(outline: &Outline, tokens: Range<usize>) -> Splice {
    Splice::new(outline.bytes(tokens.clone()), "\n".repeat(outline.text_of(tokens).matches('\n').count()))
}

/// Whether it may fill whole arrays, one step at a time, however small the room is.
pub fn has_long_setup(survey: &Survey) -> bool {
    let outline = survey.outline;
    let is_large = |word: &str| {
        word.parse().is_ok_and(|number: u32| number > 9) || (word.len() > 2 && !word.contains(char::is_lowercase))
    };
    let mut loops = (0..outline.nodes.len()).filter(|node| outline.nodes[*node].kind == Kind::Loop);
    !outline.is_python() && loops.any(|node| outline.words(node).any(|word| is_large(word) || word == "length"))
}
