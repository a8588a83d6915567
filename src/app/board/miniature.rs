//! A small room drawn with the interface's own pictures, for a page or a card, where no board can go.

use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, row};
use crate::picture::art::Art;
use crate::picture::palette::Rgb;
use crate::picture::scene::Scene;
use crate::picture::tile::plan::WallPlan;
use crate::picture::tiler::Tiler;
use crate::picture::vacuum::VacuumPart;
use crate::picture::viewport::Viewport;
use crate::rules::Cell;
use bevy::prelude::*;

/// Draws a scene as a grid of pictures, each `side` wide. `decorate` may add to each cell's tile.
pub fn miniature(ui: &Ui, scene: &Scene, side: f32, decorate: impl Fn(Cell, Element) -> Element) -> Element {
    // The size of this space does not matter, provided that the tiles are large enough to be detailed.
    let viewport = Viewport::new(&scene.room, (1000.0, 1000.0), 1.0, default());
    let plan = WallPlan::new(scene.room.clone());
    let looks = Tiler::new(scene, &viewport, &plan).looks();
    let mut tiles = viewport.cells().zip(looks).map(|(cell, look)| {
        let mut tile = picture(Art::Tile(look, ui.theme), side, Rgb::WHITE);
        if cell == scene.robot.cell {
            tile = tile.child(picture(Art::Vacuum(VacuumPart::Whole(scene.robot.heading)), side, Rgb::WHITE));
        }
        decorate(cell, tile)
    });
    let rows = (0..scene.room.rows()).map(|_| row(0.0).children(tiles.by_ref().take(scene.room.cols())));
    column(0.0).children(rows)
}
