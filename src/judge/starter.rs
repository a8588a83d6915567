//! Recognises a starter file to which the learner has added no code.

use super::code::tokens;
use super::source::{Source, SourceLanguage};
use crate::lesson::solution::SolutionLanguage;

/// Tests whether the source has exactly a starter's code, whatever its comments and its spacing.
pub fn is_untouched(source: &Source) -> bool {
    let own = code(&source.text, source.language);
    SolutionLanguage::ALL.iter().any(|written_in| code(written_in.starter(), source.language) == own)
}

/// Returns the words of a program, without its comments.
fn code(text: &str, language: SourceLanguage) -> Vec<&str> {
    let text = text.trim_start_matches('\u{feff}');
    tokens(text, language).iter().filter(|token| !token.is_a_docstring(text)).map(|token| token.text).collect()
}
