//! The search's loop: takes edits from the queue, runs their mutants in batches, and confirms those that pass.

use super::analysis::ProgramFacts;
use super::edit::SourceEdit;
use super::generator::Generator;
use super::queue::{Attempt, Queue};
use super::test_cases::{SCORED_ROOMS, test_cases};
use super::{Obstacle, SearchResult, instrumentation, operators};
use crate::judge::code::confinement::{self, Confinement};
use crate::judge::code::outline::Outline;
use crate::judge::code::{Splice, nesting, spliced};
use crate::judge::examine::all_of;
use crate::judge::runners::{Batch, BatchRunner, Built, Mutant, MutantResult, Runner, TestCase};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::suite::{self, SuiteRoom};
use crate::judge::trace::Untraced;
use crate::judge::{CheckOptions, Counterexample, Error, Fact, Findings, Progress, Stage};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

// A larger program is not searched. These limits are some twenty times the size of a usual one.
const MOST_SOURCE_BYTES: usize = 60_000;
const MOST_STATEMENTS: usize = 1500;

/// Limits a compiler's memory, which grows with the text that it is given at once.
const MOST_BYTES_IN_A_BATCH: usize = 1 << 20;

/// Tests whether the program is wrong in a way that an edit might mend.
pub fn is_worth_a_search(findings: &Findings, settings: CheckOptions) -> bool {
    let Some(source) = &findings.source else { return false };
    findings.counterexample.is_some()
        && source.language.can_be_traced()
        && !settings.search_time(source.language).is_zero()
        && !findings.facts.iter().any(Fact::is_beyond_the_robot)
}

/// Searches for a fix of the program that `findings` is about, within the time that `settings` allows.
pub(in crate::judge) async fn search(
    runner: &impl Runner,
    findings: &Findings,
    settings: CheckOptions,
    progress: &dyn Fn(Progress),
) -> Result<SearchResult, Error> {
    if !is_worth_a_search(findings, settings) {
        return Ok(SearchResult::NotSearched);
    }
    let (Some(source), Some(counterexample)) = (&findings.source, &findings.counterexample) else {
        return Ok(SearchResult::NotSearched);
    };
    // If macros made the nesting, only the tracer has seen it.
    if matches!(counterexample.trace, Err(Untraced::TooDeep)) {
        return Ok(SearchResult::Skipped(Obstacle::TooDeep));
    }
    if source.text.len() > MOST_SOURCE_BYTES {
        return Ok(SearchResult::Skipped(Obstacle::TooLong));
    }
    let outline = Outline::new(&source.text, source.language);
    if let Some(obstacle) = obstacle_in(&outline) {
        return Ok(SearchResult::Skipped(obstacle));
    }
    progress(Progress { stage: Stage::Searching, done: 0, of: 1 });
    let Some(batch_runner) = runner.batch_runner(source.clone()).await? else {
        return Ok(SearchResult::Skipped(Obstacle::NotRunInBatch));
    };
    let analysis = ProgramFacts::new(&outline, findings.trace());
    let suite = suite::cases(settings.seed);
    let has_long_setup = instrumentation::has_long_setup(&outline);
    let mut search = Search {
        test_cases: test_cases(&counterexample.room, &suite, settings.seed, source.language, has_long_setup).into(),
        step_counting: instrumentation::step_counting(&outline),
        search_time: settings.search_time(source.language),
        debug_prints: Vec::new(),
        refused_name: None,
        has_unrun_mutants: false,
        analysis: &analysis,
        runner,
        batch_runner,
        source,
        counterexample,
        suite,
        settings,
    };
    search.run(findings, progress).await
}

/// Returns what prevents a search, as far as the program's text alone can tell.
fn obstacle_in(outline: &Outline) -> Option<Obstacle> {
    if nesting::is_too_deep(&outline.tokens, outline.language) {
        return Some(Obstacle::TooDeep);
    }
    if outline.nodes.len() > MOST_STATEMENTS {
        return Some(Obstacle::TooLong);
    }
    if !outline.language.is_c_or_cpp() {
        return None;
    }
    let confinement = Confinement::of(outline.text);
    if confinement.pastes_names() {
        Some(Obstacle::Uses("##".into()))
    } else if outline.language == SourceLanguage::C {
        confinement.call_of_a_library().map(|name| Obstacle::Uses(name.into()))
    } else {
        None
    }
}

/// The state of one search. Its last step, confirming, is in `confirm.rs`.
pub(super) struct Search<'a, R: Runner> {
    pub runner: &'a R,
    pub batch_runner: R::BatchRunner,
    pub analysis: &'a ProgramFacts<'a>,
    pub source: &'a Source,
    pub counterexample: &'a Counterexample,
    pub suite: Vec<SuiteRoom>,
    pub settings: CheckOptions,
    /// When the search must end, by the batch runner's clock.
    pub search_time: Duration,
    pub test_cases: Arc<[TestCase]>,
    /// The splices that make the unchanged program count its steps.
    step_counting: Vec<Splice>,
    /// The nodes that are taken to be debugging output. They are silenced in every mutant.
    pub debug_prints: Vec<usize>,
    /// The first name that confinement refused to let a mutant use.
    refused_name: Option<String>,
    /// A batch has ended before all its mutants had run.
    has_unrun_mutants: bool,
}

impl<R: Runner> Search<'_, R> {
    async fn run(&mut self, findings: &Findings, progress: &dyn Fn(Progress)) -> Result<SearchResult, Error> {
        self.debug_prints = self.find_debug_prints().await?;
        let silenced_lines: Vec<_> = self.debug_prints.iter().map(|node| self.analysis.outline.line(*node)).collect();
        let mut generator = Generator::new(self.analysis);
        let mut queue = Queue::default();
        let mut end = SearchResult::OutOfTime;
        while self.may_continue() {
            progress(self.progress());
            let count = self.mutants_at_once();
            if queue.untried() < count {
                let edits = generator.next_chunk(&|| self.may_continue());
                queue.add(edits, self.analysis, findings.trace(), &silenced_lines);
            }
            let attempts = queue.next(count);
            if attempts.is_empty() {
                if self.may_continue() && !self.has_unrun_mutants {
                    end = SearchResult::Exhausted;
                }
                break;
            }
            let mut passing = self.try_all(attempts, &mut queue).await?;
            if queue.baseline.is_empty() {
                return Ok(SearchResult::Skipped(self.why_no_baseline().await?));
            }
            if self.passes_all(&queue.baseline) {
                return self.end_without_batches(findings).await;
            }
            if let Some(best) = passing.first() {
                let rivals = queue.rivals(*best);
                passing.extend(self.try_all(rivals, &mut queue).await?);
                passing.sort_by_key(|attempt| queue.rank_as_a_fix(*attempt));
            }
            passing.retain(|attempt| !queue.has_a_refused_edit(*attempt));
            for attempt in passing {
                let edits: Vec<_> = queue.edits(attempt).collect();
                if let Some(fix) = self.confirm(&edits).await? {
                    return Ok(SearchResult::Found(fix.into()));
                }
            }
        }
        if self.batch_runner.is_cancelled() {
            return Err(Error::Cancelled);
        }
        match self.refused_name.take() {
            // The mutant that was refused may have been the right one.
            Some(name) => Ok(SearchResult::Skipped(Obstacle::Uses(name))),
            None => Ok(end),
        }
    }

    /// Ends the search for a program that passes in a batch with no edit. Silencing its debugging output, raising its
    /// recursion limit or adding a `return` that the compiler warned of may be the whole fix. Any other edit could pass
    /// only by the luck of undefined behaviour.
    async fn end_without_batches(&self, findings: &Findings) -> Result<SearchResult, Error> {
        if let Some(line) = findings.missing_return() {
            for edit in operators::returns::edits(self.analysis, line) {
                if let Some(fix) = self.confirm(&[&edit]).await? {
                    return Ok(SearchResult::Found(fix.into()));
                }
            }
        }
        match self.confirm(&[]).await? {
            Some(fix) if !fix.debugging.is_empty() || fix.needs_deeper_recursion => Ok(SearchResult::Found(fix.into())),
            _ => Ok(SearchResult::Skipped(Obstacle::PassesInBatch)),
        }
    }

    fn progress(&self) -> Progress {
        let tenths = |time: Duration| time.as_millis() as usize / 100;
        Progress { stage: Stage::Searching, done: tenths(self.batch_runner.now()), of: tenths(self.search_time) }
    }

    fn may_continue(&self) -> bool {
        !self.batch_runner.is_cancelled() && !self.time_left_for_batches().is_zero()
    }

    /// Returns the time left, less the last fifth of the time limit, which is kept for confirming.
    fn time_left_for_batches(&self) -> Duration {
        (self.search_time * 4 / 5).saturating_sub(self.batch_runner.now())
    }

    /// Returns how many mutants make one batch for each worker.
    fn mutants_at_once(&self) -> usize {
        let largest_batch = MOST_BYTES_IN_A_BATCH / self.source.text.len().max(1);
        self.batch_runner.workers() * self.batch_runner.batch_size(self.time_left_for_batches()).min(largest_batch)
    }

    fn passes_all(&self, passes: &[bool]) -> bool {
        passes.len() == self.test_cases.len() && !passes.contains(&false)
    }

    /// Finds out why the batch runner gave no result for the unchanged program.
    async fn why_no_baseline(&self) -> Result<Obstacle, Error> {
        let mut name = self.refused_name.clone();
        if self.source.language.is_c_or_cpp()
            && let Built::Rejected(rejection) = self.build(&self.source.text).await?
        {
            name = confinement::name_refused_in(&rejection.words).map(String::from);
        }
        Ok(name.map_or(Obstacle::NotRunInBatch, Obstacle::Uses))
    }

    /// Runs the attempts and records their results in the queue. Returns those that pass every test case, likeliest first.
    async fn try_all(&mut self, attempts: Vec<Attempt>, queue: &mut Queue) -> Result<Vec<Attempt>, Error> {
        let mut mutants = Vec::new();
        // The unchanged program goes with the first batch, which saves a build.
        let needs_baseline = queue.baseline.is_empty();
        if needs_baseline {
            mutants.push(self.mutant([], &self.debug_prints, SCORED_ROOMS));
        }
        for attempt in &attempts {
            if !self.may_continue() {
                break;
            }
            let scored_rooms = if attempt.is_scored() { SCORED_ROOMS } else { 0 };
            mutants.push(self.mutant(queue.edits(*attempt), &self.debug_prints, scored_rooms));
        }

        let mut results = self.run_mutants(mutants).await?.into_iter();
        if needs_baseline && let Some(MutantResult::Passes(passes)) = results.next() {
            queue.baseline = passes;
        }
        let mut passing = Vec::new();
        for (attempt, result) in attempts.into_iter().zip(results) {
            if matches!(&result, MutantResult::Passes(passes) if self.passes_all(passes)) {
                passing.push(attempt);
            }
            queue.record(attempt, result);
        }
        passing.sort_by_key(|attempt| queue.rank_as_a_fix(*attempt));
        Ok(passing)
    }

    /// Returns the set of print statements without which the program passes the most rooms.
    async fn find_debug_prints(&mut self) -> Result<Vec<usize>, Error> {
        let mut guesses = instrumentation::guesses_at_debug_prints(self.analysis);
        guesses.retain(|nodes| !nodes.is_empty());
        if guesses.is_empty() {
            return Ok(Vec::new());
        }
        guesses.insert(0, Vec::new());
        guesses.truncate(self.mutants_at_once());
        let mutants = guesses.iter().map(|nodes| self.mutant([], nodes, SCORED_ROOMS)).collect();
        let results = self.run_mutants(mutants).await?;

        // A tie goes to the first guess that silences something, if the program printed more than one word.
        // Otherwise it goes to silencing nothing.
        let printed_too_much = self.counterexample.actual.split_whitespace().count() > 1;
        let mut best = Vec::new();
        let mut best_score = None;
        for (nodes, result) in guesses.into_iter().zip(results) {
            let MutantResult::Passes(passes) = result else { continue };
            let rooms_passed = passes.iter().filter(|passed| **passed).count();
            let fits_the_output = if printed_too_much { !nodes.is_empty() } else { nodes.is_empty() };
            let score = Some((rooms_passed, fits_the_output));
            if score > best_score {
                best_score = score;
                best = nodes;
            }
        }
        Ok(best)
    }

    /// Applies the edits to the program, silences the nodes in `silenced`, and adds the step counting.
    fn mutant<'e>(
        &self,
        edits: impl IntoIterator<Item = &'e SourceEdit>,
        silenced: &[usize],
        scored_rooms: usize,
    ) -> Mutant {
        let mut splices: Vec<_> = edits.into_iter().flat_map(|edit| edit.splices.clone()).collect();
        // Parsing each mutant would take as long as running it, so that is done only if an edit may have moved a loop.
        let mentions_a_loop = |splice: &Splice| ["for", "while", "do"].iter().any(|word| splice.text.contains(word));
        let has_new_loop = splices.iter().any(mentions_a_loop);
        splices.extend(instrumentation::silencing(self.analysis, silenced));
        let text = if has_new_loop {
            let text = spliced(&self.source.text, &splices);
            spliced(&text, &instrumentation::step_counting(&Outline::new(&text, self.source.language)))
        } else {
            spliced(&self.source.text, self.step_counting.iter().chain(&splices))
        };
        Mutant { text, scored_rooms }
    }

    /// Runs one batch on each worker, and returns a result for each mutant, in order. The mutants are dealt out in turn,
    /// so that each worker starts with likely ones.
    async fn run_mutants(&mut self, mutants: Vec<Mutant>) -> Result<Vec<MutantResult>, Error> {
        let workers = self.batch_runner.workers();
        let batch = |worker: usize| Batch {
            mutants: mutants.iter().skip(worker).step_by(workers).cloned().collect(),
            test_cases: self.test_cases.clone(),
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
            results.push(result);
        }
        self.promote_failed_test_cases(&results);
        Ok(results)
    }

    /// Moves each later test case that failed a mutant to just after the scored ones, since it is likely to fail others.
    fn promote_failed_test_cases(&mut self, results: &[MutantResult]) {
        let mut failed = BTreeSet::new();
        for result in results {
            if let MutantResult::Passes(passes) = result
                && passes.len() > SCORED_ROOMS
                && !self.passes_all(passes)
            {
                failed.insert(passes.len() - 1);
            }
        }
        let mut test_cases = self.test_cases.to_vec();
        for index in failed {
            test_cases[SCORED_ROOMS..=index].rotate_right(1);
        }
        self.test_cases = test_cases.into();
    }
}
