//! A class's table in the terminal: a row for each program as it is judged, and then the tally.

use crate::cli::page;
use crate::judge::ClassEntry;
use crate::judge::runners::processes::class::Entry;
use crate::words::messages::{Language, say};
use crate::words::sentences::report::{Names, Naming, Tone, class};
use unicode_width::UnicodeWidthStr;

/// The widths of the columns, in the terminal's cells. The last column, the diagnosis, is not padded.
const LEAST_NAME_WIDTH: usize = 8;
const VERDICT_WIDTH: usize = 27;
const PASSED_WIDTH: usize = 17;

pub struct Table {
    language: Language,
    names: Names,
    name_width: usize,
}

impl Table {
    pub fn new(entries: &[Entry], language: Language, names: Names) -> Self {
        let widest_name =
            entries.iter().map(|entry| names.learner(language, &entry.name, entry.number).width()).max().unwrap_or(0);
        Self { language, names, name_width: widest_name.max(LEAST_NAME_WIDTH) }
    }

    pub fn heading(&self) -> String {
        self.line(class::headings(self.language), anstyle::Style::new())
    }

    pub fn row(&self, marked: &ClassEntry) -> String {
        let (cells, tone) = class::row(self.language, marked, Naming::WithId, self.names);
        self.line(cells, page::tone(tone))
    }

    /// Returns what follows the last row: any footnote, the class's score, and the tally of its troubles.
    pub fn ending(&self, class: &[ClassEntry]) -> String {
        let language = self.language;
        let bold = page::tone(Tone::Plain);
        let mut text = class::footnote(language, class).map(|footnote| format!("\n{footnote}\n")).unwrap_or_default();
        text += &format!("\n{}\n", class::score(language, class));
        for trouble in class::tally(language, class, Naming::WithId, self.names) {
            text += &format!("{bold}{:>3}  {}{bold:#}\n", trouble.programs.len(), trouble.name);
            text += &format!("     {}\n", trouble.programs.join(", "));
            if let Some(misreading) = trouble.misreading {
                text += &format!("     {} {}\n", say!(language, "tally-show"), class::way_to_show(misreading));
            }
        }
        text
    }

    fn line(&self, [name, verdict, passed, diagnosis]: [String; 4], verdict_style: anstyle::Style) -> String {
        let name = padded(name, self.name_width);
        let verdict = padded(verdict, VERDICT_WIDTH);
        let passed = padded(passed, PASSED_WIDTH);
        format!("{name}  {verdict_style}{verdict}{verdict_style:#}  {passed}  {diagnosis}\n")
    }
}

/// Pads the text with spaces to a width on screen, where a Hangul syllable takes two cells.
fn padded(text: String, width: usize) -> String {
    let spaces = width.saturating_sub(text.width());
    text + &" ".repeat(spaces)
}
