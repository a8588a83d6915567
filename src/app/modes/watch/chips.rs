//! The five rules in a word each, for where there is no room for them in full.

use super::glow::{Glow, Lighting};
use super::pauses::{Pause, Pauses, TogglePause};
use crate::app::state::playhead::Playhead;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, label, row};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::rules::Rule;
use crate::sentences::rules;
use bevy::prelude::*;

pub fn chips(ui: &Ui, size: f32, are_buttons: bool) -> [Element; 5] {
    let wording = Playhead::of(ui.world).timeline().wording();
    wording.rules().map(|rule: Rule| {
        let Lighting { is_lit, fill, border } = ui.get::<Glow>().lighting(rule, ui.palette, ui.palette.raised);
        let fill = Some(fill.unwrap_or(ui.palette.raised));
        let name = format!("{}  {}", rule.label(wording), rules::rule_name(ui.language, rule));
        let text = label(&name, size, if is_lit { ui.palette.text } else { ui.palette.muted });
        let chip = row(ui.space.hair).centred().height(px(ui.space.control)).border(2.0, border).child(text);
        if !are_buttons {
            return chip.round(8.0).fill(fill);
        }
        let pause = Pause::Rule(rule);
        let icon = ui.get::<Pauses>().has(pause).then(|| picture(Art::Icon(Icon::Pause), 9.0, ui.palette.bad));
        ui.pressable(chip.child(icon), fill, name, TogglePause(pause).into()).hint("pause-on-hint")
    })
}
