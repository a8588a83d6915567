//! Putting another program in the editor. The learner's own work is never replaced without asking, and is kept when it is.

use super::desk::{self, Desk, Download};
use super::screen::{Pane, way_to_desktop};
use crate::app::modes::check::choosing::put_away;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::dialog::{Dialog, Overlay, close_button, closing, default_button, framed, question};
use crate::app::shell::error::complain;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::settings::Settings;
use crate::app::state::status::tell_message;
use crate::app::widgets::{Element, Ui, column};
use crate::input;
use crate::judge::source::SourceLanguage;
use crate::judge::{Error, Lack, Submission};
use crate::lesson::solution::SolutionLanguage::Python;
use crate::rules::Wording;
use crate::words::messages::Language;
use crate::words::sentences::report::check_error;
use crate::words::sentences::solution::listing;
use crate::words::text::file_name;
use bevy::prelude::*;
use std::path::PathBuf;

const WIDTH: f32 = 560.0;
const MOST_REPLACED: usize = 10;

/// To perform one is to offer it.
#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Starter,
    Faulty,
}

impl BuiltIn {
    pub fn text(self, world: &World) -> String {
        let Settings { language, wording, .. } = *world.resource();
        self.written(language, wording)
    }

    fn written(self, language: Language, wording: Wording) -> String {
        match self {
            Self::Starter => listing(language, wording, Python.starter()).text,
            Self::Faulty => listing(language, Wording::Classic, &Python.faulty()).text,
        }
    }
}

impl Perform for BuiltIn {
    fn perform(&self, world: &mut World) {
        offer(world, self.text(world));
    }
}

pub fn is_own_work(text: &str) -> bool {
    let is = |built_in: BuiltIn| {
        Language::ALL
            .into_iter()
            .any(|language| Wording::ALL.iter().any(|wording| built_in.written(language, *wording) == text))
    };
    !text.trim().is_empty() && !is(BuiltIn::Starter) && !is(BuiltIn::Faulty)
}

/// A file or a paste.
pub fn take(world: &mut World, submission: Submission) {
    match (submission.language(), submission) {
        (Some(language), _) if language != SourceLanguage::Python => {
            world.resource_mut::<Overlay>().open(OtherLanguage(Some(language)));
        }
        (_, Submission::File(path)) => read(world, path),
        (_, pasted) => offer(world, pasted.pasted_source().map(|source| source.text.clone()).unwrap_or_default()),
    }
}

fn read(world: &World, path: PathBuf) {
    let files = world.resource::<Platform>().files.clone();
    let work = async move {
        let name = file_name(&path);
        let bytes = files.read(&path).await.map_err(|error| Error::Unreadable { name: name.clone(), error })?;
        let text = input::decode(&bytes).map_err(|_| Error::NotSource { name: name.clone() })?;
        let language = SourceLanguage::of(&path).or_else(|| SourceLanguage::plainly_in(&text));
        Ok(Submission::Pasted { text: text.into(), language: language.ok_or(Error::NotSource { name })? })
    };
    world.resource::<Jobs>().spawn(work, |read, world| match read {
        Ok(submission) => take(world, submission),
        Err(error) => complain(world, |language| check_error(language, &error)),
    });
}

fn offer(world: &mut World, text: String) {
    let own = world.resource::<Desk>().text();
    if own != text && is_own_work(own) {
        world.resource_mut::<Overlay>().open(ReplaceQuestion(text));
    } else {
        world.perform(Replace(text));
    }
}

#[derive(PartialEq)]
struct Replace(String);

impl Perform for Replace {
    fn perform(&self, world: &mut World) {
        let (own, mut replaced) = own_and_others(world);
        if let Some(own) = own.filter(|own| *own != self.0) {
            replaced.insert(0, own);
            replaced.truncate(MOST_REPLACED);
            tell_message(world, "program-was-replaced");
        }
        install(world, self.0.clone(), replaced);
    }
}

/// Brings back the program that was replaced last. The one in the editor goes behind the others, so each comes round in turn.
#[derive(PartialEq)]
pub struct BringBack;

impl Perform for BringBack {
    fn perform(&self, world: &mut World) {
        let (own, mut replaced) = own_and_others(world);
        let latest = replaced.remove(0);
        replaced.extend(own);
        tell_message(world, if replaced.is_empty() { "program-is-back" } else { "program-is-back-of-several" });
        install(world, latest, replaced);
    }

    fn is_possible(&self, world: &World) -> bool {
        let desk = world.resource::<Desk>();
        desk.replaced.iter().any(|text| text != desk.text())
    }
}

/// Returns the editor's program if it is the learner's own work, and the replaced programs that differ from it.
fn own_and_others(world: &World) -> (Option<String>, Vec<String>) {
    let desk = world.resource::<Desk>();
    let others = desk.replaced.iter().filter(|text| *text != desk.text());
    (is_own_work(desk.text()).then(|| desk.text().into()), others.cloned().collect())
}

fn install(world: &mut World, text: String, replaced: Vec<String>) {
    put_away(world);
    world.perform(super::tryout::Dismiss);
    world.perform(Pane::Program);
    desk::put(world, text.clone());
    world.resource_mut::<Desk>().replaced.clone_from(&replaced);
    desk::keep(world.resource(), world.resource::<Platform>().storage.clone(), text, Some(replaced));
}

/// Enter keeps the learner's own, as Esc does.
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

/// Says where a program in another language can be checked.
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
