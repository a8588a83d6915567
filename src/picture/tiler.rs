//! Chooses the tile for a wall, for dirt and for cleaned floor. The window and the exports both use it.

use super::scene::{CellState, Scene};
use super::tile::array::ArrayCell;
use super::tile::floor::{Cover, DUST_PATTERNS, Floor, RAMP_STEPS};
use super::tile::plan::WallPlan;
use super::tile::wall::Wall;
use super::tile::{LEAST_DETAILED, Look, Motif};
use super::viewport::Viewport;
use crate::rooms::view::BoardView;
use crate::rules::{Cell, Heading};

/// Chooses the tiles of one scene, at one size.
pub struct Tiler<'a> {
    scene: &'a Scene,
    viewport: &'a Viewport,
    plan: &'a WallPlan,
}

impl<'a> Tiler<'a> {
    /// Makes a tiler. `plan` must be the plan of the scene's room.
    pub fn new(scene: &'a Scene, viewport: &'a Viewport, plan: &'a WallPlan) -> Self {
        Self { scene, viewport, plan }
    }

    /// Returns the look of a wall cell: a 1, or part of the outer wall, of a partition or of some furniture.
    pub fn wall(&self, cell: Cell) -> Look {
        if self.scene.view == BoardView::Array {
            Motif::Array(ArrayCell::WALL).into()
        } else if self.is_detailed() {
            self.plan.look(cell)
        } else {
            Motif::Wall(Wall::Partition).into()
        }
    }

    /// Returns the look of a dirty cell: a 0, or dust, or a ball of fluff once the robot has stopped and so missed it.
    pub fn dirt(&self, cell: Cell) -> Look {
        match (self.scene.has_stopped, self.scene.view) {
            (true, BoardView::Array) => Motif::Array(ArrayCell::MISSED).into(),
            (true, BoardView::Home) => self.floor(cell, Cover::Missed),
            (false, _) if self.is_detailed() => dusty_floor(self.scene, cell),
            (false, _) => Cover::Dust(0).into(),
        }
    }

    /// Returns the look of the `order`th cell to be cleaned, whose colour is that far along the ramp.
    pub fn colour_of_order(&self, cell: Cell, order: u64) -> Look {
        // The ramp spans all the floor. If it spanned only the cells that get cleaned, it would give away the answer.
        let span = self.scene.floor().max(order);
        let step = (order - 1) * u64::from(RAMP_STEPS) / span;
        let cover = Cover::Clean(step as u8);
        match self.scene.view {
            BoardView::Home => self.floor(cell, cover),
            BoardView::Array => Motif::Array(ArrayCell { number: self.scene.cleaned_as, cover: Some(cover) }).into(),
        }
    }

    /// Returns the look of every tile in view, row by row from the top left, for a still picture.
    pub fn looks(&self) -> Vec<Look> {
        let look = |cell| match self.scene.state_of(cell) {
            CellState::Wall => self.wall(cell),
            CellState::Dirty => self.dirt(cell),
            CellState::Cleaned { order } => self.colour_of_order(cell, order),
        };
        self.viewport.cells().map(look).collect()
    }

    /// Tests whether the tiles are large enough to be more than a flat colour.
    fn is_detailed(&self) -> bool {
        self.viewport.tile >= LEAST_DETAILED
    }

    fn floor(&self, cell: Cell, cover: Cover) -> Look {
        if self.is_detailed() { shaded_floor(self.scene, cell, cover) } else { cover.into() }
    }
}

/// Returns the detailed look of a cell under dust. The cell's coordinates choose the pattern, so it never flickers.
pub(super) fn dusty_floor(scene: &Scene, cell: Cell) -> Look {
    if scene.view == BoardView::Array {
        return Motif::Array(ArrayCell::DIRTY).into();
    }
    let hash = (cell.row * 31 + cell.col * 17 + cell.row * cell.col * 7) % 19;
    shaded_floor(scene, cell, Cover::Dust(hash as u8 % DUST_PATTERNS))
}

/// Returns the detailed look of a floor cell, with the shadow of any wall to its north.
fn shaded_floor(scene: &Scene, cell: Cell, cover: Cover) -> Look {
    let is_shaded = scene.room.is_wall(cell.neighbour(Heading::North));
    Motif::Floor(Floor { cover, is_shaded }).into()
}
