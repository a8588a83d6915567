//! Actions: everything that a user can ask for. Keys, buttons and tests all go through here.

use super::status::Status;
use bevy::prelude::*;
use std::any::Any;
use std::sync::Arc;

/// Makes a value usable as an [`Action`].
///
/// Equal values are the same action. That is how a button finds its key, and keeps the focus from frame to frame.
pub trait Perform: DynEq {
    /// Carries the action out. Call [`PerformActions::perform`] instead, which first asks whether it is possible.
    fn perform(&self, world: &mut World);

    /// Tests whether the action can be performed now. If not, its button is greyed and its key does nothing.
    fn is_possible(&self, _world: &World) -> bool {
        true
    }

    /// Tests whether the action puts a new question under the pointer. The second click of a double click is then
    /// ignored, so that it does not answer that question.
    fn moves_on(&self) -> bool {
        false
    }
}

/// An action of any type. It is cheap to clone.
#[derive(Clone)]
pub struct Action(Arc<dyn Perform>);

impl<T: Perform> From<T> for Action {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).dyn_eq(&*other.0)
    }
}

impl Action {
    pub fn is_possible(&self, world: &World) -> bool {
        self.0.is_possible(world)
    }

    pub fn moves_on(&self) -> bool {
        self.0.moves_on()
    }

    /// Returns an action that performs this one and then `next`.
    pub fn then(self, next: impl Into<Self>) -> Self {
        Sequence(self, next.into()).into()
    }
}

/// Two actions in order. The sequence is possible whenever its first action is.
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

/// Performs actions: at once on a `World`, so that the next action sees the result, and later on `Commands`.
pub trait PerformActions {
    /// Performs the action if it is possible.
    fn perform(&mut self, action: impl Into<Action>);

    /// Clears the status line's old message, and then performs an action that the user has just asked for.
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

impl PerformActions for Commands<'_, '_> {
    fn perform(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.queue(|world: &mut World| world.perform(action));
    }

    fn perform_for_user(&mut self, action: impl Into<Action>) {
        let action = action.into();
        self.queue(|world: &mut World| world.perform_for_user(action));
    }
}

/// Equality for trait objects: two values are equal if they have the same type and `==` holds.
pub trait DynEq: Any + Send + Sync {
    fn dyn_eq(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + Any + Send + Sync> DynEq for T {
    fn dyn_eq(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
