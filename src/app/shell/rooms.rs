//! Choosing a room: from the built-in rooms, or from a text that held several.

use super::dialog::{Dialog, close_button, closing, framed};
use super::opening::{ChooseRoom, PasteRoom};
use super::saving::guarded;
use crate::app::state::Way;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::{Document, Load, RoomName};
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::picture::icon::Icon;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Heading, Room};
use crate::words::messages::say;
use crate::words::sentences::lesson;
use bevy::prelude::*;
use std::sync::Arc;

const ROOMS_A_PAGE: usize = 9;

/// The rooms of the latest file or paste that held several. The resource is missing until there has been one.
#[derive(Resource)]
pub struct OfferedRooms {
    name: RoomName,
    rooms: Vec<Arc<Room>>,
    /// The page of the list that is shown, from 0.
    page: usize,
}

impl OfferedRooms {
    pub fn new(name: RoomName, rooms: Vec<Room>) -> Self {
        Self { name, rooms: rooms.into_iter().map(Arc::new).collect(), page: 0 }
    }

    /// Returns the action that opens the room at this index.
    pub fn load(&self, index: usize) -> Load {
        Load::one_of(&self.name, index, self.rooms[index].clone())
    }

    /// Returns the previous or the next page, or `None` at either end.
    fn page_beside(&self, way: Way) -> Option<usize> {
        let page = match way {
            Way::Back => self.page.checked_sub(1)?,
            Way::Forward => self.page + 1,
        };
        let page_count = self.rooms.len().div_ceil(ROOMS_A_PAGE);
        (page < page_count).then_some(page)
    }
}

#[derive(PartialEq)]
struct TurnPage(Way);

impl Perform for TurnPage {
    fn perform(&self, world: &mut World) {
        let mut offered = world.resource_mut::<OfferedRooms>();
        offered.page = offered.page_beside(self.0).unwrap_or(offered.page);
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<OfferedRooms>().page_beside(self.0).is_some()
    }
}

/// The action that opens the previous or the next built-in room.
#[derive(PartialEq)]
pub struct TurnBuiltIn(pub Way);

impl Perform for TurnBuiltIn {
    fn perform(&self, world: &mut World) {
        if let Some(built_in) = world.resource::<Document>().built_in_beside(self.0) {
            world.perform(guarded(Load::built_in(built_in)));
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Document>().built_in_beside(self.0).is_some()
    }
}

/// The dialog that lists the rooms to choose from.
#[derive(Clone, PartialEq)]
pub struct RoomPicker;

impl Dialog for RoomPicker {
    fn sheet(&self, ui: &Ui) -> Element {
        let offered = offered_rooms(ui);
        let width = if offered.is_some() { 760.0 } else { 460.0 };
        // The rooms that were just opened come first, so that the keyboard also reaches them first.
        let lists =
            ui.abreast(ui.space.wide).pad(ui.space.hair, ui.space.hair).child(offered).child(built_in_rooms(ui));
        let open = closing(ui.press("open", ChooseRoom)).build();
        let paste = closing(ui.press("paste", PasteRoom)).build();
        framed(ui, ui.say("rooms-title"), width, lists, vec![open, paste, close_button(ui, "close")])
    }
}

fn built_in_rooms(ui: &Ui) -> Element {
    let lines = BuiltInRoom::ALL.into_iter().filter(|each| each.is_listed()).map(|each| {
        let title = lesson::title(ui.language, each);
        room_line(ui, title, Load::built_in(each), ui.get::<Document>().built_in == Some(each))
    });
    ui.share(column(ui.space.hair)).child(ui.caption("built-in-label")).children(lines)
}

/// Describes the current page of the offered rooms, or returns `None` if there are none.
fn offered_rooms(ui: &Ui) -> Option<Element> {
    let offered = ui.world.get_resource::<OfferedRooms>()?;
    let count = offered.rooms.len();
    let title = say!(ui.language, "rooms-in", name = abridged(&offered.name.text(ui.language), 24), count = count);
    let lines = (offered.page * ROOMS_A_PAGE..count).take(ROOMS_A_PAGE).map(|index| {
        let name = say!(ui.language, "room-number", number = index + 1);
        room_line(ui, name, offered.load(index), offered.rooms[index] == *ui.get::<Document>().room())
    });
    let turn = |way, towards, hint| ui.button(TurnPage(way)).icon(Icon::Chevron(towards)).hint(hint).build();
    let pages = (count > ROOMS_A_PAGE).then(|| {
        let previous = turn(Way::Back, Heading::West, "previous-page-hint");
        let next = turn(Way::Forward, Heading::East, "next-page-hint");
        row(ui.space.tight).child(previous).child(next)
    });
    let list = column(ui.space.hair).children(lines);
    let title = label(title, ui.text.caption, ui.palette.accent).bold();
    Some(ui.share(column(ui.space.hair)).child(title).child(list).child(pages))
}

fn room_line(ui: &Ui, name: String, load: Load, is_open: bool) -> Element {
    let size = format!("{} × {}", load.room.rows(), load.room.cols());
    closing(ui.button(guarded(load))).text(name).note(size).chosen(is_open).build_line()
}
