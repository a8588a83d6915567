//! Edits that insert a [`missing`] statement wherever it could go, or put a test round a statement that counts or stops.

use super::blocks::{Blocks, Gap};
use super::missing::{self, MissingStatement};
use super::splicing::{insertion, removal, replacement};
use super::writing::{self, CellTest};
use crate::judge::code::outline::NodeKind;
use crate::judge::code::{Splice, spliced};
use crate::judge::fix::edit::Rarity::{self, Occasional, Rare};
use crate::judge::fix::edit::SourceEdit;

/// Inserts each missing statement in the gaps beside a node, and each possible jump if the gap ends its block.
pub fn insert_beside(blocks: &Blocks, missing: &[MissingStatement], node: usize) -> Vec<SourceEdit> {
    let mut edits = Vec::new();
    for &gap in blocks.gaps.iter().filter(|gap| gap.node() == node) {
        if blocks.statement_after(gap).is_none() {
            for (jump, rarity) in missing::jumps(blocks.analysis, node) {
                edits.extend(insert(blocks, gap, &jump, rarity));
            }
        }
        for statement in missing {
            if let Some(rarity) = rarity_of_omitting(blocks, statement, gap) {
                edits.extend(insert(blocks, gap, &statement.text, rarity));
            }
        }
    }
    edits
}

/// Makes the edit that inserts `text` at a gap. Returns `None` if the text cannot stand there.
pub fn insert(blocks: &Blocks, gap: Gap, text: &str, rarity: Rarity) -> Option<SourceEdit> {
    if !blocks.is_in_scope_at(gap, text) {
        return None;
    }
    let splices = insertion(blocks.outline, gap, text)?;
    Some(SourceEdit { splices, lines: vec![gap.line(blocks.outline)], rarity })
}

/// Returns how rare it is to leave a statement out at a gap, or `None` if the statement is not worth trying there.
fn rarity_of_omitting(blocks: &Blocks, missing: &MissingStatement, gap: Gap) -> Option<Rarity> {
    let Blocks { analysis, outline, .. } = *blocks;
    if let Some(function) = missing.only_at_top_of {
        let first_statement = function + 1;
        return (gap == Gap::Before(first_statement)).then_some(missing.rarity);
    }
    let may_start_the_robot = |next: usize| {
        let is_loop_or_label = matches!(outline.nodes[next].kind, NodeKind::Loop | NodeKind::Mark);
        // Outside loops, a call may start the robot, and a test may be the first step of its recursion.
        let is_call_or_test = analysis.statements[next].calls() || outline.nodes[next].kind == NodeKind::If;
        let is_outside_loops = is_call_or_test && outline.enclosing(next, NodeKind::Loop).is_none();
        (is_loop_or_label || is_outside_loops) && !analysis.is_in_input_loop(next)
    };
    let is_loop_or_function = |node: usize| matches!(outline.nodes[node].kind, NodeKind::Loop | NodeKind::Function);
    let starts_a_body_or_follows_a_block = match gap {
        Gap::Before(node) => outline.nodes[node].parent.is_some_and(is_loop_or_function),
        Gap::After(node) => outline.nodes[node].kind != NodeKind::Simple,
    };
    let is_compound = |node: usize| outline.nodes[node].kind != NodeKind::Simple;
    let starts_or_prints = |next: usize| may_start_the_robot(next) || analysis.statements[next].prints();
    if blocks.ends_a_block(gap) || blocks.statement_after(gap).is_some_and(starts_or_prints) {
        Some(missing.rarity)
    } else if starts_a_body_or_follows_a_block {
        Some(missing.rarity.max(Occasional))
    } else if missing.rarity == Rarity::Common && blocks.statement_after(gap).is_some_and(is_compound) {
        Some(Occasional)
    } else {
        None
    }
}

/// Makes a statement such as `count += 1` run only if the cell is dirty.
pub fn guard_count(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let is_increment = outline.nodes[node].kind == NodeKind::Simple && outline.mentions(node, &["++", "+="]);
    if !is_increment || !blocks.is_robot_code(node) || analysis.statements[node].places.len() != 1 {
        return Vec::new();
    }
    let head = outline.nodes[node].head.clone();
    // If the statement before marks the cell as clean, the test must come before that.
    let marks_a_cell = |before: &usize| *before + 1 == node && analysis.cells.iter().any(|cell| cell.node == *before);
    let marking = outline.previous_sibling(node).filter(marks_a_cell);
    let gap = Gap::Before(marking.unwrap_or(node));
    let mut edits = Vec::new();
    for test in writing::all_cell_tests(analysis, CellTest::Zero) {
        if !blocks.is_in_scope_at(gap, &test) {
            continue;
        }
        let text = writing::if_statement(analysis, &test, outline.text_of(head.clone()));
        let splices = if marking.is_some() {
            let Some(mut splices) = insertion(outline, gap, &text) else { continue };
            splices.push(removal(outline, node, node));
            splices
        } else {
            vec![replacement(outline, head.clone(), &text)]
        };
        edits.push(SourceEdit { splices, lines: vec![outline.line(node)], rarity: Occasional });
    }
    edits
}

/// Makes a `break` or a `return` that ends a block run only if a cell is a wall.
pub fn guard_jump(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let follows_a_statement = outline.previous_sibling(node).is_some();
    if !blocks.is_jump(node)
        || !blocks.is_robot_code(node)
        || !follows_a_statement
        || !outline.begins_its_line(outline.nodes[node].head.start)
    {
        return Vec::new();
    }
    let head = outline.nodes[node].head.clone();
    let mut edits = Vec::new();
    for test in writing::all_cell_tests(analysis, CellTest::One) {
        if blocks.is_in_scope_at(Gap::Before(node), &test) {
            let text = writing::if_statement(analysis, &test, outline.text_of(head.clone()));
            edits.extend(SourceEdit::new(outline.text, vec![replacement(outline, head.clone(), &text)], Rare));
        }
    }
    edits
}

/// Does for the column what an assignment does for the row alone, or the other way round.
pub fn insert_twin(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let is_assignment =
        outline.nodes[node].kind == NodeKind::Simple && analysis.statements[node].written().count() == 1;
    let neighbours = [outline.previous_sibling(node), Some(node)];
    let has_a_twin = neighbours.into_iter().flatten().any(|first| {
        analysis.similar_next(first).is_some_and(|next| {
            outline.words(first).zip(outline.words(next)).any(|(one, other)| analysis.twins.are(one, other))
        })
    });
    if !is_assignment || has_a_twin || blocks.declares(node) || !blocks.is_robot_code(node) {
        return Vec::new();
    }
    let head = outline.nodes[node].head.clone();
    let start = outline.bytes(head.clone()).start;
    let mut splices = Vec::new();
    for token in &outline.tokens[head.clone()] {
        let mut pairs = analysis.twins.pairs().flat_map(|(row, col)| [(row, col), (col, row)]);
        if let Some((_, twin)) = pairs.find(|(name, _)| *name == token.text) {
            splices.push(Splice::new(token.offset - start..token.end() - start, twin));
        }
    }
    if splices.is_empty() || analysis.cells.iter().any(|cell| cell.node == node) {
        return Vec::new();
    }
    Vec::from_iter(insert(blocks, Gap::After(node), &spliced(outline.text_of(head), &splices), Occasional))
}
