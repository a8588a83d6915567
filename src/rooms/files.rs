//! Writes files atomically, so that a failure never leaves half of one.

use crate::input;
use crate::rules::{Room, solve};
use crate::system::interrupt::Unfinished;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn save_text(path: &Path, text: &str) -> io::Result<()> {
    write_atomically(path, |file| file.write_all(text.as_bytes()))
}

/// The paths of a test case's two files, `NAME.in` and `NAME.out`, as testing tools expect them.
pub struct TestCaseFiles {
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl TestCaseFiles {
    pub fn new(folder: &Path, name: &str) -> Self {
        Self { input: folder.join(format!("{name}.in")), answer: folder.join(format!("{name}.out")) }
    }

    pub fn save(&self, room: &Room) -> io::Result<()> {
        save_text(&self.input, &input::write(room))?;
        save_text(&self.answer, &answer_text(room))
    }

    /// Returns the saved room, or `None` unless both files are exactly as [`save`](Self::save) would write them.
    pub fn room(&self) -> Option<Room> {
        let text = read_regular_file(&self.input)?;
        let room = input::read(&text).ok()?.pop()?;
        let is_as_saved =
            text == input::write(&room).as_bytes() && read_regular_file(&self.answer)? == answer_text(&room).as_bytes();
        if is_as_saved { Some(room) } else { None }
    }
}

/// Reads a file, unless it is something else, such as a pipe, on which reading might wait for ever.
fn read_regular_file(path: &Path) -> Option<Vec<u8>> {
    if !path.is_file() {
        return None;
    }
    File::open(path).and_then(input::read_within_limit).ok()
}

fn answer_text(room: &Room) -> String {
    format!("{}\n", solve(room))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Returns the error that would stop [`write_atomically`], without changing anything.
pub fn try_writing(path: &Path) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    match fs::metadata(&path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // Opening a pipe would wait for its reader.
        Ok(old) if !old.is_file() => return Ok(()),
        Ok(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        // On Windows this fails while a program such as Excel has the file open.
        Ok(_) => drop(File::options().write(true).open(&path)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    tempfile::tempfile_in(folder_of(&path)).map(drop)
}

/// Returns the error that would stop `folder` from being made and written in, without changing anything.
pub fn try_writing_in(folder: &Path) -> io::Result<()> {
    let nearest = folder.ancestors().find(|above| above.exists()).unwrap_or(Path::new("."));
    tempfile::tempfile_in(nearest).map(drop)
}

/// Writes a temporary file beside `path` and then renames it, so that a failure leaves the old file whole.
pub fn write_atomically(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Renaming onto a symbolic link would replace the link, not the file that it names.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(&path).ok();
    match &old {
        // A device or a pipe cannot be replaced, so it is written directly.
        Some(old) if !old.is_file() => return write(&mut File::create(&path)?),
        Some(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let folder = folder_of(&path);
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
