//! Shows what the program printed in a tryout.

use super::tryout::{CurrentTryout, Dismiss, TryOutIn, TryoutState};
use crate::app::modes::check::checker::Checker;
use crate::app::shell::report::page;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, label, row, spacer};
use crate::words::messages::say;
use crate::words::sentences::report::{self, Block};
use bevy::prelude::*;

/// Returns the card, or `None` if no tryout is on show.
pub fn card(ui: &Ui) -> Option<Element> {
    let tryout = ui.get::<CurrentTryout>().0.as_ref()?;
    let title = say!(ui.language, "tryout-title", room = tryout.room_names[&ui.language].as_str());
    let has_failing_room = ui.get::<Checker>().counterexample().is_some();
    let try_other_room = match tryout.room {
        TryOutIn::FailingRoom => Some(ui.press("try-in-open-room", TryOutIn::OpenRoom).build()),
        TryOutIn::OpenRoom => has_failing_room.then(|| ui.press("try-in-failing-room", TryOutIn::FailingRoom).build()),
    };
    let heading = row(ui.space.tight)
        .wrapping()
        .child(label(abridged(&title, ui.fit(32, 44)), ui.text.lead, ui.palette.text).bold())
        .child(spacer())
        .child(try_other_room)
        .child(ui.press("close", Dismiss).build());
    let card = ui.card().pad(ui.space.inset, ui.space.snug).style(|node| node.max_height = percent(45));
    Some(card.child(heading).child(ui.scroller(page(ui, &blocks(ui, tryout)))))
}

/// Returns the card's text for a screen reader, or `None` if no tryout is on show.
pub fn in_words(ui: &Ui) -> Option<Vec<String>> {
    let tryout = ui.get::<CurrentTryout>().0.as_ref()?;
    let mut lines = Vec::new();
    for block in blocks(ui, tryout) {
        match block {
            Block::Labelled(label, text) => lines.push(format!("{label}: {text}")),
            Block::Text(text) | Block::Quoted(text) => lines.push(text),
            _ => {}
        }
    }
    Some(lines)
}

fn blocks(ui: &Ui, tryout: &TryoutState) -> Vec<Block> {
    match &tryout.result {
        None => vec![Block::Text(ui.say("tryout-running"))],
        Some(Ok(result)) => report::tryout::page(ui.language, result),
        Some(Err(error)) => vec![Block::Text(report::check_error(ui.language, error).cause)],
    }
}
