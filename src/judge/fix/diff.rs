//! The difference between a program and its fixed version.

use crate::judge::source::Source;
use similar::{ChangeTag, TextDiff};

/// A line that a fix removes or adds.
#[derive(Clone, Debug, PartialEq)]
pub struct DiffLine {
    pub sign: Sign,
    /// The line's number in the old text if it is removed, and in the new text if it is added.
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Removed,
    Added,
}

impl Sign {
    pub fn symbol(self) -> char {
        match self {
            Self::Removed => '-',
            Self::Added => '+',
        }
    }
}

/// Returns the lines that differ between two texts.
pub fn lines(old: &str, new: &str) -> Vec<DiffLine> {
    let old: Vec<_> = old.lines().collect();
    let new: Vec<_> = new.lines().collect();
    let diff = TextDiff::from_slices(&old, &new);
    let line = |change: similar::Change<&str>| {
        let (sign, index) = match change.tag() {
            ChangeTag::Equal => return None,
            ChangeTag::Delete => (Sign::Removed, change.old_index()?),
            ChangeTag::Insert => (Sign::Added, change.new_index()?),
        };
        Some(DiffLine { sign, number: index + 1, text: change.value().into() })
    };
    diff.iter_all_changes().filter_map(line).collect()
}

/// Makes a unified diff for the `patch` tool. That compares bytes, so the diff keeps the file's own line breaks and
/// byte-order mark. Returns `None` for a file in UTF-16, or with a bare CR for a line break, because
/// the tool would not find its lines.
pub fn patch(source: &Source, mended: &str) -> Option<String> {
    let saved = source.as_saved.as_str();
    let byte_order_mark = if saved.starts_with('\u{feff}') { "\u{feff}" } else { "" };
    if saved[byte_order_mark.len()..].replace("\r\n", "\n") != source.text {
        return None;
    }
    let line_break = if saved.contains("\r\n") { "\r\n" } else { "\n" };
    let mut saved_lines = saved[byte_order_mark.len()..].split_inclusive('\n');
    let mut new = String::from(byte_order_mark);
    for change in TextDiff::from_lines(source.text.as_str(), mended).iter_all_changes() {
        match change.tag() {
            ChangeTag::Equal => new.extend(saved_lines.next()),
            ChangeTag::Delete => {
                saved_lines.next();
            }
            ChangeTag::Insert => new += &change.value().replace('\n', line_break),
        }
    }
    // In a diff's header, a name that has spaces must end with a tab.
    let name = format!("{}{}", source.name, if source.name.contains(' ') { "\t" } else { "" });
    let diff = TextDiff::from_lines(saved, new.as_str());
    Some(diff.unified_diff().context_radius(0).header(&format!("a/{name}"), &format!("b/{name}")).to_string())
}
