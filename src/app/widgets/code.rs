//! A program's text: numbered, coloured, and with some lines lit and annotated.

use super::element::{Content, picture};
use super::scroller::KeptInView;
use super::{Element, Ui, column, row};
use crate::app::state::action::{Action, Perform};
use crate::judge::code::colouring::{ColouredLine, Kind};
use crate::judge::source::SourceLanguage;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::{AMBER, Palette, RIGHT, Rgb, WRONG};
use bevy::prelude::*;

/// The width of a letter of the code font, in font sizes.
pub const LETTER_WIDTH: f32 = 0.6;
/// The lines that stay in view on each side of the followed one.
const CONTEXT: f32 = 1.5;
/// In spaces. Deeper code would leave no width for its text.
const DEEPEST: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Off,
    /// It ran, and only decided what ran next.
    Dim,
    Bright,
    /// It ran while the program went wrong.
    Suspect,
    Culprit,
    /// A change there mends the program.
    Mended,
}

impl Light {
    /// For a line of a solution, given by its purpose if it ran.
    pub fn of(ran: Option<Purpose>) -> Self {
        match ran {
            Some(purpose) if purpose.is_test() => Self::Dim,
            Some(_) => Self::Bright,
            None => Self::Off,
        }
    }

    /// Of the line's ground, the bar beside it and its note.
    pub fn colours(self, palette: &Palette) -> (Option<Rgb>, Option<Rgb>, Rgb) {
        match self {
            Self::Off => (None, None, palette.muted),
            Self::Dim => (Some(palette.background.towards(palette.accent_wash, 0.45)), None, palette.muted),
            Self::Bright => (Some(palette.accent_wash), Some(AMBER), palette.accent),
            Self::Suspect => (Some(palette.background.towards(WRONG, 0.1)), None, palette.accent),
            Self::Culprit => (Some(palette.background.towards(WRONG, 0.24)), Some(palette.bad), palette.bad),
            Self::Mended => (Some(palette.background.towards(RIGHT, 0.24)), Some(palette.good), palette.good),
        }
    }
}

pub struct CodeLine<'a> {
    pub number: usize,
    pub text: &'a ColouredLine,
    /// Something to stand in the line after its text, and the rest of the line.
    pub inset: Option<(Element, &'a ColouredLine)>,
    pub light: Light,
    pub note: String,
    pub has_pause: bool,
    pub is_followed: bool,
    /// What a click on it does, and the message that says so.
    pub action: Option<(Action, &'static str)>,
}

/// One line of the code font, in pieces that have their own colours.
pub fn code(pieces: impl IntoIterator<Item = (String, Rgb)>, size: f32) -> Element {
    Element { content: Content::Code { pieces: pieces.into_iter().collect(), size, wraps: false }, ..default() }.rigid()
}

/// Text in the code font, which wraps.
pub fn code_block(text: impl Into<String>, size: f32, colour: Rgb) -> Element {
    Element { content: Content::Code { pieces: vec![(text.into(), colour)], size, wraps: true }, ..default() }.rigid()
}

impl Ui<'_> {
    /// It scrolls to keep the followed lines in view.
    pub fn code_view<'a>(&self, lines: impl IntoIterator<Item = CodeLine<'a>>) -> Element {
        self.scroller(column(0.0).children(lines.into_iter().map(|line| self.code_line(line))))
    }

    /// A button for each language that the solutions are in.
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

    /// Those that have just changed are lit.
    pub fn variables(&self, values: impl IntoIterator<Item = (String, bool)>) -> Element {
        let ink = |has_changed| if has_changed { self.palette.accent } else { self.palette.text };
        let values = values.into_iter().map(|(text, has_changed)| code([(text, ink(has_changed))], self.text.caption));
        row(self.space.wide).wrapping().gap(0.0).children(values)
    }

    fn code_line(&self, line: CodeLine) -> Element {
        let palette = self.palette;
        let size = self.text.caption;
        let height = (1.42 * size).round();
        let (fill, bar, note_ink) = line.light.colours(palette);
        let margin = match line.has_pause {
            true => picture(Art::Icon(Icon::Pause), size, palette.bad),
            false => code([(line.number.to_string(), palette.muted)], size - 1.0),
        };
        let digits = line.number.to_string().len().max(3) as f32;
        let margin = row(0.0)
            .width(px(digits * LETTER_WIDTH * size))
            .height(px(height))
            .justify(JustifyContent::End)
            .child(margin);
        // A note that does not fit beside its line goes under it.
        let note = (!line.note.is_empty()).then(|| {
            shrinking(code_block(line.note, size, note_ink)).style(|node| {
                node.margin.left = Val::Auto;
                node.padding.left = px(self.space.gap);
            })
        });
        let words = row(0.0).grow().wrapping().child(self.indented(line.text));
        let inset = line.inset.into_iter().flat_map(|(inset, rest)| [inset, self.indented(rest)]);
        let words = words.children(inset).child(note);
        let around = UiRect::new(px(0), px(0), px(-CONTEXT * height), px(-CONTEXT * height));
        let followed =
            line.is_followed.then(|| Element::default().pinned(around).role(KeptInView { line: line.number }));
        let element = row(self.space.tight)
            .stretch()
            .child(Element::default().width(px(3)).fill(bar).rigid())
            .child(margin)
            .child(words.pad(self.space.tight, 0.0))
            .child(followed);
        let name: String = line.text.iter().map(|(piece, _)| piece.as_str()).collect();
        match line.action {
            Some((action, hint)) => self.pressable(element, fill, name.trim().into(), action).round(0.0).hint(hint),
            None => element.fill(fill),
        }
    }

    /// In a cramped window the indentation is half as deep.
    fn indented(&self, line: &ColouredLine) -> Element {
        let palette = self.palette;
        let ink = |kind| match kind {
            Kind::Plain => palette.text,
            Kind::Keyword => palette.keyword,
            Kind::Number => palette.accent,
            Kind::Text => palette.good,
            Kind::Comment => palette.muted,
        };
        let mut pieces: Vec<_> = line.iter().map(|(piece, kind)| (piece.replace('\t', "    "), ink(*kind))).collect();
        let mut spaces = 0;
        if let Some((first, _)) = pieces.first_mut() {
            spaces = first.len() - first.trim_start_matches(' ').len();
            first.drain(..spaces);
        }
        let depth = spaces.min(DEEPEST) as f32 * LETTER_WIDTH * self.text.caption * self.fit(0.5, 1.0);
        let content = Content::Code { pieces, size: self.text.caption, wraps: true };
        shrinking(Element { content, ..default() }).style(|node| node.margin.left = px(depth))
    }
}

/// Lets a text be narrower than its longest word. On the text itself, Bevy would take a least width for its width.
fn shrinking(text: Element) -> Element {
    column(0.0).child(text).style(|node| {
        node.flex_shrink = 1.0;
        node.min_width = px(0);
    })
}
