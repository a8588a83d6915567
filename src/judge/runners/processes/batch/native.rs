//! Builds a batch of C or C++ mutants into one executable, and runs that.
//!
//! A mutant's globals are fresh only once in a process, and Windows cannot fork. So each test case gets a process, which
//! runs every mutant in turn.

use super::ProcessBatchRunner;
use super::joining::{Streams, joined, mutants_named_in};
use crate::judge::runners::processes::build_folder::command;
use crate::judge::runners::processes::launcher::{Ran, text_of};
use crate::judge::runners::processes::tools::Compiler;
use crate::judge::runners::{Batch, MutantResult, QuickEnd, QuickRun, TestCase};
use crate::judge::source::SourceLanguage;
use crate::judge::{End, Error};
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A batch is built at most this many times. Each failed build drops the mutants that the compiler's errors name.
const MOST_BUILDS: usize = 5;
/// Each mutant has a step budget, so one that is still running after this long has stalled.
const TIMEOUT: Duration = Duration::from_secs(1);

/// Builds and runs a batch. Returns a result for each mutant, or no results if the batch does not build.
pub fn run_batch(runner: &ProcessBatchRunner, compiler: &Compiler, batch: &Batch) -> Result<Vec<MutantResult>, Error> {
    let own_folder = tempfile::tempdir_in(runner.folder.path("."))?;
    let deadline = Instant::now() + batch.time;
    let mut job = Job { runner, batch, folder: own_folder.path(), deadline, stalled: BTreeSet::new() };
    let Some(built) = job.build(compiler)? else { return Ok(Vec::new()) };
    let mut runs: Vec<Vec<QuickRun>> = vec![Vec::new(); batch.mutants.len()];
    let mut has_failed = vec![false; batch.mutants.len()];
    for (index, test_case) in batch.test_cases.iter().enumerate() {
        let is_still_running = |mutant: &usize| index < batch.scored_rooms || !has_failed[*mutant];
        let mutants: Vec<_> = built.difference(&job.stalled).copied().filter(is_still_running).collect();
        let Some(results) = job.run(&mutants, test_case)? else { return Ok(Vec::new()) };
        for (mutant, run) in mutants.into_iter().zip(results) {
            has_failed[mutant] |= run.answer() != Some(test_case.answer);
            runs[mutant].push(run);
        }
    }
    let result =
        |(mutant, runs)| if built.contains(&mutant) { MutantResult::Ran(runs) } else { MutantResult::NotBuilt };
    Ok(runs.into_iter().enumerate().map(result).collect())
}

/// One batch that is being built and run, in a folder of its own.
struct Job<'a> {
    runner: &'a ProcessBatchRunner,
    batch: &'a Batch,
    folder: &'a Path,
    deadline: Instant,
    /// The mutants that have stalled a process. They are not run again.
    stalled: BTreeSet<usize>,
}

impl Job<'_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn binary(&self) -> String {
        self.folder.join(format!("mutants{EXE_SUFFIX}")).to_string_lossy().into()
    }

    /// Builds the executable. Returns the indices of the mutants that are in it, or `None` if it could not be built.
    fn build(&self, compiler: &Compiler) -> Result<Option<BTreeSet<usize>>, Error> {
        let ProcessBatchRunner { source, folder, launcher, needs_real_streams, .. } = self.runner;
        let file = format!("mutants.{}", source.language.extension());
        let binary = format!("mutants{EXE_SUFFIX}");
        let mut options = vec![file.as_str(), "-o", &binary, "-O0", "-w", "-pipe"];
        // Without exceptions, most batches start without loading the C++ library.
        let may_use_exceptions = ["try", "throw"].iter().any(|word| source.text.contains(word));
        if source.language == SourceLanguage::Cpp && !may_use_exceptions {
            options.push("-fno-exceptions");
        }
        let arguments = compiler.linking(&options);
        let mut kept: BTreeSet<_> = (0..self.batch.mutants.len()).collect();
        for _ in 0..MOST_BUILDS {
            let has_stand_in = source.language == SourceLanguage::Cpp && !needs_real_streams.load(Relaxed);
            let streams = if has_stand_in { Streams::StandIn } else { Streams::Real };
            fs::write(self.folder.join(&file), joined(source, &self.batch.mutants, &kept, streams))?;
            // On Windows, GCC before 11 leaves its temporary files in the current folder, so each batch builds in its own.
            let Ran { end, stderr, .. } = folder.build_in(self.folder, &arguments, launcher, self.time_left())?;
            if end == End::Exited(0) {
                // macOS and Windows scan a new executable at its first launch, which must not be taken for a stall.
                folder.run(command(&[self.binary().into()]), launcher, "", self.time_left())?;
                return Ok(Some(kept));
            }
            let rejected = mutants_named_in(&text_of(stderr)?);
            // An error that most mutants share, or that is in none of them, is not the fault of an edit.
            if has_stand_in && (rejected.is_empty() || 2 * rejected.len() > kept.len()) {
                needs_real_streams.store(true, Relaxed);
            } else if kept.is_disjoint(&rejected) {
                break;
            } else {
                kept = &kept - &rejected;
            }
        }
        Ok(None)
    }

    /// Runs these mutants in one test case. Returns `None` if the time runs out.
    fn run(&mut self, mutants: &[usize], test_case: &TestCase) -> Result<Option<Vec<QuickRun>>, Error> {
        let ProcessBatchRunner { folder, launcher, .. } = self.runner;
        let mut runs = Vec::new();
        while runs.len() < mutants.len() {
            if self.time_left().is_zero() {
                return Ok(None);
            }
            let mut command = command(&[self.binary().into(), test_case.steps.to_string().into()]);
            command.args(mutants[runs.len()..].iter().map(usize::to_string));
            let Ran { end, stdout, .. } =
                folder.run_to_files(command, launcher, &test_case.input, self.time_left().min(TIMEOUT))?;
            let finished = runs.len();
            runs.extend(text_of(stdout)?.lines().map(QuickRun::parse));
            // The mutant that was running has crashed or stalled the process, and the rest get a new one. If the machine may
            // only be slow, so does that mutant.
            let may_be_slow = end == End::TimedOut && runs.len() > finished;
            if runs.len() < mutants.len() && !may_be_slow {
                if end == End::TimedOut {
                    self.stalled.insert(mutants[runs.len()]);
                }
                runs.push(QuickRun { end: QuickEnd::Crashed, path: Vec::new() });
            }
        }
        Ok(Some(runs))
    }
}
