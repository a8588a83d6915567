//! Tests of the judge's reasoning, on made-up runs. Tests with real programs are in `tests/cli`.
//!
//! This file has the helpers that make up a run, and `fake` has a whole made-up runner. Each other file tests the
//! module of the same name.

mod diagnose;
mod examiner;
mod facts;
pub mod fake;
mod output;
mod printed;
mod shrink;

use super::output::{Capture, End, Output};
use super::suite;
use super::trial::Trial;
use crate::rules::{Room, Simulation, Wording};
use std::io::Cursor;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

static SUITE: LazyLock<Vec<suite::SuiteRoom>> = LazyLock::new(|| suite::cases(suite::DEFAULT_SEED));

pub fn output(end: End, stdout: &str, stderr: &str) -> Output {
    let stdout = Capture::of_answer(Cursor::new(stdout)).unwrap();
    let stderr = Capture::of(Cursor::new(stderr)).unwrap();
    Output { end, stdout, stderr, elapsed: Duration::ZERO }
}

/// Returns the output of a run that prints `text` and exits normally.
pub fn prints(text: impl ToString) -> Output {
    output(End::Exited(0), &text.to_string(), "")
}

fn hangs() -> Output {
    output(End::TimedOut, "", "")
}

pub fn trial(room: Arc<Room>, output: Output) -> Trial {
    let end = Simulation::new(&room, Wording::Classic).finish();
    Trial {
        room,
        expected: end.cleaned(),
        ticks: end.tick(),
        output,
        time_limit: Duration::ZERO,
        ran_alone: true,
        was_warm: false,
    }
}

/// Returns the trials of a made-up program in every room of the suite.
fn judged(program: impl Fn(&Room) -> Output) -> Vec<Trial> {
    SUITE.iter().map(|case| trial(case.room.clone(), program(&case.room))).collect()
}
