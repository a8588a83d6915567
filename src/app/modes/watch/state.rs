//! The mode's unit struct, and the resources that other modes share with Watch.

use crate::app::widgets::{Element, Ui};
use bevy::prelude::*;

/// The mode. `mod.rs` implements `Mode` for it.
pub struct Watch;

/// Whether the bare layout is chosen. Watch, Predict and Compare share the choice.
#[derive(Resource, Default)]
pub struct BareLayout {
    pub is_on: bool,
    /// Whether Watch leaves out the flowchart, to make its counter large.
    pub hides_chart: bool,
}

/// Lets a later mode put a button in Watch's panel. The function returns `None` while there is nothing to offer.
#[derive(Resource)]
pub struct Suggestion(pub fn(&Ui) -> Option<Element>);
