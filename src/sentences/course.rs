//! The course in words.

use super::lesson;
use crate::lesson::course::Step;
use crate::messages::{Language, say};

pub fn title(language: Language, step: Step) -> String {
    match step {
        Step::Room(room, _) => lesson::title(language, room),
        Step::WriteIt => say!(language, "write-it"),
    }
}

pub fn task(language: Language, step: Step) -> String {
    say!(language, format!("lesson-{}-task", step.id()))
}

/// What to say after a miss.
pub fn hint(language: Language, step: Step) -> String {
    say!(language, format!("lesson-{}-clue", step.id()))
}

/// What to remember from it.
pub fn moral(language: Language, step: Step) -> String {
    say!(language, format!("lesson-{}-moral", step.id()))
}
