//! Names a program's fault from its answers in many rooms. A wrong diagnosis is worse than none.

use super::process::End;
use super::trial::{Reading, Trial, Verdict};
use crate::lesson::mistake::{self, Answer, Mistake};
use crate::rules::Room;
use std::collections::HashSet;

/// A misreading is judged on at least this many rooms in which it is defined.
pub const LEAST_ROOMS: usize = 20;
/// A near match must be right this often, both about the program's failures and about its own.
const NEAR_SHARE: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Misreading(Mistake),
    RecursionDepth,
    ExtraOutput,
    ReadsAFile,
    NeverStops,
}

impl Cause {
    pub fn id(self) -> &'static str {
        match self {
            Self::Misreading(mistake) => mistake.id(),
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
            Some(Cause::Misreading(mistake)) => mistake.misread(room).is_some(),
            _ => true,
        })
    }

    fn counting(cause: Cause, trials: &[Trial], fits: impl Fn(&Trial) -> bool) -> Self {
        Self { cause, also: None, matched: trials.iter().filter(|trial| fits(trial)).count(), of: trials.len() }
    }
}

/// `trials` are in the suite's order, which begins with sample 1. The surest explanations are tried first.
pub fn diagnose(trials: &[Trial], opens_a_file: bool) -> Option<Diagnosis> {
    let fits = Mistake::ALL.map(|mistake| Fit::new(&[mistake], trials));
    let named = |fit: &Fit, reading, also| Diagnosis { also, ..fit.diagnosis(reading) };
    let exact = |reading| fits.iter().find(|fit| fit.explains(|trial, answer| agrees(trial, answer, reading)));
    let but_for_depth = |trial: &Trial, answer| agrees(trial, answer, Reading::Whole) || too_deep(trial);

    (exact(Reading::Whole).map(|fit| fit.diagnosis(Reading::Whole)))
        .or_else(|| reads_a_file(trials, opens_a_file))
        .or_else(|| extra_output(trials))
        .or_else(|| never_stops(trials))
        .or_else(|| recursion_depth(trials))
        .or_else(|| {
            Reading::among_noise().find_map(|reading| Some(named(exact(reading)?, reading, Some(Cause::ExtraOutput))))
        })
        .or_else(|| {
            Some(named(
                fits.iter().find(|fit| fit.explains(but_for_depth))?,
                Reading::Whole,
                Some(Cause::RecursionDepth),
            ))
        })
        .or_else(|| two_misreadings(&fits, trials))
        .or_else(|| fits.iter().filter_map(Fit::near_match).max_by_key(|near| near.matched * 1000 / near.of))
}

/// What some misreadings predict, in the rooms where they are defined.
struct Fit<'a> {
    mistake: Mistake,
    predictions: Vec<(&'a Trial, Answer)>,
}

impl<'a> Fit<'a> {
    fn new(mistakes: &[Mistake], trials: &'a [Trial]) -> Self {
        let predictions = trials.iter().map(|trial| (trial, mistake::answer(mistakes, &trial.room)));
        Self {
            mistake: mistakes[0],
            predictions: predictions.filter(|(_, answer)| *answer != Answer::Undefined).collect(),
        }
    }

    fn explains(&self, fits: impl Fn(&Trial, Answer) -> bool) -> bool {
        self.predictions.len() >= LEAST_ROOMS
            && self.predictions.iter().all(|(trial, answer)| fits(trial, *answer))
            && self.predictions.iter().any(|(trial, answer)| is_wrong(trial, *answer) && !too_deep(trial))
    }

    fn diagnosis(&self, reading: Reading) -> Diagnosis {
        let matched = self.predictions.iter().filter(|(trial, answer)| agrees(trial, *answer, reading)).count();
        Diagnosis { cause: Cause::Misreading(self.mistake), also: None, matched, of: self.predictions.len() }
    }

    /// Agreeing on right answers proves nothing, and nor does foreseeing that a program never ends.
    fn near_match(&self) -> Option<Diagnosis> {
        let is_good_where = |counts: &dyn Fn(&Trial, Answer) -> bool, least: usize| {
            let rooms: Vec<_> = self.predictions.iter().filter(|(trial, answer)| counts(trial, *answer)).collect();
            let hits = rooms.iter().filter(|(trial, answer)| agrees(trial, *answer, Reading::Whole)).count();
            hits >= least && hits as f64 >= NEAR_SHARE * rooms.len() as f64
        };
        let near = self.predictions.len() >= LEAST_ROOMS
            && is_good_where(&|trial, _| !trial.passed(), 10)
            && is_good_where(&is_wrong, 10)
            && is_good_where(&|_, answer| answer != Answer::Loops, 3);
        near.then(|| self.diagnosis(Reading::Whole))
    }
}

fn is_wrong(trial: &Trial, answer: Answer) -> bool {
    answer != Answer::Count(trial.expected)
}

fn agrees(trial: &Trial, answer: Answer, reading: Reading) -> bool {
    match answer {
        Answer::Count(count) => trial.answer(reading) == Some(count),
        // Endless recursion in native code ends in a memory fault, with no message.
        Answer::Loops => {
            trial.never_finished() || trial.output.end.is_memory_fault() || trial.output.end == End::TooMuchMemory
        }
        Answer::Undefined => false,
    }
}

fn too_deep(trial: &Trial) -> bool {
    trial.overflowed_stack() && trial.needs_long_run()
}

/// Two misreadings that together predict every room. The one that predicts more alone is named first.
fn two_misreadings(fits: &[Fit], trials: &[Trial]) -> Option<Diagnosis> {
    let pairs = fits.iter().enumerate().flat_map(|(index, a)| fits[index + 1..].iter().map(move |b| [a, b]));
    let explains = |pair: &[&Fit; 2], trials| {
        Fit::new(&pair.map(|fit| fit.mistake), trials).explains(|trial, answer| agrees(trial, answer, Reading::Whole))
    };
    let pair = pairs.into_iter().find(|pair| explains(pair, trials))?;
    let mut both = pair.map(|fit| fit.diagnosis(Reading::Whole));
    both.sort_by_key(|one| one.matched * 1000 / one.of.max(1));
    Some(Diagnosis { also: Some(both[0].cause), ..both[1] })
}

fn reads_a_file(trials: &[Trial], opens_a_file: bool) -> Option<Diagnosis> {
    let signs = ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT", "kind: NotFound"];
    let complains = |trial: &Trial| !trial.passed() && trial.output.stderr.mentions(&signs);
    // C says nothing when `freopen` fails, and a file that does exist holds the same room each time.
    let outputs: HashSet<_> = trials.iter().map(|trial| trial.output.stdout.head()).collect();
    let is_silent = trials.iter().all(|trial| trial.output.stderr.head().is_empty());
    let ignores_its_input = opens_a_file && outputs.len() == 1 && is_silent;
    let hangs = trials.iter().all(Trial::never_finished);
    (trials.iter().all(complains) || (ignores_its_input && !hangs))
        .then(|| Diagnosis::counting(Cause::ReadsAFile, trials, |_| true))
}

fn extra_output(trials: &[Trial]) -> Option<Diagnosis> {
    let wrong: Vec<_> = trials.iter().filter(|trial| trial.verdict() == Verdict::WrongAnswer).collect();
    let is_right = |trial: &Trial, reading| trial.answer(reading) == Some(trial.expected);
    let reading = Reading::among_noise().find(|reading| wrong.iter().all(|trial| is_right(trial, *reading)))?;
    let diagnosis = Diagnosis::counting(Cause::ExtraOutput, trials, |trial| trial.passed() || is_right(trial, reading));
    // A few rooms may drown in the output, but a handful of lucky ones is no evidence.
    (!wrong.is_empty() && 2 * diagnosis.matched > trials.len()).then_some(diagnosis)
}

fn never_stops(trials: &[Trial]) -> Option<Diagnosis> {
    trials.first()?.never_finished().then(|| Diagnosis::counting(Cause::NeverStops, trials, Trial::never_finished))
}

fn recursion_depth(trials: &[Trial]) -> Option<Diagnosis> {
    let diagnosis = Diagnosis::counting(Cause::RecursionDepth, trials, |trial| trial.passed() || too_deep(trial));
    diagnosis.is_exact().then_some(diagnosis)
}
