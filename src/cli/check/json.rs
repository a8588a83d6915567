//! A report as `--json` prints it. The fields' names and order are a contract.

use crate::input;
use crate::judge;
use crate::words::text::steers;
use serde::Serialize;
use std::collections::BTreeSet;
use std::io::{self, Write};

#[derive(Serialize)]
struct Report<'a> {
    program: &'a str,
    verdict: &'a str,
    passed: usize,
    total: usize,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<Diagnosis>,
    first_wrong_move: Option<u64>,
    trace: Option<Trace>,
    cut_short: bool,
    suspect: Option<usize>,
    fix: Option<Fix<'a>>,
}

#[derive(Serialize)]
struct Fix<'a> {
    lines: Vec<usize>,
    diff: &'a str,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: u64,
    actual: &'a str,
}

#[derive(Serialize)]
struct Diagnosis {
    id: &'static str,
    exact: bool,
    matched: usize,
    of: usize,
}

#[derive(Serialize)]
struct Trace {
    row: String,
    col: String,
    line: Option<usize>,
    lines: Vec<usize>,
}

pub fn write_line(out: &mut dyn Write, program: &str, report: &judge::Report) -> io::Result<()> {
    let judge::Report { findings, tally } = report;
    let object = Report {
        program,
        verdict: findings.verdict.code(),
        passed: tally.passed,
        total: tally.total,
        counterexample: findings.counterexample.as_ref().map(|example| Counterexample {
            input: input::write(&example.room),
            expected: example.expected,
            actual: &example.actual,
        }),
        diagnosis: findings.diagnosis.map(|diagnosis| Diagnosis {
            id: diagnosis.cause.id(),
            exact: diagnosis.is_exact(),
            matched: diagnosis.matched,
            of: diagnosis.of,
        }),
        first_wrong_move: findings.first_wrong_move(),
        trace: findings.trace().map(|trace| Trace {
            row: trace.followed.row.to_string(),
            col: trace.followed.col.to_string(),
            line: trace.finding.wrong_move.map(|wrong| wrong.line),
            lines: findings.marked_lines(),
        }),
        cut_short: tally.is_cut_short,
        suspect: findings.suspect(),
        fix: findings.fix().and_then(|fix| {
            let lines = BTreeSet::from_iter(fix.lines.iter().copied()).into_iter().collect();
            Some(Fix { lines, diff: fix.change.as_ref()?.patch.as_ref()? })
        }),
    };
    // JSON allows some characters that would steer a terminal.
    for letter in serde_json::to_string(&object)?.chars() {
        if steers(letter) { write!(out, "\\u{:04x}", letter as u32)? } else { write!(out, "{letter}")? }
    }
    writeln!(out)
}
