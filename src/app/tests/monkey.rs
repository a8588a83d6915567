//! Thousands of seeded random user actions. After each, tiles, HUD and simulation must agree.

use super::harness::{CONTROL, User};
use crate::app::board::framing::BoardArea;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::check::choosing::{Choose, CloseProgram};
use crate::app::modes::course::attempt::Attempt;
use crate::app::modes::course::driving::Driving;
use crate::app::modes::explore::changes::runs::{Comparing, Ticking};
use crate::app::modes::explore::changes::state::Experiment;
use crate::app::modes::explore::on_show::Activity;
use crate::app::modes::explore::pencil::editor::Editor;
use crate::app::modes::puzzle::{Game, Puzzle};
use crate::app::shell::mode::{self, Modes};
use crate::app::state::Luck;
use crate::app::state::settings::Settings;
use crate::app::widgets::button::Control;
use crate::input;
use crate::lesson::changes::Changes;
use crate::lesson::course::Task;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::picture::tile::Surface;
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::{Cell, Room, Rule, Simulation, Wording};
use crate::simulation::{Playhead, Side};
use crate::sweep::is_sweep;
use crate::words::messages::grouped;
use KeyCode::*;
use bevy::prelude::*;
use std::collections::HashSet;

#[rustfmt::skip]
const KEYS: &[KeyCode] = &[
    Space, Space, Enter, Escape, Escape, Tab, Home, End, PageUp, PageDown, Delete, F1, F2, F5, Equal, Minus, BracketLeft, BracketRight,
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowRight, Digit0, Digit1, Digit1, Digit1, Digit2, Digit3, Digit4,
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyW, KeyX, KeyZ,
];

fn act(user: &mut User, dice: &mut Dice) {
    let within = |area: Rect, dice: &mut Dice| {
        area.min + area.size() * Vec2::new(dice.below(100) as f32, dice.below(100) as f32) / 100.0
    };
    let runs_a_program = |entity| {
        let action = user.app.world().get::<Control>(entity).map(|control| &control.0);
        SolutionLanguage::ALL.iter().any(|language| action == Some(&Choose::Faulty(*language).into()))
    };
    let targets = user.reachable::<Pickable>().into_iter().filter(|entity| !runs_a_program(*entity));
    let targets: Vec<_> = targets.map(|entity| user.area(entity)).collect();
    let board = user.target::<BoardArea>().unwrap_or(Rect::new(0.0, 0.0, 1280.0, 720.0));
    match dice.below(100) {
        0..45 => user.press(&[dice.pick(KEYS)]),
        45..55 => user.chord(&[dice.pick(&[CONTROL, ShiftLeft]), dice.pick(KEYS)]),
        55..80 => user.drag(&[within(dice.pick(&targets), dice)]),
        80..91 => user.drag(&(0..dice.between(1, 3)).map(|_| within(board, dice)).collect::<Vec<_>>()),
        91..95 => user.turn_wheel(within(board, dice), dice.pick(&[-1.0, 1.0])),
        95 => user.resize(dice.between(960, 1600) as u32, dice.between(600, 1000) as u32, 1.0),
        _ => {
            let side = dice.pick(&[4, 8, 8, 70]);
            let room = input::write(&scattered(dice.between(3, side), side, 0.2, dice));
            user.paste(&[room.clone(), room.repeat(2), room[..room.len() - 3].into()][dice.pick(&[0, 0, 0, 1, 2])]);
        }
    }
    *user.desktop.clipboard.lock().unwrap() = None;
    // What was pasted is not a program, and running it would need Python.
    if user.get::<Checker>().program.is_some() {
        user.act(CloseProgram);
    }
}

#[track_caller]
fn assert_tiles(user: &User, side: Side, room: &Room, clean: &HashSet<Cell>) {
    let tiles = user.tiles(side);
    assert!(!tiles.is_empty());
    for (cell, look) in tiles {
        assert_eq!(
            (look.surface() == Surface::Wall, look.surface() == Surface::Clean),
            (room.is_wall(cell), clean.contains(&cell)),
            "{cell:?}"
        );
    }
}

fn assert_own_robot_is_shown(user: &User) {
    let Driving { run, at, .. } = user.get();
    let room = user.room();
    let ticks = run.iter().flat_map(|drive| &drive.own.ticks[..=*at as usize]);
    let clean =
        ticks.filter(|tick| tick.ran.contains(&Purpose::Mark) && !room.is_wall(tick.cell)).map(|tick| tick.cell);
    assert_tiles(user, Side::First, &room, &clean.collect());
}

/// A puzzle's boxes are marks, and not tiles.
fn assert_staged_run_is_shown(user: &User) {
    let timeline = Playhead::of(user.app.world()).timeline();
    let room = timeline.room();
    let steps =
        Simulation::new(room, Wording::Classic).with_habits(timeline.habits()).take(user.robot().tick() as usize);
    let clean = steps.filter(|step| step.rule == Rule::Clean).map(|step| step.looked_at).collect();
    let without_boxes = if user.is_in::<Puzzle>() { &user.get::<Game>().puzzle.room } else { room };
    assert_tiles(user, Side::First, without_boxes, &clean);
}

/// Returns the floor that a robot with these changes has been on after some moves, or `None` if it cannot start.
fn visited(changes: Changes, room: &Room, moves: u64) -> Option<HashSet<Cell>> {
    let misread = changes.misread(room)?;
    let path = changes.walk(&misread).take((moves as usize).saturating_add(1)).map(|stride| stride.pose.cell);
    Some(path.filter(|cell| !room.is_wall(*cell)).collect())
}

/// Runs the open room afresh, with no timeline, as far as the app says that it is.
fn assert_agreement(user: &User) {
    let room = user.room();
    // Each task of the course shows the run as one of Explore's activities does.
    let (activity, changes) = match (mode::current(user.app.world()).name(), user.get::<Attempt>().task()) {
        ("mode-puzzle" | "demo", _) | ("mode-course", Some(Task::Watch)) => return assert_staged_run_is_shown(user),
        ("mode-explore", _) => (Activity::of(user.app.world()), user.get::<Experiment>().changes),
        ("mode-course", Some(Task::FindWrongRobot(misreading, _))) => (Activity::Compare, misreading.into()),
        ("mode-course", Some(Task::MoveWall)) => (Activity::Edit, Changes::default()),
        ("mode-course", Some(Task::Predict { .. })) => (Activity::Watch, Changes::default()),
        ("mode-course", Some(Task::Build(_) | Task::Arrange)) => return assert_own_robot_is_shown(user),
        _ => return assert!(user.board(Side::First).is_none()),
    };
    let cleaned_in = |simulation: &mut Simulation, ticks: u64| -> HashSet<_> {
        simulation.take(ticks as usize).filter(|step| step.rule == Rule::Clean).map(|step| step.looked_at).collect()
    };
    let clean = match (activity, changes.misread(&room)) {
        (Activity::Watch | Activity::Predict, _) => {
            let mut simulation = Simulation::new(&room, user.get::<Settings>().wording);
            let clean = cleaned_in(&mut simulation, user.robot().tick());
            assert_eq!(user.robot(), *simulation.robot());
            clean
        }
        (_, None) => HashSet::new(),
        (Activity::WatchChanged, Some(misread)) => {
            let mut simulation = Simulation::new(&misread, Wording::Classic).with_habits(changes.habits().unwrap());
            cleaned_in(&mut simulation, user.get::<Ticking>().at)
        }
        (Activity::Edit, _) => {
            assert!(room.contains(user.get::<Editor>().cursor));
            visited(changes, &room, u64::MAX).unwrap()
        }
        (Activity::Compare, _) => {
            let moves = user.get::<Comparing>().at;
            assert_tiles(user, Side::Second, &room, &visited(changes, &room, moves).unwrap());
            visited(Changes::default(), &room, moves).unwrap()
        }
    };
    assert_tiles(user, Side::First, &room, &clean);
    assert!(user.title().split(' ').any(|word| word == clean.len().to_string()), "{}", user.title());
    if matches!(activity, Activity::Watch | Activity::Edit) && changes.is_empty() {
        assert!(user.screen().lines().any(|line| line == grouped(clean.len() as u64)), "{}", user.screen());
    }
}

/// Takes random actions, and gives the names of the modes that they reached.
fn monkey(seed: u64, actions: usize) -> HashSet<&'static str> {
    let (mut user, mut dice, mut modes) = (User::new(), Dice::new(seed), HashSet::new());
    user.app.insert_resource(Luck(Dice::new(seed)));
    for _ in 0..actions {
        act(&mut user, &mut dice);
        assert_agreement(&user);
        modes.insert(mode::current(user.app.world()).name());
    }
    modes
}

#[test]
fn a_short_rampage() {
    let modes = monkey(1, if is_sweep() { 300 } else { 80 });
    assert!(modes.len() >= 3, "it reached only {modes:?}");
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn sweep_a_long_rampage() {
    assert_eq!(monkey(2, 2000).len(), User::new().get::<Modes>().all.len());
}
