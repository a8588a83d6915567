//! Runs a program in rooms on every core, within a budget of launches and of waiting.

use super::threads;
use crate::input;
use crate::judge::diagnose::LEAST_ROOMS;
use crate::judge::output::{End, Output};
use crate::judge::suite::Case;
use crate::judge::trial::Trial;
use crate::judge::{Error, Progress, Stage};
use crate::rules::{Room, Simulation, Wording};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The rest of a check's 450 launches go on compiling, on the last room's second run and on tracing.
const MOST_RUNS: usize = 435;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);

/// Runs the program on some input, for at most some time.
pub type Runner<'a> = dyn Fn(&str, Duration) -> Result<Output, Error> + Sync + 'a;

#[derive(Clone, Copy, Debug)]
pub struct TimeLimits {
    pub usual: Duration,
    /// For a room that has timed out once.
    pub second_run: Duration,
}

pub struct Examiner<'a> {
    runner: &'a Runner<'a>,
    limits: TimeLimits,
    progress: &'a (dyn Fn(Progress) + Sync),
    experience: Mutex<Experience>,
}

#[derive(Default)]
struct Experience {
    runs: usize,
    /// How long the runs that ended by themselves took, in order.
    times: Vec<Duration>,
    /// A room has timed out twice.
    hangs: bool,
    /// A room has needed the second run's time, so others may too.
    is_slow: bool,
    /// Set once the program is seen to fail slowly.
    deadlines: Option<Deadlines>,
}

#[derive(Clone, Copy)]
struct Deadlines {
    judging: Instant,
    shrinking: Instant,
}

impl Deadlines {
    fn in_seconds(judging: u64, shrinking: u64) -> Self {
        let after = |seconds| Instant::now() + Duration::from_secs(seconds);
        Self { judging: after(judging), shrinking: after(shrinking) }
    }
}

/// The cases that are still to be run, by their places in the suite.
struct Queue {
    waiting: VecDeque<usize>,
    /// A room has timed out, and is waiting for the machine to itself.
    is_paused: bool,
}

impl<'a> Examiner<'a> {
    pub fn new(runner: &'a Runner<'a>, limits: TimeLimits, progress: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { runner, limits, progress, experience: Mutex::default() }
    }

    /// In the order of `cases`. Both samples are among them, even if time runs out.
    pub fn judge(&self, cases: &[Case], workers: usize) -> Result<Vec<Trial>, Error> {
        let queue = Mutex::new(Queue { waiting: (0..cases.len()).collect(), is_paused: false });
        let mut trials = Vec::new();
        loop {
            let batches = threads::at_once(0..workers, |_| self.work(cases, &queue))?;
            let mut batch: Vec<_> = batches.into_iter().flatten().collect();
            if batch.is_empty() {
                break;
            }
            batch.sort_by_key(|(index, _)| *index);
            for (index, trial) in batch {
                let needs_second_run = trial.is_in_doubt() && !self.experience().hangs;
                if needs_second_run {
                    (self.progress)(Progress { stage: Stage::Retrying, done: 0, of: 0 });
                }
                trials.push((index, if needs_second_run { self.run_alone(trial.room)? } else { trial }));
            }
            locked(&queue).is_paused = false;
        }
        trials.sort_by_key(|(index, _)| *index);
        Ok(trials.into_iter().map(|(_, trial)| trial).collect())
    }

    /// One more try while shrinking, unless the budget is spent.
    pub fn try_smaller(&self, room: Room) -> Result<Option<Trial>, Error> {
        let done = self.experience().runs;
        (self.progress)(Progress { stage: Stage::Shrinking, done, of: MOST_RUNS });
        let has_time = self.experience().deadlines.is_none_or(|deadlines| Instant::now() < deadlines.shrinking);
        (done < MOST_RUNS && has_time).then(|| self.run(room.into(), |ticks| self.patience(ticks))).transpose()
    }

    /// A room's second run. Nothing else may be running.
    pub fn run_alone(&self, room: Arc<Room>) -> Result<Trial, Error> {
        let trial = self.run(room, |_| self.limits.second_run)?;
        let mut experience = self.experience();
        if trial.output.end != End::TimedOut {
            experience.is_slow |= trial.output.elapsed > self.limits.usual;
        } else if !experience.hangs {
            experience.hangs = true;
            // Two time-outs have been waited for already, and a smaller room's may follow.
            experience.deadlines = Some(Deadlines::in_seconds(4, 7));
        }
        Ok(Trial { ran_alone: true, ..trial })
    }

    fn work(&self, cases: &[Case], queue: &Mutex<Queue>) -> Result<Vec<(usize, Trial)>, Error> {
        let mut trials = Vec::new();
        while let Some(index) = self.next_case(cases, queue) {
            let case = &cases[index];
            let patience = |ticks| if case.is_sample() { self.full_time() } else { self.patience(ticks) };
            let trial = self.run(case.room.clone(), patience)?;
            if trial.is_in_doubt() && !self.experience().hangs {
                locked(queue).is_paused = true;
            }
            trials.push((index, trial));
        }
        Ok(trials)
    }

    fn next_case(&self, cases: &[Case], queue: &Mutex<Queue>) -> Option<usize> {
        let mut queue = locked(queue);
        if queue.is_paused {
            return None;
        }
        let done = cases.len() - queue.waiting.len();
        (self.progress)(Progress { stage: Stage::Judging, done, of: cases.len() });
        let Some(deadlines) = self.experience().deadlines else { return queue.waiting.pop_front() };
        if let Some(place) = queue.waiting.iter().position(|index| cases[*index].is_sample()) {
            return queue.waiting.remove(place);
        }
        // A slow starter on few cores gets the time for shrinking too, as a diagnosis matters more.
        let deadline = if done < LEAST_ROOMS + 4 { deadlines.shrinking } else { deadlines.judging };
        if Instant::now() < deadline { queue.waiting.pop_front() } else { None }
    }

    fn full_time(&self) -> Duration {
        if self.experience().is_slow { self.limits.second_run } else { self.limits.usual }
    }

    fn patience(&self, ticks: u64) -> Duration {
        let full_time = self.full_time();
        let experience = self.experience();
        if !experience.hangs {
            return full_time;
        }
        // The verdict is settled, and what is left is to tell a hang from a usual run.
        let usual = experience.times.get(experience.times.len() / 2).copied().unwrap_or_default();
        ((3 * usual).max(LEAST_PATIENCE) + Duration::from_micros(50 * ticks)).min(full_time)
    }

    fn run(&self, room: Arc<Room>, patience: impl Fn(u64) -> Duration) -> Result<Trial, Error> {
        let end = Simulation::new(&room, Wording::Classic).finish();
        let time_limit = patience(end.tick());
        let output = (self.runner)(&input::write(&room), time_limit)?;
        let mut experience = self.experience();
        experience.runs += 1;
        if matches!(output.end, End::Exited(_) | End::Signalled(_)) {
            let place = experience.times.partition_point(|time| *time < output.elapsed);
            experience.times.insert(place, output.elapsed);
        }
        if !matches!(output.end, End::Exited(0) | End::TimedOut) && output.elapsed >= LEAST_PATIENCE {
            experience.deadlines.get_or_insert_with(|| Deadlines::in_seconds(7, 11));
        }
        Ok(Trial { room, expected: end.cleaned(), ticks: end.tick(), output, time_limit, ran_alone: false })
    }

    fn experience(&self) -> MutexGuard<'_, Experience> {
        locked(&self.experience)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
