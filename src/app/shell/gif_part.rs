//! The dialog that exports part of a run as a GIF, at a chosen speed. The File menu opens it.

use super::dialog::{Dialog, Overlay, close_button, default_button, framed};
use super::export::{GifPart, ask_and_export};
use super::mode;
use crate::app::state::action::{Action, Perform};
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::picture::export::{ExportSubject, Format};
use crate::simulation::Playhead;
use crate::words::messages::say;
use bevy::prelude::*;

/// The speeds on offer, in steps a second.
const SPEEDS: [u16; 5] = [1, 2, 4, 15, 60];
/// The part first offered has this many steps.
const FIRST_LENGTH: u64 = 20;

/// The action that opens the dialog, with a part that begins at the moment on screen.
#[derive(PartialEq)]
pub struct ChoosePart;

impl Perform for ChoosePart {
    fn perform(&self, world: &mut World) {
        let (_, on_screen) = mode::current(world).pictures(world).still;
        let end = last_step(world);
        let until = (on_screen + FIRST_LENGTH).min(end);
        let from = if on_screen < end { on_screen } else { end.saturating_sub(FIRST_LENGTH) };
        world.insert_resource(GifPart { from, until, speed: SPEEDS[1].into() });
        world.resource_mut::<Overlay>().open(PartDialog);
    }

    fn is_possible(&self, world: &World) -> bool {
        Playhead::of(world).is_recorded()
    }
}

/// Returns the last tick or move of the run that the current mode would export.
fn last_step(world: &World) -> u64 {
    mode::current(world).pictures(world).animation.end()
}

/// The action that changes the part. Either end pushes the other along, so that the part is never reversed.
#[derive(PartialEq)]
enum ChangePart {
    MoveStart(isize),
    MoveEnd(isize),
    Speed(u16),
}

impl Perform for ChangePart {
    fn perform(&self, world: &mut World) {
        let end = last_step(world);
        let moved = |step: u64, by: isize| step.saturating_add_signed(by as i64).min(end);
        let mut part = world.resource_mut::<GifPart>();
        match *self {
            Self::MoveStart(by) => {
                part.from = moved(part.from, by);
                part.until = part.until.max(part.from);
            }
            Self::MoveEnd(by) => {
                part.until = moved(part.until, by);
                part.from = part.from.min(part.until);
            }
            Self::Speed(speed) => part.speed = speed.into(),
        }
    }
}

struct PartDialog;

impl Dialog for PartDialog {
    fn sheet(&self, ui: &Ui) -> Element {
        let GifPart { from, until, speed } = *ui.get();
        let speeds = SPEEDS.map(|each| {
            let button = ui.button(ChangePart::Speed(each)).text(each.to_string()).chosen(f64::from(each) == speed);
            button.build().spoken(say!(ui.language, "per-second", number = u64::from(each)))
        });
        let [from_name, until_name, speed_name] = match mode::current(ui.world).pictures(ui.world).animation {
            ExportSubject::Comparison(_) => ["gif-from-move", "gif-until-move", "gif-moves-a-second"],
            _ => ["gif-from", "gif-until", "gif-speed"],
        };
        let speed_name = label(ui.say(speed_name), ui.text.control, ui.palette.text);
        let seconds = ((until - from) as f64 / speed).ceil() as u64;
        let content = column(ui.space.gap)
            .pad(ui.space.hair, ui.space.hair)
            .child(ui.stepper(from_name, from as usize, ChangePart::MoveStart))
            .child(ui.stepper(until_name, until as usize, ChangePart::MoveEnd))
            .child(row(ui.space.tight).child(speed_name.grow()).children(speeds))
            .child(ui.small_print(say!(ui.language, "gif-length", seconds = seconds)));
        let buttons = vec![default_button(ui, "save"), close_button(ui, "cancel")];
        framed(ui, ui.say("gif-part-title"), 460.0, content, buttons)
    }

    fn default_choice(&self) -> Option<Action> {
        Some(ExportPart.into())
    }
}

#[derive(PartialEq)]
struct ExportPart;

impl Perform for ExportPart {
    fn perform(&self, world: &mut World) {
        // The wording can be switched while the dialog is open, which may shorten the run.
        let GifPart { from, until, speed } = *world.resource();
        let end = last_step(world);
        ask_and_export(world, Format::Gif, Some(GifPart { from: from.min(end), until: until.min(end), speed }));
    }
}
