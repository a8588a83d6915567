//! What there is to teach about the robot, as data. `words::sentences` puts the data into words, and the app's modes
//! show it.
//!
//! # Terms
//!
//! - A *tick* applies one rule. A *move* takes the robot to another cell, and a *reversal* is a move backwards.
//! - A *misreading* is a known way to get the rules wrong, such as turning right. A *changed* robot has one or more,
//!   which are its *changes*.
//! - Two robots *part* at the first move after which their poses or counts differ.
//! - A cell's *fate* is what a run does with it: when the cell is cleaned, or why it stays dirty.
//! - A *solution* is one of the model programs in `assets/solutions`.
//! - A *blank* is a gap in a solution, a *filling* is a choice for a blank, and a *slip* is a wrong filling.
//! - An *arrangement* is some of the loop's lines, in an order and with an indentation.
//! - The *ladder* is the designed puzzles, and a *rung* is one of them.
//! - An *episode* is one room of the demo, and its *wager* is the question that the audience is asked.
//!
//! # Files
//!
//! | File | Job |
//! |---|---|
//! | [`analysis`] | Finds a run's reversals and each cell's fate |
//! | [`question`] | Asks where the robot goes next, and finds what a wrong choice overlooked |
//! | [`misreading`] | Lists the misreadings, and says how to add one |
//! | [`changes`] | Combines misreadings in one robot, and runs it |
//! | `flood` | Walks the room as the flood-fill misreading does |
//! | [`route`] | Holds any robot's path, move by move |
//! | [`compare`] | Finds where a wrong robot parts from the correct one |
//! | [`solution`] | Holds the solutions, and says which of their lines each rule runs |
//! | [`changed_code`] | Rewrites a solution to match a changed robot |
//! | [`blanks`] | Lists the blanks and their fillings |
//! | [`arrangement`] | Holds the loop's lines as a learner has ordered and indented them |
//! | [`syntax`] | Parses an arrangement, or says why it is not a program |
//! | [`execution`] | Holds a program that was built from fillings or from lines, and the record of its run |
//! | `interpreter` | Runs such a program, without a compiler |
//! | [`test_drive`] | Finds a room in which such a program goes wrong, and names the symptom |
//! | [`input_lines`] | Finds the lines of a starter file that read the input |
//! | [`course`] | Lists the course's chapters, steps and tasks |
//! | [`puzzle`] | Generates and solves the puzzles in which a player helps the robot to clean more |
//! | [`ladder`] | Lists the designed puzzles |
//! | [`show`] | Generates the demo's episodes |
//! | [`script`] | Times an episode, and chooses its captions |
//! | [`worksheet`] | Generates rooms to trace by pencil |

pub mod analysis;
pub mod arrangement;
pub mod blanks;
pub mod changed_code;
pub mod changes;
pub mod compare;
pub mod course;
pub mod execution;
mod flood;
pub mod input_lines;
mod interpreter;
pub mod ladder;
pub mod misreading;
pub mod puzzle;
pub mod question;
pub mod route;
pub mod script;
pub mod show;
pub mod solution;
pub mod syntax;
pub mod test_drive;
pub mod worksheet;

#[cfg(test)]
mod tests;
