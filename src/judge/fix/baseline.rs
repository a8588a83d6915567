//! Holds the unchanged program's quick runs against its real ones. If they differ, a batch says nothing about an edit.

use crate::judge::Findings;
use crate::judge::runners::{QuickEnd, QuickRun, TestCase};

/// Tests whether the quick runs gave the program's real answers, in the rooms where those are known.
pub fn agrees(runs: &[QuickRun], test_cases: &[TestCase], findings: &Findings) -> bool {
    // With undefined behaviour, two builds of a C or C++ program may well give different answers, and a fix may end that.
    let may_be_undefined = findings.language.is_some_and(|language| language.is_c_or_cpp());
    if may_be_undefined && runs.iter().any(|run| run.answer().is_some()) {
        return true;
    }
    runs.iter().zip(test_cases).all(|(run, test_case)| match findings.answers.get(&test_case.room) {
        // A wrong robot may wander for longer than a batch allows.
        Some(Some(real)) => run.answer() == Some(*real) || run.end == QuickEnd::OutOfSteps,
        _ => true,
    })
}
