//! The robot-vacuum problem, Baekjoon Online Judge 14503, as a library.
//!
//! [`rules`] runs the robot one rule per tick, and [`input`] reads and writes rooms. Neither needs
//! the window, so depend on this crate with `default-features = false`.
//!
//! ```
//! let rooms = robovac::input::read(b"3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n")?;
//! assert_eq!(robovac::rules::solve(&rooms[0]), 2);
//! # Ok::<(), robovac::input::ReadError>(())
//! ```

#![warn(missing_docs)]
// Much of `lesson`, `picture` and `rooms` serves only the window, and much of `judge` only the desktop.
// The default build finds dead code.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

// Imports point up this list, never down.
mod system;

mod text;

mod interrupt;

pub mod rules;

mod messages;

pub mod input;

mod rooms;

mod lesson;

mod link;

mod opening;

mod judge;

mod sentences;

mod picture;

#[cfg(feature = "window")]
mod app;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(test)]
mod sources;

/// For this crate's own program and benchmarks. It may change in any release.
#[doc(hidden)]
pub mod unsupported {
    #[cfg(all(feature = "window", not(target_family = "wasm")))]
    pub use crate::app::paused_app;
    #[cfg(all(feature = "window", target_family = "wasm"))]
    pub use crate::app::run;
    #[cfg(not(target_family = "wasm"))]
    pub use crate::{
        cli::run,
        judge::running::timing::{time_check, time_recheck},
    };
}
