use super::harness::{CONTROL, User};
use crate::app::Launch;
use crate::app::modes::check::Check;
use crate::app::modes::check::checker::{Checker, State};
use crate::app::modes::compare::Compare;
use crate::app::widgets::scroller::Scroller;
use crate::judge::source::SourceLanguage;
use crate::judge::{self, Checked, Submission};
use bevy::prelude::KeyCode::*;
use std::time::Duration;

/// Rust is the one language that is sure to be installed.
const RIGHT: &str = include_str!("../../../tests/programs/right/flat.rs");

pub fn clockwise() -> String {
    RIGHT.replace("(d + 4 - k)", "(d + k)")
}

#[test]
fn a_dropped_program_waits_for_run_and_can_be_run_again_after_a_fix() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("풀이.rs");
    std::fs::write(&path, clockwise()).unwrap();
    user.drop_file(&path);
    assert!(user.is_in::<Check>() && matches!(user.get::<Checker>().state, State::Waiting));
    user.sees("not a sandbox");

    user.click("Run");
    user.sees("풀이.rs: Wrong answer");
    user.sees("Diagnosis: Turns right (clockwise)");
    user.click("Watch it in Compare");
    assert!(user.is_in::<Compare>() && user.room().area() == 20);
    user.sees("Turns right");

    std::fs::write(&path, RIGHT).unwrap();
    user.press(&[Digit5]);
    user.click("Run again");
    user.sees("Accepted");
}

#[test]
fn pasted_source_that_prints_its_path_is_compared_by_that_path() {
    let mut user = User::new();
    user.press(&[Digit5]);
    user.paste(
        &clockwise().replace("g[p as usize] = 2;", r#"g[p as usize] = 2; eprintln!("{} {}", p / v[1], p % v[1]);"#),
    );
    user.click("Python");
    user.click("Rust");
    assert!(matches!(user.get::<Checker>().state, State::Waiting));
    user.press(&[Enter]);
    user.click("Watch it in Compare");
    user.sees("Your program");
}

#[test]
#[ignore = "needs C"]
fn a_traced_program_shows_its_lines_and_is_compared_by_its_own_robot() {
    let mut user = User::new();
    user.press(&[Digit5]);
    user.paste(include_str!("../../../tests/programs/misleading/ahead-first-clockwise.c"));
    user.press(&[Enter]);
    user.sees("Move 1 is the first wrong one");
    user.sees("if(k<4) r+=dr[d],c+=dc[d];");
    user.click("Watch it in Compare");
    user.sees("Your program");
    user.press(&[End]);
    user.sees("but yours moves east onto (2, 3)");
}

#[test]
fn the_file_menu_and_its_keys_are_of_the_program_and_its_failing_room() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let (program, saved) = (folder.path().join("a.rs"), folder.path().join("room.txt"));
    std::fs::write(&program, clockwise()).unwrap();
    user.press(&[Digit5]);
    user.dialog_returns(&program);
    user.click("File");
    assert!(!user.screen().contains("Export"));
    user.chord(&[CONTROL, KeyO]);
    user.click("Run");

    user.dialog_returns(&saved);
    user.click("Save the room…");
    user.sees("Saved room.txt");
    user.chord(&[CONTROL, KeyC]);
    let text = std::fs::read_to_string(&saved).unwrap();
    assert_eq!(Some(&text), user.desktop.clipboard.lock().unwrap().as_ref());
    assert_eq!(crate::input::read(text.as_bytes()).unwrap()[0].area(), 20);
    assert!(user.title().contains("sample-2"), "the open room is left alone");
}

#[test]
fn the_window_stays_live_and_a_check_can_be_cancelled() {
    let mut user = User::new();
    user.press(&[Digit5]);
    user.paste("fn main() { loop { std::thread::park() } }");
    user.strike(&[Enter]);
    user.strike(&[KeyL]);
    user.frames(3);
    assert!(matches!(user.get::<Checker>().state, State::Running(_)));
    user.click("취소");
    user.sees("채점을 취소했습니다");
}

#[test]
fn a_report_scrolls_no_further_than_its_last_line() {
    let mut user = User::new();
    user.press(&[Digit5]);
    user.paste(&clockwise());
    user.click("Rust");
    user.press(&[Enter]);
    user.press(&[ArrowDown; 20]);
    let pane = user.target::<Scroller>().unwrap();
    for words in ["Wrong answer", "eprintln!"] {
        let (text, _) = user.texts().into_iter().find(|(_, text)| text.contains(words)).unwrap();
        assert!(pane.contains(user.area(text).center()), "{words:?} has been scrolled out of sight");
    }
}

#[test]
fn run_again_keeps_the_time_limit_and_the_seed_of_the_command_line() {
    let pasted = |text: &str| Submission::Pasted { text: text.into(), language: SourceLanguage::Rust };
    let report = judge::running::check(&pasted("fn main() {}"), Default::default(), &Default::default(), &|_| {});
    // Under the usual limit, it would finish and be wrong.
    let submission = pasted("fn main() { std::thread::sleep(std::time::Duration::from_secs(1)) }");
    let settings = judge::Settings { time_limit: Some(Duration::from_millis(50)), seed: 77 };
    let checked = Some(Checked { submission, settings, report: report.unwrap() });
    let mut user = User::launching(Launch { checked, ..Launch::default() }, None);
    user.press(&[Digit5]);
    user.sees("Wrong answer");
    user.click("Run again");
    user.sees("Time limit exceeded");
    assert_eq!(user.get::<Checker>().settings.seed, 77);
}
