//! The workbench's state: the learner's choices, and the program that they make.

use crate::judge::code::colouring::{ColouredLine, coloured};
use crate::lesson::blanks::{Blank, Filling};
use crate::lesson::course::{Exercise, PLANTED_SLIP};
use crate::lesson::execution::BuiltProgram;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::lesson::test_drive::TestDrive;
use crate::rooms::built_in::BuiltInRoom;
use crate::words::messages::Language;
use crate::words::sentences::solution::{GappedLine, gapped};
use std::sync::Arc;

#[derive(Default)]
pub struct Workbench {
    /// The latest filling chosen for each blank, oldest choice first.
    pub chosen: Vec<Filling>,
    /// The blank whose choices are on offer. In the search for the slip, it is `None` until the slip's line is found.
    pub active: Option<Blank>,
    /// The number of the line that the learner has just wrongly suspected of holding the slip.
    pub innocent: Option<usize>,
    /// Whether the learner has pressed the slip's line, and has made no choice since.
    pub has_just_found_slip: bool,
    pub assembly: Option<Assembly>,
}

/// The program that the choices and the settings make, with its coloured lines and its test drive.
pub struct Assembly {
    pub exercise: Exercise,
    pub program: BuiltProgram,
    /// The language of the program's comments.
    pub comments_in: Language,
    pub lines: Vec<Line>,
    pub test_drive: Arc<TestDrive>,
}

/// A line of the program, ready to show.
pub struct Line {
    pub purpose: Option<Purpose>,
    /// The whole line. A blank of this or an earlier exercise is filled in, and one of a later exercise reads "...".
    pub text: ColouredLine,
    pub gap: Option<Gap>,
}

/// A line split at its blank, so that a button can stand in the gap.
pub struct Gap {
    pub before: ColouredLine,
    pub blank: Blank,
    pub after: ColouredLine,
}

impl Workbench {
    /// Returns the filling that the learner has chosen for this blank.
    pub fn filling(&self, blank: Blank) -> Option<Filling> {
        self.chosen.iter().copied().find(|filling| filling.blank() == blank)
    }

    pub fn is_right(&self, blank: Blank, language: SolutionLanguage) -> bool {
        self.filling(blank).is_some_and(|filling| filling.is_right(language))
    }

    /// Fills the active blank with the choice at this index. Returns `false` if there is no such choice.
    pub fn choose(&mut self, index: usize) -> bool {
        let (Some(assembly), Some(blank)) = (&self.assembly, self.active) else { return false };
        let Some(&filling) = assembly.exercise.choices(blank).get(index) else { return false };
        self.chosen.retain(|other| other.blank() != blank);
        self.chosen.push(filling);
        self.has_just_found_slip = false;
        true
    }

    /// Offers the slip's blank if it is on the line with this number, and otherwise notes the line as innocent.
    pub fn suspect(&mut self, number: usize) {
        let line = self.assembly.as_ref().and_then(|assembly| assembly.lines.get(number - 1));
        let gap = line.and_then(|line| line.gap.as_ref());
        if gap.is_some_and(|gap| gap.blank == PLANTED_SLIP.blank()) {
            self.active = Some(PLANTED_SLIP.blank());
            self.innocent = None;
            self.has_just_found_slip = true;
        } else {
            self.active = None;
            self.innocent = Some(number);
        }
    }

    /// Makes the first of `blanks` that is not yet right the active one, unless the active one still needs work.
    pub fn advance_active_blank(&mut self, blanks: &[Blank], language: SolutionLanguage) {
        // A change of wording may have taken the active blank out of the program.
        let current = self.active.filter(|active| blanks.contains(active));
        if current.is_some_and(|current| !self.is_right(current, language)) {
            return;
        }
        let unfinished = blanks.iter().copied().find(|blank| !self.is_right(*blank, language));
        self.active = unfinished.or(current).or(blanks.first().copied());
    }
}

impl Assembly {
    /// Colours the program and test-drives it. `home` is the step's own room.
    pub fn new(exercise: Exercise, program: BuiltProgram, comments_in: Language, home: BuiltInRoom) -> Self {
        let gapped_lines = gapped(comments_in, program.wording, program.language);
        let lines = gapped_lines.into_iter().map(|line| Line::new(line, &program, exercise)).collect();
        let test_drive = Arc::new(TestDrive::new(&program, home));
        Self { exercise, program, comments_in, lines, test_drive }
    }
}

impl Line {
    fn new(
        GappedLine { purpose, before, blank, after }: GappedLine,
        program: &BuiltProgram,
        exercise: Exercise,
    ) -> Self {
        let colour = |text: &str| coloured(text, program.language.into()).pop().unwrap_or_default();
        let filling = match blank {
            Some(blank) if Exercise::of(blank) > exercise => "...".into(),
            Some(blank) => program.filling(blank).text(program.language),
            None => String::new(),
        };
        Self {
            purpose,
            text: colour(&format!("{before}{filling}{after}")),
            gap: blank.map(|blank| Gap { before: colour(&before), blank, after: colour(&after) }),
        }
    }
}
