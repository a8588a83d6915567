//! A whole room in letters that pass through any address unchanged. `docs/commands.md` gives the format.

use super::LinkError;
use crate::rules::{Cell, Heading, Pose, Room};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const VERSION: u32 = 1;
/// The sides and the start then take a byte each, and a link stays under 7,000 characters.
pub const LONGEST_SIDE: usize = 200;

/// There is none for a room that is too large.
pub fn encode(room: &Room) -> Option<String> {
    if room.rows().max(room.cols()) > LONGEST_SIDE {
        return None;
    }
    let Pose { cell, heading } = room.start();
    let mut bytes = vec![room.rows() as u8, room.cols() as u8, cell.row as u8, cell.col as u8, heading.d()];
    bytes.extend(room.walls().chunks(8).map(packed));
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    Some(format!("v{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes)))
}

pub fn decode(code: &str) -> Result<Room, LinkError> {
    let version = code.strip_prefix('v').and_then(|rest| rest.split_once('.'));
    match version.and_then(|(number, letters)| Some((number.parse::<u32>().ok()?, letters))) {
        Some((VERSION, letters)) => unpacked(letters).ok_or(LinkError::DamagedRoom),
        Some((number, _)) if number > VERSION => Err(LinkError::Newer),
        _ => Err(LinkError::unknown("room", code)),
    }
}

fn packed(walls: &[bool]) -> u8 {
    (0..).zip(walls).map(|(place, is_wall)| u8::from(*is_wall) << (7 - place)).sum()
}

fn unpacked(letters: &str) -> Option<Room> {
    let bytes = URL_SAFE_NO_PAD.decode(letters).ok()?;
    let (checked, checksum) = bytes.split_last_chunk()?;
    let (&[rows, cols, row, col, d], walls) = checked.split_first_chunk()?;
    let [rows, cols] = [rows, cols].map(usize::from);
    let is_whole = crc32fast::hash(checked).to_be_bytes() == *checksum && walls.len() == (rows * cols).div_ceil(8);
    if !is_whole || rows.max(cols) > LONGEST_SIDE {
        return None;
    }
    let heading = Heading::from_d(d)?;
    let is_wall = |cell: Cell| {
        let place = cell.row as usize * cols + cell.col as usize;
        walls[place / 8] >> (7 - place % 8) & 1 == 1
    };
    Room::new(rows, cols, Pose::new(Cell::new(row.into(), col.into()), heading), is_wall).ok()
}
