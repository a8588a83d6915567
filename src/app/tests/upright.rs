//! A phone held upright, which only the browser's app can meet.

use super::harness::User;
use super::layout::{assert_fits, assert_fits_unless_scrolled};
use crate::app::board::framing::BoardArea;
use crate::app::modes::compare::dialogs::{Explanation, MistakePicker};
use crate::app::shell::dialog::Open;
use crate::app::shell::menus::{FileMenu, ViewMenu};
use crate::app::shell::rooms::RoomPicker;
use crate::app::state::action::Action;
use crate::app::state::load::Load;
use crate::app::state::transport::Transport;
use crate::lesson::mistake::Mistake;
use crate::rooms::builtin::Lesson;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

#[test]
fn every_mode_fits_a_small_phone_in_both_languages() {
    tour(720, 1280, 2.0);
}

#[test]
fn every_mode_fits_a_tall_phone_in_both_languages() {
    tour(390, 844, 1.0);
}

fn tour(width: u32, height: u32, scale_factor: f32) {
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
        user.act(Load::lesson(Lesson::SAMPLE_2));
        user.press(&[Digit1]);
        user.act(Transport::Seek(63));
        look_after(&mut user, &[KeyW, KeyC, KeyW, KeyC, KeyB, End, KeyB, Digit2, Digit3, Space, KeyB]);
        look_after(&mut user, &[Digit4, BracketRight, Digit6]);
        for lesson in Lesson::ALL {
            user.act(Load::lesson(lesson));
            assert_fits(&user);
        }
        user.press(&[Digit1]);
        assert_fits(&user);
        let explanation = Open(Explanation(Mistake::OneBased)).into();
        let dialogs: [Action; 5] = [
            Open(FileMenu).into(),
            Open(ViewMenu).into(),
            Open(RoomPicker).into(),
            Open(MistakePicker).into(),
            explanation,
        ];
        for dialog in dialogs {
            user.act(dialog);
            assert_fits_unless_scrolled(&user);
            user.press(&[Escape]);
        }
        user.press(&[KeyL]);
    }
}

#[test]
fn a_finger_scrolls_a_panel_without_pressing_the_button_that_it_is_on() {
    let mut user = User::new();
    user.resize(360, 640, 1.0);
    user.press(&[Digit2]);
    let touch = |user: &mut User, phase, position| {
        user.send(TouchInput { phase, position, window: user.window, force: None, id: 1 });
        user.settle();
    };
    let start = user.button("Turn left");
    touch(&mut user, TouchPhase::Started, start);
    touch(&mut user, TouchPhase::Moved, start - 40.0 * Vec2::Y);
    touch(&mut user, TouchPhase::Ended, start - 40.0 * Vec2::Y);
    let moved = user.button("Turn left");
    assert_eq!((moved.y, user.room()), (start.y - 40.0, Lesson::SAMPLE_2.room()));
    touch(&mut user, TouchPhase::Started, moved);
    touch(&mut user, TouchPhase::Ended, moved);
    assert_ne!(user.room(), Lesson::SAMPLE_2.room());
}
