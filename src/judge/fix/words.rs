//! Edits of one word, or of a word wherever it stands in a statement or in two that are alike.

use super::edit::Edit;
use super::edit::Slip::{self, Common, Known, Rare, Unheard};
use super::survey::Survey;
use super::word::Word;
use crate::judge::code::Splice;

/// Each word that is replaced, with what replaces it.
type Substitution<'a> = (Vec<(&'a str, String)>, Slip);

pub fn edits(survey: &Survey, node: usize) -> Vec<Edit> {
    let words_of = |node: usize| survey.outline.nodes[node].head.clone().map(move |at| Word { survey, node, at });
    let mut edits: Vec<_> = words_of(node).flat_map(alone).collect();
    edits.extend(throughout(words_of(node)));
    if let Some(next) = survey.like_next(node) {
        edits.extend(throughout(words_of(node).chain(words_of(next))));
    }
    edits
}

fn edit<'a>(changes: impl IntoIterator<Item = (Word<'a>, String)>, slip: Slip) -> Option<Edit> {
    let mut changes = changes.into_iter().peekable();
    let outline = changes.peek()?.0.survey.outline;
    let splices = changes.map(|(word, text)| Splice::new(outline.bytes(word.at..word.at + 1), text));
    Edit::of(outline.text, splices.collect(), slip)
}

fn alone(word: Word) -> Vec<Edit> {
    let outline = word.survey.outline;
    let mut others = Vec::from_iter(word.others().into_iter().filter(|_| !word.must_change_throughout()));
    let is_a_bound = ["<", "<=", ">", ">=", "(", "*", "["].contains(&outline.word_before(word.at));
    let is_the_total = word.survey.statements[word.node].prints() || outline.first_word(word.node) == "return";
    if word.is_a_number_variable() && word.is_read() && (is_a_bound || is_the_total) {
        others.extend(["+", "-"].map(|sign| (format!("{} {sign} 1", word.text()), Rare)));
    }
    others.into_iter().filter_map(|(other, slip)| edit([(word, other)], slip)).collect()
}

fn throughout<'a>(words: impl Iterator<Item = Word<'a>>) -> Vec<Edit> {
    let words: Vec<_> = words.filter(|word| !word.is_declared()).collect();
    let mut edits = Vec::new();
    for (substitution, slip) in [of_single_words(&words), of_pairs(&words)].concat() {
        let change =
            |word: &Word<'a>| Some((*word, substitution.iter().find(|(old, _)| *old == word.text())?.1.clone()));
        // The names that are given values may be right where those that are read are not.
        edits.extend(edit(words.iter().filter(|word| word.is_read()).filter_map(change), slip.max(Known)));
        edits.extend(edit(words.iter().filter_map(change), slip));
    }
    edits
}

/// One word becomes another, or the two change places, or a heading is turned.
fn of_single_words<'a>(words: &[Word<'a>]) -> Vec<Substitution<'a>> {
    let mut substitutions = Vec::new();
    let first = |text: &str| words.iter().find(|word| word.text() == text);
    for word in words.iter().filter(|word| first(word.text()).is_some_and(|first| first.at == word.at)) {
        let text = word.text();
        for (other, slip) in word.others().into_iter().filter(|(_, slip)| *slip < Unheard) {
            substitutions
                .extend(first(&other).map(|back| (vec![(text, other.clone()), (back.text(), text.into())], slip)));
            substitutions.push((vec![(text, other)], slip));
        }
        let is_in_a_table =
            |each: &Word| word.survey.is_table(word.survey.outline.word_before(each.at.saturating_sub(1)));
        if word.is_a_number_variable() && words.iter().any(|each| each.text() == text && is_in_a_table(each)) {
            substitutions.extend([2, 3].map(|turns| (vec![(text, format!("({text} + {turns}) % 4"))], Rare)));
        }
    }
    substitutions
}

/// A row and a column become those of another cell.
fn of_pairs<'a>(words: &[Word<'a>]) -> Vec<Substitution<'a>> {
    let Some(&Word { survey, node, .. }) = words.first() else { return Vec::new() };
    let is_here = |name: &str| words.iter().any(|word| word.text() == name);
    let is_in_view = |name: &str| survey.in_view(node).any(|each| each.name == name);
    let mut substitutions = Vec::new();
    for (row, col) in survey.twins.pairs().filter(|(row, col)| is_here(row) && is_here(col)) {
        for (new_row, new_col) in survey.twins.pairs().filter(|(a, b)| *a != row && is_in_view(a) && is_in_view(b)) {
            if (survey.are_kin(row, new_row) && survey.are_kin(col, new_col)) || survey.have_one_origin(row, new_row) {
                substitutions.push((vec![(row, new_row.into()), (col, new_col.into())], Common));
            }
        }
        if is_in_view(row) && words.iter().all(|word| ![row, col].contains(&word.text()) || word.is_read()) {
            let shifted = |sign| (vec![(row, format!("{row} {sign} 1")), (col, format!("{col} {sign} 1"))], Rare);
            substitutions.extend(["+", "-"].map(shifted));
        }
    }
    substitutions
}
