//! Lays out the blocks of a report from the judge.

use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::input;
use crate::words::sentences::report::{Block, Tone};
use bevy::prelude::*;

/// The width of the name before a labelled text, in font sizes.
const NAME_WIDTH: f32 = 10.4;

pub fn page(ui: &Ui, blocks: &[Block]) -> Element {
    column(ui.space.snug - 1.0).children(blocks.iter().filter_map(|each| block(ui, each)))
}

/// Describes one block, or returns `None` for a block that the window leaves out.
fn block(ui: &Ui, block: &Block) -> Option<Element> {
    let Ui { palette, text: sizes, .. } = ui;
    Some(match block {
        Block::Title(text, Tone::Plain) => {
            ui.sentence(text, palette.accent).bold().style(|node| node.margin.top = px(ui.space.snug))
        }
        Block::Title(text, Tone::Good) => paragraph(text, sizes.heading, palette.good).bold(),
        Block::Title(text, Tone::Bad) => paragraph(text, sizes.heading, palette.bad).bold(),
        Block::Text(text) => paragraph(text, sizes.body, palette.text),
        Block::Labelled(name, text) if text.is_empty() => label(name, sizes.body, palette.muted),
        Block::Labelled(name, text) if ui.screen.is_a_phone() => {
            column(0.0).child(label(name, sizes.body, palette.muted)).child(paragraph(text, sizes.body, palette.text))
        }
        Block::Labelled(name, text) => row(ui.space.snug)
            .align(AlignItems::Start)
            .child(paragraph(name, sizes.body, palette.muted).width(px(NAME_WIDTH * sizes.body)))
            .child(paragraph(text, sizes.body, palette.text).grow()),
        Block::Quoted(text) | Block::Patch(text) => {
            ui.quotation().child(code_block(text.replace('\t', "    "), sizes.caption, palette.text))
        }
        Block::Room(room) => {
            ui.quotation().child(code_block(input::write(room).trim_end(), sizes.caption, palette.text))
        }
        // An excerpt is not needed, since the whole source is on screen.
        Block::Excerpt(_) => return None,
    })
}
