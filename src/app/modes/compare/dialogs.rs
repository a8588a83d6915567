//! Choosing a misreading, and reading about one.

use super::CompareWith;
use super::pairing::Comparing;
use crate::app::shell::dialog::{Dialog, close_button, closing, framed};
use crate::app::shell::page::page;
use crate::app::widgets::{Element, Ui, column, row};
use crate::lesson::mistake::{Answer, Mistake};
use crate::messages::say;
use crate::rooms::builtin::Lesson;
use crate::rules::solve;
use crate::sentences::lesson::{self, Aspect};
use crate::sentences::report::Block;
use std::sync::LazyLock;

/// Each misreading, with what it makes of sample 2 if that is wrong.
static WRONG_ANSWERS: LazyLock<Vec<(Mistake, Option<Answer>)>> = LazyLock::new(|| {
    let sample = Lesson::SAMPLE_2.room();
    let right = Answer::Count(solve(&sample));
    Mistake::ALL.map(|mistake| (mistake, Some(mistake.answer(&sample)).filter(|answer| *answer != right))).into()
});

#[derive(Clone, PartialEq)]
pub struct MistakePicker;

impl Dialog for MistakePicker {
    fn sheet(&self, ui: &Ui) -> Element {
        let line = |&(mistake, wrong_answer): &(Mistake, Option<Answer>)| {
            let note = match wrong_answer {
                None => ui.say("passes-samples"),
                Some(answer) => say!(ui.language, "in-sample-2", answer = lesson::answer(ui.language, answer)),
            };
            let name = lesson::mistake(ui.language, mistake, Aspect::Name);
            let is_chosen = ui.get::<Comparing>().mistake_on_show() == Some(mistake);
            closing(ui.button(CompareWith(mistake))).text(name).note(note).chosen(is_chosen).build_line()
        };
        let parts = WRONG_ANSWERS.chunks(WRONG_ANSWERS.len().div_ceil(if ui.screen.is_a_phone() { 1 } else { 2 }));
        let columns = parts.map(|part| column(ui.space.hair).grow().children(part.iter().map(line)));
        let content = row(ui.space.wide).stretch().pad(ui.space.hair, ui.space.hair).children(columns);
        framed(ui, ui.say("mistakes-title"), 760.0, content, vec![close_button(ui, "close")])
    }
}

#[derive(Clone, PartialEq)]
pub struct Explanation(pub Mistake);

impl Dialog for Explanation {
    fn sheet(&self, ui: &Ui) -> Element {
        let title = lesson::mistake(ui.language, self.0, Aspect::Name);
        let blocks = lesson::explanation(ui.language, self.0).map(|(label, text)| Block::Labelled(label, text));
        framed(ui, title, 680.0, page(ui, &blocks), vec![close_button(ui, "close")])
    }
}
