//! Switches the pencil and Predict on and off.

use super::changes::actions::{move_on_show, refresh};
use super::changes::state::Experiment;
use super::on_show::Activity;
use super::predict::actions::ask_from;
use super::state::{BareLayout, Explore, NAME, Tool};
use crate::app::shell::mode::{SwitchMode, is_in};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::status::tell_message;
use crate::app::state::transport::Transport;
use crate::simulation::Playhead;
use crate::simulation::playhead::Jumped;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let mut keys = app.keys(NAME, Reach::Screen);
    keys.when(is_in::<Explore>).add("edit-room", [(KeyCode::KeyE, ToggleTool(Tool::Pencil))]).chief();
    // With the pencil on, P places the robot.
    keys.when(|world| is_in::<Explore>(world) && Activity::of(world) != Activity::Edit);
    keys.add("predict", [(KeyCode::KeyP, ToggleTool(Tool::Predict))]).chief();
    // In the bare layout, Esc brings the controls back.
    keys.when(|world| {
        Activity::Edit.is_on(world) || (Activity::Predict.is_on(world) && !world.resource::<BareLayout>().is_on)
    });
    keys.add("key-tool-off", [(KeyCode::Escape, UseTool(Tool::None))]);
}

/// Opens Explore with this tool on.
#[derive(PartialEq)]
pub struct UseTool(pub Tool);

impl Perform for UseTool {
    fn perform(&self, world: &mut World) {
        world.perform(SwitchMode::to::<Explore>());
        let before = *world.resource::<Tool>();
        if before == self.0 {
            return;
        }
        let moves = moves_of_correct_robot(world);
        world.insert_resource(self.0);
        world.resource_mut::<Clock>().is_playing = false;
        world.write_message(Jumped::Far);
        refresh(world);
        if self.0 == Tool::Predict {
            ask_from(world, moves);
            if !world.resource::<Experiment>().changes.is_empty() {
                tell_message(world, "predict-ignores-changes");
            }
        } else if before == Tool::Pencil && is_at_start(world) {
            world.perform(Transport::Play);
        }
    }
}

/// Returns how many moves the correct robot has made on screen. Beside a wrong robot, it counts no further than the move
/// before they part.
fn moves_of_correct_robot(world: &World) -> u64 {
    match (Activity::of(world), world.resource::<Experiment>().comparison()) {
        (Activity::WatchChanged | Activity::Compare, Some(both)) => {
            let last_shared = both.parting.map_or(u64::MAX, |parting| parting.number.saturating_sub(1));
            move_on_show(world).min(last_shared)
        }
        (Activity::Watch, _) if Playhead::of(world).moment.robot.has_stopped() => 0,
        _ => Playhead::of(world).moment.robot.moves(),
    }
}

fn is_at_start(world: &World) -> bool {
    world.resource::<Clock>().track.is_some_and(|track| track.span(world).at == 0)
}

/// Switches a tool on, or off if it is on.
#[derive(PartialEq)]
pub struct ToggleTool(pub Tool);

impl Perform for ToggleTool {
    fn perform(&self, world: &mut World) {
        let is_on = *world.resource::<Tool>() == self.0;
        world.perform(UseTool(if is_on { Tool::None } else { self.0 }));
    }
}
