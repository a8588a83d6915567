//! The programs in `tests/programs`, which imitate learners' solutions, and how long a test lets each of them run.

use super::sweep::is_sweep;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// No run that ends by itself takes this long, however busy the machine is.
pub const AMPLE_TIME: Duration = Duration::from_secs(30);

/// A program that hangs is stopped after this long.
pub const SHORT_TIME: Duration = Duration::from_secs(1);

/// These programs hang in some room.
const HANGING: [&str; 22] = [
    "faults/never-stops.py",
    "faulty/back-step-copies-wrong-variable.cpp",
    "faulty/compares-instead-of-assigning.py",
    "faulty/constructor-sets-y-from-x.java",
    "faulty/extra-turn-before-backing.c",
    "faulty/faces-backward-after-reversing.py",
    "faulty/never-marks-cleaned.c",
    "faulty/never-tests-cleaned.cpp",
    "faulty/stop-test-never-true.java",
    "faulty/turn-counter-reset-every-pass.py",
    "misleading/never-marks.c",
    "misleading/never-steps-back.c",
    "misleading/stop-never-fires.c",
    "misleading/waits-after-answer.c",
    "misreadings/turns-when-reversing.py",
    "scored/back-up-flips-heading.py",
    "scored/enum-order-and-turning-back.java",
    "scored/five-turns-before-back.c",
    "scored/flag-set-outside-loop.cpp",
    "scored/turns-only-on-move.java",
    "traced/blames-the-count.py",
    "unruly/floods-stderr.py",
];

pub fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

/// Gives the programs of a folder that are named in `sample`, or all of its programs in a sweep.
pub fn programs(folder: &str, sample: &[&str]) -> Vec<PathBuf> {
    if !is_sweep() {
        return sample.iter().map(|name| program(folder).join(name)).collect();
    }
    let files = program(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut programs: Vec<_> = files.filter(|path| !path.ends_with("lines.tsv")).collect();
    programs.sort();
    programs
}

/// Gives a program that ends by itself so much time that a busy machine cannot change its verdict.
pub fn time_limit(path: &Path) -> Duration {
    if HANGING.iter().any(|name| path.ends_with(name)) { SHORT_TIME } else { AMPLE_TIME }
}

/// Reads a program's model-labelled faulty lines from the `lines.tsv` beside it.
pub fn faulty_lines(path: &Path) -> Vec<usize> {
    let table = std::fs::read_to_string(path.with_file_name("lines.tsv")).unwrap();
    let mut rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let row = rows.find(|row| path.ends_with(row[0])).unwrap_or_else(|| panic!("{path:?} has no label"));
    row[1].split(',').map(|line| line.parse().unwrap()).collect()
}
