//! Benchmarks the library and the command line, and compares the times with baselines.
//! The benchmarks need `cc`, `c++`, `python3`, a JDK and `sh`.

#[path = "../support/mod.rs"]
mod support;

use futures_lite::future::block_on;
use robovac::checking::{CheckOptions, Judge, Progress, Stage, Submission, source_of};
use robovac::rules::{Timeline, Wording};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use support::reference::Plan;
use support::{Random, program, shuttle_1000};

const BINARY: &str = env!("CARGO_BIN_EXE_robovac");

fn main() {
    if let Some(baseline) = std::env::var_os("ROBOVAC_BASELINE") {
        return search_against(&baseline);
    }
    let folder = tempfile::tempdir().unwrap();
    let empty = |side: usize| Plan::empty(side, side, (side / 2, side / 2, 0)).text();
    for side in [100, 1000] {
        fs::write(folder.path().join(side.to_string()), empty(side)).unwrap();
    }
    seek("empty 1000 × 1000", &empty(1000));
    seek("shuttle-1000", &shuttle_1000());
    solve_against_c(folder.path());
    growth(folder.path());
    junk(folder.path());
    gif(folder.path());
    check_against_a_loop(folder.path());
    tracing(folder.path());
    checking_on_save();
    finding_the_line();
}

/// Returns how long `work` takes, in milliseconds.
fn time(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e3
}

/// Runs the command `runs` times, and returns the median time in milliseconds.
fn process(runs: usize, command: &mut Command, input: Option<&Path>) -> f64 {
    let mut run = || {
        command.stdin(input.map_or(Stdio::null(), |path| File::open(path).unwrap().into()));
        time(|| assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success(), "{command:?}"))
    };
    let mut times: Vec<_> = (0..runs).map(|_| run()).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn seek(name: &str, text: &str) {
    let room = robovac::input::read(text.as_bytes()).unwrap().remove(0);
    let began = Instant::now();
    let timeline = Timeline::new(room, Wording::Classic);
    let (recording, ticks, mut random) = (began.elapsed(), timeline.end().robot.tick(), Random::new(1));
    // Taking the fastest of three runs filters out the scheduler's pauses.
    let one = |tick| (0..3).map(|_| time(|| _ = black_box(timeline.at(tick)))).fold(f64::MAX, f64::min);
    let slowest = (0..20_000).map(|_| one(random.below(ticks as usize) as u64)).fold(0.0, f64::max);
    println!("seek, {name}: slowest of 20,000 {slowest:.3} ms (recording took {recording:.0?})");
}

fn solve_against_c(folder: &Path) {
    let (c, room) = (folder.join("scanf"), folder.join("1000"));
    if !Command::new("cc")
        .args(["-O2", "-w", "-o"])
        .arg(&c)
        .arg(program("right/scanf.c"))
        .status()
        .is_ok_and(|status| status.success())
    {
        return println!("solve against C: skipped, with no cc");
    }
    let theirs = process(21, &mut Command::new(c), Some(&room));
    let ours = process(21, Command::new(BINARY).arg("solve"), Some(&room));
    println!("solve, empty 1000 × 1000: {ours:.1} ms, {:.1}× the speed of C's {theirs:.1} ms", theirs / ours);
}

fn growth(folder: &Path) {
    let size = |side: usize| {
        (side * side + Plan::parse(&fs::read_to_string(folder.join(side.to_string())).unwrap()).ticks(true).len())
            as f64
    };
    let larger = size(1000) / size(100);
    for words in [&["solve"][..], &["trace", "--format", "jsonl"], &["trace"]] {
        let [small, large] =
            ["100", "1000"].map(|side| process(5, Command::new(BINARY).args(words), Some(&folder.join(side))));
        println!(
            "{}: {small:.1} ms to {large:.0} ms, {:.0}× the time for {larger:.0}× the cells and ticks",
            words.join(" "),
            large / small
        );
    }
    let mut trace = Command::new(BINARY);
    let mut child =
        trace.arg("trace").arg(folder.join("1000")).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let first = time(|| child.stdout.take().unwrap().read_exact(&mut [0]).unwrap());
    child.wait().unwrap();
    println!("trace, empty 1000 × 1000: first output after {first:.0} ms");
}

/// Times `solve` on 16 MiB of each kind of junk, and compares the slowest with 16 MiB of valid rooms.
fn junk(folder: &Path) {
    let path = folder.join("junk");
    let solve = |unit: &[u8]| {
        fs::write(&path, unit.repeat((16 << 20) / unit.len())).unwrap();
        let mut command = Command::new(BINARY);
        command.arg("solve").arg(&path).stdout(Stdio::null()).stderr(Stdio::null());
        let mut run = || assert!(matches!(command.status().unwrap().code(), Some(0 | 2)), "it crashed");
        (0..3).map(|_| time(&mut run)).fold(f64::MAX, f64::min)
    };
    let rooms = solve(Plan::empty(50, 50, (25, 25, 0)).text().as_bytes());
    let texts =
        ["\n", "x\n", "1\n", "7\n", "1 ", "2 2\n", "3 3\n1 1 0\n", "a 1 b 2\n", "[", "# x\n", "방 ", "１ ", "\\n"];
    let units = texts.map(str::as_bytes).into_iter().chain([&b"\xb9\xe6 "[..], b"\xff\x81", b"# 2 2\n"]);
    let (slowest, unit) = units.map(|unit| (solve(unit), unit)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!(
        "junk, slowest is \"{}\": {slowest:.0} ms, {:.1}× real rooms' {rooms:.0} ms",
        unit.escape_ascii(),
        slowest / rooms
    );
}

fn gif(folder: &Path) {
    let path = folder.join("sample-2.gif");
    let took = process(3, Command::new(BINARY).args(["export", "sample-2", "--lang", "en", "-o"]).arg(&path), None);
    println!("export, sample 2 as a GIF: {took:.0} ms, {} kB", path.metadata().unwrap().len() / 1000);
}

/// Compares `check` on a right program with a serial shell loop over the same test cases.
/// Then compares `check` on each faulty program with `check` on the right one.
fn check_against_a_loop(folder: &Path) {
    let suite = folder.join("suite");
    process(1, Command::new(BINARY).args(["generate", "--suite"]).arg(&suite), None);
    // Use the interpreter's real path, since a version manager's launcher would slow the baseline.
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    let python = [String::from_utf8(python.stdout).unwrap(), program("right/loop.py").display().to_string()];
    let java_source = folder.join("Main.java");
    fs::write(&java_source, Command::new(BINARY).args(["solution", "java"]).output().unwrap().stdout).unwrap();
    process(1, Command::new("javac").arg(&java_source), None);
    let java = ["java".into(), "-cp".into(), folder.display().to_string(), "Main".into()];
    for (right, words, ending) in [(program("right/loop.py"), &python[..], "py"), (java_source, &java[..], "java")] {
        let mut serial = Command::new("sh");
        serial.args(["-c", r#"for room in "$0"/*.in; do "$@" < "$room"; done"#]).arg(&suite).args(words);
        let theirs = process(3, &mut serial, None);
        let ours = process(3, Command::new(BINARY).arg("check").arg(&right), None);
        println!("check, a right .{ending}: {ours:.0} ms, {:.2}× a serial loop's {theirs:.0} ms", ours / theirs);

        let paths = program("faulty").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let timed = paths.filter(|path| path.extension().unwrap() == ending).map(|path| (timed_check(&path), path));
        for ((untraced, _, verdict), path) in timed {
            let (name, ratio) = (path.file_name().unwrap().display(), untraced.as_secs_f64() * 1e3 / ours);
            println!("check, {name}, {verdict}: {untraced:.2?} apart from tracing, {ratio:.1}× the right one");
        }
    }
}

/// Checks a program. Returns the time before tracing starts, the time after, and the verdict.
fn timed_check(path: &Path) -> (Duration, Duration, &'static str) {
    let began = Instant::now();
    let tracing_began = OnceLock::new();
    let note = |progress: Progress| _ = (progress.stage == Stage::Tracing).then(|| tracing_began.set(Instant::now()));
    let report = block_on(Judge::new(CheckOptions::default()).check(&Submission::File(path.into()), note)).unwrap();
    let tracing = tracing_began.get().map(Instant::elapsed).unwrap_or_default();
    (began.elapsed() - tracing, tracing, report.findings.verdict.code())
}

/// Measures the time that tracing adds to a check. The programs include wrong answers, hangs and capped loops.
fn tracing(folder: &Path) {
    let capped = |name: &str, endless: &str, bounded: &str| {
        let text = fs::read_to_string(program(name)).unwrap();
        assert!(text.contains(endless), "{name}");
        let path = folder.join(format!("capped-{}", name.replace("right/", "")));
        fs::write(&path, text.replace(endless, bounded)).unwrap();
        path
    };
    let paths = [
        program("right/loop.py"),
        program("faulty/stale-heading.py"),
        program("faults/never-stops.py"),
        capped("right/loop.py", "while True:", "for step in range(1000):"),
        program("faulty/tests-wall-ahead.c"),
        program("faulty/capped-loop.c"),
        program("faulty/turns-once-and-turns-right.cpp"),
        program("faulty/never-tests-cleaned.cpp"),
        program("faulty/backs-along-wrong-axis.java"),
        program("faulty/stop-test-never-true.java"),
        capped("right/packaged.java", "while (true)", "for (int step = 0; step < 2000; step++)"),
    ];
    for path in paths {
        let name = path.file_name().unwrap().display();
        let (rest, tracing, _) = timed_check(&path);
        println!("tracing, {name}: adds {tracing:.1?} to {rest:.1?}, or {:.2}×", tracing.div_duration_f64(rest));
    }
}

/// Times the search for a fix, and scores the results against `blind/lines.tsv`.
/// That file labels each program with its faulty lines and its number of faults.
fn finding_the_line() {
    let judge = Judge::new(CheckOptions::default());
    let table = fs::read_to_string(program("blind/lines.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let (mut fixed, mut suspected) = (Vec::new(), 0);
    for row in &rows {
        let began = Instant::now();
        let submission = Submission::File(program("blind").join(row[0]));
        let mut findings = block_on(judge.check(&submission, |_| {})).unwrap().findings;
        let check = began.elapsed();
        findings.searched = block_on(judge.search(&findings, |_| {})).unwrap();
        let search = began.elapsed() - check;
        let has_fix = findings.fix().is_some_and(|fix| fix.change.is_some());
        let is_suspected =
            findings.suspect().is_some_and(|line| row[1].split(',').any(|each| each.parse() == Ok(line)));
        let ratio = search.div_duration_f64(check);
        println!("search, {}: {search:.1?}, or {ratio:.1}× its check; fix: {has_fix}, suspect: {is_suspected}", row[0]);
        fixed.extend(has_fix.then_some(row[2]));
        suspected += usize::from(is_suspected);
    }
    for faults in ["1", "2", "3", "4"] {
        let found = fixed.iter().filter(|each| **each == faults).count();
        let of = rows.iter().filter(|row| row[2] == faults).count();
        println!("search: a fix for {found} of the {of} that have {faults}");
    }
    println!("search: the suspect is a faulty line in {suspected} of {}", rows.len());
}

/// Compares the search for one edit with that of another build of robovac.
fn search_against(baseline: &OsStr) {
    let table = fs::read_to_string(program("scored/lines.tsv")).unwrap();
    for extension in [".cpp", ".java"] {
        let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
        let names: Vec<_> = rows.filter(|row| row[0].ends_with(extension) && row[2] == "1").map(|row| row[0]).collect();
        // The two builds take turns, since a machine's speed drifts.
        let mut searches = [Vec::new(), Vec::new()];
        for name in names.repeat(3) {
            for (times, binary) in searches.iter_mut().zip([baseline, BINARY.as_ref()]) {
                times.push(timed_search(binary, name));
            }
        }
        let [old, new] = searches.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        });
        println!("search, one edit in {extension}: a median of {new:.0} ms, or {:.2}× the baseline's", new / old);
    }
}

/// Returns the milliseconds from the verdict, which is printed before the search, to the end of the command.
fn timed_search(binary: &OsStr, name: &str) -> f64 {
    let mut command = Command::new(binary);
    command.args(["check", "--diff", "--time-limit", "0.5"]).arg(program("scored").join(name));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut output = child.stdout.take().unwrap();
    output.read_exact(&mut [0]).unwrap();
    let search = time(|| _ = output.read_to_end(&mut Vec::new()));
    child.wait().unwrap();
    search
}

/// Compares a whole check with rerunning only the counterexample, which gives the first result after a save.
fn checking_on_save() {
    for name in ["faulty/stale-heading.py", "faults/never-stops.py"] {
        let submission = Submission::File(program(name));
        let judge = Judge::new(CheckOptions::default());
        let began = Instant::now();
        let example = block_on(judge.check(&submission, |_| {})).unwrap().findings.counterexample.unwrap();
        let whole = began.elapsed();
        let source = source_of(&submission).unwrap();
        assert!(block_on(judge.check_one_room(&submission, source, example.room)).unwrap().is_some());
        let first = began.elapsed() - whole;
        println!("on save, {name}: {first:.1?}, or {:.2}× the whole check", first.div_duration_f64(whole));
    }
}
