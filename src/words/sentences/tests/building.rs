//! Tests the programs that the course's blanks make, and what is said of them.

use super::real_programs::{assert_agrees, build, watched};
use crate::lesson::blanks::{Blank, CellTest, Filling, TurnFormula, TurnsUpdate};
use crate::lesson::course::{CourseStep, Exercise, Task};
use crate::lesson::execution::BuiltProgram;
use crate::lesson::input_lines::{ReadSoFar, reading_lines};
use crate::lesson::solution::SolutionLanguage::{self, Cpp, Java, Python};
use crate::lesson::test_drive::TestDrive;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rules::{Simulation, Wording};
use crate::sweep::{is_sweep, sample};
use crate::words::messages::Language;
use crate::words::sentences::course::fault;
use crate::words::sentences::solution::gapped;

/// Returns a program for each single choice, the right program, and then `mixtures` random mixtures of choices.
fn programs(language: SolutionLanguage, wording: Wording, mixtures: usize) -> Vec<BuiltProgram> {
    let (blanks, mut dice) = (Blank::of_wording(wording), Dice::new(21));
    let singles = blanks.iter().flat_map(|blank| blank.choices()).filter(|it| *it != it.blank().right());
    let mut mixture = || -> Vec<_> {
        blanks.iter().map(|blank| if dice.chance(0.35) { dice.pick(&blank.choices()) } else { blank.right() }).collect()
    };
    let all = singles.map(|filling| vec![filling]).chain([Vec::new()]).chain((0..mixtures).map(|_| mixture()));
    all.map(|fillings| BuiltProgram::filled(language, wording, fillings)).collect()
}

fn test_drive(program: &BuiltProgram) -> TestDrive {
    let exercise = if let [filling] = program.fillings[..] { Exercise::of(filling.blank()) } else { Exercise::Tables };
    let step = CourseStep::ALL.into_iter().find(|step| step.task == Task::Build(exercise)).unwrap();
    TestDrive::new(program, step.built_in())
}

#[test]
fn each_blank_has_one_place_in_each_solution_and_offers_its_right_text() {
    for (language, wording) in SolutionLanguage::ALL.into_iter().flat_map(|it| Wording::ALL.map(|each| (it, each))) {
        let mut found: Vec<_> = gapped(Language::Korean, wording, language).iter().filter_map(|it| it.blank).collect();
        found.sort_by_key(|blank| Blank::ALL.iter().position(|each| each == blank));
        assert_eq!(found, Blank::of_wording(wording), "{language:?}");
    }
    assert!(Blank::ALL.iter().all(|blank| blank.choices().contains(&blank.right())));
}

#[test]
fn the_right_choices_follow_the_rules_tick_for_tick() {
    for (built_in, wording) in BuiltInRoom::ALL.into_iter().flat_map(|it| Wording::ALL.map(|each| (it, each))) {
        let room = built_in.room();
        let execution = BuiltProgram::filled(Java, wording, Vec::new()).run(&room);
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
        (
            Python,
            Filling::FirstCount(1),
            "Your robot counts (1, 3) more than once. The program prints 6, and the answer is 5.",
        ),
        (Python, Filling::Mark(0), "stays on (1, 3), and counts it over and over"),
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
        let test_drive = test_drive(&BuiltProgram::filled(language, Wording::Classic, vec![filling]));
        let said = fault(Language::English, &test_drive).unwrap_or("no fault".into()).replace('\u{a0}', " ");
        assert!(said.contains(sentence), "{filling:?}: {said}");
    }
}

/// Returns the text that the learner sees, plus a line that prints the variables each time round the loop.
fn watched_source(program: &BuiltProgram) -> String {
    let lines = gapped(Language::English, program.wording, program.language).into_iter().map(|line| {
        let filling = line.blank.map(|blank| program.filling(blank).text(program.language)).unwrap_or_default();
        format!("{}{filling}{}\n", line.before, line.after)
    });
    watched(&lines.collect::<String>(), program.language, 4)
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn the_robot_does_what_the_text_really_does() {
    for language in sample(2, SolutionLanguage::ALL) {
        let folder = tempfile::tempdir().unwrap();
        let programs =
            Wording::ALL.map(|wording| programs(language, wording, if is_sweep() { 20 } else { 3 })).concat();
        let commands = build(language, programs.iter().map(watched_source).collect(), folder.path());
        for (program, words) in programs.iter().zip(commands) {
            for room in [test_drive(program).built_in.room(), BuiltInRoom::SAMPLE_2.room()] {
                assert_agrees(program, &words, &room);
            }
        }
    }
}

#[test]
fn each_stage_of_reading_the_input_runs_the_lines_that_set_its_variables() {
    use ReadSoFar::*;
    for language in SolutionLanguage::ALL {
        for (stage, names) in [(Size, "n m"), (Start, "r c d"), (FirstRow, "for room"), (Everything, "for room")] {
            let lines = reading_lines(language).filter(|(number, _)| stage.code_lines(language).contains(number));
            let words: Vec<_> = lines.flat_map(|(_, line)| line.split(|c: char| !c.is_alphabetic())).collect();
            assert!(names.split(' ').all(|name| words.contains(&name)), "{language:?} {stage:?}: {words:?}");
        }
    }
}
