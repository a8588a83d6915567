//! The course in words: its steps, its blanks, and what a filled-in program does.

use super::lesson;
use crate::lesson::blanks::{Blank, Filling, Test, Turn};
use crate::lesson::course::{Chapter, Step};
use crate::lesson::execution::End;
use crate::lesson::trial::{Symptom, Trial};
use crate::rules::Wording;
use crate::system::IS_BROWSER;
use crate::words::messages::{Language, say};

pub fn chapter(language: Language, chapter: Chapter) -> String {
    match chapter {
        Chapter::Rules => say!(language, "chapter-rules"),
        Chapter::Surprises => say!(language, "chapter-surprises"),
        Chapter::Loop => say!(language, "chapter-loop"),
        Chapter::Program => say!(language, "chapter-program"),
    }
}

pub fn title(language: Language, step: Step) -> String {
    say!(language, format!("lesson-{}", step.id))
}

pub fn task(language: Language, step: Step, wording: Wording) -> String {
    if IS_BROWSER && step == Step::LAST {
        return say!(language, "write-it-in-the-page");
    }
    say!(language, format!("lesson-{}-task", step.id), wording = wording.id())
}

/// What to say after a miss.
pub fn hint(language: Language, step: Step) -> String {
    say!(language, format!("lesson-{}-clue", step.id))
}

/// What to remember from it.
pub fn moral(language: Language, step: Step, wording: Wording) -> String {
    say!(language, format!("lesson-{}-moral", step.id), wording = wording.id())
}

/// What the blank has to say, as a question.
pub fn question(language: Language, blank: Blank) -> String {
    let id = match blank {
        Blank::Rows => "blank-rows",
        Blank::Cols => "blank-cols",
        Blank::Turn => "blank-turn",
        Blank::FirstCount => "blank-first-count",
        Blank::Mark => "blank-mark",
        Blank::Behind => "blank-behind",
        Blank::Wall => "blank-wall",
        Blank::AfterAdvance => "blank-after-advance",
        Blank::AfterTurn => "blank-after-turn",
        Blank::AfterBackUp => "blank-after-back-up",
        Blank::Sides => "blank-sides",
        Blank::DirtySide => "blank-dirty-side",
    };
    say!(language, id)
}

/// Why a wrong choice is wrong.
pub fn slip(language: Language, filling: Filling) -> String {
    let id = match filling {
        Filling::Rows(_) => "slip-rows",
        Filling::Cols(_) => "slip-cols",
        Filling::Turn(Turn { wraps: false, .. }) => "slip-never-wraps",
        Filling::Turn(Turn { by: ..0, .. }) => "slip-negative-remainder",
        Filling::Turn(_) => "slip-turns-right",
        Filling::FirstCount(_) => "slip-first-count",
        Filling::Mark(0) => "slip-marks-as-dirty",
        Filling::Mark(_) => "slip-marks-as-wall",
        Filling::Behind(..) => "slip-not-behind",
        Filling::Wall(Test::IsNot(_)) => "slip-stops-at-clean",
        Filling::Wall(Test::Is(_)) => "slip-misses-wall",
        Filling::AfterAdvance(_) | Filling::AfterBackUp(_) => "slip-keeps-turns",
        Filling::AfterTurn(_) => "slip-never-four",
        Filling::Sides(..) => "slip-misses-a-side",
        Filling::DirtySide(_) => "slip-turns-for-clean",
    };
    say!(language, id)
}

/// What the program's robot does wrong, and how it ends. There is nothing to say of one that does as the right one does.
pub fn fault(language: Language, trial: &Trial) -> Option<String> {
    let symptom = match trial.fault?.symptom {
        Symptom::CleansForEver(cell) => return Some(say!(language, "cleans-for-ever", cell = cell)),
        Symptom::SpinsForEver(cell) => return Some(say!(language, "spins-for-ever", cell = cell)),
        Symptom::CountsTwice(cell) => Some(say!(language, "counts-twice", cell = cell)),
        Symptom::DrivesIntoWall(cell) => Some(say!(language, "drives-into-wall", cell = cell)),
        Symptom::GoesDiagonally(from, to) => Some(say!(language, "goes-diagonally", from = from, to = to)),
        Symptom::GivesUpOn(cell) => Some(say!(language, "gives-up-on", cell = cell)),
        Symptom::Strays => lesson::parting(language, &trial.paths),
        Symptom::EndsBadly => None,
    };
    let answer = trial.paths.right.at(u64::MAX).count;
    let end = match trial.own.end {
        End::Prints(count) if count == answer => say!(language, "ends-right-by-luck", count = count),
        End::Prints(count) => say!(language, "ends-wrong", count = count, answer = answer),
        End::Loops => say!(language, "ends-never"),
        End::OutsideRoom(cell) => say!(language, "ends-outside-room", row = cell.row, col = cell.col),
        End::OutsideTable(d) => say!(language, "ends-outside-table", d = d),
    };
    Some(symptom.into_iter().chain([end]).collect::<Vec<_>>().join(" "))
}
