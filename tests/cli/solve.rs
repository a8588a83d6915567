use crate::support::data;
use crate::{finish, robovac, run, run_on};
use std::fs;

#[test]
fn the_header_that_an_error_suggests_can_be_typed_as_it_stands() {
    let rows = format!("{}\n", "0 ".repeat(1000)).repeat(3);
    run("solve", &rows).assert_refused(r#"Put "3 1000" above it"#);
    run("solve", &format!("1000 3\n0 0 0\n{rows}")).assert_refused(r#"Write "3 1000""#);
}

#[test]
fn every_fixture_gives_its_expected_result() {
    let gists = [
        ("bad-empty", "no room"),
        ("bad-short-row", "line 5: this row has 5 cells, not 6"),
        ("bad-missing-row", "4 rows, not 5"),
        ("bad-extra-row", "line 7: this is a row too many"),
        ("bad-extra-row-no-spaces", "line 7: this is a row too many"),
        ("bad-size-exchanged", "N and M look exchanged"),
        ("bad-start-on-wall", "line 2: the start, (2, 2), is a wall"),
        ("bad-heading", "line 2: d must be 0 to 3"),
        ("bad-after-a-run", "line 4: a 2 looks like a cleaned cell"),
        ("bad-huge", "over the limit of 1,000"),
        ("bad-ragged", "line 4: this row has 5 cells, not 6"),
        ("bad-no-header", "5 × 6 grid without its two header lines"),
        ("bad-second-room-short", "line 2: a 4 × 5 room takes 25 numbers, but there are 24"),
        ("bad-labels-exchanged", "line 2: these labels are out of order"),
    ];
    let table = fs::read_to_string(data("rooms/expected.tsv")).unwrap();
    for (file, expected) in table.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        // This skips the compressed large shuttle, which the library's tests cover.
        let Some(name) = file.strip_suffix(".txt") else { continue };
        let ran = run_on("solve", data("rooms").join(file));
        if expected.starts_with("error") {
            ran.assert_refused(gists.iter().find(|(bad, _)| *bad == name).unwrap().1);
            run_on("solve --lang ko", data("rooms").join(file)).assert_refused("오류");
        } else {
            assert_eq!(ran.err.contains("warning"), expected.contains("warning"), "{file}");
            assert_eq!(ran.success(), expected.split(',').next().unwrap().replace(' ', "\n") + "\n", "{file}");
        }
    }
}

#[test]
fn an_error_shows_the_line_and_a_fix() {
    let ran = run_on("solve", data("rooms/bad-after-a-run.txt"));
    ran.assert_refused("  4 | 1 2 2 0 0 1\n    |   ^\nUse the original input");
}

#[test]
fn a_room_is_standard_input_a_name_or_a_file_that_wins_over_the_name() {
    let sample = fs::read_to_string(data("rooms/sample-1.txt")).unwrap();
    assert_eq!([run("solve", &sample).success(), run("solve -", &sample).success()], ["1\n", "1\n"]);
    assert_eq!(run("solve sample-2", "").success(), "57\n");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sample-2"), sample).unwrap();
    let mut command = robovac(["solve", "sample-2"]);
    command.current_dir(&folder);
    assert_eq!(finish(command, "").success(), "1\n");
    run("solve nowhere.txt", "").assert_refused("no such file");
}

#[test]
fn case_picks_one_room() {
    assert_eq!(run_on("solve --case 2", data("rooms/two-rooms.txt")).success(), "4\n");
    run_on("solve --case 3", data("rooms/two-rooms.txt")).assert_refused("no room 3");
}

#[test]
fn strict_refuses_what_otherwise_warns() {
    run_on("solve --strict", data("rooms/open-border.txt")).assert_refused("border");
    run("solve --strict", "1 1\n0 0 0\n0\n").assert_refused("3 to 50");
    assert_eq!(run("solve --strict sample-2", "").success(), "57\n");
}

#[test]
fn a_gap_in_any_side_of_the_border_is_warned_of() {
    for rows in ["101\n101\n111", "111\n100\n111", "111\n101\n101", "111\n001\n111"] {
        let solved = run("solve", &format!("3 3\n1 1 0\n{rows}\n"));
        assert!(solved.err.contains("The border is not all wall"), "{rows}");
    }
}
