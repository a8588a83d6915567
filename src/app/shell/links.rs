//! Copies a link to what is on screen, and goes to the moment that a link names.

use super::board_view::{ChosenViews, view_to_link};
use super::error::complain;
use super::mode::{self};
use super::saving::copy_text;
use crate::app::platform::site_address;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::document::Document;
use crate::app::state::recording;
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::lesson::changes::Changes;
use crate::rooms::link::{LONGEST_SIDE, Link, Showing};
use crate::rules::Cell;
use crate::words::messages::say;
use bevy::prelude::*;

/// The action that copies a link to the open room, at the moment on screen.
#[derive(PartialEq)]
pub struct CopyLink;

impl Perform for CopyLink {
    fn perform(&self, world: &mut World) {
        let wording = Some(world.resource::<Settings>().wording);
        let showing = Showing { wording, ..mode::current(world).showing(world) };
        let room = world.resource::<Document>().room().as_ref().clone();
        copy_link(world, Link { room, showing }, "link-copied");
    }
}

/// Copies a link with the screen's view, or complains that its room is too large. `message` is the id of the message that says what was
/// copied.
pub fn copy_link(world: &mut World, mut link: Link, message: &'static str) {
    link.showing.view = view_to_link(world);
    let Some(fragment) = link.fragment() else {
        complain(world, |language| say!(language, "too-large-for-a-link", most = LONGEST_SIDE).into());
        return;
    };
    let (page, message) = match site_address() {
        Some(address) => (address, message),
        None => ("index.html".into(), "link-copied-without-site"),
    };
    copy_text(world, move || format!("{page}#{fragment}"), message, "clipboard-unreachable");
}

/// Returns the action that makes a puzzle of the open room, with this many boxes.
#[derive(Resource)]
pub struct SetsPuzzles(pub fn(u8) -> Action);

/// Returns the action that shows a changed robot beside the correct one, or with no changes, the correct one alone.
#[derive(Resource)]
pub struct ShowsChanges(pub fn(Changes) -> Action);

/// Returns the action that explains why a cell stays dirty.
#[derive(Resource)]
pub struct ExplainsCells(pub fn(Cell) -> Action);

/// The action that goes to the moment that a link or the command line names. Its room must already be open.
#[derive(PartialEq)]
pub struct GoToMoment(pub Showing);

impl Perform for GoToMoment {
    fn perform(&self, world: &mut World) {
        let Showing { tick, compare, puzzle, why, view, .. } = self.0;
        if let Some(view) = view {
            world.insert_resource(ChosenViews::everywhere(view));
        }
        let wording_before = world.resource::<Settings>().wording;
        world.resource_mut::<Settings>().follow(self.0);
        // A needless refresh would make a long run that is being recorded start over.
        if world.resource::<Settings>().wording != wording_before {
            recording::refresh(world);
        }
        if let Some(boxes) = puzzle
            && let Some(SetsPuzzles(set_puzzle)) = world.get_resource()
        {
            world.perform(set_puzzle(boxes));
            return;
        }
        if let Some(ShowsChanges(show)) = world.get_resource() {
            world.perform(show(compare.unwrap_or_default()));
        }
        if compare.is_none()
            && let Some(cell) = why
            && let Some(ExplainsCells(explain)) = world.get_resource()
        {
            world.perform(explain(cell));
        }
        if let Some(tick) = tick {
            world.perform(Transport::Seek(tick));
        }
    }
}
