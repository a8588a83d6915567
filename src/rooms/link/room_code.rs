//! Encodes a whole room in letters that pass through any address unchanged. `docs/commands.md` gives the format.

use super::LinkError;
use crate::rules::{Cell, Heading, Pose, Room};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const VERSION: u32 = 1;
/// The longest side that a linked room may have. Each number of the header then fits in a byte, and a link stays under
/// 7,000 characters.
pub const LONGEST_SIDE: usize = 200;

/// Returns the room's code, or `None` if a side is longer than [`LONGEST_SIDE`].
pub fn encode(room: &Room) -> Option<String> {
    if room.rows().max(room.cols()) > LONGEST_SIDE {
        return None;
    }
    let Pose { cell, heading } = room.start();
    let mut bytes = vec![room.rows() as u8, room.cols() as u8, cell.row as u8, cell.col as u8, heading.d()];
    bytes.extend(room.walls().chunks(8).map(pack_cells));
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    Some(format!("v{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes)))
}

/// Reads a room code, which is `v`, a version number, a dot and the letters.
pub fn decode(code: &str) -> Result<Room, LinkError> {
    match split_version(code) {
        Some((VERSION, letters)) => decode_letters(letters).ok_or(LinkError::DamagedRoom),
        Some((version, _)) if version > VERSION => Err(LinkError::Newer),
        _ => Err(LinkError::unknown("room", code)),
    }
}

fn split_version(code: &str) -> Option<(u32, &str)> {
    let (version, letters) = code.strip_prefix('v')?.split_once('.')?;
    Some((version.parse().ok()?, letters))
}

/// Packs up to eight cells into a byte, with 1 for a wall.
fn pack_cells(walls: &[bool]) -> u8 {
    let mut byte = 0;
    for (index, is_wall) in walls.iter().enumerate() {
        if *is_wall {
            byte |= bit_of_cell(index);
        }
    }
    byte
}

/// Returns the bit that a cell has within its byte. The first cell has the highest.
fn bit_of_cell(index: usize) -> u8 {
    0b1000_0000 >> (index % 8)
}

/// Returns `None` if the letters are damaged, or do not describe a valid room.
fn decode_letters(letters: &str) -> Option<Room> {
    let bytes = URL_SAFE_NO_PAD.decode(letters).ok()?;
    let (checked, checksum) = bytes.split_last_chunk()?;
    let (&[rows, cols, row, col, d], walls) = checked.split_first_chunk()?;
    let rows = usize::from(rows);
    let cols = usize::from(cols);
    let is_whole = crc32fast::hash(checked).to_be_bytes() == *checksum && walls.len() == (rows * cols).div_ceil(8);
    if !is_whole || rows.max(cols) > LONGEST_SIDE {
        return None;
    }
    let heading = Heading::from_d(d)?;
    let is_wall = |cell: Cell| {
        let index = cell.row as usize * cols + cell.col as usize;
        walls[index / 8] & bit_of_cell(index) != 0
    };
    Room::new(rows, cols, Pose::new(Cell::new(row.into(), col.into()), heading), is_wall).ok()
}
