//! Applies mutation testing to the judge's suite: every wrong robot must fail at least one test case.

use crate::run_on;
use crate::support::reference::{Axis, Plan};
use crate::wrong_robots;
use std::fs;

/// Returns the rooms that `generate --suite` writes, in order. Asserts that each is legal and has the right answer.
pub fn rooms(options: &str) -> Vec<Plan> {
    let folder = tempfile::tempdir().unwrap();
    run_on(&format!("generate {options} --suite"), folder.path().join("new")).success();
    let mut inputs: Vec<_> =
        fs::read_dir(folder.path().join("new")).unwrap().map(|file| file.unwrap().path()).collect();
    inputs.retain(|path| path.extension().unwrap() == "in");
    inputs.sort();
    let read = |path: &std::path::PathBuf| {
        let plan = Plan::parse(&fs::read_to_string(path).unwrap());
        assert!(plan.is_legal());
        assert_eq!(fs::read_to_string(path.with_extension("out")).unwrap(), format!("{}\n", plan.answer()));
        plan
    };
    inputs.iter().map(read).collect()
}

#[test]
fn every_wrong_robot_fails_in_a_room_that_no_seed_changes() {
    let [mut rooms, others @ ..] = ["", "--seed 1", "--seed 99", "--seed 18446744073709551615"].map(rooms);
    let count = rooms.len();
    rooms.retain(|room| others.iter().all(|other| other.contains(room)));
    assert!(rooms.len() + 20 < count, "a seed should change some rooms");

    let answers: Vec<_> = rooms.iter().map(|room| Some(room.answer())).collect();
    let mut robots = wrong_robots::all();
    assert!(robots.len() > 100);
    robots.retain(|robot| rooms.iter().zip(&answers).all(|(room, answer)| robot.answer(room) == *answer));
    assert_eq!(robots.iter().map(|robot| robot.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_robot_whose_slip_never_comes_passes() {
    let robot = wrong_robots::never_slipping();
    assert!(rooms("").iter().all(|room| robot.answer(room) == Some(room.answer())));
}

#[test]
fn every_row_and_column_is_a_start_and_so_is_each_corner_of_the_largest_room() {
    let [mut rooms, others] = ["", "--seed 1"].map(rooms);
    rooms.retain(|room| others.contains(room));
    for axis in [Axis::Row, Axis::Col] {
        let is_tested = |place| rooms.iter().any(|room| room.start_on(axis) == place && room.tests_its_start(axis));
        assert_eq!((1..=48).find(|place| !is_tested(*place)), None, "{axis:?}");
    }
    rooms.retain(|room| room.grid.len() == 50 && room.grid[0].len() == 50);
    for corner in [(1, 1), (1, 48), (48, 1), (48, 48)] {
        assert!(rooms.iter().any(|room| (room.start.0, room.start.1) == corner), "{corner:?}");
    }
}
