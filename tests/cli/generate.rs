use crate::mistakes::MISREADINGS;
use crate::support::reference::Plan;
use crate::support::sweep::sample;
use crate::{run, suite};
use std::collections::HashSet;

#[test]
fn rooms_are_legal_and_follow_the_options() {
    for (seed, walls) in [(1, 0.0), (2, 0.3), (3, 1.0)] {
        let plan =
            Plan::parse(&run(&format!("generate --rows 40 --cols 50 --walls {walls} --seed {seed}"), "").success());
        assert!(plan.is_legal() && (plan.grid.len(), plan.grid[0].len()) == (40, 50));
        let inner_walls = plan.grid.concat().iter().filter(|cell| **cell == 1).count() - 176;
        assert!((inner_walls as f64 / (38.0 * 48.0) - walls).abs() < 0.04);
    }
}

/// The expected room was computed from PCG32's published definition, independently of the crate.
#[test]
fn a_seed_gives_the_same_room_everywhere() {
    assert_eq!(
        run("generate --rows 5 --cols 6 --walls 0.4 --seed 42", "").success(),
        "5 6\n2 4 1\n1 1 1 1 1 1\n1 1 1 0 1 1\n1 1 1 0 0 1\n1 0 0 1 0 1\n1 1 1 1 1 1\n"
    );
}

#[test]
fn without_a_seed_it_names_the_one_that_it_used() {
    let ran = run("generate", "");
    let seed = ran.err.trim_end().trim_end_matches('.').rsplit(' ').next().unwrap();
    assert_eq!(run(&format!("generate --seed {seed}"), "").success(), ran.out);
}

#[test]
fn the_suite_is_legal_correct_and_tells_the_misreadings_apart() {
    for seed in sample(1, ["", "--seed 1", "--seed 99"]) {
        let plans = suite::rooms(seed);
        assert!(plans.len() >= 100 && plans.is_sorted_by_key(|plan| plan.grid.concat().len()));
        assert!(plans.iter().any(|plan| plan.ticks(true).len() >= 15_565));

        let mut signatures = HashSet::from([plans.iter().map(|plan| plan.answer().to_string()).collect::<Vec<_>>()]);
        for (id, ..) in MISREADINGS {
            let answers: Vec<_> = plans.iter().map(|plan| plan.misread_answer(id)).collect();
            assert!(answers.iter().filter(|answer| *answer != "undefined").count() >= 20, "{id}");
            let differs = |other: &Vec<String>| {
                answers.iter().zip(other).any(|(a, b)| a != b && a != "undefined" && b != "undefined")
            };
            assert!(signatures.iter().all(differs), "{id}");
            signatures.insert(answers);
        }
    }
}
