//! Acts on the editor's news: what was typed or pressed in it, and how its loading goes.

use super::desk::{self, Download};
use super::editor::PageEditor;
use super::placing;
use crate::app::modes::check::checker::Checker;
use crate::app::modes::check::choosing::Choose;
use crate::app::modes::check::debugger::RunToLine;
use crate::app::modes::check::running::{self, RunCheck};
use crate::app::platform::Storage;
use crate::app::platform::editor::{CodeEditor, EditorEvent};
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::PerformActions;
use crate::app::state::clock::Clock;
use bevy::prelude::*;
use std::sync::Arc;

/// Brings the editor's news to the world from now on, and stores the program each time that it is typed in.
pub fn listen(editor: &dyn CodeEditor, jobs: Jobs, storage: Arc<dyn Storage>) {
    editor.listen(Box::new(move |event| {
        let typed = if let EditorEvent::Typed(text) = &event { Some(text.clone()) } else { None };
        jobs.post(|world| hear(world, event));
        // The text is stored at once, because the page may be closed before its next frame.
        if let Some(text) = typed {
            desk::store(&jobs, storage.clone(), text, None);
        }
    }));
}

fn hear(world: &mut World, event: EditorEvent) {
    match event {
        EditorEvent::Typed(text) => {
            // Playback is paused, because its notes come and go and would move the lines that are being written.
            world.resource_mut::<Clock>().is_playing = false;
            desk::set_text(world, text);
        }
        // Unlike the button, the key starts afresh in the middle of a check.
        EditorEvent::Run if world.resource::<Checker>().is_running() => running::start_check(world),
        EditorEvent::Run => world.perform_for_user(RunCheck),
        EditorEvent::Open => world.perform_for_user(Choose::File),
        EditorEvent::Download => world.perform_for_user(Download),
        EditorEvent::Line(line) => {
            if let Some(line) = placing::checked_line(world.resource(), world.resource(), line) {
                world.perform_for_user(RunToLine(line));
            }
        }
        EditorEvent::Editor(arrival) => world.resource_mut::<PageEditor>().arrival = arrival,
        EditorEvent::Python(arrival) => world.resource_mut::<PageEditor>().python = arrival,
        EditorEvent::PythonWasEnded => {
            let mut editor = world.resource_mut::<PageEditor>();
            editor.has_stray_worker = editor.handle.is_in_webkit();
        }
    }
}
