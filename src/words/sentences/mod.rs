//! Puts the crate's data into words, in the user's language.
//!
//! A *message* is a text in `assets/locales`, which [`messages`](crate::words::messages) looks up by its id. The
//! functions here choose the message for a value and fill in its variables. Most take a `Language` and return a
//! `String`. `crate::lesson` defines the terms of the lessons.
//!
//! | File | Puts into words |
//! |---|---|
//! | [`rules`] | The rules, and why each tick happened |
//! | [`problem`] | The problem's statement, and what each number of its input means |
//! | [`lesson`] | Built-in rooms, cells' fates, predictions, misreadings and comparisons |
//! | [`changes`] | A robot whose rules are changed |
//! | [`course`] | The course's steps, blanks and lines, and what a learner's program does wrong |
//! | [`puzzle`] | The ladder's titles, ideas and hints |
//! | [`solution`] | The comments in the solutions and the starter files |
//! | [`show`] | The demo's titles, questions and answers |
//! | [`files`] | Errors in reading and writing, and warnings about a room |
//! | [`report`] | A check's report, as a list of blocks that the terminal and the window each lay out |

pub mod changes;
pub mod course;
pub mod files;
pub mod lesson;
pub mod problem;
pub mod puzzle;
pub mod report;
pub mod rules;
pub mod show;
pub mod solution;

#[cfg(test)]
mod tests;
