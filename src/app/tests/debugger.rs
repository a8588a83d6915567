//! Stepping through a checked program, and asking for its hints.

use super::harness::User;
use super::layout::assert_fits;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::check::debugger::Stepping;
use crate::app::state::clock::Clock;
use crate::app::widgets::scroller::Scroller;
use crate::lesson::misreading::Misreading;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::tile::Surface;
use crate::rules::{Cell, Heading, Pose};
use crate::simulation::Side;
use crate::sweep::sample;
use bevy::prelude::KeyCode::*;
use std::time::Duration;

/// Line 17 takes the cell ahead for the cell behind.
const FAULTY: &str = include_str!("../../../tests/programs/backs-up-forwards.py");

/// Returns the number of the line that has just run.
fn line(user: &User) -> usize {
    let stepping = user.get::<Stepping>();
    stepping.run.as_ref().unwrap().line(stepping.at as usize)
}

fn robot(user: &User) -> Pose {
    user.board(Side::First).unwrap().0.scene.robot
}

/// Returns the right robot's cell, if its ghost is on the board.
fn ghost(user: &User) -> Option<Cell> {
    let is_ghost = |(_, mark): &(Cell, Mark)| matches!(mark, Mark::Ghost(_, Judgement::Right));
    user.marks(Side::First).into_iter().find(is_ghost).map(|(cell, _)| cell)
}

fn fits_in_both_languages(user: &mut User) {
    for (width, height) in [(960, 600), (1280, 720)] {
        user.resize(width, height, 1.0);
        for _language in 0..2 {
            assert_fits(user);
            user.press(&[KeyL]);
        }
    }
}

/// Pastes a program into Check, and allows its search all the time that it may need on a busy machine.
fn checking(text: &str) -> User {
    let mut user = User::new();
    user.app.world_mut().resource_mut::<Checker>().settings.search_time = Some(Duration::from_secs(120));
    user.press(&[Digit3]);
    user.paste(text);
    user
}

#[test]
#[ignore = "needs Python"]
fn each_hint_is_asked_for_and_the_last_plays_the_mended_robot() {
    let mut user = checking(FAULTY);
    user.press(&[Enter]);
    let end = robot(&user);
    let ahead = end.cell.neighbour(end.heading);
    let behind = end.cell.neighbour(end.heading.behind());
    user.sees("which is ahead; the cell behind is");
    let mut frames = user.marks(Side::First);
    frames.retain(|(_, mark)| !matches!(mark, Mark::Ghost(..)));
    assert_eq!(frames, [(behind, Mark::Framed(Judgement::Right)), (ahead, Mark::Framed(Judgement::Wrong))]);
    user.click("All looks");
    let fifth_look = |judgement| {
        let is_fifth = |mark: &Mark| *mark == Mark::Look { order: 5, repeat: 1, judgement };
        user.marks(Side::First).into_iter().find(|(_, mark)| is_fifth(mark)).map(|(cell, _)| cell)
    };
    assert_eq!([Judgement::Wrong, Judgement::Right].map(fifth_look), [Some(ahead), Some(behind)]);
    assert!(!user.screen().contains("line 17"));

    user.click("Which line?");
    user.sees("Changing line 17 is enough");
    assert!(!user.screen().contains("d + 2"));
    fits_in_both_languages(&mut user);

    user.click("Show the change");
    user.sees("+         back = (d + 2) % 4");
    assert!(user.get::<Clock>().is_playing);
    fits_in_both_languages(&mut user);
    user.press(&[End]);
    user.sees("answer = 3");
    assert_eq!(user.count(Side::First, Surface::Clean), 3);

    user.click("Back to my program");
    assert_eq!((line(&user), robot(&user)), (20, end));
}

#[test]
#[ignore = "needs Python"]
fn with_two_faults_the_hints_are_about_the_first_and_its_robot_gets_further() {
    let mut user = checking(&FAULTY.replace("(d + 3)", "(d + 1)"));
    user.press(&[Enter]);
    user.sees("Can you find the first?");
    user.click("Which line?");
    user.sees("There are two things to change. The first is on line");
    fits_in_both_languages(&mut user);

    user.click("Show the change");
    user.sees("With this change");
    assert!(!user.screen().contains("which is right"), "one change of two is not known to give the right answer");
    let added = user.screen().matches(" +     ").count();
    assert_eq!(added, 1, "{}", user.screen());
    fits_in_both_languages(&mut user);
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_was_cut_short_can_go_on() {
    let mut user = checking(FAULTY);
    user.app.world_mut().resource_mut::<Checker>().settings.search_time = Some(Duration::from_nanos(1));
    user.press(&[Enter]);
    user.sees("No fix was found in time");
    fits_in_both_languages(&mut user);
    user.app.world_mut().resource_mut::<Checker>().settings.search_time = Some(Duration::from_secs(30));
    user.click("Keep looking");
    user.sees("Which line?");
}

#[test]
#[ignore = "needs Python"]
fn the_report_comes_before_the_search_and_stays_when_that_is_cancelled() {
    // This program never backs up, and prints nonsense. No edits mend that, so the search goes on until it is cancelled.
    let until_backing = &FAULTY[..FAULTY.find("        back =").unwrap()];
    let mut user = checking(&format!("{until_backing}        break\nprint(answer * answer * answer + 77)\n"));
    user.strike(&[Enter]);
    user.waits_for("Searching for a fix");
    user.sees("It fails this room, though its robot goes to the right cells");
    user.press(&[Escape]);
    user.sees("It fails this room, though its robot goes to the right cells");
    assert!(!user.screen().contains("fix"));
}

#[test]
#[ignore = "needs Python"]
fn a_slip_is_stepped_through_mended_in_the_file_and_accepted() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sol.py");
    std::fs::write(&path, FAULTY).unwrap();
    user.drop_file(&path);
    user.press(&[Enter]);
    // The room is a corridor of three cells. The robot starts in the middle, goes to one end, and should back out.
    let room = user.get::<Checker>().outcome().unwrap().room().unwrap();
    let middle = room.start().cell;
    let end = robot(&user);
    assert_eq!((room.floor_count(), middle.neighbour(end.heading)), (3, end.cell));
    user.sees("Move 2 is the first wrong one");
    user.sees("In this room it printed 2, and the answer is 3.");
    user.sees("# 뒤쪽");
    assert_eq!((line(&user), ghost(&user)), (20, Some(middle)));
    fits_in_both_languages(&mut user);

    for earlier_line in [19, 18, 17, 11, 13, 12] {
        user.press(&[ArrowLeft]);
        assert_eq!(line(&user), earlier_line);
    }
    assert_eq!(ghost(&user), None);
    user.press(&[ArrowRight; 3]);
    user.sees(&format!("back = {}", end.heading.d()));
    user.chord(&[ShiftLeft, ArrowLeft]);
    assert_eq!((line(&user), robot(&user), user.count(Side::First, Surface::Clean)), (14, end, 1));
    user.press(&[ArrowLeft]);
    assert_eq!(robot(&user).cell, middle);
    user.click("answer += 1");
    user.sees("answer = 2");
    assert_eq!(user.count(Side::First, Surface::Clean), 2);
    user.press(&[Home, Equal, Equal, Equal, Equal, Space]);
    user.frames(120);
    assert_eq!((line(&user), user.get::<Clock>().is_playing), (20, false));

    std::fs::write(&path, format!("# one more line\n{FAULTY}")).unwrap();
    user.waits_for("This room still fails");
    user.sees("at line 21");
    user.press(&[ArrowLeft]);
    user.sees("Wrong answer");
    assert_eq!(line(&user), 20, "the whole check leaves the learner where they are");

    std::fs::write(&path, FAULTY.replace("d + 4", "d + 2")).unwrap();
    user.waits_for("This room passes now");
    user.settle();
    user.sees("Accepted!");
    assert!(user.get::<Clock>().is_playing && user.board(Side::First).unwrap().0.scene.room.area() == 110);
    user.press(&[End]);
    user.sees("answer = 57");
    assert_eq!((line(&user), user.count(Side::First, Surface::Clean)), (22, 57));
    user.press(&[Home, ArrowRight]);
    assert_eq!(robot(&user), Pose::new(Cell::new(7, 4), Heading::North));
    user.press(&[Digit1]);
    assert_eq!(user.get::<Clock>().speed, 4.0, "Explore keeps its own speed");
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn the_built_in_faulty_programs_show_their_slip() {
    for language in sample(1, ["Python", "C++", "Java"]) {
        let mut user = User::new();
        user.app.world_mut().resource_mut::<Checker>().settings.search_time = Some(Duration::ZERO);
        user.press(&[Digit3]);
        user.click(language);
        assert_eq!(user.get::<Checker>().outcome().unwrap().findings.misreading(), Some(Misreading::NeverReverses));
        user.sees("Move 2 is the first wrong one");
        user.sees("backs up to");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_shows_its_exception_and_the_subscript_that_was_out_of_range() {
    let mut user = User::new();
    user.press(&[Digit3]);
    user.paste(&FAULTY.replace("(d + 4) % 4", "d - 8"));
    user.press(&[Enter]);
    user.sees("IndexError: list index out of range");
    user.sees("] is out of range");
    assert!(!user.screen().contains("Traceback"));
}

/// Asserts that the source's line with this text is scrolled into view, and returns the middle of its scroller.
#[track_caller]
fn assert_line_is_in_view(user: &User, text: &str) -> bevy::math::Vec2 {
    let (line, _) = user.texts().into_iter().rfind(|(_, words)| words == text).unwrap();
    let scroller = user.lineage(line).find(|entity| user.app.world().get::<Scroller>(*entity).is_some()).unwrap();
    let line = user.area(line);
    let window = user.area(scroller);
    assert!(window.contains(line.center()), "{line:?} is outside {window:?}");
    window.center()
}

#[test]
#[ignore = "needs Python"]
fn sweep_the_marked_lines_of_a_long_file_are_in_view_after_a_save_and_from_a_class() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    user.app.world_mut().resource_mut::<Checker>().settings.search_time = Some(Duration::ZERO);
    let padded = |above| format!("{}{FAULTY}{}", "# above\n".repeat(above), "# below\n".repeat(120));
    let path = folder.path().join("sol.py");
    std::fs::write(&path, padded(60)).unwrap();
    user.drop_file(&path);
    user.press(&[Enter]);
    let code = assert_line_is_in_view(&user, "break");

    // The learner scrolls away, and checks again with the same lines marked.
    user.turn_wheel(code, -100.0);
    user.press(&[Enter]);
    assert_line_is_in_view(&user, "break");
    user.resize(960, 600, 1.0);
    assert_line_is_in_view(&user, "break");

    std::fs::write(&path, padded(100)).unwrap();
    user.waits_for("at line 120");
    user.settle();
    assert_line_is_in_view(&user, "break");

    std::fs::write(folder.path().join("other.py"), padded(0)).unwrap();
    user.drop_file(folder.path());
    user.press(&[Enter]);
    user.click("sol.py");
    assert_line_is_in_view(&user, "break");
}

#[test]
#[ignore = "needs Python"]
fn the_row_of_variables_has_the_programs_own_count_of_turns() {
    // The program stops on its fourth turn, which it had begun to count on the cell before.
    let mut user = checking(include_str!("../../../tests/programs/misreadings/keeps-turn-count.py"));
    user.press(&[Enter]);
    user.sees("Diagnosis: Keeps its turn count");
    user.sees("d = 2\nturn_time = 4\ncnt = 2\n");
}

#[test]
#[ignore = "needs Python"]
fn a_test_that_reads_one_cell_twice_is_one_look() {
    let cell = "board[x + dx[d]][y + dy[d]]";
    let mut user = checking(&FAULTY.replace(&format!("{cell} == 0"), &format!("{cell} != 3 and {cell} == 0")));
    user.press(&[Enter]);
    // The robot looks at its four sides, and then at the cell that it takes to be behind it.
    assert_eq!(user.get::<Stepping>().looks().unwrap().own.len(), 5);
}
