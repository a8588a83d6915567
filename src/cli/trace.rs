//! `robovac trace`: prints a run as it goes, tick by tick or move by move.

use super::room::Selection;
use super::{CommandResult, arguments, note, print};
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::rules::{Cell, Habits, Moment, Pose, Room, Simulation, Stride, Walk, Wording};
use crate::words::messages::{Language, say};
use crate::words::sentences::rules;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "classic|2023", value_parser = arguments::wording())]
    wording: Option<Wording>,
    #[arg(long, value_name = "text|jsonl|moves|order")]
    format: Option<Format>,
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    mistake: Vec<Misreading>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Jsonl,
    Moves,
    Order,
}

pub fn run(options: Options, language: Language) -> CommandResult {
    let changes = arguments::changes(&options.mistake, language)?;
    if changes.is_some() && matches!(options.format, Some(Format::Text | Format::Jsonl)) {
        return Err(say!(language, "mistake-has-no-ticks").into());
    }
    let (room, linked) = options.selection.open_one(language)?;
    let wording = options.wording.or(linked.wording).unwrap_or_default();
    let Some(changes) = changes else {
        let walk = || Walk::new(&room, Habits::default());
        return print(|out| match options.format.unwrap_or(Format::Text) {
            Format::Text => write_table(out, &room, wording, language),
            Format::Jsonl => write_jsonl(out, &room, wording),
            Format::Moves => write_moves(out, walk()),
            Format::Order => write_order(out, &room, walk()),
        });
    };
    let Some(misread_room) = changes.misread(&room) else {
        return Err(say!(language, "mistake-undefined", id = changes.to_string()).into());
    };
    print(|out| match options.format {
        Some(Format::Order) => write_order(out, &room, changes.walk(&misread_room)),
        _ => write_moves(out, changes.walk(&misread_room)),
    })?;
    if changes.answer(&room) == RobotAnswer::Loops {
        note(language, &say!(language, "trace-loops"));
    }
    Ok(())
}

/// Runs the robot, and yields the moment after each tick with the label of the rule that was applied.
fn moments(room: &Room, wording: Wording) -> impl Iterator<Item = (Moment, &'static str)> {
    let mut simulation = Simulation::new(room, wording);
    std::iter::from_fn(move || {
        let step = simulation.next()?;
        Some((Moment { robot: *simulation.robot(), step: Some(step) }, step.rule.label(wording)))
    })
}

/// Writes a table with a row for each tick, and then the answer.
fn write_table(out: &mut dyn Write, room: &Room, wording: Wording, language: Language) -> io::Result<()> {
    // Titles are padded by their width on screen, since a Korean letter takes two columns.
    let titles = [
        ("column-tick", 7),
        ("column-rule", 6),
        ("column-row", 5),
        ("column-col", 5),
        ("column-d", 3),
        ("column-count", 8),
    ];
    for (id, width) in titles {
        let title = say!(language, id);
        write!(out, "{}{title}", " ".repeat(usize::saturating_sub(width, title.width())))?;
    }
    writeln!(out, "  {}", say!(language, "column-reason"))?;
    let mut cleaned = 0;
    for (moment, rule) in moments(room, wording) {
        let tick = moment.robot.tick();
        let Pose { cell, heading } = moment.robot.pose();
        let reason = rules::reason(language, &moment, wording).replace('\u{a0}', " ");
        cleaned = moment.robot.cleaned();
        writeln!(out, "{tick:>7} {rule:>5} {:>4} {:>4} {:>2} {cleaned:>7}  {reason}", cell.row, cell.col, heading.d())?;
    }
    writeln!(out, "{}", rules::outcome(language, cleaned, room.floor_count() as u64))
}

/// Writes a line of JSON for each tick.
fn write_jsonl(out: &mut dyn Write, room: &Room, wording: Wording) -> io::Result<()> {
    for (Moment { robot, .. }, rule) in moments(room, wording) {
        let tick = robot.tick();
        let cleaned = robot.cleaned();
        let Cell { row, col } = robot.pose().cell;
        let d = robot.pose().heading.d();
        writeln!(out, r#"{{"tick":{tick},"rule":"{rule}","row":{row},"col":{col},"d":{d},"cleaned":{cleaned}}}"#)?;
    }
    Ok(())
}

/// Writes `r c d` for each pose along the path.
fn write_moves(out: &mut dyn Write, path: impl Iterator<Item = Stride>) -> io::Result<()> {
    for Stride { pose, .. } in path {
        writeln!(out, "{} {} {}", pose.cell.row, pose.cell.col, pose.heading.d())?;
    }
    Ok(())
}

/// Writes the grid with each cell's place in the cleaning order, or 0 for a cell that is never cleaned.
fn write_order(out: &mut dyn Write, room: &Room, path: impl Iterator<Item = Stride>) -> io::Result<()> {
    let mut order = vec![0; room.area()];
    let mut cleaned = 0;
    for stride in path {
        if stride.cleaned > cleaned
            && let Some(index) = room.index(stride.pose.cell)
        {
            cleaned = stride.cleaned;
            order[index] = cleaned;
        }
    }
    let width = cleaned.to_string().len();
    for row in order.chunks(room.cols()) {
        let row: Vec<_> = row.iter().map(|number| format!("{number:>width$}")).collect();
        writeln!(out, "{}", row.join(" "))?;
    }
    Ok(())
}
