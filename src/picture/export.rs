//! PNG and GIF files of a run or a comparison, made without a display.

use super::gif::Animation;
use super::painter::BOARD;
use super::palette::Theme;
use super::poster::Poster;
use super::scene::Overlays;
use crate::lesson::analysis::Analysis;
use crate::lesson::compare::Comparison;
use crate::rules::Room;
use crate::system::IS_BROWSER;
use crate::words::messages::{Language, say};
use crate::words::text::has_ending;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

/// Longer runs skip evenly, to keep a GIF short enough to watch and small enough to share.
pub const MOST_FRAMES: u64 = 300;
/// Pixels to a unit. A page must draw the whole picture between two frames.
const LARGEST_UNIT: f32 = if IS_BROWSER { 3.5 } else { 4.0 };
const PNG_PIECE_BYTES: usize = 1 << 19;

#[derive(Clone)]
pub enum Subject {
    Run(Arc<Analysis>),
    /// A whole run at once, with the robot at its start.
    Outcome(Arc<Analysis>),
    Comparison(Arc<Comparison>),
}

impl Subject {
    pub fn room(&self) -> &Room {
        match self {
            Self::Run(analysis) | Self::Outcome(analysis) => analysis.timeline.room(),
            Self::Comparison(comparison) => &comparison.right.room,
        }
    }

    /// The last tick, or a comparison's last move.
    pub fn end(&self) -> u64 {
        match self {
            Self::Run(analysis) | Self::Outcome(analysis) => analysis.ticks(),
            Self::Comparison(comparison) => comparison.moves(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub language: Language,
    pub theme: Theme,
    pub overlays: Overlays,
    pub is_board_alone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Gif,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        [Self::Png, Self::Gif].into_iter().find(|format| has_ending(path, format.extension()))
    }
}

pub struct Export {
    pub subject: Subject,
    pub style: Style,
    pub format: Format,
    /// The tick that a PNG shows, and at which a GIF ends.
    pub until: u64,
}

impl Export {
    pub fn frames(&self) -> u64 {
        match self.format {
            Format::Png => 1,
            Format::Gif => (self.until + 1).min(MOST_FRAMES),
        }
    }

    /// A sentence that says so, if the GIF leaves ticks out.
    pub fn skipping(&self) -> Option<String> {
        let id = if matches!(self.subject, Subject::Run(_)) { "skips-ticks" } else { "skips-moves" };
        (self.format == Format::Gif && self.until >= MOST_FRAMES)
            .then(|| say!(self.style.language, id, frames = self.frames(), length = self.until))
    }

    /// After each piece of the work it awaits `between`, with the frames so far, so that a page can answer its user.
    pub async fn bytes_in_pieces<F: Future>(&self, between: impl FnMut(u64) -> F) -> io::Result<Vec<u8>> {
        match self.format {
            Format::Png => self.png(between).await,
            Format::Gif => self.gif(between).await,
        }
    }

    async fn png<F: Future>(&self, mut between: impl FnMut(u64) -> F) -> io::Result<Vec<u8>> {
        // Large enough for four-digit cleaning orders, in any room within the problem's limits.
        let side = self.subject.room().rows().max(self.subject.room().cols());
        let unit = (side as f32 * 34.0 / BOARD).ceil().clamp(2.0, LARGEST_UNIT);
        let mut poster = Poster::new(&self.subject, self.style, self.format, unit);
        between(0).await;
        let picture = poster.draw(self.until, "");
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        // A poster is opaque, so its premultiplied pixels are the plain ones.
        for piece in picture.data().chunks(PNG_PIECE_BYTES) {
            between(0).await;
            stream.write_all(piece)?;
        }
        stream.finish()?;
        writer.finish()?;
        Ok(bytes)
    }

    async fn gif<F: Future>(&self, mut between: impl FnMut(u64) -> F) -> io::Result<Vec<u8>> {
        let mut poster = Poster::new(&self.subject, self.style, self.format, 1.0);
        let frames = self.frames();
        let remark = self.skipping().filter(|_| !self.style.is_board_alone).unwrap_or_default();
        let parting = match &self.subject {
            Subject::Comparison(pair) => pair.parting.map(|parting| parting.number),
            _ => None,
        };
        let samples = [0, parting.unwrap_or(self.until / 2), self.until].map(|at| poster.draw(at, &remark));
        between(0).await;
        let mut animation = Animation::new(&samples)?;
        let evenly = |frame: u64| frame * self.until / (frames - 1).max(1);
        for frame in 0..frames {
            // The move at which the robots part is not skipped, unless that would cost the end its frame.
            let skipped = evenly(frame.saturating_sub(1)) + 1..evenly(frame);
            let at = parting.filter(|number| skipped.contains(number) && frame + 1 < frames).unwrap_or(evenly(frame));
            let centiseconds = match frames {
                _ if frame + 1 == frames || parting == Some(at) => 300,
                ..100 => 35,
                _ => 12,
            };
            animation.add(poster.draw(at, &remark), centiseconds)?;
            between(frame + 1).await;
        }
        animation.finish()
    }
}
