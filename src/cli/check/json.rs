//! A report as `--json` prints it. The fields' names and order are a contract.

use crate::input;
use crate::judge;
use crate::judge::fix::SearchResult;
use crate::words::text::is_unsafe_to_show;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
struct JsonReport<'a> {
    program: &'a str,
    verdict: &'a str,
    passed: usize,
    total: usize,
    counterexample: Option<JsonCounterexample<'a>>,
    diagnosis: Option<JsonDiagnosis>,
    first_wrong_move: Option<u64>,
    trace: Option<JsonTrace>,
    cut_short: bool,
    suspect: Option<usize>,
    fix: Option<JsonFix<'a>>,
    not_begun: bool,
    search: &'static str,
}

#[derive(Serialize)]
struct JsonFix<'a> {
    lines: Vec<usize>,
    diff: &'a str,
}

#[derive(Serialize)]
struct JsonCounterexample<'a> {
    input: String,
    expected: u64,
    actual: &'a str,
}

#[derive(Serialize)]
struct JsonDiagnosis {
    id: &'static str,
    exact: bool,
    matched: usize,
    of: usize,
}

#[derive(Serialize)]
struct JsonTrace {
    row: String,
    col: String,
    line: Option<usize>,
    lines: Vec<usize>,
}

/// Writes the report as one line of JSON.
pub fn write_line(out: &mut dyn Write, program: &str, report: &judge::Report) -> io::Result<()> {
    let judge::Report { findings, tally } = report;
    let object = JsonReport {
        program,
        verdict: findings.verdict.code(),
        passed: tally.passed,
        total: tally.total,
        counterexample: findings.counterexample.as_ref().map(|example| JsonCounterexample {
            input: input::write(&example.room),
            expected: example.expected,
            actual: &example.actual,
        }),
        diagnosis: findings.diagnosis.map(|diagnosis| JsonDiagnosis {
            id: diagnosis.cause.id(),
            exact: diagnosis.is_exact(),
            matched: diagnosis.matched,
            of: diagnosis.of,
        }),
        first_wrong_move: findings.first_wrong_move(),
        trace: findings.trace().map(|trace| JsonTrace {
            row: trace.variables.row.to_string(),
            col: trace.variables.col.to_string(),
            line: trace.finding.wrong_move.map(|wrong| wrong.line),
            lines: findings.marked_lines(),
        }),
        cut_short: tally.is_cut_short,
        suspect: findings.suspect(),
        fix: fix(findings),
        not_begun: findings.is_not_begun,
        search: match findings.searched {
            SearchResult::Found(_) => "found",
            SearchResult::Exhausted(_) => "exhausted",
            SearchResult::OutOfTime(_) => "out-of-time",
            SearchResult::NotSearched | SearchResult::Skipped(_) => "skipped",
        },
    };
    // JSON leaves some characters unescaped that would control a terminal, so they are escaped here.
    for letter in serde_json::to_string(&object)?.chars() {
        if is_unsafe_to_show(letter) { write!(out, "\\u{:04x}", letter as u32)? } else { write!(out, "{letter}")? }
    }
    writeln!(out)
}

/// Returns the fix with its lines in the order of the hints, or `None` unless the search found a change that can be given as a patch.
fn fix(findings: &judge::Findings) -> Option<JsonFix<'_>> {
    let fix = findings.fix()?;
    let diff = fix.change.as_ref()?.patch.as_ref()?;
    Some(JsonFix { lines: fix.lines(), diff })
}
