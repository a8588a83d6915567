//! Pauses play at the rules and the lines of code that the user has chosen, like breakpoints.

use super::code::LiveCode;
use crate::app::modes::explore::changes::runs::Ticking;
use crate::app::modes::explore::on_show::is_watching;
use crate::app::state::action::Perform;
use crate::app::state::status::tell_message;
use crate::lesson::solution::Purpose;
use crate::rules::{Rule, Timeline};
use crate::simulation::{Pauses, Phase, Playhead};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenPauses>().add_systems(Update, set_pauses.in_set(Phase::Cue).run_if(is_watching));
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

    /// Returns the rules of a run after which to pause. A chosen line counts only while the code is on screen.
    fn rules(&self, timeline: &Timeline, code: &LiveCode) -> Vec<Rule> {
        let lines = |rule| Purpose::run_with(timeline.habits(), rule, timeline.wording());
        let has_line = |rule| lines(rule).iter().any(|line| self.has(Pause::Line(*line)));
        let is_chosen = |rule: &Rule| self.has(Pause::Rule(*rule)) || (code.is_open && has_line(*rule));
        timeline.wording().rules().into_iter().filter(is_chosen).collect()
    }
}

/// Tells the correct robot after which rules to pause, and a changed one at which tick.
fn set_pauses(
    robot: Single<(&Playhead, &mut Pauses)>,
    mut ticking: ResMut<Ticking>,
    chosen: Res<ChosenPauses>,
    code: Res<LiveCode>,
) {
    let (playhead, mut pauses) = robot.into_inner();
    *pauses = Pauses { after_rules: chosen.rules(playhead.timeline(), &code), at_tick: None };

    let Some(run) = ticking.run.clone() else { return };
    let timeline = run.timeline();
    let next_use = |rule| timeline.at_use(rule, timeline.at(ticking.at).robot.uses(rule) + 1).robot.tick();
    ticking.breakpoint = chosen.rules(timeline, &code).into_iter().map(next_use).min();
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
