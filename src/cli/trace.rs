//! `robovac trace`: a run tick by tick or move by move, printed as it goes.

use super::room::Selection;
use super::{Outcome, arguments, note, print};
use crate::lesson::misreading::{Answer, Misreading};
use crate::rules::{Habits, Moment, Pose, Room, Simulation, Stride, Walk, Wording};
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
    #[arg(long, value_name = "ID")]
    mistake: Option<Misreading>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Jsonl,
    Moves,
    Order,
}

pub fn run(options: Options, language: Language) -> Outcome {
    if options.mistake.is_some() && matches!(options.format, Some(Format::Text | Format::Jsonl)) {
        return Err(say!(language, "mistake-has-no-ticks").into());
    }
    let (room, linked) = options.selection.one(language)?;
    let wording = options.wording.or(linked.wording).unwrap_or_default();
    let Some(misreading) = options.mistake else {
        let walk = || Walk::new(&room, Habits::default());
        return print(|out| match options.format.unwrap_or(Format::Text) {
            Format::Text => table(out, &room, wording, language),
            Format::Jsonl => jsonl(out, &room, wording),
            Format::Moves => moves(out, walk()),
            Format::Order => order(out, &room, walk()),
        });
    };
    let misread = misreading.misread(&room).ok_or_else(|| say!(language, "mistake-undefined", id = misreading.id()))?;
    print(|out| match options.format {
        Some(Format::Order) => order(out, &room, misreading.walk(&misread)),
        _ => moves(out, misreading.walk(&misread)),
    })?;
    if misreading.answer(&room) == Answer::Loops {
        note(language, &say!(language, "trace-loops"));
    }
    Ok(())
}

fn moments(room: &Room, wording: Wording) -> impl Iterator<Item = (Moment, &'static str)> {
    let mut simulation = Simulation::new(room, wording);
    std::iter::from_fn(move || {
        let step = simulation.next()?;
        Some((Moment { robot: *simulation.robot(), step: Some(step) }, step.rule.label(wording)))
    })
}

fn table(out: &mut dyn Write, room: &Room, wording: Wording, language: Language) -> io::Result<()> {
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
        let (tick, Pose { cell, heading }) = (moment.robot.tick(), moment.robot.pose());
        let reason = rules::reason(language, &moment, wording).replace('\u{a0}', " ");
        cleaned = moment.robot.cleaned();
        writeln!(out, "{tick:>7} {rule:>5} {:>4} {:>4} {:>2} {cleaned:>7}  {reason}", cell.row, cell.col, heading.d())?;
    }
    writeln!(out, "{}", rules::outcome(language, cleaned, room.floor_count() as u64))
}

fn jsonl(out: &mut dyn Write, room: &Room, wording: Wording) -> io::Result<()> {
    moments(room, wording).try_for_each(|(Moment { robot, .. }, rule)| {
        let (tick, cleaned, Pose { cell, heading }) = (robot.tick(), robot.cleaned(), robot.pose());
        let (row, col, d) = (cell.row, cell.col, heading.d());
        writeln!(out, r#"{{"tick":{tick},"rule":"{rule}","row":{row},"col":{col},"d":{d},"cleaned":{cleaned}}}"#)
    })
}

fn moves(out: &mut dyn Write, mut path: impl Iterator<Item = Stride>) -> io::Result<()> {
    path.try_for_each(|Stride { pose, .. }| writeln!(out, "{} {} {}", pose.cell.row, pose.cell.col, pose.heading.d()))
}

fn order(out: &mut dyn Write, room: &Room, path: impl Iterator<Item = Stride>) -> io::Result<()> {
    let (mut order, mut cleaned) = (vec![0; room.area()], 0);
    for stride in path {
        if let Some(index) = room.index(stride.pose.cell).filter(|_| stride.cleaned > cleaned) {
            cleaned = stride.cleaned;
            order[index] = cleaned;
        }
    }
    let width = cleaned.to_string().len();
    order.chunks(room.cols()).try_for_each(|row| {
        let row: Vec<_> = row.iter().map(|number| format!("{number:>width$}")).collect();
        writeln!(out, "{}", row.join(" "))
    })
}
