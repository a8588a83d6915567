//! A small looping GIF: one fixed palette, and only the changed pixels in each frame.

use super::palette::{AMBER, BACKWARD, FORWARD, INK, RIGHT, Rgb, SPECK, Theme, WRONG};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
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
    pub fn new((width, height): (u32, u32), theme: Theme) -> io::Result<Self> {
        let colours = colours(theme);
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
                    (left, right) = (left.min(at % width), right.max(at % width));
                    (top, bottom) = (top.min(at / width), at / width);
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
            let distance =
                |Rgb(colour): Rgb| (0..3).map(|i| u32::from(colour[i].abs_diff(pixel[i])).pow(2)).sum::<u32>();
            (1..self.colours.len()).min_by_key(|index| distance(self.colours[*index])).unwrap_or(1) as u8
        })
    }
}

/// The theme's colours, and two blends of each pair that meet at a smoothed edge. More blends look
/// no better at this size and compress much worse.
fn colours(theme: Theme) -> Vec<Rgb> {
    let p = theme.palette();
    let over: [(Rgb, &[Rgb]); 6] = [
        (p.background, &[p.text, p.muted, p.accent, p.wall, p.dirty, p.clean]),
        (p.panel, &[p.text, p.muted, p.accent, p.good, p.bad]),
        (p.clean, &[INK, FORWARD, BACKWARD]),
        (p.dirty, &[SPECK, WRONG]),
        (INK, &[AMBER, Rgb::WHITE]),
        (Rgb::WHITE, &[RIGHT, WRONG]),
    ];
    let mut colours = vec![p.background];
    for (under, inks) in over {
        for colour in inks.iter().flat_map(|ink| [0.0, 0.34, 0.67, 1.0].map(|share| under.towards(*ink, share))) {
            if !colours[1..].contains(&colour) {
                colours.push(colour);
            }
        }
    }
    colours
}
