//! How a process ended, in the same terms on every system.

use crate::system::Os;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
