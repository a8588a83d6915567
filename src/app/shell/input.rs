//! Dispatches the window's events in the order that they happened: keys to the table of keys, and the pointer's to
//! Bevy.
//!
//! Bevy finds what is under the pointer once a frame, and a slow frame can hold a whole click and the keys round it. So
//! events wait in a backlog until the screen that they were aimed at has been laid out.

use super::dialog::{Close, Overlay};
use super::mode::{self, SwitchMode};
use super::opening::OpenFile;
use super::quitting::AskToQuit;
use crate::app::platform::pacing::Pacing;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::keys::{Chord, Keys, Reach, Shortcut};
use crate::app::widgets::button::DoubleClickGuard;
use crate::app::widgets::focus::Focus;
use crate::system::has_command_key;
use bevy::ecs::message::MessageUpdateSystems;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::touch::TouchPhase;
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::WindowEvent;
use std::collections::VecDeque;
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backlog>().init_resource::<Modifiers>().init_resource::<LastInput>();
    app.add_systems(
        First,
        (queue_events, dispatch_events)
            .chain()
            .after(MessageUpdateSystems)
            .after(TimeSystems)
            .before(PickingSystems::Input),
    );
    app.add_systems(First, clear_dispatched.after(PickingSystems::Input));
}

/// The events that have arrived and not yet been dispatched, oldest first.
#[derive(Resource, Default)]
pub struct Backlog(pub VecDeque<WindowEvent>);

/// While this resource exists, the next key, click or touch performs its action and does nothing else. That is how the
/// user takes over from the demo.
#[derive(Resource)]
pub struct Takeover(pub Action);

/// When someone last used a key, the mouse or a finger, in real time since the start.
#[derive(Resource, Default)]
pub struct LastInput(pub Duration);

/// The modifier keys that are held.
#[derive(Resource, Clone, Copy, Default)]
struct Modifiers {
    /// Ctrl is held, or Cmd on macOS.
    control: bool,
    shift: bool,
    alt: bool,
}

impl Modifiers {
    /// Records a modifier key's press or release. Returns `false` for any other key.
    fn record(&mut self, key: KeyCode, is_down: bool) -> bool {
        match key {
            KeyCode::SuperLeft | KeyCode::SuperRight if has_command_key() => self.control = is_down,
            KeyCode::ControlLeft | KeyCode::ControlRight if !has_command_key() => self.control = is_down,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => self.shift = is_down,
            KeyCode::AltLeft => self.alt = is_down,
            _ => return false,
        }
        true
    }
}

/// Tells one screen from another: it changes with the mode, and whenever a dialog opens or closes.
#[derive(PartialEq)]
struct ScreenId {
    mode: SwitchMode,
    dialog_changes: u64,
}

impl ScreenId {
    fn of(world: &World) -> Self {
        Self { mode: mode::current(world).into(), dialog_changes: world.resource::<Overlay>().changes }
    }
}

/// Moves the window's new events to the backlog, before Bevy's picking can read them.
fn queue_events(
    mut events: ResMut<Messages<WindowEvent>>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut backlog: ResMut<Backlog>,
) {
    for event in events.drain() {
        if !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_)) {
            backlog.0.push_back(event);
        }
    }
    // Bevy forgets a finger as soon as it reads of its lifting here. `dispatch` sends each touch again in its turn.
    touches.clear();
}

/// Dispatches events from the backlog until one changes the screen or needs a frame of its own.
///
/// It takes the `World`, since each key's action must take effect before the next event is looked at.
fn dispatch_events(world: &mut World) {
    let laid_out = ScreenId::of(world);
    let mut is_first = true;
    while ScreenId::of(world) == laid_out {
        let mut backlog = world.resource_mut::<Backlog>();
        let Some(event) = backlog.0.pop_front_if(|event| is_first || !needs_own_frame(event)) else { break };
        let ends_frame = needs_own_frame(&event);
        dispatch(world, event);
        world.resource_mut::<Pacing>().keep_drawing();
        if ends_frame {
            break;
        }
        is_first = false;
    }
}

/// Tests whether an event must be the only one of its frame: a press, a release, or the mouse leaving the window.
fn needs_own_frame(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(_) | WindowEvent::CursorLeft(_) => true,
        WindowEvent::TouchInput(touch) => touch.phase != TouchPhase::Moved,
        _ => false,
    }
}

/// Drops the events that Bevy's picking has now read, so that they are not queued again in the next frame.
fn clear_dispatched(mut events: ResMut<Messages<WindowEvent>>) {
    events.clear();
}

/// Performs and removes the [`Takeover`], and returns whether it did. It does nothing while a dialog is open.
pub fn take_over(world: &mut World) -> bool {
    if world.resource::<Overlay>().is_open() {
        return false;
    }
    let Some(Takeover(action)) = world.remove_resource() else { return false };
    world.perform_for_user(action);
    true
}

/// Takes over as [`take_over`] does, and then ignores the second click of a double click.
fn take_over_by_pointer(world: &mut World) -> bool {
    let has_taken_over = take_over(world);
    if has_taken_over {
        world.insert_resource(DoubleClickGuard::new(world.resource(), world.resource(), None));
    }
    has_taken_over
}

fn is_from_a_person(event: &WindowEvent) -> bool {
    use WindowEvent::*;
    matches!(
        event,
        KeyboardInput(_) | MouseButtonInput(_) | CursorMoved(_) | MouseWheel(_) | TouchInput(_) | FileDragAndDrop(_)
    )
}

fn is_pointer_press(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(input) => input.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    }
}

/// Acts on one event, or passes it on to Bevy.
fn dispatch(world: &mut World, event: WindowEvent) {
    if is_from_a_person(&event) {
        world.insert_resource(LastInput(world.resource::<Time<Real>>().elapsed()));
    }
    if is_pointer_press(&event) && take_over_by_pointer(world) {
        return;
    }
    match event {
        WindowEvent::KeyboardInput(key) => handle_key(world, &key),
        // A hidden tab has no frames, and Bevy sends no `KeyboardFocusLost` if the focus is back by the next one.
        WindowEvent::WindowFocused(change) if !change.focused => world.insert_resource(Modifiers::default()),
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            take_over(world);
            world.perform(Close);
            world.perform_for_user(OpenFile(path_buf));
        }
        WindowEvent::WindowCloseRequested(_) => world.perform_for_user(AskToQuit),
        WindowEvent::CursorLeft(_) => _ = world.run_system_cached(forget_mouse),
        WindowEvent::TouchInput(touch) => {
            world.write_message(touch);
            world.write_message(event);
        }
        _ => {
            world.write_message(event);
        }
    }
}

/// Clears the mouse's position. Bevy would otherwise go on pointing at where the mouse was last seen.
fn forget_mouse(mut pointers: Query<(&PointerId, &mut PointerLocation)>) {
    for (id, mut pointer) in &mut pointers {
        if id.is_mouse() {
            pointer.location = None;
        }
    }
}

/// Records a modifier, or runs any other key's shortcut. No shortcut runs while the left Alt is held.
fn handle_key(world: &mut World, input: &KeyboardInput) {
    let is_down = input.state.is_pressed();
    let mut modifiers = world.resource_mut::<Modifiers>();
    let is_modifier = modifiers.record(input.key_code, is_down);
    if is_down && !is_modifier && !modifiers.alt {
        let chord = Chord { key: without_numpad(input.key_code), control: modifiers.control, shift: modifiers.shift };
        run_shortcut(world, chord, input.repeat);
    }
}

/// Performs the chord's action, unless the key press is used up in taking over from the demo.
fn run_shortcut(world: &mut World, chord: Chord, is_repeat: bool) {
    // Shift picks a key's shifted command if it has one, and is otherwise ignored.
    let found = find_shortcut(world, chord).or_else(|| find_shortcut(world, Chord { shift: false, ..chord }));
    let Some((shortcut, action)) = found else {
        if !is_repeat {
            take_over(world);
        }
        return;
    };
    if is_repeat && !shortcut.repeats {
        return;
    }
    let reach = shortcut.reach;
    let action = action.clone();
    if !is_repeat && reach != Reach::Always && take_over(world) {
        return;
    }
    match reach {
        // Once the user is back at the board, Enter belongs to the mode and not to the last button picked.
        Reach::Screen => world.perform(Focus::Clear),
        Reach::PastMenus => world.perform(Close),
        Reach::Everywhere | Reach::Always => {}
    }
    world.perform_for_user(action);
}

/// Returns the main keyboard's key for one of the numeric keypad's.
fn without_numpad(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::NumpadEnter => KeyCode::Enter,
        KeyCode::NumpadAdd => KeyCode::Equal,
        KeyCode::NumpadSubtract => KeyCode::Minus,
        other => other,
    }
}

/// Returns the shortcut that this chord triggers now, with its action.
///
/// Among the shortcuts that apply, one whose action is possible wins, then one with `Reach::Always`, then one that
/// overrides, and then the earliest.
fn find_shortcut(world: &World, chord: Chord) -> Option<(&Shortcut, &Action)> {
    let overlay = world.resource::<Overlay>();
    let reaches = |shortcut: &Shortcut| match shortcut.reach {
        Reach::Screen => !overlay.is_open(),
        Reach::PastMenus => !overlay.is_asking(),
        Reach::Everywhere | Reach::Always => true,
    };
    let bound = world.resource::<Keys>().bound_to(chord);
    let applying = bound.filter(|(shortcut, _)| reaches(shortcut) && (shortcut.applies)(world));
    applying.min_by_key(|(shortcut, action)| {
        (!action.is_possible(world), shortcut.reach != Reach::Always, !shortcut.overrides)
    })
}

/// Returns the action that the chord triggers now, or if there is none, its action in any other mode.
#[cfg(target_family = "wasm")]
pub fn action_of(world: &World, chord: Chord) -> Option<Action> {
    let found = find_shortcut(world, chord).or_else(|| world.resource::<Keys>().bound_to(chord).next());
    found.map(|(_, action)| action.clone())
}
