//! Check on the desktop, where a program is a file in the learner's own editor, or one of a class's files.

use super::checker::{Checker, OpenProgram};
use super::choosing::{self, Choose, CloseProgram};
use super::class::actions::ClassAction;
use super::class::names::{self, NamesOnScreen, ToggleNames};
use super::class::panel as class_panel;
use super::class::roll::Roll;
use super::counterexample::CounterexampleAction;
use super::debugger::Stepping;
use super::layout::Layout;
use super::name::{Check, NAME};
use super::outcome::CheckOutcome;
use super::{keys, source_panel, time_limit, verdict_panel};
use crate::app::shell::menus::FILE_KEYS;
use crate::app::shell::mode::{SwitchMode, is_in};
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::status_line::status_line;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::keys::{AddKeys, Menu, Reach, control};
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::judge::runners::processes::class::is_a_folder;
use crate::judge::source::SourceLanguage;
use crate::judge::{Checked, Submission};
use crate::picture::icon::Icon;
use crate::rules::Heading;
use crate::words::messages::say;
use crate::words::sentences::report::Names;
use crate::words::text::file_name;
use bevy::prelude::*;
use std::path::Path;

pub(super) fn plugin(app: &mut App) {
    use KeyCode::*;
    app.insert_resource(TakesFiles(take_dropped)).init_resource::<NamesOnScreen>();
    let take_program = choosing::open_program;
    app.insert_resource(Layout { has_editor: false, take_program, body, subject: program_button, idle_hint });
    let run_class = (Enter.into(), ClassAction::Run.into());
    keys::bind_shared(app, run_class, vec![ClassAction::Cancel.into(), ClassAction::Back.into()]);

    let mut keys = app.keys(NAME, Reach::PastMenus);
    keys.when(is_in::<Check>);
    keys.add("save-counterexample", [(control(KeyS), CounterexampleAction::Save)]).in_menu(Menu::File);
    keys.add("close-program", [(control(KeyW), CloseProgram)]).in_menu(Menu::File);
    keys.when(|world| is_in::<Check>(world) && world.contains_resource::<Roll>());
    keys.only_in_menu(Menu::File, "save-class-table", ClassAction::SaveTable);
    keys.only_in_menu(Menu::File, "save-class-page", ClassAction::SaveReports);
    keys.when(|world| is_in::<Check>(world) && names::on_screen(world) == Names::Shown);
    keys.only_in_menu(Menu::View, "hide-names", ToggleNames);
    keys.when(|world| is_in::<Check>(world) && names::on_screen(world) == Names::Hidden);
    keys.only_in_menu(Menu::View, "show-names", ToggleNames);
    app.keys(FILE_KEYS, Reach::PastMenus).only_in_menu(Menu::File, "choose-class", ClassAction::Choose);
}

/// Returns the action that opens a folder as a class, or a source file as a program.
fn take_dropped(path: &Path) -> Option<Action> {
    if is_a_folder(path) { Some(ClassAction::Take(path.into()).into()) } else { choosing::open_if_program(path) }
}

fn idle_hint(world: &World) -> Option<&'static str> {
    let shows_class = world.resource::<Checker>().program.is_none() && world.contains_resource::<Roll>();
    if shows_class {
        Some("class-idle")
    } else if world.resource::<Stepping>().run.is_some() {
        Some("debugger-idle")
    } else {
        None
    }
}

fn body(ui: &Ui) -> Element {
    if let Some(program) = &ui.get::<Checker>().program {
        row(ui.space.gap).children([left_side(ui, program), source_panel::panel(ui, program)])
    } else if let Some(roll) = ui.world.get_resource::<Roll>() {
        class_panel::body(ui, roll)
    } else {
        invitation(ui)
    }
}

/// Shows the ways to choose a program, while neither a program nor a class is open.
fn invitation(ui: &Ui) -> Element {
    const WIDTH: f32 = 660.0;
    let sources = row(ui.space.snug)
        .child(ui.press("choose-program", Choose::File).styled(ButtonStyle::Primary).with_key().build().grow())
        .child(ui.press("paste-program", Choose::Clipboard).with_key().build().grow())
        .child(ui.press("choose-class", ClassAction::Choose).build());
    let example = row(ui.space.snug)
        .child(paragraph(ui.say("try-faulty"), ui.text.body, ui.palette.text).grow())
        .children(ui.language_tabs(None, Choose::Faulty));
    let card = ui
        .card()
        .gap(ui.space.inset)
        .pad(1.5 * ui.space.wide, ui.space.wide)
        .child(label(ui.say("check-title"), ui.text.figure, ui.palette.text).bold())
        .child(ui.sentence(ui.say("check-how"), ui.palette.text))
        .child(sources)
        .child(ui.small_print(ui.say("check-takes")))
        .child(ui.divider())
        .child(example);
    let middle = column(ui.space.snug).width(px(WIDTH)).justify(JustifyContent::Center);
    row(0.0).centred().child(middle.child(card).child(status_line(ui, 2)))
}

fn left_side(ui: &Ui, program: &OpenProgram) -> Element {
    let main = verdict_panel::verdict(ui, program).unwrap_or_else(|| waiting(ui, program));
    let outcome = ui.get::<Checker>().outcome();
    let has_run_in_a_room = outcome.is_some_and(|outcome| outcome.room().is_some());
    let may_need_time = !program.is_running() && outcome.is_none_or(CheckOutcome::may_need_time);
    let may_change_language = !has_run_in_a_room && !program.is_running();
    let language_choice = if may_change_language { language_choice(ui, program) } else { None };
    let back_to_class = ui.world.contains_resource::<Roll>().then(|| {
        row(0.0).child(ui.press("back-to-class", ClassAction::Back).icon(Icon::Chevron(Heading::West)).build())
    });
    column(ui.space.tight)
        .width(verdict_panel::width(ui))
        .child(back_to_class)
        .child(main.grow().pad(ui.space.snug, ui.space.hair))
        .child(language_choice)
        .child(may_need_time.then(|| row(0.0).child(time_limit::button(ui))))
        .child(verdict_panel::buttons(ui, program))
        .child(status_line(ui, 2))
}

/// Stands in the verdict's place before the first check.
fn waiting(ui: &Ui, program: &OpenProgram) -> Element {
    let is_file = matches!(program.submission, Submission::File(_));
    column(ui.space.gap)
        .child(ui.heading(ui.say("ready-title")))
        .child(ui.sentence(ui.say("check-how"), ui.palette.text))
        .child(is_file.then(|| ui.sentence(ui.say("edit-in-your-editor"), ui.palette.text)))
        .child(ui.sentence(ui.say("not-a-sandbox"), ui.palette.accent))
}

/// Returns a button for each language if the source was pasted, since its language is then only a guess.
fn language_choice(ui: &Ui, program: &OpenProgram) -> Option<Element> {
    let Submission::Pasted { language, .. } = program.submission else { return None };
    if program.learner_number.is_some() {
        return None;
    }
    let button =
        |each: SourceLanguage| ui.button(Choose::Language(each)).text(each.name()).chosen(each == language).build();
    Some(row(4.0).wrapping().children(SourceLanguage::ALL.map(button)))
}

/// Returns the top bar's button, which names the open program and chooses another.
fn program_button(ui: &Ui) -> Element {
    let name = match &ui.get::<Checker>().program {
        None => ui.say("choose-program"),
        Some(OpenProgram { learner_number: Some(number), .. }) => say!(ui.language, "learner-number", number = *number),
        Some(OpenProgram { is_built_in: true, .. }) => ui.say("faulty-example"),
        Some(OpenProgram { submission: Submission::Pasted { .. }, .. }) => ui.say("pasted-program"),
        Some(OpenProgram { submission: Submission::File(path), .. }) => file_name(path),
        Some(OpenProgram { submission: command, .. }) => command.name(),
    };
    ui.button(Choose::File).text(abridged(&name, ui.fit(22, 30))).hint("open-program").build()
}

/// Opens a check that the command line has done. If there are no lines to mark or step through, opens the failing room.
pub fn show(world: &mut World, checked: Checked) {
    world.perform(SwitchMode::to::<Check>());
    let has_marks = !checked.report.findings.marked_lines().is_empty();
    choosing::take_checked(world, checked);
    if !has_marks && world.resource::<Stepping>().run.is_none() {
        world.perform(CounterexampleAction::Show);
    }
}
