//! The rooms that mutants are run in, in the order that rejects a wrong mutant soonest.

use crate::input;
use crate::judge::runners::TestCase;
use crate::judge::source::SourceLanguage;
use crate::judge::suite::SuiteRoom;
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::{Room, Simulation, Wording};
use std::collections::HashSet;

/// A scored mutant runs in this many test cases even if it fails some, which shows whether its edit helps.
pub const SCORED_ROOMS: usize = 16;
const LARGEST_SCORED_AREA: usize = 42;
/// This many random rooms follow the suite, to reject a mutant that fits the suite alone.
const RANDOM_ROOMS: usize = 300;
/// Every step budget starts from this.
const BASE_STEPS: u64 = 100;
/// A program that may fill large arrays before its robot starts gets this many more steps.
const STEPS_OF_A_LONG_SETUP: u64 = 12_000;

/// Returns the failing room, small rooms from across the suite, the whole suite and the random rooms, without duplicates.
pub fn test_cases(
    failing: &Room,
    suite: &[SuiteRoom],
    seed: u64,
    language: SourceLanguage,
    has_long_setup: bool,
) -> Vec<TestCase> {
    let small: Vec<_> = suite.iter().filter(|case| case.room.area() <= LARGEST_SCORED_AREA).collect();
    let random = random_rooms(seed);

    let mut rooms = vec![failing];
    rooms.extend((1..SCORED_ROOMS).map(|index| &*small[index * small.len() / SCORED_ROOMS].room));
    rooms.extend(suite.iter().map(|case| &*case.room));
    rooms.extend(&random);
    let mut seen = HashSet::new();
    rooms.retain(|room| seen.insert(*room));
    rooms.into_iter().map(|room| test_case(room, language, has_long_setup)).collect()
}

fn random_rooms(seed: u64) -> Vec<Room> {
    // The seed is inverted so that these rooms differ from the suite's.
    let dice = &mut Dice::new(!seed);
    let mut rooms = Vec::new();
    for _ in 0..RANDOM_ROOMS {
        let walls = dice.pick(&[0.1, 0.25, 0.4]);
        rooms.push(scattered(dice.between(3, 11), dice.between(3, 11), walls, dice));
    }
    rooms
}

/// Works out a room's answer, and a step budget that is ample for a right program.
fn test_case(room: &Room, language: SourceLanguage, has_long_setup: bool) -> TestCase {
    let end = Simulation::new(room, Wording::Classic).finish();
    let area = room.area() as u64;
    // Python needs fewer steps, because its loops over a `range` are not instrumented.
    let running =
        if language == SourceLanguage::Python { 8 * end.tick() + 2 * area } else { 40 * end.tick() + 8 * area };
    let setup = if has_long_setup { STEPS_OF_A_LONG_SETUP } else { 0 };
    TestCase { input: input::write(room), answer: end.cleaned(), steps: BASE_STEPS + running + setup }
}
