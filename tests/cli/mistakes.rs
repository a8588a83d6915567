use crate::run;
use crate::support::Random;
use crate::support::reference::Plan;

/// Each entry holds a misreading, its answer to sample 2, and the size of the smallest room that exposes it.
pub const MISREADINGS: [(&str, &str, (usize, usize)); 14] = [
    ("never-reverses", "20", (3, 5)),
    ("reverses-twice", "21", (3, 5)),
    ("reverses-through-walls", "57", (3, 5)),
    ("turns-when-reversing", "loops", (3, 4)),
    ("clockwise", "28", (4, 5)),
    ("looks-ahead-first", "52", (4, 5)),
    ("fixed-order", "57", (4, 5)),
    ("flood-fill", "59", (4, 5)),
    ("ignores-heading", "57", (4, 5)),
    ("mirrored-heading", "57", (4, 5)),
    ("swaps-row-column", "29", (4, 5)),
    ("one-based", "56", (4, 5)),
    ("counts-revisits", "68", (3, 4)),
    ("keeps-turn-count", "24", (3, 5)),
];

fn answers(id: &str, plans: &[Plan]) -> Vec<String> {
    let text: String = plans.iter().map(Plan::text).collect();
    let answers: Vec<_> = run(&format!("solve --mistake {id}"), &text).success().lines().map(String::from).collect();
    assert_eq!(answers.len(), plans.len());
    answers
}

fn shows(answer: &str, plan: &Plan) -> bool {
    answer != "undefined" && answer != plan.answer().to_string()
}

#[test]
fn sample_2_is_pinned() {
    for (id, answer, _) in MISREADINGS {
        assert_eq!(run(&format!("solve sample-2 --mistake {id}"), "").success().trim(), answer, "{id}");
    }
}

#[test]
fn each_matches_the_reference_in_random_rooms() {
    let mut random = Random::new(3);
    let plans: Vec<_> = (0..300).map(|_| random.plan(12)).collect();
    for (id, ..) in MISREADINGS {
        for (plan, answer) in plans.iter().zip(answers(id, &plans)) {
            assert_eq!(answer, plan.misread_answer(id), "{id}\n{}", plan.text());
        }
    }
}

#[test]
fn misreadings_combine_as_the_reference_says_unless_they_exclude_each_other() {
    let mut random = Random::new(4);
    let plans: Vec<_> = (0..100).map(|_| random.plan(10)).collect();
    let combinations = [
        "clockwise,never-reverses",
        "keeps-turn-count,clockwise,reverses-twice",
        "fixed-order,keeps-turn-count,counts-revisits",
        "looks-ahead-first,turns-when-reversing,keeps-turn-count",
        "one-based,swaps-row-column,mirrored-heading,reverses-through-walls",
    ];
    for ids in combinations {
        for (plan, answer) in plans.iter().zip(answers(ids, &plans)) {
            assert_eq!(answer, plan.misread_answer(ids), "{ids}\n{}", plan.text());
        }
    }
    run("solve sample-2 --mistake clockwise,fixed-order", "").assert_refused("both clockwise and fixed-order");
    run("trace sample-2 --mistake one-based,flood-fill", "").assert_refused("both one-based and flood-fill");
    run("export sample-2 --compare clockwise,fixed-order -o a.png", "").assert_refused("cannot have both");
    run("solve sample-2 --mistake clockwise,sideways", "").assert_refused("sideways");
}

#[test]
fn no_room_smaller_than_the_smallest_shows_it() {
    for (id, _, (rows, cols)) in MISREADINGS {
        let page = run(&format!("mistakes {id}"), "").success();
        let smallest = Plan::parse(page.split("ready to paste:\n\n").nth(1).unwrap().split("\n\n").next().unwrap());
        assert!(smallest.is_legal() && shows(&smallest.misread_answer(id), &smallest), "{id}");
        assert_eq!((smallest.grid.len(), smallest.grid[0].len()), (rows, cols), "{id}");

        let sizes = (3..7).flat_map(|n| (3..7).map(move |m| (n, m))).filter(|(n, m)| n * m < rows * cols);
        let smaller: Vec<_> = sizes.flat_map(|(n, m)| Plan::all(n, m)).collect();
        for (plan, answer) in smaller.iter().zip(answers(id, &smaller)) {
            assert!(!shows(&answer, plan), "{id}\n{}", plan.text());
        }
    }
}

#[test]
fn the_list_names_them_all_and_each_is_explained_in_korean() {
    let list = run("mistakes", "").success();
    for (id, ..) in MISREADINGS {
        assert!(list.contains(id));
        assert!(run(&format!("mistakes {id} --lang ko"), "").success().contains("코드에서 확인할 부분"));
    }
}

#[test]
fn a_mistake_has_a_path_but_no_ticks() {
    let corridor = "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";
    let looping = run("trace --mistake turns-when-reversing", corridor);
    assert!(looping.err.contains("loops"));
    assert_eq!(looping.success(), "1 1 0\n1 2 1\n1 1 3\n1 2 1\n1 1 3\n");
    assert_eq!(
        run("trace --mistake counts-revisits --format order", corridor).success(),
        "0 0 0 0\n0 1 2 0\n0 0 0 0\n"
    );
    assert_eq!(run("trace --mistake flood-fill", corridor).success(), "1 1 0\n1 2 1\n");
    run("trace --mistake clockwise --format jsonl", corridor).assert_refused("no ticks");
    run("trace --mistake one-based", corridor).assert_refused("undefined");
}
