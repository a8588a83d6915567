//! Says which rule is lit. It is the latest tick's, and there is none while play is too fast for it to be read.

use super::on_show::OnShow;
use crate::app::state::clock::Clock;
use crate::app::widgets::Ui;
use crate::picture::palette::{AMBER, Rgb};
use crate::rules::Step;

/// Returns the tick whose rule is lit.
pub fn lit_step(ui: &Ui) -> Option<Step> {
    if ui.get::<Clock>().is_too_fast_to_read() { None } else { OnShow::of(ui.world).moment.step }
}

/// The colours of a rule's box or chip.
pub struct RuleColours {
    pub fill: Option<Rgb>,
    pub border: Option<Rgb>,
}

impl RuleColours {
    pub fn new(ui: &Ui, is_lit: bool) -> Self {
        if is_lit {
            Self { fill: Some(ui.palette.accent_wash), border: Some(AMBER) }
        } else {
            Self { fill: Some(ui.palette.raised), border: None }
        }
    }
}
