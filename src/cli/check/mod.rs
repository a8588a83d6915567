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
use crate::judge::{Checked, Error, Findings, Progress, Report, Settings, Verdict, suite};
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
    #[arg(long)]
    diff: bool,
    #[arg(long, conflicts_with = "diff")]
    no_fix: bool,
}

pub fn run(options: Options, chosen: Option<Language>, language: Language) -> Outcome {
    interrupt::catch_signals();
    let Class { entries, passed_over } = match options.files.is_empty() {
        true => Class::of_command(options.command.clone()),
        false => Class::of(&options.files, language)?,
    };
    let time_limit = options.time_limit.map(Duration::from_secs_f64);
    let settings = Settings { time_limit, seed: options.seed, search_time: options.no_fix.then_some(Duration::ZERO) };
    let is_class = entries.len() > 1 || entries.iter().any(|entry| entry.was_found);
    let table = (is_class && !options.json).then(|| Table::new(&entries, language));
    // The window makes its own search, and need not wait for one here.
    let searches = options.diff || (!is_class && (options.json || !options.show));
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
        let check = || with_progress(language, |progress| runner.check(&entry.submission, settings, progress));
        let judged = entry.error.take().map_or_else(check, Err);
        let mut report = match judged {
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
        // The report does not wait for the search.
        if !options.json {
            printer.note(print_styled(&match &table {
                Some(table) => table.row(&entry.name, &report),
                None => page::render(&report::page(language, &report), language),
            }))?;
        }
        if searches && printer.failure.is_none() {
            match with_progress(language, |progress| runner.search(&report.findings, settings, progress)) {
                Ok(searched) => report.findings.searched = searched,
                Err(error) => complaints.push(report::check_error(language, &error)),
            }
        }
        printer.note(match &table {
            _ if options.json => print(|out| json::write_line(out, &exact(&entry.submission.exact_name()), &report)),
            Some(_) => print_styled(&page::render_more(&the_fix(&report.findings, options.diff, language), language)),
            None => print_styled(&ending(&report.findings, options.diff, language)),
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

fn the_fix(findings: &Findings, shows_change: bool, language: Language) -> Vec<Block> {
    let Some((title, sentences)) = report::fix::the_line(language, findings) else { return Vec::new() };
    let change = findings.fix().and_then(|fix| fix.change.as_ref()).map(|change| match shows_change {
        true => Block::Patch(change.patch.clone()),
        false => Block::Text(say!(language, "next-diff")),
    });
    [Block::Title(title, report::Tone::Plain)]
        .into_iter()
        .chain(sentences.into_iter().map(Block::Text))
        .chain(change)
        .collect()
}

/// What follows one program's report, once the search is over.
fn ending(findings: &Findings, shows_change: bool, language: Language) -> String {
    let mut page = the_fix(findings, shows_change, language);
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
