//! How long the parts of a check take, for the benchmarks.

use super::{check, check_one_room};
use crate::interrupt::Cancel;
use crate::judge::Submission;
use crate::judge::{Progress, Settings, Stage};
use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// The time before tracing began, and the time from then on. There is none if the file cannot be checked.
pub fn time_check(program: &Path) -> Option<(Duration, Duration)> {
    let began = Instant::now();
    let tracing_began = OnceLock::new();
    let note = |progress: Progress| {
        if progress.stage == Stage::Tracing {
            tracing_began.get_or_init(Instant::now);
        }
    };
    check(&Submission::File(program.into()), Settings::default(), &Cancel::default(), &note).ok()?;
    let tracing = tracing_began.get().map_or(Duration::ZERO, Instant::elapsed);
    Some((began.elapsed() - tracing, tracing))
}

/// The time of a whole check, and of the first answer after a save. There is none unless the program fails both.
pub fn time_recheck(program: &Path) -> Option<(Duration, Duration)> {
    let submission = Submission::File(program.into());
    let began = Instant::now();
    let example = check(&submission, Settings::default(), &Cancel::default(), &|_| {}).ok()?.counterexample?;
    let whole = began.elapsed();
    check_one_room(&submission, example.room, Settings::default(), &Cancel::default()).ok()??.counterexample?;
    Some((whole, began.elapsed() - whole))
}
