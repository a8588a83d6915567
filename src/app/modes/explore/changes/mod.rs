//! Changes a rule, and runs the changed robot beside the correct one.
//!
//! A *pairing* is the comparison for the open room and the changes, which may not be ready yet. The robots *part* at the
//! first move on which they differ, and play pauses there.
//!
//! | File | Job |
//! |---|---|
//! | [`state`] | Holds the experiment: the changes, and their pairing |
//! | [`runs`] | Plays the pairing, by ticks on one board or by moves on two |
//! | [`actions`] | Makes and undoes changes, and keeps the pairing up to date |
//! | [`dialogs`] | Lists the changes on offer, and explains them |
//! | `card` | Says what is changed and what comes of it |
//! | `two_boards` | Lays out the two robots side by side |

pub mod actions;
pub(super) mod card;
pub mod dialogs;
pub mod runs;
pub mod state;
pub(super) mod two_boards;

use super::on_show::Activity;
use super::state::{Explore, NAME};
use crate::app::shell::dialog::Open;
use crate::app::shell::links::ShowsChanges;
use crate::app::shell::mode::is_in;
use crate::app::shell::playback;
use crate::app::state::keys::{AddKeys, Reach, shift};
use crate::lesson::compare::Comparison;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::scene::Scene;
use crate::simulation::{Phase, Playhead, Scenes};
use actions::{CompareWith, PutRulesBack, ToggleTwoBoards};
use bevy::prelude::*;
use runs::{ChangedTicks, Comparing, Ticking};
use state::{Experiment, Pairing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Experiment>()
        .insert_resource(ShowsChanges(|changes| CompareWith(changes).into()))
        .add_plugins((playback::plugin::<ChangedTicks>, playback::plugin::<Comparison>))
        .add_observer(actions::follow_open_room);
    let one_board = show_changed_robot.run_if(|world: &World| Activity::WatchChanged.is_on(world));
    let two_boards = show_both_robots.run_if(|world: &World| Activity::Compare.is_on(world));
    app.add_systems(Update, (one_board, two_boards).in_set(Phase::Scenes));

    let mut keys = app.keys(NAME, Reach::Screen);
    keys.when(is_in::<Explore>);
    keys.add("change-a-rule", [(KeyCode::KeyU, Open(dialogs::ChangeList))]).chief();
    keys.add("put-rules-back", [(shift(KeyCode::KeyU), PutRulesBack)]).chief();
    keys.when(|world| Activity::WatchChanged.is_on(world) || Activity::Compare.is_on(world));
    keys.add("two-boards", [(KeyCode::KeyS, ToggleTwoBoards)]).chief();
}

/// Says why the flood fill has two boards, or what the ring is while there is one on the board.
pub(super) fn idle_hint(world: &World) -> Option<&'static str> {
    if world.resource::<Experiment>().changes.habits().is_none() {
        return Some("has-no-rules");
    }
    let Scenes { first, second } = world.resource();
    let has_ghost = first.as_ref()?.marks.iter().any(|(_, mark)| matches!(mark, Mark::Ghost(..)));
    has_ghost.then_some(if second.is_some() { "ghost-is-the-other" } else { "ghost-is-correct" })
}

pub(super) fn show_changed_robot(
    ticking: Res<Ticking>,
    experiment: Res<Experiment>,
    playhead: Single<&Playhead>,
    mut scenes: ResMut<Scenes>,
) {
    let mut scene = ticking.scene().unwrap_or_else(|| at_start(&playhead));
    // The names stress the robot's left, where a changed robot may not look first.
    scene.overlays.sides = false;
    if let Pairing::Undefined(room) = &experiment.pairing {
        let start = experiment.changes.start(room.start()).cell;
        if room.contains(start) {
            scene.judge(start, Judgement::Wrong);
        }
    } else if ticking.is_at_fault() {
        // The cleaning order's numbers would crowd the two robots.
        scene.overlays.order = false;
        scene.judge(scene.robot.cell, Judgement::Wrong);
    }
    *scenes = scene.into();
}

fn show_both_robots(comparing: Res<Comparing>, playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    *scenes = match &comparing.run {
        Some(comparison) => {
            let [right, wrong] = Scene::of_comparison(comparison, comparing.at);
            Scenes { first: Some(right), second: Some(wrong) }
        }
        None => at_start(&playhead).into(),
    };
}

fn at_start(playhead: &Playhead) -> Scene {
    Scene::of_start(playhead.timeline())
}
