//! Edits of the tables of directions: another order, or north, east, south and west as they should be.

use super::edit::Edit;
use super::edit::Slip::{Common, Known};
use super::survey::Survey;
use crate::judge::code::outline::Outline;
use crate::judge::code::{Splice, closing_bracket};
use std::ops::Range;

const DOWN: [i8; 4] = [-1, 0, 1, 0];
const ACROSS: [i8; 4] = [0, 1, 0, -1];

/// A list of four constants, by the tokens of its entries.
struct Table<'a> {
    outline: &'a Outline<'a>,
    entries: Vec<Range<usize>>,
}

pub fn edits(survey: &Survey, node: usize) -> Vec<Edit> {
    let outline = survey.outline;
    let tables_in = |node: usize| outline.nodes[node].head.clone().filter_map(|open| Table::at(outline, open));
    let own_count = tables_in(node).count();
    if own_count == 0 {
        return Vec::new();
    }
    // The last one's partner is in a later statement.
    let tables: Vec<_> =
        survey.nodes().filter(|other| *other >= node).flat_map(tables_in).take(own_count + 1).collect();
    let mut changes = Vec::new();
    for (index, table) in tables[..own_count].iter().enumerate() {
        changes.extend(orders().map(|order| (table.in_order(order), Known)));
        // It may be a table of the steps to the left, or backwards.
        changes.extend((1..4).map(|turns| (table.filled(|at| table.text((at + turns) % 4)), Common)));
        let partner = tables.get(index + 1).filter(|next| table.is_flat() && next.is_flat());
        if let Some(next) = partner {
            changes.extend(orders().map(|order| ([table.in_order(order), next.in_order(order)].concat(), Known)));
        }
        for (first, second) in [(DOWN, ACROSS), (ACROSS, DOWN)] {
            let own = table.filled(|at| table.spelling(first[at], second[at]));
            changes
                .extend(partner.map(|next| ([own.clone(), next.filled(|at| second[at].to_string())].concat(), Common)));
            changes.push((own, Common));
        }
    }
    changes.into_iter().filter_map(|(splices, slip)| Edit::of(outline.text, splices, slip)).collect()
}

impl<'a> Table<'a> {
    fn at(outline: &'a Outline<'a>, open: usize) -> Option<Self> {
        let inside = open + 1..closing_bracket(&outline.tokens, open);
        let mut entries = outline.parts(inside.clone(), &[","]);
        // A dictionary's keys stay where they are.
        for entry in entries.iter_mut().filter(|entry| entry.len() > 2 && outline.word(entry.start + 1) == ":") {
            entry.start += 2;
        }
        let is_constant =
            |at: usize| !outline.word(at).starts_with(|first: char| first.is_alphabetic() || "\"'".contains(first));
        (entries.len() == 4 && inside.into_iter().all(is_constant)).then_some(Self { outline, entries })
    }

    /// Its entries are numbers, and not pairs.
    fn is_flat(&self) -> bool {
        self.entries.iter().all(|entry| entry.len() <= 2)
    }

    /// Of a step, in the brackets that its entries have. A flat table has only the first part.
    fn spelling(&self, first: i8, second: i8) -> String {
        let (open, close) = (self.outline.word(self.entries[0].start), self.outline.word(self.entries[0].end - 1));
        if self.is_flat() { first.to_string() } else { format!("{open}{first}, {second}{close}") }
    }

    fn text(&self, at: usize) -> String {
        self.outline.text_of(self.entries[at].clone()).into()
    }

    fn in_order(&self, order: [usize; 4]) -> Vec<Splice> {
        self.filled(|at| self.text(order[at]))
    }

    fn filled(&self, new: impl Fn(usize) -> String) -> Vec<Splice> {
        let changed = (0..4).filter(|at| new(*at).replace(' ', "") != self.text(*at).replace(' ', ""));
        changed.map(|at| Splice::new(self.outline.bytes(self.entries[at].clone()), new(at))).collect()
    }
}

/// Every order of four things.
fn orders() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..256).map(|code| [code / 64, code / 16 % 4, code / 4 % 4, code % 4]);
    all.filter(|order| (0..4).all(|place| order.contains(&place)))
}
