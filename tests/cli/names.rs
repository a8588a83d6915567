//! `check --no-names`, which must print nothing that says whose a program is.

use crate::class::{folder_of, run_in};
use crate::support::program;
use crate::{Ran, run};
use std::fs;

#[track_caller]
fn assert_nameless(ran: &Ran) {
    assert!(!ran.out.contains("kim") && !ran.err.contains("kim"), "{}{}", ran.out, ran.err);
}

#[test]
fn rows_that_cannot_be_checked_are_numbered_and_the_csv_says_who_is_who() {
    let files = ["a-kim/kim.zip", "b-kim.ipynb", "c-kim.py", "d-kim.go", "e-kim.zip", "f-kim.zip", ".kim"];
    let folder = folder_of(&files.map(|name| (name, "\0\0\0\u{1}")));
    let ran = run_in(&folder, "check . --no-names --csv t.csv");
    assert_nameless(&ran);
    let learners: Vec<_> = ran.rows().filter_map(|row| row.split("  ").next()).collect();
    assert_eq!(learners, [1, 2, 3, 4, 5, 6].map(|number| format!("Learner {number}")));
    assert!(ran.code == 2 && ran.out.contains("no program. Unpack the archive first."), "{}", ran.out);
    assert!(ran.err.contains("only come with one: 2"), "{}", ran.err);

    let csv = fs::read_to_string(folder.path().join("t.csv")).unwrap();
    let rows: Vec<_> = csv.lines().skip(1).collect();
    assert!(
        rows.iter().zip(learners).all(|(row, learner)| row.contains("kim") && row.ends_with(&format!("{learner}\"")))
    );
    assert!(!rows.is_sorted(), "the numbers do not follow the names");
}

#[test]
fn errors_name_no_file_and_options_that_would_are_refused() {
    let folder = folder_of(&[("class/.kim", "")]);
    for line in ["check class --no-names", "check kim.py --no-names", "check kim.py kim.c --no-names --lang ko"] {
        let ran = run_in(&folder, line);
        assert_eq!(ran.code, 2);
        assert_nameless(&ran);
    }
    assert_nameless(&run("check --no-names -- ./kim", ""));
    for option in ["--json", "--show"] {
        run_in(&folder, &format!("check class --no-names {option}")).assert_refused(option);
    }
}

#[test]
#[ignore = "needs python3"]
fn no_reason_fix_or_note_names_a_learner_and_the_saved_page_still_does() {
    let slip = fs::read_to_string(program("misleading/bound-uses-n.py")).unwrap().replace('\n', "  # kim\n");
    let folder = folder_of(&[
        ("class/kim1.py", &slip),
        ("class/kim2.py", "input()\nprint('kim')\n"),
        ("class/kim3.py", "def kim():\n    return 1\n"),
        ("class/kim4.py", "print(input()  # kim\n"),
        ("class/kim5/main.py", "import kim_tools\nprint(input())\n"),
        ("class/kim5/kim_tools.py", "x = 1\n"),
    ]);
    let ran = run_in(&folder, "check class --no-names --diff --save rooms --html t.html");
    assert_nameless(&ran);
    for gist in [" 10 + ", "needs a second file", "a function is never called", "Compile error", "0 of 5 accepted."] {
        assert!(ran.out.contains(gist), "{gist}: {}", ran.out);
    }
    assert_eq!(ran.code, 1);
    assert!(fs::read_to_string(folder.path().join("t.html")).unwrap().contains("kim1.py: Wrong answer"));
}
