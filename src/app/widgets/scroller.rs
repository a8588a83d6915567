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
const KEY_STEP: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swipe>().add_observer(swipe);
    app.add_observer(|_: On<Pointer<Press>>, mut swipe: ResMut<Swipe>| swipe.is_no_tap = false);
    app.add_systems(PostUpdate, (fit_thumbs.before(UiSystems::Prepare), (show_bars, follow).after(UiSystems::Layout)));
}

/// The role of the window onto the content.
#[derive(Component, Clone, PartialEq)]
#[require(ScrollArea, Pickable, ShowsKept)]
pub struct Scroller;

/// The scroller's height and the place of what it keeps in view, for as long as the user has not scrolled away from that.
#[derive(Component, Default)]
struct ShowsKept(Option<(f32, Vec2)>);

/// The role of the strip that the thumb slides in. The scroller is its first sibling.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable, Visibility::Hidden)]
struct Bar;

/// The role of a line that is scrolled into view when it appears. It stays there while the layout changes round it.
#[derive(Component, Clone, PartialEq)]
pub struct KeptInView {
    pub line: usize,
}

impl Ui<'_> {
    /// Lets `content` scroll. The bar lies in the padding to its right, and shows when there is more than fits.
    pub fn scroller(&self, content: Element) -> Element {
        let shrinking = || column(0.0).least_height(0.0).style(|node| node.flex_shrink = 1.0);
        // Unclipped, a growing paragraph would count as tall as it would be at no width at all.
        let content = content.clipping();
        let window = shrinking().style(|node| node.overflow = Overflow::scroll_y()).role(Scroller).child(content);
        let beside = UiRect::new(Val::Auto, px(-BAR_WIDTH - self.space.hair), px(0), px(0));
        let bar = Element::default().pinned(beside).width(px(BAR_WIDTH)).role(Bar);
        shrinking().child(window).child(bar)
    }
}

fn fit_thumbs(bars: Query<(Entity, &ChildOf), Added<Bar>>, families: Query<&Children>, mut commands: Commands) {
    for (bar, parent) in &bars {
        let Ok(siblings) = families.get(parent.parent()) else { continue };
        let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(BAR_WIDTH / 2.0)), ..default() };
        let scrollbar = Scrollbar::new(siblings[0], ControlOrientation::Vertical, LEAST_THUMB);
        commands.entity(bar).insert(scrollbar).with_child((thumb, Pickable::default()));
    }
}

fn show_bars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    mut thumbs: Query<&mut BackgroundColor, With<ScrollbarThumb>>,
    nodes: Query<&ComputedNode>,
    settings: Res<Settings>,
) {
    for (bar, mut visibility) in &mut bars {
        let is_needed = nodes.get(bar.target).is_ok_and(|scroller| range(scroller) > 1.0);
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
    }
    for mut thumb in &mut thumbs {
        thumb.set_if_neq(BackgroundColor(colour(settings.theme.palette().muted)));
    }
}

#[derive(Resource, Default)]
pub struct Swipe {
    /// The finger has scrolled or pinched, so the button that it lifts from is not being pressed.
    pub is_no_tap: bool,
}

fn swipe(
    mut drag: On<Pointer<Drag>>,
    mut scrollers: Query<(&ComputedNode, &mut ScrollPosition), With<Scroller>>,
    mut swipe: ResMut<Swipe>,
    scale: Res<UiScale>,
) {
    if drag.pointer_id.is_touch()
        && let Ok((node, mut position)) = scrollers.get_mut(drag.entity)
        && range(node) > 1.0
    {
        position.y = (position.y - drag.delta.y / scale.0).clamp(0.0, range(node));
        swipe.is_no_tap |= drag.distance.y.abs() / scale.0 > FINGER_SLACK;
        drag.propagate(false);
    }
}

/// Bevy's `ScrollIntoView` takes one entity. Sent for several in a frame, it adds up their distances, and overshoots.
fn follow(
    mut scrollers: Query<(Entity, &ComputedNode, &UiGlobalTransform, &mut ScrollPosition, &mut ShowsKept)>,
    kept: Query<(Entity, Ref<KeptInView>, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
) {
    for (scroller, node, transform, mut position, mut shows_kept) in &mut scrollers {
        let own: Vec<_> =
            kept.iter().filter(|(line, ..)| parents.iter_ancestors(*line).any(|it| it == scroller)).collect();
        let areas = own.iter().map(|(_, _, node, transform)| area_of(node, transform));
        let Some(area) = areas.reduce(|all, each| all.union(each)) else { continue };

        // These are in units, from the top of the content.
        let origin = area_of(node, transform).min.y - node.scroll_position.y;
        let [top, bottom, scrolled, height] =
            [area.min.y - origin, area.max.y - origin, node.scroll_position.y, node.size.y]
                .map(|pixels| pixels.round() * node.inverse_scale_factor);
        let layout = (height, Vec2::new(top, bottom));
        let has_appeared = own.iter().any(|(_, line, ..)| line.is_changed());
        if has_appeared || shows_kept.0.is_some_and(|before| before != layout) {
            position.y = scrolled.max(bottom - height).min(top).clamp(0.0, range(node));
        }
        shows_kept.0 = (top < position.y + height && bottom > position.y).then_some(layout);
    }
}

/// Brings back the lines that are kept in view, if the user has scrolled away from them.
pub fn return_to_kept(mut kept: Query<&mut KeptInView>) {
    kept.iter_mut().for_each(|mut line| line.set_changed());
}

/// How far it can scroll, in units.
fn range(scroller: &ComputedNode) -> f32 {
    (scroller.content_size.y - scroller.size.y).max(0.0) * scroller.inverse_scale_factor
}

/// Scrolls what no dialog covers.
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
        let reached = scrollers.iter(world).find(|(entity, _)| is_within_reach(world, *entity));
        if let Some((entity, range)) = reached.map(|(entity, node)| (entity, range(node)))
            && let Some(mut position) = world.get_mut::<ScrollPosition>(entity)
        {
            position.y = (position.y.min(range) + step).clamp(0.0, range);
        }
    }
}
