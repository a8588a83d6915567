//! One exported picture: the board beside the counter and the rules, two boards side by side, or boards alone.

use super::canvas::{Align, Canvas, Point, rounded};
use super::export::{Format, Style, Subject};
use super::font::Weight::{Bold, Regular};
use super::labels::RULER_SPACE;
use super::painter::{BOARD, Painter};
use super::palette::{AMBER, Palette};
use super::scene::Scene;
use crate::lesson::analysis::Analysis;
use crate::lesson::compare::Comparison;
use crate::rules::{Moment, Pose, Wording};
use crate::words::messages::{Language, grouped, say};
use crate::words::sentences::{lesson, rules};
use tiny_skia::Pixmap;

const MARGIN: f32 = 20.0;
const PANEL: f32 = 400.0;
const PADDING: f32 = 16.0;
const HEADER: f32 = 56.0;
const FOOTER: f32 = 104.0;
/// The height of the panel beside a board.
const PANEL_HEIGHT: f32 = BOARD + RULER_SPACE.1;
const REASON_TOP: f32 = 420.0;

pub struct Poster<'a> {
    subject: &'a Subject,
    painter: Painter,
    /// There is none where the boards stand alone.
    writer: Option<Writer>,
    backdrop: Canvas,
    unit: f32,
    palette: &'static Palette,
}

/// Writes the words round the boards.
struct Writer {
    language: Language,
    palette: &'static Palette,
    format: Format,
    /// The size of a board, with its rulers.
    board: Point,
}

impl<'a> Poster<'a> {
    pub fn new(subject: &'a Subject, style: Style, format: Format, unit: f32) -> Self {
        let palette = style.theme.palette();
        let painter = Painter::new(subject.room(), style, unit);
        let board = painter.size();
        let writer = (!style.is_board_alone).then_some(Writer { language: style.language, palette, format, board });
        let (width, height) = match (subject, &writer) {
            (Subject::Comparison(_), Some(writer)) => {
                (2.0 * writer.column() + MARGIN, HEADER + board.1 + MARGIN + FOOTER)
            }
            (Subject::Comparison(_), None) => (2.0 * board.0 + MARGIN, board.1),
            (_, Some(_)) => (board.0 + MARGIN + PANEL, PANEL_HEIGHT),
            (_, None) => board,
        };
        let pixels = |length: f32| ((length + 2.0 * MARGIN) * unit).ceil() as u32;
        let mut backdrop = Canvas::new(pixels(width), pixels(height), unit);
        backdrop.clear(palette.background);
        match (subject, &writer) {
            (Subject::Run(analysis) | Subject::Outcome(analysis), Some(writer)) => {
                writer.cards_and_rules(&mut backdrop, analysis.timeline.wording());
            }
            (Subject::Comparison(_), Some(_)) => {
                backdrop.fill(rounded((MARGIN, MARGIN + height - FOOTER), (width, FOOTER), 12.0), palette.panel);
            }
            (_, None) => {}
        }
        Self { subject, painter, writer, backdrop, unit, palette }
    }

    /// The picture at a tick, or at a move of a comparison, with a remark in its corner.
    pub fn draw(&mut self, at: u64, remark: &str) -> Pixmap {
        let mut canvas = self.backdrop.clone();
        match self.subject {
            Subject::Run(analysis) => {
                let moment = analysis.timeline.at(at);
                self.one_board(&mut canvas, Scene::of_tick(&analysis.timeline, &moment));
                self.writer.iter().for_each(|writer| writer.tick(&mut canvas, analysis, &moment));
            }
            Subject::Outcome(analysis) => {
                self.one_board(&mut canvas, Scene::of_outcome(&analysis.timeline));
                self.writer.iter().for_each(|writer| writer.outcome(&mut canvas, analysis));
            }
            Subject::Comparison(comparison) => {
                self.two_boards(&mut canvas, Scene::of_comparison(comparison, at));
                self.writer.iter().for_each(|writer| writer.comparison(&mut canvas, comparison, at));
            }
        }
        let right = canvas.pixmap.width() as f32 / self.unit - MARGIN;
        let bottom = canvas.pixmap.height() as f32 / self.unit - MARGIN / 2.0;
        canvas.text(remark, (right, bottom), Align::Right, canvas.font(Regular, 11.0), self.palette.muted);
        canvas.pixmap
    }

    fn one_board(&mut self, canvas: &mut Canvas, scene: Scene) {
        let spare = self.writer.as_ref().map_or(0.0, |writer| PANEL_HEIGHT - writer.board.1);
        self.painter.paint(canvas, scene, (MARGIN, MARGIN + spare / 2.0));
    }

    fn two_boards(&mut self, canvas: &mut Canvas, [right, wrong]: [Scene; 2]) {
        let (column, top) = match &self.writer {
            Some(writer) => (writer.column(), MARGIN + HEADER),
            None => (self.painter.size().0, MARGIN),
        };
        self.painter.paint(canvas, right, (MARGIN, top));
        self.painter.paint(canvas, wrong, (column + 2.0 * MARGIN, top));
    }
}

impl Writer {
    /// The width of each half of a comparison.
    fn column(&self) -> f32 {
        self.board.0.max(PANEL)
    }

    /// Where the text of the panel begins and ends.
    fn sides(&self) -> (f32, f32) {
        let left = self.board.0 + 2.0 * MARGIN;
        (left + PADDING, left + PANEL - PADDING)
    }

    /// The middle of a rule's row. An animation has no card for the reason, which would change too fast
    /// to read and take most of the file, so its rules spread out.
    fn rule_y(&self, place: usize) -> f32 {
        match self.format {
            Format::Png => 153.0 + 50.0 * place as f32,
            Format::Gif => 172.0 + 80.0 * place as f32,
        }
    }

    fn cards_and_rules(&self, canvas: &mut Canvas, wording: Wording) {
        let (left, _) = self.sides();
        let cards: &[(f32, f32)] = match self.format {
            Format::Png => &[(0.0, 92.0), (102.0, 364.0), (374.0, PANEL_HEIGHT)],
            Format::Gif => &[(0.0, 92.0), (102.0, PANEL_HEIGHT)],
        };
        for (top, bottom) in cards {
            canvas.fill(rounded((left - PADDING, MARGIN + top), (PANEL, bottom - top), 12.0), self.palette.panel);
        }
        let font = canvas.font(Regular, 15.0);
        for (place, rule) in wording.rules().into_iter().enumerate() {
            let (condition, effect) = rules::rule(self.language, rule, wording);
            let y = self.rule_y(place);
            canvas.text(&condition, (left + 40.0, y - 10.0), Align::Left, font, self.palette.muted);
            canvas.text(&effect, (left + 40.0, y + 10.0), Align::Left, font, self.palette.text);
        }
    }

    fn tick(&self, canvas: &mut Canvas, analysis: &Analysis, moment: &Moment) {
        let Self { language, palette, .. } = *self;
        let (left, right) = self.sides();
        let robot = moment.robot;
        let wording = analysis.timeline.wording();
        self.counter(canvas, "cleaned-label", robot.cleaned(), analysis.floor, robot.pose());
        self.rule_counts(canvas, wording, moment);
        let ticks = say!(language, "tick-of", at = robot.tick(), end = analysis.ticks());
        canvas.text(&ticks, (right, 42.0), Align::Right, canvas.font(Regular, 13.0), palette.muted);
        if self.format == Format::Gif {
            return;
        }
        let body = canvas.font(Regular, 15.0);
        if robot.has_stopped() {
            let outcome = rules::outcome(language, robot.cleaned(), analysis.floor);
            let y = canvas.paragraph(&outcome, (left, REASON_TOP), right - left, canvas.font(Bold, 16.0), palette.good);
            canvas.paragraph(&lesson::why_floor_stays(language, analysis), (left, y), right - left, body, palette.text);
        } else {
            let reason = rules::reason(language, moment, wording);
            let y = canvas.paragraph(&reason, (left, REASON_TOP), right - left, body, palette.text);
            canvas.text(&rules::arithmetic(language, moment), (left, y + 4.0), Align::Left, body, palette.accent);
        }
    }

    fn outcome(&self, canvas: &mut Canvas, analysis: &Analysis) {
        let (left, right) = self.sides();
        let timeline = &analysis.timeline;
        let end = timeline.end();
        self.counter(canvas, "answer-label", end.robot.cleaned(), analysis.floor, timeline.room().start());
        self.rule_counts(canvas, timeline.wording(), &Moment { step: None, ..end });
        let summary = rules::summary(self.language, &end.robot);
        canvas.paragraph(&summary, (left, REASON_TOP), right - left, canvas.font(Regular, 15.0), self.palette.text);
    }

    fn counter(&self, canvas: &mut Canvas, caption: &str, count: u64, floor: u64, pose: Pose) {
        let Self { language, palette, .. } = *self;
        let (left, right) = self.sides();
        let small = canvas.font(Regular, 13.0);
        canvas.text(&say!(language, caption), (left, 42.0), Align::Left, canvas.font(Bold, 12.0), palette.muted);
        let end = canvas.text(&grouped(count), (left, 78.0), Align::Left, canvas.font(Bold, 38.0), palette.text);
        if count < 10_000 {
            let floor = say!(language, "of-floor", floor = floor);
            canvas.text(&floor, (end + 8.0, 87.0), Align::Left, small, palette.muted);
        }
        let position = rules::position(language, pose);
        canvas.text(&position, (right, 66.0), Align::Right, canvas.font(Regular, 15.0), palette.text);
        canvas.text(&rules::facing(language, pose), (right, 87.0), Align::Right, small, palette.muted);
    }

    fn rule_counts(&self, canvas: &mut Canvas, wording: Wording, moment: &Moment) {
        let (left, right) = self.sides();
        for (place, rule) in wording.rules().into_iter().enumerate() {
            let y = self.rule_y(place);
            let is_lit = moment.step.is_some_and(|step| step.rule == rule);
            if is_lit {
                // A frame alone: recolouring the text as well would double the size of a GIF.
                canvas.stroke(rounded((left - 9.0, y - 23.0), (right - left + 18.0, 46.0), 8.0), 2.0, AMBER);
            }
            let ink = if is_lit { self.palette.accent } else { self.palette.muted };
            canvas.text(rule.label(wording), (left + 14.0, y), Align::Centre, canvas.font(Bold, 15.0), ink);
            let uses = format!("× {}", grouped(moment.robot.uses(rule)));
            canvas.text(&uses, (right, y + 10.0), Align::Right, canvas.font(Regular, 13.0), self.palette.muted);
        }
    }

    fn comparison(&self, canvas: &mut Canvas, comparison: &Comparison, number: u64) {
        let Self { language, palette, .. } = *self;
        let body = canvas.font(Regular, 15.0);
        let halves = [
            (0.0, &comparison.right, say!(language, "correct-robot"), palette.good),
            (self.column() + MARGIN, &comparison.wrong, lesson::wrong_robot(language, comparison), palette.bad),
        ];
        for (offset, run, name, colour) in halves {
            let start = (MARGIN + offset + RULER_SPACE.0, MARGIN + 22.0);
            let count = grouped(run.at(number).count);
            let x = 12.0 + canvas.text(&count, start, Align::Left, canvas.font(Bold, 34.0), palette.text);
            canvas.text(&name, (x, MARGIN + 12.0), Align::Left, canvas.font(Bold, 17.0), colour);
            canvas.text(&lesson::progress(language, run, number), (x, MARGIN + 33.0), Align::Left, body, palette.muted);
        }
        let left = MARGIN + PADDING;
        let top = HEADER + self.board.1 + 2.0 * MARGIN + 20.0;
        let moves = say!(language, "move-of", at = number, end = comparison.moves());
        canvas.text(&moves, (left, top), Align::Left, body, palette.accent);
        let width = 2.0 * self.column() + MARGIN - 2.0 * PADDING;
        let sentence = lesson::comparison(language, comparison, number);
        canvas.paragraph(&sentence, (left, top + 24.0), width, body, palette.text);
    }
}
