//! Labels and paragraphs.

use super::Ui;
use super::element::{Content, Element, column};
use crate::picture::font::Weight;
use crate::picture::palette::Rgb;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The height of a paragraph's line, in font sizes.
pub const LINE_SPACING: f32 = 1.35;

/// Two narrow no-break spaces, which replace each no-break space, since Bevy does break at one that ends a line.
pub const NARROW_SPACES: &str = "\u{202f}\u{202f}";

/// An invisible character that forbids a line break.
const WORD_JOINER: char = '\u{2060}';

/// Returns one line of text, which never wraps.
pub fn label(text: impl Into<String>, size: f32, colour: Rgb) -> Element {
    let content = Content::Text { text: text.into(), size, weight: Weight::Regular, colour, wraps: false };
    Element { content, ..Element::default() }.rigid()
}

/// Returns text that wraps.
pub fn paragraph(text: impl AsRef<str>, size: f32, colour: Rgb) -> Element {
    let text = keep_words_whole(text.as_ref());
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
    /// Returns the small heading of a card, from a message id.
    pub fn caption(&self, id: &str) -> Element {
        label(self.say(id), self.text.caption, self.palette.muted).bold()
    }

    pub fn heading(&self, text: impl Into<String>) -> Element {
        label(text, self.text.heading, self.palette.text).bold()
    }

    /// Returns a paragraph that is a little larger than the body text.
    pub fn sentence(&self, text: impl AsRef<str>, colour: Rgb) -> Element {
        paragraph(text, self.text.lead, colour)
    }

    /// Returns a sentence that changes as the robot goes. It is always at least two lines high, so that the layout does
    /// not jump.
    pub fn reason(&self, text: String, size: f32, colour: Rgb) -> Element {
        let two_lines = (2.0 * LINE_SPACING * size).ceil() + 2.0;
        column(0.0).least_height(two_lines).child(paragraph(text, size, colour).spoken(self.say("why-label")))
    }

    pub fn small_print(&self, text: impl AsRef<str>) -> Element {
        paragraph(text, self.text.small, self.palette.muted)
    }
}

/// Puts word joiners inside Korean words, which could otherwise break between any two syllables. It also replaces each
/// no-break space with [`NARROW_SPACES`].
fn keep_words_whole(text: &str) -> String {
    let is_hangul = |c: char| ('가'..='힣').contains(&c);
    let mut joined = String::with_capacity(text.len());
    let mut previous = ' ';
    for letter in text.chars() {
        if (is_hangul(previous) || is_hangul(letter)) && !previous.is_whitespace() && !letter.is_whitespace() {
            joined.push(WORD_JOINER);
        }
        joined.push(letter);
        previous = letter;
    }
    joined.replace('\u{a0}', NARROW_SPACES)
}

/// Shortens a name to `width` columns by cutting out its middle, where the least is lost. A Korean letter takes two
/// columns.
pub fn abridged(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.into();
    }
    let start = take_half_width(name.chars(), width);
    let end = take_half_width(name.chars().rev(), width);
    start.into_iter().chain(['…']).chain(end.into_iter().rev()).collect()
}

/// Takes letters for as long as they fill less than half of `width`.
fn take_half_width(letters: impl Iterator<Item = char>, width: usize) -> Vec<char> {
    let mut taken = Vec::new();
    let mut used = 0;
    for letter in letters {
        used += letter.width().unwrap_or(0);
        if 2 * used >= width {
            break;
        }
        taken.push(letter);
    }
    taken
}
