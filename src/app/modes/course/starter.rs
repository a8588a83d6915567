//! The last step, which hands the learner a starter file and leads on to Check.

use crate::app::modes::check::page::replacing::BuiltIn;
use crate::app::modes::check::{Check, page};
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::saving::{SaveDialog, copy_text, save_text};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::progress::Progress;
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::lesson::course::CourseStep;
use crate::lesson::solution::SolutionLanguage;
use crate::words::sentences::solution::listing;
use bevy::prelude::*;

#[derive(PartialEq)]
enum StarterAction {
    Save,
    Copy,
    /// Opens the starter in the web page's own editor.
    Open,
}

impl Perform for StarterAction {
    fn perform(&self, world: &mut World) {
        let Settings { language, wording, course_language: written_in, .. } = *world.resource();
        let text = move || listing(language, wording, written_in.starter()).text;
        match self {
            Self::Open => {
                world.perform(SwitchMode::to::<Check>());
                world.perform(BuiltIn::Starter);
            }
            Self::Copy => copy_text(world, text, "starter-copied", "code-not-copied"),
            Self::Save => {
                let name = written_in.file_name().into();
                let dialog = SaveDialog { title: "save-starter-title", name, cancelled: "starter-not-saved" };
                save_text(world, async move { text() }, dialog, |path, world| {
                    // On the desktop, the saved file goes straight to Check.
                    let check_it = world.get_resource().and_then(|TakesFiles(take)| take(&path));
                    if let Some(check_it) = check_it
                        && !page::is_in_use(world)
                    {
                        world.perform(check_it);
                    }
                });
            }
        }
    }
}

/// Lays out the choice of language, and the ways to take the starter. The page's editor runs only Python.
pub fn controls(ui: &Ui) -> Element {
    let written_in = ui.get::<Settings>().course_language;
    let tabs = ui.language_tabs(Some(written_in), Preference::CourseLanguage);
    let is_in_page = page::is_in_use(ui.world);
    let ways = if is_in_page && written_in == SolutionLanguage::Python {
        column(0.0).child(ui.press("write-it-here", StarterAction::Open).styled(ButtonStyle::Primary).build())
    } else {
        let to_check = (!is_in_page).then(|| ui.press("go-to-check", SwitchMode::to::<Check>()).build().grow());
        column(ui.space.snug)
            .child(ui.press("save-starter", StarterAction::Save).styled(ButtonStyle::Primary).build())
            .child(
                row(ui.space.snug).child(ui.press("copy-starter", StarterAction::Copy).build().grow()).child(to_check),
            )
            .child(is_in_page.then(|| ui.small_print(ui.say("starter-needs-desktop"))))
    };
    let is_done = ui.get::<Progress>().has_done(CourseStep::LAST.id);
    column(ui.space.snug)
        .child(row(ui.space.snug).children(tabs.map(Element::grow)))
        .child(ways)
        .child(is_done.then(|| paragraph(ui.say("last-step-done"), ui.text.body, ui.palette.good)))
}
