//! Runs a program in rooms on every core, within budgets of runs and of time.
//!
//! One timeout may be a stall of the machine, so the other workers pause and the room gets a *second run*, alone. If
//! that times out too, the program *hangs*. Its verdict is then settled, and the remaining rooms get little time.

use super::all_of;
use super::diagnose::LEAST_ROOMS;
use crate::input;
use crate::judge::output::{End, Output};
use crate::judge::runners::Executable;
use crate::judge::suite::SuiteRoom;
use crate::judge::trial::Trial;
use crate::judge::{Error, Progress, Stage};
use crate::rules::{Room, Simulation, Wording};
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

/// Shrinking stops after this many runs in all. The rest of a check's 450 launches are kept for compiling, for running
/// the reported room again and for tracing.
const MOST_RUNS: usize = 435;
/// A program that hangs still gets this long in a room. A crash that takes this long counts as slow.
const SHORTEST_TIME_LIMIT: Duration = Duration::from_millis(250);
/// Judging stops if the program hangs and has finished in none of this many rooms.
const ROOMS_OF_HANGING: usize = 6;
/// The time that is left after a program is seen to hang. It is short, since two timeouts have been waited for already.
const AFTER_A_HANG: TimeLeft = TimeLeft { judging: Duration::from_secs(4), shrinking: Duration::from_secs(7) };
/// The time that is left after a program is seen to crash slowly.
const AFTER_A_SLOW_CRASH: TimeLeft = TimeLeft { judging: Duration::from_secs(7), shrinking: Duration::from_secs(11) };
/// A diagnosis needs about this many rooms, since a misreading may be undefined in a few of them.
const ROOMS_FOR_A_DIAGNOSIS: usize = LEAST_ROOMS + 4;

#[derive(Clone, Copy, Debug)]
pub struct TimeLimits {
    pub usual: Duration,
    /// Applies to a room that has timed out once.
    pub second_run: Duration,
}

/// Whether runs may be warm.
#[derive(Clone, Copy, PartialEq)]
pub enum Starts {
    Cold,
    /// Runs are warm once a sample has given the same result warm and cold.
    WarmIfAlike,
}

/// Runs one program in rooms, and adapts its time limits to how the program has behaved.
pub(in crate::judge) struct Examiner<'a, P> {
    program: &'a P,
    limits: TimeLimits,
    progress: &'a dyn Fn(Progress),
    history: RefCell<History>,
}

/// What the runs so far have shown about the program.
#[derive(Default)]
struct History {
    runs: usize,
    /// Holds the durations of the cold runs that ended by themselves, sorted from the shortest.
    times: Vec<Duration>,
    /// Is true once a room has timed out twice.
    hangs: bool,
    /// Is true once a room has needed the second run's time, since other rooms may need it too.
    is_slow: bool,
    trusts_warm_runs: bool,
    /// Is set once the program hangs or crashes slowly.
    deadlines: Option<Deadlines>,
}

/// How long from now judging and shrinking may go on.
struct TimeLeft {
    judging: Duration,
    shrinking: Duration,
}

/// The times at which judging and shrinking must stop, by the executable's clock.
#[derive(Clone, Copy)]
struct Deadlines {
    judging: Duration,
    shrinking: Duration,
}

/// The cases that are still to be run, as indices into the suite.
struct Queue {
    waiting: VecDeque<usize>,
    /// Holds the samples' trials. They run before the other rooms, and are taken from here when their turn comes.
    samples: HashMap<usize, Trial>,
    /// Is true while a room that timed out waits for the other runs to end, so that it can run again alone.
    is_paused: bool,
}

impl<'a, P: Executable> Examiner<'a, P> {
    pub fn new(program: &'a P, limits: TimeLimits, progress: &'a dyn Fn(Progress)) -> Self {
        Self { program, limits, progress, history: RefCell::default() }
    }

    /// Runs the suite, and returns the trials in its order. If time runs out, rooms are left out, but never the
    /// samples.
    pub async fn judge(&self, cases: &[SuiteRoom], starts: Starts) -> Result<Vec<Trial>, Error> {
        (self.progress)(Progress { stage: Stage::Judging, done: 0, of: cases.len() });
        let samples = self.run_samples(cases).await?;
        if starts == Starts::WarmIfAlike {
            self.try_warm(&samples).await?;
        }
        let samples = samples.into_iter().collect();
        let queue = RefCell::new(Queue { waiting: (0..cases.len()).collect(), samples, is_paused: false });
        let mut trials = Vec::new();
        loop {
            // A round lasts until the queue is empty or a timeout pauses it.
            let workers = (0..self.program.workers()).map(|_| self.work(cases, &queue));
            let mut round = all_of(workers).await?.concat();
            if round.is_empty() {
                break;
            }
            round.sort_by_key(|(index, _)| *index);
            for (index, mut trial) in round {
                if self.needs_second_run(&trial) {
                    (self.progress)(Progress { stage: Stage::Retrying, done: 0, of: 0 });
                    trial = self.run_alone(trial.room).await?;
                }
                trials.push((index, trial));
            }
            queue.borrow_mut().is_paused = false;
        }
        trials.sort_by_key(|(index, _)| *index);
        Ok(trials.into_iter().map(|(_, trial)| trial).collect())
    }

    /// Runs one room for the shrinker. Returns `None` if the budget of runs or of time is spent.
    pub async fn try_smaller(&self, room: Room) -> Result<Option<Trial>, Error> {
        let History { runs, deadlines, .. } = *self.history.borrow();
        (self.progress)(Progress { stage: Stage::Shrinking, done: runs, of: MOST_RUNS });
        if runs >= MOST_RUNS || deadlines.is_some_and(|deadlines| self.program.now() >= deadlines.shrinking) {
            return Ok(None);
        }
        Ok(Some(self.run(room.into(), Starts::WarmIfAlike, |ticks| self.time_limit(ticks)).await?))
    }

    /// Runs a room cold, with the second run's time limit. The caller must have no other run under way.
    pub async fn run_alone(&self, room: Arc<Room>) -> Result<Trial, Error> {
        let trial = self.run(room, Starts::Cold, |_| self.limits.second_run).await?;
        let mut history = self.history.borrow_mut();
        if trial.output.end != End::TimedOut {
            history.is_slow |= trial.output.elapsed > self.limits.usual;
        } else if !history.hangs {
            history.hangs = true;
            history.deadlines = Some(self.starting_now(AFTER_A_HANG));
        }
        Ok(Trial { ran_alone: true, ..trial })
    }

    /// Runs the samples cold, and returns each trial with its index in the suite.
    async fn run_samples(&self, cases: &[SuiteRoom]) -> Result<Vec<(usize, Trial)>, Error> {
        let indices: Vec<_> = (0..cases.len()).filter(|index| cases[*index].is_sample()).collect();
        let mut trials = Vec::new();
        for together in indices.chunks(self.program.workers()) {
            let run = |index: &usize| self.run(cases[*index].room.clone(), Starts::Cold, |_| self.limits.usual);
            trials.extend(all_of(together.iter().map(run)).await?);
        }
        Ok(indices.into_iter().zip(trials).collect())
    }

    /// Decides whether to trust warm runs, by running again, warm, the largest sample in which the program exited.
    async fn try_warm(&self, samples: &[(usize, Trial)]) -> Result<(), Error> {
        let Some((_, cold)) = samples.iter().rfind(|(_, trial)| matches!(trial.output.end, End::Exited(_))) else {
            return Ok(());
        };
        let warm = self.program.run_warm(input::write(&cold.room), self.limits.usual).await?;
        self.history.borrow_mut().trusts_warm_runs = warm.is_some_and(|warm| warm.is_like(&cold.output));
        Ok(())
    }

    /// Takes cases from the queue and runs them, one at a time. Returns each trial with its index in the suite.
    async fn work(&self, cases: &[SuiteRoom], queue: &RefCell<Queue>) -> Result<Vec<(usize, Trial)>, Error> {
        let mut trials = Vec::new();
        while let Some(index) = self.next_case(cases, queue) {
            let case = &cases[index];
            let starts = if case.is_among_the_longest() { Starts::Cold } else { Starts::WarmIfAlike };
            let sample = queue.borrow_mut().samples.remove(&index);
            let trial = match sample {
                Some(trial) => trial,
                None => self.run(case.room.clone(), starts, |ticks| self.time_limit(ticks)).await?,
            };
            if self.needs_second_run(&trial) {
                queue.borrow_mut().is_paused = true;
            }
            trials.push((index, trial));
        }
        Ok(trials)
    }

    fn needs_second_run(&self, trial: &Trial) -> bool {
        trial.is_in_doubt() && !self.history.borrow().hangs
    }

    /// Takes the next case from the queue. Returns `None` if the queue is empty or paused, or judging must stop.
    fn next_case(&self, cases: &[SuiteRoom], queue: &RefCell<Queue>) -> Option<usize> {
        let mut queue = queue.borrow_mut();
        if queue.is_paused {
            return None;
        }
        let done = cases.len() - queue.waiting.len();
        (self.progress)(Progress { stage: Stage::Judging, done, of: cases.len() });
        let history = self.history.borrow();
        let Some(deadlines) = history.deadlines else { return queue.waiting.pop_front() };
        if let Some(sample) = queue.waiting.iter().position(|index| cases[*index].is_sample()) {
            return queue.waiting.remove(sample);
        }
        let only_hangs = history.hangs && history.times.is_empty() && done >= ROOMS_OF_HANGING;
        // A diagnosis matters more than a small room, so judging may use shrinking's time until it has enough rooms.
        let deadline = if done < ROOMS_FOR_A_DIAGNOSIS { deadlines.shrinking } else { deadlines.judging };
        if self.program.now() < deadline && !only_hangs { queue.waiting.pop_front() } else { None }
    }

    /// Turns the time that is left for each step into deadlines.
    fn starting_now(&self, time_left: TimeLeft) -> Deadlines {
        let now = self.program.now();
        Deadlines { judging: now + time_left.judging, shrinking: now + time_left.shrinking }
    }

    /// Returns the time limit for a room whose correct run has this many ticks.
    fn time_limit(&self, ticks: u64) -> Duration {
        const MICROSECONDS_PER_TICK: u64 = 50;
        let history = self.history.borrow();
        let full_time = if history.is_slow { self.limits.second_run } else { self.limits.usual };
        if !history.hangs {
            return full_time;
        }
        // The verdict is settled, so the limit need only tell a hang from a usual run.
        let median = history.times.get(history.times.len() / 2).copied().unwrap_or_default();
        let short_time = (3 * median).max(SHORTEST_TIME_LIMIT) + Duration::from_micros(MICROSECONDS_PER_TICK * ticks);
        short_time.min(full_time)
    }

    /// Runs one room, warm if possible. `limit_for` gives the time limit from the ticks of the correct run.
    async fn run(&self, room: Arc<Room>, starts: Starts, limit_for: impl Fn(u64) -> Duration) -> Result<Trial, Error> {
        let end = Simulation::new(&room, Wording::Classic).finish();
        let time_limit = limit_for(end.tick());
        let input = input::write(&room);
        let may_be_warm = starts == Starts::WarmIfAlike && self.history.borrow().trusts_warm_runs;
        let warm = if may_be_warm { self.program.run_warm(input.clone(), time_limit).await? } else { None };
        let was_warm = warm.is_some();
        let output = match warm {
            Some(output) => output,
            None => {
                let output = self.program.run(input, time_limit).await?;
                self.learn_from(&output);
                output
            }
        };
        self.history.borrow_mut().runs += 1;
        Ok(Trial { room, expected: end.cleaned(), ticks: end.tick(), output, time_limit, ran_alone: false, was_warm })
    }

    /// Notes how long a cold run took, and sets deadlines if it crashed slowly.
    fn learn_from(&self, cold: &Output) {
        let mut history = self.history.borrow_mut();
        if matches!(cold.end, End::Exited(_) | End::Signalled(_)) {
            let index = history.times.partition_point(|time| *time < cold.elapsed);
            history.times.insert(index, cold.elapsed);
        }
        let has_crashed = !matches!(cold.end, End::Exited(0) | End::TimedOut);
        if has_crashed && cold.elapsed >= SHORTEST_TIME_LIMIT && history.deadlines.is_none() {
            history.deadlines = Some(self.starting_now(AFTER_A_SLOW_CRASH));
        }
    }
}
