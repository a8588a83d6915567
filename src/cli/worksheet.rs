//! `robovac worksheet`: writes pages to print and hand out, with their answer key.

use super::arguments::{self, within};
use super::{CommandResult, Destination, note};
use crate::lesson::worksheet::{Level, PUPILS, USUAL_PUPILS, sheets};
use crate::picture::paper::worksheet::Worksheets;
use crate::rooms::dice::Dice;
use crate::rules::Wording;
use crate::words::messages::{Language, say};
use crate::words::text::shown;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    #[arg(long, value_name = "N", default_value_t = USUAL_PUPILS, value_parser = within(*PUPILS.start(), *PUPILS.end()))]
    pupils: usize,
    #[arg(long, value_name = "1|2|3|mixed")]
    level: Option<Level>,
    #[arg(long, value_name = "S", value_parser = within(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "classic|2023", value_parser = arguments::wording())]
    wording: Option<Wording>,
}

pub fn run(options: Options, language: Language) -> CommandResult {
    let destination = Destination::new(&options.output, "html", language)?;
    let level = options.level.unwrap_or_default();
    let seed = options.seed.unwrap_or_else(Dice::fresh_seed);
    let sheets: Vec<_> = sheets(level, seed).take(options.pupils).collect();
    let worksheets = Worksheets { level, seed, wording: options.wording.unwrap_or_default(), language };
    destination.save(&worksheets.page(&sheets))?;
    let name = shown(&options.output);
    note(language, &say!(language, "worksheets-saved", count = sheets.len(), name = name, seed = seed.to_string()));
    Ok(())
}
