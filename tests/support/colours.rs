//! Recognises the board's colours in exported pictures and screenshots.

/// The top of the outer wall has this colour in the dark theme.
pub const WALL: [u8; 3] = [0x2a, 0x30, 0x50];
const CREAM: [u8; 3] = [0xff, 0xf1, 0xd6];
pub const BACKWARD_TRAIL: [u8; 3] = [0xd1, 0x3c, 0x87];

/// Returns a test for pixels of this colour. The test allows for the graphics driver's rounding.
pub fn is(colour: [u8; 3]) -> impl Fn(&[u8]) -> bool {
    move |pixel| (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) <= 2)
}

/// Returns whether a pixel is cleaned floor, which is pastel: light, but neither grey nor vivid.
pub fn is_clean(pixel: &[u8]) -> bool {
    let least = pixel[..3].iter().min().unwrap();
    let most = pixel[..3].iter().max().unwrap();
    *least >= 0x80 && *most >= 0xdc && most - least >= 32 && !is(CREAM)(pixel)
}

/// Returns whether a pixel is dirty floor, which is a medium greyish brown.
pub fn is_dirty(pixel: &[u8]) -> bool {
    let [red, green, blue] = [0, 1, 2].map(|channel| i32::from(pixel[channel]));
    (0x80..0xb0).contains(&red) && (16..30).contains(&(red - green)) && (18..32).contains(&(green - blue))
}
