//! What a learner hands in.

use super::source::{Source, SourceLanguage};
use crate::words::text::shown;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Submission {
    File(PathBuf),
    Pasted {
        text: String,
        language: SourceLanguage,
    },
    /// A program and its arguments. It is never empty.
    Command(Vec<OsString>),
}

impl Submission {
    /// Safe to show.
    pub fn name(&self) -> String {
        shown(self.exact_name())
    }

    pub fn exact_name(&self) -> OsString {
        match self {
            Self::File(path) => path.into(),
            Self::Pasted { language, .. } => format!("main.{}", language.extension()).into(),
            Self::Command(words) => words.join(OsStr::new(" ")),
        }
    }

    pub fn pasted_source(&self) -> Option<Arc<Source>> {
        let Self::Pasted { text, language } = self else { return None };
        Some(Source::new(*language, self.name(), text).into())
    }

    /// Only a command has any.
    pub fn words(&self) -> &[OsString] {
        if let Self::Command(words) = self { words } else { &[] }
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        match self {
            Self::File(path) => SourceLanguage::of(path),
            Self::Pasted { language, .. } => Some(*language),
            Self::Command(words) => words.iter().find_map(|word| SourceLanguage::of(word.as_ref())),
        }
    }
}
