//! A small looping GIF: one fixed palette, and only the changed pixels in each frame.

use super::palette::Rgb;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use tiny_skia::Pixmap;

const UNCHANGED: u8 = 0;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    colours: Vec<Rgb>,
    nearest: HashMap<u32, u8>,
    shown: Option<Pixmap>,
}

impl Animation {
    /// Its colours are chosen from a few of its frames.
    pub fn new(samples: &[Pixmap]) -> io::Result<Self> {
        let (width, height) = (samples[0].width(), samples[0].height());
        let colours = colours(samples);
        let table: Vec<u8> = colours.iter().flat_map(|colour| colour.0).collect();
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &table).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, colours, nearest: HashMap::new(), shown: None })
    }

    pub fn add(&mut self, picture: Pixmap, centiseconds: u16) -> io::Result<()> {
        const BLOCK: usize = 32;
        let shown = self.shown.take();
        let width = picture.width() as usize;
        let mut indices = vec![UNCHANGED; picture.pixels().len()];
        let (mut left, mut right, mut top, mut bottom) = (width - 1, 0, usize::MAX, 0);
        for (block, pixels) in picture.data().chunks(4 * BLOCK).enumerate() {
            let before = shown.as_ref().map_or(&[][..], |shown| &shown.data()[4 * BLOCK * block..][..pixels.len()]);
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
        let (left, top) = (left.min(right), top.min(bottom));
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
        self.shown = Some(picture);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }

    fn index(&mut self, pixel: [u8; 4]) -> u8 {
        *self.nearest.entry(u32::from_ne_bytes(pixel)).or_insert_with(|| {
            let colour = Rgb([pixel[0], pixel[1], pixel[2]]);
            (1..self.colours.len()).min_by_key(|index| distance(self.colours[*index], colour)).unwrap_or(1) as u8
        })
    }
}

/// The commonest colours, of which the rarer must be further from those already chosen. So flat areas stay
/// exact, and smoothed edges share a few blends, which compresses far better.
fn colours(samples: &[Pixmap]) -> Vec<Rgb> {
    let mut counts = HashMap::<Rgb, usize>::new();
    for run in samples.iter().flat_map(|sample| sample.pixels().chunk_by(|a, b| a == b)) {
        *counts.entry(Rgb([run[0].red(), run[0].green(), run[0].blue()])).or_default() += run.len();
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(colour, count)| (Reverse(*count), colour.0));
    // The first stands for pixels that have not changed.
    let mut colours = vec![Rgb::WHITE];
    for (colour, count) in counts {
        let least = if count >= 1000 { 0 } else { 18 * 18 };
        if colours.len() < 256 && colours[1..].iter().all(|chosen| distance(*chosen, colour) > least) {
            colours.push(colour);
        }
    }
    colours
}

/// Squared.
fn distance(Rgb(a): Rgb, Rgb(b): Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
