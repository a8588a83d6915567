//! Performs an [`EditAction`]: changes the open room, and brings the run and the view up to date.

use super::editor::{EditAction, Editor};
use crate::app::board::view::ViewAction;
use crate::app::modes::explore::changes::actions as changes;
use crate::app::modes::explore::state::Tool;
use crate::app::modes::explore::tools::UseTool;
use crate::app::state::Luck;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::Document;
use crate::app::state::recording;
use crate::app::state::status::tell_message;
use crate::rooms::edit::allowed_side;
use bevy::prelude::*;

impl Perform for EditAction {
    fn perform(&self, world: &mut World) {
        let before = world.resource::<Document>().room().clone();
        let seed = world.resource_mut::<Luck>().seed();
        let cursor = world.resource_scope(|world, mut editor: Mut<Editor>| {
            editor.apply(*self, &mut world.resource_mut::<Document>().history, seed);
            editor.cursor
        });
        if *world.resource::<Document>().room() != before {
            // Undo works from any mode, and must not change the room out of sight.
            world.perform(UseTool(Tool::Pencil));
            recording::refresh(world);
            changes::refresh(world);
        } else if let Some(reason) = self.refusal(&before, cursor) {
            tell_message(world, reason);
        }
        if matches!(self, Self::MoveCursor(_) | Self::PaintTowards(_)) {
            world.perform(ViewAction::Reveal(cursor));
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let history = &world.resource::<Document>().history;
        let can_resize = |side: usize, by| allowed_side(history.room(), side.saturating_add_signed(by)) != side;
        match self {
            Self::Undo => history.can_undo(),
            Self::Redo => history.can_redo(),
            Self::AddRows(by) => can_resize(history.room().rows(), *by),
            Self::AddColumns(by) => can_resize(history.room().cols(), *by),
            _ => true,
        }
    }
}
