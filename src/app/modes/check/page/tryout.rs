//! Runs the program in one room, so that the learner can see what it prints.

use super::pane::Pane;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::check::job::JudgeJob;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::Document;
use crate::judge::here::Judge;
use crate::judge::{Error, Stage, Tryout};
use crate::words::messages::{Language, say};
use bevy::prelude::*;
use std::collections::HashMap;

/// The tryout that is on show, if there is one.
#[derive(Resource, Default)]
pub struct CurrentTryout(pub Option<TryoutState>);

impl CurrentTryout {
    /// Forgets a tryout which found that the program needs the desktop app, since a changed program may not.
    pub fn forget_if_it_needs_desktop(&mut self) {
        self.0.take_if(|tryout| matches!(tryout.result, Some(Err(Error::NeedsDesktop(_)))));
    }
}

/// One tryout, under way or done. Dropping it cancels its run.
pub struct TryoutState {
    pub room: TryOutIn,
    /// The room's name in each language, as it was when the tryout began.
    pub room_names: HashMap<Language, String>,
    /// The result is `None` while the program runs.
    pub result: Option<Result<Tryout, Error>>,
    _job: JudgeJob,
}

/// Tries the program out in the room on the board: the room that it fails, if there is one, and else the open room.
#[derive(PartialEq)]
pub struct TryOut;

impl Perform for TryOut {
    fn perform(&self, world: &mut World) {
        let has_failing_room = world.resource::<Checker>().counterexample().is_some();
        world.perform(if has_failing_room { TryOutIn::FailingRoom } else { TryOutIn::OpenRoom });
    }

    fn is_possible(&self, world: &World) -> bool {
        !world.resource::<Checker>().is_running()
    }
}

/// Tries the program out in this room.
#[derive(Clone, Copy, PartialEq)]
pub enum TryOutIn {
    OpenRoom,
    FailingRoom,
}

impl Perform for TryOutIn {
    fn perform(&self, world: &mut World) {
        let checker = world.resource::<Checker>();
        let Some(program) = &checker.program else { return };
        let (room, room_names) = if *self == Self::FailingRoom
            && let Some(example) = checker.counterexample()
        {
            (example.room.clone(), in_each_language(|language| say!(language, "the-failing-room")))
        } else {
            let document = world.resource::<Document>();
            (document.room().clone(), in_each_language(|language| document.title(language)))
        };
        let submission = program.submission.clone();
        let work = |judge: Judge, _| async move { judge.try_out(&submission, room).await };
        let job = JudgeJob::start(world.resource::<Jobs>(), checker.settings, Stage::Judging, work, keep_result);
        world.insert_resource(CurrentTryout(Some(TryoutState { room: *self, room_names, result: None, _job: job })));
        world.perform(Pane::Program);
    }
}

fn in_each_language(text: impl Fn(Language) -> String) -> HashMap<Language, String> {
    Language::ALL.into_iter().map(|language| (language, text(language))).collect()
}

/// Shows the tryout's result. After a panic there is no result, and the tryout is closed.
fn keep_result(world: &mut World, result: Option<Result<Tryout, Error>>) {
    let mut current = world.resource_mut::<CurrentTryout>();
    if result.is_none() {
        current.0 = None;
    } else if let Some(tryout) = &mut current.0 {
        tryout.result = result;
    }
}

/// Closes the tryout, and cancels it if it is still running.
#[derive(PartialEq)]
pub struct Dismiss;

impl Perform for Dismiss {
    fn perform(&self, world: &mut World) {
        world.insert_resource(CurrentTryout(None));
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<CurrentTryout>().0.is_some()
    }
}

/// Closes the tryout during a check, whose report will take its place.
pub fn forget_on_check(checker: Res<Checker>, mut tryout: ResMut<CurrentTryout>) {
    if checker.is_running() {
        tryout.0 = None;
    }
}
