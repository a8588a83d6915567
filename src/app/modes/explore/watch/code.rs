//! The live code's state and actions. The live code is a solution beside the board, with each tick's lines lit.

use super::reads::Reads;
use crate::app::modes::explore::changes::actions::ToggleTwoBoards;
use crate::app::modes::explore::changes::state::Experiment;
use crate::app::modes::explore::on_show::{Activity, OnShow, is_watching};
use crate::app::modes::explore::state::{Explore, NAME, Tool};
use crate::app::modes::explore::tools::UseTool;
use crate::app::shell::mode::is_in;
use crate::app::shell::pointing::Pointing;
use crate::app::shell::saving::copy_text;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::settings::Settings;
use crate::judge::code::colouring::{ColouredLine, coloured};
use crate::lesson::changes::Changes;
use crate::lesson::solution::{Purpose, SolutionLanguage};
use crate::rules::{Pose, Wording};
use crate::simulation::Phase;
use crate::words::messages::Language;
use crate::words::sentences::solution::{Listing, changed_listing, listing};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LiveCode>().add_systems(Update, rules_on_show.pipe(prepare).in_set(Phase::Scenes));
    app.keys(NAME, Reach::Screen).when(is_in::<Explore>).add("key-code", [(KeyCode::KeyC, CodeAction::Toggle)]).chief();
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
    made_for: (SolutionLanguage, Wording, Changes, Language),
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
                let was_shown = is_watching(world) && world.resource::<LiveCode>().is_open;
                world.resource_mut::<LiveCode>().is_open = !was_shown;
                // The code stands only beside one board that plays.
                world.perform(UseTool(Tool::None));
                if Activity::Compare.is_on(world) {
                    world.perform(ToggleTwoBoards);
                }
            }
            Self::WriteIn(language) => world.resource_mut::<LiveCode>().written_in = *language,
            Self::Copy => {
                let prepared = world.resource::<LiveCode>().prepared.as_ref();
                let text = prepared.map(|prepared| prepared.listing.text.clone()).unwrap_or_default();
                copy_text(world, || text, "code-copied", "code-not-copied");
            }
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        let experiment = world.resource::<Experiment>();
        experiment.has_ticks() || !experiment.has_wrong_robot()
    }
}

/// Returns what the latest tick read. While play is too fast to follow, no line counts as having run.
pub fn reads(OnShow { timeline, moment, .. }: OnShow, clock: &Clock, pointing: &Pointing) -> Reads<'static> {
    let pointed = pointing.cell_or_its_line();
    let step = match moment.step {
        Some(step) if !clock.is_too_fast_to_read() => step,
        _ => return Reads { ran: &[], pose: moment.robot.pose(), neighbour: None, pointed },
    };
    let ran = Purpose::run_with(timeline.habits(), step.rule, timeline.wording());
    // The tables are read with the side that is looked at, or for the cell behind, with the robot's heading.
    let side = if ran.contains(&Purpose::Behind) { None } else { step.from.cell.heading_to(step.looked_at) };
    let uses_neighbour = [Purpose::Ahead, Purpose::Behind, Purpose::Advance].iter().any(|line| ran.contains(line));
    let pose = Pose::new(step.from.cell, side.unwrap_or(step.from.heading));
    Reads { ran, pose, neighbour: uses_neighbour.then_some(step.looked_at), pointed }
}

fn rules_on_show(world: &World) -> (Wording, Changes) {
    let on_show = OnShow::of(world);
    (on_show.wording(), on_show.changes)
}

/// Prepares the solution, if the code is open and the one in hand is out of date.
fn prepare(In((wording, changes)): In<(Wording, Changes)>, mut code: ResMut<LiveCode>, settings: Res<Settings>) {
    let made_for = (code.written_in, wording, changes, settings.language);
    if code.is_open && code.prepared.as_ref().is_none_or(|prepared| prepared.made_for != made_for) {
        let listing = if changes.is_empty() {
            listing(settings.language, wording, code.written_in.solution(wording))
        } else {
            changed_listing(settings.language, code.written_in, changes)
        };
        let lines = coloured(&listing.text, code.written_in.into());
        code.prepared = Some(PreparedCode { made_for, listing, lines });
    }
}
