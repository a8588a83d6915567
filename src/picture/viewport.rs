//! Which cells are on screen, and how large. All sizes are in physical pixels.
//!
//! At a whole step of zoom, tiles lie on whole pixels. When cells would be too small to see, each tile stands
//! for a block of them, so drawing never costs more than the screen is large.

use super::canvas::Point;
use crate::rules::{Cell, Heading, Room};

const ZOOM_STEP: f32 = 1.5;
const LEAST_TILE: f32 = 2.0;
/// In units of the interface: how large a small room is drawn, and how far a large one can be magnified.
const LARGEST_TILE: f32 = 128.0;
/// In units of the interface. The robot stays large enough to find, however small the cells are.
const LEAST_ROBOT: f32 = 28.0;

/// What the user has chosen to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// Steps of magnification. At 0 the whole room fits.
    pub zoom: f32,
    /// The row and column in the middle, or as near it as the room's edges allow.
    pub centre: (f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub down: Axis,
    pub across: Axis,
    /// The cells along one side of a tile.
    stride: u32,
    cell_size: f32,
    /// The size at which a tile's art is drawn. Between two steps of zoom it is shown a little smaller.
    pub tile: u32,
    /// Pixels to a unit of the interface.
    pub unit: f32,
    pub can_zoom_in: bool,
}

/// The part of the room that is in view, one way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub length: f32,
    /// From the room's edge to the view's.
    offset: f32,
    first_tile: u32,
    /// Those that are at least partly in view.
    pub tiles: u32,
    last_cell: i32,
}

/// The tiles at a whole step of zoom.
struct Level {
    tile: u32,
    stride: u32,
    is_largest: bool,
}

impl Level {
    fn new(room: &Room, (width, height): Point, unit: f32, zoom: f32) -> Self {
        let fitted = (width / room.cols() as f32).min(height / room.rows() as f32).max(0.01);
        let largest = (LARGEST_TILE * unit).min(fitted.max(width.min(height) / 3.0));
        let size = (fitted * ZOOM_STEP.powf(zoom)).min(largest).max(0.01);
        let stride = (LEAST_TILE / size).ceil().max(1.0) as u32;
        Self { tile: size.max(LEAST_TILE) as u32, stride, is_largest: size >= largest }
    }

    fn cell_size(&self) -> f32 {
        self.tile as f32 / self.stride as f32
    }
}

impl Viewport {
    pub fn new(room: &Room, space: Point, unit: f32, framing: Framing) -> Self {
        let below = Level::new(room, space, unit, framing.zoom.floor());
        let above = Level::new(room, space, unit, framing.zoom.ceil());
        let cell_size = below.cell_size() + (above.cell_size() - below.cell_size()) * framing.zoom.fract();
        let pitch = if framing.zoom.fract() == 0.0 { below.tile as f32 } else { cell_size * below.stride as f32 };
        let axis = |cells: usize, space: f32, centre: f32| {
            let all_tiles = (cells as u32).div_ceil(below.stride);
            let whole = all_tiles as f32 * pitch;
            let length = whole.min(space).floor().max(1.0);
            let offset = ((centre + 0.5) * cell_size - length / 2.0).round().clamp(0.0, (whole - length).max(0.0));
            let first_tile = (offset / pitch) as u32;
            let end_tile = (((offset + length) / pitch).ceil() as u32).min(all_tiles);
            Axis { length, offset, first_tile, tiles: end_tile - first_tile, last_cell: cells as i32 - 1 }
        };
        Self {
            down: axis(room.rows(), space.1, framing.centre.0),
            across: axis(room.cols(), space.0, framing.centre.1),
            stride: below.stride,
            cell_size,
            tile: if below.stride == 1 { above.tile } else { below.tile },
            unit,
            can_zoom_in: !above.is_largest,
        }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.across.length as u32, self.down.length as u32)
    }

    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// Where the view begins and ends along an axis, in tiles from the start of the first.
    pub fn tile_range(&self, axis: Axis) -> (f32, f32) {
        let pitch = self.cell_size * self.stride as f32;
        let start = axis.offset / pitch - axis.first_tile as f32;
        (start, start + axis.length / pitch)
    }

    /// The row and column in the middle.
    pub fn centre(&self) -> (f32, f32) {
        let middle = |axis: Axis| (axis.offset + axis.length / 2.0) / self.cell_size - 0.5;
        (middle(self.down), middle(self.across))
    }

    /// The row or column that a tile shows. The room's last block shows its far edge, to keep the wall there.
    fn line_of(&self, axis: Axis, tile: u32) -> i32 {
        let near = ((axis.first_tile + tile) * self.stride) as i32;
        if near + self.stride as i32 > axis.last_cell { axis.last_cell } else { near }
    }

    fn cell_of_tile(&self, row: u32, col: u32) -> Cell {
        Cell::new(self.line_of(self.down, row), self.line_of(self.across, col))
    }

    pub fn first(&self) -> Cell {
        Cell::new((self.down.first_tile * self.stride) as i32, (self.across.first_tile * self.stride) as i32)
    }

    pub fn last(&self) -> Cell {
        self.cell_of_tile(self.down.tiles - 1, self.across.tiles - 1)
    }

    /// Row by row from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.down.tiles).flat_map(move |row| (0..self.across.tiles).map(move |col| self.cell_of_tile(row, col)))
    }

    /// The centre of a row and column, which may lie between cells, from the top left corner.
    pub fn place(&self, row: f32, col: f32) -> Point {
        let along = |at: f32, axis: Axis| (at + 0.5) * self.cell_size - axis.offset;
        (along(col, self.across), along(row, self.down))
    }

    pub fn place_of(&self, cell: Cell) -> Point {
        self.place(cell.row as f32, cell.col as f32)
    }

    pub fn holds(&self, (x, y): Point) -> bool {
        (0.0..self.across.length).contains(&x) && (0.0..self.down.length).contains(&y)
    }

    /// The cell at a point measured from the top left corner.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let tile = |at: f32, axis: Axis| (self.tile_range(axis).0 + at / (self.cell_size * self.stride as f32)) as u32;
        self.holds(point).then(|| self.cell_of_tile(tile(point.1, self.down), tile(point.0, self.across)))
    }

    /// Whether the middle of the cell is in view.
    pub fn shows(&self, cell: Cell) -> bool {
        self.holds(self.place_of(cell))
    }

    pub fn shows_whole(&self, cell: Cell) -> bool {
        let (x, y) = self.place_of(cell);
        let reach = 0.49 * self.cell_size;
        self.holds((x - reach, y - reach)) && self.holds((x + reach, y + reach))
    }

    /// The nearest centre to this one that has the cell well within the view.
    pub fn centre_keeping(&self, cell: Cell) -> (f32, f32) {
        let (row, col) = self.centre();
        let near = |centre: f32, at: i32, axis: Axis| {
            let slack = 0.2 * axis.length / self.cell_size;
            centre.clamp(at as f32 - slack, at as f32 + slack)
        };
        (near(row, cell.row, self.down), near(col, cell.col, self.across))
    }

    /// The centre one step closer, with `anchor` staying where it is on screen.
    pub fn centre_towards(&self, anchor: Cell) -> (f32, f32) {
        let (row, col) = self.centre();
        let towards = |centre: f32, anchor: i32| anchor as f32 + (centre - anchor as f32) / ZOOM_STEP;
        (towards(row, anchor.row), towards(col, anchor.col))
    }

    /// The centre after moving a quarter of the view towards `side`.
    pub fn panned(&self, side: Heading) -> (f32, f32) {
        let (row, col) = self.centre();
        let way = Cell::new(0, 0).neighbour(side);
        let quarter = |axis: Axis, way: i32| way as f32 * axis.length / self.cell_size / 4.0;
        (row + quarter(self.down, way.row), col + quarter(self.across, way.col))
    }

    pub fn least_robot(&self) -> f32 {
        LEAST_ROBOT * self.unit
    }
}
