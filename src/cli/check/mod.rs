//! `robovac check`: judge programs, and say why the wrong ones are wrong.
//!
//! A single program gets a report. A *class*, which is several programs or whatever a folder or a pattern holds,
//! gets a table.
//!
//! | File | Job |
//! |---|---|
//! | `mod` | The options, and the loop over the programs |
//! | `session` | What is printed and saved as each program is checked |
//! | `stage_bar` | The progress bar |
//! | `table` | A class's table |
//! | `json` | `--json` |
//! | `saving` | `--save` |

mod json;
mod saving;
mod session;
mod stage_bar;
mod table;

pub use session::full_page;

use super::arguments::within;
use super::{CommandResult, Destination, note, print_styled};
use crate::judge::here::Judge;
use crate::judge::runners::processes::class::Class;
use crate::judge::{CheckOptions, ClassEntry, Error, suite};
use crate::picture::paper;
use crate::rooms::files::try_writing_in;
use crate::system::interrupt;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::cannot_write;
use crate::words::sentences::report::Names;
use crate::words::text::shown;
use session::Session;
use stage_bar::StageBar;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "FILE|FOLDER|PATTERN", required_unless_present = "command", conflicts_with = "command")]
    files: Vec<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "SECONDS", value_parser = within(0.01, 600.0))]
    time_limit: Option<f64>,
    #[arg(long, value_name = "S", default_value_t = suite::DEFAULT_SEED, value_parser = within(0, u64::MAX))]
    seed: u64,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long)]
    show: bool,
    #[arg(long)]
    diff: bool,
    #[arg(long, conflicts_with = "diff")]
    no_fix: bool,
    #[arg(long, conflicts_with_all = ["json", "show"])]
    no_names: bool,
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE.html")]
    html: Option<PathBuf>,
}

impl Options {
    fn names(&self) -> Names {
        if self.no_names { Names::Hidden } else { Names::Shown }
    }

    fn has_files_to_save(&self) -> bool {
        self.save.is_some() || self.csv.is_some() || self.html.is_some()
    }

    fn settings(&self) -> CheckOptions {
        CheckOptions {
            time_limit: self.time_limit.map(Duration::from_secs_f64),
            seed: self.seed,
            search_time: if self.no_fix { Some(Duration::ZERO) } else { None },
        }
    }
}

/// Runs the subcommand. `chosen` is the language that the user asked for, if any, which `--show` hands to the window.
pub fn run(options: Options, chosen: Option<Language>, language: Language) -> CommandResult {
    interrupt::catch_signals();
    let csv = options.csv.as_deref().map(|path| Destination::new(path, "csv", language)).transpose()?;
    let html = options.html.as_deref().map(|path| Destination::new(path, "html", language)).transpose()?;
    if let Some(folder) = &options.save {
        try_writing_in(folder).map_err(|error| cannot_write(language, folder, &error))?;
    }
    let names = options.names();
    let Class { mut entries, passed_over } = if options.files.is_empty() {
        Class::of_command(options.command.clone())
    } else {
        Class::of(&options.files).map_err(|error| names.complaint(language, &error))?
    };
    if options.no_names {
        entries.sort_by_key(|entry| entry.number);
    }

    let judge = Judge::new(options.settings());
    let bar = StageBar::new(language);
    let mut session = Session::new(&options, &entries, language);
    if let Some(table) = &session.table {
        session.output.allow_closing(print_styled(&table.heading()))?;
    }
    let mut class = Vec::new();
    for (entry, result) in judge.check_class(entries, |progress| bar.show(progress)) {
        bar.clear();
        let mut marked = ClassEntry { name: entry.name.clone(), number: entry.number, result };
        // The verdict is printed before the search, which takes longer.
        session.print_verdict(&marked)?;
        match &mut marked.result {
            Ok(report) => {
                session.save_room(&entry, report);
                session.search(&judge, report);
                session.finish_program(entry, report)?;
            }
            Err(error) => session.note_error(error),
        }
        class.push(marked);
    }
    drop(judge);
    if let Some(table) = &session.table {
        session.output.allow_closing(print_styled(&table.ending(&class)))?;
    }

    // The files of an interrupted check must not replace those of a whole one.
    let was_interrupted = class.iter().any(|marked| matches!(marked.result, Err(Error::Cancelled)));
    if !was_interrupted {
        if let Some(csv) = csv {
            session.complaints.extend(csv.save(&paper::spreadsheet::csv(language, &class, names)).err());
        }
        if let Some(html) = html {
            session.complaints.extend(html.save(&paper::class::html(language, &class, options.diff)).err());
        }
        if options.no_names && options.has_files_to_save() && session.complaints.is_empty() {
            session.notes.push(say!(language, "saved-with-names"));
        }
    }
    if !passed_over.is_empty() {
        note(language, &passed_over_note(language, &passed_over, names));
    }
    session.end(chosen)
}

/// Lists the files that got no row, or only counts them if names are hidden.
fn passed_over_note(language: Language, paths: &[PathBuf], names: Names) -> String {
    if names == Names::Hidden {
        return say!(language, "passed-over-count", count = paths.len());
    }
    let list: String = paths.iter().map(|path| format!("\n  {}", shown(path))).collect();
    say!(language, "passed-over") + &list
}
