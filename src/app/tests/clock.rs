//! The clock: its speed, its requests for frames, and the messages that announce ticks and jumps.

use super::harness::{User, frame_rate};
use crate::app::state::clock::Clock;
use crate::app::state::transport::Speed;
use crate::rules::Wording;
use crate::simulation::Ticked;
use crate::simulation::playhead::Jumped;
use crate::sweep::sample;
use KeyCode::*;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

#[test]
fn play_keeps_its_speed_and_asks_for_every_frame_at_any_frame_rate() {
    for rate in sample(2, [30, 144, 360]) {
        let mut user = User::new();
        // Run past the warm-up, in which every frame is drawn anyway.
        user.app.insert_resource(frame_rate(5.0));
        user.frames(25);
        user.app.insert_resource(frame_rate(rate.into()));
        user.strike(&[Space]);
        for frame in 0..rate * 11 / 10 {
            user.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
            user.frames(1);
            assert!(!user.get::<Messages<RequestRedraw>>().is_empty(), "it stalls on frame {frame} of {rate}");
        }
        assert_eq!(user.robot().tick(), 4, "at {rate} frames a second");
    }
}

/// Collects the label of each rule that is announced, and "jump" for each jump.
#[derive(Resource, Default)]
struct Heard(Vec<&'static str>);

#[test]
fn every_tick_is_announced_however_many_a_frame_holds_and_a_seek_is_no_tick() {
    let mut user = User::new();
    let listen = |mut ticks: MessageReader<Ticked>, mut jumps: MessageReader<Jumped>, mut heard: ResMut<Heard>| {
        heard.0.extend(ticks.read().map(|Ticked(step)| step.rule.label(Wording::Classic)));
        heard.0.extend(jumps.read().map(|_| "jump"));
    };
    user.app.init_resource::<Heard>().add_systems(Last, listen);
    user.act(Speed::Exactly(1e5));
    user.press(&[ArrowRight]);
    user.chord(&[ShiftLeft, ArrowRight]);
    user.press(&[Space, Home]);

    let trace = include_str!("../../../tests/data/traces/sample-2.classic.jsonl");
    let rules = trace.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["rule"].clone());
    assert_eq!(rules.chain(["jump".into()]).collect::<Vec<_>>(), user.get::<Heard>().0);
}

#[test]
fn check_and_the_demo_give_the_speed_back() {
    let mut user = User::new();
    let speed = |user: &User| user.get::<Clock>().speed;
    user.press(&[Equal, Digit3, Minus]);
    assert_eq!(speed(&user), 2.0);
    user.press(&[F5, Space]);
    assert_eq!(speed(&user), 8.0);
    user.press(&[Digit3]);
    assert_eq!(speed(&user), 2.0);
}
