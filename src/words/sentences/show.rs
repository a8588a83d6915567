//! The demo's titles, questions, answers and captions.

use super::lesson;
use crate::lesson::analysis::Analysis;
use crate::lesson::script::Caption;
use crate::lesson::show::{Venue, Wager, WagerResult, letter};
use crate::rooms::homes::Home;
use crate::rules::Rule;
use crate::words::messages::{Language, say};

pub fn title(language: Language, venue: &Venue) -> String {
    match venue {
        Venue::Explainer => say!(language, "home-explainer"),
        Venue::BuiltIn(built_in) => lesson::title(language, *built_in),
        Venue::Given(name) => name.clone(),
        Venue::Generated(Home::Study | Home::LivingRoom) => say!(language, "home-living-room"),
        Venue::Generated(Home::Flat) => say!(language, "home-flat"),
        Venue::Generated(Home::Hall) => say!(language, "home-hall"),
        Venue::Generated(Home::Maze) => say!(language, "home-maze"),
        Venue::Generated(Home::Pinwheel) => say!(language, "home-pinwheel"),
    }
}

pub fn question(language: Language, wager: Wager) -> String {
    match wager {
        Wager::HowMany => say!(language, "wager-how-many"),
        Wager::CleansEverything => say!(language, "wager-everything"),
        Wager::FindsCoin(_) => say!(language, "wager-coin"),
        Wager::StopsOn(_) => say!(language, "wager-stop"),
        Wager::CleansMore(_) => say!(language, "wager-race"),
    }
}

/// The answer to a wager's question.
pub struct Announcement {
    /// The answer in a few words.
    pub headline: String,
    pub remark: String,
}

pub fn answer(language: Language, result: WagerResult, analysis: &Analysis) -> Announcement {
    let (headline, remark) = match result {
        WagerResult::Cleaned(cells) => {
            (say!(language, "cleaned-cells", cells = cells), say!(language, "cleaned-cells-remark"))
        }
        WagerResult::AllClean => (say!(language, "won-everything"), say!(language, "won-everything-remark")),
        WagerResult::LeftDirty(cells) => {
            let is_walled_off = analysis.timeline.end().robot.cleaned() == analysis.reachable_floor;
            let remark = if is_walled_off {
                say!(language, "lost-walled-off-remark")
            } else {
                say!(language, "lost-everything-remark", cells = cells)
            };
            (say!(language, "lost-everything"), remark)
        }
        WagerResult::FoundCoin(_, order) => {
            (say!(language, "won-coin"), say!(language, "won-coin-remark", cells = order))
        }
        WagerResult::MissedCoin => (say!(language, "lost-coin"), say!(language, "lost-coin-remark")),
        WagerResult::Raced { correct, rival } => {
            let winner = letter(if correct > rival { 0 } else { 1 });
            let remark = say!(language, "race-remark", more = correct.max(rival), fewer = correct.min(rival));
            (say!(language, "race-won", robot = winner), remark)
        }
        WagerResult::Stopped(index) => {
            (say!(language, "stopped-on", place = letter(index)), say!(language, "stopped-on-remark"))
        }
    };
    Announcement { headline, remark }
}

pub fn caption(language: Language, caption: Caption) -> String {
    match caption {
        Caption::Cleans => say!(language, "tell-cleans"),
        Caption::LooksLeft => say!(language, "tell-looks-left"),
        Caption::Advances => say!(language, "tell-advances"),
        Caption::AdvancesAndCleans => say!(language, "tell-advances-and-cleans"),
        Caption::Turns => say!(language, "tell-turns"),
        Caption::LooksAfresh => say!(language, "tell-looks-afresh"),
        Caption::BacksUp => say!(language, "tell-backs-up"),
        Caption::Stops => say!(language, "tell-stops"),
    }
}

/// Gives a rule of the classic wording in one short line, in the captions' words.
pub fn rule_in_brief(language: Language, rule: Rule) -> String {
    match rule {
        Rule::Clean => say!(language, "brief-clean"),
        Rule::TurnAndAdvance | Rule::Advance => say!(language, "brief-advance"),
        Rule::Turn => say!(language, "brief-turn"),
        Rule::BackUp => say!(language, "brief-back-up"),
        Rule::Stop => say!(language, "brief-stop"),
    }
}
