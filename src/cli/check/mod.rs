//! `robovac check`: judge programs, and say why the wrong ones are wrong.

mod json;
mod table;

use super::arguments::within;
use super::{Failure, Outcome, complain, note, page, print, print_styled, progress_bar, window};
use crate::judge::program::Submission;
use crate::judge::{self, Report, Settings, Verdict, suite};
use crate::language::input::cannot_write;
use crate::language::report::{self, Block};
use crate::language::{Language, say};
use crate::rooms::files::save_test_case;
use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use table::Table;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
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
    judge::interrupt::catch_signals();
    let mut submissions: Vec<_> = options.files.iter().cloned().map(Submission::File).collect();
    if submissions.is_empty() {
        submissions.push(Submission::Command(options.command.clone()));
    }
    let settings = Settings { time_limit: options.time_limit.map(Duration::from_secs_f64), seed: options.seed };
    let table = (submissions.len() > 1).then(|| Table::new(&submissions, language));
    if let Some(table) = table.as_ref().filter(|_| !options.json) {
        print_styled(&table.heading())?;
    }

    let (mut exit, mut to_show, mut saved_names) = (0, None, HashSet::new());
    let mut is_any_cut_short = false;
    for submission in &submissions {
        let report = match judge_with_progress(submission, settings, language) {
            Ok(report) => report,
            Err(error) => {
                complain(language, &report::check_error(language, &error));
                exit = 2;
                continue;
            }
        };
        exit = exit.max(u8::from(report.verdict != Verdict::Accepted));
        is_any_cut_short |= report.is_cut_short;
        match &table {
            _ if options.json => print(|out| json::write_line(out, &report))?,
            Some(table) => print_styled(&table.row(&report))?,
            None => print_styled(&page::render(&full_page(&report, language), language))?,
        }
        if let Some(folder) = &options.save {
            save(folder, submission, &report, &mut saved_names, language)?;
        }
        if to_show.is_none() && report.counterexample.is_some() {
            to_show = Some((submission.clone(), report));
        }
    }
    if is_any_cut_short && table.is_some() && !options.json {
        print_styled(&format!("\n{}\n", say!(language, "cut-short-footnote")))?;
    }
    if let Some((submission, report)) = to_show.filter(|_| options.show) {
        window::show_report(submission, report, chosen, language)?;
    }
    if exit == 0 { Ok(()) } else { Err(Failure::Exit(exit)) }
}

fn judge_with_progress(
    submission: &Submission,
    settings: Settings,
    language: Language,
) -> Result<Report, judge::Error> {
    let bar = progress_bar(1);
    let report = judge::check(submission, settings, &judge::Cancel::default(), &|progress| {
        bar.set_length(progress.of as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(report::stage(language, progress.stage));
    });
    bar.finish_and_clear();
    report
}

fn full_page(report: &Report, language: Language) -> Vec<Block> {
    let mut page = report::page(language, report);
    if let Some(example) = &report.counterexample {
        page.push(Block::Title(say!(language, "next-title"), report::Tone::Plain));
        page.push(Block::Text(say!(language, if example.needs_long_run { "next-save" } else { "next-show" })));
        page.extend(report::path_advice(language, report));
    }
    page
}

fn save(
    folder: &Path,
    submission: &Submission,
    report: &Report,
    taken: &mut HashSet<String>,
    language: Language,
) -> Outcome {
    let Some(example) = &report.counterexample else { return Ok(()) };
    let stem = match submission {
        Submission::File(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
        _ => "counterexample".into(),
    };
    // A class may hand in many files of one name.
    let mut name = stem.to_string();
    for copy in 2.. {
        if taken.insert(name.clone()) {
            break;
        }
        name = format!("{stem}-{copy}");
    }
    save_test_case(folder, &name, &example.room).map_err(|error| cannot_write(language, folder, &error))?;
    note(language, &say!(language, "example-saved", name = folder.join(name).display().to_string()));
    Ok(())
}
