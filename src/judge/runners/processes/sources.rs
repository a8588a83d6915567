//! Reads a learner's file as source code, and tells which language it is in.

use crate::input;
use crate::judge::code::imports;
use crate::judge::source::{Source, SourceLanguage, is_a_notebook};
use crate::judge::{Error, Submission};
use crate::words::text::{file_name, has_extension, shown};
use std::fs;
use std::path::Path;
use std::sync::Arc;

/// Returns the submission's source, which for a file is read from the disk. Returns `None` for a command.
pub fn source_of(submission: &Submission) -> Result<Option<Arc<Source>>, Error> {
    let Submission::File(path) = submission else { return Ok(submission.pasted_source()) };
    let mut source = read_source(path)?;
    source.neighbours = imports::of(&source.text, source.language);
    source.neighbours.retain(|import| import.file != source.name && path.with_file_name(&import.file).exists());
    Ok(Some(source.into()))
}

/// Reads a file as source, without looking for the files that it imports.
pub(super) fn read_source(path: &Path) -> Result<Source, Error> {
    let language = language_of(path).ok_or_else(|| Error::UnknownLanguage { name: shown(path) })?;
    let bytes = bytes_of(path)?;
    let mut source = Source::new(language, file_name(path), &decoded(&bytes, path)?);
    // Decoding drops a byte-order mark, and hides the zeros of UTF-16. A patch for the file must allow for both.
    if bytes.contains(&0) || str::from_utf8(&bytes).is_ok() {
        source.as_saved = String::from_utf8_lossy(&bytes).into();
    }
    Ok(source)
}

/// Tells a file's language from its extension. A `.txt`, a `.json` or a file with no extension is read, and has a
/// language if it plainly holds a program.
///
/// A notebook that was saved under such a name counts as Python, so that its check can say that it is a notebook.
pub fn language_of(path: &Path) -> Option<SourceLanguage> {
    if let Some(language) = SourceLanguage::of(path) {
        return Some(language);
    }
    let may_be_text = path.extension().is_none() || has_extension(path, "txt") || has_extension(path, "json");
    if !may_be_text || !path.is_file() {
        return None;
    }
    let text = read(path).ok()?;
    if is_a_notebook(&text) { Some(SourceLanguage::Python) } else { SourceLanguage::plainly_in(&text) }
}

/// Reads a file as text, in whichever encoding it was saved.
pub(super) fn read(path: &Path) -> Result<String, Error> {
    decoded(&bytes_of(path)?, path)
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    fs::File::open(path)
        .and_then(input::read_within_limit)
        .map_err(|error| Error::Unreadable { name: shown(path), error })
}

fn decoded(bytes: &[u8], path: &Path) -> Result<String, Error> {
    input::decode(bytes).map(String::from).map_err(|_| Error::NotSource { name: shown(path) })
}
