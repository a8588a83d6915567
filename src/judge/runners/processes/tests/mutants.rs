//! Tests that what a trace says of a wrong program is true.
//!
//! Right programs get a random small edit, and each mutant is traced. A copy of the mutant is then made to print its
//! own positions and values, and every claim of the trace is compared with that output.

use super::{AMPLE, RUNNER, built};
use crate::input;
use crate::judge::runners::Executable;
use crate::judge::source::SourceLanguage::{self, C, Cpp, Java, Python};
use crate::judge::trace::{MoveKind, Reason, Trace};
use crate::judge::{CheckOptions, Submission, examine};
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rules::{Cell, Habits, Room, Walk};
use crate::sweep::is_sweep;
use futures_lite::future::block_on;
use std::time::Duration;

/// A right program to mutate, with what it takes to make a copy of it print its robot.
struct Style {
    file: &'static str,
    /// Lists the lines after which the robot may be on a new cell.
    arrivals: &'static [usize],
    /// Holds the expressions for the robot's row, column, heading and count on those lines.
    robot: [&'static str; 4],
    /// Names the grids whose reads are printed, separated by commas.
    grids: &'static str,
    /// Says how many mutants a sweep makes of the program.
    mutants: usize,
}

#[rustfmt::skip]
const STYLES: [Style; 14] = [
    Style { file: "loop.py", arrivals: &[9, 17], robot: ["x", "y", "d", "cnt"], grids: "room", mutants: 36 },
    Style { file: "turn-counter.py", arrivals: &[22], robot: ["x", "y", "direction", "count"], grids: "d, array", mutants: 36 },
    Style { file: "chains-of-ifs.py", arrivals: &[9], robot: ["r", "c", "d", "count"], grids: "room", mutants: 36 },
    Style { file: "deque-of-one.py", arrivals: &[25], robot: ["r", "c", "d", "result"], grids: "room, visited", mutants: 36 },
    Style { file: "padded-grid-list.py", arrivals: &[18, 23], robot: ["now[0] - 1", "now[1] - 1", "d", "answer"], grids: "", mutants: 24 },
    Style { file: "recursion-with-globals.py", arrivals: &[8], robot: ["y", "x", "d", "cnt"], grids: "MAP, check", mutants: 36 },
    Style { file: "robot-class.py", arrivals: &[21], robot: ["self.r", "self.c", "self.d", "self.count"], grids: "self.room", mutants: 24 },
    Style { file: "global-struct.c", arrivals: &[30], robot: ["robot.y", "robot.x", "robot.dir", "count"], grids: "", mutants: 20 },
    Style { file: "recursion-with-tables.c", arrivals: &[29], robot: ["r", "c", "d", "cleaned"], grids: "", mutants: 20 },
    Style { file: "scanf.c", arrivals: &[8], robot: ["r", "c", "d", "count"], grids: "", mutants: 20 },
    Style { file: "queue-of-pairs.cpp", arrivals: &[25], robot: ["x", "y", "dir", "res"], grids: "", mutants: 3 },
    Style { file: "struct-with-methods.cpp", arrivals: &[35], robot: ["robot.r", "robot.c", "robot.d", "0"], grids: "", mutants: 3 },
    Style { file: "packaged.java", arrivals: &[15], robot: ["r", "c", "d", "answer"], grids: "", mutants: 3 },
    Style { file: "recursion-with-count.java", arrivals: &[28], robot: ["x", "y", "dir", "count"], grids: "", mutants: 3 },
];

/// Each pair is a piece of code and its faulty replacement.
#[rustfmt::skip]
const SLIPS: [(&str, &str); 26] = [
    ("+ 3", "+ 1"), ("- 1", "+ 1"), ("+ 2", "+ 1"), (" + ", " - "), (" - ", " + "), ("== 0", "!= 1"), ("== 1", "!= 0"), ("== 0", "== 1"),
    ("!= 1", "== 0"), ("= 2", "= 1"), ("= 0", "= 1"), ("= 1", "= 0"), ("(4)", "(3)"), ("< 4", "< 3"), ("== 4", "== 3"), ("+= 1", "+= 2"),
    ("-1, 0", "1, 0"), (" and ", " or "), ("break", "continue"), ("dx", "dy"), ("dr", "dc"), ("nx", "ny"), ("nr", "nc"), ("nd)", "d)"),
    ("left)", "d)"), ("not ", ""),
];

/// This Python makes each row of a grid print every read of its cells.
const SPY: &str = "
import sys
class Spied(list):
    def __getitem__(self, col):
        print('look', self.row, col, file=sys.stderr)
        return list.__getitem__(self, col)
def spy(*grids):
    for grid in grids:
        for row, cells in enumerate(grid):
            if type(cells) is list:
                grid[row] = Spied(cells)
                grid[row].row = row
def tell(value):
    print('quiet', file=sys.stderr)
    try:
        print('value', int(value()), file=sys.stderr)
    except Exception:
        print('value', file=sys.stderr)
";

/// What the printing copy showed while its robot was on one cell.
#[derive(Debug, Default)]
struct Stay {
    cell: (i64, i64),
    headings: Vec<i64>,
    counts: Vec<i64>,
    looks: Vec<(i64, i64)>,
    values: Vec<i64>,
}

/// Makes one random edit: applies a slip, or now and then deletes an assignment.
fn mutant(text: &str, language: SourceLanguage, dice: &mut Dice) -> String {
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    loop {
        let (place, (old, new)) = (dice.below(lines.len()), dice.pick(&SLIPS));
        let (line, code) = (&lines[place], lines[place].trim_start());
        let indentation = &line[..line.len() - code.len()];
        let places: Vec<_> = line.match_indices(old).map(|(at, _)| at).collect();
        let is_a_step =
            indentation.len() > 4 && code.contains('=') && !code.ends_with([':', '{']) && !code.starts_with("int ");
        if ["input", "scanf", "cin", "#", "//", "nextInt"].iter().any(|word| line.contains(word)) {
            continue;
        } else if is_a_step && dice.below(16) == 0 && !code.contains("if") {
            lines[place] = format!("{indentation}{}", if language == Python { "pass" } else { ";" });
        } else if !places.is_empty() {
            let at = dice.pick(&places);
            lines[place].replace_range(at..at + old.len(), new);
        } else {
            continue;
        }
        return lines.join("\n") + "\n";
    }
}

/// Returns a copy of the program that prints its robot's state. `asked` is a line, and an expression to print before
/// it.
fn printing(text: &str, language: SourceLanguage, style: usize, asked: Option<(usize, &str)>) -> String {
    let Style { arrivals: places, robot: [row, col, heading, count], grids, .. } = STYLES[style];
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    let indentation = |line: &str| line[..line.len() - line.trim_start().len()].to_owned();
    let next =
        |line: usize| lines[line..].iter().find(|line| !line.trim().is_empty()).map(|line| indentation(line)).unwrap();
    let places: Vec<_> = places.iter().map(|line| (*line, next(*line))).collect();
    if let Some((line, expression)) = asked {
        let own = &mut lines[line - 1];
        *own = match language {
            Python => format!("{}tell(lambda: {expression})\n{own}", indentation(own)),
            _ => format!("fprintf(stderr, \"value %d\\n\", {expression}); {own}"),
        };
    }
    for (line, next) in places {
        lines[line - 1] += &match language {
            Python => format!("\n{next}spy({grids}); print('at', {row}, {col}, {heading}, {count}, file=sys.stderr)"),
            Java => {
                format!("\nSystem.err.println(\"at \" + {row} + \" \" + {col} + \" \" + {heading} + \" \" + {count});")
            }
            _ => format!("\nfprintf(stderr, \"at %d %d %d %d\\n\", {row}, {col}, {heading}, {count});"),
        };
    }
    let top = if language == Python {
        SPY
    } else if language == Java {
        ""
    } else {
        "#include <stdio.h>"
    };
    format!("{top}\n{}\n", lines.join("\n"))
}

/// Runs a printing copy in `room` for at most `time`, and parses its output.
fn stays(text: &str, language: SourceLanguage, room: &Room, time: Duration) -> Vec<Stay> {
    let output = block_on(built(text, language).expect(text).run(input::write(room), time)).unwrap();
    let mut stays: Vec<Stay> = Vec::new();
    let mut is_quiet = false;
    for line in output.stderr.head().rsplit_once('\n').map_or("", |(whole, _)| whole).lines() {
        let numbers: Vec<i64> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
        match (line.split(' ').next().unwrap(), &numbers[..]) {
            ("at", &[row, col, heading, count]) => {
                if stays.last().is_none_or(|stay| stay.cell != (row, col)) {
                    stays.push(Stay { cell: (row, col), ..Stay::default() });
                }
                stays.last_mut().unwrap().headings.push(heading);
                stays.last_mut().unwrap().counts.push(count);
            }
            ("look", &[row, col]) if !is_quiet => stays.last_mut().unwrap().looks.push((row, col)),
            ("value", value) => stays.last_mut().into_iter().for_each(|stay| stay.values.extend(value)),
            _ => {}
        }
        is_quiet = line == "quiet" || (is_quiet && line.starts_with("look"));
    }
    let answer: Option<i64> = output.stdout.head().trim().parse().ok();
    stays.last_mut().into_iter().for_each(|stay| stay.counts.extend(answer));
    stays
}

/// Returns the expression whose value the deciding test states, and that value.
fn stated_value(reason: &Reason) -> Option<(String, i64)> {
    let number = |value: &str| match value {
        "false" | "False" => Some(0),
        "true" | "True" => Some(1),
        _ => value.parse().ok(),
    };
    match reason {
        Reason::Skipped(_, test) | Reason::Misjudged(_, _, Some(test)) => {
            Some((format!("({}) != 0", test.text), test.was_true.into()))
        }
        Reason::WrongItem { item, value, .. } => Some((item.to_string(), number(value)?)),
        _ => None,
    }
}

/// Compares the trace's claims with a printing copy's run. Returns how many were checked, or the first that is false.
fn verify(
    text: &str,
    language: SourceLanguage,
    style: usize,
    room: &Room,
    trace: &Trace,
    time: Duration,
) -> Result<usize, String> {
    let finding = &trace.finding;
    let pair = |cell: Cell| (i64::from(cell.row), i64::from(cell.col));
    let can_ask = |line: usize| language != Java && text.lines().nth(line - 1).unwrap().trim_start().starts_with("if");
    let deciding = finding.deciding.as_ref().filter(|deciding| can_ask(deciding.line));
    let asked = deciding.and_then(|deciding| Some((deciding.line, stated_value(&deciding.reason)?)));
    let path = stays(
        &printing(text, language, style, asked.as_ref().map(|(line, (what, _))| (*line, &**what))),
        language,
        room,
        time,
    );
    let right: Vec<_> = Walk::new(room, Habits::default()).collect();
    let together = path.iter().zip(&right).take_while(|(stay, right)| stay.cell == pair(right.pose.cell)).count();

    let heading = |number: usize| path.get(number).map(|stay| stay.headings[0]);

    let mut claims = vec![match finding.wrong_move.map(|wrong| (wrong.number as usize, wrong.kind)) {
        None => ("no wrong move", together == path.len()),
        Some((number, MoveKind::StartsOn(cell) | MoveKind::MovesTo(cell))) => {
            ("the move", number == together && path.get(number).is_some_and(|stay| stay.cell == pair(cell)))
        }
        Some((number, MoveKind::ResumesOn(_))) => ("the return", number == together),
        Some((number, _)) => ("the missing move", number == together && number == path.len()),
    }];
    if let Some(wrong) = finding.wrong_gait {
        let number = wrong.number as usize;
        claims.push((
            "the manner",
            heading(number).map(|d| d.rem_euclid(4)) == Some(right[number].pose.heading.behind().d().into()),
        ));
    }
    if let Some(slip) = &finding.heading {
        claims.push((
            "the heading",
            heading(slip.number) == Some(slip.value) && right[slip.number].pose.heading == slip.should_face,
        ));
    }
    let [.., count] = STYLES[style].robot;
    if count != "0"
        && let Some(slip) = &finding.count
    {
        let mut counts = path.iter().skip(slip.number).take(2).flat_map(|stay| &stay.counts);
        claims.push((
            "the count",
            counts.any(|count| *count == slip.value) && right[slip.number].cleaned == slip.should_be,
        ));
    }
    if let Some(from) = finding.first().and_then(|wrong| path.get((wrong.number as usize).checked_sub(1)?)) {
        claims.extend(asked.map(|(_, (_, value))| ("the value", from.values.contains(&value))));
        if !STYLES[style].grids.is_empty() {
            let mut printed = from.looks.iter();
            claims.push((
                "the looks",
                finding.cells_read.iter().take(9).all(|cell| printed.any(|look| *look == pair(*cell))),
            ));
            claims.extend(finding.deciding.as_ref().and_then(|deciding| match &deciding.reason {
                Reason::NotBehind(cell) | Reason::OutOfOrder(cell) | Reason::Misjudged(cell, ..) => {
                    Some(("the look", from.looks.contains(&pair(*cell))))
                }
                Reason::Overlooked(cell) => Some(("the missing look", !from.looks.contains(&pair(*cell)))),
                _ => None,
            }));
        }
    }
    match claims.iter().find(|(_, is_true)| !is_true) {
        Some((claim, _)) => Err(format!(
            "{claim} is false\n{}{text}{finding:?}\n{:?}\n",
            input::write(room),
            &path[..path.len().min(together + 2)]
        )),
        None => Ok(claims.len()),
    }
}

/// Tests one program's mutants. Returns how many were traced, how many claims were checked, and the false claims.
fn try_style(style: usize) -> (usize, usize, Vec<String>) {
    let Style { file: name, mutants, .. } = STYLES[style];
    let count = if is_sweep() { mutants } else { mutants / 8 };
    let text = std::fs::read_to_string(format!("{}/tests/programs/right/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let language =
        [Python, C, Cpp, Java].into_iter().find(|each| name.ends_with(&format!(".{}", each.extension()))).unwrap();
    let dice = &mut Dice::new(style as u64);
    let (mut followed, mut checked, mut falsehoods) = (0, 0, Vec::new());
    for _ in 0..count {
        let (text, room) =
            (mutant(&text, language, dice), scattered(dice.between(5, 7), dice.between(5, 7), 0.2, dice));
        let submission = Submission::Pasted { text: text.clone(), language };
        let settings = CheckOptions {
            time_limit: (language != Java).then_some(Duration::from_millis(200)),
            ..CheckOptions::default()
        };
        let source = submission.pasted_source();
        let report =
            block_on(examine::check_one_room(&*RUNNER, &submission, source, room.clone().into(), settings)).unwrap();
        // What C does beyond an array depends on how it was built.
        let is_defined = |trace: &&Trace| {
            [Python, Java].contains(&language) || (trace.finding.out_of_range.is_none() && !trace.ends_differently)
        };
        if let Some(trace) = report.as_ref().and_then(|report| report.findings.trace()).filter(is_defined) {
            assert!(trace.marks.len() <= 5);
            followed += 1;
            // Many mutants hang, so the first run is short. A busy machine may cut it too short, so a failure is tried again.
            let verify = |time| verify(&text, language, style, &room, trace, time);
            let short = Duration::from_millis(if language == Java { 1500 } else { 300 });
            match verify(short).or_else(|_| verify(AMPLE)) {
                Ok(claims) => checked += claims,
                Err(falsehood) => falsehoods.push(format!("{name}: {falsehood}")),
            }
        }
    }
    (followed, checked, falsehoods)
}

#[test]
#[ignore = "needs Python, C, C++ and Java"]
fn nothing_that_is_stated_of_a_mutant_differs_from_what_it_prints() {
    let results: Vec<_> = std::thread::scope(|scope| {
        let halves =
            [0, 1].map(|half| scope.spawn(move || (half..STYLES.len()).step_by(2).map(try_style).collect::<Vec<_>>()));
        halves.into_iter().flat_map(|half| half.join().unwrap()).collect()
    });
    let (followed, checked) = results.iter().fold((0, 0), |sums, each| (sums.0 + each.0, sums.1 + each.1));
    let falsehoods: Vec<_> = results.into_iter().flat_map(|each| each.2).collect();
    println!("{followed} mutants failed their room and were followed, with {checked} statements checked");
    assert!(falsehoods.is_empty(), "{} are false:\n{}", falsehoods.len(), falsehoods.join("\n"));
    assert!(followed >= if is_sweep() { 150 } else { 12 }, "only {followed} were followed");
}
