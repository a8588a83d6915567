//! Taking a program, from a file or the clipboard.

use super::checker::{Checker, State};
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::language;
use crate::app::state::status::tell_message;
use crate::judge::Submission;
use crate::judge::source::SourceLanguage;
use crate::messages::say;
use bevy::prelude::*;

#[derive(PartialEq)]
pub enum Program {
    Choose,
    Paste,
    Take(Submission),
    /// Says what language pasted source is in.
    IsIn(SourceLanguage),
}

impl Perform for Program {
    fn perform(&self, world: &mut World) {
        match self {
            Self::Choose => choose(world),
            Self::Paste => paste(world),
            Self::Take(submission) => {
                let mut checker = world.resource_mut::<Checker>();
                checker.submission = Some(submission.clone());
                checker.state = State::Waiting;
            }
            Self::IsIn(chosen) => {
                let mut checker = world.resource_mut::<Checker>();
                if let Some(Submission::Pasted { language, .. }) = &mut checker.submission {
                    *language = *chosen;
                    checker.state = State::Waiting;
                }
            }
        }
    }
}

fn choose(world: &World) {
    let dialogs = world.resource::<Platform>().dialogs.clone();
    let title = say!(language(world), "open-program");
    let work = async move { dialogs.choose_file(title, &SourceLanguage::EXTENSIONS).await };
    world.resource::<Jobs>().spawn(work, |path, world| match path {
        Some(path) => world.perform(Program::Take(Submission::File(path))),
        None => tell_message(world, "nothing-opened"),
    });
}

fn paste(world: &World) {
    let clipboard = world.resource::<Platform>().clipboard.clone();
    let work = async move {
        let text = clipboard.paste().await.filter(|text| !text.trim().is_empty())?;
        Some(Submission::Pasted { language: SourceLanguage::guess(&text), text })
    };
    world.resource::<Jobs>().spawn(work, |submission, world| match submission {
        Some(submission) => world.perform(Program::Take(submission)),
        None => tell_message(world, "nothing-to-paste"),
    });
}
