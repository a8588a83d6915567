//! Edits of the statements that a program has: one is dropped, indented, moved, or made another jump.

use super::blocks::Blocks;
use super::edit::Edit;
use super::edit::Slip::{self, Common, Known, Rare};
use super::layout::{Gap, insertion, lifted, removal, tokens_of};
use super::missing;
use crate::judge::code::Splice;
use crate::judge::code::outline::Kind;

/// The most statements that are indented, or taken out of a block, together.
const LONGEST_RUN: usize = 4;
/// A statement is moved past at most this many nodes, unless it goes round its block or to an end of it.
const FURTHEST_MOVE: usize = 8;
/// No statement is moved past more nodes than this.
const FURTHEST_GAP: usize = 100;

pub fn edits(blocks: &Blocks, node: usize) -> Vec<Edit> {
    if !blocks.is_statement(node) {
        return Vec::new();
    }
    [dropped, indented, unindented, shifted, other_jumps].iter().flat_map(|edits| edits(blocks, node)).collect()
}

/// None of these siblings, and nothing in them, must be left alone.
fn may_move(blocks: &Blocks, first: usize, last: usize) -> bool {
    let nodes = &blocks.outline.nodes;
    (first..nodes.len()).take_while(|node| nodes[*node].head.start < nodes[last].end).all(|node| blocks.is_code(node))
}

/// With all that it holds, and also with the next if that is like it.
fn dropped(blocks: &Blocks, node: usize) -> Vec<Edit> {
    let Blocks { survey, outline, .. } = *blocks;
    let can_go = |last: &usize| {
        let is_needed = blocks.declares(node) || blocks.declares(*last) || survey.statements[node].reads_input();
        may_move(blocks, node, *last) && !is_needed && !survey.has_string(tokens_of(outline, node, *last))
    };
    let slip = if outline.nodes[node].kind == Kind::Simple { Known } else { Rare };
    let edit = |last| Edit { splices: vec![removal(outline, node, last)], lines: vec![outline.line(node)], slip };
    [blocks.last_part(node)].into_iter().chain(survey.like_next(node)).filter(can_go).map(edit).collect()
}

fn moved(blocks: &Blocks, first: usize, last: usize, gap: Gap, slip: Slip) -> Option<Edit> {
    let outline = blocks.outline;
    let mut splices = insertion(outline, gap, &lifted(outline, first, last))?;
    splices.push(removal(outline, first, last));
    may_move(blocks, first, last).then(|| Edit { splices, lines: vec![outline.line(first)], slip })
}

/// The last node of each statement from this one to the end of its block.
fn onwards(blocks: &Blocks, node: usize) -> Vec<usize> {
    let next = |last: &usize| Some(blocks.last_part(blocks.outline.next_sibling(*last)?));
    std::iter::successors(Some(blocks.last_part(node)), next).collect()
}

/// It goes into a block that ends just before it, with some that follow it or with all.
fn indented(blocks: &Blocks, node: usize) -> Vec<Edit> {
    let outline = blocks.outline;
    let lasts = onwards(blocks, node);
    let mut edits = Vec::new();
    let mut holder = outline.previous_sibling(node).filter(|_| !blocks.declares(node));
    while let Some(last_child) =
        holder.filter(|outer| blocks.is_code(*outer)).and_then(|outer| outline.children(Some(outer)).pop())
    {
        let fits = !blocks.is_else(Some(node)) || outline.mentions(last_child, &["if", "elif", "for"]);
        for (count, last) in (1..).zip(&lasts).filter(|_| fits && !blocks.is_jump(last_child)) {
            if count <= LONGEST_RUN || count == lasts.len() {
                edits.extend(moved(
                    blocks,
                    node,
                    *last,
                    Gap::After(last_child),
                    if count == 1 { Common } else { Known },
                ));
            }
        }
        holder = Some(last_child);
    }
    edits
}

/// It leaves its block, with the few that follow it there.
fn unindented(blocks: &Blocks, node: usize) -> Vec<Edit> {
    let (outline, lasts) = (blocks.outline, onwards(blocks, node));
    // Only in Python can an `else` belong to a loop.
    let can_leave = outline.previous_sibling(node).is_some() && (outline.is_python() || !blocks.is_else(Some(node)));
    let outer =
        outline.nodes[node].parent.filter(|outer| blocks.is_code(*outer) && can_leave && lasts.len() <= LONGEST_RUN);
    let slip = if lasts.len() == 1 { Common } else { Known };
    let edit = |(outer, last): (usize, &usize)| moved(blocks, node, *last, Gap::After(blocks.last_part(outer)), slip);
    Vec::from_iter(outer.zip(lasts.last()).and_then(edit))
}

/// To another place nearby, alone or with the next if that is like it.
fn shifted(blocks: &Blocks, node: usize) -> Vec<Edit> {
    let Blocks { survey, outline, .. } = *blocks;
    let statement = &survey.statements[node];
    let is_a_table = statement.written().any(|place| survey.is_table(statement.root(place)));
    if matches!(outline.nodes[node].kind, Kind::Else | Kind::Loop) || statement.reads_input() || is_a_table {
        return Vec::new();
    }
    let mut edits = Vec::new();
    let gaps = blocks.gaps.iter().filter(|gap| gap.node().abs_diff(node) <= FURTHEST_GAP);
    for (gap, slip) in gaps.filter_map(|gap| Some((*gap, slip_of_place(blocks, node, *gap)?))) {
        edits.extend(moved(blocks, node, blocks.last_part(node), gap, slip));
        let twin = survey.like_next(node).filter(|twin| gap.token(outline) != outline.nodes[*twin].end);
        edits.extend(twin.and_then(|twin| moved(blocks, node, twin, gap, Rare)));
    }
    edits
}

/// Of writing a statement where it is, and not in `gap`. There is none if it could not stand there, or that is far off.
fn slip_of_place(blocks: &Blocks, node: usize, gap: Gap) -> Option<Slip> {
    let outline = blocks.outline;
    let (last, parent, next) = (blocks.last_part(node), outline.nodes[node].parent, blocks.next(gap));
    let (own, at) = (tokens_of(outline, node, last), gap.token(outline));
    let is_round_its_block =
        parent.is_some_and(|outer| next == Some(outer) || gap == Gap::After(blocks.last_part(outer)));
    let is_at_an_end = matches!(gap, Gap::Before(_)) || blocks.ends_a_block(gap);
    let can_stand = || match blocks.declares(node) {
        true if at < own.start => is_round_its_block,
        true => is_at_an_end,
        false if blocks.is_jump(node) && next.is_some() => false,
        false => outline.nodes[node].kind != Kind::Simple || blocks.sees_all(gap, outline.text_of(own.clone())),
    };
    let is_in_its_function = outline.enclosing(gap.node(), Kind::Function) == outline.enclosing(node, Kind::Function);
    if !is_in_its_function || (own.start..=own.end).contains(&at) {
        return None;
    }
    let is_in_its_block = outline.nodes[gap.node()].parent == parent;
    let is_after_the_next = outline.next_sibling(last).is_some_and(|next| gap == Gap::After(blocks.last_part(next)));
    let is_before_the_previous = next.is_some_and(|next| outline.next_sibling(blocks.last_part(next)) == Some(node));
    let is_near = gap.node().abs_diff(node) <= FURTHEST_MOVE;
    let slip = if is_round_its_block || is_after_the_next || is_before_the_previous {
        Known
    } else if (is_at_an_end && is_in_its_block) || (is_near && (is_at_an_end || is_in_its_block)) {
        Rare
    } else {
        return None;
    };
    can_stand().then_some(slip)
}

fn other_jumps(blocks: &Blocks, node: usize) -> Vec<Edit> {
    let Blocks { survey, outline, .. } = *blocks;
    let head = outline.nodes[node].head.clone();
    if !(blocks.is_jump(node) || outline.first_word(node) == "pass") || survey.has_string(head.clone()) {
        return Vec::new();
    }
    let edit = |(jump, slip): (String, Slip)| {
        Edit::of(outline.text, vec![Splice::new(outline.bytes(head.clone()), jump)], slip)
    };
    missing::jumps(survey, node).into_iter().filter_map(edit).collect()
}
