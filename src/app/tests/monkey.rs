//! Thousands of seeded random user actions. After each, tiles, HUD and simulation must agree.

use super::harness::{CONTROL, User};
use crate::app::board::framing::BoardArea;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::check::choosing::{Choose, CloseProgram};
use crate::app::modes::compare::pairing::Comparing;
use crate::app::modes::course::attempt::Attempt;
use crate::app::modes::edit::editor::Editor;
use crate::app::modes::puzzle::{Game, Puzzle};
use crate::app::shell::mode::{self, Modes};
use crate::app::state::Luck;
use crate::app::state::settings::Settings;
use crate::app::widgets::button::Control;
use crate::input;
use crate::lesson::course::Task;
use crate::lesson::solution::SolutionLanguage;
use crate::picture::tile::Surface;
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::{Cell, Room, Rule, Simulation};
use crate::simulation::{Playhead, Side};
use crate::sweep::is_sweep;
use crate::words::messages::grouped;
use KeyCode::*;
use bevy::prelude::*;
use std::collections::HashSet;

#[rustfmt::skip]
const KEYS: &[KeyCode] = &[
    Space, Space, Enter, Escape, Escape, Tab, Home, End, PageUp, PageDown, Delete, F1, F2, F5, Equal, Minus, BracketLeft, BracketRight,
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ArrowRight, Digit0, Digit1, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7,
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyW, KeyX, KeyZ,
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
    let bench = &user.get::<Attempt>().workbench;
    let room = user.room();
    let ticks = bench.assembly.as_ref().unwrap().test_drive.own.ticks[..=bench.at].iter();
    let clean = ticks.filter(|tick| tick.rule == Some(Rule::Clean)).map(|tick| tick.cell);
    assert_tiles(user, Side::First, &room, &clean.collect());
}

/// A puzzle's boxes are marks, and not tiles.
fn assert_staged_run_is_shown(user: &User) {
    let room = Playhead::of(user.app.world()).timeline().room();
    if user.is_in::<Puzzle>() && user.get::<Game>().has_new_help() {
        return assert!(user.robot().has_stopped());
    }
    let steps = Simulation::new(room, user.get::<Settings>().wording).take(user.robot().tick() as usize);
    let clean = steps.filter(|step| step.rule == Rule::Clean).map(|step| step.looked_at).collect();
    let without_boxes = if user.is_in::<Puzzle>() { &user.get::<Game>().puzzle.room } else { room };
    assert_tiles(user, Side::First, without_boxes, &clean);
}

/// Runs the open room afresh, with no timeline, as far as the app says that it is.
fn assert_agreement(user: &User) {
    let room = user.room();
    let tab = mode::current(user.app.world()).name();
    if matches!(tab, "mode-puzzle" | "demo") {
        return assert_staged_run_is_shown(user);
    }
    // Each task of the course shows the run as one of the other modes does.
    let mode = match (tab, user.get::<Attempt>().task()) {
        ("mode-course", Some(Task::FindWrongRobot(..))) => "mode-compare",
        ("mode-course", Some(Task::MoveWall)) => "mode-edit",
        ("mode-course", Some(Task::Predict { .. })) => "mode-watch",
        ("mode-course", Some(Task::Build(_))) => return assert_own_robot_is_shown(user),
        ("mode-course", _) => return assert!(user.board(Side::First).is_none()),
        _ => tab,
    };
    let comparing = user.get::<Comparing>();
    let mut simulation = Simulation::new(&room, user.get::<Settings>().wording);
    let mut clean = HashSet::new();
    let is_behind = |simulation: &Simulation| match mode {
        "mode-edit" => true,
        "mode-compare" => comparing.comparison().is_some() && simulation.robot().moves() <= comparing.at,
        _ => simulation.robot().tick() < user.robot().tick(),
    };
    while is_behind(&simulation)
        && let Some(step) = simulation.next()
    {
        clean.extend((step.rule == Rule::Clean).then_some(step.looked_at));
    }
    match mode {
        "mode-check" => {
            return assert!(user.board(Side::First).is_none());
        }
        "mode-watch" | "mode-predict" => assert_eq!(user.robot(), *simulation.robot()),
        "mode-edit" => assert!(room.contains(user.get::<Editor>().cursor)),
        "mode-compare" if comparing.comparison().is_some() => {
            let misread = comparing.misreading.misread(&room).unwrap();
            let path =
                comparing.misreading.walk(&misread).take(comparing.at as usize + 1).map(|stride| stride.pose.cell);
            assert_tiles(user, Side::Second, &room, &path.filter(|cell| !room.is_wall(*cell)).collect());
        }
        "mode-compare" => assert!(comparing.misreading.misread(&room).is_none()),
        other => panic!("the monkey does not know {other}"),
    }
    assert_tiles(user, Side::First, &room, &clean);
    assert!(user.title().split(' ').any(|word| word == clean.len().to_string()), "{}", user.title());
    if matches!(mode, "mode-watch" | "mode-edit") || comparing.comparison().is_some_and(|_| tab == "mode-compare") {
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
