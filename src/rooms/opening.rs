//! Where rooms come from: a file, standard input, a built-in name or a link.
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

#[derive(Clone, Debug, PartialEq)]
pub enum RoomSource {
    Stdin,
    File(PathBuf),
    BuiltIn(BuiltInRoom),
    Link(Result<Link, BadLink>),
}

#[derive(Debug)]
pub enum OpenError {
    Io(io::Error),
    Read(ReadError),
    Link(BadLink),
}

#[derive(PartialEq)]
pub struct Opened {
    /// There is at least one.
    pub rooms: Vec<Room>,
    pub built_in: Option<BuiltInRoom>,
    /// Only a link has one.
    pub showing: Option<Showing>,
}

impl RoomSource {
    /// Reads a command line's `ROOM`. An existing file wins over a built-in name and a link.
    pub fn from_argument(argument: &Path) -> Self {
        let text = argument.to_str().filter(|_| !argument.is_file());
        let built_in = text.and_then(BuiltInRoom::named).map(Self::BuiltIn);
        match built_in.or_else(|| Link::find(text?).map(Self::Link)) {
            _ if argument == "-" => Self::Stdin,
            Some(source) => source,
            None => Self::File(argument.into()),
        }
    }

    pub fn open(&self) -> Result<Opened, OpenError> {
        self.rooms_in(&self.read()?)
    }

    /// Reads a file or standard input. A built-in name and a link have no bytes.
    pub fn read(&self) -> Result<Vec<u8>, OpenError> {
        match self {
            Self::BuiltIn(_) | Self::Link(_) => Ok(Vec::new()),
            Self::Stdin => input::gather(io::stdin().lock()).map_err(OpenError::Io),
            Self::File(path) => File::open(path).and_then(input::gather).map_err(OpenError::Io),
        }
    }

    /// Opens it from the bytes that [`Self::read`] gave.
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

    /// A short name, for a title.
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
    /// A link counts only in a text that has no room of its own.
    pub fn of_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        let error = match input::read(bytes) {
            Ok(rooms) => return Ok(Self { rooms, built_in: None, showing: None }),
            Err(error) => error,
        };
        let may_hold_link = error.problem == Problem::NoRoom && (bytes.contains(&b'#') || bytes.contains(&b'%'));
        let text = may_hold_link.then(|| input::decode(bytes).ok()).flatten();
        text.and_then(|text| Link::find(&text)).map_or(Err(OpenError::Read(error)), Self::of_link)
    }

    fn of_link(link: Result<Link, BadLink>) -> Result<Self, OpenError> {
        let link = link.map_err(OpenError::Link)?;
        Ok(Self { built_in: link.built_in(), rooms: vec![link.room], showing: Some(link.showing) })
    }
}
