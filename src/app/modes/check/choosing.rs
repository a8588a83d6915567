//! Opens and closes a program, which comes from a file, from the clipboard, or from the app's own faulty examples.

use super::checker::{self, Checker, OpenProgram};
use super::layout::Layout;
use super::name::Check;
use super::outcome::CheckOutcome;
use super::{follow_up, running};
use crate::app::modes::explore::Explore;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::opening::{Opening, choose_file};
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::document::RoomName;
use crate::app::state::settings::language;
use crate::app::state::status::tell_message;
use crate::judge::source::SourceLanguage;
use crate::judge::{Checked, Submission};
use crate::lesson::solution::SolutionLanguage;
use crate::rooms::opening::{OpenError, Opened};
use crate::rules::Wording;
use crate::system::IS_BROWSER;
use crate::words::sentences::solution::listing;
use bevy::prelude::*;
use std::path::Path;

/// The ways to choose the program to check.
#[derive(PartialEq)]
pub enum Choose {
    /// Asks for a file in a dialog.
    File,
    Clipboard,
    This(Submission),
    /// Opens the pasted source again, as being in this language.
    Language(SourceLanguage),
    /// Opens the faulty example in this language. The example is the app's own, so it is run at once.
    Faulty(SolutionLanguage),
}

impl Perform for Choose {
    fn perform(&self, world: &mut World) {
        match self {
            Self::File => choose_file(world, "open-program", &SourceLanguage::EXTENSIONS, |world, path| {
                take(world, Submission::File(path))
            }),
            Self::Clipboard => paste(world.resource(), world.resource()),
            Self::This(submission) => take(world, submission.clone()),
            Self::Language(language) => {
                if let Some(OpenProgram { submission: Submission::Pasted { text, .. }, .. }) =
                    OpenProgram::of_mut(world)
                {
                    let text = std::mem::take(text);
                    take(world, Submission::Pasted { text, language: *language });
                }
            }
            Self::Faulty(written_in) => {
                let text = listing(language(world), Wording::Classic, &written_in.faulty()).text;
                take(world, Submission::Pasted { text, language: (*written_in).into() });
                if let Some(program) = OpenProgram::of_mut(world) {
                    program.is_built_in = true;
                }
                running::start_check(world);
            }
        }
    }
}

/// Returns the action that switches to Check and opens the program there.
pub fn open_in_check(submission: Submission) -> Action {
    Action::from(SwitchMode::to::<Check>()).then(Choose::This(submission))
}

/// Returns the action that opens a file in Check, or `None` if its extension is not a program's.
pub fn open_if_program(path: &Path) -> Option<Action> {
    let is_a_program = SourceLanguage::of(path).is_some();
    is_a_program.then(|| open_in_check(Submission::File(path.into())))
}

/// Hands a program to the layout. The desktop opens it with [`open_program`], and a page offers it to the editor.
pub fn take(world: &mut World, submission: Submission) {
    let take_program = world.resource::<Layout>().take_program;
    take_program(world, submission);
}

/// Takes a program that the command line or a class's check has already judged, and shows its report.
pub fn take_checked(world: &mut World, Checked { submission, settings, report }: Checked) {
    world.resource_mut::<Checker>().settings = settings;
    take(world, submission);
    if let Some(program) = OpenProgram::of_mut(world) {
        program.has_been_run = true;
    }
    checker::show(world, Ok(CheckOutcome::new(report)));
    follow_up::start(world);
}

/// Opens a program in place of the open one, shows its source, and watches its file for saves.
pub fn open_program(world: &mut World, submission: Submission) {
    let mut program = OpenProgram::new(submission);
    if let Submission::File(path) = &program.submission {
        program.watcher = Some(running::watch_saves(world.resource(), world.resource(), path.clone()));
    }
    checker::close_program(world);
    world.resource_mut::<Checker>().program = Some(program);
    running::show_unchecked_source(world);
}

#[derive(PartialEq)]
pub struct CloseProgram;

impl Perform for CloseProgram {
    fn perform(&self, world: &mut World) {
        checker::close_program(world);
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Checker>().program.is_some()
    }
}

/// Opens what the clipboard holds: a program in Check, or a room or a link in Explore.
fn paste(platform: &Platform, jobs: &Jobs) {
    let clipboard = platform.clipboard.clone();
    let work = async move {
        let text = clipboard.paste().await.filter(|text| !text.trim().is_empty())?;
        Some(Pasted::of(text))
    };
    jobs.spawn(work, |pasted, world| match pasted {
        Some(Pasted::Program(submission)) => take(world, submission),
        Some(Pasted::RoomOrLink(opening)) => {
            world.perform(SwitchMode::to::<Explore>());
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
        // A program may have a room or a link in its comments, but it also calls a function somewhere.
        if !text.contains('(') {
            let opened = Opened::of_bytes(text.as_bytes());
            if matches!(opened, Ok(_) | Err(OpenError::Link(_))) {
                return Self::RoomOrLink(Opening::new(RoomName::Pasted, opened));
            }
        }
        let language = SourceLanguage::guess(&text).unwrap_or(SourceLanguage::Python);
        Self::Program(Submission::Pasted { language, text })
    }
}
