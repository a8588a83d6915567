use super::{SUITE, hangs, prints};
use crate::judge::Submission;
use crate::judge::output::Output;
use crate::judge::running::examiner::Examiner;
use crate::judge::source::SourceLanguage;
use crate::judge::trial::Trial;
use crate::judge::{Report, Settings, Verdict};
use crate::rules::{Room, solve};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

/// A made-up Python program is given each room and its time limit in seconds.
fn examined(program: impl Fn(&Room, f64) -> Output + Sync) -> (Report, Vec<Trial>) {
    let runner = |input: &str, time: Duration| {
        Ok(program(&crate::input::read(input.as_bytes()).unwrap()[0], time.as_secs_f64()))
    };
    let limits = Settings::default().time_limits(Some(SourceLanguage::Python));
    let trials = Examiner::new(&runner, limits, &|_| {}).judge(&SUITE, 2).unwrap();
    let mut report = Report::new(&Submission::File("a.py".into()), None);
    report.count(&SUITE, &trials);
    (report, trials)
}

#[test]
fn one_stall_is_no_verdict_and_its_room_runs_again_alone() {
    let (launches, running, company) = (AtomicUsize::new(0), AtomicUsize::new(0), Mutex::new(Vec::new()));
    let (report, _) = examined(|room, seconds| {
        running.fetch_add(1, SeqCst);
        let output = if launches.fetch_add(1, SeqCst) == 30 { hangs() } else { prints(solve(room)) };
        let others = running.fetch_sub(1, SeqCst) - 1;
        company.lock().unwrap().extend((seconds == 8.0).then_some(others));
        output
    });
    assert_eq!((report.passed, report.is_cut_short), (SUITE.len(), false));
    assert_eq!(*company.lock().unwrap(), [0]);
}

#[test]
fn a_slow_program_has_the_time_that_the_judge_allowed() {
    let stalls = AtomicUsize::new(0);
    let (report, _) = examined(|room, seconds| match seconds > 3.0 {
        true => Output { elapsed: Duration::from_secs(3), ..prints(solve(room)) },
        false => {
            stalls.fetch_add(1, SeqCst);
            hangs()
        }
    });
    assert_eq!(report.passed, SUITE.len());
    assert!(stalls.load(SeqCst) <= crate::judge::running::threads::workers(), "only the first rooms are run twice");
}

#[test]
fn a_hang_is_confirmed_once_and_the_count_is_then_no_mark() {
    let (report, trials) = examined(|room, _| if solve(room) > 1 { hangs() } else { prints(1) });
    let confirmed: Vec<_> = trials.iter().filter(|trial| trial.ran_alone).collect();
    assert_eq!(confirmed.len(), 1);
    assert_eq!(confirmed[0].room, trials.iter().find(|trial| !trial.passed()).unwrap().room);
    assert_eq!(confirmed[0].time_limit, Duration::from_secs(8));
    assert!(report.is_cut_short);
    assert_eq!(report.samples, [Verdict::Accepted, Verdict::TimeLimit]);
}

#[test]
fn a_chosen_time_limit_holds_for_the_second_run_too() {
    let second_run = |time_limit: Option<u64>, language| {
        let settings = Settings { time_limit: time_limit.map(Duration::from_secs), ..Settings::default() };
        settings.time_limits(Some(language)).second_run.as_secs()
    };
    assert_eq!(
        [SourceLanguage::Python, SourceLanguage::Java, SourceLanguage::C].map(|each| second_run(None, each)),
        [8, 5, 2]
    );
    assert_eq!(second_run(Some(1), SourceLanguage::Python), 1);
}
