//! A description of a part of the screen, cheap enough to build afresh every frame.

use crate::app::Action;
use crate::app::board::Side;
use crate::picture::art::Art;
use crate::picture::font::Weight;
use crate::picture::palette::Rgb;
use bevy::prelude::*;

#[derive(Default)]
pub struct Element {
    pub node: Node,
    pub paint: Paint,
    pub content: Content,
    pub role: Option<Role>,
    pub children: Vec<Element>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    pub fill: Option<Rgb>,
    pub border: Option<Rgb>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    None,
    Text {
        text: String,
        size: f32,
        weight: Weight,
        colour: Rgb,
        wraps: bool,
    },
    Picture {
        art: Art,
        size: f32,
        tint: Rgb,
    },
}

/// What an element does under the pointer.
#[derive(Clone)]
pub enum Role {
    Button {
        action: Action,
        hint: Option<String>,
    },
    Timeline,
    Board(Side),
    Scroller(Pane),
    /// Dims and blocks all that lies under it.
    Backdrop,
    /// Keeps clicks from the backdrop.
    Sheet,
}

/// The parts of the screen that can scroll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Body,
    Dialog,
}

pub fn row(gap: f32) -> Element {
    Element::default()
        .style(|node| (node.column_gap, node.row_gap, node.align_items) = (px(gap), px(gap), AlignItems::Center))
        .rigid()
}

pub fn column(gap: f32) -> Element {
    Element::default().style(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap))).rigid()
}

pub fn spacer() -> Element {
    Element::default().grow()
}

/// Takes no space, but keeps its siblings' places in the tree from shifting when something comes or goes.
pub fn nothing() -> Element {
    Element::default().style(|node| node.display = Display::None)
}

/// One line of text.
pub fn label(text: impl Into<String>, size: f32, colour: Rgb) -> Element {
    let content = Content::Text { text: text.into(), size, weight: Weight::Regular, colour, wraps: false };
    Element { content, ..default() }.rigid()
}

/// Text that wraps.
pub fn paragraph(text: impl AsRef<str>, size: f32, colour: Rgb) -> Element {
    let content =
        Content::Text { text: unbroken_words(text.as_ref()), size, weight: Weight::Regular, colour, wraps: true };
    Element { content, ..default() }.rigid()
}

pub fn picture(art: Art, size: f32, tint: Rgb) -> Element {
    Element { content: Content::Picture { art, size, tint }, ..default() }.width(px(size)).height(px(size)).rigid()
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
    joined
}

impl Element {
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn child(mut self, child: impl Into<Option<Self>>) -> Self {
        self.children.push(child.into().unwrap_or_else(nothing));
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn role(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    /// What the status line says while the pointer is on this button.
    pub fn hint(mut self, text: String) -> Self {
        if let Some(Role::Button { hint, .. }) = &mut self.role {
            *hint = Some(text);
        }
        self
    }

    pub fn bold(mut self) -> Self {
        if let Content::Text { weight, .. } = &mut self.content {
            *weight = Weight::Bold;
        }
        self
    }

    pub fn fill(mut self, colour: Rgb) -> Self {
        self.paint.fill = Some(colour);
        self
    }

    pub fn border(mut self, width: f32, colour: impl Into<Option<Rgb>>) -> Self {
        self.paint.border = colour.into();
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn pad(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    pub fn width(self, width: Val) -> Self {
        self.style(|node| node.width = width)
    }

    pub fn height(self, height: Val) -> Self {
        self.style(|node| node.height = height)
    }

    /// Takes an equal share of the spare room, whatever it holds.
    pub fn grow(self) -> Self {
        // Bevy takes a text's least height for its height.
        let least_height = if self.content == Content::None { px(0) } else { Val::Auto };
        self.style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            (node.min_width, node.min_height) = (px(0), least_height);
        })
    }

    /// Makes a row's children as tall as it is.
    pub fn stretch(self) -> Self {
        self.style(|node| node.align_items = AlignItems::Stretch)
    }

    pub fn centred(self) -> Self {
        self.style(|node| (node.justify_content, node.align_items) = (JustifyContent::Center, AlignItems::Center))
    }

    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Out of the flow, at a distance from its parent's left and top.
    pub fn at(self, left: Val, top: Val) -> Self {
        self.style(|node| (node.position_type, node.left, node.top) = (PositionType::Absolute, left, top))
    }

    /// Out of the flow, at a distance from each of its parent's sides.
    pub fn pinned(self, left: Val, right: Val, top: Val, bottom: Val) -> Self {
        self.at(left, top).style(|node| (node.right, node.bottom) = (right, bottom))
    }

    fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }
}
