//! Where rooms come from and go.
//!
//! A [`Lesson`](builtin::Lesson) is a built-in room, and [`generate`] and [`homes`] make others from seeded
//! [`Dice`](dice::Dice). An [`Edit`](edit::Edit) changes a room within a [`History`](edit::History) that can undo it, and `files` saves one.

pub mod builtin;
pub mod dice;
pub mod edit;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod generate;
pub mod homes;

#[cfg(test)]
mod tests;
