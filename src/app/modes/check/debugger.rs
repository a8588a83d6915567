//! Steps through a program's recorded run. A *step* is the running of one line,
//! and the *focus* is the step that the report is about.

use super::listing::Listing;
use super::name::Check;
use super::outcome::CheckOutcome;
use crate::app::board::robot::Acted;
use crate::app::board::view::ViewAction;
use crate::app::platform::jobs::Lane;
use crate::app::shell::cheer::Cheer;
use crate::app::shell::mode::is_in;
use crate::app::shell::playback::{Playback, Run};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::settings::language;
use crate::app::state::status::tell;
use crate::app::state::transport::Transport;
use crate::app::widgets::code::Variable;
use crate::judge::trace::Walkthrough;
use crate::lesson::compare::Comparison;
use crate::lesson::question::{Looks, Question};
use crate::picture::mark::{Judgement, Mark};
use crate::picture::motion::Act;
use crate::picture::scene::Scene;
use crate::simulation::Side;
use crate::simulation::playhead::Jumped;
use crate::words::messages::say;
use bevy::prelude::*;
use std::sync::Arc;

/// At this many lines a second, each line can be read.
const READING_SPEED: f64 = 4.0;
/// At this many lines a second, a right program cleans sample 2 within a minute.
const CLEANING_SPEED: f64 = 30.0;
/// A mended program is played fast enough to clean the room that failed in about this time.
const MENDED_SECONDS: f64 = 8.0;
/// In play, the robot's move is animated over this many lines, unless its next move comes sooner.
const LINES_OF_A_MOVE: u64 = 5;

/// The playback of the learner's own program, or of the mended one. Its fault is the focus.
pub type Stepping = Playback<Walkthrough>;

/// The source that is on show, which is the learner's own or the mended program's.
#[derive(Resource, Default)]
pub struct Debugger {
    pub listing: Option<Arc<Listing>>,
    /// Whether the board numbers every look of the wrong move, and not only the one at which the robots part.
    pub shows_all_looks: bool,
    /// The lane in which a source is read, to be shown before it has been checked.
    pub reading_lane: Lane,
    /// The speed in lines a second, kept while another mode has the clock.
    speed: Option<f64>,
}

impl Run for Walkthrough {
    const IS_COUNTED_IN_MOVES: bool = true;

    fn paths(&self) -> &Comparison {
        &self.paths
    }

    fn last_step(&self) -> u64 {
        self.last_step as u64
    }

    fn moves_due(&self, step: u64) -> u64 {
        let missed = self.trace.finding.wrong_move.filter(|wrong| wrong.step as u64 <= step);
        self.moves(step as usize).max(missed.map_or(0, |wrong| wrong.number))
    }

    fn scene(&self, step: u64) -> Scene {
        let step = step as usize;
        let own = self.robot(step);
        let mut scene = Scene::of_move(&self.paths.wrong, self.moves(step));
        scene.robot = own.pose;
        scene.cleaned = own.cleaned;
        scene.has_stopped = self.has_stopped(step);
        scene
    }

    /// Animates a single move among the lines that have run.
    fn acts(&self, from: u64, to: u64, is_playing: bool) -> Vec<Acted> {
        if self.moves(to as usize) != self.moves(from as usize) + 1 {
            return Vec::new();
        }
        let act = Act::of_move(self.robot(from as usize), self.robot(to as usize));
        let until_next_move = self.step_of_move(self.moves_due(to) + 1) - to;
        let lines = if is_playing { until_next_move.clamp(1, LINES_OF_A_MOVE) } else { 1 };
        vec![Acted::now(Side::First, act).lasting(lines as f32)]
    }

    fn variables(&self, step: u64) -> Vec<Variable> {
        self.values(step as usize).into_iter().map(|(name, value)| Variable { name, value }).collect()
    }
}

impl Stepping {
    /// Tests whether the report's own marks are on show, in place of the lines that have just run.
    /// They always are if there is no walkthrough.
    pub fn is_at_focus(&self) -> bool {
        self.run.is_none() || self.is_at_fault()
    }

    /// Returns the board, with the looks of the wrong move marked on it.
    pub fn marked_scene(&self, shows_all_looks: bool) -> Option<Scene> {
        let mut scene = self.scene()?;
        // At the fault, the names of the sides would crowd the two robots and their looks.
        scene.overlays.sides = !self.is_at_focus();
        match self.looks() {
            Some(looks) if shows_all_looks => scene.show_all_looks(&looks),
            Some(looks) => scene.show_parting_look(&looks),
            None if self.is_at_focus() && self.run.as_ref()?.trace.finding.first().is_some() => {
                scene.marks.push((scene.robot.cell, Mark::Framed(Judgement::Wrong)));
            }
            None => {}
        }
        Some(scene)
    }

    /// Returns both robots' looks in the first wrong move, if that move is on show and its looks are known.
    pub fn looks(&self) -> Option<Looks> {
        let walkthrough = self.run.as_ref()?;
        let finding = &walkthrough.trace.finding;
        if !self.is_at_focus() || finding.cells_read.is_empty() {
            return None;
        }
        let question = Question::of_move(&walkthrough.paths.wrong.room, finding.first()?.number);
        Some(Looks::new(finding.cells_read.clone(), &question))
    }
}

/// Tests whether the outcome has the same source and the same run as are on show.
fn already_shows(debugger: &Debugger, stepping: &Stepping, outcome: &CheckOutcome) -> bool {
    let is_same_source = match (&debugger.listing, &outcome.listing) {
        (Some(shown), Some(new)) => shown.source.text == new.source.text,
        (None, None) => true,
        _ => false,
    };
    let is_same_run = match (&stepping.run, &outcome.walkthrough) {
        (Some(shown), Some(new)) => shown.paths.right.room == new.paths.right.room && shown.last_step == new.last_step,
        (None, None) => true,
        _ => false,
    };
    is_same_source && is_same_run
}

fn focus_of(walkthrough: &Option<Arc<Walkthrough>>) -> Option<u64> {
    walkthrough.as_ref().map(|walkthrough| walkthrough.focus() as u64)
}

/// Sets the clock to Check's own speed, since lines and ticks want different speeds.
pub fn take_clock(world: &mut World) {
    let speed = world.resource::<Debugger>().speed.unwrap_or(READING_SPEED);
    world.resource_mut::<Clock>().borrow_speed(speed);
}

/// Keeps the clock's speed for the next time that Check is entered.
pub fn remember_speed(world: &mut World) {
    let speed = world.resource::<Clock>().speed;
    world.resource_mut::<Debugger>().speed = Some(speed);
}

/// Shows an outcome. A failing run opens where it goes wrong.
/// An accepted program has no run until it has been recorded.
pub fn open(world: &mut World, outcome: &CheckOutcome) {
    let listing = outcome.listing.clone();
    let walkthrough = outcome.walkthrough.clone();
    // The whole check often fails in the room that was tried first.
    // The learner may be stepping through it, and keeps their place.
    let keeps_its_step =
        already_shows(world.resource(), world.resource(), outcome) && !outcome.is_of_one_room && !outcome.is_accepted();
    if keeps_its_step {
        world.resource_mut::<Debugger>().listing = listing;
        let mut stepping = world.resource_mut::<Stepping>();
        stepping.fault = focus_of(&walkthrough);
        stepping.run = walkthrough;
    } else if outcome.is_accepted() {
        begin(world, listing, None, None, CLEANING_SPEED);
        if is_in::<Check>(world) {
            world.insert_resource(Cheer::default());
        }
    } else {
        open_at_the_fault(world, listing, walkthrough);
    }
}

/// Plays an accepted program's run from its start.
pub fn play_accepted(world: &mut World, walkthrough: Option<Arc<Walkthrough>>) {
    begin(world, world.resource::<Debugger>().listing.clone(), walkthrough, None, CLEANING_SPEED);
    if is_in::<Check>(world) {
        world.perform(Transport::Play);
    }
}

/// Shows a failing run, paused at its focus.
pub fn open_at_the_fault(world: &mut World, listing: Option<Arc<Listing>>, walkthrough: Option<Arc<Walkthrough>>) {
    let focus = focus_of(&walkthrough);
    begin(world, listing, walkthrough, focus, READING_SPEED);
}

/// Shows the mended program, and plays its run from the start if that has been recorded.
pub fn play_mended(world: &mut World, listing: Arc<Listing>, walkthrough: Option<Arc<Walkthrough>>) {
    let steps = walkthrough.as_ref().map_or(0, |walkthrough| walkthrough.last_step);
    let speed = (steps as f64 / MENDED_SECONDS).round().max(READING_SPEED);
    begin(world, Some(listing), walkthrough, None, speed);
    if steps > 0 && is_in::<Check>(world) {
        world.perform(Transport::Play);
    }
}

/// Shows a run, paused at its focus or else at its start. If another mode has the clock, the speed is kept for later.
fn begin(
    world: &mut World,
    listing: Option<Arc<Listing>>,
    walkthrough: Option<Arc<Walkthrough>>,
    focus: Option<u64>,
    speed: f64,
) {
    world.resource_mut::<Debugger>().listing = listing;
    world.insert_resource(Stepping { at: focus.unwrap_or(0), ..Stepping::new(walkthrough, focus) });
    if !is_in::<Check>(world) {
        world.resource_mut::<Debugger>().speed = Some(speed);
        return;
    }
    let mut clock = world.resource_mut::<Clock>();
    clock.speed = speed;
    clock.is_playing = false;
    world.write_message(Jumped::Far);
    world.perform(ViewAction::Fit);
}

#[derive(PartialEq)]
pub struct ToggleAllLooks;

impl Perform for ToggleAllLooks {
    fn perform(&self, world: &mut World) {
        let mut debugger = world.resource_mut::<Debugger>();
        debugger.shows_all_looks = !debugger.shows_all_looks;
    }
}

/// Seeks to the next step at which the line with this number runs.
#[derive(PartialEq)]
pub struct RunToLine(pub usize);

impl Perform for RunToLine {
    fn perform(&self, world: &mut World) {
        let Stepping { run: Some(walkthrough), at, .. } = world.resource() else { return };
        match walkthrough.next_run_of(self.0, *at as usize) {
            Some(step) => world.perform(Transport::Seek(step as u64)),
            None => tell(world, say!(language(world), "line-never-runs", line = self.0)),
        }
    }
}
