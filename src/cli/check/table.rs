//! One row a program, printed as each is judged, and then the tally.

use crate::cli::page;
use crate::judge::Marked;
use crate::judge::runners::processes::class::Entry;
use crate::words::messages::{Language, say};
use crate::words::sentences::report::{Tone, class};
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
        self.line(class::headings(self.language), anstyle::Style::new())
    }

    pub fn row(&self, marked: &Marked) -> String {
        let (cells, tone) = class::row(self.language, marked);
        self.line(cells, page::tone(tone))
    }

    pub fn ending(&self, class: &[Marked]) -> String {
        let language = self.language;
        let bold = page::tone(Tone::Plain);
        let mut text = class::footnote(language, class).map(|footnote| format!("\n{footnote}\n")).unwrap_or_default();
        text += &format!("\n{}\n", class::score(language, class));
        for trouble in class::tally(language, class) {
            text += &format!("{bold}{:>3}  {}{bold:#}\n", trouble.programs.len(), trouble.name);
            text += &format!("     {}\n", trouble.programs.join(", "));
            if let Some(misreading) = trouble.misreading {
                text += &format!("     {} {}\n", say!(language, "tally-show"), class::way_to_show(misreading));
            }
        }
        text
    }

    fn line(&self, cells: [String; 4], verdict: anstyle::Style) -> String {
        let pad = |column: usize| {
            cells[column].clone() + &" ".repeat(self.widths[column].saturating_sub(cells[column].width()))
        };
        format!("{}  {verdict}{}{verdict:#}  {}  {}\n", pad(0), pad(1), pad(2), cells[3])
    }
}
