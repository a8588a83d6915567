//! A report's blocks, laid out for the window.

use super::Ui;
use super::element::{Element, column, label, paragraph, row};
use crate::language::report::{Block, Tone};
use bevy::prelude::*;

pub fn page(ui: &Ui, blocks: &[Block]) -> Element {
    let (palette, size) = (ui.palette(), ui.fit(14.0, 16.0));
    column(ui.fit(5.0, 7.0)).children(blocks.iter().filter_map(|block| {
        Some(match block {
            Block::Title(text, Tone::Plain) => {
                paragraph(text, size + 1.0, palette.accent).bold().style(|node| node.margin.top = px(6))
            }
            Block::Title(text, tone) => {
                paragraph(text, size + 5.0, if *tone == Tone::Good { palette.good } else { palette.bad }).bold()
            }
            Block::Text(text) => paragraph(text, size, palette.text),
            Block::Labelled(name, text) if text.is_empty() => label(name, size, palette.muted),
            Block::Labelled(name, text) => row(8.0)
                .style(|node| node.align_items = AlignItems::Start)
                .child(paragraph(name, size, palette.muted).width(px(10.4 * size)))
                .child(paragraph(text, size, palette.text).grow()),
            Block::Quoted(text) => quotation(ui).child(paragraph(text.replace('\t', "    "), size - 1.0, palette.text)),
            // A board shows it.
            Block::Room(_) => return None,
        })
    }))
}

pub fn quotation(ui: &Ui) -> Element {
    column(0.0).fill(ui.palette().raised).round(6.0).pad(10.0, 6.0)
}
