//! The mouse: clicks, drags and the wheel.

use crate::app::Action;
use crate::app::board::view::ViewAction;
use crate::app::board::{Board, Shown, Side};
use crate::app::modes::Mode;
use crate::app::modes::edit::EditAction;
use crate::app::modes::predict::PredictAction;
use crate::app::playback::{Playhead, Transport};
use crate::app::ui::element::Role;
use crate::app::ui::status::Status;
use crate::app::ui::targets::{Focus, Layout, Scrolling};
use crate::rules::Cell;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;

/// A press that travels further than this many pixels is a drag, not a click.
const CLICK_SLACK: f32 = 6.0;
/// A touchpad scrolls in pixels, of which this many count as one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

#[derive(Resource, Default)]
pub struct Pointer {
    /// In physical pixels, while it is over the window.
    position: Option<Vec2>,
    has_moved: bool,
    drag: Option<Drag>,
    /// Scrolling that has not yet added up to a step of zoom.
    notches: f32,
    pub hovered: Option<Entity>,
    /// The cell of the first board that it is over.
    pub cell: Option<Cell>,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }
}

#[derive(Clone, Copy)]
enum Drag {
    Timeline(Rect),
    Painting,
    Board { from: Vec2, centre: Vec2, cell_size: f32, is_click: bool },
}

pub(super) fn on_event(
    In(event): In<WindowEvent>,
    mut pointer: ResMut<Pointer>,
    (layout, boards, mode): (Layout, Query<&Board>, Res<Mode>),
    playhead: Single<&Playhead>,
    mut focus: ResMut<Focus>,
    mut scrolling: ResMut<Scrolling>,
) -> Option<Action> {
    let first = shown(&boards, Side::First);
    match event {
        WindowEvent::CursorMoved(moved) => {
            let point = *pointer.position.insert(moved.position * layout.window.scale_factor());
            pointer.has_moved = pointer.drag.is_none();
            dragged(pointer.drag.as_mut()?, point, first)
        }
        WindowEvent::CursorLeft(_) => {
            pointer.position = None;
            None
        }
        WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
            let point = pointer.position?;
            let (_, role, area) = layout.target_at(point)?;
            focus.clear();
            pointer.has_moved = false;
            match (role, input.button == MouseButton::Left) {
                (Role::Button { action, .. }, true) => Some(action.clone()),
                (Role::Backdrop, true) => Some(Action::Close),
                (Role::Timeline, true) => dragged(pointer.drag.insert(Drag::Timeline(area)), point, first),
                (Role::Board(_), true) if *mode == Mode::Edit => {
                    let cell = first?.cell_at(point)?;
                    pointer.drag = Some(Drag::Painting);
                    Some(EditAction::Press(cell).into())
                }
                (Role::Board(side), is_click) => {
                    let viewport = shown(&boards, *side)?.viewport;
                    let (centre, cell_size) = (viewport.centre().into(), viewport.cell_size());
                    pointer.drag = Some(Drag::Board { from: point, centre, cell_size, is_click });
                    None
                }
                _ => None,
            }
        }
        WindowEvent::MouseButtonInput(_) => match (pointer.drag.take()?, *mode) {
            (Drag::Painting, _) => Some(EditAction::Release.into()),
            (Drag::Board { from, is_click: true, .. }, Mode::Watch) => {
                Some(Transport::Seek(playhead.analysis.fate(first?.cell_at(from)?).tick()?).into())
            }
            (Drag::Board { from, is_click: true, .. }, Mode::Predict) => {
                Some(PredictAction::Pick(first?.cell_at(from)?).into())
            }
            _ => None,
        },
        WindowEvent::MouseWheel(wheel) => {
            let point = pointer.position?;
            let (_, Role::Board(side), _) = layout.target_at(point)? else {
                scrolling.scroll(&layout.targets, -PIXELS_A_NOTCH * notches(wheel));
                return None;
            };
            pointer.notches += notches(wheel);
            if pointer.notches.abs() < 1.0 {
                return None;
            }
            let inwards = std::mem::take(&mut pointer.notches) > 0.0;
            Some(
                if inwards { ViewAction::ZoomIn(shown(&boards, *side)?.cell_at(point)) } else { ViewAction::ZoomOut }
                    .into(),
            )
        }
        _ => None,
    }
}

fn dragged(drag: &mut Drag, point: Vec2, board: Option<&Shown>) -> Option<Action> {
    match drag {
        Drag::Timeline(track) => {
            Some(Transport::Scrub(((point.x - track.min.x) / track.width()).clamp(0.0, 1.0).into()).into())
        }
        Drag::Painting => Some(EditAction::DragTo(board?.cell_at(point)?).into()),
        Drag::Board { from, centre, cell_size, is_click } => {
            *is_click &= from.distance(point) <= CLICK_SLACK;
            let centre = *centre - (point - *from).yx() / *cell_size;
            (!*is_click).then(|| ViewAction::CentreOn(centre.x, centre.y).into())
        }
    }
}

fn notches(wheel: MouseWheel) -> f32 {
    if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_A_NOTCH }
}

fn shown<'a>(boards: &'a Query<&Board>, side: Side) -> Option<&'a Shown> {
    boards.iter().find(|board| board.side == side)?.shown.as_ref()
}

/// Every frame, since the screen can change under a still pointer.
pub(super) fn hover(mut pointer: ResMut<Pointer>, layout: Layout, boards: Query<&Board>, mut status: ResMut<Status>) {
    let before = pointer.cell;
    let target = pointer.position.and_then(|point| Some((point, layout.target_at(point)?)));
    pointer.hovered = target.map(|(_, (entity, ..))| entity);
    pointer.cell = match target {
        Some((point, (_, Role::Board(Side::First), _))) => {
            shown(&boards, Side::First).and_then(|board| board.cell_at(point))
        }
        _ => None,
    };
    // A cell that the user points at takes over the status line; one that slides under the pointer does not.
    if std::mem::take(&mut pointer.has_moved) && pointer.cell.is_some() && pointer.cell != before {
        status.clear();
    }
}
