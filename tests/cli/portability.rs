//! What `check` must say on every system, which is what an online judge on Linux would.

use crate::check::check;
use crate::run_on;
use crate::support::programs::{SHORT_TIME, program};
use crate::tracing::{assert_in_order, report_on, source};
use serde_json::Value;
use std::collections::BTreeSet;
use walkdir::WalkDir;

/// Lists each program's name and verdict.
fn verdicts() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../programs/verdicts.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    rows.map(|row| (row[0], row[1]))
}

/// Gives the report on a right program in which `old` has been replaced.
fn report_on_changed(name: &str, old: &str, new: &str) -> String {
    let text = source(&format!("right/{name}"));
    assert!(text.contains(old), "{name} lacks {old}");
    report_on(name, &text.replace(old, new))
}

#[test]
#[ignore = "needs Python, C and Node"]
fn there_is_a_verdict_of_each_kind() {
    for (name, verdict) in [
        ("right/platform.js", "AC"),
        ("faults/extra-output.py", "WA"),
        ("faults/syntax-error.c", "CE"),
        ("faults/crashes-after.py", "RE"),
        ("faults/never-stops.py", "TLE"),
        ("unruly/eats-memory.py", "RE"),
        ("unruly/floods-stdout.py", "OLE"),
    ] {
        assert_eq!(check(&program(name))["verdict"], verdict, "{name}");
    }
}

/// `verdicts.tsv` gives each program's verdict on Linux, or `-` and the reason that it has no certain one.
/// `ROBOVAC_PASS_OVER` names the programs that this system's tools cannot run.
#[test]
#[ignore = "needs Python, C, C++, Java and Node"]
fn sweep_every_program_gets_the_verdict_that_a_linux_judge_gives() {
    let passed_over = std::env::var("ROBOVAC_PASS_OVER").unwrap_or_default();
    let mut differences = Vec::new();
    for (name, verdict) in verdicts() {
        if verdict == "-" || passed_over.split_whitespace().any(|each| each == name) {
            continue;
        }
        let seconds = if verdict == "TLE" { SHORT_TIME.as_secs() } else { 3 };
        let ran = run_on(&format!("check --no-fix --json --time-limit {seconds}"), program(name));
        let report: Value = serde_json::from_str(&ran.out).unwrap_or_default();
        if report["verdict"] != verdict {
            println!("{name} should get {verdict}: {}{}", ran.out, ran.err);
            differences.push(name);
        }
    }
    assert_eq!(differences, [""; 0]);
}

#[test]
fn every_program_is_in_the_table_of_verdicts() {
    let files = WalkDir::new(program("")).into_iter().map(|entry| entry.unwrap().into_path());
    let programs: BTreeSet<_> = files.filter(|path| path.is_file() && path.extension().unwrap() != "tsv").collect();
    assert_eq!(programs, verdicts().map(|(name, _)| program(name)).collect());
}

#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn each_language_is_traced_and_mended() {
    for (name, line) in [
        ("misleading/bound-uses-n.py", 10),
        ("faulty/tests-wall-ahead.c", 38),
        ("faulty/behind-lacks-brackets.cpp", 14),
        ("faulty/switch-falls-through.java", 46),
    ] {
        // The time limit gives the search time enough for any machine.
        let page = run_on("check --time-limit 300", program(name)).out;
        assert_in_order(&page, &["Following your variables", &format!("line {line} is enough")]);
    }
}

#[test]
#[ignore = "needs C and C++"]
fn what_only_windows_has_does_not_compile() {
    let secure = report_on_changed("scanf.c", "scanf(", "scanf_s(");
    assert_in_order(&secure, &["(CE)", "Line 5 uses scanf_s"]);
    let header = report_on_changed("queue-of-pairs.cpp", "using namespace", "#include <windows.h>\nusing namespace");
    assert_in_order(&header, &["(CE)", "uses windows.h"]);
    assert!(!secure.contains("_robovac") && !header.contains("_robovac"), "{secure}{header}");
}

#[test]
#[ignore = "needs Python, C and Java"]
fn what_a_linux_judge_accepts_is_accepted() {
    let guarded = "#ifdef _WIN32\n#include <conio.h>\n#error\n#endif\n#define scanf_s scanf\nint main";
    let reads_the_device = "input = open('/dev/stdin' if sys.platform == 'linux' else 'input.txt').readline";
    let asks_for_stack = "import resource\nresource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))\nimport sys";
    for (name, old, new) in [
        ("loop.py", "import sys", asks_for_stack),
        ("static-fields.java", "(System.in)", "(new FileInputStream(\"/dev/stdin\"))"),
        ("scanf.c", "return 0;", "system(\"pause\"); return 0;"),
        ("scanf.c", "int main", guarded),
        ("loop.py", "input = sys.stdin.readline", reads_the_device),
    ] {
        assert_in_order(&report_on_changed(name, old, new), &["(AC)"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_flood_on_standard_error_is_cut_back_and_changes_no_verdict() {
    // In the second sample, the program writes 40 MB and waits until most of that has been dropped.
    let floods = source("right/loop.py")
        + "
import os
if (n, m) == (11, 10):
    print('turning ' * 5_000_000, file=sys.stderr, flush=True)
    while os.fstat(2).st_size > 32 << 20:
        pass
";
    assert_in_order(&report_on("a.py", &floods), &["(AC)"]);
    assert_in_order(&report_on("a.py", &(floods + "    1 / 0\n")), &["(RE)", "ZeroDivisionError"]);
}

#[test]
#[ignore = "needs C and C++"]
fn an_abort_is_a_crash_on_its_line_and_an_exit_code_of_3_is_not() {
    let asserts = "#include <assert.h>\nint main() {\n    int n = 0;\n    assert(n);\n}\n";
    let throws = "#include <vector>\nint main() {\n    std::vector<int> v;\n    return v.at(1);\n}\n";
    for (name, text) in [("a.c", asserts), ("a.cpp", throws)] {
        assert_in_order(&report_on(name, text), &["(RE)", "abort", "line 4"]);
    }
    let exits = report_on("a.c", "int main() { return 3; }");
    assert!(exits.contains("code 3") && !exits.contains("abort"), "{exits}");
}
