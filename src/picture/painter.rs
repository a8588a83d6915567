//! Draws a board on the CPU, from the same tiles, trail, numbers and props as the window.

use super::art::Art;
use super::canvas::{Align, Canvas, Point, rectangle};
use super::export::Style;
use super::labels::{RULER_SPACE, digits};
use super::props::{Prop, props};
use super::scene::Scene;
use super::tile::plan::WallPlan;
use super::tiler::Tiler;
use super::trail;
use super::viewport::{Framing, Viewport};
use crate::rules::Room;
use crate::words::messages::Language;
use std::collections::HashMap;
use tiny_skia::Pixmap;

/// The length of a board's longer side, in units.
pub const BOARD: f32 = 500.0;

/// Paints the scenes of one room into an exported picture.
pub struct Painter {
    viewport: Viewport,
    plan: WallPlan,
    style: Style,
    sides_named_in: Option<Language>,
    /// Caches each picture by its art and its size in pixels.
    art: HashMap<(Art, u32), Pixmap>,
}

impl Painter {
    /// Makes a painter. With `is_slow`, there is time to read, and the robot's sides are named unless the board stands
    /// alone.
    pub fn new(room: &Room, style: Style, is_slow: bool, unit: f32) -> Self {
        let sides_named_in = (is_slow && !style.is_board_alone).then_some(style.language);
        let viewport = Viewport::new(room, (BOARD * unit, BOARD * unit), unit, Framing::default());
        Self { viewport, plan: WallPlan::new(room.clone().into()), style, sides_named_in, art: HashMap::new() }
    }

    /// Returns the board's width and height in units, including the rulers.
    pub fn size(&self) -> Point {
        let Viewport { across, down, unit, .. } = self.viewport;
        (across.length / unit + RULER_SPACE.0, down.length / unit + RULER_SPACE.1)
    }

    /// Paints a scene with the top left corner of its rulers at `corner`, which is in units.
    pub fn paint(&mut self, canvas: &mut Canvas, mut scene: Scene, corner: Point) {
        scene.overlays = scene.overlays.within(self.style.overlays);
        scene.set_view(self.style.view);
        scene.sides_named_in = self.sides_named_in;
        let viewport = self.viewport;
        let palette = self.style.theme.palette();
        let left = ((corner.0 + RULER_SPACE.0) * viewport.unit) as u32;
        let top = ((corner.1 + RULER_SPACE.1) * viewport.unit) as u32;
        let looks = Tiler::new(&scene, &viewport, &self.plan).looks();
        for (index, look) in (0..).zip(looks) {
            let row = index / viewport.across.tiles;
            let col = index % viewport.across.tiles;
            let tile = self.picture(Art::Tile(look, self.style.theme), viewport.tile);
            canvas.copy(tile, left + col * viewport.tile, top + row * viewport.tile);
        }

        let in_units = |(x, y): Point| ((left as f32 + x) / viewport.unit, (top as f32 + y) / viewport.unit);
        for stripe in trail::laid(&scene, scene.moves, &viewport) {
            let size = ((stripe.right - stripe.left) / viewport.unit, (stripe.bottom - stripe.top) / viewport.unit);
            canvas.fill(rectangle(in_units((stripe.left, stripe.top)), size), stripe.colour());
        }
        for digit in digits(&scene, &viewport, palette) {
            canvas.text(&digit.value.to_string(), in_units(digit.centre), Align::Centre, digit.font, digit.colour);
        }
        // A robot at rest leaves no prop on the floor.
        for prop in props(&scene, &scene.figure(), &viewport, self.style.theme).above {
            let prop = Prop { centre: (left as f32 + prop.centre.0, top as f32 + prop.centre.1), ..prop };
            canvas.place(self.picture(prop.art, prop.pixels), &prop);
        }
    }

    fn picture(&mut self, art: Art, pixels: u32) -> &Pixmap {
        self.art.entry((art, pixels)).or_insert_with(|| art.draw(pixels))
    }
}
