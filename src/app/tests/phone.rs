//! A phone, which only the browser's app can meet.

use super::harness::User;
use super::layout::{assert_fits, assert_fits_unless_scrolled};
use crate::app::board::framing::BoardArea;
use crate::app::board::view::ViewAction;
use crate::app::modes::explore::changes::actions::{ChangeRules, PutRulesBack};
use crate::app::modes::explore::changes::dialogs::{ChangeList, Explanation};
use crate::app::modes::explore::flowchart::ChartToChange;
use crate::app::modes::explore::pencil::editor::EditAction;
use crate::app::shell::dialog::Open;
use crate::app::shell::menus::{FileMenu, ViewMenu};
use crate::app::shell::rooms::RoomPicker;
use crate::app::state::action::{Action, Perform};
use crate::app::state::document::Load;
use crate::app::state::status::Status;
use crate::app::state::transport::Transport;
use crate::lesson::misreading::Misreading;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::Cell;
use crate::simulation::Side;
use crate::sweep::sample;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

#[test]
fn every_mode_fits_a_small_phone_in_both_languages() {
    tour(720, 1280, 2.0);
}

#[test]
#[ignore = "tours every mode again"]
fn sweep_every_mode_fits_a_tall_phone_in_both_languages() {
    tour(390, 844, 1.0);
}

#[test]
#[ignore = "tours every mode again"]
fn every_mode_fits_a_small_phone_held_sideways_with_text_of_the_usual_size() {
    let user = tour(667, 320, 1.0);
    assert_eq!(user.get::<UiScale>().0, 1.0);
}

fn tour(width: u32, height: u32, scale_factor: f32) -> User {
    let mut user = User::new();
    user.resize(width, height, scale_factor);
    let look_after = |user: &mut User, keys: &[KeyCode]| {
        for key in keys {
            user.press(&[*key]);
            assert_fits(user);
            assert!(user.target::<BoardArea>().unwrap().size().min_element() >= 100.0 * scale_factor, "after {key:?}");
        }
    };
    for _language in 0..2 {
        user.act(Load::built_in(BuiltInRoom::SAMPLE_2));
        user.press(&[Digit1]);
        user.act(Transport::Seek(63));
        look_after(&mut user, &[KeyW, KeyC, KeyW, KeyC, KeyB, End, KeyB, KeyE, KeyE, KeyP, Space, KeyB, KeyP]);
        user.act(ChangeRules(Misreading::TurnsWhenReversing.into()));
        look_after(&mut user, &[BracketRight, KeyC, KeyC, KeyE, KeyE, KeyS, End]);
        user.act(PutRulesBack);
        user.press(&[Digit2]);
        assert_fits(&user);
        for built_in in BuiltInRoom::ALL {
            user.act(Load::built_in(built_in));
            assert_fits(&user);
        }
        user.press(&[Digit1]);
        assert_fits(&user);
        let explanation = Open(Explanation(Misreading::OneBased.into())).into();
        let dialogs: [Action; 6] = [
            Open(ChartToChange).into(),
            Open(FileMenu).into(),
            Open(ViewMenu).into(),
            Open(RoomPicker).into(),
            Open(ChangeList).into(),
            explanation,
        ];
        for dialog in dialogs {
            user.act(dialog);
            assert_fits_unless_scrolled(&user);
            user.press(&[Escape]);
        }
        user.press(&[KeyL]);
    }
    user
}

#[test]
fn a_finger_scrolls_a_panel_without_pressing_the_button_that_it_is_on() {
    let mut user = User::new();
    user.resize(360, 640, 1.0);
    user.press(&[Digit2]);
    let start = user.button("Left comes first");
    user.touch_along(&[start, start - 20.0 * Vec2::Y]);
    let moved = user.button("Left comes first");
    assert_eq!((moved.y, user.room()), (start.y - 20.0, BuiltInRoom::SAMPLE_2.room()));
    user.touch_along(&[moved]);
    assert_eq!(user.room(), BuiltInRoom::named("turning-left").unwrap().room());
}

#[test]
fn a_tap_that_rolls_still_answers_and_the_robot_never_hides_the_arrows() {
    let mut user = User::new();
    user.resize(390, 664, 1.0);
    let viewport = |user: &User| user.board(Side::First).unwrap().0.viewport;
    for name in ["showpiece", "sample-2"] {
        user.act(Load::built_in(BuiltInRoom::named(name).unwrap()));
        user.press(&[KeyP]);
        user.frames(120);
        assert!(viewport(&user).cell_size() >= 18.0, "{name}");
        user.press(&[KeyP]);
        assert!(!ViewAction::Fit.is_possible(user.app.world()));
    }
    user.press(&[KeyP]);
    user.frames(120);
    // In sample 2 the robot first goes west, from (7, 4).
    let west = user.place(7, 3);
    user.touch_along(&[west, west + 9.0 * Vec2::Y]);
    user.sees("Score 1 / 1");
}

#[test]
fn all_of_a_robot_that_is_larger_than_its_cell_can_be_dragged_and_tapped() {
    let mut user = User::new();
    user.resize(390, 664, 1.0);
    let showpiece = BuiltInRoom::named("showpiece").unwrap().room();
    user.act(Load::built_in(BuiltInRoom::named("showpiece").unwrap()));
    user.press(&[KeyE]);
    let start = showpiece.start();
    let rim = user.place(start.cell.row, start.cell.col) + 9.0 * Vec2::X;
    assert_ne!(user.board(Side::First).unwrap().0.cell_at(rim), Some(start.cell));
    user.touch_along(&[rim, rim + 7.0 * Vec2::Y]);
    assert_eq!((user.room().start().cell, user.room().start().heading), (start.cell, start.heading.right()));

    let goal =
        showpiece.cells().find(|cell| !showpiece.is_wall(*cell) && cell.row.abs_diff(start.cell.row) > 5).unwrap();
    let to = user.place(goal.row, goal.col);
    user.touch_along(&[rim, to]);
    let room = user.room();
    assert_eq!(room.start().cell, goal);
    assert!(room.cells().all(|cell| room.is_wall(cell) == showpiece.is_wall(cell)));
}

#[test]
fn no_button_moves_when_words_wrap_and_no_hint_speaks_of_a_mouse_or_a_key() {
    for (width, height) in sample(1, [(390, 664), (844, 390)]) {
        let mut user = User::new();
        user.resize(width, height, 1.0);
        for (key, button) in [(Digit1, "Code"), (KeyP, "Stop"), (KeyE, "Undo")] {
            user.press(&[key]);
            user.frames(120);
            let screen = user.screen().to_lowercase();
            assert!(!["click", "point", "ctrl", "key"].iter().any(|word| screen.contains(word)), "{screen}");
            let before = user.button(button);
            user.app.insert_resource(Status("A long piece of news. ".repeat(8)));
            user.settle();
            assert_eq!(user.button(button), before, "{button}");
        }
        let before = user.button("Undo");
        user.act(EditAction::Scatter);
        assert_eq!(user.button("Undo"), before);
    }
}

#[test]
fn a_pinch_zooms_on_the_cell_between_the_fingers_and_paints_nothing() {
    let mut user = User::new();
    user.resize(390, 844, 1.0);
    let showpiece = BuiltInRoom::named("showpiece").unwrap();
    user.act(Load::built_in(showpiece));
    user.press(&[KeyE]);
    let cell_size = |user: &User| user.board(Side::First).unwrap().0.viewport.cell_size();
    let (fitted, middle) = (cell_size(&user), user.place(20, 30));
    let fingers = |user: &mut User, phase, middle: Vec2, reach: f32| {
        user.touch(1, phase, middle - reach * Vec2::X);
        user.touch(2, phase, middle + reach * Vec2::X);
        user.frames(30);
    };
    fingers(&mut user, TouchPhase::Started, middle, 15.0);
    for reach in [22.0, 33.0, 50.0] {
        fingers(&mut user, TouchPhase::Moved, middle, reach);
    }
    let carried = middle + Vec2::new(0.0, 30.0);
    fingers(&mut user, TouchPhase::Moved, carried, 50.0);
    assert!(cell_size(&user) > 2.0 * fitted);
    assert_eq!(user.board(Side::First).unwrap().0.cell_at(carried), Some(Cell::new(20, 30)));
    for reach in [33.0, 22.0, 15.0, 10.0] {
        fingers(&mut user, TouchPhase::Moved, carried, reach);
    }
    fingers(&mut user, TouchPhase::Ended, carried, 10.0);
    assert_eq!((cell_size(&user), user.room()), (fitted, showpiece.room()));
}

#[test]
fn a_pinch_may_reach_off_the_board_and_lift_a_finger_and_keeps_what_there_is_to_redo() {
    let mut user = User::new();
    user.resize(390, 844, 1.0);
    let showpiece = BuiltInRoom::named("showpiece").unwrap();
    user.act(Load::built_in(showpiece));
    user.press(&[KeyE]);
    user.act(EditAction::Clear);
    let cleared = user.room();
    user.act(EditAction::Undo);
    let viewport = |user: &User| user.board(Side::First).unwrap().0.viewport;
    let touch = |user: &mut User, finger, phase, position| {
        user.touch(finger, phase, position);
        user.frames(60);
    };
    let fitted = viewport(&user).cell_size();
    let on_board = user.place(40, 25);
    let off_board = Vec2::new(on_board.x, user.target::<BoardArea>().unwrap().max.y + 4.0);
    let spread = on_board.lerp(off_board, -0.5);
    touch(&mut user, 1, TouchPhase::Started, on_board);
    touch(&mut user, 2, TouchPhase::Started, off_board);
    touch(&mut user, 1, TouchPhase::Moved, spread);
    let zoomed = viewport(&user);
    assert!(zoomed.cell_size() > fitted);

    touch(&mut user, 2, TouchPhase::Ended, off_board);
    touch(&mut user, 3, TouchPhase::Started, spread + 40.0 * Vec2::X);
    assert!(Vec2::from(viewport(&user).centre()).distance(zoomed.centre().into()) < 0.1);
    touch(&mut user, 3, TouchPhase::Moved, spread + 60.0 * Vec2::X);
    assert!(viewport(&user).cell_size() > zoomed.cell_size());

    touch(&mut user, 3, TouchPhase::Ended, spread + 60.0 * Vec2::X);
    touch(&mut user, 1, TouchPhase::Ended, spread);
    assert_eq!(user.room(), showpiece.room());
    user.act(EditAction::Redo);
    assert_eq!(user.room(), cleared);
}

#[test]
fn a_pinching_finger_does_not_press_the_button_that_it_lifts_from() {
    let mut user = User::new();
    user.resize(390, 844, 1.0);
    user.press(&[KeyE]);
    user.click("Size and more");
    let (on_board, on_button) = (user.place(2, 2), user.button("Turn left"));
    let touch = |user: &mut User, finger, phase, position| {
        user.touch(finger, phase, position);
        user.settle();
    };
    touch(&mut user, 1, TouchPhase::Started, on_board);
    touch(&mut user, 2, TouchPhase::Started, on_button);
    touch(&mut user, 1, TouchPhase::Ended, on_board);
    touch(&mut user, 2, TouchPhase::Ended, on_button);
    assert_eq!(user.room(), BuiltInRoom::SAMPLE_2.room());
    touch(&mut user, 1, TouchPhase::Started, on_button);
    touch(&mut user, 1, TouchPhase::Ended, on_button);
    assert_ne!(user.room(), BuiltInRoom::SAMPLE_2.room());
}
