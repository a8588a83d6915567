//! Tests the tracer on recordings of one Python program, which are simulated here with various faults.

use super::recording::Recording;
use super::run::RecordedRun;
use super::{Hang, JudgedFailure, MoveKind, ObservedValue, Trace, Untraced, explain, probes, small_rooms};
use crate::judge::End;
use crate::judge::code::python;
use crate::judge::reading::Reading;
use crate::judge::source::SourceLanguage;
use crate::judge::tests::{output, prints, trial};
use crate::rooms::dice::Dice;
use crate::rules::{Cell, Heading, Pose, Room};
use std::collections::HashSet;
use std::sync::Arc;

const PROGRAM: &str = "\
r, c, d = map(int, input().split())
dy, dx = [-1, 0, 1, 0], [0, 1, 0, -1]
y, x, total = r, c, 0
while True:
    if (y, x) not in seen:
        total += 1
    for k in range(4):
        d = (d + 3) % 4
        ny, nx = y + dy[d], x + dx[d]
        if dirty(ny, nx):
            y, x = ny, nx
            break
    else:
        if wall(y - dy[d], x - dx[d]):
            break
        y, x = y - dy[d], x - dx[d]
print(total)
";
const MOST_STEPS: usize = 2000;

/// The robot starts in the middle of this corridor, facing north. It should go west, back up twice, and stop.
const CORRIDOR: &str = "3 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n";

#[derive(Clone, Copy, Default)]
struct Faults {
    turns_right: bool,
    never_backs: bool,
    forgets_to_step_back: bool,
    turns_when_backing: bool,
    counts_from_one: bool,
    swaps_the_start: bool,
    padding: i32,
    /// The robot's row and column are recorded only on the line that counts a cell.
    hides_all_but_cleaning: bool,
    /// The robot's row and column are never recorded.
    hides_the_robot: bool,
}

/// Writes the recording that [`PROGRAM`] would give if it had some faults.
struct FakeRecorder {
    faults: Faults,
    text: String,
    steps: usize,
}

impl FakeRecorder {
    fn line(&mut self, line: usize, cell: Cell) {
        if self.faults.hides_the_robot || (self.faults.hides_all_but_cleaning && line != 6) || line < 4 {
            self.text += "-y\n-x\n";
        } else {
            self.text += &format!("y={}\nx={}\n", cell.row + self.faults.padding, cell.col + self.faults.padding);
        }
        self.text += &format!("@{line}\n");
        self.steps += 1;
    }

    fn set(&mut self, name: &str, value: impl ToString) {
        self.text += &format!("{name}={}\n", value.to_string());
    }

    /// Simulates the program in a room. Returns its answer, or `None` if it runs out of steps.
    fn run(&mut self, room: &Room) -> Option<u64> {
        let faults = self.faults;
        let Pose { mut cell, mut heading } = room.start();
        self.line(1, cell);
        self.text += &format!("r={}\nc={}\nd={}\n", cell.row, cell.col, heading.d());
        self.line(2, cell);
        self.text += "dy=[-1,0,1,0]\ndx=[0,1,0,-1]\n";
        self.line(3, cell);
        if faults.swaps_the_start {
            cell = Cell::new(cell.col, cell.row);
        }
        let mut total = if faults.counts_from_one { 1 } else { 0 };
        self.set("total", total);
        let mut seen = HashSet::new();
        'moves: while self.steps < MOST_STEPS {
            self.line(4, cell);
            self.line(5, cell);
            if !room.is_wall(cell) && seen.insert(cell) {
                self.line(6, cell);
                total += 1;
                self.set("total", total);
            }
            for k in 0..4 {
                self.line(7, cell);
                self.set("k", k);
                self.line(8, cell);
                heading = if faults.turns_right { heading.right() } else { heading.left() };
                self.set("d", heading.d());
                self.line(9, cell);
                let next = cell.neighbour(heading);
                self.set("ny", next.row + faults.padding);
                self.set("nx", next.col + faults.padding);
                self.line(10, cell);
                if !room.is_wall(next) && !seen.contains(&next) {
                    self.line(11, cell);
                    cell = next;
                    self.line(12, cell);
                    continue 'moves;
                }
            }
            self.line(14, cell);
            if faults.never_backs || room.is_wall(cell.neighbour(heading.behind())) {
                self.line(15, cell);
                self.line(17, cell);
                return Some(total);
            }
            self.line(16, cell);
            if !faults.forgets_to_step_back {
                cell = cell.neighbour(heading.behind());
            }
            if faults.turns_when_backing {
                heading = heading.behind();
                self.set("d", heading.d());
            }
        }
        None
    }
}

/// Traces the program in a room. `judged` is the judged run's answer, if that differs from the recorded run's.
fn traced_after(faults: Faults, room: &str, judged: Option<u64>) -> Result<Arc<Trace>, Untraced> {
    let script = Arc::new(python::script(PROGRAM));
    let record = |room: Arc<Room>| {
        let mut recorder = FakeRecorder { faults, text: ">\n".into(), steps: 0 };
        let answer = recorder.run(&room);
        recorder.text += if answer.is_some() { ".\n<\n" } else { "!\n" };
        let recording = Recording::parse(&recorder.text, 12, &script, |line| script.statement_on_line(line));
        RecordedRun::new(room, recording, &prints(answer.unwrap_or_default()), Reading::Whole)
    };
    let room = Arc::new(crate::input::read(room.as_bytes()).unwrap().remove(0));
    let runs: Vec<_> = [room.clone()].into_iter().chain(small_rooms()).map(record).collect();
    let trial = trial(room, judged.or(runs[0].answer).map_or(output(End::TimedOut, "", ""), prints));
    let subject = JudgedFailure { trial: &trial, reading: Reading::Whole, has_right_answers: false };
    explain(&script, SourceLanguage::Python, &subject, runs).trace
}

fn traced(faults: Faults) -> Arc<Trace> {
    traced_after(faults, CORRIDOR, None).unwrap()
}

fn wrong_move(trace: &Trace) -> Option<(u64, MoveKind, usize)> {
    trace.finding.wrong_move.map(|wrong| (wrong.number, wrong.kind, wrong.line))
}

fn marked(trace: &Trace) -> Vec<usize> {
    trace.marks.keys().copied().collect()
}

#[test]
fn the_live_variables_are_followed_and_not_the_stale_or_the_probing_ones() {
    for padding in [0, 1] {
        let trace = traced(Faults { turns_right: true, padding, ..Faults::default() });
        let variables = &trace.variables;
        let names = [Some(&variables.row), Some(&variables.col), variables.heading.as_ref(), variables.count.as_ref()];
        assert_eq!(names.map(|name| name.unwrap().to_string()), ["y", "x", "d", "total"]);
        assert_eq!(variables.is_padded, padding == 1);
        assert_eq!(wrong_move(&trace), Some((1, MoveKind::MovesTo(Cell::new(1, 3)), 11)));
        assert_eq!(marked(&trace), [10, 11]);
    }
}

#[test]
fn a_stop_is_on_the_line_that_left_the_loop_and_the_lines_have_their_values() {
    let trace = traced(Faults { never_backs: true, ..Faults::default() });
    assert_eq!(wrong_move(&trace), Some((2, MoveKind::Stops, 15)));
    assert_eq!(marked(&trace), [14, 15]);
    assert!(trace.marks[&14].values(&trace.replay).iter().any(|seen| seen.value == ObservedValue::Value("-1".into())));
}

#[test]
fn a_replay_gives_each_line_with_its_changes_and_the_pose() {
    let replay = &traced(Faults { never_backs: true, ..Faults::default() }).replay;
    assert_eq!(
        (0..13).map(|step| replay.statement(step).line()).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 4]
    );
    assert_eq!(replay.values(5).written[0].expression, "total");
    let pose = |col, heading| Some(Pose::new(Cell::new(1, col), heading));
    let poses = [2, 7, 8, 12].map(|step| replay.pose(step));
    assert_eq!(poses, [None, pose(2, Heading::North), pose(2, Heading::West), pose(1, Heading::West)]);
}

#[test]
fn a_hang_gives_the_lines_that_repeat() {
    let trace = traced(Faults { forgets_to_step_back: true, ..Faults::default() });
    assert_eq!(wrong_move(&trace), Some((2, MoveKind::Stays, 14)));
    assert_eq!(trace.finding.hang, Some(Hang::Repeats([4, 5, 7, 8, 9, 10, 14, 16].into())));
    assert!(!trace.spins_uncounted);
}

#[test]
fn a_heading_that_goes_wrong_first_is_marked_where_it_did() {
    let dead_end = "3 4\n1 2 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";
    let trace = traced_after(Faults { turns_when_backing: true, ..Faults::default() }, dead_end, None).unwrap();
    assert_eq!(wrong_move(&trace), Some((3, MoveKind::MovesTo(Cell::new(1, 1)), 16)));
    let heading = trace.finding.heading.clone().unwrap();
    assert_eq!((heading.number, heading.value, heading.should_face, heading.line), (2, 1, Heading::West, 16));
}

#[test]
fn a_wrong_count_is_no_wrong_move() {
    let trace = traced(Faults { counts_from_one: true, ..Faults::default() });
    assert_eq!(wrong_move(&trace), None);
    assert!(trace.finding.count.is_some());
    assert!([3, 6].iter().all(|line| trace.marks.contains_key(line)) && !trace.marks.contains_key(&8));
}

#[test]
fn an_exchanged_start_is_move_0_with_the_variables_the_right_way_round() {
    let room = "4 4\n1 2 0\n1 1 1 1\n1 1 0 1\n1 0 0 1\n1 1 1 1\n";
    let trace = traced_after(Faults { swaps_the_start: true, ..Faults::default() }, room, None).unwrap();
    assert_eq!(
        (trace.variables.row.to_string(), wrong_move(&trace)),
        ("y".into(), Some((0, MoveKind::StartsOn(Cell::new(2, 1)), 3)))
    );
    assert_eq!(marked(&trace), [3]);
}

#[test]
fn nothing_is_blamed_on_a_partial_view_of_the_robot_or_on_a_run_that_was_not_the_judged_one() {
    let miscounts = Faults { counts_from_one: true, ..Faults::default() };
    for faults in [Faults { hides_all_but_cleaning: true, ..miscounts }, Faults { hides_the_robot: true, ..miscounts }]
    {
        assert_eq!(traced_after(faults, CORRIDOR, None).err(), Some(Untraced::NoRobot));
    }
    assert_eq!(traced_after(Faults::default(), CORRIDOR, Some(2)).err(), Some(Untraced::RunsDifferently));
}

#[test]
fn a_recording_that_ran_out_of_time_says_nothing_of_the_variables() {
    let script = Arc::new(python::script(PROGRAM));
    let stalled = |room| RecordedRun::new(room, Recording::default(), &output(End::TimedOut, "", ""), Reading::Whole);
    let runs: Vec<_> = small_rooms().map(stalled).collect();
    let trial = trial(runs[0].room.clone(), prints(0));
    let subject = JudgedFailure { trial: &trial, reading: Reading::Whole, has_right_answers: false };
    assert_eq!(explain(&script, SourceLanguage::Python, &subject, runs).trace.err(), Some(Untraced::OutOfTime));
}

#[test]
fn probes_keep_every_line_in_its_place_and_leave_headers_alone() {
    let text = "# 1 \"main.c\"\n# 1 \"stdio.h\" 1\nint hidden(void) { return 1; }\n# 2 \"main.c\" 2\nint n;\nint main() {\n  if (n) n--; else\n    while (n < 3) n++;\n}\n";
    let probed = probes::preprocessed(text, SourceLanguage::C).unwrap();
    let statements: Vec<_> = probed.script.statements.iter().map(|each| (each.line(), each.words.concat())).collect();
    let expected = [(2, "intn"), (4, "if(n)"), (4, "n--"), (5, "n<3"), (5, "n++")];
    assert_eq!(statements, expected.map(|(line, words)| (line, words.to_owned())));
    assert!(probed.text.contains("int hidden(void) { return 1; }"));
    assert_eq!(probed.script.loops, [5..=5]);
}

#[test]
fn any_text_is_probed_without_a_panic() {
    let fragments: Vec<_> =
        "if else for while do switch case default try catch class struct typedef namespace template enum \
        int auto a b ( ) ( ) { } { } [ ] ; ; ; , : :: = < > -> . @ & * \" 1 \n"
            .split(' ')
            .collect();
    let mut dice = Dice::new(8);
    for _ in 0..2000 {
        let body: Vec<_> = (0..dice.below(14)).map(|_| dice.pick(&fragments)).collect();
        let text = format!("{}{}", dice.pick(&["", "class A { void f() { "]), body.join(" "));
        assert!(probes::java(&text).text.len() >= text.len());
        assert!(
            probes::preprocessed(&format!("# 1 \"a\"\n{text}"), SourceLanguage::Cpp).unwrap().text.len() > text.len()
        );
        assert!(python::script(&text).statements.len() <= text.lines().count());
    }
}
