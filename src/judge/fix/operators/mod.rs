//! The mutation operators. Each undoes one kind of error that learners make.
//!
//! | File | Its edits |
//! |---|---|
//! | `tokens` | Replace a name, a number or an operator |
//! | `substitutions` | Replace one throughout a statement |
//! | `expressions` | Rewrite a turn, a condition or a declaration |
//! | `turns` | Rewrite a turn that has a conditional, or renumber the start's heading |
//! | `tables` | Reorder or correct a table of directions |
//! | `statements` | Delete, indent or move a statement, or replace a jump |
//! | `insertions` | Insert a missing statement, or put a test round one that counts or stops |
//! | `returns` | Add the `return` that a compiler has warned of |
//!
//! | File | What it does for them |
//! |---|---|
//! | `missing` | Writes the statements that a program may lack |
//! | `backing` | Writes the backward step, for a program that has none |
//! | `writing` | Writes a test of a cell, an `if` or a semicolon, as the program's language needs |
//! | `blocks` | Finds the *gaps*, which are the points between statements where another could go |
//! | `splicing` | Inserts and removes statements, keeping the author's indentation and braces |
//!
//! To teach the search a new error, add a row to `REWRITES` in `expressions.rs` or a statement to `missing.rs`.

mod backing;
mod blocks;
mod expressions;
mod insertions;
mod missing;
pub mod returns;
mod splicing;
mod statements;
mod substitutions;
mod tables;
mod tokens;
mod turns;
mod writing;

use super::analysis::ProgramFacts;
use super::edit::SourceEdit;
use blocks::Blocks;
use missing::MissingStatement;

/// Holds what the operators work out once for a whole program.
pub struct Operators<'a> {
    blocks: Blocks<'a>,
    missing: Vec<MissingStatement>,
}

impl<'a> Operators<'a> {
    pub fn new(analysis: &'a ProgramFacts<'a>) -> Self {
        Self { blocks: Blocks::new(analysis), missing: missing::statements(analysis) }
    }

    /// Returns a node's edits, in one list for each operator. Among edits that otherwise rank alike, the earlier
    /// operator's are tried first.
    pub fn apply_to(&self, node: usize) -> Vec<Vec<SourceEdit>> {
        let analysis = self.blocks.analysis;
        vec![
            [tokens::edits(analysis, node), substitutions::edits(analysis, node)].concat(),
            expressions::edits(analysis, node),
            turns::edits(&self.blocks, node),
            tables::edits(analysis, node),
            statements::edits(&self.blocks, node),
            insertions::guard_count(&self.blocks, node),
            insertions::guard_jump(&self.blocks, node),
            insertions::insert_twin(&self.blocks, node),
            insertions::insert_beside(&self.blocks, &self.missing, node),
        ]
    }
}
