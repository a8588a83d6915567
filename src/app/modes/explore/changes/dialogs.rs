//! The dialogs that list every change to the rules, and explain those that are made.

use super::actions::{ChangeRules, PutRulesBack};
use super::state::Experiment;
use crate::app::shell::dialog::{Dialog, close_button, closing, framed};
use crate::app::shell::report::page;
use crate::app::widgets::button::Button;
use crate::app::widgets::{Element, Ui, column, row};
use crate::lesson::changes::Changes;
use crate::lesson::misreading::{Misreading, RobotAnswer, RulePart};
use crate::picture::icon::Icon;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::solve;
use crate::words::messages::say;
use crate::words::sentences::changes;
use crate::words::sentences::lesson::{self, Aspect};
use crate::words::sentences::report::{Block, Tone};
use std::sync::LazyLock;

/// A line of the list.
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
    RulePart::ALL.into_iter().flat_map(RulePart::misreadings).map(entry).collect()
});

/// Returns the button in a dialog that makes one change to the rules, or undoes it if it is made.
pub fn change_button<'a>(ui: &'a Ui, misreading: Misreading) -> Button<'a> {
    let changes = ui.get::<Experiment>().changes;
    let is_made = changes.has(misreading);
    let toggle = ChangeRules(if is_made { changes.without(misreading) } else { changes.with(misreading) });
    let name = lesson::misreading(ui.language, misreading, Aspect::Name);
    closing(ui.button(toggle)).icon(Icon::Box { ticked: is_made }).text(name).chosen(is_made)
}

/// The dialog that lists every change.
#[derive(Clone, PartialEq)]
pub struct ChangeList;

impl Dialog for ChangeList {
    fn sheet(&self, ui: &Ui) -> Element {
        let line = |&Entry { misreading, wrong_answer }: &Entry| {
            let note = match wrong_answer {
                None => ui.say("passes-samples"),
                Some(RobotAnswer::Loops) => ui.say("loops-in-sample-2"),
                Some(answer) => say!(ui.language, "in-sample-2", answer = lesson::answer(ui.language, answer)),
            };
            // A phone has space for only the name.
            let button = change_button(ui, misreading);
            if ui.screen.is_a_phone() { button } else { button.note(note) }.build_line()
        };
        let column_count = if ui.screen.is_a_phone() { 1 } else { 2 };
        let parts = ENTRIES.chunks(ENTRIES.len().div_ceil(column_count));
        let columns = parts.map(|part| column(ui.space.hair).grow().children(part.iter().map(line)));
        let content = row(ui.space.wide).stretch().pad(ui.space.hair, ui.space.hair).children(columns);
        let content = column(ui.space.snug).child(ui.small_print(ui.say("changes-combine"))).child(content);
        let buttons = vec![closing(ui.press("put-rules-back", PutRulesBack)).build(), close_button(ui, "close")];
        framed(ui, ui.say("change-a-rule"), 820.0, content, buttons)
    }
}

/// The dialog that explains each of these changes as a misreading.
#[derive(Clone, PartialEq)]
pub struct Explanation(pub Changes);

impl Dialog for Explanation {
    fn sheet(&self, ui: &Ui) -> Element {
        let mut blocks = Vec::new();
        for misreading in self.0.iter() {
            if self.0.only().is_none() {
                blocks.push(Block::Title(lesson::misreading(ui.language, misreading, Aspect::Name), Tone::Plain));
            }
            blocks.push(Block::Text(lesson::misreading(ui.language, misreading, Aspect::Does)));
            blocks
                .extend(lesson::explanation(ui.language, misreading).map(|(label, text)| Block::Labelled(label, text)));
        }
        framed(ui, changes::name(ui.language, self.0), 680.0, page(ui, &blocks), vec![close_button(ui, "close")])
    }
}
