//! The course in words: its steps, its blanks and lines, and what a learner's program does.

use super::lesson;
use crate::lesson::arrangement::text;
use crate::lesson::blanks::{Blank, CellTest, Filling, TurnFormula};
use crate::lesson::course::{Chapter, CourseStep};
use crate::lesson::execution::Termination;
use crate::lesson::input_lines::ReadSoFar;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::lesson::syntax::{SyntaxError, SyntaxErrorKind};
use crate::lesson::test_drive::{Symptom, TestDrive};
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

pub fn title(language: Language, step: CourseStep) -> String {
    say!(language, format!("lesson-{}", step.id))
}

/// Tells the learner what to do in a step.
pub fn task(language: Language, step: CourseStep, wording: Wording) -> String {
    if IS_BROWSER && step == CourseStep::LAST {
        return say!(language, "write-it-in-the-page");
    }
    say!(language, format!("lesson-{}-task", step.id), wording = wording.id())
}

/// Returns the hint that follows a wrong answer.
pub fn hint(language: Language, step: CourseStep) -> String {
    say!(language, format!("lesson-{}-clue", step.id))
}

/// Says what to remember from a step, once it is solved.
pub fn moral(language: Language, step: CourseStep, wording: Wording) -> String {
    say!(language, format!("lesson-{}-moral", step.id), wording = wording.id())
}

/// Asks what belongs in a blank.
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

/// Explains why a wrong filling is wrong.
pub fn slip(language: Language, filling: Filling) -> String {
    let id = match filling {
        Filling::Rows(_) => "slip-rows",
        Filling::Cols(_) => "slip-cols",
        Filling::Turn(TurnFormula { wraps: false, .. }) => "slip-never-wraps",
        Filling::Turn(TurnFormula { by: ..0, .. }) => "slip-negative-remainder",
        Filling::Turn(_) => "slip-turns-right",
        Filling::FirstCount(_) => "slip-first-count",
        Filling::Mark(0) => "slip-marks-as-dirty",
        Filling::Mark(_) => "slip-marks-as-wall",
        Filling::Behind(..) => "slip-not-behind",
        Filling::Wall(CellTest::IsNot(_)) => "slip-stops-at-clean",
        Filling::Wall(CellTest::Is(_)) => "slip-misses-wall",
        Filling::AfterAdvance(_) | Filling::AfterBackUp(_) => "slip-keeps-turns",
        Filling::AfterTurn(_) => "slip-never-four",
        Filling::Sides(..) => "slip-misses-a-side",
        Filling::DirtySide(_) => "slip-turns-for-clean",
    };
    say!(language, id)
}

/// Says what the lines of one stage of reading the input do. Returns `None` before any has run.
pub fn reading(language: Language, stage: ReadSoFar, written_in: SolutionLanguage) -> Option<String> {
    let id = match stage {
        ReadSoFar::Nothing => return None,
        ReadSoFar::Size => "reading-size",
        ReadSoFar::Start => "reading-start",
        ReadSoFar::FirstRow => "reading-first-row",
        ReadSoFar::Everything => "reading-other-rows",
    };
    Some(say!(language, id, code = written_in.id()))
}

/// Says what a line does. It does not say where the line belongs.
pub fn meaning(language: Language, line: Purpose, wording: Wording) -> String {
    let id = match line {
        Purpose::IsDirty => "line-is-dirty",
        Purpose::Mark => "line-mark",
        Purpose::Count | Purpose::CountAgain => "line-count",
        Purpose::MayTurn => "line-may-turn",
        Purpose::Turn => "line-turn",
        Purpose::TurnRight => "line-turn-right",
        Purpose::TurnRound => "line-turn-round",
        Purpose::Ahead => "line-ahead",
        Purpose::Behind => "line-behind",
        Purpose::IsDirtyAhead => "line-is-next-dirty",
        Purpose::IsNotDirty => "line-is-next-not-dirty",
        Purpose::IsWallBehind => "line-is-next-wall",
        Purpose::Advance | Purpose::BackUp => "line-move",
        Purpose::ForgetTurns | Purpose::ForgetTurnsAgain => "line-forget-turns",
        Purpose::CountTurn => "line-count-turn",
        Purpose::ElseNoDirtAhead | Purpose::ElseNoTurn => "line-else",
        Purpose::Stop | Purpose::Print => "line-break",
    };
    say!(language, id, wording = wording.id())
}

/// Says why an arrangement is not a program.
pub fn syntax_error(language: Language, error: SyntaxError, written_in: SolutionLanguage, wording: Wording) -> String {
    let id = match error.kind {
        SyntaxErrorKind::ElseWithoutIf => "syntax-else-without-if",
        SyntaxErrorKind::EmptyBlock => "syntax-empty-block",
        SyntaxErrorKind::UnevenIndent => "syntax-uneven-indent",
        SyntaxErrorKind::Undeclared => "syntax-undeclared",
        SyntaxErrorKind::Redeclared => "syntax-redeclared",
        SyntaxErrorKind::Unreachable => "syntax-unreachable",
    };
    say!(language, id, line = text(error.line, written_in, wording).trim_end_matches(" {"))
}

/// Says what the learner's robot does wrong, and how the program ends. Returns `None` if the test drive found no fault.
pub fn fault(language: Language, drive: &TestDrive) -> Option<String> {
    let symptom = match drive.fault?.symptom {
        Symptom::CountsForEver(cell) => return Some(say!(language, "counts-for-ever", cell = cell)),
        Symptom::StandsForEver(cell) => return Some(say!(language, "stands-for-ever", cell = cell)),
        Symptom::SpinsForEver(cell) => return Some(say!(language, "spins-for-ever", cell = cell)),
        Symptom::CountsAgain(cell) => Some(say!(language, "counts-again", cell = cell)),
        Symptom::DoesNotCount(cell) => Some(say!(language, "does-not-count", cell = cell)),
        Symptom::DrivesIntoWall(cell) => Some(say!(language, "drives-into-wall", cell = cell)),
        Symptom::GoesDiagonally(from, to) => Some(say!(language, "goes-diagonally", from = from, to = to)),
        Symptom::GivesUpOn(cell) => Some(say!(language, "gives-up-on", cell = cell)),
        Symptom::Strays => lesson::parting(language, &drive.paths),
        Symptom::EndsBadly => None,
    };
    let answer = drive.paths.right.at(u64::MAX).count;
    let end = match drive.own.end {
        Termination::Prints(count) if count == answer => say!(language, "ends-right-by-luck", count = count),
        Termination::Prints(count) => say!(language, "ends-wrong", count = count, answer = answer),
        Termination::Loops => say!(language, "ends-never"),
        Termination::OutsideRoom(cell) => say!(language, "ends-outside-room", row = cell.row, col = cell.col),
        Termination::OutsideTable(d) => say!(language, "ends-outside-table", d = d),
        Termination::LeavesRoom => say!(language, "ends-leaving-room"),
        Termination::Unset(line) => {
            say!(language, "ends-unset", line = text(line, SolutionLanguage::Python, drive.wording))
        }
    };
    match symptom {
        Some(symptom) => Some(format!("{symptom} {end}")),
        None => Some(end),
    }
}
