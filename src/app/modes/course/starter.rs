//! The last step: a starter file in the learner's language, and on to Check.

use super::progress::{self, Progress};
use crate::app::modes::check::page::replacing::BuiltIn;
use crate::app::modes::check::{Check, page};
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::saving::{Saving, copy_text_then, save_text};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::{Preference, Settings};
use crate::app::state::status::tell_message;
use crate::app::widgets::button::Kind;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::lesson::course::Step;
use crate::lesson::solution::SolutionLanguage;
use crate::words::sentences::solution::listing;
use bevy::prelude::*;

#[derive(PartialEq)]
enum Starter {
    Save,
    Copy,
    /// In the page's own editor.
    Open,
}

impl Perform for Starter {
    fn perform(&self, world: &mut World) {
        let Settings { language, wording, course_language: written_in, .. } = *world.resource();
        let text = move || listing(language, wording, written_in.starter()).text;
        match self {
            Self::Open => {
                progress::mark_done(world, Step::LAST);
                world.perform(SwitchMode::to::<Check>());
                world.perform(BuiltIn::Starter);
            }
            Self::Copy => copy_text_then(world, text, "code-not-copied", |world| {
                tell_message(world, "starter-copied");
                progress::mark_done(world, Step::LAST);
            }),
            Self::Save => save_text(
                world,
                async move { text() },
                Saving {
                    title: "save-starter-title",
                    name: written_in.file_name().into(),
                    cancelled: "starter-not-saved",
                },
                |path, world| {
                    progress::mark_done(world, Step::LAST);
                    let check_it = world.get_resource().and_then(|TakesFiles(take)| take(&path));
                    if let Some(check_it) = check_it.filter(|_| !page::is_in_use(world)) {
                        world.perform(check_it);
                    }
                },
            ),
        }
    }
}

pub fn controls(ui: &Ui) -> Element {
    let written_in = ui.get::<Settings>().course_language;
    let tabs = ui.language_tabs(Some(written_in), Preference::CourseLanguage);
    let is_in_page = page::is_in_use(ui.world);
    let ways = if is_in_page && written_in == SolutionLanguage::Python {
        column(0.0).child(ui.press("write-it-here", Starter::Open).kind(Kind::Primary).build())
    } else {
        let to_check = (!is_in_page).then(|| ui.press("go-to-check", SwitchMode::to::<Check>()).build().grow());
        column(ui.space.snug)
            .child(ui.press("save-starter", Starter::Save).kind(Kind::Primary).build())
            .child(row(ui.space.snug).child(ui.press("copy-starter", Starter::Copy).build().grow()).child(to_check))
            .child(is_in_page.then(|| ui.small_print(ui.say("starter-needs-desktop"))))
    };
    let is_done = ui.get::<Progress>().first_undone().is_none();
    column(ui.space.snug)
        .child(row(ui.space.snug).children(tabs.map(Element::grow)))
        .child(ways)
        .child(is_done.then(|| paragraph(ui.say("course-done"), ui.text.body, ui.palette.good)))
}
