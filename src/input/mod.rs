//! Text to rooms and back.
//!
//! The clean form is `N M`, then `r c d`, then N rows of M cells. [`read`] also takes what people
//! really paste: other encodings, commas and brackets, comments, labels, several rooms at once,
//! and rooms inside source code, a quotation or a web page. It gives each as a [`Room`], or else a
//! [`ReadError`] that names the line.
//!
//! ```
//! let rooms = robovac::input::read(b"Input:\n3 3\n1 1 0\n111\n101\n111\nAnswer: 1")?;
//! assert_eq!(robovac::input::write(&rooms[0]), "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n");
//!
//! let error = robovac::input::read(b"3 3\n1 1 0\n1 1 1\n1 0\n1 1 1").unwrap_err();
//! assert_eq!(error.line(), Some(4));
//! # Ok::<(), robovac::input::ReadError>(())
//! ```

mod complaint;
mod decode;
mod error;
mod grid;
mod header;
mod line;
mod lines;
mod parse;
mod stream;
mod unread;

pub use error::ReadError;

pub(crate) use complaint::Complaint;
pub(crate) use decode::{MAX_BYTES, decode, encoding_of, gather};
pub(crate) use error::{Excerpt, Problem};

use crate::rules::Room;

/// Reads every room in `bytes`. There is at least one, or an error.
pub fn read(bytes: &[u8]) -> Result<Vec<Room>, ReadError> {
    let text = decode(bytes)?;
    parse::rooms(&lines::with_strings_joined(&lines::normalised(&text)))
}

/// Writes a room in the clean form: single spaces, and LF after every line.
pub fn write(room: &Room) -> String {
    let (cell, d) = (room.start().cell, room.start().heading.d());
    let mut text = format!("{} {}\n{} {} {d}\n", room.rows(), room.cols(), cell.row, cell.col);
    for row in room.walls().chunks(room.cols()) {
        for wall in row {
            text.push_str(if *wall { "1 " } else { "0 " });
        }
        text.pop();
        text.push('\n');
    }
    text
}
