//! Cards, dividers and progress bars.

use super::{Element, Ui, column, row};
use crate::picture::palette::AMBER;
use bevy::prelude::*;

const RADIUS: f32 = 12.0;

impl Ui<'_> {
    /// Outlined, not filled. Under software rendering a frame costs what it covers, and filling the
    /// cards and bars would add a quarter.
    pub fn card(&self) -> Element {
        column(self.space.tight).pad(self.space.inset, self.space.gap + 1.0).child(self.outline())
    }

    /// A filled card, for what lies over the screen.
    pub fn sheet(&self) -> Element {
        column(self.space.gap).fill(self.palette.panel).border(1.0, self.palette.line).round(RADIUS)
    }

    /// A box for text that is not the app's own.
    pub fn quotation(&self) -> Element {
        column(0.0).fill(self.palette.raised).round(6.0).pad(self.space.gap, self.space.snug)
    }

    /// The line between a bar and the body.
    pub fn divider(&self) -> Element {
        row(0.0).height(px(1)).fill(self.palette.line)
    }

    pub fn progress(&self, share: f32) -> Element {
        let done = Element::default().width(percent(100.0 * share)).fill(AMBER).round(4.0);
        row(0.0).stretch().height(px(8)).fill(self.palette.raised).round(4.0).child(done)
    }

    /// In eight pieces, since Bevy shades the whole of a node to draw its border.
    fn outline(&self) -> Element {
        let inset = px(RADIUS);
        let edges = [true, false].into_iter().flat_map(|is_first| {
            let (before, after) = against_side(is_first);
            let across = Element::default().pinned(UiRect::new(inset, inset, before, after)).height(px(1));
            let down = Element::default().pinned(UiRect::new(before, after, inset, inset)).width(px(1));
            [across.fill(self.palette.line), down.fill(self.palette.line)]
        });
        let corners = [(true, true), (true, false), (false, false), (false, true)];
        let corners = corners.map(|(is_top, is_left)| self.corner(is_top, is_left));
        Element::default().pinned(UiRect::ZERO).children(edges).children(corners)
    }

    /// A quarter of a circle twice its size, as a radius is at most half of a side.
    fn corner(&self, is_top: bool, is_left: bool) -> Element {
        let offset = |is_first| px(if is_first { 0.0 } else { -RADIUS });
        let circle = Element::default().at(offset(is_left), offset(is_top)).square(2.0 * RADIUS);
        let (left, right) = against_side(is_left);
        let (top, bottom) = against_side(is_top);
        Element::default()
            .pinned(UiRect::new(left, right, top, bottom))
            .square(RADIUS)
            .clipping()
            .child(circle.round(RADIUS).border(1.0, self.palette.line))
    }
}

/// The distances from two opposite sides, of something that touches the first or the second.
fn against_side(is_first: bool) -> (Val, Val) {
    if is_first { (px(0), Val::Auto) } else { (Val::Auto, px(0)) }
}
