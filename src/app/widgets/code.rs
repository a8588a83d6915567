//! A program's text: numbered, coloured, and with some lines lit and annotated.

use super::element::{Content, picture};
use super::scroller::KeptInView;
use super::{Element, Ui, column, row};
use crate::app::state::action::Action;
use crate::judge::code::colouring::{ColouredLine, Kind};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::{AMBER, Rgb};
use bevy::prelude::*;

/// The width of a letter of the code font, in font sizes.
const LETTER_WIDTH: f32 = 0.6;
/// The lines that stay in view on each side of the followed one.
const CONTEXT: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    Off,
    /// It ran, and only decided what ran next.
    Dim,
    Bright,
}

pub struct CodeLine<'a> {
    pub text: &'a ColouredLine,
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
        self.scroller(column(0.0).children((1..).zip(lines).map(|(number, line)| self.code_line(number, line))))
    }

    fn code_line(&self, number: usize, line: CodeLine) -> Element {
        let palette = self.palette;
        let size = self.text.caption;
        let height = (1.42 * size).round();
        let fill = match line.light {
            Light::Off => None,
            Light::Dim => Some(palette.background.towards(palette.accent_wash, 0.45)),
            Light::Bright => Some(palette.accent_wash),
        };
        let bar =
            Element::default().width(px(3)).height(percent(100)).fill((line.light == Light::Bright).then_some(AMBER));
        let margin = match line.has_pause {
            true => picture(Art::Icon(Icon::Pause), size, palette.bad),
            false => code([(number.to_string(), palette.muted)], size - 1.0),
        };
        let margin = row(0.0).width(px(3.0 * LETTER_WIDTH * size)).justify(JustifyContent::End).child(margin);
        let note = (!line.note.is_empty()).then(|| code([(line.note, palette.accent)], size));
        let around = UiRect::new(px(0), px(0), px(-CONTEXT * height), px(-CONTEXT * height));
        let followed = line.is_followed.then(|| Element::default().pinned(around).role(KeptInView));
        let element = row(self.space.tight)
            .height(px(height))
            .style(|node| node.padding.right = px(self.space.tight))
            .child(bar)
            .child(margin)
            .child(row(0.0).grow().clipping().pad(self.space.tight, 0.0).child(self.indented(line.text)))
            .child(note)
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
        let depth = spaces as f32 * LETTER_WIDTH * self.text.caption * self.fit(0.5, 1.0);
        code(pieces, self.text.caption).style(|node| node.margin.left = px(depth))
    }
}
