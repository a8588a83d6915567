//! Buttons. One acts when it is released, and is greyed while its action is not possible.

use super::element::{colour, picture};
use super::scroller::Swipe;
use super::{Element, Ui, label, row};
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::keys::Keys;
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::palette::{AMBER, INK, Rgb};
use bevy::diagnostic::FrameCount;
use bevy::input_focus::InputFocus;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use std::time::Duration;

const RADIUS: f32 = 8.0;
const ICON_SIZE: f32 = 16.0;
/// As long as Windows allows between the two halves.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A click that ends within so many frames began before the new screen was seen, however slow those frames were.
const FRAMES_UNSEEN: u32 = 4;
/// How many pixels apart the two halves may be.
const MOUSE_SLACK: f32 = 12.0;
const FINGER_SLACK: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(click);
}

/// The latest press put something new under the pointer, which the second half of a double click must not answer.
#[derive(Resource)]
pub struct MovedOn {
    time: Duration,
    frame: u32,
    /// Where the button was pressed. A press that leaves the demo has no place, so its second half is ignored anywhere.
    place: Option<Vec2>,
}

impl MovedOn {
    pub fn anywhere(world: &World) -> Self {
        Self { time: world.resource::<Time<Real>>().elapsed(), frame: world.resource::<FrameCount>().0, place: None }
    }
}

/// The role of whatever can be pressed.
#[derive(Component, Clone, PartialEq)]
#[require(bevy::ui_widgets::Button, Pickable, TabIndex)]
pub struct Control(pub Action);

/// A message id.
#[derive(Component)]
pub struct Hint(pub &'static str);

/// Bevy's own `Activate` would come from any mouse button, and its count of clicks starts again on each new button.
fn click(
    click: On<Pointer<Click>>,
    controls: Query<&Control>,
    swipe: Res<Swipe>,
    time: Res<Time<Real>>,
    frame: Res<FrameCount>,
    moved_on: Option<Res<MovedOn>>,
    mut commands: Commands,
) {
    let place = click.pointer_location.position;
    let slack = if click.pointer_id.is_touch() { FINGER_SLACK } else { MOUSE_SLACK };
    let is_second_half = moved_on.is_some_and(|first| {
        let is_soon = time.elapsed() - first.time < DOUBLE_CLICK || frame.0.wrapping_sub(first.frame) <= FRAMES_UNSEEN;
        is_soon && first.place.is_none_or(|first_place| first_place.distance(place) < slack)
    });
    if click.button == PointerButton::Primary
        && !swipe.is_no_tap
        && !is_second_half
        && let Ok(Control(action)) = controls.get(click.entity)
    {
        if action.moves_on() {
            commands.insert_resource(MovedOn { time: time.elapsed(), frame: frame.0, place: Some(place) });
        } else {
            commands.remove_resource::<MovedOn>();
        }
        let action = action.clone();
        commands.queue(|world: &mut World| world.perform_for_user(action));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    /// With no face until it is pointed at.
    Quiet,
    Primary,
    Chosen,
}

/// A button being put together.
pub struct Button<'a> {
    ui: &'a Ui<'a>,
    action: Action,
    kind: Kind,
    icon: Option<Icon>,
    text: Option<String>,
    note: Option<String>,
    hint: Option<&'static str>,
    is_enabled: bool,
    size: f32,
}

impl Ui<'_> {
    pub fn button(&self, action: impl Into<Action>) -> Button<'_> {
        let action = action.into();
        let is_enabled = action.is_possible(self.world);
        Button {
            ui: self,
            action,
            kind: Kind::Plain,
            icon: None,
            text: None,
            note: None,
            hint: None,
            is_enabled,
            size: self.text.control,
        }
    }

    /// A button with a message on it.
    pub fn press(&self, id: &str, action: impl Into<Action>) -> Button<'_> {
        self.button(action).text(self.say(id))
    }

    pub fn switch(&self, id: &str, is_on: bool, action: impl Into<Action>) -> Button<'_> {
        self.press(id, action).icon(Icon::Box { ticked: is_on })
    }

    /// A number with its name, between the buttons that change it.
    pub fn stepper<A: Perform>(&self, id: &str, number: usize, add: fn(isize) -> A) -> Element {
        let width = px(if self.screen.is_a_phone() { 42 } else { 48 });
        let name = self.say(id);
        let step = |by: isize| {
            let text = format!("{by:+}").replace('-', "−");
            self.button(add(by)).text(&text).build().width(width).spoken(format!("{name} {text}"))
        };
        let number = label(number.to_string(), self.text.body, self.palette.text).bold();
        row(self.space.tight)
            .child(label(&name, self.text.control, self.palette.text).grow())
            .children([step(-10), step(-1)])
            .child(row(0.0).centred().width(width).child(number))
            .children([step(1), step(10)])
    }

    /// Answers to choose from, equally wide and a little taller than other buttons.
    pub fn side_by_side(&self, buttons: Vec<Button>) -> Element {
        let height = px(self.space.control + self.space.tight);
        row(self.space.tight).children(buttons.into_iter().map(|button| button.build().grow().height(height)))
    }

    /// Makes any element act as a button of this name.
    pub fn pressable(&self, mut element: Element, fill: Option<Rgb>, name: String, action: Action) -> Element {
        let hover = fill.map_or(self.palette.raised, |fill| fill.towards(self.palette.text, 0.08));
        element.paint.hover = Some(colour(hover));
        element.fill(fill).round(RADIUS).spoken(name).role(Control(action))
    }

    /// What the button with the focus does, or else whatever is under the pointer, with its key.
    pub fn pointed_hint(&self) -> Option<String> {
        let hovered = || self.get::<HoverMap>().get(&PointerId::Mouse)?.keys().next().copied();
        let target = self.world.get_entity(self.get::<InputFocus>().get().or_else(hovered)?).ok()?;
        let key = target.get::<Control>().and_then(|control| self.key_for(&control.0));
        let hint = target.get::<Hint>().map(|hint| self.say(hint.0));
        let Some(key) = key else { return hint };
        let name = target.get::<AccessibleLabel>().map(|label| label.0.clone());
        Some(format!("{} ({key})", hint.or(name)?))
    }

    pub fn key_for(&self, action: &Action) -> Option<String> {
        Some(self.get::<Keys>().chord_for(action)?.name())
    }
}

impl Button<'_> {
    pub fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { self.kind(Kind::Primary) } else { self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.kind(Kind::Chosen) } else { self }
    }

    pub fn large(self) -> Self {
        Self { size: self.ui.text.heading, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..self }
    }

    /// Small text after the button's own.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Notes the key that does the same.
    pub fn with_key(self) -> Self {
        Self { note: self.ui.key_for(&self.action).filter(|_| !self.ui.screen.is_a_phone()), ..self }
    }

    /// The message that the status line shows while the pointer is on it. It also names a button that has no words.
    pub fn hint(self, id: &'static str) -> Self {
        Self { hint: Some(id), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled: self.is_enabled && is_enabled, ..self }
    }

    pub fn map_action(self, change: impl FnOnce(Action) -> Action) -> Self {
        Self { action: change(self.action), ..self }
    }

    pub fn build(self) -> Element {
        let Ui { palette, text: sizes, space, .. } = self.ui;
        let (fill, border, ink) = match self.kind {
            _ if !self.is_enabled => (None, Some(palette.raised), palette.muted),
            Kind::Plain => (Some(palette.raised), None, palette.text),
            Kind::Quiet => (None, None, palette.text),
            Kind::Primary => (Some(AMBER), None, INK),
            Kind::Chosen => (Some(palette.accent_wash), Some(AMBER), palette.text),
        };
        let name = self.name();
        let padding = if self.text.is_some() { space.gap - 1.0 } else { 0.0 };
        let is_strong = matches!(self.kind, Kind::Primary | Kind::Chosen);
        let note_ink = if self.kind == Kind::Primary { ink } else { palette.muted };
        let face = row(6.0)
            .centred()
            .height(px(space.control))
            .style(|node| node.min_width = px(space.control))
            .pad(padding, 0.0)
            .border(1.0, border)
            .children(self.icon.map(|icon| picture(Art::Icon(icon), ICON_SIZE, ink)))
            .children(self.text.map(|text| label(text, self.size, ink).bold_if(is_strong)))
            .children(self.note.map(|note| label(note, sizes.caption, note_ink)));
        let mut button = self.ui.pressable(face, fill, name, self.action);
        button.about.hint = self.hint;
        button.about.is_disabled = !self.is_enabled;
        button.paint.hover = button.paint.hover.filter(|_| self.is_enabled);
        button
    }

    /// As a line of a list, with its note at the far end.
    pub fn build_line(self) -> Element {
        let has_note = self.note.is_some();
        let kind = if self.kind == Kind::Plain { Kind::Quiet } else { self.kind };
        let mut line = self.kind(kind).build().justify(JustifyContent::Start);
        if has_note && let Some(note) = line.children.last_mut() {
            note.node.margin.left = Val::Auto;
        }
        line
    }

    fn name(&self) -> String {
        let words = self.text.clone().filter(|text| text.contains(char::is_alphabetic));
        words.or_else(|| Some(self.ui.say(self.hint?))).unwrap_or_default()
    }
}
