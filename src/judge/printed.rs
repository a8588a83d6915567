//! Reads the path that a program printed as it went: `r c` or `r c d` a line, among any other text.

use super::reading::numbers;
use super::source::SourceLanguage;
use super::trial::Trial;
use crate::lesson::compare::Comparison;
use crate::lesson::run::Run;
use crate::rules::{Cell, Ending, Gait, Habits, Heading, Pose, Room, Stride, Walk};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// Enough of an endless path to show it going round.
const MOST_MOVES_IF_CUT_OFF: usize = 200;

/// So many lines with one cell are a robot that is stuck there.
const STUCK_LINES: usize = 100;

type Position = (Cell, Option<Heading>);
/// The numbers of some lines that look alike.
type Family = Vec<Vec<i64>>;

/// The path in a run's standard error, or else in its output.
pub fn path(trial: &Trial) -> Option<Comparison> {
    if trial.needs_long_run() {
        return None;
    }
    let mut streams = [&trial.output.stderr, &trial.output.stdout].into_iter();
    streams.find_map(|stream| {
        // The numbers in the account of a crash are no path.
        let own = ["Traceback (most recent", "Exception in thread"]
            .iter()
            .fold(stream.head(), |text, sign| text.split(sign).next().unwrap_or(text));
        comparison(&trial.room, own, trial.never_finished() || stream.is_cut())
    })
}

/// The printed path beside the correct one. `cut_off` says that the text ends before the run did.
pub fn comparison(room: &Arc<Room>, text: &str, cut_off: bool) -> Option<Comparison> {
    let text = if cut_off { text.rsplit_once('\n')?.0 } else { text };
    let mut positions = families(room, text).into_iter().find_map(|lines| {
        // A step counter may stand before the position.
        [0, 1].into_iter().find_map(|skip| positions(room, &lines, skip))
    })?;
    let last_cell = positions.last()?.0;
    let is_stuck = cut_off && positions.iter().rev().take_while(|(cell, _)| *cell == last_cell).count() >= STUCK_LINES;
    positions.dedup_by_key(|(cell, _)| *cell);
    let start = room.start();
    if positions[0].0.distance(start.cell) == 1 {
        // It prints after each move, and so never printed the start.
        positions.insert(0, (start.cell, positions[0].1.and(Some(start.heading))));
    }
    let mut path = strides(room, &with_unprinted_reversals(room, positions));
    let shuttles = matches!(path[..], [.., a, b, c, d] if (a.pose.cell, b.pose.cell) == (c.pose.cell, d.pose.cell));
    let loops = cut_off && shuttles && !is_stuck;
    if loops {
        let settled = (2..path.len()).rfind(|at| path[*at].pose.cell != path[at - 2].pose.cell).unwrap_or(0);
        path.truncate(settled + 4);
    } else if cut_off {
        path.truncate(MOST_MOVES_IF_CUT_OFF);
    }
    let ending = match (loops, cut_off) {
        (true, _) => Ending::Loops,
        (false, true) => Ending::GoesOn,
        (false, false) => Ending::Stops,
    };
    let comparison = Comparison::new(room.clone(), Run::listed(room.clone(), path, ending));
    // Where the text merely ends, nothing is known about the next move.
    (!cut_off || is_stuck || comparison.parting.is_some_and(|parting| parting.wrong.is_some())).then_some(comparison)
}

/// The largest families of lines that could be positions. Lines are alike if they have the same
/// words round their numbers, or just the same count of numbers, which lets labels differ.
fn families(room: &Room, text: &str) -> Vec<Family> {
    let mut families: HashMap<(Option<String>, usize), (usize, Family)> = HashMap::new();
    for (place, line) in without_grids(room, text).into_iter().enumerate() {
        let values: Vec<_> = numbers(line).take(5).collect();
        if (2..=4).contains(&values.len()) && !is_source_location(line) {
            let shape = line.chars().filter(|c| !c.is_ascii_digit() && !c.is_whitespace() && *c != '-').collect();
            for shape in [None, Some(shape)] {
                families.entry((shape, values.len())).or_insert((place, Vec::new())).1.push(values.clone());
            }
        }
    }
    let mut families: Vec<_> = families.into_values().collect();
    families.sort_by_key(|(first, lines)| (std::cmp::Reverse(lines.len()), *first));
    families.into_iter().take(8).map(|(_, lines)| lines).collect()
}

/// A crash's `main.rs:2:1` is not a cell.
fn is_source_location(line: &str) -> bool {
    line.contains("File \"")
        || SourceLanguage::EXTENSIONS.iter().any(|extension| line.contains(&format!(".{extension}:")))
}

/// A narrow room printed row by row also has two or three numbers a line. Its first row may follow other text.
fn without_grids<'a>(room: &Room, text: &'a str) -> Vec<&'a str> {
    let is_row = |(line, walls): (&&str, &[bool])| {
        let values: Vec<_> = numbers(line).collect();
        values.len() == walls.len() && walls.iter().zip(values).all(|(wall, value)| !wall || value == 1)
    };
    let lines: Vec<_> = text.lines().collect();
    let mut kept = Vec::new();
    let mut rest = &lines[..];
    while let [line, after @ ..] = rest {
        let is_grid =
            rest.len() >= room.rows() && after.iter().zip(room.walls().chunks(room.cols()).skip(1)).all(is_row);
        if is_grid {
            rest = &rest[room.rows()..];
        } else {
            kept.push(*line);
            rest = after;
        }
    }
    kept
}

/// The lines as positions, if they look like a robot's.
fn positions(room: &Room, lines: &[Vec<i64>], skip: usize) -> Option<Vec<Position>> {
    let position = |values: &Vec<i64>| {
        let (row, col, heading) = match values[skip..] {
            [row, col] => (row, col, None),
            [row, col, d] => (row, col, u8::try_from(d).ok().and_then(Heading::from_d)),
            _ => return None,
        };
        let near = |at: i64, side: usize| (-2..side as i64 + 2).contains(&at).then_some(at as i32);
        Some((Cell::new(near(row, room.rows())?, near(col, room.cols())?), heading))
    };
    let printed: Vec<Position> = lines.iter().map(position).collect::<Option<_>>()?;
    let mut positions = printed.clone();
    positions.dedup_by_key(|(cell, _)| *cell);
    let (first, start) = (positions.first()?.0, room.start().cell);
    let begins_near = first.distance(start) <= 2 || first == Cell::new(start.col, start.row);
    let steps = positions.windows(2).filter(|pair| pair[0].0.heading_to(pair[1].0).is_some());
    let walks = 2 * steps.count() + 1 >= positions.len();
    let on_floor = positions.iter().filter(|(cell, _)| !room.is_wall(*cell)).count();
    (begins_near && walks && 3 * on_floor >= positions.len()).then_some(printed)
}

/// A program that prints only when it cleans leaves out its backward moves, which are not its fault.
fn with_unprinted_reversals(room: &Room, printed: Vec<Position>) -> Vec<Position> {
    let cells: HashSet<_> = printed.iter().map(|(cell, _)| *cell).collect();
    if cells.len() < printed.len() || printed.windows(2).all(|pair| pair[0].0.distance(pair[1].0) == 1) {
        return printed;
    }
    let (mut filled, mut printed) = (Vec::new(), printed.into_iter().peekable());
    let mut reversals = Vec::new();
    for Stride { pose, gait, .. } in Walk::new(room, Habits::default()) {
        if gait == Gait::Backward {
            reversals.push((pose.cell, Some(pose.heading)));
        } else if let Some(position) = printed.next_if(|(cell, _)| *cell == pose.cell) {
            filled.append(&mut reversals);
            filled.push(position);
        } else {
            break;
        }
    }
    if printed.peek().is_none() {
        filled.append(&mut reversals);
    }
    filled.extend(printed);
    filled
}

/// Printed headings are used only if they fit the moves, since a program may number them its own way.
fn strides(room: &Room, positions: &[Position]) -> Vec<Stride> {
    let mut seen = HashSet::new();
    let is_new: Vec<_> = positions.iter().map(|(cell, _)| !room.is_wall(*cell) && seen.insert(*cell)).collect();
    let way = |at: usize| positions[at.checked_sub(1)?].0.heading_to(positions[at].0);
    let fits = |at: usize| {
        way(at).is_none_or(|way| positions[at].1 == Some(way) || (!is_new[at] && positions[at].1 == Some(way.behind())))
    };
    let trusted = (0..positions.len()).all(fits);

    let (mut heading, mut cleaned) = (room.start().heading, 0);
    let stride = |(at, (cell, printed)): (usize, &Position)| {
        let gait = if is_new[at] || at == 0 { Gait::Forward } else { Gait::Backward };
        let inferred = way(at).map_or(heading, |way| if gait == Gait::Forward { way } else { way.behind() });
        heading = printed.filter(|_| trusted).unwrap_or(inferred);
        cleaned += u64::from(is_new[at]);
        Stride { pose: Pose::new(*cell, heading), gait, cleaned, count: cleaned }
    };
    positions.iter().enumerate().map(stride).collect()
}
