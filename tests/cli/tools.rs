//! Finding and stopping a toolchain, with shell scripts standing in for other systems' tools.

use crate::check::alone;
use crate::support::program;
use crate::support::screen::eventually;
use crate::{finish, robovac};
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// What macOS and the Microsoft Store put on the path in place of a tool.
const STUB: &str = "echo 'No developer tools were found, requesting install.' >&2; exit 1";

fn folder_with(tools: &[&str], script: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for tool in tools {
        let path = folder.path().join(tool);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

fn check(name: &str) -> Command {
    robovac([OsStr::new("check"), program(name).as_os_str()])
}

fn before_the_path(folder: &TempDir) -> String {
    format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap())
}

#[test]
fn a_stub_gets_advice_and_no_compile_error() {
    let stubs = folder_with(&["gcc", "javac", "python3"], STUB);
    for (name, tool) in [("right/scanf.c", "gcc"), ("right/packaged.java", "javac"), ("right/loop.py", "python3")] {
        let mut command = check(name);
        command.env("PATH", stubs.path());
        finish(command, "").assert_refused(&format!("{tool} was not found"));
    }
}

#[test]
fn a_stub_does_not_hide_the_real_tool() {
    let _alone = alone();
    let stubs = folder_with(&["rustc"], STUB);
    let mut command = check("right/flat.rs");
    command.env("PATH", before_the_path(&stubs));
    assert!(finish(command, "").success().contains("Accepted"));
}

#[test]
fn an_interrupted_compile_leaves_nothing_in_the_temporary_folder() {
    let slow = r#"[ "$1" = -vV ] && exit; echo > "$TMPDIR/half.s"; echo > "$STARTED"; sleep 600"#;
    let tools = folder_with(&["rustc"], slow);
    let temporary = tempfile::tempdir().unwrap();
    let started = tools.path().join("started");
    let mut command = check("right/flat.rs");
    command.env("PATH", before_the_path(&tools)).env("TMPDIR", temporary.path()).env("STARTED", &started);
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    eventually("the compiler", || started.exists());
    // SAFETY: `kill` takes no pointer, and the id is that of a child that has not been reaped.
    unsafe { libc::kill(child.id() as i32, libc::SIGINT) };
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}
