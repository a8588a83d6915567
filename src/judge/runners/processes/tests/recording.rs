//! Tests the recorders against programs whose lines and values are known.

use super::{built, recorded};
use crate::judge::source::SourceLanguage;
use crate::judge::trace::recording::Execution;
use crate::judge::trace::variable::Variable;
use crate::lesson::solution::{Effect, Purpose, SolutionLanguage};
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Timeline, Wording};
use crate::words::messages::Language;
use crate::words::sentences::solution::listing;

/// Asserts that the lines and values that Explore shows for a solution are those of its real run in sample 2.
fn assert_lit_as_it_runs(language: SolutionLanguage, wording: Wording) {
    let listing = listing(Language::Korean, wording, language.solution(wording));
    let (script, run) = recorded(&built(&listing.text, language.into()).unwrap(), language.into());
    let timeline = Timeline::new(BuiltInRoom::SAMPLE_2.room(), wording);
    assert_eq!(run.answer, Some(57));

    let steps = &run.recording.steps;
    let purpose = |step: usize| listing.purposes[script.statements[steps[step].statement].line() - 1];
    let tagged: Vec<_> = (0..steps.len()).filter(|step| purpose(*step).is_some()).collect();
    // A line may hold two statements.
    let mut ran = tagged.chunk_by(|a, b| purpose(*a) == purpose(*b));
    let value = |name: &str, step: usize| run.number(&Variable::named(name), step).unwrap();

    let mut after = timeline.at(0);
    while let (before, Some(tick)) = (after, timeline.advance(&mut after)) {
        for lit in Purpose::run_by(tick.rule, wording) {
            let line = ran.next().unwrap();
            let (first, next) = (line[0], line[line.len() - 1] + 1);
            let place = format!("{language:?}, {wording:?}, tick {}, {lit:?}", after.robot.tick());
            assert_eq!(purpose(first), Some(*lit), "{place}");
            let cell = |row, col| [value(row, next), value(col, next)].map(|number| number as i32);
            match lit.effect(Default::default(), &before, &after) {
                Some(Effect::Sets { name, old, new }) => {
                    assert_eq!([value(name, first), value(name, next)], [old as i64, new as i64], "{place}");
                }
                Some(Effect::Finds(found)) => assert_eq!(cell("nr", "nc"), [found.row, found.col], "{place}"),
                Some(Effect::Moves(to)) => assert_eq!(cell("r", "c"), [to.row, to.col], "{place}"),
                Some(Effect::Prints(count)) => assert_eq!(run.answer, Some(count)),
                None => {}
            }
        }
    }
    assert_eq!(ran.next(), None);
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn the_lit_lines_and_their_values_are_what_each_solution_does() {
    for language in SolutionLanguage::ALL {
        Wording::ALL.into_iter().for_each(|wording| assert_lit_as_it_runs(language, wording));
    }
}

/// Lists each statement that ran, as its line and the value that `total` had before it. Repeated entries are dropped.
fn lines_and_totals(text: &str, language: SourceLanguage) -> String {
    let (script, run) = recorded(&built(text, language).unwrap(), language);
    let step = |(index, step): (usize, &Execution)| {
        let total = run.number(&Variable::named("total"), index).map_or("-".into(), |total| total.to_string());
        format!("{}:{total}", script.statements[step.statement].line())
    };
    let mut steps: Vec<_> = run.recording.steps.iter().enumerate().map(step).collect();
    steps.dedup();
    steps.join(" ")
}

#[test]
#[ignore = "needs C++"]
fn probes_follow_cpp_through_references_methods_macros_and_bodies_without_braces() {
    let text = "#include <vector>
#define TWICE(i) for (int i = 0; i < 2; i++)
int total = 0;
struct Adder { void add(int& to, int by) {
    to += by; } };
int main() {
    std::vector<int> steps = {1, 2};
    for (int step : steps)
        Adder().add(total, step);
    TWICE(i)
        if (i == 0) continue;
        else total *= 2;
    do total--;
    while (total > 4);
    return 0;
}";
    let expected = "7:0 8:0 9:0 5:0 9:1 5:1 10:3 11:3 10:3 11:3 12:3 10:6 13:6 14:5 13:5 14:4 15:4";
    assert_eq!(lines_and_totals(text, SourceLanguage::Cpp), expected);
}

#[test]
#[ignore = "needs Java"]
fn probes_follow_java_through_inner_classes_switches_labels_and_bodies_without_braces() {
    let text = "public class Main {
    static int total = 0;
    static class Adder { void add(int by) {
        total += by; } }
    public static void main(String[] args) {
        outer: for (int step : new int[] {1, 2, 3})
            switch (step) {
                case 1: new Adder().add(5); break;
                case 2: continue outer;
                default: total *= 2;
            }
        while (total > 9) total--;
        System.out.println(total);
    }
}";
    let expected = "6:0 7:0 8:0 4:0 8:5 7:5 9:5 7:5 10:5 12:10 12:9 13:9";
    assert_eq!(lines_and_totals(text, SourceLanguage::Java), expected);
}
