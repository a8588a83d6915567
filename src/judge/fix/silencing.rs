//! Silences a program's prompts and debugging output, which would fail every mutant.

use super::analysis::ProgramFacts;
use crate::judge::code::Splice;
use crate::judge::code::outline::{NodeKind, Outline};
use std::collections::BTreeMap;
use std::ops::Range;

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
pub fn splices(analysis: &ProgramFacts, nodes: &[usize]) -> Vec<Splice> {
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
