//! Buttons, cards and the like, in the current theme.

use super::Ui;
use super::element::{Element, Pane, Role, column, label, paragraph, picture, row};
use crate::app::Action;
use crate::picture::art::{Art, Icon};
use crate::picture::palette::{AMBER, INK, Rgb};
use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    /// With no face until it is pointed at.
    Quiet,
    Primary,
    Chosen,
}

/// A button being put together.
pub struct Button {
    action: Option<Action>,
    kind: Kind,
    icon: Option<Icon>,
    text: Option<String>,
    key: Option<String>,
}

pub fn button(action: impl Into<Action>) -> Button {
    Button { action: Some(action.into()), kind: Kind::Plain, icon: None, text: None, key: None }
}

impl Button {
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        if chosen { self.kind(Kind::Chosen) } else { self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// The key that does the same, shown after the text.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { action: self.action.filter(|_| enabled), ..self }
    }

    pub fn build(self, ui: &Ui) -> Element {
        let palette = ui.palette();
        let (fill, border, ink) = match self.kind {
            _ if self.action.is_none() => (None, Some(palette.raised), palette.muted),
            Kind::Plain => (Some(palette.raised), None, palette.text),
            Kind::Quiet => (None, None, palette.text),
            Kind::Primary => (Some(AMBER), None, INK),
            Kind::Chosen => (Some(palette.accent_wash), Some(AMBER), palette.text),
        };
        let (side, size) = (ui.button_height(), ui.fit(14.0, 15.0));
        let padding = if self.text.is_some() { ui.fit(8.0, 11.0) } else { 0.0 };
        let mut element = row(6.0).centred().height(px(side)).pad(padding, 0.0).round(8.0).border(1.0, border);
        (element.node.min_width, element.paint.fill) = (px(side), fill);
        element.role = self.action.map(|action| Role::Button { action, hint: None });
        let is_strong = matches!(self.kind, Kind::Primary | Kind::Chosen);
        let text = self.text.map(|text| label(text, size, ink)).map(|text| if is_strong { text.bold() } else { text });
        let key =
            self.key.map(|key| label(key, size - 2.0, if self.kind == Kind::Primary { ink } else { palette.muted }));
        element.children(self.icon.map(|icon| picture(Art::Icon(icon), 16.0, ink))).children(text).children(key)
    }

    /// As a line of a list, with its key at the far end.
    pub fn build_line(self, ui: &Ui) -> Element {
        let has_key = self.key.is_some();
        let kind = if self.kind == Kind::Plain { Kind::Quiet } else { self.kind };
        let mut line = self.kind(kind).build(ui).style(|node| node.justify_content = JustifyContent::Start);
        if let Some(key) = line.children.last_mut().filter(|_| has_key) {
            key.node.margin.left = Val::Auto;
        }
        line
    }
}

impl Ui<'_, '_> {
    pub fn button_height(&self) -> f32 {
        self.fit(30.0, 34.0)
    }

    /// Outlined, not filled. Under software rendering a frame costs what it covers, and filling the
    /// cards and bars would add a quarter.
    pub fn card(&self) -> Element {
        column(self.fit(4.0, 8.0)).pad(self.fit(12.0, 18.0), self.fit(9.0, 14.0)).child(self.outline())
    }

    /// In eight pieces, since Bevy shades the whole of a node to draw its border.
    fn outline(&self) -> Element {
        const RADIUS: f32 = 12.0;
        let (line, near, far) = (self.palette().line, px(0), Val::Auto);
        let edges = [(near, far), (far, near)].into_iter().flat_map(|(before, after)| {
            let inset = px(RADIUS);
            [
                Element::default().pinned(inset, inset, before, after).height(px(1)).fill(line),
                Element::default().pinned(before, after, inset, inset).width(px(1)).fill(line),
            ]
        });
        let corners = [(true, true), (true, false), (false, false), (false, true)].map(|(top, left)| {
            let sides = [left, !left, top, !top];
            let [l, r, t, b] = sides.map(|touches| if touches { near } else { far });
            // A quarter of a circle twice its size, as a radius is at most half of a side.
            let [x, y] = [left, top].map(|is_first| px(if is_first { 0.0 } else { -RADIUS }));
            let circle = Element::default()
                .at(x, y)
                .width(px(2.0 * RADIUS))
                .height(px(2.0 * RADIUS))
                .round(RADIUS)
                .border(1.0, line);
            Element::default()
                .pinned(l, r, t, b)
                .width(px(RADIUS))
                .height(px(RADIUS))
                .style(|node| node.overflow = Overflow::clip())
                .child(circle)
        });
        Element::default().pinned(near, near, near, near).children(edges).children(corners)
    }

    /// The line between a bar and the body.
    pub fn divider(&self) -> Element {
        row(0.0).height(px(1)).fill(self.palette().line)
    }

    /// The small heading of a card.
    pub fn caption(&self, id: &str) -> Element {
        label(self.say(id), 12.0, self.palette().muted).bold()
    }

    pub fn sentence(&self, text: impl AsRef<str>, colour: Rgb) -> Element {
        paragraph(text, self.fit(15.0, 17.0), colour)
    }

    pub fn small_print(&self, text: impl AsRef<str>) -> Element {
        paragraph(text, self.fit(13.0, 14.0), self.palette().muted)
    }

    /// A button with just a message on it.
    pub fn press(&self, id: &str, action: impl Into<Action>) -> Button {
        button(action).text(self.say(id))
    }

    pub fn switch(&self, id: &str, on: bool, action: impl Into<Action>) -> Button {
        self.press(id, action).icon(Icon::Box { ticked: on })
    }

    pub fn progress(&self, share: f32) -> Element {
        let done = Element::default().width(percent(100.0 * share)).fill(AMBER).round(4.0);
        row(0.0).stretch().height(px(8)).fill(self.palette().raised).round(4.0).child(done)
    }

    /// Lets `content` scroll, with a bar beside it when there is more than shows.
    pub fn scroller(&self, pane: Pane, content: Element) -> Element {
        let scroll = self.scrolling.0[pane as usize];
        let share = |length: f32| percent(100.0 * length / scroll.total);
        let bar = (scroll.total > scroll.visible + 1.0).then(|| {
            let bar = Element::default().at(Val::Auto, share(scroll.offset)).style(|node| node.right = px(-9));
            bar.width(px(5)).height(share(scroll.visible)).fill(self.palette().muted).round(2.5)
        });
        let shrinking = |node: &mut Node| (node.flex_shrink, node.min_height) = (1.0, px(0));
        let window = column(0.0).style(shrinking).style(|node| node.overflow = Overflow::scroll_y());
        column(0.0).style(shrinking).child(window.role(Role::Scroller(pane)).child(content)).child(bar)
    }
}

/// Shortens a name in its middle, where the least is lost. A Korean letter counts double.
pub fn abridged(name: &str, width: usize) -> String {
    use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
    let half = |letters: &mut dyn Iterator<Item = char>| {
        let mut used = 0;
        letters.take_while(|letter| (used += letter.width().unwrap_or(0), 2 * used < width).1).collect::<Vec<_>>()
    };
    if name.width() <= width {
        return name.into();
    }
    half(&mut name.chars()).into_iter().chain(['…']).chain(half(&mut name.chars().rev()).into_iter().rev()).collect()
}
