//! The modes, the room's name, and the menus.

use super::dialog::{Open, Toggle};
use super::help::KeyList;
use super::menus::{FileMenu, ViewMenu};
use super::mode::{self, Modes, SwitchMode};
use super::problem::ProblemDialog;
use super::rooms::RoomPicker;
use crate::app::state::document::Document;
use crate::app::state::settings::Preference;
use crate::app::widgets::button::Kind;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, row, spacer};
use bevy::prelude::*;

pub fn top_bar(ui: &Ui) -> Element {
    let current = SwitchMode::from(mode::current(ui.world));
    let tabs = ui.get::<Modes>().with_tabs().iter().map(|mode| {
        let switch = SwitchMode::from(*mode);
        ui.press(mode.name(), switch).kind(Kind::Quiet).chosen(switch == current).hint(mode.hint()).build()
    });
    let subject = mode::current(ui.world).subject().unwrap_or(room_button)(ui);
    let menus = [
        ui.press("problem", Toggle(ProblemDialog)).hint("problem-hint").build(),
        ui.press("file-menu", Open(FileMenu)).build(),
        ui.press("view-menu", Open(ViewMenu)).build(),
        ui.press("other-language", Preference::OtherLanguage).hint("language-hint").build(),
    ];
    let bar = ui.abreast(ui.space.tight).height(px(height(ui))).pad(ui.space.gap, 0.0);
    if ui.screen.is_a_phone() {
        let tabs = row(0.0).children(tabs.map(|tab| tab.pad(ui.space.hair, 0.0).style(|node| node.flex_grow = 1.0)));
        let others = row(ui.space.tight);
        return match ui.screen.is_upright {
            true => bar.justify(JustifyContent::Center).child(others.child(subject.grow()).children(menus)).child(tabs),
            false => bar.child(tabs.style(|node| node.flex_grow = 1.0)).child(others.child(subject).children(menus)),
        };
    }
    let logo = ui.heading("robovac").style(|node| node.margin = UiRect::new(px(2), px(ui.space.gap), px(0), px(0)));
    let keys = ui.button(Toggle(KeyList)).text("?").hint("keys-hint").build();
    bar.align(AlignItems::Center).child(logo).children(tabs).child(spacer()).child(subject).children(menus).child(keys)
}

pub fn height(ui: &Ui) -> f32 {
    if ui.screen.is_upright { ui.space.bar + ui.space.control + ui.space.tight } else { ui.space.bar }
}

pub fn room_button(ui: &Ui) -> Element {
    ui.button(Open(RoomPicker)).text(room_name(ui)).hint("rooms-hint").build()
}

fn room_name(ui: &Ui) -> String {
    let document = ui.get::<Document>();
    let letters_beside = |others: usize| (ui.screen.size.x as usize).saturating_sub(others) / 8;
    let letters = match (ui.screen.is_upright, ui.screen.is_sideways) {
        (true, _) => letters_beside(250),
        (_, true) => letters_beside(630).clamp(3, 16),
        _ => ui.fit(16, 24),
    };
    let name = abridged(&document.title(ui.language), letters);
    let star = document.star();
    if ui.screen.is_a_phone() {
        return name + star;
    }
    format!("{name}{star} · {} × {}", document.room().rows(), document.room().cols())
}
