//! What a process wrote, kept within a fixed size.

use std::io::{self, Read, Seek, SeekFrom};

/// The two ends of a stream, however long it was.
#[derive(Clone, Debug, Default)]
pub struct Capture {
    head: String,
    /// Empty unless the stream was longer than its head.
    tail: String,
}

impl Capture {
    const HEAD: u64 = 32 << 10;
    const TAIL: u64 = 4 << 10;

    pub fn of(mut file: impl Read + Seek) -> io::Result<Self> {
        let length = file.seek(SeekFrom::End(0))?;
        let mut read = |from: u64, most: u64| {
            let mut bytes = Vec::new();
            file.seek(SeekFrom::Start(from))?;
            (&mut file).take(most).read_to_end(&mut bytes)?;
            io::Result::Ok(text(&bytes))
        };
        let tail = if length > Self::HEAD { read(length - Self::TAIL, Self::TAIL)? } else { String::new() };
        Ok(Self { head: read(0, Self::HEAD)?, tail })
    }

    pub fn head(&self) -> &str {
        &self.head
    }

    pub fn tail(&self) -> &str {
        if self.is_cut() { &self.tail } else { &self.head }
    }

    pub fn is_cut(&self) -> bool {
        !self.tail.is_empty()
    }

    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.head.contains(word) || self.tail.contains(word))
    }

    pub fn replace(&mut self, from: &str, to: &str) {
        for part in [&mut self.head, &mut self.tail].into_iter().filter(|part| part.contains(from)) {
            *part = part.replace(from, to);
        }
    }

    /// At most `most` characters, without the space round them.
    pub fn start(&self, most: usize) -> String {
        clip(self.head.trim(), most)
    }

    /// Without the frames of a long stack trace, which would push its message out of sight.
    pub fn last_lines(&self, count: usize) -> String {
        let is_frame = |line: &str| line.trim_start().starts_with("at ");
        let text = if self.tail().lines().skip(1).all(is_frame) { self.head() } else { self.tail() };
        let mut frames = 0;
        let worth_showing = |line: &&str| {
            frames = if is_frame(line) { frames + 1 } else { 0 };
            frames <= 2 && !line.trim().is_empty()
        };
        let lines: Vec<_> = text.lines().filter(worth_showing).map(|line| clip(line, 200)).collect();
        lines[lines.len().saturating_sub(count)..].join("\n")
    }
}

/// Tools on Korean Windows write CP949.
fn text(bytes: &[u8]) -> String {
    let text = match str::from_utf8(bytes) {
        Err(error) if cfg!(windows) && error.error_len().is_some() => encoding_rs::EUC_KR.decode(bytes).0,
        _ => String::from_utf8_lossy(bytes),
    };
    printable(&text.replace('\r', ""))
}

/// Control characters could steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

pub fn clip(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
