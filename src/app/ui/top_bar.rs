//! The modes, the room's name, and the menus.

use super::Ui;
use super::dialog::Dialog;
use super::element::{Element, label, row, spacer};
use super::widgets::{Kind, abridged, button};
use crate::app::modes::{Mode, SwitchMode};
use crate::app::settings::Preference;
use crate::sentences::lesson;
use bevy::prelude::*;

pub fn top_bar(ui: &Ui) -> Element {
    let tabs = Mode::ALL.map(|mode| {
        let tab = ui.press(mode.message(), SwitchMode(mode)).kind(Kind::Quiet).chosen(*ui.mode == mode);
        tab.build(ui).hint(ui.say(&format!("{}-hint", mode.message())))
    });
    let (document, room) = (&ui.document, ui.document.room());
    let name = document.lesson.map_or(document.name.clone(), |lesson| lesson::title(ui.language(), lesson));
    let edited = if document.has_unsaved_edits() { "*" } else { "" };
    let name = format!("{}{edited} · {} × {}", abridged(&name, ui.fit(16, 24)), room.rows(), room.cols());
    let wording = format!("wording-{}", ui.settings.wording.id());
    let buttons = [
        button(Dialog::Rooms { page: 0 }).text(name).build(ui).hint(ui.say("rooms-hint")),
        ui.press("file-menu", Dialog::File).build(ui),
        ui.press("view-menu", Dialog::View).build(ui),
        ui.press(&wording, Preference::OtherWording).build(ui).hint(ui.say("wording-hint")),
        ui.press("other-language", Preference::OtherLanguage).build(ui).hint(ui.say("language-hint")),
        button(Dialog::Keys).text("?").build(ui).hint(ui.say("keys-hint")),
    ];
    let logo =
        ui.fit(None, Some(label("robovac", 20.0, ui.palette().text).bold().style(|node| node.margin.right = px(16))));
    let bar = row(ui.fit(4.0, 6.0)).height(px(height(ui))).pad(ui.fit(8.0, 16.0), 0.0);
    bar.child(row(0.0).children(logo)).children(tabs).child(spacer()).children(buttons)
}

pub fn height(ui: &Ui) -> f32 {
    ui.fit(41.0, 52.0)
}
