//! The screen before there is a program.

use super::choosing::Choose;
use crate::app::shell::status_line::status_line;
use crate::app::widgets::button::Kind;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use bevy::prelude::*;

const WIDTH: f32 = 660.0;

pub fn body(ui: &Ui) -> Element {
    let sources = row(ui.space.snug)
        .child(ui.press("choose-program", Choose::File).kind(Kind::Primary).with_key().build().grow())
        .child(ui.press("paste-program", Choose::Clipboard).with_key().build().grow());
    let example = row(ui.space.snug)
        .child(paragraph(ui.say("try-faulty"), ui.text.body, ui.palette.text).grow())
        .children(ui.language_tabs(None, Choose::Faulty));
    let card = ui
        .card()
        .gap(ui.space.inset)
        .pad(1.5 * ui.space.wide, ui.space.wide)
        .child(label(ui.say("check-title"), ui.text.figure, ui.palette.text).bold())
        .child(ui.sentence(ui.say("check-how"), ui.palette.text))
        .child(sources)
        .child(ui.small_print(ui.say("check-takes")))
        .child(ui.divider())
        .child(example);
    let middle = column(ui.space.snug).width(px(WIDTH)).justify(JustifyContent::Center);
    row(0.0).centred().child(middle.child(card).child(status_line(ui, 2)))
}
