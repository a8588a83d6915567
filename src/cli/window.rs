//! `robovac [ROOM]`: opens the window.

use super::CommandResult;
use super::arguments::{self, within};
use super::room::Selection;
use crate::judge::Checked;
use crate::lesson::misreading::Misreading;
use crate::rooms::view::BoardView;
use crate::rules::Wording;
use crate::words::messages::Language;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "classic|2023", value_parser = arguments::wording())]
    wording: Option<Wording>,
    #[arg(long)]
    paused: bool,
    #[arg(long, value_name = "N", value_parser = within(0, u64::MAX))]
    tick: Option<u64>,
    #[arg(long, value_name = "N", value_parser = within(0.5, 100_000.0))]
    speed: Option<f64>,
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    compare: Vec<Misreading>,
    #[arg(long, value_name = "home|array")]
    view: Option<BoardView>,
}

#[cfg(feature = "window")]
pub use with_window::{run, show_report};

#[cfg(feature = "window")]
mod with_window {
    use super::*;
    use crate::app::{self, FoundProgram, Launch, Opening, RoomName};
    use crate::input::{Problem, ReadError};
    use crate::rooms::built_in::BuiltInRoom;
    use crate::rooms::link::Showing;
    use crate::rooms::opening::{OpenError, RoomSource};
    use crate::system;
    use crate::words::sentences::files::open_error;

    pub fn run(options: Options, chosen: Option<Language>, language: Language) -> CommandResult {
        let Options { selection, wording, paused, tick, speed, compare, view } = options;
        let compare = arguments::changes(&compare, language)?;
        let source =
            if selection.room.is_some() { selection.source() } else { RoomSource::BuiltIn(BuiltInRoom::SAMPLE_2) };
        if source != RoomSource::Stdin {
            leave_own_console();
        }
        let complaint = |error| open_error(language, &selection.name(), &error);
        let bytes = source.read().map_err(complaint)?;
        // `ROOM` may be a learner's program instead, which the window can check even if it holds no room.
        let program = FoundProgram::in_bytes(source.path(), &bytes);
        let is_certainly_program = matches!(program, Some(FoundProgram::Certain(_)));
        let opened = match source.rooms_in(&bytes) {
            Ok(opened) if is_certainly_program => Ok(opened),
            Ok(opened) => Ok(selection.apply_case(opened, language)?),
            Err(error) if program.is_some() || window_recovers_from(&error) => Err(error),
            Err(error) => return Err(complaint(error).into()),
        };
        let opening = Some(Opening::new(RoomName::Given(source.name()), opened).or_program(program));
        let showing = Showing { tick, wording, compare, view, language: chosen, ..Showing::default() };
        let is_linked = matches!(source, RoomSource::Link(_));
        let launch = Launch { opening, showing, paused, speed, is_linked, ..Launch::default() };
        Ok(app::run(launch, language)?)
    }

    /// Tests whether the window should open in spite of an error. Its editor can open a grid that has no header, and
    /// after a bad link it shows sample 2, as the web page does.
    fn window_recovers_from(error: &OpenError) -> bool {
        matches!(error, OpenError::Read(ReadError { problem: Problem::NoHeader { .. }, .. }) | OpenError::Link(_))
    }

    /// Closes the console that a double click opens on Windows. There is then nowhere to print, so a panic is shown in
    /// a message box, as errors are.
    fn leave_own_console() {
        system::leave_own_console();
        let print_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            print_panic(panic);
            system::alert_if_no_console(&panic.to_string());
        }));
    }

    /// Opens the window on a check's results.
    pub fn show_report(checked: Checked, chosen: Option<Language>, language: Language) -> CommandResult {
        Ok(app::run(Launch { checked: Some(checked), ..Launch::in_language(chosen) }, language)?)
    }
}

#[cfg(not(feature = "window"))]
pub fn run(_: Options, _: Option<Language>, language: Language) -> CommandResult {
    Err(crate::words::messages::say!(language, "built-without-window").into())
}

#[cfg(not(feature = "window"))]
pub fn show_report(_: Checked, _: Option<Language>, language: Language) -> CommandResult {
    Err(crate::words::messages::say!(language, "built-without-window").into())
}
