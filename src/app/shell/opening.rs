//! Brings rooms and programs into the window, by the file dialog, a drop or a paste.

use super::dialog::{Dialog, Overlay, close_button, closing, default_button, question};
use super::error::ErrorDialog;
use super::links::GoToMoment;
use super::rooms::{OfferedRooms, RoomPicker};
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
use crate::words::text::{file_name, has_extension};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

/// The editor in which a restored draft, or a grid with no header, opens.
#[derive(Resource, Clone)]
pub struct RoomEditor {
    pub open: Action,
    pub is_open: fn(&World) -> bool,
}

/// Returns the action for a file that a mode can claim by its path alone, such as a program. Any other file is read
/// first.
#[derive(Resource)]
pub struct TakesFiles(pub fn(&Path) -> Option<Action>);

/// Returns the action that opens a program.
#[derive(Resource)]
pub struct TakesPrograms(pub fn(Submission) -> Action);

/// The action that asks for a file, and opens it.
#[derive(PartialEq)]
pub struct ChooseRoom;

impl Perform for ChooseRoom {
    fn perform(&self, world: &mut World) {
        choose_file(world, "open-room", &[], |world, path| world.perform(OpenFile(path)));
    }
}

/// Asks for a file, and passes its path to `then` unless the user cancels. `title` is a message id.
pub fn choose_file(world: &World, title: &str, extensions: &'static [&'static str], then: fn(&mut World, PathBuf)) {
    let dialogs = world.resource::<Platform>().dialogs.clone();
    let title = say!(language(world), title);
    let work = async move { dialogs.choose_file(title, extensions).await };
    world.resource::<Jobs>().spawn(work, move |path, world| match path {
        Some(path) => then(world, path),
        None if IS_BROWSER => {}
        None => tell_message(world, "nothing-opened"),
    });
}

/// The action that opens a file, whether it holds rooms or a program.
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

/// Reads a file in the background, and offers what it holds.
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

/// The action that opens the clipboard's text, whether it is rooms, a link or a program.
#[derive(PartialEq)]
pub struct PasteRoom;

impl Perform for PasteRoom {
    fn perform(&self, world: &mut World) {
        let clipboard = world.resource::<Platform>().clipboard.clone();
        let work = async move {
            let text = clipboard.paste().await?;
            Some(Opening::of_bytes(RoomName::Pasted, None, text.as_bytes()))
        };
        world.resource::<Jobs>().spawn(work, |opening, world| match opening {
            Some(opening) => opening.offer(world),
            None if IS_BROWSER => tell_message(world, "paste-by-key"),
            None => tell_message(world, "nothing-to-paste"),
        });
    }
}

/// The result of reading a file, a paste or a link: its rooms or an error, and any program in it.
pub struct Opening {
    name: RoomName,
    opened: Result<Opened, OpenError>,
    /// A program takes precedence over any room, since it often has a sample in its comments.
    pub program: Option<FoundProgram>,
}

/// A program that was found in a file or a text.
pub enum FoundProgram {
    /// The text is plainly a program, and opens as one.
    Certain(Submission),
    /// The text has some code among its words, as a post about a program has, so the user is asked.
    Possible(Submission),
}

impl FoundProgram {
    /// Looks for a program in these bytes. `path` is that of the file that they came from, if they did.
    pub fn in_bytes(path: Option<&Path>, bytes: &[u8]) -> Option<Self> {
        if let Some(path) = path
            && SourceLanguage::of(path).is_some()
        {
            return Some(Self::Certain(Submission::File(path.into())));
        }
        let text = input::decode(bytes).ok()?;
        let pasted = Submission::Pasted { language: SourceLanguage::guess(&text)?, text: text.to_string() };
        if SourceLanguage::plainly_in(&text).is_none() {
            return Some(Self::Possible(pasted));
        }
        // The judge can read a `.txt` file again at each save. It would refuse a file with any other extension.
        match path {
            Some(path) if has_extension(path, "txt") => Some(Self::Certain(Submission::File(path.into()))),
            _ => Some(Self::Certain(pasted)),
        }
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

    /// Sets the program that was found in the same text.
    pub fn or_program(self, program: Option<FoundProgram>) -> Self {
        Self { program, ..self }
    }

    /// Takes out what a link says besides its room. From a bad link, only the language is returned.
    pub(in crate::app) fn take_showing(&mut self) -> Option<Showing> {
        match &mut self.opened {
            Ok(opened) => opened.showing.take(),
            Err(OpenError::Link(link)) => Some(Showing { language: link.language, ..default() }),
            Err(_) => None,
        }
    }

    /// Offers what was read. Of several rooms, the first also opens behind their list, since at launch there is no room
    /// to keep.
    pub(in crate::app) fn show_at_launch(self, world: &mut World) {
        let are_several = self.program.is_none() && self.opened.as_ref().is_ok_and(|opened| opened.rooms.len() > 1);
        self.offer(world);
        if are_several {
            world.perform(world.resource::<OfferedRooms>().load(0));
        }
    }

    /// Opens the program or the rooms, asks which was meant, or reports the error.
    pub(in crate::app) fn offer(self, world: &mut World) {
        world.resource_mut::<Status>().clear();
        let Self { name, opened, program } = self;
        let TakesPrograms(open_program) = *world.resource();
        match (opened, program) {
            (_, Some(FoundProgram::Certain(program))) => world.perform(open_program(program)),
            (opened, Some(FoundProgram::Possible(program))) => {
                let open_rooms = opened.ok().map(|opened| OpenRooms { name, opened }.into());
                world
                    .resource_mut::<Overlay>()
                    .open(ProgramQuestion { open_program: open_program(program), open_rooms });
            }
            (Ok(opened), None) => world.perform(OpenRooms { name, opened }),
            (Err(error), None) => report_error(world, name, error),
        }
    }
}

/// The action that opens a text's only room, or lets the user choose among several.
#[derive(PartialEq)]
struct OpenRooms {
    name: RoomName,
    opened: Opened,
}

impl Perform for OpenRooms {
    fn perform(&self, world: &mut World) {
        let Opened { rooms, built_in, showing } = &self.opened;
        let name = self.name.clone();
        let [room] = &rooms[..] else {
            world.insert_resource(OfferedRooms::new(name, rooms.clone()));
            world.resource_mut::<Overlay>().open(RoomPicker);
            return;
        };
        let load = Action::from(match built_in {
            Some(built_in) => Load::built_in(*built_in),
            None => Load::named(name, room.clone()),
        });
        world.perform(guarded(match showing {
            Some(showing) if showing.names_a_moment() => load.then(GoToMoment(*showing)),
            Some(showing) => load.then(GoToMoment(*showing)).then(Transport::Play),
            None => load,
        }));
    }
}

/// Asks what to do with a text that may be a program.
struct ProgramQuestion {
    open_program: Action,
    open_rooms: Option<Action>,
}

impl Dialog for ProgramQuestion {
    fn sheet(&self, ui: &Ui) -> Element {
        let mut buttons = vec![default_button(ui, "open-in-check")];
        if let Some(open_rooms) = &self.open_rooms {
            buttons.push(closing(ui.press("open-its-room", open_rooms.clone())).build());
        }
        buttons.push(close_button(ui, "cancel"));
        question(ui, "is-a-program-title", ui.say("is-a-program"), buttons)
    }

    fn default_choice(&self) -> Option<Action> {
        Some(self.open_program.clone())
    }
}

/// Says why a text could not be opened. A grid with no header is offered to the room editor, or opened at once if the
/// user is already there.
fn report_error(world: &mut World, name: RoomName, error: OpenError) {
    let mut dialog = ErrorDialog::new(|language| open_error(language, &name.text(language), &error));
    dialog.title = "open-error-title";
    let editor = world.resource::<RoomEditor>().clone();
    if let Some(room) = headerless_room(error) {
        let open_in_editor = guarded(Action::from(Load::named(name, room)).then(editor.open));
        if (editor.is_open)(world) {
            world.perform(open_in_editor);
            tell_message(world, "robot-was-added");
            return;
        }
        dialog.in_editor = Some(open_in_editor);
    }
    world.resource_mut::<Overlay>().open(dialog);
}

/// If the error is that a grid has no header, returns that grid as a room, with a robot added.
fn headerless_room(error: OpenError) -> Option<Room> {
    match error {
        OpenError::Read(ReadError { problem: Problem::NoHeader { cols, walls }, .. }) => with_robot(cols, walls),
        _ => None,
    }
}
