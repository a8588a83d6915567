//! Encodes a small looping GIF. It has one fixed palette, and only the changed pixels in each frame.

use super::palette::Rgb;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use tiny_skia::Pixmap;

/// The palette's transparent index, which leaves a pixel as it was in the previous frame.
const UNCHANGED: u8 = 0;
/// The most colours that the GIF format allows.
const MOST_COLOURS: usize = 256;
/// A colour with this many pixels in the samples is common, and enters the palette however close it is to another.
const COMMON_PIXELS: usize = 1000;
/// A rarer colour must be further than this from every colour already chosen.
const RARE_DISTANCE: u32 = 18;
/// Frames are compared this many pixels at a time, which skips unchanged areas quickly.
const BLOCK: usize = 32;

/// A GIF that is being written, frame by frame.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    colours: Vec<Rgb>,
    /// Caches the index of the palette's nearest colour to each RGBA value seen.
    nearest: HashMap<u32, u8>,
    previous: Option<Pixmap>,
}

impl Animation {
    /// Starts a GIF, with a palette chosen from a few sample frames.
    pub fn new(samples: &[Pixmap]) -> io::Result<Self> {
        let (width, height) = (samples[0].width(), samples[0].height());
        let colours = choose_palette(samples);
        let table: Vec<u8> = colours.iter().flat_map(|colour| colour.0).collect();
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &table).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, colours, nearest: HashMap::new(), previous: None })
    }

    /// Appends a frame that is shown for this long.
    pub fn add(&mut self, picture: Pixmap, centiseconds: u16) -> io::Result<()> {
        let previous = self.previous.take();
        let width = picture.width() as usize;
        let mut indices = vec![UNCHANGED; picture.pixels().len()];
        // These grow into the bounding box of the changed pixels.
        let mut left = width - 1;
        let mut right = 0;
        let mut top = usize::MAX;
        let mut bottom = 0;
        for (block, pixels) in picture.data().chunks(4 * BLOCK).enumerate() {
            let before = match &previous {
                Some(previous) => &previous.data()[4 * BLOCK * block..][..pixels.len()],
                None => &[],
            };
            if pixels == before {
                continue;
            }
            let (before, _) = before.as_chunks::<4>();
            for (offset, pixel) in pixels.as_chunks::<4>().0.iter().enumerate() {
                if before.get(offset) != Some(pixel) {
                    let at = BLOCK * block + offset;
                    indices[at] = self.index(*pixel);
                    left = left.min(at % width);
                    right = right.max(at % width);
                    top = top.min(at / width);
                    bottom = at / width;
                }
            }
        }
        // If nothing has changed, the frame is the single pixel at the top left.
        let left = left.min(right);
        let top = top.min(bottom);
        let rows: Vec<_> = (top..=bottom).map(|row| &indices[row * width..][left..=right]).collect();
        let frame = Frame {
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: rows.len() as u16,
            buffer: rows.concat().into(),
            ..Frame::default()
        };
        self.previous = Some(picture);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }

    /// Returns the index of the palette's nearest colour to a pixel.
    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        *self.nearest.entry(u32::from_ne_bytes(pixel)).or_insert_with(|| {
            let colour = Rgb([pixel[0], pixel[1], pixel[2]]);
            (1..self.colours.len()).min_by_key(|index| squared_distance(self.colours[*index], colour)).unwrap_or(1)
                as u8
        })
    }
}

/// Chooses the commonest colours, but skips a rare colour that is close to one already chosen. Flat areas then stay
/// exact, and anti-aliased edges share a few blends, which compresses far better.
fn choose_palette(samples: &[Pixmap]) -> Vec<Rgb> {
    let mut counts = HashMap::<Rgb, usize>::new();
    for run in samples.iter().flat_map(|sample| sample.pixels().chunk_by(|a, b| a == b)) {
        *counts.entry(Rgb([run[0].red(), run[0].green(), run[0].blue()])).or_default() += run.len();
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(colour, count)| (Reverse(*count), colour.0));
    // The first entry only holds the place of `UNCHANGED`.
    let mut colours = vec![Rgb::WHITE];
    for (colour, count) in counts {
        let least = if count >= COMMON_PIXELS { 0 } else { RARE_DISTANCE.pow(2) };
        if colours.len() < MOST_COLOURS && colours[1..].iter().all(|chosen| squared_distance(*chosen, colour) > least) {
            colours.push(colour);
        }
    }
    colours
}

fn squared_distance(Rgb(a): Rgb, Rgb(b): Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
