//! Makes users' text and file names safe to show.

use encoding_rs::EUC_KR;
use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// Replaces each character that [`is_unsafe_to_show`] with U+FFFD, except line feeds and tabs.
pub fn printable(text: &str) -> String {
    text.replace(|letter| is_unsafe_to_show(letter) && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

/// Tests whether a character could control a terminal, or change the direction in which text is shown.
pub fn is_unsafe_to_show(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns a path as one line of text that is safe to show.
pub fn shown(path: impl AsRef<Path>) -> String {
    let bytes = path.as_ref().as_os_str().as_encoded_bytes();
    let text: String = bytes.split_inclusive(|byte| *byte == b'/').map(decode_name).collect();
    // macOS stores Hangul names letter by letter, and NFC joins the letters into syllables again.
    text.nfc().map(|letter| if is_unsafe_to_show(letter) { '\u{fffd}' } else { letter }).collect()
}

/// Decodes a name as UTF-8, or else as CP949, which is what a zip file from Korean Windows unpacks to elsewhere.
fn decode_name(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(name) => name.into(),
        Err(_) => EUC_KR.decode_without_bom_handling(bytes).0,
    }
}

/// Returns a name as it is stored, with each byte that is not UTF-8 written as in `\xb1`.
pub fn exact(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// Returns the last part of a path, safe to show.
pub fn file_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or(path.as_os_str()))
}

/// Tests whether the path has this extension, in any letter case.
pub fn has_extension(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
}

/// Returns the first `most` characters of `text`, with `…` after them if there are more.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The start of every HTML page that robovac writes. It keeps such a page in a class's folder from being taken for a
/// learner's work.
pub const OWN_PAGE: &str = "<!DOCTYPE html><!-- robovac -->";
