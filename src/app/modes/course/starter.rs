//! The last step: a starter file in the learner's language, and on to Check.

use super::progress::{self, Progress};
use super::workbench::{Work, WrittenIn};
use crate::app::modes::check::Check;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::saving::{copy_text_then, save_text};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::Settings;
use crate::app::state::status::tell_message;
use crate::app::widgets::button::Kind;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::lesson::course::Step;
use crate::sentences::solution::listing;
use crate::system::IS_BROWSER;
use bevy::prelude::*;

#[derive(PartialEq)]
enum Starter {
    Save,
    Copy,
}

impl Perform for Starter {
    fn perform(&self, world: &mut World) {
        let WrittenIn(written_in) = *world.resource();
        let Settings { language, wording, .. } = *world.resource();
        let text = move || listing(language, wording, written_in.starter()).text;
        match self {
            Self::Copy => copy_text_then(world, text, "code-not-copied", |world| {
                tell_message(world, "starter-copied");
                progress::mark_done(world, Step::LAST);
            }),
            Self::Save => save_text(
                world,
                text,
                "save-starter-title",
                written_in.file_name().into(),
                "starter-not-saved",
                |path, world| {
                    progress::mark_done(world, Step::LAST);
                    if let Some(check_it) = world.get_resource().and_then(|TakesFiles(take)| take(&path)) {
                        world.perform(check_it);
                    }
                },
            ),
        }
    }
}

pub fn controls(ui: &Ui) -> Element {
    let tabs = ui.language_tabs(Some(ui.get::<WrittenIn>().0), Work::WriteIn);
    let others = row(ui.space.snug)
        .child(ui.press("copy-starter", Starter::Copy).build().grow())
        .child(ui.press("go-to-check", SwitchMode::to::<Check>()).build().grow());
    let is_done = ui.get::<Progress>().first_undone().is_none();
    column(ui.space.snug)
        .child(row(ui.space.snug).children(tabs.map(Element::grow)))
        .child(ui.press("save-starter", Starter::Save).kind(Kind::Primary).build())
        .child(others)
        .child(is_done.then(|| paragraph(ui.say("course-done"), ui.text.body, ui.palette.good)))
        .child(IS_BROWSER.then(|| ui.small_print(ui.say("starter-needs-desktop"))))
}
