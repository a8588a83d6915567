//! What a teacher prints or keeps: worksheets, and a class's results as a page and as a spreadsheet.
//!
//! Each page is one HTML file that needs no other. The `maud` templates escape all the text that is put into them.
//!
//! | File | Job |
//! |---|---|
//! | `worksheet` | A page of rooms for each learner, and the answer key |
//! | `class` | A class's results as a page |
//! | `spreadsheet` | A class's results as CSV |
//! | `diagram` | A room as an SVG drawing, for both kinds of page |

#[cfg(not(target_family = "wasm"))]
pub mod class;
mod diagram;
#[cfg(not(target_family = "wasm"))]
pub mod spreadsheet;
pub mod worksheet;

use crate::words::messages::Language;
use crate::words::text::OWN_PAGE;
use maud::{Markup, PreEscaped, html};

/// Wraps a body in a whole HTML document, with the style sheet inside it.
fn page(language: Language, title: &str, body: Markup) -> String {
    let page = html! {
        (PreEscaped(OWN_PAGE))
        html lang=(language.id()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("../../../assets/paper.css"))) }
            }
            body { (body) }
        }
    };
    page.into_string() + "\n"
}
