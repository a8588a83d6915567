//! A robot whose rules are changed, in words: its name, its answer, its ticks and its flowchart.

use super::lesson::{self, Aspect};
use super::rules::{self, ground, heading};
use crate::lesson::changes::{Changes, Clash};
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::{Misreading, RobotAnswer, RulePart};
use crate::rules::{Looking, Moment, Reversing, Room, Rule, Timeline, Wording};
use crate::words::messages::{Language, say};

/// Names one change as its misreading, and several by their number.
pub fn name(language: Language, changes: Changes) -> String {
    match changes.only() {
        Some(misreading) => lesson::misreading(language, misreading, Aspect::Name),
        None => say!(language, "rules-changed", count = changes.iter().count()),
    }
}

/// Says what one change makes the robot do, or lists several by name.
pub fn effect(language: Language, changes: Changes) -> String {
    if let Some(misreading) = changes.only() {
        return lesson::misreading(language, misreading, Aspect::Does);
    }
    let names: Vec<_> =
        changes.iter().map(|misreading| lesson::misreading(language, misreading, Aspect::Name)).collect();
    names.join(" + ") + "."
}

/// Gives the changed robot's answer, and the problem's.
pub fn answers(language: Language, changes: Changes, both: &Comparison) -> String {
    let name = name(language, changes);
    let right = lesson::answer(language, both.right.answer());
    match both.wrong.answer() {
        _ if both.answers_agree() => say!(language, "changed-answer-is-same", name = name, right = right),
        RobotAnswer::Count(count) => say!(language, "changed-answer", name = name, count = count, right = right),
        _ => say!(language, "changed-never-stops", name = name, right = right),
    }
}

/// Says where a robot would start that its changes put off the floor.
pub fn cannot_start(language: Language, changes: Changes, room: &Room) -> String {
    let start = changes.start(room.start()).cell;
    let id = if room.contains(start) { "starts-on-wall" } else { "starts-outside" };
    say!(language, id, cell = start, right = room.start().cell)
}

pub fn clash(language: Language, Clash(first, second): Clash) -> String {
    say!(language, "mistakes-clash", first = first.id(), second = second.id())
}

/// Explains a changed robot's latest tick, in words that hold whichever way it looks and backs up.
pub fn reason(language: Language, timeline: &Timeline, moment: &Moment) -> String {
    let Some(step) = moment.step else { return rules::reason(language, moment, Wording::Classic) };
    let id = match step.rule {
        Rule::Clean => "why-clean",
        Rule::TurnAndAdvance | Rule::Advance => "why-changed-advance",
        Rule::Turn => "why-changed-turn",
        // A run ends on a reversal only if it loops.
        Rule::BackUp if *moment == timeline.end() => "why-changed-loop",
        Rule::BackUp => "why-changed-back-up",
        Rule::Stop => "why-changed-stop",
    };
    let to = heading(language, step.to.heading);
    say!(language, id, cell = step.looked_at, found = ground(step.found), to = to, turns = moment.robot.turns())
}

/// Names a part of the rules, as the title of its choices.
pub fn part_title(language: Language, part: RulePart) -> String {
    match part {
        RulePart::Start => say!(language, "part-start"),
        RulePart::Looking => say!(language, "part-looking"),
        RulePart::TurnCount => say!(language, "part-turn-count"),
        RulePart::Reversing => say!(language, "part-reversing"),
        RulePart::Count => say!(language, "part-count"),
        RulePart::Stop => say!(language, "part-stop"),
    }
}

/// Says what the correct robot does in a part of the rules.
pub fn correct_choice(language: Language, part: RulePart) -> String {
    match part {
        RulePart::Start => say!(language, "correct-start"),
        RulePart::Looking => say!(language, "correct-looking"),
        RulePart::TurnCount => say!(language, "correct-turn-count"),
        RulePart::Reversing => say!(language, "correct-reversing"),
        RulePart::Count => say!(language, "correct-count"),
        RulePart::Stop => say!(language, "correct-stop"),
    }
}

/// The message ids of the flowchart's boxes that a change can reword.
pub struct ChartWords {
    pub is_side_dirty: &'static str,
    pub advance: &'static str,
    pub turn: &'static str,
    pub is_blocked: &'static str,
    pub back_up: &'static str,
}

impl ChartWords {
    pub const fn of(looking: Looking, reversing: Reversing) -> Self {
        let (is_side_dirty, advance, turn) = match looking {
            Looking::Anticlockwise => ("flow-dirty-left", "flow-turn-and-advance", "flow-turn"),
            Looking::Clockwise => ("flow-dirty-right", "flow-turn-right-and-advance", "flow-turn-right"),
            Looking::AheadFirst => ("flow-dirty-ahead", "flow-advance-ahead", "flow-turn"),
            Looking::ByCompass => ("flow-dirty-by-compass", "flow-face-and-advance", "flow-next-side"),
        };
        let (is_blocked, back_up) = match reversing {
            Reversing::OneCell => ("flow-wall-behind", "rule-back-up"),
            Reversing::Never => ("flow-anything-behind", "flow-never-back-up"),
            Reversing::TwoCells => ("flow-wall-two-behind", "flow-back-up-two"),
            Reversing::ThroughWalls => ("flow-edge-behind", "flow-back-up-anyway"),
            Reversing::TurningRound => ("flow-wall-behind", "flow-back-up-turning"),
        };
        Self { is_side_dirty, advance, turn, is_blocked, back_up }
    }
}

/// Returns the words of the flowchart's first box, which say how the robot takes its start from the input.
pub fn start(language: Language, changes: Changes) -> String {
    let (row, col) = if changes.has(Misreading::SwapsRowColumn) { ("c", "r") } else { ("r", "c") };
    let offset = if changes.has(Misreading::OneBased) { "−1" } else { "" };
    let d = if changes.has(Misreading::IgnoresHeading) {
        "0"
    } else if changes.has(Misreading::MirroredHeading) {
        "4−d"
    } else {
        "d"
    };
    say!(language, "flow-start", pose = format!("({row}{offset}, {col}{offset}), {d}"))
}
