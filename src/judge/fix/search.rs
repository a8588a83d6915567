//! The search itself, within its time.

use super::edit::{Edit, Slip, Splice, spliced};
use super::queue::{Attempt, Queue};
use super::rooms::{SCORED_ROOMS, hurdles};
use super::survey::Survey;
use super::{Change, Fix, Searched, diff, harness};
use crate::input;
use crate::judge::code::files;
use crate::judge::code::outline::Outline;
use crate::judge::examine::all_of;
use crate::judge::runners::{Batch, Built, Copy, Hurdle, Marks, Program, Runner, Sieve};
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::suite::{self, Case};
use crate::judge::{Counterexample, End, Error, Fact, Findings, Progress, Settings, Stage, Submission, reading};
use crate::rules::solve;
use std::sync::Arc;
use std::time::Duration;

/// A longer program is no learner's answer to this problem, and would give too many edits.
const LONGEST_SOURCE: usize = 20_000;
/// After the rooms that must start cold, a copy that has passed them all in the sieve gets this long for the rest.
const TIME_TO_CONFIRM: Duration = Duration::from_millis(1500);

/// Whether the program is wrong in a way that an edit might mend, and can be run changed without harm.
pub fn is_worth_a_search(findings: &Findings, settings: Settings) -> bool {
    let Some(source) = findings.source.as_ref().filter(|_| findings.counterexample.is_some()) else { return false };
    source.language.can_be_traced()
        && !settings.search_time(source.language).is_zero()
        && source.text.len() <= LONGEST_SOURCE
        && !files::may_be_harmed(&source.text, source.language)
        && !findings.facts.iter().any(Fact::is_beyond_the_robot)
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
    progress(Progress { stage: Stage::Searching, done: 0, of: 1 });
    let Some(sieve) = runner.sieve(source.clone()).await? else { return Ok(Searched::Not) };
    let outline = Outline::new(&source.text, source.language);
    let survey = Survey::new(&outline, findings.trace().map(|trace| &trace.followed));
    let suite = suite::cases(settings.seed);
    let mut search = Search {
        hurdles: hurdles(&example.room, &suite, settings.seed, source.language, harness::has_long_setup(&survey))
            .into(),
        counting: harness::step_counting(&outline),
        time: settings.search_time(source.language),
        debugging: Vec::new(),
        survey: &survey,
        runner,
        sieve,
        source,
        example,
        suite,
        settings,
    };
    Ok(search.run(findings, progress).await?.map_or(Searched::InVain, |fix| Searched::Found(fix.into())))
}

struct Search<'a, R: Runner> {
    runner: &'a R,
    sieve: R::Sieve,
    survey: &'a Survey<'a>,
    source: &'a Source,
    example: &'a Counterexample,
    suite: Vec<Case>,
    settings: Settings,
    /// By the sieve's clock.
    time: Duration,
    hurdles: Arc<[Hurdle]>,
    counting: Vec<Splice>,
    /// The nodes that are kept quiet.
    debugging: Vec<usize>,
}

impl<R: Runner> Search<'_, R> {
    async fn run(&mut self, findings: &Findings, progress: &dyn Fn(Progress)) -> Result<Option<Fix>, Error> {
        self.settle_debugging().await?;
        let mut queue = Queue::new(self.survey, findings.trace(), &self.debugging_lines());
        while !self.time_to_sift().is_zero() {
            let tenths = |time: Duration| time.as_millis() as usize / 100;
            progress(Progress { stage: Stage::Searching, done: tenths(self.sieve.now()), of: tenths(self.time) });
            let attempts = queue.next(self.sieve.workers() * self.sieve.batch_size(self.time_to_sift()));
            if attempts.is_empty() {
                break;
            }
            let mut passers = self.try_all(attempts, &mut queue).await?;
            if self.passes_all(&queue.unchanged) {
                // If it fails as it is built for the judge, an edit could pass only by the luck of undefined behaviour.
                return Ok(self
                    .confirm(&[])
                    .await?
                    .filter(|fix| !fix.debugging.is_empty() || fix.needs_deeper_recursion));
            }
            if let Some(best) = passers.first().filter(|best| queue.reverses_a_test(**best)) {
                let rivals = queue.rivals(*best);
                passers.extend(self.try_all(rivals, &mut queue).await?);
                passers.sort_by_key(|attempt| queue.oddness(*attempt));
            }
            for attempt in passers {
                if let Some(fix) = self.confirm(&queue.edits(attempt).collect::<Vec<_>>()).await? {
                    return Ok(Some(fix));
                }
            }
        }
        Ok(None)
    }

    /// Gives those that pass every room, the likeliest first.
    async fn try_all(&mut self, attempts: Vec<Attempt>, queue: &mut Queue) -> Result<Vec<Attempt>, Error> {
        let copy = |attempt: &Attempt| self.copy(queue.edits(*attempt), &self.debugging, attempt.is_scored());
        // The program as it is goes with the first batch, which saves a build.
        let unchanged = queue.unchanged.is_empty().then(|| self.copy([], &self.debugging, true));
        let copies: Vec<_> = unchanged.into_iter().chain(attempts.iter().map(copy)).collect();
        let mut all_marks = self.sift(copies).await?.into_iter();
        if queue.unchanged.is_empty()
            && let Some(Marks::Passes(passes)) = all_marks.next()
        {
            queue.unchanged = passes;
        }
        let mut passers = Vec::new();
        for (attempt, marks) in attempts.into_iter().zip(all_marks) {
            passers.extend(matches!(&marks, Marks::Passes(passes) if self.passes_all(passes)).then_some(attempt));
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
        let marks = self.sift(ways.iter().map(|nodes| self.copy([], nodes, true)).collect()).await?;
        let built = ways.into_iter().zip(marks).filter_map(|(nodes, marks)| match marks {
            Marks::Passes(passes) => Some((nodes, passes)),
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

    fn debugging_lines(&self) -> Vec<usize> {
        let mut lines: Vec<_> = self.debugging.iter().map(|node| self.survey.outline.line(*node)).collect();
        lines.dedup();
        lines
    }

    fn passes_all(&self, passes: &[bool]) -> bool {
        passes.len() == self.hurdles.len() && !passes.contains(&false)
    }

    /// The last fifth of the time is kept for confirming.
    fn time_to_sift(&self) -> Duration {
        (self.time * 4 / 5).saturating_sub(self.sieve.now())
    }

    fn copy<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>, quiet: &[usize], is_scored: bool) -> Copy {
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
        Copy { text, scored_rooms: if is_scored { SCORED_ROOMS } else { 0 } }
    }

    /// The copies are dealt round the workers, so that each has likely ones first.
    async fn sift(&mut self, copies: Vec<Copy>) -> Result<Vec<Marks>, Error> {
        let (count, workers) = (copies.len(), self.sieve.workers());
        let batch = |worker: usize| Batch {
            copies: copies.iter().skip(worker).step_by(workers).cloned().collect(),
            hurdles: self.hurdles.clone(),
            time: self.time_to_sift(),
        };
        let dealt = all_of((0..workers.min(count)).map(|worker| self.sieve.sift(batch(worker)))).await?;
        let marks: Vec<_> =
            (0..count).map(|at| dealt[at % workers].get(at / workers).cloned().unwrap_or(Marks::NotRun)).collect();
        self.bring_forward(&marks);
        Ok(marks)
    }

    /// A late room that stopped one copy is likely to stop others.
    fn bring_forward(&mut self, marks: &[Marks]) {
        let mut hurdles = self.hurdles.to_vec();
        let failed_last = marks.iter().filter_map(|marks| match marks {
            Marks::Passes(passes) if passes.len() > SCORED_ROOMS && !self.passes_all(passes) => Some(passes.len() - 1),
            _ => None,
        });
        for place in failed_last.collect::<std::collections::BTreeSet<_>>() {
            hurdles[SCORED_ROOMS..=place].rotate_right(1);
        }
        self.hurdles = hurdles.into();
    }

    /// Builds and runs a copy as the program itself was, with nothing of the sieve's in it.
    async fn confirm(&self, edits: &[&Edit]) -> Result<Option<Fix>, Error> {
        let changes = || edits.iter().flat_map(|edit| &edit.splices);
        let quietening = harness::quietening(self.survey, &self.debugging);
        let quiet = spliced(&self.source.text, changes().chain(&quietening));
        let mut needs_deeper_recursion = false;
        let mut trouble = self.trouble_of(&quiet).await?;
        if trouble == Some(Trouble::TooDeep) && self.source.language == SourceLanguage::Python {
            needs_deeper_recursion = true;
            trouble = self.trouble_of(&format!("{}{quiet}", harness::DEEP_RECURSION)).await?;
        }
        let mut lines = Vec::new();
        for line in edits.iter().flat_map(|edit| &edit.lines) {
            lines.extend((!lines.contains(line)).then_some(*line));
        }
        let source_of = |text: &str| Arc::new(Source::new(self.source.language, self.source.name.clone(), text));
        let is_natural = !edits.is_empty() && edits.iter().all(|edit| edit.slip < Slip::Unheard);
        let mended = spliced(&self.source.text, changes());
        let change = is_natural.then(|| Change {
            patch: diff::patch(self.source, &mended),
            diff: diff::lines(&self.source.text, &mended),
            mended: source_of(&mended),
            quiet: source_of(&quiet),
        });
        let (debugging, rooms) = (self.debugging_lines(), self.hurdles.len());
        Ok(trouble.is_none().then_some(Fix { lines, change, debugging, needs_deeper_recursion, rooms }))
    }

    async fn trouble_of(&self, text: &str) -> Result<Option<Trouble>, Error> {
        let language = self.source.language;
        let submission = Submission::Pasted { text: text.into(), language };
        let source = Source::new(language, self.source.name.clone(), text);
        let time_left = || self.time.saturating_sub(self.sieve.now());
        if time_left() < self.time / 10 {
            return Ok(Some(Trouble::Other));
        }
        let Built::Program(program) = self.runner.build(&submission, Some(source.into())).await? else {
            return Ok(Some(Trouble::Other));
        };
        let (cold, rest): (Vec<_>, Vec<_>) =
            self.suite.iter().partition(|case| case.is_sample() || case.is_among_the_longest());
        let cold = [&self.example.room].into_iter().chain(cold.iter().map(|case| &case.room)).map(|room| (room, true));
        let deadline = self.sieve.now() + TIME_TO_CONFIRM;
        for (room, is_cold) in cold.chain(rest.iter().map(|case| (&case.room, false))) {
            if !is_cold && (self.sieve.now() >= deadline || time_left() < self.time / 20) {
                break;
            }
            let (input, time) =
                (input::write(room), self.settings.time_limits(Some(language)).second_run.min(time_left()));
            let warm = if is_cold { None } else { program.run_warm(input.clone(), time).await? };
            let output = match warm {
                Some(output) => output,
                None => program.run(input, time).await?,
            };
            if output.end != End::Exited(0) || reading::Reading::Whole.answer(&output) != Some(solve(room)) {
                return Ok(Some(if output.overflowed_stack() { Trouble::TooDeep } else { Trouble::Other }));
            }
        }
        Ok(None)
    }
}

#[derive(PartialEq)]
enum Trouble {
    TooDeep,
    Other,
}
