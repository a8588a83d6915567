//! The result of running a process: how it ended, in the same terms on every system, and what it printed.

use crate::input::encoding_of;
use crate::system::Os;
use crate::words::text::{clip, printable};
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::time::Duration;

pub const MEMORY_LIMIT_MIB: u64 = 512;
/// A program is stopped once it has printed more than this many bytes.
pub(super) const STDOUT_LIMIT: u64 = 1 << 20;
const SIGABRT: i32 = 6;

#[derive(Clone, Debug)]
pub struct Output {
    pub end: End,
    pub stdout: Capture,
    pub stderr: Capture,
    pub elapsed: Duration,
}

impl Output {
    pub fn new(end: End, stdout: impl Read + Seek, stderr: impl Read + Seek, elapsed: Duration) -> io::Result<Self> {
        let stderr = Capture::of(stderr)?;
        Ok(Self { end: end.as_on_linux(Os::CURRENT, &stderr), stdout: Capture::of_answer(stdout)?, stderr, elapsed })
    }

    /// Tests whether two runs ended in the same way and printed the same on standard output.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.end, &self.stdout) == (other.end, &other.stdout)
    }

    /// Tests whether the process exited by itself, with any code, and wrote nothing to standard error.
    pub fn exited_quietly(&self) -> bool {
        matches!(self.end, End::Exited(_)) && self.end.crash().is_none() && self.stderr.head().is_empty()
    }

    /// Tests whether the language's runtime or Windows reported a stack overflow.
    /// On other systems C and C++ only get a memory fault, which this does not count.
    pub fn overflowed_stack(&self) -> bool {
        let signs = ["RecursionError", "StackOverflowError", "Maximum call stack", "overflowed its stack"];
        self.stderr.mentions(&signs) || self.end.crash() == Some(Crash::StackOverflow)
    }
}

/// How a process ended. The last three variants mean that robovac stopped it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Deserialize))]
pub enum End {
    Exited(i32),
    Signalled(i32),
    TimedOut,
    TooMuchOutput,
    TooMuchMemory,
}

/// The meaning of a signal, or of one of Windows' exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    BadMemoryAccess,
    StackOverflow,
    DivisionByZero,
    /// An assertion failed, an exception was not caught, or a check of the heap or the stack failed.
    Aborted,
    IllegalInstruction,
    MissingLibrary,
}

impl End {
    /// Tests whether the process was stopped at the limit on time or on output.
    pub fn was_stopped(self) -> bool {
        matches!(self, Self::TimedOut | Self::TooMuchOutput)
    }

    /// Returns the kind of crash, or `None` if the process did not crash in a known way.
    pub fn crash(self) -> Option<Crash> {
        self.crash_on(Os::CURRENT)
    }

    pub fn is_memory_fault(self) -> bool {
        matches!(self.crash(), Some(Crash::BadMemoryAccess | Crash::StackOverflow))
    }

    /// Turns an abort on Windows into the signal that Linux gives. Microsoft's `abort` exits with a code that a program
    /// may also choose, so only its message tells them apart.
    pub(super) fn as_on_linux(self, os: Os, stderr: &Capture) -> Self {
        const ABORT_CODE: i32 = 3;
        let signs =
            ["Assertion failed", "terminate called", "terminate it in an unusual way", "abnormal program termination"];
        let is_an_abort = os == Os::Windows && self == Self::Exited(ABORT_CODE) && stderr.mentions(&signs);
        if is_an_abort { Self::Signalled(SIGABRT) } else { self }
    }

    pub(super) fn crash_on(self, os: Os) -> Option<Crash> {
        const SIGILL: i32 = 4;
        const SIGTRAP: i32 = 5;
        const SIGFPE: i32 = 8;
        const SIGSEGV: i32 = 11;
        let sigbus = if os == Os::Mac { 10 } else { 7 };
        Some(match self {
            Self::Signalled(signal) if signal == SIGSEGV || signal == sigbus => Crash::BadMemoryAccess,
            Self::Signalled(SIGFPE) => Crash::DivisionByZero,
            Self::Signalled(SIGABRT) => Crash::Aborted,
            // On Arm, a compiler's trap is a breakpoint instruction.
            Self::Signalled(SIGILL | SIGTRAP) => Crash::IllegalInstruction,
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

/// The start and the end of what a process printed on one stream, as text that is safe to show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Capture {
    head: String,
    /// Holds the end of the stream. It is empty if the whole stream fits in `head`.
    tail: String,
}

impl Capture {
    const HEAD_BYTES: u64 = 32 << 10;
    const TAIL_BYTES: u64 = 4 << 10;

    pub fn of(mut file: impl Read + Seek) -> io::Result<Self> {
        let length = file.seek(SeekFrom::End(0))?;
        let head = read_at(&mut file, 0, Self::HEAD_BYTES)?;
        let mut tail = Vec::new();
        if length > Self::HEAD_BYTES {
            tail = read_at(&mut file, length - Self::TAIL_BYTES, Self::TAIL_BYTES)?;
        }
        // Tools on Korean Windows write CP949.
        let encoding = encoding_of(&head);
        let text = |bytes: &[u8]| {
            let (text, _) = encoding.decode_without_bom_handling(bytes);
            printable(&text.replace("\r\n", "\n").replace('\r', "\n"))
        };
        Ok(Self { head: text(&head), tail: text(&tail) })
    }

    /// Captures standard output without the whitespace round it.
    /// Trimming comes first, so a capture that is cut always held more than a padded number.
    pub fn of_answer(mut file: impl Read + Seek) -> io::Result<Self> {
        let bytes = read_at(&mut file, 0, STDOUT_LIMIT)?;
        let mut answer = bytes.trim_ascii().to_vec();
        // A final line break is kept, because it shows that the last line is complete.
        let trailing_space = &bytes[bytes.trim_ascii_end().len()..];
        if trailing_space.contains(&b'\n') {
            answer.push(b'\n');
        }
        Self::of(Cursor::new(answer))
    }

    /// Returns the start of the stream, which is all of it unless the capture is cut.
    pub fn head(&self) -> &str {
        &self.head
    }

    /// Returns the end of the stream, which is all of it unless the capture is cut.
    pub fn tail(&self) -> &str {
        if self.is_cut() { &self.tail } else { &self.head }
    }

    /// Tests whether the stream was too long to keep whole.
    pub fn is_cut(&self) -> bool {
        !self.tail.is_empty()
    }

    /// Tests whether the captured text contains any of `words`.
    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.head.contains(word) || self.tail.contains(word))
    }

    pub fn replace(&mut self, from: &str, to: &str) {
        for part in [&mut self.head, &mut self.tail] {
            if part.contains(from) {
                *part = part.replace(from, to);
            }
        }
    }

    /// Returns the trimmed text, clipped to its first `most` characters.
    pub fn start(&self, most: usize) -> String {
        let head = self.head.trim_ascii();
        if self.is_cut() { clip(&format!("{head} … {}", self.tail.trim_ascii()), most) } else { clip(head, most) }
    }

    /// Returns the last `count` lines that are not blank.
    /// Most frames of a long stack trace are left out, because they would push its message out of sight.
    pub fn last_lines(&self, count: usize) -> String {
        const MOST_FRAMES_IN_A_ROW: usize = 2;
        const LONGEST_LINE: usize = 200;
        let is_frame = |line: &str| line.trim_start().starts_with("at ");
        // The tail may begin in the middle of a line.
        let tail_has_only_frames = self.tail().lines().skip(1).all(is_frame);
        let text = if tail_has_only_frames { self.head() } else { self.tail() };
        let mut lines = Vec::new();
        let mut frames_in_a_row = 0;
        for line in text.lines() {
            frames_in_a_row = if is_frame(line) { frames_in_a_row + 1 } else { 0 };
            if frames_in_a_row <= MOST_FRAMES_IN_A_ROW && !line.trim().is_empty() {
                lines.push(clip(line, LONGEST_LINE));
            }
        }
        lines[lines.len().saturating_sub(count)..].join("\n")
    }
}

/// Reads at most `most` bytes, starting at the offset `from`.
fn read_at(file: &mut (impl Read + Seek), from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
