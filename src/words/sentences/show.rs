//! The demo's places, questions and answers.

use super::lesson;
use crate::lesson::analysis::Analysis;
use crate::lesson::show::{Outcome, Place, Wager, letter};
use crate::rooms::homes::Home;
use crate::words::messages::{Language, say};

pub fn place(language: Language, place: &Place) -> String {
    match place {
        Place::BuiltIn(built_in) => lesson::title(language, *built_in),
        Place::Given(name) => name.clone(),
        Place::Generated(Home::Study | Home::LivingRoom) => say!(language, "home-living-room"),
        Place::Generated(Home::Flat) => say!(language, "home-flat"),
        Place::Generated(Home::Hall) => say!(language, "home-hall"),
        Place::Generated(Home::Maze) => say!(language, "home-maze"),
        Place::Generated(Home::Pinwheel) => say!(language, "home-pinwheel"),
    }
}

pub fn question(language: Language, wager: Wager) -> String {
    match wager {
        Wager::CleansEverything => say!(language, "wager-everything"),
        Wager::FindsCoin(_) => say!(language, "wager-coin"),
        Wager::StopsOn(_) => say!(language, "wager-stop"),
    }
}

/// In a few words, and then a remark.
pub fn answer(language: Language, outcome: Outcome, analysis: &Analysis) -> (String, String) {
    let is_walled_off = analysis.timeline.end().robot.cleaned() == analysis.reachable_floor;
    match outcome {
        Outcome::AllClean => (say!(language, "won-everything"), say!(language, "won-everything-remark")),
        Outcome::LeftDirty { cells, .. } => (
            say!(language, "lost-everything"),
            match is_walled_off {
                true => say!(language, "lost-walled-off-remark"),
                false => say!(language, "lost-everything-remark", cells = cells),
            },
        ),
        Outcome::FoundCoin(_, order) => (say!(language, "won-coin"), say!(language, "won-coin-remark", cells = order)),
        Outcome::MissedCoin(_) => (say!(language, "lost-coin"), say!(language, "lost-coin-remark")),
        Outcome::Stopped(number) => {
            (say!(language, "stopped-on", place = letter(number)), say!(language, "stopped-on-remark"))
        }
    }
}
