//! The pointer on a board: pointing at a cell, clicking, dragging and the wheel.

use super::mode::{self, Gesture};
use super::pinching::{self, Pinch};
use crate::app::board::framing::BoardArea;
use crate::app::board::view::ViewAction;
use crate::app::board::{Board, Shown};
use crate::app::state::action::PerformActions;
use crate::app::state::status::Status;
use crate::app::widgets::scale::{FINGER_SLACK, Screen};
use crate::rules::Cell;
use crate::simulation::{Phase, Side};
use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;
use std::fmt::Debug;

/// A press that travels further than this many units is a drag, not a click.
const CLICK_SLACK: f32 = 6.0;
/// A touchpad scrolls in pixels, of which this many count as one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>()
        .add_observer(on_board(press))
        .add_observer(on_board(drag))
        .add_observer(on_board(turn_wheel))
        .add_observer(on_board(move_over))
        // A release goes to what is under the pointer, and the end of a drag to where it began.
        .add_observer(on_board(let_go::<Release>))
        .add_observer(on_board(let_go::<DragEnd>))
        .add_observer(on_board(let_go::<Cancel>))
        .add_systems(Update, (find_cell, begin_pinch.run_if(is_second_finger_down)).before(Phase::Scenes));
}

#[derive(Resource, Default)]
pub struct Pointing {
    /// The cell of the first board that the mouse is over.
    pub cell: Option<Cell>,
    grip: Option<Grip>,
    /// Scrolling that has not yet added up to a step of zoom.
    notches: f32,
}

#[derive(Clone, Copy)]
enum Grip {
    /// The mode has the drag, which begins once the pointer has left the place of the press.
    Mode {
        rests_at: Option<Vec2>,
    },
    Board {
        side: Side,
        from: Vec2,
        centre: Vec2,
        cell_size: f32,
        is_click: bool,
    },
}

/// An observer that calls `handle` with the board and the point, in physical pixels.
fn on_board<E: Debug + Clone + Reflect>(
    handle: fn(&mut World, Side, Vec2, E),
) -> impl Fn(On<Pointer<E>>, Query<&BoardArea>, Res<Screen>, Commands) {
    move |pointer, areas, screen, mut commands| {
        if let Ok(&BoardArea(side)) = areas.get(pointer.entity) {
            let point = screen.point(&pointer.pointer_location);
            let event = pointer.event.clone();
            commands.queue(move |world: &mut World| handle(world, side, point, event));
        }
    }
}

fn cell_at(world: &World, point: Vec2) -> Option<Cell> {
    Shown::on(Side::First, world)?.cell_at(point)
}

/// Among small cells the robot is drawn larger than its own, and all of it can be taken hold of.
fn robot_at(world: &World, point: Vec2) -> Option<Cell> {
    let Shown { scene, viewport, corner, .. } = Shown::on(Side::First, world)?;
    let distance = (*corner + Vec2::from(viewport.place_of(scene.robot.cell))).distance(point);
    (distance <= viewport.least_robot() / 2.0).then_some(scene.robot.cell)
}

fn press(world: &mut World, side: Side, point: Vec2, press: Press) {
    if world.contains_resource::<Pinch>() || is_second_finger_down(world) {
        return;
    }
    let is_primary = press.button == PointerButton::Primary;
    let cell = robot_at(world, point).or_else(|| cell_at(world, point)).filter(|_| is_primary);
    if let Some(action) = cell.and_then(|cell| mode::current(world).on_cell(world, Gesture::Press(cell))) {
        world.resource_mut::<Pointing>().grip = Some(Grip::Mode { rests_at: Some(point) });
        return world.perform_for_user(action);
    }
    let Some(viewport) = Shown::on(side, world).map(|shown| shown.viewport) else { return };
    let centre = viewport.centre().into();
    let grip = Grip::Board { side, from: point, centre, cell_size: viewport.cell_size(), is_click: is_primary };
    world.resource_mut::<Pointing>().grip = Some(grip);
}

/// Wherever it has landed: on a phone, the board is often narrower than a hand's spread.
fn is_second_finger_down(world: &World) -> bool {
    world.resource::<Pointing>().grip.is_some() && pinching::has_two_fingers(world)
}

fn begin_pinch(world: &mut World) {
    match world.resource_mut::<Pointing>().grip.take() {
        Some(Grip::Mode { .. }) => {
            tell_mode(world, Gesture::Abandon);
            pinching::take_hold(world, Side::First);
        }
        Some(Grip::Board { side, .. }) => pinching::take_hold(world, side),
        None => {}
    }
}

fn drag(world: &mut World, _: Side, point: Vec2, _: Drag) {
    let is_finger = world.resource::<Touches>().iter().next().is_some();
    let slack = if is_finger { FINGER_SLACK } else { CLICK_SLACK } * world.resource::<Screen>().unit;
    match &mut world.resource_mut::<Pointing>().into_inner().grip {
        Some(Grip::Mode { rests_at: Some(place) }) if place.distance(point) <= slack => {}
        Some(Grip::Mode { rests_at }) => {
            *rests_at = None;
            if let Some(cell) = cell_at(world, point) {
                tell_mode(world, Gesture::DragTo(cell));
            }
        }
        Some(Grip::Board { from, centre, cell_size, is_click, .. }) => {
            *is_click &= from.distance(point) <= slack;
            if !*is_click {
                let centre = *centre - (point - *from).yx() / *cell_size;
                world.perform(ViewAction::DragTo(centre.x, centre.y));
            }
        }
        None => {}
    }
}

fn let_go<E>(world: &mut World, _: Side, _: Vec2, _: E) {
    match world.resource_mut::<Pointing>().grip.take() {
        Some(Grip::Mode { .. }) => tell_mode(world, Gesture::Release),
        Some(Grip::Board { from, is_click: true, .. }) => {
            if let Some(cell) = cell_at(world, from) {
                world.resource_mut::<Status>().clear();
                tell_mode(world, Gesture::Click(cell));
            }
        }
        _ => {}
    }
}

fn tell_mode(world: &mut World, gesture: Gesture) {
    if let Some(action) = mode::current(world).on_cell(world, gesture) {
        world.perform(action);
    }
}

fn turn_wheel(world: &mut World, side: Side, point: Vec2, wheel: Scroll) {
    let mut pointing = world.resource_mut::<Pointing>();
    pointing.notches += match wheel.unit {
        MouseScrollUnit::Line => wheel.y,
        MouseScrollUnit::Pixel => wheel.y / PIXELS_A_NOTCH,
    };
    if pointing.notches.abs() < 1.0 {
        return;
    }
    let is_inwards = std::mem::take(&mut pointing.notches) > 0.0;
    let cell = Shown::on(side, world).and_then(|shown| shown.cell_at(point));
    world.perform_for_user(if is_inwards { ViewAction::ZoomIn(cell) } else { ViewAction::ZoomOut });
}

/// A cell that the user points at takes over the status line. One that slides under a still pointer does not.
fn move_over(world: &mut World, _: Side, point: Vec2, _: Move) {
    let pointing = world.resource::<Pointing>();
    if pointing.grip.is_none() && cell_at(world, point).is_some_and(|cell| Some(cell) != pointing.cell) {
        world.resource_mut::<Status>().clear();
    }
}

/// Every frame, since the board can change under a still pointer.
fn find_cell(
    hovered: Res<HoverMap>,
    pointers: Query<(&PointerId, &PointerLocation)>,
    areas: Query<(), With<BoardArea>>,
    boards: Query<&Board>,
    screen: Res<Screen>,
    mut pointing: ResMut<Pointing>,
) {
    let is_on_board = hovered.get(&PointerId::Mouse).is_some_and(|hits| hits.keys().any(|hit| areas.contains(*hit)));
    let mouse =
        pointers.iter().find(|(id, _)| id.is_mouse() && is_on_board).and_then(|(_, pointer)| pointer.location());
    let shown = boards.iter().find(|board| board.side == Side::First).and_then(|board| board.shown.as_ref());
    pointing.cell = mouse.zip(shown).and_then(|(mouse, shown)| shown.cell_at(screen.point(mouse)));
}
