//! Lines and paragraphs.

use super::Ui;
use super::element::{Content, Element, column};
use crate::picture::font::Weight;
use crate::picture::palette::Rgb;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The height of a paragraph's line, in font sizes.
pub const LINE_SPACING: f32 = 1.35;

/// They stand for a no-break space, at which Bevy does break if it falls on the end of a line.
pub const NARROW_SPACES: &str = "\u{202f}\u{202f}";

/// One line of text.
pub fn label(text: impl Into<String>, size: f32, colour: Rgb) -> Element {
    let content = Content::Text { text: text.into(), size, weight: Weight::Regular, colour, wraps: false };
    Element { content, ..Element::default() }.rigid()
}

/// Text that wraps.
pub fn paragraph(text: impl AsRef<str>, size: f32, colour: Rgb) -> Element {
    let text = unbroken_words(text.as_ref());
    let content = Content::Text { text, size, weight: Weight::Regular, colour, wraps: true };
    Element { content, ..Element::default() }.rigid()
}

impl Element {
    pub fn bold(self) -> Self {
        self.bold_if(true)
    }

    pub fn bold_if(mut self, is_bold: bool) -> Self {
        if is_bold && let Content::Text { weight, .. } = &mut self.content {
            *weight = Weight::Bold;
        }
        self
    }
}

impl Ui<'_> {
    /// The small heading of a card.
    pub fn caption(&self, id: &str) -> Element {
        label(self.say(id), self.text.caption, self.palette.muted).bold()
    }

    pub fn heading(&self, text: impl Into<String>) -> Element {
        label(text, self.text.heading, self.palette.text).bold()
    }

    pub fn sentence(&self, text: impl AsRef<str>, colour: Rgb) -> Element {
        paragraph(text, self.text.lead, colour)
    }

    /// A sentence that changes as the robot goes. It keeps two lines free, so that nothing jumps.
    pub fn reason(&self, text: String, size: f32, colour: Rgb) -> Element {
        let two_lines = (2.0 * LINE_SPACING * size).ceil() + 2.0;
        column(0.0).least_height(two_lines).child(paragraph(text, size, colour).spoken(self.say("why-label")))
    }

    pub fn small_print(&self, text: impl AsRef<str>) -> Element {
        paragraph(text, self.text.small, self.palette.muted)
    }
}

/// Korean may break between any two syllables, unless word joiners say otherwise.
fn unbroken_words(text: &str) -> String {
    let is_hangul = |c: char| ('가'..='힣').contains(&c);
    let mut joined = String::with_capacity(text.len());
    let mut previous = ' ';
    for letter in text.chars() {
        if (is_hangul(previous) || is_hangul(letter)) && !previous.is_whitespace() && !letter.is_whitespace() {
            joined.push('\u{2060}');
        }
        joined.push(letter);
        previous = letter;
    }
    joined.replace('\u{a0}', NARROW_SPACES)
}

/// Shortens a name in its middle, where the least is lost. A Korean letter counts double.
pub fn abridged(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.into();
    }
    let start = filling_half(name.chars(), width);
    let end = filling_half(name.chars().rev(), width);
    start.into_iter().chain(['…']).chain(end.into_iter().rev()).collect()
}

fn filling_half(letters: impl Iterator<Item = char>, width: usize) -> Vec<char> {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        2 * used < width
    };
    letters.take_while(fits).collect()
}
