//! Tests the course, from its first step to its ending. Putting the loop together is in `arranging.rs`.

use super::check::{RIGHT, ample_time, clockwise};
use super::harness::{User, frame_rate};
use super::layout::assert_fits;
use crate::app::modes::check::Check;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::explore::changes::runs::Comparing;
use crate::app::state::progress::Progress;
use crate::app::state::settings::Settings;
use crate::app::widgets::scale::Screen;
use crate::lesson::misreading::Misreading;
use crate::picture::mark::{Judgement, Mark};
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Cell, Heading, Wording};
use crate::simulation::Playhead;
use crate::simulation::Side::{First, Second};
use crate::sweep::sample;
use crate::words::messages::Language::{English, Korean};
use crate::words::messages::say;
use bevy::prelude::KeyCode::*;
use bevy::prelude::{KeyCode, Vec2};
use bevy::window::WindowFocused;
use std::fs;
use std::path::Path;

/// Version 1 of the progress file, which every later release must read in full.
const VERSION_1: &str = r#"{"version":1,"sample-1":true,"turning-left":true,"spiral":false,"showpiece":true}"#;

fn words(user: &User, id: &str) -> String {
    say!(user.get::<Settings>().language, id)
}

fn press(user: &mut User, id: &str) {
    user.think();
    user.click(&words(user, id));
}

/// Clicks the choice with this text. A blank in the code may hold the same text, so the choice is told apart by where
/// it is.
fn choose(user: &mut User, text: &str) {
    user.think();
    let order = |place: &Vec2| match user.get::<Screen>() {
        Screen { is_upright: true, .. } => -place.y,
        Screen { is_sideways: true, .. } => -place.x,
        _ => place.x,
    };
    let place = user.buttons(text).into_iter().min_by_key(|place| order(place) as i32);
    user.drag(&[place.unwrap_or_else(|| panic!("no choice {text:?} in\n{}", user.screen()))]);
    assert_fits(user);
}

pub fn open(title: &str) -> User {
    let mut user = User::new();
    user.press(&[Digit2]);
    user.click(title);
    user.think();
    user
}

#[track_caller]
fn assert_hinted(user: &User, built_in: &str) {
    user.sees(&words(user, &format!("lesson-{built_in}-clue")).replace('\u{a0}', " "));
    user.sees(&words(user, &format!("lesson-{built_in}-task")).replace('\u{a0}', " "));
    assert_fits(user);
}

#[track_caller]
fn go_on(user: &mut User) {
    user.sees(&words(user, "right"));
    assert_fits(user);
    // Cells may be too small to press only where the board shares the screen with another board or with the code.
    let viewport = user.board(First).unwrap().0.viewport;
    let is_shared = user.board(Second).is_some() || user.screen().contains("print(count)");
    let least = if is_shared { 11.0 } else { 18.0 };
    assert!(viewport.cell_size() >= least, "a cell has {} pixels in\n{}", viewport.cell_size(), user.screen());
    user.press(&[Enter]);
    assert_fits(user);
}

fn predict(user: &mut User, built_in: &str, answers: &[KeyCode]) {
    user.press(&[ArrowUp, Enter]);
    user.sees(&words(user, "not-quite"));
    assert_hinted(user, built_in);
    for answer in answers {
        assert!(!user.screen().contains(&words(user, "right")));
        user.press(&[*answer]);
        let is_between_questions = !user.screen().contains(&words(user, "next-step"));
        assert_eq!(user.screen().contains(&words(user, "right-so-far")), is_between_questions);
    }
    go_on(user);
}

/// Takes the whole course, with a wrong answer first in each task. The answers were worked out from the rules.
fn take_the_course(user: &mut User, folder: &Path) {
    user.press(&[Digit2]);
    press(user, "start-course");
    assert_fits(user);
    press(user, "read-the-problem");
    user.sees(&words(user, "problem-goal"));
    user.press(&[Escape]);
    press(user, "next-step");
    predict(user, "sample-1", &[KeyS]);
    predict(user, "turning-left", &[ArrowLeft, ArrowDown, ArrowRight]);
    predict(user, "full-spin", &[ArrowRight, ArrowRight, ArrowRight, KeyB]);
    predict(user, "backing-up", &[ArrowLeft, ArrowLeft, KeyB, ArrowRight, ArrowRight]);

    for (built_in, innocent, guilty) in
        [("wall-behind", "b-is-wrong", "a-is-wrong"), ("spiral", "a-is-wrong", "b-is-wrong")]
    {
        press(user, guilty);
        user.sees(&words(user, "play-them-first"));
        user.press(&[ArrowRight]);
        assert!(user.marks(First).is_empty() && user.marks(Second).is_empty());
        user.press(&[End]);
        press(user, innocent);
        assert_hinted(user, built_in);
        press(user, guilty);
        go_on(user);
    }

    user.drag(&[user.place(1, 2)]);
    user.drag(&[user.place(3, 5)]);
    assert_hinted(user, "left-dirty");
    user.drag(&[user.place(3, 5)]);
    user.drag(&[user.place(1, 1)]);
    go_on(user);
    predict(user, "sample-2", &[ArrowLeft, ArrowUp, ArrowLeft, ArrowDown, ArrowLeft]);
    read_the_input(user);
    build_the_loop(user);

    user.sees(&words(user, "problem-goal"));
    user.click("Java");
    user.dialog_returns(folder.join("Main.java"));
    press(user, "save-starter");
}

fn read_the_input(user: &mut User) {
    for _ in 0..4 {
        assert_fits(user);
        press(user, "reading-run");
    }
    user.sees("n = 3  m = 7\nr = 1  c = 3  d = 0\n");
    let floor = user.buttons("0");
    user.drag(&[floor[0]]);
    user.sees("room[1][1]");
    user.drag(&[floor[2]]);
    user.sees(&words(user, "right"));
    assert_fits(user);
    user.press(&[Enter]);
}

fn build_the_loop(user: &mut User) {
    let steps: [(&str, &[&str]); 5] = [
        ("1, 0, -1, 0", &["-1, 0, 1, 0", "0, 1, 0, -1"]),
        ("(d + 1) % 4", &["(d + 3) % 4"]),
        ("1", &["2", "count = 0"]),
        ("r + DR[d], c + DC[d]", &["r - DR[d], c - DC[d]", "== 1"]),
        ("pass", &["turns = 0", "turns += 1", "turns = 0"]),
    ];
    for (slip, fillings) in steps {
        choose(user, slip);
        for filling in fillings {
            assert!(!user.screen().contains(&words(user, "next-step")));
            choose(user, filling);
        }
        go_on(user);
    }
    while !user.screen().contains(&words(user, "next-step")) {
        press(user, "line-hint");
        assert_fits(user);
    }
    go_on(user);
    user.press(&[BracketRight]);
    user.frames(2);
    user.click("if room[nr][nc] == 1:  # 2d");
    assert!(user.buttons("r - DR[d], c - DC[d]").is_empty());
    user.click("nr, nc = r - DR[d], c + DC[d]");
    choose(user, "r - DR[d], c - DC[d]");
    go_on(user);
}

#[test]
#[ignore = "takes every step of the course"]
fn the_whole_course_can_be_taken_and_ends_in_check_with_a_starter_file() {
    let screens = [
        (English, 390, 664),
        (English, 844, 390),
        (English, 960, 540),
        (Korean, 390, 664),
        (Korean, 844, 390),
        (Korean, 960, 540),
    ];
    for (language, width, height) in sample(1, screens) {
        let home = tempfile::tempdir().unwrap();
        let mut user = User::at_home_in(home.path());
        user.resize(width, height, 1.0);
        if language == Korean {
            user.press(&[KeyL]);
        }
        take_the_course(&mut user, home.path());
        assert!(user.is_in::<Check>() && *user.desktop.suggestion.lock().unwrap() == "Main.java");
        user.sees("Main.java");
        let starter = fs::read_to_string(home.path().join("Main.java")).unwrap();
        assert!(starter.contains("//   2d  ") && starter.contains("// 11 10\n// 7 4 0\n") && starter.contains(" 57"));

        let stored = fs::read_to_string(home.path().join("progress.json")).unwrap();
        assert!(stored.matches("true").count() == 17 && !stored.contains("write-it"));
    }
}

#[test]
fn progress_is_remembered_and_can_be_reset_and_nothing_is_locked() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("progress.json"), VERSION_1).unwrap();
    let mut user = User::at_home_in(home.path());
    user.resize(360, 640, 1.0);
    for _language in 0..2 {
        assert_fits(&user);
        user.press(&[KeyL]);
    }
    user.resize(1280, 720, 1.0);
    user.click("Resume (2/18 done)");
    user.press(&[Enter, KeyS, Enter, Enter]);
    press(&mut user, "all-steps");
    assert_fits(&user);
    user.click("Write it");
    press(&mut user, "all-steps");
    assert!(fs::read_to_string(home.path().join("progress.json")).unwrap().contains(r#""showpiece": true"#));
    user.click("Reset progress");
    user.click("Reset progress");
    User::at_home_in(home.path()).sees("Start the course");
    press(&mut user, "start-course");
    user.sees("Watch how it decides");
}

#[test]
fn the_first_step_plays_the_explaining_act_which_waits_for_the_learner() {
    let mut user = open("Watch the robot");
    user.press(&[KeyW]);
    user.app.insert_resource(frame_rate(4.0));
    user.frames(40);
    user.press(&[Space]);
    let paused_at = user.robot().tick();
    user.press(&[Digit1, Digit2]);
    user.frames(20);
    assert!(paused_at > 0 && user.robot().tick() == paused_at);
    user.press(&[Space]);
    for caption in
        ["It turns left and looks again.", "it backs up one cell, without turning.", "it stops.", "answer is 5"]
    {
        user.waits_for(caption);
    }
    user.press(&[Digit1]);
    assert!(user.get::<Progress>().has_done("problem"));
    assert_eq!(Playhead::of(user.app.world()).timeline().wording(), Wording::Revised);
}

#[test]
fn the_search_for_the_slip_forgets_an_innocent_line_when_the_lines_change() {
    let mut user = open("Find the slip");
    user.click("count += 1");
    user.sees("nothing wrong with line");
    user.click("C++");
    assert!(!user.screen().contains("nothing wrong with line"));
    user.press(&[BracketRight]);
    user.frames(2);
    user.click("int nr = r - DR[d], nc = c + DC[d];");
    user.sees("That is the line.");
}

#[test]
fn a_variable_is_hidden_while_it_would_give_a_blank_away() {
    let mut user = open("Marking and counting");
    choose(&mut user, "2");
    user.sees("count = –");
    choose(&mut user, "count = 1");
    assert!(!user.screen().contains("count = –"));
}

#[test]
fn a_wall_can_be_dragged_or_moved_by_keys_and_is_no_edit() {
    let mut user = open("Floor left dirty");
    user.drag(&[user.place(3, 1), user.place(2, 1), user.place(1, 1)]);
    user.sees("Filling (1, 1) is a good idea");
    let tried = user.room();
    user.press(&[Digit1]);
    assert!(user.room() == BuiltInRoom::named("left-dirty").unwrap().room() && !user.title().contains('*'));
    user.press(&[Digit2]);
    assert!(user.room() == tried && tried.is_wall(Cell::new(1, 1)));
    user.press(&[ArrowRight, Space, ArrowLeft, Space]);
    user.sees("Right!");
    assert!(!user.screen().contains("The room is as it was") && !user.screen().contains("Wall behind"));
}

#[test]
fn a_double_click_answers_once_and_skips_no_step() {
    let mut user = open("The full spin");
    let double_click = |user: &mut User, text: &str| {
        user.think();
        let place = user.button(text);
        (0..2).for_each(|_| user.drag(&[place]));
    };
    double_click(&mut user, "East");
    user.sees("Move 2 of 4");
    user.press(&[ArrowRight, ArrowRight, KeyB]);
    double_click(&mut user, "Next step");
    user.sees("Predict five moves, and see");
}

#[test]
fn a_double_tap_skips_no_step_though_the_finger_strays_or_the_frames_are_slow() {
    for frames_a_second in [60.0, 2.0] {
        let mut user = open("The full spin");
        user.press(&[ArrowRight, ArrowRight, ArrowRight, KeyB]);
        user.think();
        user.app.insert_resource(frame_rate(frames_a_second));
        let place = user.button("Next step");
        user.taps(&[place - Vec2::X * 7.0, place + Vec2::X * 7.0]);
        user.sees("Predict five moves, and see");
    }
}

#[test]
fn two_robots_play_on_past_their_parting_here_but_not_in_explore() {
    let mut user = open("A spiral");
    user.press(&[Space]);
    user.frames(60);
    assert!(user.get::<Comparing>().at > 2);
    user.compare(Misreading::Clockwise);
    user.press(&[Space]);
    user.frames(60);
    assert_eq!(user.get::<Comparing>().at, 1);
}

#[test]
fn a_choice_drives_its_robot_beside_the_right_one_and_another_language_runs_it_afresh() {
    let mut user = open("The left turn");
    user.sees("DR = [-1, 0, 1, 0]");
    user.sees("room[r][c] = ...");
    choose(&mut user, "(d + 1) % 4");
    user.frames(90);
    user.sees("r = 2\nc = 3\nd = 1");
    assert!(user.marks(First).contains(&(Cell::new(2, 1), Mark::Ghost(Heading::West, Judgement::Right))));
    user.sees("room[2][3] = 0");
    user.sees("which is a right turn");
    choose(&mut user, "(d - 1) % 4");
    user.sees("Right!");
    user.click("Java");
    user.sees("DR[-1] is outside the table");
    user.press(&[Digit1, Digit2]);
    user.sees("DR[-1] is outside the table");
}

#[test]
fn the_2023_wording_has_blanks_of_its_own() {
    let mut user = open("When to back up");
    user.press(&[KeyW]);
    choose(&mut user, "range(4)");
    choose(&mut user, "!= 1");
    user.sees("spins there for ever");
    choose(&mut user, "== 0");
    user.sees("Right! All four directions");
}

#[test]
fn each_tab_keeps_its_place() {
    let mut user = open("Left comes first");
    user.press(&[ArrowLeft, Digit1]);
    user.press(&[ArrowRight; 7]);
    user.press(&[Digit2]);
    user.sees("Move 2 of 3");
    user.press(&[Digit1]);
    assert_eq!(user.robot().tick(), 7);
    user.press(&[Home, KeyP]);
    user.frames(30);
    user.press(&[ArrowLeft, Digit2, Digit1]);
    user.sees("Score 1 / 1");

    user.press(&[Digit1, KeyN, Digit2]);
    user.click("Left comes first");
    user.sees("Move 2 of 3");
    user.sees("CLEANED\n2\n");
}

#[test]
fn the_last_step_is_done_when_check_accepts_a_program_and_not_when_the_starter_is_copied() {
    let mut user = open("Write it");
    user.click("Copy the starter");
    let folder = tempfile::tempdir().unwrap();
    for (name, source, is_accepted) in [("wrong.rs", clockwise(), false), ("right.rs", RIGHT.into(), true)] {
        let path = folder.path().join(name);
        assert!(!user.get::<Progress>().has_done("write-it"));
        fs::write(&path, source).unwrap();
        user.drop_file(&path);
        user.app.world_mut().resource_mut::<Checker>().settings = ample_time();
        user.click("Run");
        assert_eq!(user.screen().contains("You have solved the problem"), is_accepted);
    }
    assert!(user.get::<Progress>().has_done("write-it"));
    assert_fits(&user);
    user.click("On to the puzzles");
    user.sees("1. Left comes first");
}

#[test]
fn a_window_follows_the_progress_of_another_and_resets_all_of_it() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("progress.json"), VERSION_1).unwrap();
    let [mut first, mut second] = [(); 2].map(|()| User::at_home_in(home.path()));
    first.click("Resume (2/18 done)");
    first.press(&[Enter]);
    second.press(&[Digit2]);
    second.click("Reset progress");
    second.click("Reset progress");
    User::at_home_in(home.path()).sees("Start the course");

    first.press(&[Digit1]);
    first.sees("Resume (3/18 done)");
    first.app.world_mut().write_message(WindowFocused { window: first.window, focused: true });
    first.settle();
    first.settle();
    first.sees("Start the course");
}

#[test]
fn progress_that_is_damaged_or_cannot_be_stored_is_said_to_be() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("progress.json");
    fs::write(&path, &VERSION_1[..30]).unwrap();
    let mut user = User::at_home_in(home.path());
    user.click("Start the course");
    user.sees("progress.json is damaged");
    user.press(&[Enter]);
    user.sees("damaged-1-progress.json");
    assert_eq!(fs::read_to_string(home.path().join("damaged-1-progress.json")).unwrap(), VERSION_1[..30]);

    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    user.press(&[KeyS, Enter]);
    user.sees("Your progress cannot be stored (");
    fs::remove_dir(&path).unwrap();
    user.press(&[ArrowLeft, ArrowDown, ArrowRight]);
    assert!(!user.screen().contains("cannot be stored"));
    User::at_home_in(home.path()).sees("Resume (3/18 done)");
}

#[test]
fn the_language_of_its_programs_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let at_the_left_turn = || {
        let mut user = User::at_home_in(home.path());
        user.press(&[Digit2]);
        user.click("The left turn");
        user.think();
        user
    };
    let mut user = at_the_left_turn();
    user.sees("DR = [-1, 0, 1, 0]");
    user.click("Java");
    at_the_left_turn().sees("DR = {-1, 0, 1, 0};");
}
