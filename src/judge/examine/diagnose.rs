//! Names a program's fault from its answers in many rooms. A wrong diagnosis is worse than none.

use crate::judge::output::End;
use crate::judge::reading::Reading;
use crate::judge::trial::Trial;
use crate::lesson::compare::Comparison;
use crate::lesson::misreading::{self, Answer, Misreading};
use crate::rules::Room;
use std::collections::HashSet;
use std::sync::Arc;

/// A misreading is judged on at least this many rooms in which it is defined.
pub const LEAST_ROOMS: usize = 20;
/// It must foretell this many wrong answers. Right answers, hangs and crashes could come of any program.
const LEAST_WRONG_ANSWERS: usize = 10;
/// Or else it must foretell this many wrong paths.
const LEAST_WRONG_PATHS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Misreading(Misreading),
    RecursionDepth,
    ExtraOutput,
    ReadsAFile,
    NeverStops,
}

impl Cause {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Diagnosis {
    pub cause: Cause,
    /// A second fault that accounts for the rest.
    pub also: Option<Cause>,
    /// In how many of the rooms that count `cause` predicts what the program did.
    pub matched: usize,
    pub of: usize,
}

impl Diagnosis {
    pub fn is_exact(self) -> bool {
        self.matched == self.of
    }

    pub(super) fn is_defined_in(self, room: &Room) -> bool {
        [Some(self.cause), self.also].iter().all(|cause| match cause {
            Some(Cause::Misreading(misreading)) => misreading.misread(room).is_some(),
            _ => true,
        })
    }
}

/// A program's runs, in the suite's order, which begins with sample 1.
pub struct Evidence<'a> {
    trials: Vec<&'a Trial>,
    reading: Reading,
}

impl<'a> Evidence<'a> {
    pub fn new(trials: &'a [Trial], reading: Reading) -> Self {
        Self { trials: trials.iter().filter(|trial| !trial.is_drowned(reading)).collect(), reading }
    }

    /// From the answers alone. The surest explanations are tried first.
    pub fn diagnose(&self, opens_a_file: bool) -> Option<Diagnosis> {
        let fits = Misreading::ALL.map(|misreading| self.fit(&[misreading]));
        let exact = || fits.iter().find(|fit| fit.explains_all_but(|_| false)).map(Fit::diagnosis);
        let but_for_depth = || {
            let fit = fits.iter().find(|fit| fit.explains_all_but(Trial::is_too_deep))?;
            Some(Diagnosis { also: Some(Cause::RecursionDepth), ..fit.diagnosis() })
        };
        let near = || fits.iter().filter_map(Fit::near_match).max_by_key(|near| near.matched * 1000 / near.of);
        (self.reads_a_file(opens_a_file))
            .or_else(|| self.extra_output())
            .or_else(exact)
            .or_else(|| self.never_stops())
            .or_else(|| self.recursion_depth())
            .or_else(but_for_depth)
            .or_else(|| self.two_misreadings(&fits))
            .or_else(near)
    }

    /// Paths can prove a misreading that never gives an answer, and refute a near match. The reported room's is first.
    pub fn reconsider(&self, diagnosis: Option<Diagnosis>, paths: &[Arc<Comparison>]) -> Option<Diagnosis> {
        let Some(diagnosis) = diagnosis else {
            let alike = Misreading::ALL.into_iter().filter(|misreading| walks_alike(*misreading, paths));
            let mut fits = alike.map(|misreading| self.fit(&[misreading]));
            return fits.find(|fit| fit.loops() && fit.misses().next().is_none()).map(|fit| fit.diagnosis());
        };
        match (diagnosis.cause, paths.first()) {
            (Cause::Misreading(misreading), Some(path)) if diagnosis.also.is_none() && !diagnosis.is_exact() => {
                let shown = path.first_wrong_move().unwrap_or(u64::MAX);
                path.follows(misreading, shown).then_some(diagnosis)
            }
            _ => Some(diagnosis),
        }
    }

    fn fit(&self, misreadings: &[Misreading]) -> Fit<'a> {
        let predictions = self.trials.iter().map(|trial| (*trial, misreading::answer(misreadings, &trial.room)));
        let predictions = predictions.filter(|(_, answer)| *answer != Answer::Undefined).collect();
        Fit { misreading: misreadings[0], reading: self.reading, predictions }
    }

    fn counting(&self, cause: Cause, fits: impl Fn(&Trial) -> bool) -> Diagnosis {
        let matched = self.trials.iter().filter(|trial| fits(trial)).count();
        Diagnosis { cause, also: None, matched, of: self.trials.len() }
    }

    /// Two misreadings that together predict every room. The one that predicts more alone is named first.
    fn two_misreadings(&self, fits: &[Fit]) -> Option<Diagnosis> {
        let mut pairs = fits.iter().enumerate().flat_map(|(index, a)| fits[index + 1..].iter().map(move |b| [a, b]));
        // Nearly every pair is refuted by one of the first small rooms, long before the large ones are worked out.
        let survives = |pair: &[&Fit; 2]| {
            self.trials.iter().all(|trial| match misreading::answer(&pair.map(|fit| fit.misreading), &trial.room) {
                Answer::Undefined => true,
                prediction => pair[0].agrees(trial, prediction),
            })
        };
        let pair =
            pairs.find(|pair| survives(pair) && self.fit(&pair.map(|fit| fit.misreading)).has_enough_evidence())?;
        let mut both = pair.map(Fit::diagnosis);
        both.sort_by_key(|one| one.matched * 1000 / one.of.max(1));
        Some(Diagnosis { also: Some(both[0].cause), ..both[1] })
    }

    fn reads_a_file(&self, opens_a_file: bool) -> Option<Diagnosis> {
        let signs = ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT", "kind: NotFound"];
        let complains = self.trials.iter().all(|trial| !trial.passed() && trial.output.stderr.mentions(&signs));
        // C says nothing when `freopen` fails, and a file that does exist holds the same room each time.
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
        self.trials.first()?.never_finished().then(|| self.counting(Cause::NeverStops, Trial::never_finished))
    }

    fn recursion_depth(&self) -> Option<Diagnosis> {
        let diagnosis =
            self.counting(Cause::RecursionDepth, |trial| trial.is_right(self.reading) || trial.is_too_deep());
        (diagnosis.is_exact() && self.trials.iter().any(|trial| trial.is_too_deep())).then_some(diagnosis)
    }
}

/// Whether the program took the misreading's path in every room, and several of those paths are wrong.
fn walks_alike(misreading: Misreading, paths: &[Arc<Comparison>]) -> bool {
    let wrong = paths.iter().filter(|path| path.first_wrong_move().is_some());
    wrong.count() >= LEAST_WRONG_PATHS && paths.iter().all(|path| path.follows(misreading, u64::MAX))
}

/// What some misreadings predict, in the rooms where they are defined.
struct Fit<'a> {
    misreading: Misreading,
    reading: Reading,
    predictions: Vec<(&'a Trial, Answer)>,
}

impl Fit<'_> {
    fn agrees(&self, trial: &Trial, prediction: Answer) -> bool {
        match prediction {
            Answer::Count(count) => trial.answer(self.reading) == Some(count),
            // Endless recursion in native code ends in a memory fault, with no message.
            _ => trial.never_finished() || trial.output.end.is_memory_fault() || trial.output.end == End::TooMuchMemory,
        }
    }

    fn misses(&self) -> impl Iterator<Item = &Trial> {
        self.predictions.iter().filter(|(trial, answer)| !self.agrees(trial, *answer)).map(|(trial, _)| *trial)
    }

    fn loops(&self) -> bool {
        self.predictions.iter().any(|(_, answer)| *answer == Answer::Loops)
    }

    /// The wrong answers that it foretold.
    fn hits(&self) -> usize {
        let is_hit = |(trial, answer): &&(&Trial, Answer)| {
            matches!(answer, Answer::Count(count) if *count != trial.expected) && self.agrees(trial, *answer)
        };
        self.predictions.iter().filter(is_hit).count()
    }

    fn has_enough_evidence(&self) -> bool {
        self.predictions.len() >= LEAST_ROOMS && self.hits() >= LEAST_WRONG_ANSWERS
    }

    fn explains_all_but(&self, is_excused: impl Fn(&Trial) -> bool) -> bool {
        self.has_enough_evidence() && self.misses().all(is_excused)
    }

    fn diagnosis(&self) -> Diagnosis {
        let of = self.predictions.len();
        Diagnosis { cause: Cause::Misreading(self.misreading), also: None, matched: of - self.misses().count(), of }
    }

    /// It foretells every answer that was given, and more wrong ones than there are crashes and hangs.
    /// One that merely foretells most of them is usually another fault with a like effect.
    fn near_match(&self) -> Option<Diagnosis> {
        let is_near = self.explains_all_but(|trial| trial.answer(self.reading).is_none());
        (is_near && self.hits() > self.misses().count()).then(|| self.diagnosis())
    }
}
