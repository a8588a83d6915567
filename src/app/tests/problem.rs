//! The page of the problem, and the flowchart of its rules.

use super::harness::User;
use super::layout::assert_fits_unless_scrolled;
use crate::app::state::transport::Transport;
use crate::app::widgets::element::colour;
use crate::picture::palette::Theme;
use crate::sweep::sample;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;

fn entity_of(user: &User, text: &str) -> Entity {
    user.texts().into_iter().rfind(|(_, words)| words == text).unwrap().0
}

#[test]
fn the_problem_is_one_press_away_from_every_tab_and_fits_every_screen() {
    let mut user = User::new();
    user.sees("how many cells will it clean?");
    for (tab, (width, height)) in sample(3, [Digit1, KeyP, KeyE, Digit2, Digit3, Digit4])
        .zip([(1280, 720), (960, 540), (360, 640)].into_iter().cycle())
    {
        user.press(&[tab]);
        user.resize(width, height, 1.0);
        user.click("Problem");
        user.sees("N and M are from 3 to 50.");
        for key in [KeyL, KeyW, KeyL, KeyW] {
            user.press(&[key]);
            assert_fits_unless_scrolled(&user);
        }
        user.press(&[F2]);
    }
}

#[test]
fn a_number_of_a_sample_says_what_it_means_and_the_sample_can_be_copied() {
    let mut user = User::new();
    user.press(&[F2]);
    user.point(user.area(entity_of(&user, "11")).center());
    user.settle();
    user.sees("N = 11: the number of rows");
    user.click("Sample 1");
    user.sees("Output: 1\n");
    user.click("Copy the input");
    assert_eq!(user.desktop.clipboard.lock().unwrap().as_deref(), Some("3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n"));
}

/// Returns those of `names` whose boxes in the flowchart have a lit border, joined by spaces.
fn lit_boxes(user: &User, names: &[&str]) -> String {
    let palette = Theme::Dark.palette();
    let is_lit = |name: &&&str| {
        let mut borders = user.lineage(entity_of(user, name)).filter_map(|it| user.app.world().get::<BorderColor>(it));
        borders.any(|border| border.top == colour(palette.accent))
    };
    names.iter().filter(is_lit).copied().collect::<Vec<_>>().join(" ")
}

/// Counts the filled dots in the flowchart's count of turns.
fn filled_pips(user: &User) -> usize {
    let world = user.app.world();
    let mut labels = world.try_query::<(&AccessibleLabel, &Children)>().unwrap();
    let (_, pips) = labels.iter(world).find(|(label, _)| label.0.starts_with("Turns made")).unwrap();
    pips.iter().filter(|pip| world.get::<BackgroundColor>(*pip).unwrap().0 != Color::NONE).count()
}

#[test]
fn the_flowchart_lights_each_ticks_way_and_counts_its_turns() {
    let mut user = User::new();
    let names = ["Is this cell dirty?", "Under 4 turns?", "Is the left dirty?", "A wall behind?", "2a", "2b", "2d"];
    for (tick, way, turns) in [
        (1, "Is this cell dirty?", 0),
        (9, "Is this cell dirty? Under 4 turns? Is the left dirty? 2b", 2),
        (10, "Is this cell dirty? Under 4 turns? Is the left dirty? 2a", 0),
        (252, "Is this cell dirty? Under 4 turns? A wall behind? 2d", 4),
    ] {
        user.act(Transport::Seek(tick));
        assert_eq!((lit_boxes(&user, &names).as_str(), filled_pips(&user)), (way, turns));
    }
    user.press(&[KeyW]);
    let names = ["Is this cell dirty?", "A dirty neighbour?", "3-1", "Is it dirty ahead?", "3-2"];
    for (tick, way) in
        [(2, "Is this cell dirty? A dirty neighbour? 3-1 Is it dirty ahead?"), (3, "Is it dirty ahead? 3-2")]
    {
        user.act(Transport::Seek(tick));
        assert_eq!(lit_boxes(&user, &names), way);
    }
}
