//! One exported picture: the board beside the counter and the rules, or two boards side by side.

use super::art::Art;
use super::canvas::{Align, Canvas, Point, rounded};
use super::export::{Format, Style, Subject};
use super::font::Weight::{Bold, Regular};
use super::labels::{RULER_SPACE, digits};
use super::palette::AMBER;
use super::scene::Scene;
use super::viewport::{Framing, Viewport};
use crate::lesson::analysis::Analysis;
use crate::lesson::compare::Comparison;
use crate::messages::{grouped, say};
use crate::sentences::{lesson, rules};
use std::collections::HashMap;
use tiny_skia::Pixmap;

const MARGIN: f32 = 20.0;
pub const BOARD: f32 = 500.0;
const PANEL: f32 = 400.0;
const PADDING: f32 = 16.0;
const HEADER: f32 = 56.0;
const FOOTER: f32 = 104.0;

/// The middle of a rule's row. An animation has no card for the reason, which would change too fast
/// to read and take most of the file, so its rules spread out.
fn rule_y(place: usize, format: Format) -> f32 {
    let (first, pitch) = if format == Format::Png { (153.0, 50.0) } else { (172.0, 80.0) };
    first + pitch * place as f32
}

pub struct Poster<'a> {
    subject: &'a Subject,
    style: &'a Style,
    format: Format,
    viewport: Viewport,
    /// The width of one board's column, and the height of its board.
    column: Point,
    backdrop: Canvas,
    art: HashMap<Art, Pixmap>,
}

impl<'a> Poster<'a> {
    pub fn new(subject: &'a Subject, style: &'a Style, format: Format, unit: f32) -> Self {
        let viewport = Viewport::new(subject.room(), (BOARD * unit, BOARD * unit), unit, Framing::default());
        let (width, height) = viewport.size();
        let (width, height) = (width as f32 / unit + RULER_SPACE.0, height as f32 / unit + RULER_SPACE.1);
        let (column, size) = match subject {
            Subject::Run(_) | Subject::Outcome(_) => {
                let column = (width, BOARD + RULER_SPACE.1);
                (column, (column.0 + PANEL + 3.0 * MARGIN, column.1 + 2.0 * MARGIN))
            }
            Subject::Comparison(_) => {
                let column = (width.max(PANEL), height);
                (column, (2.0 * column.0 + 3.0 * MARGIN, HEADER + height + FOOTER + 3.0 * MARGIN))
            }
        };
        let mut backdrop = Canvas::new((size.0 * unit).ceil() as u32, (size.1 * unit).ceil() as u32, unit);
        let palette = style.theme.palette();
        backdrop.clear(palette.background);
        let cards = match subject {
            Subject::Run(_) | Subject::Outcome(_) => {
                let tops: &[f32] = if format == Format::Png { &[0.0, 102.0, 374.0] } else { &[0.0, 102.0] };
                let bottoms = tops.iter().skip(1).map(|next| next - 10.0).chain([column.1]);
                let card = |(top, bottom)| ((column.0 + 2.0 * MARGIN, MARGIN + top), (PANEL, bottom - top));
                tops.iter().copied().zip(bottoms).map(card).collect()
            }
            Subject::Comparison(_) => vec![((MARGIN, size.1 - MARGIN - FOOTER), (size.0 - 2.0 * MARGIN, FOOTER))],
        };
        for (corner, size) in cards {
            backdrop.fill(rounded(corner, size, 12.0), palette.panel);
        }
        if let Subject::Run(analysis) | Subject::Outcome(analysis) = subject {
            let (wording, font) = (analysis.timeline.wording(), backdrop.font(Regular, 15.0));
            for (place, rule) in wording.rules().into_iter().enumerate() {
                let (condition, effect) = rules::rule(style.language, rule, wording);
                let (x, y) = (column.0 + 2.0 * MARGIN + PADDING + 40.0, rule_y(place, format));
                backdrop.text(&condition, (x, y - 10.0), Align::Left, font, palette.muted);
                backdrop.text(&effect, (x, y + 10.0), Align::Left, font, palette.text);
            }
        }
        Self { subject, style, format, viewport, column, backdrop, art: HashMap::new() }
    }

    /// The picture at a tick, or at a move of a comparison, with a remark in its corner.
    pub fn draw(&mut self, at: u64, remark: &str) -> Pixmap {
        let mut canvas = self.backdrop.clone();
        match self.subject {
            Subject::Run(analysis) => self.run(&mut canvas, analysis, Some(at)),
            Subject::Outcome(analysis) => self.run(&mut canvas, analysis, None),
            Subject::Comparison(comparison) => self.comparison(&mut canvas, comparison, at),
        }
        let [right, bottom] = [canvas.pixmap.width(), canvas.pixmap.height()].map(|px| px as f32 / self.viewport.unit);
        let (font, colour) = (canvas.font(Regular, 11.0), self.style.theme.palette().muted);
        canvas.text(remark, (right - MARGIN, bottom - MARGIN / 2.0), Align::Right, font, colour);
        canvas.pixmap
    }

    /// With no tick, it draws the outcome.
    fn run(&mut self, canvas: &mut Canvas, analysis: &Analysis, tick: Option<u64>) {
        let (language, palette) = (self.style.language, self.style.theme.palette());
        let timeline = &analysis.timeline;
        let wording = timeline.wording();
        let moment = tick.map_or(timeline.end(), |tick| timeline.at(tick));
        let (scene, caption) = match tick {
            Some(_) => (Scene::of_tick(timeline, &moment), "cleaned-label"),
            None => (Scene::of_outcome(timeline), "answer-label"),
        };
        let robot = moment.robot;
        let pose = scene.robot;
        let spare = BOARD - self.viewport.size().1 as f32 / self.viewport.unit;
        self.board(canvas, scene, (MARGIN, MARGIN + spare / 2.0));

        let left = self.column.0 + 2.0 * MARGIN + PADDING;
        let (width, right) = (PANEL - 2.0 * PADDING, left + PANEL - 2.0 * PADDING);
        let [small, body] = [13.0, 15.0].map(|size| canvas.font(Regular, size));
        let [label, strong, huge] = [12.0, 15.0, 38.0].map(|size| canvas.font(Bold, size));
        canvas.text(&say!(language, caption), (left, 42.0), Align::Left, label, palette.muted);
        let end = canvas.text(&grouped(robot.cleaned()), (left, 78.0), Align::Left, huge, palette.text);
        if robot.cleaned() < 10_000 {
            let floor = say!(language, "of-floor", floor = analysis.floor);
            canvas.text(&floor, (end + 8.0, 87.0), Align::Left, small, palette.muted);
        }
        if tick.is_some() {
            let ticks = say!(language, "tick-of", at = robot.tick(), end = analysis.ticks());
            canvas.text(&ticks, (right, 42.0), Align::Right, small, palette.muted);
        }
        canvas.text(&rules::position(language, pose), (right, 66.0), Align::Right, body, palette.text);
        canvas.text(&rules::facing(language, pose), (right, 87.0), Align::Right, small, palette.muted);

        for (place, rule) in wording.rules().into_iter().enumerate() {
            let y = rule_y(place, self.format);
            let lit = tick.is_some() && moment.step.is_some_and(|step| step.rule == rule);
            if lit {
                // A frame alone: recolouring the text as well would double the size of a GIF.
                canvas.stroke(rounded((left - 9.0, y - 23.0), (width + 18.0, 46.0), 8.0), 2.0, AMBER);
            }
            let number = if lit { palette.accent } else { palette.muted };
            canvas.text(rule.label(wording), (left + 14.0, y), Align::Centre, strong, number);
            canvas.text(
                &format!("× {}", grouped(robot.uses(rule))),
                (right, y + 10.0),
                Align::Right,
                small,
                palette.muted,
            );
        }

        if self.format == Format::Gif {
            return;
        }
        if tick.is_none() {
            let summary = rules::summary(language, &robot);
            canvas.paragraph(&summary, (left, 420.0), width, canvas.font(Regular, 16.0), palette.text);
            return;
        }
        let reason = rules::reason(language, &moment, wording);
        let y = canvas.paragraph(&reason, (left, 420.0), width, canvas.font(Regular, 16.0), palette.text);
        canvas.text(&rules::arithmetic(language, &moment), (left, y + 4.0), Align::Left, body, palette.accent);
        if robot.has_stopped() {
            let outcome = rules::outcome(language, robot.cleaned(), analysis.floor);
            canvas.paragraph(&outcome, (left, y + 32.0), width, strong, palette.good);
        }
    }

    fn comparison(&mut self, canvas: &mut Canvas, comparison: &Comparison, number: u64) {
        let (language, palette) = (self.style.language, self.style.theme.palette());
        let [body, title, huge] =
            [(Regular, 15.0), (Bold, 17.0), (Bold, 34.0)].map(|(weight, size)| canvas.font(weight, size));
        let sides = [
            (&comparison.right, say!(language, "correct-robot"), palette.good),
            (&comparison.wrong, lesson::wrong_robot(language, comparison), palette.bad),
        ];
        let scenes = Scene::of_comparison(comparison, number);
        for (place, ((run, name, colour), scene)) in sides.into_iter().zip(scenes).enumerate() {
            let left = MARGIN + place as f32 * (self.column.0 + MARGIN);
            let count = grouped(run.at(number).count);
            let x = 12.0 + canvas.text(&count, (left + RULER_SPACE.0, MARGIN + 22.0), Align::Left, huge, palette.text);
            canvas.text(&name, (x, MARGIN + 12.0), Align::Left, title, colour);
            canvas.text(&lesson::progress(language, run, number), (x, MARGIN + 33.0), Align::Left, body, palette.muted);
            self.board(canvas, scene, (left, MARGIN + HEADER));
        }
        let (left, top) = (MARGIN + PADDING, HEADER + self.column.1 + 2.0 * MARGIN + 20.0);
        let moves = say!(language, "move-of", at = number, end = comparison.moves());
        canvas.text(&moves, (left, top), Align::Left, body, palette.accent);
        let width = 2.0 * self.column.0 + MARGIN - 2.0 * PADDING;
        canvas.paragraph(
            &lesson::comparison(language, comparison, number),
            (left, top + 24.0),
            width,
            body,
            palette.text,
        );
    }

    fn board(&mut self, canvas: &mut Canvas, mut scene: Scene, (left, top): Point) {
        scene.overlays = self.style.overlays;
        let viewport = self.viewport;
        let [left, top] = [left + RULER_SPACE.0, top + RULER_SPACE.1].map(|at| (at * viewport.unit) as u32);
        for (index, look) in (0..).zip(scene.looks(&viewport)) {
            let art = Art::Tile(look, self.style.theme);
            let tile = self.art.entry(art).or_insert_with(|| art.draw(viewport.tile));
            canvas.copy(
                tile,
                left + index % viewport.cols * viewport.tile,
                top + index / viewport.cols * viewport.tile,
            );
        }
        let on_canvas = |(x, y): Point| (left as f32 + x, top as f32 + y);
        for digit in digits(&scene, &viewport, self.style.theme.palette()) {
            let (x, y) = on_canvas(digit.centre);
            let centre = (x / viewport.unit, y / viewport.unit);
            canvas.text(&digit.value.to_string(), centre, Align::Centre, digit.font, digit.colour);
        }
        let art = Art::Robot(scene.robot.heading);
        let robot = self.art.entry(art).or_insert_with(|| art.draw(viewport.robot_size()));
        let ((x, y), half) = (on_canvas(viewport.place_of(scene.robot.cell)), robot.width() as f32 / 2.0);
        canvas.overlay(robot, (x - half) as i32, (y - half) as i32);
    }
}
