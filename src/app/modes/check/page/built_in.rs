//! The two programs that the app itself can put in the editor, and how to tell a learner's own work from them.

use crate::lesson::solution::SolutionLanguage::Python;
use crate::rules::Wording;
use crate::words::messages::Language;
use crate::words::sentences::solution::listing;

/// Returns the starter, which reads a room and leaves the robot to the learner.
pub fn starter(language: Language, wording: Wording) -> String {
    listing(language, wording, Python.starter()).text
}

/// Returns the example that has a slip in it.
pub fn faulty(language: Language) -> String {
    listing(language, Wording::Classic, &Python.faulty()).text
}

/// Tests whether the text is worth keeping: it is not blank, and is not a built-in program in any language or wording.
pub fn is_own_work(text: &str) -> bool {
    if text.trim().is_empty() {
        return false;
    }
    for language in Language::ALL {
        let is_a_starter = Wording::ALL.iter().any(|wording| starter(language, *wording) == text);
        if is_a_starter || faulty(language) == text {
            return false;
        }
    }
    true
}
