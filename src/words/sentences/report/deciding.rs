//! Describes the deciding test: the condition in a program that sent its robot the wrong way.

use super::excerpt::observation;
use crate::judge::trace::{Condition, DecidingTest, Finding, Reason};
use crate::lesson::question::{Choice, Question};
use crate::rules::{Cell, Ground, Pose, Room};
use crate::words::messages::{Language, say};
use crate::words::text::{clip, printable};
use std::sync::Arc;

const LONGEST_CONDITION: usize = 60;

/// Says in one sentence how the deciding test disagrees with the rule.
pub fn sentence(language: Language, room: &Arc<Room>, finding: &Finding, deciding: &DecidingTest) -> String {
    let question = Question::of_move(room, finding.first().map_or(0, |wrong| wrong.number));
    let side = |cell| side(question.pose(), cell);
    let line = deciding.line;
    let target = question.destination(question.answer);
    printable(&match &deciding.reason {
        Reason::NotBehind(cell) => {
            let behind = question.destination(Choice::BackUp);
            say!(language, "decides-not-behind", line = line, cell = *cell, side = side(*cell), behind = behind)
        }
        Reason::OutOfOrder(cell) => {
            say!(language, "decides-out-of-order", line = line, cell = *cell, side = side(*cell), target = target)
        }
        Reason::Overlooked(cell) => say!(language, "decides-overlooked", line = line, cell = *cell),
        Reason::Skipped(cell, condition) => {
            say!(language, "decides-skipped", line = line, cell = *cell, outcome = outcome(language, condition))
        }
        Reason::Misjudged(cell, ground, Some(condition)) => {
            let outcome = outcome(language, condition);
            let ground = ground_key(*ground);
            say!(language, "decides-misjudged", line = line, cell = *cell, ground = ground, outcome = outcome)
        }
        Reason::Misjudged(cell, ground, None) => {
            say!(language, "decides-looked", line = line, cell = *cell, ground = ground_key(*ground))
        }
        Reason::PutElsewhere { looked_at, line: looked_on } => {
            say!(language, "decides-put-elsewhere", line = line, cell = *looked_at, looked = *looked_on)
        }
        Reason::StopsAfterFinding { cell, line: looked_on, .. } => {
            say!(language, "decides-stops-after-finding", line = line, cell = *cell, looked = *looked_on)
        }
        Reason::WrongItem { item, value, cell, ground, .. } => {
            let place = format!("{item}\u{a0}=\u{a0}{value}");
            let id = if value.starts_with('"') { "decides-text-item" } else { "decides-wrong-item" };
            say!(language, id, line = line, place = place, cell = *cell, ground = ground_key(*ground))
        }
        Reason::Leftover { variable, value } => {
            say!(language, "decides-leftover", line = line, variable = variable.to_string(), value = value.as_str())
        }
        Reason::CarriesOn { printed_on } => say!(language, "decides-carries-on", line = line, printed = *printed_on),
    })
}

/// Says how a condition came out, as in: “nx < n” was false (nx = 3, n = 3).
fn outcome(language: Language, condition: &Condition) -> String {
    let values: Vec<_> = condition.values.iter().map(|seen| observation(language, seen)).collect();
    let values = if values.is_empty() { String::new() } else { format!(" ({})", values.join(", ")) };
    let id = if condition.was_true { "condition-true" } else { "condition-false" };
    say!(language, id, test = clip(&condition.text, LONGEST_CONDITION), values = values)
}

/// Returns the key with which a message says where `cell` lies from the robot.
fn side(pose: Pose, cell: Cell) -> &'static str {
    for (heading, key) in pose.heading.looking_order().into_iter().zip(["left", "behind", "right", "ahead"]) {
        if pose.cell.neighbour(heading) == cell {
            return key;
        }
    }
    "apart"
}

/// Returns the key with which a message names a kind of ground.
fn ground_key(ground: Ground) -> &'static str {
    match ground {
        Ground::Wall => "wall",
        Ground::Clean => "clean",
        Ground::Dirty => "dirty",
    }
}
