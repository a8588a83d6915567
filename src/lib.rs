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
// Much of `lesson`, `picture` and `rooms` serves only the window. The default build finds dead code.
#![cfg_attr(not(feature = "window"), allow(dead_code))]

// Imports point up this list, never down.
mod system;

mod text;

mod interrupt;

pub mod rules;

mod messages;

pub mod input;

mod rooms;

mod lesson;

mod judge;

mod sentences;

mod picture;

#[cfg(feature = "window")]
mod app;

mod cli;

#[cfg(test)]
mod sources;

/// For this crate's own program and benchmarks. It may change in any release.
#[doc(hidden)]
pub mod unsupported {
    #[cfg(feature = "window")]
    pub use crate::app::paused_app;
    pub use crate::cli::run;
    pub use crate::judge::running::timing::time_check;
}
