//! Makes a program's edits as they are needed, beginning with the statements nearest to its robot.
//!
//! They come in lots. One lot holds all the edits of a usual program, and a longer one's next lot is made only when that is used up.

use super::blocks::Blocks;
use super::edit::{Edit, Slip};
use super::missing::{self, Missing};
use super::survey::Survey;
use super::{additions, phrases, statements, tables, words};
use crate::judge::code::spliced;
use regex_lite::Regex;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

/// This counts the edits before those that give the same text are dropped.
const EDITS_IN_A_LOT: usize = 6000;
const KINDS_OF_EDIT: usize = 6;

pub struct Supply<'a> {
    blocks: Blocks<'a>,
    missing: Vec<Missing>,
    /// The statements whose edits have not been made.
    waiting: std::slice::Iter<'a, usize>,
    /// These are the hashes of the program's text and of every mutant's so far.
    texts: HashSet<u64>,
}

impl<'a> Supply<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        Self {
            blocks: Blocks::new(survey),
            missing: missing::statements(survey),
            waiting: survey.nearest_first.iter(),
            texts: HashSet::from([hash(survey.outline.text)]),
        }
    }

    /// Each edit gives a text that none before it did. `goes_on` is asked often, and the lot ends where it says no.
    pub fn next_lot(&mut self, goes_on: &dyn Fn() -> bool) -> Vec<Edit> {
        let mut made = Vec::new();
        while made.len() < EDITS_IN_A_LOT
            && goes_on()
            && let Some(&node) = self.waiting.next()
        {
            for (kind, edits) in self.edits_of(node).into_iter().enumerate() {
                made.extend(edits.into_iter().map(|edit| (kind, node, edit)));
            }
        }
        // Several edits may give the same mutant. Only the first is kept, so the likeliest slip is sorted first.
        made.sort_by_key(|(kind, node, edit)| (edit.slip, edit.lines.len(), *kind, *node));
        let text = self.blocks.outline.text;
        let mut lot = Vec::new();
        for (_, _, mut edit) in made.into_iter().take_while(|_| goes_on()) {
            let mutant = spliced(text, &edit.splices);
            if self.texts.insert(hash(&mutant)) {
                if repeats_a_part(&mutant, edit.lines[0]) && !repeats_a_part(text, edit.lines[0]) {
                    edit.slip = Slip::Unheard;
                }
                lot.push(edit);
            }
        }
        lot
    }

    fn edits_of(&self, node: usize) -> [Vec<Edit>; KINDS_OF_EDIT] {
        let (blocks, survey) = (&self.blocks, self.blocks.survey);
        [
            words::edits(survey, node),
            phrases::edits(survey, node),
            tables::edits(survey, node),
            statements::edits(blocks, node),
            additions::guards(blocks, node),
            additions::beside(blocks, &self.missing, node),
        ]
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// A line such as `r < n && r < n` is only a way of dropping the other part.
fn repeats_a_part(text: &str, line: usize) -> bool {
    static JOINTS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"&&|\|\||\b(?:and|or|if|return)\b").expect("it is valid"));
    let line = text.lines().nth(line - 1).unwrap_or_default();
    let parts = JOINTS.split(line).map(|part| part.replace([' ', '\t', '(', ')', ':', ';', '{'], ""));
    let mut seen = HashSet::new();
    parts.filter(|part| !part.is_empty()).any(|part| !seen.insert(part))
}
