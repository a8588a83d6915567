use super::analysis::ProgramFacts;
use super::generator::Generator;
use super::{Obstacle, SearchResult, diff, instrumentation, search, validity};
use crate::judge::code::outline::Outline;
use crate::judge::code::{spliced, tokens};
use crate::judge::runners::processes::Processes;
use crate::judge::runners::{Batch, BatchRunner, MutantResult, Runner};
use crate::judge::source::Source;
use crate::judge::source::SourceLanguage::{self, C, Cpp, Java, Python};
use crate::judge::tests::fake::{Fake, FakeRun};
use crate::judge::tests::prints;
use crate::judge::{CheckOptions, Findings};
use crate::rooms::dice::Dice;
use crate::rules::{Room, solve};
use crate::sweep::is_sweep;
use futures_lite::future::block_on;
use std::time::Duration;

/// Returns the text of each mutant in the first chunk, with its edit's lines.
fn mutants(text: &str, language: SourceLanguage) -> Vec<(String, Vec<usize>)> {
    let outline = Outline::new(text, language);
    let analysis = ProgramFacts::new(&outline, None);
    Generator::new(&analysis)
        .next_chunk(&|| true)
        .into_iter()
        .map(|edit| (spliced(text, &edit.splices), edit.lines))
        .collect()
}

fn program(name: &str) -> (String, SourceLanguage) {
    let text = std::fs::read_to_string(format!("{}/tests/programs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    (text, SourceLanguage::of(name.as_ref()).unwrap())
}

#[test]
fn the_edits_include_what_a_person_would_write() {
    let cases = [
        ("backs-up-forwards.py", "(d + 4) % 4", "(d + 2) % 4", 17),
        ("misleading/bound-uses-n.py", "nx < n", "nx < m", 10),
        ("faulty/compares-instead-of-assigning.py", "self.head == 1\n        else", "self.head = 1\n        else", 15),
        ("faulty/visited-rows-shared.py", "[[False] * M] * N", "[[False] * M for _ in range(N)]", 6),
        ("faulty/recursion-carries-on.py", "dfs(nr, nc, d)\n", "dfs(nr, nc, d)\n            return\n", 19),
        ("faulty/behind-lacks-brackets.cpp", "d + 2 % 4", "(d + 2) % 4", 14),
        ("faulty/left-turn-chain-without-else.c", "\tif (dir == 3) dir = 2", "\telse if (dir == 3) dir = 2", 10),
        ("faulty/no-break-after-moving.cpp", "cleaned = true;\n", "cleaned = true;\n\t\t\t\tbreak;\n", 37),
        ("faulty/switch-falls-through.java", "c--;\n", "c--;\n\t\t\t\tbreak;\n", 46),
        ("faulty/turn-count-kept-after-move.java", "count++;\n", "count++;\n                turnTime = 0;\n", 43),
        ("traced/start-marked-transposed.py", "swept[col][row]", "swept[row][col]", 6),
    ];
    for (name, old, new, line) in cases {
        let (text, language) = program(name);
        let mended = text.replacen(old, new, 1);
        let found = mutants(&text, language).into_iter().find(|(mutant, ..)| *mutant == mended);
        assert!(found.as_ref().is_some_and(|(_, lines)| *lines == [line]), "{name}: {found:?}");
    }
}

#[test]
fn each_kind_of_slip_has_the_edit_that_undoes_it() {
    let python = "dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]\nn, m = 3, 4\nr, c, d = 1, 1, 0\ng = [[0] * m for _ in range(n)]\ng[r][c] = 2\nwhile g[r + dr[d]][c + dc[d]]:\n    ";
    let c = "int g[9][9], dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1}, r, c, d, f;\nint turn(int d) { return d + dr[d]; }\nint main() {\n    if (g[r][c]) f++;\n    ";
    let cases = [
        (Python, "d = (d + 2) % 4\n    r, c = r + dr[d], c + dc[d]", "r, c = r - dr[d], c - dc[d]"),
        (Python, "if g[r][c]:\n        d = (d + 3) % 4", "d = (d + 3) % 4"),
        (Python, "names = ['N', 'W', 'S', 'E']", "names = ['N', 'E', 'S', 'W']"),
        (Python, "left = [3, 0, 3, 2]", "left = [3, 0, 1, 2]"),
        (Python, "f = g[r][c] == 0", "f |= g[r][c] == 0"),
        (Python, "go(r + dr[d], c + dc[d], 0)", "go(r + dr[d], c + dc[d], d)"),
        (Python, "r += dr[d]", "r += dr[d]\n    c += dc[d]"),
        (
            Python,
            "r, c = r - dr[d], c - dc[d]\n    break",
            "r, c = r - dr[d], c - dc[d]\n    if g[r][c] == 1:\n        break",
        ),
        (C, "if (g[r][c] == 0);\n    f++;\n}", "if (g[r][c] == 0)\n    f++;\n}"),
        (Python, "d = 0 if d == 3 else d + 1", "d = (d + 3) % 4"),
        (
            C,
            "enum { EMPTY, WALL };\n    if (g[r][c] != EMPTY) f++;\n}",
            "enum { EMPTY, WALL };\n    if (g[r][c] == WALL) f++;\n}",
        ),
        (Python, "if g[r][c] == 1 or v[r][c]:\n        break", "if g[r][c] == 1:\n        break"),
        (C, "turn(d);\n}", "d = turn(d);\n}"),
        (C, "if (g[r][c] != '1') f++;\n}", "if (g[r][c] == '0') f++;\n}"),
    ];
    for (language, slip, meant) in cases {
        let start = if language == Python { python } else { c };
        let mutants = mutants(&format!("{start}{slip}\n"), language);
        assert!(mutants.iter().any(|(mutant, _)| *mutant == format!("{start}{meant}\n")), "{slip}");
    }
}

#[test]
fn no_edit_gives_a_line_that_no_person_would_write() {
    for (mutant, _) in
        mutants("r, c = 1, 2\nr, c = r - 1, c - 1\nr += 1\nr -= -1 + c\nif r < 3 and c < 3:\n    c = r\n", Python)
    {
        for clumsy in ["r += -1\n", "r, c = r, c\n", "r < 3 and r < 3", "c = c\n"] {
            assert!(!mutant.contains(clumsy), "{mutant}");
        }
    }
}

#[test]
fn no_edit_touches_a_string_an_import_or_a_line_about_files_or_programs() {
    let python = "import sys, os\nn, m = 3, 4\nif n < m:\n    os.system('echo ' + str(n - 1))\n    print('n - 1 == 0', n)\n    f = open('a' * n)\n";
    let c = "#include <stdio.h>\nint n, m;\nint main() {\n  scanf(\"%d %d\", &n, &m);\n  if (n < m) {\n    system(n - 1 ? \"a\" : \"b\");\n    printf(\"n - 1 == 0 %d\", n);\n  }\n}\n";
    for (text, language, kept) in [(python, Python, [0, 3, 5].as_slice()), (c, C, &[0, 5])] {
        let strings = |text: &str| {
            let mut strings: Vec<_> = tokens(text, language).iter().map(|token| token.text.to_owned()).collect();
            strings.retain(|word| word.starts_with(['"', '\'']));
            strings.sort();
            strings
        };
        let mutants = mutants(text, language);
        assert!(mutants.len() > 10);
        for (mutant, ..) in mutants {
            let has_line = |line: &usize| mutant.lines().any(|each| Some(each) == text.lines().nth(*line));
            assert!(strings(&mutant) == strings(text) && kept.iter().all(has_line), "{mutant}");
        }
    }
}

#[test]
fn any_text_is_edited_without_a_panic() {
    let fragments: Vec<_> = "if else elif for while do switch case def class struct int a b a b ( ) ( ) { } [ ] [ ] ; ; , : : = = == < + - 0 1 4 . # \"s\" \
        break return print # define 가 \n \n \n\t \n\t"
        .split(' ')
        .collect();
    let mut dice = Dice::new(23);
    for _ in 0..600 {
        let body: Vec<_> = (0..dice.below(16)).map(|_| dice.pick(&fragments)).collect();
        let (start, language) =
            dice.pick(&[("", Python), ("while a:\n\t", Python), ("", Cpp), ("class A { void f() { ", Java)]);
        let text = format!("{start}{}{}", body.join(" "), if language == Java { "} }" } else { "" });
        let outline = Outline::new(&text, language);
        assert!(spliced(&text, &instrumentation::step_counting(&outline)).len() >= text.len());
        assert!(mutants(&text, language).iter().all(|(mutant, ..)| *mutant != text));
    }
}

#[test]
fn a_patch_has_the_files_own_line_breaks() {
    let patch = |saved: &str, mended| {
        let source = Source {
            as_saved: saved.into(),
            ..Source::new(Python, "sol.py".into(), saved.trim_start_matches('\u{feff}'))
        };
        diff::patch(&source, mended).unwrap().replace("--- a/sol.py\n+++ b/sol.py\n", "")
    };
    assert_eq!(patch("a\nb\nc\n", "a\nx\nc\n"), "@@ -2 +2 @@\n-b\n+x\n");
    assert_eq!(patch("a\r\nb\nc\r\n", "a\nb\nc\nx\n"), "@@ -3,0 +4 @@\n+x\r\n");
    assert_eq!(patch("\u{feff}a\nb", "x\nb"), "@@ -1 +1 @@\n-\u{feff}a\n+\u{feff}x\n");
    assert_eq!(
        patch("a\nb", "a\nx"),
        "@@ -2 +2 @@\n-b\n\\ No newline at end of file\n+x\n\\ No newline at end of file\n"
    );
}

#[test]
fn there_is_no_patch_for_a_file_whose_lines_patch_would_not_find() {
    for saved in ["a\rb\r", "a\nb\rc\n", "a\0\n\0"] {
        let source =
            Source { as_saved: saved.into(), ..Source::new(Python, "sol.py".into(), &saved.replace('\0', "")) };
        assert_eq!(diff::patch(&source, "a\nx\n"), None, "{saved:?}");
    }
}

#[test]
fn a_long_program_gets_the_edits_nearest_its_robot_first_and_no_more_than_are_asked_for() {
    let (robot, _) = program("misleading/bound-uses-n.py");
    let first_chunk = |variables: usize| {
        let text = (0..variables).map(|number| format!("v{number} = {}\n", number % 9)).collect::<String>() + &robot;
        let outline = Outline::new(&text, Python);
        let analysis = ProgramFacts::new(&outline, None);
        let mut generator = Generator::new(&analysis);
        assert!(generator.next_chunk(&|| false).is_empty());
        let chunk = generator.next_chunk(&|| true);
        let mended = text.replacen("nx < n", "nx < m", 1);
        assert!(chunk.iter().any(|edit| spliced(&text, &edit.splices) == mended));
        chunk.len()
    };
    assert!(first_chunk(600) < first_chunk(200) * 5 / 4, "a chunk does not grow with the program");
}

const FOUR_FAULTS: &str = "n, m = 3, 4\nd = (d + 1) % 4\nif c < n:\n    k = False\nif d > 2:\n    print(d)\n";
/// Holds what each of the program's faults becomes when it is mended.
const MENDED: [&str; 4] = ["(d + 3)", "c < m:", "k = True", "d >= 2"];

/// A search of a fake program, whose answer is one too high in every room.
struct FakeSearch<'a> {
    /// Says whether a mutant with this text passes a room in a batch.
    passes: &'a dyn Fn(&str, &Room) -> bool,
    /// Says whether every mutant passes when it is built for the judge.
    is_confirmed: bool,
    /// Holds how much too high a mutant's answer is in a room that it fails.
    error: u64,
    batch_time: Duration,
    effort: u32,
}

impl Default for FakeSearch<'_> {
    fn default() -> Self {
        Self { passes: &|_, _| false, is_confirmed: true, error: 1, batch_time: Duration::from_millis(100), effort: 1 }
    }
}

impl FakeSearch<'_> {
    fn findings(self) -> Findings {
        let is_searching = std::cell::Cell::new(false);
        let program = |run: &FakeRun| prints(solve(&run.room) + u64::from(!(is_searching.get() && self.is_confirmed)));
        let answer = |text: &str, room: &Room| solve(room) + if (self.passes)(text, room) { 0 } else { self.error };
        let mut fake = Fake::new(&program);
        fake.answer_in_batch = &answer;
        fake.batch_time = self.batch_time;
        let mut findings = fake.check().findings;
        findings.source = Some(Source::new(Python, "a.py".into(), FOUR_FAULTS).into());
        is_searching.set(true);
        fake.clock.set(Duration::ZERO);
        findings.searched = block_on(search(&&fake, &findings, CheckOptions::default(), self.effort, &|_| {})).unwrap();
        findings
    }
}

/// Every room needs the first fault mended, and the more floor it has, the more of the others too.
fn needs_more_in_larger_rooms(text: &str, room: &Room) -> bool {
    MENDED[..(1 + room.floor_count() / 5).min(4)].iter().all(|mended| text.contains(mended))
}

#[test]
fn four_faults_are_mended_by_climbing_and_are_given_in_the_order_that_helps() {
    let findings = FakeSearch { passes: &needs_more_in_larger_rooms, ..FakeSearch::default() }.findings();
    let fix = findings.fix().unwrap();
    assert_eq!((fix.lines(), findings.suspect()), (vec![2, 3, 4, 5], Some(2)));
    assert!(MENDED.iter().all(|mended| fix.change.as_ref().unwrap().mended.text.contains(mended)) && fix.rooms > 400);
    assert_eq!(fix.faults[0].change.mended.text, FOUR_FAULTS.replace("(d + 1)", "(d + 3)"));
}

#[test]
fn an_edit_that_helped_on_the_way_is_dropped_if_the_chain_can_do_without_it() {
    // The first edit is a false step, which mends only the smaller rooms.
    let passes = |text: &str, room: &Room| {
        (text.contains("(d + 3)") && room.floor_count() < 12) || (text.contains("c < m:") && text.contains("k = True"))
    };
    let mut lines = FakeSearch { passes: &passes, ..FakeSearch::default() }.findings().fix().unwrap().lines();
    lines.sort();
    assert_eq!(lines, [3, 4]);
}

#[test]
fn an_edit_that_only_helps_is_never_shown_but_its_line_is_named() {
    let passes = |text: &str, room: &Room| text.contains("k = True") && room.area() < 2500;
    let findings = FakeSearch { passes: &passes, is_confirmed: false, ..FakeSearch::default() }.findings();
    assert!(findings.fix().is_none());
    assert_eq!(findings.suspect(), Some(4));
}

#[test]
fn a_slow_machine_finds_the_same_fix_and_a_far_slower_one_can_go_on() {
    let searched = |seconds, effort| {
        let batch_time = Duration::from_secs(seconds);
        FakeSearch { passes: &needs_more_in_larger_rooms, batch_time, effort, ..FakeSearch::default() }.findings()
    };
    assert_eq!(searched(2, 1).fix().unwrap().lines(), [2, 3, 4, 5]);
    assert!(matches!(searched(20, 1).searched, SearchResult::OutOfTime(_)));
    assert_eq!(searched(20, 16).fix().unwrap().lines(), [2, 3, 4, 5]);
}

#[test]
fn a_search_that_has_tried_every_edit_says_so() {
    assert!(matches!(FakeSearch::default().findings().searched, SearchResult::Exhausted(None)));
}

#[test]
fn no_quick_run_is_trusted_if_those_of_the_unchanged_program_differ_from_its_real_ones() {
    let findings =
        FakeSearch { passes: &|text, _| text.contains("(d + 3)"), error: 2, ..FakeSearch::default() }.findings();
    assert!(matches!(findings.searched, SearchResult::Skipped(Obstacle::DiffersInBatch)));
}

#[test]
fn a_right_program_is_not_searched() {
    let program = |run: &FakeRun| prints(solve(&run.room));
    let fake = Fake::new(&program);
    let searched = block_on(search(&&fake, &fake.check().findings, CheckOptions::default(), 1, &|_| {}));
    assert!(matches!(searched, Ok(SearchResult::NotSearched)));
}

#[test]
#[ignore = "needs a JDK"]
fn javac_rejects_every_mutant_that_is_dropped_as_invalid() {
    let mut dropped = 0;
    let folder = std::fs::read_dir(format!("{}/tests/programs/faulty", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut names: Vec<_> = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| name.ends_with(".java"));
    names.sort();
    for name in names.iter().take(if is_sweep() { usize::MAX } else { 2 }) {
        let (text, _) = program(&format!("faulty/{name}"));
        // A batch gives each mutant a package of its own.
        let text = text.replace("package ", "// ");
        let errors = |text: &str| validity::errors(&Outline::new(text, Java));
        let mutants = mutants(&text, Java).into_iter().map(|(mutant, _)| mutant);
        let invalid: Vec<_> = mutants.filter(|mutant| errors(mutant) > errors(&text)).collect();
        let source = Source::new(Java, name.clone(), &text).into();
        let batch_runner = block_on(Processes::default().batch_runner(source)).unwrap().unwrap();
        let mutants = [vec![text], invalid.clone()].concat();
        let batch = Batch { mutants, test_cases: Vec::new(), scored_rooms: 0, time: Duration::from_secs(120) };
        let results = block_on(batch_runner.run_batch(batch)).unwrap();
        assert!(matches!(results[0], MutantResult::Ran(_)), "{name}");
        for (mutant, result) in invalid.iter().zip(&results[1..]) {
            assert_eq!(*result, MutantResult::NotBuilt, "{mutant}");
            dropped += 1;
        }
    }
    assert!(dropped > 10, "{dropped}");
}
