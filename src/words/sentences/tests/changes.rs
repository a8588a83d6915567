//! Tests a changed robot's code, and the room that is offered for it.

use super::real_programs::build;
use crate::input;
use crate::lesson::changes::Changes;
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::lesson::solution::SolutionLanguage;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rules::solve;
use crate::sweep::{is_sweep, sample};
use crate::words::messages::Language;
use crate::words::sentences::solution::changed_listing;
use std::io::Write;
use std::process::{Command, Stdio};

/// Returns every set of one or more misreadings in which none excludes another.
fn every_combination() -> Vec<Changes> {
    let subset = |bits: u32| Vec::from_iter(Misreading::ALL.into_iter().filter(|each| bits >> *each as u32 & 1 == 1));
    (1..1 << Misreading::ALL.len()).filter_map(|bits| Changes::combine(&subset(bits)).ok()).collect()
}

#[test]
fn every_combination_has_code_and_a_room_in_which_its_answer_is_wrong() {
    // There are 4 ways to look, 5 to back up, 3 starting headings, 4 starting cells, and 2 ways to keep each count.
    // One of those is the correct robot, and the flood fill stands alone.
    assert_eq!(every_combination().len(), 4 * 5 * 3 * 4 * 2 * 2 - 1 + 1);
    for changes in sample(60, every_combination()) {
        let room = changes.telling_room().unwrap_or_else(|| panic!("{changes} has no room"));
        assert!(![RobotAnswer::Count(solve(&room)), RobotAnswer::Undefined].contains(&changes.answer(&room)));
        for language in SolutionLanguage::ALL {
            assert!(changed_listing(Language::Korean, language, changes).text.contains("정답이 아닙니다"));
        }
    }
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn the_changed_code_really_prints_what_the_changed_robot_counts() {
    let mut dice = Dice::new(34);
    let combinations = every_combination();
    let mixtures = (0..if is_sweep() { 30 } else { 3 }).map(|_| dice.pick(&combinations));
    let mut all: Vec<_> = Misreading::ALL.map(Changes::from).into_iter().chain(mixtures).collect();
    all.retain(|changes| changes.habits().is_some());
    for language in sample(2, SolutionLanguage::ALL) {
        let folder = tempfile::tempdir().unwrap();
        let sources = all.iter().map(|changes| changed_listing(Language::English, language, *changes).text).collect();
        for (changes, words) in all.iter().zip(build(language, sources, folder.path())) {
            for room in [changes.telling_room().unwrap(), BuiltInRoom::SAMPLE_1.room(), BuiltInRoom::SAMPLE_2.room()] {
                let RobotAnswer::Count(count) = changes.answer(&room) else { continue };
                let mut command = Command::new("timeout");
                let mut child =
                    command.arg("120").args(&words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
                child.stdin.take().unwrap().write_all(input::write(&room).as_bytes()).unwrap();
                let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
                assert_eq!(printed.trim(), count.to_string(), "{changes} in {language:?}");
            }
        }
    }
}
