//! Edits of the tables of directions: the right steps, headings or names for north, east, south and west.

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
        if let Some(order) = table.compass_order() {
            add(table.rewritten(|at| table.entry(order[at])), Common);
        } else if table.is_of_headings() && own_count == 5 {
            // Four such tables in a fifth list the sides to look at, for each heading in turn.
            add(table.rewritten(|at| ((index + 6 - at) % 4).to_string()), Common);
        } else if table.is_of_headings() {
            // Such a table gives the heading to the left, or the one behind.
            for turns in [3, 2] {
                add(table.rewritten(|at| ((at + turns) % 4).to_string()), Common);
            }
        } else {
            let partner =
                tables.get(index + 1).filter(|next| table.is_flat() && next.is_flat() && !next.is_of_headings());
            // A table may be meant to hold the steps ahead, to the left or backwards, and either its rows or its columns.
            for (turns, rarity) in [(0, Common), (3, Occasional), (2, Common)] {
                for (first, second) in [(ROW_STEPS, COL_STEPS), (COL_STEPS, ROW_STEPS)] {
                    let [first, second] = [first, second].map(|steps| move |at: usize| steps[(at + turns) % 4]);
                    let corrected = table.rewritten(|at| table.format_entry(first(at), second(at)));
                    if let Some(partner) = partner {
                        add([corrected.clone(), partner.rewritten(|at| second(at).to_string())].concat(), rarity);
                    }
                    add(corrected, rarity);
                }
            }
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
        let table = Self { outline, entries };
        let is_constant = !outline.tokens_of(node, list).any(|at| is_name_or_string(outline.word(at)));
        (table.entries.len() == 4 && (is_constant || table.compass_order().is_some())).then_some(table)
    }

    /// Tests whether the entries are headings from 0 to 3, and not steps.
    fn is_of_headings(&self) -> bool {
        let entries = || (0..4).map(|at| self.entry(at));
        entries().all(|entry| matches!(entry.parse(), Ok(0..4))) && entries().any(|entry| entry == "3" || entry == "2")
    }

    /// Returns the indices of the entries that name north, east, south and west, if there are such names.
    fn compass_order(&self) -> Option<[usize; 4]> {
        let initial = |at: usize| self.entry(at).to_uppercase().chars().find(|letter| letter.is_alphabetic());
        let index_of = |initials: &str| (0..4).find(|at| initial(*at).is_some_and(|letter| initials.contains(letter)));
        if self.entries.iter().any(|entry| entry.len() > 1) {
            return None;
        }
        Some([index_of("NU북")?, index_of("ER동")?, index_of("SD남")?, index_of("WL서")?])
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

    /// Returns a splice for each entry that differs, by more than spaces, from what `new` gives for its index.
    fn rewritten(&self, new: impl Fn(usize) -> String) -> Vec<Splice> {
        let changed = (0..4).filter(|at| new(*at).replace(' ', "") != self.entry(*at).replace(' ', ""));
        changed.map(|at| Splice::new(self.outline.bytes(self.entries[at].clone()), new(at))).collect()
    }
}

fn is_name_or_string(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || "\"'".contains(first))
}
