//! A pair of variables that may be the robot, and how well it behaves as one in the small rooms.

use super::robot::{Robot, Stay, cleaned_counts, right_cells};
use super::run::RecordedRun;
use crate::judge::code::Script;
use crate::rules::{Cell, Gait, Habits, Pose, Walk};
use std::cmp::Reverse;
use std::collections::HashSet;

/// Ample for the right path in the small rooms, and a bound on an endless one.
const MOST_VISITS: usize = 400;

/// Where a program takes the robot to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    AsGiven,
    Swapped,
    OneLess,
    OneMore,
}

impl Start {
    pub const ALL: [Self; 4] = [Self::AsGiven, Self::Swapped, Self::OneLess, Self::OneMore];

    pub fn cell(self, run: &RecordedRun) -> Cell {
        let Cell { row, col } = run.room.start().cell;
        match self {
            Self::AsGiven => Cell::new(row, col),
            Self::Swapped => Cell::new(col, row),
            Self::OneLess => Cell::new(row - 1, col - 1),
            Self::OneMore => Cell::new(row + 1, col + 1),
        }
    }

    /// Where the rules lead from there. There is no path from a wall.
    pub fn right_path(self, run: &RecordedRun) -> Option<Vec<Cell>> {
        let room = run.room.starting_at(Pose { cell: self.cell(run), ..run.room.start() }).ok()?;
        Some(Walk::new(&room, Habits::default()).map(|stride| stride.pose.cell).collect())
    }
}

pub struct Candidate<'a> {
    pub robot: Robot,
    pub start: Start,
    paths: Vec<(&'a RecordedRun, Vec<Stay>)>,
    /// In all the small rooms.
    score: usize,
}

impl<'a> Candidate<'a> {
    pub fn new(robot: Robot, start: Start, runs: &'a [RecordedRun], right_paths: &[Option<Vec<Cell>>]) -> Self {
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

    pub fn merit(&self) -> impl Ord + use<> {
        let changes = |coordinate: fn(Cell) -> i32| self.steps().any(|(from, to)| coordinate(from) != coordinate(to));
        let goes_both_ways = changes(|cell| cell.row) && changes(|cell| cell.col);
        // A statement that misses some cells may skip to the right one by luck, but would not then explain the count.
        let is_complete =
            self.explains_the_answers() || self.paths.iter().all(|(run, path)| takes_the_right_path(run, path));
        (self.moves(), is_complete, self.score, self.walks(), goes_both_ways)
    }

    /// Among equals, the variables that the loop itself keeps, where it first reads them after a move.
    pub fn rank(&self) -> impl Ord + use<> {
        let first_move = self.paths.iter().find_map(|(run, path)| Some((run, path.get(1)?)));
        let sighting = first_move.or(self.paths.first().map(|(run, path)| (run, &path[0])));
        let lateness = sighting
            .map(|(run, stay)| (run.recording.steps[stay.arrival].depth, self.robot.row.keys.len(), stay.arrival));
        (self.merit(), self.start == Start::AsGiven, self.is_revisited(), self.paths.len(), Reverse(lateness))
    }

    pub fn steps(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.paths.iter().flat_map(|(_, path)| path.windows(2)).map(|pair| (pair[0].cell, pair[1].cell))
    }

    pub fn moves(&self) -> bool {
        self.steps().next().is_some()
    }

    /// Most of its moves are to a neighbour.
    fn walks(&self) -> bool {
        5 * self.steps().filter(|(from, to)| from.distance(*to) == 1).count() >= 4 * self.steps().count()
    }

    pub fn keeps_to_the_floor(&self) -> bool {
        self.paths.iter().all(|(run, path)| path.iter().all(|stay| !run.room.is_wall(stay.cell)))
    }

    /// It jumps about on floor next to where it has been, as a search with a queue does.
    fn spreads(&self) -> bool {
        let is_near =
            |path: &[Stay], at: usize| path[..at].iter().any(|earlier| earlier.cell.distance(path[at].cell) <= 1);
        self.keeps_to_the_floor() && self.paths.iter().all(|(_, path)| (1..path.len()).all(|at| is_near(path, at)))
    }

    pub fn shares(&self, other: &Robot) -> bool {
        let own = [&self.robot.row, &self.robot.col];
        own.contains(&&other.row) && own.contains(&&other.col)
    }

    /// Whether its statement misses moves that its variables make, here or in the failing room.
    pub fn misses_moves(&self, failing: &RecordedRun) -> bool {
        let own = (failing, self.robot.path(failing, usize::MAX));
        let unseen: Vec<_> =
            self.paths.iter().chain([&own]).map(|(run, path)| (*run, self.robot.unseen_cells(run, path))).collect();
        // Some programs try each side by stepping there and back, into walls too.
        let walls =
            |(run, cells): &(&RecordedRun, Vec<Cell>)| cells.iter().filter(|cell| run.room.is_wall(**cell)).count();
        let tries_by_stepping = unseen.iter().filter(|each| walls(each) > 1).count() > 2 && self.keeps_to_the_floor();
        unseen.iter().any(|(_, cells)| !cells.is_empty()) && !tries_by_stepping
    }

    /// Its statement ran more than once in a room, as one in the robot's loop does.
    fn is_revisited(&self) -> bool {
        self.paths.iter().any(|(run, _)| run.visits(self.robot.statement).len() > 1)
    }

    /// Variables that hold the start and are never looked at again are not the robot.
    pub fn is_used(&self, script: &Script) -> bool {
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

    pub fn is_trusted(&self, script: &Script) -> bool {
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
        let is_like_a_robot = self.walks() || self.spreads() || self.indexes_a_grid(script);
        // A start that is not marked is counted in some rooms and not in others.
        let surpluses = self.surpluses();
        let is_within_one = surpluses.len() > 2 && surpluses.iter().all(|surplus| (-1..=0).contains(surplus));
        self.explains_the_answers() || (is_within_one && self.walks()) || (is_like_a_robot && coincidences.count() < 2)
    }

    /// The program itself takes them for a row and a column, as in `board[y][x]`, however wildly they jump.
    fn indexes_a_grid(&self, script: &Script) -> bool {
        let subscripts = |text: &str, opening: String| {
            text.match_indices(&opening).any(|(at, _)| text[at + opening.len()..].starts_with([']', '+', '-']))
        };
        script.statements.iter().any(|statement| {
            let text = statement.words.concat().replace("->", ".");
            subscripts(&text, format!("[{}", self.robot.row)) && subscripts(&text, format!("][{}", self.robot.col))
        })
    }

    /// The cells that it visits give the program's answer in every room, or always one more or one fewer.
    fn explains_the_answers(&self) -> bool {
        let surpluses = self.surpluses();
        surpluses.len() >= 2 && surpluses.iter().all(|surplus| *surplus == surpluses[0] && surplus.abs() <= 1)
    }

    /// By how much each answer is more than the cells that it visits.
    fn surpluses(&self) -> Vec<i128> {
        let surplus = |(run, path): &(&RecordedRun, Vec<Stay>)| {
            Some(i128::from(run.answer?) - i128::from(*cleaned_counts(&run.room, path).last()?))
        };
        self.paths.iter().filter_map(surplus).collect()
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

/// The right moves, and one more for stopping after the last.
pub fn score(path: &[Stay], right: &[Cell]) -> usize {
    let followed = right_cells(path, right.iter().copied());
    followed.saturating_sub(1) + usize::from(followed == path.len() && followed == right.len())
}
