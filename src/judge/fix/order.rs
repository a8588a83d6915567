//! Puts a chain's edits in the order of the hints, so that the robot gets further with each one.

use super::chain::Chain;
use super::queue::Queue;
use super::score::Score;
use crate::judge::Findings;
use std::cmp::Reverse;

/// Returns the indices of a chain's edits. The first mends, or helps to mend, what the report shows: the first wrong
/// thing in its room. Every part of the chain should have been scored.
pub fn hint_order(chain: &Chain, queue: &Queue, findings: &Findings) -> Vec<usize> {
    let score = |part: &Chain| queue.score(part).cloned().unwrap_or_default();
    let mut order = Vec::new();
    let mut made = Chain::default();
    while made.len() < chain.len() {
        let before = score(&made);
        // Two faults may spoil the same move, so an edit may help only together with others.
        let mut longer: Vec<_> =
            chain.parts().into_iter().filter(|part| made.edits().all(|edit| part.has(edit))).collect();
        longer.push(chain.clone());
        let edits_to_get_further = |edit: usize| {
            let gets_further = |part: &&Chain| score(part).gets_further_than(&before);
            let needs_the_edit = |part: &&Chain| part.has(edit) && !gets_further(&&part.without(edit));
            longer.iter().filter(gets_further).find(needs_the_edit).map_or(usize::MAX, Chain::len)
        };
        let rank = |edit: &usize| {
            let was_seen = findings.seen_suspect().is_some_and(|line| queue.edits[*edit].edit.lines.contains(&line));
            let total = queue.score(&made.with(*edit)).map_or(0, Score::total);
            let is_the_origin = was_seen && findings.has_origin();
            (!is_the_origin, edits_to_get_further(*edit), total <= before.total(), !was_seen, Reverse(total))
        };
        let Some(next) = chain.edits().filter(|edit| !made.has(*edit)).min_by_key(rank) else { break };
        order.push(next);
        made = made.with(next);
    }
    order
}
