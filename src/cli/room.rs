//! The `ROOM` and `--case` that several commands share.

use super::arguments::within;
use super::{Outcome, note, warn};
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
    pub fn source(&self) -> RoomSource {
        self.room.as_deref().map_or(RoomSource::Stdin, RoomSource::from_argument)
    }

    /// Every room, or the one that `--case` names.
    pub fn all(&self, language: Language) -> Outcome<Opened> {
        let source = self.source();
        if source == RoomSource::Stdin && io::stdin().is_terminal() {
            let keys = if Os::CURRENT == Os::Windows { "Ctrl+Z, Enter" } else { "Ctrl+D" };
            note(language, &say!(language, "type-a-room", keys = keys));
        }
        let opened = source.open().map_err(|error| files::open_error(language, &self.name(), &error))?;
        self.pick(opened, language)
    }

    pub fn pick(&self, mut opened: Opened, language: Language) -> Outcome<Opened> {
        let count = opened.rooms.len();
        match self.case {
            None => Ok(opened),
            Some(case) if case <= count => Ok(Opened { rooms: vec![opened.rooms.swap_remove(case - 1)], ..opened }),
            Some(case) => Err(say!(language, "no-such-case", case = case, count = count).into()),
        }
    }

    /// The room that `--case` names, or else the first, with any warnings about it. A link says more.
    pub fn one(&self, language: Language) -> Outcome<(Room, Showing)> {
        let Opened { mut rooms, showing, .. } = self.all(language)?;
        if rooms.len() > 1 {
            note(language, &say!(language, "first-of-several", count = rooms.len()));
        }
        let room = rooms.swap_remove(0);
        files::warnings(language, &room).iter().for_each(|warning| warn(language, warning));
        Ok((room, showing.unwrap_or_default()))
    }

    pub fn name(&self) -> String {
        match self.source() {
            RoomSource::File(path) => shown(path),
            source => source.name(),
        }
    }
}
