//! Shapes and text on a pixmap, in whatever unit suits the drawing.

use super::font::{DIGIT_HEIGHT, Font, Weight};
use super::palette::Rgb;
use crate::rules::Heading;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform,
};

pub type Point = (f32, f32);

#[derive(Clone)]
pub struct Canvas {
    pub pixmap: Pixmap,
    /// Pixels to a unit.
    unit: f32,
    transform: Transform,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Where something of this width begins if it is aligned on `x`.
    pub fn start(self, x: f32, width: f32) -> f32 {
        match self {
            Self::Left => x,
            Self::Centre => x - width / 2.0,
            Self::Right => x - width,
        }
    }
}

impl Canvas {
    pub fn new(width: u32, height: u32, unit: f32) -> Self {
        let pixmap = Pixmap::new(width.max(1), height.max(1)).expect("the size is modest");
        Self { pixmap, unit, transform: Transform::from_scale(unit, unit) }
    }

    /// A canvas one unit square.
    pub fn square(pixels: u32) -> Self {
        Self::new(pixels, pixels, pixels as f32)
    }

    /// Turns later shapes on a square canvas, so that what is drawn facing north faces `heading`.
    pub fn face(&mut self, heading: Heading) {
        let degrees = 90.0 * f32::from(heading.d());
        self.transform = Transform::from_scale(self.unit, self.unit).pre_rotate_at(degrees, 0.5, 0.5);
    }

    pub fn clear(&mut self, Rgb([r, g, b]): Rgb) {
        self.pixmap.fill(Color::from_rgba8(r, g, b, 255));
    }

    pub fn fill(&mut self, shape: Option<Path>, colour: Rgb) {
        if let Some(shape) = shape {
            self.pixmap.fill_path(&shape, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, shape: Option<Path>, width: f32, colour: Rgb) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.trace(shape, &stroke, colour);
    }

    /// Dashes and gaps of `dash` each, starting halfway through a dash.
    pub fn dashed(&mut self, shape: Option<Path>, width: f32, dash: f32, colour: Rgb) {
        let dash = StrokeDash::new(vec![dash * 1.2, dash * 0.8], dash * 0.6);
        self.trace(shape, &Stroke { width, dash, ..Stroke::default() }, colour);
    }

    fn trace(&mut self, shape: Option<Path>, stroke: &Stroke, colour: Rgb) {
        if let Some(shape) = shape {
            self.pixmap.stroke_path(&shape, &paint(colour), stroke, self.transform, None);
        }
    }

    pub fn font(&self, weight: Weight, size: f32) -> Font {
        Font::new(weight, size * self.unit)
    }

    /// Writes one line whose digits are centred on `y`, and returns where it ends.
    pub fn text(&mut self, text: &str, (x, y): Point, align: Align, font: Font, colour: Rgb) -> f32 {
        let baseline = (y * self.unit + font.pixels as f32 * DIGIT_HEIGHT / 2.0).round() as i32;
        let mut pen = align.start(x * self.unit, font.width(text));
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        let pixels = self.pixmap.data_mut();
        let [r, g, b] = colour.0.map(u32::from);
        for letter in text.chars() {
            let glyph = font.glyph(letter);
            let (left, top) = (pen.round() as i32 + glyph.left, baseline + glyph.top);
            pen += glyph.advance;
            let Some(mask) = &glyph.mask else { continue };
            for (y, row) in (top..).zip(mask.data().chunks(mask.width() as usize)) {
                for (x, &cover) in (left..).zip(row) {
                    if cover != 0 && x >= 0 && x < width && y >= 0 && y < height {
                        let (at, cover) = (4 * (y * width + x) as usize, cover as u32);
                        let blend = |under: u8, over: u32| ((under as u32 * (255 - cover) + over * cover) / 255) as u8;
                        pixels[at] = blend(pixels[at], r);
                        pixels[at + 1] = blend(pixels[at + 1], g);
                        pixels[at + 2] = blend(pixels[at + 2], b);
                        pixels[at + 3] = blend(pixels[at + 3], 255);
                    }
                }
            }
        }
        pen / self.unit
    }

    /// Writes wrapped text under `y`, and returns where the next line would be.
    pub fn paragraph(&mut self, text: &str, (x, mut y): Point, width: f32, font: Font, colour: Rgb) -> f32 {
        for line in font.wrap(text, width * self.unit) {
            self.text(&line, (x, y), Align::Left, font, colour);
            y += 1.4 * font.pixels as f32 / self.unit;
        }
        y
    }

    /// Copies an opaque image that lies wholly on the canvas, at a place in pixels.
    pub fn copy(&mut self, image: &Pixmap, x: u32, y: u32) {
        let (pitch, length) = (4 * self.pixmap.width() as usize, 4 * image.width() as usize);
        let rows = self.pixmap.data_mut().chunks_mut(pitch).skip(y as usize);
        for (row, source) in rows.zip(image.data().chunks(length)) {
            row[4 * x as usize..][..length].copy_from_slice(source);
        }
    }

    /// Lays an image with transparent parts over the canvas, at a place in pixels.
    pub fn overlay(&mut self, image: &Pixmap, x: i32, y: i32) {
        self.pixmap.draw_pixmap(x, y, image.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
}

fn paint(Rgb([r, g, b]): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}

pub fn circle((x, y): Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub fn polyline(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let ((x, y), rest) = points.split_first()?;
    path.move_to(*x, *y);
    rest.iter().for_each(|(x, y)| path.line_to(*x, *y));
    path.finish()
}

pub fn rounded((left, top): Point, (width, height): Point, radius: f32) -> Option<Path> {
    let (right, bottom) = (left + width, top + height);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
