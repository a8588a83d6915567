//! Follows a line that is dragged, and finds where it would land. The loop changes only when the line is dropped.
//!
//! The mouse drags a line by any part. A finger drags it by its grip, since elsewhere a finger scrolls.

use super::actions::LineAction;
use super::state::Landing;
use crate::app::modes::course::attempt::Attempt;
use crate::app::state::action::PerformActions;
use crate::app::widgets::scale::{Screen, area_of};
use crate::app::widgets::scroller::TapGuard;
use crate::lesson::solution::Purpose;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The width of one level of indentation, in units.
pub const INDENT: f32 = 20.0;
/// A press that travels less than this many units is a click.
const CLICK_SLACK: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow).add_observer(drop_line);
    app.add_observer(|_: On<Pointer<Cancel>>, mut commands: Commands| commands.remove_resource::<Dragged>());
}

/// The role of the whole step, from whose corner a dragged line is placed.
#[derive(Component, Clone, PartialEq)]
pub struct Workspace;

/// The role of the pane that holds the loop. A line that is dropped outside it goes to the tray.
#[derive(Component, Clone, PartialEq)]
pub struct LoopPane;

/// The role of a line's box, in the loop or in the tray. It does not include the line's indentation.
#[derive(Component, Clone, PartialEq)]
pub struct LineBox(pub Purpose);

#[derive(Component, Clone, PartialEq)]
#[require(Pickable)]
pub struct Grip;

/// This resource exists while a line is being dragged.
#[derive(Resource)]
pub struct Dragged {
    pub line: Purpose,
    /// Where the line's top left corner is, in units from the workspace's.
    pub corner: Vec2,
    /// Where the line would land, or `None` if it would go to the tray.
    pub landing: Option<Landing>,
}

type Placed = (&'static ComputedNode, &'static UiGlobalTransform);

/// Where the step's parts are on screen, in physical pixels.
#[derive(SystemParam)]
struct Layout<'w, 's> {
    workspace: Single<'w, 's, Placed, With<Workspace>>,
    pane: Single<'w, 's, Placed, With<LoopPane>>,
    boxes: Query<'w, 's, (&'static LineBox, Placed)>,
    screen: Res<'w, Screen>,
}

impl Layout<'_, '_> {
    fn area_of_line(&self, line: Purpose) -> Option<Rect> {
        let (_, (node, transform)) = self.boxes.iter().find(|(each, _)| each.0 == line)?;
        Some(area_of(node, transform))
    }
}

fn follow(
    mut drag: On<Pointer<Drag>>,
    layout: Layout,
    grips: Query<(), With<Grip>>,
    attempt: Res<Attempt>,
    mut tap_guard: ResMut<TapGuard>,
    mut commands: Commands,
) {
    let Ok((&LineBox(line), (node, transform))) = layout.boxes.get(drag.entity) else { return };
    let is_scrolling = drag.pointer_id.is_touch() && !grips.contains(drag.original_event_target());
    if is_scrolling || drag.button != PointerButton::Primary {
        return;
    }
    drag.propagate(false);
    let Screen { unit, scale_factor, .. } = *layout.screen;
    let travelled = drag.distance * scale_factor;
    if travelled.length() / unit < CLICK_SLACK && !tap_guard.is_blocking {
        return;
    }
    tap_guard.is_blocking = true;

    let pointer = layout.screen.point(&drag.pointer_location);
    let corner = area_of(node, transform).min + travelled;
    let pane = area_of(layout.pane.0, layout.pane.1);
    let landing = pane.inflate(INDENT * unit).contains(pointer).then(|| {
        let mut others = attempt.arranging.arrangement.clone();
        others.remove(line);
        let is_above = |other: Purpose| layout.area_of_line(other).is_some_and(|area| area.center().y < pointer.y);
        let index = others.lines.iter().take_while(|other| is_above(other.purpose)).count();
        // The loop's own body is one level in from the pane's edge.
        let levels = ((corner.x - pane.min.x) / unit / INDENT - 1.0).round().max(0.0) as usize;
        Landing { index, depth: levels.min(others.natural_depth(index)) }
    });
    let origin = area_of(layout.workspace.0, layout.workspace.1).min;
    commands.insert_resource(Dragged { line, corner: (corner - origin) / unit, landing });
}

fn drop_line(_: On<Pointer<DragEnd>>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        if let Some(Dragged { line, landing, .. }) = world.remove_resource() {
            world.perform_for_user(LineAction::Drop(line, landing));
        }
    });
}
