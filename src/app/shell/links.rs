//! Making a link to what is on screen, and going to what a link names.

use super::error::complain;
use super::mode::{self, Modes, SwitchMode};
use super::saving::copy_text;
use crate::app::platform::site_address;
use crate::app::state::action::{Action, Perform, PerformActions};
use crate::app::state::document::Document;
use crate::app::state::recording;
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::lesson::misreading::Misreading;
use crate::rooms::link::{LONGEST_SIDE, Link, Showing};
use crate::rules::Cell;
use crate::words::messages::say;
use bevy::prelude::*;

#[derive(PartialEq)]
pub struct CopyLink;

impl Perform for CopyLink {
    fn perform(&self, world: &mut World) {
        let showing = mode::current(world).showing(world);
        let wording = Some(world.resource::<Settings>().wording);
        let room = world.resource::<Document>().room().as_ref().clone();
        copy_link(world, Link { room, showing: Showing { wording, ..showing } }, "link-copied");
    }
}

/// `news` is the message that says what it leads to.
pub fn copy_link(world: &mut World, link: Link, news: &'static str) {
    let Some(fragment) = link.fragment() else {
        return complain(world, |language| say!(language, "too-large-for-a-link", most = LONGEST_SIDE).into());
    };
    let (page, news) = match site_address() {
        Some(address) => (address, news),
        None => ("index.html".into(), "link-copied-without-site"),
    };
    copy_text(world, move || format!("{page}#{fragment}"), news, "clipboard-unreachable");
}

/// How to make a puzzle of the open room, with the boxes that a link names.
#[derive(Resource)]
pub struct SetsPuzzles(pub fn(u8) -> Action);

/// How to show a misreading that a link names.
#[derive(Resource)]
pub struct ShowsMisreadings(pub fn(Misreading) -> Action);

/// How to explain why the cell that a link names stays dirty.
#[derive(Resource)]
pub struct ExplainsCells(pub fn(Cell) -> Action);

/// Goes to the moment that a link or the command line names. Its room must be the open one.
#[derive(PartialEq)]
pub struct GoToMoment(pub Showing);

impl Perform for GoToMoment {
    fn perform(&self, world: &mut World) {
        let Showing { tick, compare, puzzle, why, .. } = self.0;
        let wording_before = world.resource::<Settings>().wording;
        world.resource_mut::<Settings>().follow(self.0);
        // A long run that is being recorded would otherwise start over.
        if world.resource::<Settings>().wording != wording_before {
            recording::refresh(world);
        }
        if let Some((boxes, SetsPuzzles(set))) = puzzle.zip(world.get_resource()) {
            return world.perform(set(boxes));
        }
        match compare.zip(world.get_resource()) {
            Some((misreading, ShowsMisreadings(show))) => world.perform(show(misreading)),
            None => world.perform(SwitchMode::from(world.resource::<Modes>().all[0])),
        }
        if let (Some(cell), None, Some(ExplainsCells(explain))) = (why, compare, world.get_resource()) {
            world.perform(explain(cell));
        }
        if let Some(tick) = tick {
            world.perform(Transport::Seek(tick));
        }
    }
}
