//! Compiles and runs the course's programs for real, and compares them with the interpreter.

use crate::input;
use crate::lesson::execution::{BuiltProgram, Execution, Termination};
use crate::lesson::solution::SolutionLanguage::{self, Cpp, Java, Python};
use crate::rules::Room;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// Adds a line that prints the variables each time round the loop.
pub fn watched(source: &str, language: SolutionLanguage, indentation: usize) -> String {
    let (opening, print) = match language {
        Python => ("while True:", format!("\n{:indentation$}print(r, c, d, count, flush=True)", "")),
        Cpp => ("while (true) {", "cout << r << ' ' << c << ' ' << d << ' ' << count << endl;".into()),
        Java => ("while (true) {", r#"System.out.println(r + " " + c + " " + d + " " + count);"#.into()),
    };
    source.replace(opening, &format!("{opening}{print}"))
}

/// Compiles all the sources at once, and returns the command that runs each.
pub fn build(language: SolutionLanguage, sources: Vec<String>, folder: &Path) -> Vec<Vec<String>> {
    let path = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    let compile = |words: &[&str]| assert!(Command::new(words[0]).args(&words[1..]).status().unwrap().success());
    let numbers = 0..sources.len();
    let sources = sources.into_iter();
    match language {
        Python => sources.map(|text| vec!["python3".into(), "-c".into(), text]).collect(),
        Cpp => {
            let spaces = sources
                .enumerate()
                .map(|(n, text)| format!("namespace p{n} {{\n{}}}\n", text.replace("int main", "void run")));
            let calls: String =
                numbers.clone().map(|n| format!("if (std::stoi(words[1]) == {n}) p{n}::run();")).collect();
            let all =
                format!("#include <iostream>\n{}int main(int, char** words) {{ {calls} }}", String::from_iter(spaces));
            fs::write(path("all.cpp"), all).unwrap();
            compile(&["g++", "-o", &path("all"), &path("all.cpp")]);
            numbers.map(|n| vec![path("all"), n.to_string()]).collect()
        }
        Java => {
            let classes = sources.enumerate().map(|(n, text)| {
                text.replace("import java.util.Scanner;", "").replace("public class Main", &format!("class P{n}"))
            });
            fs::write(path("All.java"), format!("import java.util.Scanner;{}", String::from_iter(classes))).unwrap();
            compile(&["javac", &path("All.java")]);
            numbers.map(|n| vec!["java".into(), "-cp".into(), path(""), format!("P{n}")]).collect()
        }
    }
}

/// Tests whether the language's own compiler takes the source.
pub fn compiles(language: SolutionLanguage, source: &str, folder: &Path) -> bool {
    let path = folder.join(language.file_name());
    fs::write(&path, source).unwrap();
    let words: &[&str] = match language {
        Python => &["python3", "-m", "py_compile"],
        Cpp => &["g++", "-fsyntax-only"],
        Java => &["javac"],
    };
    Command::new(words[0]).args(&words[1..]).arg(path).output().unwrap().status.success()
}

/// Returns the lines that the watched program should print, as far as the execution goes.
fn expected_lines(execution: &Execution) -> Vec<String> {
    let first_line = execution.ticks[1].ran[0];
    let before_a_round = execution.ticks.array_windows().filter(|[_, next]| next.ran[0] == first_line);
    let rounds = before_a_round.map(|[it, _]| format!("{} {} {} {}", it.cell.row, it.cell.col, it.d, it.count));
    rounds.chain(if let Termination::Prints(count) = execution.end { Some(count.to_string()) } else { None }).collect()
}

/// Runs a watched program by its command, and asserts that it does in this room what the interpreter does.
#[track_caller]
pub fn assert_agrees(program: &BuiltProgram, words: &[String], room: &Room) {
    const FURTHER: usize = 2000;
    let execution = program.run(room);
    let expected = expected_lines(&execution);
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input::write(room).as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let printed: Vec<_> = lines.take(expected.len() + FURTHER).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(printed.get(..expected.len()), Some(&expected[..]), "{program:?}");
    let further = match (execution.end, program.language) {
        (Termination::Loops, _) => FURTHER,
        // In these cases the real program goes on with whatever it finds there.
        (Termination::OutsideRoom(_) | Termination::OutsideTable(_), Cpp) | (Termination::LeavesRoom, _) => return,
        (Termination::OutsideRoom(cell), Python) if cell.row.min(cell.col) < 0 => return,
        _ => 0,
    };
    assert_eq!(printed.len() - expected.len(), further, "{program:?}");
}
