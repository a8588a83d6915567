//! Lets a system find the board and the cell at a point of the window. Points are in physical pixels.

use crate::app::board::framing::BoardArea;
use crate::app::board::{Board, Shown};
use crate::app::widgets::scale::Screen;
use crate::rules::Cell;
use crate::simulation::Side;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use std::fmt::Debug;

/// The boards, as they were last placed on screen.
#[derive(SystemParam)]
pub struct ShownBoards<'w, 's> {
    boards: Query<'w, 's, &'static Board>,
    areas: Query<'w, 's, &'static BoardArea>,
    pub screen: Res<'w, Screen>,
}

impl ShownBoards<'_, '_> {
    /// Returns what a board shows and where, or `None` if it is hidden.
    pub fn on(&self, side: Side) -> Option<&Shown> {
        self.boards.iter().find(|board| board.side == side)?.shown.as_ref()
    }

    /// Tests whether this UI entity is the space that a board is drawn in.
    pub fn is_board(&self, entity: Entity) -> bool {
        self.areas.contains(entity)
    }

    /// Returns the board that a pointer's event is for, and the pointer's position. Returns `None` if the event is for
    /// something else.
    pub fn target_of<E: Debug + Clone + Reflect>(&self, event: &Pointer<E>) -> Option<(Side, Vec2)> {
        let BoardArea(side) = self.areas.get(event.entity).ok()?;
        Some((*side, self.screen.point(&event.pointer_location)))
    }

    /// Returns the first board's cell at this point.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.on(Side::First)?.cell_at(point)
    }

    /// Returns the robot's cell if the point is on the first board's robot. Among small cells the robot is drawn larger
    /// than its own cell, and all of it can be grabbed.
    pub fn robot_at(&self, point: Vec2) -> Option<Cell> {
        let Shown { scene, viewport, corner, .. } = self.on(Side::First)?;
        let centre = *corner + Vec2::from(viewport.place_of(scene.robot.cell));
        let is_on_robot = centre.distance(point) <= viewport.least_robot() / 2.0;
        is_on_robot.then_some(scene.robot.cell)
    }
}
