//! Describes the room that a program fails, and what the program did there.

use super::{Block, Tone, exception, quoted};
use crate::judge::{Counterexample, Crash, End, Findings, MEMORY_LIMIT_MIB};
use crate::words::messages::{Language, say};
use std::time::Duration;

/// A larger room is not drawn, since it would fill the screen. It is offered as a file instead.
const MOST_CELLS_DRAWN: usize = 400;
const MOST_OUTPUT_LINES: usize = 8;

/// Shows the failing room and its expected answer.
pub fn room(language: Language, example: &Counterexample) -> Vec<Block> {
    let title = say!(language, "room-title", rows = example.room.rows(), cols = example.room.cols());
    let mut blocks = vec![Block::Title(title, Tone::Plain)];
    if example.needs_long_run {
        blocks.push(Block::Text(say!(language, "room-long-run", ticks = example.ticks)));
    } else if example.is_best_so_far {
        blocks.push(Block::Text(say!(language, "room-best-so-far")));
    }
    if example.room.area() <= MOST_CELLS_DRAWN {
        blocks.push(Block::Room(example.room.clone()));
    }
    blocks.push(Block::Labelled(say!(language, "label-expected"), example.expected.to_string()));
    blocks
}

/// Shows what the program printed, and how it ended if that was not normal.
pub fn output(language: Language, findings: &Findings, example: &Counterexample) -> Vec<Block> {
    [printed(language, example), abnormal_end(language, findings, example)].concat()
}

fn printed(language: Language, example: &Counterexample) -> Vec<Block> {
    let label = say!(language, "label-actual");
    // A program that is stopped or crashes loses whatever was still in its output buffer.
    let may_have_lost_output = example.end.was_stopped() || example.end.crash().is_some();
    match example.actual.lines().count() {
        0 if may_have_lost_output => vec![Block::Labelled(label, say!(language, "printed-nothing-that-arrived"))],
        0 => vec![Block::Labelled(label, say!(language, "printed-nothing"))],
        1 => vec![Block::Labelled(label, example.actual.clone())],
        _ => vec![Block::Labelled(label, String::new()), quoted(language, &example.actual, MOST_OUTPUT_LINES)],
    }
}

/// Says how the program ended, with its last errors if it crashed. The list is empty if it exited normally.
pub fn abnormal_end(language: Language, findings: &Findings, example: &Counterexample) -> Vec<Block> {
    let Some(ending) = ending(language, example.end, example.time_limit) else { return Vec::new() };
    let mut blocks = vec![Block::Labelled(say!(language, "label-ending"), ending)];
    let has_crashed = !example.end.was_stopped();
    if has_crashed && !example.end_of_stderr.is_empty() {
        blocks.push(Block::Labelled(say!(language, "label-stderr"), String::new()));
        blocks.push(Block::Quoted(example.end_of_stderr.clone()));
        let thrown = exception::thrown(example.end, &example.end_of_stderr);
        blocks.extend(thrown.and_then(|line| exception::meaning(language, findings.language, line)));
    }
    blocks
}

/// Describes how a process ended. Returns `None` if it exited with code 0.
pub fn ending(language: Language, end: End, time_limit: Duration) -> Option<String> {
    if let Some(crash) = end.crash() {
        return Some(match crash {
            Crash::BadMemoryAccess => say!(language, "end-memory-fault"),
            Crash::StackOverflow => say!(language, "end-stack-overflow"),
            Crash::DivisionByZero => say!(language, "end-division-by-zero"),
            Crash::Aborted => say!(language, "end-aborted"),
            Crash::IllegalInstruction => say!(language, "end-illegal-instruction"),
            Crash::MissingLibrary => say!(language, "end-missing-library"),
        });
    }
    Some(match end {
        End::Exited(0) => return None,
        // Windows' status codes are large negative numbers, and are known by their hexadecimal form.
        End::Exited(code @ ..-255) => say!(language, "end-exited", code = format!("{code:#X}")),
        End::Exited(code) => say!(language, "end-exited", code = code.to_string()),
        End::Signalled(signal) => say!(language, "end-signalled", signal = signal),
        End::TimedOut => say!(language, "end-timed-out", seconds = time_limit.as_secs_f64()),
        End::TooMuchOutput => say!(language, "end-too-much-output"),
        End::TooMuchMemory => say!(language, "end-too-much-memory", mib = MEMORY_LIMIT_MIB),
    })
}
