//! What a learner hands in.

use super::source::{Source, SourceLanguage};
use crate::words::text::shown;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::Arc;

/// A program to be checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Submission {
    File(PathBuf),
    Pasted {
        text: String,
        language: SourceLanguage,
    },
    /// Holds a program and its arguments. The list is never empty.
    Command(Vec<OsString>),
}

impl Submission {
    /// Returns the name in a form that is safe to show.
    pub fn name(&self) -> String {
        shown(self.exact_name())
    }

    /// Returns the file's path, a name such as `main.py` for pasted text, or the whole command line.
    pub fn exact_name(&self) -> OsString {
        match self {
            Self::File(path) => path.into(),
            Self::Pasted { language, .. } => format!("main.{}", language.extension()).into(),
            Self::Command(words) => words.join(OsStr::new(" ")),
        }
    }

    /// Returns the source of pasted text, or `None` for a file or a command.
    pub fn pasted_source(&self) -> Option<Arc<Source>> {
        let Self::Pasted { text, language } = self else { return None };
        Some(Source::new(*language, self.name(), text).into())
    }

    /// Returns a command's program and arguments. The list is empty for a file or pasted text.
    pub fn words(&self) -> &[OsString] {
        if let Self::Command(words) = self { words } else { &[] }
    }

    /// Returns the language that is known without reading a file. A command's comes from the first source file it
    /// names.
    pub fn language(&self) -> Option<SourceLanguage> {
        match self {
            Self::File(path) => SourceLanguage::of(path),
            Self::Pasted { language, .. } => Some(*language),
            Self::Command(words) => words.iter().find_map(|word| SourceLanguage::of(word.as_ref())),
        }
    }
}
