//! Tests properties that should hold in any room, on exhaustive small rooms and seeded random ones.

use crate::support::Random;
use crate::support::reference::Plan;
use robovac::input::{read, write};
use robovac::rules::Wording::{Classic, Revised};
use robovac::rules::{Ground, Room, Rule, Simulation, Timeline, solve};

fn room(plan: &Plan) -> Room {
    read(plan.text().as_bytes()).unwrap_or_else(|error| panic!("{error}\n{}", plan.text())).remove(0)
}

fn random_plans(count: usize, side: usize) -> impl Iterator<Item = Plan> {
    let mut random = Random::new(14503);
    (0..count).map(move |_| random.plan(side))
}

#[test]
fn every_tick_matches_the_reference() {
    let small = (3..=5).flat_map(|rows| (3..=5).flat_map(move |cols| Plan::all(rows, cols)));
    for plan in small.chain(random_plans(500, 20)) {
        let room = room(&plan);
        for wording in [Classic, Revised] {
            let mut simulation = Simulation::new(&room, wording);
            let ticks = std::iter::from_fn(|| {
                let step = simulation.next()?;
                let (cell, d) = (step.to.cell, step.to.heading.d().into());
                Some((step.rule.label(wording), cell.row, cell.col, d, simulation.robot().cleaned()))
            });
            assert_eq!(ticks.collect::<Vec<_>>(), plan.ticks(wording == Classic), "{}", plan.text());
        }
        assert_eq!(solve(&room), plan.answer());
    }
}

#[test]
fn both_wordings_give_one_path() {
    for room in random_plans(300, 20).map(|plan| room(&plan)) {
        let path = |wording| Simulation::new(&room, wording).filter(|step| step.rule.is_move()).map(|step| step.to);
        assert!(path(Classic).eq(path(Revised)), "{}", write(&room));
    }
}

#[test]
fn seeking_equals_stepping() {
    for (room, wording) in random_plans(60, 26).map(|plan| room(&plan)).zip([Classic, Revised].into_iter().cycle()) {
        let timeline = Timeline::new(room.clone(), wording);
        let mut simulation = Simulation::new(&room, wording);
        let mut played = timeline.at(0);
        assert_eq!((played.robot, played.step), (*simulation.robot(), None));
        while let Some(step) = simulation.next() {
            let (robot, before) = (*simulation.robot(), played);
            assert_eq!(timeline.advance(&mut played), Some(step));
            assert_eq!((played.robot, timeline.at(robot.tick())), (robot, played));
            if step.rule == Rule::Clean {
                let grounds = [before, played].map(|moment| timeline.ground(step.looked_at, &moment));
                assert_eq!(grounds, [Ground::Dirty, Ground::Clean]);
                assert_eq!(timeline.order(step.looked_at), Some(robot.cleaned()));
            } else if step.rule.is_move() {
                assert_eq!(timeline.at_move(robot.moves()), played);
            }
        }
        assert_eq!(timeline.advance(&mut played), None);
        assert_eq!([timeline.end(), timeline.at(u64::MAX)], [played; 2]);
    }
}

#[test]
fn a_written_room_reads_back() {
    let mut random = Random::new(7);
    // The rows of a very narrow room are the easiest to mistake for header lines.
    let thin = (0..3000).map(|_| {
        let (rows, cols) = (1 + random.below(6), 1 + random.below(6));
        let grid = (0..rows).map(|_| (0..cols).map(|_| random.below(2) as u8).collect()).collect();
        let mut plan = Plan { grid, start: (random.below(rows), random.below(cols), random.below(4)) };
        plan.grid[plan.start.0][plan.start.1] = 0;
        plan
    });
    let plans: Vec<_> = thin.chain(random_plans(200, 50)).collect();
    for plan in &plans {
        assert_eq!(write(&room(plan)), plan.text());
    }
    for pair in plans.chunks(2) {
        let text = pair[0].text() + &pair[1].text();
        let rooms = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(rooms.iter().map(write).collect::<String>(), text);
    }
}

#[test]
fn the_reader_never_panics() {
    let scraps = [
        "0",
        "1",
        "2",
        " ",
        "\n",
        "\r",
        "-",
        ":",
        "=",
        "#",
        "[",
        "한",
        "\u{feff}",
        "```",
        "99999999999",
        "1000",
        "\0",
        "：",
    ];
    let mut random = Random::new(1);
    let mut accepted = 0;
    for _ in 0..6000 {
        let mut bytes = random.plan(5).text().into_bytes();
        for _ in 0..=random.below(4) {
            let at = random.below(bytes.len() + 1);
            let end = (at + random.below(3)).min(bytes.len());
            bytes.splice(at..end, scraps[random.below(scraps.len())].bytes());
        }
        match read(&bytes) {
            Ok(rooms) => accepted += usize::from(!rooms.is_empty()),
            Err(error) => assert!(error.to_string().lines().count() >= 2, "a cause and a fix: {error}"),
        }
    }
    assert!((1..6000).contains(&accepted));
}
