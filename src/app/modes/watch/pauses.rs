//! The rules and the lines of code at which play pauses.

use crate::app::state::action::Perform;
use crate::app::state::status::tell_message;
use crate::lesson::solution::Purpose;
use crate::rules::{Rule, Wording};
use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    Rule(Rule),
    Line(Purpose),
}

#[derive(Resource, Default)]
pub struct Pauses(Vec<Pause>);

impl Pauses {
    pub fn has(&self, pause: Pause) -> bool {
        self.0.contains(&pause)
    }

    /// A line that is out of sight pauses nothing.
    pub fn rules(&self, wording: Wording, with_lines: bool) -> Vec<Rule> {
        let has_line = |rule| Purpose::run_by(rule, wording).iter().any(|line| self.has(Pause::Line(*line)));
        wording
            .rules()
            .into_iter()
            .filter(|rule| self.has(Pause::Rule(*rule)) || (with_lines && has_line(*rule)))
            .collect()
    }
}

#[derive(PartialEq)]
pub struct TogglePause(pub Pause);

impl Perform for TogglePause {
    fn perform(&self, world: &mut World) {
        let pauses = &mut world.resource_mut::<Pauses>().0;
        match pauses.iter().position(|pause| *pause == self.0) {
            Some(place) => _ = pauses.remove(place),
            None => {
                pauses.push(self.0);
                tell_message(world, "pause-is-set");
            }
        }
    }
}
