//! Rooms into the window: open, drop and paste.

use super::dialog::{Dialog, Overlay, close_button, closing, default_button, question};
use super::error::ErrorDialog;
use super::links::GoToMoment;
use super::mode::{self, SwitchMode};
use super::rooms::{Offered, RoomPicker};
use super::saving::guarded;
use crate::app::platform::Platform;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::document::{Load, RoomName};
use crate::app::state::settings::language;
use crate::app::state::status::{Status, tell, tell_message};
use crate::app::state::transport::Transport;
use crate::app::widgets::{Element, Ui};
use crate::input::{self, Problem, ReadError};
use crate::link::Showing;
use crate::messages::say;
use crate::opening::{OpenError, Opened};
use crate::rooms::edit::with_robot;
use crate::rules::Room;
use crate::sentences::files::open_error;
use crate::system::IS_BROWSER;
use crate::text::file_name;
use bevy::prelude::*;
use std::path::{Path, PathBuf};

/// The mode in which a restored draft, or a grid with no header, opens.
#[derive(Resource)]
pub struct EditsRooms(pub SwitchMode);

/// What to do with a dropped file that is a mode's business. Any other is opened as a room.
#[derive(Resource)]
pub struct TakesFiles(pub fn(&Path) -> Option<Action>);

/// What to offer for text that was meant to be a room, but is a program.
#[derive(Resource, Clone, Copy)]
pub struct TakesText(pub fn(&str) -> Option<Action>);

#[derive(PartialEq)]
pub struct ChooseRoom;

impl Perform for ChooseRoom {
    fn perform(&self, world: &mut World) {
        choose_file(world, "open-room", &[], open);
    }
}

/// `title` is a message's id.
pub fn choose_file(world: &World, title: &str, endings: &'static [&'static str], then: fn(&mut World, PathBuf)) {
    let dialogs = world.resource::<Platform>().dialogs.clone();
    let title = say!(language(world), title);
    let work = async move { dialogs.choose_file(title, endings).await };
    world.resource::<Jobs>().spawn(work, move |path, world| match path {
        Some(path) => then(world, path),
        None if IS_BROWSER => {}
        None => tell_message(world, "nothing-opened"),
    });
}

#[derive(PartialEq)]
pub struct Dropped(pub PathBuf);

impl Perform for Dropped {
    fn perform(&self, world: &mut World) {
        match world.get_resource().and_then(|TakesFiles(take)| take(&self.0)) {
            Some(action) => world.perform(action),
            None => open(world, self.0.clone()),
        }
    }
}

fn open(world: &mut World, path: PathBuf) {
    let name = file_name(&path);
    tell(world, say!(language(world), "opening", name = name.as_str()));
    let name = RoomName::Given(name);
    let files = world.resource::<Platform>().files.clone();
    let takes_text = *world.resource::<TakesText>();
    let work = async move {
        match files.read(&path).await {
            Ok(bytes) => Opening::of_bytes(name, &bytes, takes_text),
            Err(error) => Opening::new(name, Err(OpenError::Io(error))),
        }
    };
    world.resource::<Jobs>().spawn(work, Opening::offer);
}

#[derive(PartialEq)]
pub struct PasteRoom;

impl Perform for PasteRoom {
    fn perform(&self, world: &mut World) {
        let clipboard = world.resource::<Platform>().clipboard.clone();
        let takes_text = *world.resource::<TakesText>();
        let work =
            async move { Some(Opening::of_bytes(RoomName::Pasted, clipboard.paste().await?.as_bytes(), takes_text)) };
        world.resource::<Jobs>().spawn(work, |opening, world| match opening {
            Some(opening) => opening.offer(world),
            None if IS_BROWSER => tell_message(world, "paste-by-key"),
            None => tell_message(world, "nothing-to-paste"),
        });
    }
}

/// What came of reading a file, a paste or a link.
pub struct Opening {
    name: RoomName,
    opened: Result<Opened, OpenError>,
    other_use: Option<Action>,
}

impl Opening {
    pub fn new(name: RoomName, opened: Result<Opened, OpenError>) -> Self {
        let name = match &opened {
            Ok(opened) => name.unless_linked(opened),
            Err(_) => name,
        };
        Self { name, opened, other_use: None }
    }

    fn of_bytes(name: RoomName, bytes: &[u8], TakesText(take): TakesText) -> Self {
        let other_use = input::decode(bytes).ok().and_then(|text| take(&text));
        Self { other_use, ..Self::new(name, Opened::of_bytes(bytes)) }
    }

    /// Leaves a link with its room alone. Of a bad one, only the language holds.
    pub(in crate::app) fn take_showing(&mut self) -> Option<Showing> {
        match &mut self.opened {
            Ok(opened) => opened.showing.take(),
            Err(OpenError::Link(link)) => Some(Showing { language: link.language, ..default() }),
            Err(_) => None,
        }
    }

    /// At launch there is no room to keep, so the first one opens behind the list of them all.
    pub(in crate::app) fn show_at_launch(self, world: &mut World) {
        let are_several = self.opened.as_ref().is_ok_and(|opened| opened.rooms.len() > 1);
        self.offer(world);
        if are_several {
            world.perform(world.resource::<Offered>().load(0));
        }
    }

    pub(in crate::app) fn offer(self, world: &mut World) {
        world.resource_mut::<Status>().clear();
        let Self { name, opened, other_use } = self;
        match (opened, other_use) {
            (opened, Some(offer)) => {
                let take_rooms = opened.ok().map(|opened| TakeRooms { name, opened }.into());
                world.resource_mut::<Overlay>().open(OtherUse { offer, take_rooms });
            }
            (Ok(opened), None) => world.perform(TakeRooms { name, opened }),
            (Err(error), None) => refuse(world, name, error),
        }
    }
}

#[derive(PartialEq)]
struct TakeRooms {
    name: RoomName,
    opened: Opened,
}

impl Perform for TakeRooms {
    fn perform(&self, world: &mut World) {
        let Opened { rooms, lesson, showing } = &self.opened;
        let name = self.name.clone();
        let [room] = &rooms[..] else {
            world.insert_resource(Offered::new(name, rooms.clone()));
            return world.resource_mut::<Overlay>().open(RoomPicker);
        };
        let load = Action::from(lesson.map_or_else(|| Load::named(name, room.clone()), Load::lesson));
        world.perform(guarded(match showing {
            Some(showing) if showing.tick.is_some() => load.then(GoToMoment(*showing)),
            Some(showing) => load.then(GoToMoment(*showing)).then(Transport::Play),
            None => load,
        }));
    }
}

/// Asks what to do with a program, which may have a room in its comments.
struct OtherUse {
    offer: Action,
    take_rooms: Option<Action>,
}

impl Dialog for OtherUse {
    fn sheet(&self, ui: &Ui) -> Element {
        let mut buttons = vec![default_button(ui, "open-in-check")];
        buttons.extend(self.take_rooms.clone().map(|take| closing(ui.press("open-its-room", take)).build()));
        buttons.push(close_button(ui, "cancel"));
        question(ui, "is-a-program-title", ui.say("is-a-program"), buttons)
    }

    fn default_choice(&self) -> Option<Action> {
        Some(self.offer.clone())
    }
}

fn refuse(world: &mut World, name: RoomName, error: OpenError) {
    let dialog = ErrorDialog::new(|language| open_error(language, &name.text(language), &error));
    let load = bare_grid(error).map(|room| Action::from(Load::named(name, room)));
    let EditsRooms(editor) = *world.resource();
    match load.map(|load| guarded(load.then(editor))) {
        Some(in_editor) if editor == mode::current(world).into() => {
            world.perform(in_editor);
            tell_message(world, "robot-was-added");
        }
        in_editor => {
            world.resource_mut::<Overlay>().open(ErrorDialog { title: "open-error-title", in_editor, ..dialog })
        }
    }
}

fn bare_grid(error: OpenError) -> Option<Room> {
    match error {
        OpenError::Read(ReadError { problem: Problem::NoHeader { cols, walls }, .. }) => with_robot(cols, walls),
        _ => None,
    }
}
