//! Everything round a mode: the bars, the menus, the dialogs, files and input.
//!
//! `screen` describes the whole window, with the body of the current [`Mode`](mode::Mode) in the middle and any
//! [`Dialog`](dialog::Dialog) over it. `input` and `pointing` turn keys and clicks into actions. Nothing here names a
//! mode: each registers what it has to offer.

pub mod beside_board;
pub mod billboard;
pub mod cheer;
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
pub mod problem;
pub mod quitting;
pub mod rooms;
pub mod saving;
pub mod screen;
pub mod status_line;
pub mod top_bar;
pub mod transport_bar;
mod worksheets;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<export::Exports>()
        .init_resource::<gutter::Unfolded>()
        .init_resource::<worksheets::Order>()
        .add_plugins((
            mode::plugin,
            cheer::plugin,
            dialog::plugin,
            error::plugin,
            problem::plugin,
            quitting::plugin,
            drafts::plugin,
            keys::plugin,
            input::plugin,
            pointing::plugin,
            pinching::plugin,
            transport_bar::plugin,
            screen::plugin,
        ));
}
