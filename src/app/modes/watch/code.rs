//! The live code's state and actions. The live code is a solution beside the board, with each tick's lines lit.

use super::reads::Reads;
use super::state::Watch;
use crate::app::shell::mode::is_in;
use crate::app::shell::pointing::Pointing;
use crate::app::shell::saving::copy_text;
use crate::app::state::action::Perform;
use crate::app::state::clock::Clock;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::settings::Settings;
use crate::judge::code::colouring::{ColouredLine, coloured};
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::rules::{Pose, Rule, Wording};
use crate::simulation::{Phase, Playhead};
use crate::words::messages::Language;
use crate::words::sentences::solution::{Listing, listing};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveCode>().add_systems(Update, prepare.in_set(Phase::Scenes));
    app.keys("mode-watch", Reach::Screen).when(is_in::<Watch>).add("key-code", [(KeyCode::KeyC, CodeAction::Toggle)]);
}

/// The live code's state. The code starts closed, since it is the answer to the homework.
#[derive(Resource, Default)]
pub struct LiveCode {
    pub is_open: bool,
    pub written_in: SolutionLanguage,
    pub prepared: Option<PreparedCode>,
}

/// A solution with its comments translated and its syntax coloured.
pub struct PreparedCode {
    /// The choices that it was prepared for. When one changes, it is prepared again.
    made_for: (SolutionLanguage, Wording, Language),
    pub listing: Listing,
    pub lines: Vec<ColouredLine>,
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
            Self::Toggle => {
                let mut code = world.resource_mut::<LiveCode>();
                code.is_open = !code.is_open;
            }
            Self::WriteIn(language) => world.resource_mut::<LiveCode>().written_in = *language,
            Self::Copy => {
                let prepared = world.resource::<LiveCode>().prepared.as_ref();
                let text = prepared.map(|prepared| prepared.listing.text.clone()).unwrap_or_default();
                copy_text(world, || text, "code-copied", "code-not-copied");
            }
        }
    }
}

/// Returns what the latest tick read. While play is too fast to follow, no line counts as having run.
pub fn reads(playhead: &Playhead, clock: &Clock, pointing: &Pointing) -> Reads {
    let pointed = pointing.cell_or_its_line();
    match playhead.moment.step {
        Some(step) if !clock.is_too_fast_to_read() => Reads {
            ran: Purpose::run_by(step.rule, playhead.timeline().wording()),
            pose: Pose::new(step.from.cell, step.to.heading),
            neighbour: (step.rule != Rule::Clean).then_some(step.looked_at),
            pointed,
        },
        _ => Reads { ran: &[], pose: playhead.moment.robot.pose(), neighbour: None, pointed },
    }
}

/// Prepares the solution, if the code is open and the one in hand is out of date.
fn prepare(mut code: ResMut<LiveCode>, playhead: Single<&Playhead>, settings: Res<Settings>) {
    let wording = playhead.timeline().wording();
    let made_for = (code.written_in, wording, settings.language);
    if code.is_open && code.prepared.as_ref().is_none_or(|prepared| prepared.made_for != made_for) {
        let listing = listing(settings.language, wording, code.written_in.solution(wording));
        let lines = coloured(&listing.text, code.written_in.into());
        code.prepared = Some(PreparedCode { made_for, listing, lines });
    }
}
