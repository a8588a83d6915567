//! Which cells are on screen, and how large. All sizes are in physical pixels.
//!
//! A viewport always holds whole tiles, so panning needs no clipping. When cells would be too small to
//! see, each tile stands for a block of them, so drawing never costs more than the screen is large.

use crate::rules::{Cell, Heading, Room};

const ZOOM_STEP: f32 = 1.5;
const LEAST_TILE: f32 = 2.0;
/// In units of the interface: how large a small room is drawn, and how far a large one can be magnified.
const LARGEST_TILE: f32 = 104.0;

/// What the user has chosen to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// Steps of magnification. At 0 the whole room fits.
    pub zoom: u8,
    /// The row and column in the middle, or as near it as the room's edges allow.
    pub centre: (f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The cell at the top left.
    pub first: Cell,
    /// The number of tiles.
    pub rows: u32,
    pub cols: u32,
    /// The cells along one side of a tile.
    pub stride: u32,
    pub tile: u32,
    /// Pixels to a unit of the interface.
    pub unit: f32,
    pub can_zoom_in: bool,
    last_of_room: Cell,
}

impl Viewport {
    pub fn new(room: &Room, (width, height): (f32, f32), unit: f32, framing: Framing) -> Self {
        let fitted = (width / room.cols() as f32).min(height / room.rows() as f32).max(0.01);
        let largest = (LARGEST_TILE * unit).min(fitted.max(width.min(height) / 3.0));
        let size = (fitted * ZOOM_STEP.powi(framing.zoom.into())).min(largest).max(0.01);
        let tile = size.max(LEAST_TILE) as u32;
        let stride = (LEAST_TILE / size).ceil().max(1.0) as u32;
        let span = |cells: usize, pixels: f32, centre: f32| {
            let tiles = (cells as u32).div_ceil(stride);
            let shown = tiles.min((pixels as u32 / tile).max(1));
            let first = ((centre + 0.5) / stride as f32 - shown as f32 / 2.0).round();
            ((first.max(0.0) as u32).min(tiles - shown) * stride, shown)
        };
        let (top, rows) = span(room.rows(), height, framing.centre.0);
        let (left, cols) = span(room.cols(), width, framing.centre.1);
        let last_of_room = Cell::new(room.rows() as i32 - 1, room.cols() as i32 - 1);
        Self {
            first: Cell::new(top as i32, left as i32),
            rows,
            cols,
            stride,
            tile,
            unit,
            can_zoom_in: size < largest,
            last_of_room,
        }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.cols * self.tile, self.rows * self.tile)
    }

    pub fn cell_size(&self) -> f32 {
        self.tile as f32 / self.stride as f32
    }

    /// The row and column in the middle.
    pub fn centre(&self) -> (f32, f32) {
        let middle = |first: i32, tiles: u32| first as f32 + (tiles * self.stride) as f32 / 2.0 - 0.5;
        (middle(self.first.row, self.rows), middle(self.first.col, self.cols))
    }

    /// The cell that a tile shows. The room's last block shows its far edge, to keep the wall there.
    pub fn cell_of_tile(&self, row: u32, col: u32) -> Cell {
        let along = |first: i32, tile: u32, last: i32| match first + (tile * self.stride) as i32 {
            near if near + self.stride as i32 > last => last,
            near => near,
        };
        Cell::new(along(self.first.row, row, self.last_of_room.row), along(self.first.col, col, self.last_of_room.col))
    }

    /// Row by row from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.cell_of_tile(row, col)))
    }

    /// The centre of a row and column, which may lie between cells, from the top left corner.
    pub fn place(&self, row: f32, col: f32) -> (f32, f32) {
        let along = |at: f32, first: i32| (at - first as f32 + 0.5) * self.cell_size();
        (along(col, self.first.col), along(row, self.first.row))
    }

    pub fn place_of(&self, cell: Cell) -> (f32, f32) {
        self.place(cell.row as f32, cell.col as f32)
    }

    /// The cell at a point measured from the top left corner.
    pub fn cell_at(&self, (x, y): (f32, f32)) -> Option<Cell> {
        let (width, height) = self.size();
        ((0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y))
            .then(|| self.cell_of_tile(y as u32 / self.tile, x as u32 / self.tile))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.cell_at(self.place_of(cell)).is_some()
    }

    /// Whether the cell is in view, and not near an edge of it.
    pub fn shows_well(&self, cell: Cell) -> bool {
        let ((x, y), (width, height)) = (self.place_of(cell), self.size());
        [x / width as f32, y / height as f32].iter().all(|share| (0.15..0.85).contains(share))
    }

    /// One step closer, with `anchor` staying where it is on screen.
    pub fn zoomed_in(&self, framing: Framing, anchor: Option<Cell>) -> Framing {
        let (row, col) = self.centre();
        let towards = |centre: f32, anchor: i32| anchor as f32 + (centre - anchor as f32) / ZOOM_STEP;
        let centre = anchor.map_or((row, col), |cell| (towards(row, cell.row), towards(col, cell.col)));
        Framing { zoom: framing.zoom.saturating_add(1), centre }
    }

    /// The centre after moving a quarter of the view towards `side`.
    pub fn panned(&self, side: Heading) -> (f32, f32) {
        let ((row, col), way) = (self.centre(), Cell::new(0, 0).neighbour(side));
        let quarter = |tiles: u32, way: i32| (tiles.div_ceil(4) * self.stride) as f32 * way as f32;
        (row + quarter(self.rows, way.row), col + quarter(self.cols, way.col))
    }

    /// The robot stays large enough to find, however small the cells are.
    pub fn robot_size(&self) -> u32 {
        self.tile.max((18.0 * self.unit) as u32)
    }
}
