//! Parses the path that a program printed for debugging: `r c` or `r c d` on each line, among any other text.
//!
//! A *family* is a set of lines that look alike, and so were probably printed by one statement. The path is the largest
//! family whose numbers move as a robot could.

use super::reading::numbers;
use super::source::SourceLanguage;
use super::trial::Trial;
use crate::lesson::compare::Comparison;
use crate::lesson::route::Route;
use crate::rules::{Cell, Ending, Gait, Habits, Heading, Pose, Room, Stride, Walk};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// An endless path is cut to this many moves, which is enough to show it going round.
const MOST_MOVES_IF_CUT_OFF: usize = 200;
/// A robot counts as stuck if its output ends in this many lines with the same cell.
const STUCK_LINES: usize = 100;
/// Only this many of the largest families are tried as the path.
const MOST_FAMILIES: usize = 8;

/// The robot's position as one line gives it.
#[derive(Clone, Copy)]
struct Position {
    cell: Cell,
    heading: Option<Heading>,
}

/// Lines of output that look alike.
struct Family {
    first_line: usize,
    /// Holds the numbers on each line.
    lines: Vec<Vec<i64>>,
}

/// Finds a path in a trial's standard error, or else in its standard output, and compares it with the correct path.
pub fn path(trial: &Trial) -> Option<Comparison> {
    if trial.needs_long_run() {
        return None;
    }
    [&trial.output.stderr, &trial.output.stdout].into_iter().find_map(|stream| {
        let is_cut_off = trial.never_finished() || stream.is_cut();
        comparison(&trial.room, before_stack_trace(stream.head()), is_cut_off)
    })
}

/// Drops a Python or Java stack trace, whose numbers are not positions.
fn before_stack_trace(mut text: &str) -> &str {
    for opening in ["Traceback (most recent", "Exception in thread"] {
        if let Some((before, _)) = text.split_once(opening) {
            text = before;
        }
    }
    text
}

/// Finds a path in `text` and compares it with the correct path.
/// `is_cut_off` says that the text ends before the run did.
pub fn comparison(room: &Arc<Room>, text: &str, is_cut_off: bool) -> Option<Comparison> {
    // The last line of text that was cut off may be incomplete.
    let text = if is_cut_off { text.rsplit_once('\n')?.0 } else { text };
    let mut positions = families(room, text).into_iter().find_map(|family| {
        // A step counter may stand before the position.
        positions(room, &family, 0).or_else(|| positions(room, &family, 1))
    })?;
    let last_cell = positions.last()?.cell;
    let lines_on_last_cell = positions.iter().rev().take_while(|position| position.cell == last_cell).count();
    let is_stuck = is_cut_off && lines_on_last_cell >= STUCK_LINES;
    positions.dedup_by_key(|position| position.cell);
    let start = room.start();
    if positions[0].cell.distance(start.cell) == 1 {
        // The program prints after each move, so it never printed the start.
        let heading = if positions[0].heading.is_some() { Some(start.heading) } else { None };
        positions.insert(0, Position { cell: start.cell, heading });
    }

    let mut path = strides(room, &with_unprinted_reversals(room, positions));
    let shuttles = matches!(path[..], [.., a, b, c, d] if a.pose.cell == c.pose.cell && b.pose.cell == d.pose.cell);
    let ending = if !is_cut_off {
        Ending::Stops
    } else if shuttles && !is_stuck {
        // The robot goes to and fro between two cells for ever, and a few of those moves are enough.
        let last_new_move = (2..path.len()).rfind(|at| path[*at].pose.cell != path[at - 2].pose.cell).unwrap_or(0);
        path.truncate(last_new_move + 4);
        Ending::Loops
    } else {
        path.truncate(MOST_MOVES_IF_CUT_OFF);
        Ending::GoesOn
    };
    let comparison = Comparison::new(room.clone(), Route::listed(room.clone(), path, ending));
    // If the text merely ends before any wrong move, nothing is known about the next move.
    let shows_a_wrong_move = comparison.parting.is_some_and(|parting| parting.wrong.is_some());
    if is_cut_off && !is_stuck && !shows_a_wrong_move {
        return None;
    }
    Some(comparison)
}

/// Groups the lines that have two to four numbers, and returns the largest families first.
///
/// Each line joins two families: the lines with as many numbers and the same text round them, and all the lines with as
/// many numbers. The second family finds a path whose labels vary.
fn families(room: &Room, text: &str) -> Vec<Family> {
    let mut families: HashMap<(Option<String>, usize), Family> = HashMap::new();
    for (index, line) in without_grids(room, text).into_iter().enumerate() {
        let values: Vec<_> = numbers(line).take(5).collect();
        if !(2..=4).contains(&values.len()) || is_source_location(line) {
            continue;
        }
        let label = line.chars().filter(|c| !c.is_ascii_digit() && !c.is_whitespace() && *c != '-').collect();
        for label in [None, Some(label)] {
            let key = (label, values.len());
            let family = families.entry(key).or_insert(Family { first_line: index, lines: Vec::new() });
            family.lines.push(values.clone());
        }
    }
    let mut families: Vec<_> = families.into_values().collect();
    families.sort_by_key(|family| (std::cmp::Reverse(family.lines.len()), family.first_line));
    families.truncate(MOST_FAMILIES);
    families
}

/// Tests whether a line names a place in a source file, such as a crash's `main.rs:2:1`, which is not a cell.
fn is_source_location(line: &str) -> bool {
    line.contains("File \"")
        || SourceLanguage::EXTENSIONS.iter().any(|extension| line.contains(&format!(".{extension}:")))
}

/// Returns the lines of `text` without any printouts of the grid, whose rows look like positions in a narrow room.
fn without_grids<'a>(room: &Room, text: &'a str) -> Vec<&'a str> {
    let is_row = |(line, walls): (&&str, &[bool])| {
        let values: Vec<_> = numbers(line).collect();
        values.len() == walls.len() && walls.iter().zip(values).all(|(wall, value)| !wall || value == 1)
    };
    let lines: Vec<_> = text.lines().collect();
    let mut kept = Vec::new();
    let mut rest = &lines[..];
    while let [line, after @ ..] = rest {
        // A grid's first row is not compared, because other text may stand before it on its line.
        let later_rows = room.walls().chunks(room.cols()).skip(1);
        let is_grid = rest.len() >= room.rows() && after.iter().zip(later_rows).all(is_row);
        if is_grid {
            rest = &rest[room.rows()..];
        } else {
            kept.push(*line);
            rest = after;
        }
    }
    kept
}

/// Parses a family's lines as positions, ignoring the first `skip` numbers of each. Returns `None` unless they begin
/// near the start, at least half the moves are single steps, and at least a third of the cells are floor.
fn positions(room: &Room, family: &Family, skip: usize) -> Option<Vec<Position>> {
    let mut positions = Vec::new();
    for values in &family.lines {
        positions.push(position(room, &values[skip..])?);
    }
    let mut cells: Vec<_> = positions.iter().map(|position| position.cell).collect();
    cells.dedup();
    let first = *cells.first()?;
    let start = room.start().cell;
    let begins_near = first.distance(start) <= 2 || first == Cell::new(start.col, start.row);
    let single_steps = cells.windows(2).filter(|pair| pair[0].heading_to(pair[1]).is_some()).count();
    let walks = 2 * single_steps + 1 >= cells.len();
    let on_floor = cells.iter().filter(|cell| !room.is_wall(**cell)).count();
    if begins_near && walks && 3 * on_floor >= cells.len() { Some(positions) } else { None }
}

/// Parses `r c` or `r c d`. Returns `None` for a cell that is more than two cells outside the room.
fn position(room: &Room, values: &[i64]) -> Option<Position> {
    let (row, col, heading) = match *values {
        [row, col] => (row, col, None),
        [row, col, d] => (row, col, u8::try_from(d).ok().and_then(Heading::from_d)),
        _ => return None,
    };
    let is_near = |at: i64, side: usize| (-2..side as i64 + 2).contains(&at);
    if !is_near(row, room.rows()) || !is_near(col, room.cols()) {
        return None;
    }
    Some(Position { cell: Cell::new(row as i32, col as i32), heading })
}

/// Fills in the right robot's backward moves for a program that prints only when it cleans.
/// Otherwise those gaps in its path would look like wrong moves.
fn with_unprinted_reversals(room: &Room, printed: Vec<Position>) -> Vec<Position> {
    let cells: HashSet<_> = printed.iter().map(|position| position.cell).collect();
    let revisits_a_cell = cells.len() < printed.len();
    let has_no_gaps = printed.windows(2).all(|pair| pair[0].cell.distance(pair[1].cell) == 1);
    if revisits_a_cell || has_no_gaps {
        return printed;
    }
    let mut printed = printed.into_iter().peekable();
    let mut filled = Vec::new();
    let mut reversals = Vec::new();
    for Stride { pose, gait, .. } in Walk::new(room, Habits::default()) {
        if gait == Gait::Backward {
            reversals.push(Position { cell: pose.cell, heading: Some(pose.heading) });
        } else if let Some(position) = printed.next_if(|position| position.cell == pose.cell) {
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

/// Turns positions into moves. A move onto a new floor cell counts as forward, and any other as backward.
/// The printed headings are used only if they fit the moves, since a program may number its headings in its own way.
fn strides(room: &Room, positions: &[Position]) -> Vec<Stride> {
    let mut seen = HashSet::new();
    let is_new: Vec<_> = positions.iter().map(|to| !room.is_wall(to.cell) && seen.insert(to.cell)).collect();
    let direction_into = |at: usize| positions[at.checked_sub(1)?].cell.heading_to(positions[at].cell);
    let headings_fit = (0..positions.len()).all(|at| {
        let Some(direction) = direction_into(at) else { return true };
        let printed = positions[at].heading;
        printed == Some(direction) || (!is_new[at] && printed == Some(direction.behind()))
    });

    let mut strides = Vec::new();
    let mut heading = room.start().heading;
    let mut cleaned = 0;
    for (at, position) in positions.iter().enumerate() {
        let gait = if is_new[at] || at == 0 { Gait::Forward } else { Gait::Backward };
        if headings_fit && let Some(printed) = position.heading {
            heading = printed;
        } else if let Some(direction) = direction_into(at) {
            heading = if gait == Gait::Forward { direction } else { direction.behind() };
        }
        if is_new[at] {
            cleaned += 1;
        }
        strides.push(Stride { pose: Pose::new(position.cell, heading), gait, cleaned, count: cleaned });
    }
    strides
}
