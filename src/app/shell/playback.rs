//! Plays a robot that may go wrong, up to its fault, with the correct robot as a ghost.
//!
//! A changed rule, a comparison, the course's blanks and Check's debugger each supply a [`Run`]. What a *step* is
//! depends on the run: a tick, a move, or a line of a program.

use crate::app::board::robot::Acted;
use crate::app::state::Way;
use crate::app::state::clock::{Clock, plays};
use crate::app::state::track::{Span, Track};
use crate::app::widgets::code::Variable;
use crate::lesson::compare::Comparison;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::scene::Scene;
use crate::rules::Pose;
use crate::simulation::playhead::Jumped;
use crate::simulation::{DueTicks, Phase};
use bevy::prelude::*;
use std::marker::PhantomData;
use std::sync::Arc;

/// The most steps that are played before a fault. A run that goes wrong later starts part of the way through.
const LONGEST_RUN_UP: u64 = 24;

/// Adds the playback of one kind of run.
pub fn plugin<R: Run>(app: &mut App) {
    app.init_resource::<Playback<R>>().add_systems(Update, advance::<R>.in_set(Phase::Step).run_if(plays::<Steps<R>>));
}

/// A robot's run, which can be entered at any step. Each method describes the moment at which its step ends.
pub trait Run: Send + Sync + 'static {
    /// Whether the transport bar counts the robot's moves, in place of the steps.
    const IS_COUNTED_IN_MOVES: bool = false;

    /// Returns the robot's path beside the correct robot's.
    fn paths(&self) -> &Comparison;

    fn last_step(&self) -> u64;

    /// Counts the moves that the robot has made, including one that it should have made by now.
    fn moves_due(&self, step: u64) -> u64;

    /// Returns the board with the robot alone on it.
    fn scene(&self, step: u64) -> Scene;

    /// Returns what to animate when play goes from one step to a later one.
    fn acts(&self, from: u64, to: u64, is_playing: bool) -> Vec<Acted>;

    /// Returns the robot's variables.
    fn variables(&self, step: u64) -> Vec<Variable>;

    /// Returns the first step by which this many moves are due, or else the last step.
    fn step_of_move(&self, number: u64) -> u64 {
        let (mut low, mut high) = (0, self.last_step());
        while low < high {
            let middle = low.midpoint(high);
            if self.moves_due(middle) < number { low = middle + 1 } else { high = middle }
        }
        low
    }
}

/// A run, and the place in it that is on show.
#[derive(Resource)]
pub struct Playback<R: Run> {
    pub run: Option<Arc<R>>,
    pub at: u64,
    /// The step at which the robot goes wrong. Play waits there.
    pub fault: Option<u64>,
    /// Another step at which play pauses.
    pub breakpoint: Option<u64>,
    /// Whether a job is working the run out. Meanwhile `at` may be any step, and play does not halt.
    pub is_awaited: bool,
}

impl<R: Run> Default for Playback<R> {
    fn default() -> Self {
        Self::new(None, None)
    }
}

impl<R: Run> Playback<R> {
    /// Returns a playback at the start of its run.
    pub fn new(run: Option<Arc<R>>, fault: Option<u64>) -> Self {
        Self { run, at: 0, fault, breakpoint: None, is_awaited: false }
    }

    /// Returns the track on which the clock plays this kind of run.
    pub fn track() -> &'static dyn Track {
        &Steps::<R>(PhantomData)
    }

    /// Goes to a step, or to the last if the run is shorter.
    pub fn go_to(&mut self, step: u64) {
        self.at = if self.is_awaited { step } else { step.min(self.last_step()) };
    }

    /// Goes back to the start, or to shortly before a late fault.
    pub fn rewind(&mut self) {
        self.at = self.fault.map_or(0, |fault| fault.saturating_sub(LONGEST_RUN_UP));
    }

    pub fn is_at_fault(&self) -> bool {
        self.fault == Some(self.at)
    }

    pub fn moves_due(&self) -> u64 {
        self.run.as_ref().map_or(0, |run| run.moves_due(self.at))
    }

    /// Returns where the correct robot is by now.
    pub fn ghost(&self) -> Option<Pose> {
        Some(self.run.as_ref()?.paths().right.at(self.moves_due()).pose)
    }

    /// Returns the board, with the correct robot as a ghost wherever the two are on different cells.
    pub fn scene(&self) -> Option<Scene> {
        let mut scene = self.run.as_ref()?.scene(self.at);
        let ghost = self.ghost()?;
        if ghost.cell != scene.robot.cell {
            scene.marks.push((ghost.cell, Mark::Ghost(ghost.heading, Judgement::Right)));
        }
        Some(scene)
    }

    /// Returns the robot's variables before and after the step on show.
    pub fn variables(&self) -> [Vec<Variable>; 2] {
        [self.at.saturating_sub(1), self.at].map(|step| self.run.as_ref().map_or(Vec::new(), |run| run.variables(step)))
    }

    fn last_step(&self) -> u64 {
        self.run.as_ref().map_or(0, |run| run.last_step())
    }
}

/// Plays the steps that are due, and halts at the fault, at the breakpoint or at the end.
fn advance<R: Run>(
    mut due: ResMut<DueTicks>,
    mut playback: ResMut<Playback<R>>,
    clock: Res<Clock>,
    mut acts: MessageWriter<Acted>,
) {
    let Some(run) = playback.run.clone() else {
        due.is_halted = !playback.is_awaited;
        return;
    };
    let from = playback.at;
    let pauses_ahead = [playback.fault, playback.breakpoint].into_iter().flatten().filter(|step| *step > from);
    let pause_at = pauses_ahead.fold(run.last_step(), u64::min);
    playback.at = (from + due.take()).min(pause_at);
    due.is_halted = playback.at == pause_at;
    if playback.at > from {
        acts.write_batch(run.acts(from, playback.at, clock.is_playing));
    }
}

/// The track of a playback's steps. Its one landmark is the fault.
struct Steps<R>(PhantomData<R>);

impl<R: Run> Track for Steps<R> {
    fn advance(&self, world: &mut World) {
        _ = world.run_system_cached(advance::<R>);
    }

    fn span(&self, world: &World) -> Span {
        let playback = world.resource::<Playback<R>>();
        let end = playback.last_step();
        Span { at: playback.at, end, has_ended: playback.at == end && !playback.is_awaited }
    }

    fn counted(&self, world: &World) -> Span {
        let span = self.span(world);
        match &world.resource::<Playback<R>>().run {
            Some(run) if R::IS_COUNTED_IN_MOVES => {
                Span { at: run.moves_due(span.at), end: run.moves_due(span.end), ..span }
            }
            _ => span,
        }
    }

    fn seek(&self, world: &mut World, step: u64) {
        let mut playback = world.resource_mut::<Playback<R>>();
        let moves_before = playback.moves_due();
        playback.go_to(step);
        let moves = playback.moves_due().abs_diff(moves_before);
        world.write_message(Jumped::by(moves));
    }

    fn move_beside(&self, world: &World, way: Way) -> u64 {
        let Playback::<R> { run: Some(run), at, .. } = world.resource() else { return 0 };
        match way {
            Way::Back => run.step_of_move(run.moves_due(at.saturating_sub(1))),
            Way::Forward => run.step_of_move(run.moves_due(*at) + 1),
        }
    }

    fn landmarks(&self, world: &World) -> Vec<u64> {
        world.resource::<Playback<R>>().fault.into_iter().collect()
    }

    fn is_steered(&self, world: &World) -> bool {
        let playback = world.resource::<Playback<R>>();
        playback.run.is_some() || playback.is_awaited
    }

    /// Holds play at the fault. That matters for a robot that is wrong from its start, where no step leads up to it.
    fn waits_here(&self, world: &World) -> bool {
        world.resource::<Playback<R>>().is_at_fault()
    }
}
