//! Opening rooms, and writing files without ever leaving half of one.

use super::builtin::Lesson;
use crate::input::{self, ReadError};
use crate::interrupt::Unfinished;
use crate::rules::{Room, solve};
use crate::text::shown;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Where a text of rooms is.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    Lesson(Lesson),
}

#[derive(Debug)]
pub enum OpenError {
    Io(io::Error),
    Read(ReadError),
}

impl Source {
    /// Reads a command line's `ROOM`. An existing file wins over a built-in name.
    pub fn from_argument(argument: &Path) -> Self {
        match argument.to_str().and_then(Lesson::named) {
            _ if argument == "-" => Self::Stdin,
            Some(lesson) if !argument.is_file() => Self::Lesson(lesson),
            _ => Self::File(argument.into()),
        }
    }

    pub fn open(&self) -> Result<Vec<Room>, OpenError> {
        let bytes = match self {
            Self::Lesson(lesson) => return Ok(vec![lesson.room()]),
            Self::Stdin => input::gather(io::stdin().lock()),
            Self::File(path) => File::open(path).and_then(input::gather),
        };
        input::read(&bytes.map_err(OpenError::Io)?).map_err(OpenError::Read)
    }

    /// A short name, for a title.
    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "stdin".into(),
            Self::File(path) => file_name(path),
            Self::Lesson(lesson) => lesson.id.into(),
        }
    }
}

/// Safe to show.
pub fn file_name(path: &Path) -> String {
    shown(path.file_name().unwrap_or(path.as_os_str()))
}

pub fn save_text(path: &Path, text: &str) -> io::Result<()> {
    write_atomically(path, |file| file.write_all(text.as_bytes()))
}

/// `NAME.in` and `NAME.out`, as testing tools expect them.
pub struct TestCase {
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl TestCase {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self { input: folder.join(format!("{name}.in")), answer: folder.join(format!("{name}.out")) }
    }

    pub fn save(&self, room: &Room) -> io::Result<()> {
        save_text(&self.input, &input::write(room))?;
        save_text(&self.answer, &answer_text(room))
    }

    /// The room, if both files are just as [`save`](Self::save) would write them.
    pub fn room(&self) -> Option<Room> {
        let read = |path: &Path| input::gather(File::open(Some(path).filter(|path| path.is_file())?).ok()?).ok();
        let text = read(&self.input)?;
        let room = input::read(&text).ok()?.pop()?;
        let is_as_saved =
            text == input::write(&room).as_bytes() && read(&self.answer)? == answer_text(&room).as_bytes();
        is_as_saved.then_some(room)
    }
}

fn answer_text(room: &Room) -> String {
    format!("{}\n", solve(room))
}

/// Writes beside `path` and then renames, so that a failure leaves the old file whole.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Renaming onto a link would replace the link, not the file that it names.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => return write(&mut File::create(&path)?),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    let _unfinished = Unfinished::begin();
    // `make_in` leaves the permissions to the umask, as for any other new file.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    write(temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.persist(&path)?;
    Ok(())
}
