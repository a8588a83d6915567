//! A report's blocks, laid out for the window.

use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::input;
use crate::words::sentences::report::{Block, Tone};
use bevy::prelude::*;

pub fn page(ui: &Ui, blocks: &[Block]) -> Element {
    column(ui.space.snug - 1.0).children(blocks.iter().filter_map(|each| block(ui, each)))
}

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
            .child(paragraph(name, sizes.body, palette.muted).width(px(10.4 * sizes.body)))
            .child(paragraph(text, sizes.body, palette.text).grow()),
        Block::Quoted(text) | Block::Patch(text) => {
            ui.quotation().child(code_block(text.replace('\t', "    "), sizes.caption, palette.text))
        }
        Block::Room(room) => {
            ui.quotation().child(code_block(input::write(room).trim_end(), sizes.caption, palette.text))
        }
        // The whole source is on screen.
        Block::Excerpt(_) => return None,
    })
}
