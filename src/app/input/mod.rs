//! Turns the window's events into actions, one by one and in the order that they happened.

pub mod keys;
pub mod pointer;
pub mod shortcuts;

use super::Action;
use super::files::FileAction;
use super::modes::check::CheckAction;
use super::modes::{Mode, SwitchMode};
use super::pacing::Pacing;
use super::ui::dialog::Overlay;
use super::ui::status::Status;
use crate::judge::Submission;
use crate::judge::source::SourceLanguage;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use std::collections::VecDeque;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backlog>()
        .init_resource::<keys::Modifiers>()
        .init_resource::<pointer::Pointer>()
        .add_systems(PreUpdate, (collect, handle, pointer::hover).chain());
}

#[derive(Resource, Default)]
struct Backlog(VecDeque<WindowEvent>);

fn collect(mut events: MessageReader<WindowEvent>, mut backlog: ResMut<Backlog>) {
    backlog.0.extend(events.read().cloned());
}

fn handle(world: &mut World) {
    let screen = |world: &World| (*world.resource::<Mode>(), world.resource::<Overlay>().changes);
    let drawn = screen(world);
    // After a change of screen, the rest must wait for the buttons that they are aimed at.
    while screen(world) == drawn
        && let Some(event) = world.resource_mut::<Backlog>().0.pop_front()
    {
        // The end of a drag must not wipe what its beginning had to say.
        let is_mid_drag = world.resource::<pointer::Pointer>().is_dragging();
        let action = match event {
            WindowEvent::KeyboardInput(key) => world.run_system_cached_with(keys::on_key, key).ok().flatten(),
            WindowEvent::KeyboardFocusLost(_) => {
                world.insert_resource(keys::Modifiers::default());
                None
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Action::Close.then(dropped(path_buf)))
            }
            WindowEvent::WindowCloseRequested(_) => Some(Action::AskToQuit),
            WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_) => continue,
            other => world.run_system_cached_with(pointer::on_event, other).ok().flatten(),
        };
        if let Some(action) = action {
            if !is_mid_drag {
                world.resource_mut::<Status>().clear();
            }
            action.perform(world);
        }
        world.resource_mut::<Pacing>().keep_drawing();
    }
}

fn dropped(path: std::path::PathBuf) -> Action {
    match SourceLanguage::of(&path) {
        Some(_) => Action::from(SwitchMode(Mode::Check)).then(CheckAction::Take(Submission::File(path))),
        None => FileAction::Open(path).into(),
    }
}
