//! The first step, which plays the demo's explaining act.

use super::attempt::{self, Attempt, Course, Viewing, task_on_screen};
use crate::app::platform::pacing::Pacing;
use crate::app::shell::dialog::Overlay;
use crate::app::shell::mode::Mode;
use crate::app::shell::narration::{keep_time, mark_subject};
use crate::app::state::action::Perform;
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::recording::{self, Staged};
use crate::app::state::settings::Settings;
use crate::lesson::course::Task;
use crate::lesson::script::Script;
use crate::simulation::playhead::seek;
use crate::simulation::{Phase, Playhead, Scenes};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_on = |world: &World| task_on_screen(world) == Some(Task::Watch);
    app.add_systems(Update, (play.in_set(Phase::Cue), mark_board.in_set(Phase::Scenes)).run_if(is_on));
    app.keys(Course.name(), Reach::Screen).when(is_on).add("key-play", [(KeyCode::Space, ToggleAct)]);
}

/// Puts the act on the board, where the learner left it. Its room must be the open one.
pub fn set_up_act(world: &mut World) {
    let room = world.resource::<Document>().room().clone();
    recording::stage(world, Some(Staged::classic(room)));
    let script = Script::explaining(Playhead::of(world).timeline());
    let viewing = &mut world.resource_mut::<Attempt>().into_inner().viewing;
    viewing.script = script;
    let tick = viewing.cue().map_or(u64::MAX, |cue| cue.acted.ceil() as u64);
    seek(world, tick);
}

/// Gives the robot back to the open room, if the act has it.
pub fn take_down_act(world: &mut World) {
    if world.contains_resource::<Staged>() {
        recording::stage(world, None);
    }
}

/// Pauses or resumes the act. Once it is over, this plays it again.
#[derive(PartialEq)]
pub struct ToggleAct;

impl Perform for ToggleAct {
    fn perform(&self, world: &mut World) {
        let viewing = &mut world.resource_mut::<Attempt>().into_inner().viewing;
        if viewing.cue().is_some() {
            viewing.is_paused = !viewing.is_paused;
        } else {
            *viewing = Viewing::default();
            set_up_act(world);
        }
    }
}

/// Keeps the robot to the script. The act waits while a dialog covers it, and its end solves the step.
fn play(
    mut attempt: ResMut<Attempt>,
    playhead: Single<&Playhead>,
    overlay: Res<Overlay>,
    mut clock: ResMut<Clock>,
    time: Res<Time>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let viewing = &mut attempt.viewing;
    if viewing.cue().is_none() {
        return;
    }
    if viewing.is_paused || overlay.is_open() {
        clock.is_playing = false;
        return;
    }
    pacing.keep_drawing();
    let seconds = pacing.seconds(&time);
    if seconds > 0.0 {
        viewing.seconds += seconds;
        keep_time(&mut clock, viewing.cue(), playhead.tick(), playhead.analysis.ticks(), seconds);
    }
    if viewing.cue().is_none() {
        commands.queue(attempt::solve);
    }
}

fn mark_board(attempt: Res<Attempt>, playhead: Single<&Playhead>, settings: Res<Settings>, mut scenes: ResMut<Scenes>) {
    if let Some(scene) = &mut scenes.first {
        mark_subject(scene, attempt.viewing.cue(), playhead.timeline(), settings.language);
    }
}
