//! `check`, on programs written as learners write them. They are in `tests/programs`.

use crate::mistakes::MISREADINGS;
use crate::support::programs::{program, programs, time_limit};
use crate::support::reference::Plan;
use crate::support::sweep::sample;
use crate::{Ran, finish, robovac, run, run_on};
use serde_json::{Value, json};
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// Checks a file with these options and no search for a fix.
pub fn check_with(options: &str, path: &Path) -> Ran {
    run_on(&format!("check --no-fix --time-limit {} {options}", time_limit(path).as_secs()), path)
}

/// Gives the JSON report on a file, after testing its exit code and its counterexample.
pub fn check(path: &Path) -> Value {
    let ran = check_with("--json", path);
    let report: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}{}", ran.out, ran.err));
    assert_eq!(ran.code, i32::from(report["verdict"] != "AC"));
    if let Some(input) = report["counterexample"]["input"].as_str() {
        assert!(Plan::parse(input).is_legal());
        assert_eq!(report["counterexample"]["expected"], Plan::parse(input).answer());
    }
    report
}

/// Gives the text of the report on a program of `tests/programs`, with no search for a fix.
pub fn report(name: &str) -> String {
    check_with("", &program(name)).out
}

pub fn counterexample(report: &Value) -> Plan {
    Plan::parse(report["counterexample"]["input"].as_str().unwrap())
}

/// Gives the path of a right program, compiled once. It starts far sooner than `robovac solve` does.
/// With an argument, it turns right and not left.
fn solver() -> &'static str {
    static SOLVER: LazyLock<String> = LazyLock::new(|| {
        let right = fs::read_to_string(program("right/flat.rs")).unwrap();
        let text = right.replace("(d + 4 - k)", "(if std::env::args().len() > 1 { d + k } else { d + 4 - k })");
        let path = format!("{}/solver{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
        let mut rustc = Command::new("rustc");
        rustc.args(["-", "-o", &path]);
        finish(rustc, &text).success();
        path
    });
    &SOLVER
}

/// Makes a command that has robovac check another command, given as its words.
pub fn checking_command(options: &[&str], words: &[&str]) -> Command {
    robovac([&["check", "--time-limit", "30"], options, &["--"], words].concat())
}

fn check_command(words: &[&str]) -> Value {
    serde_json::from_str(&finish(checking_command(&["--json"], words), "").out).unwrap()
}

#[test]
fn any_command_can_be_checked() {
    let right = check_command(&[solver()]);
    assert!(right["verdict"] == "AC" && right["total"].as_u64() >= Some(100) && right["passed"] == right["total"]);
    assert!(
        ["counterexample", "diagnosis", "first_wrong_move", "trace"]
            .iter()
            .all(|key| right.get(key) == Some(&Value::Null))
    );

    let wrong = check_command(&[solver(), "clockwise"]);
    assert_eq!(wrong["verdict"], "WA");
    assert_eq!(
        wrong["diagnosis"],
        json!({"id": "clockwise", "exact": true, "matched": wrong["total"], "of": wrong["total"]})
    );
}

#[test]
fn what_cannot_be_checked_is_named() {
    run("check nowhere.py", "").assert_refused("Cannot read nowhere.py");
    run("check notes.hwp", "").assert_refused("not known from its ending");
    run("check -- no-such-command-14503", "").assert_refused("Cannot start no-such-command-14503");
    for (name, tool) in
        [("right/packaged.java", "javac"), ("right/recursive.cpp", "g++"), ("right/platform.js", "node")]
    {
        let mut command = robovac([OsStr::new("check"), program(name).as_os_str()]);
        command.env("PATH", "");
        finish(command, "").assert_refused(&format!("{tool} was not found"));
    }
}

#[test]
#[ignore = "needs Python, C, C++, Java and Node"]
fn right_programs_pass_in_every_language() {
    for path in programs("right", &["loop.py", "scanf.c", "recursive.cpp", "packaged.java", "platform.js"]) {
        let report = check(&path);
        assert!(report["verdict"] == "AC" && report["total"].as_u64() >= Some(100), "{report}");
    }
}

#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn each_misreading_is_named_exactly_with_its_smallest_room() {
    let paths = programs("misreadings", &["clockwise.c", "counts-revisits.py", "flood-fill.py", "keeps-turn-count.py"]);
    assert_eq!(program("misreadings").read_dir().unwrap().count(), MISREADINGS.len());
    for path in paths {
        let (id, _, (rows, cols)) = MISREADINGS.into_iter().find(|(id, ..)| path.file_stem().unwrap() == *id).unwrap();
        let report = check(&path);
        assert!(report["diagnosis"]["id"] == id && report["diagnosis"]["exact"] == true, "{report}");
        assert!(report["diagnosis"]["of"].as_u64() >= Some(20), "{report}");
        assert!(report["trace"]["lines"][0].is_u64(), "{report}");
        assert_eq!(report["first_wrong_move"].is_null(), id == "counts-revisits", "{report}");
        let room = counterexample(&report);
        // Shrinking only removes from a room, and for this misreading it stops at 4 × 4, one cell above the least.
        let area = if id == "keeps-turn-count" { 16 } else { rows * cols };
        assert_eq!(room.grid.concat().len(), area, "{report}");
        match room.misread_answer(id).as_str() {
            "loops" => assert_eq!(report["verdict"], "TLE"),
            answer => assert!(report["verdict"] == "WA" && report["counterexample"]["actual"] == answer, "{report}"),
        }
    }
}

#[test]
#[ignore = "needs Python and C++"]
fn the_faults_of_real_programs_are_named() {
    let faults = [
        ("extra-output.py", "WA", "extra-output"),
        ("reads-a-file.py", "RE", "reads-a-file"),
        ("crashes-after.py", "RE", "clockwise"),
        ("recursion-depth.py", "RE", "recursion-depth"),
        ("reads-a-file.cpp", "WA", "reads-a-file"),
        ("never-stops.py", "TLE", "never-stops"),
        ("recursive-loop.py", "RE", "turns-when-reversing"),
    ];
    for (name, verdict, id) in sample(3, faults) {
        let report = check(&program("faults").join(name));
        assert!(report["verdict"] == verdict && report["diagnosis"]["id"] == id, "{report}");
        assert!(report["diagnosis"]["exact"] == true, "{report}");
        let is_a_misreading = MISREADINGS.iter().any(|(known, ..)| *known == id);
        assert_eq!(report["first_wrong_move"].is_u64(), is_a_misreading, "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn two_faults_are_a_near_match() {
    let text = report("faults/two-faults.py");
    for part in ["(never-reverses)", "something else is off too", "(ignores-heading)"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
#[ignore = "needs Python, C and C++"]
fn programs_that_fit_nothing_get_no_diagnosis() {
    for path in programs("unknown", &["small-array.py", "three-turns.py"])
        .into_iter()
        .chain([program("faults/missing-return.cpp")])
    {
        let report = check(&path);
        assert!(report["verdict"] != "AC" && report["diagnosis"].is_null(), "{report}");
        if path.ends_with("small-array.py") {
            // It has room for 20 rows.
            let room = counterexample(&report);
            assert_eq!((room.grid.len(), room.grid[0].len(), room.answer()), (21, 3, 1));
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_printed_path_gives_the_first_wrong_move() {
    // As a command, it is not traced.
    let report = check_command(&["python3", program("faults/prints-path.py").to_str().unwrap()]);
    assert!(report["trace"].is_null(), "{report}");
    let input = report["counterexample"]["input"].as_str().unwrap();
    let [right, wrong] =
        ["", "--mistake clockwise"].map(|option| run(&format!("trace --format moves {option}"), input).success());
    assert_eq!(report["first_wrong_move"], right.lines().zip(wrong.lines()).position(|(a, b)| a != b).unwrap());
}

#[test]
#[ignore = "needs Python, C and C++"]
fn the_report_quotes_compilers_and_crashes() {
    let cases: [(&str, &[&str]); 5] = [
        ("faults/syntax-error.c", &["Compile error", "syntax-error.c:", "expected"]),
        ("faults/syntax-error.py", &["Compile error", "SyntaxError"]),
        ("faults/missing-return.cpp", &["Runtime error", "missing-return.cpp:", "-Wreturn-type"]),
        ("faults/recursion-depth.py", &["RecursionError", "ticks", "setrecursionlimit", "--save"]),
        (
            "misreadings/clockwise.c",
            &["Expected: 4", "Yours printed: 3", "\n4 5\n", "first wrong one", "(clockwise)", "--show"],
        ),
    ];
    for (name, parts) in cases {
        let text = report(name);
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
    assert!(!report("right/scanf.c").contains("warning"));
}

#[test]
#[ignore = "needs C"]
fn a_class_gets_a_table_and_saved_counterexamples() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = robovac(["check", "--time-limit", "30", "--lang", "ko", "--save"]);
    command.arg(folder.path()).args(["right/scanf.c", "misreadings/clockwise.c", "faults/syntax-error.c"].map(program));
    let ran = finish(command, "");
    let rows: Vec<_> = ran.rows().collect();
    assert!(ran.code == 1 && rows.len() == 3, "{}", ran.out);
    assert!(rows[0].contains("맞았습니다") && rows[1].contains("틀렸습니다") && rows[2].contains("컴파일 에러"));
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(saved("clockwise.out"), format!("{}\n", Plan::parse(&saved("clockwise.in")).answer()));
}

#[test]
#[ignore = "needs C"]
fn a_shortcut_and_an_early_stop_are_wrong_answers() {
    for name in ["faults/empty-room-shortcut.c", "faults/stops-at-its-start.c"] {
        let report = check(&program(name));
        assert!(report["verdict"] == "WA" && report["diagnosis"].is_null(), "{report}");
    }
}

#[test]
#[ignore = "needs C"]
fn a_scratch_file_is_no_wrong_answer_wherever_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(program("faults/scratch-file.c")).unwrap();
    // It is wrong if it finds what another run left.
    let suspicious =
        text.replace("int main(){", "int main(){ char *name = \"out.txt\"; if (fopen(name, \"r\")) return 0;");
    let shared = format!("{:?}", folder.path().join("out.txt"));
    for text in
        [text.clone(), suspicious.replace("fopen(\"out.txt\"", "fopen(name"), text.replace("\"out.txt\"", &shared)]
    {
        fs::write(folder.path().join("a.c"), &text).unwrap();
        assert_eq!(check(&folder.path().join("a.c"))["verdict"], "AC", "{text}");
    }
}

#[test]
#[cfg(unix)]
fn a_commands_runs_take_turns_in_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = checking_command(&[], &["sh", "-c", r#"cat > room.txt; "$0" < room.txt"#, solver()]);
    command.current_dir(folder.path());
    assert!(finish(command, "").success().contains("Accepted"));
}

#[test]
#[ignore = "needs Python, C, C++, Java and Node"]
fn a_mark_that_has_a_plain_reason_gives_it_in_the_report_and_in_the_table() {
    let c = fs::read_to_string(program("faults/void-main.c")).unwrap();
    let right = c.replace("void main", "int main");
    let java = "class Main {\n  public static void main(String[] a) {\n    Helper.go();\n  }\n}\n";
    let cases = [
        ("void.c", c.clone(), "(RE)", "On line 4, main is void", "main must return int"),
        ("two.py", "import sys\nfrom mine import go\n".into(), "(RE)", "Line 2 needs mine.py", "second file, mine.py"),
        ("two.java", java.into(), "(CE)", "Line 3 needs Helper.java", "a second file, Helper.java"),
        ("safe.c", right.replace("scanf(", "scanf_s("), "(CE)", "Line 6 uses scanf_s", "scanf_s is Visual Studio's"),
        ("void.cpp", c, "(CE)", "On line 4, main is void", "main must return int"),
        (
            "code.c",
            right.replace(",cnt);", ",cnt); return cnt;"),
            "(RE)",
            "Look at what main returns",
            "a code other than 0",
        ),
        ("safe.cpp", right.replace("scanf(", "scanf_s("), "(CE)", "Line 6 uses scanf_s", "scanf_s is Visual Studio's"),
        ("pch.cpp", format!("#include \"pch.h\"\n{right}"), "(CE)", "Line 1 uses pch.h", "pch.h is Visual Studio's"),
        ("two.c", format!("#include \"my.h\"\n{right}"), "(CE)", "Line 1 needs my.h", "a second file, my.h"),
        ("two.js", "require('./mine');".into(), "(RE)", "Line 1 needs mine.js", "a second file, mine.js"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for name in ["my.h", "mine.py", "mine.js", "Helper.java"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    for (name, text, verdict, sentence, brief) in sample(2, cases) {
        fs::write(folder.path().join(name), text).unwrap();
        let page = check_with("", &folder.path().join(name)).out;
        assert!(page.contains(verdict) && page.contains(sentence), "{page}");
        assert!(!page.contains("crash") && !page.contains("The first error"), "{page}");
        let table = check_with("", &folder.path().join(format!("{name}*"))).out;
        assert!(table.lines().nth(1).unwrap().contains(brief), "{table}");
    }
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn cp949_source_in_a_korean_path_passes_and_nothing_is_left_beside_it() {
    let sources = [
        ("right/loop.py", "# -*- coding: cp949 -*-\n이름 = '로봇'\n"),
        ("right/packaged.java", ""),
        ("right/recursive.cpp", "// 청소\n"),
    ];
    for (name, header) in sources {
        let folder = tempfile::Builder::new().prefix("내 풀이 $(x) ").tempdir().unwrap();
        let path = folder.path().join("로봇 청소기").with_extension(program(name).extension().unwrap());
        fs::write(
            &path,
            encoding_rs::EUC_KR.encode(&(header.to_owned() + &fs::read_to_string(program(name)).unwrap())).0,
        )
        .unwrap();
        assert_eq!(check(&path)["verdict"], "AC", "{name}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[cfg(target_os = "linux")]
mod unruly {
    use super::*;
    use crate::support::waiting::{eventually, exit_code};
    use std::process::Stdio;
    use tempfile::NamedTempFile;

    fn survivors(log: &Path) -> Vec<String> {
        let is_alive =
            |id: &&str| fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "));
        fs::read_to_string(log).unwrap().lines().filter(is_alive).map(String::from).collect()
    }

    #[test]
    #[ignore = "needs Python and Node"]
    fn every_misbehaviour_gets_a_verdict() {
        let verdicts = [
            ("never-reads.py", "WA"),
            ("floods-stdout.py", "OLE"),
            ("floods-stderr.py", "TLE"),
            ("eats-memory.py", "RE"),
            ("eats-memory.js", "RE"),
        ];
        for (name, verdict) in sample(2, verdicts) {
            let report = check_with("--json", &program("unruly").join(name)).out;
            assert!(report.contains(&format!(r#""verdict":"{verdict}""#)), "{report}");
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn no_child_outlives_the_check() {
        let log = NamedTempFile::new().unwrap();
        let mut command = robovac(["check", "--time-limit", "30"]);
        command.arg(program("unruly/leaves-children.py")).env("PID_LOG", log.path());
        finish(command, "").success();
        assert!(log.path().metadata().unwrap().len() > 0);
        assert_eq!(survivors(log.path()), [""; 0]);
    }

    /// Signals robovac while a program and its child run. Gives its exit code, and the log of their ids.
    fn signalled(signal: i32) -> (Option<i32>, NamedTempFile) {
        let log = NamedTempFile::new().unwrap();
        let script = r#"sleep 600 & echo $! >> "$PID_LOG"; echo $$ >> "$PID_LOG"; wait"#;
        let mut command = robovac(["check", "--time-limit", "600", "--", "sh", "-c", script]);
        let mut child = command.env("PID_LOG", log.path()).stderr(Stdio::null()).spawn().unwrap();
        eventually("the program and its child", || survivors(log.path()).len() >= 2);
        // SAFETY: `kill` takes no pointer, and the id is that of a child that has not been reaped.
        unsafe { libc::kill(child.id() as i32, signal) };
        (exit_code(&mut child), log)
    }

    #[test]
    fn ctrl_c_leaves_no_process() {
        let (code, log) = signalled(libc::SIGINT);
        assert_eq!((code, survivors(log.path())), (Some(130), Vec::new()));
    }

    #[test]
    fn a_program_ends_even_if_robovac_is_killed() {
        let (code, log) = signalled(libc::SIGKILL);
        assert_eq!(code, None);
        eventually("the program and its child to end", || survivors(log.path()).is_empty());
    }

    #[test]
    fn a_check_takes_at_most_450_launches() {
        let log = NamedTempFile::new().unwrap();
        // Wrong only where the answer is large, so shrinking has far to go.
        let script = r#"echo >> "$PID_LOG"; n=$("$0"); echo $((n > 900 ? 0 : n))"#;
        let mut command = checking_command(&[], &["sh", "-c", script, solver()]);
        command.env("PID_LOG", log.path());
        assert!(finish(command, "").out.contains("ran out of tries"));
        assert!((350..=450).contains(&log.path().metadata().unwrap().len()));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slip_in_some_rows_of_the_start_is_caught_and_an_answer_is_shown_as_it_must_be_printed() {
    let mut command = robovac(["check", "--time-limit", "30"]);
    command.args(["harm/start-row-40.py", "harm/comma.py"].map(program));
    let ran = finish(command, "");
    let rows: Vec<_> = ran.rows().collect();
    assert!(rows[0].contains("(WA)") && rows[1].contains(r#"prints "1,000" where the answer is 1000"#), "{}", ran.out);
}
