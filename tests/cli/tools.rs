//! Finding and stopping a toolchain, with shell scripts standing in for other systems' tools.

use crate::fixing::searched;
use crate::support::program;
use crate::support::waiting::{eventually, exit_code};
use crate::tracing::{assert_in_order, source, with_file};
use crate::{finish, robovac};
use serde_json::Value;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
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
    let mut command = robovac(["check", "--time-limit", "30"]);
    command.arg(program(name));
    command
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
    assert_eq!(exit_code(&mut child), Some(130));
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs C++"]
fn a_compiler_whose_header_fails_in_cpp_17_gets_an_older_standard() {
    // As in MinGW 8.1, the standard itself is taken.
    let tools = folder_with(&["g++"], r#"PATH=${PATH#*:} exec g++ "$@" -I "${0%/*}""#);
    fs::create_dir(tools.path().join("bits")).unwrap();
    let header = "#if __cplusplus >= 201703L\n#error no match for operator!=\n#endif\n#include <stdio.h>\n";
    fs::write(tools.path().join("bits/stdc++.h"), header).unwrap();
    let text = fs::read_to_string(program("faults/void-main.c")).unwrap().replace("void main", "int main");
    fs::write(tools.path().join("a.cpp"), text.replace("stdio.h", "bits/stdc++.h")).unwrap();
    let mut command = robovac(["check", "--time-limit", "30"]);
    command.arg(tools.path().join("a.cpp")).env("PATH", before_the_path(&tools));
    assert!(finish(command, "").success().contains("Accepted"));
}

#[test]
#[ignore = "needs C++"]
fn sweep_cpp_20_is_judged_followed_and_searched_and_what_only_cpp_17_takes_still_builds() {
    let text = source("harm/cpp20-contains.cpp");
    let page = |text: &str| with_file("a.cpp", text, searched).1;
    assert!(page(&text).contains("(AC)"));
    assert_in_order(&page(&text.replace("d+3", "d+1")), &["(WA)", "Following your variables", "line 5 is enough"]);
    let typo = page(&text.replace("cout<<", "cuot<<"));
    assert!(typo.contains("cuot") && !typo.contains("no member named") && !typo.contains("C++20"), "{typo}");
    assert!(page(&text.replace("s.contains(v)", "v").replace("solve", "concept")).contains("(AC)"));
}

#[test]
#[ignore = "needs C++"]
fn a_compiler_without_cpp_20_is_said_to_lack_it() {
    let tools = folder_with(&["g++"], r#"case "$*" in *++2*) exit 1;; esac; PATH=${PATH#*:} exec g++ "$@""#);
    let mut command = check("harm/cpp20-contains.cpp");
    command.env("PATH", before_the_path(&tools));
    assert_in_order(&finish(command, "").out, &["(CE)", "compiled as C++17, because this compiler has no C++20"]);
}

/// The JSON report on `text`, with a toolchain that `.ci/run` installs first on the path.
fn checked_with(toolchain: &str, name: &str, text: &str) -> Value {
    let tools = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tools").join(toolchain).join("bin");
    assert!(tools.is_dir(), "{tools:?} is missing");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let mut command = robovac(["check", "--json", "--time-limit", "30", name]);
    command.current_dir(folder.path()).env("PATH", tools);
    serde_json::from_str(&finish(command, "").out).unwrap()
}

#[test]
#[ignore = "needs the Pythons that .ci/run installs"]
fn the_oldest_and_the_newest_python_follow_a_robot_past_large_comprehensions() {
    let lists = "seen = [[0 for _ in range(200)] for _ in range(200)]\nold = [\n    i for i in range(40000)\n]\n";
    let text = lists.to_owned() + &fs::read_to_string(program("misleading/bound-uses-n.py")).unwrap();
    for python in ["python-3.7", "python-3.15"] {
        let report = checked_with(python, "a.py", &text);
        let trace = &report["trace"];
        assert!(trace["row"] == "y" && trace["col"] == "x" && trace["line"] == 19, "{python}: {report}");
        assert!(trace["lines"].as_array().unwrap().contains(&14.into()), "{python}: {report}");
    }
}

#[test]
#[ignore = "needs the Java 25 that .ci/run installs"]
fn sweep_a_java_file_with_no_class_is_judged_followed_and_mended() {
    let text = fs::read_to_string(program("faults/no-class.java")).unwrap();
    let report = checked_with("java-25", "a.java", &text);
    assert!(report["verdict"] == "WA" && report["diagnosis"]["id"] == "clockwise", "{report}");
    let turning = text.lines().position(|line| line.contains("+ 1) % 4")).unwrap() + 1;
    let calling = text.lines().position(|line| line.contains("d = turn(d)")).unwrap() + 1;
    assert!(report["trace"]["lines"].as_array().unwrap().contains(&calling.into()), "{report}");
    assert_eq!(report["fix"]["lines"], serde_json::json!([turning]), "{report}");
}

#[test]
#[ignore = "needs the Java 8 that .ci/run installs"]
fn sweep_java_8_finds_a_fix() {
    let text = fs::read_to_string(program("faulty/switch-falls-through.java")).unwrap();
    let report = checked_with("java-8", "Main.java", &text);
    assert_eq!(report["fix"]["lines"], serde_json::json!([46]), "{report}");
}
