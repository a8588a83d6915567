//! `robovac check`: judge programs, and say why the wrong ones are wrong.
//!
//! A single program gets a report. A *class*, which is several programs or whatever a folder or a pattern holds,
//! gets a table.
//!
//! | File | Job |
//! |---|---|
//! | `mod` | The options, and what is printed and saved as each program is checked |
//! | `table` | A class's table |
//! | `json` | `--json` |
//! | `saving` | `--save` |

mod json;
mod saving;
mod table;

use super::arguments::within;
use super::{CommandResult, Destination, Failure, complain, note, page, print, print_styled, progress_bar, window};
use crate::input::Complaint;
use crate::judge::here::Judge;
use crate::judge::runners::processes::class::{Class, Entry};
use crate::judge::{CheckOptions, Checked, ClassEntry, Error, Findings, Progress, Report, Verdict, suite};
use crate::picture::paper;
use crate::rooms::files::try_writing_in;
use crate::system::interrupt;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::cannot_write;
use crate::words::sentences::report::{self, Block, Names};
use crate::words::text::{exact, shown};
use futures_lite::future::block_on;
use indicatif::ProgressBar;
use saving::Saver;
use std::cell::RefCell;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;
use table::Table;

/// The exit code when a program is not accepted.
const EXIT_WRONG: u8 = 1;
/// The exit code when something could not be checked or saved. It outranks a wrong program.
const EXIT_ERROR: u8 = 2;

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

/// What one run of the subcommand keeps from each program to the next.
struct Session<'a> {
    options: &'a Options,
    language: Language,
    /// A class has a table, unless it is printed as JSON.
    table: Option<Table>,
    saver: Option<Saver<'a>>,
    output: Stdout,
    /// Whether each wrong program is searched for a fix.
    searches: bool,
    exit_code: u8,
    /// The first program that has a failing room, which `--show` opens.
    first_failure: Option<Checked>,
    /// The notes and the complaints are printed at the end, so that they do not break up the table.
    notes: Vec<String>,
    complaints: Vec<Complaint>,
}

impl<'a> Session<'a> {
    fn new(options: &'a Options, entries: &[Entry], language: Language) -> Self {
        // A whole report is full of its file's name, so without names even one program gets a table.
        let is_class = options.no_names || entries.len() > 1 || entries.iter().any(|entry| entry.was_found);
        // The window makes its own search, and need not wait for one here.
        let leaves_search_to_window = options.show && !options.json;
        Self {
            options,
            language,
            table: (is_class && !options.json).then(|| Table::new(entries, language, options.names())),
            saver: options.save.as_deref().map(|folder| Saver::new(folder, entries)),
            output: Stdout { may_close: options.has_files_to_save(), failure: None },
            searches: options.diff || options.html.is_some() || (!is_class && !leaves_search_to_window),
            exit_code: 0,
            first_failure: None,
            notes: Vec::new(),
            complaints: Vec::new(),
        }
    }

    /// Prints the program's row of the table, or else its report. JSON is not printed until after the search.
    fn print_verdict(&mut self, marked: &ClassEntry) -> CommandResult {
        let language = self.language;
        let text = if let Some(table) = &self.table {
            table.row(marked)
        } else if let Ok(report) = &marked.result
            && !self.options.json
        {
            page::render(&report::page(language, report), language)
        } else {
            return Ok(());
        };
        self.output.allow_closing(print_styled(&text))
    }

    /// Records that a program could not be checked, with a complaint unless its row has already said all there is.
    fn note_error(&mut self, error: &Error) {
        self.exit_code = EXIT_ERROR;
        let is_told_by_a_row =
            matches!(error, Error::NoProgram { .. } | Error::Notebook { .. } | Error::UnknownLanguage { .. })
                || self.options.names().withholds(error);
        if self.table.is_none() || !is_told_by_a_row {
            self.complaints.push(report::check_error(self.language, error));
        }
    }

    /// Saves the room that the program fails, if `--save` was given.
    fn save_room(&mut self, entry: &Entry, report: &Report) {
        let Some(saver) = &mut self.saver else { return };
        let Some(example) = &report.findings.counterexample else { return };
        let language = self.language;
        match saver.save(entry, &example.room) {
            Ok(_) if self.options.no_names => {
                let note = say!(language, "examples-saved", name = shown(saver.folder));
                if !self.notes.contains(&note) {
                    self.notes.push(note);
                }
            }
            Ok(path) => self.notes.push(say!(language, "example-saved", name = shown(path), program = &*entry.name)),
            Err(error) => self.complaints.push(cannot_write(language, saver.folder, &error)),
        }
    }

    /// Searches for a fix and adds the result to the report, unless nobody would see it.
    fn search(&mut self, judge: &Judge, report: &mut Report) {
        let would_be_seen = self.output.failure.is_none() || self.options.html.is_some();
        if !self.searches || !would_be_seen {
            return;
        }
        let bar = StageBar::new(self.language);
        match block_on(judge.search(&report.findings, |progress| bar.show(progress))) {
            Ok(searched) => report.findings.searched = searched,
            Err(error) => self.complaints.push(self.options.names().complaint(self.language, &error)),
        }
        bar.clear();
    }

    /// Prints what had to wait for the search, and records the program's verdict for the end.
    fn finish_program(&mut self, entry: Entry, report: &Report) -> CommandResult {
        let Self { options, language, .. } = *self;
        let findings = &report.findings;
        let printed = if options.json {
            print(|out| json::write_line(out, &exact(&entry.submission.exact_name()), report))
        } else if self.table.is_none() {
            print_styled(&ending(findings, options.diff, language))
        } else if options.diff && options.no_names {
            print_styled(&page::render_more(&report::fix::nameless_blocks(language, findings), language))
        } else if options.diff {
            print_styled(&page::render_more(&report::fix::teachers_blocks(language, findings, true), language))
        } else {
            Ok(())
        };
        self.output.allow_closing(printed)?;

        if findings.verdict != Verdict::Accepted {
            self.exit_code = self.exit_code.max(EXIT_WRONG);
        }
        if self.first_failure.is_none() && findings.counterexample.is_some() {
            let settings = options.settings();
            self.first_failure = Some(Checked { submission: entry.submission, settings, report: report.clone() });
        }
        Ok(())
    }

    /// Prints the notes and each distinct complaint, opens the window for `--show`, and returns the exit code.
    fn end(self, chosen: Option<Language>) -> CommandResult {
        for text in &self.notes {
            note(self.language, text);
        }
        for (index, complaint) in self.complaints.iter().enumerate() {
            if !self.complaints[..index].contains(complaint) {
                complain(self.language, complaint);
            }
        }
        let exit_code = if self.complaints.is_empty() { self.exit_code } else { EXIT_ERROR };
        if exit_code != EXIT_ERROR
            && let Some(failure) = self.output.failure
        {
            return Err(Failure::Output(failure));
        }
        if self.options.show
            && let Some(checked) = self.first_failure
        {
            window::show_report(checked, chosen, self.language)?;
        }
        if exit_code == 0 { Ok(()) } else { Err(Failure::Exit(exit_code)) }
    }
}

/// Remembers that printing has failed, as it does when a pipe closes, so that files can still be saved.
struct Stdout {
    /// Whether the check goes on after a failure to print.
    may_close: bool,
    failure: Option<io::Error>,
}

impl Stdout {
    /// Passes on the result of printing, but holds back a failure to print if the check is to go on.
    fn allow_closing(&mut self, printed: CommandResult) -> CommandResult {
        match printed {
            Err(Failure::Output(error)) if self.may_close => {
                self.failure = Some(error);
                Ok(())
            }
            other => other,
        }
    }
}

/// A progress bar that appears when the judge reports progress, and stays until it is cleared.
struct StageBar {
    language: Language,
    bar: RefCell<Option<ProgressBar>>,
}

impl StageBar {
    fn new(language: Language) -> Self {
        Self { language, bar: RefCell::new(None) }
    }

    fn show(&self, progress: Progress) {
        let mut bar = self.bar.borrow_mut();
        let bar = bar.get_or_insert_with(|| progress_bar(1));
        bar.set_length(progress.of as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(report::stage(self.language, progress.stage));
    }

    fn clear(&self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

/// Returns the text that follows one program's report once the search is over: the fix, and what to do next.
fn ending(findings: &Findings, shows_change: bool, language: Language) -> String {
    let mut page = report::fix::blocks(language, findings, shows_change);
    if !shows_change && findings.fix().is_some_and(|fix| fix.change.is_some()) {
        page.push(Block::Text(say!(language, "next-diff")));
    }
    if let Some(example) = &findings.counterexample {
        page.push(Block::Title(say!(language, "next-title"), report::Tone::Plain));
        page.push(Block::Text(say!(language, if example.needs_long_run { "next-save" } else { "next-show" })));
        page.extend(report::path_advice(language, findings));
    }
    page::render_more(&page, language)
}

/// Returns one program's whole report as the terminal shows it, with colour and with the change that mends it.
pub fn full_page(report: &Report, language: Language) -> String {
    page::render(&report::page(language, report), language) + &ending(&report.findings, true, language)
}
