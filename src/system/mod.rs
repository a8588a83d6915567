//! What differs between Linux, macOS and Windows.
//!
//! The calls into each system are in its own file here. A decision that depends on the system is a
//! plain function of [`Os`] instead, wherever it belongs, so that any machine can test it.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// Every process of a run inherits this variable, even one that leaves the process group.
pub const RUN_VARIABLE: &str = "ROBOVAC_RUN";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    /// And the other systems that are like it.
    Linux,
    Mac,
    Windows,
}

impl Os {
    pub const CURRENT: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::Mac,
        _ => Self::Linux,
    };
}
