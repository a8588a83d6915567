//! What `check` prints and saves as each program is checked, and the exit code that it ends with.

use super::saving::Saver;
use super::stage_bar::StageBar;
use super::table::Table;
use super::{Options, json};
use crate::cli::{CommandResult, Failure, complain, note, page, print, print_styled, window};
use crate::input::Complaint;
use crate::judge::here::Judge;
use crate::judge::runners::processes::class::Entry;
use crate::judge::{Checked, ClassEntry, Error, Findings, Report, Verdict};
use crate::words::messages::{Language, say};
use crate::words::sentences::files::cannot_write;
use crate::words::sentences::report::{self, Block};
use crate::words::text::{exact, shown};
use futures_lite::future::block_on;
use std::io;

/// The exit code when a program is not accepted.
const EXIT_WRONG: u8 = 1;
/// The exit code when something could not be checked or saved. It outranks a wrong program.
const EXIT_ERROR: u8 = 2;

/// What one run of the subcommand keeps from each program to the next.
pub struct Session<'a> {
    options: &'a Options,
    language: Language,
    /// A class has a table, unless it is printed as JSON.
    pub table: Option<Table>,
    saver: Option<Saver<'a>>,
    pub output: Stdout,
    /// Whether each wrong program is searched for a fix.
    searches: bool,
    exit_code: u8,
    /// The first program that has a failing room, which `--show` opens.
    first_failure: Option<Checked>,
    /// The notes and the complaints are printed at the end, so that they do not break up the table.
    pub notes: Vec<String>,
    pub complaints: Vec<Complaint>,
}

impl<'a> Session<'a> {
    pub fn new(options: &'a Options, entries: &[Entry], language: Language) -> Self {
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
    pub fn print_verdict(&mut self, marked: &ClassEntry) -> CommandResult {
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
    pub fn note_error(&mut self, error: &Error) {
        self.exit_code = EXIT_ERROR;
        let is_told_by_a_row =
            matches!(error, Error::NoProgram { .. } | Error::Notebook { .. } | Error::UnknownLanguage { .. })
                || self.options.names().withholds(error);
        if self.table.is_none() || !is_told_by_a_row {
            self.complaints.push(report::check_error(self.language, error));
        }
    }

    /// Saves the room that the program fails, if `--save` was given.
    pub fn save_room(&mut self, entry: &Entry, report: &Report) {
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
    pub fn search(&mut self, judge: &Judge, report: &mut Report) {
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
    pub fn finish_program(&mut self, entry: Entry, report: &Report) -> CommandResult {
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
    pub fn end(self, chosen: Option<Language>) -> CommandResult {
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
pub struct Stdout {
    /// Whether the check goes on after a failure to print.
    may_close: bool,
    failure: Option<io::Error>,
}

impl Stdout {
    /// Passes on the result of printing, but holds back a failure to print if the check is to go on.
    pub fn allow_closing(&mut self, printed: CommandResult) -> CommandResult {
        match printed {
            Err(Failure::Output(error)) if self.may_close => {
                self.failure = Some(error);
                Ok(())
            }
            other => other,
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
