//! The data of the modules above, put into words with the [messages](crate::messages).

pub mod course;
pub mod files;
pub mod lesson;
pub mod report;
pub mod rules;
pub mod solution;

#[cfg(test)]
mod tests;
