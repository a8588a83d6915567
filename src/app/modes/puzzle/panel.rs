//! Puzzle's screen: the ladder, the words, the choices of rules, the three scores, and the buttons.

use super::actions::{Plan, PuzzleAction};
use super::game::{Game, GameStage};
use super::story::story;
use crate::app::board::framing::board_area;
use crate::app::shell::billboard::{billboard, is_tight};
use crate::app::shell::hud;
use crate::app::shell::status_line::status_line;
use crate::app::state::action::Perform;
use crate::app::state::progress::Progress;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::{Element, Ui, column, label, row};
use crate::lesson::ladder::Rung;
use crate::lesson::misreading::RulePart;
use crate::lesson::puzzle::{RoomPuzzle, choices};
use crate::picture::icon::Icon;
use crate::picture::palette::{AMBER, RIGHT, Rgb};
use crate::simulation::{Playhead, Side};
use crate::words::sentences::puzzle;
use bevy::prelude::*;

/// The words' share of an upright screen's height. It is fixed, so that the board under them stays still.
const UPRIGHT_STORY: f32 = 0.22;

pub fn body(ui: &Ui) -> Element {
    let game = ui.get::<Game>();
    let gap = if is_tight(ui) { ui.space.tight } else { ui.space.snug };
    let words = column(0.0).child(ui.scroller(story(ui, game)));
    let words =
        if ui.screen.is_upright { words.height(px((UPRIGHT_STORY * ui.screen.size.y).floor())) } else { words.grow() };
    let above = column(gap).child(ladder(ui, game)).child(words);
    let rules = column(gap).children(game.puzzle.means.rules.iter().map(|part| choices_of_rule(ui, game, *part)));
    let below = column(gap).child(rules).child(scores(ui, game)).child(buttons(ui, game));
    let below = below.child(game.way_out.is_none().then(|| status_line(ui, 1)));
    billboard(ui, above, board_area(Side::First), below)
}

/// Lays out a button for each rung, green once it is solved, and one for the generated puzzles.
fn ladder(ui: &Ui, game: &Game) -> Element {
    let button = |text: String, name: String, is_solved: bool, is_current: bool, action: PuzzleAction| {
        let (fill, ink) = if is_solved { (RIGHT, Rgb::WHITE) } else { (ui.palette.raised, ui.palette.text) };
        let face = row(0.0).centred().grow().height(px(ui.space.control)).border(2.0, is_current.then_some(AMBER));
        ui.pressable(face.child(label(text, ui.text.caption, ink).bold_if(is_current)), Some(fill), name, action.into())
    };
    let rung = |rung: Rung| {
        let is_solved = ui.get::<Progress>().has_done(rung.id);
        let name = puzzle::title(ui.language, rung);
        button(rung.number().to_string(), name, is_solved, game.rung == Some(rung), PuzzleAction::Open(rung))
            .hint(rung.id)
    };
    let more = button("+".into(), ui.say("puzzle-more"), false, game.rung.is_none(), PuzzleAction::Generate);
    row(ui.space.hair).children(Rung::ALL.map(rung)).child(more.hint("puzzle-more"))
}

fn choices_of_rule(ui: &Ui, game: &Game, part: RulePart) -> Element {
    let chosen = game.help.changes.iter().find(|change| change.part() == part);
    let button = |change| {
        let button = ui.button(Plan::Choose(part, change)).text(puzzle::choice(ui.language, part, change));
        button.chosen(change == chosen).build_stretched()
    };
    let name = label(puzzle::part(ui.language, part), ui.text.small, ui.palette.muted);
    row(ui.space.tight).wrapping().child(name.width(px(5.0 * ui.text.small))).children(choices(part).map(button))
}

/// Draws three bars: the robot's score alone, the player's, and the best.
fn scores(ui: &Ui, game: &Game) -> Element {
    let size = if is_tight(ui) { ui.text.small } else { ui.text.body };
    let figure_size = if is_tight(ui) { ui.text.body } else { ui.text.heading };
    let number = |text: String| label(text, figure_size, ui.palette.text).bold();
    let (score, figure) = match game.stage {
        GameStage::Running if !game.shows_best => {
            (Playhead::of(ui.world).moment.robot.cleaned(), hud::figure(ui, f32::MAX, figure_size))
        }
        GameStage::Scored(score) if !game.shows_best => (score, number(score.to_string())),
        _ => (0, number("?".into())),
    };
    let line = |id, count: u64, figure: Element, fill| {
        let height = (0.7 * size).round();
        let bar = Element::default().width(percent(100.0 * count as f32 / game.puzzle.best as f32)).fill(fill);
        let track = row(0.0).stretch().grow().height(px(height)).round(height / 2.0).fill(ui.palette.raised);
        row(ui.space.snug)
            .child(label(ui.say(id), size, ui.palette.muted).width(px(5.6 * size)))
            .child(track.child(bar.round(height / 2.0)))
            .child(row(0.0).justify(JustifyContent::End).width(px(2.0 * figure_size)).child(figure.spoken(ui.say(id))))
    };
    let RoomPuzzle { unaided, best, .. } = game.puzzle;
    column(0.0)
        .child((!is_tight(ui)).then(|| ui.caption("puzzle-cells-cleaned")))
        .child(line("puzzle-alone", unaided, number(unaided.to_string()), ui.palette.muted))
        .child(line("puzzle-yours", score, figure, AMBER))
        .child(line("puzzle-best", best, number(best.to_string()), RIGHT))
}

fn buttons(ui: &Ui, game: &Game) -> Element {
    let main = match game.stage {
        _ if game.is_over() => ui.press("puzzle-next", PuzzleAction::Next).styled(ButtonStyle::Primary),
        GameStage::Planning => ui.press("puzzle-go", PuzzleAction::Go).icon(Icon::Play).styled(ButtonStyle::Primary),
        GameStage::Running => ui.press("puzzle-skip", PuzzleAction::Skip),
        GameStage::Scored(_) => ui.press("play-again", PuzzleAction::TryAgain).styled(ButtonStyle::Primary),
    };
    let height = px(if is_tight(ui) { ui.space.control + ui.space.tight } else { ui.space.bar });
    let main = main.large().with_key().build().height(height).style(|node| node.flex_grow = 1.0);
    let show_best = PuzzleAction::ShowBest.is_possible(ui.world);
    let show_best = show_best.then(|| ui.press("puzzle-show-best", PuzzleAction::ShowBest).build().height(height));
    let way_out =
        game.way_out.clone().map(|way_out| ui.press("full-app", way_out).styled(ButtonStyle::Quiet).with_key().build());
    row(ui.space.tight).wrapping().child(main).child(show_best).child(way_out)
}
