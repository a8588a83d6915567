//! Tests `worksheet` by reading the rooms back from its HTML and solving them with the reference robot.

use crate::support::data;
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

/// Returns each figure's room, and the rest of its HTML.
fn figures(page: &str) -> Vec<(&str, &str)> {
    let figures = page.split("data-room=\"").skip(1).map(|rest| rest.split_once("</figure>").unwrap().0);
    figures.map(|figure| figure.split_once('"').unwrap()).collect()
}

/// Counts the cells that the reference robot leaves dirty, of those that it could reach.
fn left_dirty(room: &str) -> u64 {
    let plan = Plan::parse(room);
    plan.misread_answer("flood-fill").parse::<u64>().unwrap() - plan.answer()
}

#[test]
fn each_learner_has_other_rooms_of_the_level_and_the_key_is_right() {
    let turning = ["clockwise", "looks-ahead-first", "fixed-order"];
    let backing = ["never-reverses", "turns-when-reversing", "counts-revisits"];
    let levels = [
        ("1", 10..=12, turning.to_vec()),
        ("2", 16..=19, [turning, backing].concat()),
        ("mixed", 16..=19, [turning, backing].concat()),
        ("3", 23..=27, [&turning[..], &backing, &["flood-fill"]].concat()),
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
            assert!(caught.iter().all(|id| differs(id)) && differs("never-reverses") == (level != "1"), "{room}");
            assert!(
                figure.contains(&format!("<th>{}</th><td>Turns right", plan.misread_answer("clockwise"))),
                "{figure}"
            );
            assert_eq!(plan.answer() + left_dirty(room), floor as u64, "no floor is walled off in {room}");
            assert!(level == "mixed" || (left_dirty(room) > 0) == (level == "3"), "{room}");
        }
    }
}

#[test]
fn counting_the_floor_fails_in_most_rooms_of_every_default_sheet_but_not_in_all() {
    let page = page("--seed 5");
    let counts: Vec<_> = figures(&page)[..90].iter().map(|(room, _)| left_dirty(room)).collect();
    assert!(counts.chunks(3).all(|sheet| sheet.iter().filter(|count| **count > 0).count() >= 2), "{counts:?}");
    assert_eq!(HashSet::from_iter(counts), HashSet::from([0, 1, 2, 3, 4]));
}

#[test]
fn a_numbered_level_and_a_seed_give_the_rooms_that_they_gave_in_0_2_0() {
    for level in 1..=3 {
        let page = page(&format!("--pupils 2 --level {level} --seed 14503"));
        let rooms: String = figures(&page)[..6].iter().map(|(room, _)| *room).collect();
        assert_eq!(rooms, fs::read_to_string(data(&format!("worksheets/level-{level}.txt"))).unwrap());
    }
}

#[test]
fn each_sheet_begins_with_an_example_whose_words_tell_its_run() {
    let plan = Plan::parse(include_str!("../../assets/rooms/worked-example.txt"));
    let moves: Vec<_> = plan.ticks(true).iter().map(|tick| tick.0).filter(|rule| ["2a", "2c"].contains(rule)).collect();
    assert_eq!(moves, ["2a", "2c", "2a", "2a", "2a", "2c"]);
    assert_eq!((plan.answer(), left_dirty(&plan.text())), (5, 1));

    let page = page("--pupils 2 --level 1");
    let openings: Vec<_> =
        page.split("</header>").skip(1).map(|sheet| sheet.split_once("</figure>").unwrap().0).collect();
    assert_eq!(openings.len(), 2);
    for opening in openings {
        assert!(opening.matches("class=\"order\"").count() == 5 && opening.contains("the answer is 5, not 6."));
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
    let again = unseeded.split_once("-o FILE.html ").unwrap().1.split_once('<').unwrap().0;
    assert!(unseeded == page(again), "{again}");
}

#[test]
fn every_level_has_rooms_enough_for_the_largest_class() {
    let pupils = if is_sweep() { 200 } else { 30 };
    for level in sample(1, ["mixed", "1", "2", "3"]) {
        let page = page(&format!("--pupils {pupils} --level {level} --seed 1"));
        assert_eq!(HashSet::<_>::from_iter(figures(&page).iter().map(|(room, _)| room)).len(), 3 * pupils);
    }
}

#[test]
fn a_bad_option_or_name_is_refused() {
    run("worksheet -o a.html --level 4", "").assert_refused("1, 2, 3, mixed");
    run("worksheet -o a.html --pupils 0", "").assert_refused("1 … 200");
    run("worksheet -o a.pdf", "").assert_refused("must end in .html");
    run("worksheet -o no-such-folder/a.html", "").assert_refused("no-such-folder");
}
