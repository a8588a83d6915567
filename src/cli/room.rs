//! Opens the `ROOM` and `--case` that several commands take. `--case` picks one room of a file that holds several.

use super::arguments::within;
use super::{CommandResult, note, warn};
use crate::rooms::link::Showing;
use crate::rooms::opening::{Opened, RoomSource};
use crate::rules::Room;
use crate::system::Os;
use crate::words::messages::{Language, say};
use crate::words::sentences::files;
use crate::words::text::shown;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Selection {
    pub room: Option<PathBuf>,
    #[arg(long, value_name = "K", value_parser = within(1, u32::MAX as usize))]
    pub case: Option<usize>,
}

impl Selection {
    /// Returns where `ROOM` points, or standard input if it was not given.
    pub fn source(&self) -> RoomSource {
        self.room.as_deref().map_or(RoomSource::Stdin, RoomSource::from_argument)
    }

    /// Opens every room, or only the one that `--case` names.
    pub fn open_all(&self, language: Language) -> CommandResult<Opened> {
        let source = self.source();
        if source == RoomSource::Stdin && io::stdin().is_terminal() {
            let keys = if Os::CURRENT == Os::Windows { "Ctrl+Z, Enter" } else { "Ctrl+D" };
            note(language, &say!(language, "type-a-room", keys = keys));
        }
        let opened = source.open().map_err(|error| files::open_error(language, &self.name(), &error))?;
        self.apply_case(opened, language)
    }

    /// Keeps only the room that `--case` names, if it was given.
    pub fn apply_case(&self, mut opened: Opened, language: Language) -> CommandResult<Opened> {
        let count = opened.rooms.len();
        match self.case {
            None => Ok(opened),
            Some(case) if case <= count => Ok(Opened { rooms: vec![opened.rooms.swap_remove(case - 1)], ..opened }),
            Some(case) => Err(say!(language, "no-such-case", case = case, count = count).into()),
        }
    }

    /// Opens the room that `--case` names, or else the first, and prints any warnings about it.
    ///
    /// Also returns how a link asks for the room to be shown.
    pub fn open_one(&self, language: Language) -> CommandResult<(Room, Showing)> {
        let Opened { mut rooms, showing, .. } = self.open_all(language)?;
        if rooms.len() > 1 {
            note(language, &say!(language, "first-of-several", count = rooms.len()));
        }
        let room = rooms.swap_remove(0);
        for warning in files::warnings(language, &room) {
            warn(language, &warning);
        }
        Ok((room, showing.unwrap_or_default()))
    }

    /// Returns the source's name for a message. A file is named by its whole path.
    pub fn name(&self) -> String {
        match self.source() {
            RoomSource::File(path) => shown(path),
            source => source.name(),
        }
    }
}
