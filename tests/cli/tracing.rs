//! `check` following a learner's unchanged program, and not being misled by one.

#[cfg(unix)]
use crate::check::checking_command;
use crate::check::{check, check_with, counterexample, report};
use crate::support::data;
use crate::support::programs::{faulty_lines, program, programs, time_limit};
use crate::support::sweep::{is_sweep, sample};
use crate::{finish, robovac, run};
use futures_lite::future::block_on;
use robovac::checking::{CheckOptions, Judge, Language, Submission};
use serde_json::{Value, json};
#[cfg(unix)]
use std::ffi::OsStr;
use std::fs;
use std::path::Path;

fn marked(report: &Value) -> Vec<u64> {
    report["trace"]["lines"].as_array().into_iter().flatten().map(|line| line.as_u64().unwrap()).collect()
}

/// Runs `work` on a file that holds `text`.
pub fn with_file<T>(name: &str, text: impl AsRef<[u8]>, work: impl FnOnce(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    work(&folder.path().join(name))
}

pub fn report_on(name: &str, text: &str) -> String {
    with_file(name, text, |path| check_with("", path).out)
}

pub fn source(name: &str) -> String {
    fs::read_to_string(program(name)).unwrap()
}

#[track_caller]
pub fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing or too early in\n{text}")).1;
    }
}

/// Gives a report without what depends on the machine: the tools' own words, and how many rooms there was time for.
fn steady_part(page: &str, may_run_out_of_time: bool) -> String {
    let has_words_or_carets = |line: &str| line.contains(char::is_alphabetic) || line.trim().starts_with(['^', '~']);
    let is_quoted = |line: &str| line.starts_with("    ") && has_words_or_carets(line) && !line.contains(" |");
    // Each version of Python runs out of stack in another call.
    let has_overflowed = page.contains("RecursionError");
    let page = if has_overflowed { page.replace("crashes here later on; ", "") } else { page.into() };
    let names_the_crash =
        |line: &str| line.starts_with("It crashed on line") || line.ends_with("crashes here later on");
    let is_the_last_call = |line: &str| has_overflowed && names_the_crash(line);
    let is_a_count = |line: &str| may_run_out_of_time && (line.contains(" rooms") || line.contains("cut short"));
    page.lines()
        .filter(|line| !is_quoted(line) && !is_the_last_call(line) && !is_a_count(line))
        .map(|line| format!("{line}\n"))
        .collect()
}

const FAULTY_SAMPLE: [&str; 8] = [
    "direction-table-nwse.py",
    "stale-heading.py",
    "visited-rows-shared.py",
    "counts-every-pass.c",
    "row-and-column-exchanged.c",
    "tests-wall-ahead.c",
    "no-break-after-moving.cpp",
    "switch-falls-through.java",
];

/// With `UPDATE_REPORTS=1`, this test writes the snapshots afresh, to be reviewed with `git diff`.
#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn each_faulty_program_has_the_report_that_was_reviewed_and_marks_five_lines_at_most() {
    let (mut found, mut changed) = (Vec::new(), Vec::new());
    for path in programs("faulty", &FAULTY_SAMPLE) {
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        let judge = Judge::new(CheckOptions { time_limit: Some(time_limit(&path)), ..CheckOptions::default() });
        let mut report = block_on(judge.check(&Submission::File(path.clone()), |_| {})).unwrap();
        report.findings.program = name.clone();
        let marked = report.findings.marked_lines();
        assert!(marked.len() <= 5, "{name}: {marked:?}");
        if faulty_lines(&path).iter().any(|line| marked.contains(line)) {
            found.push(name.clone());
        }
        let page = robovac::cli::full_page(&report, Language::English);
        let may_run_out_of_time = report.tally.is_cut_short || report.findings.verdict.code() != "WA";
        let page = steady_part(&anstream::adapter::strip_str(&page).to_string(), may_run_out_of_time);
        let snapshot = data(&format!("reports/{name}.txt"));
        if std::env::var_os("UPDATE_REPORTS").is_some() {
            fs::write(&snapshot, &page).unwrap();
        } else if fs::read_to_string(&snapshot).unwrap() != page {
            println!("{page}");
            changed.push(name);
        }
    }
    println!("a faulty line is marked in {} programs: {found:?}", found.len());
    assert_eq!(changed, [""; 0]);
    assert!(found.len() >= if is_sweep() { 20 } else { 4 });
}

#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn a_right_robot_is_found_in_every_style_and_has_no_wrong_move_when_only_the_printing_is_off() {
    let styles =
        ["robot-class.py", "padded-grid-list.py", "global-struct.c", "struct-with-methods.cpp", "static-fields.java"];
    for path in programs("right", &styles) {
        let text = fs::read_to_string(&path).unwrap();
        // A minus sign hides the answer, so that the path alone must clear the program.
        let spoilt = match path.extension().unwrap().to_str().unwrap() {
            "py" => text.replace("print(", "print(end='-') or print("),
            "java" => ["println(", "print(", "write("]
                .iter()
                .fold(text, |text, call| text.replace(call, &format!("{call}\"-\" + "))),
            "c" | "cpp" => text.replace("cout << ", "cout << '-' << ").replace("printf(\"", "printf(\"-"),
            _ => continue,
        };
        let report = with_file(path.file_name().unwrap().to_str().unwrap(), spoilt, check);
        assert!(report["verdict"] == "WA" && report["trace"]["row"].is_string(), "{report}");
        assert!(report["first_wrong_move"].is_null() && report["trace"]["line"].is_null(), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_report_tells_the_story_in_order() {
    let parts = [
        "Wrong answer",
        "Both samples pass.",
        "A room that it fails (3 × 5)",
        "Move 1 is the first wrong one",
        "(1, 3) dirty, to the east, so rule 2a",
        "stopped instead, at line 15",
        "Line 10 did not look at (1, 3), because “0 <= nx < n” was false (nx = 3, n = 3).",
        "y (row), x (column), d (heading), total (count)",
        "bound-uses-n.py:10:",
        "d = 1",
        "10 |",
        "^^^^^ ny = 1; n = 3; nx = 3",
        "stops here",
    ];
    assert_in_order(&report("misleading/bound-uses-n.py"), &parts);
}

#[test]
#[ignore = "needs C"]
fn lines_count_as_in_the_saved_file_and_its_text_stays_text() {
    let text = format!("/* 로봇\n청소기 */\n{}", source("misleading/ahead-first-clockwise.c"));
    let text = text.replace("if(k<4) r+=", "/* \u{1b}[2J 전진 */\tif(k<4) r+=");
    for ending in ["\n", "\r\n", "\r"] {
        let bytes = encoding_rs::EUC_KR.encode(&text.replace('\n', ending)).0.into_owned();
        let trace = json!({"row": "r", "col": "c", "line": 10, "lines": [9, 10]});
        assert_eq!(with_file("풀이.c", bytes, check)["trace"], trace);
    }
    let shown = report_on("a.c", &text);
    assert!(shown.contains("[2J 전진") && !shown.contains('\u{1b}'), "{shown}");
}

#[test]
#[ignore = "needs C"]
fn a_misreading_comes_with_its_lines_and_the_move_at_which_the_reference_parts() {
    let report = check(&program("misreadings/clockwise.c"));
    let input = report["counterexample"]["input"].as_str().unwrap();
    let [right, wrong] =
        ["", "--mistake clockwise"].map(|option| run(&format!("trace --format moves {option}"), input).success());
    assert_eq!(report["first_wrong_move"], right.lines().zip(wrong.lines()).position(|(a, b)| a != b).unwrap());
    let turning = source("misreadings/clockwise.c").lines().position(|line| line.contains("+ 1) % 4")).unwrap() + 1;
    assert!(report["diagnosis"]["id"] == "clockwise" && marked(&report).contains(&(turning as u64)), "{report}");
}

#[test]
#[ignore = "needs Python, C and C++"]
fn misleading_programs_get_plain_words_and_no_false_diagnosis() {
    let no_diagnosis = "Diagnosis";
    let cases: [(&str, &[&str], &[&str]); 10] = [
        ("always-57.py", &["(WA)", "It prints the same for every room"], &[no_diagnosis, "sys.stderr", "No known"]),
        ("writes-a-file.c", &["(WA)", "It prints nothing", "Line 4 sends its output to a file"], &[no_diagnosis]),
        (
            "grid-after-answer.c",
            &["(WA)", "It fails this room, though its robot goes to the right cells"],
            &["first wrong"],
        ),
        (
            "never-steps-back.c",
            &["(TLE)", "backs onto it", "stays on that cell", "Lines 5–10 repeat"],
            &[no_diagnosis, "fprintf(stderr, "],
        ),
        (
            "prints-and-tests-ahead.c",
            &["(WA)", "extra output", "Move 2 is the first wrong", "at line 9"],
            &[no_diagnosis],
        ),
        ("never-marks.c", &["(TLE)", "cut short", "is the first wrong one"], &[no_diagnosis]),
        ("stop-never-fires.c", &["(TLE)", "Lines 5–9 repeat", "(never-stops)"], &["Count the turns", "first wrong"]),
        ("missing-return.cpp", &["(RE)", "-Wreturn-type", "A room that it fails"], &[no_diagnosis, "first wrong"]),
        (
            "waits-after-answer.c",
            &["(TLE)", "printed the right answer, and then did not exit", "line 12"],
            &[no_diagnosis],
        ),
        (
            "prints-grids.c",
            &["(WA)", "It fails this room, though its robot goes to the right cells", "(extra-output)"],
            &["something else", "And also"],
        ),
    ];
    for (name, said, unsaid) in sample(5, cases) {
        let text = report(&format!("misleading/{name}"));
        assert_in_order(&text, said);
        assert!(unsaid.iter().all(|words| !text.contains(words)), "{text}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs C"]
fn one_stall_is_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = robovac([OsStr::new("check"), program("misleading/slow-first-launch.c").as_os_str()]);
    command.env("MARK", folder.path().join("mark"));
    assert!(finish(command, "").success().contains("Accepted"));
}

#[test]
#[ignore = "needs Python"]
fn sweep_counting_turns_is_advised_where_nothing_counts_them() {
    let parts = ["Neither sample finishes", "not a score", "after 8 seconds", "repeat without end", "Count the turns"];
    assert_in_order(&crate::run_on("check --no-fix", program("faults/never-stops.py")).out, &parts);
}

#[test]
#[ignore = "needs C"]
fn sweep_a_table_says_whose_count_was_cut_short() {
    let mut command = robovac(["check", "--time-limit", "2"]);
    command.args(["misleading/ahead-first-clockwise.c", "misleading/never-marks.c"].map(program));
    let table = finish(command, "").out;
    let rows: Vec<_> = table.lines().collect();
    assert!(rows[1].ends_with("move 1, line 7") && !rows[1].contains("cut short"), "{table}");
    assert!(rows[2].contains("cut short") && table.contains("not a score"), "{table}");
}

#[test]
#[ignore = "needs Python, C, Java and Node"]
fn errors_and_crashes_show_their_line() {
    let from_a_blog = source("right/loop.py").replacen("while True", "while\u{a0}True", 1);
    let line = from_a_blog.lines().position(|line| line.contains('\u{a0}')).unwrap() + 1;
    assert_in_order(&report_on("a.py", &from_a_blog), &[&format!("Line {line} holds a no-break space"), "^^^"]);
    let no_semicolon = "class A {\n  public static void main(String[] a) {\n    int n = 1\n  }\n}\n";
    assert_in_order(&report_on("a.java", no_semicolon), &["first error is on line 3", "3 |     int n = 1"]);
    let module = "import fs from 'fs';\nconst grid = [];\nconsole.log(grid[1][1]);\n";
    assert_in_order(&report_on("a.js", module), &["It crashed on line 3."]);
    assert_in_order(&report("unknown/segfault.c"), &["It crashed on line 4.", "4 |", "crashes here"]);
    let parts = ["It crashed on line 5.", "3 | a = [None] * 20", "the grid is made here", "crashes here"];
    assert_in_order(&report("unknown/small-array.py"), &parts);
}

#[test]
#[ignore = "needs C"]
fn a_fault_that_needs_a_large_room_is_followed_there() {
    let report = check(&program("faulty/capped-loop.c"));
    assert!(counterexample(&report).answer() > 500, "{report}");
    assert!(report["first_wrong_move"] == 1001 && report["trace"]["line"] == 19, "{report}");
}

#[test]
#[ignore = "needs Python and C"]
fn a_long_setup_is_waited_for() {
    let setup = "wide = []\nfor i in range(2500):\n    wide.append(0)\n";
    let report = with_file("a.py", setup.to_owned() + &source("misleading/bound-uses-n.py"), check);
    assert_eq!(report["trace"]["line"], 18, "{report}");

    let setup = "static int wide[51][51]; for(int i=0;i<51;i++)for(int j=0;j<51;j++)wide[i][j]=1; for(;;){";
    let report = with_file("a.c", source("misleading/ahead-first-clockwise.c").replace("for(;;){", setup), check);
    assert_eq!(report["trace"]["line"], 8, "{report}");
}

#[test]
#[ignore = "needs C"]
fn sweep_a_robot_that_is_busy_between_moves_is_not_taken_to_be_stuck() {
    let busy = "for(;;){ static int copy[50][50]; for(int i=0;i<50;i++)for(int j=0;j<50;j++)copy[i][j]=g[i][j];";
    let text = source("misleading/never-marks.c").replace("for(;;){", busy);
    let json = with_file("a.c", text, |path| crate::run_on("check --no-fix --json", path).out);
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["first_wrong_move"], 3);
}

#[test]
#[ignore = "needs C"]
fn a_robot_that_jumps_wildly_is_still_followed() {
    let text = source("right/global-struct.c").replacen("robot.x = nx;", "robot.x = ny;", 1);
    let line = text.lines().position(|line| line.contains("robot.x = ny;")).unwrap() as u64 + 1;
    let report = with_file("a.c", text, check);
    assert!(report["first_wrong_move"].is_u64() && marked(&report).contains(&line), "{report}");
}

#[test]
#[ignore = "needs C"]
fn a_robot_that_cannot_be_found_falls_back_to_the_print_line() {
    let flat = "#include <stdio.h>\nint n, m, r, c, d, g[2500], total;\nint main() {\n  scanf(\"%d %d %d %d %d\", &n, &m, &r, &c, &d);\n\
        for (int i = 0; i < n * m; i++) scanf(\"%d\", g + i);\n\
        for (int p = r * m + c; !g[p]; p++) total++;\n  printf(\"%d\", total);\n}\n";
    let text = report_on("flat.c", flat);
    assert_in_order(&text, &["could not be found with confidence", "your own variables", "fprintf(stderr"]);
    assert!(!text.contains("-->"), "{text}");
}

#[test]
#[cfg(unix)]
fn two_answers_for_one_room_are_reported() {
    let text = finish(checking_command(&[], &["sh", "-c", "echo $$"]), "").out;
    assert!(text.contains("It gave two answers for this room"), "{text}");
}
