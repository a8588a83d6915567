//! The calls into Linux, macOS, Windows and a browser.
//!
//! A *run* is a process that robovac has started, such as a learner's program, with every process that it starts in
//! turn. A *stray* is a process of a run that has left the run's process group.
//!
//! | File | Job |
//! |---|---|
//! | [`interrupt`] | Cancels work, and delays exiting until it has cleaned up |
//! | `unix` | Contains and ends runs, as Linux and macOS both do |
//! | `linux` | Measures a run's memory, limits its processor time and kills its strays |
//! | `macos` | Measures a run's memory |
//! | `windows` | Contains and measures runs, and handles the console of a double click |
//! | `web` | Asks a browser for the time and the kind of keyboard |
//!
//! `unix` and `windows` offer the same functions, and this module exports whichever fits. A decision that depends on
//! the system does not belong here. It is a plain function of [`Os`] in its own module, so that any machine can test it.

pub mod interrupt;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
#[cfg(target_family = "wasm")]
pub use web::*;
#[cfg(windows)]
pub use windows::*;

#[cfg(not(unix))]
pub use std::process::exit as exit_at_once;
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
pub use tempfile::tempfile as stream_file;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// The environment variable that tags a run. Every process of the run inherits it, so even a stray can be found.
pub const RUN_VARIABLE: &str = "ROBOVAC_RUN";

/// A desktop operating system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Os {
    /// Linux, or any other system that is neither macOS nor Windows.
    Linux,
    Mac,
    Windows,
}

impl Os {
    pub const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Linux
    };
}

/// Returns how many cores robovac may use. They are counted once, since that reads several files.
#[cfg(not(target_family = "wasm"))]
pub fn cores() -> usize {
    static CORES: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// Tests whether shortcuts use Cmd in place of Ctrl.
#[cfg(not(target_family = "wasm"))]
pub fn has_command_key() -> bool {
    Os::CURRENT == Os::Mac
}

#[cfg(not(target_family = "wasm"))]
pub fn milliseconds_since_1970() -> u128 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis()
}
