//! Builds the copies of a C or C++ program into one, and runs that.
//!
//! A copy's globals are fresh only once in a process, and Windows cannot fork. So a process is one room, with every copy in turn.

use super::ProcessBatchRunner;
use super::joining::joined;
use crate::judge::runners::processes::build_folder::command;
use crate::judge::runners::processes::tools::Compiler;
use crate::judge::runners::{Batch, MutantResult, TestCase};
use crate::judge::{End, Error};
use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// Each build drops the copies that its errors name.
const MOST_BUILDS: usize = 4;
/// For a process, whose copies have each a budget of steps. One that is still running has stalled.
const PATIENCE: Duration = Duration::from_secs(1);

/// How the latest build went. A copy takes from 2 to 80 milliseconds.
#[derive(Default)]
pub struct Pace {
    mutants: usize,
    took: Duration,
}

impl Pace {
    const FIRST_BATCH: usize = 120;
    const LARGEST_BATCH: usize = 600;
    /// Long beside the half second that the headers take, however few the copies are.
    const TIME_OF_A_BUILD: Duration = Duration::from_secs(3);

    pub fn batch_size(&self, time: Duration) -> usize {
        // A few copies say nothing of many.
        if self.mutants < Self::FIRST_BATCH / 8 {
            return Self::FIRST_BATCH;
        }
        let growth = Self::TIME_OF_A_BUILD.min(time * 2 / 3).div_duration_f64(self.took);
        ((self.mutants as f64 * growth) as usize).min(Self::LARGEST_BATCH)
    }
}

pub fn run_batch(sifter: &ProcessBatchRunner, compiler: &Compiler, batch: &Batch) -> Result<Vec<MutantResult>, Error> {
    let own_folder = tempfile::tempdir_in(sifter.folder.path("."))?;
    let sifting = Sifting { sifter, batch, folder: own_folder.path(), deadline: Instant::now() + batch.time };
    let Some(built) = sifting.build(compiler)? else { return Ok(Vec::new()) };
    *sifter.pace() = Pace { mutants: batch.mutants.len(), took: batch.time - sifting.time_left() };
    let mut passes = vec![Vec::new(); batch.mutants.len()];
    for (place, test_case) in batch.test_cases.iter().enumerate() {
        let goes_on = |copy: &usize| place < batch.mutants[*copy].scored_rooms || !passes[*copy].contains(&false);
        let mutants: Vec<_> = built.iter().copied().filter(goes_on).collect();
        for (copy, has_passed) in mutants.iter().zip(sifting.run(&mutants, test_case)?) {
            passes[*copy].push(has_passed);
        }
    }
    let marks =
        |(copy, passes)| if built.contains(&copy) { MutantResult::Passes(passes) } else { MutantResult::NotBuilt };
    Ok(passes.into_iter().enumerate().map(marks).collect())
}

struct Sifting<'a> {
    sifter: &'a ProcessBatchRunner,
    batch: &'a Batch,
    folder: &'a Path,
    deadline: Instant,
}

impl Sifting<'_> {
    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    fn binary(&self) -> String {
        self.folder.join(format!("copies{EXE_SUFFIX}")).to_string_lossy().into()
    }

    /// Gives the copies that are in the binary.
    fn build(&self, compiler: &Compiler) -> Result<Option<BTreeSet<usize>>, Error> {
        let ProcessBatchRunner { source, folder, launcher, .. } = self.sifter;
        let own = Path::new(self.folder.file_name().unwrap_or_default());
        // Some compilers cannot open a path that has Hangul in it, as the temporary folder's may.
        let [file, binary] = [format!("copies.{}", source.language.extension()), format!("copies{EXE_SUFFIX}")]
            .map(|name| own.join(name).to_string_lossy().into_owned());
        let mut kept: BTreeSet<_> = (0..self.batch.mutants.len()).collect();
        for _ in 0..MOST_BUILDS {
            folder.write(&file, &joined(source, &self.batch.mutants, &kept))?;
            let words = compiler.linking(&[&file, "-o", &binary, "-O0", "-w", "-pipe"]);
            let (end, errors) = folder.build_for_errors(&words, launcher, self.time_left())?;
            if end == End::Exited(0) {
                return Ok(Some(kept));
            }
            let named = errors.split("robovac-copy-").filter_map(|rest| rest.split_once(':')?.0.parse().ok());
            let named: BTreeSet<usize> = named.collect();
            if kept.is_disjoint(&named) {
                break;
            }
            kept = &kept - &named;
        }
        Ok(None)
    }

    /// It gives fewer results than there are copies only if the time runs out.
    fn run(&self, mutants: &[usize], test_case: &TestCase) -> Result<Vec<bool>, Error> {
        let ProcessBatchRunner { folder, launcher, .. } = self.sifter;
        let mut results = Vec::new();
        while results.len() < mutants.len() && !self.time_left().is_zero() {
            let file = self.folder.join("results.txt");
            fs::write(&file, "")?;
            let mut command = command(&[self.binary().into(), file.clone().into()]);
            command.args([test_case.steps, test_case.answer].map(|number| number.to_string()));
            command.args(mutants[results.len()..].iter().map(usize::to_string));
            folder.run(command, launcher, &test_case.input, self.time_left().min(PATIENCE))?;
            results.extend(fs::read(file)?.iter().map(|mark| *mark == b'1'));
            // The copy that was running took the process with it.
            results.extend((results.len() < mutants.len()).then_some(false));
        }
        Ok(results)
    }
}
