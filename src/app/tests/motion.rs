//! Tests of the robot as it is drawn, frame by frame.

use super::harness::User;
use crate::app::state::transport::{Speed, Transport};
use crate::picture::art::Art;
use crate::picture::motion::Figure;
use crate::rules::{Cell, Simulation, Wording};
use crate::simulation::Side::First;
use crate::sweep::sample;
use bevy::prelude::KeyCode::*;

/// Runs this many frames, and returns the robot's figure after each.
fn film(user: &mut User, frames: usize) -> Vec<Figure> {
    let mut figures = Vec::new();
    for _ in 0..frames {
        user.frames(1);
        figures.push(user.figure());
    }
    figures
}

#[test]
fn slow_speed_is_slow_motion() {
    let mut user = User::new();
    user.act(Speed::Exactly(0.5));
    user.press(&[ArrowRight, Space]);
    // The second tick, from (7, 4) to (7, 3), comes within a quarter of a second and takes two seconds.
    let columns: Vec<_> = film(&mut user, 130).iter().map(|figure| figure.col).collect();
    assert_eq!(user.robot().tick(), 2);
    assert!(columns.windows(2).all(|pair| pair[1] <= pair[0] && pair[0] - pair[1] < 0.03));
    assert!(columns[100] > 3.2 && columns[129] < 3.02);
}

#[test]
fn a_step_is_acted_but_a_jump_snaps_and_so_does_reduced_motion() {
    let mut user = User::new();
    user.press(&[ArrowRight, ArrowRight]);
    user.frames(14);
    assert!((3.05..3.95).contains(&user.figure().col) && user.trail(First).is_empty());
    user.frames(12);
    assert!(user.figure().col == 3.0 && !user.trail(First).is_empty());
    user.press(&[End]);
    assert_eq!(user.figure().col, 1.0);
    user.press(&[KeyM, Home, ArrowRight]);
    assert_eq!((user.figure().dust, user.figure().dirt), (None, 0.0));
    user.press(&[ArrowRight]);
    assert_eq!(user.figure().col, 3.0);
}

#[test]
fn a_cleaning_draws_in_dust_but_stepping_back_onto_one_does_not() {
    let mut user = User::new();
    let has_dust = |user: &User| user.props(First).iter().any(|prop| prop.art == Art::Dot);
    user.press(&[ArrowRight]);
    user.frames(5);
    assert!(has_dust(&user));
    user.press(&[ArrowRight, ArrowLeft]);
    user.frames(5);
    assert!(!has_dust(&user));
}

#[test]
fn at_any_speed_it_keeps_to_its_path_and_ends_where_the_rules_do() {
    for speed in sample(1, [300.0, 30.0, 8.0]) {
        let mut user = User::new();
        let room = user.room();
        let edges: Vec<_> =
            Simulation::new(&room, Wording::Classic).map(|step| (step.from.cell, step.to.cell)).collect();
        user.act(Speed::Exactly(speed));
        user.act(Transport::Seek(if speed < 10.0 { 230 } else { 100 }));
        user.strike(&[Space]);
        // The run has 252 ticks. At 60 frames a second this films the rest of it, and at least a second more.
        let figures = film(&mut user, 60 * 152 / speed.max(30.0) as usize + 60);
        for figure in &figures {
            // The margin allows for the bump against the wall when the robot stops.
            let is_between = |at: f32, a: i32, b: i32| (a.min(b) as f32 - 0.14..=a.max(b) as f32 + 0.14).contains(&at);
            let is_on =
                |(a, b): &(Cell, Cell)| is_between(figure.row, a.row, b.row) && is_between(figure.col, a.col, b.col);
            assert!(edges.iter().any(is_on), "{figure:?} at {speed}");
        }
        let between_cells = figures.iter().filter(|figure| (figure.row + figure.col).fract() != 0.0).count();
        assert!(between_cells >= 5, "it jumps from cell to cell at {speed}");
        assert_eq!((user.robot().cleaned(), user.figure().row, user.figure().col), (57, 1.0, 1.0));
    }
}
