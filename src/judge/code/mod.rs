//! What can be told from a program's text, without running it.

pub mod files;
pub mod java;
pub mod python;
mod statement;
mod tokens;

pub use statement::{Place, Script, Statement};
pub use tokens::{Token, closing_bracket, is_name, tokens};

#[cfg(test)]
mod tests;
