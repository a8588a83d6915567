//! The rules and the lines of code at which play pauses.

use super::Watch;
use super::bare::Bare;
use super::code::LiveCode;
use crate::app::shell::mode::is_in;
use crate::app::state::action::Perform;
use crate::app::state::status::tell_message;
use crate::lesson::solution::Purpose;
use crate::rules::Rule;
use crate::simulation::{Pauses, Phase, Playhead};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenPauses>().add_systems(Update, set_pauses.in_set(Phase::Cue).run_if(is_in::<Watch>));
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    Rule(Rule),
    Line(Purpose),
}

#[derive(Resource, Default)]
pub struct ChosenPauses(Vec<Pause>);

impl ChosenPauses {
    pub fn has(&self, pause: Pause) -> bool {
        self.0.contains(&pause)
    }
}

/// A line that is out of sight pauses nothing.
fn set_pauses(
    robot: Single<(&Playhead, &mut Pauses)>,
    chosen: Res<ChosenPauses>,
    code: Res<LiveCode>,
    bare: Res<Bare>,
) {
    let (playhead, mut pauses) = robot.into_inner();
    let wording = playhead.timeline().wording();
    let shows_code = code.is_open && !bare.0;
    let has_line = |rule| Purpose::run_by(rule, wording).iter().any(|line| chosen.has(Pause::Line(*line)));
    let is_chosen = |rule: &Rule| chosen.has(Pause::Rule(*rule)) || (shows_code && has_line(*rule));
    *pauses = Pauses { after_rules: wording.rules().into_iter().filter(is_chosen).collect(), at_tick: None };
}

#[derive(PartialEq)]
pub struct TogglePause(pub Pause);

impl Perform for TogglePause {
    fn perform(&self, world: &mut World) {
        let pauses = &mut world.resource_mut::<ChosenPauses>().0;
        match pauses.iter().position(|pause| *pause == self.0) {
            Some(place) => _ = pauses.remove(place),
            None => {
                pauses.push(self.0);
                tell_message(world, "pause-is-set");
            }
        }
    }
}
