//! A report as text for a terminal.

use crate::input;
use crate::language::report::{Block, Tone};
use crate::language::{Language, say};
use crate::rules::{Cell, Room};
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
    let bold = tone(Tone::Plain);
    let blocks = page.iter().map(|block| match block {
        Block::Title(text, kind) => format!("\n{0}{text}{0:#}\n", tone(*kind)),
        Block::Text(text) => format!("{text}\n"),
        Block::Labelled(label, text) => format!("  {bold}{label}:{bold:#} {text}\n"),
        Block::Quoted(text) => text.lines().map(|line| format!("    {line}\n")).collect(),
        Block::Room(room) => format!(
            "\n{}  {}\n\n{}\n\n{}\n",
            drawing(room),
            say!(language, "drawing-key"),
            say!(language, "ready-to-paste"),
            input::write(room)
        ),
    });
    blocks.collect::<String>().trim_start().replace('\u{a0}', " ")
}

/// In ASCII, since Korean terminals draw arrows and blocks at unpredictable widths.
fn drawing(room: &Room) -> String {
    let start = room.start();
    let mut text = String::from("     ");
    text.extend((0..room.cols()).map(|col| format!(" {}", col % 10)));
    for row in 0..room.rows() as i32 {
        text += &format!("\n{row:>5}");
        text.extend((0..room.cols() as i32).map(|col| match Cell::new(row, col) {
            cell if cell == start.cell => [" ^", " >", " v", " <"][start.heading as usize],
            cell if room.is_wall(cell) => " #",
            _ => " .",
        }));
    }
    text + "\n\n"
}
