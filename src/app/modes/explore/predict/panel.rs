//! Predict's panel: the question, its verdict and the score.

use super::actions::QuizAction;
use super::quiz::{Quiz, QuizState};
use crate::app::board::framing::board_area;
use crate::app::modes::explore::bare::{self, UPRIGHT_HEADING};
use crate::app::modes::explore::flowchart::rules_button;
use crate::app::modes::explore::toolbar::with_toolbar;
use crate::app::shell::beside_board::beside_board;
use crate::app::shell::billboard::{self, billboard};
use crate::app::shell::transport_bar::{empty_bar, speed};
use crate::app::state::action::Perform;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::lesson::question::{Asking, Choice, Question};
use crate::picture::icon::Icon;
use crate::picture::palette::Rgb;
use crate::rules::Heading;
use crate::simulation::{Playhead, Side};
use crate::words::messages::say;
use crate::words::sentences::lesson;
use bevy::prelude::*;

pub fn body(ui: &Ui) -> Element {
    let panel = if ui.screen.is_a_phone() { in_brief(ui) } else { panel(ui) };
    beside_board(ui, "cleaned-label", None, with_toolbar(ui, panel))
}

/// Returns a bar with no seek bar, whose marks and length would give the answers away.
pub fn bar(ui: &Ui) -> Element {
    let keys = (!ui.screen.is_a_phone()).then(|| ui.small_print(ui.say("predict-keys")));
    empty_bar(ui).child(rules_button(ui)).child(keys).child(spacer()).child(speed(ui))
}

fn panel(ui: &Ui) -> Element {
    let playhead = Playhead::of(ui.world);
    let quiz = ui.get::<Quiz>();
    let (main, answered) = match quiz.state(playhead) {
        QuizState::Asking(_) => (question(ui), None),
        QuizState::Approaching => (approaching(ui), quiz.previous.map(|previous| previous.question)),
        QuizState::Answered(question, choice) => (verdict(ui, &question, choice), Some(question)),
    };
    let reason = answered.map(|question| {
        let account = ui.sentence(lesson::account(ui.language, &question), ui.palette.text);
        ui.card().child(ui.caption("why-label")).child(account.spoken(ui.say("why-label")))
    });
    let score = ui.card().pad(ui.space.inset, 6.0).child(score_controls(ui));
    column(ui.space.gap).child(main.grow()).child(reason).child(score)
}

/// Lays out the panel for a phone. Its height is fixed, so that the board stays still from a question to its verdict.
fn in_brief(ui: &Ui) -> Element {
    const HEIGHT: f32 = 172.0;
    let words = |text: String, ink| paragraph(text, ui.text.body, ink);
    let (text, buttons) = match ui.get::<Quiz>().state(Playhead::of(ui.world)) {
        QuizState::Asking(_) => (
            vec![Some(words(ui.say("where-next"), ui.palette.text).bold()), praise(ui)],
            answers(ui, QuizAction::Choose),
        ),
        QuizState::Approaching => {
            let skip = ui.press("skip-ahead", QuizAction::Continue).build();
            (vec![Some(words(ui.say("approaching"), ui.palette.text).bold()), praise(ui)], skip)
        }
        QuizState::Answered(question, choice) => {
            let Grade { heading, ink, text } = grade(ui, &question, choice);
            let account = lesson::account(ui.language, &question);
            (
                vec![Some(words(format!("{} {text}", ui.say(heading)), ink)), Some(words(account, ui.palette.text))],
                next(ui),
            )
        }
    };
    let text = ui.scroller(column(0.0).children(text.into_iter().flatten()));
    let main = column(ui.space.tight).grow().child(text).child(spacer()).child(buttons);
    column(ui.space.tight).height(px(HEIGHT)).child(main).child(score_controls(ui))
}

/// Lays out the six choices in two rows. The course uses them too, with an action of its own.
pub fn answers<A: Perform>(ui: &Ui, answer: fn(Choice) -> A) -> Element {
    let side = |id, side| ui.press(id, answer(Choice::Advance(side))).icon(Icon::Arrow(side));
    let other = |id, choice| ui.press(id, answer(choice)).with_key();
    let sides = vec![
        side("go-west", Heading::West),
        side("go-north", Heading::North),
        side("go-south", Heading::South),
        side("go-east", Heading::East),
    ];
    let others = vec![other("go-back", Choice::BackUp), other("go-nowhere", Choice::Stop)];
    column(ui.space.tight).child(ui.side_by_side(sides)).child(ui.side_by_side(others))
}

/// Says what the robot did, if the previous question was answered correctly.
fn praise(ui: &Ui) -> Option<Element> {
    let previous = ui.get::<Quiz>().previous?;
    if !previous.was_right {
        return None;
    }
    let choice = lesson::right_choice(ui.language, &previous.question);
    let size = if ui.screen.is_a_phone() { ui.text.small } else { ui.text.lead };
    Some(paragraph(format!("{} {choice}", ui.say("right")), size, ui.palette.good))
}

fn approaching(ui: &Ui) -> Element {
    let skip = ui.press("skip-ahead", QuizAction::Continue).with_key().build();
    ui.card().child(ui.heading(ui.say("approaching"))).child(praise(ui)).child(spacer()).child(skip)
}

fn question(ui: &Ui) -> Element {
    let tall = px(ui.space.control + ui.space.gap);
    let side = |id, side| {
        let button = ui.press(id, QuizAction::Choose(Choice::Advance(side))).icon(Icon::Arrow(side));
        button.build().width(percent(36)).height(tall)
    };
    let other = |id, choice| ui.press(id, QuizAction::Choose(choice)).with_key().build().grow().height(tall);
    let across = row(2.0 * ui.space.wide).child(side("go-west", Heading::West)).child(side("go-east", Heading::East));
    let others = row(ui.space.snug).child(other("go-back", Choice::BackUp)).child(other("go-nowhere", Choice::Stop));
    ui.card()
        .gap(ui.space.snug)
        .child(ui.heading(ui.say("where-next")))
        .child(row(0.0).centred().child(side("go-north", Heading::North)))
        .child(across.centred())
        .child(row(0.0).centred().child(side("go-south", Heading::South)))
        .child(others)
        .child(praise(ui))
}

/// Lays out the bare layout: the question or its verdict, and buttons only for the answers that a click on the board
/// cannot give.
pub fn bare_body(ui: &Ui) -> Element {
    let quiz = ui.get::<Quiz>();
    let title = |id, ink| paragraph(ui.say(id), billboard::title_size(ui), ink).bold();
    let button = |id, action: QuizAction| ui.press(id, action).with_key().build().grow();
    let (title, text, buttons) = match quiz.state(Playhead::of(ui.world)) {
        QuizState::Approaching => {
            (title("approaching", ui.palette.muted), praise(ui), vec![button("skip-ahead", QuizAction::Continue)])
        }
        QuizState::Asking(_) => {
            let back_up = button("go-back", QuizAction::Choose(Choice::BackUp));
            let stop = button("go-nowhere", QuizAction::Choose(Choice::Stop));
            (title("where-next", ui.palette.text), praise(ui), vec![back_up, stop])
        }
        QuizState::Answered(question, choice) => {
            let Grade { heading, ink, text } = grade(ui, &question, choice);
            (title(heading, ink), Some(paragraph(text, ui.text.heading, ui.palette.text)), vec![next(ui).grow()])
        }
    };
    let words = column(ui.space.snug).child(title).child(text);
    let words = if ui.screen.is_upright { words.height(px(UPRIGHT_HEADING)) } else { words };
    let below = [ui.heading(score_line(ui)), row(ui.space.snug).children(buttons), bare::foot(ui, "bare-way-out")];
    billboard(ui, words, board_area(Side::First), column(ui.space.snug).children(below))
}

/// What is said of an answer.
struct Grade {
    /// The id of the heading's message.
    heading: &'static str,
    ink: Rgb,
    text: String,
}

fn grade(ui: &Ui, question: &Question, choice: Choice) -> Grade {
    let right_choice = lesson::right_choice(ui.language, question);
    match question.oversight(choice) {
        None => Grade { heading: "right", ink: ui.palette.good, text: right_choice },
        Some(oversight) => {
            let oversight = lesson::oversight(ui.language, question, oversight);
            Grade { heading: "not-quite", ink: ui.palette.bad, text: format!("{oversight} {right_choice}") }
        }
    }
}

/// Returns the button that goes on from a verdict, or starts again after the last.
fn next(ui: &Ui) -> Element {
    let next = if Playhead::of(ui.world).moment.robot.has_stopped() {
        ui.press("play-again", QuizAction::Restart)
    } else {
        ui.press("continue", QuizAction::Continue)
    };
    next.styled(ButtonStyle::Primary).with_key().build()
}

fn verdict(ui: &Ui, question: &Question, choice: Choice) -> Element {
    let quiz = ui.get::<Quiz>();
    let Grade { heading, ink, text } = grade(ui, question, choice);
    let is_over = Playhead::of(ui.world).moment.robot.has_stopped();
    let total = is_over.then(|| say!(ui.language, "final-score", right = quiz.right, answered = quiz.answered));
    ui.card()
        .child(label(ui.say(heading), ui.text.heading, ink).bold())
        .child(ui.sentence(text, ui.palette.text))
        .child(total.map(|total| ui.sentence(total, ui.palette.accent)))
        .child(spacer())
        .child(next(ui))
}

fn score_line(ui: &Ui) -> String {
    let quiz = ui.get::<Quiz>();
    say!(ui.language, "score", right = quiz.right, answered = quiz.answered)
}

fn score_controls(ui: &Ui) -> Element {
    let every_move = ui.switch("every-move", ui.get::<Quiz>().asking == Asking::EveryMove, QuizAction::ToggleAsking);
    row(ui.space.tight)
        .child(label(score_line(ui), ui.text.lead, ui.palette.text).bold())
        .child(spacer())
        .child(every_move.hint("every-move-hint").build_line())
        .child(ui.press("restart", QuizAction::Restart).build())
}
