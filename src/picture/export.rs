//! PNG and GIF files of a run or a comparison, made without a display.

use super::gif::Animation;
use super::painter::BOARD;
use super::palette::Theme;
use super::poster::Poster;
use super::scene::{FASTEST_WITH_NAMES, Overlays};
use crate::lesson::analysis::Analysis;
use crate::lesson::compare::Comparison;
use crate::rooms::view::BoardView;
use crate::rules::Room;
use crate::system::IS_BROWSER;
use crate::words::messages::{Language, say};
use crate::words::text::has_extension;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

/// The most frames in a GIF. A longer run skips ticks evenly, to stay short enough to watch and small enough to share.
pub const MOST_FRAMES: u64 = 300;
/// The most pixels to a unit in a PNG. A browser has fewer, since it must draw the whole picture between two frames.
const LARGEST_UNIT: f32 = if IS_BROWSER { 3.5 } else { 4.0 };
/// A PNG's scale is chosen to give each cell this many pixels, which fits a four-digit cleaning order.
const PNG_CELL_PIXELS: f32 = 34.0;
/// A PNG's pixels are compressed this many bytes at a time.
const PNG_PIECE_BYTES: usize = 1 << 19;

/// A GIF with fewer frames than this plays slowly.
const FEW_FRAMES: u64 = 100;
const SLOW_CENTISECONDS: u16 = 35;
const FAST_CENTISECONDS: u16 = 12;
/// A GIF holds its last frame this long, and also the frame in which two robots part.
const HOLD_CENTISECONDS: u16 = 300;
/// A GIF that would need more frames a second than this skips ticks, since viewers slow down a faster one.
const MOST_FRAMES_A_SECOND: f64 = 25.0;

/// What an export is a picture of.
#[derive(Clone)]
pub enum ExportSubject {
    /// A run, shown tick by tick.
    Run(Arc<Analysis>),
    /// A whole run at once, with the robot at its start.
    Outcome(Arc<Analysis>),
    /// The correct robot beside a wrong one, shown move by move.
    Comparison(Arc<Comparison>),
}

impl ExportSubject {
    pub fn room(&self) -> &Room {
        match self {
            Self::Run(analysis) | Self::Outcome(analysis) => analysis.timeline.room(),
            Self::Comparison(comparison) => &comparison.right.room,
        }
    }

    /// Returns the last tick, or a comparison's last move.
    pub fn end(&self) -> u64 {
        match self {
            Self::Run(analysis) | Self::Outcome(analysis) => analysis.ticks(),
            Self::Comparison(comparison) => comparison.moves(),
        }
    }
}

/// The user's choices of how an export looks.
#[derive(Clone, Copy)]
pub struct Style {
    pub language: Language,
    pub theme: Theme,
    pub view: BoardView,
    pub overlays: Overlays,
    /// Leaves out the counter, the rules and all other text around the board.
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

    /// Returns the format that the path's extension names, if any.
    pub fn of(path: &Path) -> Option<Self> {
        [Self::Png, Self::Gif].into_iter().find(|format| has_extension(path, format.extension()))
    }
}

/// Everything needed to make one file.
pub struct Export {
    pub subject: ExportSubject,
    pub style: Style,
    pub format: Format,
    /// The tick that a PNG shows, and at which a GIF ends. In a comparison it is a move.
    pub until: u64,
    /// The tick or the move at which a GIF begins. It must not be after `until`.
    pub from: u64,
    /// A GIF's speed in ticks or moves a second. With `None`, it is slow for a short run and faster for a long one.
    pub speed: Option<f64>,
}

impl Export {
    /// Counts the ticks or moves that a GIF covers.
    fn length(&self) -> u64 {
        self.until - self.from
    }

    pub fn frames(&self) -> u64 {
        if self.format == Format::Png {
            return 1;
        }
        let frames_in_time = match self.speed {
            Some(speed) => (self.length() as f64 / speed * MOST_FRAMES_A_SECOND).max(1.0) as u64,
            None => u64::MAX,
        };
        (self.length().min(frames_in_time) + 1).min(MOST_FRAMES)
    }

    /// Tests whether each picture stays long enough for small words on it to be read.
    pub(super) fn is_slow(&self) -> bool {
        self.format == Format::Png || self.speed.is_some_and(|speed| speed <= FASTEST_WITH_NAMES)
    }

    /// Returns a sentence that says how much the GIF skips, or `None` if nothing is skipped.
    pub fn skipping(&self) -> Option<String> {
        if self.format != Format::Gif || self.frames() > self.length() {
            return None;
        }
        let id = if matches!(self.subject, ExportSubject::Run(_)) { "skips-ticks" } else { "skips-moves" };
        Some(say!(self.style.language, id, frames = self.frames(), length = self.length()))
    }

    /// Returns how long a frame of a GIF is shown, unless it is held.
    fn centiseconds(&self, frame: u64) -> u16 {
        let Some(speed) = self.speed else {
            return if self.frames() < FEW_FRAMES { SLOW_CENTISECONDS } else { FAST_CENTISECONDS };
        };
        // Rounding each frame's start, and not its length, keeps the errors from adding up.
        let each = 100.0 * self.length() as f64 / speed / (self.frames() - 1) as f64;
        let start_of = |frame: u64| (frame as f64 * each).round();
        (start_of(frame + 1) - start_of(frame)).max(100.0 / MOST_FRAMES_A_SECOND) as u16
    }

    /// Returns the file's bytes. After each piece of the work it awaits `between`, passing the number of frames done,
    /// so that a web page can respond to its user.
    pub async fn bytes_in_pieces<F: Future>(&self, between: impl FnMut(u64) -> F) -> io::Result<Vec<u8>> {
        match self.format {
            Format::Png => self.png(between).await,
            Format::Gif => self.gif(between).await,
        }
    }

    async fn png<F: Future>(&self, mut between: impl FnMut(u64) -> F) -> io::Result<Vec<u8>> {
        let side = self.subject.room().rows().max(self.subject.room().cols());
        let unit = (side as f32 * PNG_CELL_PIXELS / BOARD).ceil().clamp(2.0, LARGEST_UNIT);
        let mut poster = Poster::new(self, unit);
        between(0).await;
        let picture = poster.draw(self.until, "");
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        // A poster is opaque, so its premultiplied pixels need no conversion.
        for piece in picture.data().chunks(PNG_PIECE_BYTES) {
            between(0).await;
            stream.write_all(piece)?;
        }
        stream.finish()?;
        writer.finish()?;
        Ok(bytes)
    }

    async fn gif<F: Future>(&self, mut between: impl FnMut(u64) -> F) -> io::Result<Vec<u8>> {
        let mut poster = Poster::new(self, 1.0);
        let frames = self.frames();
        let remark = if self.style.is_board_alone { String::new() } else { self.skipping().unwrap_or_default() };
        let parting = match &self.subject {
            ExportSubject::Comparison(pair) => pair.parting.map(|parting| parting.number),
            _ => None,
        };
        let samples = [self.from, parting.unwrap_or(self.from.midpoint(self.until)), self.until]
            .map(|at| poster.draw(at, &remark));
        between(0).await;
        let mut animation = Animation::new(&samples)?;
        let evenly = |frame: u64| self.from + frame * self.length() / (frames - 1).max(1);
        for frame in 0..frames {
            let is_last = frame + 1 == frames;
            let mut at = evenly(frame);
            // The move at which the robots part is never skipped, unless it would replace the last frame.
            let skipped = evenly(frame.saturating_sub(1)) + 1..at;
            if let Some(parting) = parting
                && skipped.contains(&parting)
                && !is_last
            {
                at = parting;
            }
            let centiseconds =
                if is_last || parting == Some(at) { HOLD_CENTISECONDS } else { self.centiseconds(frame) };
            animation.add(poster.draw(at, &remark), centiseconds)?;
            between(frame + 1).await;
        }
        animation.finish()
    }
}
