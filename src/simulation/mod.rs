//! The three Bevy systems at the heart of the app. They advance the robot, colour its tiles and update the counter.
//!
//! In each frame:
//!
//! 1. The clock, in `app/state/clock.rs`, says how many ticks are [due](DueTicks). [`advance_robot`] applies one rule
//!    for each.
//! 2. The robot's place in its run becomes a *scene*, which is the room at one moment. A mode may add marks to it.
//! 3. [`colour_cleaned_tiles`] and [`update_counter`] show that scene.
//!
//! A *board* is a room on screen, and a *tile* is the picture of one of its cells. None of this needs a window:
//! `tests/simulation.rs` runs the three systems on their own.
//!
//! | File | Job |
//! |---|---|
//! | `playhead` | Holds the robot's place in its run, and seeks |
//! | `ticks` | Says which ticks are due, where to pause, and what each tick did |
//! | `scenes` | Holds the scene that each board shows |
//! | `tiles` | Holds each board's tiles, and notices when they need colouring again |
//! | `schedule` | Names the phases of a frame, in order |

pub mod playhead;
mod scenes;
mod schedule;
mod ticks;
mod tiles;

pub use crate::picture::{tile::Surface, viewport::Viewport};
pub use playhead::Playhead;
pub use scenes::{Scenes, Side};
pub use schedule::{AdvanceRobot, Phase};
pub use ticks::{DueTicks, Pauses, Ticked};
pub use tiles::{TileSource, Tiles};

use crate::picture::scene::CellState;
use crate::picture::tiler::Tiler;
use crate::words::messages::grouped;
use bevy::prelude::*;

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
        if pauses.applies_after(step.rule, playhead.tick()) {
            due.is_halted = true;
            break;
        }
    }
    if playhead.moment.robot.has_stopped() {
        due.is_halted = true;
    }
}

/// Gives each cell in view its tile: wall, dirt, or the colour of its place in the cleaning order.
pub fn colour_cleaned_tiles(mut boards: Query<(&TileSource, &mut Tiles), Changed<TileSource>>) {
    for (TileSource { scene, viewport, plan }, mut tiles) in &mut boards {
        let tiler = Tiler::new(scene, viewport, plan);
        tiles.looks.clear();
        for cell in viewport.cells() {
            let look = match scene.state_of(cell) {
                CellState::Wall => tiler.wall(cell),
                CellState::Dirty => tiler.dirt(cell),
                CellState::Cleaned { order } => tiler.colour_of_order(cell, order),
            };
            tiles.looks.push(look);
        }
    }
}

/// Writes the number of cells cleaned into the HUD.
pub fn update_counter(scenes: Res<Scenes>, mut counters: Query<&mut Text, With<Counter>>) {
    for mut text in &mut counters {
        text.set_if_neq(Text(grouped(scenes.cleaned())));
    }
}

/// Marks the text in the HUD that shows the number of cells cleaned.
#[derive(Component, Clone, PartialEq)]
pub struct Counter;

/// Adds the three systems, and the two that prepare their input.
pub fn plugin(app: &mut App) {
    app.init_resource::<DueTicks>()
        .init_resource::<Scenes>()
        .add_message::<Ticked>()
        .configure_sets(Update, Phase::in_order())
        .add_systems(Update, (advance_robot.in_set(AdvanceRobot), scenes::stage_robot).chain().in_set(Phase::Step))
        .add_systems(Update, (tiles::update_tile_sources, colour_cleaned_tiles).chain().in_set(Phase::Show))
        .add_systems(Update, update_counter.in_set(Phase::Show));
}
