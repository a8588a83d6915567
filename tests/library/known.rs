//! Tests the rules against known results, such as the answers to the problem's samples.

use crate::support::reference::Plan;
use crate::support::{data, shuttle_1000};
use robovac::input::read;
use robovac::rules::Heading::{East, North, South, West};
use robovac::rules::Wording::{Classic, Revised};
use robovac::rules::{Cell, Ground, Pose, Robot, Room, RoomError, Rule, Simulation, Timeline, Wording, solve};

fn room(name: &str) -> Room {
    read(&std::fs::read(data(name)).unwrap()).unwrap().remove(0)
}

fn end(text: &str, wording: Wording) -> Robot {
    Simulation::new(&read(text.as_bytes()).unwrap()[0], wording).finish()
}

#[test]
fn the_samples() {
    let ends = |name| [Classic, Revised].map(|wording| Simulation::new(&room(name), wording).finish());
    let [classic, revised] = ends("rooms/sample-1.txt");
    assert_eq!((classic.cleaned(), classic.tick(), revised.tick()), (1, 6, 2));
    assert_eq!(classic.pose(), Pose::new(Cell::new(1, 1), North));

    let [classic, revised] = ends("rooms/sample-2.txt");
    assert_eq!((classic.cleaned(), classic.tick(), revised.tick()), (57, 252, 260));
    assert_eq!((classic.moves(), classic.uses(Rule::BackUp)), (67, 11));
    assert_eq!(classic.pose(), Pose::new(Cell::new(1, 1), East));
    assert_eq!(room("rooms/sample-2.txt").floor_count(), 59);
}

#[test]
fn the_empty_rooms() {
    for (side, answer, ticks) in [(50, 1368, 4179), (1000, 500_980, 1_504_435)] {
        let end = end(&Plan::empty(side, side, (side / 2, side / 2, 0)).text(), Classic);
        assert_eq!((end.cleaned(), end.tick()), (answer, ticks));
        assert_eq!(end.pose(), Pose::new(Cell::new(side as i32 - 2, 1), North));
    }
}

#[test]
fn the_small_shuttle() {
    let end = Simulation::new(&room("rooms/shuttle-50.txt"), Classic).finish();
    assert_eq!((end.cleaned(), end.tick(), end.moves()), (1865, 15_565, 3863));
    assert_eq!(end.pose(), Pose::new(Cell::new(1, 1), South));
}

#[test]
#[ignore = "106 million ticks take a minute without optimisation"]
fn sweep_the_large_shuttle() {
    let timeline = Timeline::new(read(shuttle_1000().as_bytes()).unwrap().remove(0), Classic);
    let end = timeline.end().robot;
    assert_eq!((end.cleaned(), end.tick(), end.moves()), (618_930, 106_506_666, 21_450_669));
    assert_eq!(timeline.at(53_000_000).robot.tick(), 53_000_000);
    assert_eq!(solve(timeline.room()), 618_930);
}

#[test]
fn a_step_says_which_cell_it_looked_at() {
    let room = room("rooms/sample-1.txt");
    let steps: Vec<_> =
        Simulation::new(&room, Classic).map(|step| (step.looked_at, step.found, step.to.heading)).collect();
    let expected = [
        (Cell::new(1, 1), Ground::Dirty, North),
        (Cell::new(1, 0), Ground::Wall, West),
        (Cell::new(2, 1), Ground::Wall, South),
        (Cell::new(1, 2), Ground::Wall, East),
        (Cell::new(0, 1), Ground::Wall, North),
        (Cell::new(2, 1), Ground::Wall, North),
    ];
    assert_eq!(steps, expected);
}

#[test]
fn rules_are_listed_in_their_numbered_order() {
    let labels = |wording: Wording| wording.rules().map(|rule| rule.label(wording));
    assert_eq!(labels(Classic), ["1", "2a", "2b", "2c", "2d"]);
    assert_eq!(labels(Revised), ["1", "2-1", "2-2", "3-1", "3-2"]);
}

#[test]
fn an_impossible_room_is_refused() {
    let at = |row, col| Pose::new(Cell::new(row, col), North);
    assert_eq!(Room::new(0, 3, at(0, 0), |_| false), Err(RoomError::Size));
    assert_eq!(Room::new(3, 1001, at(0, 0), |_| false), Err(RoomError::Size));
    assert_eq!(Room::new(3, 3, at(-1, 0), |_| false), Err(RoomError::StartOutside));
    assert_eq!(Room::new(3, 3, at(1, 1), |_| true), Err(RoomError::StartOnWall));
}
