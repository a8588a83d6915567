//! Edits for a C++ function that can reach its end without returning a value.

use super::blocks::Gap;
use super::splicing::insertion;
use crate::judge::code::Splice;
use crate::judge::code::outline::NodeKind;
use crate::judge::fix::analysis::ProgramFacts;
use crate::judge::fix::edit::Rarity::Common;
use crate::judge::fix::edit::SourceEdit;

/// Returns two edits for the function that `line` is in. One ends it with `return 0;`, which serves if its value is
/// never used. The other returns the value of each call that it makes to itself.
pub fn edits(analysis: &ProgramFacts, line: usize) -> Vec<SourceEdit> {
    let outline = analysis.outline;
    let holds_the_line = |node: &usize| {
        let lines = outline.line(*node)..=outline.last_line(*node);
        outline.nodes[*node].kind == NodeKind::Function && lines.contains(&line)
    };
    let Some(function) = (0..outline.nodes.len()).rfind(holds_the_line) else { return Vec::new() };
    let mut edits = Vec::new();
    if let Some(&last) = outline.children(Some(function)).last()
        && let Some(splices) = insertion(outline, Gap::After(last), "return 0;")
    {
        edits.push(SourceEdit { splices, lines: vec![Gap::After(last).line(outline)], rarity: Common });
    }
    let calls_itself = |node: &usize| {
        outline.enclosing(*node, NodeKind::Function) == Some(function)
            && outline.first_word(*node) == outline.name(function)
    };
    let returning = |node: usize| Splice::at(outline.tokens[outline.nodes[node].head.start].offset, "return ");
    let splices = analysis.editable_nodes().filter(calls_itself).map(returning).collect();
    edits.extend(SourceEdit::new(outline.text, splices, Common));
    edits
}
