//! The File and View menus, and the picker of rooms.

use super::Ui;
use super::dialog::{Dialog, closing};
use super::element::{Element, column, label, row, spacer};
use super::widgets::{abridged, button};
use crate::app::Action;
use crate::app::board::view::ViewAction;
use crate::app::document::Load;
use crate::app::input::keys::CONTROL;
use crate::app::input::shortcuts::{self, Shortcut};
use crate::app::modes::check::CheckAction;
use crate::app::settings::Preference;
use crate::messages::say;
use crate::picture::art::Icon;
use crate::picture::palette::Theme;
use crate::rooms::builtin::Lesson;
use crate::rules::{Heading, Room};
use crate::sentences::lesson;
use bevy::prelude::*;
use bevy::window::WindowMode;

const ROOMS_A_PAGE: usize = 9;

pub fn file(ui: &Ui) -> Element {
    column(2.0).children(shortcuts::all(*ui.mode, &ui.document).into_iter().map(
        |Shortcut { id, keys, action, .. }| {
            let needs_room = matches!(action, Action::Check(CheckAction::CopyRoom | CheckAction::SaveRoom));
            ui.press(id, closing(action))
                .key(format!("{CONTROL}+{keys}"))
                .enabled(!needs_room || ui.checker.counterexample().is_some())
                .build_line(ui)
        },
    ))
}

pub fn view(ui: &Ui) -> Element {
    let settings = &ui.settings;
    let size = row(4.0)
        .pad(ui.fit(9.0, 12.0), 2.0)
        .child(label(
            say!(ui.language(), "text-size", percent = u64::from(settings.text_size)),
            ui.fit(14.0, 15.0),
            ui.palette().text,
        ))
        .child(spacer())
        .child(button(Preference::SmallerText).text("−").build(ui))
        .child(button(Preference::LargerText).text("+").build(ui));
    let is_held_back =
        ui.layout.unit() / ui.layout.window.scale_factor() < f32::from(settings.text_size) / 100.0 - 0.01;
    let held_back =
        is_held_back.then(|| column(0.0).pad(10.0, 0.0).child(ui.small_print(ui.say("text-size-held-back"))));
    let switches = [
        ui.switch("full-screen", ui.layout.window.mode != WindowMode::Windowed, ViewAction::ToggleFullScreen)
            .key("F11"),
        ui.switch("light-theme", settings.theme == Theme::Light, Preference::OtherTheme).key("D"),
        ui.switch("reduced-motion", settings.reduced_motion, Preference::ToggleMotion).key("M"),
    ];
    column(2.0).child(size).child(held_back).children(switches.map(|switch| switch.build_line(ui)))
}

pub fn rooms(ui: &Ui, page: usize) -> Element {
    let line = |text: String, load: Load, is_open: bool| {
        let size = |room: &Room| format!("{} × {}", room.rows(), room.cols());
        button(closing(Action::guarded(load.clone()))).text(text).key(size(&load.room)).chosen(is_open).build_line(ui)
    };
    let lessons = (1..).zip(Lesson::ALL).map(|(number, each)| {
        line(
            format!("{number}. {}", lesson::title(ui.language(), each)),
            Load::lesson(each),
            ui.document.lesson == Some(each),
        )
    });
    let lessons = column(2.0).grow().child(ui.caption("lessons-label")).children(lessons);

    let (offered, count) = (&ui.offered, ui.offered.rooms.len());
    let others = (count > 0).then(|| {
        let title = say!(ui.language(), "rooms-in", name = abridged(&offered.name, 24), count = count);
        let lines = (page * ROOMS_A_PAGE..count).take(ROOMS_A_PAGE).map(|index| {
            line(
                say!(ui.language(), "room-number", number = index + 1),
                offered.load(index),
                offered.rooms[index] == *ui.document.room(),
            )
        });
        let turn = |to: usize, way| {
            button(Dialog::Rooms { page: to }).icon(Icon::Chevron(way)).enabled(to < count.div_ceil(ROOMS_A_PAGE))
        };
        let pages = (count > ROOMS_A_PAGE).then(|| {
            row(4.0)
                .child(turn(page.wrapping_sub(1), Heading::West).build(ui))
                .child(turn(page + 1, Heading::East).build(ui))
        });
        column(2.0).grow().child(label(title, 12.0, ui.palette().accent).bold()).children(lines).child(pages)
    });
    // What was just opened comes first, for the keyboard too.
    row(20.0).stretch().pad(2.0, 2.0).child(others).child(lessons)
}
