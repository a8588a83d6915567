//! `robovac export`: draws a run as a PNG or a GIF.

use super::arguments::{self, within};
use super::room::Selection;
use super::{CommandResult, note, progress_bar};
use crate::lesson::analysis::Analysis;
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::Misreading;
use crate::picture::export::{Export, ExportSubject, Format, Style};
use crate::picture::palette::Theme;
use crate::picture::scene::Overlays;
use crate::rooms::files::{try_writing, write_atomically};
use crate::rooms::link::Showing;
use crate::rooms::view::BoardView;
use crate::rules::{Timeline, Wording};
use crate::words::messages::{Language, say};
use crate::words::sentences::files::cannot_write;
use crate::words::text::shown;
use futures_lite::future::block_on;
use std::future::ready;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,
    #[arg(short, long, value_name = "FILE.png|FILE.gif")]
    output: PathBuf,
    #[arg(long, value_name = "classic|2023", value_parser = arguments::wording())]
    wording: Option<Wording>,
    #[arg(long, value_name = "N", value_parser = within(0, u64::MAX))]
    tick: Option<u64>,
    #[arg(long, value_name = "N", value_parser = within(0, u64::MAX))]
    from: Option<u64>,
    #[arg(long, value_name = "N", value_parser = within(0.5, 100_000.0))]
    speed: Option<f64>,
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    compare: Vec<Misreading>,
    #[arg(long, value_name = "dark|light", default_value = "dark")]
    theme: Theme,
    #[arg(long, value_name = "home|array")]
    view: Option<BoardView>,
    #[arg(long)]
    board: bool,
}

pub fn run(options: Options, chosen: Option<Language>, language: Language) -> CommandResult {
    let Options { selection, output: path, wording, tick, from, speed, compare, theme, view, board } = options;
    let compare = arguments::changes(&compare, language)?;
    let format = Format::of(&path).ok_or_else(|| say!(language, "png-or-gif", name = shown(&path)))?;
    if format == Format::Png && (from.is_some() || speed.is_some()) {
        return Err(say!(language, "only-for-a-gif").into());
    }
    let (room, linked) = selection.open_one(language)?;
    let room = Arc::new(room);
    // A flag wins over what a link says.
    let showing = Showing { tick, wording, compare, view, language: chosen, ..Showing::default() }.or(linked);
    let language = showing.language.unwrap_or(language);
    let subject = match showing.compare {
        None => ExportSubject::Run(Analysis::new(Timeline::new(room, showing.wording.unwrap_or_default())).into()),
        Some(changes) => {
            let Some(comparison) = Comparison::with_changes(room, changes) else {
                return Err(say!(language, "mistake-undefined", id = changes.to_string()).into());
            };
            ExportSubject::Comparison(comparison.into())
        }
    };
    let end = subject.end();
    if let Some(tick) = showing.tick.filter(|tick| *tick > end) {
        note(language, &say!(language, "past-the-end", tick = tick, end = end));
    }
    let until = showing.tick.unwrap_or(end).min(end);
    let from = from.unwrap_or(0);
    if from > until {
        return Err(say!(language, "begins-after-its-end", from = from, until = until).into());
    }
    let view = showing.view.unwrap_or_default();
    let style = Style { language, theme, view, overlays: Overlays::default(), is_board_alone: board };
    let export = Export { subject, style, format, until, from, speed };
    try_writing(&path).map_err(|error| cannot_write(language, &path, &error))?;
    let bar = progress_bar(export.frames());
    // Draw in memory first, so that quitting halfway leaves no temporary file.
    let drawn = block_on(export.bytes_in_pieces(|frame| {
        bar.set_position(frame);
        ready(())
    }));
    bar.finish_and_clear();
    let saved = drawn.and_then(|bytes| write_atomically(&path, |file| file.write_all(&bytes)));
    saved.map_err(|error| cannot_write(language, &path, &error))?;
    if let Some(remark) = export.skipping() {
        note(language, &remark);
    }
    Ok(())
}
