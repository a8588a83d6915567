//! Tests the programs that the course's blanks make, and what is said of them.

use crate::input;
use crate::lesson::blanks::{Blank, CellTest, Filling, TurnFormula, TurnsUpdate};
use crate::lesson::course::{CourseStep, Exercise, Task};
use crate::lesson::execution::{ExecutedTick, Execution, FilledSolution, Termination};
use crate::lesson::solution::SolutionLanguage::{self, Cpp, Java, Python};
use crate::lesson::test_drive::TestDrive;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rules::{Rule, Simulation, Wording};
use crate::sweep::{is_sweep, sample};
use crate::words::messages::Language;
use crate::words::sentences::course::fault;
use crate::words::sentences::solution::gapped;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// Returns a program for each single choice, the right program, and then `mixtures` random mixtures of choices.
fn programs(language: SolutionLanguage, wording: Wording, mixtures: usize) -> Vec<FilledSolution> {
    let (blanks, mut dice) = (Exercise::Whole.blanks(wording), Dice::new(21));
    let singles = blanks.iter().flat_map(|blank| blank.choices()).filter(|it| *it != it.blank().right());
    let mut mixture = || -> Vec<_> {
        blanks.iter().map(|blank| if dice.chance(0.35) { dice.pick(&blank.choices()) } else { blank.right() }).collect()
    };
    let all = singles.map(|filling| vec![filling]).chain([Vec::new()]).chain((0..mixtures).map(|_| mixture()));
    all.map(|fillings| FilledSolution { language, wording, fillings }).collect()
}

fn test_drive(program: &FilledSolution) -> TestDrive {
    let exercise = if let [filling] = program.fillings[..] { Exercise::of(filling.blank()) } else { Exercise::Whole };
    let step = CourseStep::ALL.into_iter().find(|step| step.task == Task::Build(exercise)).unwrap();
    TestDrive::new(program, step.built_in().unwrap())
}

#[test]
fn each_blank_has_one_place_in_each_solution_and_offers_its_right_text() {
    for (language, wording) in SolutionLanguage::ALL.into_iter().flat_map(|it| Wording::ALL.map(|each| (it, each))) {
        let mut found: Vec<_> = gapped(Language::Korean, wording, language).iter().filter_map(|it| it.blank).collect();
        found.sort_by_key(|blank| Blank::ALL.iter().position(|each| each == blank));
        assert_eq!(found, Exercise::Whole.blanks(wording), "{language:?}");
    }
    assert!(Blank::ALL.iter().all(|blank| blank.choices().contains(&blank.right())));
}

#[test]
fn the_right_choices_follow_the_rules_tick_for_tick() {
    for (built_in, wording) in BuiltInRoom::ALL.into_iter().flat_map(|it| Wording::ALL.map(|each| (it, each))) {
        let room = built_in.room();
        let execution = FilledSolution { language: Java, wording, fillings: Vec::new() }.run(&room);
        let ticks: Vec<_> = execution.ticks[1..].iter().map(|tick| (tick.rule, tick.pose())).collect();
        assert_eq!(ticks, Vec::from_iter(Simulation::new(&room, wording).map(|step| (Some(step.rule), step.to))));
    }
}

#[test]
fn every_wrong_choice_shows_in_a_small_room_and_no_right_one_does() {
    for (language, wording) in [(Python, Wording::Classic), (Cpp, Wording::Classic), (Java, Wording::Revised)] {
        for program in programs(language, wording, 150) {
            let is_right = program.fillings.iter().all(|filling| filling.is_right(language));
            let test_drive = test_drive(&program);
            assert_eq!(test_drive.fault.is_none(), is_right, "{program:?}");
        }
    }
}

/// The expected sentences were worked out from the programs' text, in their steps' rooms.
#[test]
fn a_slip_is_answered_with_what_its_robot_does() {
    let by_subtracting = Filling::Turn(TurnFormula { by: -1, wraps: true });
    for (language, filling, sentence) in [
        (Python, Filling::FirstCount(1), "Your robot counts (1, 3) twice. The program prints 6, and the answer is 5."),
        (Python, Filling::Mark(0), "Your robot cleans (1, 3) over and over"),
        (Python, Filling::Mark(1), "backs onto (1, 2) facing west, but yours stops. The program prints 3"),
        (
            Python,
            Filling::Wall(CellTest::Is(0)),
            "Your robot drives into the wall at (1, 0). The program goes on to read",
        ),
        (Python, Filling::AfterTurn(TurnsUpdate::Keep), "it spins there for ever"),
        (
            Python,
            Filling::Turn(TurnFormula { by: 1, wraps: true }),
            "moves west onto (2, 1), but yours moves east onto (2, 3)",
        ),
        (Python, Filling::AfterAdvance(TurnsUpdate::Increment), "while (1, 1) beside it is still dirty"),
        (Python, Filling::Turn(TurnFormula { by: -1, wraps: false }), "The program comes to d = -5"),
        (Java, by_subtracting, "The program comes to d = -1"),
        (Python, by_subtracting, "no fault"),
    ] {
        let test_drive = test_drive(&FilledSolution { language, wording: Wording::Classic, fillings: vec![filling] });
        let said = fault(Language::English, &test_drive).unwrap_or("no fault".into()).replace('\u{a0}', " ");
        assert!(said.contains(sentence), "{filling:?}: {said}");
    }
}

/// Returns the text that the learner sees, plus a line that prints the variables each time round the loop.
fn watched_source(program: &FilledSolution) -> String {
    let lines = gapped(Language::English, program.wording, program.language).into_iter().map(|line| {
        let filling = line.blank.map(|blank| program.filling(blank).text(program.language)).unwrap_or_default();
        format!("{}{filling}{}\n", line.before, line.after)
    });
    let (opening, print) = match program.language {
        Python => ("while True:", "\n    print(r, c, d, count, flush=True)"),
        Cpp => ("while (true) {", "cout << r << ' ' << c << ' ' << d << ' ' << count << endl;"),
        Java => ("while (true) {", r#"System.out.println(r + " " + c + " " + d + " " + count);"#),
    };
    lines.collect::<String>().replace(opening, &format!("{opening}{print}"))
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

/// Returns the lines that the watched program should print, as far as the execution goes.
fn expected_lines(execution: &Execution) -> Vec<String> {
    let ends_a_round = |(place, tick): &(usize, &ExecutedTick)| {
        let goes_on = execution.ticks.get(place + 1).is_some_and(|next| next.rule == Some(Rule::Advance));
        *place == 0 || (tick.rule.is_some_and(|rule| rule != Rule::Stop) && !goes_on)
    };
    let rounds = execution.ticks.iter().enumerate().filter(ends_a_round);
    let rounds = rounds.map(|(_, it)| format!("{} {} {} {}", it.cell.row, it.cell.col, it.d, it.count));
    rounds.chain(if let Termination::Prints(count) = execution.end { Some(count.to_string()) } else { None }).collect()
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn the_robot_does_what_the_text_really_does() {
    const FURTHER: usize = 2000;
    for language in sample(2, SolutionLanguage::ALL) {
        let folder = tempfile::tempdir().unwrap();
        let programs =
            Wording::ALL.map(|wording| programs(language, wording, if is_sweep() { 20 } else { 3 })).concat();
        for (program, words) in
            programs.iter().zip(build(language, programs.iter().map(watched_source).collect(), folder.path()))
        {
            for room in [test_drive(program).built_in.room(), BuiltInRoom::SAMPLE_2.room()] {
                let execution = program.run(&room);
                let expected = expected_lines(&execution);
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
                let mut child = command.spawn().unwrap();
                child.stdin.take().unwrap().write_all(input::write(&room).as_bytes()).unwrap();
                let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
                let printed: Vec<_> = lines.take(expected.len() + FURTHER).collect();
                child.kill().unwrap();
                child.wait().unwrap();
                assert_eq!(printed.get(..expected.len()), Some(&expected[..]), "{program:?}");
                let further = match (execution.end, language) {
                    (Termination::Loops, _) => FURTHER,
                    // In these two cases the real program goes on with whatever it finds there.
                    (Termination::OutsideRoom(_) | Termination::OutsideTable(_), Cpp) => continue,
                    (Termination::OutsideRoom(cell), Python) if cell.row.min(cell.col) < 0 => continue,
                    _ => 0,
                };
                assert_eq!(printed.len() - expected.len(), further, "{program:?}");
            }
        }
    }
}
