//! `check` searching for a fix, and saying nothing false of programs that once misled it.

use crate::check::check;
use crate::support::programs::{AMPLE_TIME, faulty_lines, program, time_limit};
use crate::support::sweep::sample;
use crate::tracing::{assert_in_order, report_on, source, with_file};
use crate::{finish, robovac, run_on};
use futures_lite::future::block_on;
use robovac::checking::{CheckOptions, Judge, Language, Submission, source_of};
use serde_json::Value;
#[cfg(unix)]
use std::fs;
use std::panic::catch_unwind;
use std::path::Path;
#[cfg(unix)]
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

/// Checks a file and searches for its fix. Gives the suspect line and the whole report.
///
/// The search has time enough for any machine, since it ends when it finds a fix.
pub fn searched(path: &Path) -> (Option<usize>, String) {
    let search_time = Some(Duration::from_secs(300));
    let settings = CheckOptions { time_limit: Some(time_limit(path)), search_time, ..CheckOptions::default() };
    let judge = Judge::new(settings);
    let mut report = block_on(judge.check(&Submission::File(path.into()), |_| {})).unwrap();
    report.findings.searched = block_on(judge.search(&report.findings, |_| {})).unwrap();
    let page = anstream::adapter::strip_str(&robovac::cli::full_page(&report, Language::English)).to_string();
    (report.findings.suspect(), page.replace('\u{a0}', " "))
}

#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn each_language_gets_the_change_that_a_person_would_make() {
    let cases: [(&str, usize, &[&str]); 7] = [
        ("misleading/bound-uses-n.py", 10, &["Changing line 10 is enough", "\n+", "nx < m"]),
        ("faulty/array-twenty-wide.c", 4, &["Changing line 4 is enough", "+int map[50][50];"]),
        (
            "faulty/turns-once-and-turns-right.cpp",
            41,
            &["The first is on line 41", "line 29 was left out", "(dir + 3) % 4"],
        ),
        ("faulty/column-bound-uses-n.java", 62, &["Changing line 62 is enough", "\n+", "c < M"]),
        ("faulty/looks-ahead-and-turns-right.py", 16, &["The output of line 13 was left out", "\n+"]),
        ("traced/there-and-back.py", 7, &["There are two things to change."]),
        ("faulty/missing-return.java", 22, &["Adding something after line 22 is enough", "return;"]),
    ];
    for (name, line, parts) in sample(4, cases) {
        let (suspect, page) = searched(&program(name));
        assert_in_order(&page, parts);
        assert_eq!(suspect, Some(line), "{page}");
    }
}

#[test]
#[ignore = "needs Python and patch"]
#[cfg(unix)]
fn three_faults_are_given_one_at_a_time_and_each_change_takes_the_robot_further() {
    let right = source("causes/width-for-height.py").replace("x + across[heading] < h", "x + across[heading] < w");
    let slips = [
        ("done = 0", "done = 1"),
        ("(heading + 3)", "(heading + 1)"),
        ("x + across[heading] < w", "x + across[heading] < h"),
    ];
    assert!(slips.iter().all(|(meant, _)| right.contains(meant)));
    let text = slips.iter().fold(right, |text, (meant, slip)| text.replacen(meant, slip, 1));
    with_file("a.py", text, |path| {
        let mut passed = Vec::new();
        for title in ["There are three things to change. The first is on line", "There are two things", "Changing line"]
        {
            let report: Value = serde_json::from_str(&run_on("check --json", path).out).unwrap();
            assert_eq!(report["fix"]["lines"].as_array().unwrap().len(), 3 - passed.len(), "{report}");
            assert_eq!(report["fix"]["lines"][0], report["suspect"]);
            passed.push(report["passed"].clone());

            let page = run_on("check --diff", path).out;
            assert!(page.replace('\u{a0}', " ").contains(title) && page.matches("\n+ ").count() <= 1, "{page}");
            let mut patch = Command::new("patch");
            patch.arg("-p1").current_dir(path.parent().unwrap());
            finish(patch, &page[page.find("--- a/").unwrap()..]).success();
        }
        assert_eq!(check(path)["verdict"], "AC");
    });
}

#[test]
#[ignore = "needs Python"]
fn a_flood_fill_moves_where_it_takes_a_cell_from_its_queue() {
    let text = "n, m = map(int, input().split())\nr, c, d = map(int, input().split())\n\
        a = [list(map(int, input().split())) for _ in range(n)]\nq = [(r, c)]\na[r][c] = 2\nk = 0\n\
        while q:\n    r, c = q.pop(0)\n    k += 1\n    for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):\n\
        \x20       if a[y][x] == 0:\n            a[y][x] = 2\n            q.append((y, x))\nprint(k)\n";
    assert_eq!(with_file("a.py", text, check)["trace"]["line"], 8);
}

/// Each program turns right, and has something that a batch must stand in for.
#[test]
#[ignore = "needs Python, C and Java"]
fn timers_queues_threads_and_guarded_includes_are_searched() {
    let cases = [
        ("timer-and-queue.py", 17),
        ("guarded-include.c", 26),
        ("thread-and-raw-read.py", 15),
        ("thread-and-data-stream.java", 33),
    ];
    for (name, line) in sample(2, cases) {
        let page = searched(&program("ordinary").join(name)).1;
        assert!(page.contains(&format!("Changing line {line} is enough")), "{page}");
    }
}

#[test]
#[ignore = "needs Java"]
fn a_busy_machine_gives_the_same_report() {
    let text = source("scored/start-heading-shadowed.java");
    with_file("Main.java", text, |path| {
        let report = || serde_json::from_str::<Value>(&run_on("check --json --time-limit 20", path).out).unwrap();
        let idle = report();
        let is_done = AtomicBool::new(false);
        let busy = thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().unwrap().get() {
                scope.spawn(|| {
                    while !is_done.load(Ordering::Relaxed) {
                        std::hint::spin_loop()
                    }
                });
            }
            let busy = catch_unwind(report);
            is_done.store(true, Ordering::Relaxed);
            busy.unwrap()
        });
        assert_eq!((&idle["search"], &idle["suspect"]), (&"found".into(), &19.into()));
        assert_eq!(busy, idle);
    });
}

/// The floors are at or a little under the scores in docs/figures.md.
#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn sweep_the_blind_programs_score_above_their_floors() {
    let table = source("blind/lines.tsv");
    let mut fixed = [0; 4];
    let mut suspected = 0;
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let path = program("blind").join(row[0]);
        let judge = Judge::new(CheckOptions { search_time: Some(Duration::from_secs(600)), ..CheckOptions::default() });
        let mut findings = block_on(judge.check(&Submission::File(path.clone()), |_| {})).unwrap().findings;
        findings.searched = block_on(judge.search(&findings, |_| {})).unwrap();
        fixed[row[2].parse::<usize>().unwrap() - 1] += usize::from(findings.fix().is_some());
        suspected += usize::from(findings.suspect().is_some_and(|line| faulty_lines(&path).contains(&line)));
    }
    let [one, two, three, four] = fixed;
    assert!(one >= 9 && two >= 7 && three + four >= 12 && suspected >= 32, "{fixed:?}, {suspected}");
}

#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn a_scored_program_gets_a_fix_on_a_line_that_is_labelled_faulty() {
    let names = [
        "shared-rows-and-right-turn.py",
        "negative-modulo.c",
        "cleaned-cell-blocks-back.py",
        "range-check-swaps-sizes.py",
        "one-based-start-and-count-zero.py",
        "switch-falls-through.c",
        "bool-map-loses-mark.cpp",
        "pushes-old-heading.cpp",
        "advances-onto-cleaned.java",
        "loop-index-as-offset.java",
    ];
    for name in sample(1, names) {
        let path = program("scored").join(name);
        let (suspect, page) = searched(&path);
        assert!(page.contains("that it was tried in"), "{page}");
        assert!(suspect.is_some_and(|line| faulty_lines(&path).contains(&line)), "{page}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_search_sees_past_the_recursion_limit_and_says_so() {
    let text = source("right/recursion-with-globals.py")
        .replace("sys.setrecursionlimit(100000)", "")
        .replace("(d + 2)", "(d + 1)");
    let (_, page) = with_file("a.py", text, searched);
    assert_in_order(&page, &["is enough", "recursion limit raised", "+    back = (d + 2) % 4"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python and patch"]
fn the_diff_is_asked_for_and_mends_the_file_as_it_was_saved() {
    let saved = format!("\u{feff}{}", source("backs-up-forwards.py").replace('\n', "\r\n"));
    with_file("내 풀이.py", &saved, |path| {
        let page = run_on("check --time-limit 30", path);
        let json = run_on("check --time-limit 30 --json", path);
        assert_in_order(&page.out, &["Line 19 looked at", "Changing line 17 is enough", "--diff"]);
        assert!(page.code == 1 && !page.out.contains("d + 2") && fs::read_to_string(path).unwrap() == saved);

        let report: Value = serde_json::from_str(&json.out).unwrap();
        assert!(report["suspect"] == 17 && report["fix"]["lines"] == serde_json::json!([17]), "{report}");
        let mut patch = Command::new("patch");
        patch.arg("-p1").current_dir(path.parent().unwrap());
        finish(patch, report["fix"]["diff"].as_str().unwrap()).success();
        assert_eq!(fs::read_to_string(path).unwrap(), saved.replace("d + 4", "d + 2"));
        let mended = check(path);
        assert!(mended["verdict"] == "AC" && mended["suspect"].is_null() && mended["fix"].is_null(), "{mended}");
    });
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_searched_only_for_diff() {
    let table = |options: &[&str]| {
        let mut command = robovac([&["check", "--time-limit", "30"], options].concat());
        command.args(["backs-up-forwards.py", "right/loop.py"].map(program));
        finish(command, "").out
    };
    assert!(!table(&[]).contains("is enough"));
    assert_in_order(
        &table(&["--diff"]),
        &["(WA)", "Changing line 17 is enough", "+        back = (d + 2) % 4", "(AC)"],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_patch_would_misread_gets_its_change_by_line_numbers() {
    let text = source("backs-up-forwards.py");
    let utf_16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [text.replace('\n', "\r").into_bytes(), utf_16] {
        let (_, page) = with_file("a.py", saved, searched);
        assert_in_order(&page, &["Changing line 17 is enough", "17 -", "(d + 4)", "17 +", "(d + 2)"]);
        assert!(!page.contains("@@"), "{page}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_prompt_is_blamed_and_the_answers_print_is_not() {
    let prompting = |name| source(name).replacen("input()", "input(\"크기: \")", 1);
    let text = prompting("right/turn-counter.py");
    let line = text.lines().position(|line| line.contains("크기")).unwrap() + 1;
    let (suspect, page) = with_file("a.py", &text, searched);
    assert_in_order(&page, &["Its logic is right", &format!("The output of line {line} was left out")]);
    let marked = with_file("a.py", &text, check)["trace"]["lines"].clone();
    assert_eq!((suspect, marked), (Some(line), serde_json::json!([line])), "{page}");

    let (_, page) = with_file("a.py", prompting("backs-up-forwards.py"), searched);
    assert_in_order(&page, &["Changing line 17 is enough", "was left out"]);
}

#[test]
#[ignore = "needs C"]
fn a_program_that_nests_too_deeply_gets_its_verdict_and_is_told_so() {
    let blocks = format!("{}{}", "{".repeat(3000), "}".repeat(3000));
    let macros = "\n#define A(x) {{{{{{{{x}}}}}}}}\n#define B(x) A(A(A(A(A(A(A(A(x))))))))\nB(B(B(B(n += 0;))))";
    for nest in [&blocks, macros] {
        let text = source("right/scanf.c").replace("d + 3", "d + 1").replace("for (;;)", &format!("{nest} for (;;)"));
        let (_, page) = with_file("a.c", text, searched);
        assert_in_order(&page, &["(WA)", "Turns right", "No fix could be searched for", "nested too deeply to follow"]);
    }
}

#[test]
#[ignore = "needs Python and C++"]
fn the_programs_that_once_misled_the_report_are_told_truly() {
    let cases: [(&str, &[&str], &[&str]); 14] = [
        (
            "crash-before-moving.py",
            &["NameError", "no wrong move before it crashes", "row (row), col (column)"],
            &["moved"],
        ),
        ("there-and-back.py", &["Move 3 is the first wrong one", "moved to (1, 2)"], &["stopped"]),
        ("count-kept-after-backing.py", &["turn was already 4 when this move began"], &["Its heading"]),
        ("start-unmarked.py", &["count goes wrong on the first cell", "row (row), col (column)"], &["could not"]),
        ("start-marked-transposed.py", &["Line 13 found swept["], &["Its heading"]),
        ("heading-never-kept.py", &["facing never changes after line 2"], &[]),
        ("value-from-next-round.py", &["On (2, 2)", "11 |", "a = 2; b = 3"], &["here = [2, 3]"]),
        ("crash-in-generator.py", &["swept[0][3] is out of range, and line 5 made swept"], &[" 9 |"]),
        (
            "blames-the-count.py",
            &["Move 2 is", "went forwards onto (1, 1)", "swept[1][1] = False"],
            &["the right cells"],
        ),
        ("start-unmarked.cpp", &["count goes wrong on the first cell", "row (row), col (column)"], &["could not"]),
        ("shadowed-table.cpp", &["stopped instead, at line 9"], &[" 2 |"]),
        ("case-count.py", &["reads a count of cases first, but the input has none"], &["the right cells"]),
        ("function-only.py", &["solution, on line 1, is never called, and no input is read"], &[]),
        ("function-only.cpp", &["(CE)", "There is no main"], &[]),
    ];
    for (name, said, unsaid) in sample(6, cases) {
        let page = crate::check::report(&format!("traced/{name}"));
        assert_in_order(&page, said);
        assert!(unsaid.iter().all(|words| !page.contains(words)), "{page}");
    }
}

/// What is said here was worked out from each program's text, for the room that its report shows.
#[test]
#[ignore = "needs Python, C++ and Java"]
fn a_last_move_a_last_look_and_a_start_are_put_where_they_happen() {
    let cases: [(&str, &[&str]); 6] = [
        // The robot backs up on lines 68 and 69, and never comes round to the top of its loop again.
        ("input-solution-solve.cpp", &["Move 3 is the first wrong one", "On (1, 2)", "stopped instead, at line 70"]),
        ("deque-bfs-style.py", &["Move 2 is the first wrong one", "The start, (1, 1), is never marked"]),
        // Line 26 runs later, but tests the robot's own cell.
        ("switch-per-heading.java", &["Line 51 looked elsewhere"]),
        ("linkedlist-queue-nodes.java", &["count goes wrong at move 2", "The start, (1, 1), is never marked"]),
        // Line 24 sees every cell but the last, and by then the robot has turned.
        ("bits-fast-io.cpp", &["stopped instead, at line 31", "d (heading)"]),
        ("robot-class-methods.py", &["starts on (0, 0) instead, from line 46"]),
    ];
    for (name, said) in sample(2, cases) {
        assert_in_order(&crate::check::report(&format!("blind/{name}")), said);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_heading_that_is_lost_before_the_robot_starts_is_named() {
    let text = source("right/loop.py").replacen("while True:", "d = 0\nwhile True:", 1);
    let line = text.lines().position(|line| line == "d = 0").unwrap() + 1;
    let page = report_on("a.py", &text);
    assert_in_order(&page, &["Move 1 is the first wrong one", &format!("Line {line} had set d = 0")]);
}

#[test]
#[ignore = "needs Python"]
fn a_crash_in_the_second_half_of_a_test_names_its_item() {
    let text = source("blind/deque-bfs-style.py").replace("    cnt = 1", "    cnt = 1; graph[x][y] = 2");
    let page = report_on("a.py", &text);
    assert_in_order(&page, &["It crashed on line 23", "visited[1][3] is out of range, and line 6 made visited"]);
}

#[test]
#[ignore = "needs C"]
fn two_edits_that_make_up_for_one_fault_give_way_to_its_own_edit() {
    // Exchanging the sizes on line 45 and changing line 47 has the same effect as changing line 48.
    assert_in_order(&searched(&program("blind/struct-pointer-robot.c")).1, &["There are three things to change"]);
}

#[test]
#[ignore = "needs C++"]
fn a_program_that_needs_more_of_iostream_than_its_stand_in_has_or_throws_is_searched() {
    let text = source("scored/dfs-keeps-going.cpp");
    let skips_spaces = text.replacen("cin >>", "cin >> ws >>", 1);
    let catches = text.replace("dfs(r, c, d);", "try { dfs(r, c, d); throw 1; } catch (int) {}");
    // The library throws in each mutant that leaves the table, and nothing catches that.
    let checks_bounds = text
        .replace(
            "#include <iostream>\nusing namespace std;\n\n",
            "#include <iostream>\n#include <array>\nusing namespace std;\n",
        )
        .replace("int dx[4]", "array<int, 4> dx")
        .replace("dx[nd]", "dx.at(nd)");
    for program in [skips_spaces, catches, checks_bounds] {
        assert_ne!(program, text);
        assert_in_order(&with_file("a.cpp", program, searched).1, &["after line 22 is enough"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_move_in_the_wrong_manner_is_where_the_report_begins() {
    // It goes west and backs up. The rule then turns to the dirty cell behind it, and this robot backs onto that.
    let room = robovac::input::read(b"3 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n").unwrap().remove(0);
    // The answer in this room is right all the same, so it is spoilt.
    let text = source("traced/count-kept-after-backing.py").replace("print(count)", "print(count + 1)");
    let report = with_file("a.py", text, |path| {
        let submission = Submission::File(path.into());
        let source = source_of(&submission).unwrap();
        block_on(Judge::new(CheckOptions { time_limit: Some(AMPLE_TIME), ..CheckOptions::default() }).check_one_room(
            &submission,
            source,
            room.into(),
        ))
        .unwrap()
        .unwrap()
    });
    let first = report.findings.wrong_move().unwrap();
    assert_eq!((first.number, first.line), (3, 40));
    assert_eq!(report.findings.first_wrong_move(), Some(4), "the JSON counts cells alone");
}

/// Each program has the fault that its name says. Some have others too, which the report must not run ahead to.
#[test]
#[ignore = "needs Python"]
fn the_line_that_made_a_wrong_value_is_named_and_not_the_line_where_it_shows() {
    let cases = [
        ("unmarked-start.py", 6, "The start, (1, 1), is never marked as cleaned"),
        ("count-from-zero.py", 5, "Line 5 gives the count its first value"),
        ("heading-out-of-range.py", 8, "Line 8 had set heading = "),
        ("stops-though-it-found-dirt.py", 19, "Line 10 rightly found"),
        ("own-numbering.py", 17, "Line 17 had set heading = "),
        ("never-moves.py", 11, "Move 1 is the first wrong one"),
    ];
    for (name, line, sentence) in cases {
        let name = format!("causes/{name}");
        let page = crate::check::report(&name);
        assert!(page.contains(sentence) && page.contains(&format!("{line} |")), "{page}");
        assert!(!page.contains("Its heading was wrong"), "{page}");
        assert_eq!(check(&program(&name))["suspect"], line, "{page}");
    }
}

#[test]
#[ignore = "needs Python, C and C++"]
fn what_a_program_lacks_is_added_and_is_said_to_be_missing() {
    let cases: [(&str, &[&str]); 6] = [
        ("no-backward-step.c", &["Adding something after line 22", "!= 1) {", "y -= dy[dir];", "looked = 0;"]),
        ("no-print.py", &["Adding something after line 16", "+print(done)"]),
        ("no-wall-test.py", &["Changing line 16", "and grid[y - down[heading]][x - across[heading]] != 1"]),
        ("no-return.cpp", &["without returning a value", "Adding something after line 17", "+    return 0;"]),
        ("count-from-zero.py", &["There are two things to change. The first is on line 5"]),
        ("width-for-height.py", &["Changing line 11", "\n+", "y + down[heading] < h and x + across[heading] < w"]),
    ];
    for (name, parts) in sample(3, cases) {
        assert_in_order(&searched(&program(&format!("causes/{name}"))).1, parts);
    }
}

/// The program's recursion is right, and ends with `exit` on line 11. Its print is on line 19, after the first call.
#[test]
#[ignore = "needs C++"]
fn a_print_that_an_exit_cuts_off_is_named_and_moved_before_it() {
    let (_, page) = searched(&program("causes/exits-before-printing.cpp"));
    let cause = "Line 11 ends the whole program, so the print on line 19 is never reached";
    assert_in_order(&page, &[cause, "11 |", "19 |", "Changing line 19 is enough", "{ cout << ans; exit(0); }"]);
    assert!(!page.contains("infinite recursion"), "{page}");
}

#[test]
#[ignore = "needs Python"]
fn a_stray_assignment_is_deleted_and_the_json_says_what_came_of_the_search() {
    let text = source("causes/width-for-height.py").replace("x + across[heading] < h", "x + across[heading] < w");
    with_file("a.py", text.replace("done = 0\n", "done = 0\nheading = 0\n"), |path| {
        let json = |options: &str| serde_json::from_str::<Value>(&run_on(options, path).out).unwrap();
        let found = json("check --json --time-limit 60");
        assert!(
            found["search"] == "found" && found["fix"]["diff"].as_str().unwrap().ends_with("\n-heading = 0\n"),
            "{found}"
        );
        assert_eq!(json("check --json --no-fix")["search"], "skipped");
    });
}
