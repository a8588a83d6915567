//! The puzzles in words: each rung's title, idea and hint, and the choices of rules.

use super::rules;
use crate::lesson::ladder::Rung;
use crate::lesson::misreading::{Misreading, RulePart};
use crate::lesson::puzzle::RoomPuzzle;
use crate::words::messages::{Language, say};

pub fn title(language: Language, rung: Rung) -> String {
    format!("{}. {}", rung.number(), say!(language, rung.id))
}

/// Gives the idea that a rung turns on.
pub fn idea(language: Language, rung: Rung) -> String {
    say!(language, format!("{}-task", rung.id))
}

/// Gives a hint: a rung's own, or else the heading of the best help.
pub fn hint(language: Language, puzzle: &RoomPuzzle, rung: Option<Rung>) -> String {
    let hint = match rung {
        Some(rung) => say!(language, format!("{}-clue", rung.id)),
        None => say!(language, "puzzle-hint-heading", heading = rules::heading(language, puzzle.best_help.heading)),
    };
    say!(language, "puzzle-hint", hint = hint)
}

/// Names a part of the rules, before its choices.
pub fn part(language: Language, part: RulePart) -> String {
    if part == RulePart::Looking { say!(language, "puzzle-looks-first") } else { say!(language, "puzzle-backs-up") }
}

/// Names one of `puzzle::choices`.
pub fn choice(language: Language, part: RulePart, change: Option<Misreading>) -> String {
    let id = match change {
        None if part == RulePart::Looking => "puzzle-looks-left",
        None => "puzzle-backs-one",
        Some(Misreading::Clockwise) => "puzzle-looks-right",
        Some(Misreading::LooksAheadFirst) => "puzzle-looks-ahead",
        Some(Misreading::FixedOrder) => "puzzle-looks-north",
        Some(Misreading::ReversesTwice) => "puzzle-backs-two",
        Some(_) => "puzzle-backs-never",
    };
    say!(language, id)
}
