//! Tests what a teacher does in the window: worksheets, a class's folder, and asking in front of the class.

use super::check::{RIGHT, clockwise};
use super::harness::User;
use super::layout::{assert_fits, assert_fits_unless_scrolled};
use crate::app::modes::check::Check;
use crate::app::modes::check::class::Roll;
use crate::app::modes::explore::on_show::Activity;
use crate::app::state::settings::Preference;
use crate::app::state::transport::Transport;
use crate::lesson::misreading::Misreading;
use crate::lesson::solution::SolutionLanguage;
use crate::rules::Cell;
use crate::words::messages::Language;
use bevy::prelude::KeyCode::*;
use std::fs;

fn assert_fits_in_both_languages(user: &mut User) {
    for _ in Language::ALL {
        assert_fits(user);
        user.act(Preference::OtherLanguage);
    }
}

#[test]
fn the_file_menu_saves_worksheets_for_the_class_and_level_chosen() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    user.resize(360, 640, 1.0);
    for button in ["File", "Worksheets…", "−10", "−10", "−10", "+1", "3"] {
        user.click(button);
    }
    assert_fits_in_both_languages(&mut user);
    user.dialog_returns(folder.path().join("a.html"));
    user.press(&[Enter]);
    user.sees("Saved a.html.");
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.contains("--pupils 2 --level 3") && page.matches("data-answer=").count() == 6);
}

#[test]
#[ignore = "compiles and judges a class"]
fn a_dropped_folder_is_listed_judged_on_run_tallied_and_saved_and_a_click_opens_a_program() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let class = folder.path().join("3반");
    fs::create_dir(&class).unwrap();
    // The second program waits for this file, so its result cannot arrive with the first, however slow the frames are.
    let gate = folder.path().join("gate");
    let waiting = format!("fn main() {{ while !std::path::Path::new({gate:?}).exists() {{ std::thread::yield_now() }}");
    let gated = clockwise().replace("fn main() {", &waiting);
    for (name, text) in [("a.rs", RIGHT.into()), ("b.rs", gated), ("c.zip", String::new())] {
        fs::write(class.join(name), text).unwrap();
    }
    user.resize(960, 540, 1.0);
    user.drop_file(&class);
    user.sees("2 programs were found. Nothing runs until you press Run.");
    user.sees("c.zip");
    assert!(user.is_in::<Check>() && !user.screen().contains("Accepted"));

    user.strike(&[Enter]);
    user.waits_for("Accepted (AC)");
    assert!(!user.screen().contains("Wrong answer"), "each result is shown as it arrives");
    fs::write(&gate, "").unwrap();
    user.settle();
    user.sees("1 of 2 accepted. 1 could not be checked.\nWhat went wrong\n1\nTurns right\nb.rs\n");
    assert_fits_in_both_languages(&mut user);

    for (button, name, gist) in [
        ("Save the table (CSV)…", "t.csv", "\"a.rs\",\"Accepted (AC)\""),
        ("Save the reports (HTML)…", "t.html", "b.rs: Wrong"),
    ] {
        user.dialog_returns(class.join(name));
        user.click(button);
        assert!(fs::read_to_string(class.join(name)).unwrap().contains(gist));
    }
    user.click("Put the fixes in the reports");
    user.press(&[Enter]);
    assert!(user.get::<Roll>().reports_have_fixes, "checking again leaves the choice as it was");

    user.drag(&[user.button("b.rs")]);
    user.sees("Diagnosis: Turns right");
    assert_fits_unless_scrolled(&user);
    user.click("Back to the class");
    user.click("Show it");
    assert!(user.is_at(Activity::Compare) && user.room() == Misreading::Clockwise.smallest_room());

    user.dialog_returns(&class);
    user.click("File");
    user.click("Check a class…");
    user.sees("2 programs were found.");
    user.click("Close the class");
    user.sees("Find my bug");
}

#[test]
#[ignore = "needs Python"]
fn with_names_hidden_neither_the_class_nor_an_opened_program_shows_one() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    let class = folder.path().join("kim's class");
    fs::create_dir_all(class.join("kim")).unwrap();
    let starter = SolutionLanguage::Python.starter();
    let files = [("kim1.py", "# kim\ninput()\nprint([][1])  # kim\n"), ("kim2.py", starter), ("kim/kim.zip", "")];
    for (name, text) in files {
        fs::write(class.join(name), text).unwrap();
    }
    let assert_nameless = |user: &User| assert!(!user.screen().contains("kim"), "{}", user.screen());
    user.resize(960, 540, 1.0);
    user.press(&[Digit3]);
    user.click("View");
    user.click("Hide learners' names");
    user.drop_file(&class);
    assert_nameless(&user);
    let number = |user: &User, name| user.get::<Roll>().rows.iter().find(|row| row.name == name).unwrap().number;
    let [crashes, not_begun] = ["kim1.py", "kim2.py"].map(|name| format!("Learner {}", number(&user, name)));
    user.drag(&[user.button(&crashes)]);
    user.sees("Ready to run");
    assert_nameless(&user);
    user.click("Back to the class");

    user.press(&[Enter]);
    user.sees(&format!("1\nNot begun\n{not_begun}\n"));
    assert_nameless(&user);
    assert_fits_in_both_languages(&mut user);
    for (learner, gist) in [(&crashes, "IndexError means that"), (&not_begun, "This is still the starter")] {
        user.drag(&[user.button(learner)]);
        user.sees(gist);
        user.sees(learner);
        assert_nameless(&user);
        user.click("Back to the class");
    }
    user.click("Hide learners' names");
    user.sees("kim1.py");
    assert_fits_in_both_languages(&mut user);
}

#[test]
fn a_folder_with_no_program_is_refused_and_says_what_it_holds() {
    let (mut user, folder) = (User::new(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    user.drop_file(folder.path());
    user.sees("notes.txt");
    assert!(!user.is_in::<Check>());
}

#[test]
fn predict_starts_from_the_tick_on_screen() {
    // At tick 111 of sample 2 the robot is in a spin on (6, 8), which it came to from the south. It goes on north.
    let mut user = User::new();
    user.act(Transport::Seek(111));
    user.press(&[KeyP]);
    assert!(user.is_at(Activity::Predict) && user.robot().pose().cell == Cell::new(6, 8) && user.robot().turns() == 0);
    user.press(&[ArrowUp]);
    user.sees("Right!");

    user.press(&[KeyP, Home, ArrowRight, ArrowRight]);
    user.click("Predict");
    assert_eq!(user.robot().pose().cell, Cell::new(7, 3));
    user.sees("Score 1 / 1");
    user.press(&[Escape, End, KeyP]);
    assert!(user.is_at(Activity::Predict) && user.robot().moves() == 0, "a robot that has stopped starts again");
}

#[test]
fn predict_and_compare_have_a_bare_layout_that_fits_large_text() {
    let mut user = User::new();
    user.resize(1024, 768, 1.0);
    user.act(Preference::TextSize(175));
    user.press(&[KeyP, KeyH]);
    for (key, words) in [(KeyS, "Where does the robot go next?"), (Space, "Not quite.")] {
        user.sees(words);
        assert!(user.buttons("Explore").is_empty());
        assert_fits_in_both_languages(&mut user);
        user.press(&[key]);
    }
    for misreading in [Misreading::TurnsWhenReversing, Misreading::IgnoresHeading, Misreading::OneBased] {
        user.compare(misreading);
        user.press(&[BracketRight]);
        assert!(user.buttons("Explore").is_empty());
        assert_fits_in_both_languages(&mut user);
    }
    user.press(&[Escape]);
    user.sees("Change a rule");
}
