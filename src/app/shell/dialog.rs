//! Dialogs: which one is open, the actions that open and close it, and the frame that they share.
//!
//! A dialog is a **sheet** over a dimmed **backdrop**. A menu is a dialog too. A **question** is a dialog that a stray
//! key must not dismiss, such as the one about unsaved edits.

use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::widgets::button::{Button, ButtonStyle};
use crate::app::widgets::focus::Modal;
use crate::app::widgets::{Element, Ui, column, row};
use bevy::prelude::*;
use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;

/// The width of a dialog that asks one thing.
const QUESTION_WIDTH: f32 = 520.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>().add_observer(close_on_backdrop);
}

pub trait Dialog: Any + Send + Sync {
    /// Describes the dialog.
    fn sheet(&self, ui: &Ui) -> Element;

    /// Returns what Enter does besides closing the dialog, while no button has the focus.
    fn default_choice(&self) -> Option<Action> {
        None
    }

    /// Tests whether this is a question, which stays open under the keys that would close a menu.
    fn is_question(&self) -> bool {
        false
    }
}

/// The open dialog, and those that wait for it to close.
#[derive(Resource, Default)]
pub struct Overlay {
    dialog: Option<Arc<dyn Dialog>>,
    waiting: VecDeque<Arc<dyn Dialog>>,
    /// Counts the times that a dialog has opened or closed.
    pub changes: u64,
}

impl Overlay {
    pub fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    /// Tests whether the open dialog is a question.
    pub fn is_asking(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.is_question())
    }

    /// Tests whether the open dialog is of type `D`.
    pub fn shows<D: Dialog>(&self) -> bool {
        self.dialog.as_deref().is_some_and(|dialog| (dialog as &dyn Any).is::<D>())
    }

    /// Opens a dialog at once, in place of any that is open.
    pub fn open(&mut self, dialog: impl Dialog) {
        self.dialog = Some(Arc::new(dialog));
        self.changes += 1;
    }

    /// Opens a dialog once no other is open.
    pub fn open_in_turn(&mut self, dialog: impl Dialog) {
        if self.is_open() { self.waiting.push_back(Arc::new(dialog)) } else { self.open(dialog) }
    }

    /// Closes the open dialog, and opens the next one that waits.
    pub fn close(&mut self) {
        self.dialog = self.waiting.pop_front();
        self.changes += 1;
    }
}

/// The action that opens a dialog.
#[derive(PartialEq)]
pub struct Open<D>(pub D);

impl<D: Dialog + Clone + PartialEq> Perform for Open<D> {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Overlay>().open(self.0.clone());
    }
}

/// The action that opens a dialog in place of anything but a question, or closes it if it is already open.
#[derive(PartialEq)]
pub struct Toggle<D>(pub D);

impl<D: Dialog + Clone + PartialEq> Perform for Toggle<D> {
    fn perform(&self, world: &mut World) {
        if world.resource::<Overlay>().shows::<D>() {
            world.perform(Close);
        } else {
            world.perform(Open(self.0.clone()));
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        !world.resource::<Overlay>().is_asking()
    }
}

/// The action that closes the open dialog.
#[derive(PartialEq)]
pub struct Close;

impl Perform for Close {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Overlay>().close();
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Overlay>().is_open()
    }
}

/// The action that closes the open dialog, and then performs its default choice.
#[derive(PartialEq)]
pub struct TakeDefault;

impl Perform for TakeDefault {
    fn perform(&self, world: &mut World) {
        let choice = world.resource::<Overlay>().dialog.as_ref().and_then(|dialog| dialog.default_choice());
        world.perform(Close);
        if let Some(choice) = choice {
            world.perform(choice);
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        Close.is_possible(world)
    }
}

/// Makes a dialog's button close the dialog before it performs its action.
pub fn closing(button: Button) -> Button {
    button.map_action(|action| Action::from(Close).then(action))
}

/// Returns a button that only closes the dialog. `id` is the message on it.
pub fn close_button(ui: &Ui, id: &str) -> Element {
    ui.press(id, Close).with_key().build()
}

/// Returns the button for the dialog's default choice. `id` is the message on it.
pub fn default_button(ui: &Ui, id: &str) -> Element {
    ui.press(id, TakeDefault).styled(ButtonStyle::Primary).with_key().build()
}

/// Returns a sheet with a title, content that scrolls if it must, and a row of buttons.
pub fn framed(ui: &Ui, title: String, width: f32, content: Element, buttons: Vec<Element>) -> Element {
    ui.sheet()
        .width(ui.at_most(width))
        .pad(ui.space.wide, ui.space.inset)
        .style(|node| node.max_height = percent(98))
        .child(ui.heading(title))
        .child(ui.scroller(content))
        .child(row(ui.space.snug).wrapping().justify(JustifyContent::End).children(buttons))
}

/// Returns a sheet that holds one sentence. `title` is a message id.
pub fn question(ui: &Ui, title: &str, text: String, buttons: Vec<Element>) -> Element {
    let content = column(0.0).child(ui.sentence(text, ui.palette.text));
    framed(ui, ui.say(title), QUESTION_WIDTH, content, buttons)
}

/// The role of a dialog's sheet, which keeps a click on it from reaching the backdrop.
#[derive(Component, Clone, PartialEq)]
#[require(Pickable)]
struct Sheet;

/// Describes the open dialog on its backdrop, or returns `None` if none is open.
pub(super) fn layer(ui: &Ui) -> Option<Element> {
    let overlay = ui.get::<Overlay>();
    let sheet = overlay.dialog.as_ref()?.sheet(ui).role(Sheet);
    let mut backdrop = row(0.0).pinned(UiRect::ZERO).centred().role(Modal(overlay.changes));
    backdrop.paint.fill = Some(Color::BLACK.with_alpha(0.6));
    Some(backdrop.child(sheet))
}

/// Closes the dialog when the backdrop itself is clicked.
fn close_on_backdrop(click: On<Pointer<Click>>, backdrops: Query<(), With<Modal>>, mut commands: Commands) {
    let is_direct = click.entity == click.original_event_target();
    if is_direct && click.button == PointerButton::Primary && backdrops.contains(click.entity) {
        commands.perform_for_user(Close);
    }
}
