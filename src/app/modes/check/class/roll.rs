//! The class that is open: its programs, and their results so far.

use crate::app::modes::check::job::JudgeJob;
use crate::judge::runners::processes::class::Entry;
use crate::judge::{ClassEntry, Report, Submission};
use crate::words::text::shown;
use bevy::prelude::*;
use std::path::{MAIN_SEPARATOR, PathBuf};

/// This resource exists while a class is open. Dropping it cancels the class's check.
#[derive(Resource)]
pub struct Roll {
    pub folder: PathBuf,
    pub rows: Vec<RollRow>,
    /// The results of the rows that have been checked so far, in the same order as `rows`.
    pub marked: Vec<ClassEntry>,
    /// The check that is under way, which goes on to search for fixes.
    pub job: Option<JudgeJob>,
    /// Whether the saved reports show the change that mends each program.
    pub reports_have_fixes: bool,
}

pub struct RollRow {
    /// The path from the class's folder.
    pub name: String,
    /// Stands for the name while names are hidden.
    pub number: usize,
    /// The row's program, or `None` if it is already known that the row cannot be checked.
    pub submission: Option<Submission>,
}

impl Roll {
    pub fn new(folder: PathBuf, entries: &[Entry]) -> Self {
        let prefix = format!("{}{MAIN_SEPARATOR}", shown(&folder).trim_end_matches(MAIN_SEPARATOR));
        let row = |entry: &Entry| RollRow {
            name: entry.name.strip_prefix(&prefix).unwrap_or(&entry.name).into(),
            number: entry.number,
            submission: entry.error.is_none().then(|| entry.submission.clone()),
        };
        Self {
            folder,
            rows: entries.iter().map(row).collect(),
            marked: Vec::new(),
            job: None,
            reports_have_fixes: false,
        }
    }

    /// Tests whether every row has its result. The search for fixes may still be going on.
    pub fn is_judged(&self) -> bool {
        self.marked.len() == self.rows.len()
    }

    /// Returns a row's report, or `None` if the row has not been checked yet or could not be.
    pub fn report(&self, index: usize) -> Option<&Report> {
        self.marked.get(index)?.result.as_ref().ok()
    }
}
