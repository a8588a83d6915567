//! Simulates wrong robots, to test that the suite catches them. Each has one fault, which is called its `Slip`.
//! Most of them give the right answer in most rooms.

use crate::support::reference::Plan;

const DR: [i32; 4] = [-1, 0, 1, 0];
const DC: [i32; 4] = [0, 1, 0, -1];
// Each side of the robot is a number of quarter turns clockwise from its heading.
const AHEAD: i32 = 0;
const RIGHT: i32 = 1;
const BEHIND: i32 = 2;
const LEFT: i32 = 3;

/// A cell is a row and a column.
type Cell = (i32, i32);
type When = fn(&Run) -> bool;
type Number = fn(&Run) -> i32;

#[derive(Clone, Copy)]
enum Slip {
    /// Answers with a formula, without moving, if the condition holds at the start.
    Shortcut(When, Number),
    /// Changes the room or the start before setting off.
    Misreads(fn(&mut Run)),
    /// Stops if the condition holds after it cleans or revisits a cell.
    Stops(When),
    Crashes(When),
    /// Stops instead of backing up if the condition holds.
    WontBack(When),
    /// Treats the matching cells as walls.
    Avoids(fn(&Run, Cell) -> bool),
    /// Stores each "cleaned" mark under this key, so cells with the same key share a mark.
    Key(fn(&Run, Cell) -> i32),
    /// Adds this amount to its count each time it arrives on a cell while the condition holds.
    Adds(i32, When),
    Prints(Number),
    /// Looks for dirt only on these sides, in this order, if the condition holds.
    Looks(&'static [i32], When),
    /// Performs the action straight after backing up, if the condition holds.
    AfterBacking(When, fn(&mut Run)),
    /// Performs the action instead of stopping, if the condition holds.
    GoesOn(When, fn(&mut Run)),
}
use Slip::*;

#[derive(Default)]
struct Run {
    n: i32,
    m: i32,
    walls: Vec<bool>,
    floor: i32,
    start: Cell,
    start_d: i32,
    at: Cell,
    d: i32,
    /// How often the robot has arrived on each cell with each heading.
    seen: Vec<[i32; 4]>,
    /// Whether the robot's cell was dirty when the robot arrived.
    fresh: bool,
    count: i32,
    moves: i32,
    turns: i32,
    backs: i32,
    /// How often the robot has started backing up. Consecutive back-ups count as one retreat.
    retreats: i32,
    backs_in_row: i32,
    forwards_in_row: i32,
}

impl Run {
    fn new(plan: &Plan) -> Self {
        let walls: Vec<bool> = plan.grid.iter().flatten().map(|cell| *cell == 1).collect();
        let floor = walls.iter().filter(|wall| !**wall).count() as i32;
        let seen = vec![[0; 4]; walls.len()];
        let (n, m) = (plan.grid.len() as i32, plan.grid[0].len() as i32);
        let (at, d) = ((plan.start.0 as i32, plan.start.1 as i32), plan.start.2 as i32);
        Self { n, m, walls, floor, seen, start: at, start_d: d, at, d, ..Self::default() }
    }

    fn index(&self, (r, c): Cell) -> usize {
        (r * self.m + c) as usize
    }

    fn wall(&self, (r, c): Cell) -> bool {
        r < 0 || c < 0 || r >= self.n || c >= self.m || self.walls[self.index((r, c))]
    }

    fn visits(&self, cell: Cell) -> i32 {
        let [north, east, south, west] = self.seen[self.index(cell)];
        north + east + south + west
    }

    fn pose_visits(&self) -> i32 {
        self.seen[self.index(self.at)][self.d as usize]
    }

    fn headings_here(&self) -> usize {
        self.seen[self.index(self.at)].iter().filter(|arrivals| **arrivals > 0).count()
    }

    fn dirty(&self, cell: Cell) -> bool {
        !self.wall(cell) && self.visits(cell) == 0
    }

    fn toward(&self, side: i32, far: i32) -> Cell {
        let d = ((self.d + side) % 4) as usize;
        (self.at.0 + far * DR[d], self.at.1 + far * DC[d])
    }

    fn wall_on(&self, side: i32) -> bool {
        self.wall(self.toward(side, 1))
    }

    fn walls_around(&self) -> usize {
        (0..4).filter(|side| self.wall_on(*side)).count()
    }

    fn dirty_around(&self) -> usize {
        (0..4).filter(|side| self.dirty(self.toward(*side, 1))).count()
    }

    fn dirt_within(&self, far: i32) -> bool {
        (-far..=far).any(|r| (-far..=far).any(|c| self.dirty((self.at.0 + r, self.at.1 + c))))
    }

    fn inner_walls(&self) -> i32 {
        (self.n - 2) * (self.m - 2) - self.floor
    }

    fn in_corner(&self) -> bool {
        [1, self.n - 2].contains(&self.at.0) && [1, self.m - 2].contains(&self.at.1)
    }

    fn home_again(&self) -> bool {
        self.moves > 0 && self.at == self.start
    }

    fn turn(&mut self, side: i32) {
        self.d = (self.d + side) % 4;
    }

    fn hop_back(&mut self) {
        self.at = self.toward(BEHIND, 2);
    }

    fn back_if_floor(&mut self) {
        if !self.wall_on(BEHIND) {
            self.at = self.toward(BEHIND, 1);
        }
    }
}

pub struct WrongRobot {
    pub name: &'static str,
    slip: Slip,
}

impl WrongRobot {
    /// Returns the robot's answer, or `None` if the robot hangs, crashes or gives a negative answer.
    pub fn answer(&self, plan: &Plan) -> Option<u64> {
        let mut s = Run::new(plan);
        match self.slip {
            Shortcut(when, formula) if when(&s) => return u64::try_from(formula(&s)).ok(),
            Misreads(change) => change(&mut s),
            _ => {}
        }
        if s.wall(s.at) {
            return None;
        }
        let key = |s: &Run, cell| if let Key(key) = self.slip { key(s, cell) as usize } else { s.index(cell) };
        let open = |s: &Run, cell| !s.wall(cell) && !matches!(self.slip, Avoids(avoids) if avoids(s, cell));
        // The table is larger than the room, since a `Key` slip can index past the room's last cell.
        let mut cleaned = vec![false; (s.n.max(s.m).max(64) as usize).pow(2)];
        loop {
            s.fresh = !std::mem::replace(&mut cleaned[key(&s, s.at)], true);
            s.count += i32::from(s.fresh);
            let here = s.index(s.at);
            s.seen[here][s.d as usize] += 1;
            let mut sides: &[i32] = &[LEFT, BEHIND, RIGHT, AHEAD];
            match self.slip {
                Stops(when) if when(&s) => break,
                Crashes(when) if when(&s) => return None,
                Adds(extra, when) if when(&s) => s.count += extra,
                Looks(order, when) if when(&s) => sides = order,
                _ => {}
            }
            let inviting = |cell| open(&s, cell) && !cleaned[key(&s, cell)];
            if let Some(look) = sides.iter().position(|side| inviting(s.toward(*side, 1))) {
                s.turn(sides[look]);
                s.at = s.toward(AHEAD, 1);
                s.turns += look as i32 + 1;
                s.forwards_in_row += 1;
                s.backs_in_row = 0;
            } else if !open(&s, s.toward(BEHIND, 1)) || matches!(self.slip, WontBack(when) if when(&s)) {
                match self.slip {
                    GoesOn(when, action) if when(&s) => action(&mut s),
                    _ => break,
                }
            } else {
                s.at = s.toward(BEHIND, 1);
                s.turns += 4;
                s.backs += 1;
                s.retreats += i32::from(s.backs_in_row == 0);
                s.backs_in_row += 1;
                s.forwards_in_row = 0;
                match self.slip {
                    AfterBacking(when, action) if when(&s) => action(&mut s),
                    _ => {}
                }
            }
            s.moves += 1;
            // A robot that backs up more times in a row than there are poses is in an endless loop.
            if s.backs_in_row > 4 * s.floor {
                return None;
            }
        }
        u64::try_from(if let Prints(number) = self.slip { number(&s) } else { s.count }).ok()
    }
}

pub fn all() -> Vec<WrongRobot> {
    let kinds = [SHORTCUTS, EARLY_STOPS, CAPS, BOUNDS, MISCOUNTS, WRONG_MOVES];
    kinds.concat().into_iter().map(|(name, slip)| WrongRobot { name, slip }).collect()
}

/// Returns a robot with no fault. It shows that the wrong robots fail by their slips, not by a bug in shared code.
pub fn never_slipping() -> WrongRobot {
    WrongRobot { name: "right", slip: Stops(|_| false) }
}

const SHORTCUTS: &[(&str, Slip)] = &[
    ("cleans all of an empty room", Shortcut(|s| s.inner_walls() == 0, |s| s.floor)),
    ("cleans all of an empty square", Shortcut(|s| s.inner_walls() == 0 && s.n == s.m, |s| s.floor)),
    ("cleans all of a room with one inner wall", Shortcut(|s| s.inner_walls() == 1, |s| s.floor)),
    ("cleans all of a big room with few walls", Shortcut(|s| s.inner_walls() * 50 < s.floor - 200, |s| s.floor)),
    ("cleans all of a room with one row", Shortcut(|s| s.n == 3, |s| s.floor)),
    ("cleans all of a room with one column", Shortcut(|s| s.m == 3, |s| s.floor)),
    ("cleans all of a 5 by 5 room", Shortcut(|s| (s.n, s.m) == (5, 5), |s| s.floor)),
    ("cleans all of a room two cells wide", Shortcut(|s| s.n.min(s.m) == 4 && s.inner_walls() <= 1, |s| s.floor)),
    ("cleans all of three cells or fewer", Shortcut(|s| s.floor <= 3, |s| s.floor)),
    ("cleans all from a corner of an open room", Shortcut(|s| s.in_corner() && s.inner_walls() < 3, |s| s.floor)),
    ("answers 1 when the room is one short row", Shortcut(|s| s.n == 3 && s.m <= 5, |_| 1)),
    ("answers 1 from a dead end in a corner", Shortcut(|s| s.walls_around() == 3 && s.in_corner(), |_| 1)),
    ("answers 1 when only behind is open", Shortcut(|s| s.walls_around() == 3 && !s.wall_on(BEHIND), |_| 1)),
    ("answers 0 when walled in", Shortcut(|s| s.walls_around() == 4, |_| 0)),
    ("remembers the second sample by its size", Shortcut(|s| (s.n, s.m) == (11, 10), |_| 57)),
];

const EARLY_STOPS: &[(&str, Slip)] = &[
    ("stops back at its start", Stops(|s| s.home_again())),
    ("stops in its starting pose", Stops(|s| s.home_again() && s.d == s.start_d)),
    ("stops at its start facing the other way", Stops(|s| s.home_again() && s.d == (s.start_d + 2) % 4)),
    ("stops at its start if nothing is dirty there", Stops(|s| s.home_again() && s.dirty_around() == 0)),
    ("stops at its start for the third time", Stops(|s| s.visits(s.start) == 3)),
    ("stops in a pose for the third time", Stops(|s| s.pose_visits() == 3)),
    ("stops in a repeated pose on a third visit", Stops(|s| s.pose_visits() > 1 && s.visits(s.at) > 2)),
    ("stops on a cell it has faced three ways", Stops(|s| s.headings_here() >= 3)),
    ("never backs over a cell twice", WontBack(|s| s.visits(s.toward(BEHIND, 1)) > 1)),
    ("never backs onto its start twice", WontBack(|s| s.toward(BEHIND, 1) == s.start && s.visits(s.start) > 1)),
    ("stops with no dirt within two cells", WontBack(|s| !s.dirt_within(2))),
    ("stops with no dirt within four cells", WontBack(|s| !s.dirt_within(4))),
    ("stops with no dirt within eight cells", WontBack(|s| !s.dirt_within(8))),
    ("stops when one cell is left", Stops(|s| s.count == s.floor - 1 && s.backs > 0)),
    ("stops when nineteen in twenty are clean", WontBack(|s| s.count * 20 >= s.floor * 19)),
    ("stops in the far corner", Stops(|s| s.moves > 0 && s.at == (s.n - 2, s.m - 2) && s.dirty_around() == 0)),
    ("stops in a corner it has cleaned before", Stops(|s| s.in_corner() && !s.fresh)),
    ("never backs down a passage", WontBack(|s| s.backs_in_row > 1 && s.wall_on(LEFT) && s.wall_on(RIGHT))),
    ("stops if its second move is backwards", WontBack(|s| s.moves == 1)),
    ("stops after backing as far as it had come", Stops(|s| s.backs > 0 && s.backs * 2 >= s.moves)),
];

const CAPS: &[(&str, Slip)] = &[
    ("at most 500 moves", Stops(|s| s.moves >= 500)),
    ("at most 1,000 moves", Stops(|s| s.moves >= 1000)),
    ("at most 2,500 moves", Stops(|s| s.moves >= 2500)),
    ("at most N * M moves", Stops(|s| s.moves >= s.n * s.m)),
    ("at most a move for each floor cell", Stops(|s| s.moves >= s.floor)),
    ("at most three moves for two floor cells", Stops(|s| s.moves * 2 >= s.floor * 3)),
    ("at most 2,500 turns", Stops(|s| s.turns >= 2500)),
    ("at most 2 * N * M turns", Stops(|s| s.turns >= 2 * s.n * s.m)),
    ("at most 5,000 ticks", Stops(|s| s.turns + s.backs + s.count >= 5000)),
    ("at most 4 back-ups in a row", WontBack(|s| s.backs_in_row >= 4)),
    ("at most 10 back-ups in a row", WontBack(|s| s.backs_in_row >= 10)),
    ("at most 20 back-ups in a row", WontBack(|s| s.backs_in_row >= 20)),
    ("at most 32 back-ups in a row", WontBack(|s| s.backs_in_row >= 32)),
    ("at most N back-ups in a row", WontBack(|s| s.backs_in_row >= s.n)),
    ("at most M back-ups in a row", WontBack(|s| s.backs_in_row >= s.m)),
    ("backs up at most half the longer side", WontBack(|s| s.backs_in_row >= s.n.max(s.m) / 2)),
    ("at most 100 back-ups", WontBack(|s| s.backs >= 100)),
    ("at most 255 back-ups", WontBack(|s| s.backs >= 255)),
    ("at most N + M back-ups", WontBack(|s| s.backs >= s.n + s.m)),
    ("at most a back-up for two cells cleaned", WontBack(|s| s.backs * 2 > s.count)),
    ("at most 50 retreats", Stops(|s| s.retreats > 50)),
    ("at most 3 visits to a cell", Stops(|s| s.visits(s.at) > 3)),
    ("at most 4 visits to a cell", Stops(|s| s.visits(s.at) > 4)),
    ("overflows a stack 1,000 moves deep", Crashes(|s| s.moves >= 1000)),
    ("overflows a stack 256 forward moves deep", Crashes(|s| s.forwards_in_row >= 256)),
    ("overflows a stack 4,096 turns deep", Crashes(|s| s.turns >= 4096)),
    ("counts in a signed byte", Prints(|s| i32::from(s.count as i8))),
    ("counts in a byte", Prints(|s| s.count % 256)),
    ("prints at most three digits", Prints(|s| s.count.min(999))),
];

const BOUNDS: &[(&str, Slip)] = &[
    ("has no room for 50 rows", Crashes(|s| s.n == 50)),
    ("has no room for 50 columns", Crashes(|s| s.m == 50)),
    ("has room for 2,048 cells", Crashes(|s| s.n * s.m > 2048)),
    ("never enters row 48", Avoids(|_, (r, _)| r >= 48)),
    ("never enters column 48", Avoids(|_, (_, c)| c >= 48)),
    ("never backs into the first corner", WontBack(|s| s.toward(BEHIND, 1) == (1, 1))),
    ("never enters the last corner of a square", Avoids(|s, cell| s.n == s.m && cell == (s.n - 2, s.m - 2))),
    ("checks the column against N when backing", WontBack(|s| s.toward(BEHIND, 1).1 >= s.n && s.d == 3)),
    ("checks the row against M when backing", WontBack(|s| s.toward(BEHIND, 1).0 >= s.m && s.d == 0)),
    ("never backs into row 1", WontBack(|s| s.d == 2 && s.at.0 == 2)),
    ("never backs into column 1", WontBack(|s| s.d == 1 && s.at.1 == 2)),
    ("never backs into the last row", WontBack(|s| s.d == 0 && s.at.0 == s.n - 3)),
    ("never backs into the last column", WontBack(|s| s.d == 3 && s.at.1 == s.m - 3)),
    ("marks cell r * N + c", Key(|s, (r, c)| r * s.n + c)),
    ("marks cell r * 47 + c", Key(|_, (r, c)| r * 47 + c)),
    ("marks a row in 32 bits", Key(|_, (r, c)| r * 32 + c % 32)),
    ("marks cells in a table of 1,024", Key(|s, (r, c)| (r * s.m + c) % 1024)),
    ("marks cells by their digits joined", Key(|_, (r, c)| (if c < 10 { r * 10 + c } else { r * 100 + c }) % 4096)),
    ("clamps its start to row 47", Misreads(|s| s.at.0 = s.at.0.min(47))),
    ("clamps its starting column to N - 1", Misreads(|s| s.at.1 = s.at.1.min(s.n - 1))),
];

const MISCOUNTS: &[(&str, Slip)] = &[
    ("counts its start again on crossing it", Adds(1, |s| s.home_again() && s.d % 2 != s.start_d % 2)),
    ("counts its start again if it ends there", Prints(|s| s.count + i32::from(s.home_again()))),
    ("counts one more if its last retreat is long", Prints(|s| s.count + i32::from(s.backs_in_row >= 20))),
    ("counts a cell again on the fourth visit", Adds(1, |s| s.visits(s.at) == 4)),
    ("counts a cell again on the fifth visit", Adds(1, |s| s.visits(s.at) == 5)),
    ("counts a corner again", Adds(1, |s| !s.fresh && s.in_corner() && s.dirty_around() > 0)),
    ("counts a cell again when it leaves two choices", Adds(1, |s| s.backs_in_row > 2 && s.dirty_around() == 2)),
    ("misses the first cell after a long retreat", Adds(-1, |s| s.backs_in_row >= 16 && s.dirty_around() > 0)),
    ("rounds up when one cell is left", Prints(|s| s.count + i32::from(s.count == s.floor - 1))),
    (
        "is one short when it cleans a big room whole",
        Prints(|s| s.count - i32::from(s.count == s.floor && s.count > 64)),
    ),
];

const WRONG_MOVES: &[(&str, Slip)] = &[
    ("never looks behind at the start", Looks(&[LEFT, RIGHT, AHEAD], |s| s.moves == 0)),
    ("looks right before behind at the start", Looks(&[LEFT, RIGHT, BEHIND, AHEAD], |s| s.moves == 0)),
    ("looks ahead first from a corner start", Looks(&[AHEAD, LEFT, BEHIND, RIGHT], |s| s.moves == 0 && s.in_corner())),
    ("looks right first after its first back-up", Looks(&[RIGHT, LEFT], |s| s.backs == 1 && s.backs_in_row == 1)),
    ("looks right first after backing three cells", Looks(&[RIGHT, LEFT], |s| s.backs_in_row >= 3)),
    ("looks right first at its start again", Looks(&[RIGHT, LEFT], |s| s.home_again())),
    ("only looks left after 30 retreats", Looks(&[LEFT], |s| s.retreats > 30 && s.backs_in_row > 0)),
    ("only looks left after backing eight cells", Looks(&[LEFT], |s| s.backs_in_row >= 8)),
    ("backs past its start without looking", Looks(&[], |s| s.home_again())),
    ("turns right after 1,000 moves", Looks(&[RIGHT, BEHIND, LEFT, AHEAD], |s| s.moves >= 1000)),
    ("backs two cells at a time after five", AfterBacking(|s| s.backs_in_row > 5, Run::back_if_floor)),
    ("turns round after ten back-ups in a row", AfterBacking(|s| s.backs_in_row == 10, |s| s.turn(BEHIND))),
    ("takes its first heading again at its start", AfterBacking(|s| s.at == s.start, |s| s.d = s.start_d)),
    ("turns right on backing into a corner late", AfterBacking(|s| s.in_corner() && s.backs > 8, |s| s.turn(RIGHT))),
    ("turns left when its first retreat is long", AfterBacking(|s| s.retreats == 1 && s.backs == 6, |s| s.turn(LEFT))),
    ("hops out when walled in", GoesOn(|s| s.moves == 0 && s.dirty(s.toward(BEHIND, 2)), Run::hop_back)),
    ("hops a wall after a long retreat", GoesOn(|s| s.backs_in_row > 6 && s.dirty(s.toward(BEHIND, 2)), Run::hop_back)),
    (
        "only looks right when it backs into a fork by a wall",
        Looks(&[RIGHT], |s| s.backs_in_row > 0 && s.dirty_around() == 2 && s.wall_on(BEHIND)),
    ),
    ("takes west for north in the first row", Misreads(|s| s.d %= if s.at.0 == 1 { 3 } else { 4 })),
];
