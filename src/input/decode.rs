//! Bytes to text, within a size limit.

use super::{Problem, ReadError};
use crate::system::IS_BROWSER;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

/// A page reads its input between two frames.
pub(crate) const MAX_BYTES: usize = if IS_BROWSER { 1 << 20 } else { 16 << 20 };

/// Reads to the end, or only as far as shows that [`read`](super::read) will refuse the input.
pub(crate) fn gather(source: impl Read) -> io::Result<Vec<u8>> {
    let mut source = BufReader::new(source.take(MAX_BYTES as u64 + 1));
    let mut bytes = Vec::new();
    source.read_until(b'\n', &mut bytes)?;
    if super::parse::huge_size(&String::from_utf8_lossy(&bytes)).is_none() {
        source.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// The text of a file, without its byte-order mark.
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

/// The bytes may end in the middle of a character.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    /// Weighing every encoding against megabytes would take seconds.
    const SAMPLE_BYTES: usize = 64 << 10;
    let sample_end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..sample_end], false);
    // A short label fits many encodings, and most of our users' are Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
