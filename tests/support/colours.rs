//! Recognises the board's colours in exported pictures and screenshots.

/// The outer half of the outer wall's cells has this colour in the dark theme.
pub const WALL: [u8; 3] = [0x1f, 0x24, 0x35];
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
    *least >= 0x80 && *most >= 0xdc && most - least >= 20 && !is(CREAM)(pixel)
}

/// Returns whether a pixel is dirty floor, which is a medium grey with a little blue in it.
pub fn is_dirty(pixel: &[u8]) -> bool {
    let [red, green, blue] = [0, 1, 2].map(|channel| i32::from(pixel[channel]));
    (0x90..0xc8).contains(&red) && (0..5).contains(&(red - green)) && (3..9).contains(&(blue - green))
}
