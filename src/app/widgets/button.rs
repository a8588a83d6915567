//! Buttons. A button performs its action when it is released, and is greyed while that action is not possible.

use super::element::{colour, picture};
use super::scroller::TapGuard;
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
/// The longest time between the two clicks of a double click, as on Windows.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A click that ends within this many frames began before the new screen was seen, however slow those frames were.
const FRAMES_UNSEEN: u32 = 4;
/// How many logical pixels apart the two clicks of a double click may be.
const DOUBLE_CLICK_SLACK: f32 = 12.0;
/// How many logical pixels apart the two taps of a double tap may be.
const DOUBLE_TAP_SLACK: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(click);
}

/// Records a click that put something new under the pointer, so that the second click of a double click is ignored.
#[derive(Resource)]
pub struct DoubleClickGuard {
    time: Duration,
    frame: u32,
    /// Where the click was, or `None` to ignore the second click anywhere, as after a click that ends the demo.
    place: Option<Vec2>,
}

impl DoubleClickGuard {
    /// Guards against a second click at `place`, or with `None`, anywhere.
    pub fn new(time: &Time<Real>, frame: &FrameCount, place: Option<Vec2>) -> Self {
        Self { time: time.elapsed(), frame: frame.0, place }
    }

    /// Tests whether this click is the second of a double click.
    fn blocks(&self, click: &Pointer<Click>, time: &Time<Real>, frame: &FrameCount) -> bool {
        let is_soon = time.elapsed() - self.time < DOUBLE_CLICK || frame.0.wrapping_sub(self.frame) <= FRAMES_UNSEEN;
        let slack = if click.pointer_id.is_touch() { DOUBLE_TAP_SLACK } else { DOUBLE_CLICK_SLACK };
        let is_near = self.place.is_none_or(|place| place.distance(click.pointer_location.position) < slack);
        is_soon && is_near
    }
}

/// The role of anything that can be pressed, with the action that pressing it performs.
#[derive(Component, Clone, PartialEq)]
#[require(bevy::ui_widgets::Button, Pickable, TabIndex)]
pub struct Control(pub Action);

/// The id of the message that the status line shows for this entity.
#[derive(Component)]
pub struct Hint(pub &'static str);

/// Performs the action of a clicked button.
///
/// Bevy's own `Activate` would come from any mouse button, and its count of clicks starts again on each new button.
fn click(
    click: On<Pointer<Click>>,
    controls: Query<&Control>,
    tap_guard: Res<TapGuard>,
    double_click_guard: Option<Res<DoubleClickGuard>>,
    time: Res<Time<Real>>,
    frame: Res<FrameCount>,
    mut commands: Commands,
) {
    let Ok(Control(action)) = controls.get(click.entity) else { return };
    let is_second_click = double_click_guard.is_some_and(|guard| guard.blocks(&click, &time, &frame));
    if click.button != PointerButton::Primary || tap_guard.is_blocking || is_second_click {
        return;
    }
    if action.moves_on() {
        commands.insert_resource(DoubleClickGuard::new(&time, &frame, Some(click.pointer_location.position)));
    } else {
        commands.remove_resource::<DoubleClickGuard>();
    }
    commands.perform_for_user(action.clone());
}

/// How a button looks.
#[derive(Clone, Copy, PartialEq)]
pub enum ButtonStyle {
    Plain,
    /// The button has no fill until it is pointed at.
    Quiet,
    /// The button is amber, as the main thing to do next.
    Primary,
    /// The button is outlined, as the current one of several choices.
    Chosen,
}

struct ButtonColours {
    fill: Option<Rgb>,
    border: Option<Rgb>,
    /// The colour of the text and the icon.
    ink: Rgb,
}

/// A builder for a button. Finish it with [`Self::build`] or [`Self::build_line`].
pub struct Button<'a> {
    ui: &'a Ui<'a>,
    action: Action,
    style: ButtonStyle,
    icon: Option<Icon>,
    text: Option<String>,
    note: Option<String>,
    hint: Option<&'static str>,
    is_enabled: bool,
    size: f32,
}

impl Ui<'_> {
    /// Starts a button that has neither text nor an icon yet.
    pub fn button(&self, action: impl Into<Action>) -> Button<'_> {
        let action = action.into();
        let is_enabled = action.is_possible(self.world);
        Button {
            ui: self,
            action,
            style: ButtonStyle::Plain,
            icon: None,
            text: None,
            note: None,
            hint: None,
            is_enabled,
            size: self.text.control,
        }
    }

    /// Starts a button whose text is the message with this id.
    pub fn press(&self, id: &str, action: impl Into<Action>) -> Button<'_> {
        self.button(action).text(self.say(id))
    }

    /// Starts a button with a tick box before its text.
    pub fn switch(&self, id: &str, is_on: bool, action: impl Into<Action>) -> Button<'_> {
        self.press(id, action).icon(Icon::Box { ticked: is_on })
    }

    /// Returns a named number between buttons that add −10, −1, +1 and +10 to it. `add` makes each button's action.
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

    /// Returns a row of answers to choose from, equally wide and a little taller than other buttons.
    pub fn side_by_side(&self, buttons: Vec<Button>) -> Element {
        let height = px(self.space.control + self.space.tight);
        row(self.space.tight).children(buttons.into_iter().map(|button| button.build().grow().height(height)))
    }

    /// Makes any element act as a button. `name` is for a screen reader.
    pub fn pressable(&self, mut element: Element, fill: Option<Rgb>, name: String, action: Action) -> Element {
        let hover = match fill {
            Some(fill) => fill.towards(self.palette.text, 0.08),
            None => self.palette.raised,
        };
        element.paint.hover = Some(colour(hover));
        element.fill(fill).round(RADIUS).spoken(name).role(Control(action))
    }

    /// Returns the hint and the key of the focused button, or else of whatever is under the mouse.
    pub fn pointed_hint(&self) -> Option<String> {
        let hovered = || self.get::<HoverMap>().get(&PointerId::Mouse)?.keys().next().copied();
        let target = self.world.get_entity(self.get::<InputFocus>().get().or_else(hovered)?).ok()?;
        let key = target.get::<Control>().and_then(|control| self.key_for(&control.0));
        let hint = target.get::<Hint>().map(|hint| self.say(hint.0));
        let Some(key) = key else { return hint };
        let name = target.get::<AccessibleLabel>().map(|label| label.0.clone());
        Some(format!("{} ({key})", hint.or(name)?))
    }

    /// Returns the name of the first chord that performs this action.
    pub fn key_for(&self, action: &Action) -> Option<String> {
        Some(self.get::<Keys>().chord_for(action)?.name())
    }
}

impl Button<'_> {
    pub fn styled(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        if is_primary { self.styled(ButtonStyle::Primary) } else { self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        if is_chosen { self.styled(ButtonStyle::Chosen) } else { self }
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

    /// Adds small text after the button's own.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    /// Sets the note to the action's key, except on a phone, which has no keys.
    pub fn with_key(self) -> Self {
        let note = if self.ui.screen.is_a_phone() { None } else { self.ui.key_for(&self.action) };
        Self { note, ..self }
    }

    /// Sets the id of the message that the status line shows while the pointer is on the button. That message also
    /// names a button that has no words.
    pub fn hint(self, id: &'static str) -> Self {
        Self { hint: Some(id), ..self }
    }

    /// Greys the button if `is_enabled` is false. It cannot enable a button whose action is not possible.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled: self.is_enabled && is_enabled, ..self }
    }

    pub fn map_action(self, change: impl FnOnce(Action) -> Action) -> Self {
        Self { action: change(self.action), ..self }
    }

    pub fn build(self) -> Element {
        let Ui { palette, text: sizes, space, .. } = self.ui;
        let ButtonColours { fill, border, ink } = self.colours();
        let name = self.name();
        let padding = if self.text.is_some() { space.gap - 1.0 } else { 0.0 };
        let is_strong = matches!(self.style, ButtonStyle::Primary | ButtonStyle::Chosen);
        let note_ink = if self.style == ButtonStyle::Primary { ink } else { palette.muted };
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
        button.annotations.hint = self.hint;
        button.annotations.is_disabled = !self.is_enabled;
        if !self.is_enabled {
            button.paint.hover = None;
        }
        button
    }

    /// Builds the button to share a row's spare width with others. It needs little more width than its words.
    pub fn build_stretched(self) -> Element {
        let padding = self.ui.space.tight;
        self.build().pad(padding, 0.0).style(|node| node.flex_grow = 1.0)
    }

    /// Builds the button as a line of a list, with its note at the far end.
    pub fn build_line(self) -> Element {
        let has_note = self.note.is_some();
        let style = if self.style == ButtonStyle::Plain { ButtonStyle::Quiet } else { self.style };
        let mut line = self.styled(style).build().justify(JustifyContent::Start);
        if has_note && let Some(note) = line.children.last_mut() {
            note.node.margin.left = Val::Auto;
        }
        line
    }

    fn colours(&self) -> ButtonColours {
        let palette = self.ui.palette;
        if !self.is_enabled {
            return ButtonColours { fill: None, border: Some(palette.raised), ink: palette.muted };
        }
        match self.style {
            ButtonStyle::Plain => ButtonColours { fill: Some(palette.raised), border: None, ink: palette.text },
            ButtonStyle::Quiet => ButtonColours { fill: None, border: None, ink: palette.text },
            ButtonStyle::Primary => ButtonColours { fill: Some(AMBER), border: None, ink: INK },
            ButtonStyle::Chosen => {
                ButtonColours { fill: Some(palette.accent_wash), border: Some(AMBER), ink: palette.text }
            }
        }
    }

    /// Returns the name for a screen reader: the text if it has any letter, and otherwise the hint.
    fn name(&self) -> String {
        if let Some(text) = &self.text
            && text.contains(char::is_alphabetic)
        {
            return text.clone();
        }
        self.hint.map(|id| self.ui.say(id)).unwrap_or_default()
    }
}
