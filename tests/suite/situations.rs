//! Finds the situations that a run passes through. They measure how well a room tests a program.
//!
//! Many faults show only under some condition, such as a room with no inner wall or a robot that is back at its start.
//! Such a condition is a *fact*. A *stake* is a reason why a fault at that moment would change the answer, such as a
//! cell that is still to be cleaned. A *measure* is a quantity that a wrong program might cap, such as the move count.
//!
//! A *situation* is a pair of facts with a stake, a value that a measure reaches, or the room's height or width.

use crate::support::reference::Plan;

const DR: [isize; 4] = [-1, 0, 1, 0];
const DC: [isize; 4] = [0, 1, 0, -1];
const DIRTY: u8 = 0;
const WALL: u8 = 1;
const CLEAN: u8 = 2;

/// Each bit says whether one fact holds as the robot chooses a move.
pub type Facts = u128;
const FACTS: usize = Facts::BITS as usize;
const STAKES: usize = 8;
const MEASURES: usize = 21;

/// A set of situations, stored as a table of bits. Its rows come in three groups:
///
/// 1. Each stake has a row for each fact. Bit `k` of the row for fact `f` stands for the pair `f` and `f + k`.
/// 2. From `FIRST_LONE_ROW`, each measure has two rows, for the values that it reaches after and before the robot
///    cleans its last cell.
/// 3. The last two rows hold the room's height and width.
pub type Situations = Vec<Facts>;
pub const ROWS: usize = STAKES * FACTS + 2 * MEASURES + 2;
pub const FIRST_LONE_ROW: usize = STAKES * FACTS;

#[derive(Clone, Copy, PartialEq)]
enum Move {
    /// The robot turns left this many times, and then moves forward.
    Forward(usize),
    Back,
    Stop,
}

#[derive(Clone)]
struct Run<'a> {
    plan: &'a Plan,
    rows: usize,
    cols: usize,
    floor: usize,
    cells: Vec<u8>,
    /// How often the robot has arrived on each cell with each heading.
    poses: Vec<[usize; 4]>,
    row: usize,
    col: usize,
    heading: usize,
    cleaned: usize,
    moves: usize,
    turns: usize,
    backs: usize,
    retreats: usize,
    last: Option<Move>,
    /// How many times in a row the robot has made its latest move.
    streak: usize,
    since_backing: usize,
}

impl<'a> Run<'a> {
    fn new(plan: &'a Plan) -> Self {
        let cells = plan.grid.concat();
        let (row, col, heading) = plan.start;
        let mut run = Self {
            plan,
            rows: plan.grid.len(),
            cols: plan.grid[0].len(),
            floor: cells.iter().filter(|cell| **cell == DIRTY).count(),
            poses: vec![[0; 4]; cells.len()],
            cells,
            row,
            col,
            heading,
            cleaned: 0,
            moves: 0,
            turns: 0,
            backs: 0,
            retreats: 0,
            last: None,
            streak: 0,
            since_backing: 0,
        };
        run.arrive();
        run
    }

    fn here(&self) -> usize {
        self.row * self.cols + self.col
    }

    fn arrive(&mut self) {
        let here = self.here();
        self.cleaned += usize::from(self.cells[here] == DIRTY);
        self.cells[here] = CLEAN;
        self.poses[here][self.heading] += 1;
    }

    /// Returns the state of the cell that would be ahead after `turns` left turns.
    fn side(&self, turns: usize) -> u8 {
        let heading = (self.heading + 3 * turns) % 4;
        self.cells[self.here().strict_add_signed(DR[heading] * self.cols as isize + DC[heading])]
    }

    /// Returns whether the cell at this offset from the robot is dirty.
    fn is_dirty_at(&self, ahead: isize, left: isize) -> bool {
        let (forward, leftward) = (self.heading, (self.heading + 3) % 4);
        let row = self.row.checked_add_signed(ahead * DR[forward] + left * DR[leftward]);
        let col = self.col.checked_add_signed(ahead * DC[forward] + left * DC[leftward]);
        let cell = row.zip(col).filter(|(row, col)| *row < self.rows && *col < self.cols);
        cell.is_some_and(|(row, col)| self.cells[row * self.cols + col] == DIRTY)
    }

    fn next_move(&self) -> Move {
        match (1..=4).find(|turns| self.side(*turns) == DIRTY) {
            Some(turns) => Move::Forward(turns),
            None if self.side(2) == WALL => Move::Stop,
            None => Move::Back,
        }
    }

    fn make(&mut self, next: Move) {
        let (turns, step) = if let Move::Forward(turns) = next { (turns, 1) } else { (4, -1) };
        self.heading = (self.heading + 3 * turns) % 4;
        self.row = self.row.strict_add_signed(step * DR[self.heading]);
        self.col = self.col.strict_add_signed(step * DC[self.heading]);
        self.moves += 1;
        self.turns += turns;
        self.backs += usize::from(next == Move::Back);
        self.retreats += usize::from(next == Move::Back && self.last != Some(next));
        self.since_backing = if next == Move::Back { 0 } else { self.since_backing + 1 };
        self.streak = if self.last == Some(next) { self.streak + 1 } else { 1 };
        self.last = Some(next);
        self.arrive();
    }

    /// Returns the finished run of a robot that makes `turns` extra left turns now, and then follows the rules.
    fn finished_after_turning(&self, turns: usize) -> Self {
        let mut run = Self { heading: (self.heading + 3 * turns) % 4, ..self.clone() };
        while let next @ (Move::Forward(_) | Move::Back) = run.next_move() {
            run.make(next);
        }
        run
    }

    fn cleaned_before_backing(&self) -> usize {
        let mut run = self.clone();
        while let next @ Move::Forward(_) = run.next_move() {
            run.make(next);
        }
        run.cleaned
    }

    fn streak_of(&self, kind: Move) -> usize {
        if self.last == Some(kind) { self.streak } else { 0 }
    }

    fn visits(&self) -> usize {
        self.poses[self.here()].iter().sum()
    }

    /// Counts the floor cells that are connected to the robot's cell.
    fn reachable(&self) -> usize {
        let mut cells = self.plan.grid.concat();
        let mut waiting = vec![self.here()];
        let mut count = 0;
        while let Some(at) = waiting.pop() {
            if std::mem::replace(&mut cells[at], WALL) == DIRTY {
                count += 1;
                waiting.extend([at - 1, at + 1, at - self.cols, at + self.cols]);
            }
        }
        count
    }

    /// Returns the facts that hold for the whole run. A wrong program might test them to take a shortcut.
    fn room_facts(&self, reachable: usize, answer: usize) -> Vec<bool> {
        let Self { rows, cols, row, col, floor, heading, .. } = *self;
        let walls = (rows - 2) * (cols - 2) - floor;
        let edges = [row == 1, row == rows - 2, col == 1, col == cols - 2].into_iter().filter(|edge| *edge).count();
        let open_sides = (1..=4).filter(|turns| self.side(*turns) == DIRTY).count();
        let mut facts = vec![true, walls == 0, walls == 1, walls == 2, walls > floor, 20 * walls < floor];
        facts.extend([rows == cols, rows < cols, rows > cols, rows >= 3 * cols, cols >= 3 * rows]);
        facts.extend([rows, cols].into_iter().flat_map(|side| [side == 3, side == 4, side == 50]));
        facts.extend([rows.max(cols) <= 6, rows.max(cols) <= 10, (rows, cols) == (11, 10)]);
        facts.extend([reachable == floor, answer == floor, answer + 1 == floor]);
        facts.extend([edges == 0, edges >= 2, row == col, (row, col) == (1, 1), row.min(col) > 3]);
        facts.extend([(row, col) == (rows / 2, cols / 2), rows % 2 == 1 && cols % 2 == 1]);
        facts.extend([5 * walls < floor, 5 * walls < floor && reachable < floor]);
        facts.extend([open_sides == 0, open_sides == 1, open_sides == 4, self.side(2) == WALL]);
        facts.extend((0..4).map(|each| heading == each));
        facts
    }

    fn move_facts(&self, next: Move) -> impl Iterator<Item = bool> {
        let Self { rows, cols, row, col, heading, .. } = *self;
        let is_on_start = (row, col) == (self.plan.start.0, self.plan.start.1) && self.moves > 0;
        let backing = self.streak_of(Move::Back);
        let kinds = [1, 2, 3, 4].map(Move::Forward).into_iter().chain([Move::Back]);
        let last = self.last;
        let sides = [1, 2, 3, 4].map(|turns| self.side(turns));
        let dirty_sides = sides.iter().filter(|side| **side == DIRTY).count();
        let facts = [
            self.moves == 0,
            next == Move::Stop,
            is_on_start,
            is_on_start && heading == self.plan.start.2,
            is_on_start && self.visits() > 2,
            row == 1,
            row == rows - 2,
            col == 1,
            col == cols - 2,
            row == col,
            row == 48,
            col == 48,
            self.visits() > 2,
            self.poses[self.here()][heading] > 2,
            backing > 1,
            backing > 4,
            dirty_sides == 2,
            dirty_sides > 2,
            dirty_sides == 2 && backing > 0,
            next == Move::Stop && self.is_dirty_at(-2, 0),
            next == Move::Stop && [(2, 0), (0, 2), (0, -2)].iter().any(|(ahead, left)| self.is_dirty_at(*ahead, *left)),
            next == Move::Stop && [-1, 1].iter().any(|left| self.is_dirty_at(-1, *left)),
            self.cleaned + 1 == self.floor,
            self.backs > self.cleaned,
        ];
        (facts.into_iter())
            .chain(kinds.flat_map(move |kind| [next == kind, last == Some(kind)]))
            .chain((0..4).map(move |each| heading == each))
            .chain(sides.into_iter().flat_map(|side| [side == DIRTY, side == WALL, side == CLEAN]))
    }

    /// Returns the quantities that a wrong program might cap. Some are percentages, since a cap may depend on the room.
    fn measures(&self, answer: usize) -> [usize; MEASURES] {
        let Self { rows, cols, floor, cleaned, moves, turns, backs, .. } = *self;
        let backing = self.streak_of(Move::Back);
        let share = |part: usize, whole: usize| 100 * part / whole;
        [
            cleaned,
            if answer == floor { cleaned } else { 0 },
            moves,
            turns,
            backs,
            backing,
            self.retreats,
            self.since_backing,
            self.streak_of(Move::Forward(1)),
            self.streak_of(Move::Forward(3)),
            self.streak_of(Move::Forward(4)),
            self.visits(),
            self.poses[self.here()][self.heading],
            self.poses[self.plan.start.0 * cols + self.plan.start.1].iter().sum(),
            share(moves, rows * cols),
            share(moves, floor),
            share(turns, rows * cols),
            share(backs, cleaned),
            share(backs, rows + cols),
            share(backing, rows),
            share(backing, cols),
        ]
    }
}

fn bits(facts: impl IntoIterator<Item = bool>) -> Facts {
    facts.into_iter().enumerate().map(|(place, fact)| Facts::from(fact) << place).sum()
}

pub fn places(mut facts: Facts) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (facts != 0).then(|| facts.trailing_zeros())?;
        facts &= facts - 1;
        Some(place as usize)
    })
}

/// Counts how often the robot starts backing up in this room.
pub fn retreats(plan: &Plan) -> usize {
    Run::new(plan).finished_after_turning(0).retreats
}

/// Returns the wanted situations that the run in this room passes through.
pub fn of(plan: &Plan, wanted: &Situations) -> Situations {
    let mut run = Run::new(plan);
    let answer = run.finished_after_turning(0).cleaned;
    let reachable = run.reachable();
    let room_facts = run.room_facts(reachable, answer);
    let of_room = bits(room_facts.iter().copied());
    let mut unmet = wanted.clone();
    loop {
        let next = run.next_move();
        let facts = of_room | bits(run.move_facts(next)) << room_facts.len();
        let cleans_more = run.cleaned < answer;
        // Each stake exposes one kind of fault: 0 a miscount, 1 an early stop, 2 a flood fill, 3 counting all the
        // floor, 4 never backing up, and 5 to 7 a wrong turn.
        let is_at_stake = |stake| match stake {
            0 => true,
            1 => cleans_more,
            2 => answer < reachable,
            3 => reachable < run.floor,
            4 => run.cleaned_before_backing() < answer,
            _ => run.finished_after_turning(stake - 4).cleaned != answer,
        };
        for (stake, rows) in unmet[..FIRST_LONE_ROW].chunks_mut(FACTS).enumerate() {
            if places(facts).any(|fact| rows[fact] & facts >> fact != 0) && is_at_stake(stake) {
                places(facts).for_each(|fact| rows[fact] &= !(facts >> fact));
            }
        }
        for (rows, measure) in unmet[FIRST_LONE_ROW..].chunks_mut(2).zip(run.measures(answer)) {
            // The scale is logarithmic: each bit stands for a value about 7% larger than the bit before.
            let size = (14.0 * (measure as f32).ln_1p()) as u32;
            rows[usize::from(cleans_more)] &= Facts::MAX.unbounded_shl(size + 1);
        }
        if next == Move::Stop {
            break;
        }
        run.make(next);
    }
    unmet[ROWS - 2] &= !(1 << run.rows);
    unmet[ROWS - 1] &= !(1 << run.cols);
    wanted.iter().zip(unmet).map(|(wanted, unmet)| wanted & !unmet).collect()
}
