//! What opens over the screen: which dialog, its frame, and the questions and errors.

use super::element::{Element, Pane, Role, column, label, paragraph, row, spacer};
use super::page::{page, quotation};
use super::widgets::Kind;
use super::{Ui, help, menus, top_bar};
use crate::app::Action;
use crate::app::document::Document;
use crate::app::drafts::{Draft, DraftAction};
use crate::app::files::FileAction;
use crate::app::modes::compare;
use crate::input::Complaint;
use crate::input::Excerpt;
use crate::lesson::mistake::Mistake;
use crate::messages::say;
use crate::sentences::lesson::{self, Aspect};
use crate::sentences::report::Block;
use bevy::prelude::*;

#[derive(Clone, Debug)]
pub enum Dialog {
    Keys,
    File,
    View,
    /// The lessons, and a page of the rooms on offer.
    Rooms {
        page: usize,
    },
    Mistakes,
    Explanation(Mistake),
    Error {
        complaint: Complaint,
        in_editor: Option<Box<Action>>,
    },
    /// Asks before an action that would drop the edits.
    Unsaved(Box<Action>),
    /// Asks before quitting.
    Exporting,
    Draft(Draft),
}

impl Dialog {
    pub fn error(complaint: Complaint) -> Self {
        Self::Error { complaint, in_editor: None }
    }

    pub fn only_informs(&self) -> bool {
        matches!(self, Self::Keys | Self::Explanation(_) | Self::Error { .. })
    }
}

#[derive(Resource, Default)]
pub struct Overlay {
    dialog: Option<Dialog>,
    /// Counts the openings and closings.
    pub changes: u64,
}

impl Overlay {
    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.changes += 1;
    }

    pub fn close(&mut self) {
        self.changes += u64::from(self.dialog.take().is_some());
    }
}

/// An action for a dialog's button, which closes the dialog first.
pub fn closing(action: impl Into<Action>) -> Action {
    Action::Close.then(action)
}

pub fn layer(ui: &Ui) -> Option<Element> {
    let backdrop = row(0.0).at(px(0), px(0)).width(percent(100)).height(percent(100)).centred().role(Role::Backdrop);
    let close = |id| ui.press(id, Action::Close).key("Esc").build(ui);
    let (title, width, content, buttons) = match ui.overlay.dialog()? {
        menu @ (Dialog::File | Dialog::View) => {
            let lines = if matches!(menu, Dialog::File) { menus::file(ui) } else { menus::view(ui) };
            let sheet = sheet(ui).pad(8.0, 8.0).width(px(330)).at(Val::Auto, px(top_bar::height(ui)));
            return Some(backdrop.child(sheet.style(|node| node.right = px(ui.fit(40.0, 90.0))).child(lines)));
        }
        Dialog::Keys => (ui.say("keys-title"), 930.0, help::keys(ui), vec![close("close")]),
        Dialog::Rooms { page } => {
            let open = ui.press("open", closing(FileAction::Choose)).build(ui);
            let paste = ui.press("paste", closing(FileAction::Paste)).build(ui);
            let width = if ui.offered.rooms.is_empty() { 460.0 } else { 760.0 };
            (ui.say("rooms-title"), width, menus::rooms(ui, *page), vec![open, paste, close("close")])
        }
        Dialog::Mistakes => (ui.say("mistakes-title"), 760.0, compare::picker(ui), vec![close("close")]),
        Dialog::Explanation(mistake) => {
            let blocks = lesson::explanation(ui.language(), *mistake).map(|(label, text)| Block::Labelled(label, text));
            (lesson::mistake(ui.language(), *mistake, Aspect::Name), 680.0, page(ui, &blocks), vec![close("close")])
        }
        Dialog::Error { complaint, in_editor } => {
            let edit = in_editor
                .iter()
                .map(|action| ui.press("open-in-edit", closing((**action).clone())).kind(Kind::Primary).build(ui));
            (ui.say("error-title"), 640.0, error(ui, complaint), edit.chain([close("close")]).collect())
        }
        Dialog::Exporting => {
            let stay = ui.press("keep-exporting", Action::Close).kind(Kind::Primary).build(ui);
            let quit = ui.press("quit-anyway", closing(Action::guarded(Action::Quit))).build(ui);
            let text = column(0.0).child(ui.sentence(ui.say("export-unfinished"), ui.palette().text));
            (ui.say("export-unfinished-title"), 520.0, text, vec![stay, quit])
        }
        Dialog::Draft(draft) => {
            let restore = closing(Action::guarded(DraftAction::Restore(draft.clone())));
            let restore = ui.press("restore", restore).kind(Kind::Primary).build(ui);
            let discard = ui.press("discard-draft", closing(DraftAction::Discard(draft.clone()))).build(ui);
            let text = say!(
                ui.language(),
                "draft",
                name = draft.name.as_str(),
                rows = draft.room.rows(),
                cols = draft.room.cols()
            );
            let text = column(0.0).child(ui.sentence(text, ui.palette().text));
            (ui.say("draft-title"), 520.0, text, vec![restore, discard, close("later")])
        }
        Dialog::Unsaved(then) => {
            let save =
                ui.press("save", closing(FileAction::Save { then: Some(then.clone()) })).kind(Kind::Primary).build(ui);
            let discard = ui.press("discard", closing((**then).clone())).build(ui);
            (ui.say("unsaved-title"), 520.0, unsaved(ui, &ui.document), vec![save, discard, close("cancel")])
        }
    };
    let sheet = sheet(ui).width(px(width)).pad(20.0, ui.fit(12.0, 18.0)).style(|node| node.max_height = percent(97));
    let sheet = sheet
        .child(label(title, ui.fit(17.0, 20.0), ui.palette().text).bold())
        .child(ui.scroller(Pane::Dialog, content));
    Some(backdrop.child(sheet.child(row(8.0).child(spacer()).children(buttons))))
}

fn sheet(ui: &Ui) -> Element {
    column(ui.gap()).fill(ui.palette().panel).border(1.0, ui.palette().line).round(12.0).role(Role::Sheet)
}

fn unsaved(ui: &Ui, document: &Document) -> Element {
    column(0.0).child(ui.sentence(say!(ui.language(), "unsaved", name = document.name.as_str()), ui.palette().text))
}

pub fn error(ui: &Ui, complaint: &Complaint) -> Element {
    let palette = ui.palette();
    let excerpt = complaint.excerpt.as_deref().map(|Excerpt { line, before, fault, after }| {
        // The font's own space is too narrow to count cells by.
        let text = |text: &str, colour| label(text.replace(' ', "\u{a0}\u{a0}"), 15.0, colour);
        let fault = row(0.0).border(1.0, palette.bad).round(4.0).pad(3.0, 1.0).child(text(fault, palette.bad).bold());
        let line =
            row(0.0).wrapping().child(text(&format!("{line}  |  "), palette.muted)).child(text(before, palette.text));
        quotation(ui)
            .style(|node| node.overflow = Overflow::clip())
            .child(line.child(fault).child(text(after, palette.text)))
    });
    let fix = complaint.fix.as_ref().map(|fix| paragraph(fix, ui.fit(14.0, 16.0), palette.muted));
    column(10.0).child(ui.sentence(&complaint.cause, palette.text)).child(excerpt).child(fix)
}
