//! The last step: a starter file in the learner's language, and on to Check.

use super::progress;
use crate::app::modes::check::Check;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::saving::{copy_text, save_text};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::Settings;
use crate::app::widgets::button::Kind;
use crate::app::widgets::{Element, Ui, column, row};
use crate::lesson::course::Step;
use crate::lesson::solution::SolutionLanguage;
use crate::sentences::solution::listing;
use crate::system::IS_BROWSER;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WrittenIn>();
}

#[derive(Resource, Default)]
struct WrittenIn(SolutionLanguage);

#[derive(PartialEq)]
enum Starter {
    WriteIn(SolutionLanguage),
    Save,
    Copy,
}

impl Perform for Starter {
    fn perform(&self, world: &mut World) {
        let WrittenIn(written_in) = *world.resource();
        let Settings { language, wording, .. } = *world.resource();
        let text = move || listing(language, wording, written_in.starter()).text;
        match self {
            Self::WriteIn(chosen) => world.insert_resource(WrittenIn(*chosen)),
            Self::Copy => {
                copy_text(world, text, "starter-copied", "code-not-copied");
                progress::mark_done(world, Step::WriteIt);
            }
            Self::Save => save_text(
                world,
                text,
                "save-starter-title",
                written_in.file_name().into(),
                "starter-not-saved",
                |path, world| {
                    progress::mark_done(world, Step::WriteIt);
                    if let Some(check_it) = world.get_resource().and_then(|TakesFiles(take)| take(&path)) {
                        world.perform(check_it);
                    }
                },
            ),
        }
    }
}

pub fn controls(ui: &Ui) -> Element {
    let tabs = ui.language_tabs(Some(ui.get::<WrittenIn>().0), Starter::WriteIn);
    let others = row(ui.space.snug)
        .child(ui.press("copy-starter", Starter::Copy).build().grow())
        .child(ui.press("go-to-check", SwitchMode::to::<Check>()).build().grow());
    column(ui.space.snug)
        .child(row(ui.space.snug).children(tabs.map(Element::grow)))
        .child(ui.press("save-starter", Starter::Save).kind(Kind::Primary).build())
        .child(others)
        .child(IS_BROWSER.then(|| ui.small_print(ui.say("starter-needs-desktop"))))
}
