//! Edits of the tables of directions: another order, or the right steps for north, east, south and west.

use crate::judge::code::Splice;
use crate::judge::code::expression::{Expr, ExprKind, Precedence};
use crate::judge::code::outline::Outline;
use crate::judge::fix::analysis::ProgramFacts;
use crate::judge::fix::edit::Rarity::{Common, Occasional};
use crate::judge::fix::edit::SourceEdit;
use std::ops::Range;

// These are the changes of row and of column for north, east, south and west.
const ROW_STEPS: [i8; 4] = [-1, 0, 1, 0];
const COL_STEPS: [i8; 4] = [0, 1, 0, -1];

/// A literal list of four constants.
struct Table<'a> {
    outline: &'a Outline<'a>,
    /// The tokens of each entry.
    entries: Vec<Range<usize>>,
}

pub fn edits(analysis: &ProgramFacts, node: usize) -> Vec<SourceEdit> {
    let outline = analysis.outline;
    let tables_in = |node: usize| {
        let exprs = analysis.statements[node].tree.descendants();
        exprs.into_iter().filter_map(move |expr| Table::of(outline, node, expr))
    };
    let own_count = tables_in(node).count();
    if own_count == 0 {
        return Vec::new();
    }
    // A table's partner is the next table, as `dy` is for `dx`. The last one's partner is in a later statement.
    let tables: Vec<_> =
        analysis.editable_nodes().filter(|other| *other >= node).flat_map(tables_in).take(own_count + 1).collect();
    let mut edits = Vec::new();
    let mut add = |splices, rarity| edits.extend(SourceEdit::new(outline.text, splices, rarity));
    for (index, table) in tables[..own_count].iter().enumerate() {
        for order in permutations() {
            add(table.reordered(order), Occasional);
        }
        // A table may be meant to hold the steps to the left, or backwards.
        for turns in 1..4 {
            add(table.rewritten(|at| table.entry((at + turns) % 4)), Common);
        }
        let partner = tables.get(index + 1).filter(|next| table.is_flat() && next.is_flat());
        if let Some(partner) = partner {
            for order in permutations() {
                add([table.reordered(order), partner.reordered(order)].concat(), Occasional);
            }
        }
        for (first, second) in [(ROW_STEPS, COL_STEPS), (COL_STEPS, ROW_STEPS)] {
            let corrected = table.rewritten(|at| table.format_entry(first[at], second[at]));
            if let Some(partner) = partner {
                add([corrected.clone(), partner.rewritten(|at| second[at].to_string())].concat(), Common);
            }
            add(corrected, Common);
        }
    }
    edits
}

impl<'a> Table<'a> {
    /// Returns the table that one of a node's expressions is, or `None` if it is none.
    fn of(outline: &'a Outline<'a>, node: usize, expr: &Expr) -> Option<Self> {
        let ExprKind::Brackets(list) = &expr.kind else { return None };
        let ExprKind::Infix(Precedence::List | Precedence::Tuple, items) = &list.kind else { return None };
        // A dictionary's keys stay where they are.
        let entry = |item: &Expr| match &item.kind {
            ExprKind::Infix(Precedence::Entry, key_and_value) => outline.tokens_of(node, &key_and_value[1]),
            _ => outline.tokens_of(node, item),
        };
        let entries: Vec<_> = items.iter().map(entry).filter(|entry| !entry.is_empty()).collect();
        let is_name_or_string =
            |at: usize| outline.word(at).starts_with(|first: char| first.is_alphabetic() || "\"'".contains(first));
        let is_constant = !outline.tokens_of(node, list).any(is_name_or_string);
        (entries.len() == 4 && is_constant).then_some(Self { outline, entries })
    }

    /// Tests whether the entries are numbers, with or without a sign, and not pairs.
    fn is_flat(&self) -> bool {
        self.entries.iter().all(|entry| entry.len() <= 2)
    }

    /// Formats a pair in the brackets that this table's entries have. A flat table takes only `first`.
    fn format_entry(&self, first: i8, second: i8) -> String {
        if self.is_flat() {
            return first.to_string();
        }
        let open = self.outline.word(self.entries[0].start);
        let close = self.outline.word(self.entries[0].end - 1);
        format!("{open}{first}, {second}{close}")
    }

    fn entry(&self, at: usize) -> String {
        self.outline.text_of(self.entries[at].clone()).into()
    }

    fn reordered(&self, order: [usize; 4]) -> Vec<Splice> {
        self.rewritten(|at| self.entry(order[at]))
    }

    /// Returns a splice for each entry that differs, by more than spaces, from what `new` gives for its index.
    fn rewritten(&self, new: impl Fn(usize) -> String) -> Vec<Splice> {
        let changed = (0..4).filter(|at| new(*at).replace(' ', "") != self.entry(*at).replace(' ', ""));
        changed.map(|at| Splice::new(self.outline.bytes(self.entries[at].clone()), new(at))).collect()
    }
}

/// Returns every order of the indices 0 to 3, as the four-digit numbers in base 4 that use every digit.
fn permutations() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..256).map(|number| [number / 64, number / 16 % 4, number / 4 % 4, number % 4]);
    all.filter(|digits| (0..4).all(|digit| digits.contains(&digit)))
}
