//! Inserts and removes statements, with the indentation and braces that the program's author would have used.
//!
//! Where a function takes `first` and `last`, it works on those sibling nodes and all that lies between and within them.

use super::blocks::Gap;
use crate::judge::code::Splice;
use crate::judge::code::outline::{NodeKind, Outline};
use std::ops::Range;

/// Returns the splices that insert `text`, which has no indentation of its own, at a gap.
/// Returns `None` if the text would have to share a line and cannot, as a Python block or a `//` comment cannot.
pub fn insertion(outline: &Outline, gap: Gap, text: &str) -> Option<Vec<Splice>> {
    let node = &outline.nodes[gap.node()];
    let bytes = outline.bytes(node.head.start..node.end);
    let is_in_a_block = node.parent.is_none_or(|parent| outline.nodes[parent].has_block);
    // If the node is an `else`, its statement starts at the `if`.
    let first_branch = (0..=gap.node())
        .rfind(|at| outline.nodes[*at].parent == node.parent && outline.nodes[*at].kind != NodeKind::Else)?;
    let first_token = outline.nodes[first_branch].head.start;
    let has_own_lines = outline.begins_its_line(first_token) && outline.ends_its_line(node.end - 1);
    if is_in_a_block && has_own_lines {
        let line_break = format!("\n{}", outline.indentation(first_token));
        let text = text.replace('\n', &line_break);
        return Some(vec![match gap {
            Gap::Before(_) => Splice::at(bytes.start, text + &line_break),
            Gap::After(_) => Splice::at(end_of_line(outline, bytes.end), line_break + &text),
        }]);
    }

    // The text must go on the same line as the node.
    if text.contains("//") || (outline.is_python() && (text.contains(':') || node.kind != NodeKind::Simple)) {
        return None;
    }
    let separator = if outline.is_python() { "; " } else { " " };
    let text = text.lines().map(str::trim).collect::<Vec<_>>().join(separator);
    let (open, close) = if is_in_a_block || outline.is_python() { ("", "") } else { ("{ ", " }") };
    let start = outline.tokens[first_token].offset;
    Some(match gap {
        Gap::Before(_) => vec![Splice::at(start, format!("{open}{text}{separator}")), Splice::at(bytes.end, close)],
        Gap::After(_) => vec![Splice::at(start, open), Splice::at(bytes.end, format!("{separator}{text}{close}"))],
    })
}

/// Returns the splice that puts `text`, which has no indentation of its own, in the place of some tokens.
pub fn replacement(outline: &Outline, tokens: Range<usize>, text: &str) -> Splice {
    let line_break = format!("\n{}", outline.indentation(tokens.start));
    Splice::new(outline.bytes(tokens), text.replace('\n', &line_break))
}

/// Returns the splice that removes some statements. It leaves `pass` or `{}` where the syntax needs a statement.
pub fn removal(outline: &Outline, first: usize, last: usize) -> Splice {
    let tokens = tokens_of(outline, first, last);
    let bytes = outline.bytes(tokens.clone());
    let is_whole_body = outline.previous_sibling(first).is_none() && outline.next_sibling(last).is_none();
    let is_in_a_block = outline.nodes[first].parent.is_none_or(|parent| outline.nodes[parent].has_block);
    let has_own_lines = outline.begins_its_line(tokens.start) && outline.ends_its_line(tokens.end - 1);
    if outline.is_python() && (is_whole_body || !has_own_lines) {
        Splice::new(bytes, "pass")
    } else if !is_in_a_block {
        Splice::new(bytes, "{}")
    } else if !has_own_lines {
        Splice::new(bytes, "")
    } else {
        let previous_line_break = outline.text[..bytes.start].rfind('\n').unwrap_or(0);
        Splice::new(previous_line_break..end_of_line(outline, bytes.end), "")
    }
}

/// Returns the text of some statements, with any comment that ends their last line, and without their indentation.
pub fn dedented_text(outline: &Outline, first: usize, last: usize) -> String {
    let tokens = tokens_of(outline, first, last);
    let mut bytes = outline.bytes(tokens.clone());
    if outline.ends_its_line(tokens.end - 1) {
        bytes.end = end_of_line(outline, bytes.end);
    }
    outline.text[bytes].replace(&format!("\n{}", outline.indentation(tokens.start)), "\n")
}

pub fn tokens_of(outline: &Outline, first: usize, last: usize) -> Range<usize> {
    outline.nodes[first].head.start..outline.nodes[last].end
}

/// Returns the offset at which a line ends, or `offset` itself if a comment opens after it and runs on to other lines.
fn end_of_line(outline: &Outline, offset: usize) -> usize {
    let rest = outline.text[offset..].split('\n').next().unwrap_or_default();
    if rest.contains("/*") && !rest.contains("*/") { offset } else { offset + rest.len() }
}
