//! Takes the learner's choices, and runs the program again after each.

use super::state::Assembly;
use crate::app::modes::course::attempt::{self, Attempt};
use crate::app::modes::course::driving::{self, Driving};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::lesson::blanks::Blank;
use crate::lesson::course::{Exercise, PLANTED_SLIP, Task};
use crate::lesson::execution::BuiltProgram;
use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum WorkbenchAction {
    /// Offers this blank's choices.
    Offer(Blank),
    /// Takes the active blank's choice at this index. An index is the same action from one blank to the next, so the
    /// keyboard's focus stays on its button.
    Choose(usize),
    /// Says that the slip is on the line with this number.
    Suspect(usize),
}

impl Perform for WorkbenchAction {
    fn perform(&self, world: &mut World) {
        let bench = &mut world.resource_mut::<Attempt>().into_inner().workbench;
        match *self {
            Self::Offer(blank) => bench.active = Some(blank),
            Self::Suspect(number) => bench.suspect(number),
            Self::Choose(index) => {
                if bench.choose(index) {
                    refresh(world);
                    rewind(world);
                    world.perform(Transport::Play);
                }
            }
        }
    }

    fn moves_on(&self) -> bool {
        matches!(self, Self::Choose(_))
    }
}

/// Hands the clock to the learner's program, and brings that program up to date.
pub fn set_up_workbench(world: &mut World) {
    world.resource_mut::<Clock>().track = Some(Driving::track());
    refresh(world);
}

/// Assembles the program again if the choices or the settings have changed. The run starts afresh too, unless only the
/// language of the comments has changed.
pub fn refresh(world: &mut World) {
    let Some(step) = world.resource::<Attempt>().open_step() else { return };
    let Task::Build(exercise) = step.task else { return };
    let Settings { language: comments_in, wording, course_language: language, .. } = *world.resource();
    let blanks = exercise.blanks(wording);
    let bench = &mut world.resource_mut::<Attempt>().into_inner().workbench;
    if exercise == Exercise::FindSlip && bench.chosen.is_empty() {
        bench.chosen.push(PLANTED_SLIP);
    }

    let fillings = blanks.iter().filter_map(|blank| bench.filling(*blank)).collect();
    let program = BuiltProgram::filled(language, wording, fillings);
    let is_same_program = bench.assembly.as_ref().is_some_and(|assembly| assembly.program == program);
    let has_same_comments = bench.assembly.as_ref().is_some_and(|assembly| assembly.comments_in == comments_in);
    if is_same_program && has_same_comments {
        return;
    }

    if exercise != Exercise::FindSlip {
        bench.advance_active_blank(&blanks, language);
    }
    let is_finished = blanks.iter().all(|blank| bench.is_right(*blank, language));
    let has_choices = !program.fillings.is_empty();
    let assembly = Assembly::new(exercise, program, comments_in, step.built_in());
    let built_in = assembly.test_drive.built_in;
    bench.assembly = Some(assembly);
    if is_same_program {
        return;
    }

    // Another language or wording numbers its lines differently.
    bench.innocent = None;
    attempt::move_to(world, built_in);
    if is_finished {
        attempt::solve(world);
    }
    rewind(world);
    world.perform(if has_choices { Transport::Play } else { Transport::Seek(0) });
}

fn rewind(world: &mut World) {
    let assembly = world.resource::<Attempt>().workbench.assembly.as_ref();
    driving::show(world, assembly.map(|assembly| assembly.test_drive.clone()));
}
