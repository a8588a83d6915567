//! Where things are in the window, in physical pixels.

use super::scale::Screen;
use bevy::picking::pointer::Location;
use bevy::prelude::*;

pub fn area(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size)
}

impl Screen {
    pub fn point(&self, pointer: &Location) -> Vec2 {
        pointer.position * self.scale_factor
    }
}
