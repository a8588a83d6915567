//! Keeps the batch runner that compiled a Java program's recorder, for the search that usually follows.
//! Its compiler is loaded by then, which would otherwise take a third of the search's time.

use super::ProcessBatchRunner;
use crate::judge::source::Source;
use crate::system::interrupt::Unfinished;
use std::sync::{Arc, Mutex, PoisonError};

/// Holds at most one batch runner, with a guard that keeps an interrupted robovac from leaving its folder behind.
#[derive(Default)]
pub struct Spare(Mutex<Option<(Arc<ProcessBatchRunner>, Unfinished)>>);

impl Spare {
    pub fn keep(&self, runner: Arc<ProcessBatchRunner>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((runner, Unfinished::begin()));
    }

    pub fn take(&self) -> Option<Arc<ProcessBatchRunner>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take().map(|(runner, _)| runner)
    }

    /// Takes the batch runner, and returns it if it was made for this program.
    pub fn take_for(&self, source: &Source) -> Option<Arc<ProcessBatchRunner>> {
        self.take().filter(|runner| runner.source.text == source.text)
    }
}
