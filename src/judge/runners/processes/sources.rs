//! Reads what a learner hands in.

use crate::input;
use crate::judge::code::imports;
use crate::judge::source::{Source, SourceLanguage, is_a_notebook};
use crate::judge::{Error, Submission};
use crate::words::text::{file_name, has_ending, shown};
use std::fs;
use std::path::Path;
use std::sync::Arc;

/// A command has none.
pub fn source_of(submission: &Submission) -> Result<Option<Arc<Source>>, Error> {
    match submission {
        Submission::File(path) => Ok(Some(source_in(path)?.into())),
        _ => Ok(submission.pasted_source()),
    }
}

fn source_in(path: &Path) -> Result<Source, Error> {
    let language = language_of(path).ok_or_else(|| Error::UnknownLanguage { name: shown(path) })?;
    let bytes = bytes_of(path)?;
    let mut source = Source::new(language, file_name(path), &decoded(&bytes, path)?);
    // Decoding drops a byte-order mark, and hides the zeros of UTF-16. A diff must know of both.
    if bytes.contains(&0) || str::from_utf8(&bytes).is_ok() {
        source.as_saved = String::from_utf8_lossy(&bytes).into();
    }
    source.neighbours = imports::of(&source.text, language);
    source.neighbours.retain(|import| import.file != source.name && path.with_file_name(&import.file).exists());
    Ok(source)
}

/// By its ending, or for a `.txt` or a name with no ending by the program that it plainly holds.
/// A notebook that was saved so counts as Python, and its check then says what it is.
pub fn language_of(path: &Path) -> Option<SourceLanguage> {
    if let Some(language) = SourceLanguage::of(path) {
        return Some(language);
    }
    let may_be_text = path.extension().is_none() || has_ending(path, "txt") || has_ending(path, "json");
    if !may_be_text || !path.is_file() {
        return None;
    }
    let text = read(path).ok()?;
    if is_a_notebook(&text) { Some(SourceLanguage::Python) } else { SourceLanguage::plainly_in(&text) }
}

pub(super) fn read(path: &Path) -> Result<String, Error> {
    decoded(&bytes_of(path)?, path)
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    fs::File::open(path).and_then(input::gather).map_err(|error| Error::Unreadable { name: shown(path), error })
}

fn decoded(bytes: &[u8], path: &Path) -> Result<String, Error> {
    input::decode(bytes).map(String::from).map_err(|_| Error::NotSource { name: shown(path) })
}
