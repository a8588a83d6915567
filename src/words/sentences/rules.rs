//! The rules in words, and why each tick happened.

use crate::rules::{Ground, Heading, Moment, Pose, Robot, Rule, Step, Wording};
use crate::words::messages::{Language, say};

pub fn heading(language: Language, heading: Heading) -> String {
    match heading {
        Heading::North => say!(language, "north"),
        Heading::East => say!(language, "east"),
        Heading::South => say!(language, "south"),
        Heading::West => say!(language, "west"),
    }
}

/// Returns the key by which a message selects its words for this ground.
pub(super) fn ground(ground: Ground) -> &'static str {
    match ground {
        Ground::Wall => "wall",
        Ground::Dirty => "dirty",
        Ground::Clean => "clean",
    }
}

pub fn position(language: Language, pose: Pose) -> String {
    say!(language, "position", row = pose.cell.row, col = pose.cell.col)
}

/// Says which way the robot faces, with the number `d` that its program holds for that.
pub fn facing(language: Language, towards: Heading, d: i32) -> String {
    say!(language, "facing", heading = heading(language, towards), d = d.to_string())
}

/// Returns a rule's condition and its effect.
pub fn rule(language: Language, rule: Rule, wording: Wording) -> (String, String) {
    let (condition, effect) = match (rule, wording) {
        (Rule::Clean, _) => ("rule-1-if", "rule-1-then"),
        (Rule::TurnAndAdvance, _) => ("rule-2a-if", "rule-2a-then"),
        (Rule::Advance, _) => ("rule-3-2-if", "rule-3-2-then"),
        (Rule::Turn, Wording::Classic) => ("rule-2b-if", "rule-2b-then"),
        (Rule::Turn, Wording::Revised) => ("rule-3-1-if", "rule-3-1-then"),
        (Rule::BackUp, Wording::Classic) => ("rule-2c-if", "rule-2c-then"),
        (Rule::BackUp, Wording::Revised) => ("rule-2-1-if", "rule-2-1-then"),
        (Rule::Stop, Wording::Classic) => ("rule-2d-if", "rule-2d-then"),
        (Rule::Stop, Wording::Revised) => ("rule-2-2-if", "rule-2-2-then"),
    };
    (say!(language, condition), say!(language, effect))
}

/// Says what a rule does, in a word or two.
pub fn rule_name(language: Language, rule: Rule) -> String {
    match rule {
        Rule::Clean => say!(language, "rule-clean"),
        Rule::TurnAndAdvance | Rule::Advance => say!(language, "rule-advance"),
        Rule::Turn => say!(language, "rule-turn"),
        Rule::BackUp => say!(language, "rule-back-up"),
        Rule::Stop => say!(language, "rule-stop"),
    }
}

/// Explains why the latest tick did what it did.
pub fn reason(language: Language, moment: &Moment, wording: Wording) -> String {
    let pose = moment.robot.pose();
    let Some(step) = moment.step else {
        return say!(language, "why-start", cell = pose.cell, to = heading(language, pose.heading));
    };
    let id = match (step.rule, wording) {
        (Rule::Clean, _) => "why-clean",
        (Rule::TurnAndAdvance, _) => "why-turn-and-advance",
        (Rule::Turn, Wording::Classic) => "why-turn",
        (Rule::Turn, Wording::Revised) => "why-turn-revised",
        (Rule::Advance, _) => "why-advance",
        (Rule::BackUp, _) => "why-back-up",
        (Rule::Stop, _) => "why-stop",
    };
    say!(
        language,
        id,
        cell = step.looked_at,
        found = ground(step.found),
        from = heading(language, step.from.heading),
        to = heading(language, step.to.heading),
        turns = moment.robot.turns(),
    )
}

/// Shows the arithmetic that a program would do for the latest tick.
pub fn arithmetic(language: Language, moment: &Moment) -> String {
    let Pose { cell, heading } = moment.robot.pose();
    let Some(Step { rule, from, .. }) = moment.step else {
        return format!("r = {}, c = {}, d = {}", cell.row, cell.col, heading.d());
    };
    let turned = |name: &str, by: u8| {
        let d = from.heading.d();
        let side = from.heading.turned(by).d();
        format!("{} = (d + {by}) % 4 = ({d} + {by}) % 4 = {side}", say!(language, name))
    };
    match rule {
        Rule::Clean => {
            let count = moment.robot.cleaned();
            format!("{} = {} + 1 = {count}", say!(language, "sum-count"), count - 1)
        }
        Rule::Turn | Rule::TurnAndAdvance => turned("sum-left", 3),
        Rule::BackUp | Rule::Stop => turned("sum-behind", 2),
        Rule::Advance => {
            let offset = match heading {
                Heading::North => "r − 1, c",
                Heading::East => "r, c + 1",
                Heading::South => "r + 1, c",
                Heading::West => "r, c − 1",
            };
            format!("d = {}: ({offset}) = ({}, {})", heading.d(), cell.row, cell.col)
        }
    }
}

/// Gives the answer, and says how much floor was missed.
pub fn outcome(language: Language, cleaned: u64, floor: u64) -> String {
    say!(language, "outcome", answer = cleaned, missed = floor - cleaned)
}

/// Says where a robot has stopped, and how far it went.
pub fn summary(language: Language, end: &Robot) -> String {
    say!(language, "run-summary", cell = end.pose().cell, moves = end.moves(), back = end.uses(Rule::BackUp))
}
