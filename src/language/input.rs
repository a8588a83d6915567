//! Why a room or a file could not be read or written, and the likely fix.

use super::{Language, say};
use crate::input::{Excerpt, MAX_BYTES, MOST_STRAY_LINES, Problem, ReadError};
use crate::rooms::builtin::Lesson;
use crate::rooms::files::OpenError;
use crate::rules::Room;
use crate::text::shown;
use std::path::Path;
use std::{fmt, io};
use unicode_width::UnicodeWidthStr;

/// An error as a person reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct Complaint {
    pub cause: String,
    pub excerpt: Option<Box<Excerpt>>,
    pub fix: Option<String>,
}

impl From<String> for Complaint {
    fn from(cause: String) -> Self {
        Self { cause, excerpt: None, fix: None }
    }
}

impl Complaint {
    pub fn with_fix(cause: String, fix: String) -> Self {
        Self { cause, excerpt: None, fix: Some(fix) }
    }
}

pub fn read_error(language: Language, error: &ReadError) -> Complaint {
    macro_rules! both {
        ($id:literal $(, $name:ident = $value:expr)*) => {(
            say!(language, $id $(, $name = $value)*),
            say!(language, concat!($id, "-fix") $(, $name = $value)*),
        )};
    }
    let (cause, fix) = match error.problem {
        Problem::NoRoom => both!("no-room"),
        Problem::Binary => both!("binary"),
        Problem::TooLong => both!("too-long", mib = MAX_BYTES >> 20),
        Problem::TooManyStrayLines => both!("stray-lines", most = MOST_STRAY_LINES),
        Problem::TooLarge { side } => both!("too-large", side = side, most = Room::MAX_SIDE),
        Problem::ZeroSize => both!("zero-size"),
        Problem::Negative => both!("negative"),
        Problem::Overflow => both!("overflow"),
        Problem::NoHeader { cols, ref walls } => both!("no-header", rows = walls.len() / cols, cols = cols),
        Problem::Unreadable => both!("unreadable"),
        Problem::NoSizeLine => both!("no-size-line"),
        Problem::NoStartLine => both!("no-start-line"),
        Problem::BadSizeLine { found } => both!("bad-size-line", found = found),
        Problem::LabelsOutOfOrder => both!("label-order"),
        Problem::RowLength { found, expected } => both!("row-length", found = found, expected = expected),
        Problem::TooFewRows { found, expected } => both!("too-few-rows", found = found, expected = expected),
        Problem::ExtraRow { expected } => both!("extra-row", expected = expected),
        Problem::SizeExchanged { rows, cols } => both!("size-exchanged", rows = rows, cols = cols),
        Problem::NumberCount { found, rows, cols } => {
            both!("number-count", found = found, rows = rows, cols = cols, expected = 5 + rows * cols)
        }
        Problem::BadCell { ref text } => both!("bad-cell", text = text.as_str()),
        Problem::CleanedCell => both!("cleaned-cell"),
        Problem::StartOutside { rows, cols } => both!("start-outside", row = rows - 1, col = cols - 1),
        Problem::StartOnWall { cell } => both!("start-on-wall", cell = cell),
        Problem::BadHeading { d } => both!("bad-heading", d = d),
    };
    let cause = match error.line() {
        Some(line) => say!(language, "at-line", line = line.to_string(), cause = cause),
        None => cause,
    };
    Complaint { cause, excerpt: error.excerpt.clone(), fix: Some(fix) }
}

pub fn open_error(language: Language, name: &str, error: &OpenError) -> Complaint {
    match error {
        OpenError::Read(error) => {
            let complaint = read_error(language, error);
            Complaint { cause: format!("{name}: {}", complaint.cause), ..complaint }
        }
        OpenError::Io(error) => {
            let names = Lesson::ALL.map(|lesson| lesson.id).join(", ");
            let missing = error.kind() == io::ErrorKind::NotFound;
            let fix = missing.then(|| say!(language, "no-such-room-fix", names = names));
            Complaint { fix, ..cannot_read(language, name, error) }
        }
    }
}

pub fn cannot_read(language: Language, name: &str, error: &io::Error) -> Complaint {
    say!(language, "cannot-read", name = name, reason = io_reason(language, error)).into()
}

pub fn cannot_write(language: Language, path: &Path, error: &io::Error) -> Complaint {
    let name = shown(path);
    let cause = say!(language, "cannot-write", name = name, reason = io_reason(language, error));
    Complaint::with_fix(cause, say!(language, "cannot-write-fix"))
}

pub fn io_reason(language: Language, error: &io::Error) -> String {
    use io::ErrorKind as Kind;
    let id = match error.kind() {
        Kind::NotFound => "io-not-found",
        Kind::PermissionDenied | Kind::ReadOnlyFilesystem => "io-denied",
        Kind::StorageFull | Kind::QuotaExceeded => "io-full",
        Kind::FileTooLarge => "io-too-large",
        Kind::IsADirectory => "io-folder",
        Kind::NotADirectory | Kind::AlreadyExists => "io-not-folder",
        _ => return error.to_string(),
    };
    say!(language, id)
}

/// How a room that runs here departs from the original problem's limits.
pub fn warnings(language: Language, room: &Room) -> Vec<String> {
    let size = || say!(language, "unusual-size", rows = room.rows(), cols = room.cols());
    let border = || say!(language, "open-border");
    [(!room.has_original_size()).then(size), (!room.is_walled()).then(border)].into_iter().flatten().collect()
}

/// The form for a terminal, with carets under the fault.
impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        if let Some(Excerpt { line, before, fault, after }) = self.excerpt.as_deref() {
            let margin = " ".repeat(line.to_string().len());
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
            write!(f, "\n  {line} | {before}{fault}{after}\n  {margin} | {indent}{carets}")?;
        }
        self.fix.iter().try_for_each(|fix| write!(f, "\n{fix}"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        read_error(Language::English, self).fmt(f)
    }
}

impl std::error::Error for ReadError {}
