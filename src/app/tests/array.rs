//! Tests the array view, the names of the robot's sides, and the tie between the code and the board.

use super::harness::User;
use super::layout::assert_fits;
use crate::app::Launch;
use crate::app::state::settings::Preference;
use crate::app::state::transport::{Speed, Transport};
use crate::app::widgets::element::colour;
use crate::lesson::misreading::Misreading;
use crate::picture::art::Art;
use crate::picture::mark::Mark;
use crate::picture::palette::{READ, Theme};
use crate::picture::tile::Motif;
use crate::rooms::link::Showing;
use crate::rooms::view::BoardView;
use crate::rules::Cell;
use crate::simulation::Side::{First, Second};
use crate::sweep::sample;
use KeyCode::*;
use bevy::prelude::*;

/// Reads a row of numbers from the tilemap, or returns `None` if it shows a home.
fn numbers_in_row(user: &User, row: i32) -> Option<String> {
    let tiles = user.tiles(First);
    let in_row = (0..).map_while(|col| tiles.get(&Cell::new(row, col)));
    in_row.map(|look| if let Motif::Array(cell) = look.motif { Some(cell.number.to_string()) } else { None }).collect()
}

fn is_array(user: &User) -> bool {
    numbers_in_row(user, 0).is_some()
}

/// Lists the pieces of code that have the colour of the cell being read.
fn coloured_code(user: &mut User) -> Vec<String> {
    let read = TextColor(colour(Theme::Dark.palette().read));
    let world = user.app.world_mut();
    let mut spans = world.query::<(&TextSpan, &TextColor)>();
    let mut pieces: Vec<_> =
        spans.iter(world).filter(|(_, ink)| **ink == read).map(|(span, _)| span.trim().into()).collect();
    pieces.sort();
    pieces
}

fn count_pointed_lines(user: &User) -> usize {
    let bar = BackgroundColor(colour(READ));
    user.reachable::<BackgroundColor>().into_iter().filter(|each| user.app.world().get(*each) == Some(&bar)).count()
}

#[test]
fn one_key_and_one_button_switch_every_mode_to_the_inputs_numbers() {
    let mut user = User::new();
    assert!(!is_array(&user));
    user.click("Array");
    user.sees("INPUT\n11 10\nN M\n7 4 0\nr c d");
    assert_eq!(numbers_in_row(&user, 7).unwrap(), "1000001101");
    user.act(Transport::Seek(3));
    assert_eq!(numbers_in_row(&user, 7).unwrap(), "1002201101");
    for keys in [&[KeyE][..], &[KeyE, KeyP], &[Digit4], &[Digit1, KeyP]] {
        user.press(keys);
        assert!(is_array(&user));
        assert_fits(&user);
        user.press(&[KeyV]);
        assert!(!is_array(&user));
        user.press(&[KeyV]);
    }
    user.compare(Misreading::FloodFill);
    assert!(user.tiles(Second).values().all(|look| matches!(look.motif, Motif::Array(_))));
}

#[test]
fn the_array_is_the_default_beside_code_and_each_choice_is_kept() {
    let mut user = User::new();
    let views: Vec<_> = [KeyC, KeyC, KeyC, KeyV, KeyC, KeyV, KeyC]
        .into_iter()
        .map(|key| {
            user.press(&[key]);
            is_array(&user)
        })
        .collect();
    assert_eq!(views, [true, false, true, false, false, true, false]);
}

#[test]
fn a_link_and_a_flag_carry_the_view() {
    let mut user = User::new();
    user.press(&[KeyV, KeyK]);
    let link = user.desktop.clipboard.lock().unwrap().clone().unwrap();
    assert!(link.ends_with("&view=array"), "{link}");
    user.press(&[KeyV]);
    user.paste(&link);
    assert!(is_array(&user));

    let showing = Showing { view: Some(BoardView::Home), ..default() };
    let mut user = User::launching(Launch { showing, paused: true, ..default() }, None);
    user.press(&[KeyC]);
    assert!(!is_array(&user));
}

#[test]
fn the_sides_are_named_when_paused_or_slow_but_not_in_a_question() {
    let count_names =
        |user: &User| user.props(First).iter().filter(|prop| matches!(prop.art, Art::SideName(..))).count();
    let mut user = User::new();
    assert_eq!(count_names(&user), 3);
    user.press(&[Space]);
    assert_eq!(count_names(&user), 0);
    user.act(Speed::Exactly(2.0));
    user.press(&[KeyV]);
    assert_eq!(count_names(&user), 3);
    user.press(&[KeyP, Space]);
    user.sees("Where does the robot go next?");
    assert_eq!(count_names(&user), 0);
}

#[test]
fn the_cell_that_is_read_shares_a_colour_with_its_code_and_pointing_at_either_lights_both() {
    let mut user = User::new();
    user.resize(1280, 1000, 1.0);
    user.press(&[KeyC]);
    // On (6, 8) the robot turns to face east, where DR is 0 and DC is 1, and reads (6, 9).
    user.act(Transport::Seek(111));
    let is_marked = |user: &User, col, is_pointed_at| {
        user.marks(First).contains(&(Cell::new(6, col), Mark::Read { is_pointed_at }))
    };
    for language in ["C++", "Java", "Python"] {
        user.click(language);
        let expected = ["0", "1", "6", "9", "DC[d]", "DR[d]", "[ 0]", "[ 1]", "[nr][nc]", "nc", "nr"];
        assert_eq!(coloured_code(&mut user), expected, "{language}");
    }
    assert!(is_marked(&user, 9, false) && count_pointed_lines(&user) == 0);

    user.point(user.place(6, 9));
    user.settle();
    assert!(is_marked(&user, 9, true));
    assert_eq!(count_pointed_lines(&user), 4, "the two tables, the sums and the test");
    user.point(user.button("if room[nr][nc] == 0:  # 2a"));
    user.settle();
    assert!(is_marked(&user, 9, true));
    user.point(user.button("if room[r][c] == 0:  # 1"));
    user.settle();
    assert!(is_marked(&user, 8, true));
    assert_eq!(coloured_code(&mut user), ["[r][c]"]);
}

#[test]
fn on_a_projector_the_flowchart_or_the_code_stands_large_beside_the_board() {
    let mut user = User::new();
    user.resize(1024, 768, 1.0);
    user.act(Transport::Seek(111));
    let height_of = |user: &User, words: &str| {
        let (text, _) = user.texts().into_iter().find(|(_, text)| text == words).unwrap();
        user.area(text).height()
    };
    let with_controls = height_of(&user, "A wall behind?");
    user.press(&[KeyH]);
    assert!(height_of(&user, "A wall behind?") > 1.4 * with_controls && user.buttons("Explore").is_empty());
    user.press(&[KeyC]);
    assert!(height_of(&user, "turns += 1") > 22.0 && is_array(&user));
    user.press(&[KeyG, KeyG]);
    assert!(!user.screen().contains("A wall behind?") && !user.screen().contains("turns += 1"));
    for text_size in sample(1, [100, 125, 150, 175]) {
        user.act(Preference::TextSize(text_size));
        for key in [KeyG, KeyL, KeyW, KeyL, KeyW, KeyC, KeyL, KeyC, KeyL, KeyG] {
            user.press(&[key]);
            assert_fits(&user);
        }
    }
}
