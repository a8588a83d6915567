//! Rooms and programs into the window: open, drop and paste.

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
use crate::judge::Submission;
use crate::judge::source::SourceLanguage;
use crate::rooms::edit::with_robot;
use crate::rooms::link::Showing;
use crate::rooms::opening::{OpenError, Opened};
use crate::rules::Room;
use crate::system::IS_BROWSER;
use crate::words::messages::say;
use crate::words::sentences::files::open_error;
use crate::words::text::{file_name, has_ending};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

/// The mode in which a restored draft, or a grid with no header, opens.
#[derive(Resource)]
pub struct EditsRooms(pub SwitchMode);

/// What to do with a file that its name shows to be a mode's business. Any other is read first.
#[derive(Resource)]
pub struct TakesFiles(pub fn(&Path) -> Option<Action>);

/// How to open a program.
#[derive(Resource)]
pub struct TakesPrograms(pub fn(Submission) -> Action);

#[derive(PartialEq)]
pub struct ChooseRoom;

impl Perform for ChooseRoom {
    fn perform(&self, world: &mut World) {
        choose_file(world, "open-room", &[], |world, path| world.perform(OpenFile(path)));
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
pub struct OpenFile(pub PathBuf);

impl Perform for OpenFile {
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
    let work = async move {
        match files.read(&path).await {
            Ok(bytes) => Opening::of_bytes(name, Some(&path), &bytes),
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
        let work = async move { Some(Opening::of_bytes(RoomName::Pasted, None, clipboard.paste().await?.as_bytes())) };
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
    /// It comes before any room, since a program often has a sample in its comments.
    pub program: Option<FoundProgram>,
}

pub enum FoundProgram {
    Certain(Submission),
    /// The text has some code among its words, as a post about a program has.
    Possible(Submission),
}

impl FoundProgram {
    /// `path` is that of the file that the bytes came from, if they did.
    pub fn in_bytes(path: Option<&Path>, bytes: &[u8]) -> Option<Self> {
        if let Some(path) = path.filter(|path| SourceLanguage::of(path).is_some()) {
            return Some(Self::Certain(Submission::File(path.into())));
        }
        let text = input::decode(bytes).ok()?;
        let pasted = Submission::Pasted { language: SourceLanguage::guess(&text)?, text: text.to_string() };
        if SourceLanguage::plainly_in(&text).is_none() {
            return Some(Self::Possible(pasted));
        }
        // The judge can read a text file again at each save. Under any other name it would refuse the file.
        let text_file = path.filter(|path| has_ending(path, "txt"));
        Some(Self::Certain(text_file.map_or(pasted, |path| Submission::File(path.into()))))
    }
}

impl Opening {
    pub fn new(name: RoomName, opened: Result<Opened, OpenError>) -> Self {
        let name = match &opened {
            Ok(opened) => name.unless_linked(opened),
            Err(_) => name,
        };
        Self { name, opened, program: None }
    }

    fn of_bytes(name: RoomName, path: Option<&Path>, bytes: &[u8]) -> Self {
        Self::new(name, Opened::of_bytes(bytes)).or_program(FoundProgram::in_bytes(path, bytes))
    }

    pub fn or_program(self, program: Option<FoundProgram>) -> Self {
        Self { program, ..self }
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
        let are_several = self.program.is_none() && self.opened.as_ref().is_ok_and(|opened| opened.rooms.len() > 1);
        self.offer(world);
        if are_several {
            world.perform(world.resource::<Offered>().load(0));
        }
    }

    pub(in crate::app) fn offer(self, world: &mut World) {
        world.resource_mut::<Status>().clear();
        let Self { name, opened, program } = self;
        let TakesPrograms(take) = *world.resource();
        match (opened, program) {
            (_, Some(FoundProgram::Certain(program))) => world.perform(take(program)),
            (opened, Some(FoundProgram::Possible(program))) => {
                let take_rooms = opened.ok().map(|opened| TakeRooms { name, opened }.into());
                world.resource_mut::<Overlay>().open(ProgramQuestion { offer: take(program), take_rooms });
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
        let Opened { rooms, built_in, showing } = &self.opened;
        let name = self.name.clone();
        let [room] = &rooms[..] else {
            world.insert_resource(Offered::new(name, rooms.clone()));
            return world.resource_mut::<Overlay>().open(RoomPicker);
        };
        let load = Action::from(built_in.map_or_else(|| Load::named(name, room.clone()), Load::built_in));
        world.perform(guarded(match showing {
            Some(showing) if showing.names_a_moment() => load.then(GoToMoment(*showing)),
            Some(showing) => load.then(GoToMoment(*showing)).then(Transport::Play),
            None => load,
        }));
    }
}

/// Asks what to do with a text that may be a program.
struct ProgramQuestion {
    offer: Action,
    take_rooms: Option<Action>,
}

impl Dialog for ProgramQuestion {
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
