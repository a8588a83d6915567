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

/// A mode that is about something other than the open room. There, a room is not opened, saved or exported.
#[derive(Resource)]
pub struct OwnSubject {
    pub mode: SwitchMode,
    /// It stands in the place of the room's name.
    pub button: fn(&Ui) -> Element,
}

impl OwnSubject {
    pub fn current(world: &World) -> Option<&Self> {
        world.get_resource::<Self>().filter(|subject| subject.mode == mode::current(world).into())
    }
}

pub fn top_bar(ui: &Ui) -> Element {
    let current = SwitchMode::from(mode::current(ui.world));
    let tabs = ui.get::<Modes>().all.iter().map(|mode| {
        let switch = SwitchMode::from(*mode);
        ui.press(mode.name(), switch).kind(Kind::Quiet).chosen(switch == current).hint(mode.hint()).build()
    });
    let rooms = || ui.button(Open(RoomPicker)).text(room_name(ui)).hint("rooms-hint").build();
    let subject = OwnSubject::current(ui.world).map_or_else(rooms, |subject| (subject.button)(ui));
    let menus = [
        ui.press("problem", Toggle(ProblemDialog)).hint("problem-hint").build(),
        ui.press("file-menu", Open(FileMenu)).build(),
        ui.press("view-menu", Open(ViewMenu)).build(),
        ui.press("other-language", Preference::OtherLanguage).hint("language-hint").build(),
    ];
    let bar = ui.abreast(ui.space.tight).height(px(height(ui))).pad(ui.space.gap, 0.0);
    if ui.screen.is_upright {
        let tabs = tabs.map(|tab| tab.pad(ui.space.hair, 0.0).style(|node| node.flex_grow = 1.0));
        let rows = [row(ui.space.tight).child(subject.grow()).children(menus), row(0.0).children(tabs)];
        return bar.justify(JustifyContent::Center).children(rows);
    }
    let logo = ui.heading("robovac").style(|node| node.margin = UiRect::new(px(2), px(ui.space.gap), px(0), px(0)));
    let keys = ui.button(Toggle(KeyList)).text("?").hint("keys-hint").build();
    bar.align(AlignItems::Center).child(logo).children(tabs).child(spacer()).child(subject).children(menus).child(keys)
}

pub fn height(ui: &Ui) -> f32 {
    if ui.screen.is_upright { ui.space.bar + ui.space.control + ui.space.tight } else { ui.space.bar }
}

fn room_name(ui: &Ui) -> String {
    let document = ui.get::<Document>();
    let letters =
        if ui.screen.is_upright { (ui.screen.size.x as usize).saturating_sub(250) / 8 } else { ui.fit(16, 24) };
    let name = abridged(&document.title(ui.language), letters);
    let star = if document.has_unsaved_edits() { "*" } else { "" };
    if ui.screen.is_upright {
        return name + star;
    }
    format!("{name}{star} · {} × {}", document.room().rows(), document.room().cols())
}
