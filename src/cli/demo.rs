//! `robovac demo`: the window, playing by itself.

use super::Outcome;
use crate::messages::Language;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "ROOM")]
    rooms: Vec<PathBuf>,
}

#[cfg(feature = "window")]
pub fn run(options: Options, chosen: Option<Language>, language: Language) -> Outcome {
    use super::room::Selection;
    use crate::app::{self, Launch, Load, RoomName};

    let mut loads = Vec::new();
    for path in options.rooms {
        let selection = Selection { room: Some(path), case: None };
        let opened = selection.all(language)?;
        let name = RoomName::Given(selection.source().name()).unless_linked(&opened);
        match (opened.lesson, &opened.rooms[..]) {
            (Some(lesson), _) => loads.push(Load::lesson(lesson)),
            (None, [room]) => loads.push(Load::named(name, room.clone())),
            (None, _) => loads.extend((0..).zip(opened.rooms).map(|(index, room)| Load::one_of(&name, index, room))),
        }
    }
    Ok(app::run(Launch { demo: Some(loads), ..Launch::speaking(chosen) }, language)?)
}

#[cfg(not(feature = "window"))]
pub fn run(_: Options, _: Option<Language>, language: Language) -> Outcome {
    Err(crate::messages::say!(language, "built-without-window").into())
}
