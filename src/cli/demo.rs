//! `robovac demo`: opens the window, and lets it play by itself.

use super::CommandResult;
use crate::words::messages::Language;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "ROOM")]
    rooms: Vec<PathBuf>,
    #[arg(long)]
    fullscreen: bool,
    #[arg(long)]
    kiosk: bool,
}

#[cfg(feature = "window")]
pub fn run(options: Options, chosen: Option<Language>, language: Language) -> CommandResult {
    use super::room::Selection;
    use crate::app::{self, Launch, RoomName};
    use crate::judge::source::SourceLanguage;
    use crate::lesson::show::Episode;
    use crate::words::messages::say;

    let mut episodes = Vec::new();
    for path in options.rooms {
        let selection = Selection { room: Some(path), case: None };
        // A program is refused. The demo would play the sample in its comments, and seem to be running the program.
        if selection.source().path().and_then(SourceLanguage::of).is_some() {
            return Err(say!(language, "demo-of-program", name = selection.name()).into());
        }
        let opened = selection.open_all(language)?;
        let name = RoomName::Given(selection.source().name()).unless_linked(&opened);
        if let Some(built_in) = opened.built_in {
            episodes.push(Episode::built_in(built_in));
        } else if let [room] = &opened.rooms[..] {
            episodes.push(Episode::given(room.clone(), name.text(language)));
        } else {
            for (number, room) in (1..).zip(opened.rooms) {
                let numbered_name = RoomName::OneOf(name.clone().into(), number);
                episodes.push(Episode::given(room, numbered_name.text(language)));
            }
        }
    }
    let launch = Launch {
        demo: Some(episodes),
        is_kiosk: options.kiosk,
        is_full_screen: options.fullscreen,
        ..Launch::in_language(chosen)
    };
    Ok(app::run(launch, language)?)
}

#[cfg(not(feature = "window"))]
pub fn run(_: Options, _: Option<Language>, language: Language) -> CommandResult {
    Err(crate::words::messages::say!(language, "built-without-window").into())
}
