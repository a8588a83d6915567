//! Points the learner to the desktop app, for a program that a page cannot run.

use super::editor::PageEditor;
use super::pane::Pane;
use crate::app::shell::dialog::{Dialog, close_button, default_button, framed};
use crate::app::state::action::{Action, Perform};
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::judge::source::SourceLanguage;
use crate::judge::{Error, Lack};
use crate::words::sentences::report::check_error;
use bevy::prelude::*;

const WIDTH: f32 = 560.0;
/// The address of the page of releases, which the workflow that publishes the site sets.
const RELEASES: Option<&str> = option_env!("ROBOVAC_RELEASES");

/// The dialog that says where a program in another language can be checked. It names the language if that is known.
#[derive(Clone, PartialEq)]
pub struct OtherLanguage(pub Option<SourceLanguage>);

impl Dialog for OtherLanguage {
    fn sheet(&self, ui: &Ui) -> Element {
        let why = match self.0 {
            Some(language) => check_error(ui.language, &Error::NeedsDesktop(Lack::Language(language))).cause,
            None => ui.say("other-languages-text"),
        };
        let content = column(ui.space.gap).child(ui.sentence(why, ui.palette.text)).child(way_to_desktop(ui));
        let buttons = vec![default_button(ui, "write-in-python"), close_button(ui, "close")];
        framed(ui, ui.say("other-languages-title"), WIDTH, content, buttons)
    }

    fn default_choice(&self) -> Option<Action> {
        Some(Pane::Program.into())
    }
}

/// Returns a button that leads to the releases, or if there are none, says how to build the desktop app.
pub fn way_to_desktop(ui: &Ui) -> Element {
    match RELEASES {
        Some(address) => {
            row(0.0).child(ui.press("get-desktop-app", OpenPage(address)).styled(ButtonStyle::Primary).build())
        }
        None => column(ui.space.snug)
            .child(paragraph(ui.say("build-desktop-app"), ui.text.body, ui.palette.muted))
            .child(ui.quotation().child(code_block("cargo run", ui.text.body, ui.palette.text))),
    }
}

/// Opens this address in another tab.
#[derive(PartialEq)]
struct OpenPage(&'static str);

impl Perform for OpenPage {
    fn perform(&self, world: &mut World) {
        world.resource::<PageEditor>().handle.open_page(self.0);
    }
}
