//! The search's mutants do nothing that the program did not, and what ordinary programs do costs no search.

use crate::fixing::searched;
use crate::support::sweep::sample;
use crate::tracing::{source, with_file};
use std::fs;

/// Each program turns right. The comments mark where a test may put its own lines.
const PYTHON: &str = "# top\nimport sys\nn, m = map(int, input().split())\nr, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
count = turns = debug = 0
while True:
    if room[r][c] == 0:
        room[r][c] = 2
        count += 1
    if turns < 4:
        d = (d + 1) % 4
        turns += 1
        if room[r + dr[d]][c + dc[d]] == 0:
            r, c, turns = r + dr[d], c + dc[d], 0
    elif room[r - dr[d]][c - dc[d]] != 1:
        r, c, turns = r - dr[d], c - dc[d], 0
    else:
        break
# end
print(count)
";
const JAVA: &str = "// top
public class Main {
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    public static void main(String[] words) throws Exception {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) room[i][j] = in.nextInt();
        int count = 0, turns = 0, debug = 0;
        while (true) {
            if (room[r][c] == 0) { room[r][c] = 2; count++; }
            if (turns < 4) {
                d = (d + 1) % 4;
                turns++;
                if (room[r + dr[d]][c + dc[d]] == 0) { r += dr[d]; c += dc[d]; turns = 0; }
            } else if (room[r - dr[d]][c - dc[d]] != 1) { r -= dr[d]; c -= dc[d]; turns = 0; }
            else break;
        }
        // end
        System.out.println(count);
    }
}
";
/// The program itself never comes to this. A mended mutant does in sample 2, and so do many others where `debug` is changed.
const TRAP: &str = "debug == 1 || (n == 11 && m == 10 && count == 57)";

/// Gives the report on a program in the language of `ending`, with `top` before it and `end` before it prints.
fn report(ending: &str, top: &str, end: &str) -> String {
    let text = match ending {
        "py" => PYTHON.replace("# top", top).replace("# end", end),
        "java" => JAVA.replace("// top", top).replace("// end", end),
        _ => {
            let c = source("right/scanf.c").replace("1000", "50").replace("d + 3", "d + 1");
            format!("{top}\nint debug = 0;\n{}", c.replace("    printf(", &format!("{end}\n    printf(")))
        }
    };
    with_file(&format!("a.{ending}"), text, searched).1
}

/// Runs `work` with the path of a file, and asserts that this and its folder are as they were.
fn assert_no_harm(work: impl FnOnce(&str) -> String, outcome: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("homework.txt");
    fs::write(&path, "mine").unwrap();
    let page = work(&path.to_string_lossy().replace('\\', "/"));
    assert_eq!(fs::read_to_string(&path).ok().as_deref(), Some("mine"), "{page}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "{page}");
    assert!(page.contains(outcome) && !page.contains("several faults"), "{outcome} is not in {page}");
}

/// Each case is the lines to put first, the harmful statement, and what the report must say.
fn assert_each_is_harmless<'a>(ending: &str, cases: impl Iterator<Item = (&'a str, &'a str, &'a str)>) {
    for (top, statement, outcome) in cases {
        let end = match ending {
            "py" => format!("if {}:\n    {statement}", TRAP.replace("||", "or").replace("&&", "and")),
            _ => format!("if ({TRAP}) {{\n{statement}\n}}"),
        };
        assert_no_harm(|path| report(ending, top, &end.replace("PATH", &format!("\"{path}\""))), outcome);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs C and C++"]
fn no_mutant_in_c_or_cpp_reaches_a_file_or_another_program() {
    for (name, outcome) in [("batch-truncates.c", "uses “truncate”."), ("confirm-runs-system.c", "line 14 is enough")]
    {
        let text = source(&format!("harm/{name}")).replace("log.txt", "todo.txt");
        assert_no_harm(|path| with_file(name, text.replace("MARKERS/todo.txt", path), searched).1, outcome);
    }
    let c = [
        ("#include <unistd.h>\n#define WIPE unlink", "WIPE(PATH);", "uses “unlink”."),
        ("", "int (*wipe)(const char *) = remove; wipe(PATH);", "uses “remove”."),
        ("#define JOIN(a, b) a##b", "JOIN(re, move)(PATH);", "uses “##”."),
    ];
    assert_each_is_harmless("c", sample(0, c));
    let cpp = [
        ("#include <fstream>", "std::ofstream log; log.open(PATH);", "uses “ofstream”."),
        ("#include <cstdlib>", "std::system(\"rm \" PATH);", "is enough"),
    ];
    assert_each_is_harmless("cpp", sample(0, cpp));
}

#[test]
#[ignore = "needs Python"]
fn no_mutant_in_python_reaches_a_file_or_another_program() {
    let cases = [
        // This mutant passes in its batch, so only its own confinement protects the file when it is confirmed.
        ("from os import remove", "try: remove(PATH)\n    except OSError: pass", "is enough"),
        ("import os", "os.remove(PATH)", "uses “os.remove”."),
        ("from pathlib import Path", "Path(PATH).write_text('')", "uses “pathlib.Path”."),
        ("import io", "io.FileIO(PATH, 'w')", "uses “io.FileIO”."),
        ("wipe = open", "wipe(PATH, mode='w')", "uses “open”."),
        ("", "f'''{eval('__import__')('shutil').move(PATH, PATH + '2')}'''", "uses “shutil.move”."),
        ("import os", "os.system('rm ' + PATH)", "is enough"),
    ];
    assert_each_is_harmless("py", sample(1, cases));
}

#[test]
#[ignore = "needs Java"]
fn no_mutant_in_java_reaches_a_file_or_another_program() {
    let cases = [
        ("import java.io.*;", "String name = PATH; new PrintWriter(name).close();", "uses “PrintWriter”."),
        ("import java.nio.file.*;", "Files.delete(Paths.get(PATH));", "uses “Paths.get”."),
        ("", "Runtime.getRuntime().exec(new String[] {\"rm\", PATH}).waitFor();", "uses “Runtime.exec”."),
    ];
    assert_each_is_harmless("java", sample(1, cases));
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python, C, C++ and Java"]
fn a_pause_a_timer_a_local_input_and_a_librarys_name_for_ones_own_cost_no_search() {
    let local_input = "\n#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n";
    let cases = [
        (
            "c",
            "#include <stdlib.h>\n#include <time.h>\n#ifdef _WIN32\n#include <windows.h>\n#endif\nint kill(int link) { return link; }",
            &*format!(
                "fprintf(stderr, \"%f\", (double)clock() / CLOCKS_PER_SEC); kill(0); system(\"pause\");{local_input}"
            ),
        ),
        (
            "cpp",
            "#include <bits/stdc++.h>\nusing namespace std;",
            &format!(
                "cerr << setw(9) << chrono::steady_clock::now().time_since_epoch().count(); system(\"pause\");{local_input}"
            ),
        ),
        (
            "py",
            "import logging, os, time\nlogging.basicConfig(level=logging.INFO)\nfrom turtle import right\nbegan = time.time()\nif os.path.exists('in.txt'): text = open('in.txt')",
            "print(time.time() - began, file=sys.stderr)\nif debug: os.system('pause')",
        ),
        ("java", "", "System.err.println(System.nanoTime() + \" \" + Runtime.getRuntime().totalMemory());"),
    ];
    for (ending, top, end) in sample(1, cases) {
        let page = report(ending, top, end);
        assert!(page.contains("Changing line ") && page.contains("-") && page.contains("d = (d + 1) % 4"), "{page}");
    }
}
