//! Renders a page, which is a list of [`Block`]s such as a report, as text for a terminal.

use crate::input;
use crate::rules::{Cell, Heading, Room};
use crate::words::messages::{Language, say};
use crate::words::sentences::report::excerpt::{Emphasis, Excerpt};
use crate::words::sentences::report::{Block, Tone};
use crate::words::text::printable;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};

/// Returns the style for a tone: bold, and green if it is good or red if it is bad.
pub fn tone(tone: Tone) -> Style {
    let colour = match tone {
        Tone::Good => Some(AnsiColor::Green.into()),
        Tone::Bad => Some(AnsiColor::Red.into()),
        Tone::Plain => None,
    };
    Style::new().bold().fg_color(colour)
}

/// Renders a page that begins the output.
pub fn render(page: &[Block], language: Language) -> String {
    render_more(page, language).trim_start().into()
}

/// Renders a page that follows earlier output, so a first title keeps the blank line above it.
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

/// Colours a diff. Its text and line endings stay as the `patch` program needs them, except for control characters.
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

/// Renders lines of a program with their notes, in the style of rustc's errors.
fn snippet(excerpt: &Excerpt) -> String {
    /// This is wider than any line of an excerpt, so that the renderer shortens none of them.
    const COLUMNS: usize = 300;
    let has_culprit = excerpt.lines.iter().any(|line| line.emphasis == Emphasis::Culprit);
    let mut text = String::new();
    let mut annotations = Vec::new();
    let mut previous = 1;
    for line in &excerpt.lines {
        // The renderer numbers lines by counting them, so each line that is left out becomes an empty one.
        text += &"\n".repeat(line.number - previous);
        previous = line.number;
        let line_start = text.len();
        text += &line.text;
        let indentation = line.text.len() - line.text.trim_start_matches(' ').len();
        let span = line_start + indentation..line_start + line.code_length;
        let kind = match line.emphasis {
            Emphasis::None => AnnotationKind::Visible,
            Emphasis::Marked => AnnotationKind::Context,
            // The renderer's heading points to the first primary line, which should be the culprit.
            Emphasis::Named if has_culprit => AnnotationKind::Context,
            Emphasis::Named | Emphasis::Culprit => AnnotationKind::Primary,
        };
        let label = if line.note.is_empty() { None } else { Some(line.note.clone()) };
        annotations.push(kind.span(span).label(label));
    }
    let snippet = Snippet::source(text).path(&excerpt.file).annotations(annotations);
    Renderer::styled().term_width(COLUMNS).render(&[Group::with_level(Level::ERROR).element(snippet)])
}

/// Draws a room with its row and column numbers. It uses only ASCII, since Korean terminals draw arrows and blocks at
/// unpredictable widths.
fn drawing(room: &Room) -> String {
    let mut text = String::from("     ");
    text.extend((0..room.cols()).map(|col| format!(" {}", col % 10)));
    for row in 0..room.rows() as i32 {
        text += &format!("\n{row:>5}");
        for col in 0..room.cols() as i32 {
            text.push(' ');
            text.push(symbol(room, Cell::new(row, col)));
        }
    }
    text + "\n\n"
}

fn symbol(room: &Room, cell: Cell) -> char {
    if cell == room.start().cell {
        return match room.start().heading {
            Heading::North => '^',
            Heading::East => '>',
            Heading::South => 'v',
            Heading::West => '<',
        };
    }
    if room.is_wall(cell) { '#' } else { '.' }
}
