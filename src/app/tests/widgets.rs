//! Pointing, focus, scrolling, and what a screen reader is told.

use super::harness::User;
use crate::app::modes::explore::changes::actions::ChangeRules;
use crate::app::modes::explore::on_show::Activity;
use crate::app::shell::dialog::Overlay;
use crate::app::widgets::button::Control;
use crate::app::widgets::scroller::Scroller;
use crate::lesson::misreading::Misreading;
use KeyCode::*;
use bevy::a11y::AccessibilityNode;
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::ScrollbarThumb;

#[test]
fn a_button_acts_when_the_left_button_is_released_on_it() {
    let mut user = User::new();
    user.drag(&[user.button("Edit room"), user.button("Predict")]);
    user.mouse(MouseButton::Right, Pressed);
    user.mouse(MouseButton::Right, Released);
    user.mouse(MouseButton::Left, Pressed);
    user.settle();
    assert!(user.is_at(Activity::Watch));
    user.mouse(MouseButton::Left, Released);
    user.settle();
    assert!(user.is_at(Activity::Predict));
}

/// Drags a finger through the points, all within one frame, as on a slow machine.
fn touch(user: &mut User, points: &[Vec2]) {
    let moves = points[1..].iter().map(|point| (TouchPhase::Moved, *point));
    let end = (TouchPhase::Ended, points[points.len() - 1]);
    for (phase, position) in [(TouchPhase::Started, points[0])].into_iter().chain(moves).chain([end]) {
        user.touch(3, phase, position);
    }
    user.settle();
}

#[test]
fn a_finger_presses_buttons_and_paints() {
    let mut user = User::new();
    let tab = user.button("Edit room");
    touch(&mut user, &[tab]);
    assert!(user.is_at(Activity::Edit));
    let stroke = [user.place(1, 1), user.place(1, 3)];
    touch(&mut user, &stroke);
    assert_eq!(user.room().floor_count(), 59 - 3);
}

#[test]
fn clicks_and_keys_in_one_frame_keep_their_order() {
    let mut user = User::new();
    let tabs = [user.button("Predict"), user.button("Edit room")];
    for tab in tabs {
        user.point(tab);
        user.mouse(MouseButton::Left, Pressed);
        user.mouse(MouseButton::Left, Released);
    }
    user.chord(&[Space]);
    assert!(user.is_at(Activity::Edit) && user.room().floor_count() == 59 - 1);
}

#[test]
fn a_click_beside_a_dialog_closes_it_and_reaches_nothing_under_it() {
    let mut user = User::new();
    let tab = user.button("Edit room");
    user.press(&[KeyR]);
    user.drag(&[user.button("Close") - Vec2::new(330.0, 0.0)]);
    assert!(user.get::<Overlay>().is_open());
    user.drag(&[tab]);
    assert!(!user.get::<Overlay>().is_open() && user.is_at(Activity::Watch));
}

/// Returns the name of the button that has the focus.
fn focused(user: &User) -> Option<&str> {
    Some(&user.app.world().get::<AccessibleLabel>(user.get::<InputFocus>().get()?)?.0)
}

fn tab_to(user: &mut User, name: &str) {
    for _ in 0..60 {
        user.strike(&[Tab]);
        user.frames(1);
        if focused(user) == Some(name) {
            return;
        }
    }
    panic!("Tab does not reach {name:?}");
}

#[test]
fn the_focus_stays_on_its_button_or_goes_with_it() {
    let mut user = User::new();
    tab_to(&mut user, "To the end");
    user.act(ChangeRules(Misreading::Clockwise.into()));
    assert_eq!(focused(&user), Some("To the end"));
    user.press(&[KeyE]);
    assert_eq!(focused(&user), None);

    user.click("Size and more");
    tab_to(&mut user, "Clear walls");
    user.press(&[KeyE, Enter]);
    assert!(focused(&user).is_none() && user.room().floor_count() == 59);
}

#[test]
fn a_button_that_becomes_grey_keeps_enter_from_the_board() {
    let mut user = User::new();
    user.press(&[KeyE, Space]);
    tab_to(&mut user, "Undo");
    user.press(&[Enter, Enter, Tab]);
    assert_eq!((user.room().floor_count(), focused(&user)), (59, Some("Size and more")));
}

#[test]
fn a_modes_own_key_takes_enter_back_from_a_button() {
    let mut user = User::new();
    tab_to(&mut user, "Edit room");
    user.sees("see the answer follow (E)");
    user.press(&[Enter, ArrowRight, Enter]);
    assert_eq!(user.room().floor_count(), 59 - 1);
}

#[test]
fn tab_stays_inside_a_dialog() {
    let mut user = User::new();
    tab_to(&mut user, "View");
    user.press(&[Enter]);
    let order = [(); 10].map(|()| {
        user.press(&[Tab]);
        focused(&user).unwrap().to_owned()
    });
    assert_eq!(order[..3], ["Smaller text", "Larger text", "Full screen"]);
    assert_eq!(order[8..], ["Play the demo", "Smaller text"]);
}

#[test]
fn a_long_source_scrolls_by_keys_by_the_wheel_and_by_its_bar() {
    let mut user = User::new();
    user.resize(960, 540, 1.0);
    user.press(&[Digit3]);
    user.paste(&format!("first_line\n{}last_line", "pass\n".repeat(45)));
    let pane = user.target::<Scroller>().unwrap();
    let shows = |user: &User, words: &str| {
        let (text, _) = user.texts().into_iter().find(|(_, text)| text.contains(words)).unwrap();
        pane.inflate(1.0).contains(user.area(text).min) && pane.inflate(1.0).contains(user.area(text).max)
    };
    let ends_in_sight = |user: &User| [shows(user, "first_line"), shows(user, "last_line")];
    assert_eq!(ends_in_sight(&user), [true, false]);

    user.press(&[PageDown; 5]);
    assert_eq!(ends_in_sight(&user), [false, true]);
    user.press(&[Home]);
    assert_eq!(ends_in_sight(&user), [true, false]);
    user.press(&[End]);
    assert_eq!(ends_in_sight(&user), [false, true]);
    user.turn_wheel(pane.center(), 20.0);
    assert_eq!(ends_in_sight(&user), [true, false]);
    let thumb = user.target::<ScrollbarThumb>().unwrap().center();
    user.drag(&[thumb, thumb + Vec2::new(40.0, 300.0)]);
    assert_eq!(ends_in_sight(&user), [false, true]);
}

#[test]
fn every_button_has_a_name_for_a_screen_reader() {
    let mut user = User::new();
    for key in [Digit1, KeyP, KeyE, Digit2, Digit3, KeyR, KeyL] {
        user.press(&[key]);
        for button in user.reachable::<Control>() {
            let node = user.app.world().get::<AccessibilityNode>(button).unwrap();
            assert_eq!(format!("{:?}", node.role()), "Button");
            assert!(node.label().is_some_and(|name| name.contains(char::is_alphabetic)), "{:?} after {key:?}", **node);
        }
    }
}

#[test]
fn a_screen_reader_is_told_the_count_and_the_reason() {
    let mut user = User::new();
    let told = |user: &User, name: &str| {
        let nodes = user.reachable::<Label>().into_iter().filter_map(|text| user.app.world().get(text));
        let mut named = nodes.filter(|node: &&AccessibilityNode| node.label() == Some(name));
        named.next().unwrap().value().unwrap().to_owned()
    };
    assert_eq!(told(&user, "CLEANED"), "0");
    user.press(&[End]);
    assert_eq!(told(&user, "CLEANED"), "57");
    assert!(told(&user, "WHY").contains("wall"));
}
