//! Users' text, made safe to show.

use encoding_rs::EUC_KR;
use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// Without the characters that could steer a terminal, or turn the text round.
pub fn printable(text: &str) -> String {
    text.replace(|letter| steers(letter) && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

pub fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A path on one line, with whole syllables: macOS stores Hangul names letter by letter.
pub fn shown(path: impl AsRef<Path>) -> String {
    // A zip file from Korean Windows unpacks elsewhere to names in CP949.
    let name = |bytes| str::from_utf8(bytes).map_or_else(|_| EUC_KR.decode_without_bom_handling(bytes).0, Cow::from);
    let text: String =
        path.as_ref().as_os_str().as_encoded_bytes().split_inclusive(|byte| *byte == b'/').map(name).collect();
    text.nfc().map(|letter| if steers(letter) { '\u{fffd}' } else { letter }).collect()
}

/// A name as it is stored, with each byte that is not UTF-8 written as in `\xb1`.
pub fn exact(name: &OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

pub fn file_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or(path.as_os_str()))
}

/// In any letter case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
}

pub fn clip(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// How a page that robovac has written begins, so that one in a class's folder is not taken for a learner's work.
pub const OWN_PAGE: &str = "<!DOCTYPE html><!-- robovac -->";
