//! Lays out one exported picture: the board beside the counter and the rules, two boards side by side, or boards alone.
//!
//! Lengths here are in units.

use super::canvas::{Align, Canvas, Point, rounded};
use super::export::{Export, ExportSubject, Format};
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
const PANEL_WIDTH: f32 = 400.0;
const PADDING: f32 = 16.0;
/// A comparison has the robots' names and counts above its boards, and a sentence below them.
const HEADER_HEIGHT: f32 = 56.0;
const FOOTER_HEIGHT: f32 = 104.0;
/// The height of the panel beside a board.
const PANEL_HEIGHT: f32 = BOARD + RULER_SPACE.1;
/// The y of the first line of the sentence that explains the tick.
const REASON_TOP: f32 = 420.0;
const CARD_RADIUS: f32 = 12.0;
/// A count this large leaves no space for the number of floor cells beside it.
const WIDE_COUNT: u64 = 10_000;

/// Draws the pictures of one export, at any tick.
pub struct Poster<'a> {
    subject: &'a ExportSubject,
    painter: Painter,
    /// Writes the text, or is `None` if the boards stand alone.
    captions: Option<Captions>,
    /// Holds what is the same in every frame, drawn once.
    backdrop: Canvas,
    unit: f32,
    palette: &'static Palette,
}

/// Writes the text around the boards.
struct Captions {
    language: Language,
    palette: &'static Palette,
    format: Format,
    /// The size of a board, with its rulers.
    board: Point,
}

impl<'a> Poster<'a> {
    pub fn new(export: &'a Export, unit: f32) -> Self {
        let Export { ref subject, style, format, .. } = *export;
        let palette = style.theme.palette();
        let painter = Painter::new(subject.room(), style, export.is_slow(), unit);
        let board = painter.size();
        let captions = if style.is_board_alone {
            None
        } else {
            Some(Captions { language: style.language, palette, format, board })
        };
        let (width, height) = match (subject, &captions) {
            (ExportSubject::Comparison(_), Some(captions)) => {
                (2.0 * captions.column() + MARGIN, HEADER_HEIGHT + board.1 + MARGIN + FOOTER_HEIGHT)
            }
            (ExportSubject::Comparison(_), None) => (2.0 * board.0 + MARGIN, board.1),
            (_, Some(_)) => (board.0 + MARGIN + PANEL_WIDTH, PANEL_HEIGHT),
            (_, None) => board,
        };
        let pixels = |length: f32| ((length + 2.0 * MARGIN) * unit).ceil() as u32;
        let mut backdrop = Canvas::new(pixels(width), pixels(height), unit);
        backdrop.clear(palette.background);
        match (subject, &captions) {
            (ExportSubject::Run(analysis) | ExportSubject::Outcome(analysis), Some(captions)) => {
                captions.cards_and_rules(&mut backdrop, analysis.timeline.wording());
            }
            (ExportSubject::Comparison(_), Some(_)) => {
                backdrop.fill(
                    rounded((MARGIN, MARGIN + height - FOOTER_HEIGHT), (width, FOOTER_HEIGHT), CARD_RADIUS),
                    palette.panel,
                );
            }
            (_, None) => {}
        }
        Self { subject, painter, captions, backdrop, unit, palette }
    }

    /// Draws the picture at a tick, or at a move of a comparison, with a remark in its corner.
    pub fn draw(&mut self, at: u64, remark: &str) -> Pixmap {
        let mut canvas = self.backdrop.clone();
        match self.subject {
            ExportSubject::Run(analysis) => {
                let moment = analysis.timeline.at(at);
                self.one_board(&mut canvas, Scene::of_tick(&analysis.timeline, &moment));
                if let Some(captions) = &self.captions {
                    captions.tick(&mut canvas, analysis, &moment);
                }
            }
            ExportSubject::Outcome(analysis) => {
                self.one_board(&mut canvas, Scene::of_outcome(&analysis.timeline));
                if let Some(captions) = &self.captions {
                    captions.outcome(&mut canvas, analysis);
                }
            }
            ExportSubject::Comparison(comparison) => {
                self.two_boards(&mut canvas, Scene::of_comparison(comparison, at));
                if let Some(captions) = &self.captions {
                    captions.comparison(&mut canvas, comparison, at);
                }
            }
        }
        let right = canvas.pixmap.width() as f32 / self.unit - MARGIN;
        let bottom = canvas.pixmap.height() as f32 / self.unit - MARGIN / 2.0;
        canvas.text(remark, (right, bottom), Align::Right, canvas.font(Regular, 11.0), self.palette.muted);
        canvas.pixmap
    }

    fn one_board(&mut self, canvas: &mut Canvas, scene: Scene) {
        let spare = self.captions.as_ref().map_or(0.0, |captions| PANEL_HEIGHT - captions.board.1);
        self.painter.paint(canvas, scene, (MARGIN, MARGIN + spare / 2.0));
    }

    fn two_boards(&mut self, canvas: &mut Canvas, [right, wrong]: [Scene; 2]) {
        let (column, top) = match &self.captions {
            Some(captions) => (captions.column(), MARGIN + HEADER_HEIGHT),
            None => (self.painter.size().0, MARGIN),
        };
        self.painter.paint(canvas, right, (MARGIN, top));
        self.painter.paint(canvas, wrong, (column + 2.0 * MARGIN, top));
    }
}

impl Captions {
    /// Returns the width of each half of a comparison.
    fn column(&self) -> f32 {
        self.board.0.max(PANEL_WIDTH)
    }

    /// Returns the left and right edges of the panel's text.
    fn sides(&self) -> (f32, f32) {
        let left = self.board.0 + 2.0 * MARGIN;
        (left + PADDING, left + PANEL_WIDTH - PADDING)
    }

    /// Returns the y of the middle of a rule's row. A GIF's rules spread out, because it has no card for the reason,
    /// which would change too fast to read and take most of the file.
    fn rule_y(&self, place: usize) -> f32 {
        match self.format {
            Format::Png => 153.0 + 50.0 * place as f32,
            Format::Gif => 172.0 + 80.0 * place as f32,
        }
    }

    /// Draws the parts of the panel that never change: its cards and the rules' text.
    fn cards_and_rules(&self, canvas: &mut Canvas, wording: Wording) {
        let (left, _) = self.sides();
        // Each card has its top and its bottom.
        let cards: &[(f32, f32)] = match self.format {
            Format::Png => &[(0.0, 92.0), (102.0, 364.0), (374.0, PANEL_HEIGHT)],
            Format::Gif => &[(0.0, 92.0), (102.0, PANEL_HEIGHT)],
        };
        for (top, bottom) in cards {
            canvas.fill(
                rounded((left - PADDING, MARGIN + top), (PANEL_WIDTH, bottom - top), CARD_RADIUS),
                self.palette.panel,
            );
        }
        let font = canvas.font(Regular, 15.0);
        for (place, rule) in wording.rules().into_iter().enumerate() {
            let (condition, effect) = rules::rule(self.language, rule, wording);
            let y = self.rule_y(place);
            canvas.text(&condition, (left + 40.0, y - 10.0), Align::Left, font, self.palette.muted);
            canvas.text(&effect, (left + 40.0, y + 10.0), Align::Left, font, self.palette.text);
        }
    }

    /// Fills in the panel for one tick.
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

    /// Fills in the panel for a whole run.
    fn outcome(&self, canvas: &mut Canvas, analysis: &Analysis) {
        let (left, right) = self.sides();
        let timeline = &analysis.timeline;
        let end = timeline.end();
        self.counter(canvas, "answer-label", end.robot.cleaned(), analysis.floor, timeline.room().start());
        self.rule_counts(canvas, timeline.wording(), &Moment { step: None, ..end });
        let summary = rules::summary(self.language, &end.robot);
        canvas.paragraph(&summary, (left, REASON_TOP), right - left, canvas.font(Regular, 15.0), self.palette.text);
    }

    /// Writes the count and the robot's pose. `caption` is a message id.
    fn counter(&self, canvas: &mut Canvas, caption: &str, count: u64, floor: u64, pose: Pose) {
        let Self { language, palette, .. } = *self;
        let (left, right) = self.sides();
        let small = canvas.font(Regular, 13.0);
        canvas.text(&say!(language, caption), (left, 42.0), Align::Left, canvas.font(Bold, 12.0), palette.muted);
        let end = canvas.text(&grouped(count), (left, 78.0), Align::Left, canvas.font(Bold, 38.0), palette.text);
        if count < WIDE_COUNT {
            let floor = say!(language, "of-floor", floor = floor);
            canvas.text(&floor, (end + 8.0, 87.0), Align::Left, small, palette.muted);
        }
        let position = rules::position(language, pose);
        canvas.text(&position, (right, 66.0), Align::Right, canvas.font(Regular, 15.0), palette.text);
        canvas.text(
            &rules::facing(language, pose.heading, pose.heading.d().into()),
            (right, 87.0),
            Align::Right,
            small,
            palette.muted,
        );
    }

    /// Writes each rule's number and how often it has fired, and frames the rule that has just fired.
    fn rule_counts(&self, canvas: &mut Canvas, wording: Wording, moment: &Moment) {
        let (left, right) = self.sides();
        for (place, rule) in wording.rules().into_iter().enumerate() {
            let y = self.rule_y(place);
            let is_lit = moment.step.is_some_and(|step| step.rule == rule);
            if is_lit {
                // The rule is only framed, since recolouring its text as well would double the size of a GIF.
                canvas.stroke(rounded((left - 9.0, y - 23.0), (right - left + 18.0, 46.0), 8.0), 2.0, AMBER);
            }
            let ink = if is_lit { self.palette.accent } else { self.palette.muted };
            canvas.text(rule.label(wording), (left + 14.0, y), Align::Centre, canvas.font(Bold, 15.0), ink);
            let uses = format!("× {}", grouped(moment.robot.uses(rule)));
            canvas.text(&uses, (right, y + 10.0), Align::Right, canvas.font(Regular, 13.0), self.palette.muted);
        }
    }

    /// Writes the header and the footer of a comparison after `number` moves.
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
        let top = HEADER_HEIGHT + self.board.1 + 2.0 * MARGIN + 20.0;
        let moves = say!(language, "move-of", at = number, end = comparison.moves());
        canvas.text(&moves, (left, top), Align::Left, body, palette.accent);
        let width = 2.0 * self.column() + MARGIN - 2.0 * PADDING;
        let sentence = lesson::comparison(language, comparison, number);
        canvas.paragraph(&sentence, (left, top + 24.0), width, body, palette.text);
    }
}
