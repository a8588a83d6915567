//! What differs between Linux, macOS, Windows and a browser.
//!
//! The calls into each system are in its own file here. A decision that depends on the system is a
//! plain function of [`Os`] instead, wherever it belongs, so that any machine can test it.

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

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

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

/// Whether Cmd does the work of Ctrl.
#[cfg(not(target_family = "wasm"))]
pub fn has_command_key() -> bool {
    Os::CURRENT == Os::Mac
}

#[cfg(not(target_family = "wasm"))]
pub fn milliseconds_since_1970() -> u128 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis()
}
