//! Rooms in and out of the window: open, drop, paste, copy and save.

use super::Action;
use super::desktop::Desktop;
use super::document::{Document, Load, Offered};
use super::jobs::Jobs;
use super::modes::{Mode, SwitchMode};
use super::settings::Settings;
use super::ui::dialog::Dialog;
use super::ui::status::{Status, tell};
use crate::input::{self, Problem, ReadError};
use crate::messages::{Language, say};
use crate::rooms::builtin::Lesson;
use crate::rooms::edit::with_robot;
use crate::rooms::files::{OpenError, Source, file_name, save_text};
use crate::rules::Room;
use crate::sentences::files::{cannot_write, open_error};
use bevy::prelude::*;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start);
}

#[derive(Event, Clone, Debug)]
pub enum FileAction {
    Choose,
    Open(PathBuf),
    Paste,
    Copy(Arc<Room>),
    /// Saves the open room, and goes on with the action only if that succeeds.
    Save {
        then: Option<Box<Action>>,
    },
    /// Saves a room other than the open one, suggesting this file name.
    SaveOther(Arc<Room>, String),
}

/// What came of reading a file or a paste.
pub struct Opening {
    name: String,
    lesson: Option<Lesson>,
    rooms: Result<Vec<Room>, OpenError>,
}

fn start(
    action: On<FileAction>,
    jobs: Res<Jobs>,
    desktop: Res<Desktop>,
    document: Res<Document>,
    settings: Res<Settings>,
    mut status: ResMut<Status>,
) {
    let (desktop, language) = (desktop.clone(), settings.language);
    match action.clone() {
        FileAction::Choose => jobs.spawn(
            move || desktop.choose_file(&say!(language, "open-room"), &[]),
            |path, world| match path {
                Some(path) => Action::from(FileAction::Open(path)).perform(world),
                None => tell(world, "nothing-opened"),
            },
        ),
        FileAction::Open(path) => {
            status.tell(say!(language, "opening", name = file_name(&path)));
            let source = Source::File(path);
            jobs.spawn(move || Opening::new(&source, source.open()), Opening::offer);
        }
        FileAction::Paste => jobs.spawn(
            move || desktop.paste().map(|text| input::read(text.as_bytes()).map_err(OpenError::Read)),
            move |rooms, world| match rooms {
                Some(rooms) => Opening { name: say!(language, "pasted-name"), lesson: None, rooms }.offer(world),
                None => tell(world, "nothing-to-paste"),
            },
        ),
        FileAction::Copy(room) => jobs.spawn(
            move || desktop.copy(input::write(&room)),
            |copied, world| tell(world, if copied { "copied" } else { "not-copied" }),
        ),
        FileAction::Save { then } => {
            let room = document.room().clone();
            save(&jobs, desktop, language, room.clone(), document.file_name("txt"), move |name, world| {
                let mut document = world.resource_mut::<Document>();
                // The room may have been edited or replaced while the dialog was open.
                if *document.room() == room {
                    (document.saved, document.name, document.lesson) = (Some(room), name, None);
                }
                then.into_iter().for_each(|then| Action::Guarded(then).perform(world));
            });
        }
        FileAction::SaveOther(room, suggestion) => save(&jobs, desktop, language, room, suggestion, |_, _| {}),
    }
}

/// Always through a dialog: the clean form would wipe out a file's other rooms and comments.
fn save(
    jobs: &Jobs,
    desktop: Desktop,
    language: Language,
    room: Arc<Room>,
    suggestion: String,
    once_saved_as: impl FnOnce(String, &mut World) + Send + 'static,
) {
    let save = move || {
        let path = desktop.choose_destination(&say!(language, "save-room"), &suggestion)?;
        Some((save_text(&path, &input::write(&room)), path))
    };
    jobs.spawn(save, move |saved, world| match saved {
        None => tell(world, "nothing-saved"),
        Some((Err(error), path)) => Action::from(Dialog::error(cannot_write(language, &path, &error))).perform(world),
        Some((Ok(()), path)) => {
            world.resource_mut::<Status>().tell(say!(language, "saved", name = file_name(&path)));
            once_saved_as(file_name(&path), world);
        }
    });
}

impl Opening {
    pub fn new(source: &Source, rooms: Result<Vec<Room>, OpenError>) -> Self {
        let lesson = if let Source::Lesson(lesson) = source { Some(*lesson) } else { None };
        Self { name: source.name(), lesson, rooms }
    }

    /// At launch there is no room to keep, so the first one opens behind the list of them all.
    pub(super) fn show_at_launch(self, world: &mut World) {
        let several = self.rooms.as_ref().is_ok_and(|rooms| rooms.len() > 1);
        self.offer(world);
        if several {
            Action::from(world.resource::<Offered>().load(0)).perform(world);
        }
    }

    fn offer(self, world: &mut World) {
        world.resource_mut::<Status>().clear();
        let Self { name, lesson, rooms } = self;
        let action = match rooms {
            Ok(mut rooms) if rooms.len() == 1 => Action::guarded(Load { room: rooms.remove(0).into(), name, lesson }),
            Ok(rooms) => {
                world.insert_resource(Offered { name, rooms: rooms.into_iter().map(Arc::new).collect() });
                Dialog::Rooms { page: 0 }.into()
            }
            Err(error) => {
                let complaint = open_error(world.resource::<Settings>().language, &name, &error);
                let in_editor =
                    bare_grid(error).map(|room| Action::from(Load::named(name, room)).then(SwitchMode(Mode::Edit)));
                match in_editor.map(Action::guarded) {
                    Some(in_editor) if *world.resource::<Mode>() == Mode::Edit => in_editor,
                    in_editor => Dialog::Error { complaint, in_editor: in_editor.map(Box::new) }.into(),
                }
            }
        };
        action.perform(world);
    }
}

fn bare_grid(error: OpenError) -> Option<Room> {
    match error {
        OpenError::Read(ReadError { problem: Problem::NoHeader { cols, walls }, .. }) => with_robot(cols, walls),
        _ => None,
    }
}
