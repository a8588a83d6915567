//! Stepping through the program's recorded run. A step here is one of its lines.

use super::Check;
use super::listing::Listing;
use super::outcome::Outcome;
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
use crate::lesson::question::Question;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::motion::Act;
use crate::picture::scene::Scene;
use crate::simulation::playhead::Jumped;
use crate::simulation::{DueTicks, Side};
use crate::words::messages::say;
use bevy::prelude::*;
use std::sync::Arc;

/// Lines a second: one at which each can be read, and one at which a right program cleans sample 2 within a minute.
const READING_SPEED: f64 = 4.0;
const CLEANING_SPEED: f64 = 30.0;
/// How long a mended program takes over the room that it failed.
const MENDED_SECONDS: f64 = 8.0;
/// In play, a move is acted over this many lines, unless the next comes sooner.
const LINES_OF_A_MOVE: usize = 5;

#[derive(Resource, Default)]
pub struct Debugger {
    pub listing: Option<Arc<Listing>>,
    pub walkthrough: Option<Arc<Walkthrough>>,
    /// The step that has just run.
    pub at: usize,
    /// The step that the report is about. A right program has none.
    pub focus: Option<usize>,
    pub reading: Lane,
    /// Lines a second, kept while another mode has the clock.
    speed: Option<f64>,
}

impl Debugger {
    pub fn close(&mut self) {
        self.walkthrough = None;
        self.focus = None;
        self.at = 0;
    }

    /// Whether the report's own marks are on show, in place of the latest lines.
    pub fn is_at_focus(&self) -> bool {
        self.walkthrough.is_none() || self.focus == Some(self.at)
    }

    /// The program's robot, with the right one as a ghost once they have parted.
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
        if let Some(wrong) = walkthrough.trace.finding.first().filter(|_| self.is_at_focus()) {
            scene.marks.push((own.pose.cell, Mark::Framed(Judgement::Wrong)));
            let looks = &walkthrough.trace.finding.looks;
            if !looks.is_empty() {
                scene.show_looks(looks, &Question::of_move(&scene.room, wrong.number));
            }
        }
        Some(scene)
    }
}

/// Lines and ticks want different speeds.
pub fn take_clock(world: &mut World) {
    let speed = world.resource::<Debugger>().speed.unwrap_or(READING_SPEED);
    world.resource_mut::<Clock>().borrow_speed(speed);
}

pub fn remember_speed(world: &mut World) {
    let speed = world.resource::<Clock>().speed;
    world.resource_mut::<Debugger>().speed = Some(speed);
}

/// A failing run opens where it goes wrong. An accepted one has yet to be followed.
pub fn open(world: &mut World, outcome: &Outcome) {
    let mut debugger = world.resource_mut::<Debugger>();
    let text = |listing: &Option<Arc<Listing>>| listing.as_ref().map(|listing| listing.source.text.clone());
    let run = |walkthrough: &Option<Arc<Walkthrough>>| {
        walkthrough.as_ref().map(|each| (each.paths.right.room.clone(), each.last_step))
    };
    // The whole check often ends in the room that was tried first, which the learner may be stepping through.
    let goes_on = text(&debugger.listing) == text(&outcome.listing)
        && run(&debugger.walkthrough) == run(&outcome.walkthrough)
        && !outcome.is_of_one_room
        && !outcome.is_accepted();
    let (listing, walkthrough) = (outcome.listing.clone(), outcome.walkthrough.clone());
    if goes_on {
        debugger.focus = walkthrough.as_ref().map(|each| each.focus());
        (debugger.listing, debugger.walkthrough) = (listing, walkthrough);
    } else if outcome.is_accepted() {
        begin(world, listing, None, None, CLEANING_SPEED);
        if is_in::<Check>(world) {
            world.insert_resource(Cheer::default());
        }
    } else {
        open_at_the_fault(world, listing, walkthrough);
    }
}

/// An accepted program, from its start.
pub fn watch_it_clean(world: &mut World, walkthrough: Option<Arc<Walkthrough>>) {
    begin(world, world.resource::<Debugger>().listing.clone(), walkthrough, None, CLEANING_SPEED);
    if is_in::<Check>(world) {
        world.perform(Transport::Play);
    }
}

pub fn open_at_the_fault(world: &mut World, listing: Option<Arc<Listing>>, walkthrough: Option<Arc<Walkthrough>>) {
    let focus = walkthrough.as_ref().map(|each| each.focus());
    begin(world, listing, walkthrough, focus, READING_SPEED);
}

/// A mended program, from its start.
pub fn play(world: &mut World, listing: Arc<Listing>, walkthrough: Option<Arc<Walkthrough>>) {
    let steps = walkthrough.as_ref().map_or(0, |each| each.last_step);
    begin(world, Some(listing), walkthrough, None, (steps as f64 / MENDED_SECONDS).round().max(READING_SPEED));
    if steps > 0 && is_in::<Check>(world) {
        world.perform(Transport::Play);
    }
}

fn begin(
    world: &mut World,
    listing: Option<Arc<Listing>>,
    walkthrough: Option<Arc<Walkthrough>>,
    focus: Option<usize>,
    speed: f64,
) {
    let mut debugger = world.resource_mut::<Debugger>();
    (debugger.listing, debugger.walkthrough) = (listing, walkthrough);
    (debugger.focus, debugger.at) = (focus, focus.unwrap_or(0));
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

/// Runs the lines that are due, and halts at the step that the report is about.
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

pub struct Lines;

impl Track for Lines {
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
        Vec::from_iter(world.resource::<Debugger>().focus.map(|focus| focus as u64))
    }
}

/// Goes to the next time that this line runs.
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
