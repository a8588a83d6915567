//! What came of running a process, and the limits on it that a report names.

use super::capture::Capture;
use super::{Crash, End};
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
