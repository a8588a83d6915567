//! What the app knows, and the ways to change it.
//!
//! The [`Document`](document::Document) is the open room, and `recording` keeps the robot's run in step with it and
//! with the [`Settings`](settings::Settings). The [`Clock`](clock::Clock) plays a [`Track`](track::Track), which the
//! [`Transport`](transport::Transport) steers. Whatever a user asks for is an [`Action`](action::Action), and
//! [`Keys`](keys::Keys) binds keys to those.

pub mod action;
pub mod clock;
pub mod document;
pub mod drafts;
pub mod keys;
pub mod recording;
pub mod settings;
pub mod status;
pub mod track;
pub mod transport;

use crate::rooms::dice::Dice;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Luck(Dice::new(Dice::fresh_seed())))
        .init_resource::<keys::Keys>()
        .init_resource::<status::Status>()
        .init_resource::<status::Warnings>()
        .init_resource::<document::Document>()
        .add_plugins((recording::plugin, clock::plugin, drafts::plugin));
}

/// Where puzzles, random walls and the demo's rooms come from.
#[derive(Resource)]
pub struct Luck(pub Dice);

impl Luck {
    pub fn seed(world: &mut World) -> u64 {
        world.resource_mut::<Self>().0.below(u32::MAX as usize) as u64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}
