//! `check` on a class's files, and what `--save` writes. The programs are in Rust, which is sure to be installed.

use crate::support::program;
use crate::support::reference::Plan;
use crate::{Ran, finish, robovac};
use std::fs;
use std::path::Path;
use std::process::Stdio;
use tempfile::TempDir;

fn right() -> String {
    fs::read_to_string(program("right/flat.rs")).unwrap()
}

fn clockwise() -> String {
    right().replace("(d + 4 - k)", "(d + k)")
}

/// For tests of names and files, this wrong program compiles and shrinks sooner than a real one.
const WRONG: &str = "fn main() { print!(\"0\") }";

pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub fn run_in(folder: &TempDir, line: &str) -> Ran {
    let mut command = robovac(line.split(' '));
    if line.starts_with("check") {
        command.args(["--time-limit", "30"]);
    }
    command.current_dir(folder.path());
    finish(command, "")
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        folder.read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_folder_that_is_named_as_a_room_is_sent_to_check() {
    let ran = run_in(&folder_of(&[]), "solve .");
    ran.assert_refused("it is a folder");
    ran.assert_refused("robovac check");
}

#[test]
fn saving_replaces_no_file_and_does_not_save_twice() {
    let folder = folder_of(&[("a.rs", WRONG), ("a.in", "my own room"), ("A.OUT", "my program")]);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for _ in 0..2 {
        let ran = run_in(&folder, "check a.rs --save .");
        assert_eq!([read("a.in"), read("A.OUT")], ["my own room", "my program"]);
        let names = names_in(folder.path());
        let name = names.iter().find_map(|name| name.strip_suffix("-a.in")).unwrap().to_owned() + "-a";
        assert!(names.len() == 5 && ran.code == 1 && ran.err.contains(&name), "{names:?} {}", ran.err);
        assert_eq!(read(&format!("{name}.out")), format!("{}\n", Plan::parse(&read(&format!("{name}.in"))).answer()));
    }
}

#[test]
#[ignore = "compiles and judges several programs"]
fn saved_names_show_whose_program_it_was_even_if_nobody_reads_the_table() {
    let folder = folder_of(&[("class/one/main.rs", WRONG), ("class/two/main.rs", WRONG)]);
    let (reader, closed_pipe) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = robovac(["check", "class/one/main.rs", "class/two/main.rs", "--save", "rooms"]);
    command.current_dir(folder.path()).stdout(closed_pipe).stderr(Stdio::null()).status().unwrap();
    assert_eq!(names_in(&folder.path().join("rooms")), ["one-main.in", "one-main.out", "two-main.in", "two-main.out"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "compiles and judges a class"]
fn saved_names_differ_by_more_than_letter_case() {
    let folder = folder_of(&[("class/Kim.rs", WRONG), ("class/kim.rs", WRONG)]);
    run_in(&folder, "check class --save rooms");
    let mut names: Vec<_> = names_in(&folder.path().join("rooms")).iter().map(|name| name.to_lowercase()).collect();
    names.sort();
    names.dedup();
    assert_eq!(names.len(), 4, "{names:?}");
}

#[test]
#[ignore = "compiles and judges several programs"]
fn every_program_in_a_folder_or_a_pattern_gets_its_row() {
    let files = [
        ("class/a.rs", &*right()),
        ("class/b.rs", "\0\0\0binary"),
        ("class/c/main.rs", &*clockwise()),
        ("class/notes.txt", ""),
        ("class/.git/hook.rs", ""),
    ];
    let folder = folder_of(&files);
    let ran = run_in(&folder, "check class missing.rs");
    let rows: Vec<_> = ran.rows().collect();
    let expected =
        [["a.rs", "Accepted"], ["b.rs", "not a text file"], ["main.rs", "Turns right"], ["missing.rs", "Not checked"]];
    assert!(ran.code == 2 && rows.len() == 4 && ran.err.contains("notes.txt"), "{}{}", ran.out, ran.err);
    for (row, parts) in rows.iter().zip(expected) {
        assert!(parts.iter().all(|part| row.contains(part)), "{row}");
    }

    let ran = run_in(&folder, "check class/*.rs --lang ko");
    let rows: Vec<_> = ran.rows().collect();
    assert!(rows.len() == 2 && rows[0].contains("맞았습니다") && rows[1].contains("텍스트"), "{}", ran.out);
    run_in(&folder, "check class/*.java").assert_refused("No program was found");
}

#[test]
#[cfg(unix)]
fn file_names_stay_text() {
    let name = "\u{1b}[2J\u{1b}]0;x\u{7}\r\u{202e}\u{1107}\u{1161}\u{11bc}";
    let [source, room] = ["rs", "txt"].map(|ending| format!("{name}.{ending}"));
    let folder = folder_of(&[(&source, WRONG), (&room, "3 3\n1 1 0\n1 1 1\n")]);
    let lines = [
        format!("check {source} --save ."),
        format!("check {source} missing/{source}"),
        format!("solve {room}"),
        format!("export sample-1 -o {room}"),
        format!("export sample-1 -o missing/{name}.png"),
        format!("generate --suite {room}"),
    ];
    for line in lines {
        let mut command = robovac(line.split(' '));
        // Otherwise escapes are stripped from a pipe, as they would not be from a terminal.
        command.current_dir(folder.path()).env("CLICOLOR_FORCE", "1");
        let ran = finish(command, "");
        let text = ran.out + &ran.err;
        assert!(text.contains('방'), "{text:?}");
        assert!(!["\u{1b}[2J", "\u{1b}]", "\u{7}", "\r", "\u{202e}"].iter().any(|bad| text.contains(bad)), "{text:?}");
    }
}

#[test]
fn a_suite_replaces_an_earlier_suite_and_nothing_else() {
    let folder = folder_of(&[]);
    run_in(&folder, "generate --suite .").success();
    run_in(&folder, "generate --suite . --seed 2").success();
    let first = folder.path().join(&names_in(folder.path())[0]);
    fs::write(&first, "mine").unwrap();
    assert_eq!(run_in(&folder, "generate --suite .").code, 2);
    assert_eq!(fs::read_to_string(first).unwrap(), "mine");
}

#[test]
#[cfg(unix)]
fn a_search_neither_hangs_nor_goes_round_nor_drops_a_student() {
    let folder = folder_of(&[("class/kim/deep/a.rs", "\0"), ("class/lee/a.rs", "\0")]);
    let class = folder.path().join("class");
    std::os::unix::fs::symlink("..", class.join("kim/loop")).unwrap();
    std::os::unix::fs::symlink("gone", class.join("park")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(class.join("pipe.rs")).status().unwrap().success());
    let everything = ["class/kim/deep/a.rs", "class/lee/a.rs", "class/park", "class/pipe.rs"];
    for (argument, expected) in [
        ("class", &everything[..]),
        ("class/**/*.rs", &everything),
        ("c*/*/a.rs", &["class/kim", "class/lee/a.rs", "class/park"]),
    ] {
        let ran = run_in(&folder, &format!("check {argument}"));
        let names: Vec<_> = ran.rows().filter_map(|row| row.split(' ').next()).collect();
        assert_eq!(names, expected, "{argument}");
    }
}

/// Gives the first word of each row.
fn rows_of(ran: &Ran) -> Vec<String> {
    ran.rows().filter_map(|row| Some(row.split(' ').next()?.replace('\\', "/"))).collect()
}

#[test]
fn every_learner_gets_a_row_and_every_other_file_is_named() {
    let notes = "I read the room with input() and then print the count.\nIt took me an evening\n";
    let folder = folder_of(&[
        ("class/a/a.rs.txt", &right()),
        ("class/a/report.pdf", ""),
        ("class/a/tests/1.in", ""),
        ("class/b/answer.txt", &right()),
        ("class/b2", &right()),
        ("class/c/hw.zip", ""),
        ("class/d/deep/sol.ipynb", ""),
        ("class/e/notes.txt", notes),
        ("class/f/bin/Main.class", ""),
        ("class/f/src/a.cxx", "\0"),
        ("class/g.zip", ""),
        ("class/readme.txt", notes),
    ]);
    fs::create_dir(folder.path().join("class/empty")).unwrap();
    let ran = run_in(&folder, "check class");
    let learners = ["a/a.rs.txt", "b/answer.txt", "b2", "c", "d/deep", "e", "empty", "f/src/a.cxx", "g.zip"];
    assert_eq!((ran.code, rows_of(&ran)), (2, learners.map(|name| format!("class/{name}")).into()));
    let findings = [
        "Accepted",
        "Accepted",
        "Accepted",
        "only hw.zip",
        "only sol.ipynb",
        "only notes.txt",
        "no program",
        "text",
        "Unpack",
    ];
    assert!(ran.rows().zip(findings).all(|(row, finding)| row.contains(finding)), "{}", ran.out);
    for name in ["report.pdf", "1.in", "hw.zip", "sol.ipynb", "notes.txt", "Main.class", "readme.txt"] {
        assert!(ran.err.contains(name), "{name} is not in {}", ran.err);
    }

    // As a shell gives the folders, and as cmd leaves them to robovac.
    assert_eq!(rows_of(&run_in(&folder, "check class/c class/empty")), ["class/c", "class/empty"]);
    assert_eq!(rows_of(&run_in(&folder, "check class/e*")), ["class/e", "class/empty"]);
    run_in(&folder, "check class/e --json").assert_refused("notes.txt");
}

/// The rows that a class of these files gets, without `class/`. A name that ends in `/` is an empty folder.
/// No tool can be found, so that nothing is run.
fn rows_for(argument: &str, files: &[(&str, &str)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        let is_a_folder = name.ends_with('/');
        fs::create_dir_all(if is_a_folder { &path } else { path.parent().unwrap() }).unwrap();
        if !is_a_folder {
            fs::write(path, text).unwrap();
        }
    }
    let mut command = robovac(["check", "--csv", "t.csv", "--html", "t.html"].into_iter().chain(argument.split(' ')));
    command.current_dir(folder.path()).env("PATH", "");
    let rows = rows_of(&finish(command, ""));
    for file in ["t.csv", "t.html"] {
        let text = fs::read_to_string(folder.path().join(file)).unwrap().replace('\\', "/");
        assert!(rows.iter().all(|row| text.contains(row)), "{text}");
    }
    rows.iter().map(|row| row.replacen("class/", "", 1)).collect()
}

const PYTHON: &str = "print(input())";
const JAVA: &str = "class Main { public static void main(String[] words) { new Pose(); } }";

#[test]
fn nobody_vanishes_from_a_class_that_is_a_folder_down_or_in_sections() {
    let notebook = fs::read_to_string(program("harm/notebook.ipynb.txt")).unwrap();
    let learners =
        ["20270001.hwp", "choi/", "han.txt", "jung.ipynb.txt", "kim.py", "lee.zip", "park.ipynb", "seo.exe", "yoon.kt"];
    for above in ["", "homework/", "unzipped/3반 과제/"].map(|above| above.replace(' ', "_")) {
        let names = learners.map(|name| format!("{above}{name}"));
        let text = |name: &str| if name.contains("jung") { notebook.as_str() } else { "" };
        let files: Vec<_> = names.iter().map(|name| (name.as_str(), text(name))).collect();
        assert_eq!(rows_for("class", &files), names.each_ref().map(|name| name.trim_end_matches('/')));
    }

    let names = ["A/20270002.class", "A/Pose.class", "A/kim.py", "A/kimsol.zip", "B/main.py", "B/강/보고서.pdf"];
    let rows = ["A/20270002.class", "A/kim.py", "A/kimsol.zip", "B/main.py", "B/강"];
    assert_eq!(rows_for("class", &names.map(|name| (name, PYTHON))), rows);

    let sections =
        ["A/1.py", "A/2.zip", "A/3/", "B/hw.zip", "B/kim/main.py", "B/lee/hw.zip", "C/choi/", "C/park.ipynb"];
    let rows = ["A/1.py", "A/2.zip", "A/3", "B/hw.zip", "B/kim/main.py", "B/lee", "C/choi", "C/park.ipynb"];
    for argument in ["class", "class/*", "class/A class/B class/C"] {
        assert_eq!(rows_for(argument, &sections.map(|name| (name, PYTHON))), rows, "{argument}");
    }
}

#[test]
fn what_comes_with_a_learners_program_gets_no_row() {
    let files = [
        ("choi/src/Main.java", JAVA),
        ("choi/src/model/Pose.java", "class Pose {}"),
        ("choi/src/module-info.java", "module robot {}"),
        ("choi/how-it-works.pdf", ""),
        ("han.py", "import grid\nprint(input())"),
        ("grid.py", "SIDE = 50"),
        ("utils.py", "def left(d): return (d + 3) % 4"),
        ("kim/main.py", PYTHON),
        ("kim/__init__.py", ""),
        ("kim/moves.py", "DR = [-1, 0, 1, 0]"),
        ("kim/kim.zip", ""),
        ("kim/tests/", ""),
        ("lee/week3.py", PYTHON),
        ("oh/main.py", "from robot import run\nrun()"),
        ("oh/robot.py", "def run(): print(input())"),
        ("20270001_정.py", PYTHON),
        ("20270001_정_보고서.pdf", ""),
        ("lee/보고서.hwp", ""),
        ("lee/input1.txt", ""),
        // These two are wrong, and are somebody's all the same.
        ("park.py", "def solution(n, m): return 1"),
        ("seo/main.py", ""),
    ];
    let rows = [
        "20270001_정.py",
        "choi/src/Main.java",
        "han.py",
        "kim/main.py",
        "lee/week3.py",
        "oh/main.py",
        "park.py",
        "seo/main.py",
    ];
    assert_eq!(rows_for("class", &files), rows);
    assert_eq!(rows_for("class/kim/*.py", &files[7..9]), ["kim/main.py"]);
}

#[test]
fn no_library_is_run_and_a_program_beside_one_still_is() {
    let names = [
        "kim/env/bin/activate_this.py",
        "kim/env/lib/python3.12/site-packages/pip/main.py",
        "kim/env/pyvenv.cfg",
        "kim/main.py",
        "lee/Lib/site-packages/six.py",
        "lee/Scripts/tool.py",
        "lee/pyvenv.cfg",
        "lee/sol.py",
        "park/main.js",
        "park/node_modules/left-pad/index.js",
        "park/vendor/site-packages/six.py",
        "tools/Lib/os.py",
        "tools/pyvenv.cfg",
    ];
    let files = names.map(|name| (name, PYTHON));
    for argument in ["class", "class/*", "class/kim class/lee class/park class/tools"] {
        assert_eq!(rows_for(argument, &files), ["kim/main.py", "lee/sol.py", "park/main.js"], "{argument}");
    }
    assert_eq!(rows_for("class/**/*.py", &files[..8]), ["kim/main.py", "lee/sol.py"]);
    let expanded = [1, 3, 7].map(|place| format!("class/{}", names[place])).join(" ");
    assert_eq!(rows_for(&expanded, &files), ["kim/main.py", "lee/sol.py"]);
}

#[test]
fn a_notebook_is_not_judged_under_any_name() {
    let notebook = fs::read_to_string(program("harm/notebook.ipynb.txt")).unwrap();
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&notebook).unwrap()).unwrap();
    let folder =
        folder_of(&[("a.ipynb.txt", &notebook), ("b.py", &notebook), ("c.txt", &indented), ("d.json", &indented)]);
    run_in(&folder, "check a.ipynb.txt").assert_refused("a.ipynb.txt is a notebook");
    let ran = run_in(&folder, "check .");
    assert_eq!(ran.rows().filter(|row| row.contains("Not checked") && row.contains("notebook")).count(), 4);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "compiles and judges a class"]
fn rows_json_and_saved_rooms_tell_any_two_names_apart() {
    use std::collections::HashSet;
    use std::os::unix::ffi::OsStrExt;
    let folder = folder_of(&[("class/김.rs", WRONG)]);
    // 김 and 이 in CP949.
    for name in [b"class/\xb1\xe8.rs", b"class/\xc0\xcc.rs"] {
        fs::write(folder.path().join(std::ffi::OsStr::from_bytes(name)), WRONG).unwrap();
    }
    let ran = run_in(&folder, "check class --save rooms");
    let rows: Vec<_> = ran.rows().filter_map(|row| row.split("  ").next()).collect();
    assert_eq!(rows, [r"class/김.rs (class/\xb1\xe8.rs)", "class/이.rs", r"class/김.rs (class/\xea\xb9\x80.rs)"]);
    for (room, row) in ["김-rs", "이", "class-김-rs"].into_iter().zip(rows) {
        assert!(ran.err.contains(&format!("rooms/{room}.out, a room that {row} fails")), "{}", ran.err);
    }

    let program = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["program"].as_str().unwrap().into();
    // Only the names matter from here on, and a file that does not compile is soonest judged.
    for file in folder.path().join("class").read_dir().unwrap() {
        fs::write(file.unwrap().path(), "}").unwrap();
    }
    let json = run_in(&folder, "check class/*.rs --json").out;
    let programs: HashSet<String> = json.lines().map(program).collect();
    assert_eq!(programs, [r"class/\xb1\xe8.rs", r"class/\xc0\xcc.rs", "class/김.rs"].map(String::from).into());
}

#[test]
#[cfg(unix)]
#[ignore = "needs C"]
fn the_tools_are_found_once_for_a_class() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let (spy, log) = (folder.path().join("gcc"), folder.path().join("log"));
    std::fs::write(&spy, format!("#!/bin/sh\necho \"$*\" >> {log:?}\nexec cc \"$@\"\n")).unwrap();
    std::fs::set_permissions(&spy, std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = crate::robovac(["check", "--time-limit", "30"]);
    command.args(["right/scanf.c", "right/global-struct.c"].map(crate::support::program));
    command.env("PATH", format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap()));
    crate::finish(command, "").success();
    let log = std::fs::read_to_string(log).unwrap();
    assert_eq!([" -dM ", " -O2 "].map(|option| log.matches(option).count()), [1, 2], "{log}");
}

#[test]
#[cfg(unix)]
#[ignore = "compiles and judges a class"]
fn a_class_ends_with_a_tally_and_its_files_keep_names_and_source_as_text() {
    let markup = "fn main() { </pre><script>alert(1)</script> }";
    let wrong = clockwise();
    let folder =
        folder_of(&[("=1+1.rs", &wrong), ("<img src=x>.rs", markup), ("김\",철수.rs", &wrong), ("3-1/notes.txt", "")]);
    let mut command =
        robovac(["check", "3-1", "=1+1.rs", "<img src=x>.rs", "김\",철수.rs", "--csv", "t.csv", "--html", "t.html"]);
    command.args(["--time-limit", "30"]).current_dir(folder.path());
    let ran = finish(command, "");
    assert!(ran.out.contains("Compile error (CE)") && !ran.out.contains("0/0"), "no room was run: {}", ran.out);
    let tally = ran.out.split_once("0 of 3 accepted. 1 could not be checked.\n").unwrap().1;
    let lines: Vec<_> = tally.lines().map(str::trim).collect();
    assert_eq!(lines[..2], ["2  Turns right (clockwise)", "=1+1.rs, 김\",철수.rs"]);
    assert_eq!(lines[3..], ["1  Compile error (CE)", "<img src=x>.rs"]);
    let link = lines[2].strip_prefix("To show it: robovac ").unwrap().trim_matches('"');
    let answer = |options: &str| crate::run(&format!("solve {link} {options}"), "").success();
    assert!(link.ends_with("&compare=clockwise") && answer("") != answer("--mistake clockwise"));

    let csv = fs::read_to_string(folder.path().join("t.csv")).unwrap();
    let rows: Vec<_> = csv.strip_prefix('\u{feff}').unwrap().split("\r\n").collect();
    assert_eq!(rows[0], r#""program","verdict","passed","rooms","cut short","diagnosis""#);
    assert!(
        rows[1].starts_with(r#""'3-1","Not checked","","","#)
            && rows[2].starts_with(r#""'=1+1.rs","Wrong answer (WA)","#)
    );
    assert!(rows[4].starts_with(r#""김"",철수.rs","#) && rows[4].contains(",193,") && rows[5].is_empty());

    let html = fs::read_to_string(folder.path().join("t.html")).unwrap();
    assert!(html.contains("&lt;img src=x&gt;.rs: Compile error") && html.contains("&lt;script&gt;"));
    assert!(!html.contains("<img") && !html.contains("<script") && html.matches("class=\"page report\"").count() == 3);
}

#[test]
fn a_classs_files_replace_nothing_else_and_are_not_taken_for_homework() {
    let folder = folder_of(&[("class/a.rs", &right()), ("class/b.rs", "kept")]);
    run_in(&folder, "check --csv class/b.rs class/a.rs").assert_refused("must end in .csv");
    run_in(&folder, "check class --html missing/t.html").assert_refused("missing");
    assert_eq!(fs::read_to_string(folder.path().join("class/b.rs")).unwrap(), "kept");

    fs::remove_file(folder.path().join("class/b.rs")).unwrap();
    run_in(&folder, "worksheet --pupils 1 -o class/t.html").success();
    fs::create_dir(folder.path().join("t.csv")).unwrap();
    fs::write(folder.path().join("locked.csv"), "kept").unwrap();
    let mut permissions = fs::metadata(folder.path().join("locked.csv")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path().join("locked.csv"), permissions).unwrap();
    // A refusal has printed no table, so nothing was judged.
    for (option, name) in [("--csv", "t.csv"), ("--csv", "locked.csv"), ("--save", "locked.csv/rooms")] {
        run_in(&folder, &format!("check class {option} {name}")).assert_refused(&format!("Cannot write {name}"));
    }
    assert!(run_in(&folder, "check class --html class/t.html").success().contains("1 of 1 accepted.\n"));
    assert!(fs::read_to_string(folder.path().join("class/t.html")).unwrap().contains("<td>class/a.rs</td>"));
    assert_eq!(names_in(&folder.path().join("class")), ["a.rs", "t.html"]);
}

#[test]
#[ignore = "needs python3"]
fn a_report_names_the_line_and_has_the_change_only_with_diff() {
    let folder = folder_of(&[("class/a.py", &fs::read_to_string(program("backs-up-forwards.py")).unwrap())]);
    for (flag, has_change) in [("", false), (" --diff", true)] {
        let ran = run_in(&folder, &format!("check class --html t.html{flag}"));
        let html = fs::read_to_string(folder.path().join("t.html")).unwrap();
        assert!(html.contains("<h3>Changing line"), "{html}");
        assert_eq!([html.contains("\n@@ "), ran.out.contains("\n@@ ")], [has_change; 2]);
    }
}
