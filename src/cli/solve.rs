//! `robovac solve`: prints each room's answer, and nothing else.

use super::room::Selection;
use super::{CommandResult, arguments, print, warn};
use crate::input::Complaint;
use crate::lesson::misreading::{Misreading, RobotAnswer};
use crate::rules::solve;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::warnings;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    selection: Selection,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    mistake: Vec<Misreading>,
}

pub fn run(options: Options, language: Language) -> CommandResult {
    let changes = arguments::changes(&options.mistake, language)?;
    let rooms = options.selection.open_all(language)?.rooms;
    for (index, room) in rooms.iter().enumerate() {
        for mut warning in warnings(language, room) {
            if rooms.len() > 1 {
                warning = say!(language, "in-room", number = index + 1, text = warning);
            }
            if options.strict {
                return Err(Complaint::with_fix(warning, say!(language, "strict-fix")).into());
            }
            warn(language, &warning);
        }
    }
    print(|out| {
        for room in &rooms {
            let answer = match changes {
                Some(changes) => changes.answer(room),
                None => RobotAnswer::Count(solve(room)),
            };
            writeln!(out, "{answer}")?;
        }
        Ok(())
    })
}
