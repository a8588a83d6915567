//! Everything round a mode: the bars, the menus, the dialogs, files and input. It is drawn from what the modes register.

pub mod beside_board;
pub mod dialog;
pub mod drafts;
pub mod error;
pub mod export;
pub mod gutter;
pub mod help;
pub mod hud;
pub mod input;
mod keys;
pub mod links;
pub mod menus;
pub mod mode;
pub mod opening;
pub mod page;
mod pinching;
pub mod pointing;
pub mod quitting;
pub mod rooms;
pub mod saving;
mod screen;
pub mod status_line;
mod top_bar;
pub mod transport_bar;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<export::Exports>().init_resource::<gutter::Unfolded>().add_plugins((
        mode::plugin,
        dialog::plugin,
        error::plugin,
        quitting::plugin,
        keys::plugin,
        input::plugin,
        pointing::plugin,
        pinching::plugin,
        transport_bar::plugin,
        screen::plugin,
    ));
}
