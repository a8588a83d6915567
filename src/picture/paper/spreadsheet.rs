//! A class's table as CSV.

use crate::judge::Marked;
use crate::words::messages::{Language, say};
use crate::words::sentences::report::class;
use csv::{QuoteStyle, Terminator, WriterBuilder};

pub fn csv(language: Language, class: &[Marked]) -> String {
    // Without a byte-order mark, a Korean Excel reads the file as CP949.
    let start = Vec::from("\u{feff}");
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric).from_writer(start);
    let headings =
        ["column-program", "column-verdict", "column-passed", "column-rooms", "column-cut-short", "column-diagnosis"];
    let rows = class.iter().map(|marked| row(language, marked));
    for cells in [headings.map(|id| say!(language, id))].into_iter().chain(rows) {
        writer.write_record(cells).expect("it is written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("it is written to memory")).into()
}

/// The score has two columns, since a spreadsheet would take 1/12 for a date.
fn row(language: Language, marked: &Marked) -> [String; 6] {
    let ([name, verdict, _, diagnosis], _) = class::row(language, marked);
    let tally = marked.result.as_ref().ok().map(|report| &report.tally);
    let [passed, rooms] =
        tally.map(|tally| [tally.passed, tally.total].map(|count| count.to_string())).unwrap_or_default();
    let cut_short = tally.filter(|tally| tally.is_cut_short).map(|_| say!(language, "flow-yes")).unwrap_or_default();
    let diagnosis = if diagnosis == "-" { String::new() } else { diagnosis };
    [as_text(name), verdict, passed, rooms, cut_short, as_text(diagnosis)]
}

/// With an apostrophe before what a spreadsheet would work out, or take for a number or a date.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_figures = !cell.is_empty() && cell.chars().all(|letter| !letter.is_alphabetic() || "eE".contains(letter));
    if is_formula || is_figures { format!("'{cell}") } else { cell.replace('\u{a0}', " ") }
}
