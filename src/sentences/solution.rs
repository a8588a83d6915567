//! The exemplary programs, with their comments in the user's language.

use super::rules;
use crate::judge::source::SourceLanguage;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::messages::{Language, say};
use crate::rules::Wording;

pub struct Listing {
    pub text: String,
    /// For each line.
    pub purposes: Vec<Option<Purpose>>,
}

impl From<SolutionLanguage> for SourceLanguage {
    fn from(language: SolutionLanguage) -> Self {
        match language {
            SolutionLanguage::Python => Self::Python,
            SolutionLanguage::Cpp => Self::Cpp,
            SolutionLanguage::Java => Self::Java,
        }
    }
}

/// `file` is one of `assets/solutions`.
pub fn listing(language: Language, wording: Wording, file: &str) -> Listing {
    let mut listing = Listing { text: String::new(), purposes: Vec::new() };
    let mut add = |line: &str, purpose| {
        listing.text += line.trim_end();
        listing.text.push('\n');
        listing.purposes.push(purpose);
    };
    for line in file.lines() {
        if let Some((code, tag)) = line.split_once(" @") {
            add(code.trim_end_matches(['#', '/']), Purpose::of_tag(tag));
        } else if let Some((opening, comment)) = comment(language, wording, line) {
            comment.iter().for_each(|words| add(&format!("{opening}{words}"), None));
        } else {
            add(line, None);
        }
    }
    listing
}

/// What opens the comment that this line stands for, and its lines.
fn comment(language: Language, wording: Wording, line: &str) -> Option<(&str, Vec<String>)> {
    let (opening, name) = line.strip_suffix('}')?.rsplit_once('{')?;
    let lines = match name {
        "tables" => vec![say!(language, "comment-tables")],
        "cells" => vec![say!(language, "comment-cells")],
        "outline" => outline(language, wording),
        _ => return None,
    };
    Some((opening, lines))
}

fn outline(language: Language, wording: Wording) -> Vec<String> {
    let rules = wording.rules().map(|rule| {
        let (condition, effect) = rules::rule(language, rule, wording);
        format!("  {:<4}{condition} {effect}", rule.label(wording))
    });
    let facts = [say!(language, "comment-room"), say!(language, "comment-headings"), say!(language, "comment-repeat")];
    facts.into_iter().chain(rules).collect()
}
