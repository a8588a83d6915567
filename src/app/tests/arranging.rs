//! Tests the step in which the loop is put together, by mouse, by finger and by keyboard.

use super::course::open;
use super::harness::User;
use super::layout::assert_fits;
use crate::app::modes::course::attempt::Attempt;
use crate::lesson::solution::SolutionLanguage::Python;
use crate::sweep::sample;
use bevy::prelude::KeyCode::*;
use bevy::prelude::Vec2;

const STEP: &str = "Put the loop together";

/// Returns the loop's lines, with `|` between them and a space for each level of indentation.
fn the_loop(user: &User) -> String {
    let arranging = &user.get::<Attempt>().arranging;
    let rows = arranging.arrangement.source(Python, arranging.wording);
    rows.iter().map(|row| " ".repeat(row.depth) + &row.text).collect::<Vec<_>>().join("|")
}

/// Clicks a line in the tray, which is to the right of any twin in the loop.
fn add(user: &mut User, line: &str) {
    user.think();
    user.drag(&[*user.buttons(line).last().unwrap()]);
}

#[test]
fn each_line_that_is_clicked_runs_or_says_why_not_and_the_right_loop_solves_the_step() {
    let mut user = open(STEP);
    add(&mut user, "if room[r][c] == 0:");
    user.sees("It cannot run yet. “if room[r][c] == 0:” needs a line indented under it.");
    add(&mut user, "count += 1");
    add(&mut user, "room[r][c] = 2");
    user.sees("it stands there for ever");
    user.press(&[End]);
    user.sees("count = 1");
    add(&mut user, "elif turns < 4:");
    user.sees("must follow an if");
    user.press(&[ArrowLeft]);
    for (line, outdents) in [
        ("turns += 1", 0),
        ("d = (d + 3) % 4", 0),
        ("nr, nc = r + DR[d], c + DC[d]", 0),
        ("if room[nr][nc] == 0:", 0),
        ("turns = 0", 0),
        ("r, c = nr, nc", 0),
        ("else:", 2),
        ("nr, nc = r - DR[d], c - DC[d]", 0),
        ("if room[nr][nc] == 1:", 0),
        ("break", 0),
        ("r, c = nr, nc", 1),
        ("turns = 0", 0),
    ] {
        user.sees("Skip");
        add(&mut user, line);
        user.press(&[ArrowLeft].repeat(outdents));
    }
    user.sees("Right! Your loop does what the rules say.");
    user.click("Java");
    user.sees("} else if (turns < 4) {");
    user.sees("Right!");
    user.press(&[Enter]);
    user.sees("This program has one slip.");
}

#[test]
fn the_keyboard_alone_adds_moves_indents_and_removes_and_each_wording_keeps_its_loop() {
    let mut user = open(STEP);
    user.press(&[ArrowDown, ArrowDown, Enter, ArrowUp, Enter, ArrowRight]);
    assert_eq!(the_loop(&user), "count += 1| if room[nr][nc] == 0:");
    user.chord(&[ShiftLeft, ArrowUp]);
    user.press(&[ArrowLeft, ArrowLeft, ArrowDown, ArrowRight]);
    assert_eq!(the_loop(&user), "if room[nr][nc] == 0:| count += 1");
    user.press(&[KeyW]);
    assert_eq!(the_loop(&user), "");
    user.sees("elif has_dirty_side(r, c):");
    user.press(&[KeyW, Digit1, Digit2, ArrowDown, Delete]);
    assert_eq!(the_loop(&user), " count += 1");
}

#[test]
fn the_mouse_drags_a_line_in_to_a_depth_along_the_loop_and_out_again() {
    let mut user = open(STEP);
    add(&mut user, "if room[r][c] == 0:");
    add(&mut user, "count += 1");
    let drag = |user: &mut User, line: &str, to: Vec2| {
        let from = user.button(line);
        user.drag(&[from, from.midpoint(to), to]);
    };
    let above_count = user.button("count += 1") - 6.0 * Vec2::Y;
    drag(&mut user, "room[r][c] = 2", above_count);
    assert_eq!(the_loop(&user), "if room[r][c] == 0:| room[r][c] = 2| count += 1");
    let one_level_out = user.button("count += 1") - 20.0 * Vec2::X;
    drag(&mut user, "count += 1", one_level_out);
    assert_eq!(the_loop(&user), "if room[r][c] == 0:| room[r][c] = 2|count += 1");
    let tray = user.button("break") + 60.0 * Vec2::X;
    drag(&mut user, "room[r][c] = 2", tray);
    assert_eq!(the_loop(&user), "if room[r][c] == 0:|count += 1");
}

#[test]
fn a_finger_taps_lines_in_scrolls_the_tray_and_drags_a_line_by_its_grip() {
    let mut user = open(STEP);
    user.resize(390, 664, 1.0);
    for line in ["count += 1", "break"] {
        user.think();
        user.touch_along(&[user.button(line)]);
    }
    let spare = user.button("if room[r][c] == 0:");
    user.touch_along(&[spare, spare - 30.0 * Vec2::Y]);
    assert_eq!(user.button("if room[r][c] == 0:"), spare - 30.0 * Vec2::Y);
    assert_eq!(the_loop(&user), "count += 1|break");
    let grip = Vec2::new(362.0, user.button("break").y);
    user.touch_along(&[grip, grip - 40.0 * Vec2::Y]);
    assert_eq!(the_loop(&user), "break|count += 1");
}

#[test]
fn it_fits_each_screen_in_both_languages_as_the_loop_grows() {
    for (width, height) in sample(2, [(360, 560), (960, 540), (390, 664), (667, 320), (1280, 720)]) {
        let mut user = open(STEP);
        user.click("C++");
        user.resize(width, height, 1.0);
        for hints in [0, 7, 10] {
            (0..hints).for_each(|_| user.click("Hint"));
            for _language in 0..2 {
                assert_fits(&user);
                user.press(&[KeyL]);
            }
        }
        user.sees("Right!");
    }
}
