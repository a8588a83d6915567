//! Pauses play at the rules and the lines of code that the user has chosen, like breakpoints.

use super::code::LiveCode;
use super::state::Watch;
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

/// Tells the robot after which rules to pause. A chosen line counts only while the code is on screen.
fn set_pauses(robot: Single<(&Playhead, &mut Pauses)>, chosen: Res<ChosenPauses>, code: Res<LiveCode>) {
    let (playhead, mut pauses) = robot.into_inner();
    let wording = playhead.timeline().wording();
    let has_line = |rule| Purpose::run_by(rule, wording).iter().any(|line| chosen.has(Pause::Line(*line)));
    let is_chosen = |rule: &Rule| chosen.has(Pause::Rule(*rule)) || (code.is_open && has_line(*rule));
    *pauses = Pauses { after_rules: wording.rules().into_iter().filter(is_chosen).collect(), at_tick: None };
}

#[derive(PartialEq)]
pub struct TogglePause(pub Pause);

impl Perform for TogglePause {
    fn perform(&self, world: &mut World) {
        let pauses = &mut world.resource_mut::<ChosenPauses>().0;
        if pauses.contains(&self.0) {
            pauses.retain(|pause| *pause != self.0);
        } else {
            pauses.push(self.0);
            tell_message(world, "pause-is-set");
        }
    }
}
