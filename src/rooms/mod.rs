//! Rooms: built in, generated, edited, saved, linked and opened.
//!
//! - A *built-in room* is compiled into the program, and has a name such as `sample-2`.
//! - A *seeded* room is made from random numbers. The same seed gives the same room everywhere.
//! - A *walled* room has a wall all round it.
//! - A *link* is a web address that holds a room, and says how to show it.
//!
//! | File | Job |
//! |---|---|
//! | [`built_in`] | Lists the built-in rooms, in teaching order |
//! | [`dice`] | Gives seeded random numbers |
//! | [`generate`] | Makes plain seeded rooms: scattered walls and mazes |
//! | [`homes`] | Makes seeded rooms that look furnished |
//! | [`edit`] | Changes a room, with undo and redo |
//! | `files` | Saves files atomically. A browser's build leaves it out |
//! | [`view`] | Names the two ways to draw a room: as a home, and as an array |
//! | [`link`] | Reads and writes links |
//! | [`opening`] | Opens a file, standard input, a built-in name or a link |
//!
//! `link` and `opening` use `lesson`, because a link may name a misreading or a puzzle. `lesson` in turn uses the
//! files above them, which must therefore not use it.

pub mod built_in;
pub mod dice;
pub mod edit;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod generate;
pub mod homes;
pub mod link;
pub mod opening;
pub mod view;

#[cfg(test)]
mod tests;
