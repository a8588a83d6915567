//! Tests watching the correct robot.

use super::harness::{CONTROL, User};
use crate::app::Launch;
use crate::app::board::framing::BoardArea;
use crate::app::shell::transport_bar::SeekBar;
use crate::app::state::action::Action;
use crate::app::state::clock::Clock;
use crate::app::state::document::Load;
use crate::app::state::transport::{Speed, Transport};
use crate::app::widgets::button::Control;
use crate::picture::mark::Mark;
use crate::picture::tile::Surface;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::generate::walled;
use crate::rooms::link::Showing;
use crate::rules::{Cell, Heading, Pose, Wording};
use crate::simulation::Side::First;
use crate::sweep::sample;
use KeyCode::*;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use serde_json::Value;

fn trace(wording: Wording) -> Vec<Value> {
    let text = match wording {
        Wording::Classic => include_str!("../../../tests/data/traces/sample-2.classic.jsonl"),
        Wording::Revised => include_str!("../../../tests/data/traces/sample-2.2023.jsonl"),
    };
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_shows(user: &User, tick: &Value) {
    assert_eq!(user.robot().tick(), tick["tick"]);
    assert_eq!(user.count(First, Surface::Clean), tick["cleaned"]);
    user.sees(&format!("CLEANED\n{}\n", tick["cleaned"]));
    user.sees(&format!("row {}, column {}\n", tick["row"], tick["col"]));
    user.sees(&format!("(d = {})\n", tick["d"]));
    user.sees(&format!("tick {} /", tick["tick"]));
    assert!(user.title().ends_with(&format!("sample-2 · {} cleaned", tick["cleaned"])));
}

#[test]
fn one_tick_is_one_rule_and_the_tiles_and_hud_follow() {
    for wording in sample(1, Wording::ALL) {
        let showing = Showing { wording: Some(wording), ..default() };
        let mut user = User::launching(Launch { showing, paused: true, speed: Some(60.001), ..default() }, None);
        user.strike(&[Space]);
        for tick in trace(wording) {
            user.frames(1);
            assert_shows(&user, &tick);
        }
        assert!(!user.get::<Clock>().is_playing);
        user.sees("Stopped. The answer is 57, with 2 cells missed.");
        assert_eq!(user.count(First, Surface::Missed), 2);
    }
}

#[test]
fn play_at_the_end_starts_over() {
    let mut user = User::new();
    user.press(&[End, Space]);
    assert!(user.get::<Clock>().is_playing && user.robot().tick() < 5);
}

#[test]
fn stepping_back_undoes_each_tick() {
    let mut user = User::new();
    user.press(&[End]);
    for tick in trace(Wording::Classic).iter().rev().skip(1).take(60) {
        user.strike(&[ArrowLeft]);
        user.frames(1);
        assert_shows(&user, tick);
    }
    user.press(&[Home, PageUp]);
    assert_eq!((user.robot().tick(), user.count(First, Surface::Clean)), (0, 0));
}

#[test]
fn the_clock_keeps_its_speed_from_slowest_to_fastest() {
    let mut user = User::new();
    user.act(Load::built_in(BuiltInRoom::named("showpiece").unwrap()));
    for (key, frames, ticks) in [(Minus, 125, 1), (Equal, 3, 5000)] {
        (0..20).for_each(|_| user.strike(&[key]));
        user.press(&[Home]);
        user.strike(&[Space]);
        user.frames(frames);
        assert_eq!(user.robot().tick(), ticks);
    }
}

#[test]
fn moves_reversals_and_the_timeline_can_be_jumped_along() {
    let (mut user, trace) = (User::new(), trace(Wording::Classic));
    (0..4).for_each(|_| user.chord(&[ShiftLeft, ArrowRight]));
    assert_eq!((user.robot().moves(), user.robot().pose()), (4, Pose::new(Cell::new(9, 4), Heading::South)));
    user.chord(&[ShiftLeft, ArrowLeft]);
    assert_eq!(user.robot().tick(), 6);

    user.press(&[BracketRight, BracketRight, BracketLeft]);
    assert_shows(&user, trace.iter().find(|tick| tick["rule"] == "2c").unwrap());

    let track = user.target::<SeekBar>().unwrap();
    user.point(track.center());
    user.settle();
    user.sees("The pink marks are where it backs up");
    user.drag(&[track.min + 3.0, Vec2::new(track.center().x, 0.0)]);
    assert_shows(&user, &trace[125]);
}

#[test]
fn a_clicked_rule_pauses_the_run_and_space_acts_once() {
    let mut user = User::new();
    user.click("2c");
    user.click("Pause whenever this rule fires");
    user.act(Speed::Exactly(1e5));
    user.press(&[Tab, Space]);
    assert_shows(&user, trace(Wording::Classic).iter().find(|tick| tick["rule"] == "2c").unwrap());
    user.click("2c");
    user.click("Pause whenever this rule fires");
    user.press(&[Space]);
    assert!(user.robot().has_stopped());
}

#[test]
fn switching_wording_and_language_stays_on_the_same_move() {
    let mut user = User::new();
    for tick in [0, 1, 114, 115, 200, 252] {
        user.act(Transport::Seek(tick));
        let state = |user: &User| {
            (user.robot().moves(), user.robot().cleaned(), user.robot().pose().cell, user.robot().has_stopped())
        };
        let before = state(&user);
        user.press(&[KeyW, KeyL]);
        assert_eq!(state(&user), before);
        user.sees("3-1\n좌회전");
        user.press(&[KeyW, KeyL]);
    }
}

#[test]
fn a_cell_tells_its_story_and_a_click_goes_there() {
    let mut user = User::new();
    user.drag(&[user.place(7, 3)]);
    user.sees("(7, 3) is number 2 in the cleaning order, at tick 3.");
    assert_eq!(user.robot().tick(), 3);
    user.drag(&[user.place(6, 6)]);
    user.sees("next to it, on (5, 6), but went west");
    assert_eq!(user.robot().pose(), Pose::new(Cell::new(5, 6), Heading::South));
    user.sees("Why (6, 6) stays dirty");
    user.sees("(5, 5) is dirty and comes third, so it goes there. (6, 6) would have come fourth");
    let marks = user.marks(First);
    let sides = [(5, 7), (4, 6), (5, 5), (6, 6)].map(|(row, col)| Cell::new(row, col));
    assert!(sides.into_iter().zip((1..).map(Mark::Tried)).all(|mark| marks.contains(&mark)), "{marks:?}");
    assert!(marks.contains(&(sides[3], Mark::Name(sides[3]))));
    user.press(&[ArrowRight]);
    assert!(!user.screen().contains("stays dirty"));
}

#[test]
fn overlays_switch_off() {
    let mut user = User::new();
    let sprites = |user: &mut User| user.app.world_mut().query::<&Sprite>().iter(user.app.world()).count();
    assert!(!user.screen().contains("Trail"), "the switches are folded away");
    user.click("Legend, zoom");
    user.press(&[End]);
    assert!(!user.trail(First).is_empty());
    let with_order = sprites(&mut user);
    user.click("Order");
    user.click("Trail");
    // Numbers 1 to 57 have 105 digits, and the robot stands on number 56.
    assert_eq!(with_order - sprites(&mut user), 103);
    assert!(user.trail(First).is_empty());
}

#[test]
fn the_end_is_a_result_and_fast_play_has_no_sentences() {
    let mut user = User::new();
    user.press(&[Space]);
    user.frames(40);
    user.sees("It was facing north, so its left was west.");
    user.press(&[Equal]);
    user.sees("Pause or slow down");
    assert!(!user.screen().contains("% 4") && !user.screen().contains("so the robot"));

    user.press(&[End]);
    user.sees("57\nStopped. The answer is 57, with 2 cells missed.\nFloor stays dirty because the robot sees only");
    user.paste("3 6\n1 1 0\n111111\n100101\n111111");
    user.press(&[End]);
    user.sees("walls cut it off");
}

#[test]
fn one_key_hides_the_controls_and_brings_them_back() {
    let mut user = User::new();
    user.press(&[KeyH]);
    user.sees("A wall behind?");
    user.press(&[KeyG, KeyH]);
    for key in [KeyB, Escape] {
        user.press(&[KeyB, Home, ArrowRight]);
        assert!(user.reachable::<Control>().is_empty());
        user.sees("Sample 2\nThe cell underneath, (7, 4), was dirty");
        user.sees("1\nof 59 cleaned\n1  Clean\n");
        user.press(&[key]);
        user.sees("Predict");
    }
}

#[test]
fn zoom_and_pan_take_some_frames_unless_motion_is_reduced() {
    let mut user = User::new();
    user.act(Load::built_in(BuiltInRoom::named("showpiece").unwrap()));
    let course = |user: &mut User, keys: &[KeyCode]| {
        user.strike(keys);
        let mut places = Vec::new();
        for _ in 0..50 {
            user.frames(1);
            places.push(user.place(20, 20));
        }
        places.dedup();
        places.len()
    };
    assert!(course(&mut user, &[KeyZ]) > 8 && course(&mut user, &[KeyZ]) > 8);
    assert!(course(&mut user, &[CONTROL, ArrowLeft]) > 8);
    assert_eq!(user.board(First).unwrap().0.viewport.cell_size().fract(), 0.0, "it comes to rest on whole pixels");
    user.press(&[KeyM]);
    assert_eq!(course(&mut user, &[KeyZ]), 1);
}

#[test]
fn a_paused_window_stops_asking_for_frames() {
    let mut user = User::new();
    let asks = |user: &User| user.get::<Messages<RequestRedraw>>().iter_current_update_messages().count() > 0;
    user.frames(130);
    assert!(!asks(&user));
    user.strike(&[ArrowRight]);
    user.frames(1);
    assert!(asks(&user));
}

#[test]
fn a_large_room_is_recorded_in_the_background_and_can_be_followed_closely() {
    let mut user = User::new();
    let room = walled(300, 300, Pose::new(Cell::new(150, 150), Heading::North), |_| false);
    user.act(Action::from(Load::named("large", room)).then(Transport::Seek(50_000)));
    assert_eq!(user.robot().tick(), 50_000);
    user.press(&[KeyZ; 9]);
    user.frames(40);
    let sees_robot = |user: &User| user.tiles(First).contains_key(&user.robot().pose().cell);
    user.press(&[End]);
    assert!(user.tiles(First).len() < 400 && sees_robot(&user));
    let middle = user.target::<BoardArea>().unwrap().center();
    user.drag(&[middle, middle + 2000.0]);
    assert!(!sees_robot(&user));
    user.click("Fit");
    user.frames(60);
    assert!(user.tiles(First).contains_key(&Cell::new(0, 0)) && user.tiles(First).contains_key(&Cell::new(299, 299)));
}
