//! One row a program, printed as each is judged.

use crate::cli::page;
use crate::judge::Report;
use crate::judge::program::Submission;
use crate::language::{Language, report, say};
use unicode_width::UnicodeWidthStr;

pub struct Table {
    language: Language,
    widths: [usize; 3],
}

impl Table {
    pub fn new(submissions: &[Submission], language: Language) -> Self {
        let names = submissions.iter().map(|submission| submission.name().width()).max().unwrap_or(0);
        Self { language, widths: [names.max(8), 27, 17] }
    }

    pub fn heading(&self) -> String {
        let titles =
            ["program", "verdict", "passed", "diagnosis"].map(|id| say!(self.language, format!("column-{id}")));
        self.line(titles, anstyle::Style::new())
    }

    pub fn row(&self, report: &Report) -> String {
        let (verdict, tone) = report::verdict(self.language, report.verdict);
        let diagnosis = report.diagnosis.map(|diagnosis| match diagnosis.is_exact() {
            true => diagnosis.cause.id().into(),
            false => say!(self.language, "in-part", id = diagnosis.cause.id()),
        });
        let wrong_move = report.trace().and_then(|trace| trace.finding.wrong_move);
        let wrong_move =
            wrong_move.map(|wrong| say!(self.language, "move-and-line", number = wrong.number, line = wrong.line));
        let findings: Vec<_> = diagnosis.into_iter().chain(wrong_move).collect();
        let findings = if findings.is_empty() { "-".into() } else { findings.join("; ") };
        let mut passed = format!("{}/{}", report.passed, report.total);
        if report.is_cut_short {
            passed = say!(self.language, "cut-short-cell", count = passed);
        }
        self.line([report.program.clone(), verdict, passed, findings], page::tone(tone))
    }

    fn line(&self, cells: [String; 4], verdict: anstyle::Style) -> String {
        let pad = |column: usize| {
            cells[column].clone() + &" ".repeat(self.widths[column].saturating_sub(cells[column].width()))
        };
        format!("{}  {verdict}{}{verdict:#}  {}  {}\n", pad(0), pad(1), pad(2), cells[3])
    }
}
