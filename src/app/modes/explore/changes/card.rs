//! Says what is changed and what comes of it, and offers what to do next.

use super::actions::{OpenTellingRoom, PutRulesBack, ToggleTwoBoards};
use super::dialogs::Explanation;
use super::runs::{Comparing, Ticking};
use super::state::{Experiment, Pairing};
use crate::app::modes::explore::on_show::OnShow;
use crate::app::shell::dialog::Open;
use crate::app::state::clock::Clock;
use crate::app::state::transport::Transport;
use crate::app::widgets::button::Button;
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::picture::palette::Rgb;
use crate::words::sentences::{changes, lesson};

/// Lays out the card under the flowchart.
pub fn in_full(ui: &Ui) -> Element {
    let (text, ink) = story(ui);
    let story = paragraph(text, ui.text.small, ink).spoken(ui.say("why-label"));
    let words = column(ui.space.hair).child(answers(ui, ui.text.control)).child(story);
    let buttons = [next_place(ui), Some(ui.press("two-boards", ToggleTwoBoards).hint("two-boards-hint")), explain(ui)];
    let buttons = row(ui.space.tight).wrapping().children(buttons.into_iter().flatten().map(Button::build_stretched));
    ui.card()
        .pad(ui.space.gap, ui.space.snug)
        .gap(ui.space.hair)
        .child(ui.scroller(words))
        .child(spacer())
        .child(buttons)
}

/// Lays out a small card, for when the live code or a phone's screen leaves little space.
pub fn in_brief(ui: &Ui) -> Element {
    let (text, ink) = story(ui);
    let story = paragraph(text, ui.text.small, ink).spoken(ui.say("why-label"));
    let words = column(0.0).child(answers(ui, ui.text.small)).child(story);
    let other = if wants_other_room(ui) { next_place(ui) } else { Some(ui.press("two-boards", ToggleTwoBoards)) };
    let buttons = [Some(put_back(ui)), other, explain(ui)].into_iter().flatten();
    let buttons = row(ui.space.tight).wrapping().children(buttons.map(Button::build_stretched));
    ui.card().pad(ui.space.snug, ui.space.tight).child(ui.scroller(words)).child(spacer()).child(buttons)
}

/// Names the changes, and gives the changed robot's answer beside the problem's.
pub fn answers(ui: &Ui, size: f32) -> Element {
    let experiment = ui.get::<Experiment>();
    let text = match experiment.comparison() {
        Some(both) => changes::answers(ui.language, experiment.changes, both),
        None => changes::name(ui.language, experiment.changes),
    };
    paragraph(text, size, ui.palette.bad).bold()
}

/// Returns the sentence on the changed robot's moment, and its colour.
pub fn story(ui: &Ui) -> (String, Rgb) {
    let experiment = ui.get::<Experiment>();
    let ticking = ui.get::<Ticking>();
    let Some(both) = experiment.comparison() else { return (why_no_run(ui), ui.palette.text) };
    let OnShow { moment, timeline, .. } = OnShow::of(ui.world);
    if ticking.is_at_fault() {
        (lesson::comparison(ui.language, both, ticking.moves_due()), ui.palette.accent)
    } else if both.parting.is_none() && (ui.get::<Clock>().is_playing || moment.step.is_none()) {
        (ui.say("never-part"), ui.palette.text)
    } else if ui.get::<Clock>().is_playing {
        (changes::effect(ui.language, experiment.changes), ui.palette.text)
    } else {
        (changes::reason(ui.language, timeline, &moment), ui.palette.text)
    }
}

/// Says why there is no wrong robot to show.
pub fn why_no_run(ui: &Ui) -> String {
    let experiment = ui.get::<Experiment>();
    match &experiment.pairing {
        Pairing::Undefined(room) => changes::cannot_start(ui.language, experiment.changes, room),
        _ => ui.say("recording"),
    }
}

pub fn put_back<'a>(ui: &'a Ui) -> Button<'a> {
    ui.press("put-rules-back", PutRulesBack).hint("put-rules-back-hint")
}

pub fn explain<'a>(ui: &'a Ui) -> Option<Button<'a>> {
    let changes = ui.get::<Experiment>().changes;
    (!changes.is_empty()).then(|| ui.press("explain", Open(Explanation(changes))).hint("explain-hint"))
}

/// Tests whether the changes make no difference to the answer in the open room, or leave no robot in it.
pub fn wants_other_room(ui: &Ui) -> bool {
    let experiment = ui.get::<Experiment>();
    match &experiment.pairing {
        Pairing::Ready(both) => both.answers_agree() && !experiment.changes.is_empty(),
        Pairing::Undefined(_) => true,
        Pairing::None | Pairing::Working(_) => false,
    }
}

/// Returns the button that leads to where the change matters: another room, or else the parting in this one.
fn next_place<'a>(ui: &'a Ui) -> Option<Button<'a>> {
    if wants_other_room(ui) { Some(telling_room(ui)) } else { to_parting(ui) }
}

pub fn telling_room<'a>(ui: &'a Ui) -> Button<'a> {
    let is_wanted = wants_other_room(ui);
    ui.press(if is_wanted { "room-that-shows-it" } else { "small-room" }, OpenTellingRoom).primary_if(is_wanted)
}

pub fn to_parting<'a>(ui: &'a Ui) -> Option<Button<'a>> {
    let (fault, at) = if ui.get::<Experiment>().has_two_boards() {
        (ui.get::<Comparing>().fault?, ui.get::<Comparing>().at)
    } else {
        (ui.get::<Ticking>().fault?, ui.get::<Ticking>().at)
    };
    Some(ui.press("to-parting", Transport::Seek(fault)).enabled(fault != at))
}
