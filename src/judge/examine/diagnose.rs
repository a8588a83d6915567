//! Names a program's fault from its answers in many rooms. A wrong diagnosis is worse than none.

use crate::judge::output::End;
use crate::judge::reading::Reading;
use crate::judge::trial::Trial;
use crate::lesson::changes::Changes;
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::rules::Room;
use std::collections::HashSet;
use std::sync::Arc;

/// A misreading is diagnosed only if it is defined in at least this many of the rooms that were run.
pub const LEAST_ROOMS: usize = 20;
/// A misreading must predict this many wrong answers. Right answers, hangs and crashes could come from any program.
const LEAST_WRONG_ANSWERS: usize = 10;
/// A misreading that loops instead of answering must predict this many wrong paths.
const LEAST_WRONG_PATHS: usize = 3;

/// A fault that a diagnosis can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Misreading(Misreading),
    /// The answers are right, but the stack overflows in long runs.
    RecursionDepth,
    /// The answers are right, but are printed among other text.
    ExtraOutput,
    /// The program reads a file instead of standard input.
    ReadsAFile,
    /// The program does not finish even sample 1.
    NeverStops,
}

impl Cause {
    /// Returns the id that names the cause in JSON and in messages.
    pub fn id(self) -> &'static str {
        match self {
            Self::Misreading(misreading) => misreading.id(),
            Self::RecursionDepth => "recursion-depth",
            Self::ExtraOutput => "extra-output",
            Self::ReadsAFile => "reads-a-file",
            Self::NeverStops => "never-stops",
        }
    }
}

/// The cause of a program's failures, and how well it fits them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Diagnosis {
    pub cause: Cause,
    /// Holds a second fault, which accounts for the rooms that `cause` does not.
    pub also: Option<Cause>,
    /// Counts the rooms in which `cause` predicts what the program did, out of the `of` rooms that are evidence.
    pub matched: usize,
    pub of: usize,
}

impl Diagnosis {
    pub fn is_exact(self) -> bool {
        self.matched == self.of
    }

    /// Returns the share of rooms that match, in thousandths.
    fn share_matched(self) -> usize {
        self.matched * 1000 / self.of.max(1)
    }

    /// Tests whether each diagnosed misreading starts the robot on the floor in this room.
    pub(super) fn is_defined_in(self, room: &Room) -> bool {
        [Some(self.cause), self.also].iter().all(|cause| match cause {
            Some(Cause::Misreading(misreading)) => misreading.is_defined_in(room),
            _ => true,
        })
    }
}

/// The trials that a diagnosis rests on, in the suite's order, which begins with sample 1.
pub struct Evidence<'a> {
    trials: Vec<&'a Trial>,
    reading: Reading,
}

impl<'a> Evidence<'a> {
    pub fn new(trials: &'a [Trial], reading: Reading) -> Self {
        Self { trials: trials.iter().filter(|trial| !trial.is_stopped_by_debug_output(reading)).collect(), reading }
    }

    /// Diagnoses the program from its answers alone. The surest explanations are tried first.
    pub fn diagnose(&self, opens_a_file: bool) -> Option<Diagnosis> {
        let fits = Misreading::ALL.map(|misreading| self.fit(&[misreading]));
        let exact = || fits.iter().find(|fit| fit.explains_all_but(|_| false)).map(Fit::diagnosis);
        let exact_but_for_depth = || {
            let fit = fits.iter().find(|fit| fit.explains_all_but(Trial::is_too_deep))?;
            Some(Diagnosis { also: Some(Cause::RecursionDepth), ..fit.diagnosis() })
        };
        let nearest = || fits.iter().filter_map(Fit::near_match).max_by_key(|near| near.share_matched());
        self.reads_a_file(opens_a_file)
            .or_else(|| self.extra_output())
            .or_else(exact)
            .or_else(|| self.never_stops())
            .or_else(|| self.recursion_depth())
            .or_else(exact_but_for_depth)
            .or_else(|| self.two_misreadings(&fits))
            .or_else(nearest)
    }

    /// Revises a diagnosis in the light of the program's paths, of which the first is from the reported room.
    /// Paths can prove a misreading that never gives an answer, and can refute a near match.
    pub fn reconsider(&self, diagnosis: Option<Diagnosis>, paths: &[Arc<Comparison>]) -> Option<Diagnosis> {
        let Some(diagnosis) = diagnosis else { return self.looping_misreading(paths) };
        let is_near_match = diagnosis.also.is_none() && !diagnosis.is_exact();
        if is_near_match
            && let Cause::Misreading(misreading) = diagnosis.cause
            && let Some(path) = paths.first()
            && !path.follows(misreading, path.first_wrong_move().unwrap_or(u64::MAX))
        {
            return None;
        }
        Some(diagnosis)
    }

    /// Finds a misreading that loops in some room, and predicts both the program's paths and its result in every room.
    fn looping_misreading(&self, paths: &[Arc<Comparison>]) -> Option<Diagnosis> {
        for misreading in Misreading::ALL {
            if walks_alike(misreading, paths) {
                let fit = self.fit(&[misreading]);
                if fit.loops() && fit.misses().next().is_none() {
                    return Some(fit.diagnosis());
                }
            }
        }
        None
    }

    /// Works out what a robot with all of `misreadings` would answer in each trial's room.
    fn fit(&self, misreadings: &[Misreading]) -> Fit<'a> {
        let changes: Changes = misreadings.iter().copied().collect();
        let predictions = self.trials.iter().map(|trial| (*trial, changes.answer(&trial.room)));
        let predictions = predictions.filter(|(_, answer)| *answer != RobotAnswer::Undefined).collect();
        Fit { misreading: misreadings[0], reading: self.reading, predictions }
    }

    /// Makes a diagnosis of `cause`, counting the trials for which `matches` is true.
    fn counting(&self, cause: Cause, matches: impl Fn(&Trial) -> bool) -> Diagnosis {
        let matched = self.trials.iter().filter(|trial| matches(trial)).count();
        Diagnosis { cause, also: None, matched, of: self.trials.len() }
    }

    /// Finds two misreadings that together predict every room. The one that predicts more by itself is named first.
    fn two_misreadings(&self, fits: &[Fit]) -> Option<Diagnosis> {
        for (index, first) in fits.iter().enumerate() {
            for second in &fits[index + 1..] {
                let both = [first.misreading, second.misreading];
                // This stops at the first miss. Nearly every pair misses in a small room, before the costly large ones.
                let predicts_all = self.trials.iter().all(|trial| match Changes::from_iter(both).answer(&trial.room) {
                    RobotAnswer::Undefined => true,
                    prediction => first.agrees(trial, prediction),
                });
                if predicts_all && self.fit(&both).has_enough_evidence() {
                    let mut diagnoses = [first.diagnosis(), second.diagnosis()];
                    diagnoses.sort_by_key(|diagnosis| diagnosis.share_matched());
                    let [weaker, stronger] = diagnoses;
                    return Some(Diagnosis { also: Some(weaker.cause), ..stronger });
                }
            }
        }
        None
    }

    fn reads_a_file(&self, opens_a_file: bool) -> Option<Diagnosis> {
        let signs = ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT", "kind: NotFound"];
        let complains = self.trials.iter().all(|trial| !trial.passed() && trial.output.stderr.mentions(&signs));
        // C prints no error when `freopen` fails. If the file does exist, every run reads the same room from it.
        let outputs: HashSet<_> = self.trials.iter().map(|trial| trial.output.stdout.head()).collect();
        let is_silent = self.trials.iter().all(|trial| trial.output.stderr.head().is_empty());
        let ignores_its_input = opens_a_file && outputs.len() == 1 && is_silent;
        let hangs = self.trials.iter().all(|trial| trial.never_finished());
        (complains || (ignores_its_input && !hangs)).then(|| self.counting(Cause::ReadsAFile, |_| true))
    }

    fn extra_output(&self) -> Option<Diagnosis> {
        let diagnosis = self.counting(Cause::ExtraOutput, |trial| trial.is_right(self.reading));
        (self.reading != Reading::Whole && diagnosis.is_exact()).then_some(diagnosis)
    }

    fn never_stops(&self) -> Option<Diagnosis> {
        let sample_1 = self.trials.first()?;
        sample_1.never_finished().then(|| self.counting(Cause::NeverStops, Trial::never_finished))
    }

    fn recursion_depth(&self) -> Option<Diagnosis> {
        let diagnosis =
            self.counting(Cause::RecursionDepth, |trial| trial.is_right(self.reading) || trial.is_too_deep());
        (diagnosis.is_exact() && self.trials.iter().any(|trial| trial.is_too_deep())).then_some(diagnosis)
    }
}

/// Tests whether the program took the misreading's path in every room, and several of those paths are wrong.
fn walks_alike(misreading: Misreading, paths: &[Arc<Comparison>]) -> bool {
    let wrong = paths.iter().filter(|path| path.first_wrong_move().is_some());
    wrong.count() >= LEAST_WRONG_PATHS && paths.iter().all(|path| path.follows(misreading, u64::MAX))
}

/// The predictions of a misreading, or of a pair, in the rooms where they are defined, beside the program's trials.
struct Fit<'a> {
    misreading: Misreading,
    reading: Reading,
    predictions: Vec<(&'a Trial, RobotAnswer)>,
}

impl Fit<'_> {
    /// Tests whether the program did what was predicted: gave that answer, or never finished.
    fn agrees(&self, trial: &Trial, prediction: RobotAnswer) -> bool {
        match prediction {
            RobotAnswer::Count(count) => trial.answer(self.reading) == Some(count),
            // Endless recursion in native code ends in a memory fault, with no message.
            _ => trial.never_finished() || trial.output.end.is_memory_fault() || trial.output.end == End::TooMuchMemory,
        }
    }

    /// Returns the trials whose result was not predicted.
    fn misses(&self) -> impl Iterator<Item = &Trial> {
        self.predictions.iter().filter(|(trial, answer)| !self.agrees(trial, *answer)).map(|(trial, _)| *trial)
    }

    fn loops(&self) -> bool {
        self.predictions.iter().any(|(_, answer)| *answer == RobotAnswer::Loops)
    }

    /// Counts the program's wrong answers that were predicted.
    fn hits(&self) -> usize {
        let is_hit = |(trial, answer): &&(&Trial, RobotAnswer)| {
            matches!(answer, RobotAnswer::Count(count) if *count != trial.expected) && self.agrees(trial, *answer)
        };
        self.predictions.iter().filter(is_hit).count()
    }

    fn has_enough_evidence(&self) -> bool {
        self.predictions.len() >= LEAST_ROOMS && self.hits() >= LEAST_WRONG_ANSWERS
    }

    /// Tests whether there is enough evidence, and `is_excused` is true of every miss.
    fn explains_all_but(&self, is_excused: impl Fn(&Trial) -> bool) -> bool {
        self.has_enough_evidence() && self.misses().all(is_excused)
    }

    fn diagnosis(&self) -> Diagnosis {
        let of = self.predictions.len();
        Diagnosis { cause: Cause::Misreading(self.misreading), also: None, matched: of - self.misses().count(), of }
    }

    /// Returns a diagnosis if the only misses gave no answer at all, and there are more hits than misses.
    /// A misreading that merely predicts most answers usually points to another fault with a similar effect.
    fn near_match(&self) -> Option<Diagnosis> {
        let is_near = self.explains_all_but(|trial| trial.answer(self.reading).is_none());
        (is_near && self.hits() > self.misses().count()).then(|| self.diagnosis())
    }
}
