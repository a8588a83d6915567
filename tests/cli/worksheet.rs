//! Tests `worksheet` by reading the rooms back from its HTML and solving them with the reference robot.

use crate::support::reference::Plan;
use crate::support::sweep::{is_sweep, sample};
use crate::{run, run_on};
use std::collections::HashSet;
use std::fs;

fn page(options: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheets.html");
    run_on(&format!("worksheet {options} -o"), &path).success();
    fs::read_to_string(path).unwrap()
}

/// Returns each figure's room, and the HTML that follows it up to the next room.
fn figures(page: &str) -> Vec<(&str, &str)> {
    page.split("data-room=\"").skip(1).map(|figure| figure.split_once('"').unwrap()).collect()
}

#[test]
fn each_learner_has_other_rooms_of_the_level_and_the_key_is_right() {
    let turning = ["clockwise", "looks-ahead-first", "fixed-order"];
    let backing = ["never-reverses", "turns-when-reversing", "counts-revisits"];
    let levels = [
        (1, 10..=12, turning.to_vec()),
        (2, 16..=19, [turning, backing].concat()),
        (3, 23..=27, [&turning[..], &backing, &["flood-fill"]].concat()),
    ];
    for (level, moves, caught) in levels {
        let page = page(&format!("--pupils 8 --level {level} --seed 3"));
        let figures = figures(&page);
        let (sheets, key) = figures.split_at(24);
        let rooms: Vec<_> = sheets.iter().map(|(room, _)| *room).collect();
        assert!(key.iter().map(|(room, _)| room).eq(&rooms) && HashSet::<_>::from_iter(&rooms).len() == 24);
        assert!(
            sheets.iter().all(|(_, figure)| !figure.contains("data-answer") && !figure.contains("class=\"order\""))
        );

        for (room, figure) in key {
            let plan = Plan::parse(room);
            let moves_made = plan.ticks(true).iter().filter(|tick| ["2a", "2c"].contains(&tick.0)).count();
            let floor = room.lines().skip(2).flat_map(str::split_whitespace).filter(|cell| *cell == "0").count();
            assert!(figure.starts_with(&format!(" data-answer=\"{}\"", plan.answer())));
            assert_eq!(figure.matches("class=\"order\"").count() as u64, plan.answer());
            assert!(moves.contains(&moves_made), "{room}");
            let differs = |id| plan.misread_answer(id) != plan.answer().to_string();
            assert!(caught.iter().all(|id| differs(id)) && differs("never-reverses") == (level > 1), "{room}");
            assert!(
                figure.contains(&format!("<th>{}</th><td>Turns right", plan.misread_answer("clockwise"))),
                "{figure}"
            );
            assert_eq!((plan.answer() as usize) < floor, level == 3, "floor stays dirty in {room}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_sheets_and_a_larger_class_only_adds_to_them() {
    let first = page("--pupils 2 --seed 9");
    assert!(first == page("--pupils 2 --seed 9") && figures(&first)[0] != figures(&page("--pupils 2 --seed 10"))[0]);
    let larger = page("--pupils 3 --seed 9 --lang ko --wording 2023");
    assert!(figures(&first).iter().zip(figures(&larger)).take(6).all(|(a, b)| a.0 == b.0));
    assert!(larger.contains("<th>3-2</th>") && larger.contains("정답지"));
    assert!(["src=", "href=", "url(", "<script"].iter().all(|fetching| !first.contains(fetching)));

    let unseeded = page("--pupils 1");
    let seed = unseeded.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    assert!(unseeded == page(&format!("--pupils 1 --seed {seed}")));
}

#[test]
fn every_level_has_rooms_enough_for_the_largest_class() {
    let pupils = if is_sweep() { 200 } else { 30 };
    for level in sample(1, 1..=3) {
        let page = page(&format!("--pupils {pupils} --level {level} --seed 1"));
        assert_eq!(HashSet::<_>::from_iter(figures(&page).iter().map(|(room, _)| room)).len(), 3 * pupils);
    }
}

#[test]
fn a_bad_option_or_name_is_refused() {
    run("worksheet -o a.html --level 4", "").assert_refused("1, 2, 3");
    run("worksheet -o a.html --pupils 0", "").assert_refused("1 … 200");
    run("worksheet -o a.pdf", "").assert_refused("must end in .html");
    run("worksheet -o no-such-folder/a.html", "").assert_refused("no-such-folder");
}
