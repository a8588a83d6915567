//! What there is to teach about a run, as data. The words are in `sentences`.
//!
//! An [`Analysis`](analysis::Analysis) of a timeline gives each cell's fate, and a [`Question`](question::Question) asks
//! for one of its moves. A [`Misreading`](misreading::Misreading) is a misreading of the rules. Its path is a [`Run`](run::Run), and a
//! [`Comparison`](compare::Comparison) sets that beside the right one. [`course`] lists the steps and their tasks, and
//! [`solution`] says which lines of a program each rule runs. With its [`blanks`] filled in, that is a
//! [`Program`](execution::Program), and a [`Trial`](trial::Trial) sets it beside the right one. For those who only pass
//! by, [`show`] has the demo's rooms and questions, and a [`Puzzle`](puzzle::Puzzle) is something to play. A [`worksheet`] has rooms
//! to trace by pencil.

pub mod analysis;
pub mod blanks;
pub mod compare;
pub mod course;
pub mod execution;
mod flood;
pub mod misreading;
pub mod puzzle;
pub mod question;
pub mod run;
pub mod show;
pub mod solution;
pub mod trial;
pub mod worksheet;

#[cfg(test)]
mod tests;
