//! Runs a program in rooms on every core, within a budget of runs and of waiting.

use super::all_of;
use super::diagnose::LEAST_ROOMS;
use crate::input;
use crate::judge::output::{End, Output};
use crate::judge::runners::Executable;
use crate::judge::suite::Case;
use crate::judge::trial::Trial;
use crate::judge::{Error, Progress, Stage};
use crate::rules::{Room, Simulation, Wording};
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

/// The rest of a check's 450 launches go on compiling, on the last room's second run and on tracing.
const MOST_RUNS: usize = 435;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// A program that has finished in none of this many rooms has shown all that it will.
const ROOMS_OF_HANGING: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct TimeLimits {
    pub usual: Duration,
    /// For a room that has timed out once.
    pub second_run: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Starts {
    Cold,
    /// Warm, once a sample has come out the same both ways.
    WarmIfAlike,
}

pub(in crate::judge) struct Examiner<'a, P> {
    program: &'a P,
    limits: TimeLimits,
    progress: &'a dyn Fn(Progress),
    experience: RefCell<Experience>,
}

#[derive(Default)]
struct Experience {
    runs: usize,
    /// How long the cold runs that ended by themselves took, in order.
    times: Vec<Duration>,
    /// A room has timed out twice.
    hangs: bool,
    /// A room has needed the second run's time, so others may too.
    is_slow: bool,
    trusts_warm_runs: bool,
    /// Set once the program is seen to fail slowly.
    deadlines: Option<Deadlines>,
}

/// By the program's clock.
#[derive(Clone, Copy)]
struct Deadlines {
    judging: Duration,
    shrinking: Duration,
}

/// The cases that are still to be run, by their places in the suite.
struct Queue {
    waiting: VecDeque<usize>,
    /// The samples run first, and count when their turn comes.
    samples: HashMap<usize, Trial>,
    /// A room has timed out, and is waiting for the machine to itself.
    is_paused: bool,
}

impl<'a, P: Executable> Examiner<'a, P> {
    pub fn new(program: &'a P, limits: TimeLimits, progress: &'a dyn Fn(Progress)) -> Self {
        Self { program, limits, progress, experience: RefCell::default() }
    }

    /// In the order of `cases`. Both samples are among them, even if time runs out.
    pub async fn judge(&self, cases: &[Case], starts: Starts) -> Result<Vec<Trial>, Error> {
        (self.progress)(Progress { stage: Stage::Judging, done: 0, of: cases.len() });
        let samples = self.run_samples(cases).await?;
        if starts == Starts::WarmIfAlike {
            self.try_warm(&samples).await?;
        }
        let samples = samples.into_iter().collect();
        let queue = RefCell::new(Queue { waiting: (0..cases.len()).collect(), samples, is_paused: false });
        let mut trials = Vec::new();
        loop {
            let mut batch = all_of((0..self.program.workers()).map(|_| self.work(cases, &queue))).await?.concat();
            if batch.is_empty() {
                break;
            }
            batch.sort_by_key(|(index, _)| *index);
            for (index, trial) in batch {
                let needs_second_run = self.needs_second_run(&trial);
                if needs_second_run {
                    (self.progress)(Progress { stage: Stage::Retrying, done: 0, of: 0 });
                }
                trials.push((index, if needs_second_run { self.run_alone(trial.room).await? } else { trial }));
            }
            queue.borrow_mut().is_paused = false;
        }
        trials.sort_by_key(|(index, _)| *index);
        Ok(trials.into_iter().map(|(_, trial)| trial).collect())
    }

    /// One more try while shrinking, unless the budget is spent.
    pub async fn try_smaller(&self, room: Room) -> Result<Option<Trial>, Error> {
        let Experience { runs, deadlines, .. } = *self.experience.borrow();
        (self.progress)(Progress { stage: Stage::Shrinking, done: runs, of: MOST_RUNS });
        if runs >= MOST_RUNS || deadlines.is_some_and(|deadlines| self.program.now() >= deadlines.shrinking) {
            return Ok(None);
        }
        Ok(Some(self.run(room.into(), Starts::WarmIfAlike, |ticks| self.patience(ticks)).await?))
    }

    /// A room's second run, which is cold. Nothing else may be running.
    pub async fn run_alone(&self, room: Arc<Room>) -> Result<Trial, Error> {
        let trial = self.run(room, Starts::Cold, |_| self.limits.second_run).await?;
        let mut experience = self.experience.borrow_mut();
        if trial.output.end != End::TimedOut {
            experience.is_slow |= trial.output.elapsed > self.limits.usual;
        } else if !experience.hangs {
            experience.hangs = true;
            // Two time-outs have been waited for already, and a smaller room's may follow.
            experience.deadlines = Some(self.deadlines_in_seconds(4, 7));
        }
        Ok(Trial { ran_alone: true, ..trial })
    }

    async fn run_samples(&self, cases: &[Case]) -> Result<Vec<(usize, Trial)>, Error> {
        let places: Vec<_> = (0..cases.len()).filter(|index| cases[*index].is_sample()).collect();
        let mut trials = Vec::new();
        for together in places.chunks(self.program.workers()) {
            let run = |index: &usize| self.run(cases[*index].room.clone(), Starts::Cold, |_| self.limits.usual);
            trials.extend(all_of(together.iter().map(run)).await?);
        }
        Ok(places.into_iter().zip(trials).collect())
    }

    /// With the larger of the samples in which the program exits.
    async fn try_warm(&self, samples: &[(usize, Trial)]) -> Result<(), Error> {
        let Some((_, cold)) = samples.iter().rfind(|(_, trial)| matches!(trial.output.end, End::Exited(_))) else {
            return Ok(());
        };
        let warm = self.program.run_warm(input::write(&cold.room), self.limits.usual).await?;
        self.experience.borrow_mut().trusts_warm_runs = warm.is_some_and(|warm| warm.is_like(&cold.output));
        Ok(())
    }

    async fn work(&self, cases: &[Case], queue: &RefCell<Queue>) -> Result<Vec<(usize, Trial)>, Error> {
        let mut trials = Vec::new();
        while let Some(index) = self.next_case(cases, queue) {
            let case = &cases[index];
            let starts = if case.is_among_the_longest() { Starts::Cold } else { Starts::WarmIfAlike };
            let sample = queue.borrow_mut().samples.remove(&index);
            let trial = match sample {
                Some(trial) => trial,
                None => self.run(case.room.clone(), starts, |ticks| self.patience(ticks)).await?,
            };
            queue.borrow_mut().is_paused |= self.needs_second_run(&trial);
            trials.push((index, trial));
        }
        Ok(trials)
    }

    fn needs_second_run(&self, trial: &Trial) -> bool {
        trial.is_in_doubt() && !self.experience.borrow().hangs
    }

    fn next_case(&self, cases: &[Case], queue: &RefCell<Queue>) -> Option<usize> {
        let mut queue = queue.borrow_mut();
        if queue.is_paused {
            return None;
        }
        let done = cases.len() - queue.waiting.len();
        (self.progress)(Progress { stage: Stage::Judging, done, of: cases.len() });
        let experience = self.experience.borrow();
        let Some(deadlines) = experience.deadlines else { return queue.waiting.pop_front() };
        if let Some(place) = queue.waiting.iter().position(|index| cases[*index].is_sample()) {
            return queue.waiting.remove(place);
        }
        let only_hangs = experience.hangs && experience.times.is_empty() && done >= ROOMS_OF_HANGING;
        // A slow starter on few cores gets the time for shrinking too, as a diagnosis matters more.
        let deadline = if done < LEAST_ROOMS + 4 { deadlines.shrinking } else { deadlines.judging };
        if self.program.now() < deadline && !only_hangs { queue.waiting.pop_front() } else { None }
    }

    fn deadlines_in_seconds(&self, judging: u64, shrinking: u64) -> Deadlines {
        let after = |seconds| self.program.now() + Duration::from_secs(seconds);
        Deadlines { judging: after(judging), shrinking: after(shrinking) }
    }

    fn patience(&self, ticks: u64) -> Duration {
        let experience = self.experience.borrow();
        let full_time = if experience.is_slow { self.limits.second_run } else { self.limits.usual };
        if !experience.hangs {
            return full_time;
        }
        // The verdict is settled, and what is left is to tell a hang from a usual run.
        let usual = experience.times.get(experience.times.len() / 2).copied().unwrap_or_default();
        ((3 * usual).max(LEAST_PATIENCE) + Duration::from_micros(50 * ticks)).min(full_time)
    }

    async fn run(&self, room: Arc<Room>, starts: Starts, patience: impl Fn(u64) -> Duration) -> Result<Trial, Error> {
        let end = Simulation::new(&room, Wording::Classic).finish();
        let time_limit = patience(end.tick());
        let input = input::write(&room);
        let may_be_warm = starts == Starts::WarmIfAlike && self.experience.borrow().trusts_warm_runs;
        let warm = if may_be_warm { self.program.run_warm(input.clone(), time_limit).await? } else { None };
        let was_warm = warm.is_some();
        let output = match warm {
            Some(output) => output,
            None => self.program.run(input, time_limit).await.inspect(|output| self.learn_from(output))?,
        };
        self.experience.borrow_mut().runs += 1;
        Ok(Trial { room, expected: end.cleaned(), ticks: end.tick(), output, time_limit, ran_alone: false, was_warm })
    }

    fn learn_from(&self, cold: &Output) {
        let mut experience = self.experience.borrow_mut();
        if matches!(cold.end, End::Exited(_) | End::Signalled(_)) {
            let place = experience.times.partition_point(|time| *time < cold.elapsed);
            experience.times.insert(place, cold.elapsed);
        }
        if !matches!(cold.end, End::Exited(0) | End::TimedOut) && cold.elapsed >= LEAST_PATIENCE {
            experience.deadlines.get_or_insert_with(|| self.deadlines_in_seconds(7, 11));
        }
    }
}
