//! Opens rooms from a file, standard input, a built-in name or a link.
//!
//! Each of those is a [`RoomSource`], and opening it gives the rooms as [`Opened`], or an [`OpenError`].

use crate::input::{self, Problem, ReadError};
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::link::{BadLink, Link, Showing};
use crate::rules::Room;
use crate::words::text::file_name;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

/// Where rooms come from.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomSource {
    Stdin,
    File(PathBuf),
    BuiltIn(BuiltInRoom),
    /// A link is parsed as soon as it is found, but its error is reported only when it is opened.
    Link(Result<Link, BadLink>),
}

/// Why a source could not be opened.
#[derive(Debug)]
pub enum OpenError {
    Io(io::Error),
    Read(ReadError),
    Link(BadLink),
}

/// What a source holds.
#[derive(PartialEq)]
pub struct Opened {
    /// The rooms, of which there is at least one.
    pub rooms: Vec<Room>,
    /// The built-in room, if the source named one or linked to one.
    pub built_in: Option<BuiltInRoom>,
    /// How a link asks for its room to be shown. It is `None` if the room did not come from a link.
    pub showing: Option<Showing>,
}

impl RoomSource {
    /// Interprets a command line's `ROOM`. An existing file wins over a built-in name and a link.
    pub fn from_argument(argument: &Path) -> Self {
        if argument == "-" {
            return Self::Stdin;
        }
        if !argument.is_file()
            && let Some(text) = argument.to_str()
        {
            if let Some(built_in) = BuiltInRoom::named(text) {
                return Self::BuiltIn(built_in);
            }
            if let Some(link) = Link::find(text) {
                return Self::Link(link);
            }
        }
        Self::File(argument.into())
    }

    pub fn open(&self) -> Result<Opened, OpenError> {
        self.rooms_in(&self.read()?)
    }

    /// Reads the bytes of a file or of standard input. Returns no bytes for a built-in name or a link.
    pub fn read(&self) -> Result<Vec<u8>, OpenError> {
        match self {
            Self::BuiltIn(_) | Self::Link(_) => Ok(Vec::new()),
            Self::Stdin => input::read_within_limit(io::stdin().lock()).map_err(OpenError::Io),
            // Windows would say that permission was denied.
            Self::File(path) if path.is_dir() => Err(OpenError::Io(io::ErrorKind::IsADirectory.into())),
            Self::File(path) => File::open(path).and_then(input::read_within_limit).map_err(OpenError::Io),
        }
    }

    /// Opens the source, given the bytes that [`Self::read`] returned.
    pub fn rooms_in(&self, bytes: &[u8]) -> Result<Opened, OpenError> {
        match self {
            Self::BuiltIn(built_in) => {
                Ok(Opened { rooms: vec![built_in.room()], built_in: Some(*built_in), showing: None })
            }
            Self::Link(link) => Opened::of_link(link.clone()),
            Self::Stdin | Self::File(_) => Opened::of_bytes(bytes),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// Returns a short name for the source, to use in a title.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "stdin".into(),
            Self::File(path) => file_name(path),
            Self::BuiltIn(built_in) => built_in.id.into(),
            Self::Link(_) => "link".into(),
        }
    }
}

impl Opened {
    /// Reads the rooms in `bytes`. If nothing there looks like a room, it opens the first link instead.
    pub fn of_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        let error = match input::read(bytes) {
            Ok(rooms) => return Ok(Self { rooms, built_in: None, showing: None }),
            Err(error) => error,
        };
        let may_hold_link = error.problem == Problem::NoRoom && (bytes.contains(&b'#') || bytes.contains(&b'%'));
        if may_hold_link
            && let Ok(text) = input::decode(bytes)
            && let Some(link) = Link::find(&text)
        {
            return Self::of_link(link);
        }
        Err(OpenError::Read(error))
    }

    fn of_link(link: Result<Link, BadLink>) -> Result<Self, OpenError> {
        let link = link.map_err(OpenError::Link)?;
        Ok(Self { built_in: link.built_in(), rooms: vec![link.room], showing: Some(link.showing) })
    }
}
