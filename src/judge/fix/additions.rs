//! Edits that add what is [`missing`], wherever it could go.

use super::blocks::Blocks;
use super::edit::Edit;
use super::edit::Slip::{self, Common, Known, Unheard};
use super::layout::{Gap, insertion, removal};
use super::missing::{self, Missing};
use crate::judge::code::Splice;
use crate::judge::code::outline::Kind;

pub fn beside(blocks: &Blocks, missing: &[Missing], node: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    for &gap in blocks.gaps.iter().filter(|gap| gap.node() == node) {
        let jumps = if blocks.next(gap).is_none() { missing::jumps(blocks.survey, gap.node()) } else { Vec::new() };
        let others =
            missing.iter().filter_map(|each| Some((each.text.clone(), slip_of_leaving_out(blocks, each, gap)?)));
        for (text, slip) in jumps.into_iter().chain(others).filter(|(text, _)| blocks.sees_all(gap, text)) {
            let lines = vec![gap.line(blocks.outline)];
            edits.extend(insertion(blocks.outline, gap, &text).map(|splices| Edit { splices, lines, slip }));
        }
    }
    edits
}

/// There is none where it is not worth a try.
fn slip_of_leaving_out(blocks: &Blocks, missing: &Missing, gap: Gap) -> Option<Slip> {
    let Blocks { survey, outline, .. } = *blocks;
    if let Some(function) = missing.only_at_top_of {
        return (gap == Gap::Before(function + 1)).then_some(missing.slip);
    }
    let starts_the_robot = |next: usize| {
        let is_the_first_call = survey.statements[next].calls() && outline.enclosing(next, Kind::Loop).is_none();
        (matches!(outline.nodes[next].kind, Kind::Loop | Kind::Mark) || is_the_first_call) && !survey.is_for_input(next)
    };
    let follows_a_brace = match gap {
        Gap::Before(node) => outline.nodes[node]
            .parent
            .is_some_and(|outer| matches!(outline.nodes[outer].kind, Kind::Loop | Kind::Function)),
        Gap::After(node) => outline.nodes[node].kind != Kind::Simple,
    };
    if blocks.ends_a_block(gap) || blocks.next(gap).is_some_and(starts_the_robot) {
        Some(missing.slip)
    } else if follows_a_brace {
        Some(missing.slip.max(Known))
    } else {
        (missing.slip == Common).then_some(Unheard)
    }
}

/// A cell is counted only if it is dirty, which must be asked before it is marked.
pub fn guards(blocks: &Blocks, node: usize) -> Vec<Edit> {
    let Blocks { survey, outline, .. } = *blocks;
    let counts = outline.nodes[node].kind == Kind::Simple && outline.mentions(node, &["++", "+="]);
    if !counts || !blocks.is_statement(node) || survey.statements[node].places.len() != 1 {
        return Vec::new();
    }
    let head = outline.nodes[node].head.clone();
    let is_a_mark = |before: &usize| *before + 1 == node && survey.cells.iter().any(|cell| cell.node == *before);
    let mark = outline.previous_sibling(node).filter(is_a_mark);
    let gap = Gap::Before(mark.unwrap_or(node));
    let edit = |test: String| {
        let text = missing::guarded(survey, &test, outline.text_of(head.clone()));
        let line_break = format!("\n{}", outline.indentation(head.start));
        let splices = match mark {
            Some(_) => [insertion(outline, gap, &text)?, vec![removal(outline, node, node)]].concat(),
            None => vec![Splice::new(outline.bytes(head.clone()), text.replace('\n', &line_break))],
        };
        Some(Edit { splices, lines: vec![outline.line(node)], slip: Known })
    };
    missing::tests_of_a_cell(survey, "== 0")
        .into_iter()
        .filter(|test| blocks.sees_all(gap, test))
        .filter_map(edit)
        .collect()
}
