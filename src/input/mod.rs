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
//!
//! # How the reader works
//!
//! - The *header* is the five numbers `N M r c d`: the room's size, and then the robot's start.
//! - A *line* is a line of the text that holds a digit. Its *words* are what lies between its spaces, commas,
//!   brackets and quotes.
//! - A *label* is text that ends in `:` or `=`, such as `Input:` or `board =`.
//! - A *packed* row has no spaces between its cells, as in `1001`.
//! - A *grid* has one row on each line. A *stream* has the same numbers, but breaks its lines anywhere.
//! - An *answer* is the number of cleaned cells, which people often paste along with a room.
//!
//! The files follow the order of the work:
//!
//! | File | Job |
//! |---|---|
//! | `decode` | Turns bytes into text, within a size limit |
//! | `rewrite` | Replaces unusual characters, joins string literals and uncovers commented-out lines |
//! | `lines` | Splits the text into lines, without their quoting, markup and comments |
//! | `line` | Splits one line into words, and says what the line looks like |
//! | `parse` | Searches the lines for rooms, with the next four files |
//! | `header` | Reads and checks a header |
//! | `grid`, `stream` | Read the cells that follow a header |
//! | `skipped` | Tracks the lines outside any room, and explains those that look like rows |
//! | `error`, `complaint` | Hold an error as data, and put it into words |

mod complaint;
mod decode;
mod error;
mod grid;
mod header;
mod line;
mod lines;
mod parse;
mod rewrite;
mod skipped;
mod stream;

pub use error::ReadError;

pub(crate) use complaint::Complaint;
pub(crate) use decode::{MAX_BYTES, decode, encoding_of, read_within_limit};
pub(crate) use error::{LineExcerpt, Problem};

use crate::rules::{Pose, Room};

/// Reads every room in `bytes`. Returns at least one room, or else an error.
pub fn read(bytes: &[u8]) -> Result<Vec<Room>, ReadError> {
    let text = decode(bytes)?;
    let text = rewrite::normalise_characters(&text);
    let text = rewrite::join_string_literals(&text);
    parse::rooms(&text)
}

/// Writes a room in the clean form: single spaces, and LF after every line.
pub fn write(room: &Room) -> String {
    let Pose { cell, heading } = room.start();
    let mut text = format!("{} {}\n{} {} {}\n", room.rows(), room.cols(), cell.row, cell.col, heading.d());
    for row in room.walls().chunks(room.cols()) {
        for wall in row {
            text.push_str(if *wall { "1 " } else { "0 " });
        }
        text.pop();
        text.push('\n');
    }
    text
}
