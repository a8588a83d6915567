//! The live code: a solution beside the board, with the lines of each tick lit.

mod pane;

pub use pane::panel;

use super::Watch;
use crate::app::shell::mode::is_in;
use crate::app::shell::saving::copy_text;
use crate::app::state::action::Perform;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::settings::Settings;
use crate::judge::code::colouring::{ColouredLine, coloured};
use crate::lesson::solution::SolutionLanguage;
use crate::rules::Wording;
use crate::simulation::{Phase, Playhead};
use crate::words::messages::Language;
use crate::words::sentences::solution::{Listing, listing};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveCode>().add_systems(Update, prepare.in_set(Phase::Scenes));
    app.keys("mode-watch", Reach::Screen).when(is_in::<Watch>).add("key-code", [(KeyCode::KeyC, CodeAction::Toggle)]);
}

/// It starts closed, since it is the answer to the homework.
#[derive(Resource, Default)]
pub struct LiveCode {
    pub is_open: bool,
    written_in: SolutionLanguage,
    program: Option<Program>,
}

struct Program {
    made_for: (SolutionLanguage, Wording, Language),
    listing: Listing,
    lines: Vec<ColouredLine>,
}

#[derive(PartialEq)]
pub enum CodeAction {
    Toggle,
    WriteIn(SolutionLanguage),
    Copy,
}

impl Perform for CodeAction {
    fn perform(&self, world: &mut World) {
        match self {
            Self::Toggle => world.resource_mut::<LiveCode>().is_open ^= true,
            Self::WriteIn(language) => world.resource_mut::<LiveCode>().written_in = *language,
            Self::Copy => {
                let program = world.resource::<LiveCode>().program.as_ref();
                let text = program.map(|program| program.listing.text.clone()).unwrap_or_default();
                copy_text(world, || text, "code-copied", "code-not-copied");
            }
        }
    }
}

fn prepare(mut code: ResMut<LiveCode>, playhead: Single<&Playhead>, settings: Res<Settings>) {
    let wording = playhead.timeline().wording();
    let made_for = (code.written_in, wording, settings.language);
    if code.is_open && code.program.as_ref().is_none_or(|program| program.made_for != made_for) {
        let listing = listing(settings.language, wording, code.written_in.solution(wording));
        let lines = coloured(&listing.text, code.written_in.into());
        code.program = Some(Program { made_for, listing, lines });
    }
}
