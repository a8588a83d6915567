//! Tests Puzzle.

use super::harness::{CONTROL, User, frame_rate};
use super::layout::assert_fits;
use crate::app::modes::explore::Explore;
use crate::app::modes::puzzle::{Game, GameStage, Puzzle};
use crate::app::shell::cheer::Cheer;
use crate::app::state::progress::Progress;
use crate::app::state::settings::Preference;
use crate::lesson::ladder::Rung;
use crate::lesson::puzzle::RoomPuzzle;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::tile::Surface;
use crate::rooms::built_in::bundled;
use crate::rooms::link::{Link, Showing};
use crate::rules::{Cell, Heading, Pose};
use crate::simulation::Playhead;
use crate::simulation::Side::First;
use crate::sweep::sample;
use crate::words::messages::Language;
use crate::words::sentences::puzzle::choice;
use KeyCode::*;
use bevy::prelude::*;

/// A corridor with a dead end in the west and a nook in the east, and the robot on (2, 3).
const ROOM: &str = "5 7\n2 3 0\n1111111\n1011111\n1000001\n1111001\n1111111";

fn link(room: &str, boxes: u8) -> String {
    let link = Link { room: bundled(room), showing: Showing { puzzle: Some(boxes), ..default() } };
    format!("index.html#{}", link.fragment().unwrap())
}

fn tap(user: &mut User, cell: Cell) {
    user.drag(&[user.place(cell.row, cell.col)]);
}

fn run(user: &mut User) {
    user.press(&[Enter]);
    user.app.insert_resource(frame_rate(10.0));
    while !matches!(user.get::<Game>().stage, GameStage::Scored(_)) {
        user.frames(1);
    }
    user.frames(2);
}

#[test]
fn a_miss_shows_where_dirt_was_passed_by_and_the_second_brings_a_hint() {
    let mut user = User::new();
    user.click("Play");
    user.sees("1. Left comes first");
    user.sees("On its own\n6\nWith you\n?\nThe best\n9\n");
    tap(&mut user, Cell::new(1, 4));
    assert_eq!(user.get::<Game>().help.heading, Heading::North, "this rung has no turning");

    // The robot comes down onto (2, 2), and takes its right before the cell ahead.
    user.press(&[Enter, Enter]);
    user.sees("the moment when it passed dirt by.");
    assert_eq!(user.robot().pose(), Pose::new(Cell::new(2, 2), Heading::South));
    assert!(user.marks(First).contains(&(Cell::new(3, 2), Mark::Framed(Judgement::Wrong))));
    assert!(!user.screen().contains("Hint") && user.buttons("Show the best").is_empty());

    tap(&mut user, Cell::new(3, 4));
    run(&mut user);
    user.sees("Hint: Block the way");
    user.sees("Show the best");
    user.press(&[Enter]);
    assert!(user.marks(First).contains(&(Cell::new(1, 3), Mark::Subject)));
    tap(&mut user, Cell::new(1, 3));
    run(&mut user);
    user.sees("Perfect!");
    assert_eq!(user.count(First, Surface::Clean), 9);
    assert!(user.app.world().contains_resource::<Cheer>());
}

#[test]
fn a_win_counts_though_another_puzzle_is_opened_while_it_plays() {
    let mut user = User::new();
    user.click("Play");
    tap(&mut user, Cell::new(1, 3));
    user.press(&[Enter]);
    user.click("3");
    assert!(user.get::<Progress>().has_done("play-left-first"));
}

#[test]
fn moving_the_box_redraws_the_whole_path_and_cleans_nothing() {
    let mut user = User::new();
    user.click("Play");
    // The cells that each path covers were worked out from the rules.
    for (cell, covered) in [(Cell::new(3, 4), 6), (Cell::new(1, 3), 9), (Cell::new(2, 1), 8)] {
        tap(&mut user, cell);
        let end = Playhead::of(user.app.world()).timeline().end().robot;
        assert_eq!((end.cleaned(), end.moves()), (covered, user.board(First).unwrap().0.scene.moves));
        assert!(!user.trail(First).is_empty() && user.count(First, Surface::Clean) == 0);
    }
}

#[test]
fn the_whole_ladder_is_climbed_and_remembered_and_leads_to_generated_puzzles() {
    let home = tempfile::tempdir().unwrap();
    let mut user = User::at_home_in(home.path());
    user.resize(390, 664, 1.0);
    user.press(&[Digit4]);
    for rung in Rung::ALL {
        assert_eq!(user.get::<Game>().rung, Some(rung));
        let RoomPuzzle { room, best_help, .. } = user.get::<Game>().puzzle.clone();
        best_help.boxes.iter().for_each(|cell| tap(&mut user, *cell));
        while user.get::<Game>().help.heading != best_help.heading {
            tap(&mut user, room.start().cell);
        }
        for change in best_help.changes.iter() {
            user.click(&choice(Language::English, change.part(), Some(change)));
        }
        assert_fits(&user);
        user.press(&[Enter, Enter]);
        user.sees("Perfect!");
        if rung.number() == 3 {
            let mut later = User::at_home_in(home.path());
            later.sees("Start the course");
            later.press(&[Digit4]);
            later.sees("4. Straight back");
        }
        assert_eq!(user.screen().contains("the whole ladder"), rung.next().is_none());
        user.press(&[Enter]);
    }
    user.sees("Help it clean more!");
    user.sees("your one box");
}

#[test]
fn it_is_played_by_keys_alone_and_shows_the_best_only_after_a_try() {
    let mut user = User::new();
    user.paste(&link(ROOM, 1));
    assert!(user.buttons("Show the best").is_empty());
    user.sees("Help it clean more!");
    user.press(&[Space]);
    assert_eq!(user.get::<Game>().help.heading, Heading::East);
    user.press(&[ArrowRight, Space]);
    assert_eq!(user.marks(First), [(Cell::new(2, 4), Mark::Carton), (Cell::new(2, 4), Mark::Cursor)]);
    run(&mut user);
    // The box shuts off the east.
    user.sees("With you\n4\n");
    user.sees("a box covers or shuts off floor");
    user.click("Show the best");
    user.press(&[Enter]);
    user.sees("This is the best way.");
    assert_eq!(user.robot().cleaned(), user.get::<Game>().puzzle.best);
    assert!(!user.app.world().contains_resource::<Cheer>());
}

#[test]
fn a_puzzle_that_cannot_be_improved_says_so() {
    let mut user = User::new();
    user.paste("index.html#room=sample-1&puzzle=2");
    user.sees("Nothing can improve this one.");
    user.click("Next puzzle");
    user.sees("Help it clean more!");
}

#[test]
fn a_link_to_a_rung_opens_that_rung() {
    let mut user = User::new();
    user.click("Play");
    user.click("11");
    user.press(&[KeyK]);
    let link = user.desktop.clipboard.lock().unwrap().clone().unwrap();
    let mut friend = User::new();
    friend.paste(&link);
    friend.sees("11. Another way back");
}

#[test]
fn a_link_carries_the_puzzle_and_not_the_players_boxes() {
    let mut user = User::new();
    user.paste(&link(ROOM, 2));
    tap(&mut user, Cell::new(2, 4));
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
        user.think();
        user.click("12");
        for _ in ["planning", "running", "scored"].repeat(2) {
            for _ in Language::ALL {
                assert_fits(&user);
                user.press(&[KeyL]);
            }
            user.press(&[Enter]);
        }
    }
}
