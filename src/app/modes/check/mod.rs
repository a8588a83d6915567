//! Check: judge a learner's program in the background, and step through it. Nothing runs until Run is pressed.

pub mod checker;
mod cheer;
pub mod choosing;
mod counterexample;
pub mod debugger;
pub mod hints;
mod listing;
pub mod outcome;
mod source_panel;
mod time_limit;
mod verdict_panel;

use crate::app::shell::mode::{AddMode, Mode, SwitchMode, is_in};
use crate::app::shell::opening::{Offer, TakesFiles, TakesText};
use crate::app::shell::top_bar::OwnSubject;
use crate::app::shell::transport_bar::{Labels, transport_bar};
use crate::app::simulation::{Phase, Scenes};
use crate::app::state::Way;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::clock::plays;
use crate::app::state::keys::{AddKeys, Menu, Reach, control};
use crate::app::state::track::Track;
use crate::app::widgets::scroller::ScrollKey;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, row};
use crate::judge::source::SourceLanguage;
use crate::judge::{Checked, Submission};
use crate::text::file_name;
use bevy::prelude::*;
use checker::{CancelRun, Checker, Program, Run};
use choosing::{Choose, CloseProgram};
use counterexample::Counterexample;
use debugger::{Debugger, Lines};
use outcome::Outcome;

const LABELS: Labels = Labels {
    position: "move-of",
    previous: "previous-line-hint",
    next: "next-line-hint",
    marks: "fault-mark-hint",
    has_moves: true,
};

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Check).init_resource::<Checker>().init_resource::<Debugger>().add_plugins(cheer::plugin);
    app.insert_resource(OwnSubject { mode: SwitchMode::to::<Check>(), button: program_button })
        .insert_resource(TakesText(offer_for))
        .insert_resource(TakesFiles(|path| SourceLanguage::of(path).map(|_| open(Submission::File(path.into())))))
        .add_systems(Update, debugger::advance_lines.in_set(Phase::Step).run_if(plays::<Lines>))
        .add_systems(Update, show_own_robot.in_set(Phase::Scenes).run_if(is_in::<Check>));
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
    keys.add("choose-program", [(control(KeyO), Choose::File)]).in_menu(Menu::File);
    keys.add("paste-program", [(control(KeyV), Choose::Clipboard)]).in_menu(Menu::File);
    keys.add("copy-counterexample", [(control(KeyC), Counterexample::Copy)]).in_menu(Menu::File);
    keys.add("save-counterexample", [(control(KeyS), Counterexample::Save)]).in_menu(Menu::File);
    keys.add("close-program", [(control(KeyW), CloseProgram)]).in_menu(Menu::File);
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
        let Some(program) = &ui.get::<Checker>().program else { return choosing::invitation(ui) };
        let panels = [verdict_panel::panel(ui, program), source_panel::panel(ui, program)];
        row(ui.space.gap).children(panels).child(cheer::confetti(ui))
    }

    fn bar(&self, ui: &Ui) -> Option<Element> {
        Lines.is_steered(ui.world).then(|| transport_bar(ui, &Lines, &LABELS))
    }

    fn track(&self) -> Option<&'static dyn Track> {
        Some(&Lines)
    }

    fn enter(&self, world: &mut World) {
        debugger::take_clock(world);
    }

    fn leave(&self, world: &mut World) {
        debugger::remember_speed(world);
    }

    fn idle_hint(&self, world: &World) -> Option<&'static str> {
        Lines.is_steered(world).then_some("debugger-idle")
    }
}

fn show_own_robot(checker: Res<Checker>, debugger: Res<Debugger>, mut scenes: ResMut<Scenes>) {
    scenes.first = debugger.scene().or_else(|| checker.outcome()?.scene.clone());
}

fn program_button(ui: &Ui) -> Element {
    let program = ui.get::<Checker>().program.as_ref();
    let name = match program.map(|program| &program.submission) {
        None => ui.say("choose-program"),
        Some(_) if program.is_some_and(|program| program.is_built_in) => ui.say("faulty-example"),
        Some(Submission::Pasted { .. }) => ui.say("pasted-program"),
        Some(Submission::File(path)) => file_name(path),
        Some(command) => command.name(),
    };
    ui.button(Choose::File).text(abridged(&name, ui.fit(22, 30))).hint("open-program").build()
}

fn offer_for(text: &str) -> Option<Offer> {
    let action = open(Submission::Pasted { language: SourceLanguage::guess(text)?, text: text.into() });
    Some(Offer { title: "is-a-program-title", text: "is-a-program", button: "open-in-check", action })
}

fn open(submission: Submission) -> Action {
    Action::from(SwitchMode::to::<Check>()).then(Choose::This(submission))
}

/// Opens a check that the command line has done. With no lines to mark or step through, it goes on to the failing room.
pub fn show(world: &mut World, Checked { submission, settings, report }: Checked) {
    world.perform(SwitchMode::to::<Check>());
    world.resource_mut::<Checker>().settings = settings;
    choosing::take(world, submission);
    if let Some(program) = Program::of_mut(world) {
        program.has_been_run = true;
    }
    let has_marks = !report.findings.marked_lines().is_empty();
    checker::show(world, Ok(Outcome::new(report)));
    hints::search(world);
    if !has_marks && !Lines.is_steered(world) {
        world.perform(Counterexample::Show);
    }
}
