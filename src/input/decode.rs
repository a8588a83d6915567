//! Bytes to text, within a size limit.

use super::{Problem, ReadError};
use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use std::borrow::Cow;
use std::io::{self, Read};

pub(crate) const MAX_BYTES: usize = 16 << 20;

/// How much of the input is examined for signs that the rest is not worth reading.
const PREVIEW_BYTES: usize = 4096;

/// Reads to the end, or only as far as shows that [`read`](super::read) will refuse the input.
pub(crate) fn gather(source: impl Read) -> io::Result<Vec<u8>> {
    let mut source = source.take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    let mut chunk = [0; PREVIEW_BYTES];
    while bytes.len() < PREVIEW_BYTES {
        match source.read(&mut chunk) {
            Ok(0) => return Ok(bytes),
            Ok(count) => bytes.extend_from_slice(&chunk[..count]),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(error),
        }
        let whole_lines = bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |end| end + 1);
        if let Err(error) = super::read(&bytes[..whole_lines])
            && matches!(error.problem, Problem::TooLarge { .. })
        {
            bytes.truncate(whole_lines);
            return Ok(bytes);
        }
    }
    source.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Takes UTF-8, UTF-16 or CP949, and drops a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLong.into());
    }
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, mark)), _) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        (None, [1..=127, 0, 1..=127, 0, ..]) => UTF_16LE.decode_without_bom_handling(bytes).0,
        (None, [0, 1..=127, 0, 1..=127, ..]) => UTF_16BE.decode_without_bom_handling(bytes).0,
        (None, _) => match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            // What encoding_rs calls EUC-KR is Windows' code page 949.
            Err(_) => EUC_KR.decode_without_bom_handling(bytes).0,
        },
    };
    if text.as_bytes().contains(&0) {
        return Err(Problem::Binary.into());
    }
    Ok(text)
}
