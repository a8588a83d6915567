//! Bounds a search by the work that it does, so that a slow or busy machine gets the same result, only later.

use crate::judge::runners::{MutantResult, QuickEnd, TestCase};
use crate::judge::source::SourceLanguage;

/// The work of each part of testing a mutant. A unit is about a microsecond of one core of an idle machine.
#[derive(Clone, Copy)]
struct Prices {
    token_built: u64,
    run: u64,
    /// The price of a hundred steps. Steps are counted only in a run that uses up all it may take.
    hundred_steps: u64,
    /// The work of a whole search, which takes two cores about 7 seconds in Python and 15 otherwise.
    search: u64,
}

impl Prices {
    fn of(language: SourceLanguage) -> Self {
        match language {
            SourceLanguage::Python => Self { token_built: 2, run: 100, hundred_steps: 150, search: 18_000_000 },
            SourceLanguage::Java => Self { token_built: 9, run: 150, hundred_steps: 5, search: 30_000_000 },
            SourceLanguage::C => Self { token_built: 18, run: 20, hundred_steps: 1, search: 30_000_000 },
            _ => Self { token_built: 36, run: 20, hundred_steps: 2, search: 30_000_000 },
        }
    }
}

pub struct Budget {
    prices: Prices,
    tokens: u64,
    /// Counts the mutants that have been charged for.
    mutants: u64,
    pub spent: u64,
    pub limit: u64,
}

impl Budget {
    /// Makes the budget for a program of so many tokens. `effort` multiplies the usual limit.
    pub fn new(language: SourceLanguage, tokens: usize, effort: u32) -> Self {
        let prices = Prices::of(language);
        Self { prices, tokens: tokens.max(1) as u64, mutants: 0, spent: 0, limit: prices.search * u64::from(effort) }
    }

    pub fn charge(&mut self, result: &MutantResult, test_cases: &[TestCase]) {
        self.mutants += 1;
        self.spent += self.price_of_a_build();
        for (run, test_case) in result.runs().iter().zip(test_cases) {
            let steps = if run.end == QuickEnd::OutOfSteps { test_case.steps } else { 0 };
            self.spent += self.prices.run + self.prices.hundred_steps * steps / 100;
        }
    }

    /// Charges for a mutant that was built alone, and then failed.
    pub fn charge_for_confirming(&mut self) {
        self.spent += self.prices.search / 20;
    }

    /// Returns how many more mutants can be tested, if they cost as much as those so far.
    pub fn mutants_left(&self) -> usize {
        let price = (self.spent / self.mutants.max(1)).max(self.price_of_a_build());
        (self.limit.saturating_sub(self.spent) / price) as usize
    }

    fn price_of_a_build(&self) -> u64 {
        self.prices.token_built * self.tokens
    }
}
