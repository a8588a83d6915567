//! PNG and GIF files of a run or a comparison, made without a display.

use super::gif::Animation;
use super::painter::BOARD;
use super::palette::Theme;
use super::poster::Poster;
use super::scene::Overlays;
use crate::lesson::analysis::Analysis;
use crate::lesson::compare::Comparison;
use crate::messages::{Language, say};
use crate::rules::Room;
use std::io;
use std::path::Path;
use std::sync::Arc;
use tiny_skia::Pixmap;

/// Longer runs skip evenly, to keep a GIF short enough to watch and small enough to share.
pub const MOST_FRAMES: u64 = 300;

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
        let extension = path.extension()?;
        [Self::Png, Self::Gif].into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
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

    /// `progress` is told of each frame as it is finished.
    pub fn bytes(&self, mut progress: impl FnMut(u64)) -> io::Result<Vec<u8>> {
        let mut drawing = Drawing::new(self);
        while drawing.advance()? {
            progress(drawing.frames_done);
        }
        drawing.finish()
    }

    fn unit(&self) -> f32 {
        // Large enough for four-digit cleaning orders, in any room within the problem's limits.
        let side = self.subject.room().rows().max(self.subject.room().cols());
        match self.format {
            Format::Png => (side as f32 * 34.0 / BOARD).ceil().clamp(2.0, 4.0),
            Format::Gif => 1.0,
        }
    }

    fn parting(&self) -> Option<u64> {
        let Subject::Comparison(pair) = &self.subject else { return None };
        Some(pair.parting?.number)
    }
}

/// An export under way. It is made in small pieces, so that a page can answer its user between them.
pub struct Drawing<'a> {
    export: &'a Export,
    poster: Poster<'a>,
    remark: String,
    /// A PNG's one picture, or those from which a GIF takes its colours.
    samples: Vec<Pixmap>,
    animation: Option<Animation>,
    pub frames_done: u64,
}

impl<'a> Drawing<'a> {
    pub fn new(export: &'a Export) -> Self {
        Self {
            export,
            poster: Poster::new(&export.subject, export.style, export.format, export.unit()),
            remark: export.skipping().filter(|_| !export.style.is_board_alone).unwrap_or_default(),
            samples: Vec::new(),
            animation: None,
            frames_done: 0,
        }
    }

    /// Does the next piece, and says whether there was one.
    pub fn advance(&mut self) -> io::Result<bool> {
        let Export { format, until, .. } = *self.export;
        let sampled = match format {
            Format::Png => vec![until],
            Format::Gif => vec![0, self.export.parting().unwrap_or(until / 2), until],
        };
        if let Some(at) = sampled.get(self.samples.len()) {
            self.samples.push(self.poster.draw(*at, &self.remark));
            return Ok(true);
        }
        let frames = self.export.frames();
        if format == Format::Png || self.frames_done == frames {
            return Ok(false);
        }
        let Some(animation) = &mut self.animation else {
            self.animation = Some(Animation::new(&self.samples)?);
            return Ok(true);
        };
        let at = self.frames_done * until / (frames - 1).max(1);
        self.frames_done += 1;
        let centiseconds = match frames {
            _ if self.frames_done == frames || self.export.parting() == Some(at) => 300,
            ..100 => 35,
            _ => 12,
        };
        animation.add(self.poster.draw(at, &self.remark), centiseconds)?;
        Ok(true)
    }

    /// Call it once there is no piece left.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        match self.animation {
            Some(animation) => animation.finish(),
            None => self.samples[0].encode_png().map_err(io::Error::other),
        }
    }
}
