//! The mode's unit struct, its tool, and the resources that other modes share with it.

use crate::app::widgets::{Element, Ui};
use bevy::prelude::*;

/// The message id of the mode's name.
pub const NAME: &str = "mode-explore";

/// The mode. `mod.rs` implements `Mode` for it.
pub struct Explore;

/// What the user has switched on.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    None,
    Pencil,
    Predict,
}

/// Whether the bare layout is chosen.
#[derive(Resource, Default)]
pub struct BareLayout {
    pub is_on: bool,
    /// Whether the flowchart is left out, to make the counter large.
    pub hides_chart: bool,
}

/// Lets a later mode put a button in Explore's panel. The function returns `None` while there is nothing to offer.
#[derive(Resource)]
pub struct Suggestion(pub fn(&Ui) -> Option<Element>);
