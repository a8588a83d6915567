//! Tests the puzzles against the reference robot, and that what is said of each is true.

use crate::input;
use crate::lesson::ladder::Rung;
use crate::lesson::misreading::Misreading::{Clockwise, LooksAheadFirst, ReversesTwice};
use crate::lesson::puzzle::{Help, Means, RoomPuzzle, every_help};
use crate::reference::Plan;
use crate::rooms::built_in::bundled;
use crate::rooms::dice::Dice;
use crate::rules::{Cell, Heading, Room};

fn plan(room: &Room) -> Plan {
    Plan::parse(&input::write(room))
}

fn reference_score(puzzle: &RoomPuzzle, help: &Help) -> u64 {
    let plan = plan(&help.given_to(&puzzle.room));
    if help.changes.is_empty() {
        plan.answer()
    } else {
        plan.misread_answer(&help.changes.to_string()).parse().unwrap()
    }
}

fn perfect_helps(puzzle: &RoomPuzzle) -> Vec<Help> {
    let helps = every_help(&puzzle.room, puzzle.means).into_iter();
    helps.filter(|help| reference_score(puzzle, help) == puzzle.best).collect()
}

/// Returns the cells that the unaided robot moves onto.
fn path(room: &Room) -> Vec<Cell> {
    let cleanings = plan(room).ticks(true).into_iter().filter(|tick| tick.0 == "1");
    cleanings.skip(1).map(|(_, row, col, ..)| Cell::new(row, col)).collect()
}

fn rung(id: &str) -> RoomPuzzle {
    Rung::ALL.into_iter().find(|rung| rung.id == id).unwrap().puzzle()
}

#[test]
fn each_rung_is_solved_by_cleaning_the_whole_floor_and_needs_all_its_means() {
    for rung in Rung::ALL {
        let puzzle = rung.puzzle();
        let Means { boxes, may_turn, rules } = rung.means;
        assert_eq!(puzzle.best, puzzle.room.floor_count() as u64 - u64::from(boxes), "{}", rung.id);
        assert!(plan(&puzzle.room).is_legal() && plan(&puzzle.room).answer() + 3 <= puzzle.best, "{}", rung.id);
        let perfect = perfect_helps(&puzzle);
        assert!(perfect.contains(&puzzle.best_help), "{}", rung.id);
        for help in perfect {
            assert_eq!((help.boxes.len(), help.changes.iter().count()), (boxes.into(), rules.len()), "{}", rung.id);
            assert_eq!(help.heading != puzzle.room.start().heading, may_turn, "{}", rung.id);
        }
        assert_eq!(Rung::of_link(&puzzle.room, rung.means.boxes_in_link()), Some(rung));
    }
}

#[test]
fn any_three_cells_of_the_first_rungs_path_include_one_that_solves_it() {
    let puzzle = Rung::ALL[0].puzzle();
    let perfect: Vec<_> = perfect_helps(&puzzle).iter().map(|help| help.boxes[0]).collect();
    assert!(!puzzle.means.may_turn);
    assert_eq!(path(&puzzle.room).iter().filter(|cell| !perfect.contains(cell)).count(), 2);
}

/// The cells were read off the rooms, with each rung's hint in hand.
#[test]
fn following_a_rungs_hint_solves_it() {
    for (id, cells) in [
        ("play-left-first", &[(1, 3)][..]),
        ("play-own-left", &[(2, 3)]),
        ("play-dead-end", &[(3, 1)]),
        ("play-straight-back", &[(1, 1)]),
        ("play-wall-behind", &[(2, 2)]),
        ("play-passing-by", &[(2, 2)]),
        ("play-two-boxes", &[(1, 5), (4, 3)]),
    ] {
        let puzzle = rung(id);
        let boxes: Vec<_> = cells.iter().map(|(row, col)| Cell::new(*row, *col)).collect();
        assert_eq!(boxes[0].row, puzzle.best_help.boxes[0].row, "{id}: the hint frames another row");
        assert_eq!(reference_score(&puzzle, &Help { boxes, ..Help::none(&puzzle.room) }), puzzle.best, "{id}");
    }
    assert_eq!(rung("play-turn-and-box").best_help.heading, Heading::South);
    assert!(rung("play-other-look").best_help.changes.has(Clockwise));
    assert!(rung("play-other-reversal").best_help.changes.has(ReversesTwice));
    assert!(rung("play-two-rules").best_help.changes.has(LooksAheadFirst));
}

#[test]
fn a_generated_puzzle_is_solved_from_its_path_with_no_turn_and_no_presses_beat_its_best() {
    let mut dice = Dice::new(2);
    for boxes in [1, 2, 1, 1] {
        let puzzle = RoomPuzzle::generate(boxes, &mut dice);
        let best = &puzzle.best_help;
        let floor = best.given_to(&puzzle.room).floor_count() as u64;
        assert_eq!([reference_score(&puzzle, best), puzzle.best], [floor; 2]);
        assert!(3 * puzzle.unaided < 2 * puzzle.best && best.heading == puzzle.room.start().heading);
        assert!(best.boxes.iter().any(|cell| path(&puzzle.room).contains(cell)));
        let cells: Vec<_> = puzzle.room.cells().collect();
        let mut help = Help::none(&puzzle.room);
        for _ in 0..300 {
            puzzle.press(&mut help, dice.pick(&cells));
            assert!(help.boxes.len() <= boxes.into() && reference_score(&puzzle, &help) <= puzzle.best);
        }
    }
}

#[test]
fn a_corridor_cannot_be_improved() {
    // Unaided, the robot goes east to the end and backs up to the west wall, which cleans all five cells.
    let corridor = RoomPuzzle::new(bundled("3 7\n1 3 2\n1111111\n1000001\n1111111").into(), Means::with_turning(2));
    assert_eq!((corridor.unaided, corridor.best, corridor.can_be_improved()), (5, 5, false));
}
