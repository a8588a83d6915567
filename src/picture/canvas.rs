//! Draws shapes and text on a pixmap, in whatever unit suits the drawing.
//!
//! A shape is an `Option<Path>`, because tiny-skia gives `None` for an empty one. Drawing `None` does nothing.

use super::font::{DIGIT_HEIGHT, Font, Weight};
use super::palette::{Rgb, Rgba};
use super::props::Prop;
use crate::rules::Heading;
use tiny_skia::{
    BlendMode, Color, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path,
    PathBuilder, Pixmap, PixmapPaint, RadialGradient, Rect, Shader, SpreadMode, Stroke, StrokeDash, Transform,
};

/// An `(x, y)` pair, with y growing downwards. It also serves as a width and a height.
pub type Point = (f32, f32);

/// The centre of a canvas that is one unit square.
pub const MIDDLE: Point = (0.5, 0.5);

/// The distance between the lines of a paragraph, as a multiple of the font's size.
const LINE_HEIGHT: f32 = 1.4;

/// Returns the point at `radius` from a centre, in a direction given in degrees clockwise from north.
pub fn on_circle((x, y): Point, degrees: f32, radius: f32) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (x + radius * sin, y - radius * cos)
}

/// A pixmap, with the transform that turns a drawing's units into its pixels.
#[derive(Clone)]
pub struct Canvas {
    pub pixmap: Pixmap,
    /// The number of pixels in one unit.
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
    /// Returns the left edge of something of this width that is aligned on `x`.
    pub fn start(self, x: f32, width: f32) -> f32 {
        match self {
            Self::Left => x,
            Self::Centre => x - width / 2.0,
            Self::Right => x - width,
        }
    }
}

impl Canvas {
    /// Makes a transparent canvas whose size is given in pixels.
    pub fn new(width: u32, height: u32, unit: f32) -> Self {
        let pixmap = Pixmap::new(width.max(1), height.max(1)).expect("the size is modest");
        Self { pixmap, unit, transform: Transform::from_scale(unit, unit) }
    }

    /// Makes a canvas that is one unit square.
    pub fn square(pixels: u32) -> Self {
        Self::new(pixels, pixels, pixels as f32)
    }

    /// Turns later shapes on a square canvas, so that what is drawn facing north faces `heading`.
    pub fn face(&mut self, heading: Heading) {
        let degrees = 90.0 * f32::from(heading.d());
        self.transform = Transform::from_scale(self.unit, self.unit).pre_rotate_at(degrees, 0.5, 0.5);
    }

    /// Moves later shapes by this offset.
    pub fn shift(&mut self, (x, y): Point) {
        self.transform = self.transform.pre_translate(x, y);
    }

    /// Returns the width in units of a fine line on a square canvas. The line is a whole number of pixels wide.
    pub fn hairline(&self) -> f32 {
        (self.pixmap.width() / 56).max(1) as f32 / self.unit
    }

    pub fn clear(&mut self, Rgb([r, g, b]): Rgb) {
        self.pixmap.fill(Color::from_rgba8(r, g, b, 255));
    }

    pub fn fill(&mut self, shape: Option<Path>, colour: impl Into<Rgba>) {
        self.fill_with_paint(shape, &paint(colour.into()));
    }

    /// Fills a shape with a linear gradient from one point's colour to another's.
    pub fn fade(&mut self, shape: Option<Path>, from: (Point, Rgba), to: (Point, Rgba)) {
        let stops = vec![GradientStop::new(0.0, skia_colour(from.1)), GradientStop::new(1.0, skia_colour(to.1))];
        let shader = LinearGradient::new(from.0.into(), to.0.into(), stops, SpreadMode::Pad, Transform::identity());
        self.fill_with_shader(shape, shader);
    }

    /// Draws a disc that fades to nothing between two radii.
    pub fn glow(&mut self, centre: Point, inner: f32, outer: f32, colour: Rgba) {
        let clear = colour.0.faint(0.0);
        let stops =
            vec![GradientStop::new(inner / outer, skia_colour(colour)), GradientStop::new(1.0, skia_colour(clear))];
        let middle = centre.into();
        let shader = RadialGradient::new(middle, 0.0, middle, outer, stops, SpreadMode::Pad, Transform::identity());
        self.fill_with_shader(circle(centre, outer), shader);
    }

    /// Makes the pixels under a shape transparent.
    pub fn erase(&mut self, shape: Option<Path>) {
        self.fill_with_paint(shape, &Paint { blend_mode: BlendMode::DestinationOut, ..Paint::default() });
    }

    fn fill_with_shader(&mut self, shape: Option<Path>, shader: Option<Shader>) {
        if let Some(shader) = shader {
            self.fill_with_paint(shape, &Paint { shader, ..Paint::default() });
        }
    }

    fn fill_with_paint(&mut self, shape: Option<Path>, paint: &Paint) {
        if let Some(shape) = shape {
            self.pixmap.fill_path(&shape, paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, shape: Option<Path>, width: f32, colour: impl Into<Rgba>) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.stroke_with(shape, &stroke, colour.into());
    }

    /// Draws a dashed line that starts halfway through a dash. Dashes are a little longer than `dash`, and gaps a
    /// little shorter.
    pub fn dashed(&mut self, shape: Option<Path>, width: f32, dash: f32, colour: Rgb) {
        let dash = StrokeDash::new(vec![dash * 1.2, dash * 0.8], dash * 0.6);
        self.stroke_with(shape, &Stroke { width, dash, ..Stroke::default() }, colour.into());
    }

    fn stroke_with(&mut self, shape: Option<Path>, stroke: &Stroke, colour: Rgba) {
        if let Some(shape) = shape {
            self.pixmap.stroke_path(&shape, &paint(colour), stroke, self.transform, None);
        }
    }

    /// Returns the font whose size is `size` units on this canvas.
    pub fn font(&self, weight: Weight, size: f32) -> Font {
        Font::new(weight, size * self.unit)
    }

    /// Writes one line whose digits are centred on `y`, and returns the x at which it ends.
    /// Text is never turned or shifted.
    pub fn text(&mut self, text: &str, (x, y): Point, align: Align, font: Font, colour: Rgb) -> f32 {
        let baseline = (y * self.unit + font.pixels as f32 * DIGIT_HEIGHT / 2.0).round() as i32;
        let mut pen = align.start(x * self.unit, font.width(text));
        let width = self.pixmap.width() as i32;
        let height = self.pixmap.height() as i32;
        let pixels = self.pixmap.data_mut();
        let [r, g, b] = colour.0.map(u32::from);
        for letter in text.chars() {
            let glyph = font.glyph(letter);
            let left = pen.round() as i32 + glyph.left;
            let top = baseline + glyph.top;
            pen += glyph.advance;
            let Some(mask) = &glyph.mask else { continue };
            for (y, row) in (top..).zip(mask.data().chunks(mask.width() as usize)) {
                for (x, &cover) in (left..).zip(row) {
                    if cover != 0 && x >= 0 && x < width && y >= 0 && y < height {
                        let at = 4 * (y * width + x) as usize;
                        let cover = cover as u32;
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

    /// Writes wrapped text whose first line is centred on `y`, and returns the y of the line that would follow.
    pub fn paragraph(&mut self, text: &str, (x, mut y): Point, width: f32, font: Font, colour: Rgb) -> f32 {
        for line in font.wrap(text, width * self.unit) {
            self.text(&line, (x, y), Align::Left, font, colour);
            y += LINE_HEIGHT * font.pixels as f32 / self.unit;
        }
        y
    }

    /// Copies an opaque image to a position in pixels. The image must lie wholly on the canvas.
    pub fn copy(&mut self, image: &Pixmap, x: u32, y: u32) {
        let canvas_row_bytes = 4 * self.pixmap.width() as usize;
        let image_row_bytes = 4 * image.width() as usize;
        let rows = self.pixmap.data_mut().chunks_mut(canvas_row_bytes).skip(y as usize);
        for (row, source) in rows.zip(image.data().chunks(image_row_bytes)) {
            row[4 * x as usize..][..image_row_bytes].copy_from_slice(source);
        }
    }

    /// Draws a prop's picture over the canvas. The prop's position and size are in pixels.
    pub fn place(&mut self, picture: &Pixmap, prop: &Prop) {
        let mut picture = picture.clone();
        if prop.tint != Rgb::WHITE {
            for pixel in picture.data_mut().chunks_mut(4) {
                for (channel, tint) in pixel.iter_mut().zip(prop.tint.0) {
                    *channel = (u16::from(*channel) * u16::from(tint) / 255) as u8;
                }
            }
        }
        let side = picture.width() as f32;
        let transform = Transform::from_translate(prop.centre.0, prop.centre.1)
            .pre_rotate(90.0 * prop.angle)
            .pre_scale(prop.size.0 / side, prop.size.1 / side)
            .pre_translate(-side / 2.0, -side / 2.0);
        let paint = PixmapPaint { opacity: prop.opacity, quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, picture.as_ref(), &paint, transform, None);
    }
}

fn skia_colour(Rgba(Rgb([r, g, b]), opacity): Rgba) -> Color {
    Color::from_rgba8(r, g, b, (255.0 * opacity).round() as u8)
}

fn paint(colour: Rgba) -> Paint<'static> {
    Paint { shader: Shader::SolidColor(skia_colour(colour)), ..Paint::default() }
}

pub fn circle((x, y): Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub fn ellipse((x, y): Point, (half_width, half_height): Point) -> Option<Path> {
    PathBuilder::from_oval(Rect::from_ltrb(x - half_width, y - half_height, x + half_width, y + half_height)?)
}

pub fn rectangle((left, top): Point, (width, height): Point) -> Option<Path> {
    Some(PathBuilder::from_rect(Rect::from_xywh(left, top, width, height)?))
}

pub fn polyline(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let ((x, y), rest) = points.split_first()?;
    path.move_to(*x, *y);
    for (x, y) in rest {
        path.line_to(*x, *y);
    }
    path.finish()
}

/// Returns a rectangle with rounded corners.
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
