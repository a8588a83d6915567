//! The keys that Check has both on the desktop and in a page.

use super::choosing::Choose;
use super::counterexample::CounterexampleAction;
use super::name::{Check, NAME};
use super::running::{CancelCheck, RunCheck};
use crate::app::shell::mode::is_in;
use crate::app::state::Way;
use crate::app::state::action::Action;
use crate::app::state::keys::{AddKeys, Chord, Menu, Reach, control};
use crate::app::widgets::scroller::ScrollKey;
use bevy::prelude::*;

/// Binds the shared keys. A layout adds one more way to run, and its own actions for Esc,
/// which come after cancelling a check.
pub fn bind_shared(app: &mut App, other_run: (Chord, Action), other_cancels: Vec<Action>) {
    use KeyCode::*;
    let mut keys = app.keys(NAME, Reach::Screen);
    keys.when(is_in::<Check>);
    keys.add("run", [(Enter.into(), RunCheck.into()), other_run]).chief();
    let mut cancels = vec![Action::from(CancelCheck)];
    cancels.extend(other_cancels);
    keys.add("cancel", cancels.into_iter().map(|action| (Escape, action)));
    let up = ScrollKey::Step(Way::Back);
    let down = ScrollKey::Step(Way::Forward);
    keys.add("key-scroll", [(ArrowUp, up), (ArrowDown, down), (PageUp, up), (PageDown, down)]).repeating().chief();
    keys.add("key-scroll-ends", [(Home, ScrollKey::End(Way::Back)), (End, ScrollKey::End(Way::Forward))]);

    let mut keys = app.keys(NAME, Reach::PastMenus);
    keys.when(is_in::<Check>);
    keys.add("choose-program", [(control(KeyO), Choose::File)]).in_menu(Menu::File).chief();
    keys.add("paste-program", [(control(KeyV), Choose::Clipboard)]).in_menu(Menu::File).chief();
    keys.add("copy-counterexample", [(control(KeyC), CounterexampleAction::Copy)]).in_menu(Menu::File);
}
