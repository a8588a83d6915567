//! Changes the rules and puts them back, and keeps the pairing in step with them and with the open room.

use super::runs::{ChangedTicks, Comparing, Ticking};
use super::state::{Experiment, Pairing};
use crate::app::board::view::ViewAction;
use crate::app::modes::explore::on_show::Activity;
use crate::app::modes::explore::state::{Explore, Tool};
use crate::app::platform::jobs::Jobs;
use crate::app::shell::mode::{SwitchMode, is_in};
use crate::app::shell::playback::Run;
use crate::app::shell::saving::guarded;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::document::{Document, Load, Loaded, RoomName};
use crate::app::state::recording::is_quick;
use crate::app::state::track::{Ticks, Track};
use crate::app::state::transport::Transport;
use crate::lesson::changes::Changes;
use crate::lesson::compare::Comparison;
use crate::rules::Room;
use crate::simulation::playhead::Jumped;
use bevy::prelude::*;
use std::sync::Arc;

/// Gives the robot these changes in place of any that it has, and runs it at once. The pencil stays on, if it is on.
#[derive(PartialEq)]
pub struct ChangeRules(pub Changes);

impl Perform for ChangeRules {
    fn perform(&self, world: &mut World) {
        if *world.resource::<Tool>() == Tool::Predict {
            world.insert_resource(Tool::None);
        }
        set_changes(world, self.0);
        if self.0.is_empty() {
            return;
        }
        world.resource_mut::<Ticking>().rewind();
        world.perform(Transport::Play);
    }
}

/// Undoes every change to the rules, or drops a program's own path.
#[derive(PartialEq)]
pub struct PutRulesBack;

impl Perform for PutRulesBack {
    fn perform(&self, world: &mut World) {
        set_changes(world, Changes::default());
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Experiment>().has_wrong_robot()
    }
}

/// Opens Explore, paused, with a robot that has these changes beside the correct one. With no changes, the correct
/// robot is shown alone.
#[derive(PartialEq)]
pub struct CompareWith(pub Changes);

impl Perform for CompareWith {
    fn perform(&self, world: &mut World) {
        world.insert_resource(Tool::None);
        world.perform(SwitchMode::to::<Explore>());
        world.resource_mut::<Experiment>().wants_two_boards = true;
        set_changes(world, self.0);
    }
}

/// Opens Explore with a program's own path beside the correct robot. The path must be in the open room.
pub fn show_path(world: &mut World, comparison: Arc<Comparison>) {
    world.perform(CompareWith(Changes::default()));
    show_from_start(world, Pairing::Ready(comparison));
    refresh(world);
}

/// Goes from one board to two or back, at the same move.
#[derive(PartialEq)]
pub struct ToggleTwoBoards;

impl Perform for ToggleTwoBoards {
    fn perform(&self, world: &mut World) {
        let number = move_on_show(world);
        world.resource_mut::<Comparing>().go_to(number);
        let mut ticking = world.resource_mut::<Ticking>();
        ticking.at = ticking.run.as_ref().map_or(0, |run| run.step_of_move(number));
        let mut experiment = world.resource_mut::<Experiment>();
        experiment.wants_two_boards = !experiment.wants_two_boards;
        world.write_message(Jumped::Far);
        refresh(world);
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Experiment>().has_ticks()
    }
}

/// Opens a small room in which the changed robot's answer is wrong, and plays it. It asks first about unsaved edits.
#[derive(PartialEq)]
pub struct OpenTellingRoom;

impl Perform for OpenTellingRoom {
    fn perform(&self, world: &mut World) {
        if let Some(room) = world.resource::<Experiment>().changes.telling_room() {
            world.perform(guarded(Action::from(Load::named(RoomName::Counterexample, room)).then(Transport::Play)));
        }
    }
}

/// Returns the number of the move that the wrong robot has reached, on one board or on two.
pub fn move_on_show(world: &World) -> u64 {
    if world.resource::<Experiment>().has_two_boards() {
        world.resource::<Comparing>().at
    } else {
        world.resource::<Ticking>().moves_due()
    }
}

fn set_changes(world: &mut World, changes: Changes) {
    let mut experiment = world.resource_mut::<Experiment>();
    experiment.changes = changes;
    if changes.is_empty() {
        experiment.wants_two_boards = false;
    }
    world.resource_mut::<Clock>().is_playing = false;
    show_from_start(world, Pairing::None);
    refresh(world);
    world.perform(ViewAction::Follow);
}

/// Drops the pairing when a room is opened, and makes a new one if Explore is on screen.
pub(super) fn follow_open_room(_: On<Loaded>, mut experiment: ResMut<Experiment>, mut commands: Commands) {
    experiment.lane.abandon();
    experiment.pairing = Pairing::None;
    commands.queue(|world: &mut World| {
        if is_in::<Explore>(world) {
            refresh(world);
        }
    });
}

/// Remembers the place of the two boards, as Explore is left.
pub fn suspend(world: &mut World) {
    let number = world.resource::<Comparing>().at;
    let mut experiment = world.resource_mut::<Experiment>();
    experiment.move_when_left = number;
    experiment.way_back = None;
}

/// Puts the two boards back as they were, as Explore is entered.
pub fn resume(world: &mut World) {
    let experiment = world.resource::<Experiment>();
    let mut comparing = two_board_playback(&experiment.pairing);
    comparing.go_to(experiment.move_when_left);
    world.insert_resource(comparing);
    refresh(world);
}

/// Brings the pairing up to date, and gives the clock the track of the activity. Call it whenever the open room, the
/// changes or the tool may have changed.
pub fn refresh(world: &mut World) {
    let room = world.resource::<Document>().room().clone();
    let experiment = world.resource::<Experiment>();
    if experiment.has_wrong_robot() && experiment.paired_room() != Some(&room) {
        pair_robots(world, room);
    }
    let track: Option<&dyn Track> = match Activity::of(world) {
        Activity::Watch => Some(&Ticks),
        Activity::WatchChanged => Some(Ticking::track()),
        Activity::Compare => Some(Comparing::track()),
        Activity::Edit | Activity::Predict => None,
    };
    world.resource_mut::<Clock>().track = track;
}

/// Makes the pairing for a room. A large room's is worked out in the background.
fn pair_robots(world: &mut World, room: Arc<Room>) {
    let changes = world.resource::<Experiment>().changes;
    if changes.is_empty() {
        // A program's own path is known only in the room that it was run in.
        return show_from_start(world, Pairing::None);
    }
    if is_quick(&room) {
        return show_from_start(world, pair(room, changes));
    }
    show_from_start(world, Pairing::Working(room.clone()));
    let work = async move { pair(room, changes) };
    world.resource::<Jobs>().replace(&world.resource::<Experiment>().lane, work, |pairing, world| {
        // Another mode may be using the playbacks. The job then starts again when Explore is entered.
        if !is_in::<Explore>(world) {
            world.resource_mut::<Experiment>().pairing = Pairing::None;
            return;
        }
        // The user, or a link, may have asked for a step while the job ran.
        let wanted_tick = world.resource::<Ticking>().at;
        let wanted_move = world.resource::<Comparing>().at;
        show_from_start(world, pairing);
        world.resource_mut::<Ticking>().go_to(wanted_tick);
        world.resource_mut::<Comparing>().go_to(wanted_move);
    });
}

fn pair(room: Arc<Room>, changes: Changes) -> Pairing {
    match Comparison::with_changes(room.clone(), changes) {
        Some(comparison) => Pairing::Ready(comparison.into()),
        None => Pairing::Undefined(room),
    }
}

/// Replaces the pairing and both of its playbacks, and drops any job under way.
fn show_from_start(world: &mut World, pairing: Pairing) {
    world.insert_resource(two_board_playback(&pairing));
    let ticks = if let Pairing::Ready(comparison) = &pairing { ChangedTicks::new(comparison) } else { None };
    let parting = ticks.as_ref().and_then(ChangedTicks::parting_tick);
    let is_awaited = matches!(pairing, Pairing::Working(_));
    world.insert_resource(Ticking { is_awaited, ..Ticking::new(ticks.map(Arc::new), parting) });
    let mut experiment = world.resource_mut::<Experiment>();
    experiment.lane.abandon();
    experiment.pairing = pairing;
    world.write_message(Jumped::Far);
}

fn two_board_playback(pairing: &Pairing) -> Comparing {
    match pairing {
        Pairing::Ready(both) => Comparing::new(Some(both.clone()), both.parting.map(|parting| parting.number)),
        Pairing::Working(_) => Comparing { is_awaited: true, ..default() },
        Pairing::None | Pairing::Undefined(_) => Comparing::default(),
    }
}
