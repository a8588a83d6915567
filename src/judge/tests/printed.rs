//! Tests of parsing the path that a program printed.

use crate::judge::printed::comparison;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rules::{Ending, Room};
use std::sync::Arc;

const SAMPLE_2_PATH: &str = include_str!("../../../tests/data/traces/sample-2.moves.txt");

fn sample_2() -> Arc<Room> {
    BuiltInRoom::SAMPLE_2.room().into()
}

/// Returns the first wrong move in a printed path of sample 2. The outer option is `None` if no path was found.
fn first_wrong_move(text: &str) -> Option<Option<u64>> {
    comparison(&sample_2(), text, false).map(|both| both.first_wrong_move())
}

/// Prints the correct path of sample 2 in another format. `format` gets each line's index and its `r`, `c` and `d`.
fn reworded(format: impl Fn(usize, [&str; 3]) -> String) -> String {
    let lines = SAMPLE_2_PATH.lines().map(|line| line.split(' ').collect::<Vec<_>>().try_into().unwrap());
    lines.enumerate().map(|(number, pose)| format(number, pose) + "\n").collect()
}

#[test]
fn the_right_path_is_right_however_it_is_printed() {
    let mut seen = std::collections::HashSet::new();
    let texts = [
        SAMPLE_2_PATH.into(),
        reworded(|_, [r, c, _]| format!("({r},{c})")),
        reworded(|_, [r, c, d]| format!("현재 위치 r={r}, c={c} / 방향:{d}")),
        reworded(|number, [r, c, d]| format!("step {number}: {r} {c} {d}")),
        reworded(|_, [r, c, d]| format!("{r} {c} {d}\nturning\n{r} {c} 0")),
        // The next three number the headings differently, print after each move, and print only on cleaning.
        reworded(|_, [r, c, d]| format!("{r} {c} {}", 3 - d.parse::<u8>().unwrap())),
        SAMPLE_2_PATH.split_once('\n').unwrap().1.into(),
        SAMPLE_2_PATH.lines().filter(|line| seen.insert(&line[..3])).map(|line| format!("{line}\n")).collect(),
        format!("read 11 by 10\n{}57\n", reworded(|_, [r, c, _]| format!("at {r} {c}"))),
    ];
    for text in texts {
        assert_eq!(first_wrong_move(&text), Some(None), "{text}");
    }
}

#[test]
fn the_first_wrong_move_counts_from_1_and_a_wrong_start_is_0() {
    assert_eq!(first_wrong_move("7 4\n7 3\n7 2\n"), Some(Some(2)));
    assert_eq!(first_wrong_move("7 4\n7 3\n8 3\n"), Some(Some(3)));
    assert_eq!(first_wrong_move("6 3 0\n6 2 3\n"), Some(Some(0)));
    // A wrong heading on the start's line is not itself a wrong move.
    assert_eq!(first_wrong_move("7 4 1\n6 4 0\n"), Some(Some(1)));
}

#[test]
fn other_numbers_are_not_a_path() {
    for text in ["57\n", "11 10\n", "thread 'main' panicked at main.rs:7:4:\n", "took 12 ms, 4096 KB\n"] {
        assert_eq!(first_wrong_move(text), None, "{text}");
    }
    assert!(comparison(&BuiltInRoom::SAMPLE_1.room().into(), "1 1 1\n1 2 1\n1 1 1\n", false).is_none());
}

#[test]
fn a_grid_is_not_a_path_even_with_the_answer_run_into_it() {
    let room = crate::input::read(b"4 3\n1 1 0\n1 1 1\n1 0 1\n1 0 1\n1 1 1\n").unwrap().remove(0).into();
    assert!(comparison(&room, "21 1 1 \n1 2 1 \n1 2 1 \n1 1 1 \n", false).is_none());
}

#[test]
fn one_cell_printed_for_ever_is_a_robot_that_stays() {
    let both = comparison(&sample_2(), &format!("7 4 0\n{}7", "7 3 3\n".repeat(500)), true).unwrap();
    assert_eq!((both.wrong.ending, both.first_wrong_move()), (Ending::GoesOn, Some(2)));
}

#[test]
fn an_endless_path_is_seen_to_loop() {
    let text = format!("7 4\n{}7", "7 3\n7 4\n".repeat(500));
    let both = comparison(&sample_2(), &text, true).unwrap();
    assert_eq!((both.wrong.ending, both.parting.unwrap().number), (Ending::Loops, 2));
    assert_eq!([1001, 1002].map(|number| both.wrong.at(number).pose.cell.col), [3, 4]);
}

#[test]
fn any_text_gives_a_playable_path_or_none() {
    let scraps =
        ["7 4\n", "7 3 3\n", "6 4 0\n", "-1 4\n", "7 11\n", "9999999999999999999999 4\n", "7 4 0 0\n", "-", "한", "\n"];
    let mut dice = Dice::new(2);
    for round in 0..3000 {
        let text: String = (0..dice.below(9)).map(|_| dice.pick(&scraps)).collect();
        if let Some(both) = comparison(&sample_2(), &text, round % 2 == 0) {
            assert!(both.wrong.at(both.moves()).cleaned <= 59 && both.parting.is_some(), "{text}");
        }
    }
}
