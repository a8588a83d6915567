//! Starts and cancels a check: on request, and each time that the program's file is saved.

use super::checker::{self, Checker, Hint, Hints, OpenProgram};
use super::debugger::Debugger;
use super::follow_up;
use super::hints::ShowHint;
use super::job::{JudgeJob, Messenger};
use super::listing::Listing;
use super::outcome::CheckOutcome;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::widgets::scroller::return_to_kept;
use crate::judge::fix::{self, SearchResult};
use crate::judge::here::{Judge, source_of};
use crate::judge::{self, CheckOptions, Progress, Report, Stage, Submission, Verdict};
use crate::rules::Room;
use crate::system::interrupt::{Cancel, CancelOnDrop};
use bevy::prelude::*;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(PartialEq)]
pub struct RunCheck;

impl Perform for RunCheck {
    fn perform(&self, world: &mut World) {
        start_check(world);
    }

    fn is_possible(&self, world: &World) -> bool {
        let checker = world.resource::<Checker>();
        checker.program.is_some() && !checker.is_running()
    }
}

/// Cancels the check, or the search for a fix that follows it.
#[derive(PartialEq)]
pub struct CancelCheck;

impl Perform for CancelCheck {
    fn perform(&self, world: &mut World) {
        let Some(program) = OpenProgram::of_mut(world) else { return };
        program.hints.search_job = None;
        if program.is_running() {
            program.check_job = None;
            checker::show(world, Err(judge::Error::Cancelled));
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let program = world.resource::<Checker>().program.as_ref();
        program.is_some_and(|program| program.is_running() || program.hints.search_job.is_some())
    }
}

#[derive(PartialEq)]
pub struct ToggleChecksOnSave;

impl Perform for ToggleChecksOnSave {
    fn perform(&self, world: &mut World) {
        let mut checker = world.resource_mut::<Checker>();
        checker.ignores_saves = !checker.ignores_saves;
    }
}

/// Starts a check of the open program, in place of any that is under way.
pub fn start_check(world: &mut World) {
    // The earlier result stays on screen meanwhile, with the learner's own program and not the mended one.
    if world.resource::<Checker>().hint() == Hint::Change {
        world.perform(ShowHint(Hint::Robot));
    }
    _ = world.run_system_cached(return_to_kept);
    let jobs = world.resource::<Jobs>().clone();
    let settings = world.resource::<Checker>().settings;
    let Some(program) = OpenProgram::of_mut(world) else { return };
    program.check_job = None;
    program.recording_job = None;
    program.hints = Hints::default();
    program.has_been_run = true;
    program.is_changed = false;

    let submission = program.submission.clone();
    let first_room = program.last_failing_room.clone();
    let work = move |judge, messenger| check_and_search(judge, messenger, submission, first_room, settings);
    program.check_job = Some(JudgeJob::start(&jobs, settings, Stage::Judging, work, end_job));
}

/// What a check's job ends with.
enum Ending {
    Checked(Box<Result<CheckOutcome, judge::Error>>),
    /// The verdict has been shown already.
    Searched(SearchResult),
}

/// Checks the program, and goes on to search a wrong one with the same judge, whose tools are then ready.
async fn check_and_search(
    judge: Judge,
    messenger: Messenger,
    submission: Submission,
    first_room: Option<Arc<Room>>,
    settings: CheckOptions,
) -> Ending {
    let outcome = match check(&judge, &messenger, submission, first_room).await {
        Ok(outcome) if fix::is_worth_a_search(&outcome.findings, settings) => outcome,
        result => return Ending::Checked(result.into()),
    };
    let findings = outcome.findings.clone();
    messenger.post_with_progress(Progress { stage: Stage::Searching, done: 0, of: 0 }, |world| {
        let Some(program) = OpenProgram::of_mut(world) else { return };
        program.hints.search_job = program.check_job.take();
        checker::show(world, Ok(outcome));
    });
    Ending::Searched(judge.search(&findings, messenger.progress_reporter()).await.unwrap_or_default())
}

/// Checks the program. If there is a `first_room`, its outcome is shown before the whole suite is run.
async fn check(
    judge: &Judge,
    messenger: &Messenger,
    submission: Submission,
    first_room: Option<Arc<Room>>,
) -> Result<CheckOutcome, judge::Error> {
    let source = source_of(&submission)?;
    let mut has_passed_first_room = false;
    if let Some(room) = first_room
        && let Some(report) = judge.check_one_room(&submission, source.clone(), room).await?
    {
        if report.findings.verdict == Verdict::CompileError {
            return Ok(CheckOutcome::new(Report::unjudged(report.findings)));
        }
        has_passed_first_room = report.findings.verdict == Verdict::Accepted;
        let outcome = CheckOutcome::of_room(report);
        messenger.post(|world| checker::show(world, Ok(outcome)));
    }
    let report = judge.check_source(&submission, source, messenger.progress_reporter()).await?;
    let mut outcome = CheckOutcome::new(report);
    outcome.follows_a_pass = has_passed_first_room && outcome.findings.counterexample.is_some();
    Ok(outcome)
}

/// Shows the job's result. After a panic there is no result, and the earlier one stays.
fn end_job(world: &mut World, ending: Option<Ending>) {
    let Some(program) = OpenProgram::of_mut(world) else { return };
    program.check_job = None;
    program.hints.search_job = None;
    match ending {
        Some(Ending::Checked(result)) => {
            checker::show(world, *result);
            follow_up::start(world);
        }
        Some(Ending::Searched(searched)) => follow_up::end_search(world, Some(searched)),
        None => {}
    }
}

/// Watches for the learner to save the program's file in their editor, until the returned guard is dropped.
pub fn watch_saves(platform: &Platform, jobs: &Jobs, path: PathBuf) -> CancelOnDrop {
    let jobs = jobs.clone();
    let cancel = Cancel::default();
    let guard = CancelOnDrop(cancel.clone());
    platform.files.watch(path, cancel.clone(), Box::new(move || jobs.post_unless(&cancel, on_save)));
    guard
}

fn on_save(world: &mut World) {
    let ignores_saves = world.resource::<Checker>().ignores_saves;
    let Some(program) = OpenProgram::of_mut(world) else { return };
    program.is_changed = true;
    program.hints.search_job = None;
    if program.has_been_run && !ignores_saves {
        start_check(world);
    } else if !matches!(program.result, Some(Ok(_))) {
        show_unchecked_source(world);
    }
}

/// Reads the open program's source and shows it, unless an outcome has come meanwhile.
///
/// A source that cannot be read is not shown, and Run will say why.
pub fn show_unchecked_source(world: &World) {
    let Some(program) = &world.resource::<Checker>().program else { return };
    let submission = program.submission.clone();
    let work = async move {
        let Ok(Some(source)) = source_of(&submission) else { return None };
        Some(Arc::new(Listing::new(source, 1)))
    };
    world.resource::<Jobs>().replace(&world.resource::<Debugger>().reading_lane, work, |listing, world| {
        if world.resource::<Checker>().outcome().is_none() {
            world.resource_mut::<Debugger>().listing = listing;
        }
    });
}
