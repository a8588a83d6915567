//! A description of a part of the screen, cheap enough to build afresh every frame.

use crate::app::state::action::Identity;
use crate::picture::art::Art;
use crate::picture::font::Weight;
use crate::picture::palette::Rgb;
use bevy::prelude::*;

#[derive(Default)]
pub struct Element {
    pub node: Node,
    pub paint: Paint,
    pub content: Content,
    pub role: Option<Box<dyn Role>>,
    pub about: About,
    pub children: Vec<Element>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    pub fill: Option<Color>,
    /// The fill under the pointer.
    pub hover: Option<Color>,
    pub border: Option<Color>,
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
    /// In the code font, each piece with its colour.
    Code {
        pieces: Vec<(String, Rgb)>,
        size: f32,
        wraps: bool,
    },
    Picture {
        art: Art,
        size: f32,
        tint: Rgb,
    },
}

/// What is told of an element, beyond its looks.
#[derive(Clone, Default, PartialEq)]
pub struct About {
    /// Its name for a screen reader.
    pub spoken: Option<String>,
    /// The message that the status line shows while the pointer is on it.
    pub hint: Option<&'static str>,
    pub is_disabled: bool,
}

/// A component that says what an element is. The element keeps its entity, and so the focus, while its role is equal.
pub trait Role: Identity {
    fn put_on(&self, entity: &mut EntityCommands);
}

impl<T: Component + Clone + PartialEq> Role for T {
    fn put_on(&self, entity: &mut EntityCommands) {
        entity.insert(self.clone());
    }
}

pub fn colour(Rgb([r, g, b]): Rgb) -> Color {
    Color::srgb_u8(r, g, b)
}

pub fn row(gap: f32) -> Element {
    let node = Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() };
    Element { node, ..default() }.rigid()
}

pub fn column(gap: f32) -> Element {
    let node = Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() };
    Element { node, ..default() }.rigid()
}

pub fn spacer() -> Element {
    Element::default().grow()
}

/// Takes no space, but keeps its siblings' places in the tree from shifting when something comes or goes.
fn nothing() -> Element {
    Element::default().style(|node| node.display = Display::None)
}

pub fn picture(art: Art, size: f32, tint: Rgb) -> Element {
    Element { content: Content::Picture { art, size, tint }, ..default() }.square(size).rigid()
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

    pub fn role(self, role: impl Role) -> Self {
        Self { role: Some(Box::new(role)), ..self }
    }

    pub fn spoken(mut self, name: String) -> Self {
        self.about.spoken = Some(name);
        self
    }

    pub fn hint(mut self, id: &'static str) -> Self {
        self.about.hint = Some(id);
        self
    }

    pub fn fill(mut self, fill: impl Into<Option<Rgb>>) -> Self {
        self.paint.fill = fill.into().map(colour);
        self
    }

    pub fn border(mut self, width: f32, border: impl Into<Option<Rgb>>) -> Self {
        self.paint.border = border.into().map(colour);
        self.style(|node| node.border = UiRect::all(px(width)))
    }

    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn pad(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    /// The space between a column's children.
    pub fn gap(self, gap: f32) -> Self {
        self.style(|node| node.row_gap = px(gap))
    }

    pub fn width(self, width: Val) -> Self {
        self.style(|node| node.width = width)
    }

    pub fn height(self, height: Val) -> Self {
        self.style(|node| node.height = height)
    }

    pub fn least_height(self, height: f32) -> Self {
        self.style(|node| node.min_height = px(height))
    }

    pub fn square(self, side: f32) -> Self {
        self.width(px(side)).height(px(side))
    }

    /// Takes an equal share of the spare room, whatever it holds.
    pub fn grow(mut self) -> Self {
        self.node.flex_grow = 1.0;
        self.node.flex_shrink = 1.0;
        self.node.flex_basis = px(0);
        self.node.min_width = px(0);
        // Bevy takes a text's least height for its height.
        self.node.min_height = if self.content == Content::None { px(0) } else { Val::Auto };
        self
    }

    pub fn align(self, alignment: AlignItems) -> Self {
        self.style(|node| node.align_items = alignment)
    }

    /// Makes a row's children as tall as it is.
    pub fn stretch(self) -> Self {
        self.align(AlignItems::Stretch)
    }

    pub fn justify(self, justification: JustifyContent) -> Self {
        self.style(|node| node.justify_content = justification)
    }

    pub fn centred(self) -> Self {
        self.justify(JustifyContent::Center).align(AlignItems::Center)
    }

    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn clipping(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// Out of the flow, at a distance from its parent's left and top.
    pub fn at(self, left: Val, top: Val) -> Self {
        self.pinned(UiRect::new(left, Val::Auto, top, Val::Auto))
    }

    /// Out of the flow, at a distance from each of its parent's sides.
    pub fn pinned(mut self, sides: UiRect) -> Self {
        self.node.position_type = PositionType::Absolute;
        self.node.left = sides.left;
        self.node.right = sides.right;
        self.node.top = sides.top;
        self.node.bottom = sides.bottom;
        self
    }

    pub(super) fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }
}
