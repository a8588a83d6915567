//! The lines and values that the window lights are those of the real programs, as the tracer records them.

use super::process::Launcher;
use super::program::{self, Built};
use super::recorder::{Patience, Recorder};
use crate::interrupt::Cancel;
use crate::judge::Submission;
use crate::judge::reading::Reading;
use crate::judge::trace::variable::Variable;
use crate::lesson::solution::{Effect, Purpose, SolutionLanguage};
use crate::messages::Language;
use crate::rooms::builtin::Lesson;
use crate::rules::{Timeline, Wording};
use crate::sentences::solution::listing;
use std::time::Duration;

fn assert_lit_as_it_runs(language: SolutionLanguage, wording: Wording) {
    let listing = listing(Language::Korean, wording, language.solution(wording));
    let submission = Submission::Pasted { text: listing.text.clone(), language: language.into() };
    let cancel = Cancel::default();
    let launcher = Launcher::new(&cancel).unwrap();
    let source = program::source_of(&submission).unwrap().unwrap();
    let Built::Program(program) = program::build(source, &launcher).unwrap() else { panic!("it does not compile") };
    let recorder = Recorder::build(&program, &launcher).unwrap().unwrap();
    let timeline = Timeline::new(Lesson::SAMPLE_2.room(), wording);
    let patience = Patience { time: Duration::from_secs(60), expects_long_setup: false };
    let run = recorder.record(0, timeline.shared_room().clone(), patience, Reading::Whole).unwrap();
    assert_eq!(run.answer, Some(57));

    let steps = &run.recording.steps;
    let purpose = |step: usize| listing.purposes[recorder.script.statements[steps[step].statement].line() - 1];
    let tagged: Vec<_> = (0..steps.len()).filter(|step| purpose(*step).is_some()).collect();
    // A line may hold two statements.
    let mut ran = tagged.chunk_by(|a, b| purpose(*a) == purpose(*b));
    let value = |name: &str, step: usize| run.number(&Variable::named(name), step).unwrap();

    let mut after = timeline.at(0);
    while let (before, Some(tick)) = (after, timeline.advance(&mut after)) {
        for lit in Purpose::run_by(tick.rule, wording) {
            let line = ran.next().unwrap();
            let (first, next) = (line[0], line[line.len() - 1] + 1);
            let place = format!("{language:?}, {wording:?}, tick {}, {lit:?}", after.robot.tick());
            assert_eq!(purpose(first), Some(*lit), "{place}");
            let cell = |row, col| [value(row, next), value(col, next)].map(|number| number as i32);
            match lit.effect(&before, &after) {
                Some(Effect::Sets { name, old, new }) => {
                    assert_eq!([value(name, first), value(name, next)], [old as i64, new as i64], "{place}");
                }
                Some(Effect::Finds(found)) => assert_eq!(cell("nr", "nc"), [found.row, found.col], "{place}"),
                Some(Effect::Moves(to)) => assert_eq!(cell("r", "c"), [to.row, to.col], "{place}"),
                Some(Effect::Prints(count)) => assert_eq!(run.answer, Some(count)),
                None => {}
            }
        }
    }
    assert_eq!(ran.next(), None);
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn the_lit_lines_and_their_values_are_what_each_solution_does() {
    for language in SolutionLanguage::ALL {
        Wording::ALL.into_iter().for_each(|wording| assert_lit_as_it_runs(language, wording));
    }
}
