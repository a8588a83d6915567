//! Prints `assets/rooms/situations.txt`, a small set of rooms whose runs cover all but the rarest situations.
//! `situations.rs` says what a situation is.
//!
//! `cargo run --release --no-default-features --example choose-rooms` takes about ten minutes.

mod situations;
#[path = "../support/mod.rs"]
mod support;
#[path = "../cli/wrong_robots.rs"]
#[allow(dead_code)]
mod wrong_robots;

use situations::{FIRST_LONE_ROW, Facts, ROWS, Situations, places};
use std::cmp::Reverse;
use support::Random;
use support::reference::{Axis, Plan};
use wrong_robots::WrongRobot;

/// Random rooms are generated with each of these limits on their sides, since some situations need a small room.
const SIDES: [usize; 3] = [10, 20, 50];
const ROOMS_DRAWN: usize = 40_000;
/// A pair of facts must be covered if it occurs in at least one random room out of this many.
const RAREST: usize = 1500;
const ENOUGH_RETREATS: usize = 25;
const CLIMBS: usize = 4;
const STEPS_OF_A_CLIMB: usize = 3000;

fn main() {
    let mut rooms = covering();
    rooms.extend(catching_the_rest(&rooms));
    rooms.extend(starting_everywhere(&rooms));
    println!("# Rooms chosen for the situations that their runs come to, by tests/suite/choose.rs.");
    for text in rooms.iter().map(Plan::text) {
        let (header, rows) = text.split_at(text.match_indices('\n').nth(1).unwrap().0);
        print!("\n{header}{}", rows.replace(' ', ""));
    }
}

/// Covers the wanted situations greedily. Each round improves the best few examples, and keeps the best result.
fn covering() -> Vec<Plan> {
    let random = &mut Random::new(14503);
    let (mut wanted, examples) = survey(random);
    let mut rooms = Vec::new();
    while wanted.iter().any(|row| *row != 0) {
        let mut best: Vec<_> = examples.iter().map(|plan| (worth(plan, &wanted), plan)).collect();
        best.sort_by_key(|(worth, _)| Reverse(*worth));
        let climbed = best[..CLIMBS].iter().map(|(_, plan)| climb(plan, &wanted, random));
        let (_, plan) = climbed.max_by_key(|(worth, _)| *worth).unwrap();
        let found = situations::of(&plan, &wanted);
        wanted.iter_mut().zip(found).for_each(|(row, found)| *row &= !found);
        rooms.push(plan);
    }
    rooms
}

/// Searches random rooms for one that catches each wrong robot that still passes `rooms`.
/// Situations combine only two facts, so they can miss a fault that depends on three.
fn catching_the_rest(rooms: &[Plan]) -> Vec<Plan> {
    let catches = |plan: &Plan, robot: &WrongRobot| robot.answer(plan) != Some(plan.answer());
    let room_for = |robot: &WrongRobot| {
        let random = &mut Random::new(1);
        let sides = SIDES.into_iter().flat_map(|side| [side; ROOMS_DRAWN]);
        sides.map(|side| random.legal_plan(side)).find(|plan| catches(plan, robot))
    };
    let robots = wrong_robots::all();
    robots.iter().filter(|robot| !rooms.iter().any(|plan| catches(plan, robot))).filter_map(room_for).collect()
}

/// Returns rooms that start in each corner of a 50 × 50 room, and in each row and column not yet tested as a start.
fn starting_everywhere(rooms: &[Plan]) -> Vec<Plan> {
    let random = &mut Random::new(48);
    let mut starting_on = |(row, col): (usize, usize), (rows, cols): (usize, usize)| loop {
        let mut plan = Plan::empty(rows, cols, (row, col, random.below(4)));
        for cell in plan.grid.iter_mut().flatten() {
            *cell |= u8::from(random.below(100) < 25);
        }
        plan.grid[row][col] = 0;
        if plan.tests_its_start(Axis::Row) && plan.tests_its_start(Axis::Col) {
            break plan;
        }
    };
    let mut added = Vec::from([(1, 1), (1, 48), (48, 1), (48, 48)].map(|corner| starting_on(corner, (50, 50))));
    let untested = |axis: Axis| {
        let is_tested =
            |place| rooms.iter().chain(&added).any(|plan| plan.start_on(axis) == place && plan.tests_its_start(axis));
        (1..=48).filter(|place| !is_tested(*place)).collect::<Vec<_>>()
    };
    // Pairing high row numbers with low column numbers keeps the rooms small.
    let (rows, cols) = (untested(Axis::Row), untested(Axis::Col));
    for place in 0..rows.len().max(cols.len()) {
        let row = rows.iter().nth_back(place).copied().unwrap_or(3);
        let col = cols.get(place).copied().unwrap_or(3);
        added.push(starting_on((row, col), ((row + 4).min(50), (col + 4).min(50))));
    }
    added
}

/// Samples random rooms. Returns the situations that are common enough to be wanted, and examples that cover them.
fn survey(random: &mut Random) -> (Situations, Vec<Plan>) {
    let mut wanted = vec![0; ROWS];
    let mut examples = Vec::new();
    for side in SIDES {
        let mut counts = vec![[0; 128]; ROWS];
        for _ in 0..ROOMS_DRAWN {
            let plan = random.legal_plan(side);
            let others = wanted.iter().map(|row: &Facts| !row).collect();
            let found = situations::of(&plan, &others);
            let mut is_example = false;
            for (row, place) in (0..ROWS).flat_map(|row| places(found[row]).map(move |place| (row, place))) {
                counts[row][place] += 1;
                // A wrong program may cap a measure at any value, so even rare values of a measure are wanted.
                let enough = if row < FIRST_LONE_ROW { ROOMS_DRAWN / RAREST } else { 4 };
                if counts[row][place] == enough {
                    wanted[row] |= 1 << place;
                    is_example = true;
                }
            }
            if is_example {
                examples.push(plan);
            }
        }
    }
    (wanted, examples)
}

fn worth(plan: &Plan, wanted: &Situations) -> usize {
    let found = situations::of(plan, wanted);
    let weight = |row| if row < FIRST_LONE_ROW { 1 } else { 5 };
    (0..ROWS).map(|row| weight(row) * found[row].count_ones() as usize).sum()
}

/// Improves a room by hill climbing, and returns its worth with the improved room.
fn climb(plan: &Plan, wanted: &Situations, random: &mut Random) -> (usize, Plan) {
    // Between rooms of equal worth, prefer the smaller, and then the one whose robot starts backing up more often.
    let merit = |plan: &Plan| {
        let area = plan.grid.len() * plan.grid[0].len();
        (worth(plan, wanted), Reverse(area), situations::retreats(plan).min(ENOUGH_RETREATS))
    };
    let mut best = (merit(plan), plan.clone());
    for _ in 0..STEPS_OF_A_CLIMB {
        let mut plan = best.1.clone();
        (0..=random.below(3)).for_each(|_| change(&mut plan, random));
        let merit = merit(&plan);
        if merit > best.0 {
            best = (merit, plan);
        }
    }
    (best.0.0, best.1)
}

fn change(plan: &mut Plan, random: &mut Random) {
    let (rows, cols) = (plan.grid.len(), plan.grid[0].len());
    let (row, col) = (1 + random.below(rows - 2), 1 + random.below(cols - 2));
    let other_side = 3 + random.below(48);
    match random.below(10) {
        0 => plan.start = (row, col, random.below(4)),
        1 => *plan = resized(plan, other_side, cols),
        2 => *plan = resized(plan, rows, other_side),
        _ => plan.grid[row][col] ^= 1,
    }
    plan.grid[plan.start.0][plan.start.1] = 0;
}

/// Returns the room at another size, with its interior cropped or tiled to fit.
fn resized(plan: &Plan, rows: usize, cols: usize) -> Plan {
    let (row, col, heading) = plan.start;
    let mut other = Plan::empty(rows, cols, (row.min(rows - 2), col.min(cols - 2), heading));
    for (row, col) in (1..rows - 1).flat_map(|row| (1..cols - 1).map(move |col| (row, col))) {
        let line = &plan.grid[1 + (row - 1) % (plan.grid.len() - 2)];
        other.grid[row][col] = line[1 + (col - 1) % (line.len() - 2)];
    }
    other
}
