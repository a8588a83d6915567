//! Running the check, and what came of it.

use crate::app::platform::jobs::Jobs;
use crate::app::state::action::Perform;
use crate::app::widgets::text::abridged;
use crate::interrupt::Cancel;
use crate::judge::{self, Progress, Report, Submission};
use crate::messages::Language;
use crate::picture::scene::Scene;
use crate::rooms::files::file_name;
use crate::rules::{Timeline, Wording};
use crate::sentences::report::{self, Block};
use bevy::prelude::*;

/// The most columns that a program's name takes.
pub const NAME_WIDTH: usize = 34;

#[derive(Resource, Default)]
pub struct Checker {
    pub submission: Option<Submission>,
    pub settings: judge::Settings,
    pub state: State,
}

#[derive(Default)]
pub enum State {
    #[default]
    Waiting,
    Running(Running),
    Done(Box<Outcome>),
    Failed(judge::Error),
}

/// Dropping it cancels the check, whether by Cancel, by a new program or by closing the window.
pub struct Running {
    cancel: Cancel,
    pub progress: Progress,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

pub struct Outcome {
    pub report: Report,
    /// Of the counter-example, if there is one.
    pub scene: Option<Scene>,
    english: Vec<Block>,
    korean: Vec<Block>,
}

impl Checker {
    pub fn outcome(&self) -> Option<&Outcome> {
        if let State::Done(outcome) = &self.state { Some(outcome) } else { None }
    }
}

impl State {
    pub fn of(result: Result<Report, judge::Error>) -> Self {
        result.map_or_else(Self::Failed, |report| Self::Done(Outcome::new(report).into()))
    }
}

impl Outcome {
    fn new(mut report: Report) -> Self {
        report.program = abridged(&file_name(report.program.as_ref()), NAME_WIDTH);
        let page = |language| [report::page(language, &report), report::path_advice(language, &report)].concat();
        let scene = report.counterexample.as_ref().map(|example| {
            let timeline = Timeline::new(example.room.clone(), Wording::Classic);
            Scene::of_tick(&timeline, &timeline.at(0))
        });
        Self { english: page(Language::English), korean: page(Language::Korean), scene, report }
    }

    pub fn page(&self, language: Language) -> &[Block] {
        match language {
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }
}

#[derive(PartialEq)]
pub struct Run;

impl Perform for Run {
    fn perform(&self, world: &mut World) {
        let jobs = world.resource::<Jobs>().clone();
        let mut checker = world.resource_mut::<Checker>();
        let Some(submission) = checker.submission.clone() else { return };
        let settings = checker.settings;
        let cancel = Cancel::default();
        checker.state = State::Running(Running { cancel: cancel.clone(), progress: default() });

        let reporter = Reporter { jobs: jobs.clone(), cancel };
        let (at_end, at_panic) = (reporter.clone(), reporter.clone());
        let work = async move {
            let result = judge::running::check(&submission, settings, &reporter.cancel, &|news| reporter.post(news));
            State::of(result)
        };
        let finish = move |state, world: &mut World| at_end.end(world, state);
        jobs.spawn_or(work, finish, move |world| at_panic.end(world, State::Waiting));
    }

    fn is_possible(&self, world: &World) -> bool {
        let checker = world.resource::<Checker>();
        checker.submission.is_some() && !matches!(checker.state, State::Running(_))
    }
}

#[derive(PartialEq)]
pub struct CancelRun;

impl Perform for CancelRun {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Checker>().state = State::Failed(judge::Error::Cancelled);
    }

    fn is_possible(&self, world: &World) -> bool {
        matches!(world.resource::<Checker>().state, State::Running(_))
    }
}

/// Brings one run's news to the app. Once that run is cancelled, its news is ignored.
#[derive(Clone)]
struct Reporter {
    jobs: Jobs,
    cancel: Cancel,
}

impl Reporter {
    fn post(&self, progress: Progress) {
        let cancel = self.cancel.clone();
        self.jobs.post(move |world| {
            if !cancel.is_cancelled()
                && let State::Running(running) = &mut world.resource_mut::<Checker>().state
            {
                running.progress = progress;
            }
        });
    }

    fn end(self, world: &mut World, state: State) {
        if !self.cancel.is_cancelled() {
            world.resource_mut::<Checker>().state = state;
        }
    }
}
