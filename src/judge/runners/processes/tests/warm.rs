//! Tests that a warm run either gives the same result as a cold run, or gives no result.

use super::{AMPLE, built};
use crate::input;
use crate::judge::runners::Executable;
use crate::judge::source::SourceLanguage::{self, Java, Python};
use crate::judge::suite;
use futures_lite::future::block_on;
use std::fs;
use std::time::Duration;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");

/// A program that may hang gets this time limit. On a busy machine it then runs warm less often, which fails no test.
const SHORT: Duration = Duration::from_secs(2);

/// Asserts that each warm run on `inputs` agrees with a cold run, and returns how many runs were warm.
#[track_caller]
fn warm_rooms(text: &str, language: SourceLanguage, inputs: &[String], time: Duration) -> usize {
    let Some(program) = built(text, language) else { return 0 };
    let is_warm = |input: &&String| {
        let Some(warm) = block_on(program.run_warm((*input).clone(), time)).unwrap() else { return false };
        let cold = block_on(program.run((*input).clone(), AMPLE)).unwrap();
        let is_silent = [&warm, &cold].map(|output| output.stderr.head().is_empty());
        assert!(warm.is_like(&cold) && is_silent[0] == is_silent[1], "{text}\n{input}\n{warm:?}\n{cold:?}");
        true
    };
    inputs.iter().filter(is_warm).count()
}

/// Returns the input of every `step`th room of the suite.
fn every(step: usize) -> Vec<String> {
    suite::cases(suite::DEFAULT_SEED).iter().step_by(step).map(|case| input::write(&case.room)).collect()
}

#[test]
#[ignore = "needs Python and Java"]
fn ordinary_programs_run_warm_in_every_room_and_do_the_same_as_cold() {
    let inputs = every(41);
    let programs = [
        ("right/loop.py", Python),
        ("right/robot-class.py", Python),
        ("right/deque-of-one.py", Python),
        ("faults/extra-output.py", Python),
        ("faults/prints-path.py", Python),
        ("unknown/small-array.py", Python),
        ("right/static-fields.java", Java),
        ("faulty/negative-heading.java", Java),
    ];
    for (name, language) in programs {
        let text = fs::read_to_string(format!("{PROGRAMS}/{name}")).unwrap();
        assert_eq!(warm_rooms(&text, language, &inputs, AMPLE), inputs.len(), "{name}");
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn sweep_every_learners_program_does_the_same_warm_and_cold() {
    let inputs = every(18);
    let mut warm = 0;
    for path in walkdir::WalkDir::new(PROGRAMS).into_iter().map(|entry| entry.unwrap().into_path()) {
        if let Some(language @ (Python | Java)) = SourceLanguage::of(&path) {
            warm += warm_rooms(&fs::read_to_string(&path).unwrap(), language, &inputs, SHORT);
        }
    }
    assert!(warm > 0, "nothing was compared");
}

#[test]
#[ignore = "needs Python"]
fn nothing_passes_from_one_python_room_to_the_next() {
    let count = |thing: &str| format!("{thing}.seen = getattr({thing}, 'seen', 0) + 1\nprint({thing}.seen)");
    let warm = [
        "seen = globals().get('seen', 0) + 1\nprint(seen)".into(),
        format!("import math\n{}", count("math")),
        format!("from collections import Counter\n{}", count("Counter")),
        format!("from collections import deque\n{}", count("deque")),
        format!("from copy import deepcopy\n{}", count("deepcopy")),
        "import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(5000)".into(),
        "import sys\nprint(sys.stdin.buffer.readline())\nsys.stdout.close()".into(),
        "print(input('? '), end='')\nexit()".into(),
        "from dataclasses import dataclass\n@dataclass\nclass A:\n    b: int\nprint(A(1), __name__)\n1 / 0".into(),
    ];
    let cold = [
        format!("import sys\n{}", count("sys")),
        format!("import builtins\n{}", count("builtins")),
        format!("try:\n    import os\nexcept BaseException:\n    exit()\n{}", count("os")),
        "import os\nos._exit(0)".into(),
        "print(open(0).read())".into(),
        "import threading\nthreading.Thread(target=print).start()".into(),
        "class A:\n    def __del__(self):\n        print(1)\na = A()".into(),
        "def f():\n    f()\nf()".into(),
        "while True:\n    print(1)".into(),
        "while True:\n    pass".into(),
    ];
    assert_warm_and_cold(Python, &warm, &cold);
}

#[test]
#[ignore = "needs Java"]
fn nothing_passes_from_one_java_room_to_the_next() {
    let program = |body: &str| {
        format!("class Main {{ static int seen; public static void main(String[] a) throws Exception {{ {body} }} }}")
    };
    let warm = [
        "Runnable count = () -> System.out.println(\"seen \" + ++seen); count.run(); System.out.write('x');",
        "System.out.print(new java.util.Scanner(System.in).next()); System.out.close(); a[0] = null;",
        "System.out.println(new java.util.Scanner(System.in).next() + ++seen); System.exit(0); System.out.println(2);",
        "try (java.io.PrintWriter out = new java.io.PrintWriter(System.out)) { out.println(1); System.exit(0); }",
        "try { System.exit(0); } catch (Throwable exited) { System.err.println(1); } a[0] = null;",
    ];
    let cold = [
        "System.out.println(System.setProperty(\"seen\", \"1\"));",
        "System.out.println(java.util.Locale.getDefault()); java.util.Locale.setDefault(java.util.Locale.KOREA);",
        "System.exit(3);",
        "System.gc(); System.exit(0);",
        "Runtime.getRuntime().exit(0);",
        "new Thread(() -> System.out.println(1)).start();",
        "while (true) seen++;",
    ];
    assert_warm_and_cold(Java, &warm.map(program), &cold.map(program));
}

/// Asserts that the `warm` programs do run warm, and that the `cold` programs never do.
fn assert_warm_and_cold(language: SourceLanguage, warm: &[String], cold: &[String]) {
    let inputs = every(41);
    for text in warm {
        assert_eq!(warm_rooms(text, language, &inputs, AMPLE), inputs.len(), "{text}");
    }
    for text in cold {
        assert!(built(text, language).is_some(), "{text}");
        assert_eq!(warm_rooms(text, language, &inputs[..2], SHORT), 0, "{text}");
    }
}
