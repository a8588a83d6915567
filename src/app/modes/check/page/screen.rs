//! The verdict beside the editor. A phone has space for one of them at a time.

use super::desk::{Desk, Download};
use super::placing::{EditorArea, lights_in};
use super::replacing::{BuiltIn, OtherLanguage};
use super::tryout::{self, TryOut};
use super::{Editor, Fetch, Write};
use crate::app::board::framing::board_area;
use crate::app::modes::check::checker::{Checker, Program};
use crate::app::modes::check::choosing::Choose;
use crate::app::modes::check::hints::Hint;
use crate::app::modes::check::listing::Listing;
use crate::app::modes::check::outcome::Outcome;
use crate::app::modes::check::{hints, lights, source_panel, time_limit, verdict_panel};
use crate::app::platform::editor::Arrival;
use crate::app::shell::dialog::{Open, Overlay};
use crate::app::shell::status_line::status_line;
use crate::app::state::action::Perform;
use crate::app::widgets::button::{Control, Kind};
use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::judge::{Error, Lack};
use crate::simulation::Side;
use bevy::prelude::*;

/// The workflow that publishes the site names the page of releases.
const RELEASES: Option<&str> = option_env!("ROBOVAC_RELEASES");

/// What a phone shows. To perform one is to turn to it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Pane {
    #[default]
    Program,
    Result,
}

impl Perform for Pane {
    fn perform(&self, world: &mut World) {
        world.insert_resource(*self);
    }
}

/// A check turns to its result, and a hint to the line that it is about.
pub fn turn_pane(checker: Res<Checker>, mut pane: ResMut<Pane>, mut before: Local<(bool, Hint)>) {
    let now = (checker.is_running(), checker.hint());
    match (std::mem::replace(&mut *before, now), now) {
        ((false, _), (true, _)) => *pane = Pane::Result,
        ((_, Hint::Robot), (_, Hint::Line)) => *pane = Pane::Program,
        _ => {}
    }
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
    let [first, second] = match tryout::card(ui) {
        Some(printed) => [Some(printed), None],
        None => [source_panel::findings(ui, true), hints::card(ui, program)],
    };
    let right = column(ui.space.snug).grow().child(first).child(second).child(editor_card(ui, program));
    row(ui.space.gap).child(left).child(right)
}

fn on_a_phone(ui: &Ui, program: &Program) -> Element {
    let pane = *ui.get::<Pane>();
    let tab = |id, each: Pane| ui.press(id, each).kind(Kind::Quiet).chosen(each == pane).build();
    let tabs = row(0.0).child(tab("program-pane", Pane::Program)).child(tab("result-pane", Pane::Result));
    let top = row(ui.space.snug).child(tabs).child(buttons(ui, program).grow());
    let main = ui.abreast(ui.space.snug).grow();
    let main = match pane {
        Pane::Program => {
            let hint = || hints::card(ui, program).filter(|_| program.hints.shown != Hint::Robot);
            main.child(beside(ui, tryout::card(ui).or_else(hint))).child(editor_card(ui, program))
        }
        Pane::Result => {
            let offer = hints::card(ui, program).filter(|_| program.hints.shown == Hint::Robot);
            let cards = [offer, source_panel::findings(ui, false)].into_iter().flatten().collect::<Vec<_>>();
            let cards = (!cards.is_empty()).then(|| column(ui.space.tight).children(cards));
            main.child(verdict(ui, program)).child(beside(ui, cards))
        }
    };
    column(ui.space.tight).child(top).child(loading(ui)).child(main).child(status_line(ui, 1))
}

/// What shares a pane with the editor or the board. It scrolls, so that they keep their part.
fn beside(ui: &Ui, cards: Option<Element>) -> Option<Element> {
    let cards = ui.scroller(cards?.style(|node| node.max_height = Val::Auto));
    Some(match ui.screen.is_upright {
        true => cards.style(|node| node.max_height = percent(42)),
        false => cards.width(percent(42)),
    })
}

fn verdict(ui: &Ui, program: &Program) -> Element {
    let needs_desktop = matches!(program.result, Some(Err(Error::NeedsDesktop(_)))) && program.running.is_none();
    let is_other_language =
        needs_desktop && matches!(program.result, Some(Err(Error::NeedsDesktop(Lack::Language(_)))));
    let to_python = || row(0.0).child(ui.press("start-in-python", BuiltIn::Starter).build());
    let may_need_time = program.running.is_none() && ui.get::<Checker>().outcome().is_some_and(Outcome::may_need_time);
    verdict_panel::verdict(ui, program)
        .unwrap_or_else(|| welcome(ui))
        .child(is_other_language.then(to_python))
        .child(needs_desktop.then(|| way_to_desktop(ui)))
        .child(may_need_time.then(|| row(0.0).child(time_limit::button(ui))))
        .grow()
        .pad(ui.space.snug, ui.space.hair)
}

/// Before the first check, with the room that the program can be run in.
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

fn buttons(ui: &Ui, program: &Program) -> Element {
    let id = if ui.screen.is_upright { "try-out-in-brief" } else { "try-out" };
    let try_out = program.running.is_none().then(|| ui.press(id, TryOut).hint("try-out-hint").build());
    verdict_panel::buttons(ui, program).child(try_out)
}

/// The editor comes first, as it is small and wanted at once.
fn loading(ui: &Ui) -> Option<Element> {
    let Editor { arrival, python, has_stray_worker, .. } = *ui.get();
    let line = row(ui.space.gap).pad(ui.space.snug, 0.0);
    let on_its_way = |id, share| [label(ui.say(id), ui.text.small, ui.palette.muted), ui.progress(share).grow()];
    Some(match (arrival, python) {
        (Arrival::Failed, _) | (_, Arrival::Failed) => {
            let id = if arrival == Arrival::Failed { "editor-not-loaded" } else { "python-not-loaded" };
            line.child(paragraph(ui.say(id), ui.text.small, ui.palette.bad).grow())
                .child(ui.press("try-again", Fetch).build())
        }
        (Arrival::OnItsWay(share), _) => line.children(on_its_way("loading-editor", share)),
        (_, Arrival::OnItsWay(share)) => {
            line.children(on_its_way(if share < 1.0 { "loading-python" } else { "starting-python" }, share))
        }
        _ if has_stray_worker => {
            line.child(paragraph(ui.say("close-the-tab"), ui.text.small, ui.palette.accent).grow())
        }
        _ => return None,
    })
}

fn editor_card(ui: &Ui, program: &Program) -> Element {
    let text = ui.get::<Desk>().text();
    let checked = ui.get::<Checker>().outcome().and_then(|outcome| outcome.findings.source.as_ref());
    let is_changed =
        checked.is_some_and(|source| source.text != text) && program.running.is_none() && !ui.screen.is_sideways;
    let files = [("open-program-file", ui.button(Choose::File)), ("download", ui.button(Download))];
    let files = files.map(|(id, button)| button.text(ui.say(id)).build());
    let footer = source_panel::footer(ui).children(files.into_iter().filter(|_| !ui.screen.is_a_phone()));
    ui.card()
        .pad(ui.fit(ui.space.tight, ui.space.gap), ui.space.snug)
        .grow()
        .child(editor(ui, program))
        .child(is_changed.then(|| paragraph(ui.say("program-has-changed"), ui.text.small, ui.palette.accent)))
        .child(footer)
}

/// The editor would lie over a dialog, so there a picture of its text stands in.
fn editor(ui: &Ui, program: &Program) -> Element {
    if ui.get::<Editor>().arrival == Arrival::Ready && !ui.get::<Overlay>().is_open() {
        let area = Element::default().grow().role(EditorArea);
        return column(0.0).grow().role(Control(Write.into())).spoken(ui.say("editor-label")).child(area);
    }
    let Some(source) = program.submission.pasted_source() else { return spacer() };
    let lit = lights_in(ui, &source.text);
    column(0.0).grow().child(ui.code_view(lights::lines(&Listing::new(source, 1), lit)))
}

pub fn way_to_desktop(ui: &Ui) -> Element {
    match RELEASES {
        Some(address) => row(0.0).child(ui.press("get-desktop-app", OpenPage(address)).kind(Kind::Primary).build()),
        None => column(ui.space.snug)
            .child(paragraph(ui.say("build-desktop-app"), ui.text.body, ui.palette.muted))
            .child(ui.quotation().child(code_block("cargo run", ui.text.body, ui.palette.text))),
    }
}

#[derive(PartialEq)]
struct OpenPage(&'static str);

impl Perform for OpenPage {
    fn perform(&self, world: &mut World) {
        world.resource::<Editor>().handle.open_page(self.0);
    }
}
