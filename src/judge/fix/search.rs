//! The search's loop: takes chains from the queue, runs their mutants, and confirms the best of those that pass.

use super::analysis::ProgramFacts;
use super::chain::Chain;
use super::generator::Generator;
use super::order::hint_order;
use super::queue::Queue;
use super::test_cases::{self, Rooms};
use super::tester::Tester;
use super::{Fix, Lead, Obstacle, SearchResult, baseline, operators, ranking};
use crate::judge::code::confinement::{self, Confinement};
use crate::judge::code::nesting;
use crate::judge::code::outline::Outline;
use crate::judge::runners::{BatchRunner, Built, MutantResult, Runner};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::trace::Untraced;
use crate::judge::{CheckOptions, Error, Fact, Findings, Progress, Stage};

// A larger program is not searched. These limits are some twenty times the size of a usual one.
const MOST_SOURCE_BYTES: usize = 60_000;
const MOST_STATEMENTS: usize = 1500;

/// Limits a compiler's memory, which grows with the text that it is given at once.
const MOST_BYTES_IN_A_ROUND: usize = 1 << 20;
/// A line is a lead only if its edit gains this many points, which is half of what a whole path is worth.
const LEAST_GAIN_OF_A_LEAD: i64 = 50;
/// At most this many other edits of a line are tried in place of a doubtful one.
const MOST_RIVALS: usize = 60;

/// Tests whether the program is wrong in a way that an edit might mend.
pub fn is_worth_a_search(findings: &Findings, settings: CheckOptions) -> bool {
    let Some(source) = &findings.source else { return false };
    findings.counterexample.is_some()
        && source.language.can_be_traced()
        && !settings.search_time(source.language).is_zero()
        && !findings.facts.iter().any(Fact::is_beyond_the_robot)
}

/// Searches for a fix of the program that `findings` is about. `effort` multiplies the usual limits of work and time.
pub(in crate::judge) async fn search(
    runner: &impl Runner,
    findings: &Findings,
    settings: CheckOptions,
    effort: u32,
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
    let rooms = test_cases::rooms(&counterexample.room, settings.seed, source.language);
    let test_cases = rooms.in_batches.iter().map(|room| test_cases::test_case(room, &outline)).collect();
    let time_limit = settings.search_time(source.language).saturating_mul(effort);
    let mut tester = Tester::new(batch_runner, &analysis, findings.trace(), test_cases, time_limit, effort);
    let printed_too_much = counterexample.actual.split_whitespace().count() > 1;
    if printed_too_much || findings.answers.values().any(Option::is_none) {
        tester.find_debug_prints(printed_too_much).await?;
    }
    let mut search =
        Search { runner, findings, source, settings, analysis: &analysis, tester, rooms, queue: Queue::default() };
    search.run(progress).await
}

/// Returns how many chains a round tries. Most single faults fall to the first round.
/// The numbers do not depend on the machine, so neither does the fix.
fn chains_in_round(round: usize, language: SourceLanguage) -> usize {
    match round {
        // Two compilers start as quickly as one, so C and C++ begin with two batches.
        0 if language.is_c_or_cpp() => 63,
        0 => 47,
        1 => 150,
        _ => 300,
    }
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
    pub findings: &'a Findings,
    pub source: &'a Source,
    pub settings: CheckOptions,
    pub analysis: &'a ProgramFacts<'a>,
    pub tester: Tester<'a, R::BatchRunner>,
    pub rooms: Rooms,
    queue: Queue,
}

impl<R: Runner> Search<'_, R> {
    async fn run(&mut self, progress: &dyn Fn(Progress)) -> Result<SearchResult, Error> {
        let outline = self.analysis.outline;
        let silenced_lines: Vec<_> = self.tester.debug_prints.iter().map(|node| outline.line(*node)).collect();
        let mut generator = Generator::new(self.analysis);
        for round in 0.. {
            let budget = &self.tester.budget;
            let count = chains_in_round(round, outline.language).min(MOST_BYTES_IN_A_ROUND / outline.text.len().max(1));
            if budget.mutants_left() < count / 8 || !self.tester.has_time() {
                break;
            }
            progress(Progress { stage: Stage::Searching, done: (100 * budget.spent / budget.limit) as usize, of: 100 });
            if self.queue.untried() < count {
                let chunk = generator.next_chunk(&|| self.tester.has_time());
                self.queue.edits.extend(ranking::ranked(chunk, self.analysis, self.findings, &silenced_lines));
            }
            // The unchanged program goes with the first round, which saves a build.
            let mut chains = Vec::from_iter(Some(Chain::default()).filter(|unchanged| self.queue.take(unchanged)));
            // The last of the budget goes on the edits that have not yet been tried alone.
            let singles_only = budget.mutants_left() < self.queue.untried() + 2 * count && self.queue.untried() > 0;
            let is_valid = |queue: &Queue, chain: &Chain| self.tester.may_compile(queue.edits_of(chain));
            chains.extend(self.queue.next(count.min(budget.mutants_left()), singles_only, is_valid));
            if chains.is_empty() {
                break;
            }
            let mut results = self.run_chains(&chains).await?;
            if round == 0 && self.obstacle_shown_by(&results[0]).is_some() && !self.tester.probe.is_empty() {
                // The probe may be what spoils the program.
                self.tester.probe.clear();
                results = self.run_chains(&chains).await?;
            }
            if round == 0 && (self.obstacle_shown_by(&results[0]).is_some() || self.tester.passes_all(&results[0])) {
                return self.end_without_batches(&results[0]).await;
            }
            let passing = self.record(chains, results);
            if let Some(fix) = self.confirm_the_best(passing).await? {
                return Ok(SearchResult::Found(fix.into()));
            }
        }
        if self.tester.batch_runner.is_cancelled() {
            return Err(Error::Cancelled);
        }
        let is_cut_short = !self.tester.has_time() || self.tester.has_unrun_mutants || self.queue.untried() > 0;
        Ok(match self.tester.refused_name.take() {
            // The mutant that was refused may have been the right one.
            Some(name) => SearchResult::Skipped(Obstacle::Uses(name)),
            None if is_cut_short || !generator.is_finished() => SearchResult::OutOfTime(self.lead()),
            None => SearchResult::Exhausted(self.lead()),
        })
    }

    fn lead(&self) -> Option<Lead> {
        let (edit, gain) = self.queue.most_helpful_edit()?;
        (gain >= LEAST_GAIN_OF_A_LEAD).then(|| Lead { line: self.queue.edits[edit].edit.lines[0] })
    }

    async fn run_chains(&mut self, chains: &[Chain]) -> Result<Vec<MutantResult>, Error> {
        let mutant = |chain| self.tester.mutant(self.queue.edits_of(chain));
        let mutants = chains.iter().map(mutant).collect();
        self.tester.run(mutants).await
    }

    /// Tells the queue the chains' results. Returns the chains that passed every test case.
    fn record(&mut self, chains: Vec<Chain>, results: Vec<MutantResult>) -> Vec<Chain> {
        let mut passing = Vec::new();
        for (chain, result) in chains.into_iter().zip(&results) {
            if self.tester.passes_all(result) {
                passing.push(chain.clone());
            }
            if matches!(result, MutantResult::NotBuilt | MutantResult::Refused(_)) {
                self.queue.record_broken(&chain);
            } else if let Some(score) = self.tester.score(result) {
                self.queue.record(chain, score);
            }
        }
        self.tester.promote_failed_test_cases(&results);
        passing
    }

    fn obstacle_shown_by(&self, baseline: &MutantResult) -> Option<Obstacle> {
        if baseline.runs().is_empty() {
            return Some(Obstacle::NotRunInBatch);
        }
        let is_true = baseline::agrees(baseline.runs(), &self.tester.test_cases, self.findings);
        (!is_true).then_some(Obstacle::DiffersInBatch)
    }

    /// Ends the search for a program that a batch does not run truly, or in which it passes with no edit. Silencing its
    /// debugging output, raising its recursion limit or adding a `return` that the compiler warned of may be the whole fix.
    async fn end_without_batches(&mut self, baseline: &MutantResult) -> Result<SearchResult, Error> {
        if let Some(line) = self.findings.missing_return() {
            for edit in operators::returns::edits(self.analysis, line) {
                if let Some(fix) = self.confirm(&[&edit]).await? {
                    return Ok(SearchResult::Found(fix.into()));
                }
            }
        }
        if self.tester.passes_all(baseline)
            && let Some(fix) = self.confirm(&[]).await?
            && (!fix.debugging.is_empty() || fix.needs_deeper_recursion)
        {
            return Ok(SearchResult::Found(fix.into()));
        }
        if !self.tester.has_time() {
            return Ok(SearchResult::OutOfTime(None));
        }
        let mut name = self.tester.refused_name.take();
        if self.source.language.is_c_or_cpp()
            && let Built::Rejected(rejection) = self.build(&self.source.text).await?
        {
            name = confinement::name_refused_in(&rejection.words).map(String::from);
        }
        let obstacle = self.obstacle_shown_by(baseline).unwrap_or(Obstacle::DiffersInBatch);
        Ok(SearchResult::Skipped(name.map_or(obstacle, Obstacle::Uses)))
    }

    /// Looks for better chains near the best that has passed, and then confirms the best of all that it can.
    async fn confirm_the_best(&mut self, mut passing: Vec<Chain>) -> Result<Option<Fix>, Error> {
        loop {
            passing.sort_by_cached_key(|chain| self.rank_as_a_fix(chain));
            let Some(best) = passing.first().cloned() else { return Ok(None) };
            let mut rivals = self.rivals(&best);
            rivals.retain(|rival| self.queue.take(rival) && self.tester.may_compile(self.queue.edits_of(rival)));
            if !rivals.is_empty() && self.tester.has_time() {
                let results = self.run_chains(&rivals).await?;
                passing.extend(self.record(rivals, results));
                continue;
            }
            passing.remove(0);
            // If one edit alone is refused, the others may do nothing but steer the mutant round the name that it may not use.
            if self.tester.refused_name.is_some() && best.edits().any(|edit| self.queue.is_broken(edit)) {
                continue;
            }
            let order = hint_order(&best, &self.queue, self.findings);
            let edits: Vec<_> = order.iter().map(|index| self.queue.edits[*index].edit.clone()).collect();
            if let Some(fix) = self.confirm(&Vec::from_iter(&edits)).await? {
                return Ok(Some(fix));
            }
            if self.tester.budget.mutants_left() == 0 || !self.tester.has_time() {
                return Ok(None);
            }
            // The room that failed this chain is now a test case. It may fail the others more cheaply, and shows whether
            // this one was refused.
            passing.push(best.clone());
            let results = self.run_chains(&passing).await?;
            passing = self.record(passing, results);
            passing.retain(|chain| *chain != best);
        }
    }

    /// Orders the chains that have passed. The least is the likeliest to be what the author meant.
    fn rank_as_a_fix(&self, chain: &Chain) -> impl Ord + use<R> {
        let doubtful = chain.edits().filter(|edit| self.queue.edits[*edit].is_doubtful).count();
        let cost: usize = chain.edits().map(|edit| self.queue.edits[edit].cost).sum();
        (chain.len(), doubtful, cost, chain.clone())
    }

    /// Returns the chains that may be better than one that has passed: its parts, and the chain with one other edit in
    /// place of a doubtful one or of two that are close together.
    fn rivals(&self, chain: &Chain) -> Vec<Chain> {
        let edit = |index: usize| &self.queue.edits[index].edit;
        let distance = |a: usize, b: usize| edit(a).lines[0].abs_diff(edit(b).lines[0]);
        let mut rivals = chain.parts();
        for index in chain.edits() {
            let neighbour = chain.edits().find(|other| *other > index && distance(index, *other) <= 2);
            let rest = match neighbour {
                Some(neighbour) => chain.without(index).without(neighbour),
                None if self.queue.edits[index].is_doubtful => chain.without(index),
                None => continue,
            };
            let is_close = |other: usize| [index].into_iter().chain(neighbour).any(|old| distance(old, other) <= 1);
            let others = (0..self.queue.edits.len()).filter(|other| is_close(*other) && self.queue.fits(&rest, *other));
            rivals.extend(others.take(MOST_RIVALS).map(|other| rest.with(other)));
        }
        rivals
    }
}
