//! What the user can do with a class: open its folder, check its programs, open one of them, and save the results.

use super::names;
use super::roll::{Roll, RollRow};
use crate::app::modes::check::checker::Checker;
use crate::app::modes::check::choosing::{self, CloseProgram};
use crate::app::modes::check::job::{JudgeJob, Messenger};
use crate::app::modes::check::name::Check;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::error::complain;
use crate::app::shell::mode::SwitchMode;
use crate::app::shell::saving::{SaveDialog, save_text};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::language;
use crate::app::state::status::tell_message;
use crate::judge::here::Judge;
use crate::judge::runners::processes::class::{Class, Entry};
use crate::judge::{Checked, ClassEntry, Stage};
use crate::picture::paper;
use crate::words::messages::say;
use crate::words::sentences::report::Names;
use crate::words::text::file_name;
use bevy::prelude::*;
use std::future::ready;
use std::path::PathBuf;

/// A folder with more programs is refused. They would slow every frame, and it is unlikely to be a class.
const MOST_PROGRAMS: usize = 300;

#[derive(Clone, PartialEq)]
pub enum ClassAction {
    /// Asks for a class's folder in a dialog.
    Choose,
    /// Lists this folder's programs, and runs none of them.
    Take(PathBuf),
    Run,
    Cancel,
    /// Opens the program in the row with this index.
    Open(usize),
    /// Goes back from a program to the list.
    Back,
    Close,
    /// Saves the results as CSV.
    SaveTable,
    /// Saves the results and every report as HTML.
    SaveReports,
    /// Switches whether the saved reports show their fixes.
    ToggleFixes,
}

impl Perform for ClassAction {
    fn perform(&self, world: &mut World) {
        match self {
            Self::Choose => choose(world),
            Self::Take(folder) => look_in(world, folder.clone(), |_, _| {}),
            // The folder is read again, since work may have been handed in meanwhile.
            Self::Run => look_in(world, world.resource::<Roll>().folder.clone(), start_check),
            Self::Cancel => world.resource_mut::<Roll>().job = None,
            Self::Open(index) => open(world, *index),
            Self::Back => world.perform(CloseProgram),
            Self::Close => _ = world.remove_resource::<Roll>(),
            Self::SaveTable => {
                let class = &world.resource::<Roll>().marked;
                save(world, "csv", paper::spreadsheet::csv(language(world), class, names::on_screen(world)));
            }
            Self::SaveReports => {
                let roll = world.resource::<Roll>();
                save(world, "html", paper::class::html(language(world), &roll.marked, roll.reports_have_fixes));
            }
            Self::ToggleFixes => {
                let mut roll = world.resource_mut::<Roll>();
                roll.reports_have_fixes = !roll.reports_have_fixes;
            }
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let Some(roll) = world.get_resource::<Roll>() else { return matches!(self, Self::Choose | Self::Take(_)) };
        let shows_the_list = world.resource::<Checker>().program.is_none();
        match self {
            Self::Choose | Self::Take(_) | Self::ToggleFixes | Self::Close => true,
            Self::Back => !shows_the_list,
            Self::Run => shows_the_list && roll.job.is_none(),
            Self::Cancel => shows_the_list && roll.job.is_some(),
            Self::Open(index) => match roll.marked.get(*index) {
                Some(marked) => marked.result.is_ok(),
                None => roll.rows.get(*index).is_some_and(|row| row.submission.is_some()),
            },
            Self::SaveTable => roll.is_judged(),
            Self::SaveReports => roll.is_judged() && roll.job.is_none(),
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

/// Finds the folder's programs in the background, and opens them as a new roll. `then` gets them once they are listed.
fn look_in(world: &World, folder: PathBuf, then: fn(&mut World, Vec<Entry>)) {
    let arguments = [folder.clone()];
    world.resource::<Jobs>().spawn(async move { Class::of(&arguments) }, move |class, world| {
        let names = names::on_screen(world);
        let entries = match class {
            Ok(class) => class.entries,
            Err(error) => return complain(world, |language| names.complaint(language, &error)),
        };
        let count = entries.len();
        if count > MOST_PROGRAMS {
            return complain(world, |language| {
                say!(language, "class-too-large", name = file_name(&folder), count = count, most = MOST_PROGRAMS).into()
            });
        }
        let reports_have_fixes = world.get_resource::<Roll>().is_some_and(|roll| roll.reports_have_fixes);
        world.insert_resource(Roll { reports_have_fixes, ..Roll::new(folder, &entries) });
        world.perform(CloseProgram);
        world.perform(SwitchMode::to::<Check>());
        then(world, entries);
    });
}

fn start_check(world: &mut World, entries: Vec<Entry>) {
    let settings = world.resource::<Checker>().settings;
    let work = |judge, messenger| check_and_search(judge, messenger, entries);
    let finish = |world: &mut World, _| world.resource_mut::<Roll>().job = None;
    let job = JudgeJob::start(world.resource::<Jobs>(), settings, Stage::Judging, work, finish);
    world.resource_mut::<Roll>().job = Some(job);
}

/// Checks every program, and only then searches each for its fix, so that the verdicts do not wait for the searches.
async fn check_and_search(judge: Judge, messenger: Messenger, entries: Vec<Entry>) {
    let mut to_search = Vec::new();
    for (index, (_, result)) in judge.check_class(entries, |_| {}).enumerate() {
        if messenger.is_cancelled() {
            return;
        }
        if let Ok(report) = &result {
            to_search.push((index, report.findings.clone()));
        }
        messenger.post(move |world| {
            let mut roll = world.resource_mut::<Roll>();
            let RollRow { name, number, .. } = &roll.rows[index];
            let marked = ClassEntry { name: name.clone(), number: *number, result };
            roll.marked.push(marked);
        });
    }
    for (index, findings) in to_search {
        if messenger.is_cancelled() {
            return;
        }
        let searched = judge.search(&findings, |_| {}).await.unwrap_or_default();
        messenger.post(move |world| {
            if let Ok(report) = &mut world.resource_mut::<Roll>().marked[index].result {
                report.findings.searched = searched;
            }
        });
    }
}

/// Opens a row's program, with its report if it has been checked.
fn open(world: &mut World, index: usize) {
    let roll = world.resource::<Roll>();
    let Some(submission) = roll.rows[index].submission.clone() else { return };
    if names::on_screen(world) == Names::Hidden {
        let number = roll.rows[index].number;
        return match roll.report(index).and_then(|report| report.findings.source.clone()) {
            Some(source) => names::open_and_check_copy(world, &source, number),
            None => names::read_and_open_copy(world, submission, number),
        };
    }
    let settings = world.resource::<Checker>().settings;
    match roll.report(index).cloned() {
        Some(report) => choosing::take_checked(world, Checked { submission, settings, report }),
        None => choosing::take(world, submission),
    }
}

/// Asks where to save the text, and suggests the folder's name with this extension.
fn save(world: &World, extension: &str, text: String) {
    let name = format!("{}.{extension}", file_name(&world.resource::<Roll>().folder));
    save_text(world, ready(text), SaveDialog { title: "class-title", name, cancelled: "nothing-written" }, |_, _| {});
}
