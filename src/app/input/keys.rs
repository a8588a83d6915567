//! The keys. They are bound by position, so they work under a Korean layout too.

use super::shortcuts;
use crate::app::Action;
use crate::app::board::view::ViewAction;
use crate::app::document::{Document, Load};
use crate::app::modes::check::CheckAction;
use crate::app::modes::edit::EditAction;
use crate::app::modes::predict::PredictAction;
use crate::app::modes::{Mode, SwitchMode};
use crate::app::playback::{Transport, Way};
use crate::app::settings::Preference;
use crate::app::ui::dialog::{Dialog, Overlay};
use crate::app::ui::targets::{Focus, Scrolling, Targets};
use crate::lesson::question::Choice;
use crate::rules::Heading;
use KeyCode as Key;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

/// The name of the key that [`Modifiers::control`] stands for.
pub const CONTROL: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

#[derive(Resource, Clone, Copy, Default)]
pub struct Modifiers {
    control: bool,
    shift: bool,
    alt: bool,
}

pub(super) fn on_key(
    In(input): In<KeyboardInput>,
    mut modifiers: ResMut<Modifiers>,
    (mode, overlay, document, targets): (Res<Mode>, Res<Overlay>, Res<Document>, Res<Targets>),
    mut focus: ResMut<Focus>,
    mut scrolling: ResMut<Scrolling>,
) -> Option<Action> {
    let (key, down) =
        (if input.key_code == Key::NumpadEnter { Key::Enter } else { input.key_code }, input.state.is_pressed());
    match key {
        Key::SuperLeft | Key::SuperRight if cfg!(target_os = "macos") => modifiers.control = down,
        Key::ControlLeft | Key::ControlRight if !cfg!(target_os = "macos") => modifiers.control = down,
        Key::ShiftLeft | Key::ShiftRight => modifiers.shift = down,
        Key::AltLeft => modifiers.alt = down,
        _ => {}
    }
    let Modifiers { control, shift, alt } = *modifiers;
    if !down || alt || (input.repeat && !repeats(key)) {
        return None;
    }
    let in_dialog = overlay.dialog().is_some();
    match key {
        Key::Tab => focus.step(&targets, if shift { Way::Back } else { Way::Forward }),
        Key::ArrowUp | Key::ArrowLeft if in_dialog => focus.step(&targets, Way::Back),
        Key::ArrowDown | Key::ArrowRight if in_dialog => focus.step(&targets, Way::Forward),
        Key::PageUp | Key::ArrowUp if in_dialog || *mode == Mode::Check => scrolling.scroll(&targets, -120.0),
        Key::PageDown | Key::ArrowDown if in_dialog || *mode == Mode::Check => scrolling.scroll(&targets, 120.0),
        // Space presses a button only in a dialog, so that elsewhere it always plays or pauses.
        Key::Enter | Key::Space if (key == Key::Enter || in_dialog) && focus.action(&targets).is_some() => {
            return focus.action(&targets);
        }
        Key::Escape => {
            focus.clear();
            return in_dialog.then_some(Action::Close);
        }
        Key::F1 | Key::Slash | Key::Enter if overlay.dialog().is_some_and(Dialog::only_informs) => {
            return Some(Action::Close);
        }
        // A question must be answered, but a menu's keys work while it is open.
        _ if matches!(overlay.dialog(), Some(Dialog::Unsaved(_) | Dialog::Exporting | Dialog::Draft(_))) => {}
        _ => {
            let action = match control {
                true => shortcuts::pressed(key, shift, *mode, &document).or_else(|| with_control(key, shift, *mode)),
                false => in_mode(key, shift, *mode).filter(|_| !in_dialog).or_else(|| anywhere(key, shift, &document)),
            }?;
            let keeps_dialog = !in_dialog || matches!(action, Action::Prefer(_) | Action::View(_));
            return Some(if keeps_dialog { action } else { Action::Close.then(action) });
        }
    }
    None
}

fn repeats(key: Key) -> bool {
    arrow(key).is_some()
        || matches!(key, Key::PageUp | Key::PageDown | Key::Tab | Key::BracketLeft | Key::BracketRight | Key::KeyZ)
}

fn arrow(key: Key) -> Option<Heading> {
    let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
    arrows.into_iter().zip(Heading::ALL).find_map(|(arrow, heading)| (arrow == key).then_some(heading))
}

fn with_control(key: Key, shift: bool, mode: Mode) -> Option<Action> {
    Some(match key {
        // macOS keeps F11 for itself, and uses Ctrl+Cmd+F.
        Key::KeyF if cfg!(target_os = "macos") => ViewAction::ToggleFullScreen.into(),
        Key::KeyZ if !shift => EditAction::Undo.into(),
        Key::KeyZ | Key::KeyY => EditAction::Redo.into(),
        Key::Equal | Key::NumpadAdd => Preference::LargerText.into(),
        Key::Minus | Key::NumpadSubtract => Preference::SmallerText.into(),
        _ if shift && mode == Mode::Edit => match arrow(key)? {
            Heading::North => EditAction::Grow { rows: -1, cols: 0 }.into(),
            Heading::South => EditAction::Grow { rows: 1, cols: 0 }.into(),
            Heading::West => EditAction::Grow { rows: 0, cols: -1 }.into(),
            Heading::East => EditAction::Grow { rows: 0, cols: 1 }.into(),
        },
        _ => ViewAction::Pan(arrow(key)?).into(),
    })
}

fn in_mode(key: Key, shift: bool, mode: Mode) -> Option<Action> {
    let step = |way| if shift { Transport::Move(way) } else { Transport::Tick(way) };
    Some(match mode {
        Mode::Watch | Mode::Compare => match key {
            Key::Space => Transport::Toggle.into(),
            Key::ArrowRight | Key::PageDown => step(Way::Forward).into(),
            Key::ArrowLeft | Key::PageUp => step(Way::Back).into(),
            Key::Home => Transport::Seek(0).into(),
            Key::End => Transport::Seek(u64::MAX).into(),
            Key::BracketLeft => Transport::Landmark(Way::Back).into(),
            Key::BracketRight => Transport::Landmark(Way::Forward).into(),
            Key::KeyC if mode == Mode::Compare => Dialog::Mistakes.into(),
            _ => return None,
        },
        Mode::Predict => Action::from(match key {
            Key::KeyB => PredictAction::Answer(Choice::BackUp),
            Key::KeyS => PredictAction::Answer(Choice::Stop),
            Key::KeyA => PredictAction::ToggleAsking,
            Key::Space | Key::Enter | Key::PageDown => PredictAction::Continue,
            Key::Home => PredictAction::Restart,
            _ => PredictAction::Answer(Choice::Advance(arrow(key)?)),
        }),
        Mode::Edit => Action::from(match key {
            Key::Space | Key::Enter => EditAction::ToggleWall,
            Key::KeyP => EditAction::PlaceRobot,
            Key::KeyQ => EditAction::TurnLeft,
            Key::KeyE => EditAction::TurnRight,
            Key::KeyG => EditAction::Scatter,
            Key::Delete | Key::Backspace => EditAction::Clear,
            _ => EditAction::MoveCursor { side: arrow(key)?, painting: shift },
        }),
        Mode::Check => (key == Key::Enter).then_some(CheckAction::Run)?.into(),
    })
}

fn anywhere(key: Key, shift: bool, document: &Document) -> Option<Action> {
    let digits = [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5];
    Some(match key {
        Key::Equal | Key::NumpadAdd => Transport::Faster.into(),
        Key::Minus | Key::NumpadSubtract => Transport::Slower.into(),
        Key::F1 | Key::Slash => Dialog::Keys.into(),
        Key::KeyR => Dialog::Rooms { page: 0 }.into(),
        Key::KeyN => Action::guarded(Load::lesson(document.lesson_beside(if shift { -1 } else { 1 })?)),
        Key::KeyL => Preference::OtherLanguage.into(),
        Key::KeyW => Preference::OtherWording.into(),
        Key::KeyD => Preference::OtherTheme.into(),
        Key::KeyM => Preference::ToggleMotion.into(),
        Key::KeyO => ViewAction::ToggleOrder.into(),
        Key::KeyT => ViewAction::ToggleTrail.into(),
        Key::KeyZ => ViewAction::ZoomIn(None).into(),
        Key::KeyX => ViewAction::ZoomOut.into(),
        Key::Digit0 => ViewAction::Fit.into(),
        Key::KeyF => ViewAction::ToggleFollow.into(),
        Key::F11 => ViewAction::ToggleFullScreen.into(),
        _ => SwitchMode(Mode::ALL[digits.iter().position(|digit| *digit == key)?]).into(),
    })
}
