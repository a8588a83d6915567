//! A small room drawn with the interface's own pictures, for a page or a card, where no board can go.

use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, row};
use crate::picture::art::Art;
use crate::picture::palette::Rgb;
use crate::picture::scene::Scene;
use crate::picture::tile::plan::Plan;
use crate::picture::vacuum::Part;
use crate::picture::viewport::Viewport;
use crate::rules::Cell;
use bevy::prelude::*;

/// `side` is a cell's. `dress` may add to each cell's tile.
pub fn miniature(ui: &Ui, scene: &Scene, side: f32, dress: impl Fn(Cell, Element) -> Element) -> Element {
    // Any space will do in which the tiles are large enough to have their detail.
    let viewport = Viewport::new(&scene.room, (1000.0, 1000.0), 1.0, default());
    let plan = Plan::new(scene.room.clone());
    let mut tiles = viewport.cells().zip(scene.looks(&viewport, &plan)).map(|(cell, look)| {
        let robot = picture(Art::Vacuum(Part::Whole(scene.robot.heading)), side, Rgb::WHITE);
        let tile = picture(Art::Tile(look, ui.theme), side, Rgb::WHITE);
        dress(cell, tile.children((cell == scene.robot.cell).then_some(robot)))
    });
    let rows = (0..scene.room.rows()).map(|_| row(0.0).children(tiles.by_ref().take(scene.room.cols())));
    column(0.0).children(rows)
}
