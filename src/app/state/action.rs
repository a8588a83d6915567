//! Everything that a user can ask for. Keys, buttons and tests all go through here.

use super::status::Status;
use bevy::prelude::*;
use std::any::Any;
use std::sync::Arc;

/// Makes a value into an [`Action`]. Equal values are the same action, so they have the same button and the same key.
pub trait Perform: Identity {
    fn perform(&self, world: &mut World);

    /// While it is not, its button is greyed and its key does nothing.
    fn is_possible(&self, _world: &World) -> bool {
        true
    }

    /// Whether it puts a new question under the pointer, which the second half of a double click must not answer.
    fn moves_on(&self) -> bool {
        false
    }
}

#[derive(Clone)]
pub struct Action(Arc<dyn Perform>);

impl<T: Perform> From<T> for Action {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).is(&*other.0)
    }
}

impl Action {
    pub fn is_possible(&self, world: &World) -> bool {
        self.0.is_possible(world)
    }

    pub fn moves_on(&self) -> bool {
        self.0.moves_on()
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        Sequence(self, next.into()).into()
    }
}

#[derive(PartialEq)]
struct Sequence(Action, Action);

impl Perform for Sequence {
    fn perform(&self, world: &mut World) {
        world.perform(self.0.clone());
        world.perform(self.1.clone());
    }

    fn is_possible(&self, world: &World) -> bool {
        self.0.is_possible(world)
    }
}

pub trait PerformActions {
    /// Takes effect at once, so that the next action sees its result.
    fn perform(&mut self, action: impl Into<Action>);

    /// Performs what the user has just asked for, which makes the status line's message old.
    fn perform_for_user(&mut self, action: impl Into<Action>);
}

impl PerformActions for World {
    fn perform(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if action.is_possible(self) {
            action.0.perform(self);
            self.flush();
        }
    }

    fn perform_for_user(&mut self, action: impl Into<Action>) {
        self.resource_mut::<Status>().clear();
        self.perform(action);
    }
}

/// Equality between values whose types are not known.
pub trait Identity: Any + Send + Sync {
    fn is(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Any + Send + Sync> Identity for T {
    fn is(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
