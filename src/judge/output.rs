//! What came of running a process: how it ended, in the same terms on every system, and what it wrote.

use crate::input::encoding_of;
use crate::system::Os;
use crate::words::text::{clip, printable};
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::time::Duration;

pub const MEMORY_LIMIT_MIB: u64 = 512;
pub(super) const STDOUT_LIMIT: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct Output {
    pub end: End,
    pub stdout: Capture,
    pub stderr: Capture,
    pub elapsed: Duration,
}

impl Output {
    pub fn new(end: End, stdout: impl Read + Seek, stderr: impl Read + Seek, elapsed: Duration) -> io::Result<Self> {
        Ok(Self { end, stdout: Capture::of_answer(stdout)?, stderr: Capture::of(stderr)?, elapsed })
    }

    /// It ended and printed alike.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.end, &self.stdout) == (other.end, &other.stdout)
    }

    /// It exited by its own choice, whatever the code, with no error to tell of.
    pub fn exited_quietly(&self) -> bool {
        matches!(self.end, End::Exited(_)) && self.end.crash().is_none() && self.stderr.head().is_empty()
    }

    /// It or Windows said that its stack was full. Elsewhere, native code only crashes.
    pub fn overflowed_stack(&self) -> bool {
        let signs = ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];
        self.stderr.mentions(&signs) || self.end.crash() == Some(Crash::StackOverflow)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub enum End {
    Exited(i32),
    Signalled(i32),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    BadMemoryAccess,
    StackOverflow,
    DivisionByZero,
    /// By a failed assertion, an exception that nothing caught, or a check of the heap or the stack.
    Aborted,
    IllegalInstruction,
    MissingLibrary,
}

impl End {
    /// It was still running, or still printing, when it was stopped.
    pub fn was_stopped(self) -> bool {
        matches!(self, Self::TimedOut | Self::TooMuchOutput)
    }

    pub fn crash(self) -> Option<Crash> {
        self.crash_on(Os::CURRENT)
    }

    pub fn is_memory_fault(self) -> bool {
        matches!(self.crash(), Some(Crash::BadMemoryAccess | Crash::StackOverflow))
    }

    pub(super) fn crash_on(self, os: Os) -> Option<Crash> {
        let bus_error = if os == Os::Mac { 10 } else { 7 };
        Some(match self {
            Self::Signalled(signal) if signal == 11 || signal == bus_error => Crash::BadMemoryAccess,
            Self::Signalled(8) => Crash::DivisionByZero,
            Self::Signalled(6) => Crash::Aborted,
            // Arm traps with a breakpoint.
            Self::Signalled(4 | 5) => Crash::IllegalInstruction,
            // Only Windows has exit codes this large.
            Self::Exited(code) => match code as u32 {
                0xC000_0005 => Crash::BadMemoryAccess,
                0xC000_00FD => Crash::StackOverflow,
                0xC000_0094 => Crash::DivisionByZero,
                0xC000_0409 | 0xC000_0374 | 0xE06D_7363 => Crash::Aborted,
                0xC000_001D | 0x8000_0003 => Crash::IllegalInstruction,
                0xC000_0135 | 0xC000_0139 => Crash::MissingLibrary,
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// The two ends of a stream, however long it was.
#[derive(Clone, Debug, Default, PartialEq)]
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
        let head = part(&mut file, 0, Self::HEAD)?;
        let tail = if length > Self::HEAD { part(&mut file, length - Self::TAIL, Self::TAIL)? } else { Vec::new() };
        // Tools on Korean Windows write CP949.
        let encoding = encoding_of(&head);
        let text = |bytes: &[u8]| {
            let (text, _) = encoding.decode_without_bom_handling(bytes);
            printable(&text.replace("\r\n", "\n").replace('\r', "\n"))
        };
        Ok(Self { head: text(&head), tail: text(&tail) })
    }

    /// Without the space round it, however long. So if it is cut, it is more than a number.
    pub fn of_answer(mut file: impl Read + Seek) -> io::Result<Self> {
        let bytes = part(&mut file, 0, STDOUT_LIMIT)?;
        let mut answer = bytes.trim_ascii().to_vec();
        // The line break shows that the last line is whole.
        answer.extend(bytes[bytes.trim_ascii_end().len()..].iter().find(|byte| **byte == b'\n'));
        Self::of(Cursor::new(answer))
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
        let head = self.head.trim_ascii();
        if self.is_cut() { clip(&format!("{head} … {}", self.tail.trim_ascii()), most) } else { clip(head, most) }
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

fn part(file: &mut (impl Read + Seek), from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
