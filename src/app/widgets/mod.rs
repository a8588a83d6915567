//! The parts of an interface: text, buttons, cards and scrollers.
//!
//! In each frame, plain functions describe the screen as a tree of [`Element`]s, and [`mount`] changes the entities
//! that differ from it. So no widget can fall out of date. Pointing, focus and scrolling are Bevy's own, on those
//! entities.
//!
//! An element's **role** is a component that says what the element is, such as a button with its action. Lengths are in
//! **units**, which grow with the window and with the chosen size of text.
//!
//! | File       | Job                                                                           |
//! |------------|-------------------------------------------------------------------------------|
//! | `element`  | Defines an element, and the methods that lay it out                           |
//! | `mount`    | Makes Bevy's UI entities match a tree of elements                             |
//! | `ui`       | Gathers what a description needs: the world, the language, colours and sizes  |
//! | `scale`    | Measures the window, and defines the sizes of text and of spaces              |
//! | `text`     | Describes labels and paragraphs                                               |
//! | `code`     | Describes a program's text                                                    |
//! | `button`   | Describes buttons, and performs their actions                                 |
//! | `card`     | Describes cards, dividers and progress bars                                   |
//! | `scroller` | Describes content that scrolls, and scrolls it                                |
//! | `focus`    | Moves the keyboard's focus, and keeps it inside a dialog                      |
//! | `gallery`  | Holds the fonts, and caches art as images                                     |

pub mod button;
mod card;
pub mod code;
pub mod element;
pub mod focus;
pub mod gallery;
pub mod mount;
pub mod scale;
pub mod scroller;
pub mod text;
mod ui;

pub use element::{Element, column, row, spacer};
pub use text::{label, paragraph};
pub use ui::Ui;

use crate::simulation::Phase;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.add_plugins((gallery::plugin, scale::plugin, button::plugin, focus::plugin, scroller::plugin));
    app.add_systems(Update, mount::read_out_changes.after(Phase::Show));
}
