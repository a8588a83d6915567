//! The data of the modules above, put into words with the [messages](crate::words::messages).
//!
//! Its functions take a `Language` and give text. A check's
//! [`report`] is a list of [`Block`](report::Block)s, which the terminal and the window each lay out.

pub mod course;
pub mod files;
pub mod lesson;
pub mod problem;
pub mod report;
pub mod rules;
pub mod show;
pub mod solution;

#[cfg(test)]
mod tests;
