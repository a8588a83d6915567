//! Users' text, made safe to show.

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
    path.as_ref().to_string_lossy().nfc().map(|letter| if steers(letter) { '\u{fffd}' } else { letter }).collect()
}

pub fn file_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or(path.as_os_str()))
}

pub fn clip(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
