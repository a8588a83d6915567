//! Says who is who in a class: by name, or by number when the screen is projected.

use super::{check_error, check_error_in_brief};
use crate::input::Complaint;
use crate::judge::Error;
use crate::words::messages::{Language, say};

/// Whether learners' names may be shown. Hiding them also hides the names of their files, and whatever they print.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Names {
    #[default]
    Shown,
    Hidden,
}

impl Names {
    /// Returns what to call the learner who has this name and this number.
    pub fn learner(self, language: Language, name: &str, number: usize) -> String {
        match self {
            Self::Shown => name.into(),
            Self::Hidden => say!(language, "learner-number", number = number),
        }
    }

    /// Tests whether the error's full text would show a name that is hidden.
    pub fn withholds(self, error: &Error) -> bool {
        self == Self::Hidden && !matches!(error, Error::MissingTool { .. } | Error::System(_) | Error::Cancelled)
    }

    /// Describes an error in full, or in brief if that would show a name that is hidden.
    pub fn complaint(self, language: Language, error: &Error) -> Complaint {
        if self.withholds(error) {
            check_error_in_brief(language, error, self).into()
        } else {
            check_error(language, error)
        }
    }
}
