//! The parts of the screen that respond: where they are, which has the focus, and how far they scroll.

use super::element::{Pane, Role};
use crate::app::board::Side;
use crate::app::playback::Way;
use crate::app::{Action, Present};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::CalculatedClip;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Targets>().init_resource::<Focus>().init_resource::<Scrolling>();
    app.add_systems(Update, scroll.in_set(Present::Frame));
}

/// From the bottom of the screen's layers to the top.
#[derive(Resource, Default)]
pub struct Targets(pub Vec<(Entity, Role)>);

impl Targets {
    /// Those that no dialog covers.
    pub fn live(&self) -> &[(Entity, Role)] {
        &self.0[self.0.iter().rposition(|(_, role)| matches!(role, Role::Backdrop)).unwrap_or(0)..]
    }

    pub fn role(&self, entity: Entity) -> Option<&Role> {
        self.live().iter().find_map(|(other, role)| (*other == entity).then_some(role))
    }
}

#[derive(SystemParam)]
pub struct Layout<'w, 's> {
    pub targets: Res<'w, Targets>,
    pub window: Single<'w, 's, &'static Window>,
    scale: Res<'w, UiScale>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>)>,
}

impl Layout<'_, '_> {
    /// Physical pixels to a unit of the interface.
    pub fn unit(&self) -> f32 {
        self.scale.0 * self.window.scale_factor()
    }

    /// The visible part, in physical pixels.
    pub fn area(&self, entity: Entity) -> Option<Rect> {
        let (node, transform, clip) = self.nodes.get(entity).ok()?;
        let area = Rect::from_center_size(transform.translation, node.size);
        Some(clip.map_or(area, |clip| area.intersect(clip.clip))).filter(|area| !area.is_empty())
    }

    pub fn board_area(&self, side: Side) -> Option<Rect> {
        self.area(self.targets.0.iter().find(|(_, role)| matches!(role, Role::Board(other) if *other == side))?.0)
    }

    pub fn target_at(&self, point: Vec2) -> Option<(Entity, &Role, Rect)> {
        let mut targets = self.targets.live().iter().rev();
        targets
            .find_map(|(entity, role)| Some((*entity, role, self.area(*entity).filter(|area| area.contains(point))?)))
    }
}

/// The button that Enter would press.
#[derive(Resource, Default)]
pub struct Focus(pub Option<Entity>);

impl Focus {
    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn step(&mut self, targets: &Targets, way: Way) {
        let buttons = targets.live().iter().filter(|(_, role)| matches!(role, Role::Button { .. }));
        let mut buttons: Vec<_> = buttons.map(|(entity, _)| *entity).collect();
        if way == Way::Back {
            buttons.reverse();
        }
        let next =
            buttons.iter().position(|button| Some(*button) == self.0).map_or(0, |place| (place + 1) % buttons.len());
        self.0 = buttons.get(next).copied();
    }

    pub fn action(&self, targets: &Targets) -> Option<Action> {
        match targets.role(self.0?)? {
            Role::Button { action, .. } => Some(action.clone()),
            _ => None,
        }
    }
}

/// For each [`Pane`], in units of the interface.
#[derive(Resource, Default)]
pub struct Scrolling(pub [Scroll; 2]);

#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub offset: f32,
    pub visible: f32,
    pub total: f32,
}

impl Scrolling {
    pub fn scroll(&mut self, targets: &Targets, by: f32) {
        for (_, role) in targets.live() {
            if let Role::Scroller(pane) = role {
                self.0[*pane as usize].offset += by;
            }
        }
    }
}

fn scroll(
    targets: Res<Targets>,
    mut scrolling: ResMut<Scrolling>,
    mut panes: Query<(&ComputedNode, &Children, &mut ScrollPosition)>,
    contents: Query<&ComputedNode>,
) {
    for pane in [Pane::Body, Pane::Dialog] {
        let scroller = targets.0.iter().find(|(_, role)| matches!(role, Role::Scroller(other) if *other == pane));
        let scroll = &mut scrolling.0[pane as usize];
        let Some((node, children, mut position)) = scroller.and_then(|(entity, _)| panes.get_mut(*entity).ok()) else {
            *scroll = Scroll::default();
            continue;
        };
        // Not `content_size`, which may count a growing paragraph as it would wrap at no width at all.
        let content = contents.iter_many(children).map(|content| content.size.y).sum();
        let [visible, total] = [node.size.y, content].map(|pixels| pixels * node.inverse_scale_factor);
        *scroll = Scroll { offset: scroll.offset.min(total - visible).max(0.0), visible, total };
        if position.y != scroll.offset {
            position.y = scroll.offset;
        }
    }
}
