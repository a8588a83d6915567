//! Where rooms come from and go.
//!
//! A [`BuiltInRoom`](built_in::BuiltInRoom) is a built-in room, and [`generate`] and [`homes`] make others from seeded
//! [`Dice`](dice::Dice). An [`Edit`](edit::Edit) changes a room within a [`History`](edit::History) that can undo it, and `files` saves one.

pub mod built_in;
pub mod dice;
pub mod edit;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod generate;
pub mod homes;
pub mod link;
pub mod opening;

#[cfg(test)]
mod tests;
