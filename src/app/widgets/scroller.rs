//! Content that scrolls by the wheel, by its bar, by a finger and by keys.

use super::element::colour;
use super::focus::is_within_reach;
use super::scale::{FINGER_SLACK, area_of};
use super::{Element, Ui, column};
use crate::app::state::Way;
use crate::app::state::action::Perform;
use crate::app::state::settings::Settings;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};

const BAR_WIDTH: f32 = 8.0;
const LEAST_THUMB: f32 = 24.0;
/// How far one key press scrolls, in units.
const KEY_STEP: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TapGuard>().add_observer(scroll_by_finger);
    app.add_observer(|_: On<Pointer<Press>>, mut tap_guard: ResMut<TapGuard>| tap_guard.is_blocking = false);
    app.add_systems(
        PostUpdate,
        (add_thumbs.before(UiSystems::Prepare), (show_bars, keep_in_view).after(UiSystems::Layout)),
    );
}

/// The role of the element that shows a part of its content.
#[derive(Component, Clone, PartialEq)]
#[require(ScrollArea, Pickable, Following)]
pub struct Scroller;

/// The layout in which a scroller last showed its [`KeptInView`] lines, or `None` once the user has scrolled away.
#[derive(Component, Default)]
struct Following(Option<KeptLayout>);

/// A scroller's height, and where its kept lines begin and end. All are in units, from the top of the content.
#[derive(Clone, Copy, PartialEq)]
struct KeptLayout {
    height: f32,
    top: f32,
    bottom: f32,
}

/// The role of the strip that the thumb slides in. Its scroller is the first child of its parent.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable, Visibility::Hidden)]
struct Bar;

/// The role of a line that is scrolled into view when it appears. It stays in view while the layout changes, until the
/// user scrolls away.
#[derive(Component, Clone, PartialEq)]
pub struct KeptInView {
    pub line: usize,
}

impl Ui<'_> {
    /// Lets `content` scroll. The bar lies in the padding to the right, and shows only when the content does not fit.
    pub fn scroller(&self, content: Element) -> Element {
        let shrinking = || column(0.0).least_height(0.0).style(|node| node.flex_shrink = 1.0);
        // The content is clipped, or else a growing paragraph would count as tall as it would be at zero width.
        let content = content.clipping();
        let window = shrinking().style(|node| node.overflow = Overflow::scroll_y()).role(Scroller).child(content);
        let beside = UiRect::new(Val::Auto, px(-BAR_WIDTH - self.space.hair), px(0), px(0));
        let bar = Element::default().pinned(beside).width(px(BAR_WIDTH)).role(Bar);
        shrinking().child(window).child(bar)
    }
}

/// Makes each new bar a Bevy scrollbar, with a thumb.
fn add_thumbs(bars: Query<(Entity, &ChildOf), Added<Bar>>, families: Query<&Children>, mut commands: Commands) {
    for (bar, parent) in &bars {
        let Ok(siblings) = families.get(parent.parent()) else { continue };
        let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(BAR_WIDTH / 2.0)), ..default() };
        let scrollbar = Scrollbar::new(siblings[0], ControlOrientation::Vertical, LEAST_THUMB);
        commands.entity(bar).insert(scrollbar).with_child((thumb, Pickable::default()));
    }
}

/// Shows the bar of each scroller whose content does not fit, and colours the thumbs for the theme.
fn show_bars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    mut thumbs: Query<&mut BackgroundColor, With<ScrollbarThumb>>,
    nodes: Query<&ComputedNode>,
    settings: Res<Settings>,
) {
    for (bar, mut visibility) in &mut bars {
        let is_needed = nodes.get(bar.target).is_ok_and(|scroller| scroll_range(scroller) > 1.0);
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
    }
    for mut thumb in &mut thumbs {
        thumb.set_if_neq(BackgroundColor(colour(settings.theme.palette().muted)));
    }
}

/// Keeps a finger that has scrolled or pinched from pressing the button that it lifts from.
#[derive(Resource, Default)]
pub struct TapGuard {
    /// Set by a scroll or a pinch, and cleared by the next press.
    pub is_blocking: bool,
}

fn scroll_by_finger(
    mut drag: On<Pointer<Drag>>,
    mut scrollers: Query<(&ComputedNode, &mut ScrollPosition), With<Scroller>>,
    mut tap_guard: ResMut<TapGuard>,
    scale: Res<UiScale>,
) {
    if drag.pointer_id.is_touch()
        && let Ok((node, mut position)) = scrollers.get_mut(drag.entity)
        && scroll_range(node) > 1.0
    {
        position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, scroll_range(node));
        if drag.distance.y.abs() / scale.0 > FINGER_SLACK {
            tap_guard.is_blocking = true;
        }
        drag.propagate(false);
    }
}

/// Scrolls to the [`KeptInView`] lines when they appear, or when the layout changes while they are in view.
///
/// Bevy's `ScrollIntoView` takes one entity. Sent for several in a frame, it adds up their distances, and overshoots.
fn keep_in_view(
    mut scrollers: Query<(Entity, &ComputedNode, &UiGlobalTransform, &mut ScrollPosition, &mut Following)>,
    kept_lines: Query<(Entity, Ref<KeptInView>, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
) {
    for (scroller, node, transform, mut position, mut following) in &mut scrollers {
        let mut areas = Vec::new();
        let mut has_appeared = false;
        for (line, kept, line_node, line_transform) in &kept_lines {
            if parents.iter_ancestors(line).any(|ancestor| ancestor == scroller) {
                areas.push(area_of(line_node, line_transform));
                has_appeared |= kept.is_changed();
            }
        }
        let Some(area) = areas.into_iter().reduce(|all, each| all.union(each)) else { continue };

        let in_units = |pixels: f32| pixels.round() * node.inverse_scale_factor;
        let content_top = area_of(node, transform).min.y - node.scroll_position.y;
        let top = in_units(area.min.y - content_top);
        let bottom = in_units(area.max.y - content_top);
        let height = in_units(node.size.y);
        let layout = KeptLayout { height, top, bottom };

        if has_appeared || following.0.is_some_and(|before| before != layout) {
            let scrolled = in_units(node.scroll_position.y);
            position.y = scrolled.max(bottom - height).min(top).clamp(0.0, scroll_range(node));
        }
        let is_in_view = top < position.y + height && bottom > position.y;
        following.0 = is_in_view.then_some(layout);
    }
}

/// Scrolls back to the [`KeptInView`] lines, by marking them as new.
pub fn return_to_kept(mut kept_lines: Query<&mut KeptInView>) {
    for mut line in &mut kept_lines {
        line.set_changed();
    }
}

/// Returns how far a scroller can scroll, in units.
fn scroll_range(scroller: &ComputedNode) -> f32 {
    (scroller.content_size.y - scroller.size.y).max(0.0) * scroller.inverse_scale_factor
}

/// The action that scrolls the first scroller that no dialog covers, by a step or to an end.
#[derive(Clone, Copy, PartialEq)]
pub enum ScrollKey {
    Step(Way),
    End(Way),
}

impl Perform for ScrollKey {
    fn perform(&self, world: &mut World) {
        let step = match self {
            Self::Step(Way::Back) => -KEY_STEP,
            Self::Step(Way::Forward) => KEY_STEP,
            Self::End(Way::Back) => f32::MIN,
            Self::End(Way::Forward) => f32::MAX,
        };
        let mut scrollers = world.query_filtered::<(Entity, &ComputedNode), With<Scroller>>();
        let Some((scroller, node)) = scrollers.iter(world).find(|(entity, _)| is_within_reach(world, *entity)) else {
            return;
        };
        let range = scroll_range(node);
        if let Some(mut position) = world.get_mut::<ScrollPosition>(scroller) {
            position.y = (position.y.min(range) + step).clamp(0.0, range);
        }
    }
}
