//! Says why a file could not be read or written, and what is unusual about a room.

use crate::input::Complaint;
use crate::lesson::puzzle;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::link::{LONGEST_LINK, LinkError};
use crate::rooms::opening::OpenError;
use crate::rules::Room;
use crate::system::IS_BROWSER;
use crate::words::messages::{Language, say};
use crate::words::text::{file_name, shown};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Explains why the room called `name` could not be opened.
pub fn open_error(language: Language, name: &str, error: &OpenError) -> Complaint {
    match error {
        OpenError::Read(error) => {
            let complaint = error.complaint(language);
            Complaint { cause: format!("{name}: {}", complaint.cause), ..complaint }
        }
        OpenError::Link(link) => link_error(language, &link.error),
        OpenError::Io(error) => {
            let names = BuiltInRoom::ALL.map(|built_in| built_in.id).join(", ");
            let fix = match error.kind() {
                ErrorKind::NotFound => Some(say!(language, "no-such-room-fix", names = names)),
                ErrorKind::IsADirectory => Some(say!(language, "folder-is-no-room-fix")),
                _ => None,
            };
            Complaint { fix, ..cannot_read(language, name, error) }
        }
    }
}

fn link_error(language: Language, error: &LinkError) -> Complaint {
    let cause = match error {
        LinkError::TooLong => say!(language, "link-too-long", most = LONGEST_LINK),
        LinkError::Cut => say!(language, "link-is-cut"),
        LinkError::Newer => say!(language, "link-is-newer"),
        LinkError::DamagedRoom => say!(language, "link-room-damaged"),
        LinkError::TooLargeForAPuzzle => say!(language, "link-puzzle-too-large", most = puzzle::LONGEST_SIDE),
        LinkError::DamagedKey(part) => say!(language, "link-key-damaged", part = part.as_str()),
        LinkError::NoTick(value) => say!(language, "link-tick-is-no-number", value = value.as_str()),
        LinkError::Clash(clash) => super::changes::clash(language, *clash),
        LinkError::Unknown { key, value } => say!(language, "link-value-unknown", key = *key, value = value.as_str()),
    };
    let fix = match error {
        LinkError::Newer => "link-is-newer-fix",
        LinkError::TooLargeForAPuzzle => "link-puzzle-too-large-fix",
        _ => "link-fix",
    };
    Complaint::with_fix(cause, say!(language, fix))
}

/// Says that a file was saved. In a browser it says only that the download has begun, since a page cannot see how a
/// download ends, and the browsers inside some chat apps ignore downloads.
pub fn saved(language: Language, path: &Path) -> String {
    say!(language, if IS_BROWSER { "download-begun" } else { "saved" }, name = file_name(path))
}

pub fn cannot_read(language: Language, name: &str, error: &io::Error) -> Complaint {
    say!(language, "cannot-read", name = name, reason = io_reason(language, error)).into()
}

pub fn cannot_write(language: Language, path: &Path, error: &io::Error) -> Complaint {
    let name = shown(path);
    let cause = say!(language, "cannot-write", name = name, reason = io_reason(language, error));
    Complaint::with_fix(cause, say!(language, "cannot-write-fix"))
}

/// Translates a common I/O error. Any other error keeps the system's own text.
pub fn io_reason(language: Language, error: &io::Error) -> String {
    let id = match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "io-denied",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "io-full",
        ErrorKind::FileTooLarge => "io-too-large",
        ErrorKind::IsADirectory => "io-folder",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "io-not-folder",
        _ => return error.to_string(),
    };
    say!(language, id)
}

/// Returns a warning for each way in which the room departs from the original problem's limits.
pub fn warnings(language: Language, room: &Room) -> Vec<String> {
    let mut warnings = Vec::new();
    if !room.has_original_size() {
        warnings.push(say!(language, "unusual-size", rows = room.rows(), cols = room.cols()));
    }
    if !room.is_walled() {
        warnings.push(say!(language, "open-border"));
    }
    warnings
}

/// Complains that the file's name lacks the extension `ending`.
pub fn wrong_ending(language: Language, path: &Path, ending: &str) -> Complaint {
    say!(language, "wrong-ending", name = shown(path), ending = ending).into()
}
