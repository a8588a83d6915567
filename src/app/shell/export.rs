//! Exports a picture in the background.

use super::board_view::current_view;
use super::error::complain;
use super::mode::{self, Pictures};
use crate::app::board::view::View;
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, give_way};
use crate::app::state::action::Perform;
use crate::app::state::document::Document;
use crate::app::state::settings::Settings;
use crate::app::state::status::{tell, tell_message};
use crate::picture::export::{Export, Format, Style};
use crate::simulation::Playhead;
use crate::words::messages::say;
use crate::words::sentences::files::{cannot_write, saved};
use crate::words::text::file_name;
use bevy::prelude::*;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// How far each running export has come, from 0 to 1, by the path that it writes.
#[derive(Resource, Default)]
pub struct Exports(BTreeMap<PathBuf, f32>);

impl Exports {
    pub fn is_running(&self) -> bool {
        !self.0.is_empty()
    }

    /// Returns the progress of the export that is furthest behind, or `None` if none is running.
    pub fn least_progress(&self) -> Option<f32> {
        self.0.values().copied().reduce(f32::min)
    }
}

/// Triggered when an export has ended, whether or not it succeeded.
#[derive(Event)]
pub struct ExportEnded;

/// The action that exports a PNG of what is on screen, or a GIF of the whole run. The format here only sets the
/// suggested name: the extension that the user gives decides.
#[derive(PartialEq)]
pub struct ExportPicture(pub Format);

impl Perform for ExportPicture {
    fn perform(&self, world: &mut World) {
        ask_and_export(world, self.0, None);
    }
}

/// The part of a run that a GIF covers, in ticks or in a comparison's moves.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct GifPart {
    pub from: u64,
    pub until: u64,
    /// The GIF's speed, in ticks or moves a second.
    pub speed: f64,
}

/// Asks for a file name, and exports the current mode's picture there. A GIF covers `part`, or else the whole run.
pub fn ask_and_export(world: &mut World, suggested_format: Format, part: Option<GifPart>) {
    if !Playhead::of(world).is_recorded() {
        tell_message(world, "recording");
        return;
    }
    let pictures = mode::current(world).pictures(world);
    let Settings { language, theme, .. } = *world.resource::<Settings>();
    let overlays = world.resource::<View>().overlays;
    let style = Style { language, theme, view: current_view(world), overlays, is_board_alone: false };
    let dialogs = world.resource::<Platform>().dialogs.clone();
    let suggested_name = world.resource::<Document>().file_name(language, suggested_format.extension());
    let work = async move { dialogs.choose_destination(say!(language, "save-picture"), suggested_name).await };
    world.resource::<Jobs>().spawn(work, move |path, world| {
        let Some(path) = path else { return tell_message(world, "nothing-exported") };
        match Format::of(&path) {
            Some(format) => save(world, export_of(pictures, style, format, part), path),
            None => complain(world, |language| say!(language, "png-or-gif", name = file_name(&path)).into()),
        }
    });
}

fn export_of(Pictures { still, animation }: Pictures, style: Style, format: Format, part: Option<GifPart>) -> Export {
    let (subject, from, until) = match (format, part) {
        (Format::Png, _) => (still.0, 0, still.1),
        (Format::Gif, Some(part)) => (animation, part.from, part.until),
        (Format::Gif, None) => (animation.clone(), 0, animation.end()),
    };
    Export { subject, style, format, until, from, speed: part.map(|part| part.speed) }
}

/// Runs an export in the background, and says how it went.
fn save(world: &mut World, export: Export, path: PathBuf) {
    world.resource_mut::<Exports>().0.insert(path.clone(), 0.0);
    let language = export.style.language;
    let remark = export.skipping().unwrap_or_default();
    let work = draw_and_write(world.resource(), world.resource(), export, path.clone());
    let same_path = path.clone();
    let finish = move |written, world: &mut World| {
        end(world, &path);
        match written {
            Ok(()) => tell(world, format!("{} {remark}", saved(language, &path))),
            Err(error) => complain(world, |language| cannot_write(language, &path, &error)),
        }
    };
    world.resource::<Jobs>().spawn_or(work, finish, move |world| end(world, &same_path));
}

/// Returns the work of an export, which reports its progress to [`Exports`] as it draws each frame.
fn draw_and_write(
    platform: &Platform,
    jobs: &Jobs,
    export: Export,
    path: PathBuf,
) -> impl Future<Output = std::io::Result<()>> + use<> {
    let files = platform.files.clone();
    let jobs = jobs.clone();
    async move {
        let report = |frame| {
            let share = frame as f32 / export.frames() as f32;
            let path = path.clone();
            jobs.post(move |world| _ = world.resource_mut::<Exports>().0.insert(path, share));
            give_way()
        };
        files.write(&path, export.bytes_in_pieces(report).await?).await
    }
}

/// Takes an export off the list of those that are running.
fn end(world: &mut World, path: &PathBuf) {
    world.resource_mut::<Exports>().0.remove(path);
    world.trigger(ExportEnded);
}
