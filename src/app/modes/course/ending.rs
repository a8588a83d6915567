//! The course's ending, which comes when Check accepts the learner's own program.

use super::attempt::Attempt;
use super::navigation::GoTo;
use super::progress::{first_undone, steps_done};
use crate::app::modes::check::Accepted;
use crate::app::modes::puzzle::Puzzle;
use crate::app::shell::cheer::Cheer;
use crate::app::shell::dialog::{Dialog, Overlay, close_button, closing, framed};
use crate::app::shell::mode::SwitchMode;
use crate::app::state::progress::{Progress, mark_done};
use crate::app::widgets::button::{Button, ButtonStyle};
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::lesson::course::CourseStep;
use crate::picture::art::Art;
use crate::picture::palette::Rgb;
use crate::picture::vacuum::VacuumPart;
use crate::rules::Heading;
use crate::words::messages::say;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Accepted>, mut commands: Commands| commands.queue(finish_last_step));
}

/// Marks the last step as done. Only someone who has begun the course is shown its ending, and only once.
fn finish_last_step(world: &mut World) {
    let progress = world.resource::<Progress>();
    if progress.has_done(CourseStep::LAST.id) {
        return;
    }
    let has_begun = steps_done(progress) > 0 || world.resource::<Attempt>().step.is_some();
    mark_done(world, CourseStep::LAST.id);
    if has_begun {
        world.insert_resource(Cheer::default());
        world.resource_mut::<Overlay>().open_in_turn(Ending);
    }
}

pub fn puzzles_button<'a>(ui: &'a Ui) -> Button<'a> {
    ui.press("ending-puzzles", SwitchMode::to::<Puzzle>()).styled(ButtonStyle::Primary)
}

struct Ending;

impl Dialog for Ending {
    fn sheet(&self, ui: &Ui) -> Element {
        let robot = picture(Art::Vacuum(VacuumPart::Whole(Heading::East)), ui.text.display, Rgb::WHITE);
        let verdict = label(ui.say("accepted-title"), ui.text.figure, ui.palette.good).bold();
        let count = say!(ui.language, "ending-steps", done = steps_done(ui.get()), of = CourseStep::ALL.len());
        let content = column(ui.space.gap)
            .child(row(ui.space.inset).child(robot).child(verdict))
            .child(ui.sentence(ui.say("ending-what-you-did"), ui.palette.text))
            .child(paragraph(ui.say("ending-what-next"), ui.text.body, ui.palette.text))
            .child(ui.small_print(count));
        let mut buttons = vec![close_button(ui, "ending-watch")];
        if first_undone(ui.get()).is_some() {
            buttons.push(closing(ui.press("all-steps", GoTo(None))).build());
        }
        buttons.push(closing(puzzles_button(ui)).build());
        framed(ui, ui.say("ending-title"), 560.0, content, buttons)
    }
}
