//! Turns bytes into text, within a size limit.

use super::{Problem, ReadError};
use crate::system::IS_BROWSER;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

/// The longest input that is read. The limit is lower in a browser, where reading must fit between two frames.
pub(crate) const MAX_BYTES: usize = if IS_BROWSER { 1 << 20 } else { 16 << 20 };

/// Reads all of `source`, but stops as soon as it is clear that [`read`](super::read) will refuse the input:
/// one byte past [`MAX_BYTES`], or after a first line that asks for too large a room.
pub(crate) fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut source = BufReader::new(source.take(MAX_BYTES as u64 + 1));
    let mut bytes = Vec::new();
    source.read_until(b'\n', &mut bytes)?;
    if super::parse::too_large_first_line(&String::from_utf8_lossy(&bytes)).is_none() {
        source.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Returns the text of a file, without its byte-order mark. Fails if the file is too long, or is not text.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLong.into());
    }
    let (text, ..) = encoding_of(bytes).decode(bytes);
    if text.as_bytes().contains(&0) {
        return Err(Problem::Binary.into());
    }
    Ok(text)
}

/// Guesses the encoding of `bytes`, which may end in the middle of a character.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    /// How much is examined after the leading ASCII. Trying every encoding on megabytes would take seconds.
    const SAMPLE_BYTES: usize = 64 << 10;
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], false);
    // A few non-ASCII bytes fit many encodings. Most of our users write Korean, so prefer that.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
