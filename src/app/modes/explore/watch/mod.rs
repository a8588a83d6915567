//! Plays one robot tick by tick, and shows which rule fired and why.
//!
//! The *story* is the explanation of the moment on screen. The *live code* is a solution whose lines light up as the
//! robot runs. A *chip* is a small box that names a rule.
//!
//! | File | Job |
//! |---|---|
//! | `missed` | Goes to the moment that settled a clicked cell's fate |
//! | [`reads`] | Ties a line of code to the cell that it reads |
//! | `code` | Holds the live code, and opens and copies it |
//! | `pauses` | Pauses play at the chosen rules and lines |
//! | [`story`] | Explains the moment on screen, and draws the chips |
//! | `panel`, `code_panel` | Lay out the screen, without and with the live code |

pub(super) mod code;
pub(super) mod code_panel;
mod missed;
pub(super) mod panel;
pub(super) mod pauses;
pub mod reads;
pub mod story;

use super::changes::show_changed_robot;
use super::on_show::{Activity, OnShow, is_watching};
use crate::app::shell::mode::Gesture;
use crate::app::shell::pointing::Pointing;
use crate::app::state::action::Action;
use crate::app::widgets::Ui;
use crate::picture::mark::Mark;
use crate::rules::Cell;
use crate::simulation::{Phase, Playhead, Scenes};
use crate::words::sentences::lesson;
use bevy::prelude::*;
use code::LiveCode;
use missed::{Clicked, Decision, GoToCell};
use reads::Reads;

pub(super) fn plugin(app: &mut App) {
    let marking = find_subject.pipe(mark_board).after(show_changed_robot);
    app.add_systems(Update, marking.in_set(Phase::Scenes).run_if(is_watching));
    app.add_plugins((pauses::plugin, missed::plugin, code::plugin));
}

pub(super) fn on_cell(gesture: Gesture) -> Option<Action> {
    let Gesture::Click(cell) = gesture else { return None };
    Some(GoToCell(cell).into())
}

pub(super) fn about_cell(ui: &Ui, cell: Cell) -> String {
    let playhead = Playhead::of(ui.world);
    let fate = playhead.analysis.fate(cell);
    let is_elsewhere = fate.tick().is_some_and(|tick| tick != playhead.tick());
    let click = if is_elsewhere { ui.say("click-to-go") } else { String::new() };
    format!("{} {click}", lesson::fate(ui.language, cell, fate))
}

/// Returns the missed cell whose fate is being explained.
pub(super) fn explained_cell(world: &World) -> Option<Cell> {
    Some(world.resource::<Clicked>().decision(Playhead::of(world), world.resource())?.missed)
}

pub(super) fn idle_hint(world: &World) -> &'static str {
    let Playhead { analysis, moment, .. } = Playhead::of(world);
    let has_missed_some = moment.robot.has_stopped() && moment.robot.cleaned() < analysis.reachable_floor;
    if has_missed_some { "watch-idle-at-end" } else { "watch-idle" }
}

/// What the board's marks are about.
enum Subject {
    /// The decision that passed a clicked cell by.
    Decision(Decision),
    /// The cell that the live code reads.
    Reads(Reads<'static>),
    Nothing,
}

fn find_subject(world: &World) -> Subject {
    if Activity::Watch.is_on(world)
        && let Some(decision) = world.resource::<Clicked>().decision(Playhead::of(world), world.resource())
    {
        Subject::Decision(decision)
    } else if world.resource::<LiveCode>().is_open {
        Subject::Reads(code::reads(OnShow::of(world), world.resource(), world.resource()))
    } else {
        Subject::Nothing
    }
}

/// Marks the subject, and the cell under the pointer.
fn mark_board(In(subject): In<Subject>, mut scenes: ResMut<Scenes>, pointing: Res<Pointing>) {
    let Some(scene) = &mut scenes.first else { return };
    match subject {
        Subject::Decision(decision) => scene.show_decision(decision.went, decision.missed),
        Subject::Reads(reads) if reads.is_pointed_at() => return reads.mark(scene),
        Subject::Reads(reads) => reads.mark(scene),
        Subject::Nothing => {}
    }
    if let Some(cell) = pointing.cell {
        scene.marks.insert(0, (cell, Mark::Pointer));
    }
}
