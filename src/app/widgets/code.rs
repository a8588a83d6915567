//! A program's text: numbered, coloured, and with some lines highlighted and annotated.

use super::element::{Content, picture};
use super::scroller::KeptInView;
use super::{Element, Ui, column, row};
use crate::app::state::action::{Action, Perform};
use crate::judge::code::colouring::{ColouredLine, Highlight};
use crate::judge::source::SourceLanguage;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::{AMBER, Palette, READ, RIGHT, Rgb, WRONG};
use crate::rules::{Cell, Moment, Pose, Timeline, Wording};
use bevy::prelude::*;
use std::borrow::Cow;

/// The width of a letter of the code font, in font sizes.
pub const LETTER_WIDTH: f32 = 0.6;
/// The height of a listing's line, in font sizes.
const LINE_HEIGHT: f32 = 1.42;
/// On a phone, a line that answers a question is this high, so that a finger can pick it.
pub const TOUCH_LINE_HEIGHT: f32 = 28.0;
/// How many lines stay in view above and below a followed line.
const CONTEXT_LINES: f32 = 1.5;
/// The most spaces of indentation that are shown. Deeper code would leave no width for its text.
const DEEPEST_INDENT: usize = 40;

/// How a line of code is highlighted.
#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Off,
    /// The line ran, and only decided what ran next.
    Dim,
    /// The line ran, and did something.
    Bright,
    /// The line ran while the program went wrong.
    Suspect,
    /// The line is where the program went wrong.
    Culprit,
    /// A change to the line fixes the program.
    Mended,
    /// The line reads the cell that the user is pointing at.
    Pointed,
}

impl Light {
    /// Returns the highlight for a line of a solution. `ran` is the line's purpose, or `None` if it did not run.
    pub fn of(ran: Option<Purpose>) -> Self {
        match ran {
            Some(purpose) if purpose.opens_a_block() => Self::Dim,
            Some(_) => Self::Bright,
            None => Self::Off,
        }
    }

    /// Returns the colours of the line's background, of the bar beside it, and of its note.
    pub fn colours(self, palette: &Palette) -> (Option<Rgb>, Option<Rgb>, Rgb) {
        match self {
            Self::Off => (None, None, palette.muted),
            Self::Dim => (Some(palette.background.towards(palette.accent_wash, 0.45)), None, palette.muted),
            Self::Bright => (Some(palette.accent_wash), Some(AMBER), palette.accent),
            Self::Suspect => (Some(palette.background.towards(WRONG, 0.1)), None, palette.accent),
            Self::Culprit => (Some(palette.background.towards(WRONG, 0.24)), Some(palette.bad), palette.bad),
            Self::Mended => (Some(palette.background.towards(RIGHT, 0.24)), Some(palette.good), palette.good),
            Self::Pointed => (Some(palette.background.towards(READ, 0.22)), Some(READ), palette.read),
        }
    }
}

/// One line for [`Ui::code_view`] to show.
pub struct CodeLine<'a> {
    pub number: usize,
    pub text: Cow<'a, ColouredLine>,
    /// An element that stands in the line after `text`, such as a blank to fill in, and the code that follows it.
    pub inset: Option<(Element, ColouredLine)>,
    pub light: Light,
    /// A remark to show beside the line, or an empty string.
    pub note: String,
    /// Whether the line has a breakpoint, which is shown in place of its number.
    pub has_pause: bool,
    /// Whether the view scrolls to keep the line in sight.
    pub is_followed: bool,
    /// The cell that pointing at the line lights.
    pub cell: Option<Cell>,
    /// What a click on the line does, and the message id of its hint.
    pub action: Option<(Action, &'static str)>,
}

impl<'a> CodeLine<'a> {
    /// Returns a line with no highlight, note or action.
    pub fn plain(number: usize, text: Cow<'a, ColouredLine>) -> Self {
        let note = String::new();
        Self {
            number,
            text,
            inset: None,
            light: Light::Off,
            note,
            has_pause: false,
            is_followed: false,
            cell: None,
            action: None,
        }
    }
}

/// One of a robot's variables. It has no value while it is out of scope.
#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub value: Option<i64>,
}

impl Variable {
    /// Returns the variables of a solution. Only the classic wording's has `turns`.
    pub fn of_solution(wording: Wording, cell: Cell, d: i32, turns: u64, count: u64) -> Vec<Self> {
        let mut values = vec![("r", i64::from(cell.row)), ("c", cell.col.into()), ("d", d.into())];
        if wording == Wording::Classic {
            values.push(("turns", turns as i64));
        }
        values.push(("count", count as i64));
        values.into_iter().map(|(name, value)| Self { name: name.into(), value: Some(value) }).collect()
    }

    /// Returns the variables of a solution, at one moment of a timeline.
    pub fn of_moment(timeline: &Timeline, Moment { robot, .. }: Moment) -> Vec<Self> {
        let Pose { cell, heading } = robot.pose();
        let count = robot.cleaned() + timeline.habits().overcount(&robot);
        Self::of_solution(timeline.wording(), cell, heading.d().into(), robot.turns().into(), count)
    }
}

/// Returns one line in the code font, from pieces that each have a colour.
pub fn code(pieces: impl IntoIterator<Item = (String, Rgb)>, size: f32) -> Element {
    Element { content: Content::Code { pieces: pieces.into_iter().collect(), size, wraps: false }, ..default() }.rigid()
}

/// Returns text in the code font that wraps.
pub fn code_block(text: impl Into<String>, size: f32, colour: Rgb) -> Element {
    Element { content: Content::Code { pieces: vec![(text.into(), colour)], size, wraps: true }, ..default() }.rigid()
}

impl Ui<'_> {
    /// Returns a listing that scrolls to keep its followed lines in view.
    pub fn code_view<'a>(&self, lines: impl IntoIterator<Item = CodeLine<'a>>) -> Element {
        self.spaced_code_view(lines, 0.0)
    }

    /// Returns a listing whose lines with an action are at least `target_height` high.
    pub fn spaced_code_view<'a>(&self, lines: impl IntoIterator<Item = CodeLine<'a>>, target_height: f32) -> Element {
        self.scroller(column(0.0).children(lines.into_iter().map(|line| self.code_line(line, target_height))))
    }

    /// Returns a button for each language that the solutions are in.
    pub fn language_tabs<A: Perform>(
        &self,
        chosen: Option<SolutionLanguage>,
        choose: fn(SolutionLanguage) -> A,
    ) -> [Element; 3] {
        SolutionLanguage::ALL.map(|language| {
            let name = SourceLanguage::from(language).name();
            self.button(choose(language)).text(name).chosen(Some(language) == chosen).build()
        })
    }

    /// Returns a row of variables, with those that differ from `before` highlighted.
    pub fn variables(&self, [before, now]: [Vec<Variable>; 2]) -> Element {
        let values = now.into_iter().zip(before).map(|(Variable { name, value }, old)| {
            let ink = if value == old.value { self.palette.text } else { self.palette.accent };
            let value = value.map_or("–".into(), |value| value.to_string());
            code([(format!("{name} = {value}"), ink)], self.text.caption)
        });
        row(self.space.wide).wrapping().gap(0.0).children(values)
    }

    fn code_line(&self, line: CodeLine, target_height: f32) -> Element {
        let size = self.text.caption;
        let text_height = (LINE_HEIGHT * size).round();
        let height = if line.action.is_some() { text_height.max(target_height) } else { text_height };
        let (fill, bar, note_ink) = line.light.colours(self.palette);
        let margin = self.line_margin(&line).height(px(height));

        let mut words = row(0.0).grow().wrapping().child(self.indented(&line.text));
        if let Some((inset, rest)) = line.inset {
            words = words.child(inset).child(self.indented(&rest));
        }
        // A note that does not fit beside its line goes under it.
        let note = (!line.note.is_empty()).then(|| {
            shrinking(code_block(line.note, size, note_ink)).style(|node| {
                node.margin.left = Val::Auto;
                node.padding.left = px(self.space.gap);
            })
        });
        // An invisible element reaches above and below the line, so that its neighbours are kept in view too.
        let around = UiRect::new(px(0), px(0), px(-CONTEXT_LINES * height), px(-CONTEXT_LINES * height));
        let followed =
            line.is_followed.then(|| Element::default().pinned(around).role(KeptInView { line: line.number }));

        let element = row(self.space.tight)
            .stretch()
            .child(Element::default().width(px(3)).fill(bar).rigid())
            .child(margin)
            .child(words.child(note).pad(self.space.tight, 0.0))
            .child(followed)
            .standing_for(line.cell);
        let Some((action, hint)) = line.action else { return element.fill(fill) };
        let name: String = line.text.iter().map(|(piece, _)| piece.as_str()).collect();
        self.pressable(element, fill, name.trim().into(), action).round(0.0).hint(hint)
    }

    /// Returns the line's number, or the sign of its breakpoint, in a margin at least three digits wide.
    fn line_margin(&self, line: &CodeLine) -> Element {
        let size = self.text.caption;
        let number = line.number.to_string();
        let digits = number.len().max(3) as f32;
        let sign = if line.has_pause {
            picture(Art::Icon(Icon::Pause), size, self.palette.bad)
        } else {
            code([(number, self.palette.muted)], size - 1.0)
        };
        row(0.0).width(px(digits * LETTER_WIDTH * size)).justify(JustifyContent::End).child(sign)
    }

    /// Returns a line's coloured text, with its indentation as a margin, which is half as deep in a cramped window.
    pub fn indented(&self, line: &ColouredLine) -> Element {
        let palette = self.palette;
        let ink = |kind| match kind {
            Highlight::Plain => palette.text,
            Highlight::Keyword => palette.keyword,
            Highlight::Number => palette.accent,
            Highlight::Text => palette.good,
            Highlight::Comment => palette.muted,
            Highlight::Read => palette.read,
        };
        let mut pieces: Vec<_> = line.iter().map(|(piece, kind)| (piece.replace('\t', "    "), ink(*kind))).collect();
        let mut spaces = 0;
        if let Some((first, _)) = pieces.first_mut() {
            spaces = first.len() - first.trim_start_matches(' ').len();
            first.drain(..spaces);
        }
        let depth = spaces.min(DEEPEST_INDENT) as f32 * LETTER_WIDTH * self.text.caption * self.fit(0.5, 1.0);
        let content = Content::Code { pieces, size: self.text.caption, wraps: true };
        shrinking(Element { content, ..default() }).style(|node| node.margin.left = px(depth))
    }
}

/// Wraps a text so that it can be narrower than its longest word. On the text itself, Bevy would take a minimum width
/// for its width.
fn shrinking(text: Element) -> Element {
    column(0.0).child(text).style(|node| {
        node.flex_shrink = 1.0;
        node.min_width = px(0);
    })
}
