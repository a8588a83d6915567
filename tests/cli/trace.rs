use crate::support::data;
use crate::{robovac, run, run_on};
use std::io::Read;
use std::process::Stdio;

#[test]
fn machine_readable_formats_match_byte_for_byte() {
    let formats = [
        ("--format jsonl", "classic.jsonl"),
        ("--format jsonl --wording 2023", "2023.jsonl"),
        ("--format moves", "moves.txt"),
        ("--format moves --wording 2023", "moves.txt"),
        ("--format order", "order.txt"),
    ];
    for (options, file) in formats {
        let expected = std::fs::read_to_string(data(&format!("traces/sample-2.{file}"))).unwrap();
        assert_eq!(run(&format!("trace sample-2 {options}"), "").success(), expected, "{options}");
    }
}

#[test]
fn the_table_gives_a_reason_for_every_tick() {
    let table = run("trace sample-2", "").success();
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines.len(), 1 + 252 + 1);
    assert_eq!(lines[2].split_whitespace().take(6).collect::<Vec<_>>(), ["2", "2a", "7", "3", "3", "1"]);
    assert!(lines[2].contains("It was facing north, so its left was west. (7, 3) was dirty"));
    assert_eq!(lines[253], "Stopped. The answer is 57, with 2 cells missed.");
    assert!(run("trace sample-2 --wording 2023 --lang ko", "").success().contains("북쪽에서 서쪽으로"));
}

#[test]
fn several_rooms_default_to_the_first_with_a_note() {
    let ran = run_on("trace --format moves", data("rooms/two-rooms.txt"));
    assert!(ran.err.contains("--case") && ran.out.starts_with("2 1 3\n"));
    assert!(run_on("trace --format moves --case 2", data("rooms/two-rooms.txt")).success().starts_with("1 2 2\n"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = robovac(["trace", "showpiece"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
