//! Puts another program in the editor. The learner's own work is never replaced without asking, and is kept when it is.

use super::built_in::{self, is_own_work};
use super::desk::{self, Desk, Download};
use super::desktop_app::OtherLanguage;
use super::pane::Pane;
use super::tryout;
use crate::app::modes::check::checker::close_program;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::dialog::{Dialog, Overlay, close_button, closing, question};
use crate::app::shell::error::complain;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::Settings;
use crate::app::state::status::tell_message;
use crate::app::widgets::{Element, Ui};
use crate::input;
use crate::judge::source::SourceLanguage;
use crate::judge::{Error, Submission};
use crate::words::sentences::report::check_error;
use crate::words::text::file_name;
use bevy::prelude::*;
use std::path::PathBuf;

/// The most replaced programs that are kept.
const MOST_REPLACED: usize = 10;

/// Offers to put one of the app's own programs in the editor.
#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Starter,
    Faulty,
}

impl Perform for BuiltIn {
    fn perform(&self, world: &mut World) {
        let Settings { language, wording, .. } = *world.resource();
        let text = match self {
            Self::Starter => built_in::starter(language, wording),
            Self::Faulty => built_in::faulty(language),
        };
        offer(world, text);
    }
}

/// Offers a file or a paste to the editor. For a program that is not in Python, opens a dialog instead.
pub fn take(world: &mut World, submission: Submission) {
    if let Some(language) = submission.language()
        && language != SourceLanguage::Python
    {
        world.resource_mut::<Overlay>().open(OtherLanguage(Some(language)));
    } else if let Submission::File(path) = submission {
        read(world.resource(), world.resource(), path);
    } else {
        let text = submission.pasted_source().map(|source| source.text.clone());
        offer(world, text.unwrap_or_default());
    }
}

/// Reads a file in the background, and then takes its text as if that had been pasted.
fn read(platform: &Platform, jobs: &Jobs, path: PathBuf) {
    let files = platform.files.clone();
    let work = async move {
        let name = file_name(&path);
        let bytes = files.read(&path).await.map_err(|error| Error::Unreadable { name: name.clone(), error })?;
        let text = input::decode(&bytes).map_err(|_| Error::NotSource { name: name.clone() })?;
        let language = SourceLanguage::of(&path).or_else(|| SourceLanguage::plainly_in(&text));
        Ok(Submission::Pasted { text: text.into(), language: language.ok_or(Error::NotSource { name })? })
    };
    jobs.spawn(work, |read, world| match read {
        Ok(submission) => take(world, submission),
        Err(error) => complain(world, |language| check_error(language, &error)),
    });
}

/// Puts the text in the editor, but asks first if that would replace the learner's own work.
fn offer(world: &mut World, text: String) {
    let own = world.resource::<Desk>().text();
    if own != text && is_own_work(own) {
        world.resource_mut::<Overlay>().open(ReplaceQuestion(text));
    } else {
        world.perform(Replace(text));
    }
}

/// Puts this text in the editor, and keeps the learner's own work among the replaced programs.
#[derive(PartialEq)]
struct Replace(String);

impl Perform for Replace {
    fn perform(&self, world: &mut World) {
        let desk = world.resource::<Desk>();
        let mut replaced = desk.others_replaced();
        if let Some(own) = desk.own_work()
            && own != self.0
        {
            replaced.insert(0, own);
            replaced.truncate(MOST_REPLACED);
            tell_message(world, "program-was-replaced");
        }
        install(world, self.0.clone(), replaced);
    }
}

/// Brings back the program that was replaced last. The editor's program goes behind the others,
/// so each comes round in turn.
#[derive(PartialEq)]
pub struct BringBack;

impl Perform for BringBack {
    fn perform(&self, world: &mut World) {
        let desk = world.resource::<Desk>();
        let mut replaced = desk.others_replaced();
        let latest = replaced.remove(0);
        replaced.extend(desk.own_work());
        tell_message(world, if replaced.is_empty() { "program-is-back" } else { "program-is-back-of-several" });
        install(world, latest, replaced);
    }

    fn is_possible(&self, world: &World) -> bool {
        let desk = world.resource::<Desk>();
        desk.replaced.iter().any(|text| text != desk.text())
    }
}

/// Makes `text` the program, with no result and no tryout, and stores it together with the `replaced` programs.
fn install(world: &mut World, text: String, replaced: Vec<String>) {
    close_program(world);
    world.perform(tryout::Dismiss);
    world.perform(Pane::Program);
    desk::put_in_editor(world, text.clone());
    world.resource_mut::<Desk>().replaced.clone_from(&replaced);
    desk::store(world.resource(), world.resource::<Platform>().storage.clone(), text, Some(replaced));
}

/// Asks whether this text may replace the learner's own program. Enter keeps their program, as Esc does.
struct ReplaceQuestion(String);

impl Dialog for ReplaceQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let replace = closing(ui.press("replace-program", Replace(self.0.clone()))).build();
        let buttons = vec![ui.press("download-mine", Download).build(), replace, close_button(ui, "keep-mine")];
        question(ui, "replace-title", ui.say("replace-text"), buttons)
    }

    fn is_question(&self) -> bool {
        true
    }
}
