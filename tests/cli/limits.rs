//! Tests oversized input and a full disk, with caps on the process's memory, processor time and file size.

use crate::support::reference::Plan;
use crate::support::waiting::eventually;
use crate::{BINARY, Ran, finish};
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

fn capped(limits: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{limits}; exec \"$0\" --lang en \"$@\""), BINARY]).args(arguments);
    command
}

fn solve() -> Command {
    capped("ulimit -d 200000; ulimit -t 300", &["solve"])
}

/// Runs `solve` on input that never ends. Writes `first`, then repeats `then`, and never closes standard input.
fn solve_endless(first: &str, then: &str) -> Ran {
    let mut child = solve().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, block) = (child.stdin.take().unwrap(), then.repeat(1 << 14));
    stdin.write_all(first.as_bytes()).unwrap();
    while !block.is_empty() && stdin.write_all(block.as_bytes()).is_ok() {}
    eventually("the program to give up", || child.try_wait().unwrap().is_some());
    Ran::from(child.wait_with_output().unwrap())
}

#[test]
fn endless_input_is_refused() {
    solve_endless("", "1 ").assert_refused("16 MiB");
    solve_endless("3 3\n1 1 0\n", "\n").assert_refused("16 MiB");
    solve_endless("", "\0").assert_refused("16 MiB");
}

#[test]
fn a_huge_header_is_refused_before_the_rest_arrives() {
    solve_endless("100000 100000\n", "").assert_refused("over the limit of 1,000");
}

#[test]
fn the_largest_room_fits() {
    assert_eq!(finish(solve(), &Plan::empty(1000, 1000, (500, 500, 0)).text()).success(), "500980\n");
}

#[test]
#[ignore = "reading 16 MiB several times over is slow without optimisation"]
fn sweep_the_largest_texts_fit() {
    let room = Plan::empty(1000, 1000, (500, 500, 0)).text();
    assert_eq!(finish(solve(), &room.replace(' ', "\n")).success(), "500980\n");
    assert_eq!(finish(solve(), &room.replace('\n', " ")).success(), "500980\n");
    let fill = |unit: &str| unit.repeat((16 << 20) / unit.len());
    finish(solve(), &fill("\n")).assert_refused("no room");
    finish(solve(), &fill("1\n")).assert_refused("no header");
    finish(solve(), &fill("1 ")).assert_refused("line 1");
}

#[test]
fn a_write_that_runs_out_of_space_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["old.png", "old.gif"] {
        let path = folder.path().join(name);
        fs::write(&path, "the old picture").unwrap();
        let command = capped("trap '' XFSZ; ulimit -f 4", &["export", "sample-1", "-o", path.to_str().unwrap()]);
        finish(command, "").assert_refused("Cannot write");
        assert_eq!(fs::read_to_string(&path).unwrap(), "the old picture");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn results_that_cannot_be_written_are_an_error() {
    finish(capped("exec >/dev/full", &["solve", "sample-1"]), "").assert_refused("the disk is full");
}
