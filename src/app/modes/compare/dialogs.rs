//! The dialogs that list the misreadings, and explain one.

use super::actions::CompareWith;
use super::pairing::Comparing;
use crate::app::shell::dialog::{Dialog, close_button, closing, framed};
use crate::app::shell::report::page;
use crate::app::widgets::{Element, Ui, column, row};
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::solve;
use crate::words::messages::say;
use crate::words::sentences::lesson::{self, Aspect};
use crate::words::sentences::report::Block;
use std::sync::LazyLock;

/// A line of the picker.
struct Entry {
    misreading: Misreading,
    /// The misreading's answer in sample 2, or `None` if it gets that room right.
    wrong_answer: Option<RobotAnswer>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let sample = BuiltInRoom::SAMPLE_2.room();
    let right = RobotAnswer::Count(solve(&sample));
    let entry = |misreading: Misreading| {
        let answer = misreading.answer(&sample);
        Entry { misreading, wrong_answer: (answer != right).then_some(answer) }
    };
    Misreading::ALL.map(entry).into()
});

#[derive(Clone, PartialEq)]
pub struct MisreadingPicker;

impl Dialog for MisreadingPicker {
    fn sheet(&self, ui: &Ui) -> Element {
        let line = |&Entry { misreading, wrong_answer }: &Entry| {
            let note = match wrong_answer {
                None => ui.say("passes-samples"),
                Some(answer) => say!(ui.language, "in-sample-2", answer = lesson::answer(ui.language, answer)),
            };
            let name = lesson::misreading(ui.language, misreading, Aspect::Name);
            let is_chosen = ui.get::<Comparing>().misreading_on_show() == Some(misreading);
            closing(ui.button(CompareWith(misreading))).text(name).note(note).chosen(is_chosen).build_line()
        };
        let column_count = if ui.screen.is_a_phone() { 1 } else { 2 };
        let parts = ENTRIES.chunks(ENTRIES.len().div_ceil(column_count));
        let columns = parts.map(|part| column(ui.space.hair).grow().children(part.iter().map(line)));
        let content = row(ui.space.wide).stretch().pad(ui.space.hair, ui.space.hair).children(columns);
        framed(ui, ui.say("mistakes-title"), 760.0, content, vec![close_button(ui, "close")])
    }
}

#[derive(Clone, PartialEq)]
pub struct Explanation(pub Misreading);

impl Dialog for Explanation {
    fn sheet(&self, ui: &Ui) -> Element {
        let title = lesson::misreading(ui.language, self.0, Aspect::Name);
        let blocks = lesson::explanation(ui.language, self.0).map(|(label, text)| Block::Labelled(label, text));
        framed(ui, title, 680.0, page(ui, &blocks), vec![close_button(ui, "close")])
    }
}
