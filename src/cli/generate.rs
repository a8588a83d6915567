//! `robovac generate`: prints a seeded room, or saves the judge's test cases.

use super::arguments::within;
use super::{CommandResult, note, print, warn};
use crate::input;
use crate::judge::suite;
use crate::rooms::dice::Dice;
use crate::rooms::files::TestCaseFiles;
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

pub fn run(options: Options, language: Language) -> CommandResult {
    if let Some(folder) = options.suite {
        return save_suite(&folder, options.seed.unwrap_or(suite::DEFAULT_SEED), language);
    }
    let seed = options.seed.unwrap_or_else(|| {
        let seed = Dice::fresh_seed();
        note(language, &say!(language, "seed-used", seed = seed.to_string()));
        seed
    });
    let room = scattered(options.rows, options.cols, options.walls, &mut Dice::new(seed));
    for warning in warnings(language, &room) {
        warn(language, &warning);
    }
    print(|out| out.write_all(input::write(&room).as_bytes()))
}

/// Saves each of the judge's test cases in `folder`, as a numbered `.in` and `.out` file.
fn save_suite(folder: &Path, seed: u64, language: Language) -> CommandResult {
    let cases = suite::cases(seed);
    let mut case_files = Vec::new();
    for (number, case) in (1..).zip(&cases) {
        let files = TestCaseFiles::new(folder, &format!("{number:03}-{}", case.kind));
        refuse_to_overwrite(&files, language)?;
        case_files.push(files);
    }
    let complaint = |error| cannot_write(language, folder, &error);
    std::fs::create_dir_all(folder).map_err(complaint)?;
    for (files, case) in case_files.iter().zip(&cases) {
        files.save(&case.room).map_err(complaint)?;
    }
    note(language, &say!(language, "suite-saved", count = cases.len(), name = shown(folder)));
    Ok(())
}

/// Fails if either file exists, unless the two are a test case that robovac saved earlier.
fn refuse_to_overwrite(files: &TestCaseFiles, language: Language) -> CommandResult {
    if files.room().is_some() {
        return Ok(());
    }
    for path in [&files.input, &files.answer] {
        if path.symlink_metadata().is_ok() {
            return Err(say!(language, "suite-would-replace", name = shown(path)).into());
        }
    }
    Ok(())
}
