//! A report's blocks, laid out for the window.

use super::Ui;
use super::element::{Element, column, label, paragraph, row};
use crate::sentences::report::excerpt::{Emphasis, Excerpt, ExcerptLine};
use crate::sentences::report::{Block, Tone};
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
            Block::Excerpt(excerpt) => source(ui, excerpt, size - 1.0),
            // A board shows it.
            Block::Room(_) => return None,
        })
    }))
}

/// A learner's lines, without the indentation that they all share.
fn source(ui: &Ui, excerpt: &Excerpt, size: f32) -> Element {
    let code = excerpt.lines.iter().filter(|line| !line.text.is_empty());
    let shared = code.map(indentation).min().unwrap_or(0);
    let mut lines = Vec::new();
    for run in excerpt.lines.chunk_by(|a, b| a.number + 1 == b.number) {
        lines.extend((!lines.is_empty()).then(|| label("…", size, ui.palette().muted).pad(12.0, 0.0)));
        lines.extend(run.iter().map(|line| source_line(ui, line, indentation(line).saturating_sub(shared), size)));
    }
    quotation(ui).pad(6.0, 6.0).children(lines)
}

fn indentation(line: &ExcerptLine) -> usize {
    line.text.len() - line.text.trim_start_matches(' ').len()
}

fn source_line(ui: &Ui, line: &ExcerptLine, indentation: usize, size: f32) -> Element {
    /// Deeper code would leave no width for its text.
    const DEEPEST: usize = 24;
    let palette = ui.palette();
    let (bar, ink, note_ink) = match line.emphasis {
        Emphasis::None => (palette.raised, palette.muted, palette.muted),
        Emphasis::Marked => (palette.accent, palette.text, palette.accent),
        Emphasis::Named | Emphasis::Culprit => (palette.bad, palette.text, palette.bad),
    };
    let code = paragraph(line.text.trim_start_matches(' '), size, ink);
    let code = if matches!(line.emphasis, Emphasis::Named | Emphasis::Culprit) { code.bold() } else { code };
    let note = (!line.note.is_empty()).then(|| paragraph(&line.note, size - 1.0, note_ink).width(percent(40)));
    let inset = 0.35 * size * indentation.min(DEEPEST) as f32;
    let code = column(0.0).grow().child(code).style(|node| node.padding.left = px(inset));
    row(6.0)
        .stretch()
        .child(column(0.0).width(px(3)).fill(bar))
        .child(label(line.number.to_string(), size, palette.muted).width(px(2.0 * size)))
        .child(code)
        .child(note)
}

pub fn quotation(ui: &Ui) -> Element {
    column(0.0).fill(ui.palette().raised).round(6.0).pad(10.0, 6.0)
}
