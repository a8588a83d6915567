//! Measures, wraps and rasterises text in the bundled font, on the CPU.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

static REGULAR_FILE: &[u8] = include_bytes!("../../assets/fonts/Pretendard-Regular.otf");
static BOLD_FILE: &[u8] = include_bytes!("../../assets/fonts/Pretendard-SemiBold.otf");

/// The height of a digit, as a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.71;

impl Weight {
    /// Returns the bytes of the font file.
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => REGULAR_FILE,
            Self::Bold => BOLD_FILE,
        }
    }

    fn face(self) -> &'static Face<'static> {
        fn parse(file: &[u8]) -> Face<'_> {
            Face::parse(file, 0).expect("the bundled font is valid")
        }
        static REGULAR: LazyLock<Face> = LazyLock::new(|| parse(REGULAR_FILE));
        static BOLD: LazyLock<Face> = LazyLock::new(|| parse(BOLD_FILE));
        match self {
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
        }
    }

    #[cfg(test)]
    pub fn has_glyph(self, letter: char) -> bool {
        self.face().glyph_index(letter).is_some()
    }
}

/// One rasterised character, placed relative to the pen on the baseline.
pub struct Glyph {
    /// Holds how much of each pixel is covered, or `None` for a blank such as a space.
    pub mask: Option<Mask>,
    pub left: i32,
    pub top: i32,
    /// How far the pen moves on after this character, in pixels.
    pub advance: f32,
}

/// The bundled font at one weight and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub weight: Weight,
    pub pixels: u32,
}

thread_local! {
    static GLYPHS: RefCell<HashMap<(Font, char), Rc<Glyph>>> = RefCell::default();
}

impl Font {
    pub fn new(weight: Weight, pixels: f32) -> Self {
        Self { weight, pixels: pixels.round().max(1.0) as u32 }
    }

    /// Returns a character's glyph, which is rasterised once and then cached.
    pub fn glyph(self, letter: char) -> Rc<Glyph> {
        GLYPHS.with_borrow_mut(|glyphs| {
            glyphs.entry((self, letter)).or_insert_with(|| Rc::new(self.draw(letter))).clone()
        })
    }

    /// Returns the width of one line of text, in pixels.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.glyph(letter).advance).sum()
    }

    /// Splits text into lines of at most `width` pixels. It breaks at spaces only, which keeps Korean words whole.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        for word in text.split_inclusive(' ') {
            match lines.last_mut() {
                Some(line) if used + self.width(word.trim_end()) <= width => line.push_str(word),
                _ => {
                    lines.push(word.into());
                    used = 0.0;
                }
            }
            used += self.width(word);
        }
        lines
    }

    fn draw(self, letter: char) -> Glyph {
        let face = self.weight.face();
        let scale = self.pixels as f32 / f32::from(face.units_per_em());
        let id = face.glyph_index(letter).unwrap_or(GlyphId(0));
        let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale;
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(id, &mut outline);
        let blank = Glyph { mask: None, left: 0, top: 0, advance };
        let Some(path) = outline.0.finish() else { return blank };
        // A font's y grows upwards, and a pixmap's downwards.
        let Some(path) = path.transform(Transform::from_scale(scale, -scale)) else { return blank };
        let Some(bounds) = path.bounds().round_out() else { return blank };
        let mut mask = Mask::new(bounds.width(), bounds.height());
        if let Some(mask) = &mut mask {
            let shift = Transform::from_translate(-bounds.left() as f32, -bounds.top() as f32);
            mask.fill_path(&path, FillRule::Winding, true, shift);
        }
        Glyph { mask, left: bounds.left(), top: bounds.top(), advance }
    }
}

/// Collects a glyph's outline from ttf-parser as a tiny-skia path.
struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
