//! Tests of whole checks, on the fake runner.

use super::fake::{Fake, FakeRun};
use super::{SUITE, hangs, prints};
use crate::judge::output::Output;
use crate::judge::source::SourceLanguage;
use crate::judge::{Cause, CheckOptions, Verdict};
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Room, solve};
use std::cell::Cell;
use std::time::Duration;

fn right(run: &FakeRun) -> Output {
    prints(solve(&run.room))
}

fn clockwise(run: &FakeRun) -> Output {
    let RobotAnswer::Count(count) = Misreading::Clockwise.answer(&run.room) else { unreachable!() };
    prints(count)
}

fn cold_runs(fake: &Fake) -> Vec<FakeRun> {
    fake.runs.borrow().iter().filter(|run| !run.is_warm).cloned().collect()
}

#[test]
fn a_right_program_starts_cold_only_in_the_samples_and_the_longest_runs() {
    let fake = Fake::new(&right);
    let report = fake.check();
    assert_eq!((report.findings.verdict, report.tally.passed), (Verdict::Accepted, SUITE.len()));
    assert_eq!(Vec::from_iter(cold_runs(&fake).iter().map(|run| run.room.rows())), [3, 11, 50, 50, 50]);
    assert!(fake.recorded.borrow().is_empty());
}

#[test]
fn a_wrong_program_is_diagnosed_and_shrunk_and_its_room_is_run_cold_and_recorded() {
    let fake = Fake::new(&clockwise);
    let findings = fake.check().findings;
    assert_eq!((findings.verdict, findings.misreading()), (Verdict::WrongAnswer, Some(Misreading::Clockwise)));
    let room = findings.counterexample.unwrap().room;
    assert_eq!(room.area(), 20);
    assert!(cold_runs(&fake).iter().any(|run| run.room == *room) && fake.recorded.borrow().contains(&room));
}

#[test]
fn no_warm_run_counts_once_one_differs_from_a_cold_start() {
    let is_sample_2 = |room: &Room| *room == BuiltInRoom::SAMPLE_2.room();
    let wrong_when_warm = |run: &FakeRun| if run.is_warm && !is_sample_2(&run.room) { prints(0) } else { right(run) };
    assert_eq!(Fake::new(&wrong_when_warm).check().tally.passed, SUITE.len());

    let right_when_warm = |run: &FakeRun| if run.is_warm { right(run) } else { prints(1) };
    let one_cell_rooms = SUITE.iter().filter(|case| solve(&case.room) == 1).count();
    assert_eq!(Fake::new(&right_when_warm).check().tally.passed, one_cell_rooms);
}

#[test]
fn one_stall_is_no_verdict_and_its_room_runs_again_alone() {
    let launches = Cell::new(0);
    let stalls_once = |run: &FakeRun| {
        // A warm run that hangs is retried cold, so every room starts cold.
        if run.is_warm {
            return hangs();
        }
        launches.set(launches.get() + 1);
        if launches.get() == 31 { hangs() } else { right(run) }
    };
    let fake = Fake::new(&stalls_once);
    let tally = fake.check().tally;
    assert_eq!((tally.passed, tally.is_cut_short), (SUITE.len(), false));
    let runs = cold_runs(&fake);
    assert_eq!(Vec::from_iter(runs.iter().filter(|run| run.seconds == 8.0).map(|run| run.company)), [0]);
    assert!(runs.iter().any(|run| run.company == 1));
}

#[test]
fn a_slow_program_has_the_time_that_the_judge_allowed() {
    let slow = |run: &FakeRun| {
        if run.seconds > 3.0 { Output { elapsed: Duration::from_secs(3), ..right(run) } } else { hangs() }
    };
    let fake = Fake::new(&slow);
    assert_eq!(fake.check().tally.passed, SUITE.len());
    assert_eq!(cold_runs(&fake).len(), SUITE.len() + 2, "only the samples are run twice");
}

#[test]
fn a_hang_is_confirmed_in_the_smallest_room_and_the_tally_is_cut_short() {
    let program = |run: &FakeRun| if solve(&run.room) > 1 { hangs() } else { prints(1) };
    let fake = Fake::new(&program);
    let report = fake.check();
    let confirmed = cold_runs(&fake).into_iter().find(|run| run.seconds == 8.0).unwrap();
    assert_eq!(confirmed.room, *SUITE.iter().find(|case| solve(&case.room) > 1).unwrap().room);
    assert!(report.tally.is_cut_short && report.findings.verdict == Verdict::TimeLimit);
    assert_eq!(report.tally.samples, [Verdict::Accepted, Verdict::TimeLimit]);
}

#[test]
fn a_program_that_hangs_everywhere_is_waited_for_little_longer_than_the_judge_would() {
    let fake = Fake::new(&|_| hangs());
    let report = fake.check();
    assert_eq!(report.findings.diagnosis.unwrap().cause, Cause::NeverStops);
    assert_eq!(report.tally.samples, [Verdict::TimeLimit; 2]);
    assert!((10.0..11.0).contains(&fake.clock.get().as_secs_f64()), "{:?}", fake.clock);
}

#[test]
fn one_room_gives_its_findings_unless_it_cannot_tell() {
    let verdict = |fake: Fake| Some(fake.check_one_room(Misreading::Clockwise.smallest_room())?.findings.verdict);
    assert_eq!(verdict(Fake::new(&right)), Some(Verdict::Accepted));
    assert_eq!(verdict(Fake::new(&clockwise)), Some(Verdict::WrongAnswer));
    assert_eq!(verdict(Fake::new(&|_| prints("at 1 1\n4"))), None);
    assert_eq!(verdict(Fake::new(&|_| hangs())), None);
    let mut rejected = Fake::new(&right);
    rejected.rejection = Some("SyntaxError");
    assert_eq!(rejected.check().findings.compiler_output, "SyntaxError");
    assert_eq!(verdict(rejected), Some(Verdict::CompileError));
}

#[test]
fn a_chosen_time_limit_holds_for_the_second_run_too() {
    let second_run = |time_limit: Option<u64>, language| {
        let settings = CheckOptions { time_limit: time_limit.map(Duration::from_secs), ..CheckOptions::default() };
        settings.time_limits(Some(language)).second_run.as_secs()
    };
    assert_eq!(
        [SourceLanguage::Python, SourceLanguage::Java, SourceLanguage::C].map(|each| second_run(None, each)),
        [8, 5, 2]
    );
    assert_eq!(second_run(Some(1), SourceLanguage::Python), 1);
}
