//! Lays out the step of putting the loop together: the board, the feedback, the loop with its buttons, and the tray.

use super::actions::LineAction;
use super::dragging::{LoopPane, Workspace};
use super::lines::{dragged_line, the_loop, tray};
use super::state::Outcome;
use crate::app::board::framing::board_area;
use crate::app::modes::course::attempt::Attempt;
use crate::app::modes::course::driving::Driving;
use crate::app::modes::course::screen::{self, Feedback};
use crate::app::modes::explore::flowchart::rules_button;
use crate::app::shell::status_line::status_line;
use crate::app::state::Way::{Back, Forward};
use crate::app::state::settings::{Preference, Settings};
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::lesson::course::CourseStep;
use crate::picture::icon::Icon;
use crate::rules::Heading;
use crate::simulation::Side;
use crate::words::messages::say;
use crate::words::sentences::course;
use bevy::prelude::*;

/// On an upright screen, the board and the words beside it are this high.
const UPRIGHT_STAGE: f32 = 116.0;

pub fn body(ui: &Ui, step: CourseStep) -> Element {
    let page = if ui.screen.is_upright { upright(ui, step) } else { in_columns(ui, step) };
    column(0.0).role(Workspace).child(page.grow()).child(dragged_line(ui))
}

/// Lays out three columns: the board with the words, the loop, and the tray.
fn in_columns(ui: &Ui, step: CourseStep) -> Element {
    let share_of_width = |share: f32, most: f32| px((share * ui.screen.size.x).min(most).floor());
    let board = column(0.0).grow().child(board_area(Side::First));
    let main = if ui.screen.is_sideways {
        column(ui.space.tight).child(board).child(screen::explanation(ui, step, feedback(ui, step)).grow())
    } else {
        column(ui.space.snug)
            .child(screen::task(ui, step, ui.text.body))
            .child(board)
            .child(ui.variables(ui.get::<Driving>().variables()).least_height(1.5 * ui.text.caption))
            .child(screen::space_for_feedback(ui, feedback(ui, step), 5.0, ui.text.body))
    };
    let buttons = if ui.screen.is_sideways {
        column(0.0).child(screen::step_buttons(ui, step, None))
    } else {
        column(ui.space.snug).child(screen::step_buttons(ui, step, Some(rules_button(ui)))).child(status_line(ui, 2))
    };
    let spare = column(ui.space.snug)
        .width(share_of_width(0.31, 350.0))
        .child((!ui.screen.is_sideways).then(|| languages(ui)))
        .child(column(0.0).grow().child(ui.scroller(tray(ui))))
        .child(buttons);
    let columns = row(ui.space.wide)
        .stretch()
        .grow()
        .child(main.grow().pad(ui.space.hair, 0.0))
        .child(loop_pane(ui).child(line_buttons(ui)).width(share_of_width(0.36, 420.0)))
        .child(spare);
    column(ui.space.snug).child(screen::title(ui, step)).child(columns)
}

fn upright(ui: &Ui, step: CourseStep) -> Element {
    let board = column(0.0).width(px(UPRIGHT_STAGE)).child(board_area(Side::First));
    let words = screen::explanation(ui, step, feedback(ui, step)).grow();
    // The tray gives its height to the loop as it empties. The buttons are under both, so they never move.
    let spare = ui.scroller(tray(ui)).style(|node| {
        node.max_height = px((0.21 * ui.screen.size.y).floor());
        node.flex_shrink = 0.0;
    });
    let others = row(ui.space.tight).child(screen::play_button(ui)).child(rules_button(ui));
    column(ui.space.tight)
        .child(screen::title(ui, step))
        .child(row(ui.space.snug).stretch().height(px(UPRIGHT_STAGE)).child(board).child(words))
        .child(loop_pane(ui).grow())
        .child(spare)
        .child(line_buttons(ui))
        .child(screen::step_buttons(ui, step, Some(others)))
}

fn languages(ui: &Ui) -> Element {
    let tabs = ui.language_tabs(Some(ui.get::<Settings>().course_language), Preference::CourseLanguage);
    row(ui.space.tight).children(tabs)
}

/// Lays out the loop, and what its chosen line does.
fn loop_pane(ui: &Ui) -> Element {
    let arranging = &ui.get::<Attempt>().arranging;
    // On a phone the choice of language scrolls away with the top of the loop.
    let content = column(ui.space.hair).child(ui.screen.is_a_phone().then(|| languages(ui))).child(the_loop(ui));
    let meaning = arranging.chosen.map_or(" ".into(), |line| course::meaning(ui.language, line, arranging.wording));
    column(ui.space.hair)
        .child(ui.divider())
        .child(column(0.0).grow().role(LoopPane).child(ui.scroller(content)))
        .child(ui.divider())
        .child(paragraph(meaning, ui.text.caption, ui.palette.muted))
}

/// Lays out the buttons that move the chosen line, and the one for a hint.
fn line_buttons(ui: &Ui) -> Element {
    let arranging = &ui.get::<Attempt>().arranging;
    let button = |action, icon, hint, is_enabled| {
        ui.button(action).icon(icon).hint(hint).enabled(is_enabled).build().width(px(ui.space.control + ui.space.snug))
    };
    let indent =
        |way, side, hint| button(LineAction::Indent(way), Icon::Arrow(side), hint, arranging.indented(way).is_some());
    let shift =
        |way, side, hint| button(LineAction::Move(way), Icon::Arrow(side), hint, arranging.moved(way).is_some());
    row(ui.space.tight)
        .child(indent(Back, Heading::West, "outdent-line-hint"))
        .child(indent(Forward, Heading::East, "indent-line-hint"))
        .child(shift(Back, Heading::North, "raise-line-hint"))
        .child(shift(Forward, Heading::South, "lower-line-hint"))
        .child(button(LineAction::Remove, Icon::Cross, "remove-line-hint", true))
        .child(spacer())
        .child(ui.press("line-hint", LineAction::Hint).hint("line-hint-hint").build())
}

/// Returns what came of the latest arrangement, or `None` while the loop is empty.
fn feedback(ui: &Ui, step: CourseStep) -> Option<Feedback> {
    let arranging = &ui.get::<Attempt>().arranging;
    match arranging.outcome() {
        Outcome::Empty => None,
        Outcome::Refused(error) => {
            let written_in = ui.get::<Settings>().course_language;
            let reason = course::syntax_error(ui.language, *error, written_in, arranging.wording);
            Some(Feedback { text: say!(ui.language, "not-a-program", reason = reason), ink: ui.palette.accent })
        }
        Outcome::Ran(test_drive) => Some(match course::fault(ui.language, test_drive) {
            Some(fault) => Feedback { text: say!(ui.language, "loop-so-far", fault = fault), ink: ui.palette.accent },
            None => Feedback::solved(ui, step),
        }),
    }
}
