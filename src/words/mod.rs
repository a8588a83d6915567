//! Everything that robovac says, in English and Korean.
//!
//! A *message* is a piece of text in `assets/locales`, written once in each language. Code names it by its *id*, such
//! as `room-number`, and gives values for its *variables*.
//!
//! | Module | Job |
//! |---|---|
//! | [`text`] | Makes users' own text and file names safe to show |
//! | [`messages`] | Looks up a message by its id in `assets/locales`, and fills it in |
//! | [`sentences`] | Chooses the messages that describe a rule, a lesson or a check's report |
//!
//! Any module may use the first two. `sentences` reads the data of `lesson` and `judge`, so neither of those uses it.

pub mod messages;
pub mod sentences;
pub mod text;
