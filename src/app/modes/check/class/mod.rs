//! A class's folder: its programs are listed, judged one after another once Run is pressed, and then searched for their faulty lines.

mod panel;

pub use panel::body;

use super::Check;
use super::checker::Checker;
use super::choosing::{self, CloseProgram};
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::error::complain;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::saving::{Saving, save_text};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::language;
use crate::app::state::status::tell_message;
use crate::judge::runners::processes::Processes;
use crate::judge::runners::processes::class::{Class, Entry};
use crate::judge::{self, Checked, Marked, Submission};
use crate::picture::paper;
use crate::system::interrupt::{Cancel, CancelOnDrop};
use crate::words::messages::say;
use crate::words::sentences::report::check_error;
use crate::words::text::{file_name, shown};
use bevy::prelude::*;
use std::future::ready;
use std::path::{MAIN_SEPARATOR, PathBuf};

/// More would slow every frame, and are no class.
const MOST_PROGRAMS: usize = 300;

/// Dropping it ends its check.
#[derive(Resource)]
pub struct Roll {
    folder: PathBuf,
    /// Each row's name, with its file if that is a program.
    programs: Vec<(String, Option<Submission>)>,
    /// For as many of those as have been judged, in the same order.
    marked: Vec<Marked>,
    running: Option<CancelOnDrop>,
    pub reports_have_fixes: bool,
}

impl Roll {
    fn new(folder: PathBuf, entries: &[Entry]) -> Self {
        let start = format!("{}{MAIN_SEPARATOR}", shown(&folder).trim_end_matches(MAIN_SEPARATOR));
        let program = |entry: &Entry| {
            let name = entry.name.strip_prefix(&start).unwrap_or(&entry.name);
            (name.into(), entry.error.is_none().then(|| entry.submission.clone()))
        };
        Self {
            folder,
            programs: entries.iter().map(program).collect(),
            marked: Vec::new(),
            running: None,
            reports_have_fixes: false,
        }
    }

    fn is_judged(&self) -> bool {
        self.marked.len() == self.programs.len()
    }
}

#[derive(Clone, PartialEq)]
pub enum ClassAction {
    Choose,
    Take(PathBuf),
    Run,
    Cancel,
    /// The program in this row.
    Open(usize),
    /// From a program to the list.
    Back,
    Close,
    SaveTable,
    SaveReports,
    ToggleFixes,
}

impl Perform for ClassAction {
    fn perform(&self, world: &mut World) {
        match self {
            Self::Choose => choose(world),
            Self::Take(folder) => look_in(world, folder.clone(), |_, _| {}),
            // The folder is read again, since work may have been handed in meanwhile.
            Self::Run => look_in(world, world.resource::<Roll>().folder.clone(), start),
            Self::Cancel => world.resource_mut::<Roll>().running = None,
            Self::Open(place) => open(world, *place),
            Self::Back => world.perform(CloseProgram),
            Self::Close => _ = world.remove_resource::<Roll>(),
            Self::SaveTable => {
                save(world, "csv", paper::spreadsheet::csv(language(world), &world.resource::<Roll>().marked))
            }
            Self::SaveReports => {
                let roll = world.resource::<Roll>();
                save(world, "html", paper::class::html(language(world), &roll.marked, roll.reports_have_fixes));
            }
            Self::ToggleFixes => world.resource_mut::<Roll>().reports_have_fixes ^= true,
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let Some(roll) = world.get_resource::<Roll>() else { return matches!(self, Self::Choose | Self::Take(_)) };
        let is_on_screen = world.resource::<Checker>().program.is_none();
        match self {
            Self::Choose | Self::Take(_) | Self::ToggleFixes | Self::Close => true,
            Self::Back => !is_on_screen,
            Self::Run => is_on_screen && roll.running.is_none(),
            Self::Cancel => is_on_screen && roll.running.is_some(),
            Self::Open(place) => match roll.marked.get(*place) {
                Some(marked) => marked.result.is_ok(),
                None => roll.programs.get(*place).is_some_and(|(_, submission)| submission.is_some()),
            },
            Self::SaveTable => roll.is_judged(),
            Self::SaveReports => roll.is_judged() && roll.running.is_none(),
        }
    }
}

fn choose(world: &World) {
    let dialogs = world.resource::<Platform>().dialogs.clone();
    let title = say!(language(world), "open-class");
    world.resource::<Jobs>().spawn(async move { dialogs.choose_folder(title).await }, |folder, world| match folder {
        Some(folder) => world.perform(ClassAction::Take(folder)),
        None => tell_message(world, "no-class-chosen"),
    });
}

/// Lists the folder's programs, and goes on with them.
fn look_in(world: &World, folder: PathBuf, then: fn(&mut World, Vec<Entry>)) {
    let arguments = [folder.clone()];
    world.resource::<Jobs>().spawn(async move { Class::of(&arguments) }, move |class, world| match class {
        Err(error) => complain(world, |language| check_error(language, &error)),
        Ok(Class { entries, .. }) if entries.len() > MOST_PROGRAMS => complain(world, |language| {
            say!(language, "class-too-large", name = file_name(&folder), count = entries.len(), most = MOST_PROGRAMS)
                .into()
        }),
        Ok(Class { entries, .. }) => {
            let reports_have_fixes = world.get_resource::<Roll>().is_some_and(|roll| roll.reports_have_fixes);
            world.insert_resource(Roll { reports_have_fixes, ..Roll::new(folder, &entries) });
            world.perform(CloseProgram);
            world.perform(SwitchMode::to::<Check>());
            then(world, entries);
        }
    });
}

fn start(world: &mut World, entries: Vec<Entry>) {
    let cancel = Cancel::default();
    world.resource_mut::<Roll>().running = Some(CancelOnDrop(cancel.clone()));
    let marker =
        Marker { jobs: world.resource::<Jobs>().clone(), cancel, settings: world.resource::<Checker>().settings };
    let (at_end, at_panic) = (marker.clone(), marker.clone());
    world.resource::<Jobs>().spawn_or(
        async move { marker.mark(entries) },
        move |(), _| at_end.end(),
        move |_| at_panic.end(),
    );
}

/// Brings one run's results to the roll. Once that run is cancelled, they are ignored.
#[derive(Clone)]
struct Marker {
    jobs: Jobs,
    cancel: Cancel,
    settings: judge::Settings,
}

impl Marker {
    fn tell(&self, news: impl FnOnce(&mut Roll) + Send + 'static) {
        self.jobs.post_unless(&self.cancel, |world| news(&mut world.resource_mut()));
    }

    fn mark(&self, entries: Vec<Entry>) {
        let runner = Processes::until(self.cancel.clone());
        let mut findings = Vec::new();
        for (place, entry) in entries.into_iter().enumerate().take_while(|_| !self.cancel.is_cancelled()) {
            let result = entry.error.map_or_else(|| runner.check(&entry.submission, self.settings, &|_| {}), Err);
            findings.extend(result.as_ref().ok().map(|report| (place, report.findings.clone())));
            self.tell(move |roll| roll.marked.push(Marked { name: roll.programs[place].0.clone(), result }));
        }
        for (place, findings) in findings.into_iter().take_while(|_| !self.cancel.is_cancelled()) {
            let searched = runner.search(&findings, self.settings, &|_| {}).unwrap_or_default();
            self.tell(move |roll| {
                if let Ok(report) = &mut roll.marked[place].result {
                    report.findings.searched = searched;
                }
            });
        }
    }

    fn end(self) {
        self.tell(|roll| roll.running = None);
    }
}

fn open(world: &mut World, place: usize) {
    let roll = world.resource::<Roll>();
    let Some(submission) = roll.programs[place].1.clone() else { return };
    match roll.marked.get(place).and_then(|marked| marked.result.as_ref().ok()).cloned() {
        Some(report) => super::files::take_checked(
            world,
            Checked { submission, settings: world.resource::<Checker>().settings, report },
        ),
        None => choosing::take(world, submission),
    }
}

fn save(world: &World, ending: &str, text: String) {
    let name = format!("{}.{ending}", file_name(&world.resource::<Roll>().folder));
    save_text(world, ready(text), Saving { title: "class-title", name, cancelled: "nothing-written" }, |_, _| {});
}
