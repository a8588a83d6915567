//! Building the loop: the learner chooses what goes in each blank, and each choice runs at once.

mod panel;
mod track;

pub use panel::parts;
pub use track::{bar, pictures};

use super::attempt::{self, Attempt};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::{Clock, plays};
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::judge::code::colouring::{ColouredLine, coloured};
use crate::lesson::blanks::{Blank, Filling};
use crate::lesson::course::{Part, SLIP, Task};
use crate::lesson::execution::Program;
use crate::lesson::solution::Purpose;
use crate::lesson::trial::Trial;
use crate::simulation::Phase;
use crate::simulation::playhead::Jumped;
use crate::words::messages::Language;
use crate::words::sentences::solution::{GappedLine, gapped};
use bevy::prelude::*;
use std::sync::Arc;

/// In ticks. A run that goes wrong later than this starts part of the way through.
const LONGEST_RUN_UP: usize = 24;

pub(super) fn plugin(app: &mut App) {
    let is_on = |world: &World| matches!(attempt::task(world), Some(Task::Build(_)));
    app.add_systems(Update, refresh.in_set(Phase::Cue).run_if(is_on))
        .add_systems(Update, track::advance_own_robot.in_set(Phase::Step).run_if(plays::<track::OwnTicks>))
        .add_systems(Update, track::show_both_robots.in_set(Phase::Scenes).run_if(is_on));
}

#[derive(Default)]
pub struct Workbench {
    chosen: Vec<Filling>,
    /// The blank whose choices are on offer. In the search for the slip there is none until its line is found.
    active: Option<Blank>,
    /// The number of a line that was taken for the slip, and is right.
    innocent: Option<usize>,
    pub made: Option<Made>,
    /// The tick of the trial that is on show.
    pub at: usize,
}

/// What follows from the choices and the settings.
pub struct Made {
    part: Part,
    program: Program,
    comments_in: Language,
    lines: Vec<Line>,
    pub trial: Arc<Trial>,
}

struct Line {
    purpose: Option<Purpose>,
    /// A blank of an earlier step is filled in, and one of a later step is hidden.
    text: ColouredLine,
    gap: Option<Gap>,
}

struct Gap {
    before: ColouredLine,
    blank: Blank,
    after: ColouredLine,
}

impl Workbench {
    fn filling(&self, blank: Blank) -> Option<Filling> {
        self.chosen.iter().copied().find(|filling| filling.blank() == blank)
    }
}

fn workbench(world: &mut World) -> &mut Workbench {
    &mut world.resource_mut::<Attempt>().into_inner().workbench
}

pub fn take_up(world: &mut World) {
    world.resource_mut::<Clock>().track = Some(&track::OwnTicks);
    refresh(world);
}

/// Makes the program afresh if the choices or the settings have changed, and runs it if it is another program.
fn refresh(world: &mut World) {
    let Some(step) = world.resource::<Attempt>().open_step() else { return };
    let (Task::Build(part), Some(home)) = (step.task, step.built_in()) else { return };
    let Settings { language: comments_in, wording, course_language: language, .. } = *world.resource();
    let blanks = part.blanks(wording);
    let bench = workbench(world);
    if part == Part::Slip && bench.chosen.is_empty() {
        bench.chosen.push(SLIP);
    }
    let fillings = blanks.iter().filter_map(|blank| bench.filling(*blank)).collect();
    let program = Program { language, wording, fillings };
    let is_same = bench.made.as_ref().is_some_and(|made| made.program == program);
    if is_same && bench.made.as_ref().is_some_and(|made| made.comments_in == comments_in) {
        return;
    }
    let is_right = |blank: &Blank| bench.filling(*blank).is_some_and(|filling| filling.is_right(language));
    let unfinished = blanks.iter().copied().find(|blank| !is_right(blank));
    if part != Part::Slip && bench.active.is_none_or(|active| !blanks.contains(&active) || is_right(&active)) {
        bench.active = unfinished.or(bench.active.filter(|active| blanks.contains(active))).or(blanks.first().copied());
    }
    let trial = Arc::new(Trial::new(&program, home));
    let built_in = trial.built_in;
    let has_choices = !program.fillings.is_empty();
    bench.made = Some(Made { part, lines: lines(&program, part, comments_in), program, comments_in, trial });
    if is_same {
        return;
    }
    attempt::move_to(world, built_in);
    if unfinished.is_none() {
        attempt::solve(world);
    }
    rewind(world, has_choices);
}

fn rewind(world: &mut World, then_plays: bool) {
    let bench = workbench(world);
    let fault = bench.made.as_ref().and_then(|made| made.trial.fault);
    bench.at = fault.map_or(0, |fault| fault.tick.saturating_sub(LONGEST_RUN_UP));
    world.write_message(Jumped::Far);
    world.perform(if then_plays { Transport::Play } else { Transport::Seek(0) });
}

fn lines(program: &Program, part: Part, comments_in: Language) -> Vec<Line> {
    let colour = |text: &str| coloured(text, program.language.into()).pop().unwrap_or_default();
    let filled =
        |blank| if Part::of(blank) > part { "...".into() } else { program.filling(blank).text(program.language) };
    let line = |GappedLine { purpose, before, blank, after }| Line {
        purpose,
        text: colour(&format!("{before}{}{after}", blank.map(filled).unwrap_or_default())),
        gap: blank.map(|blank| Gap { before: colour(&before), blank, after: colour(&after) }),
    };
    gapped(comments_in, program.wording, program.language).into_iter().map(line).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    Offer(Blank),
    /// By its place among the choices, so that the keyboard's focus stays there from one blank to the next.
    Choose(usize),
    /// Takes the line with this number for the slip.
    Suspect(usize),
}

impl Perform for Work {
    fn perform(&self, world: &mut World) {
        let bench = workbench(world);
        match *self {
            Self::Offer(blank) => bench.active = Some(blank),
            Self::Choose(place) => {
                let choices = bench.made.as_ref().zip(bench.active).map(|(made, blank)| made.part.choices(blank));
                let Some(filling) = choices.and_then(|choices| choices.get(place).copied()) else { return };
                bench.chosen.retain(|other| other.blank() != filling.blank());
                bench.chosen.push(filling);
                refresh(world);
                rewind(world, true);
            }
            Self::Suspect(number) => {
                let line = bench.made.as_ref().and_then(|made| made.lines.get(number - 1));
                bench.active =
                    line.and_then(|line| Some(line.gap.as_ref()?.blank)).filter(|blank| *blank == SLIP.blank());
                bench.innocent = bench.active.is_none().then_some(number);
            }
        }
    }

    fn moves_on(&self) -> bool {
        matches!(self, Self::Choose(_))
    }
}
