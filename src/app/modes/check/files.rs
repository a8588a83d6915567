//! Check on the desktop, where a program is a file in the learner's own editor, or one of a class.

use super::checker::{Checker, Program};
use super::choosing::{self, Choose, CloseProgram};
use super::class::{self, ClassAction, Roll};
use super::counterexample::Counterexample;
use super::debugger::Lines;
use super::outcome::Outcome;
use super::{Check, checker, source_panel, time_limit, verdict_panel};
use crate::app::shell::menus::FILE_KEYS;
use crate::app::shell::mode::{SwitchMode, is_in};
use crate::app::shell::opening::TakesFiles;
use crate::app::shell::status_line::status_line;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::keys::{AddKeys, Menu, Reach, control};
use crate::app::state::track::Track;
use crate::app::widgets::button::Kind;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::judge::runners::processes::class::is_a_folder;
use crate::judge::source::SourceLanguage;
use crate::judge::{Checked, Submission};
use crate::picture::icon::Icon;
use crate::rules::Heading;
use crate::words::text::file_name;
use bevy::prelude::*;
use std::path::Path;

pub(super) fn plugin(app: &mut App) {
    use KeyCode::*;
    app.insert_resource(TakesFiles(take_dropped));
    app.insert_resource(super::Layout { body, subject: program_button, idle_hint });
    let run = [(Enter.into(), ClassAction::Run.into())];
    super::bind_keys(app, run, [ClassAction::Cancel.into(), ClassAction::Back.into()]);

    let mut keys = app.keys(super::NAME, Reach::PastMenus);
    keys.when(is_in::<Check>);
    keys.add("save-counterexample", [(control(KeyS), Counterexample::Save)]).in_menu(Menu::File);
    keys.add("close-program", [(control(KeyW), CloseProgram)]).in_menu(Menu::File);
    keys.when(|world| is_in::<Check>(world) && world.contains_resource::<Roll>());
    keys.only_in_menu(Menu::File, "save-class-table", ClassAction::SaveTable);
    keys.only_in_menu(Menu::File, "save-class-page", ClassAction::SaveReports);
    app.keys(FILE_KEYS, Reach::PastMenus).only_in_menu(Menu::File, "choose-class", ClassAction::Choose);
}

fn take_dropped(path: &Path) -> Option<Action> {
    if is_a_folder(path) { Some(ClassAction::Take(path.into()).into()) } else { super::take_program(path) }
}

fn idle_hint(world: &World) -> Option<&'static str> {
    let shows_class = world.resource::<Checker>().program.is_none() && world.contains_resource::<Roll>();
    shows_class.then_some("class-idle").or(Lines.is_steered(world).then_some("debugger-idle"))
}

fn body(ui: &Ui) -> Element {
    let Some(program) = &ui.get::<Checker>().program else {
        return ui.world.get_resource().map_or_else(|| invitation(ui), |roll| class::body(ui, roll));
    };
    row(ui.space.gap).children([left_side(ui, program), source_panel::panel(ui, program)])
}

/// The screen before there is a program.
fn invitation(ui: &Ui) -> Element {
    const WIDTH: f32 = 660.0;
    let sources = row(ui.space.snug)
        .child(ui.press("choose-program", Choose::File).kind(Kind::Primary).with_key().build().grow())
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

fn left_side(ui: &Ui, program: &Program) -> Element {
    let main = verdict_panel::verdict(ui, program).unwrap_or_else(|| waiting(ui, program));
    let outcome = ui.get::<Checker>().outcome();
    let has_run_in_a_room = outcome.is_some_and(|outcome| outcome.room().is_some());
    let may_need_time = program.running.is_none() && outcome.is_none_or(Outcome::may_need_time);
    let way_back = ui.press("back-to-class", ClassAction::Back).icon(Icon::Chevron(Heading::West));
    let way_back = ui.world.contains_resource::<Roll>().then_some(way_back);
    column(ui.space.tight)
        .width(verdict_panel::width(ui))
        .child(way_back.map(|button| row(0.0).child(button.build())))
        .child(main.grow().pad(ui.space.snug, ui.space.hair))
        .child(language_choice(ui, program).filter(|_| !has_run_in_a_room && program.running.is_none()))
        .child(may_need_time.then(|| row(0.0).child(time_limit::button(ui))))
        .child(verdict_panel::buttons(ui, program))
        .child(status_line(ui, 2))
}

fn waiting(ui: &Ui, program: &Program) -> Element {
    let is_file = matches!(program.submission, Submission::File(_));
    column(ui.space.gap)
        .child(ui.heading(ui.say("ready-title")))
        .child(ui.sentence(ui.say("check-how"), ui.palette.text))
        .child(is_file.then(|| ui.sentence(ui.say("edit-in-your-editor"), ui.palette.text)))
        .child(ui.sentence(ui.say("not-a-sandbox"), ui.palette.accent))
}

/// Only pasted source needs its language confirmed.
fn language_choice(ui: &Ui, program: &Program) -> Option<Element> {
    let Submission::Pasted { language, .. } = program.submission else { return None };
    let button =
        |each: SourceLanguage| ui.button(Choose::Language(each)).text(each.name()).chosen(each == language).build();
    Some(row(4.0).wrapping().children(SourceLanguage::ALL.map(button)))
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

/// Opens a check that the command line has done. With no lines to mark or step through, it goes on to the failing room.
pub fn show(world: &mut World, checked: Checked) {
    world.perform(SwitchMode::to::<Check>());
    let has_marks = !checked.report.findings.marked_lines().is_empty();
    take_checked(world, checked);
    if !has_marks && !Lines.is_steered(world) {
        world.perform(Counterexample::Show);
    }
}

pub(super) fn take_checked(world: &mut World, Checked { submission, settings, report }: Checked) {
    world.resource_mut::<Checker>().settings = settings;
    choosing::take(world, submission);
    if let Some(program) = Program::of_mut(world) {
        program.has_been_run = true;
    }
    checker::show(world, Ok(Outcome::new(report)));
    checker::follow_up(world);
}
