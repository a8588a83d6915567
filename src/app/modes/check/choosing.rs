//! Taking a program: from a file, from the clipboard, or the built-in faulty one.

use super::checker::{self, Checker, Program};
use super::debugger::Debugger;
use super::listing::Listing;
use super::page;
use crate::app::modes::watch::Watch;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::opening::{Opening, choose_file};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::RoomName;
use crate::app::state::settings::language;
use crate::app::state::status::tell_message;
use crate::judge::Submission;
use crate::judge::here::source_of;
use crate::judge::source::SourceLanguage;
use crate::lesson::solution::SolutionLanguage;
use crate::rooms::opening::{OpenError, Opened};
use crate::rules::Wording;
use crate::system::IS_BROWSER;
use crate::words::sentences::solution::listing;
use bevy::prelude::*;

#[derive(PartialEq)]
pub enum Choose {
    File,
    Clipboard,
    This(Submission),
    /// Says what language pasted source is in.
    Language(SourceLanguage),
    /// It is the app's own, so it is run at once.
    Faulty(SolutionLanguage),
}

impl Perform for Choose {
    fn perform(&self, world: &mut World) {
        match self {
            Self::File => choose_file(world, "open-program", &SourceLanguage::EXTENSIONS, |world, path| {
                take(world, Submission::File(path))
            }),
            Self::Clipboard => paste(world),
            Self::This(submission) => take(world, submission.clone()),
            Self::Language(language) => {
                if let Some(Program { submission: Submission::Pasted { text, .. }, .. }) = Program::of_mut(world) {
                    let text = std::mem::take(text);
                    take(world, Submission::Pasted { text, language: *language });
                }
            }
            Self::Faulty(written_in) => {
                let text = listing(language(world), Wording::Classic, &written_in.faulty()).text;
                take(world, Submission::Pasted { text, language: (*written_in).into() });
                if let Some(program) = Program::of_mut(world) {
                    program.is_built_in = true;
                }
                checker::start(world);
            }
        }
    }
}

pub fn take(world: &mut World, submission: Submission) {
    if page::is_in_use(world) {
        return page::replacing::take(world, submission);
    }
    let mut program = Program::new(submission);
    if let Submission::File(path) = &program.submission {
        program.watcher = Some(checker::watch_saves(world, path.clone()));
    }
    put_away(world);
    world.resource_mut::<Checker>().program = Some(program);
    read_source(world);
}

pub fn put_away(world: &mut World) {
    world.resource_mut::<Checker>().program = None;
    let mut debugger = world.resource_mut::<Debugger>();
    debugger.close();
    debugger.reading.abandon();
    debugger.listing = None;
}

#[derive(PartialEq)]
pub struct CloseProgram;

impl Perform for CloseProgram {
    fn perform(&self, world: &mut World) {
        put_away(world);
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Checker>().program.is_some()
    }
}

/// Puts the source on screen before there is a result. If it cannot be read, Run will say why.
pub fn read_source(world: &World) {
    let Some(program) = &world.resource::<Checker>().program else { return };
    let submission = program.submission.clone();
    let work = async move { source_of(&submission).ok().flatten().map(|source| Listing::new(source, 1)) };
    world.resource::<Jobs>().replace(&world.resource::<Debugger>().reading, work, |listing, world| {
        if world.resource::<Checker>().outcome().is_none() {
            world.resource_mut::<Debugger>().listing = listing.map(Into::into);
        }
    });
}

fn paste(world: &World) {
    let clipboard = world.resource::<Platform>().clipboard.clone();
    let work = async move {
        let text = clipboard.paste().await.filter(|text| !text.trim().is_empty())?;
        Some(Pasted::of(text))
    };
    world.resource::<Jobs>().spawn(work, |pasted, world| match pasted {
        Some(Pasted::Program(submission)) => take(world, submission),
        Some(Pasted::RoomOrLink(opening)) => {
            world.perform(SwitchMode::to::<Watch>());
            opening.offer(world);
        }
        None if IS_BROWSER => tell_message(world, "paste-by-key"),
        None => tell_message(world, "nothing-to-paste"),
    });
}

enum Pasted {
    Program(Submission),
    RoomOrLink(Opening),
}

impl Pasted {
    fn of(text: String) -> Self {
        // A program may have a room or a link in its comments, but it also calls something.
        let opened = (!text.contains('(')).then(|| Opened::of_bytes(text.as_bytes()));
        if let Some(opened @ (Ok(_) | Err(OpenError::Link(_)))) = opened {
            return Self::RoomOrLink(Opening::new(RoomName::Pasted, opened));
        }
        let language = SourceLanguage::guess(&text).unwrap_or(SourceLanguage::Python);
        Self::Program(Submission::Pasted { language, text })
    }
}
