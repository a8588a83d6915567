use super::harness::User;
use super::layout::assert_fits;
use crate::app::modes::check::Check;
use crate::app::simulation::Side::{First, Second};
use crate::app::state::clock::Clock;
use crate::app::state::settings::Settings;
use crate::messages::{Language, say};
use crate::rooms::builtin::Lesson;
use bevy::prelude::KeyCode;
use bevy::prelude::KeyCode::*;
use bevy::window::WindowFocused;
use std::fs;
use std::path::Path;

/// Version 1 of the file, which every later release must open whole.
const VERSION_1: &str = r#"{"version":1,"sample-1":true,"turning-left":true,"spiral":false}"#;

fn words(user: &User, id: &str) -> String {
    say!(user.get::<Settings>().language, id)
}

fn press(user: &mut User, id: &str) {
    user.click(&words(user, id));
}

#[track_caller]
fn assert_hinted(user: &User, lesson: &str) {
    user.sees(&words(user, &format!("lesson-{lesson}-clue")).replace('\u{a0}', " "));
    assert_fits(user);
}

#[track_caller]
fn go_on(user: &mut User) {
    user.sees(&words(user, "right"));
    assert_fits(user);
    user.press(&[Enter]);
    assert_fits(user);
}

/// With a miss in each task first. The answers were worked out from the rules.
fn take_the_course(user: &mut User, folder: &Path) {
    press(user, "start-course");
    let predictions: [(_, &[KeyCode]); 4] = [
        ("sample-1", &[KeyS]),
        ("turning-left", &[ArrowLeft, ArrowDown, ArrowRight]),
        ("full-spin", &[ArrowRight, ArrowRight, ArrowRight, KeyB]),
        ("backing-up", &[ArrowLeft, ArrowLeft, KeyB, ArrowRight, ArrowRight]),
    ];
    for (lesson, answers) in predictions {
        user.press(&[ArrowUp, Enter]);
        user.sees(&words(user, "not-quite"));
        assert_hinted(user, lesson);
        for answer in answers {
            assert!(!user.screen().contains(&words(user, "right")));
            user.press(&[*answer]);
            let is_between_questions = !user.screen().contains(&words(user, "next-step"));
            assert_eq!(user.screen().contains(&words(user, "right-so-far")), is_between_questions);
        }
        go_on(user);
    }

    user.press(&[BracketRight]);
    assert!(user.marks(First).is_empty() && user.marks(Second).is_empty());
    press(user, "b-is-wrong");
    assert_hinted(user, "wall-behind");
    press(user, "a-is-wrong");
    go_on(user);

    user.drag(&[user.place(1, 2)]);
    user.drag(&[user.place(3, 5)]);
    assert_hinted(user, "left-dirty");
    user.drag(&[user.place(3, 5)]);
    user.drag(&[user.place(1, 1)]);
    go_on(user);

    user.drag(&[user.place(1, 1)]);
    assert_hinted(user, "sample-2");
    user.drag(&[user.place(4, 8)]);
    user.drag(&[user.place(6, 6)]);
    go_on(user);

    for _ in ["west", "south"] {
        press(user, "turn-left");
        assert_hinted(user, "heading-matters");
    }
    user.drag(&[user.place(2, 2)]);
    go_on(user);

    press(user, "a-is-wrong");
    assert_hinted(user, "spiral");
    press(user, "b-is-wrong");
    go_on(user);

    (0..12).for_each(|_| user.strike(&[Equal]));
    user.press(&[Space]);
    user.frames(5);
    user.sees(&words(user, "step-done"));
    user.press(&[Enter]);
    assert_eq!(user.get::<Clock>().speed, 4.0);

    user.click("Java");
    user.dialog_returns(folder.join("Main.java"));
    press(user, "save-starter");
}

#[test]
fn the_whole_course_can_be_taken_and_ends_in_check_with_a_starter_file() {
    for language in Language::ALL {
        let home = tempfile::tempdir().unwrap();
        let mut user = User::at_home_in(home.path());
        user.resize(960, 540, 1.0);
        if language == Language::Korean {
            user.press(&[KeyL]);
        }
        take_the_course(&mut user, home.path());
        assert!(user.is_in::<Check>() && *user.desktop.suggestion.lock().unwrap() == "Main.java");
        user.sees("Main.java");
        assert!(fs::read_to_string(home.path().join("Main.java")).unwrap().contains("//   2d  "));

        let later = User::at_home_in(home.path());
        assert!(!later.screen().contains("the course"), "a finished course is not offered again");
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
    user.click("Resume (2/11 done)");
    user.sees("The full spin");
    user.click("All steps");
    assert_fits(&user);
    user.click("11. Write it");
    user.click("All steps");
    user.click("Reset progress");
    user.click("Reset progress");
    User::at_home_in(home.path()).sees("Start the course");
}

#[test]
fn what_a_task_changes_in_its_room_is_no_edit() {
    let mut user = User::new();
    let lesson = Lesson::named("heading-matters").unwrap();
    user.press(&[Digit6]);
    user.click("8. The heading matters");
    user.click("Turn left");
    user.press(&[Digit1]);
    assert!(user.room() == lesson.room() && !user.title().contains('*'));
}

#[test]
fn a_window_follows_the_progress_of_another_and_resets_all_of_it() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("progress.json"), VERSION_1).unwrap();
    let [mut first, mut second] = [(); 2].map(|()| User::at_home_in(home.path()));
    first.click("Resume (2/11 done)");
    first.press(&[ArrowRight, ArrowRight, ArrowRight, KeyB]);
    second.press(&[Digit6]);
    second.click("Reset progress");
    second.click("Reset progress");
    User::at_home_in(home.path()).sees("Start the course");

    first.press(&[Digit1]);
    first.sees("Resume (3/11 done)");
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
    user.press(&[KeyS]);
    user.sees("damaged-1-progress.json");
    assert_eq!(fs::read_to_string(home.path().join("damaged-1-progress.json")).unwrap(), VERSION_1[..30]);

    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    user.press(&[Enter, ArrowLeft, ArrowDown, ArrowRight, Enter]);
    user.sees("Your progress cannot be stored (");
    fs::remove_dir(&path).unwrap();
    user.press(&[ArrowRight, ArrowRight, ArrowRight, KeyB]);
    assert!(!user.screen().contains("cannot be stored"));
    User::at_home_in(home.path()).sees("Resume (3/11 done)");
}
