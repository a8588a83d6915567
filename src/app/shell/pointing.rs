//! The mouse or one finger on a board: pointing at a cell, clicking, dragging and the wheel.
//!
//! A press on a cell is first offered to the current mode, as a [`Gesture`]. If the mode does not take it, a drag pans
//! the board, and a release without a drag is a click.

use super::boards::ShownBoards;
use super::mode::{self, Gesture};
use super::pinching::{self, Pinch};
use crate::app::board::view::ViewAction;
use crate::app::state::action::PerformActions;
use crate::app::state::status::Status;
use crate::app::widgets::element::StandsForCell;
use crate::app::widgets::scale::FINGER_SLACK;
use crate::rules::Cell;
use crate::simulation::{Phase, Side};
use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use std::fmt::Debug;

/// A press of the mouse that travels further than this many units is a drag, not a click.
const CLICK_SLACK: f32 = 6.0;
/// A touchpad scrolls in pixels, of which this many count as one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>()
        .add_observer(press)
        .add_observer(drag)
        .add_observer(turn_wheel)
        .add_observer(move_over)
        // Bevy sends a release to what is under the pointer, and the end of a drag to where the drag began.
        .add_observer(let_go::<Release>)
        .add_observer(let_go::<DragEnd>)
        .add_observer(let_go::<Cancel>)
        .add_systems(Update, (find_cell, begin_pinch.before(pinching::follow_fingers)).before(Phase::Scenes));
}

/// What the pointer is doing on the boards.
#[derive(Resource, Default)]
pub struct Pointing {
    /// The cell of the first board that the mouse is over.
    pub cell: Option<Cell>,
    /// The cell that the element under the pointer stands for.
    stood_for: Option<Cell>,
    /// The press that is under way.
    grip: Option<Grip>,
    /// Scrolling that has not yet added up to a step of zoom.
    notches: f32,
}

impl Pointing {
    /// Returns the cell that is pointed at, whether on the board or through a line of code.
    pub fn cell_or_its_line(&self) -> Option<Cell> {
        self.cell.or(self.stood_for)
    }

    /// Tests whether a second finger has landed during a press on a board. It may land anywhere, since a phone's board is
    /// often narrower than a hand's spread.
    fn is_second_finger_down(&self, touches: &Touches) -> bool {
        self.grip.is_some() && touches.iter().count() > 1
    }
}

/// A press on a board, and who handles its drag. Points are in physical pixels.
#[derive(Clone, Copy)]
enum Grip {
    /// The mode took the press, and is told of the drag.
    Mode {
        /// The point of the press, until the pointer has left it and the drag has begun.
        rests_at: Option<Vec2>,
    },
    /// A drag pans the board.
    Board {
        side: Side,
        /// The point of the press.
        from: Vec2,
        /// The row and column that were in the middle of the view at the press.
        centre: Vec2,
        cell_size: f32,
        /// Whether the press is of the primary button, and has not yet become a drag.
        is_click: bool,
    },
}

fn press(
    press: On<Pointer<Press>>,
    boards: ShownBoards,
    pointing: Res<Pointing>,
    touches: Res<Touches>,
    pinch: Option<Res<Pinch>>,
    mut commands: Commands,
) {
    let Some((side, point)) = boards.target_of(&press) else { return };
    if pinch.is_some() || pointing.is_second_finger_down(&touches) {
        return;
    }
    let is_primary = press.button == PointerButton::Primary;
    let cell = if is_primary { boards.robot_at(point).or_else(|| boards.cell_at(point)) } else { None };
    let board_grip = boards.on(side).map(|shown| Grip::Board {
        side,
        from: point,
        centre: shown.viewport.centre().into(),
        cell_size: shown.viewport.cell_size(),
        is_click: is_primary,
    });
    // A mode may read anything to decide whether it takes the press.
    commands.queue(move |world: &mut World| {
        if let Some(cell) = cell
            && let Some(action) = mode::current(world).on_cell(world, Gesture::Press(cell))
        {
            world.resource_mut::<Pointing>().grip = Some(Grip::Mode { rests_at: Some(point) });
            world.perform_for_user(action);
        } else if board_grip.is_some() {
            world.resource_mut::<Pointing>().grip = board_grip;
        }
    });
}

/// Turns a press into a pinch when a second finger lands.
fn begin_pinch(mut pointing: ResMut<Pointing>, touches: Res<Touches>, boards: ShownBoards, mut commands: Commands) {
    if !pointing.is_second_finger_down(&touches) {
        return;
    }
    let side = match pointing.grip.take() {
        Some(Grip::Mode { .. }) => {
            tell_mode(&mut commands, Gesture::Abandon);
            Side::First
        }
        Some(Grip::Board { side, .. }) => side,
        None => return,
    };
    if let Some(shown) = boards.on(side) {
        commands.insert_resource(Pinch::new(side, shown, &pinching::fingers(&touches, &boards.screen)));
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    boards: ShownBoards,
    touches: Res<Touches>,
    mut pointing: ResMut<Pointing>,
    mut commands: Commands,
) {
    let Some((_, point)) = boards.target_of(&drag) else { return };
    let is_finger = touches.iter().next().is_some();
    let slack_in_units = if is_finger { FINGER_SLACK } else { CLICK_SLACK };
    let slack = slack_in_units * boards.screen.unit;
    match &mut pointing.grip {
        Some(Grip::Mode { rests_at }) => {
            if rests_at.is_some_and(|place| place.distance(point) <= slack) {
                return;
            }
            *rests_at = None;
            if let Some(cell) = boards.cell_at(point) {
                tell_mode(&mut commands, Gesture::DragTo(cell));
            }
        }
        Some(Grip::Board { from, centre, cell_size, is_click, .. }) => {
            if from.distance(point) > slack {
                *is_click = false;
            }
            if !*is_click {
                // A point is x and y, and a centre is a row and a column.
                let centre = *centre - (point - *from).yx() / *cell_size;
                commands.perform(ViewAction::DragTo(centre.x, centre.y));
            }
        }
        None => {}
    }
}

/// Ends the press, and tells the mode of its release or its click.
fn let_go<E: Debug + Clone + Reflect>(
    event: On<Pointer<E>>,
    boards: ShownBoards,
    mut pointing: ResMut<Pointing>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    if !boards.is_board(event.entity) {
        return;
    }
    match pointing.grip.take() {
        Some(Grip::Mode { .. }) => tell_mode(&mut commands, Gesture::Release),
        Some(Grip::Board { from, is_click: true, .. }) => {
            if let Some(cell) = boards.cell_at(from) {
                status.clear();
                tell_mode(&mut commands, Gesture::Click(cell));
            }
        }
        _ => {}
    }
}

/// Offers a gesture to the current mode, and performs any action that the mode returns.
fn tell_mode(commands: &mut Commands, gesture: Gesture) {
    commands.queue(move |world: &mut World| {
        if let Some(action) = mode::current(world).on_cell(world, gesture) {
            world.perform(action);
        }
    });
}

/// Zooms by one step once the scrolling has added up to a notch.
fn turn_wheel(wheel: On<Pointer<Scroll>>, boards: ShownBoards, mut pointing: ResMut<Pointing>, mut commands: Commands) {
    let Some((side, point)) = boards.target_of(&wheel) else { return };
    pointing.notches += match wheel.unit {
        MouseScrollUnit::Line => wheel.y,
        MouseScrollUnit::Pixel => wheel.y / PIXELS_A_NOTCH,
    };
    if pointing.notches.abs() < 1.0 {
        return;
    }
    let is_inwards = pointing.notches > 0.0;
    pointing.notches = 0.0;
    let cell = boards.on(side).and_then(|shown| shown.cell_at(point));
    commands.perform_for_user(if is_inwards { ViewAction::ZoomIn(cell) } else { ViewAction::ZoomOut });
}

/// Clears the status line's message when the pointer moves onto another cell, so that the line describes that cell. A
/// cell that slides under a still pointer leaves the message alone.
fn move_over(movement: On<Pointer<Move>>, boards: ShownBoards, pointing: Res<Pointing>, mut status: ResMut<Status>) {
    let Some((_, point)) = boards.target_of(&movement) else { return };
    let cell = boards.cell_at(point);
    if pointing.grip.is_none() && cell.is_some() && cell != pointing.cell {
        status.clear();
    }
}

/// Finds the cell under the mouse. It runs in every frame, since the board can change under a still pointer.
fn find_cell(
    hovered: Res<HoverMap>,
    pointers: Query<(&PointerId, &PointerLocation)>,
    boards: ShownBoards,
    stand_ins: Query<&StandsForCell>,
    mut pointing: ResMut<Pointing>,
) {
    let mut under_any_pointer = hovered.values().flat_map(|hits| hits.keys());
    pointing.stood_for = under_any_pointer.find_map(|hit| stand_ins.get(*hit).ok()).map(|stand_in| stand_in.0);

    let is_on_board = hovered.get(&PointerId::Mouse).is_some_and(|hits| hits.keys().any(|hit| boards.is_board(*hit)));
    let mouse = pointers.iter().find(|(id, _)| id.is_mouse()).and_then(|(_, pointer)| pointer.location());
    pointing.cell = match mouse {
        Some(mouse) if is_on_board => boards.cell_at(boards.screen.point(mouse)),
        _ => None,
    };
}
