//! Hands out the window's events in the order that they happened: keys to the table, and the pointer's to Bevy.
//!
//! Bevy finds what is under the pointer once a frame, and a slow frame can hold a whole click and the keys round it.
//! So events wait here until the screen that they were aimed at has been laid out.

use super::dialog::{Close, Overlay};
use super::mode::{self, SwitchMode};
use super::opening::OpenFile;
use super::quitting::AskToQuit;
use crate::app::platform::pacing::Pacing;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::keys::{Chord, Keys, Reach, Shortcut};
use crate::app::widgets::button::MovedOn;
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
    app.add_systems(First, hand_out.after(MessageUpdateSystems).after(TimeSystems).before(PickingSystems::Input));
    app.add_systems(First, forget_handed_out.after(PickingSystems::Input));
}

#[derive(Resource, Default)]
pub struct Backlog(pub VecDeque<WindowEvent>);

/// While there is one, the next key, click or touch performs it and does nothing else.
#[derive(Resource)]
pub struct Takeover(pub Action);

/// When someone last used a key, the mouse or a finger, in real time since the start.
#[derive(Resource, Default)]
pub struct LastInput(pub Duration);

#[derive(Resource, Clone, Copy, Default)]
struct Modifiers {
    control: bool,
    shift: bool,
    alt: bool,
}

fn hand_out(world: &mut World) {
    let arrived: Vec<_> = world.resource_mut::<Messages<WindowEvent>>().drain().collect();
    let is_wanted = |event: &WindowEvent| !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_));
    world.resource_mut::<Backlog>().0.extend(arrived.into_iter().filter(is_wanted));
    // Bevy forgets a finger when it reads of its lifting here, so these wait their turn too.
    world.resource_mut::<Messages<TouchInput>>().clear();

    let screen = |world: &World| (SwitchMode::from(mode::current(world)), world.resource::<Overlay>().changes);
    let laid_out = screen(world);
    let mut is_first = true;
    while screen(world) == laid_out
        && let Some(event) = world.resource_mut::<Backlog>().0.pop_front_if(|event| is_first || !needs_own_frame(event))
    {
        let ends_frame = needs_own_frame(&event);
        handle(world, event);
        world.resource_mut::<Pacing>().keep_drawing();
        if ends_frame {
            break;
        }
        is_first = false;
    }
}

fn needs_own_frame(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::MouseButtonInput(_) | WindowEvent::CursorLeft(_) => true,
        WindowEvent::TouchInput(touch) => touch.phase != TouchPhase::Moved,
        _ => false,
    }
}

fn forget_handed_out(mut events: ResMut<Messages<WindowEvent>>) {
    events.clear();
}

/// Says whether there was anything to take over. A dialog is answered first.
pub fn take_over(world: &mut World) -> bool {
    if world.resource::<Overlay>().is_open() {
        return false;
    }
    let Some(Takeover(action)) = world.remove_resource() else { return false };
    world.perform_for_user(action);
    true
}

fn take_over_by_pointer(world: &mut World) -> bool {
    let has_taken_over = take_over(world);
    if has_taken_over {
        world.insert_resource(MovedOn::anywhere(world));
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

fn handle(world: &mut World, event: WindowEvent) {
    if is_from_a_person(&event) {
        world.insert_resource(LastInput(world.resource::<Time<Real>>().elapsed()));
    }
    match event {
        WindowEvent::KeyboardInput(key) => press(world, &key),
        WindowEvent::MouseButtonInput(input) if input.state.is_pressed() && take_over_by_pointer(world) => {}
        WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Started && take_over_by_pointer(world) => {}
        // A hidden tab has no frames, and Bevy sends no `KeyboardFocusLost` if the focus is back by the next one.
        WindowEvent::WindowFocused(change) if !change.focused => world.insert_resource(Modifiers::default()),
        WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
            take_over(world);
            world.perform(Close);
            world.perform_for_user(OpenFile(path_buf));
        }
        WindowEvent::WindowCloseRequested(_) => world.perform_for_user(AskToQuit),
        WindowEvent::CursorLeft(_) => forget_mouse(world),
        WindowEvent::TouchInput(touch) => {
            world.write_message(touch);
            world.write_message(event);
        }
        _ => _ = world.write_message(event),
    }
}

/// Bevy would go on pointing at where the mouse was last seen.
fn forget_mouse(world: &mut World) {
    for (id, mut pointer) in world.query::<(&PointerId, &mut PointerLocation)>().iter_mut(world) {
        if id.is_mouse() {
            pointer.location = None;
        }
    }
}

fn press(world: &mut World, input: &KeyboardInput) {
    let is_down = input.state.is_pressed();
    let mut modifiers = world.resource_mut::<Modifiers>();
    match (input.key_code, has_command_key()) {
        (KeyCode::SuperLeft | KeyCode::SuperRight, true) => modifiers.control = is_down,
        (KeyCode::ControlLeft | KeyCode::ControlRight, false) => modifiers.control = is_down,
        (KeyCode::ShiftLeft | KeyCode::ShiftRight, _) => modifiers.shift = is_down,
        (KeyCode::AltLeft, _) => modifiers.alt = is_down,
        _ if is_down && !modifiers.alt => strike(world, input),
        _ => {}
    }
}

fn strike(world: &mut World, input: &KeyboardInput) {
    let Modifiers { control, shift, .. } = *world.resource();
    let chord = Chord { key: without_numpad(input.key_code), control, shift };
    // Shift picks a key's shifted command if it has one, and is otherwise ignored.
    let found = find(world, chord).or_else(|| find(world, Chord { shift: false, ..chord }));
    let found = found.filter(|(shortcut, _)| shortcut.repeats || !input.repeat);
    let found = found.map(|(shortcut, action)| (shortcut.reach, action.clone()));
    if !matches!(found, Some((Reach::Always, _))) && !input.repeat && take_over(world) {
        return;
    }
    let Some((reach, action)) = found else { return };
    match reach {
        // Once the user is back at the board, Enter belongs to the mode and not to the last button picked.
        Reach::Screen => world.perform(Focus::Clear),
        Reach::PastMenus => world.perform(Close),
        Reach::Everywhere | Reach::Always => {}
    }
    world.perform_for_user(action);
}

fn without_numpad(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::NumpadEnter => KeyCode::Enter,
        KeyCode::NumpadAdd => KeyCode::Equal,
        KeyCode::NumpadSubtract => KeyCode::Minus,
        other => other,
    }
}

/// The first of the chord's actions that is possible, or else the first that applies at all.
fn find(world: &World, chord: Chord) -> Option<(&Shortcut, &Action)> {
    let overlay = world.resource::<Overlay>();
    let reaches = |shortcut: &Shortcut| match shortcut.reach {
        Reach::Screen => !overlay.is_open(),
        Reach::PastMenus => !overlay.is_asking(),
        Reach::Everywhere | Reach::Always => true,
    };
    let bound = world.resource::<Keys>().bound_to(chord);
    let applying = bound.filter(|(shortcut, _)| reaches(shortcut) && (shortcut.applies)(world));
    applying.min_by_key(|(shortcut, action)| (!action.is_possible(world), shortcut.reach != Reach::Always))
}

/// What the chord would do just now, or where it would do nothing, what it does in other modes.
#[cfg(target_family = "wasm")]
pub fn action_of(world: &World, chord: Chord) -> Option<Action> {
    let found = find(world, chord).or_else(|| world.resource::<Keys>().bound_to(chord).next());
    found.map(|(_, action)| action.clone())
}
