//! The sentence that a report puts beside an error of Python's.

use crate::class::{folder_of, run_in};
use crate::support::sweep::sample;

fn report(name: &str, text: &str, language: &str) -> String {
    run_in(&folder_of(&[(name, text)]), &format!("check {name} --no-fix --lang {language}")).out
}

#[test]
#[ignore = "needs python3"]
fn the_error_that_ended_a_program_gets_its_sentence() {
    let programs = [
        ("IndentationError", "if 1:\nprint(1)"),
        ("TabError", "if 1:\n\tx = 1\n        y = 2"),
        ("SyntaxError", "print(1"),
        ("IndexError", "try:\n    {}[1]\nexcept KeyError:\n    [][1]"),
        ("NameError", "print(KeyError, x)"),
        ("RecursionError", "def f():\n    f()\nf()"),
        ("UnboundLocalError", "x = 0\ndef f():\n    x += 1\nf()"),
        ("TypeError", "input() + 1"),
        ("ValueError", "int(input())"),
        ("EOFError", "while True:\n    input()"),
        ("ZeroDivisionError", "1 % 0"),
        ("KeyError", "{}[1]"),
        ("AttributeError", "input().push(1)"),
        ("ModuleNotFoundError", "import no_such_module"),
        ("ImportError", "from sys import no_such_name"),
        ("FileNotFoundError", "open('no-such-file')"),
    ];
    for (error, text) in sample(6, programs) {
        let report = report("a.py", text, "en");
        assert!(
            report.contains(&format!("{error} means that")) && report.matches(" means that").count() == 1,
            "{report}"
        );
    }
    assert!(report("a.py", "[][1]", "ko").contains("IndexError는 리스트나 문자열 등의 범위를"));
}

#[test]
#[ignore = "needs python3 and Node"]
fn an_uncommon_error_or_one_of_another_language_gets_none() {
    for (name, text, error) in [("a.py", "assert 0", "AssertionError"), ("a.js", "let let", "SyntaxError")] {
        let report = report(name, text, "en");
        assert!(report.contains(error) && !report.contains(" means that"), "{report}");
    }
}
