//! Tests the pencil.

use super::harness::{CONTROL, User};
use crate::picture::tile::Surface;
use crate::rooms::built_in::{BuiltInRoom, bundled};
use crate::rules::{Cell, Heading, Pose};
use crate::simulation::Side::First;
use bevy::prelude::KeyCode::*;

#[test]
fn a_drag_is_one_stroke_and_the_answer_follows() {
    let mut user = User::new();
    user.paste("3 8\n1 1 1\n11111111\n10000001\n11111111");
    user.press(&[KeyE]);
    user.sees("ANSWER\n6\n");
    user.drag(&[user.place(1, 6), user.place(1, 4)]);
    assert_eq!(user.room(), bundled("3 8\n1 1 1\n11111111\n10001111\n11111111"));
    user.sees("ANSWER\n3\n");
    assert_eq!(user.count(First, Surface::Clean), 3);
    user.drag(&[user.place(1, 4)]);
    user.sees("ANSWER\n4\n");

    user.click("Undo");
    user.chord(&[CONTROL, KeyZ]);
    user.sees("ANSWER\n6\n");
    user.chord(&[CONTROL, ShiftLeft, KeyZ]);
    user.sees("ANSWER\n3\n");
}

#[test]
fn the_robot_is_dragged_round_walls_and_clicked_to_turn() {
    let mut user = User::new();
    user.press(&[KeyE]);
    user.drag(&[user.place(7, 4), user.place(7, 5), user.place(7, 6)]);
    user.drag(&[user.place(7, 5)]);
    assert_eq!(user.room().start(), Pose::new(Cell::new(7, 5), Heading::East));
    user.drag(&[user.place(0, 3)]);
    user.sees("the border stays");
    assert_eq!(user.room().walls(), BuiltInRoom::SAMPLE_2.room().walls());
}

#[test]
fn a_room_can_be_made_by_keyboard_alone() {
    let mut user = User::new();
    user.paste("3 3\n1 1 0\n111\n101\n111");
    user.press(&[KeyE]);
    for arrow in [ArrowRight, ArrowRight, ArrowDown] {
        user.chord(&[CONTROL, ShiftLeft, arrow]);
    }
    user.press(&[ArrowRight, KeyP, KeyQ, ArrowDown, Space]);
    user.chord(&[ShiftLeft, ArrowRight]);
    assert_eq!(user.room(), bundled("4 5\n1 2 3\n11111\n10001\n10111\n11111"));
    user.press(&[Backspace]);
    assert_eq!(user.room().floor_count(), 6);
    user.click("Size and more");
    user.click("+10");
    user.press(&[KeyG, KeyG]);
    assert!(user.room().is_walled() && user.room().rows() == 14);
}

#[test]
fn the_random_fill_makes_new_walls_each_time() {
    let mut user = User::new();
    user.press(&[KeyE, Delete]);
    assert_eq!(user.room().floor_count(), 9 * 8);
    user.press(&[KeyG]);
    let first = user.room();
    user.click("Size and more");
    user.click("Random walls");
    assert!(first.floor_count() < 9 * 8 && user.room().floor_count() < 9 * 8 && user.room() != first);
}
