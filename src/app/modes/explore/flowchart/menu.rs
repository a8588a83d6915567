//! The menu of one box of the flowchart: the choices for its part of the rules, and for a rule, a pause.

use crate::app::modes::explore::changes::actions::ChangeRules;
use crate::app::modes::explore::changes::dialogs::change_button;
use crate::app::modes::explore::changes::state::Experiment;
use crate::app::modes::explore::watch::pauses::{ChosenPauses, Pause, TogglePause};
use crate::app::shell::dialog::{Dialog, close_button, closing, framed};
use crate::app::state::settings::Settings;
use crate::app::widgets::{Element, Ui, column};
use crate::lesson::misreading::RulePart;
use crate::picture::icon::Icon;
use crate::rules::{Rule, Wording};
use crate::words::sentences::changes;
use crate::words::sentences::lesson::{self, Aspect};
use bevy::prelude::*;

/// A choice's description begins under its name, which is this far from the button's edge.
const NAME_INDENT: f32 = 32.0;

#[derive(Clone, PartialEq)]
pub struct BoxMenu {
    pub part: RulePart,
    /// The box's rule, if it has one.
    pub rule: Option<Rule>,
}

impl BoxMenu {
    pub fn of_rule(rule: Rule) -> Self {
        let part = match rule {
            Rule::Clean => RulePart::Count,
            Rule::TurnAndAdvance | Rule::Turn | Rule::Advance => RulePart::Looking,
            Rule::BackUp => RulePart::Reversing,
            Rule::Stop => RulePart::Stop,
        };
        Self { part, rule: Some(rule) }
    }
}

impl Dialog for BoxMenu {
    fn sheet(&self, ui: &Ui) -> Element {
        let made = ui.get::<Experiment>().changes;
        let is_correct = !made.touches(self.part);
        let correct = closing(ui.button(ChangeRules(made.restoring(self.part))))
            .icon(Icon::Box { ticked: is_correct })
            .text(changes::correct_choice(ui.language, self.part))
            .note(ui.say("is-the-rule"))
            .chosen(is_correct);
        let mut lines = column(ui.space.hair).pad(ui.space.hair, ui.space.hair).child(correct.build_line());
        for misreading in self.part.misreadings() {
            let does = ui.small_print(lesson::misreading(ui.language, misreading, Aspect::Does));
            let does = column(0.0).style(|node| node.padding.left = px(NAME_INDENT)).child(does);
            lines = lines.child(change_button(ui, misreading).build_line()).child(does);
        }
        let is_revised = ui.get::<Settings>().wording == Wording::Revised;
        let pause = self.rule.map(Pause::Rule).map(|pause| {
            closing(ui.switch("pause-at-rule", ui.get::<ChosenPauses>().has(pause), TogglePause(pause))).build_line()
        });
        let content = column(ui.space.snug)
            .child(lines)
            .child(is_revised.then(|| ui.small_print(ui.say("changed-is-classic"))))
            .child(pause.is_some().then(|| ui.divider()))
            .child(pause.map(|pause| column(0.0).pad(ui.space.hair, ui.space.hair).child(pause)));
        framed(ui, changes::part_title(ui.language, self.part), 540.0, content, vec![close_button(ui, "close")])
    }
}
