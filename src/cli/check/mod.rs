//! `robovac check`: judge programs, and say why the wrong ones are wrong.

mod json;
mod saving;
mod table;

use super::arguments::within;
use super::{Destination, Failure, Outcome, complain, note, page, print, print_styled, progress_bar, window};
use crate::judge::runners::processes::Processes;
use crate::judge::runners::processes::class::Class;
use crate::judge::{Checked, Error, Findings, Marked, Progress, Report, Settings, Verdict, suite};
use crate::picture::paper;
use crate::rooms::files::try_writing_in;
use crate::system::interrupt;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::cannot_write;
use crate::words::sentences::report::{self, Block};
use crate::words::text::{exact, shown};
use saving::Saver;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;
use table::Table;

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
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE.html")]
    html: Option<PathBuf>,
}

pub fn run(options: Options, chosen: Option<Language>, language: Language) -> Outcome {
    interrupt::catch_signals();
    let csv = options.csv.as_deref().map(|path| Destination::new(path, "csv", language)).transpose()?;
    let html = options.html.as_deref().map(|path| Destination::new(path, "html", language)).transpose()?;
    if let Some(folder) = &options.save {
        try_writing_in(folder).map_err(|error| cannot_write(language, folder, &error))?;
    }
    let Class { entries, passed_over } = match options.files.is_empty() {
        true => Class::of_command(options.command.clone()),
        false => Class::of(&options.files).map_err(|error| report::check_error(language, &error))?,
    };
    let time_limit = options.time_limit.map(Duration::from_secs_f64);
    let settings = Settings { time_limit, seed: options.seed, search_time: options.no_fix.then_some(Duration::ZERO) };
    let is_class = entries.len() > 1 || entries.iter().any(|entry| entry.was_found);
    let table = (is_class && !options.json).then(|| Table::new(&entries, language));
    // The window makes its own search, and need not wait for one here.
    let searches = options.diff || html.is_some() || (!is_class && (options.json || !options.show));
    let mut saver = options.save.as_deref().map(|folder| Saver::new(folder, &entries));
    let mut printer = Printer { has_more_to_do: saver.is_some() || csv.is_some() || html.is_some(), failure: None };
    if let Some(table) = &table {
        printer.note(print_styled(&table.heading()))?;
    }

    let runner = Processes::default();
    let mut exit = 0;
    let mut to_show = None;
    let mut class = Vec::new();
    // These wait until the end, so that they do not break up the table.
    let mut complaints = Vec::new();
    let mut saved = Vec::new();
    for mut entry in entries {
        let check = || with_progress(language, |progress| runner.check(&entry.submission, settings, progress));
        let mut marked = Marked { result: entry.error.take().map_or_else(check, Err), name: entry.name.clone() };
        // The report does not wait for the search.
        match (&table, &marked.result) {
            (Some(table), _) => printer.note(print_styled(&table.row(&marked)))?,
            (None, Ok(report)) if !options.json => {
                printer.note(print_styled(&page::render(&report::page(language, report), language)))?;
            }
            _ => {}
        }
        let report = match &mut marked.result {
            Ok(report) => report,
            Err(error) => {
                exit = 2;
                let is_told_by_a_row =
                    matches!(error, Error::NoProgram { .. } | Error::Notebook { .. } | Error::UnknownLanguage { .. });
                if table.is_none() || !is_told_by_a_row {
                    complaints.push(report::check_error(language, error));
                }
                class.push(marked);
                continue;
            }
        };
        exit = exit.max(u8::from(report.findings.verdict != Verdict::Accepted));
        if let (Some(saver), Some(example)) = (&mut saver, &report.findings.counterexample) {
            match saver.save(&entry, &example.room) {
                Ok(path) => saved.push(say!(language, "example-saved", name = shown(path), program = &*entry.name)),
                Err(error) => complaints.push(cannot_write(language, saver.folder, &error)),
            }
        }
        if searches && (printer.failure.is_none() || html.is_some()) {
            match with_progress(language, |progress| runner.search(&report.findings, settings, progress)) {
                Ok(searched) => report.findings.searched = searched,
                Err(error) => complaints.push(report::check_error(language, &error)),
            }
        }
        printer.note(match &table {
            _ if options.json => print(|out| json::write_line(out, &exact(&entry.submission.exact_name()), report)),
            Some(_) if !options.diff => Ok(()),
            Some(_) => {
                print_styled(&page::render_more(&report::fix::blocks(language, &report.findings, true), language))
            }
            None => print_styled(&ending(&report.findings, options.diff, language)),
        })?;
        if to_show.is_none() && report.findings.counterexample.is_some() {
            to_show = Some(Checked { submission: entry.submission, settings, report: report.clone() });
        }
        class.push(marked);
    }
    if let Some(table) = &table {
        printer.note(print_styled(&table.ending(&class)))?;
    }
    // A check that was interrupted must not replace a whole one.
    if !class.iter().any(|marked| matches!(marked.result, Err(Error::Cancelled))) {
        complaints.extend(csv.and_then(|csv| csv.save(&paper::spreadsheet::csv(language, &class)).err()));
        complaints.extend(html.and_then(|html| html.save(&paper::class::html(language, &class, options.diff)).err()));
    }
    if !passed_over.is_empty() {
        let names: String = passed_over.iter().map(|path| format!("\n  {}", shown(path))).collect();
        note(language, &(say!(language, "passed-over") + &names));
    }
    saved.iter().for_each(|news| note(language, news));
    for (index, complaint) in complaints.iter().enumerate() {
        exit = 2;
        if !complaints[..index].contains(complaint) {
            complain(language, complaint);
        }
    }
    if let Some(failure) = printer.failure.filter(|_| exit < 2) {
        return Err(Failure::Output(failure));
    }
    if let Some(checked) = to_show.filter(|_| options.show) {
        window::show_report(checked, chosen, language)?;
    }
    if exit == 0 { Ok(()) } else { Err(Failure::Exit(exit)) }
}

/// Lets files be saved even after the output has closed.
struct Printer {
    has_more_to_do: bool,
    failure: Option<io::Error>,
}

impl Printer {
    fn note(&mut self, printed: Outcome) -> Outcome {
        match printed {
            Err(Failure::Output(error)) if self.has_more_to_do => self.failure = Some(error),
            other => other?,
        }
        Ok(())
    }
}

fn with_progress<T>(language: Language, work: impl FnOnce(&dyn Fn(Progress)) -> T) -> T {
    let bar = progress_bar(1);
    let result = work(&|progress| {
        bar.set_length(progress.of as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(report::stage(language, progress.stage));
    });
    bar.finish_and_clear();
    result
}

/// What follows one program's report, once the search is over.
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

/// One program's report, with colour and with its change.
pub fn full_page(report: &Report, language: Language) -> String {
    page::render(&report::page(language, report), language) + &ending(&report.findings, true, language)
}
