//! Check on the desktop, with programs that are dropped, pasted, chosen or handed over by the command line.

use super::harness::{CONTROL, User};
use super::layout::assert_fits;
use crate::app::modes::check::Check;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::explore::on_show::Activity;
use crate::app::state::clock::Clock;
use crate::app::{FoundProgram, Launch, Opening};
use crate::judge::here::Judge;
use crate::judge::source::SourceLanguage;
use crate::judge::{self, Checked, Submission};
use crate::lesson::solution::SolutionLanguage;
use crate::rooms::opening::Opened;
use crate::rules::Wording;
use crate::sweep::sample;
use crate::words::messages::Language;
use crate::words::sentences::solution::listing;
use bevy::prelude::KeyCode::*;
use futures_lite::future::block_on;
use std::time::Duration;

/// A right program. It is in Rust, the one language that is sure to be installed.
pub const RIGHT: &str = include_str!("../../../tests/programs/right/flat.rs");

/// Returns a program whose robot turns right instead of left.
/// Gives settings under which a busy machine cannot make a program time out.
pub fn ample_time() -> judge::CheckOptions {
    judge::CheckOptions { time_limit: Some(Duration::from_secs(30)), ..judge::CheckOptions::default() }
}

pub fn clockwise() -> String {
    RIGHT.replace("(d + 4 - k)", "(d + k)")
}

#[test]
fn a_dropped_program_waits_for_run_and_is_checked_again_when_it_is_saved() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("풀이.rs");
    std::fs::write(&path, clockwise()).unwrap();
    user.drop_file(&path);
    assert!(user.is_in::<Check>() && !user.get::<Checker>().is_running() && user.get::<Checker>().outcome().is_none());
    user.sees("not a sandbox");

    user.click("Run");
    user.sees("Wrong answer");
    user.sees("Diagnosis: Turns right");
    user.click("Side by side");
    assert!(user.is_at(Activity::Compare) && user.room().area() == 20);
    user.sees("Turns right");
    user.resize(960, 600, 1.0);
    for _language in 0..2 {
        assert_fits(&user);
        user.press(&[KeyL]);
    }
    user.click("Back to your code");
    assert!(user.is_in::<Check>());
    user.press(&[Digit1]);
    assert!(!user.screen().contains("Back to your code"), "Explore was opened by itself");

    user.press(&[Digit3]);
    user.click("Details");
    user.sees("The robot turns left.");
    assert!(!user.screen().contains("clockwise)"), "the window names no id");
    user.press(&[Escape]);
    std::fs::write(&path, RIGHT).unwrap();
    user.waits_for("This room passes now");
    user.settle();
    user.sees("Accepted!");
}

#[test]
#[ignore = "compiles and judges a program twice"]
fn a_program_that_the_command_line_shows_is_checked_again_when_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.rs");
    std::fs::write(&path, clockwise()).unwrap();
    let submission = Submission::File(path.clone());
    let settings = judge::CheckOptions::default();
    let report = block_on(Judge::new(settings).check(&submission, |_| {})).unwrap();
    let checked = Some(Checked { submission, settings, report });
    let mut user = User::launching(Launch { checked, ..Launch::default() }, None);
    user.press(&[Digit3]);
    user.sees("Check on save");
    std::fs::write(&path, RIGHT).unwrap();
    user.waits_for("Accepted!");
}

#[test]
fn saving_runs_nothing_before_the_first_run_or_with_the_switch_off() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.rs");
    std::fs::write(&path, "// first").unwrap();
    user.drop_file(&path);
    user.sees("// first");
    std::fs::write(&path, "// 두 번째").unwrap();
    user.waits_for("// 두 번째");
    assert!(!user.get::<Checker>().is_running());
    user.sees("Ready to run");
    assert!(!user.screen().contains("Check on save"));

    user.press(&[Enter]);
    user.sees("Compile error");
    user.click("Check on save");
    std::fs::write(&path, RIGHT).unwrap();
    user.waits_for("The file has been saved since");
    assert!(!user.get::<Checker>().is_running());
    user.sees("// 두 번째");
}

#[test]
fn a_program_with_a_sample_in_its_comments_opens_in_check_however_it_arrives() {
    let folder = tempfile::tempdir().unwrap();
    for written_in in sample(1, SolutionLanguage::ALL) {
        let text = listing(Language::English, Wording::Classic, written_in.starter()).text.replacen(')', "", 1);
        let source = folder.path().join(written_in.file_name());
        let text_file = folder.path().join("sol.txt");
        let mut user = User::new();
        let assert_opened = |user: &mut User| {
            assert!(user.is_in::<Check>() && !user.get::<Clock>().is_playing);
            user.sees("Ready to run");
            user.chord(&[CONTROL, KeyW]);
            user.press(&[Digit1]);
        };
        user.paste(&text);
        assert_opened(&mut user);
        for path in [source, text_file] {
            std::fs::write(&path, &text).unwrap();
            user.drop_file(&path);
            assert_opened(&mut user);
            user.dialog_returns(&path);
            user.chord(&[CONTROL, KeyO]);
            assert_opened(&mut user);

            let opening = Opening::new("sol".into(), Opened::of_bytes(text.as_bytes()));
            let opening = Some(opening.or_program(FoundProgram::in_bytes(Some(&path), text.as_bytes())));
            assert_opened(&mut User::launching(Launch { opening, ..Launch::default() }, None));
        }
    }
}

#[test]
fn a_post_with_a_room_and_a_little_code_is_asked_about() {
    let mut user = User::new();
    user.paste("I read it with input() and get 3\n3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n");
    user.sees("This looks like a program");
    user.click("Open its room");
    assert!(!user.is_in::<Check>() && user.room().area() == 12);
}

#[test]
fn a_pasted_room_or_link_opens_in_watch_and_leaves_the_program_in_check() {
    let room = "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";
    let mut user = User::new();
    user.press(&[Digit3]);
    user.paste(&format!("'''\n{room}'''\nmine()"));
    for (text, name) in [(room, "pasted"), ("index.html#room=v1.AwQBAgP58Nr5cH8", "linked room")] {
        user.paste(text);
        assert!(user.is_at(Activity::Watch) && user.title().contains(name), "{}", user.title());
        user.press(&[Digit3]);
        user.sees("mine()");
    }
}

#[test]
fn a_very_long_source_is_shown_in_part_and_copied_whole() {
    let mut user = User::new();
    user.press(&[Digit3]);
    let text = format!("{}\n", "x = 1 \u{1b}".repeat(100)).repeat(3) + &"\n".repeat(5000);
    user.paste(&text);
    user.sees("Lines 1 to 400 of 5,003");
    assert!(!user.screen().contains('\u{1b}'));
    *user.desktop.clipboard.lock().unwrap() = None;
    user.click("Copy");
    assert_eq!(*user.desktop.clipboard.lock().unwrap(), Some(text));
}

#[test]
fn pasted_source_that_prints_its_path_is_compared_by_that_path() {
    let mut user = User::new();
    user.press(&[Digit3]);
    user.paste(
        &clockwise().replace("g[p as usize] = 2;", r#"g[p as usize] = 2; eprintln!("{} {}", p / v[1], p % v[1]);"#),
    );
    user.click("Python");
    user.click("Rust");
    assert!(!user.get::<Checker>().is_running() && user.get::<Checker>().outcome().is_none());
    user.press(&[Enter]);
    user.click("Side by side");
    user.sees("Your program");
}

#[test]
#[ignore = "needs C"]
fn a_traced_program_shows_its_lines_and_is_compared_by_its_own_robot() {
    let mut user = User::new();
    user.press(&[Digit3]);
    user.paste(include_str!("../../../tests/programs/misleading/ahead-first-clockwise.c"));
    user.press(&[Enter]);
    user.sees("Move 1 is the first wrong one");
    user.sees("if(k<4) r+=dr[d],c+=dc[d];");
    user.click("Side by side");
    user.sees("Your program");
    user.press(&[End]);
    user.sees("but yours moves east onto (2, 3)");
}

#[test]
fn the_file_menu_and_its_keys_act_on_the_program_and_its_failing_room() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("a.rs");
    let saved = folder.path().join("room.txt");
    std::fs::write(&program, clockwise()).unwrap();
    user.press(&[Digit3]);
    user.dialog_returns(&program);
    user.click("File");
    assert!(!user.screen().contains("Export"));
    user.chord(&[CONTROL, KeyO]);
    user.click("Run");

    user.dialog_returns(&saved);
    user.click("File");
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
    user.press(&[Digit3]);
    user.paste("fn main() { loop { std::thread::park() } }");
    user.strike(&[Enter]);
    user.strike(&[KeyL]);
    user.frames(3);
    assert!(user.get::<Checker>().is_running());
    user.click("취소");
    user.sees("채점을 취소했습니다");
}

#[test]
#[ignore = "compiles and judges a program twice"]
fn run_again_keeps_the_time_limit_and_the_seed_of_the_command_line() {
    let pasted = |text: &str| Submission::Pasted { text: text.into(), language: SourceLanguage::Rust };
    let report = block_on(Judge::new(ample_time()).check(&pasted("fn main() {}"), |_| {}));
    // Under the usual limit, this program would finish and be wrong.
    let submission = pasted("fn main() { std::thread::sleep(std::time::Duration::from_secs(1)) }");
    let settings = judge::CheckOptions { time_limit: Some(Duration::from_millis(50)), seed: 77, ..Default::default() };
    let checked = Some(Checked { submission, settings, report: report.unwrap() });
    let mut user = User::launching(Launch { checked, ..Launch::default() }, None);
    user.press(&[Digit3]);
    user.sees("Wrong answer");
    assert!(!user.screen().contains("Time limit"));
    user.click("Check again");
    user.sees("Time limit exceeded");
    user.click("Time limit: 0.05 s");
    user.click("5 s");
    assert_eq!(user.get::<Checker>().settings.time_limit, Some(Duration::from_secs(5)));
    assert_eq!(user.get::<Checker>().settings.seed, 77);
}
