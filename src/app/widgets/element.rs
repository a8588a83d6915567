//! Elements: descriptions of parts of the screen, cheap enough to build afresh in every frame.

use crate::app::state::action::DynEq;
use crate::picture::art::Art;
use crate::picture::font::Weight;
use crate::picture::palette::Rgb;
use crate::rules::Cell;
use bevy::prelude::*;

/// Describes one UI entity and its children.
#[derive(Default)]
pub struct Element {
    /// The layout, in Bevy's flexbox terms.
    pub node: Node,
    pub paint: Paint,
    pub content: Content,
    pub role: Option<Box<dyn Role>>,
    pub annotations: Annotations,
    pub children: Vec<Element>,
}

/// An element's colours. `None` is transparent.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Paint {
    pub fill: Option<Color>,
    /// The colour that replaces `fill` while the pointer is on the element.
    pub hover: Option<Color>,
    pub border: Option<Color>,
}

/// What an element shows, apart from its children.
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
    /// Text in the code font, as pieces that each have a colour.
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

/// What a screen reader, the status line and the board are told about an element.
#[derive(Clone, Default, PartialEq)]
pub struct Annotations {
    /// The element's name for a screen reader.
    pub spoken: Option<String>,
    /// The id of the message that the status line shows while the pointer is on the element.
    pub hint: Option<&'static str>,
    /// The cell that counts as pointed at while the pointer is on the element.
    pub cell: Option<Cell>,
    pub is_disabled: bool,
}

/// The cell that an entity of the interface stands for, such as the cell that a line of code reads.
#[derive(Component)]
#[require(Pickable)]
pub struct StandsForCell(pub Cell);

/// A component that says what an element is. An element keeps its entity, and so the focus, for as long as its role
/// stays equal.
pub trait Role: DynEq {
    fn insert_into(&self, entity: &mut EntityCommands);
}

impl<T: Component + Clone + PartialEq> Role for T {
    fn insert_into(&self, entity: &mut EntityCommands) {
        entity.insert(self.clone());
    }
}

/// Converts a palette's colour to Bevy's.
pub fn colour(Rgb([r, g, b]): Rgb) -> Color {
    Color::srgb_u8(r, g, b)
}

/// Returns an element that lays its children out from left to right, `gap` apart and centred vertically.
pub fn row(gap: f32) -> Element {
    let node = Node { column_gap: px(gap), row_gap: px(gap), align_items: AlignItems::Center, ..default() };
    Element { node, ..default() }.rigid()
}

/// Returns an element that lays its children out from top to bottom, `gap` apart.
pub fn column(gap: f32) -> Element {
    let node = Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() };
    Element { node, ..default() }.rigid()
}

/// Returns an empty element that takes up the spare space.
pub fn spacer() -> Element {
    Element::default().grow()
}

/// Returns a placeholder that takes no space. It keeps its siblings' indices the same when a child comes or goes.
fn nothing() -> Element {
    Element::default().style(|node| node.display = Display::None)
}

/// Returns a square picture. Its colours are multiplied by `tint`.
pub fn picture(art: Art, size: f32, tint: Rgb) -> Element {
    Element { content: Content::Picture { art, size, tint }, ..default() }.square(size).rigid()
}

impl Element {
    /// Changes the layout in a way that has no method of its own.
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Adds a child. For `None` it adds a placeholder, so that the later children keep their entities.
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

    /// Names the element for a screen reader.
    pub fn spoken(mut self, name: String) -> Self {
        self.annotations.spoken = Some(name);
        self
    }

    /// Sets the id of the message that the status line shows while the pointer is on the element.
    pub fn hint(mut self, id: &'static str) -> Self {
        self.annotations.hint = Some(id);
        self
    }

    /// Sets the cell that counts as pointed at while the pointer is on the element.
    pub fn standing_for(mut self, cell: Option<Cell>) -> Self {
        self.annotations.cell = cell;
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

    /// Rounds the corners.
    pub fn round(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn pad(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    /// Sets the space between a column's children, or between the lines of a row that wraps.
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

    /// Makes the element take an equal share of the spare space, whatever it holds.
    pub fn grow(mut self) -> Self {
        self.node.flex_grow = 1.0;
        self.node.flex_shrink = 1.0;
        self.node.flex_basis = px(0);
        self.node.min_width = px(0);
        // Bevy would take a text's minimum height for its height.
        self.node.min_height = if self.content == Content::None { px(0) } else { Val::Auto };
        self
    }

    pub fn align(self, alignment: AlignItems) -> Self {
        self.style(|node| node.align_items = alignment)
    }

    /// Makes a row's children as tall as the row.
    pub fn stretch(self) -> Self {
        self.align(AlignItems::Stretch)
    }

    pub fn justify(self, justification: JustifyContent) -> Self {
        self.style(|node| node.justify_content = justification)
    }

    pub fn centred(self) -> Self {
        self.justify(JustifyContent::Center).align(AlignItems::Center)
    }

    /// Lets a row's children wrap onto further lines.
    pub fn wrapping(self) -> Self {
        self.style(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    /// Hides whatever overflows the element.
    pub fn clipping(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// Takes the element out of the flow, and places it at these distances from its parent's left and top.
    pub fn at(self, left: Val, top: Val) -> Self {
        self.pinned(UiRect::new(left, Val::Auto, top, Val::Auto))
    }

    /// Takes the element out of the flow, and places it at these distances from its parent's sides.
    pub fn pinned(mut self, sides: UiRect) -> Self {
        self.node.position_type = PositionType::Absolute;
        self.node.left = sides.left;
        self.node.right = sides.right;
        self.node.top = sides.top;
        self.node.bottom = sides.bottom;
        self
    }

    /// Stops the element from shrinking when space is short.
    pub(super) fn rigid(self) -> Self {
        self.style(|node| node.flex_shrink = 0.0)
    }
}
