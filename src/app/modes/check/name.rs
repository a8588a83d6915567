//! The two names of the mode: a type for the code, and a message id for the screen.

/// The mode itself. Its `Mode` is implemented in `mod.rs`, above all the files that name it.
pub struct Check;

/// The message id of the mode's tab, and of its heading in the list of keys.
pub const NAME: &str = "mode-check";
