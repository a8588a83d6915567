//! `robovac [ROOM]`: open the window.

use super::Outcome;
use super::arguments::{self, within};
use super::room::Selection;
use crate::judge::Checked;
use crate::lesson::misreading::Misreading;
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
    #[arg(long, value_name = "ID")]
    compare: Option<Misreading>,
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

    pub fn run(options: Options, chosen: Option<Language>, language: Language) -> Outcome {
        let Options { selection, wording, paused, tick, speed, compare } = options;
        let source =
            if selection.room.is_some() { selection.source() } else { RoomSource::BuiltIn(BuiltInRoom::SAMPLE_2) };
        if source != RoomSource::Stdin {
            leave_own_console();
        }
        let refusal = |error| open_error(language, &selection.name(), &error);
        let bytes = source.read().map_err(refusal)?;
        let program = FoundProgram::in_bytes(source.path(), &bytes);
        let opened = match source.rooms_in(&bytes) {
            opened if matches!(program, Some(FoundProgram::Certain(_))) => opened,
            Ok(opened) => Ok(selection.pick(opened, language)?),
            Err(error) if program.is_some() => Err(error),
            // The editor can open a grid that has no header, and a bad link gets sample 2, as on the page.
            Err(
                error @ (OpenError::Read(ReadError { problem: Problem::NoHeader { .. }, .. }) | OpenError::Link(_)),
            ) => Err(error),
            Err(error) => return Err(refusal(error).into()),
        };
        let opening = Some(Opening::new(RoomName::Given(source.name()), opened).or_program(program));
        let showing = Showing { tick, wording, compare, language: chosen, ..Showing::default() };
        let is_linked = matches!(source, RoomSource::Link(_));
        let launch = Launch { opening, showing, paused, speed, is_linked, ..Launch::default() };
        Ok(app::run(launch, language)?)
    }

    /// After a double click on Windows there is then nowhere to print, so a panic is shown as errors are.
    fn leave_own_console() {
        system::leave_own_console();
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            print(panic);
            system::alert_if_no_console(&panic.to_string());
        }));
    }

    pub fn show_report(checked: Checked, chosen: Option<Language>, language: Language) -> Outcome {
        Ok(app::run(Launch { checked: Some(checked), ..Launch::speaking(chosen) }, language)?)
    }
}

#[cfg(not(feature = "window"))]
pub fn run(_: Options, _: Option<Language>, language: Language) -> Outcome {
    Err(crate::words::messages::say!(language, "built-without-window").into())
}

#[cfg(not(feature = "window"))]
pub fn show_report(_: Checked, _: Option<Language>, language: Language) -> Outcome {
    Err(crate::words::messages::say!(language, "built-without-window").into())
}
