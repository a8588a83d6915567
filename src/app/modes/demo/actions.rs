//! Starts the demo, leaves it for a puzzle or the full app, and resumes it when nobody is there.

use super::state::{Demo, DemoSession, Kiosk};
use crate::app::modes::puzzle::{Game, Puzzle};
use crate::app::platform::pacing::Pacing;
use crate::app::shell::dialog::Close;
use crate::app::shell::input::LastInput;
use crate::app::shell::mode::{self, Mode, SwitchMode, is_in};
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::status::tell_message;
use crate::lesson::ladder::Rung;
use crate::lesson::show::Episode;
use bevy::prelude::*;
use std::time::Duration;

/// The demo resumes after this long with no input.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
/// Frames are drawn without a break for this long before the timeout, so that the demo resumes on time. An idle window
/// draws a frame only every ten seconds, and each frame's clock gives the time of the frame before.
const WAKE_UP_MARGIN: Duration = Duration::from_secs(20);

/// Tests whether the demo would resume if the app were left alone.
pub fn may_resume(world: &World) -> bool {
    !is_in::<Demo>(world) && (is_on_screen(world) || world.contains_resource::<Kiosk>())
}

/// Tests whether the demo, or a visitor's puzzle, is on screen.
pub fn is_on_screen(world: &World) -> bool {
    is_in::<Demo>(world) || (is_in::<Puzzle>(world) && Puzzle.is_bare(world))
}

/// Starts the demo. It plays these episodes, or the built-in showpiece if there are none, and then generated ones. A
/// later start keeps the first one's episodes.
#[derive(PartialEq)]
pub struct StartDemo(pub Vec<Episode>);

impl Perform for StartDemo {
    fn perform(&self, world: &mut World) {
        if !world.contains_resource::<DemoSession>() {
            let way_back = mode::current(world).into();
            world.insert_resource(DemoSession { opening: self.0.clone(), way_back });
        }
        resume(world);
    }
}

fn resume(world: &mut World) {
    if !is_on_screen(world) {
        world.resource_mut::<DemoSession>().way_back = mode::current(world).into();
    }
    // Close every dialog. Closing one that asks a question cancels it, so nothing is lost.
    while Close.is_possible(world) {
        world.perform(Close);
    }
    world.perform(SwitchMode::to::<Demo>());
}

pub fn resume_if_left_alone(
    time: Res<Time<Real>>,
    last: Res<LastInput>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let idle = time.elapsed().saturating_sub(last.0);
    if idle >= IDLE_TIMEOUT {
        commands.queue(resume);
    } else if idle + WAKE_UP_MARGIN >= IDLE_TIMEOUT {
        pacing.keep_drawing();
    }
}

/// Gives a visitor the ladder's first puzzle, which fills the window.
#[derive(PartialEq)]
pub struct OfferPuzzle;

impl Perform for OfferPuzzle {
    fn perform(&self, world: &mut World) {
        let mut game = Game::on(Rung::ALL[0]);
        game.way_out = Some(ToFullApp.into());
        world.insert_resource(game);
        world.perform(SwitchMode::to::<Puzzle>());
    }
}

/// Leaves the demo or the visitor's puzzle for the mode that the demo interrupted.
#[derive(PartialEq)]
pub struct ToFullApp;

impl Perform for ToFullApp {
    fn perform(&self, world: &mut World) {
        let Some(way_back) = world.get_resource::<DemoSession>().map(|session| session.way_back) else { return };
        // The way back may lead to Puzzle, which must then have its bars again.
        if let Some(mut game) = world.get_resource_mut::<Game>() {
            game.way_out = None;
        }
        world.perform(way_back);
        if world.contains_resource::<Kiosk>() {
            tell_message(world, "demo-will-resume");
        }
    }
}

/// Stops a kiosk from resuming the demo.
#[derive(PartialEq)]
pub struct EndDemo;

impl Perform for EndDemo {
    fn perform(&self, world: &mut World) {
        world.remove_resource::<Kiosk>();
        tell_message(world, "demo-has-ended");
    }
}
