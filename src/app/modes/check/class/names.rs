//! Hides the learners' names while the window is projected.

use crate::app::modes::check::checker::{Checker, OpenProgram};
use crate::app::modes::check::{choosing, running};
use crate::app::platform::jobs::Jobs;
use crate::app::shell::error::complain;
use crate::app::state::action::Perform;
use crate::judge::Submission;
use crate::judge::code::without_comments;
use crate::judge::here::source_of;
use crate::judge::source::Source;
use crate::words::sentences::report::Names;
use bevy::prelude::*;

/// The choice outlasts a class, so that it can be made before a folder is opened.
#[derive(Resource, Default)]
pub struct NamesOnScreen(pub Names);

pub fn on_screen(world: &World) -> Names {
    world.resource::<NamesOnScreen>().0
}

#[derive(PartialEq)]
pub struct ToggleNames;

impl Perform for ToggleNames {
    fn perform(&self, world: &mut World) {
        let other = if on_screen(world) == Names::Shown { Names::Hidden } else { Names::Shown };
        world.insert_resource(NamesOnScreen(other));
    }

    /// An open program keeps the name or the number that it was opened under.
    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Checker>().program.is_none()
    }
}

/// Opens a copy of a learner's program that has neither the file's name nor its comments, so that no message of a
/// compiler or a crash can show them.
fn open_copy(world: &mut World, source: &Source, number: usize) {
    let text = without_comments(&source.text, source.language);
    choosing::take(world, Submission::Pasted { text, language: source.language });
    if let Some(program) = OpenProgram::of_mut(world) {
        program.learner_number = Some(number);
    }
}

/// Opens a copy of a program that has been checked, and checks the copy, since the first report has the name in it.
pub fn open_and_check_copy(world: &mut World, source: &Source, number: usize) {
    open_copy(world, source, number);
    running::start_check(world);
}

/// Reads a program that has not been checked yet, and opens a copy of it.
pub fn read_and_open_copy(world: &World, submission: Submission, number: usize) {
    world.resource::<Jobs>().spawn(async move { source_of(&submission) }, move |source, world| match source {
        Ok(Some(source)) => open_copy(world, &source, number),
        Ok(None) => {}
        Err(error) => complain(world, |language| Names::Hidden.complaint(language, &error)),
    });
}
