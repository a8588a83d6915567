//! Runs a program in rooms on every core, within a budget of launches and of waiting.

use super::diagnose::LEAST_ROOMS;
use super::process::{End, Launcher};
use super::program::Program;
use super::suite::Case;
use super::trial::Trial;
use super::{Error, Progress, Stage};
use crate::input;
use crate::rules::{Room, Simulation, Wording};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const MOST_LAUNCHES: usize = 400;
/// How long a program that has been seen to hang or to fail slowly is judged further, and then shrunk.
const JUDGING_TIME: Duration = Duration::from_secs(7);
const SHRINKING_TIME: Duration = Duration::from_secs(11);
const LEAST_PATIENCE: Duration = Duration::from_millis(250);

pub struct Examiner<'a> {
    program: &'a Program,
    launcher: &'a Launcher<'a>,
    time_limit: Duration,
    progress: &'a (dyn Fn(Progress) + Sync),
    experience: Mutex<Experience>,
}

#[derive(Default)]
struct Experience {
    /// How long the runs that ended by themselves took, in order.
    times: Vec<Duration>,
    hangs: bool,
    slow_since: Option<Instant>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        program: &'a Program,
        launcher: &'a Launcher,
        time_limit: Duration,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        Self { program, launcher, time_limit, progress, experience: Mutex::default() }
    }

    /// Takes the cases in order, so every one before the first failure has had the full time limit.
    pub fn judge(&self, cases: &[Case]) -> Result<Vec<Trial>, Error> {
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        // A slow starter on few cores gets the time for shrinking too, as a diagnosis matters more.
        let allowance = || if next.load(Ordering::Relaxed) < LEAST_ROOMS + 4 { SHRINKING_TIME } else { JUDGING_TIME };
        let work = || {
            let mut trials = Vec::new();
            while self.has_time(allowance()) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(case) = cases.get(index) else { break };
                trials.push((index, self.try_room(case.room.clone())?));
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                (self.progress)(Progress { stage: Stage::Judging, done, of: cases.len() });
            }
            Ok(trials)
        };
        let batches: Result<Vec<_>, Error> = thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        let mut trials: Vec<_> = batches?.into_iter().flatten().collect();
        trials.sort_by_key(|(index, _)| *index);
        Ok(trials.into_iter().map(|(_, trial)| trial).collect())
    }

    /// One more try while shrinking, unless the budget is spent. A launch is kept back for [`Self::confirm`].
    pub fn try_smaller(&self, room: Room) -> Result<Option<Trial>, Error> {
        let done = self.launcher.launches();
        (self.progress)(Progress { stage: Stage::Shrinking, done, of: MOST_LAUNCHES });
        (done + 1 < MOST_LAUNCHES && self.has_time(SHRINKING_TIME)).then(|| self.try_room(room.into())).transpose()
    }

    /// Runs a room with the full time limit.
    pub fn confirm(&self, room: Arc<Room>) -> Result<Trial, Error> {
        self.run(room, |_| self.time_limit)
    }

    fn try_room(&self, room: Arc<Room>) -> Result<Trial, Error> {
        self.run(room, |ticks| {
            let experience = self.experience();
            if !experience.hangs {
                return self.time_limit;
            }
            // The verdict is settled, and what is left is to tell a hang from a usual run.
            let usual = experience.times.get(experience.times.len() / 2).copied().unwrap_or_default();
            ((3 * usual).max(LEAST_PATIENCE) + Duration::from_micros(50 * ticks)).min(self.time_limit)
        })
    }

    fn run(&self, room: Arc<Room>, patience: impl Fn(u64) -> Duration) -> Result<Trial, Error> {
        let end = Simulation::new(&room, Wording::Classic).finish();
        let output = self.program.run(self.launcher, &input::write(&room), patience(end.tick()))?;
        let mut experience = self.experience();
        if matches!(output.end, End::Exited(_) | End::Signalled(_)) {
            let place = experience.times.partition_point(|time| *time < output.elapsed);
            experience.times.insert(place, output.elapsed);
        }
        experience.hangs |= output.end == End::TimedOut;
        if output.end != End::Exited(0) && (output.elapsed >= LEAST_PATIENCE || experience.hangs) {
            experience.slow_since.get_or_insert_with(Instant::now);
        }
        Ok(Trial { room, expected: end.cleaned(), ticks: end.tick(), output })
    }

    fn has_time(&self, allowed: Duration) -> bool {
        self.experience().slow_since.is_none_or(|since| since.elapsed() < allowed)
    }

    fn experience(&self) -> MutexGuard<'_, Experience> {
        self.experience.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
