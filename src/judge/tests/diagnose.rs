//! Tests of which cause is diagnosed from a program's answers, and when none is.

use super::{SUITE, hangs, judged, output, prints};
use crate::judge::examine::diagnose::Evidence;
use crate::judge::examine::investigation::choose_failure;
use crate::judge::output::{End, Output};
use crate::judge::reading::Reading;
use crate::judge::trial::Trial;
use crate::judge::{Cause, Diagnosis, Verdict};
use crate::lesson::changes::Changes;
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::rules::{Room, solve};
use std::sync::Arc;

fn diagnosis(trials: &[Trial]) -> Option<Diagnosis> {
    Evidence::new(trials, Reading::best_for(trials)).diagnose(false)
}

/// Returns the diagnosed cause, and whether it fits every room.
fn cause(trials: &[Trial]) -> Option<(Cause, bool)> {
    diagnosis(trials).map(|diagnosis| (diagnosis.cause, diagnosis.is_exact()))
}

/// Returns the output of a program that has these misreadings.
fn misreads(misreadings: &[Misreading], room: &Room) -> Output {
    match Changes::from_iter(misreadings.iter().copied()).answer(room) {
        RobotAnswer::Count(count) => prints(count),
        RobotAnswer::Loops => hangs(),
        RobotAnswer::Undefined => output(End::Signalled(11), "", ""),
    }
}

#[test]
#[ignore = "runs every misreading in the whole suite, over and over"]
fn each_misreading_that_gives_answers_is_named_by_them() {
    for misreading in Misreading::ALL.into_iter().filter(|each| *each != Misreading::TurnsWhenReversing) {
        let trials = judged(|room| misreads(&[misreading], room));
        assert_eq!(cause(&trials), Some((Cause::Misreading(misreading), true)));
    }
}

#[test]
fn a_misreading_that_loops_needs_paths_that_match() {
    let trials = judged(|room| misreads(&[Misreading::TurnsWhenReversing], room));
    assert_eq!(diagnosis(&trials), None);
    let paths = |misreading: Misreading, rooms| -> Vec<_> {
        let roomy = SUITE.iter().filter(|case| solve(&case.room) > 8).take(rooms);
        roomy
            .map(|case| Arc::new(Comparison::with_changes(case.room.clone(), Changes::from(misreading)).unwrap()))
            .collect()
    };
    let named = |paths: &[_]| Evidence::new(&trials, Reading::Whole).reconsider(None, paths).map(|each| each.cause);
    assert_eq!(
        named(&paths(Misreading::TurnsWhenReversing, 5)),
        Some(Cause::Misreading(Misreading::TurnsWhenReversing))
    );
    assert_eq!(named(&paths(Misreading::TurnsWhenReversing, 1)), None);
    assert_eq!(named(&paths(Misreading::NeverReverses, 5)), None);
    assert_eq!(named(&[]), None);
}

#[test]
fn crashes_and_a_handful_of_rooms_are_no_evidence() {
    let crashes = |room: &Room| if solve(room) == 1 { prints(1) } else { output(End::Signalled(11), "", "") };
    assert_eq!(diagnosis(&judged(crashes)), None);
    let clockwise = judged(|room| misreads(&[Misreading::Clockwise], room));
    let (right, wrong): (Vec<_>, Vec<_>) = clockwise.into_iter().partition(Trial::passed);
    assert_eq!(diagnosis(&[&right[..], &wrong[..5]].concat()), None);
}

#[test]
fn a_fault_that_is_only_like_a_misreading_is_not_named() {
    let mostly = |room: &Room| match Misreading::NeverReverses.answer(room) {
        RobotAnswer::Count(count) if room.area().is_multiple_of(7) => prints(count + 1),
        _ => misreads(&[Misreading::NeverReverses], room),
    };
    assert_eq!(diagnosis(&judged(mostly)), None);
}

#[test]
fn a_misreading_that_sometimes_crashes_is_a_near_match_unless_the_path_is_another() {
    let crashes = output(End::Exited(1), "", "IndexError");
    let trials =
        judged(|room| if room.rows() > 40 { crashes.clone() } else { misreads(&[Misreading::Clockwise], room) });
    assert_eq!(cause(&trials), Some((Cause::Misreading(Misreading::Clockwise), false)));
    let reconsidered = |misreading: Misreading| {
        let path = Comparison::with_changes(misreading.smallest_room().into(), Changes::from(misreading)).unwrap();
        Evidence::new(&trials, Reading::Whole).reconsider(diagnosis(&trials), &[path.into()])
    };
    assert!(reconsidered(Misreading::Clockwise).is_some() && reconsidered(Misreading::NeverReverses).is_none());
}

#[test]
fn two_misreadings_are_both_named() {
    let both = [Misreading::NeverReverses, Misreading::IgnoresHeading];
    let found = diagnosis(&judged(|room| misreads(&both, room))).unwrap();
    assert_eq!([Some(found.cause), found.also], both.map(|misreading| Some(Cause::Misreading(misreading))));
}

#[test]
fn a_program_that_printed_its_answer_did_finish() {
    assert_eq!(cause(&judged(|_| hangs())), Some((Cause::NeverStops, true)));
    assert_eq!(cause(&judged(|room| output(End::TimedOut, &solve(room).to_string(), ""))), None);
}

#[test]
fn runs_stopped_by_debugging_output_are_no_other_fault() {
    let flood = output(End::TooMuchOutput, &"1 1 1\n".repeat(9000), "");
    let trials =
        judged(|room| if solve(room) > 300 { flood.clone() } else { prints(format!("1 1 1\n{}\n", solve(room))) });
    assert_eq!(cause(&trials), Some((Cause::ExtraOutput, true)));
    let run_together = judged(|room| prints(format!("{}1 1 1\n1 2 1\n1 1 1\n", solve(room))));
    assert_eq!(cause(&run_together), Some((Cause::ExtraOutput, true)));
}

#[test]
fn a_number_that_is_right_by_luck_is_not_taken_for_the_answer() {
    let trials = judged(|room| prints(format!("ends on 2 1\n{}\n", solve(room) + 1)));
    assert_eq!(Reading::best_for(&trials), Reading::LastAlone);
}

#[test]
fn the_logic_is_judged_by_the_answer_among_extra_output() {
    let trials = judged(|room| prints(format!("start 3 4\n{}\n", Misreading::Clockwise.answer(room))));
    assert_eq!(cause(&trials), Some((Cause::Misreading(Misreading::Clockwise), true)));
    let (verdict, failure) = choose_failure(&trials, Reading::best_for(&trials), diagnosis(&trials)).unwrap();
    assert_eq!(verdict, Verdict::WrongAnswer);
    assert_ne!(Misreading::Clockwise.answer(&failure.room), RobotAnswer::Count(failure.expected));
}

#[test]
fn an_answer_is_found_by_its_label_among_other_numbers() {
    let noise = |room: &Room| "7\n".repeat(room.area() % 9 + 1);
    let trials = judged(|room| prints(format!("{}answer: {}\n{}", noise(room), solve(room), noise(room))));
    let reading = Reading::best_for(&trials);
    assert!(trials.iter().all(|trial| trial.is_right(reading)), "{reading:?}");
}
