//! The parts of an interface, which know nothing of robots.
//!
//! Each frame, plain functions describe the screen as an [`Element`], and [`mount`] changes the entities that differ.
//! So no widget can fall out of date. Pointing, focus and scrolling are Bevy's, on those entities.

pub mod button;
mod card;
pub mod code;
pub mod element;
pub mod focus;
pub mod gallery;
pub mod mount;
pub mod scale;
pub mod scroller;
pub mod text;
mod ui;

pub use element::{Element, column, row, spacer};
pub use text::{label, paragraph};
pub use ui::Ui;

use crate::simulation::Phase;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.add_plugins((gallery::plugin, scale::plugin, button::plugin, focus::plugin, scroller::plugin));
    app.add_systems(Update, mount::read_out_changes.after(Phase::Show));
}
