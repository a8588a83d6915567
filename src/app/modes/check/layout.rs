//! What differs between Check on the desktop and Check in a page.

use crate::app::widgets::{Element, Ui};
use crate::judge::Submission;
use bevy::prelude::*;

/// Either `files` or `page` inserts this resource, when the app is built.
#[derive(Resource)]
pub struct Layout {
    /// Whether the learner writes in the app's own editor, as they do in a page.
    pub has_editor: bool,
    /// Takes a program that the user has chosen, dropped or pasted.
    pub take_program: fn(&mut World, Submission),
    // These three do the work of the `Mode` methods of the same names.
    pub body: fn(&Ui) -> Element,
    pub subject: fn(&Ui) -> Element,
    pub idle_hint: fn(&World) -> Option<&'static str>,
}
