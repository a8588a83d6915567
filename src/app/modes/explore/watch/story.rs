//! Explains the moment on screen, in full or in brief, and draws the rules as chips.

use super::missed::{Clicked, Decision};
use super::pauses::{ChosenPauses, Pause, TogglePause};
use crate::app::modes::explore::lit::{RuleColours, lit_step};
use crate::app::modes::explore::on_show::OnShow;
use crate::app::shell::hud;
use crate::app::state::clock::Clock;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::rules::Rule;
use crate::simulation::Playhead;
use crate::words::messages::{grouped, say};
use crate::words::sentences::{lesson, rules};
use bevy::prelude::*;

/// What there is to explain at this moment.
#[derive(Clone, Copy)]
pub enum Story {
    /// Why the clicked cell is passed by.
    Decision(Decision),
    /// Why the floor that is left stays dirty.
    Ending,
    /// Why the latest rule fired.
    Tick,
}

impl Story {
    pub fn now(ui: &Ui) -> Self {
        let playhead = Playhead::of(ui.world);
        match ui.get::<Clicked>().decision(playhead, ui.get()) {
            Some(decision) => Self::Decision(decision),
            None if playhead.moment.robot.has_stopped() => Self::Ending,
            None => Self::Tick,
        }
    }

    pub fn sentence(self, ui: &Ui) -> String {
        match self {
            Self::Decision(Decision { missed, from, went }) => lesson::decision(ui.language, missed, from, went),
            Self::Ending => lesson::why_floor_stays(ui.language, &Playhead::of(ui.world).analysis),
            Self::Tick => hud::why(ui),
        }
    }

    pub fn in_full(self, ui: &Ui) -> Element {
        match self {
            Self::Decision(Decision { missed, .. }) => column(ui.space.tight)
                .child(ui.sentence(say!(ui.language, "decision-title", cell = missed), ui.palette.accent).bold())
                .child(ui.sentence(self.sentence(ui), ui.palette.text).spoken(ui.say("why-label"))),
            Self::Ending => {
                let answer = Playhead::of(ui.world).moment.robot.cleaned();
                let floor = paragraph(self.sentence(ui), ui.text.body, ui.palette.text);
                // A cramped window has space for only one of the two reasons.
                let reasons = if ui.screen.is_cramped() {
                    vec![floor.spoken(ui.say("why-label"))]
                } else {
                    vec![floor, ui.small_print(Self::Tick.sentence(ui)).spoken(ui.say("why-label"))]
                };
                let headline = row(ui.space.inset)
                    .child(label(grouped(answer), ui.text.figure, ui.palette.good).bold())
                    .child(ui.sentence(outcome(ui), ui.palette.good).bold().grow());
                column(ui.space.tight).child(headline).children(reasons)
            }
            Self::Tick if ui.get::<Clock>().is_too_fast_to_read() => ui.sentence(self.sentence(ui), ui.palette.muted),
            Self::Tick => {
                let arithmetic = rules::arithmetic(ui.language, &Playhead::of(ui.world).moment);
                column(ui.space.tight)
                    .child(ui.sentence(self.sentence(ui), ui.palette.text).spoken(ui.say("why-label")))
                    .child(label(arithmetic, ui.text.body, ui.palette.accent))
            }
        }
    }
}

fn outcome(ui: &Ui) -> String {
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    rules::outcome(ui.language, moment.robot.cleaned(), analysis.floor)
}

/// Lays out the chips and the story in a small card, for when the live code or a phone's screen leaves little space.
pub fn small_card(ui: &Ui) -> Element {
    let story = Story::now(ui);
    let (text, ink) = match story {
        Story::Ending => (format!("{} {}", outcome(ui), story.sentence(ui)), ui.palette.good),
        Story::Tick if ui.get::<Clock>().is_too_fast_to_read() => (story.sentence(ui), ui.palette.muted),
        _ => (story.sentence(ui), ui.palette.text),
    };
    let lit_rule = lit_step(ui).map(|step| step.rule);
    let chips =
        chips(ui, ui.text.caption, ChipStyle::Button, lit_rule).map(|chip| chip.style(|node| node.flex_grow = 1.0));
    let chips = row(ui.space.tight).wrapping().children(chips);
    ui.card().pad(ui.space.gap + 2.0, ui.space.snug).child(chips).child(ui.reason(text, ui.text.control, ink))
}

#[derive(Clone, Copy, PartialEq)]
pub enum ChipStyle {
    /// The chip shows the rule's name.
    Plain,
    /// The chip shows the rule's label and name.
    Numbered,
    /// The chip is numbered, and a click on it toggles a pause at its rule.
    Button,
}

/// Returns a chip for each of the five rules, with that of `lit_rule` lit.
pub fn chips(ui: &Ui, size: f32, style: ChipStyle, lit_rule: Option<Rule>) -> [Element; 5] {
    let wording = OnShow::of(ui.world).wording();
    wording.rules().map(|rule: Rule| {
        let is_lit = lit_rule == Some(rule);
        let RuleColours { fill, border } = RuleColours::new(ui, is_lit);
        let name = rules::rule_name(ui.language, rule);
        let name = if style == ChipStyle::Plain { name } else { format!("{}  {name}", rule.label(wording)) };
        let text = label(&name, size, if is_lit { ui.palette.text } else { ui.palette.muted });
        let chip = row(ui.space.hair).centred().height(px(ui.space.control)).border(2.0, border).child(text);
        if style != ChipStyle::Button {
            return chip.round(8.0).fill(fill);
        }
        let pause = Pause::Rule(rule);
        let icon = ui.get::<ChosenPauses>().has(pause).then(|| picture(Art::Icon(Icon::Pause), 9.0, ui.palette.bad));
        ui.pressable(chip.child(icon), fill, name, TogglePause(pause).into()).hint("pause-on-hint")
    })
}
