//! Reads a program's text without running it.
//!
//! A *token* is a name, a literal or an operator, with its position, and a *word* is a token's text. A *statement* is a
//! simple statement, or the head of a compound one such as `while (x < n)`. A *place* is a variable with its fields and
//! subscripts, such as `board[r][c]`.
//!
//! The tracer and the search read Python, C, C++ and Java through one tree. Its parsers take any text, and know only
//! as much of each language as those two need.
//!
//! | Module | Job |
//! |---|---|
//! | `tokens` | Splits text into tokens, and matches brackets |
//! | `nesting` | Detects a program that nests too deeply for the other readers |
//! | `outline`, `parser` | Hold a program as a tree of statements, and build that tree |
//! | `expression` | Parses one statement into a tree of expressions |
//! | `scopes` | Lists the program's variables, and where each is visible |
//! | `statement`, `place` | Tell what one statement does, and which places it reads and writes |
//! | `script` | Holds a program's statements and loops, for the tracer |
//! | `declaration` | Parses the declarations of C, C++ and Java |
//! | `twins` | Finds pairs of names for rows and columns, such as `n` and `m` |
//! | `python`, `java`, `preprocessor` | Handle what is particular to Python, to Java, and to C and C++ |
//! | `files`, `imports` | Find the files that a program opens or imports |
//! | `splice` | Inserts and replaces text |
//! | `comments` | Takes out the comments |
//! | `confinement` | Keeps a C or C++ mutant from reaching files and other programs |
//! | `portability` | Makes a program do on any system what it would on Linux |
//! | `colouring` | Highlights syntax |

pub mod colouring;
mod comments;
pub mod confinement;
pub mod declaration;
pub mod expression;
pub mod files;
pub mod imports;
pub mod java;
pub mod nesting;
pub mod outline;
mod parser;
mod place;
pub mod portability;
mod preprocessor;
pub mod python;
pub mod scopes;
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
pub use tokens::{Token, closing_bracket, is_constant, is_name, outside_brackets, tokens};

#[cfg(test)]
mod tests;
