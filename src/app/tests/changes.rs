//! Tests changing a rule. The expected answers are those that `tests/cli/mistakes.rs` checks against the reference.

use super::harness::User;
use super::layout::assert_fits;
use crate::app::modes::explore::changes::actions::ChangeRules;
use crate::app::modes::explore::on_show::Activity;
use crate::app::state::clock::Clock;
use crate::app::state::transport::{Speed, Transport};
use crate::app::widgets::scroller::Scroller;
use crate::lesson::misreading::Misreading;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::tile::Surface;
use crate::rules::{Cell, Heading};
use crate::simulation::Side::{First, Second};
use crate::words::messages::Language;
use KeyCode::*;
use bevy::prelude::*;

/// Opens the app with play so fast that a changed robot reaches its parting at once.
fn hurried() -> User {
    let mut user = User::new();
    user.act(Speed::Exactly(1e5));
    user
}

#[test]
fn a_box_of_the_chart_changes_a_rule_and_the_robot_runs_up_to_where_they_part() {
    let mut user = hurried();
    user.click("Turn left");
    user.click("Turns right");
    assert!(user.is_at(Activity::WatchChanged) && !user.get::<Clock>().is_playing);
    user.sees("tick 2 /");
    user.sees("Is the right dirty?");
    user.sees("Turns right: 28, where the problem's answer is 57.");
    user.sees("On move 1 the correct robot moves west onto (7, 3), but the other moves east onto (7, 5).");
    assert!(user.marks(First).contains(&(Cell::new(7, 3), Mark::Ghost(Heading::West, Judgement::Right))));

    user.press(&[Space]);
    user.sees("CHANGED ROBOT\n28\n");
    user.sees("this is not the problem's robot");
    assert_eq!(user.count(First, Surface::Clean), 28);
    user.click("Put the rules back");
    assert!(user.is_at(Activity::Watch) && user.screen().contains("Is the left dirty?"));
}

#[test]
fn changes_combine_and_the_code_and_the_link_follow() {
    let mut user = hurried();
    for (box_words, choice) in [("Turn left", "Turns right"), ("Under 4 turns?", "Keeps its turn count")] {
        user.click(box_words);
        user.click(choice);
    }
    user.sees("2 rules changed");
    user.sees("turns stay");
    user.press(&[KeyC, KeyK]);
    for line in ["this is no solution", "d = (d + 1) % 4", "# turns = 0", "r = 7\nc = 5\nd = 1\nturns = 0\ncount = 1"] {
        user.sees(line);
    }
    let link = user.desktop.clipboard.lock().unwrap().take().unwrap();
    assert!(link.contains("&tick=1&") && link.contains("compare=clockwise,keeps-turn-count"), "{link}");

    user.press(&[KeyU]);
    user.click("Looks ahead first");
    assert!(!user.screen().contains("d + 1"), "one way of looking replaces another");
    user.sees("# turns = 0");
    user.chord(&[ShiftLeft, KeyU]);
    assert!(!user.screen().contains("no solution"));
}

#[test]
fn a_change_that_makes_no_difference_says_so_and_offers_a_room() {
    let mut user = hurried();
    user.click("Start: (r, c), d");
    user.click("Ignores the starting heading");
    user.sees("the same answer in this room, 57");
    user.click("A room that shows it");
    user.sees("From the outset");
    assert!(!user.screen().contains("the same answer") && user.room().area() == 20);
}

#[test]
fn the_counter_shows_what_a_miscounting_robot_counts() {
    let mut user = hurried();
    user.click("Clean");
    user.click("Counts cells again");
    user.sees("CHANGED ROBOT\n21\n");
    user.press(&[KeyE]);
    user.sees("CHANGED ROBOT\n68\n");
}

#[test]
fn the_pencil_shows_both_answers_as_the_room_changes() {
    // From the corridor's middle both robots go west, and only the correct one backs out to clean the east end.
    let mut user = hurried();
    user.paste("3 7\n1 3 0\n1111111\n1000001\n1111111");
    user.act(ChangeRules(Misreading::NeverReverses.into()));
    user.click("Edit room");
    user.sees("3, where the problem's answer is 5.");
    user.drag(&[user.place(1, 5)]);
    user.sees("3, where the problem's answer is 4.");
    user.click("Done");
    user.sees("the correct robot backs onto (1, 2) facing west, but the other stops");
}

#[test]
fn one_board_and_two_keep_the_move_and_the_flood_fill_has_only_two() {
    let mut user = hurried();
    user.act(ChangeRules(Misreading::NeverReverses.into()));
    user.click("Side by side");
    assert!(user.board(Second).is_some());
    user.sees("move 20 / 67");
    user.press(&[Digit2, Digit1]);
    user.sees("move 20 / 67");
    user.click("One board");
    user.sees("but the other stops");

    user.click("Stop");
    user.click("Cleans all it can reach");
    assert!(user.is_at(Activity::Compare) && user.buttons("One board").is_empty());
}

#[test]
fn a_changed_robot_pauses_at_a_chosen_rule_and_marks_the_sides_that_it_looked_at() {
    // Looking north, east, south and west in a corridor, it finds a wall and then dirt, without turning in between.
    let mut user = hurried();
    user.paste("3 5\n1 2 2\n11111\n10001\n11111");
    user.click("2b");
    user.click("Pause whenever this rule fires");
    user.act(ChangeRules(Misreading::FixedOrder.into()));
    user.sees("It looked at (0, 2), which is a wall");
    user.sees("facing south");
    assert!(user.marks(First).contains(&(Cell::new(0, 2), Mark::Tried(1))));
}

#[test]
fn predict_asks_about_the_true_rules_and_gives_the_changes_back() {
    let mut user = hurried();
    user.act(ChangeRules(Misreading::Clockwise.into()));
    user.press(&[KeyP, ArrowLeft]);
    user.sees("Score 1 / 1");
    user.press(&[KeyP]);
    user.sees("Is the right dirty?");
}

#[test]
fn the_closing_message_needs_no_scrolling_in_the_usual_window() {
    let mut user = User::new();
    user.act(Transport::Seek(u64::MAX));
    for _ in Language::ALL {
        assert_fits(&user);
        for scroller in user.reachable::<Scroller>() {
            let node = user.app.world().get::<ComputedNode>(scroller).unwrap();
            assert!(node.content_size.y <= node.size.y + 1.0, "{:?} in {:?}", node.content_size, node.size);
        }
        user.press(&[KeyL]);
    }
}

#[test]
fn the_room_picker_leaves_out_the_courses_rooms_which_still_open_by_name() {
    let mut user = User::new();
    user.press(&[KeyR]);
    assert!(user.screen().contains("The great hall") && !user.screen().contains("The full spin"));
    user.paste("index.html#room=full-spin");
    user.sees("The full spin");
}
