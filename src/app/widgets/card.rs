//! Cards, dividers and progress bars.

use super::{Element, Ui, column, row};
use crate::picture::palette::AMBER;
use bevy::prelude::*;

const RADIUS: f32 = 12.0;

impl Ui<'_> {
    /// Returns an empty card. It is outlined and not filled: under software rendering a frame costs what it covers, and
    /// filling the cards and bars would add a quarter.
    pub fn card(&self) -> Element {
        column(self.space.tight).pad(self.space.inset, self.space.gap + 1.0).child(self.outline())
    }

    /// Returns a filled card, for a dialog or a menu that lies over the screen.
    pub fn sheet(&self) -> Element {
        column(self.space.gap).fill(self.palette.panel).border(1.0, self.palette.line).round(RADIUS)
    }

    /// Returns a box for text that is not the app's own, such as a program's output.
    pub fn quotation(&self) -> Element {
        column(0.0).fill(self.palette.raised).round(6.0).pad(self.space.gap, self.space.snug)
    }

    /// Returns a horizontal line, such as that between a bar and the body.
    pub fn divider(&self) -> Element {
        row(0.0).height(px(1)).fill(self.palette.line)
    }

    /// Returns a progress bar. `share` is from 0 to 1.
    pub fn progress(&self, share: f32) -> Element {
        let done = Element::default().width(percent(100.0 * share)).fill(AMBER).round(4.0);
        row(0.0).stretch().height(px(8)).fill(self.palette.raised).round(4.0).child(done)
    }

    /// Returns a card's outline as four edges and four corners, since Bevy shades the whole of a node to draw its border.
    fn outline(&self) -> Element {
        let mut outline = Element::default().pinned(UiRect::ZERO);
        let inset = px(RADIUS);
        for edge in [Edge::Start, Edge::End] {
            let (before, after) = edge.distances();
            let across = Element::default().pinned(UiRect::new(inset, inset, before, after)).height(px(1));
            let down = Element::default().pinned(UiRect::new(before, after, inset, inset)).width(px(1));
            outline = outline.child(across.fill(self.palette.line)).child(down.fill(self.palette.line));
        }
        outline
            .child(self.corner(Edge::Start, Edge::Start))
            .child(self.corner(Edge::Start, Edge::End))
            .child(self.corner(Edge::End, Edge::End))
            .child(self.corner(Edge::End, Edge::Start))
    }

    /// Returns one rounded corner. It is a whole circle clipped to a quarter, since a radius is at most half of a side.
    fn corner(&self, vertical: Edge, horizontal: Edge) -> Element {
        let offset = |edge| match edge {
            Edge::Start => px(0),
            Edge::End => px(-RADIUS),
        };
        let circle = Element::default().at(offset(horizontal), offset(vertical)).square(2.0 * RADIUS);
        let (left, right) = horizontal.distances();
        let (top, bottom) = vertical.distances();
        Element::default()
            .pinned(UiRect::new(left, right, top, bottom))
            .square(RADIUS)
            .clipping()
            .child(circle.round(RADIUS).border(1.0, self.palette.line))
    }
}

/// One of a card's two opposite edges.
#[derive(Clone, Copy)]
enum Edge {
    /// The top or the left.
    Start,
    /// The bottom or the right.
    End,
}

impl Edge {
    /// Returns the distances from the start and from the end, for something that touches this edge.
    fn distances(self) -> (Val, Val) {
        match self {
            Self::Start => (px(0), Val::Auto),
            Self::End => (Val::Auto, px(0)),
        }
    }
}
