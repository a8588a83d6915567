use crate::{run, run_on};

/// This link holds the example from `docs/commands.md`: a corridor of two cells, with the robot facing west.
const CORRIDOR: &str = "https://example.org/robovac/#room=v1.AwQBAgP58Nr5cH8&tick=1";

#[test]
fn a_link_is_a_room_as_an_argument_and_in_a_file() {
    assert_eq!(run_on("solve", CORRIDOR).success(), "2\n");
    assert_eq!(run("solve", &format!("[InternetShortcut]\r\nURL={CORRIDOR}\r\n")).success(), "2\n");
    assert_eq!(run_on("solve", "index.html#tick=3").success(), "57\n");
    // If a text holds both a room and a link, the room is used.
    assert_eq!(run("solve", &format!("# {CORRIDOR}\n3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n")).success(), "1\n");
}

#[test]
fn a_links_keys_stand_in_for_the_flags_that_are_not_given() {
    let trace = |flags| run_on(&format!("trace --format jsonl {flags}"), "#room=sample-2&wording=2023").success();
    assert_eq!(trace(""), include_str!("../data/traces/sample-2.2023.jsonl"));
    assert_eq!(trace("--wording classic"), include_str!("../data/traces/sample-2.classic.jsonl"));

    let folder = tempfile::tempdir().unwrap();
    let picture = |words: &str| {
        let path = folder.path().join("a.png");
        run_on(&format!("export {words} -o"), &path).success();
        std::fs::read(path).unwrap()
    };
    assert!(picture("#room=spiral&tick=4&compare=clockwise") == picture("spiral --tick 4 --compare clockwise"));
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    run_on("solve", CORRIDOR.replace("v1.A", "v1.B")).assert_refused("room in the link is damaged");
    run_on("solve", CORRIDOR.replace("v1.", "v2.")).assert_refused("newer robovac");
    run_on("solve", "#compare=sideways").assert_refused("compare is “sideways”");
}
