//! The five rules, for a screen that has no room for them.

use super::dialog::{Dialog, Open, close_button, framed};
use crate::app::simulation::Playhead;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::sentences::rules;
use bevy::prelude::*;

pub fn rules_button(ui: &Ui) -> Element {
    ui.press("the-rules", Open(RuleList)).build()
}

#[derive(Clone, PartialEq)]
struct RuleList;

impl Dialog for RuleList {
    fn sheet(&self, ui: &Ui) -> Element {
        let wording = Playhead::of(ui.world).timeline().wording();
        let lines = wording.rules().map(|rule| {
            let (condition, effect) = rules::rule(ui.language, rule, wording);
            let number = label(rule.label(wording), ui.text.lead, ui.palette.accent).bold().width(px(ui.space.control));
            let text = ui.sentence(format!("{condition} {effect}"), ui.palette.text).grow();
            row(ui.space.snug).align(AlignItems::Start).child(number).child(text)
        });
        let content = column(ui.space.gap).child(ui.small_print(ui.say("the-rules-about"))).children(lines);
        framed(ui, ui.say("the-rules-title"), 680.0, content, vec![close_button(ui, "close")])
    }
}
