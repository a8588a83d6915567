//! Shows how far a check or a search has got.

use crate::cli::progress_bar;
use crate::judge::Progress;
use crate::words::messages::Language;
use crate::words::sentences::report;
use indicatif::ProgressBar;
use std::cell::RefCell;

/// A progress bar that appears when the judge reports progress, and stays until it is cleared.
pub struct StageBar {
    language: Language,
    bar: RefCell<Option<ProgressBar>>,
}

impl StageBar {
    pub fn new(language: Language) -> Self {
        Self { language, bar: RefCell::new(None) }
    }

    pub fn show(&self, progress: Progress) {
        let mut bar = self.bar.borrow_mut();
        let bar = bar.get_or_insert_with(|| progress_bar(1));
        bar.set_length(progress.of as u64);
        bar.set_position(progress.done as u64);
        bar.set_message(report::stage(self.language, progress.stage));
    }

    pub fn clear(&self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}
