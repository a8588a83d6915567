//! The keyboard's focus. Bevy holds it and finds the next button; the table of keys says when.

use super::button::Control;
use crate::app::state::Way;
use crate::app::state::action::{Perform, PerformActions};
use bevy::input_focus::tab_navigation::{NavAction, TabGroup, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::ScrollIntoView;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Pointer<Press>>, mut focus: ResMut<InputFocus>| focus.clear());
    app.add_systems(PostUpdate, release_despawned);
}

/// The role of the whole screen.
#[derive(Component, Clone, PartialEq)]
#[require(TabGroup)]
pub struct Root;

/// The role of a layer that keeps the pointer and the keyboard from all under it. Each has a number of its own.
#[derive(Component, Clone, PartialEq)]
#[require(TabGroup::modal(), Pickable)]
pub struct Modal(pub u64);

/// Whether no modal layer covers this entity.
pub fn is_within_reach(world: &World, entity: Entity) -> bool {
    let mut lineage = std::iter::successors(Some(entity), |child| Some(world.get::<ChildOf>(*child)?.parent()));
    modal(world).is_none_or(|modal| lineage.any(|ancestor| ancestor == modal))
}

fn modal(world: &World) -> Option<Entity> {
    world.try_query_filtered::<Entity, With<Modal>>()?.iter(world).next()
}

fn focused_button(world: &World) -> Option<Entity> {
    let focused = world.resource::<InputFocus>().get()?;
    (world.get::<Control>(focused).is_some() && is_within_reach(world, focused)).then_some(focused)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Move(Way),
    Press,
    Clear,
}

impl Perform for Focus {
    fn perform(&self, world: &mut World) {
        let button = focused_button(world);
        match *self {
            Self::Move(way) => _ = world.run_system_cached_with(move_focus, (way, button, modal(world))),
            Self::Press => {
                let enabled = button.filter(|button| world.get::<InteractionDisabled>(*button).is_none());
                if let Some(Control(action)) = enabled.and_then(|button| world.get(button)).cloned() {
                    world.perform(action);
                }
            }
            Self::Clear => world.resource_mut::<InputFocus>().clear(),
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        matches!(self, Self::Move(_)) || focused_button(world).is_some()
    }
}

fn move_focus(
    In((way, from, modal)): In<(Way, Option<Entity>, Option<Entity>)>,
    navigation: TabNavigation,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let action = match way {
        Way::Back => NavAction::Previous,
        Way::Forward => NavAction::Next,
    };
    let next = match (from, modal) {
        (None, Some(modal)) => navigation.initialize(modal, action),
        (None, None) => navigation.navigate(&InputFocus::default(), action),
        (Some(_), _) => navigation.navigate(&focus, action),
    };
    if let Ok(entity) = next {
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity });
    }
}

/// Bevy tells a screen reader nothing while the focus is on an entity that it cannot describe.
fn release_despawned(mut focus: ResMut<InputFocus>, controls: Query<(), With<Control>>) {
    if focus.get().is_some_and(|focused| !controls.contains(focused)) {
        focus.clear();
    }
}
