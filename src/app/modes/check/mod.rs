//! Check: judge a learner's program in the background. Nothing runs until Run is pressed.

mod panel;

pub use panel::panel;

use super::compare::Rival;
use super::{Mode, SwitchMode};
use crate::app::board::Stage;
use crate::app::desktop::Desktop;
use crate::app::document::Load;
use crate::app::files::FileAction;
use crate::app::jobs::Jobs;
use crate::app::settings::Settings;
use crate::app::ui::status::tell;
use crate::app::{Action, Present};
use crate::interrupt::Cancel;
use crate::judge::Submission;
use crate::judge::source::SourceLanguage;
use crate::judge::{self, Progress, Report};
use crate::messages::{Language, say};
use crate::picture::scene::Scene;
use crate::rules::{Room, Timeline, Wording};
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Checker>().add_observer(act);
    app.add_systems(Update, stage.in_set(Present::Stage).run_if(resource_equals(Mode::Check)));
}

#[derive(Resource, Default)]
pub struct Checker {
    pub submission: Option<Submission>,
    pub state: State,
    /// Counts the runs, so that a cancelled one's late news is ignored.
    runs: u64,
}

#[derive(Default)]
pub enum State {
    #[default]
    Waiting,
    Running(Running),
    /// With the counter-example's scene, if there is one.
    Done(Box<Report>, Option<Scene>),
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

#[derive(Event, Clone, Debug)]
pub enum CheckAction {
    Choose,
    Paste,
    Take(Submission),
    /// Says what language pasted source is in.
    Language(SourceLanguage),
    Run,
    Cancel,
    /// These two are of the counter-example.
    CopyRoom,
    SaveRoom,
}

impl Checker {
    /// Opens a report from the command line, at its counter-example.
    pub fn show(world: &mut World, submission: Submission, report: Report) {
        let watch = watch(&report, world.resource::<Settings>().language);
        world.insert_resource(Self { submission: Some(submission), state: State::of(Ok(report)), runs: 0 });
        watch.into_iter().for_each(|watch| watch.perform(world));
    }

    pub fn counterexample(&self) -> Option<&Arc<Room>> {
        if let State::Done(_, Some(scene)) = &self.state { Some(&scene.room) } else { None }
    }
}

impl State {
    fn of(result: Result<Report, judge::Error>) -> Self {
        result.map_or_else(Self::Failed, |report| {
            let timeline =
                report.counterexample.as_ref().map(|example| Timeline::new(example.room.clone(), Wording::Classic));
            Self::Done(report.into(), timeline.map(|timeline| Scene::of_tick(&timeline, &timeline.at(0))))
        })
    }
}

/// Opens the counter-example beside the program's real path, or else the diagnosed robot, or else alone.
fn watch(report: &Report, language: Language) -> Option<Action> {
    let example = report.counterexample.as_ref()?;
    let rival = example.path.clone().map(Rival::Program).or(report.misreading().map(Rival::Mistake));
    let load = Action::from(Load::named(say!(language, "counterexample-name"), example.room.clone()));
    Some(load.then(rival.map_or(SwitchMode(Mode::Watch).into(), Action::from)))
}

fn act(
    action: On<CheckAction>,
    mut checker: ResMut<Checker>,
    jobs: Res<Jobs>,
    desktop: Res<Desktop>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (desktop, language) = (desktop.clone(), settings.language);
    let take_or_tell = |id| {
        move |submission: Option<Submission>, world: &mut World| match submission {
            Some(submission) => world.trigger(CheckAction::Take(submission)),
            None => tell(world, id),
        }
    };
    match action.clone() {
        CheckAction::Choose => jobs.spawn(
            move || {
                desktop.choose_file(&say!(language, "open-program"), &SourceLanguage::EXTENSIONS).map(Submission::File)
            },
            take_or_tell("nothing-opened"),
        ),
        CheckAction::Paste => jobs.spawn(
            move || {
                let text = desktop.paste().filter(|text| !text.trim().is_empty())?;
                Some(Submission::Pasted { language: SourceLanguage::guess(&text), text })
            },
            take_or_tell("nothing-to-paste"),
        ),
        CheckAction::Take(submission) => (checker.submission, checker.state) = (Some(submission), State::Waiting),
        CheckAction::Language(chosen) => {
            if let Some(Submission::Pasted { language, .. }) = &mut checker.submission {
                *language = chosen;
                checker.state = State::Waiting;
            }
        }
        CheckAction::Run => run(&mut checker, &jobs),
        CheckAction::Cancel => checker.state = State::Failed(judge::Error::Cancelled),
        CheckAction::CopyRoom => {
            if let Some(room) = checker.counterexample() {
                commands.trigger(FileAction::Copy(room.clone()));
            }
        }
        CheckAction::SaveRoom => {
            if let Some(room) = checker.counterexample() {
                let suggestion = format!("{}.txt", say!(language, "counterexample-name"));
                commands.trigger(FileAction::SaveOther(room.clone(), suggestion));
            }
        }
    }
}

fn run(checker: &mut Checker, jobs: &Jobs) {
    let Some(submission) = checker.submission.clone().filter(|_| !matches!(checker.state, State::Running(_))) else {
        return;
    };
    let (cancel, reporter) = (Cancel::default(), jobs.clone());
    checker.runs += 1;
    checker.state = State::Running(Running { cancel: cancel.clone(), progress: default() });
    let run = checker.runs;
    let update = move |world: &mut World, change: Box<dyn FnOnce(&mut State)>| {
        let mut checker = world.resource_mut::<Checker>();
        if checker.runs == run && matches!(checker.state, State::Running(_)) {
            change(&mut checker.state);
        }
    };
    let report = move |progress| {
        let note = move |state: &mut State| {
            if let State::Running(running) = state {
                running.progress = progress;
            }
        };
        reporter.post(move |world| update(world, Box::new(note)));
    };
    jobs.spawn(
        move || judge::running::check(&submission, judge::Settings::default(), &cancel, &report),
        move |result, world| update(world, Box::new(|state| *state = State::of(result))),
    );
}

fn stage(checker: Res<Checker>, mut stage: ResMut<Stage>) {
    stage.0 = [if let State::Done(_, scene) = &checker.state { scene.clone() } else { None }, None];
}
