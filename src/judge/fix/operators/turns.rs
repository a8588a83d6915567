//! Edits that rewrite a turn however it was written, or convert the input's heading to the program's own numbering.

use super::blocks::{Blocks, Gap};
use super::insertions::insert;
use super::writing::terminated;
use crate::judge::code::Splice;
use crate::judge::code::outline::NodeKind;
use crate::judge::fix::edit::Rarity::{Common, Occasional};
use crate::judge::fix::edit::SourceEdit;

pub fn edits(blocks: &Blocks, node: usize) -> Vec<SourceEdit> {
    let Blocks { analysis, outline, .. } = *blocks;
    let statement = &analysis.statements[node];
    let mut edits = Vec::new();
    if outline.nodes[node].kind != NodeKind::Simple || !blocks.is_robot_code(node) {
        return edits;
    }
    if statement.reads_input() {
        // The program's tables may run the other way round from the input's numbers.
        for heading in analysis.headings.iter().filter(|heading| statement.mentions(&[heading])) {
            let conversion = terminated(analysis, &format!("{heading} = (4 - {heading}) % 4"));
            edits.extend(insert(blocks, Gap::After(node), &conversion, Occasional));
        }
        return edits;
    }

    // A turn computes a heading from one other, with a conditional such as `d == 0 ? 3 : d - 1`.
    let Some(value) = statement.value().filter(|_| statement.has_a_conditional()) else { return edits };
    let read = statement.places.iter().filter(|place| !place.is_written);
    let mut names: Vec<_> =
        read.map(|place| (statement.name_of(place), statement.text_of(place.words.clone()))).collect();
    names.dedup();
    if let [(name, heading)] = &names[..]
        && analysis.headings.contains(name)
    {
        for turns in [3, 2] {
            let splice =
                Splice::new(outline.bytes(outline.tokens_of(node, value)), format!("({heading} + {turns}) % 4"));
            edits.extend(SourceEdit::new(outline.text, vec![splice], Common));
        }
    }
    edits
}
