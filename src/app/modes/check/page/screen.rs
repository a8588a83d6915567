//! The screen in a page: the verdict beside the editor, or on a phone one of them at a time.

use super::desk::{Desk, Download};
use super::desktop_app::{OtherLanguage, way_to_desktop};
use super::editor::{FetchEditor, FocusEditor, PageEditor};
use super::pane::Pane;
use super::placing::{EditorArea, lighting_of};
use super::replacing::BuiltIn;
use super::tryout::TryOut;
use super::tryout_card;
use crate::app::board::framing::board_area;
use crate::app::modes::check::checker::{Checker, Hint, OpenProgram};
use crate::app::modes::check::choosing::Choose;
use crate::app::modes::check::debugger::Stepping;
use crate::app::modes::check::listing::Listing;
use crate::app::modes::check::outcome::CheckOutcome;
use crate::app::modes::check::{hint_card, source_panel, time_limit, verdict_panel};
use crate::app::platform::editor::DownloadStage;
use crate::app::shell::dialog::{Open, Overlay};
use crate::app::shell::status_line::status_line;
use crate::app::widgets::button::{ButtonStyle, Control};
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::judge::{Error, Lack};
use crate::simulation::Side;
use bevy::prelude::*;

/// On a phone, the cards take at most this percentage of their pane.
const CARDS_PERCENT: f32 = 42.0;

/// Returns the id of the message for a status line that has nothing else to say.
pub fn idle_hint(world: &World) -> Option<&'static str> {
    Some(if world.resource::<Stepping>().run.is_some() {
        "editor-and-debugger-idle"
    } else if world.resource::<PageEditor>().handle.is_in_webkit() {
        "editor-idle-in-webkit"
    } else {
        "editor-idle"
    })
}

pub fn body(ui: &Ui) -> Element {
    let Some(program) = &ui.get::<Checker>().program else { return row(0.0) };
    if ui.screen.is_a_phone() {
        return on_a_phone(ui, program);
    }
    let left = column(ui.space.tight)
        .width(verdict_panel::width(ui))
        .child(verdict(ui, program))
        .child(loading(ui))
        .child(buttons(ui, program))
        .child(status_line(ui, 2));
    // A tryout takes the place of both the findings and the hints.
    let (upper, lower) = match tryout_card::card(ui) {
        Some(tryout) => (Some(tryout), None),
        None => (source_panel::findings(ui, true), hint_card::card(ui, program)),
    };
    let right = column(ui.space.snug).grow().child(upper).child(lower).child(editor_card(ui, program));
    row(ui.space.gap).child(left).child(right)
}

fn on_a_phone(ui: &Ui, program: &OpenProgram) -> Element {
    let pane = *ui.get::<Pane>();
    let tab = |id, each: Pane| ui.press(id, each).styled(ButtonStyle::Quiet).chosen(each == pane).build();
    let tabs = row(0.0).child(tab("program-pane", Pane::Program)).child(tab("result-pane", Pane::Result));
    let top = row(ui.space.snug).child(tabs).child(buttons(ui, program).grow());
    let main = ui.abreast(ui.space.snug).grow();
    // The offer of a hint stands with the result. A hint that has been asked for stands with the program,
    // which it is about.
    let has_asked_for_hint = program.hints.shown != Hint::Robot;
    let main = match pane {
        Pane::Program => {
            let mut card = tryout_card::card(ui);
            if card.is_none() && has_asked_for_hint {
                card = hint_card::card(ui, program);
            }
            main.child(card.map(|card| beside(ui, card))).child(editor_card(ui, program))
        }
        Pane::Result => {
            let mut cards = Vec::new();
            if !has_asked_for_hint {
                cards.extend(hint_card::card(ui, program));
            }
            cards.extend(source_panel::findings(ui, false));
            let cards = (!cards.is_empty()).then(|| beside(ui, column(ui.space.tight).children(cards)));
            main.child(verdict(ui, program)).child(cards)
        }
    };
    column(ui.space.tight).child(top).child(loading(ui)).child(main).child(status_line(ui, 1))
}

/// Fits cards into a pane that they share with the editor or the board.
/// The cards scroll, so that they keep to their part.
fn beside(ui: &Ui, cards: Element) -> Element {
    let cards = ui.scroller(cards.style(|node| node.max_height = Val::Auto));
    if ui.screen.is_upright {
        cards.style(|node| node.max_height = percent(CARDS_PERCENT))
    } else {
        cards.width(percent(CARDS_PERCENT))
    }
}

/// Shows the verdict or the welcome, with a way forward if the program cannot be run here or ran out of time.
fn verdict(ui: &Ui, program: &OpenProgram) -> Element {
    let needs_desktop = matches!(program.result, Some(Err(Error::NeedsDesktop(_)))) && !program.is_running();
    let is_other_language =
        needs_desktop && matches!(program.result, Some(Err(Error::NeedsDesktop(Lack::Language(_)))));
    let to_python = || row(0.0).child(ui.press("start-in-python", BuiltIn::Starter).build());
    let may_need_time = !program.is_running() && ui.get::<Checker>().outcome().is_some_and(CheckOutcome::may_need_time);
    verdict_panel::verdict(ui, program)
        .unwrap_or_else(|| welcome(ui))
        .child(is_other_language.then(to_python))
        .child(needs_desktop.then(|| way_to_desktop(ui)))
        .child(may_need_time.then(|| row(0.0).child(time_limit::button(ui))))
        .grow()
        .pad(ui.space.snug, ui.space.hair)
}

/// Stands in the verdict's place before the first check, with the room that the program can be tried out in.
fn welcome(ui: &Ui) -> Element {
    let others = row(ui.space.tight)
        .wrapping()
        .child(ui.press("open-faulty", BuiltIn::Faulty).build())
        .child(ui.press("other-languages", Open(OtherLanguage(None))).build());
    column(ui.space.snug)
        .child(ui.heading(ui.say("write-title")))
        .child(paragraph(ui.say("check-how"), ui.text.body, ui.palette.text))
        .child(others)
        .child(board_area(Side::First))
}

fn buttons(ui: &Ui, program: &OpenProgram) -> Element {
    let id = if ui.screen.is_upright { "try-out-in-brief" } else { "try-out" };
    let try_out = (!program.is_running()).then(|| ui.press(id, TryOut).hint("try-out-hint").build());
    verdict_panel::buttons(ui, program).child(try_out)
}

/// Says how the loading of the editor and of Python goes, or warns of a stray worker. Returns `None` if all is well.
///
/// The editor's progress comes before Python's, since the editor is small and is wanted at once.
fn loading(ui: &Ui) -> Option<Element> {
    let PageEditor { arrival, python, has_stray_worker, .. } = *ui.get();
    let line = row(ui.space.gap).pad(ui.space.snug, 0.0);
    let on_its_way = |id, share| [label(ui.say(id), ui.text.small, ui.palette.muted), ui.progress(share).grow()];
    if arrival == DownloadStage::Failed || python == DownloadStage::Failed {
        let id = if arrival == DownloadStage::Failed { "editor-not-loaded" } else { "python-not-loaded" };
        let failure = paragraph(ui.say(id), ui.text.small, ui.palette.bad).grow();
        Some(line.child(failure).child(ui.press("try-again", FetchEditor).build()))
    } else if let DownloadStage::OnItsWay(share) = arrival {
        Some(line.children(on_its_way("loading-editor", share)))
    } else if let DownloadStage::OnItsWay(share) = python {
        let id = if share < 1.0 { "loading-python" } else { "starting-python" };
        Some(line.children(on_its_way(id, share)))
    } else if has_stray_worker {
        Some(line.child(paragraph(ui.say("close-the-tab"), ui.text.small, ui.palette.accent).grow()))
    } else {
        None
    }
}

/// Shows the editor, with a warning if the program has been edited since its check,
/// and the row of variables and buttons.
fn editor_card(ui: &Ui, program: &OpenProgram) -> Element {
    let text = ui.get::<Desk>().text();
    let checked = ui.get::<Checker>().outcome().and_then(|outcome| outcome.findings.source.as_ref());
    let is_changed =
        checked.is_some_and(|source| source.text != text) && !program.is_running() && !ui.screen.is_sideways;
    let mut footer = source_panel::footer(ui);
    if !ui.screen.is_a_phone() {
        footer = footer
            .child(ui.button(Choose::File).text(ui.say("open-program-file")).build())
            .child(ui.button(Download).text(ui.say("download")).build());
    }
    ui.card()
        .pad(ui.fit(ui.space.tight, ui.space.gap), ui.space.snug)
        .grow()
        .child(editor(ui, program))
        .child(is_changed.then(|| paragraph(ui.say("program-has-changed"), ui.text.small, ui.palette.accent)))
        .child(footer)
}

/// Leaves a space for the editor. A listing of its text stands in while it loads, and under a dialog,
/// which it would cover.
fn editor(ui: &Ui, program: &OpenProgram) -> Element {
    if ui.get::<PageEditor>().arrival == DownloadStage::Ready && !ui.get::<Overlay>().is_open() {
        let area = Element::default().grow().role(EditorArea);
        return column(0.0).grow().role(Control(FocusEditor.into())).spoken(ui.say("editor-label")).child(area);
    }
    let Some(source) = program.submission.pasted_source() else { return spacer() };
    let lighting = lighting_of(ui, &source.text);
    column(0.0).grow().child(ui.code_view(lighting.applied_to(&Listing::new(source, 1))))
}
