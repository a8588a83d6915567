//! Tests the live code.

use super::harness::User;
use super::layout::assert_fits;
use crate::app::state::transport::{Speed, Transport};
use crate::app::widgets::scroller::Scroller;
use crate::rules::Rule;
use bevy::prelude::KeyCode::*;

#[track_caller]
fn assert_in_view(user: &User, words: &str) {
    let (text, _) = user.texts().into_iter().find(|(_, text)| text.contains(words)).unwrap();
    assert!(user.target::<Scroller>().unwrap().contains(user.area(text).center()), "{words:?} is out of sight");
}

#[test]
fn it_starts_closed_and_then_shows_each_ticks_values_and_table_entries() {
    let mut user = User::new();
    assert!(!user.screen().contains("while"));
    user.press(&[KeyC]);
    // On (6, 8) the robot turns from south to east, its third turn, and finds a wall.
    user.act(Transport::Seek(111));
    user.sees("d = (d + 3) % 4\n2 → 1\n");
    user.sees("c + DC[d]\n6, 9\n");
    user.sees("turns += 1\n2 → 3\n");
    user.sees("r = 6\nc = 8\nd = 1\nturns = 3\ncount = 27");
    user.sees("DC   0 [ 1]  0  -1   nc = 8 + DC[1] = 9");
    user.press(&[End]);
    user.sees("nc = 1 - DC[1] = 0");
    user.click("Code");
    user.sees("A wall behind?");
}

#[test]
fn it_follows_the_language_the_wording_and_the_lit_line_and_is_copied_as_shown() {
    let mut user = User::new();
    user.resize(960, 600, 1.0);
    user.click("Code");
    user.click("Java");
    user.press(&[KeyW, KeyL, End]);
    user.frames(2);
    assert_in_view(&user, "System.out.println(count);");
    user.press(&[Home, ArrowRight]);
    user.frames(2);
    assert_in_view(&user, "count++;");
    assert_fits(&user);

    user.click("복사");
    let copied = user.desktop.clipboard.lock().unwrap().clone().unwrap();
    assert!(
        copied.contains("hasDirtySide(r, c)) {\n")
            && copied.contains("// d = 0, 1, 2, 3은 북")
            && !copied.contains('@')
    );
    copied.lines().for_each(|line| user.sees(line.trim_start()));
}

#[test]
fn a_clicked_line_pauses_the_run_while_the_code_is_open() {
    let mut user = User::new();
    user.press(&[KeyC, End]);
    user.frames(2);
    user.click("r, c = nr, nc  # 2c");
    user.act(Speed::Exactly(1e5));
    user.press(&[Space]);
    assert_eq!(user.robot().uses(Rule::BackUp), 1);
    user.press(&[KeyC, Space]);
    assert!(user.robot().has_stopped());
}

#[test]
fn another_language_brings_its_lit_lines_into_view() {
    let mut user = User::new();
    user.resize(960, 600, 1.0);
    user.press(&[KeyC, End]);
    for (language, line) in [("Java", "System.out.println(count);"), ("Python", "print(count)"), ("C++", "cout <<")] {
        user.click(language);
        user.frames(2);
        assert_in_view(&user, line);
    }
    user.click("Code");
    user.resize(960, 540, 1.0);
    user.click("Code");
}
