//! A report as text for a terminal.

use crate::input;
use crate::rules::{Cell, Heading, Room};
use crate::words::messages::{Language, say};
use crate::words::sentences::report::excerpt::{Emphasis, Excerpt};
use crate::words::sentences::report::{Block, Tone};
use crate::words::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};

pub fn tone(tone: Tone) -> Style {
    let colour = match tone {
        Tone::Good => Some(AnsiColor::Green.into()),
        Tone::Bad => Some(AnsiColor::Red.into()),
        Tone::Plain => None,
    };
    Style::new().bold().fg_color(colour)
}

pub fn render(page: &[Block], language: Language) -> String {
    render_more(page, language).trim_start().into()
}

/// To follow what has been printed already.
pub fn render_more(page: &[Block], language: Language) -> String {
    let bold = tone(Tone::Plain);
    let blocks = page.iter().map(|block| match block {
        Block::Title(text, kind) => format!("\n{0}{text}{0:#}\n", tone(*kind)),
        Block::Text(text) => format!("{text}\n"),
        Block::Labelled(label, text) => format!("  {bold}{label}:{bold:#} {text}\n"),
        Block::Quoted(text) => text.lines().map(|line| format!("    {line}\n")).collect(),
        Block::Excerpt(excerpt) => format!("{}\n", snippet(excerpt)),
        Block::Patch(patch) => format!("\n{}", coloured_patch(patch)),
        Block::Room(room) => format!(
            "\n{}  {}\n\n{}\n\n{}\n",
            drawing(room),
            say!(language, "drawing-key"),
            say!(language, "ready-to-paste"),
            input::write(room)
        ),
    });
    blocks.collect::<String>().replace('\u{a0}', " ")
}

/// It stays as `patch` needs it, but for characters that could steer the terminal.
fn coloured_patch(patch: &str) -> String {
    let coloured = |line: &str| {
        let text = line.trim_end_matches(['\r', '\n']);
        let style = match text.chars().next() {
            Some('-') => Style::new().fg_color(Some(AnsiColor::Red.into())),
            Some('+') => Style::new().fg_color(Some(AnsiColor::Green.into())),
            _ => Style::new(),
        };
        format!("{style}{}{style:#}{}", printable(text), &line[text.len()..])
    };
    patch.split_inclusive('\n').map(coloured).collect()
}

/// As rustc shows code.
fn snippet(excerpt: &Excerpt) -> String {
    /// Wider than any line of an excerpt, so that none is cut again.
    const COLUMNS: usize = 300;
    let has_culprit = excerpt.lines.iter().any(|line| line.emphasis == Emphasis::Culprit);
    let mut text = String::new();
    let mut annotations = Vec::new();
    let mut previous = 1;
    for line in &excerpt.lines {
        text += &"\n".repeat(line.number - previous);
        previous = line.number;
        text += &line.text;
        let start = text.len() - line.text.len();
        let span = text.len() - line.text.trim_start_matches(' ').len()..start + line.code_length;
        let kind = match line.emphasis {
            Emphasis::None => AnnotationKind::Visible,
            Emphasis::Marked => AnnotationKind::Context,
            // The heading gives the place of the first primary line.
            Emphasis::Named if has_culprit => AnnotationKind::Context,
            Emphasis::Named | Emphasis::Culprit => AnnotationKind::Primary,
        };
        annotations.push(kind.span(span).label(Some(&line.note).filter(|note| !note.is_empty()).cloned()));
    }
    let snippet = Snippet::source(text).path(&excerpt.file).annotations(annotations);
    Renderer::styled().term_width(COLUMNS).render(&[Group::with_level(Level::ERROR).element(snippet)])
}

/// In ASCII, since Korean terminals draw arrows and blocks at unpredictable widths.
fn drawing(room: &Room) -> String {
    let start = room.start();
    let mut text = String::from("     ");
    text.extend((0..room.cols()).map(|col| format!(" {}", col % 10)));
    for row in 0..room.rows() as i32 {
        text += &format!("\n{row:>5}");
        text.extend((0..room.cols() as i32).map(|col| match Cell::new(row, col) {
            cell if cell == start.cell => match start.heading {
                Heading::North => " ^",
                Heading::East => " >",
                Heading::South => " v",
                Heading::West => " <",
            },
            cell if room.is_wall(cell) => " #",
            _ => " .",
        }));
    }
    text + "\n\n"
}
