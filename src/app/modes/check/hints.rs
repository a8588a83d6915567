//! Showing a hint, and with it the learner's own program or the mended one.

use super::checker::{Hint, OpenProgram};
use super::debugger;
use super::listing::Listing;
use crate::app::state::action::Perform;
use crate::judge::fix::Fault;
use bevy::prelude::*;

/// The last hint plays the mended program. The others open the learner's own at its fault.
#[derive(PartialEq)]
pub struct ShowHint(pub Hint);

impl Perform for ShowHint {
    fn perform(&self, world: &mut World) {
        let Some(OpenProgram { hints, result: Some(Ok(outcome)), .. }) = OpenProgram::of_mut(world) else { return };
        hints.shown = self.0;
        if hints.shown == Hint::Change
            && let Some(Fault { change, lines, .. }) = outcome.findings.first_fault()
        {
            let listing = Listing::new(change.mended.clone(), lines[0]);
            let walkthrough = hints.mended_run.clone();
            debugger::play_mended(world, listing.into(), walkthrough);
        } else {
            let listing = outcome.listing.clone();
            let walkthrough = outcome.walkthrough.clone();
            debugger::open_at_the_fault(world, listing, walkthrough);
        }
    }
}
