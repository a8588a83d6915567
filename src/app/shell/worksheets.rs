//! The dialog that saves printable worksheets for a class. The File menu opens it.

use super::dialog::{Dialog, Open, close_button, default_button, framed};
use super::saving::{SaveDialog, save_text};
use crate::app::platform::give_way;
use crate::app::state::action::{Action, Perform};
use crate::app::state::settings::Settings;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::lesson::worksheet::{Level, PUPILS, USUAL_PUPILS, sheets};
use crate::picture::paper::worksheet::Worksheets;
use crate::rooms::dice::Dice;
use crate::words::sentences::lesson;
use bevy::prelude::*;

/// What the user has chosen in the dialog.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct WorksheetOptions {
    pupils: usize,
    level: Level,
}

impl Default for WorksheetOptions {
    fn default() -> Self {
        Self { pupils: USUAL_PUPILS, level: Level::default() }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ChangeOption {
    AddPupils(isize),
    Level(Level),
}

impl Perform for ChangeOption {
    fn perform(&self, world: &mut World) {
        let mut options = world.resource_mut::<WorksheetOptions>();
        match *self {
            Self::AddPupils(more) => {
                options.pupils = options.pupils.saturating_add_signed(more).clamp(*PUPILS.start(), *PUPILS.end());
            }
            Self::Level(level) => options.level = level,
        }
    }
}

/// Returns the action that opens the dialog.
pub fn open_dialog() -> Action {
    Open(WorksheetDialog).into()
}

#[derive(Clone, PartialEq)]
struct WorksheetDialog;

impl Dialog for WorksheetDialog {
    fn sheet(&self, ui: &Ui) -> Element {
        let options = ui.get::<WorksheetOptions>();
        let levels = Level::ALL.map(|level| level_button(ui, level, level == options.level));
        let content = column(ui.space.gap)
            .pad(ui.space.hair, ui.space.hair)
            .child(ui.sentence(ui.say("worksheets-how"), ui.palette.text))
            .child(ui.stepper("worksheets-pupils", options.pupils, ChangeOption::AddPupils))
            .child(
                row(ui.space.tight)
                    .child(label(ui.say("worksheets-level"), ui.text.control, ui.palette.text).grow())
                    .children(levels),
            )
            .child(ui.reason(lesson::level(ui.language, options.level), ui.text.small, ui.palette.muted));
        framed(
            ui,
            ui.say("worksheets-title"),
            520.0,
            content,
            vec![default_button(ui, "save"), close_button(ui, "cancel")],
        )
    }

    fn default_choice(&self) -> Option<Action> {
        Some(SaveWorksheets.into())
    }
}

fn level_button(ui: &Ui, level: Level, is_chosen: bool) -> Element {
    let name = if level == Level::Mixed { ui.say("worksheets-mixed") } else { level.id().into() };
    let button = ui.button(ChangeOption::Level(level)).text(name).chosen(is_chosen).build();
    button.style(|node| node.min_width = px(48)).spoken(lesson::level(ui.language, level))
}

/// The action that makes a worksheet for each pupil, and saves them as one HTML page.
#[derive(PartialEq)]
struct SaveWorksheets;

impl Perform for SaveWorksheets {
    fn perform(&self, world: &mut World) {
        let WorksheetOptions { pupils, level } = *world.resource();
        let Settings { language, wording, .. } = *world.resource();
        let worksheets = Worksheets { level, seed: Dice::fresh_seed(), wording, language };
        let page = async move {
            let mut chosen = Vec::new();
            for sheet in sheets(level, worksheets.seed).take(pupils) {
                chosen.push(sheet);
                give_way().await;
            }
            worksheets.page(&chosen)
        };
        let dialog =
            SaveDialog { title: "save-worksheets", name: "worksheets.html".into(), cancelled: "nothing-written" };
        save_text(world, page, dialog, |_, _| {});
    }
}
