//! A report's blocks, laid out for the window.

use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::sentences::report::excerpt::{Emphasis, Excerpt, ExcerptLine};
use crate::sentences::report::{Block, Tone};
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
        Block::Labelled(name, text) => row(ui.space.snug)
            .align(AlignItems::Start)
            .child(paragraph(name, sizes.body, palette.muted).width(px(10.4 * sizes.body)))
            .child(paragraph(text, sizes.body, palette.text).grow()),
        Block::Quoted(text) => {
            ui.quotation().child(code_block(text.replace('\t', "    "), sizes.caption, palette.text))
        }
        Block::Excerpt(excerpt) => source(ui, excerpt),
        // A board shows it.
        Block::Room(_) => return None,
    })
}

/// A learner's lines, without the indentation that they all share.
fn source(ui: &Ui, excerpt: &Excerpt) -> Element {
    let code = excerpt.lines.iter().filter(|line| !line.text.is_empty());
    let shared = code.map(indentation).min().unwrap_or(0);
    let mut lines = Vec::new();
    for run in excerpt.lines.chunk_by(|a, b| a.number + 1 == b.number) {
        if !lines.is_empty() {
            lines.push(label("…", ui.text.small, ui.palette.muted).pad(ui.space.inset, 0.0));
        }
        lines.extend(run.iter().map(|line| source_line(ui, line, indentation(line).saturating_sub(shared))));
    }
    ui.quotation().pad(ui.space.snug, ui.space.snug).children(lines)
}

fn indentation(line: &ExcerptLine) -> usize {
    line.text.len() - line.text.trim_start_matches(' ').len()
}

fn source_line(ui: &Ui, line: &ExcerptLine, indentation: usize) -> Element {
    /// Deeper code would leave no width for its text.
    const DEEPEST: usize = 24;
    let palette = ui.palette;
    let size = ui.text.small;
    let (bar, ink, note_ink) = match line.emphasis {
        Emphasis::None => (palette.raised, palette.muted, palette.muted),
        Emphasis::Marked => (palette.accent, palette.text, palette.accent),
        Emphasis::Named | Emphasis::Culprit => (palette.bad, palette.text, palette.bad),
    };
    let code = code_block(line.text.trim_start_matches(' '), ui.text.caption, ink);
    let inset = 0.35 * size * indentation.min(DEEPEST) as f32;
    let code = column(0.0).grow().child(code).style(|node| node.padding.left = px(inset));
    let note = (!line.note.is_empty()).then(|| paragraph(&line.note, ui.text.caption, note_ink).width(percent(40)));
    row(ui.space.snug)
        .stretch()
        .child(column(0.0).width(px(3)).fill(bar))
        .child(label(line.number.to_string(), size, palette.muted).width(px(2.0 * size)))
        .child(code)
        .child(note)
}
