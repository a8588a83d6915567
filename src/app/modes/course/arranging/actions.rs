//! Takes the learner's changes to the loop, and runs it again after each.

use super::state::{Landing, Outcome, Try};
use crate::app::modes::course::attempt::{self, Attempt};
use crate::app::modes::course::driving::{self, Driving};
use crate::app::state::Way;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::lesson::course::Task;
use crate::lesson::execution::BuiltProgram;
use crate::lesson::solution::Purpose;
use crate::lesson::test_drive::TestDrive;
use bevy::prelude::*;
use std::sync::Arc;

/// An action on a line. One that names no line acts on the chosen one.
#[derive(Clone, Copy, PartialEq)]
pub enum LineAction {
    Choose(Purpose),
    ChooseNext(Way),
    Add(Purpose),
    AddChosen,
    Remove,
    Move(Way),
    Indent(Way),
    /// Drops a dragged line in the loop, or with `None` in the tray.
    Drop(Purpose, Option<Landing>),
    /// Brings the loop one line nearer to the solution.
    Hint,
}

impl Perform for LineAction {
    fn perform(&self, world: &mut World) {
        let arranging = &mut world.resource_mut::<Attempt>().into_inner().arranging;
        match (*self, arranging.chosen) {
            (Self::Choose(line), _) => arranging.chosen = Some(line),
            (Self::ChooseNext(way), _) => arranging.choose_next(way),
            (Self::Add(line), _) | (Self::AddChosen, Some(line)) => arranging.add(line),
            (Self::Drop(line, None), _) | (Self::Remove, Some(line)) => arranging.remove(line),
            (Self::Drop(line, Some(landing)), _) => arranging.put(line, landing),
            (Self::Move(way), Some(line)) => arranging.moved(way).map_or((), |landing| arranging.put(line, landing)),
            (Self::Indent(way), Some(line)) => {
                arranging.indented(way).map_or((), |landing| arranging.put(line, landing))
            }
            (Self::Hint, _) => arranging.chosen = arranging.arrangement.mend_first_difference(arranging.wording),
            (_, None) => {}
        }
        refresh(world);
    }

    /// A line at the edge still takes its key, which would otherwise step the robot.
    fn is_possible(&self, world: &World) -> bool {
        let arranging = &world.resource::<Attempt>().arranging;
        match self {
            Self::AddChosen => arranging.chosen.is_some() && arranging.chosen_index().is_none(),
            Self::Remove | Self::Move(_) | Self::Indent(_) => arranging.chosen_index().is_some(),
            Self::Hint => !arranging.is_right(),
            Self::Choose(_) | Self::ChooseNext(_) | Self::Add(_) | Self::Drop(..) => true,
        }
    }

    fn moves_on(&self) -> bool {
        matches!(self, Self::Add(_))
    }
}

/// Hands the clock to the learner's loop, and brings that loop up to date.
pub fn set_up_arranging(world: &mut World) {
    world.resource_mut::<Clock>().track = Some(Driving::track());
    refresh(world);
}

/// Runs the loop afresh if its lines, its language or the wording have changed.
pub fn refresh(world: &mut World) {
    let Settings { wording, course_language: language, .. } = *world.resource();
    let attempt = world.resource_mut::<Attempt>().into_inner();
    let Some(step) = attempt.open_step().filter(|step| step.task == Task::Arrange) else { return };
    let arranging = &mut attempt.arranging;
    arranging.set_wording(wording);
    let arrangement = &arranging.arrangement;
    let is_current =
        |tried: &Try| (&tried.arrangement, tried.language, tried.wording) == (arrangement, language, wording);
    if arranging.tried.as_ref().is_some_and(is_current) {
        return;
    }

    let outcome = match BuiltProgram::arranged(language, wording, arrangement) {
        _ if arrangement.lines.is_empty() => Outcome::Empty,
        Ok(program) => Outcome::Ran(Arc::new(TestDrive::new(&program, step.built_in()))),
        Err(error) => Outcome::Refused(error),
    };
    let test_drive = if let Outcome::Ran(test_drive) = &outcome { Some(test_drive.clone()) } else { None };
    arranging.tried = Some(Try { arrangement: arrangement.clone(), language, wording, outcome });
    if arranging.is_right() {
        attempt::solve(world);
    }
    if let Some(test_drive) = &test_drive {
        attempt::move_to(world, test_drive.built_in);
    }
    driving::show(world, test_drive);
    world.perform(Transport::Play);
}
