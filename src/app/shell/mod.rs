//! Everything round a mode: the bars, the menus, the dialogs, files and input.
//!
//! The window has a top bar, the current [`Mode`](mode::Mode)'s **body** under it, and often a bottom bar. A
//! [`Dialog`](dialog::Dialog), which may be a menu, lies over them all. Nothing here names a mode: each mode registers
//! what it has to offer.
//!
//! | The screen      | Job                                                              |
//! |-----------------|------------------------------------------------------------------|
//! | `mode`          | Defines a mode, and switches between modes                       |
//! | `screen`        | Describes the whole window, and sets its title                   |
//! | `top_bar`       | Shows the modes' tabs, the room's name and the menus' buttons    |
//! | `transport_bar` | Shows play, step, the seek bar and the speed                     |
//! | `board_view`    | Switches the boards between the home and the array               |
//! | `playback`      | Plays a robot that may go wrong, with the correct one as a ghost |
//! | `narration`     | Plays the robot in time with a script's captions                 |
//! | `cheer`         | Throws confetti                                                  |
//!
//! | Parts of a body | Job                                                              |
//! |-----------------|------------------------------------------------------------------|
//! | `beside_board`  | Lays out the usual body: a board, with a panel beside it         |
//! | `billboard`     | Lays out a body with large words and no controls                 |
//! | `gutter`        | Shows the strip beside the board, with the compass or the legend |
//! | `hud`           | Shows the count of cleaned cells, and the latest tick's reason   |
//! | `status_line`   | Shows the latest message, or what the pointer is on              |
//! | `report`        | Lays out a report from the judge                                 |
//!
//! | Input           | Job                                                              |
//! |-----------------|------------------------------------------------------------------|
//! | `input`         | Dispatches the window's events in order, and looks up keys       |
//! | `keys`          | Adds the keys that every mode has                                |
//! | `pointing`      | Handles the mouse or one finger on a board                       |
//! | `pinching`      | Handles two fingers on a board                                   |
//! | `boards`        | Finds the board and the cell at a point of the window            |
//!
//! | Dialogs         | Job                                                              |
//! |-----------------|------------------------------------------------------------------|
//! | `dialog`        | Defines a dialog, opens and closes it, and draws its frame       |
//! | `menus`         | Shows the File and View menus                                    |
//! | `help`          | Lists the keys                                                   |
//! | `problem`       | Shows the problem's statement and samples                        |
//! | `rooms`         | Lets the user choose a room                                      |
//! | `error`         | Says what went wrong                                             |
//!
//! | Files           | Job                                                              |
//! |-----------------|------------------------------------------------------------------|
//! | `opening`       | Opens a room or a program from a file or the clipboard           |
//! | `saving`        | Saves or copies a room or a text, and asks before edits are lost |
//! | `links`         | Copies a link, and goes to the moment that a link names          |
//! | `export`        | Exports a PNG or a GIF                                           |
//! | `gif_part`      | Lets the user choose the part and the speed of a GIF             |
//! | `worksheets`    | Saves worksheets for a class                                     |
//! | `drafts`        | Offers to restore the edits that an earlier window left          |
//! | `quitting`      | Closes the window, after asking about what would be lost         |

pub mod beside_board;
pub mod billboard;
pub mod board_view;
mod boards;
pub mod cheer;
pub mod dialog;
pub mod drafts;
pub mod error;
pub mod export;
mod gif_part;
pub mod gutter;
pub mod help;
pub mod hud;
pub mod input;
mod keys;
pub mod links;
pub mod menus;
pub mod mode;
pub mod narration;
pub mod opening;
mod pinching;
pub mod playback;
pub mod pointing;
pub mod problem;
pub mod quitting;
pub mod report;
pub mod rooms;
pub mod saving;
pub mod screen;
pub mod status_line;
pub mod top_bar;
pub mod transport_bar;
mod worksheets;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<export::Exports>()
        .init_resource::<gutter::Unfolded>()
        .init_resource::<worksheets::WorksheetOptions>()
        .add_plugins((
            mode::plugin,
            board_view::plugin,
            cheer::plugin,
            dialog::plugin,
            error::plugin,
            problem::plugin,
            quitting::plugin,
            drafts::plugin,
            keys::plugin,
            input::plugin,
            pointing::plugin,
            pinching::plugin,
            transport_bar::plugin,
            screen::plugin,
        ));
}
