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
use crate::app::state::Way;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::clock::Clock;
use crate::app::state::settings::language;
use crate::app::state::status::tell;
use crate::app::state::track::{Span, Track};
use crate::app::state::transport::Transport;
use crate::judge::trace::Walkthrough;
use crate::lesson::question::{Looks, Question};
use crate::picture::mark::{Judgement, Mark};
use crate::picture::motion::Act;
use crate::picture::scene::Scene;
use crate::simulation::playhead::Jumped;
use crate::simulation::{DueTicks, Side};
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
const LINES_OF_A_MOVE: usize = 5;

/// The source and the run that are on show, which are the learner's own or the mended program's.
#[derive(Resource, Default)]
pub struct Debugger {
    pub listing: Option<Arc<Listing>>,
    pub walkthrough: Option<Arc<Walkthrough>>,
    /// The step that has just run.
    pub at: usize,
    /// The step that the report is about. A right program has no focus.
    pub focus: Option<usize>,
    /// Whether the board numbers every look of the wrong move, and not only the one at which the robots part.
    pub shows_all_looks: bool,
    /// The lane in which a source is read, to be shown before it has been checked.
    pub reading_lane: Lane,
    /// The speed in lines a second, kept while another mode has the clock.
    speed: Option<f64>,
}

impl Debugger {
    /// Drops the walkthrough, and keeps the listing.
    pub fn close(&mut self) {
        self.walkthrough = None;
        self.focus = None;
        self.at = 0;
    }

    /// Tests whether the report's own marks are on show, in place of the lines that have just run.
    /// They always are if there is no walkthrough.
    pub fn is_at_focus(&self) -> bool {
        self.walkthrough.is_none() || self.focus == Some(self.at)
    }

    /// Returns the board with the program's robot, and with the right robot as a ghost wherever the two are apart.
    pub fn scene(&self) -> Option<Scene> {
        let walkthrough = self.walkthrough.as_ref()?;
        let own = walkthrough.robot(self.at);
        let mut scene = Scene::of_move(&walkthrough.paths.wrong, walkthrough.moves(self.at));
        scene.robot = own.pose;
        scene.cleaned = own.cleaned;
        scene.has_stopped = walkthrough.has_stopped(self.at);
        let right = walkthrough.right_robot(self.at);
        if right.cell != own.pose.cell {
            scene.marks.push((right.cell, Mark::Ghost(right.heading, Judgement::Right)));
        }
        match self.looks() {
            Some(looks) if self.shows_all_looks => scene.show_all_looks(&looks),
            Some(looks) => scene.show_parting_look(&looks),
            None if self.is_at_focus() && walkthrough.trace.finding.first().is_some() => {
                scene.marks.push((own.pose.cell, Mark::Framed(Judgement::Wrong)));
            }
            None => {}
        }
        Some(scene)
    }

    /// Returns both robots' looks in the first wrong move, if that move is on show and its looks are known.
    pub fn looks(&self) -> Option<Looks> {
        let walkthrough = self.walkthrough.as_ref()?;
        let finding = &walkthrough.trace.finding;
        if !self.is_at_focus() || finding.cells_read.is_empty() {
            return None;
        }
        let question = Question::of_move(&walkthrough.paths.wrong.room, finding.first()?.number);
        Some(Looks::new(finding.cells_read.clone(), &question))
    }

    /// Tests whether the outcome has the same source and the same run as are on show.
    fn already_shows(&self, outcome: &CheckOutcome) -> bool {
        let is_same_source = match (&self.listing, &outcome.listing) {
            (Some(shown), Some(new)) => shown.source.text == new.source.text,
            (None, None) => true,
            _ => false,
        };
        let is_same_run = match (&self.walkthrough, &outcome.walkthrough) {
            (Some(shown), Some(new)) => {
                shown.paths.right.room == new.paths.right.room && shown.last_step == new.last_step
            }
            (None, None) => true,
            _ => false,
        };
        is_same_source && is_same_run
    }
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
    let mut debugger = world.resource_mut::<Debugger>();
    let listing = outcome.listing.clone();
    let walkthrough = outcome.walkthrough.clone();
    // The whole check often fails in the room that was tried first.
    // The learner may be stepping through it, and keeps their place.
    let keeps_its_step = debugger.already_shows(outcome) && !outcome.is_of_one_room && !outcome.is_accepted();
    if keeps_its_step {
        debugger.focus = walkthrough.as_deref().map(Walkthrough::focus);
        debugger.listing = listing;
        debugger.walkthrough = walkthrough;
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
    let focus = walkthrough.as_deref().map(Walkthrough::focus);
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
    focus: Option<usize>,
    speed: f64,
) {
    let mut debugger = world.resource_mut::<Debugger>();
    debugger.listing = listing;
    debugger.walkthrough = walkthrough;
    debugger.focus = focus;
    debugger.at = focus.unwrap_or(0);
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

/// Runs the lines that are due, and halts at the focus or at the end. A single move among them is animated.
pub fn advance_lines(
    mut due: ResMut<DueTicks>,
    mut debugger: ResMut<Debugger>,
    clock: Res<Clock>,
    mut acts: MessageWriter<Acted>,
) {
    let Some(walkthrough) = debugger.walkthrough.clone() else {
        due.is_halted = true;
        return;
    };
    let from = debugger.at;
    let pause_at = debugger.focus.filter(|focus| *focus > from).unwrap_or(walkthrough.last_step);
    let to = (from + due.take() as usize).min(pause_at);
    debugger.at = to;
    due.is_halted = to == pause_at;
    if walkthrough.moves(to) == walkthrough.moves(from) + 1 {
        let act = Act::of_move(walkthrough.robot(from), walkthrough.robot(to));
        let lines = if clock.is_playing { (walkthrough.next_move(to) - to).clamp(1, LINES_OF_A_MOVE) } else { 1 };
        acts.write(Acted::now(Side::First, act).lasting(lines as f32));
    }
}

/// The track that the transport plays in Check. It steps by the program's lines, and counts the robot's moves.
pub struct ProgramLines;

impl Track for ProgramLines {
    fn advance(&self, world: &mut World) {
        _ = world.run_system_cached(advance_lines);
    }

    fn is_steered(&self, world: &World) -> bool {
        world.resource::<Debugger>().walkthrough.is_some()
    }

    fn waits_here(&self, world: &World) -> bool {
        world.resource::<Debugger>().is_at_focus()
    }

    fn span(&self, world: &World) -> Span {
        let Debugger { walkthrough, at, .. } = world.resource();
        let end = walkthrough.as_ref().map_or(0, |walkthrough| walkthrough.last_step);
        Span { at: *at as u64, end: end as u64, has_ended: *at == end }
    }

    fn counted(&self, world: &World) -> Span {
        let span = self.span(world);
        let Some(walkthrough) = &world.resource::<Debugger>().walkthrough else { return span };
        Span { at: walkthrough.moves_due(span.at as usize), end: walkthrough.moves_due(span.end as usize), ..span }
    }

    fn seek(&self, world: &mut World, step: u64) {
        let before = self.counted(world).at;
        let step = step.min(self.span(world).end);
        world.resource_mut::<Debugger>().at = step as usize;
        let moves = self.counted(world).at.abs_diff(before);
        world.write_message(Jumped::by(moves));
    }

    fn move_beside(&self, world: &World, way: Way) -> u64 {
        let Debugger { walkthrough: Some(walkthrough), at, .. } = world.resource() else { return 0 };
        match way {
            Way::Back => walkthrough.previous_move(*at) as u64,
            Way::Forward => walkthrough.next_move(*at) as u64,
        }
    }

    fn landmarks(&self, world: &World) -> Vec<u64> {
        match world.resource::<Debugger>().focus {
            Some(focus) => vec![focus as u64],
            None => Vec::new(),
        }
    }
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
        let Debugger { walkthrough: Some(walkthrough), at, .. } = world.resource() else { return };
        match walkthrough.next_run_of(self.0, *at) {
            Some(step) => world.perform(Transport::Seek(step as u64)),
            None => tell(world, say!(language(world), "line-never-runs", line = self.0)),
        }
    }
}
