//! What follows a verdict. A right program is recorded, so that its robot can be watched. A wrong program is searched
//! for a fix, and then the mended program is recorded.

use super::checker::{Checker, Hint, OpenProgram};
use super::debugger;
use super::hints::ShowHint;
use super::job::{JudgeJob, Messenger};
use super::outcome::CheckOutcome;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Perform, PerformActions};
use crate::judge::Stage;
use crate::judge::fix::{self, SearchResult};
use crate::judge::here::Judge;
use crate::judge::source::Source;
use crate::judge::trace::Walkthrough;
use bevy::prelude::*;
use std::sync::Arc;

/// Starts whatever follows the outcome that is on show.
pub fn start(world: &mut World) {
    let checker = world.resource::<Checker>();
    let Some(outcome) = checker.outcome() else { return };
    let findings = &outcome.findings;
    if outcome.is_accepted()
        && let Some(source) = findings.source.clone()
    {
        return record(world, source, play_accepted);
    }
    // The command line or a class's check may have searched already.
    if matches!(findings.searched, SearchResult::NotSearched) && fix::is_worth_a_search(findings, checker.settings) {
        search(world, 1);
    } else {
        record_mended(world);
    }
}

fn play_accepted(world: &mut World, walkthrough: Option<Arc<Walkthrough>>) {
    if let Some(OpenProgram { result: Some(Ok(outcome)), .. }) = OpenProgram::of_mut(world) {
        outcome.walkthrough.clone_from(&walkthrough);
        debugger::play_accepted(world, walkthrough);
    }
}

/// Searches again after a search that was cut short, with several times its limits.
#[derive(PartialEq)]
pub struct KeepLooking;

impl Perform for KeepLooking {
    fn perform(&self, world: &mut World) {
        const MORE_EFFORT: u32 = 4;
        let Some(program) = &world.resource::<Checker>().program else { return };
        search(world, program.hints.effort.max(1).saturating_mul(MORE_EFFORT));
    }
}

fn search(world: &mut World, effort: u32) {
    let checker = world.resource::<Checker>();
    let Some(outcome) = checker.outcome() else { return };
    let findings = outcome.findings.clone();
    let work = move |judge: Judge, messenger: Messenger| async move {
        judge.search_harder(&findings, effort, messenger.progress_reporter()).await.unwrap_or_default()
    };
    let job = JudgeJob::start(world.resource::<Jobs>(), checker.settings, Stage::Searching, work, end_search);
    if let Some(program) = OpenProgram::of_mut(world) {
        program.hints.search_job = Some(job);
        program.hints.effort = effort;
    }
}

pub fn end_search(world: &mut World, searched: Option<SearchResult>) {
    let Some(program) = OpenProgram::of_mut(world) else { return };
    program.hints.search_job = None;
    if let Some(Ok(outcome)) = &mut program.result {
        outcome.findings.searched = searched.unwrap_or(SearchResult::NotSearched);
    }
    record_mended(world);
}

/// Records the program with its first fault mended, if there is one, so that its run is usually ready before the learner asks for the
/// change.
fn record_mended(world: &mut World) {
    if let Some(fault) = world.resource::<Checker>().first_fault() {
        let source = fault.change.quiet.clone();
        record(world, source, keep_mended_run);
    }
}

fn keep_mended_run(world: &mut World, walkthrough: Option<Arc<Walkthrough>>) {
    let Some(program) = OpenProgram::of_mut(world) else { return };
    program.hints.mended_run = walkthrough;
    if program.hints.shown == Hint::Change {
        // The learner has already asked for the change, which can now be played.
        world.perform(ShowHint(Hint::Change));
    }
}

/// Records a right or a mended program in the outcome's room. `then` gets the walkthrough,
/// or `None` if the robot cannot be followed.
fn record(world: &mut World, source: Arc<Source>, then: fn(&mut World, Option<Arc<Walkthrough>>)) {
    let checker = world.resource::<Checker>();
    let Some(room) = checker.outcome().and_then(CheckOutcome::room) else { return };
    let work = |judge: Judge, _| async move { judge.walk_through(source, room).await.unwrap_or(None) };
    let finish = move |world: &mut World, result: Option<Option<Walkthrough>>| {
        let Some(program) = OpenProgram::of_mut(world) else { return };
        program.recording_job = None;
        // After a panic there is no result, and the error dialog says so.
        let Some(walkthrough) = result else { return };
        then(world, walkthrough.map(Arc::new));
    };
    let job = JudgeJob::start(world.resource::<Jobs>(), checker.settings, Stage::Tracing, work, finish);
    if let Some(program) = OpenProgram::of_mut(world) {
        program.recording_job = Some(job);
    }
}
