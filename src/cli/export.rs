//! `robovac export`: a PNG or a GIF.

use super::arguments::{self, within};
use super::room::Selection;
use super::{Outcome, note, progress_bar};
use crate::language::input::cannot_write;
use crate::language::{Language, say};
use crate::lesson::compare::Comparison;
use crate::lesson::mistake::Mistake;
use crate::lesson::study::Study;
use crate::picture::export::{Export, Format, Style, Subject};
use crate::picture::palette::Theme;
use crate::picture::scene::Overlays;
use crate::rules::{Timeline, Wording};
use crate::text::shown;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,
    #[arg(short, long, value_name = "FILE.png|FILE.gif")]
    output: PathBuf,
    #[arg(long, value_name = "classic|2023", value_parser = arguments::wording(), default_value = "classic")]
    wording: Wording,
    #[arg(long, value_name = "N", value_parser = within(0, u64::MAX))]
    tick: Option<u64>,
    #[arg(long, value_name = "ID")]
    compare: Option<Mistake>,
    #[arg(long, value_name = "dark|light", default_value = "dark")]
    theme: Theme,
}

pub fn run(options: Options, language: Language) -> Outcome {
    let path = options.output;
    let format = Format::of(&path).ok_or_else(|| say!(language, "png-or-gif", name = shown(&path)))?;
    let room = Arc::new(options.selection.one(language)?);
    let subject = match options.compare {
        None => Subject::Run(Study::new(Timeline::new(room, options.wording)).into()),
        Some(mistake) => Comparison::with_mistake(room, mistake)
            .map(|comparison| Subject::Comparison(comparison.into()))
            .ok_or_else(|| say!(language, "mistake-undefined", id = mistake.id()))?,
    };
    let end = subject.end();
    if let Some(tick) = options.tick.filter(|tick| *tick > end) {
        note(language, &say!(language, "past-the-end", tick = tick, end = end));
    }
    let style = Style { language, theme: options.theme, overlays: Overlays::default() };
    let export = Export { subject, style, format, until: options.tick.unwrap_or(end).min(end) };
    let bar = progress_bar(export.frames());
    let saved = export.save(&path, |frame| bar.set_position(frame));
    bar.finish_and_clear();
    saved.map_err(|error| cannot_write(language, &path, &error))?;
    export.skipping().inspect(|skipping| note(language, skipping));
    Ok(())
}
