//! The rooms that changed copies go through, in the order that is rid of a wrong one soonest.

use crate::input;
use crate::judge::runners::TestCase;
use crate::judge::source::SourceLanguage;
use crate::judge::suite::Case;
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::{Room, Simulation, Wording};
use std::collections::HashSet;

/// The first so many rooms give a copy a score, even if it fails some.
pub const SCORED_ROOMS: usize = 16;
const LARGEST_SCORED_AREA: usize = 42;
/// No edit was chosen for passing these, as they come after the suite.
const FRESH_ROOMS: usize = 300;
const STEPS_OF_A_LONG_SETUP: u64 = 12_000;

pub fn test_cases(
    failing: &Room,
    suite: &[Case],
    seed: u64,
    language: SourceLanguage,
    has_long_setup: bool,
) -> Vec<TestCase> {
    let small: Vec<_> = suite.iter().filter(|case| case.room.area() <= LARGEST_SCORED_AREA).collect();
    let scored = (1..SCORED_ROOMS).map(|place| &*small[place * small.len() / SCORED_ROOMS].room);
    let dice = &mut Dice::new(!seed);
    let mut fresh = |_| {
        let walls = dice.pick(&[0.1, 0.25, 0.4]);
        scattered(dice.between(3, 11), dice.between(3, 11), walls, dice)
    };
    let fresh: Vec<_> = (0..FRESH_ROOMS).map(&mut fresh).collect();
    let rooms = [failing].into_iter().chain(scored).chain(suite.iter().map(|case| &*case.room)).chain(&fresh);

    let test_case = |room: &Room| {
        let end = Simulation::new(room, Wording::Classic).finish();
        let area = room.area() as u64;
        // Python's counted loops are not counted in steps.
        let running =
            if language == SourceLanguage::Python { 8 * end.tick() + 2 * area } else { 40 * end.tick() + 8 * area };
        let steps = 100 + running + if has_long_setup { STEPS_OF_A_LONG_SETUP } else { 0 };
        TestCase { input: input::write(room), answer: end.cleaned(), steps }
    };
    let mut seen = HashSet::new();
    rooms.filter(|room| seen.insert(*room)).map(test_case).collect()
}
