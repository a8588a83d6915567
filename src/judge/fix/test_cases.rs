//! The rooms that mutants are run in, in the order that rejects a wrong mutant soonest.

use super::instrumentation;
use crate::input;
use crate::judge::code::outline::Outline;
use crate::judge::runners::{LONGEST_QUICK_PATH, TestCase};
use crate::judge::source::SourceLanguage;
use crate::judge::suite::{self, SuiteRoom};
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::{Habits, Room, Simulation, Walk, Wording, solve};
use std::collections::HashSet;
use std::sync::Arc;

/// A scored mutant runs in this many test cases even if it fails some, which shows whether its edits help.
pub const SCORED_ROOMS: usize = 16;
const LARGEST_SCORED_AREA: usize = 56;
/// A larger failing room is not scored, since every mutant would take long in it.
const LARGEST_FAILING_AREA: usize = 150;
/// This many random rooms follow the suite, to reject a mutant that fits the suite alone.
const RANDOM_ROOMS: usize = 300;
/// After the scored rooms, every batch has one room in this many. Only the best mutant goes on to the others.
const SHARE_IN_BATCHES: usize = 16;
/// Every step budget starts from this.
const BASE_STEPS: u64 = 100;
/// A program that may fill large arrays before its robot starts gets this many more steps.
const STEPS_OF_A_LONG_SETUP: u64 = 12_000;

/// The rooms that a fix must pass.
pub struct Rooms {
    /// Begins with the scored rooms, of which the first is the failing room unless that is large.
    pub in_batches: Vec<Arc<Room>>,
    /// The rooms in which a mutant is confirmed by quick runs.
    pub confirmed_quickly: Vec<Arc<Room>>,
    /// The rooms in which a mutant is confirmed by real runs. They include the failing room and the samples.
    pub confirmed_really: Vec<Arc<Room>>,
}

impl Rooms {
    /// Counts the different rooms in all three lists.
    pub fn count(&self) -> usize {
        let lists = [&self.in_batches, &self.confirmed_quickly, &self.confirmed_really];
        lists.iter().flat_map(|rooms| rooms.iter()).collect::<HashSet<_>>().len()
    }
}

/// Shares out the failing room, the suite and the random rooms. Python and Java run in a batch as they do alone, and start
/// slowly. C and C++ start at once, and may have undefined behaviour that only their own build shows.
pub fn rooms(failing: &Arc<Room>, seed: u64, language: SourceLanguage) -> Rooms {
    let suite = suite::cases(seed);
    let random = random_rooms(seed);
    let mut all = Vec::from_iter(Some(failing.clone()).filter(|room| room.area() <= LARGEST_FAILING_AREA));
    // The suite's small rooms each show a situation, and the oblong ones show what differs between rows and columns.
    let small: Vec<_> = suite.iter().filter(|case| case.room.area() <= LARGEST_SCORED_AREA).collect();
    let from_the_suite = SCORED_ROOMS / 2;
    all.extend((1..=from_the_suite).map(|index| small[index * (small.len() - 1) / from_the_suite].room.clone()));
    let is_oblong =
        |room: &&Arc<Room>| room.rows() != room.cols() && room.area() <= LARGEST_SCORED_AREA && solve(room) > 5;
    all.extend(random.iter().filter(is_oblong).take(SCORED_ROOMS - all.len()).cloned());
    all.push(failing.clone());
    all.extend(suite.iter().map(|case| case.room.clone()).chain(random));
    let mut seen = HashSet::new();
    all.retain(|room| seen.insert(room.clone()));

    let rest = all.split_off(SCORED_ROOMS);
    all.extend(rest.iter().step_by(SHARE_IN_BATCHES).cloned());
    let mut confirmed_really = vec![failing.clone()];
    // Python's batches have a higher limit on recursion, which only the longest runs reach.
    let tests_recursion = |case: &SuiteRoom| language == SourceLanguage::Python && case.is_among_the_longest();
    let is_real = |case: &&SuiteRoom| language.is_c_or_cpp() || case.is_sample() || tests_recursion(case);
    confirmed_really.extend(suite.iter().filter(is_real).map(|case| case.room.clone()).filter(|room| room != failing));
    let is_new = |room: &Arc<Room>| !language.is_c_or_cpp() && !all.contains(room) && !confirmed_really.contains(room);
    let confirmed_quickly: Vec<_> = rest.into_iter().filter(is_new).collect();
    Rooms { in_batches: all, confirmed_quickly, confirmed_really }
}

fn random_rooms(seed: u64) -> Vec<Arc<Room>> {
    // The seed is inverted so that these rooms differ from the suite's.
    let dice = &mut Dice::new(!seed);
    let mut rooms = Vec::new();
    for _ in 0..RANDOM_ROOMS {
        let walls = dice.pick(&[0.1, 0.25, 0.4]);
        rooms.push(scattered(dice.between(3, 11), dice.between(3, 11), walls, dice).into());
    }
    rooms
}

/// Works out a room's answer and path, and a step budget that is ample for a right program like this one.
pub fn test_case(room: &Arc<Room>, outline: &Outline) -> TestCase {
    let end = Simulation::new(room, Wording::Classic).finish();
    let area = room.area() as u64;
    // Python needs fewer steps, because its loops over a short `range` are not instrumented.
    let running = if outline.is_python() { 8 * end.tick() + 2 * area } else { 40 * end.tick() + 8 * area };
    let setup = if instrumentation::has_long_setup(outline) { STEPS_OF_A_LONG_SETUP } else { 0 };
    TestCase {
        room: room.clone(),
        input: input::write(room).into(),
        answer: end.cleaned(),
        path: Walk::new(room, Habits::default()).take(LONGEST_QUICK_PATH).collect(),
        steps: BASE_STEPS + running + setup,
    }
}
