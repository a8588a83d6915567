//! What there is to teach about a run, as data. The words are in `sentences`.

pub mod analysis;
pub mod compare;
pub mod course;
mod flood;
pub mod mistake;
pub mod question;
pub mod run;
pub mod solution;

#[cfg(test)]
mod tests;
