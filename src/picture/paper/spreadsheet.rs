//! A class's table as CSV.

use crate::judge::ClassEntry;
use crate::words::messages::{Language, say};
use crate::words::sentences::report::{Names, Naming, class};
use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Returns a row of headings and a row for each program, in the form that Excel reads best.
///
/// The rows always have names. If those are hidden `on_screen`, a last column says what each learner is called there.
pub fn csv(language: Language, class: &[ClassEntry], on_screen: Names) -> String {
    // Without a byte-order mark, a Korean Excel reads the file as CP949.
    let start = Vec::from("\u{feff}");
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric).from_writer(start);
    let headings =
        ["column-program", "column-verdict", "column-passed", "column-rooms", "column-cut-short", "column-diagnosis"];
    let has_numbers = on_screen == Names::Hidden;
    let headings = headings.into_iter().chain(has_numbers.then_some("column-number"));
    writer.write_record(headings.map(|id| say!(language, id))).expect("it is written to memory");
    for marked in class {
        let number = has_numbers.then(|| on_screen.learner(language, &marked.name, marked.number));
        writer.write_record(row(language, marked).into_iter().chain(number)).expect("it is written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("it is written to memory")).into()
}

/// Returns one program's cells. The score has two columns, since a spreadsheet would take 1/12 for a date.
fn row(language: Language, marked: &ClassEntry) -> [String; 6] {
    let ([name, verdict, _, diagnosis], _) = class::row(language, marked, Naming::WithId, Names::Shown);
    let (passed, rooms) = match &marked.result {
        Ok(report) => (report.tally.passed.to_string(), report.tally.total.to_string()),
        Err(_) => (String::new(), String::new()),
    };
    let is_cut_short = marked.result.as_ref().is_ok_and(|report| report.tally.is_cut_short);
    let cut_short = if is_cut_short { say!(language, "flow-yes") } else { String::new() };
    let diagnosis = if diagnosis == "-" { String::new() } else { diagnosis };
    [as_text(name), verdict, passed, rooms, cut_short, as_text(diagnosis)]
}

/// Keeps a cell as text: puts an apostrophe before what a spreadsheet would take for a formula, a number or a date.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_figures = !cell.is_empty() && cell.chars().all(|letter| !letter.is_alphabetic() || "eE".contains(letter));
    if is_formula || is_figures { format!("'{cell}") } else { cell.replace('\u{a0}', " ") }
}
