//! One row a program, printed as each is judged.

use super::class::Entry;
use crate::cli::page;
use crate::judge::{Error, Report};
use crate::messages::{Language, say};
use crate::sentences::report;
use unicode_width::UnicodeWidthStr;

pub struct Table {
    language: Language,
    widths: [usize; 3],
}

impl Table {
    pub fn new(entries: &[Entry], language: Language) -> Self {
        let names = entries.iter().map(|entry| entry.name.width()).max().unwrap_or(0);
        Self { language, widths: [names.max(8), 27, 17] }
    }

    pub fn heading(&self) -> String {
        let titles =
            ["column-program", "column-verdict", "column-passed", "column-diagnosis"].map(|id| say!(self.language, id));
        self.line(titles, anstyle::Style::new())
    }

    pub fn row(&self, name: &str, report: &Report) -> String {
        let (verdict, tone) = report::verdict(self.language, report.findings.verdict);
        let findings = report::in_brief(self.language, &report.findings);
        let mut passed = format!("{}/{}", report.tally.passed, report.tally.total);
        if report.tally.is_cut_short {
            passed = say!(self.language, "cut-short-cell", count = passed);
        }
        self.line([name.into(), verdict, passed, findings], page::tone(tone))
    }

    pub fn unchecked_row(&self, name: &str, error: &Error) -> String {
        let reason = report::check_error_in_brief(self.language, error);
        let cells = [name.into(), say!(self.language, "not-checked"), "-".into(), reason];
        self.line(cells, page::tone(report::Tone::Plain))
    }

    fn line(&self, cells: [String; 4], verdict: anstyle::Style) -> String {
        let pad = |column: usize| {
            cells[column].clone() + &" ".repeat(self.widths[column].saturating_sub(cells[column].width()))
        };
        format!("{}  {verdict}{}{verdict:#}  {}  {}\n", pad(0), pad(1), pad(2), cells[3])
    }
}
