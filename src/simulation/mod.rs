//! The simulation: systems that advance the robot one rule a tick, colour the tiles that it cleans, and count them.
//!
//! The robot is an entity with a [`Playhead`]. Each frame the clock says how many ticks are [due](DueTicks), and
//! [`advance_robot`] applies them. Its place in the run becomes one of the [`Scenes`], to which a mode may add its marks.
//! [`colour_cleaned_tiles`] and [`update_counter`] then show that scene. None of this needs a window.

pub mod playhead;

pub use crate::picture::{tile::Surface, viewport::Viewport};
pub use playhead::Playhead;

use crate::picture::scene::Scene;
use crate::picture::tile::Look;
use crate::picture::tile::plan::Plan;
use crate::rules::{Rule, Step};
use crate::words::messages::grouped;
use bevy::ecs::schedule::{InternedSystemSet, ScheduleConfigs};
use bevy::prelude::*;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.init_resource::<DueTicks>()
        .init_resource::<Scenes>()
        .add_message::<Ticked>()
        .add_systems(Update, (advance_robot.in_set(AdvanceRobot), stage_robot).chain().in_set(Phase::Step))
        .add_systems(Update, (colour_cleaned_tiles, update_counter).in_set(Phase::Show))
        .configure_sets(Update, Phase::in_order());
}

/// Applies one rule for each tick that is due, until the robot stops or comes to a pause.
pub fn advance_robot(
    mut due: ResMut<DueTicks>,
    robot: Single<(&mut Playhead, &Pauses)>,
    mut ticked: MessageWriter<Ticked>,
) {
    let (mut playhead, pauses) = robot.into_inner();
    for _ in 0..due.take() {
        let Some(step) = playhead.apply_next_rule() else { break };
        ticked.write(Ticked(step));
        if pauses.after_rules.contains(&step.rule) || pauses.at_tick == Some(playhead.tick()) {
            due.is_halted = true;
            break;
        }
    }
    due.is_halted |= playhead.moment.robot.has_stopped();
}

/// Puts the robot's run, as far as it has come, on the first board.
fn stage_robot(playhead: Single<&Playhead>, mut scenes: ResMut<Scenes>) {
    *scenes = Scene::of_tick(playhead.timeline(), &playhead.moment).into();
}

/// Gives each tile in view its look: wall, dirt, or the colour of its place in the cleaning order.
pub fn colour_cleaned_tiles(scenes: Res<Scenes>, mut boards: Query<&mut Tiles>) {
    for mut tiles in &mut boards {
        let wanted = scenes.on(tiles.side).cloned().zip(tiles.viewport);
        if let Some((scene, viewport)) = wanted.as_ref().filter(|_| wanted != tiles.coloured_for) {
            let plan = tiles.plan.take().filter(|plan| Arc::ptr_eq(&plan.room, &scene.room));
            let plan = plan.unwrap_or_else(|| Plan::new(scene.room.clone()));
            tiles.looks = scene.looks(viewport, &plan).collect();
            tiles.plan = Some(plan);
            tiles.coloured_for = wanted;
        }
    }
}

/// Writes the number of cells cleaned into the HUD.
pub fn update_counter(scenes: Res<Scenes>, mut counters: Query<&mut Text, With<Counter>>) {
    let cleaned = scenes.first.as_ref().map_or(0, |scene| scene.cleaned);
    for mut text in &mut counters {
        text.set_if_neq(Text(grouped(cleaned)));
    }
}

/// The parts of `Update`, in order. Input comes before them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A mode says where to pause, and may start or stop the clock.
    Cue,
    /// The ticks that are due are applied.
    Step,
    /// A mode marks the robot's scene, or puts up its own.
    Scenes,
    /// The boards find their place on screen.
    Frame,
    Animate,
    /// The interface is described and mounted.
    Hud,
    /// Tiles are coloured, and the counter is written.
    Show,
    /// What has changed goes into tilemaps, meshes and sprites.
    Draw,
}

impl Phase {
    fn in_order() -> ScheduleConfigs<InternedSystemSet> {
        (Self::Cue, Self::Step, Self::Scenes, Self::Frame, Self::Animate, Self::Hud, Self::Show, Self::Draw).chain()
    }
}

/// The clock leaves this out while it plays something else: a comparison's moves, or a program's own run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AdvanceRobot;

/// What the clock asks for in this frame.
#[derive(Resource, Default)]
pub struct DueTicks {
    pub count: u64,
    /// Set by the system that took them, if play should go no further.
    pub is_halted: bool,
}

impl DueTicks {
    pub fn take(&mut self) -> u64 {
        std::mem::take(&mut self.count)
    }
}

/// Where the mode wants the robot to wait.
#[derive(Component, Default)]
pub struct Pauses {
    pub after_rules: Vec<Rule>,
    pub at_tick: Option<u64>,
}

/// The robot has applied one rule.
#[derive(Message)]
pub struct Ticked(pub Step);

/// The first board is the usual one. The second shows the wrong robot in a comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    First,
    Second,
}

/// What each board shows in this frame. A board without a scene is hidden.
#[derive(Resource, Default)]
pub struct Scenes {
    pub first: Option<Scene>,
    pub second: Option<Scene>,
}

impl Scenes {
    pub fn on(&self, side: Side) -> Option<&Scene> {
        match side {
            Side::First => self.first.as_ref(),
            Side::Second => self.second.as_ref(),
        }
    }
}

impl From<Scene> for Scenes {
    fn from(scene: Scene) -> Self {
        Self { first: Some(scene), second: None }
    }
}

/// A board's tiles, which `board::tilemap` hands to Bevy's tilemap.
#[derive(Component, Default)]
pub struct Tiles {
    pub side: Side,
    /// The part of the room that is on screen. Only that has tiles, so a huge room costs no more than a small one.
    pub viewport: Option<Viewport>,
    /// Row by row from the top left.
    pub looks: Vec<Look>,
    /// How the room's walls are drawn, kept until it is another room.
    pub plan: Option<Plan>,
    pub coloured_for: Option<(Scene, Viewport)>,
}

/// The text in the HUD that counts the cleaned cells.
#[derive(Component, Clone, PartialEq)]
pub struct Counter;
