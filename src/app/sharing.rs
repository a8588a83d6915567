//! Exports a picture in the background.

use super::Action;
use super::board::view::View;
use super::desktop::Desktop;
use super::document::Document;
use super::jobs::Jobs;
use super::modes::Mode;
use super::modes::compare::Duel;
use super::playback::Playhead;
use super::settings::Settings;
use super::ui::dialog::{Dialog, Overlay};
use super::ui::status::{Status, tell};
use crate::messages::say;
use crate::picture::export::{Export, Format, Style, Subject};
use crate::rooms::files::file_name;
use crate::sentences::files::cannot_write;
use bevy::prelude::*;
use std::path::PathBuf;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
}

/// A PNG of what is on screen, or a GIF of the whole run. The ending of the name that the user gives has the last word.
#[derive(Event, Clone, Copy, Debug)]
pub struct ExportAction(pub Format);

fn choose(
    action: On<ExportAction>,
    playhead: Single<&Playhead>,
    (mode, duel, view, document): (Res<Mode>, Res<Duel>, Res<View>, Res<Document>),
    settings: Res<Settings>,
    jobs: Res<Jobs>,
    desktop: Res<Desktop>,
) {
    if !playhead.is_recorded() {
        return jobs.post(|world| tell(world, "recording"));
    }
    let format = action.0;
    let (subject, now) = match duel.comparison() {
        Some(comparison) if *mode == Mode::Compare => (Subject::Comparison(comparison.clone()), duel.at()),
        _ => (Subject::Run(playhead.analysis.clone()), playhead.moment.robot.tick()),
    };
    let now = if *mode == Mode::Edit { subject.end() } else { now };
    let style = Style { language: settings.language, theme: settings.theme, overlays: view.overlays };
    let (desktop, name) = (desktop.clone(), document.file_name(format.extension()));
    jobs.spawn(
        move || desktop.choose_destination(&say!(style.language, "save-picture"), &name),
        move |path, world| match path {
            Some(path) => match Format::of(&path) {
                Some(format @ Format::Png) => save(Export { subject, style, format, until: now }, path, world),
                Some(format @ Format::Gif) => {
                    save(Export { until: subject.end(), subject, style, format }, path, world)
                }
                None => {
                    let complaint = say!(style.language, "png-or-gif", name = file_name(&path));
                    Action::from(Dialog::error(complaint.into())).perform(world);
                }
            },
            None => tell(world, "nothing-exported"),
        },
    );
}

fn save(export: Export, path: PathBuf, world: &mut World) {
    let jobs = world.resource::<Jobs>().clone();
    let (language, frames, reporter) = (export.style.language, export.frames(), jobs.clone());
    world.resource_mut::<Status>().exports.insert(path.clone(), 0.0);
    let key = path.clone();
    let report = move |frame| {
        let key = key.clone();
        reporter.post(move |world| _ = world.resource_mut::<Status>().exports.insert(key, frame as f32 / frames as f32))
    };
    jobs.spawn(
        move || {
            (
                export
                    .bytes(report)
                    .and_then(|bytes| crate::rooms::files::write_atomically(&path, |file| file.write_all(&bytes))),
                path,
                export.skipping(),
            )
        },
        move |(saved, path, skipping), world| {
            if matches!(world.resource::<Overlay>().dialog(), Some(Dialog::Exporting)) {
                Action::Close.perform(world);
            }
            let mut status = world.resource_mut::<Status>();
            status.exports.remove(&path);
            match saved {
                Ok(()) => status.tell(format!(
                    "{} {}",
                    say!(language, "saved", name = file_name(&path)),
                    skipping.unwrap_or_default()
                )),
                Err(error) => Action::from(Dialog::error(cannot_write(language, &path, &error))).perform(world),
            }
        },
    );
}
