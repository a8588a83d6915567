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

// Much of `lesson`, `picture` and `rooms` serves only the window, and much of `judge` only the desktop.
// The default build finds dead code.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[warn(missing_docs)]
pub mod input;
#[warn(missing_docs)]
pub mod rules;

mod judge;
mod lesson;
mod picture;
mod rooms;
mod system;
mod words;

// The rest serve this crate's own program, tests and benchmarks, and may change in any release.
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod simulation;

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod app;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;

/// The judge, for the tests and the benchmarks.
// The unit tests share this file with the tests in `tests`.
#[cfg(test)]
#[allow(dead_code, reason = "the integration tests use the rest")]
#[path = "../tests/support/reference.rs"]
mod reference;

#[cfg(test)]
#[path = "../tests/support/sweep.rs"]
mod sweep;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod checking {
    pub use crate::judge::here::{Judge, source_of};
    pub use crate::judge::{CheckOptions, Progress, Stage, Submission};
    pub use crate::words::messages::Language;
}
