//! A class's folder. Its programs are listed, checked one after another once Run is pressed,
//! and then searched for their fixes.
//!
//! The *roll* is the list of the class's programs, with the results so far.
//!
//! | File | Job |
//! |---|---|
//! | `roll` | The roll |
//! | `names` | Hiding the learners' names |
//! | `actions` | Opening, checking and saving a class |
//! | `panel` | The screen |

pub(super) mod actions;
pub(super) mod names;
pub(super) mod panel;
pub(super) mod roll;

#[cfg(test)]
pub use roll::Roll;
