//! Tells which edits may pass only by switching the faulty code off, where another edit of that line would make it right.

use super::analysis::ProgramFacts;
use super::edit::SourceEdit;
use crate::judge::code::is_name;
use std::collections::HashMap;

pub struct Doubts<'a> {
    analysis: &'a ProgramFacts<'a>,
    /// Counts the mentions of each word in the program.
    mentions: HashMap<&'a str, isize>,
}

impl<'a> Doubts<'a> {
    pub fn new(analysis: &'a ProgramFacts<'a>) -> Self {
        let mentions = analysis.outline.word_counts().into_iter().map(|(word, count)| (word, count as isize)).collect();
        Self { analysis, mentions }
    }

    pub fn is_doubtful(&self, edit: &SourceEdit) -> bool {
        self.negates_a_test(edit) || self.assigns_another_variable(edit) || self.unbalances_twins(edit)
    }

    /// Tests whether the edit negates a test, which may only make it always true.
    fn negates_a_test(&self, edit: &SourceEdit) -> bool {
        let [only] = &edit.splices[..] else { return false };
        let old = &self.analysis.outline.text[only.bytes.clone()];
        matches!((old, only.text.as_str()), ("!=", "==") | ("==", "!=") | ("", "!" | "not "))
    }

    /// Tests whether the edit makes `d = 0` into `count = 0`, or the like. The statement may only be a stray one.
    fn assigns_another_variable(&self, edit: &SourceEdit) -> bool {
        let [only] = &edit.splices[..] else { return false };
        let text = self.analysis.outline.text;
        let after = text[only.bytes.end..].trim_start();
        !only.bytes.is_empty() && is_name(&only.text) && after.starts_with('=') && !after.starts_with("==")
    }

    /// Tests whether the edit leaves a name for rows and its twin for columns mentioned less equally than before.
    /// A right program treats the two alike, so `c < rows` is better mended by `cols` than by `r`.
    fn unbalances_twins(&self, edit: &SourceEdit) -> bool {
        let outline = self.analysis.outline;
        let mut gains: HashMap<&str, isize> = HashMap::new();
        for splice in edit.splices.iter().filter(|splice| is_name(&splice.text)) {
            *gains.entry(&splice.text).or_default() += 1;
            *gains.entry(&outline.text[splice.bytes.clone()]).or_default() -= 1;
        }
        let difference = |counts: &HashMap<&str, isize>, (row, col): (&str, &str)| {
            counts.get(row).unwrap_or(&0) - counts.get(col).unwrap_or(&0)
        };
        let growth = |pair| {
            let before = difference(&self.mentions, pair);
            (before + difference(&gains, pair)).abs() - before.abs()
        };
        self.analysis.twins.pairs().map(growth).sum::<isize>() > 0
    }
}
