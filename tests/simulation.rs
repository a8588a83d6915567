//! The simulation's systems in an app of their own, with no window and no rendering.
#![cfg(feature = "window")]

use bevy::prelude::*;
use robovac::rules::{Rule, Timeline, Wording};
use robovac::simulation::{self, Counter, DueTicks, Playhead, Surface, Ticked, Tiles, Viewport};

#[test]
fn each_tick_applies_one_rule_and_the_tiles_and_the_counter_follow() {
    let room = robovac::input::read(include_bytes!("data/rooms/sample-2.txt")).unwrap().remove(0);
    let mut app = App::new();
    app.add_plugins(simulation::plugin);
    let viewport = Some(Viewport::new(&room, (500.0, 500.0), 1.0, default()));
    let board = app.world_mut().spawn(Tiles { viewport, ..default() }).id();
    let counter = app.world_mut().spawn((Counter, Text::default())).id();
    app.world_mut().spawn(Playhead::at_start(Timeline::new(room, Wording::Classic)));

    // Plays some ticks. Returns the rules that fired, the surface of the robot's first cell, (7, 4), and the counter.
    let mut play = |ticks| {
        app.world_mut().resource_mut::<DueTicks>().count = ticks;
        app.update();
        let world = app.world_mut();
        let rules: Vec<_> = world.resource_mut::<Messages<Ticked>>().drain().map(|Ticked(step)| step.rule).collect();
        let surface = world.get::<Tiles>(board).unwrap().looks[7 * 10 + 4].surface();
        (rules, surface, world.get::<Text>(counter).unwrap().0.clone())
    };
    assert_eq!(play(0), (vec![], Surface::Dirty, "0".into()));
    assert_eq!(play(1), (vec![Rule::Clean], Surface::Clean, "1".into()));
    assert_eq!(play(1), (vec![Rule::TurnAndAdvance], Surface::Clean, "1".into()));
    assert_eq!(play(1), (vec![Rule::Clean], Surface::Clean, "2".into()));

    // Sample 2 takes 252 ticks.
    let (rules, _, count) = play(1000);
    assert_eq!((rules.len(), rules.last(), count.as_str()), (249, Some(&Rule::Stop), "57"));
}
