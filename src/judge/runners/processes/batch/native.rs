//! Builds a batch of C or C++ mutants into one executable, and runs that.
//!
//! A mutant's globals are fresh only once in a process, and Windows cannot fork. So each test case gets a process, which
//! runs every mutant in turn.

use super::ProcessBatchRunner;
use super::joining::{joined, mutants_named_in};
use crate::judge::runners::processes::build_folder::command;
use crate::judge::runners::processes::tools::Compiler;
use crate::judge::runners::{Batch, MutantResult, TestCase};
use crate::judge::{End, Error};
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// A batch is built at most this many times. Each failed build drops the mutants that the compiler's errors name.
const MOST_BUILDS: usize = 4;
/// Each mutant has a step budget, so a process that is still running after this long has stalled.
const TIMEOUT: Duration = Duration::from_secs(1);

/// How long the latest build took, and for how many mutants. A mutant takes from 2 to 80 milliseconds to compile.
#[derive(Default)]
pub struct BuildSpeed {
    mutants: usize,
    took: Duration,
}

impl BuildSpeed {
    const FIRST_BATCH: usize = 120;
    const LARGEST_BATCH: usize = 600;
    /// This is long beside the half second that the headers take, however few the mutants are.
    const TARGET_BUILD_TIME: Duration = Duration::from_secs(3);

    /// Returns how many mutants can be built in the target time, or in two thirds of the `time` left if that is less.
    pub fn batch_size(&self, time: Duration) -> usize {
        // A very small build says nothing about a large one.
        if self.mutants < Self::FIRST_BATCH / 8 {
            return Self::FIRST_BATCH;
        }
        let growth = Self::TARGET_BUILD_TIME.min(time * 2 / 3).div_duration_f64(self.took);
        ((self.mutants as f64 * growth) as usize).min(Self::LARGEST_BATCH)
    }
}

/// Builds and runs a batch. Returns a result for each mutant, or no results if the batch does not build.
pub fn run_batch(runner: &ProcessBatchRunner, compiler: &Compiler, batch: &Batch) -> Result<Vec<MutantResult>, Error> {
    let own_folder = tempfile::tempdir_in(runner.folder.path("."))?;
    let job = Job { runner, batch, folder: own_folder.path(), deadline: Instant::now() + batch.time };
    let Some(built) = job.build(compiler)? else { return Ok(Vec::new()) };
    *runner.build_speed() = BuildSpeed { mutants: batch.mutants.len(), took: batch.time - job.time_left() };
    let mut passes = vec![Vec::new(); batch.mutants.len()];
    for (index, test_case) in batch.test_cases.iter().enumerate() {
        let is_still_running =
            |mutant: &usize| index < batch.mutants[*mutant].scored_rooms || !passes[*mutant].contains(&false);
        let mutants: Vec<_> = built.iter().copied().filter(is_still_running).collect();
        for (mutant, has_passed) in mutants.iter().zip(job.run(&mutants, test_case)?) {
            passes[*mutant].push(has_passed);
        }
    }
    let result =
        |(mutant, passes)| if built.contains(&mutant) { MutantResult::Passes(passes) } else { MutantResult::NotBuilt };
    Ok(passes.into_iter().enumerate().map(result).collect())
}

/// One batch that is being built and run, in a folder of its own.
struct Job<'a> {
    runner: &'a ProcessBatchRunner,
    batch: &'a Batch,
    folder: &'a Path,
    deadline: Instant,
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
        let ProcessBatchRunner { source, folder, launcher, .. } = self.runner;
        // The paths are relative, since some compilers cannot open one with Hangul in it, as the temporary folder's may have.
        let subfolder = Path::new(self.folder.file_name().unwrap_or_default());
        let relative_path = |name: String| subfolder.join(name).to_string_lossy().into_owned();
        let file = relative_path(format!("mutants.{}", source.language.extension()));
        let binary = relative_path(format!("mutants{EXE_SUFFIX}"));
        let mut kept: BTreeSet<_> = (0..self.batch.mutants.len()).collect();
        for _ in 0..MOST_BUILDS {
            folder.write(&file, &joined(source, &self.batch.mutants, &kept))?;
            let arguments = compiler.linking(&[&file, "-o", &binary, "-O0", "-w", "-pipe"]);
            let (end, errors) = folder.build_for_errors(&arguments, launcher, self.time_left())?;
            if end == End::Exited(0) {
                return Ok(Some(kept));
            }
            let rejected = mutants_named_in(&errors);
            if kept.is_disjoint(&rejected) {
                break;
            }
            kept = &kept - &rejected;
        }
        Ok(None)
    }

    /// Runs these mutants in one test case, and returns whether each passed. The list is short only if the time runs out.
    fn run(&self, mutants: &[usize], test_case: &TestCase) -> Result<Vec<bool>, Error> {
        let ProcessBatchRunner { folder, launcher, .. } = self.runner;
        let mut results = Vec::new();
        while results.len() < mutants.len() && !self.time_left().is_zero() {
            let file = self.folder.join("results.txt");
            fs::write(&file, "")?;
            let mut command = command(&[self.binary().into(), file.clone().into()]);
            command.arg(test_case.steps.to_string()).arg(test_case.answer.to_string());
            command.args(mutants[results.len()..].iter().map(usize::to_string));
            folder.run(command, launcher, &test_case.input, self.time_left().min(TIMEOUT))?;
            results.extend(fs::read(file)?.iter().map(|digit| *digit == b'1'));
            if results.len() < mutants.len() {
                // The mutant that was running crashed or stalled the process. The rest get a new process.
                results.push(false);
            }
        }
        Ok(results)
    }
}
