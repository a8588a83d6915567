//! Instruments mutants and runs them in batches, within the search's budget and its time limit.

use super::analysis::ProgramFacts;
use super::budget::Budget;
use super::edit::SourceEdit;
use super::score::Score;
use super::test_cases::SCORED_ROOMS;
use super::{instrumentation, probe, silencing, validity};
use crate::judge::Error;
use crate::judge::code::outline::Outline;
use crate::judge::code::{Splice, spliced};
use crate::judge::examine::all_of;
use crate::judge::runners::{Batch, BatchRunner, MutantResult, TestCase};
use crate::judge::trace::Trace;
use std::collections::BTreeSet;
use std::time::Duration;

/// A worker is given at least this many mutants, since a build costs about as much however few it has.
const SMALLEST_BATCH: usize = 32;
const MOST_GUESSES_AT_DEBUG_PRINTS: usize = 48;

pub struct Tester<'a, B> {
    pub batch_runner: B,
    pub budget: Budget,
    pub test_cases: Vec<TestCase>,
    /// The nodes that are taken to be debugging output. They are silenced in every mutant.
    pub debug_prints: Vec<usize>,
    /// The splices that make a mutant report its robot's path. There are none if the robot cannot be followed.
    pub probe: Vec<Splice>,
    /// The first name that confinement refused to let a mutant use.
    pub refused_name: Option<String>,
    /// A batch has ended before all its mutants had run.
    pub has_unrun_mutants: bool,
    analysis: &'a ProgramFacts<'a>,
    time_limit: Duration,
    /// When the search began, by the batch runner's clock.
    began: Duration,
    /// The splices that make the unchanged program count its steps.
    step_counting: Vec<Splice>,
    /// How many errors [`validity`] sees in the unchanged program, which has none.
    apparent_errors: usize,
}

impl<'a, B: BatchRunner> Tester<'a, B> {
    pub fn new(
        batch_runner: B,
        analysis: &'a ProgramFacts<'a>,
        trace: Option<&Trace>,
        test_cases: Vec<TestCase>,
        time_limit: Duration,
        effort: u32,
    ) -> Self {
        let outline = analysis.outline;
        Self {
            began: batch_runner.now(),
            batch_runner,
            budget: Budget::new(outline.language, outline.tokens.len(), effort),
            test_cases,
            debug_prints: Vec::new(),
            probe: trace.map(|trace| probe::splices(analysis, trace)).unwrap_or_default(),
            refused_name: None,
            has_unrun_mutants: false,
            analysis,
            time_limit,
            step_counting: instrumentation::step_counting(outline),
            apparent_errors: validity::errors(outline),
        }
    }

    pub fn has_time(&self) -> bool {
        !self.batch_runner.is_cancelled() && !self.time_left_for_batches().is_zero()
    }

    pub fn time_left(&self) -> Duration {
        self.time_limit.saturating_sub(self.batch_runner.now() - self.began)
    }

    /// Returns the time left, less the last fifth of the time limit, which is kept for confirming.
    fn time_left_for_batches(&self) -> Duration {
        self.time_left().saturating_sub(self.time_limit / 5)
    }

    pub fn passes_all(&self, result: &MutantResult) -> bool {
        result.runs().len() == self.test_cases.len() && self.rooms_passed(result) == self.test_cases.len()
    }

    pub fn rooms_passed(&self, result: &MutantResult) -> usize {
        result.runs().iter().zip(&self.test_cases).filter(|(run, case)| run.answer() == Some(case.answer)).count()
    }

    /// Returns `None` unless the mutant ran in every scored room.
    pub fn score(&self, result: &MutantResult) -> Option<Score> {
        Some(Score::new(result.runs().get(..SCORED_ROOMS)?, &self.test_cases, !self.probe.is_empty()))
    }

    pub fn may_compile<'e>(&self, edits: impl IntoIterator<Item = &'e SourceEdit>) -> bool {
        let outline = self.analysis.outline;
        outline.is_python() || {
            let text = spliced(outline.text, SourceEdit::splices_of(edits));
            validity::errors(&Outline::new(&text, outline.language)) <= self.apparent_errors
        }
    }

    /// Applies the edits to the program, silences its debugging output, and adds the probe and the step counting.
    pub fn mutant<'e>(&self, edits: impl IntoIterator<Item = &'e SourceEdit>) -> String {
        let outline = self.analysis.outline;
        let mut splices: Vec<_> = SourceEdit::splices_of(edits).cloned().collect();
        // Parsing each mutant would take as long as running it, so that is done only if an edit may have moved a loop.
        let mentions_a_loop = |splice: &Splice| ["for", "while", "do"].iter().any(|word| splice.text.contains(word));
        let has_new_loop = splices.iter().any(mentions_a_loop);
        splices.extend(silencing::splices(self.analysis, &self.debug_prints));
        splices.extend(self.probe.iter().cloned());
        if has_new_loop {
            let text = spliced(outline.text, &splices);
            spliced(&text, &instrumentation::step_counting(&Outline::new(&text, outline.language)))
        } else {
            spliced(outline.text, self.step_counting.iter().chain(&splices))
        }
    }

    /// Runs one batch on each worker, and returns a result for each mutant, in order.
    pub async fn run(&mut self, mutants: Vec<String>) -> Result<Vec<MutantResult>, Error> {
        let workers = self.batch_runner.workers().min(mutants.len() / SMALLEST_BATCH).max(1);
        let batch = |worker: usize| Batch {
            mutants: mutants.iter().skip(worker).step_by(workers).cloned().collect(),
            test_cases: self.test_cases.clone(),
            scored_rooms: SCORED_ROOMS,
            time: self.time_left_for_batches(),
        };
        let runs = (0..workers.min(mutants.len())).map(|worker| self.batch_runner.run_batch(batch(worker)));
        let by_worker = all_of(runs).await?;

        let mut results = Vec::new();
        for index in 0..mutants.len() {
            let result = by_worker[index % workers].get(index / workers).cloned().unwrap_or(MutantResult::NotRun);
            if let MutantResult::Refused(name) = &result {
                self.refused_name.get_or_insert_with(|| name.clone());
            }
            self.has_unrun_mutants |= result == MutantResult::NotRun;
            self.budget.charge(&result, &self.test_cases);
            results.push(result);
        }
        Ok(results)
    }

    /// Moves each later test case that failed a mutant to just after the scored ones, since it is likely to fail others.
    pub fn promote_failed_test_cases(&mut self, results: &[MutantResult]) {
        let failures = results.iter().filter(|result| !self.passes_all(result));
        let counts: BTreeSet<_> = failures.map(|result| result.runs().len()).collect();
        for &count in counts.range(SCORED_ROOMS + 1..) {
            self.test_cases[SCORED_ROOMS..count].rotate_right(1);
        }
    }

    /// Finds the set of print statements without which the program passes the most rooms, and silences them from now on.
    pub async fn find_debug_prints(&mut self, printed_too_much: bool) -> Result<(), Error> {
        let mut guesses = silencing::guesses_at_debug_prints(self.analysis);
        guesses.retain(|nodes| !nodes.is_empty());
        if guesses.is_empty() {
            return Ok(());
        }
        guesses.insert(0, Vec::new());
        guesses.truncate(MOST_GUESSES_AT_DEBUG_PRINTS);
        // The probe is left out, since it has not yet been seen to do no harm.
        let outline = self.analysis.outline;
        let silenced = |nodes: &Vec<usize>| {
            spliced(outline.text, self.step_counting.iter().chain(&silencing::splices(self.analysis, nodes)))
        };
        let mutants = guesses.iter().map(silenced).collect();
        let results = self.run(mutants).await?;

        // A tie goes to the first guess that silences something, if the program printed more than one word.
        // Otherwise it goes to silencing nothing.
        let mut best = Vec::new();
        let mut best_score = None;
        for (nodes, result) in guesses.into_iter().zip(results).filter(|(_, result)| !result.runs().is_empty()) {
            let fits_the_output = if printed_too_much { !nodes.is_empty() } else { nodes.is_empty() };
            let score = Some((self.rooms_passed(&result), fits_the_output));
            if score > best_score {
                best_score = score;
                best = nodes;
            }
        }
        self.debug_prints = best;
        Ok(())
    }
}
