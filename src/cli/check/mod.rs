//! `robovac check`: judge programs, and say why the wrong ones are wrong.

mod class;
mod json;
mod pattern;
mod saving;
mod table;

use super::arguments::within;
use super::{Failure, Outcome, complain, note, page, print, print_styled, progress_bar, window};
use crate::interrupt;
use crate::judge::runners::processes::Processes;
use crate::judge::{Checked, Error, Report, Settings, Submission, Verdict, suite};
use crate::messages::{Language, say};
use crate::sentences::files::cannot_write;
use crate::sentences::report::{self, Block};
use crate::text::{exact, shown};
use class::Class;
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
}

pub fn run(options: Options, chosen: Option<Language>, language: Language) -> Outcome {
    interrupt::catch_signals();
    let Class { entries, passed_over } = match options.files.is_empty() {
        true => Class::of_command(options.command.clone()),
        false => Class::of(&options.files, language)?,
    };
    let settings = Settings { time_limit: options.time_limit.map(Duration::from_secs_f64), seed: options.seed };
    let is_class = entries.len() > 1 || entries.iter().any(|entry| entry.was_found);
    let table = (is_class && !options.json).then(|| Table::new(&entries, language));
    let mut saver = options.save.as_deref().map(|folder| Saver::new(folder, &entries));
    let mut printer = Printer { has_more_to_do: saver.is_some(), failure: None };
    if let Some(table) = &table {
        printer.note(print_styled(&table.heading()))?;
    }

    let runner = Processes::default();
    let mut exit = 0;
    let mut to_show = None;
    let mut is_any_cut_short = false;
    // These wait until the end, so that they do not break up the table.
    let mut complaints = Vec::new();
    let mut saved = Vec::new();
    for mut entry in entries {
        let judged =
            entry.error.take().map_or_else(|| judge_with_progress(&runner, &entry.submission, settings, language), Err);
        let report = match judged {
            Ok(report) => report,
            Err(error) => {
                if let Some(table) = &table {
                    printer.note(print_styled(&table.unchecked_row(&entry.name, &error)))?;
                }
                exit = 2;
                // For these two, a row says all that there is to say.
                if table.is_none() || !matches!(error, Error::NoProgram { .. } | Error::UnknownLanguage { .. }) {
                    complaints.push(report::check_error(language, &error));
                }
                continue;
            }
        };
        exit = exit.max(u8::from(report.findings.verdict != Verdict::Accepted));
        is_any_cut_short |= report.tally.is_cut_short;
        if let (Some(saver), Some(example)) = (&mut saver, &report.findings.counterexample) {
            match saver.save(&entry, &example.room) {
                Ok(path) => saved.push(say!(language, "example-saved", name = shown(path), program = &*entry.name)),
                Err(error) => complaints.push(cannot_write(language, saver.folder, &error)),
            }
        }
        printer.note(match &table {
            _ if options.json => print(|out| json::write_line(out, &exact(&entry.submission.exact_name()), &report)),
            Some(table) => print_styled(&table.row(&entry.name, &report)),
            None => print_styled(&full_page(&report, language)),
        })?;
        if to_show.is_none() && report.findings.counterexample.is_some() {
            to_show = Some(Checked { submission: entry.submission, settings, report });
        }
    }
    if is_any_cut_short && table.is_some() {
        printer.note(print_styled(&format!("\n{}\n", say!(language, "cut-short-footnote"))))?;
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

/// Lets the rooms be saved even after the output has closed.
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

fn judge_with_progress(
    runner: &Processes,
    submission: &Submission,
    settings: Settings,
    language: Language,
) -> Result<Report, Error> {
    let bar = progress_bar(1);
    let report = runner.check(submission, settings, &|progress| {
        bar.set_length(progress.of as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(report::stage(language, progress.stage));
    });
    bar.finish_and_clear();
    report
}

/// One program's report, with colour.
pub fn full_page(report: &Report, language: Language) -> String {
    let mut page = report::page(language, report);
    if let Some(example) = &report.findings.counterexample {
        page.push(Block::Title(say!(language, "next-title"), report::Tone::Plain));
        page.push(Block::Text(say!(language, if example.needs_long_run { "next-save" } else { "next-show" })));
        page.extend(report::path_advice(language, &report.findings));
    }
    page::render(&page, language)
}
