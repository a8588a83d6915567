//! The board's colours, for reading pictures and screenshots.

pub const WALL: [u8; 3] = [0x44, 0x4d, 0x78];
pub const DIRTY: [u8; 3] = [0xa1, 0x7c, 0x52];
pub const BACKWARD_TRAIL: [u8; 3] = [0xd1, 0x3c, 0x87];

/// The graphics driver may round a colour a little.
pub fn is(colour: [u8; 3]) -> impl Fn(&[u8]) -> bool {
    move |pixel| (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) <= 2)
}

/// Cleaned floor is pastel: light, but neither grey nor vivid.
pub fn is_clean(pixel: &[u8]) -> bool {
    let least = pixel[..3].iter().min().unwrap();
    let most = pixel[..3].iter().max().unwrap();
    *least >= 0x80 && *most >= 0xdc && most - least >= 45
}
