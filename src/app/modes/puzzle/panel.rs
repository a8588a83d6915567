//! Puzzle's screen: the instructions or the result, the three scores, and the buttons.

use super::actions::PuzzleAction;
use super::game::{Game, GameStage};
use crate::app::board::framing::board_area;
use crate::app::shell::billboard::{self, billboard, is_tight};
use crate::app::shell::hud;
use crate::app::shell::status_line::status_line;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::lesson::puzzle::BoxPuzzle;
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::mark::Mark;
use crate::picture::palette::{AMBER, RIGHT, Rgb};
use crate::picture::vacuum::VacuumPart;
use crate::simulation::{Playhead, Side};
use crate::words::messages::say;
use bevy::prelude::*;
use std::cmp::Ordering;

/// The heading's height on an upright screen. It is fixed, so that the board under it stays still.
const UPRIGHT_HEADING: f32 = 92.0;

pub fn body(ui: &Ui) -> Element {
    let game = ui.get::<Game>();
    let gap = if is_tight(ui) { ui.space.tight } else { ui.space.snug };
    let above = column(gap).children(words(ui, game));
    let above = if ui.screen.is_upright { above.height(px(UPRIGHT_HEADING)) } else { above };
    let below = column(gap).child(scores(ui, game)).child(buttons(ui, game));
    let below = below.child(game.way_out.is_none().then(|| status_line(ui, 1)));
    billboard(ui, above, board_area(Side::First), below)
}

/// Returns the title and the lines under it: the instructions while the player plans, and then the result.
fn words(ui: &Ui, game: &Game) -> Vec<Element> {
    let size = billboard::line_size(ui);
    let title = |id, ink| paragraph(ui.say(id), billboard::title_size(ui), ink).bold();
    let line = |text: String| paragraph(text, size, ui.palette.muted);
    let pictured = |art, text| row(ui.space.gap).child(picture(art, 1.9 * size, Rgb::WHITE)).child(line(text).grow());
    let puzzle = &game.puzzle;
    if game.stage == GameStage::Planning {
        let mut tips = column(ui.space.tight);
        if !is_tight(ui) {
            tips = tips.child(ui.small_print(ui.say("puzzle-why"))).child(ui.small_print(ui.say("arrows-work-too")));
        }
        return vec![
            title("puzzle-title", ui.palette.text),
            pictured(Art::Mark(Mark::Carton), say!(ui.language, "puzzle-boxes", boxes = puzzle.boxes)),
            pictured(Art::Vacuum(VacuumPart::Whole(game.help.heading)), ui.say("puzzle-turn")),
            tips,
        ];
    }
    if game.shows_best {
        return vec![title("puzzle-this-is-best", ui.palette.text), line(ui.say("puzzle-why"))];
    }
    let (GameStage::Scored, Some(score)) = (game.stage, game.score) else {
        return vec![title("puzzle-running", ui.palette.text), line(ui.say("puzzle-why"))];
    };
    if game.is_solved() {
        return vec![title("puzzle-perfect", ui.palette.good), line(ui.say("puzzle-nothing-better"))];
    }
    if puzzle.is_out_of_the_way(&game.help) {
        return vec![title("puzzle-same", ui.palette.text), line(ui.say("puzzle-never-met"))];
    }
    let (id, ink) = match score.cmp(&puzzle.unaided) {
        Ordering::Greater => ("puzzle-better", ui.palette.good),
        Ordering::Equal => ("puzzle-same", ui.palette.text),
        Ordering::Less => ("puzzle-worse", ui.palette.accent),
    };
    vec![title(id, ink), line(say!(ui.language, "puzzle-short-by", cells = puzzle.best - score))]
}

/// Draws three bars: the robot's score alone, the player's, and the best.
fn scores(ui: &Ui, game: &Game) -> Element {
    let size = billboard::line_size(ui);
    let figure_size = if is_tight(ui) { ui.text.heading } else { ui.text.figure };
    let number = |text: String| label(text, figure_size, ui.palette.text).bold();
    let is_counting = game.stage == GameStage::Running && !game.shows_best;
    let (score, figure) = if is_counting {
        (Playhead::of(ui.world).moment.robot.cleaned(), hud::figure(ui, f32::MAX, figure_size))
    } else if let Some(score) = game.score
        && !game.has_new_help()
    {
        (score, number(score.to_string()))
    } else {
        (0, number("?".into()))
    };
    let line = |id, count: u64, figure: Element, fill| {
        let height = (0.7 * size).round();
        let bar = Element::default().width(percent(100.0 * count as f32 / game.puzzle.best as f32)).fill(fill);
        let track = row(0.0).stretch().grow().height(px(height)).round(height / 2.0).fill(ui.palette.raised);
        row(ui.space.snug)
            .child(label(ui.say(id), size, ui.palette.muted).width(px(5.6 * size)))
            .child(track.child(bar.round(height / 2.0)))
            .child(row(0.0).justify(JustifyContent::End).width(px(1.5 * figure_size)).child(figure.spoken(ui.say(id))))
    };
    let BoxPuzzle { unaided, best, .. } = game.puzzle;
    column(0.0)
        .child((!is_tight(ui)).then(|| ui.caption("puzzle-cells-cleaned")))
        .child(line("puzzle-alone", unaided, number(unaided.to_string()), ui.palette.muted))
        .child(line("puzzle-yours", score, figure, AMBER))
        .child(line("puzzle-best", best, number(best.to_string()), RIGHT))
}

fn buttons(ui: &Ui, game: &Game) -> Element {
    let main = match game.stage {
        GameStage::Planning => ui.press("puzzle-go", PuzzleAction::Go).icon(Icon::Play).styled(ButtonStyle::Primary),
        GameStage::Running => ui.press("skip-ahead", PuzzleAction::Skip),
        GameStage::Scored if game.is_over() => {
            ui.press("puzzle-next", PuzzleAction::NextIfSolved).styled(ButtonStyle::Primary)
        }
        GameStage::Scored => ui.press("play-again", PuzzleAction::TryAgain).styled(ButtonStyle::Primary),
    };
    let height = if is_tight(ui) { ui.space.control } else { ui.space.bar };
    let others = row(ui.space.tight)
        .wrapping()
        .child(ui.press("puzzle-show-best", PuzzleAction::ShowBest).build())
        .child(ui.press("puzzle-another", PuzzleAction::Next).build())
        .child(spacer())
        .child(
            game.way_out
                .clone()
                .map(|way_out| ui.press("full-app", way_out).styled(ButtonStyle::Quiet).with_key().build()),
        );
    column(ui.space.snug).child(main.large().with_key().build().height(px(height))).child(others)
}
