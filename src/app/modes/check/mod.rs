//! Check: judge a learner's program in the background. Nothing runs until Run is pressed.

pub mod checker;
mod counterexample;
mod panel;
mod program;

use crate::app::board::framing::Scenes;
use crate::app::shell::mode::{AddMode, Mode, SwitchMode, is_in};
use crate::app::state::Way;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::keys::{AddKeys, Menu, Reach, control};
use crate::app::widgets::scroller::ScrollKey;
use crate::app::widgets::{Element, Ui};
use crate::judge::source::SourceLanguage;
use crate::judge::{Checked, Submission};
use bevy::prelude::*;
use checker::{CancelRun, Checker, Run, State};
use counterexample::Counterexample;
use program::Program;
use std::path::Path;

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Check).init_resource::<Checker>();
    bind_keys(app);
}

fn bind_keys(app: &mut App) {
    use KeyCode::*;
    let mut keys = app.keys(Check.name(), Reach::Screen);
    keys.when(is_in::<Check>);
    keys.add("run", [(Enter, Run)]);
    keys.add("cancel", [(Escape, CancelRun)]);
    let (up, down) = (ScrollKey::Step(Way::Back), ScrollKey::Step(Way::Forward));
    keys.add("key-scroll", [(ArrowUp, up), (ArrowDown, down), (PageUp, up), (PageDown, down)]).repeating();
    keys.add("key-scroll-ends", [(Home, ScrollKey::End(Way::Back)), (End, ScrollKey::End(Way::Forward))]);

    let mut keys = app.keys(Check.name(), Reach::PastMenus);
    keys.when(is_in::<Check>);
    keys.add("choose-program", [(control(KeyO), Program::Choose)]).in_menu(Menu::File);
    keys.add("paste-program", [(control(KeyV), Program::Paste)]).in_menu(Menu::File);
    keys.add("copy-counterexample", [(control(KeyC), Counterexample::Copy)]).in_menu(Menu::File);
    keys.add("save-counterexample", [(control(KeyS), Counterexample::Save)]).in_menu(Menu::File);
}

pub struct Check;

impl Mode for Check {
    fn name(&self) -> &'static str {
        "mode-check"
    }

    fn hint(&self) -> &'static str {
        "mode-check-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        panel::body(ui)
    }

    fn scenes(&self, world: &World) -> Scenes {
        let first = world.resource::<Checker>().outcome().and_then(|outcome| outcome.scene.clone());
        Scenes { first, second: None }
    }

    fn shows_open_room(&self) -> bool {
        false
    }

    fn take_file(&self, name: &Path) -> Option<Action> {
        SourceLanguage::of(name)?;
        Some(Action::from(SwitchMode::to::<Self>()).then(Program::Take(Submission::File(name.into()))))
    }
}

/// Opens a check that the command line has done, at its counter-example.
pub fn show(world: &mut World, Checked { submission, settings, report }: Checked) {
    world.insert_resource(Checker { submission: Some(submission), settings, state: State::of(Ok(report)) });
    world.perform(Counterexample::Show);
}
