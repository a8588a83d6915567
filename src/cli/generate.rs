//! `robovac generate`: a seeded room, or the judge's suite.

use super::arguments::within;
use super::{Outcome, note, print, warn};
use crate::input;
use crate::judge::suite;
use crate::rooms::dice::Dice;
use crate::rooms::files::TestCase;
use crate::rooms::generate::scattered;
use crate::rules::Room;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::{cannot_write, warnings};
use crate::words::text::shown;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = within(3, Room::MAX_SIDE))]
    rows: usize,
    #[arg(long, value_name = "M", default_value_t = 10, value_parser = within(3, Room::MAX_SIDE))]
    cols: usize,
    #[arg(long, value_name = "FRACTION", default_value_t = 0.2, value_parser = within(0.0, 1.0))]
    walls: f64,
    #[arg(long, value_name = "S", value_parser = within(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["rows", "cols", "walls"])]
    suite: Option<PathBuf>,
}

pub fn run(options: Options, language: Language) -> Outcome {
    if let Some(folder) = options.suite {
        return save_suite(&folder, options.seed.unwrap_or(suite::DEFAULT_SEED), language);
    }
    let seed = options.seed.unwrap_or_else(|| {
        let seed = Dice::fresh_seed();
        note(language, &say!(language, "seed-used", seed = seed.to_string()));
        seed
    });
    let room = scattered(options.rows, options.cols, options.walls, &mut Dice::new(seed));
    warnings(language, &room).iter().for_each(|warning| warn(language, warning));
    print(|out| out.write_all(input::write(&room).as_bytes()))
}

fn save_suite(folder: &Path, seed: u64, language: Language) -> Outcome {
    let cases = suite::cases(seed);
    let files: Vec<_> =
        (1..).zip(&cases).map(|(number, case)| TestCase::new(folder, &format!("{number:03}-{}", case.kind))).collect();
    // An earlier suite may be replaced, but nothing else.
    let mut taken = files.iter().filter(|files| files.room().is_none()).flat_map(|files| [&files.input, &files.answer]);
    if let Some(path) = taken.find(|path| path.symlink_metadata().is_ok()) {
        return Err(say!(language, "suite-would-replace", name = shown(path)).into());
    }
    std::fs::create_dir_all(folder)
        .and_then(|()| files.iter().zip(&cases).try_for_each(|(files, case)| files.save(&case.room)))
        .map_err(|error| cannot_write(language, folder, &error))?;
    note(language, &say!(language, "suite-saved", count = cases.len(), name = shown(folder)));
    Ok(())
}
