//! What the tasks of `viewing`, `questions` and `wall` put on the screen.

use super::attempt::{Attempt, Reply};
use super::screen::{Aside, Feedback, TaskView, board_and_counter};
use super::viewing::ToggleAct;
use crate::app::board::framing::board_area;
use crate::app::modes::explore::predict::panel::answers;
use crate::app::shell::dialog::Open;
use crate::app::shell::narration::{bubble, rules_in_brief};
use crate::app::shell::problem::ProblemDialog;
use crate::app::widgets::{Ui, column, paragraph, row};
use crate::lesson::course::{CourseStep, DEAD_END, ScreenHalf};
use crate::picture::icon::Icon;
use crate::simulation::{Playhead, Side};
use crate::words::messages::say;
use crate::words::sentences::{course, lesson};
use bevy::prelude::*;

/// Shows the explaining act, with its caption under the board and the rules beside it.
pub fn watch(ui: &Ui, step: CourseStep) -> TaskView {
    let viewing = &ui.get::<Attempt>().viewing;
    let timeline = Playhead::of(ui.world).timeline();
    let size = if ui.screen.is_a_phone() { ui.text.body } else { ui.text.heading };
    let (words, toggle) = match viewing.cue() {
        Some(cue) => {
            let (id, icon) = if viewing.is_paused { ("act-play", Icon::Play) } else { ("act-pause", Icon::Pause) };
            (cue.caption().map(|caption| bubble(ui, caption, size)), ui.press(id, ToggleAct).icon(icon))
        }
        None => {
            let moral = say!(ui.language, format!("lesson-{}-moral", step.id), cells = timeline.end().robot.cleaned());
            let words = paragraph(moral, size, ui.palette.good).grow();
            (Some(words), ui.press("act-again", ToggleAct).icon(Icon::Play))
        }
    };
    let caption = row(0.0).centred().least_height((5.6 * size).min(96.0)).child(words);
    let problem = ui.press("read-the-problem", Open(ProblemDialog));
    let controls = column(ui.space.tight).child(caption).child(ui.side_by_side(vec![toggle, problem]));
    let rules = rules_in_brief(ui, viewing.cue().and_then(|cue| cue.rule(timeline))).gap(ui.space.gap);
    let card =
        ui.card().justify(JustifyContent::Center).gap(ui.space.wide).child(ui.heading(ui.say("the-rules-title")));
    let stage = board_and_counter(ui, "cleaned-label");
    TaskView { stage, controls, feedback: None, aside: Aside::Card(card.child(rules)) }
}

/// Shows the task of predicting `moves` moves.
pub fn predict(ui: &Ui, step: CourseStep, moves: u64) -> TaskView {
    let at = moves.min(ui.get::<Attempt>().replies.predicted + 1);
    let controls = column(ui.space.tight)
        .child((moves > 1).then(|| ui.small_print(say!(ui.language, "question-of", at = at, of = moves))))
        .child(answers(ui, Reply::Goes));
    TaskView {
        stage: board_and_counter(ui, "cleaned-label"),
        controls,
        feedback: reply_feedback(ui, step),
        aside: Aside::Chart,
    }
}

/// Shows two robots side by side, with the wrong one on the half `wrong`.
pub fn find_wrong_robot(ui: &Ui, step: CourseStep, wrong: ScreenHalf) -> TaskView {
    let half = |name, side| {
        let name = row(0.0).centred().child(ui.heading(ui.say(name)));
        column(ui.space.tight).grow().child(name).child(board_area(side))
    };
    let (left, right) = match wrong {
        ScreenHalf::Left => (Side::Second, Side::First),
        ScreenHalf::Right => (Side::First, Side::Second),
    };
    let stage = row(ui.space.gap).stretch().child(half("robot-a", left)).child(half("robot-b", right));
    let buttons = vec![
        ui.press("a-is-wrong", Reply::IsWrong(ScreenHalf::Left)),
        ui.press("b-is-wrong", Reply::IsWrong(ScreenHalf::Right)),
    ];
    let is_too_early = !ui.get::<Attempt>().replies.has_seen_them_part;
    // A space keeps the line's height, so that the buttons stay still.
    let advice = ui.small_print(if is_too_early { ui.say("play-them-first") } else { " ".into() });
    let controls = column(ui.space.tight).child(advice).child(ui.side_by_side(buttons));
    TaskView { stage, controls, feedback: reply_feedback(ui, step), aside: Aside::Nothing }
}

/// Returns what is said of the latest reply, or `None` before the first.
fn reply_feedback(ui: &Ui, step: CourseStep) -> Option<Feedback> {
    let attempt = ui.get::<Attempt>();
    if attempt.is_solved {
        return Some(Feedback::solved(ui, step));
    }
    let Some(miss) = attempt.replies.miss else {
        let has_replied = attempt.replies.predicted > 0;
        return has_replied.then(|| Feedback { text: ui.say("right-so-far"), ink: ui.palette.good });
    };
    let mut sentences = vec![ui.say("not-quite")];
    if let Reply::Goes(choice) = miss {
        let question = attempt.question(Playhead::of(ui.world))?;
        sentences.push(lesson::oversight(ui.language, &question, question.oversight(choice)?));
    }
    sentences.push(course::hint(ui.language, step));
    Some(Feedback { text: sentences.join(" "), ink: ui.palette.accent })
}

/// Shows the task of moving a wall.
pub fn move_wall(ui: &Ui, step: CourseStep) -> TaskView {
    let attempt = ui.get::<Attempt>();
    let how = if attempt.is_solved {
        String::new()
    } else if attempt.wall.picked.is_some() {
        ui.say("put-the-wall")
    } else if ui.screen.is_a_phone() {
        ui.say("pick-a-wall")
    } else {
        format!("{} {}", ui.say("pick-a-wall"), ui.say("arrows-work-too"))
    };
    let controls = ui.reason(how, ui.text.control, ui.palette.muted);
    TaskView {
        stage: board_and_counter(ui, "answer-label"),
        controls,
        feedback: wall_feedback(ui, step),
        aside: Aside::Nothing,
    }
}

/// Returns what is said of the latest try at moving a wall, or `None` if no wall is moved.
fn wall_feedback(ui: &Ui, step: CourseStep) -> Option<Feedback> {
    let attempt = ui.get::<Attempt>();
    let moved = attempt.wall.moved?;
    if attempt.is_solved {
        return Some(Feedback::solved(ui, step));
    }
    let analysis = &Playhead::of(ui.world).analysis;
    let cleaned = analysis.timeline.end().robot.cleaned();
    let count = say!(ui.language, "cleans-only", count = cleaned, floor = analysis.floor);
    let hint = if moved.to == DEAD_END { ui.say("wall-from-elsewhere") } else { course::hint(ui.language, step) };
    Some(Feedback { text: format!("{count} {hint}"), ink: ui.palette.accent })
}
