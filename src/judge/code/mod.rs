//! Reads a program's text without running it.
//!
//! A *token* is a name, a literal or an operator, with its position, and a *word* is a token's text. A *statement* is a
//! simple statement, or the head of a compound one such as `while (x < n)`. A *place* is a variable with its fields and
//! subscripts, such as `board[r][c]`.
//!
//! These readers are heuristics that serve several languages at once. They are not full parsers.
//!
//! | Module | Job |
//! |---|---|
//! | `tokens` | Splits text into tokens, and matches brackets |
//! | `nesting` | Detects a program that nests too deeply for the other readers |
//! | `outline` | Parses a program into a tree of statements |
//! | `statement`, `place` | Tell what one statement does, and which places it reads and writes |
//! | `script` | Holds a program's statements and loops, for the tracer |
//! | `declaration` | Parses the declarations of C, C++ and Java |
//! | `twins` | Finds pairs of names for rows and columns, such as `n` and `m` |
//! | `python`, `java`, `preprocessor` | Handle what is particular to Python, to Java, and to C and C++ |
//! | `files`, `imports` | Find the files that a program opens or imports |
//! | `splice` | Inserts and replaces text |
//! | `comments` | Takes out the comments |
//! | `confinement` | Keeps a C or C++ mutant from reaching files and other programs |
//! | `colouring` | Highlights syntax |

pub mod colouring;
mod comments;
pub mod confinement;
pub mod declaration;
pub mod files;
pub mod imports;
pub mod java;
pub mod nesting;
pub mod outline;
mod place;
mod preprocessor;
pub mod python;
mod script;
mod splice;
mod statement;
mod tokens;
pub mod twins;

pub use comments::without_comments;
pub use place::Place;
pub use script::Script;
pub use splice::{Splice, spliced};
pub use statement::Statement;
pub use tokens::{Token, closing_bracket, is_name, outside_brackets, tokens};

#[cfg(test)]
mod tests;
