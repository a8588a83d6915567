//! The search itself, within its time.

use super::edit::Edit;
use super::queue::{Attempt, Queue};
use super::rooms::{SCORED_ROOMS, test_cases};
use super::supply::Supply;
use super::survey::Survey;
use super::{Obstacle, Searched, harness};
use crate::judge::code::confinement::{self, Confinement};
use crate::judge::code::outline::Outline;
use crate::judge::code::{Splice, nesting, spliced};
use crate::judge::examine::all_of;
use crate::judge::runners::{Batch, BatchRunner, Built, Mutant, MutantResult, Runner, TestCase};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::suite::{self, Case};
use crate::judge::trace::Untraced;
use crate::judge::{Counterexample, Error, Fact, Findings, Progress, Settings, Stage};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

/// These limits are some twenty times a usual program.
const LONGEST_SOURCE: usize = 60_000;
const MOST_STATEMENTS: usize = 1500;
/// A compiler's memory grows with the text that it is given at once.
const MOST_BYTES_IN_A_BATCH: usize = 1 << 20;

/// Whether the program is wrong in a way that an edit might mend.
pub fn is_worth_a_search(findings: &Findings, settings: Settings) -> bool {
    let Some(source) = findings.source.as_ref().filter(|_| findings.counterexample.is_some()) else { return false };
    source.language.can_be_traced()
        && !settings.search_time(source.language).is_zero()
        && !findings.facts.iter().any(Fact::is_beyond_the_robot)
}

/// Finds what the text alone shows to stand in the way of a search.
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

pub(in crate::judge) async fn search(
    runner: &impl Runner,
    findings: &Findings,
    settings: Settings,
    progress: &dyn Fn(Progress),
) -> Result<Searched, Error> {
    let (Some(source), Some(example), true) =
        (&findings.source, &findings.counterexample, is_worth_a_search(findings, settings))
    else {
        return Ok(Searched::Not);
    };
    // Macros may have made the nesting, and then only the tracer has seen it.
    if matches!(example.trace, Err(Untraced::TooDeep)) {
        return Ok(Searched::Skipped(Obstacle::TooDeep));
    }
    if source.text.len() > LONGEST_SOURCE {
        return Ok(Searched::Skipped(Obstacle::TooLong));
    }
    let outline = Outline::new(&source.text, source.language);
    if let Some(obstacle) = obstacle_in(&outline) {
        return Ok(Searched::Skipped(obstacle));
    }
    progress(Progress { stage: Stage::Searching, done: 0, of: 1 });
    let Some(batch_runner) = runner.batch_runner(source.clone()).await? else {
        return Ok(Searched::Skipped(Obstacle::NotRunInBatch));
    };
    let survey = Survey::new(&outline, findings.trace());
    let suite = suite::cases(settings.seed);
    let mut search = Search {
        test_cases: test_cases(&example.room, &suite, settings.seed, source.language, harness::has_long_setup(&survey))
            .into(),
        counting: harness::step_counting(&outline),
        time: settings.search_time(source.language),
        debugging: Vec::new(),
        refused: None,
        survey: &survey,
        runner,
        batch_runner,
        source,
        example,
        suite,
        settings,
    };
    search.run(findings, progress).await
}

pub(super) struct Search<'a, R: Runner> {
    pub runner: &'a R,
    pub batch_runner: R::BatchRunner,
    pub survey: &'a Survey<'a>,
    pub source: &'a Source,
    pub example: &'a Counterexample,
    pub suite: Vec<Case>,
    pub settings: Settings,
    /// By the sieve's clock.
    pub time: Duration,
    pub test_cases: Arc<[TestCase]>,
    counting: Vec<Splice>,
    /// The nodes that are kept quiet.
    pub debugging: Vec<usize>,
    /// The first name that a copy was stopped for using.
    refused: Option<String>,
}

impl<R: Runner> Search<'_, R> {
    async fn run(&mut self, findings: &Findings, progress: &dyn Fn(Progress)) -> Result<Searched, Error> {
        self.settle_debugging().await?;
        let (mut supply, mut queue) = (Supply::new(self.survey), Queue::default());
        let quiet_lines: Vec<_> = self.debugging.iter().map(|node| self.survey.outline.line(*node)).collect();
        while self.goes_on() {
            let tenths = |time: Duration| time.as_millis() as usize / 100;
            progress(Progress {
                stage: Stage::Searching,
                done: tenths(self.batch_runner.now()),
                of: tenths(self.time),
            });
            let count = self.copies_at_once();
            if queue.untried() < count {
                queue.add(supply.next_lot(&|| self.goes_on()), self.survey, findings.trace(), &quiet_lines);
            }
            let attempts = queue.next(count);
            if attempts.is_empty() {
                break;
            }
            let mut passers = self.try_all(attempts, &mut queue).await?;
            if queue.unchanged.is_empty() {
                return Ok(Searched::Skipped(self.obstacle_to_sifting().await?));
            }
            if self.passes_all(&queue.unchanged) {
                // If it fails as it is built for the judge, an edit could pass only by the luck of undefined behaviour.
                let fix =
                    self.confirm(&[]).await?.filter(|fix| !fix.debugging.is_empty() || fix.needs_deeper_recursion);
                return Ok(fix.map_or(Searched::Not, |fix| Searched::Found(fix.into())));
            }
            if let Some(best) = passers.first() {
                let rivals = queue.rivals(*best);
                passers.extend(self.try_all(rivals, &mut queue).await?);
                passers.sort_by_key(|attempt| queue.oddness(*attempt));
            }
            passers.retain(|attempt| !queue.has_a_refused_edit(*attempt));
            for attempt in passers {
                if let Some(fix) = self.confirm(&queue.edits(attempt).collect::<Vec<_>>()).await? {
                    return Ok(Searched::Found(fix.into()));
                }
            }
        }
        if self.batch_runner.is_cancelled() {
            return Err(Error::Cancelled);
        }
        // A copy that was stopped may have been the right one.
        Ok(self.refused.take().map_or(Searched::InVain, |name| Searched::Skipped(Obstacle::Uses(name))))
    }

    fn goes_on(&self) -> bool {
        !self.batch_runner.is_cancelled() && !self.time_to_sift().is_zero()
    }

    fn copies_at_once(&self) -> usize {
        let most = MOST_BYTES_IN_A_BATCH / self.source.text.len().max(1);
        self.batch_runner.workers() * self.batch_runner.batch_size(self.time_to_sift()).min(most)
    }

    /// Finds out why the sieve has no marks for the unchanged program.
    async fn obstacle_to_sifting(&self) -> Result<Obstacle, Error> {
        let mut name = self.refused.clone();
        if self.source.language.is_c_or_cpp()
            && let Built::Rejected(rejection) = self.build(&self.source.text).await?
        {
            name = confinement::name_refused_in(&rejection.words).map(String::from);
        }
        Ok(name.map_or(Obstacle::NotRunInBatch, Obstacle::Uses))
    }

    /// Gives those that pass every room, the likeliest first.
    async fn try_all(&mut self, attempts: Vec<Attempt>, queue: &mut Queue) -> Result<Vec<Attempt>, Error> {
        let copy = |attempt: &Attempt| self.copy(queue.edits(*attempt), &self.debugging, attempt.is_scored());
        // The program as it is goes with the first batch, which saves a build.
        let unchanged = queue.unchanged.is_empty().then(|| self.copy([], &self.debugging, true));
        let mutants: Vec<_> =
            unchanged.into_iter().chain(attempts.iter().take_while(|_| self.goes_on()).map(copy)).collect();
        let mut all_marks = self.run_batch(mutants).await?.into_iter();
        if queue.unchanged.is_empty()
            && let Some(MutantResult::Passes(passes)) = all_marks.next()
        {
            queue.unchanged = passes;
        }
        let mut passers = Vec::new();
        for (attempt, marks) in attempts.into_iter().zip(all_marks) {
            passers
                .extend(matches!(&marks, MutantResult::Passes(passes) if self.passes_all(passes)).then_some(attempt));
            queue.note(attempt, marks);
        }
        passers.sort_by_key(|attempt| queue.oddness(*attempt));
        Ok(passers)
    }

    /// Keeps quiet the statements without which it passes most rooms.
    async fn settle_debugging(&mut self) -> Result<(), Error> {
        let mut ways = vec![Vec::new()];
        ways.extend(harness::ways_to_quieten(self.survey).into_iter().filter(|nodes| !nodes.is_empty()));
        if ways.len() == 1 {
            return Ok(());
        }
        ways.truncate(self.copies_at_once());
        let marks = self.run_batch(ways.iter().map(|nodes| self.copy([], nodes, true)).collect()).await?;
        let built = ways.into_iter().zip(marks).filter_map(|(nodes, marks)| match marks {
            MutantResult::Passes(passes) => Some((nodes, passes)),
            _ => None,
        });
        // Where no way passes a room, one that keeps the last print is the best guess, if it has printed more than a number.
        let prints_more = self.example.actual.split_whitespace().count() > 1;
        let merit = |(nodes, passes): &(Vec<usize>, Vec<bool>)| {
            (passes.iter().filter(|passed| **passed).count(), prints_more != nodes.is_empty())
        };
        self.debugging = built.rev().max_by_key(merit).map(|(nodes, _)| nodes).unwrap_or_default();
        Ok(())
    }

    pub fn debugging_lines(&self) -> Vec<usize> {
        let outline = self.survey.outline;
        let prompts = harness::prompts(self.survey).map(|tokens| outline.tokens[tokens.start].line);
        let lines: BTreeSet<_> = self.debugging.iter().map(|node| outline.line(*node)).chain(prompts).collect();
        lines.into_iter().collect()
    }

    fn passes_all(&self, passes: &[bool]) -> bool {
        passes.len() == self.test_cases.len() && !passes.contains(&false)
    }

    /// The last fifth of the time is kept for confirming.
    fn time_to_sift(&self) -> Duration {
        (self.time * 4 / 5).saturating_sub(self.batch_runner.now())
    }

    fn copy<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>, quiet: &[usize], is_scored: bool) -> Mutant {
        let mut splices: Vec<_> = edits.into_iter().flat_map(|edit| edit.splices.clone()).collect();
        // Reading each copy anew would take as long as running it, so that is only for a loop that has moved.
        let has_new_loop =
            splices.iter().any(|each| ["for", "while", "do"].iter().any(|word| each.text.contains(word)));
        splices.extend(harness::quietening(self.survey, quiet));
        let text = if has_new_loop {
            let text = spliced(&self.source.text, &splices);
            spliced(&text, &harness::step_counting(&Outline::new(&text, self.source.language)))
        } else {
            spliced(&self.source.text, self.counting.iter().chain(&splices))
        };
        Mutant { text, scored_rooms: if is_scored { SCORED_ROOMS } else { 0 } }
    }

    /// The copies are dealt round the workers, so that each has likely ones first.
    async fn run_batch(&mut self, mutants: Vec<Mutant>) -> Result<Vec<MutantResult>, Error> {
        let (count, workers) = (mutants.len(), self.batch_runner.workers());
        let batch = |worker: usize| Batch {
            mutants: mutants.iter().skip(worker).step_by(workers).cloned().collect(),
            test_cases: self.test_cases.clone(),
            time: self.time_to_sift(),
        };
        let dealt = all_of((0..workers.min(count)).map(|worker| self.batch_runner.run_batch(batch(worker)))).await?;
        let marks: Vec<_> = (0..count)
            .map(|at| dealt[at % workers].get(at / workers).cloned().unwrap_or(MutantResult::NotRun))
            .collect();
        self.bring_forward(&marks);
        let refusal =
            |marks: &MutantResult| if let MutantResult::Refused(name) = marks { Some(name.clone()) } else { None };
        self.refused = self.refused.take().or_else(|| marks.iter().find_map(refusal));
        Ok(marks)
    }

    /// A late room that stopped one copy is likely to stop others.
    fn bring_forward(&mut self, marks: &[MutantResult]) {
        let mut test_cases = self.test_cases.to_vec();
        let failed_last = marks.iter().filter_map(|marks| match marks {
            MutantResult::Passes(passes) if passes.len() > SCORED_ROOMS && !self.passes_all(passes) => {
                Some(passes.len() - 1)
            }
            _ => None,
        });
        for place in failed_last.collect::<BTreeSet<_>>() {
            test_cases[SCORED_ROOMS..=place].rotate_right(1);
        }
        self.test_cases = test_cases.into();
    }
}
