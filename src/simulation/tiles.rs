//! A board's tiles, and the cache that saves colouring them again while nothing changes.

use super::{Scenes, Side};
use crate::picture::scene::Scene;
use crate::picture::tile::Look;
use crate::picture::tile::plan::WallPlan;
use crate::picture::viewport::Viewport;
use bevy::prelude::*;
use std::sync::Arc;

/// A board's tiles, which `app::board::tilemap` hands to Bevy's tilemap.
#[derive(Component, Default)]
pub struct Tiles {
    pub side: Side,
    /// The part of the room that is on screen, or `None` while the board is hidden. Only that part has tiles, so a
    /// huge room costs no more than a small one.
    pub viewport: Option<Viewport>,
    /// Holds each tile's look, row by row from the top left.
    pub looks: Vec<Look>,
}

/// Everything that a board's tiles are coloured from.
///
/// It is written only when it would differ, so `Changed<TileSource>` finds the boards that need colouring.
#[derive(Component)]
pub struct TileSource {
    pub(super) scene: Scene,
    pub(super) viewport: Viewport,
    /// Says how the room's walls are drawn. Planning is slow, so the plan is kept until the room changes.
    pub(super) plan: WallPlan,
}

/// Brings each visible board's [`TileSource`] up to date, and leaves it untouched if nothing has changed.
pub(super) fn update_tile_sources(
    scenes: Res<Scenes>,
    mut boards: Query<(Entity, &Tiles, Option<&mut TileSource>)>,
    mut commands: Commands,
) {
    for (board, tiles, source) in &mut boards {
        let Some(scene) = scenes.on(tiles.side) else { continue };
        let Some(viewport) = tiles.viewport else { continue };
        if let Some(mut source) = source
            && Arc::ptr_eq(&source.scene.room, &scene.room)
        {
            if source.scene != *scene || source.viewport != viewport {
                source.scene = scene.clone();
                source.viewport = viewport;
            }
        } else {
            let plan = WallPlan::new(scene.room.clone());
            commands.entity(board).insert(TileSource { scene: scene.clone(), viewport, plan });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::tiler::Tiler;
    use crate::rooms::built_in::BuiltInRoom;
    use crate::rules::{Timeline, Wording};
    use crate::simulation::{DueTicks, Playhead, plugin};

    #[test]
    fn the_tiles_are_those_of_an_export_and_an_unchanged_frame_leaves_them_alone() {
        let room = BuiltInRoom::SAMPLE_2.room();
        let viewport = Viewport::new(&room, (500.0, 500.0), 1.0, default());
        let mut app = App::new();
        app.add_plugins(plugin);
        let board = app.world_mut().spawn(Tiles { viewport: Some(viewport), ..default() }).id();
        app.world_mut().spawn(Playhead::at_start(Timeline::new(room, Wording::Classic)));
        let last_coloured = |app: &App| app.world().entity(board).get_ref::<Tiles>().unwrap().last_changed();

        for ticks in [0, 100, 1000] {
            app.world_mut().resource_mut::<DueTicks>().count = ticks;
            app.update();
            let scene = app.world().resource::<Scenes>().on(Side::First).unwrap();
            let exported = Tiler::new(scene, &viewport, &WallPlan::new(scene.room.clone())).looks();
            assert_eq!(app.world().get::<Tiles>(board).unwrap().looks, exported);

            let before = last_coloured(&app);
            app.update();
            assert_eq!(last_coloured(&app), before);
        }
    }
}
