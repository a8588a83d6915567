//! Tests Predict.

use super::harness::User;
use crate::app::shell::transport_bar::SeekBar;
use crate::app::state::document::Load;
use crate::app::state::transport::Speed;
use crate::picture::mark::Mark;
use crate::rooms::built_in::BuiltInRoom;
use crate::simulation::Side::First;
use bevy::prelude::KeyCode::*;

fn quiz(built_in: &str) -> User {
    let mut user = User::new();
    user.act(Load::built_in(BuiltInRoom::named(built_in).unwrap()));
    user.act(Speed::Exactly(1e5));
    user.press(&[KeyP, Home]);
    user
}

#[test]
fn sample_2_can_be_predicted_move_by_move() {
    let mut user = quiz("sample-2");
    user.press(&[KeyA]);
    let path: Vec<Vec<i32>> = include_str!("../../../tests/data/traces/sample-2.moves.txt")
        .lines()
        .map(|line| line.split(' ').map(|number| number.parse().unwrap()).collect())
        .collect();
    for (number, pose) in path.iter().enumerate().skip(1) {
        let is_revisit = path[..number].iter().any(|earlier| earlier[..2] == pose[..2]);
        user.press(&[if is_revisit { KeyB } else { [ArrowUp, ArrowRight, ArrowDown, ArrowLeft][pose[2] as usize] }]);
    }
    user.click("Stop");
    user.sees("That was the last: 68 of 68 right.");
}

#[test]
fn a_wrong_answer_is_explained_and_waits() {
    let mut user = quiz("sample-2");
    user.drag(&[user.place(6, 4)]);
    user.frames(10);
    user.sees("(6, 4) is dirty, but the robot looks left first. It moves west, onto (7, 3).");
    user.press(&[ArrowDown, KeyW]);
    user.sees("Score 0 / 1");
    user.press(&[Space, ArrowDown]);
    user.sees("Score 1 / 2");
    user.click("Restart");
    user.sees("Score 0 / 0");
}

#[test]
fn loading_the_same_room_again_starts_over() {
    let (mut user, load) = (quiz("sample-1"), Load::built_in(BuiltInRoom::SAMPLE_2));
    user.act(load.clone());
    user.press(&[ArrowLeft]);
    user.act(load);
    user.sees("row 7, column 4");
}

#[test]
fn only_tricky_moves_are_asked_by_default() {
    let mut user = quiz("full-spin");
    user.sees("row 1, column 4");
    user.press(&[ArrowLeft]);
    user.sees("Right! It backs up onto (1, 3).");
    user.click("The rules");
    user.sees("A wall behind?");
}

#[test]
fn nothing_on_screen_gives_the_answer_away() {
    let mut user = quiz("sample-2");
    user.point(user.place(7, 3));
    user.press(&[End, BracketRight, PageUp]);
    assert!(user.target::<SeekBar>().is_none());
    for secret in ["252", "57", "tick", "cleaning order"] {
        assert!(!user.screen().contains(secret) && !user.title().contains(secret), "{secret}");
    }
    let marks = user.marks(First);
    assert!(user.trail(First).is_empty() && user.figure().beam == 0.0);
    assert!(marks.len() == 4 && marks.iter().all(|(_, mark)| matches!(mark, Mark::Option(_))));
}

#[test]
fn the_reason_is_told_from_where_the_question_was_put() {
    let mut user = quiz("backing-up");
    user.press(&[ArrowLeft, ArrowUp]);
    user.sees("On (1, 1) it was facing west. On its left, (2, 1) was a wall. Behind it, (1, 2) was clean.");
    user.sees("Ahead, (1, 0) was a wall. With nothing to clean and floor behind, it backed up.");
}
