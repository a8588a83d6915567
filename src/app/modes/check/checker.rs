//! Running the check, on request and at each save, and what came of it.

use super::choosing;
use super::debugger::{self, Debugger};
use super::hints::{self, Hint, Hints};
use super::outcome::Outcome;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::widgets::scroller::return_to_kept;
use crate::judge::here::{Judge, source_of, with_judge};
use crate::judge::source::Source;
use crate::judge::trace::Walkthrough;
use crate::judge::{self, Progress, Report, Stage, Submission, Verdict};
use crate::rules::Room;
use crate::system::interrupt::{Cancel, CancelOnDrop};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// Each piece of news costs frames, which without a GPU take their time from the check.
const BETWEEN_NEWS: Duration = Duration::from_millis(800);
/// Most checks are over by then.
const BEFORE_NEWS: Duration = Duration::from_millis(2000);

#[derive(Resource, Default)]
pub struct Checker {
    pub settings: judge::Settings,
    pub ignores_saves: bool,
    pub program: Option<Program>,
}

/// The program in hand. Dropping it ends its check, and the watching of its file.
pub struct Program {
    pub submission: Submission,
    pub running: Option<Running>,
    /// The latest, which stays on screen while the next is worked out.
    pub result: Option<Result<Outcome, judge::Error>>,
    pub hints: Hints,
    /// Until Run has been pressed, saving the file runs nothing.
    pub has_been_run: bool,
    /// The file has been saved since the result was worked out.
    pub is_changed: bool,
    pub is_built_in: bool,
    pub watcher: Option<CancelOnDrop>,
    /// A right robot is being followed: the program's own, or its mended copy's.
    pub following: Option<CancelOnDrop>,
    last_failing_room: Option<Arc<Room>>,
}

pub struct Running {
    _check: CancelOnDrop,
    pub progress: Progress,
}

impl Running {
    pub fn new(cancel: Cancel, stage: Stage) -> Self {
        Self { _check: CancelOnDrop(cancel), progress: Progress { stage, done: 0, of: 0 } }
    }
}

impl Checker {
    pub fn outcome(&self) -> Option<&Outcome> {
        self.program.as_ref()?.result.as_ref()?.as_ref().ok()
    }

    pub fn is_running(&self) -> bool {
        self.program.as_ref().is_some_and(|program| program.running.is_some())
    }
}

impl Program {
    pub fn new(submission: Submission) -> Self {
        Self {
            submission,
            running: None,
            result: None,
            hints: Hints::default(),
            has_been_run: false,
            is_changed: false,
            is_built_in: false,
            watcher: None,
            following: None,
            last_failing_room: None,
        }
    }

    pub fn of_mut(world: &mut World) -> Option<&mut Self> {
        world.resource_mut::<Checker>().into_inner().program.as_mut()
    }
}

pub fn show(world: &mut World, result: Result<Outcome, judge::Error>) {
    if let Ok(outcome) = &result {
        debugger::open(world, outcome);
    } else {
        world.resource_mut::<Debugger>().close();
    }
    let Some(program) = Program::of_mut(world) else { return };
    match &result {
        Ok(outcome) if outcome.findings.counterexample.is_some() => program.last_failing_room = outcome.room(),
        Ok(outcome) if outcome.is_accepted() => program.last_failing_room = None,
        _ => {}
    }
    program.result = Some(result);
}

/// After the verdict: the search for a wrong program's fix, or the run of a right one's robot.
pub fn follow_up(world: &mut World) {
    let accepted = world.resource::<Checker>().outcome().filter(|outcome| outcome.is_accepted());
    let Some(source) = accepted.and_then(|outcome| outcome.findings.source.clone()) else {
        return hints::search(world);
    };
    follow(world, source, |world, walkthrough| {
        if let Some(Program { result: Some(Ok(outcome)), .. }) = Program::of_mut(world) {
            outcome.walkthrough.clone_from(&walkthrough);
            debugger::watch_it_clean(world, walkthrough);
        }
    });
}

/// Records a right program in the outcome's room, and goes on with its run. There is none if its robot cannot be followed.
pub fn follow(world: &mut World, source: Arc<Source>, then: fn(&mut World, Option<Arc<Walkthrough>>)) {
    let checker = world.resource::<Checker>();
    let Some(room) = checker.outcome().and_then(Outcome::room) else { return };
    let cancel = Cancel::default();
    let work = with_judge(checker.settings, cancel.clone(), async |judge| judge.walk_through(source, room).await);
    let Some(program) = Program::of_mut(world) else { return };
    program.following = Some(CancelOnDrop(cancel.clone()));
    world.resource::<Jobs>().spawn(work, move |run, world| {
        let Some(program) = Program::of_mut(world).filter(|_| !cancel.is_cancelled()) else { return };
        program.following = None;
        then(world, run.ok().flatten().map(Arc::new));
    });
}

/// Starts a check, in place of any that is under way.
pub fn start(world: &mut World) {
    // The earlier result stays on screen, with the learner's own program.
    if world.resource::<Checker>().hint() == Hint::Change {
        world.perform(Hint::Robot);
    }
    _ = world.run_system_cached(return_to_kept);
    let jobs = world.resource::<Jobs>().clone();
    let settings = world.resource::<Checker>().settings;
    let Some(program) = Program::of_mut(world) else { return };
    let cancel = Cancel::default();
    program.running = Some(Running::new(cancel.clone(), Stage::Judging));
    program.hints = Hints::default();
    program.following = None;
    program.has_been_run = true;
    program.is_changed = false;

    let submission = program.submission.clone();
    let first_room = program.last_failing_room.clone();
    let reporter = Reporter { jobs: jobs.clone(), cancel };
    let (at_end, at_panic) = (reporter.clone(), reporter.clone());
    let work = async move {
        let source = source_of(&submission)?;
        let cancel = reporter.cancel.clone();
        with_judge(settings, cancel, async |judge| reporter.check(judge, &submission, source, first_room).await).await
    };
    let finish = move |result, world: &mut World| at_end.end(world, Some(result));
    jobs.spawn_or(work, finish, move |world| at_panic.end(world, None));
}

#[derive(PartialEq)]
pub struct Run;

impl Perform for Run {
    fn perform(&self, world: &mut World) {
        start(world);
    }

    fn is_possible(&self, world: &World) -> bool {
        let checker = world.resource::<Checker>();
        checker.program.is_some() && !checker.is_running()
    }
}

#[derive(PartialEq)]
pub struct CancelRun;

impl Perform for CancelRun {
    fn perform(&self, world: &mut World) {
        let Some(program) = Program::of_mut(world) else { return };
        program.hints.search = None;
        if program.running.take().is_some() {
            show(world, Err(judge::Error::Cancelled));
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let program = world.resource::<Checker>().program.as_ref();
        program.is_some_and(|program| program.running.is_some() || program.hints.search.is_some())
    }
}

/// Brings one run's news to the app. Once that run is cancelled, its news is ignored.
#[derive(Clone)]
struct Reporter {
    jobs: Jobs,
    cancel: Cancel,
}

impl Reporter {
    async fn check(
        &self,
        judge: &Judge,
        submission: &Submission,
        source: Option<Arc<Source>>,
        first_room: Option<Arc<Room>>,
    ) -> Result<Outcome, judge::Error> {
        let mut has_passed_first_room = false;
        if let Some(room) = first_room
            && let Some(report) = judge.check_one_room(submission, source.clone(), room).await?
        {
            if report.findings.verdict == Verdict::CompileError {
                return Ok(Outcome::new(Report::unjudged(report.findings)));
            }
            has_passed_first_room = report.findings.verdict == Verdict::Accepted;
            let outcome = Outcome::of_room(report);
            self.jobs.post_unless(&self.cancel, |world| show(world, Ok(outcome)));
        }
        let progress = now_and_then(|news| self.progress(news));
        let mut outcome = Outcome::new(judge.check(submission, source, &progress).await?);
        outcome.follows_a_pass = has_passed_first_room && outcome.findings.counterexample.is_some();
        Ok(outcome)
    }

    fn progress(&self, progress: Progress) {
        self.jobs.post_unless(&self.cancel, move |world| {
            if let Some(running) = Program::of_mut(world).and_then(|program| program.running.as_mut()) {
                running.progress = progress;
            }
        });
    }

    /// There is no result if the check panicked.
    fn end(self, world: &mut World, result: Option<Result<Outcome, judge::Error>>) {
        let Some(program) = Program::of_mut(world).filter(|_| !self.cancel.is_cancelled()) else { return };
        program.running = None;
        if let Some(result) = result {
            show(world, result);
            follow_up(world);
        }
    }
}

/// Passes on the start of a long wait, and other news only if there has been none for a while.
pub fn now_and_then(tell: impl Fn(Progress)) -> impl Fn(Progress) {
    let due_at = Cell::new(Instant::now() + BEFORE_NEWS);
    let has_told_of_a_wait = Cell::new(false);
    move |news| {
        let is_a_wait = news.stage == Stage::Retrying;
        if has_told_of_a_wait.replace(is_a_wait) || is_a_wait || Instant::now() >= due_at.get() {
            due_at.set(Instant::now() + BETWEEN_NEWS);
            tell(news);
        }
    }
}

/// Notices when the learner saves the program's file in their editor.
pub fn watch_saves(world: &World, path: PathBuf) -> CancelOnDrop {
    let jobs = world.resource::<Jobs>().clone();
    let cancel = Cancel::default();
    let watching = cancel.clone();
    let tell_app = move || jobs.post_unless(&watching, on_save);
    world.resource::<Platform>().files.watch(path, cancel.clone(), Box::new(tell_app));
    CancelOnDrop(cancel)
}

fn on_save(world: &mut World) {
    let ignores_saves = world.resource::<Checker>().ignores_saves;
    let Some(program) = Program::of_mut(world) else { return };
    program.is_changed = true;
    program.hints.search = None;
    if program.has_been_run && !ignores_saves {
        start(world);
    } else if !matches!(program.result, Some(Ok(_))) {
        choosing::read_source(world);
    }
}

#[derive(PartialEq)]
pub struct ToggleChecksOnSave;

impl Perform for ToggleChecksOnSave {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Checker>().ignores_saves ^= true;
    }
}
