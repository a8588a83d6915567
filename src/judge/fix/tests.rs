use super::analysis::ProgramFacts;
use super::edit::Rarity;
use super::generator::Generator;
use super::{SearchResult, diff, instrumentation, search};
use crate::judge::code::outline::Outline;
use crate::judge::code::{spliced, tokens};
use crate::judge::source::Source;
use crate::judge::source::SourceLanguage::{self, C, Cpp, Java, Python};
use crate::judge::tests::fake::{Fake, FakeRun};
use crate::judge::tests::prints;
use crate::judge::{CheckOptions, Findings};
use crate::rooms::dice::Dice;
use crate::rules::solve;
use futures_lite::future::block_on;
use std::time::Duration;

/// Returns the text of each mutant in the first chunk, with its edit's lines and rarity.
fn mutants(text: &str, language: SourceLanguage) -> Vec<(String, Vec<usize>, Rarity)> {
    let outline = Outline::new(text, language);
    let analysis = ProgramFacts::new(&outline, None);
    Generator::new(&analysis)
        .next_chunk(&|| true)
        .into_iter()
        .map(|edit| (spliced(text, &edit.splices), edit.lines, edit.rarity))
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
        assert!(
            found.as_ref().is_some_and(|(_, lines, rarity)| *lines == [line] && *rarity < Rarity::Implausible),
            "{name}: {found:?}"
        );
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
        assert!(mutants.len() > 20);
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

const TWO_FAULTS: &str = "n, m = 3, 4\nd = (d + 1) % 4\nif c < n:\n    print(d)\n";

/// Searches a fake wrong program, and returns the findings and the time taken. `passes_in_batch` says whether a mutant's
/// text passes the test case at an index. `is_confirmed` says whether every mutant passes when it is built for the judge.
fn searched(passes_in_batch: &dyn Fn(&str, usize) -> bool, is_confirmed: bool) -> (Findings, Duration) {
    searched_with(CheckOptions::default(), passes_in_batch, is_confirmed)
}

fn searched_with(
    settings: CheckOptions,
    passes_in_batch: &dyn Fn(&str, usize) -> bool,
    is_confirmed: bool,
) -> (Findings, Duration) {
    let is_searching = std::cell::Cell::new(false);
    let program = |run: &FakeRun| {
        let answer = solve(&run.room);
        prints(if is_searching.get() && is_confirmed { answer } else { answer + 1 })
    };
    let mut fake = Fake::new(&program);
    fake.passes_in_batch = passes_in_batch;
    let mut findings = fake.check().findings;
    findings.source = Some(Source::new(Python, "a.py".into(), TWO_FAULTS).into());
    is_searching.set(true);
    fake.clock.set(Duration::ZERO);
    findings.searched = block_on(search(&&fake, &findings, settings, &|_| {})).unwrap();
    (findings, fake.clock.get())
}

#[test]
fn an_edit_that_helps_is_built_on_and_is_never_shown_alone() {
    let judge = |text: &str, room: usize| text.contains("(d + 3)") && (room % 2 == 1 || text.contains("c < m:"));
    let (findings, _) = searched(&judge, true);
    let patch = &findings.fix().unwrap().change.as_ref().unwrap().patch.clone().unwrap();
    assert!(patch.ends_with("+d = (d + 3) % 4\n+if c < m:\n") && findings.fix().unwrap().rooms > 400, "{patch}");

    let (findings, _) = searched(&|text, room| text.contains("(d + 3)") && room < 400, true);
    assert!(findings.fix().is_none());
}

#[test]
fn a_search_says_whether_it_ran_out_of_edits_or_of_time() {
    let end_within = |seconds| {
        let settings = CheckOptions { search_time: Some(Duration::from_secs(seconds)), ..CheckOptions::default() };
        searched_with(settings, &|_, _| false, true).0.searched
    };
    assert!(matches!(end_within(1), SearchResult::OutOfTime));
    assert!(matches!(end_within(1000), SearchResult::Exhausted));
}

#[test]
fn a_change_that_no_person_would_write_gives_its_line_alone() {
    let (findings, _) = searched(&|text, _| text.contains("(d + 5)"), true);
    assert!(findings.suspect() == Some(2) && findings.fix().unwrap().change.is_none());
}

#[test]
fn a_mutant_that_passes_only_in_a_batch_is_no_fix_and_the_search_ends_in_time() {
    let (findings, took) = searched(&|text, room| text.contains("(d + 3)") || room % 7 == text.len() % 7, false);
    assert!(findings.fix().is_none() && took <= Duration::from_secs(10), "{took:?}");
}

#[test]
fn a_right_program_is_not_searched() {
    let program = |run: &FakeRun| prints(solve(&run.room));
    let mut fake = Fake::new(&program);
    fake.passes_in_batch = &|_, _| true;
    let searched = block_on(search(&&fake, &fake.check().findings, CheckOptions::default(), &|_| {}));
    assert!(matches!(searched, Ok(SearchResult::NotSearched)));
}
