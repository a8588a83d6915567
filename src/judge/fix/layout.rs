//! Puts a statement into a program, or takes some out, as its author would have laid it out.

use crate::judge::code::Splice;
use crate::judge::code::outline::{Kind, Outline};
use std::ops::Range;

/// A place between statements, given by the node on one side of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Before(usize),
    After(usize),
}

impl Gap {
    pub fn node(self) -> usize {
        let (Self::Before(node) | Self::After(node)) = self;
        node
    }

    /// The token that follows it.
    pub fn token(self, outline: &Outline) -> usize {
        match self {
            Self::Before(node) => outline.nodes[node].head.start,
            Self::After(node) => outline.nodes[node].end,
        }
    }

    /// The line after which a statement there belongs.
    pub fn line(self, outline: &Outline) -> usize {
        outline.tokens[self.token(outline).saturating_sub(1)].line
    }
}

/// `text` has no indentation of its own. There is no way to put several lines within one line of Python.
pub fn insertion(outline: &Outline, gap: Gap, text: &str) -> Option<Vec<Splice>> {
    let node = &outline.nodes[gap.node()];
    let bytes = outline.bytes(node.head.start..node.end);
    let has_block = node.parent.is_none_or(|parent| outline.nodes[parent].has_block);
    let first = (0..=gap.node())
        .rfind(|at| outline.nodes[*at].parent == node.parent && outline.nodes[*at].kind != Kind::Else)?;
    let has_own_lines = outline.begins_its_line(outline.nodes[first].head.start) && outline.ends_its_line(node.end - 1);
    if has_block && has_own_lines {
        let line_break = format!("\n{}", outline.indentation(outline.nodes[first].head.start));
        let text = text.replace('\n', &line_break);
        return Some(vec![match gap {
            Gap::Before(_) => Splice::at(bytes.start, text + &line_break),
            Gap::After(_) => Splice::at(end_of_line(outline, bytes.end), line_break + &text),
        }]);
    }
    if outline.is_python() && (text.contains(':') || node.kind != Kind::Simple) {
        return None;
    }
    let joint = if outline.is_python() { "; " } else { " " };
    let text = text.lines().map(str::trim).collect::<Vec<_>>().join(joint);
    let (open, close) = if has_block || outline.is_python() { ("", "") } else { ("{ ", " }") };
    let start = outline.tokens[outline.nodes[first].head.start].offset;
    match gap {
        _ if text.contains("//") => None,
        Gap::Before(_) => Some(vec![Splice::at(start, format!("{open}{text}{joint}")), Splice::at(bytes.end, close)]),
        Gap::After(_) => Some(vec![Splice::at(start, open), Splice::at(bytes.end, format!("{joint}{text}{close}"))]),
    }
}

/// Of the siblings from the first to the last.
pub fn removal(outline: &Outline, first: usize, last: usize) -> Splice {
    let tokens = tokens_of(outline, first, last);
    let bytes = outline.bytes(tokens.clone());
    let is_all = outline.previous_sibling(first).is_none() && outline.next_sibling(last).is_none();
    let has_block = outline.nodes[first].parent.is_none_or(|parent| outline.nodes[parent].has_block);
    let has_own_lines = outline.begins_its_line(tokens.start) && outline.ends_its_line(tokens.end - 1);
    match () {
        _ if outline.is_python() && (is_all || !has_own_lines) => Splice::new(bytes, "pass"),
        _ if !has_block => Splice::new(bytes, "{}"),
        _ if !has_own_lines => Splice::new(bytes, ""),
        _ => Splice::new(outline.text[..bytes.start].rfind('\n').unwrap_or(0)..end_of_line(outline, bytes.end), ""),
    }
}

/// The text of those siblings, without its indentation.
pub fn lifted(outline: &Outline, first: usize, last: usize) -> String {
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

/// A comment that runs on to other lines is not passed.
fn end_of_line(outline: &Outline, offset: usize) -> usize {
    let rest = outline.text[offset..].split('\n').next().unwrap_or_default();
    if rest.contains("/*") && !rest.contains("*/") { offset } else { offset + rest.len() }
}
