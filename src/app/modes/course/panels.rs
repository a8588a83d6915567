//! What the tasks of `questions` and `wall` put on the screen.

use super::attempt::{Attempt, Reply};
use super::screen::{Feedback, TaskView, board_and_counter};
use crate::app::board::framing::board_area;
use crate::app::modes::explore::predict::panel::answers;
use crate::app::widgets::{Ui, column, row};
use crate::lesson::course::{CourseStep, DEAD_END, ScreenHalf};
use crate::simulation::{Playhead, Side};
use crate::words::messages::say;
use crate::words::sentences::{course, lesson};

/// Shows the task of predicting `moves` moves.
pub fn predict(ui: &Ui, step: CourseStep, moves: u64) -> TaskView {
    let at = moves.min(ui.get::<Attempt>().replies.predicted + 1);
    let controls = column(ui.space.tight)
        .child((moves > 1).then(|| ui.small_print(say!(ui.language, "question-of", at = at, of = moves))))
        .child(answers(ui, Reply::Goes));
    TaskView { stage: board_and_counter(ui, "cleaned-label"), controls, feedback: reply_feedback(ui, step), code: None }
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
    TaskView { stage, controls, feedback: reply_feedback(ui, step), code: None }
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
    TaskView { stage: board_and_counter(ui, "answer-label"), controls, feedback: wall_feedback(ui, step), code: None }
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
