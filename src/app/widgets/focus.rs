//! The keyboard's focus. Bevy holds the focus and finds the next button, and the table of keys says when to move it.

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

/// The role of a layer that keeps the pointer and the keyboard from everything under it. Each dialog has a new number,
/// so that it does not reuse the last one's entities.
#[derive(Component, Clone, PartialEq)]
#[require(TabGroup::modal(), Pickable)]
pub struct Modal(pub u64);

/// Tests whether the user can reach this entity: either no modal layer is open, or the entity is inside it.
pub fn is_within_reach(world: &World, entity: Entity) -> bool {
    let Some(modal) = open_modal(world) else { return true };
    let mut lineage = std::iter::successors(Some(entity), |child| Some(world.get::<ChildOf>(*child)?.parent()));
    lineage.any(|ancestor| ancestor == modal)
}

fn open_modal(world: &World) -> Option<Entity> {
    world.try_query_filtered::<Entity, With<Modal>>()?.iter(world).next()
}

/// Returns the button that has the focus, unless a modal layer covers it.
fn focused_button(world: &World) -> Option<Entity> {
    let focused = world.resource::<InputFocus>().get()?;
    let is_button = world.get::<Control>(focused).is_some();
    if is_button && is_within_reach(world, focused) { Some(focused) } else { None }
}

/// An action on the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    /// Moves the focus to the previous or the next button.
    Move(Way),
    /// Presses the focused button.
    Press,
    Clear,
}

impl Perform for Focus {
    fn perform(&self, world: &mut World) {
        let button = focused_button(world);
        match *self {
            Self::Move(way) => _ = world.run_system_cached_with(move_focus, (way, button.is_some())),
            Self::Press => {
                if let Some(button) = button
                    && world.get::<InteractionDisabled>(button).is_none()
                    && let Some(Control(action)) = world.get(button).cloned()
                {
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

/// Moves the focus on from its button. With no button focused, it starts in the open dialog, or else on the screen.
fn move_focus(
    In((way, has_focused_button)): In<(Way, bool)>,
    modals: Query<Entity, With<Modal>>,
    navigation: TabNavigation,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let action = match way {
        Way::Back => NavAction::Previous,
        Way::Forward => NavAction::Next,
    };
    let next = if has_focused_button {
        navigation.navigate(&focus, action)
    } else if let Some(modal) = modals.iter().next() {
        navigation.initialize(modal, action)
    } else {
        navigation.navigate(&InputFocus::default(), action)
    };
    if let Ok(entity) = next {
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(ScrollIntoView { entity });
    }
}

/// Clears the focus once its button is gone. Bevy tells a screen reader nothing while the focus is on an entity that it
/// cannot describe.
fn release_despawned(mut focus: ResMut<InputFocus>, controls: Query<(), With<Control>>) {
    if focus.get().is_some_and(|focused| !controls.contains(focused)) {
        focus.clear();
    }
}
