//! Chooses which chains to try next: the likeliest edits alone, and each edit added to a chain that has helped.
//!
//! A chain that others are built on is a *base*. The unchanged program is always one. Each way of adding an edit to a
//! base has a *cost*, which is lower the likelier it is to lead to the fix. The cheapest go first.

use super::chain::{Chain, LONGEST_CHAIN};
use super::edit::SourceEdit;
use super::ranking::RankedEdit;
use super::score::{Effect, Score};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// The search goes on adding edits to at most this many of the chains that have raised the score.
const MOST_HELPFUL_BASES: usize = 24;
/// Chains with the same score in every room probably do the same thing, so only this many of them get another edit.
const MOST_BASES_ALIKE: usize = 2;
/// The best base is also tried with this many edits that neither help nor harm it, since a second fault may hide them.
const MOST_NEUTRAL_EDITS: usize = 16;

// These are in the points of a score. An edit must earn its price, or a chain would fill up with lucky ones.
const PRICE_OF_AN_EDIT: usize = 40;
const PRICE_OF_A_UNIT_OF_COST: usize = 8;
/// A base costs one more for each so many points by which it is behind the best, up to [`MOST_COST_OF_LAGGING`].
const POINTS_OF_LAG: i64 = 80;

// These are in the units of a cost. They were chosen by trial on faulty programs.
const MOST_COST_OF_LAGGING: usize = 6;
/// A base costs this much more each time that its rank doubles.
const COST_OF_RANK: usize = 3;
const COST_OF_A_NEUTRAL_BASE: usize = 9;
const COST_OF_AN_UNREACHED_EDIT: usize = 6;
// These are added for what an edit did to a part of the base.
const COST_OF_NO_EFFECT: usize = 4;
const COST_OF_A_MIXED_EFFECT: usize = 8;
const COST_OF_HARM: usize = 14;
/// The edits of this many best bases are tried on every other base first.
const BASES_TO_COMBINE: usize = 8;
/// This many best bases are tried without each of their edits.
const BASES_TO_SHORTEN: usize = 4;

#[derive(Default)]
pub struct Queue {
    pub edits: Vec<RankedEdit>,
    tried: HashSet<Chain>,
    scores: HashMap<Chain, Score>,
    /// Holds, for a chain, what each edit did that has been added to it.
    effects: HashMap<Chain, HashMap<usize, Effect>>,
    /// The chains that scored more than any part of them had by then.
    helpful: Vec<Chain>,
    /// The edits that did not build, or used a name that they may not, when they were added to a chain that ran.
    broken: HashSet<usize>,
}

impl Queue {
    pub fn edits_of(&self, chain: &Chain) -> impl Iterator<Item = &SourceEdit> {
        chain.edits().map(|index| &self.edits[index].edit)
    }

    pub fn score(&self, chain: &Chain) -> Option<&Score> {
        self.scores.get(chain)
    }

    /// Tests whether an edit can be added to a chain, which it cannot if they change the same text.
    pub fn fits(&self, chain: &Chain, edit: usize) -> bool {
        !chain.has(edit) && !self.edits_of(chain).any(|other| other.overlaps(&self.edits[edit].edit))
    }

    pub fn is_broken(&self, edit: usize) -> bool {
        self.broken.contains(&edit)
    }

    /// Counts the edits that could mend the failing room by themselves, and are still to be tried alone.
    pub fn untried(&self) -> usize {
        let is_untried = |index: &usize| !self.tried.contains(&Chain::default().with(*index));
        (0..self.edits.len()).filter(|index| !self.edits[*index].is_unreached).filter(is_untried).count()
    }

    /// Marks a chain as tried. Returns false if it already was.
    pub fn take(&mut self, chain: &Chain) -> bool {
        self.tried.insert(chain.clone())
    }

    /// Returns the `count` cheapest chains that have not been tried and are valid, and marks them as tried.
    pub fn next(&mut self, count: usize, singles_only: bool, is_valid: impl Fn(&Self, &Chain) -> bool) -> Vec<Chain> {
        let bases = if singles_only { vec![(Chain::default(), 0)] } else { self.bases() };
        let mut by_cost = Vec::new();
        for (rank, (base, cost_of_base)) in bases.iter().enumerate() {
            let costs = self.costs_of_adding_to(base, &bases);
            by_cost.extend(costs.into_iter().map(|(edit, cost)| (cost_of_base + cost, rank, edit)));
        }
        by_cost.sort_unstable();

        // The best chains may be as good without one of their edits.
        let shortened = bases.iter().take(BASES_TO_SHORTEN).flat_map(|(base, _)| base.parts());
        let lengthened = by_cost.into_iter().map(|(_, rank, edit)| bases[rank].0.with(edit));
        shortened.chain(lengthened).filter(|chain| self.take(chain) && is_valid(self, chain)).take(count).collect()
    }

    pub fn record(&mut self, chain: Chain, score: Score) {
        for edit in chain.edits() {
            let base = chain.without(edit);
            if let Some(before) = self.scores.get(&base) {
                self.effects.entry(base).or_default().insert(edit, score.against(before));
            }
        }
        self.scores.insert(chain.clone(), score);
        if self.merit(&chain).is_some() {
            self.helpful.push(chain);
        }
    }

    /// Notes that a chain did not build, or used a name that it may not.
    pub fn record_broken(&mut self, chain: &Chain) {
        let is_to_blame = |edit: &usize| self.scores.contains_key(&chain.without(*edit));
        if let [edit] = chain.edits().filter(is_to_blame).collect::<Vec<_>>()[..] {
            self.broken.insert(edit);
        }
    }

    /// Returns the edit of the best chain that does most by itself, with its merit over the unchanged program's score.
    pub fn most_helpful_edit(&self) -> Option<(usize, i64)> {
        let unchanged = Chain::default();
        let best = self.helpful.iter().max_by_key(|chain| self.merit(chain))?;
        let (merit, edit) = best.edits().filter_map(|edit| Some((self.merit(&unchanged.with(edit))?, edit))).max()?;
        Some((edit, merit - i64::from(self.scores.get(&unchanged)?.total())))
    }

    /// Returns a chain's score less the price of its edits, which is higher for rare ones.
    fn worth(&self, chain: &Chain) -> Option<i64> {
        let price: usize =
            chain.edits().map(|edit| PRICE_OF_AN_EDIT + PRICE_OF_A_UNIT_OF_COST * self.edits[edit].cost_anywhere).sum();
        Some(i64::from(self.scores.get(chain)?.total()) - price as i64)
    }

    /// Returns a chain's worth, less twice what it loses against any part of it, since a right edit seldom makes a room worse.
    /// Returns `None` unless the chain is worth more than every part of it.
    fn merit(&self, chain: &Chain) -> Option<i64> {
        let worth = self.worth(chain).filter(|_| chain.len() > 0)?;
        let mut lost = 0;
        for part in chain.parts().iter().filter(|part| self.scores.contains_key(part)) {
            if self.worth(part) >= Some(worth) {
                return None;
            }
            lost = lost.max(self.scores[chain].against(&self.scores[part]).lost);
        }
        Some(worth - 2 * i64::from(lost))
    }

    /// Returns the bases, each with what it adds to the cost of an edit. The best comes first.
    fn bases(&self) -> Vec<(Chain, usize)> {
        let mut by_merit: Vec<_> =
            self.helpful.iter().filter_map(|chain| Some((Reverse(self.merit(chain)?), chain))).collect();
        by_merit.sort();
        let mut helpful: Vec<(&Chain, i64)> = Vec::new();
        for (Reverse(merit), chain) in by_merit.iter().filter(|(_, chain)| chain.len() < LONGEST_CHAIN) {
            let alike = helpful.iter().filter(|(other, _)| self.scores[*other] == self.scores[*chain]).count();
            if helpful.len() < MOST_HELPFUL_BASES && alike < MOST_BASES_ALIKE {
                helpful.push((chain, *merit));
            }
        }

        let unchanged = Chain::default();
        let mut bases = Vec::new();
        for (rank, (chain, merit)) in helpful.iter().enumerate() {
            let (_, best_merit) = helpful[0];
            let lag = best_merit - merit;
            let cost_of_lagging = ((lag / POINTS_OF_LAG) as usize).min(MOST_COST_OF_LAGGING);
            bases.push(((*chain).clone(), COST_OF_RANK * (rank + 1).ilog2() as usize + cost_of_lagging));
        }
        for best in helpful.first().map(|(chain, _)| *chain).into_iter().chain([&unchanged]) {
            for (rank, edit) in self.neutral_edits(best).into_iter().enumerate() {
                bases.push((best.with(edit), COST_OF_A_NEUTRAL_BASE + self.edits[edit].cost + rank / 2));
            }
        }
        bases.retain(|(base, _)| base.len() < LONGEST_CHAIN);
        bases.push((unchanged, 0));
        bases
    }

    /// Returns the likeliest edits that do no harm when they are added to a chain, and too little good to be helpful.
    fn neutral_edits(&self, chain: &Chain) -> Vec<usize> {
        let effects = self.effects.get(chain).into_iter().flatten();
        let mut edits: Vec<_> = effects.filter(|(_, effect)| effect.gained >= effect.lost).collect();
        edits.sort_by_key(|(edit, effect)| (self.edits[**edit].cost + if effect.gained > 0 { 0 } else { 2 }, **edit));
        let is_neutral = |edit: &usize| self.merit(&chain.with(*edit)).is_none();
        edits.into_iter().map(|(edit, _)| *edit).filter(is_neutral).take(MOST_NEUTRAL_EDITS).collect()
    }

    /// Returns each edit that could be added to a base, with its cost.
    fn costs_of_adding_to(&self, base: &Chain, bases: &[(Chain, usize)]) -> Vec<(usize, usize)> {
        let edits = self.edits.iter().enumerate();
        if base.len() == 0 {
            return edits
                .map(|(index, each)| {
                    (index, 2 * each.cost + if each.is_unreached { COST_OF_AN_UNREACHED_EDIT } else { 0 })
                })
                .collect();
        }
        // The longest part of the base tells most about what an edit would do to the whole.
        let known: Vec<_> = base.parts().iter().rev().filter_map(|part| self.effects.get(part)).collect();
        let in_bases: HashSet<_> = bases.iter().take(BASES_TO_COMBINE).flat_map(|(other, _)| other.edits()).collect();
        let mut costs = Vec::new();
        for (index, each) in edits {
            if !self.fits(base, index) || self.is_broken(index) {
                continue;
            }
            let cost = 2 * each.cost_anywhere;
            let cost = match known.iter().find_map(|effects| effects.get(&index)) {
                _ if in_bases.contains(&index) => 0,
                Some(Effect { gained, lost }) if *gained > 4 * lost => cost / 2,
                Some(Effect { gained, lost }) if *lost > 2 * gained + 10 => cost + COST_OF_HARM,
                Some(Effect { gained, lost }) if lost > gained => cost + COST_OF_A_MIXED_EFFECT,
                _ => cost + COST_OF_NO_EFFECT,
            };
            costs.push((index, cost));
        }
        costs
    }
}
