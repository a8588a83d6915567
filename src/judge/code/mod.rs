//! What can be told from a program's text, without running it.

pub mod colouring;
pub mod confinement;
pub mod declaration;
pub mod files;
pub mod imports;
pub mod java;
pub mod nesting;
pub mod outline;
mod place;
pub mod python;
mod script;
mod splice;
mod statement;
mod tokens;
pub mod twins;

pub use place::Place;
pub use script::Script;
pub use splice::{Splice, spliced};
pub use statement::Statement;
pub use tokens::{Token, closing_bracket, is_name, outside_brackets, tokens};

#[cfg(test)]
mod tests;
