//! A puzzle's words: the instructions while the player plans, and then the result, with a hint after the second miss.

use super::game::{Game, GameStage, lowest_unsolved};
use crate::app::shell::billboard::is_tight;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::lesson::puzzle::{Means, PassingBy};
use crate::picture::art::Art;
use crate::picture::mark::Mark;
use crate::picture::palette::Rgb;
use crate::picture::vacuum::VacuumPart;
use crate::rules::{Gait, Looking};
use crate::simulation::Playhead;
use crate::words::messages::say;
use crate::words::sentences::puzzle;
use std::cmp::Ordering;

/// Lays out the title and the lines under it.
pub fn story(ui: &Ui, game: &Game) -> Element {
    let plain = ui.palette.text;
    let name = game.rung.map_or_else(|| ui.say("puzzle-title"), |rung| puzzle::title(ui.language, rung));
    let idea = game.rung.map_or_else(|| ui.say("puzzle-why"), |rung| puzzle::idea(ui.language, rung));
    let hint =
        game.shows_hint().then(|| line(ui, puzzle::hint(ui.language, &game.puzzle, game.rung), ui.palette.accent));
    let (title, ink, lines) = match game.stage {
        _ if !game.puzzle.can_be_improved() => {
            (ui.say("puzzle-unimprovable"), plain, vec![line(ui, ui.say("puzzle-unimprovable-why"), plain)])
        }
        GameStage::Planning => {
            let first = hint.unwrap_or_else(|| line(ui, idea, plain));
            (name, plain, [first].into_iter().chain(instructions(ui, game)).collect())
        }
        _ if game.shows_best => (ui.say("puzzle-this-is-best"), plain, vec![line(ui, idea, plain)]),
        GameStage::Running => (name, plain, vec![line(ui, idea, plain)]),
        GameStage::Scored(score) if game.has_missed() => {
            let (id, ink) = match score.cmp(&game.puzzle.unaided) {
                Ordering::Greater => ("puzzle-better", ui.palette.good),
                Ordering::Equal => ("puzzle-same", plain),
                Ordering::Less => ("puzzle-worse", ui.palette.accent),
            };
            (ui.say(id), ink, [line(ui, why_it_missed(ui, game), plain)].into_iter().chain(hint).collect())
        }
        GameStage::Scored(_) => {
            let is_at_the_top = game.rung.is_some() && lowest_unsolved(ui.get()).is_none();
            let id = if is_at_the_top { "puzzle-ladder-done" } else { "puzzle-nothing-better" };
            (ui.say("puzzle-perfect"), ui.palette.good, vec![line(ui, ui.say(id), plain)])
        }
    };
    let size = if is_tight(ui) { ui.text.heading } else { ui.fit(22.0, 30.0) };
    column(if is_tight(ui) { ui.space.hair } else { ui.space.snug })
        .child(paragraph(title, size, ink).bold())
        .children(lines)
}

fn line(ui: &Ui, text: String, ink: Rgb) -> Element {
    paragraph(text, if is_tight(ui) { ui.text.body } else { ui.text.lead }, ink)
}

/// Says what the line on the floor is, and what this puzzle lets the player do.
fn instructions(ui: &Ui, game: &Game) -> Vec<Element> {
    let Means { boxes, may_turn, .. } = game.puzzle.means;
    let size = if is_tight(ui) { ui.text.small } else { ui.text.body };
    let pictured = |art, text: String| {
        row(ui.space.snug)
            .child(picture(art, 1.5 * size, Rgb::WHITE))
            .child(paragraph(text, size, ui.palette.muted).grow())
    };
    let mut lines = vec![pictured(Art::Trail(Gait::Forward), ui.say("puzzle-preview"))];
    if boxes > 0 {
        lines.push(pictured(Art::Mark(Mark::Carton), say!(ui.language, "puzzle-boxes", boxes = boxes)));
    }
    if game.shows_hint() && !game.puzzle.best_help.boxes.is_empty() {
        lines.push(pictured(Art::Mark(Mark::Subject), ui.say("puzzle-hint-row")));
    }
    if may_turn {
        lines.push(pictured(Art::Vacuum(VacuumPart::Whole(game.help.heading)), ui.say("puzzle-turn")));
    }
    lines
}

/// Explains the moment on the board, or if the robot passed no dirt by, says where the rest of the floor went.
fn why_it_missed(ui: &Ui, game: &Game) -> String {
    ui.say(match PassingBy::last_of(&Playhead::of(ui.world).analysis) {
        Some(_) if game.help.habits().looking == Looking::Anticlockwise => "puzzle-passed-by-in-order",
        Some(_) => "puzzle-passed-by",
        None => "puzzle-boxed-off",
    })
}
