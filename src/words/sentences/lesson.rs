//! Built-in rooms, cells' fates, predictions, misreadings and comparisons in words.

use super::changes;
use super::rules::{ground, heading};
use crate::lesson::analysis::{Analysis, Fate};
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::lesson::question::{Choice, Oversight, Question};
use crate::lesson::route::Route;
use crate::lesson::worksheet::Level;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Ending, Gait, Heading, Pose, Stride};
use crate::words::messages::{Language, grouped, say};

pub fn title(language: Language, built_in: BuiltInRoom) -> String {
    say!(language, format!("lesson-{}", built_in.id))
}

/// Says what to watch for in a built-in room.
pub fn note(language: Language, built_in: BuiltInRoom) -> String {
    say!(language, format!("lesson-{}-note", built_in.id))
}

/// Returns the caption that is shown while a built-in room plays in the bare layout.
pub fn caption(language: Language, built_in: BuiltInRoom) -> String {
    say!(language, format!("lesson-{}-caption", built_in.id))
}

pub fn fate(language: Language, cell: Cell, fate: Fate) -> String {
    match fate {
        Fate::Wall => say!(language, "fate-wall", cell = cell),
        Fate::Cleaned { tick, order } => say!(language, "fate-cleaned", cell = cell, tick = tick, order = order),
        Fate::WalledOff => say!(language, "fate-walled-off", cell = cell),
        Fate::PassedBy { tick, from, went } => {
            say!(language, "fate-passed-by", cell = cell, tick = tick, from = from.cell, went = heading(language, went))
        }
        Fate::NeverNear => say!(language, "fate-never-near", cell = cell),
    }
}

/// Explains why a robot in the pose `from` goes towards `went`, and not to its neighbour `missed`.
pub fn decision(language: Language, missed: Cell, from: Pose, went: Heading) -> String {
    let order = from.heading.looking_order();
    let place = |cell: Cell| 1 + order.iter().position(|side| from.cell.neighbour(*side) == cell).unwrap_or(0);
    let chosen = from.cell.neighbour(went);
    say!(
        language,
        "decision",
        from = from.cell,
        facing = heading(language, from.heading),
        chosen = chosen,
        chosen_place = place(chosen),
        missed = missed,
        missed_place = place(missed),
    )
}

/// Explains in one sentence why a finished run has left floor dirty, or says that it has left none.
pub fn why_floor_stays(language: Language, analysis: &Analysis) -> String {
    let cleaned = analysis.timeline.end().robot.cleaned();
    let id = if cleaned == analysis.floor {
        "no-floor-stays"
    } else if cleaned == analysis.reachable_floor {
        "floor-stays-walled-off"
    } else {
        "floor-stays-passed-by"
    };
    say!(language, id)
}

/// Says what the robot really does in answer to the question.
pub fn right_choice(language: Language, question: &Question) -> String {
    let cell = question.destination(question.answer);
    match question.answer {
        Choice::Advance(side) => say!(language, "it-advances", cell = cell, to = heading(language, side)),
        Choice::BackUp => say!(language, "it-backs-up", cell = cell),
        Choice::Stop => say!(language, "it-stops"),
    }
}

/// Recounts how the robot decided: where it stood, what it saw on each side, and what it then did.
pub fn account(language: Language, question: &Question) -> String {
    let pose = question.pose();
    let mut sentences =
        vec![say!(language, "account-start", cell = pose.cell, facing = heading(language, pose.heading))];
    for (place, (cell, found)) in question.looks().into_iter().enumerate() {
        sentences.push(say!(language, "account-look", place = place, cell = cell, found = ground(found)));
    }
    sentences.push(match question.answer {
        Choice::Advance(_) => say!(language, "account-advances"),
        Choice::BackUp => say!(language, "account-backs-up"),
        Choice::Stop => say!(language, "account-stops"),
    });
    sentences.join(" ")
}

/// Says what a wrong answer to the question overlooked.
pub fn oversight(language: Language, question: &Question, oversight: Oversight) -> String {
    let (id, cell) = match oversight {
        Oversight::IntoWall(cell) => ("oversight-wall", cell),
        Oversight::OntoCleanFloor(cell) => ("oversight-clean", cell),
        Oversight::ReachedByTurning(cell) => ("oversight-by-turning", cell),
        Oversight::StillDirty(cell) => ("oversight-still-dirty", cell),
        Oversight::WallBehind(cell) => ("oversight-wall-behind", cell),
        Oversight::FloorBehind(cell) => ("oversight-floor-behind", cell),
        Oversight::LooksFirstAt(cell, side) => {
            let place = question.pose().heading.looking_order().iter().position(|each| *each == side);
            return say!(language, "oversight-order", cell = cell, place = place.unwrap_or(0));
        }
    };
    say!(language, id, cell = cell)
}

/// One of the five messages that every misreading has.
#[derive(Clone, Copy)]
pub enum Aspect {
    Name,
    /// What the misreading's robot does.
    Does,
    /// What the learner was probably thinking.
    Thought,
    /// What the rule really says.
    Rule,
    /// What to look for in the code.
    Code,
}

pub fn misreading(language: Language, misreading: Misreading, aspect: Aspect) -> String {
    let suffix = match aspect {
        Aspect::Name => "",
        Aspect::Does => "-does",
        Aspect::Thought => "-thought",
        Aspect::Rule => "-rule",
        Aspect::Code => "-code",
    };
    say!(language, format!("{}{suffix}", misreading.id()))
}

/// Explains a misreading, as pairs of a label and its text.
pub fn explanation(language: Language, of: Misreading) -> [(String, String); 3] {
    [("label-thought", Aspect::Thought), ("label-rule", Aspect::Rule), ("label-code", Aspect::Code)]
        .map(|(label, aspect)| (say!(language, label), misreading(language, of, aspect)))
}

pub fn answer(language: Language, answer: RobotAnswer) -> String {
    match answer {
        RobotAnswer::Count(count) => grouped(count),
        RobotAnswer::Loops => say!(language, "answer-loops"),
        RobotAnswer::Undefined => say!(language, "answer-undefined"),
    }
}

/// Returns the name of the comparison's wrong robot.
pub fn wrong_robot(language: Language, comparison: &Comparison) -> String {
    match comparison.changes {
        Some(changes) => changes::name(language, changes),
        None => say!(language, "your-program"),
    }
}

/// Says what each robot did where they parted. Returns `None` if they never part.
pub fn parting(language: Language, comparison: &Comparison) -> Option<String> {
    let parting = comparison.parting?;
    let number = parting.number;
    let whose = if comparison.changes.is_none() { "own" } else { "other" };
    let deed = |stride: Option<Stride>, run: &Route| {
        let Some(Stride { pose, gait, .. }) = stride else {
            return say!(language, if run.ending == Ending::Stops { "deed-stops" } else { "deed-stays" });
        };
        if number == 0 {
            return say!(language, "deed-starts", cell = pose.cell, to = heading(language, pose.heading));
        }
        // A program may move one way while its heading says another.
        let way = run.at(number - 1).pose.cell.heading_to(pose.cell).unwrap_or(pose.heading);
        let (id, to) = match gait {
            Gait::Forward => ("deed-advances", way),
            Gait::Backward => ("deed-backs-up", pose.heading),
        };
        say!(language, id, cell = pose.cell, to = heading(language, to))
    };
    Some(match (parting.right, parting.wrong) {
        (Some(right), Some(wrong)) if right.pose == wrong.pose => {
            say!(language, "part-in-count", number = number, whose = whose, right = right.count, wrong = wrong.count)
        }
        (Some(right), Some(wrong)) if right.pose.cell == wrong.pose.cell && comparison.changes.is_none() => say!(
            language,
            "part-in-heading",
            number = number,
            cell = right.pose.cell,
            right = heading(language, right.pose.heading),
            wrong = heading(language, wrong.pose.heading),
        ),
        (right, wrong) => {
            let right = deed(right, &comparison.right);
            let wrong = deed(wrong, &comparison.wrong);
            say!(language, "part-in-path", number = number, whose = whose, right = right, wrong = wrong)
        }
    })
}

/// Says how the two robots compare after `number` moves.
pub fn comparison(language: Language, comparison: &Comparison, number: u64) -> String {
    let Some(parted) = comparison.parting else { return say!(language, "never-part") };
    if number < parted.number {
        return say!(language, "together-so-far");
    }
    let mut sentences = Vec::from_iter(parting(language, comparison));
    if let Some(changes) = comparison.changes {
        let id = if changes.only().is_some() { "its-mistake" } else { "its-changes" };
        sentences.push(say!(language, id, does = changes::effect(language, changes)));
    }
    if comparison.answers_agree() {
        sentences.push(say!(language, "same-answer"));
    }
    sentences.join(" ")
}

/// Says whether a robot is still going after `number` moves, has stopped, or loops.
pub fn progress(language: Language, run: &Route, number: u64) -> String {
    if number < run.moves() {
        return say!(language, "run-going");
    }
    match run.answer() {
        RobotAnswer::Count(_) => say!(language, "run-stopped"),
        _ => say!(language, "run-loops"),
    }
}

/// Describes the rooms of a worksheet at this level.
pub fn level(language: Language, level: Level) -> String {
    let id = match level {
        Level::Turning => "level-turning",
        Level::BackingUp => "level-backing-up",
        Level::FloorLeftDirty => "level-left-dirty",
        Level::Mixed => "level-mixed",
    };
    say!(language, id, least = *level.moves().start(), most = *level.moves().end())
}
