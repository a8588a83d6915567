//! Tests of the sentences. `building` tests the course's filled solutions, and what is said of them.

mod arranging;
mod building;
mod changes;
mod puzzles;
mod real_programs;

use super::rules;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Timeline, Wording};
use crate::words::messages::{Language, grouped};

#[test]
fn the_arithmetic_uses_the_real_heading() {
    let timeline = Timeline::new(BuiltInRoom::SAMPLE_2.room(), Wording::Classic);
    let sum = |tick| rules::arithmetic(Language::English, &timeline.at(tick));
    assert_eq!(sum(114), "left = (d + 3) % 4 = (0 + 3) % 4 = 3");
    assert_eq!(sum(252), "behind = (d + 2) % 4 = (1 + 2) % 4 = 3");
    assert_eq!([999, 1000, 106_006_066].map(grouped), ["999", "1,000", "106,006,066"]);
}
