//! A pair of variables that may be the robot's position, and how well it behaves as one in the small rooms.

use super::{PositionVariables, Stay, cleaned_counts, matching_stays};
use crate::judge::code::Script;
use crate::judge::trace::run::RecordedRun;
use crate::rules::{Cell, Gait, Habits, Pose, Walk};
use std::cmp::Reverse;
use std::collections::HashSet;

/// This many samples are ample for the right path in a small room, and cut an endless path short.
const MOST_SAMPLES: usize = 400;

/// How a program reads the robot's start.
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

    /// Returns the path that the rules give from this start, or `None` if the start is not on floor.
    pub fn right_path(self, run: &RecordedRun) -> Option<Vec<Cell>> {
        let room = run.room.starting_at(Pose { cell: self.cell(run), ..run.room.start() }).ok()?;
        Some(Walk::new(&room, Habits::default()).map(|stride| stride.pose.cell).collect())
    }
}

pub struct Candidate<'a> {
    pub position: PositionVariables,
    pub start: Start,
    /// The candidate's path in each small room where it has one.
    paths: Vec<(&'a RecordedRun, Vec<Stay>)>,
    /// The sum of those paths' [`score`]s.
    score: usize,
}

/// How much a candidate is like the robot. The fields are compared in order, and the greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    has_moved: bool,
    /// The paths explain the answers, or are right to the end. A statement that misses some cells may skip to the right
    /// one by luck, but its path would not then explain the answer.
    is_complete: bool,
    score: usize,
    moves_to_neighbours: bool,
    changes_row_and_col: bool,
}

/// A candidate's merit, followed by what breaks ties. The fields are compared in order, and the greater is better.
/// Ties go to the variables that the robot's loop itself keeps, at the first statement that sees them after a move.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    merit: Merit,
    starts_as_given: bool,
    is_revisited: bool,
    rooms: usize,
    samples_its_last_move: bool,
    first_move: Reverse<Option<Sighting>>,
}

/// Where and when a candidate's first move was sampled. The lesser is nearer to the robot's own loop.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Sighting {
    call_depth: usize,
    /// The number of fields and subscripts that lead to the variables.
    keys: usize,
    step: usize,
}

impl<'a> Candidate<'a> {
    /// Follows the variables in each run. `right_paths` holds each run's right path from `start`.
    pub fn new(
        position: PositionVariables,
        start: Start,
        runs: &'a [RecordedRun],
        right_paths: &[Option<Vec<Cell>>],
    ) -> Self {
        let mut paths = Vec::new();
        let mut total = 0;
        for (run, right) in runs.iter().zip(right_paths) {
            let Some(right) = right else { continue };
            let path = position.path_up_to(run, MOST_SAMPLES);
            if !path.is_empty() {
                total += score(&path, right);
                paths.push((run, path));
            }
        }
        Self { position, start, paths, score: total }
    }

    pub fn merit(&self) -> Merit {
        let changes_row = self.moves().any(|(from, to)| from.row != to.row);
        let changes_col = self.moves().any(|(from, to)| from.col != to.col);
        Merit {
            has_moved: self.has_moved(),
            is_complete: self.explains_the_answers()
                || self.paths.iter().all(|(run, path)| covers_the_right_path(run, path)),
            score: self.score,
            moves_to_neighbours: self.moves_to_neighbours(),
            changes_row_and_col: changes_row && changes_col,
        }
    }

    pub fn rank(&self) -> Rank {
        Rank {
            merit: self.merit(),
            starts_as_given: self.start == Start::AsGiven,
            is_revisited: self.is_revisited(),
            rooms: self.paths.len(),
            samples_its_last_move: self.samples_its_last_move(),
            first_move: Reverse(self.first_move()),
        }
    }

    /// Tests whether the statement sees the robot on its last cell in every room. One that runs just before a move does not.
    fn samples_its_last_move(&self) -> bool {
        self.paths.iter().all(|(run, path)| {
            path.last().is_some_and(|last| run.recording.steps[last.arrival].statement == self.position.statement)
        })
    }

    /// Returns the sighting of the first move in any room, or of the first start if the candidate never moves.
    fn first_move(&self) -> Option<Sighting> {
        let (run, path) = self.paths.iter().find(|(_, path)| path.len() > 1).or(self.paths.first())?;
        let step = path.get(1).unwrap_or(&path[0]).arrival;
        Some(Sighting { call_depth: run.recording.steps[step].depth, keys: self.position.row.keys.len(), step })
    }

    /// Returns every move in every room, as the cell that it leaves and the cell that it reaches.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.paths.iter().flat_map(|(_, path)| path.windows(2)).map(|pair| (pair[0].cell, pair[1].cell))
    }

    pub fn has_moved(&self) -> bool {
        self.moves().next().is_some()
    }

    /// Tests whether at least four moves in five are to a neighbouring cell.
    fn moves_to_neighbours(&self) -> bool {
        5 * self.moves().filter(|(from, to)| from.distance(*to) == 1).count() >= 4 * self.moves().count()
    }

    pub fn stays_on_floor(&self) -> bool {
        self.paths.iter().all(|(run, path)| path.iter().all(|stay| !run.room.is_wall(stay.cell)))
    }

    /// Tests whether every move is to floor at or next to a cell that was visited before, as in a flood fill.
    fn spreads(&self) -> bool {
        let is_near =
            |path: &[Stay], at: usize| path[..at].iter().any(|earlier| earlier.cell.distance(path[at].cell) <= 1);
        self.stays_on_floor() && self.paths.iter().all(|(_, path)| (1..path.len()).all(|at| is_near(path, at)))
    }

    /// Tests whether the candidate has the same two variables as `other`, in either order.
    pub fn has_variables_of(&self, other: &PositionVariables) -> bool {
        let own = [&self.position.row, &self.position.col];
        own.contains(&&other.row) && own.contains(&&other.col)
    }

    /// Tests whether the variables make moves between samples, in a small room or in the failing one.
    pub fn misses_moves(&self, failing: &RecordedRun) -> bool {
        let in_failing_room = (failing, self.position.path(failing));
        let mut misses_any = false;
        let mut rooms_with_missed_walls = 0;
        for (run, path) in self.paths.iter().chain([&in_failing_room]) {
            let missed = self.position.missed_cells(run, path);
            misses_any |= !missed.is_empty();
            if missed.iter().filter(|cell| run.room.is_wall(**cell)).count() > 1 {
                rooms_with_missed_walls += 1;
            }
        }
        // Some programs try each side by stepping there and back, into walls too. Those steps are not moves.
        let tries_by_stepping = rooms_with_missed_walls > 2 && self.stays_on_floor();
        misses_any && !tries_by_stepping
    }

    /// Tests whether the statement ran more than once in some room, as one in the robot's loop does.
    fn is_revisited(&self) -> bool {
        self.paths.iter().any(|(run, _)| self.is_revisited_in(run))
    }

    pub fn is_revisited_in(&self, run: &RecordedRun) -> bool {
        run.visits(self.position.statement).len() > 1
    }

    /// Tests whether the program mentions both variables once they hold the start. If not, they are not the robot.
    pub fn is_used(&self, script: &Script, failing: &RecordedRun) -> bool {
        let in_failing_room =
            Some((failing, self.position.path_up_to(failing, 1))).filter(|(_, path)| !path.is_empty());
        let mut statements = HashSet::new();
        for (run, path) in self.paths.iter().chain(&in_failing_room) {
            let visits = run.visits(self.position.statement);
            let second = visits.get(1).copied().unwrap_or(path[0].arrival);
            let last = visits[visits.len().min(MOST_SAMPLES) - 1].min(second + MOST_SAMPLES);
            statements.extend(run.recording.steps[path[0].arrival..=last].iter().map(|step| step.statement));
        }
        let is_mentioned = |name: &str| statements.iter().any(|index| script.statements[*index].mentions(&[name]));
        is_mentioned(&self.position.row.root) && is_mentioned(&self.position.col.root)
    }

    /// Tests whether there is evidence enough to blame a line on the strength of this candidate.
    pub fn is_trusted(&self, script: &Script, failing: &RecordedRun) -> bool {
        if !self.has_moved() {
            // The robot may really be stuck, unless the program counted more than one cell.
            let counts_more = self.paths.iter().any(|(run, _)| run.answer.is_some_and(|answer| answer > 1));
            let is_input = script.statements[self.position.statement].reads_input();
            return (self.is_revisited() || self.is_revisited_in(failing)) && !is_input && !counts_more;
        }
        if self.misses_only_reversals() {
            return false;
        }
        if self.explains_the_answers() {
            return true;
        }
        // A program that does not mark its start counts that cell in some rooms and not in others.
        let surpluses = self.surpluses();
        let is_within_one = surpluses.len() > 2 && surpluses.iter().all(|surplus| (-1..=0).contains(surplus));
        if is_within_one && self.moves_to_neighbours() {
            return true;
        }
        // A right answer from a wrong path is a coincidence, and two of those are too many.
        let is_coincidence =
            |run: &RecordedRun, path: &[Stay]| run.answer == Some(run.expected()) && !covers_the_right_path(run, path);
        let coincidences = self.paths.iter().filter(|(run, path)| is_coincidence(run, path)).count();
        let is_like_a_robot = self.moves_to_neighbours() || self.spreads() || self.indexes_a_grid(script);
        is_like_a_robot && coincidences < 2
    }

    /// Tests whether the program itself uses the variables as a row and a column, as in `board[y][x]`.
    fn indexes_a_grid(&self, script: &Script) -> bool {
        let has_subscript = |text: &str, opening: String| {
            text.match_indices(&opening).any(|(at, _)| text[at + opening.len()..].starts_with([']', '+', '-']))
        };
        let PositionVariables { row, col, .. } = &self.position;
        script.statements.iter().any(|statement| {
            let text = statement.words.concat().replace("->", ".");
            has_subscript(&text, format!("[{row}")) && has_subscript(&text, format!("][{col}"))
        })
    }

    /// Tests whether the program's answer is the number of cells visited in every room, or always one more or one fewer.
    fn explains_the_answers(&self) -> bool {
        let surpluses = self.surpluses();
        surpluses.len() >= 2 && surpluses.iter().all(|surplus| *surplus == surpluses[0] && surplus.abs() <= 1)
    }

    /// Returns the program's answer less the number of cells visited, for each room that has an answer.
    fn surpluses(&self) -> Vec<i128> {
        let surplus = |(run, path): &(&RecordedRun, Vec<Stay>)| {
            Some(i128::from(run.answer?) - i128::from(*cleaned_counts(&run.room, path).last()?))
        };
        self.paths.iter().filter_map(surplus).collect()
    }

    /// Tests whether every path is the right one without its backward moves. A statement that runs only when a cell is
    /// cleaned shows a right robot in that way.
    fn misses_only_reversals(&self) -> bool {
        self.paths.iter().all(|(run, path)| {
            let advances = run.right_path.iter().filter(|stride| stride.gait == Gait::Forward);
            path.iter().map(|stay| stay.cell).eq(advances.map(|stride| stride.pose.cell))
        })
    }
}

/// Tests whether a path starts with the whole of the right path. It may go on afterwards.
fn covers_the_right_path(run: &RecordedRun, path: &[Stay]) -> bool {
    matching_stays(path, run.right_cells()) == run.right_path.len()
}

/// Gives a path a point for each right move before its first wrong one, and another for stopping where `right` does.
pub fn score(path: &[Stay], right: &[Cell]) -> usize {
    let matching = matching_stays(path, right.iter().copied());
    let right_moves = matching.saturating_sub(1);
    let stops_rightly = matching == path.len() && matching == right.len();
    if stops_rightly { right_moves + 1 } else { right_moves }
}
