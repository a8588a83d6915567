//! Which cells are on screen, and how large. All sizes are in physical pixels.
//!
//! At a whole step of zoom, tiles lie on whole pixels. When cells would be too small to see, each tile stands
//! for a block of them, so drawing never costs more than the screen is large.

use super::canvas::Point;
use crate::rules::{Cell, Heading, Room};

/// Each step of zoom magnifies by this factor.
const ZOOM_STEP: f32 = 1.5;
/// The smallest tile, in pixels.
const LEAST_TILE: f32 = 2.0;
/// The largest tile, in units. It limits how large a small room is drawn, and how far a large one can be magnified.
const LARGEST_TILE: f32 = 128.0;
/// The robot's smallest size, in units, which keeps it easy to find however small the cells are.
const LEAST_ROBOT: f32 = 28.0;
/// A followed cell may stray this share of the view from the centre before the view moves.
const FOLLOWING_SLACK: f32 = 0.2;

/// What the user has chosen to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// Counts steps of magnification. At 0 the whole room fits.
    pub zoom: f32,
    /// The row and column to put in the middle, as nearly as the room's edges allow.
    pub centre: (f32, f32),
}

/// The part of a room that is in view, and its scale. Points are measured from the view's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub down: Axis,
    pub across: Axis,
    /// The number of cells along one side of a tile, which is 1 unless the cells are tiny.
    stride: u32,
    cell_size: f32,
    /// The size at which a tile's art is drawn. Between two steps of zoom the tile is shown a little smaller.
    pub tile: u32,
    /// The number of pixels in one unit of the interface.
    pub unit: f32,
    pub can_zoom_in: bool,
}

/// The part of the room that is in view, either down or across.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub length: f32,
    /// The distance from the room's edge to the view's.
    offset: f32,
    first_tile: u32,
    /// Counts the tiles that are at least partly in view.
    pub tiles: u32,
    last_cell: i32,
}

/// The size of the tiles at a whole step of zoom.
struct ZoomLevel {
    tile: u32,
    stride: u32,
    is_largest: bool,
}

impl ZoomLevel {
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
    /// Fits a room into `space`, a width and a height, at the given zoom and centre.
    pub fn new(room: &Room, space: Point, unit: f32, framing: Framing) -> Self {
        let below = ZoomLevel::new(room, space, unit, framing.zoom.floor());
        let above = ZoomLevel::new(room, space, unit, framing.zoom.ceil());
        let cell_size = below.cell_size() + (above.cell_size() - below.cell_size()) * framing.zoom.fract();
        // The pitch is the distance from one tile to the next.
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

    /// Returns where the view begins and ends along an axis, in tiles from the start of the first tile in view.
    pub fn tile_range(&self, axis: Axis) -> (f32, f32) {
        let pitch = self.cell_size * self.stride as f32;
        let start = axis.offset / pitch - axis.first_tile as f32;
        (start, start + axis.length / pitch)
    }

    /// Returns the row and column in the middle of the view.
    pub fn centre(&self) -> (f32, f32) {
        let middle = |axis: Axis| (axis.offset + axis.length / 2.0) / self.cell_size - 0.5;
        (middle(self.down), middle(self.across))
    }

    /// Returns the row or column that a tile shows. The room's last block shows its far edge, to keep the wall there.
    fn line_of(&self, axis: Axis, tile: u32) -> i32 {
        let near = ((axis.first_tile + tile) * self.stride) as i32;
        if near + self.stride as i32 > axis.last_cell { axis.last_cell } else { near }
    }

    fn cell_of_tile(&self, row: u32, col: u32) -> Cell {
        Cell::new(self.line_of(self.down, row), self.line_of(self.across, col))
    }

    /// Returns the first cell of the top left tile.
    pub fn first(&self) -> Cell {
        Cell::new((self.down.first_tile * self.stride) as i32, (self.across.first_tile * self.stride) as i32)
    }

    /// Returns the cell that the bottom right tile shows.
    pub fn last(&self) -> Cell {
        self.cell_of_tile(self.down.tiles - 1, self.across.tiles - 1)
    }

    /// Lists the cell that each tile shows, row by row from the top left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.down.tiles).flat_map(move |row| (0..self.across.tiles).map(move |col| self.cell_of_tile(row, col)))
    }

    /// Returns the point at the centre of a row and column, which may be fractional.
    pub fn place(&self, row: f32, col: f32) -> Point {
        let along = |at: f32, axis: Axis| (at + 0.5) * self.cell_size - axis.offset;
        (along(col, self.across), along(row, self.down))
    }

    /// Returns the point at the centre of a cell.
    pub fn place_of(&self, cell: Cell) -> Point {
        self.place(cell.row as f32, cell.col as f32)
    }

    /// Tests whether a point is inside the view.
    pub fn holds(&self, (x, y): Point) -> bool {
        (0.0..self.across.length).contains(&x) && (0.0..self.down.length).contains(&y)
    }

    /// Returns the cell at a point, or `None` if the point is outside the view.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        if !self.holds(point) {
            return None;
        }
        let tile = |at: f32, axis: Axis| (self.tile_range(axis).0 + at / (self.cell_size * self.stride as f32)) as u32;
        Some(self.cell_of_tile(tile(point.1, self.down), tile(point.0, self.across)))
    }

    /// Tests whether the middle of the cell is in view.
    pub fn shows(&self, cell: Cell) -> bool {
        self.holds(self.place_of(cell))
    }

    /// Tests whether all of the cell is in view.
    pub fn shows_whole(&self, cell: Cell) -> bool {
        let (x, y) = self.place_of(cell);
        let reach = 0.49 * self.cell_size;
        self.holds((x - reach, y - reach)) && self.holds((x + reach, y + reach))
    }

    /// Returns the centre, as near to the current one as possible, that has the cell well within the view.
    pub fn centre_keeping(&self, cell: Cell) -> (f32, f32) {
        let (row, col) = self.centre();
        let near = |centre: f32, at: i32, axis: Axis| {
            let slack = FOLLOWING_SLACK * axis.length / self.cell_size;
            centre.clamp(at as f32 - slack, at as f32 + slack)
        };
        (near(row, cell.row, self.down), near(col, cell.col, self.across))
    }

    /// Returns the centre after zooming in one step, such that `anchor` stays where it is on screen.
    pub fn centre_towards(&self, anchor: Cell) -> (f32, f32) {
        let (row, col) = self.centre();
        let towards = |centre: f32, anchor: i32| anchor as f32 + (centre - anchor as f32) / ZOOM_STEP;
        (towards(row, anchor.row), towards(col, anchor.col))
    }

    /// Returns the centre after moving a quarter of the view towards `side`.
    pub fn panned(&self, side: Heading) -> (f32, f32) {
        let (row, col) = self.centre();
        let way = Cell::new(0, 0).neighbour(side);
        let quarter = |axis: Axis, way: i32| way as f32 * axis.length / self.cell_size / 4.0;
        (row + quarter(self.down, way.row), col + quarter(self.across, way.col))
    }

    /// Returns the robot's smallest size, in pixels.
    pub fn least_robot(&self) -> f32 {
        LEAST_ROBOT * self.unit
    }
}
