//! Finds the robot among a program's variables, in any language.
//!
//! A candidate is a statement and a pair of variables that hold the start when it is first reached.
//! The one that follows the right path furthest is taken, which gives the program the benefit of any
//! doubt, and it is then tested before it is trusted.

use super::robot::{Robot, Stay, cleaned_counts, right_cells};
use super::run::RecordedRun;
use crate::judge::code::Script;
use crate::rules::{Cell, Gait, Habits, Pose, Walk};
use std::cmp::Reverse;
use std::collections::HashSet;

/// Ample for the right path in the small rooms, and a bound on an endless one.
const MOST_VISITS: usize = 400;
/// Fewer could be on floor by chance.
const LEAST_MOVES_IF_MISREAD: usize = 10;

/// Where a program takes the robot to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    AsGiven,
    Swapped,
    OneLess,
    OneMore,
}

impl Start {
    const ALL: [Self; 4] = [Self::AsGiven, Self::Swapped, Self::OneLess, Self::OneMore];

    fn cell(self, run: &RecordedRun) -> Cell {
        let Cell { row, col } = run.room.start().cell;
        match self {
            Self::AsGiven => Cell::new(row, col),
            Self::Swapped => Cell::new(col, row),
            Self::OneLess => Cell::new(row - 1, col - 1),
            Self::OneMore => Cell::new(row + 1, col + 1),
        }
    }

    /// Where the rules lead from there. There is no path from a wall.
    fn right_path(self, run: &RecordedRun) -> Option<Vec<Cell>> {
        let room = run.room.starting_at(Pose { cell: self.cell(run), ..run.room.start() }).ok()?;
        Some(Walk::new(&room, Habits::default()).map(|stride| stride.pose.cell).collect())
    }
}

struct Candidate<'a> {
    robot: Robot,
    start: Start,
    paths: Vec<(&'a RecordedRun, Vec<Stay>)>,
    /// In all the small rooms.
    score: usize,
}

/// `small_rooms` are the runs in the rooms that tell variables apart.
pub fn find(script: &Script, small_rooms: &[RecordedRun], failing: &RecordedRun) -> Option<Robot> {
    let mut candidates = Vec::new();
    for start in Start::ALL {
        let right_paths: Vec<_> = small_rooms.iter().map(|run| start.right_path(run)).collect();
        for statement in 0..script.statements.len() {
            let robots = holding_the_start(statement, start, small_rooms);
            candidates.extend(robots.into_iter().map(|robot| Candidate::new(robot, start, small_rooms, &right_paths)));
        }
    }
    candidates.retain(|candidate| candidate.is_used(script));
    settle_the_start(&mut candidates);
    candidates.sort_by_cached_key(|candidate| Reverse(candidate.rank()));

    let best = candidates.first()?;
    let equals = candidates.iter().take_while(|each| each.merit() == best.merit());
    let right: Vec<_> = failing.right.iter().map(|stride| stride.pose.cell).collect();
    let progress = |each: &&Candidate| score(&each.robot.path(failing, usize::MAX), &right);
    let chosen = equals.min_by_key(|each| Reverse(progress(each)))?;
    chosen.is_trusted(script).then(|| chosen.robot.clone())
}

/// A misread start is an accusation, so it is believed only where it is what keeps the robot out of the walls.
fn settle_the_start(candidates: &mut Vec<Candidate>) {
    let on_the_floor = |candidates: &[Candidate], is_misread: bool| -> Vec<Robot> {
        let walkers = candidates.iter().filter(|each| each.moves() && each.keeps_to_the_floor());
        walkers.filter(|each| (each.start != Start::AsGiven) == is_misread).map(|each| each.robot.clone()).collect()
    };
    let innocent = on_the_floor(candidates, false);
    candidates.retain(|each| {
        let is_believable = each.steps().count() >= LEAST_MOVES_IF_MISREAD && each.keeps_to_the_floor();
        let is_needed = !innocent.iter().any(|other| each.shares(other) && each.robot.statement == other.statement);
        each.start == Start::AsGiven || (is_believable && is_needed)
    });
    let misread = on_the_floor(candidates, true);
    candidates.retain(|each| each.keeps_to_the_floor() || !misread.iter().any(|other| each.shares(other)));
}

/// The right moves, and one more for stopping after the last.
fn score(path: &[Stay], right: &[Cell]) -> usize {
    let followed = right_cells(path, right.iter().copied());
    followed.saturating_sub(1) + usize::from(followed == path.len() && followed == right.len())
}

/// The pairs that hold the start when `statement` first runs, in each room where it does.
fn holding_the_start(statement: usize, start: Start, runs: &[RecordedRun]) -> Vec<Robot> {
    let reached: Vec<_> = runs.iter().filter_map(|run| Some((run, *run.visits(statement).first()?))).collect();
    let [(first_run, first_step), _, ..] = reached[..] else { return Vec::new() };
    let numbers = first_run.recording.numbers(first_run.recording.steps[first_step].before);
    let cell = start.cell(first_run);
    let mut robots = Vec::new();
    for padding in [0, 1] {
        let holding = |at: i32| numbers.iter().filter(move |(_, number)| *number == i64::from(at) + padding);
        for (row, _) in holding(cell.row) {
            let cols = holding(cell.col).filter(|(col, _)| row.is_sibling(col));
            robots.extend(cols.map(|(col, _)| Robot { statement, row: row.clone(), col: col.clone(), padding }));
        }
    }
    robots.retain(|robot| reached.iter().all(|(run, step)| robot.cell(run, *step) == Some(start.cell(run))));
    robots
}

impl<'a> Candidate<'a> {
    fn new(robot: Robot, start: Start, runs: &'a [RecordedRun], right_paths: &[Option<Vec<Cell>>]) -> Self {
        let mut paths = Vec::new();
        let mut total = 0;
        for (run, right) in runs.iter().zip(right_paths) {
            let path = robot.path(run, MOST_VISITS);
            let Some(right) = right.as_ref().filter(|_| !path.is_empty()) else { continue };
            total += score(&path, right);
            paths.push((run, path));
        }
        Self { robot, start, paths, score: total }
    }

    fn merit(&self) -> impl Ord + use<> {
        let changes = |coordinate: fn(Cell) -> i32| self.steps().any(|(from, to)| coordinate(from) != coordinate(to));
        let goes_both_ways = changes(|cell| cell.row) && changes(|cell| cell.col);
        // A statement that misses some cells may skip to the right one by luck, but would not then explain the count.
        let is_complete =
            self.explains_the_answers() || self.paths.iter().all(|(run, path)| takes_the_right_path(run, path));
        (self.moves(), is_complete, self.score, self.walks(), goes_both_ways)
    }

    /// Among equals, the variables that the loop itself keeps, where it first reads them after a move.
    fn rank(&self) -> impl Ord + use<> {
        let first_move = self.paths.iter().find_map(|(run, path)| Some((run, path.get(1)?)));
        let sighting = first_move.or(self.paths.first().map(|(run, path)| (run, &path[0])));
        let lateness = sighting
            .map(|(run, stay)| (run.recording.steps[stay.arrival].depth, self.robot.row.keys.len(), stay.arrival));
        (self.merit(), self.start == Start::AsGiven, self.is_revisited(), self.paths.len(), Reverse(lateness))
    }

    fn steps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.paths.iter().flat_map(|(_, path)| path.windows(2)).map(|pair| (pair[0].cell, pair[1].cell))
    }

    fn moves(&self) -> bool {
        self.steps().next().is_some()
    }

    /// Most of its moves are to a neighbour.
    fn walks(&self) -> bool {
        5 * self.steps().filter(|(from, to)| from.distance(*to) == 1).count() >= 4 * self.steps().count()
    }

    fn keeps_to_the_floor(&self) -> bool {
        self.paths.iter().all(|(run, path)| path.iter().all(|stay| !run.room.is_wall(stay.cell)))
    }

    /// It jumps about on floor next to where it has been, as a search with a queue does.
    fn spreads(&self) -> bool {
        let is_near =
            |path: &[Stay], at: usize| path[..at].iter().any(|earlier| earlier.cell.distance(path[at].cell) <= 1);
        self.keeps_to_the_floor() && self.paths.iter().all(|(_, path)| (1..path.len()).all(|at| is_near(path, at)))
    }

    fn shares(&self, other: &Robot) -> bool {
        let own = [&self.robot.row, &self.robot.col];
        own.contains(&&other.row) && own.contains(&&other.col)
    }

    /// Its statement ran more than once in a room, as one in the robot's loop does.
    fn is_revisited(&self) -> bool {
        self.paths.iter().any(|(run, _)| run.visits(self.robot.statement).len() > 1)
    }

    /// Variables that hold the start and are never looked at again are not the robot.
    fn is_used(&self, script: &Script) -> bool {
        let mut statements = HashSet::new();
        for (run, path) in &self.paths {
            let visits = run.visits(self.robot.statement);
            let second = visits.get(1).copied().unwrap_or(path[0].arrival);
            let last = visits[visits.len().min(MOST_VISITS) - 1].min(second + MOST_VISITS);
            statements.extend(run.recording.steps[path[0].arrival..=last].iter().map(|step| step.statement));
        }
        [&self.robot.row, &self.robot.col].iter().all(|variable| {
            statements.iter().any(|statement| script.statements[*statement].mentions(&[&variable.root]))
        })
    }

    fn is_trusted(&self, script: &Script) -> bool {
        if !self.moves() {
            let is_in_doubt = |run: &RecordedRun| run.answer.is_some_and(|answer| answer > 1);
            let is_input = script.statements[self.robot.statement].reads_input();
            return self.is_revisited() && !is_input && !self.paths.iter().any(|(run, _)| is_in_doubt(run));
        }
        if self.misses_only_reversals() {
            return false;
        }
        // Where the count is not explained and the answer is right, a wrong path would be a coincidence.
        let coincidences = self
            .paths
            .iter()
            .filter(|(run, path)| run.answer == Some(run.expected()) && !takes_the_right_path(run, path));
        self.explains_the_answers() || ((self.walks() || self.spreads()) && coincidences.count() < 2)
    }

    /// The cells that it visits give the program's answer in every room, or always one more or one fewer.
    fn explains_the_answers(&self) -> bool {
        let surplus = |(run, path): &(&RecordedRun, Vec<Stay>)| {
            Some(i128::from(run.answer?) - i128::from(*cleaned_counts(&run.room, path).last()?))
        };
        let surpluses: Vec<_> = self.paths.iter().filter_map(surplus).collect();
        surpluses.len() >= 2 && surpluses.iter().all(|surplus| *surplus == surpluses[0] && surplus.abs() <= 1)
    }

    /// A statement that runs only when a cell is cleaned shows a right robot as one that never backs up.
    fn misses_only_reversals(&self) -> bool {
        self.paths.iter().all(|(run, path)| {
            let advances = run.right.iter().filter(|stride| stride.gait == Gait::Forward);
            path.iter().map(|stay| stay.cell).eq(advances.map(|stride| stride.pose.cell))
        })
    }
}

/// It may go on afterwards.
fn takes_the_right_path(run: &RecordedRun, path: &[Stay]) -> bool {
    right_cells(path, run.right.iter().map(|stride| stride.pose.cell)) == run.right.len()
}
