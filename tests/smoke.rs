//! The program solves, checks and exports in any build. `.ci/run` runs this test on the build that has no window.

use assert_cmd::Command;
use std::time::Duration;

fn robovac(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_robovac"));
    command.args(["--lang", "en"]).args(arguments).timeout(Duration::from_secs(600));
    command
}

#[test]
fn the_commands_work() {
    robovac(&["solve", "sample-2"]).assert().success().stdout("57\n");

    let right = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/right/flat.rs");
    let checked = robovac(&["check", "--time-limit", "30", right]).assert().success();
    assert!(String::from_utf8_lossy(&checked.get_output().stdout).contains("Accepted"));

    let folder = tempfile::tempdir().unwrap();
    robovac(&["export", "sample-1", "-o", "room.png"]).current_dir(folder.path()).assert().success();
    assert!(std::fs::read(folder.path().join("room.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
#[cfg(not(feature = "window"))]
fn asking_for_the_window_says_that_this_build_has_none() {
    let refused = robovac(&["sample-1"]).assert().code(2);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("without its window"));
}
