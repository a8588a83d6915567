//! Edits that delete, indent, dedent or move a whole statement, or replace one jump by another.

use super::blocks::{Blocks, Gap};
use super::missing;
use super::splicing::{dedented_text, insertion, removal, replacement, tokens_of};
use crate::judge::code::Splice;
use crate::judge::code::outline::NodeKind;
use crate::judge::fix::edit::Rarity::{self, Common, Occasional, Rare};
use crate::judge::fix::edit::SourceEdit;

/// At most this many statements are dedented together, or indented together unless they are the whole rest of a block.
const MOST_STATEMENTS_MOVED: usize = 4;

pub fn edits(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    if !blocks.is_robot_code(node) {
        return Vec::new();
    }
    let mut edits = delete(blocks, node);
    edits.extend(delete_empty_body(blocks, node));
    edits.extend(indent(blocks, node));
    edits.extend(dedent(blocks, node));
    edits.extend(relocate(blocks, node));
    edits.extend(drop_the_test(blocks, node));
    edits.extend(back_up_without_turning(blocks, node));
    edits.extend(replace_jump(blocks, node));
    edits.extend(read_in_the_other_order(blocks, node));
    edits
}

/// Deletes a statement with its body and branches, and also together with the next statement if the two are similar.
fn delete(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    if blocks.declares(node) || analysis.statements[node].reads_input() {
        return Vec::new();
    }
    let rarity = if outline.nodes[node].kind == NodeKind::Simple { Occasional } else { Rare };
    let mut edits = Vec::new();
    for last in [outline.last_branch(node)].into_iter().chain(analysis.similar_next(node)) {
        let has_string = analysis.has_string(tokens_of(outline, node, last));
        if is_all_code(blocks, node, last) && !blocks.declares(last) && !has_string {
            edits.push(SourceEdit {
                splices: vec![removal(outline, node, last)],
                lines: vec![outline.line(node)],
                rarity,
            });
        }
    }
    edits
}

/// Deletes the semicolon in `if (…);`, which makes the statement after it run always.
fn delete_empty_body(blocks: &Blocks, node: usize) -> Option<SourceEdit> {
    let outline = blocks.outline;
    let semicolon = outline.nodes[node].head.end;
    if outline.nodes[node].kind == NodeKind::Simple
        || outline.nodes[node].end != semicolon + 1
        || outline.word(semicolon) != ";"
    {
        return None;
    }
    SourceEdit::new(outline.text, vec![Splice::new(outline.bytes(semicolon..semicolon + 1), "")], Common)
}

/// Moves a statement into each block that ends just before it, alone or with some or all of the statements that follow.
fn indent(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let outline = blocks.outline;
    let mut edits = Vec::new();
    let Some(mut holder) = outline.previous_sibling(node) else { return edits };
    if blocks.declares(node) {
        return edits;
    }
    let ends = statement_ends_from(blocks, node);
    while blocks.is_code(holder)
        && let Some(&last_child) = outline.children(Some(holder)).last()
    {
        let can_follow = !blocks.is_else(node) || outline.mentions(last_child, &["if", "elif", "for"]);
        if can_follow && !blocks.is_jump(last_child) {
            for (count, &last) in (1..).zip(&ends) {
                if count <= MOST_STATEMENTS_MOVED || count == ends.len() {
                    let rarity = if count == 1 { Common } else { Occasional };
                    edits.extend(move_to(blocks, node, last, Gap::After(last_child), rarity));
                }
            }
        }
        holder = last_child;
    }
    edits
}

/// Moves a statement out of its block, with the few that follow it there.
fn dedent(blocks: &Blocks, node: usize) -> Option<SourceEdit> {
    let outline = blocks.outline;
    let parent = outline.nodes[node].parent?;
    let ends = statement_ends_from(blocks, node);
    // Only in Python can an `else` belong to a loop.
    let can_leave = outline.previous_sibling(node).is_some() && (outline.is_python() || !blocks.is_else(node));
    if !blocks.is_code(parent) || !can_leave || ends.len() > MOST_STATEMENTS_MOVED {
        return None;
    }
    let rarity = if ends.len() == 1 { Common } else { Occasional };
    move_to(blocks, node, *ends.last()?, Gap::After(outline.last_branch(parent)), rarity)
}

/// Moves a statement to each likely gap, alone and together with the next statement if the two are similar.
fn relocate(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let statement = &analysis.statements[node];
    let sets_a_table = statement.written().any(|place| analysis.is_table(statement.root(place)));
    if matches!(outline.nodes[node].kind, NodeKind::Else | NodeKind::Loop) || statement.reads_input() || sets_a_table {
        return Vec::new();
    }
    let mut edits = Vec::new();
    let last = outline.last_branch(node);
    for last in [last].into_iter().chain(analysis.similar_next(node)) {
        for &gap in blocks.gaps.iter().filter(|gap| could_belong_in(blocks, node, last, **gap)) {
            edits.extend(move_to(blocks, node, last, gap, Occasional));
        }
    }
    edits
}

/// Tests whether the siblings from `node` to `last` could belong in a gap: one that is beside their parent, or just past
/// the statement before or after them. A print could also belong just before an exit.
fn could_belong_in(blocks: &Blocks, node: usize, last: usize, gap: Gap) -> bool {
    let outline = blocks.outline;
    let own_tokens = tokens_of(outline, node, last);
    let destination = gap.next_token(outline);
    let after_gap = blocks.statement_after(gap);
    let parent = outline.nodes[node].parent.filter(|parent| outline.nodes[*parent].kind != NodeKind::Function);
    let is_beside_its_parent =
        parent.is_some_and(|parent| after_gap == Some(parent) || gap == Gap::After(outline.last_branch(parent)));
    let is_after_the_next = outline.next_sibling(last).is_some_and(|next| gap == Gap::After(outline.last_branch(next)));
    let is_before_the_previous =
        after_gap.is_some_and(|other| outline.next_sibling(outline.last_branch(other)) == Some(node));
    let statements = &blocks.analysis.statements;
    let prints_before_an_exit = statements[node].prints() && after_gap.is_some_and(|other| statements[other].exits());
    if !(is_beside_its_parent || is_after_the_next || is_before_the_previous || prints_before_an_exit) {
        false
    } else if blocks.declares(node) {
        is_beside_its_parent && destination < own_tokens.start
    } else if blocks.is_jump(node) && after_gap.is_some() {
        false
    } else {
        outline.nodes[node].kind != NodeKind::Simple || blocks.is_in_scope_at(gap, outline.text_of(own_tokens))
    }
}

/// Replaces an `if` that has no other branch by its body.
fn drop_the_test(blocks: &Blocks, node: usize) -> Option<SourceEdit> {
    let outline = blocks.outline;
    let body = outline.children(Some(node));
    let (&first, &last) = (body.first()?, body.last()?);
    let is_lone_if = outline.nodes[node].kind == NodeKind::If && outline.last_branch(node) == node;
    if !is_lone_if || body.len() > 2 || blocks.is_jump(last) || !is_all_code(blocks, first, last) {
        return None;
    }
    let splice = replacement(outline, tokens_of(outline, node, node), &dedented_text(outline, first, last));
    SourceEdit::new(outline.text, vec![splice], Occasional)
}

/// Deletes a half turn such as `d = (d + 2) % 4`, and makes the statements after it step backwards instead.
fn back_up_without_turning(blocks: &Blocks, node: usize) -> Option<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let words: Vec<_> = outline.words(node).collect();
    let [heading, "=", "(", old, "+" | "-", "2", ")", "%", "4", ..] = words[..] else { return None };
    let last = *statement_ends_from(blocks, node).last()?;
    let mut splices = vec![removal(outline, node, node)];
    for at in outline.nodes[node].end..outline.nodes[last].end {
        if ["+", "+="].contains(&outline.word(at))
            && analysis.is_table(outline.word(at + 1))
            && outline.word(at + 3) == heading
        {
            splices.push(Splice::new(outline.bytes(at..at + 1), outline.word(at).replace('+', "-")));
        }
    }
    (heading == old && splices.len() > 1).then(|| SourceEdit {
        splices,
        lines: vec![outline.line(node)],
        rarity: Common,
    })
}

/// Exchanges two statements that each read one number.
fn read_in_the_other_order(blocks: &Blocks, node: usize) -> Option<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let next = analysis.similar_next(node)?;
    let reads_one =
        |node: usize| analysis.statements[node].reads_input() && analysis.statements[node].written().count() == 1;
    if !reads_one(node) || !reads_one(next) {
        return None;
    }
    let [first, second] = [node, next].map(|node| outline.nodes[node].head.clone());
    let splices = vec![
        Splice::new(outline.bytes(first.clone()), outline.text_of(second.clone())),
        Splice::new(outline.bytes(second), outline.text_of(first)),
    ];
    SourceEdit::new(outline.text, splices, Common)
}

/// Replaces a jump, or Python's `pass`, by each jump that could stand there.
fn replace_jump(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let head = outline.nodes[node].head.clone();
    if !(blocks.is_jump(node) || outline.first_word(node) == "pass") || analysis.has_string(head.clone()) {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for (jump, rarity) in missing::jumps(analysis, node) {
        edits.extend(SourceEdit::new(outline.text, vec![Splice::new(outline.bytes(head.clone()), jump)], rarity));
    }
    edits
}

/// Makes the edit that moves the siblings from `first` to `last` to a gap. Returns `None` if they cannot be moved there.
fn move_to(blocks: &Blocks, first: usize, last: usize, gap: Gap, rarity: Rarity) -> Option<SourceEdit> {
    let outline = blocks.outline;
    if !is_all_code(blocks, first, last) {
        return None;
    }
    let mut splices = insertion(outline, gap, &dedented_text(outline, first, last))?;
    splices.push(removal(outline, first, last));
    Some(SourceEdit { splices, lines: vec![outline.line(first)], rarity })
}

/// Tests whether the siblings from `first` to `last`, and all the nodes within them, are editable code.
fn is_all_code(blocks: &Blocks, first: usize, last: usize) -> bool {
    let nodes = &blocks.outline.nodes;
    (first..nodes.len()).take_while(|node| nodes[*node].head.start < nodes[last].end).all(|node| blocks.is_code(node))
}

/// Returns the last branch of each statement, from `node` to the end of its block.
fn statement_ends_from(blocks: &Blocks, node: usize) -> Vec<usize> {
    let outline = blocks.outline;
    let mut ends = Vec::new();
    let mut next = Some(node);
    while let Some(first) = next {
        let last = outline.last_branch(first);
        ends.push(last);
        next = outline.next_sibling(last);
    }
    ends
}
