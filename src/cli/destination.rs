//! Checks and writes a file that a command has been asked to write.

use crate::input::Complaint;
use crate::rooms::files::{save_text, try_writing};
use crate::words::messages::Language;
use crate::words::sentences::files::{cannot_write, wrong_ending};
use crate::words::text::has_extension;
use std::path::Path;

/// A path that was found to be writable.
pub struct Destination<'a> {
    path: &'a Path,
    language: Language,
}

impl<'a> Destination<'a> {
    /// Checks the path, so that a bad one is refused before the work and not after.
    ///
    /// The path must have the extension `ending`, which keeps a slip such as `--csv *.py` from overwriting a program.
    pub fn new(path: &'a Path, ending: &str, language: Language) -> Result<Self, Complaint> {
        if !has_extension(path, ending) {
            return Err(wrong_ending(language, path, ending));
        }
        try_writing(path).map_err(|error| cannot_write(language, path, &error))?;
        Ok(Self { path, language })
    }

    pub fn save(&self, text: &str) -> Result<(), Complaint> {
        save_text(self.path, text).map_err(|error| cannot_write(self.language, self.path, &error))
    }
}
