//! Tests the loops that a learner can put together, and what is said of them.

use super::real_programs::{assert_agrees, build, compiles, watched};
use crate::input;
use crate::lesson::arrangement::{Arrangement, DEEPEST, PlacedLine, shuffled, text};
use crate::lesson::execution::{BuiltProgram, Termination};
use crate::lesson::solution::SolutionLanguage::{self, Cpp, Java, Python};
use crate::lesson::test_drive::TestDrive;
use crate::reference::Plan;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::Wording::{self, Classic};
use crate::sweep::is_sweep;
use crate::words::messages::Language::English;
use crate::words::sentences::course::{fault, syntax_error};
use crate::words::sentences::solution::listing;
use std::collections::HashSet;

/// Reads an arrangement from Python's lines, with `|` between them and a space for each level of indentation.
fn arrangement(python: &str) -> Arrangement {
    let mut arrangement = Arrangement::default();
    for line in python.split('|') {
        let mut spare = arrangement.spare_lines(Classic).into_iter();
        let purpose = spare.find(|each| text(*each, Python, Classic) == line.trim_start()).expect(line);
        arrangement.lines.push(PlacedLine { purpose, depth: line.len() - line.trim_start().len() });
    }
    arrangement
}

fn what_is_said(language: SolutionLanguage, python: &str) -> String {
    let said = match BuiltProgram::arranged(language, Classic, &arrangement(python)) {
        Ok(program) => fault(English, &TestDrive::new(&program, BuiltInRoom::EXPLAINER)).unwrap_or("no fault".into()),
        Err(error) => syntax_error(English, error, language, Classic),
    };
    said.replace('\u{a0}', " ")
}

/// Returns the solution after a few random changes, of the kinds that a learner makes.
fn mutated(wording: Wording, dice: &mut Dice) -> Arrangement {
    let mut arrangement = Arrangement::solution(wording);
    for _ in 0..dice.between(1, 3) {
        let index = dice.below(arrangement.lines.len());
        match dice.below(8) {
            0 => arrangement.lines.truncate(index + 1),
            1 | 2 => arrangement.lines[index].depth = dice.below(DEEPEST),
            3 if arrangement.lines.len() > 1 => _ = arrangement.lines.remove(index),
            _ => {
                let purpose = dice.pick(&shuffled(wording));
                arrangement.remove(purpose);
                let index = index.min(arrangement.lines.len());
                arrangement.lines.insert(index, PlacedLine { purpose, depth: arrangement.natural_depth(index) });
            }
        }
    }
    arrangement
}

/// Returns the whole program: the solution up to its loop, and then the rows that the learner sees.
fn source(arrangement: &Arrangement, language: SolutionLanguage, wording: Wording) -> String {
    let (opening, closing) = arrangement.frame(language);
    let solution = listing(English, wording, language.solution(wording)).text;
    let mut source = format!("{}{opening}\n", solution.split(opening).next().unwrap());
    for row in arrangement.source(language, wording) {
        source += &format!("{}{}\n", "    ".repeat(row.depth + 1), row.text);
    }
    let end = match language {
        Python => "",
        Cpp => "}\n",
        Java => "}}\n",
    };
    format!("{source}{}\n{end}", closing.join("\n"))
}

#[test]
fn the_lines_in_their_order_are_the_solution() {
    // The solutions leave out the braces round a single statement.
    let bare = |source: &str| -> String {
        let code = source.lines().map(|line| line.split("  #").next().unwrap().split("  //").next().unwrap());
        code.flat_map(str::chars).filter(|c| !" {}".contains(*c)).collect()
    };
    for (language, wording) in SolutionLanguage::ALL.into_iter().flat_map(|it| Wording::ALL.map(|each| (it, each))) {
        let solution = listing(English, wording, language.solution(wording)).text;
        assert_eq!(bare(&source(&Arrangement::solution(wording), language, wording)), bare(&solution));
        assert_eq!(Arrangement::solution(wording).spare_lines(wording).len(), 3);
    }
}

const CLEAN: &str = "if room[r][c] == 0:| room[r][c] = 2| count += 1";
const LOOK: &str = "elif turns < 4:| d = (d + 3) % 4| nr, nc = r + DR[d], c + DC[d]";
const ADVANCE: &str = " if room[nr][nc] == 0:|  r, c = nr, nc|  turns = 0| else:|  turns += 1";
const BEHIND: &str = "else:| nr, nc = r - DR[d], c - DC[d]";
const BACK_UP: &str = " if room[nr][nc] == 1:|  break| r, c = nr, nc| turns = 0";

#[test]
fn loops_that_differ_from_the_solution_and_behave_rightly_are_right() {
    let counts_first = "if room[r][c] == 0:| count += 1| room[r][c] = 2";
    let branches_swapped = " if room[nr][nc] != 0:|  turns += 1| else:|  turns = 0|  r, c = nr, nc";
    let counts_every_turn = " turns += 1| if room[nr][nc] == 0:|  r, c = nr, nc|  turns = 0";
    let turns_left_by_three_rights = "elif turns < 4:| d = (d + 1) % 4| d = (d + 2) % 4| nr, nc = r + DR[d], c + DC[d]";
    let backs_up_in_an_else = " turns = 0| if room[nr][nc] == 1:|  break| else:|  r, c = nr, nc";
    for parts in [
        [counts_first, LOOK, branches_swapped, BEHIND, BACK_UP],
        [CLEAN, turns_left_by_three_rights, counts_every_turn, BEHIND, backs_up_in_an_else],
    ] {
        for language in SolutionLanguage::ALL {
            assert_eq!(what_is_said(language, &parts.join("|")), "no fault");
        }
    }
}

/// The expected sentences were worked out from the lines, in the room `explainer`.
#[test]
fn a_loop_is_answered_with_what_its_robot_does_or_with_why_it_cannot_run() {
    let stops_at_clean = " if room[nr][nc] != 0:|  break| r, c = nr, nc| turns = 0";
    let ahead = "nr, nc = r + DR[d], c + DC[d]";
    for (language, lines, sentence) in [
        (Python, CLEAN, "never leaves (2, 2): it stands there for ever"),
        (Python, &[CLEAN, LOOK].join("|"), "never leaves (2, 2): it spins there for ever"),
        (Python, "if room[r][c] == 0:| room[r][c] = 2|count += 1", "stays on (2, 2), and counts it over and over"),
        (Java, "break", "does not count (2, 2) while it is there. The program prints 0, and the answer is 5."),
        (Cpp, &[CLEAN, ahead, "r, c = nr, nc"].join("|"), "It goes on, right out of the room."),
        (
            Python,
            &[CLEAN, LOOK, ADVANCE, BEHIND, stops_at_clean].join("|"),
            "The program prints 2, and the answer is 5.",
        ),
        (Python, "r, c = nr, nc", "fails at “r, c = nr, nc”, because no line has set nr and nc yet"),
        (Cpp, "r, c = nr, nc", "“r = nr, c = nc;” uses nr and nc. They must be declared"),
        (Python, "if room[r][c] == 0:|count += 1", "“if room[r][c] == 0:” needs a line indented under it."),
        (Python, "count += 1| break", "“break” is not level"),
        (Java, &format!("{CLEAN}| else:"), "“else” must follow an if"),
        (Java, "break|count += 1", "“count++;” comes straight after break"),
        (Java, &format!("{ahead}|{CLEAN}|{BEHIND}"), "where they are declared already"),
        (Cpp, &format!("{ahead}|{CLEAN}|{BEHIND}"), "stands there for ever"),
    ] {
        let said = what_is_said(language, lines);
        assert!(said.contains(sentence), "{language:?} {lines}: {said}");
    }
}

#[test]
fn a_loop_is_called_right_only_if_it_gives_the_reference_robots_answer_in_other_rooms_too() {
    let mut dice = Dice::new(35);
    let rooms: Vec<_> = (0..40).map(|_| scattered(dice.between(3, 9), dice.between(3, 9), 0.2, &mut dice)).collect();
    let mut right_loops = 0;
    for _ in 0..if is_sweep() { 20_000 } else { 300 } {
        let (language, wording) = (dice.pick(&SolutionLanguage::ALL), dice.pick(&Wording::ALL));
        let Ok(program) = BuiltProgram::arranged(language, wording, &mutated(wording, &mut dice)) else { continue };
        let test_drive = TestDrive::new(&program, BuiltInRoom::EXPLAINER);
        if fault(English, &test_drive).is_none() {
            right_loops += 1;
            for room in &rooms {
                let answer = Plan::parse(&input::write(room)).answer();
                assert_eq!(program.run(room).end, Termination::Prints(answer), "{program:?}");
            }
        }
    }
    assert!(right_loops >= 5);
}

#[test]
fn hints_lead_from_any_arrangement_to_the_solution() {
    let mut dice = Dice::new(3);
    for wording in Wording::ALL.repeat(100) {
        let mut arrangement = mutated(wording, &mut dice);
        for _ in shuffled(wording) {
            arrangement.mend_first_difference(wording);
        }
        assert_eq!(source(&arrangement, Python, wording), source(&Arrangement::solution(wording), Python, wording));
    }
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn real_compilers_refuse_and_run_what_the_interpreter_does() {
    let (most_programs, most_refusals_of_a_kind) = if is_sweep() { (80, 8) } else { (10, 1) };
    for language in SolutionLanguage::ALL {
        let folder = tempfile::tempdir().unwrap();
        let mut dice = Dice::new(14503);
        let (mut programs, mut sources, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
        for wording in Wording::ALL.repeat(1000) {
            let arrangement = mutated(wording, &mut dice);
            let source = source(&arrangement, language, wording);
            match BuiltProgram::arranged(language, wording, &arrangement) {
                Ok(program) if programs.len() < most_programs => {
                    programs.push(program);
                    sources.push(watched(&source, language, 4 + 4 * arrangement.lines[0].depth));
                }
                Err(error) if refusals.iter().filter(|kind| **kind == error.kind).count() < most_refusals_of_a_kind => {
                    assert!(!compiles(language, &source, folder.path()), "{error:?} in\n{source}");
                    refusals.push(error.kind);
                }
                _ => {}
            }
        }
        let kinds: HashSet<_> = refusals.iter().map(std::mem::discriminant).collect();
        assert_eq!(kinds.len(), if language == Java { 4 } else { 3 });
        for (program, words) in programs.iter().zip(build(language, sources, folder.path())) {
            for built_in in [TestDrive::new(program, BuiltInRoom::EXPLAINER).built_in, BuiltInRoom::SAMPLE_2] {
                assert_agrees(program, &words, &built_in.room());
            }
        }
    }
}
