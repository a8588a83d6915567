//! The page's code editor, how far it and Python have been loaded, and the actions that are passed straight to it.

use crate::app::platform::editor::{CodeEditor, DownloadStage};
use crate::app::state::action::Perform;
use crate::app::widgets::gallery::CODE_FONT;
use crate::picture::font::Weight;
use bevy::prelude::*;
use std::sync::Arc;

/// This resource exists only in a page.
#[derive(Resource)]
pub struct PageEditor {
    pub handle: Arc<dyn CodeEditor>,
    /// How far the editor itself has been loaded.
    pub arrival: DownloadStage,
    /// How far Python has been loaded.
    pub python: DownloadStage,
    /// Whether a worker could not be ended. Such a worker may use a whole core until the tab is closed.
    pub has_stray_worker: bool,
}

impl PageEditor {
    pub fn new(handle: Arc<dyn CodeEditor>) -> Self {
        Self { handle, arrival: default(), python: default(), has_stray_worker: false }
    }
}

/// Starts to load whichever of the editor and Python is still missing.
#[derive(PartialEq)]
pub struct FetchEditor;

impl Perform for FetchEditor {
    fn perform(&self, world: &mut World) {
        world.resource::<PageEditor>().handle.fetch(CODE_FONT, Weight::Regular.file());
    }
}

/// Gives the editor the keyboard's focus.
#[derive(PartialEq)]
pub struct FocusEditor;

impl Perform for FocusEditor {
    fn perform(&self, world: &mut World) {
        world.resource::<PageEditor>().handle.focus();
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<PageEditor>().arrival == DownloadStage::Ready
    }
}

/// The editor's own undo and redo, for when the app has the keyboard's focus, as it has after a dialog.
#[derive(PartialEq)]
pub enum EditorHistory {
    Undo,
    Redo,
}

impl Perform for EditorHistory {
    fn perform(&self, world: &mut World) {
        let editor = &world.resource::<PageEditor>().handle;
        match self {
            Self::Undo => editor.undo(),
            Self::Redo => editor.redo(),
        }
    }
}
