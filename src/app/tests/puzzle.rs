//! Tests Puzzle.

use super::harness::{CONTROL, User};
use super::layout::assert_fits;
use crate::app::modes::explore::Explore;
use crate::app::modes::puzzle::{Game, Puzzle};
use crate::app::shell::cheer::Cheer;
use crate::app::state::settings::Preference;
use crate::picture::mark::Mark;
use crate::picture::tile::Surface;
use crate::rooms::built_in::bundled;
use crate::rooms::link::{Link, Showing};
use crate::rules::{Cell, Heading};
use crate::simulation::Side::First;
use crate::sweep::sample;
use crate::words::messages::Language;
use KeyCode::*;
use bevy::prelude::*;

/// A corridor with a nook, and the robot on (1, 2).
const ROOM: &str = "5 7\n1 2 0\n1111111\n1000001\n1111011\n1111011\n1111111";

fn link(room: &str, boxes: u8) -> String {
    let link = Link { room: bundled(room), showing: Showing { puzzle: Some(boxes), ..default() } };
    format!("index.html#{}", link.fragment().unwrap())
}

fn tap(user: &mut User, cell: Cell) {
    user.drag(&[user.place(cell.row, cell.col)]);
}

fn run(user: &mut User) {
    user.press(&[Enter]);
    while !user.robot().has_stopped() {
        user.frames(10);
    }
    user.frames(2);
}

#[test]
fn a_player_puts_down_a_box_watches_the_run_and_is_scored_against_the_best() {
    let mut user = User::new();
    user.app.insert_resource(Game::easy(3));
    user.click("Play");
    let puzzle = user.get::<Game>().puzzle.clone();
    user.sees(&format!("On its own\n{}\nWith you\n?\nThe best\n{}\n", puzzle.unaided, puzzle.best));
    assert_eq!(user.count(First, Surface::Clean) as u64, puzzle.unaided);

    let unvisited = puzzle.room.cells().find(|cell| user.tiles(First)[cell].surface() == Surface::Missed).unwrap();
    tap(&mut user, unvisited);
    user.press(&[Enter, Enter]);
    user.sees("Just the same.\nIt never came to your box.");

    tap(&mut user, puzzle.best_help.boxes[0]);
    while user.get::<Game>().help.heading != puzzle.best_help.heading {
        tap(&mut user, puzzle.room.start().cell);
    }
    assert!(user.marks(First).contains(&(puzzle.best_help.boxes[0], Mark::Carton)));
    run(&mut user);
    user.sees("Perfect!");
    assert_eq!(user.count(First, Surface::Clean), puzzle.room.floor_count() - 1);
    assert!(user.app.world().contains_resource::<Cheer>());

    user.press(&[Enter]);
    user.sees("You have 2 boxes.");
}

#[test]
fn it_is_played_by_keys_alone_and_shows_the_best_only_after_a_try() {
    let mut user = User::new();
    user.paste(&link(ROOM, 1));
    user.click("Show the best");
    user.sees("Help it clean more!");
    user.press(&[Space]);
    assert_eq!(user.get::<Game>().help.heading, Heading::East);
    user.press(&[ArrowUp, ArrowRight, Space]);
    assert_eq!(user.marks(First), [(Cell::new(1, 3), Mark::Carton), (Cell::new(1, 3), Mark::Cursor)]);
    assert_eq!(user.count(First, Surface::Clean), 2, "the old path is shown only as far as it still holds");
    run(&mut user);
    // The box shuts the robot in with (1, 1).
    user.sees("With you\n2\n");
    user.click("Show the best");
    user.press(&[Enter]);
    user.sees("This is the best way.");
    user.sees("With you\n2\n");
    assert_eq!(user.robot().cleaned(), user.get::<Game>().puzzle.best);
}

#[test]
fn a_link_carries_the_puzzle_and_not_the_players_boxes() {
    let mut user = User::new();
    user.paste(&link(ROOM, 2));
    tap(&mut user, Cell::new(1, 4));
    user.press(&[KeyK]);
    assert_eq!(user.desktop.clipboard.lock().unwrap().clone(), Some(link(ROOM, 2)));

    user.paste("index.html#room=spiral&puzzle=1");
    user.sees("a puzzle's room is at most 12 × 12");
    user.press(&[Escape]);
    user.paste("index.html#room=sample-2&puzzle=3");
    user.sees("The link's puzzle is “3”");
}

#[test]
fn the_open_room_and_its_edits_wait_and_opening_another_leaves_the_puzzle() {
    let mut user = User::new();
    user.press(&[KeyE, Space, KeyE, Home, ArrowRight, ArrowRight]);
    let edited = user.room();
    user.press(&[Digit4, Space, Enter, KeyW, KeyW, Digit1]);
    assert!(user.room() == edited && user.robot().tick() == 2);
    user.chord(&[CONTROL, KeyZ]);
    user.press(&[Digit4]);
    assert!(user.is_in::<Puzzle>());
    user.press(&[KeyN]);
    assert!(user.is_in::<Explore>() && user.robot().pose() == user.room().start());
}

#[test]
fn every_stage_fits_a_phone_a_small_window_and_a_projector_with_large_text() {
    for (width, height, text_size, keys) in sample(
        2,
        [
            (360, 560, 100, [Digit4; 2]),
            (1024, 768, 175, [F5, KeyA]),
            (960, 540, 100, [Digit4; 2]),
            (1200, 680, 100, [Digit4; 2]),
        ],
    ) {
        let mut user = User::new();
        user.resize(width, height, 1.0);
        user.act(Preference::TextSize(text_size));
        user.press(&keys);
        for _ in ["planning", "running", "scored"] {
            for _ in Language::ALL {
                assert_fits(&user);
                user.press(&[KeyL]);
            }
            user.press(&[Enter]);
        }
    }
}
