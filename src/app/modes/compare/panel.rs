//! The two boards with their counters, and the sentence on where they part.

use super::{Pairing, Rival};
use crate::app::Action;
use crate::app::board::Side;
use crate::app::document::Load;
use crate::app::modes::board_area;
use crate::app::ui::dialog::{Dialog, closing};
use crate::app::ui::element::{Element, column, label, paragraph, row};
use crate::app::ui::widgets::{Kind, button};
use crate::app::ui::{Ui, gutter, status};
use crate::lesson::mistake::{Answer, Mistake};
use crate::lesson::run::Run;
use crate::messages::{grouped, say};
use crate::rooms::builtin::Lesson;
use crate::sentences::lesson::{self, Aspect};
use bevy::prelude::*;

pub fn panel(ui: &Ui) -> Element {
    let (language, duel) = (ui.language(), &ui.duel);
    let comparison = duel.comparison();
    let rival =
        comparison.map_or(lesson::mistake(language, duel.mistake, Aspect::Name), |both| lesson::rival(language, both));
    let boards = row(ui.gap())
        .stretch()
        .grow()
        .child(board(ui, Side::First, ui.say("correct-robot"), comparison.map(|both| &both.right)))
        .child(board(ui, Side::Second, rival, comparison.map(|both| &both.wrong)));
    let main = column(4.0)
        .grow()
        .child(boards)
        .child(verdict(ui))
        .child(status::line(ui).style(|node| node.min_height = px(20)));
    row(ui.gap()).child(gutter::gutter(ui)).child(main)
}

fn board(ui: &Ui, side: Side, name: String, run: Option<&Run>) -> Element {
    let (palette, at) = (ui.palette(), ui.duel.at());
    let count = label(run.map_or("–".into(), |run| grouped(run.at(at).count)), ui.fit(28.0, 38.0), palette.text).bold();
    let name = label(name, ui.fit(15.0, 17.0), if side == Side::First { palette.good } else { palette.bad }).bold();
    let progress = label(
        run.map(|run| lesson::progress(ui.language(), run, at)).unwrap_or_default(),
        ui.fit(13.0, 14.0),
        palette.muted,
    );
    column(2.0)
        .grow()
        .child(row(12.0).centred().child(count).child(column(0.0).child(name).child(progress)))
        .child(board_area(side))
}

fn verdict(ui: &Ui) -> Element {
    let (language, duel) = (ui.language(), &ui.duel);
    let (text, wants_other_room) = match &duel.pairing {
        Pairing::Ready(both) => (lesson::comparison(language, both, duel.at()), both.answers_agree()),
        Pairing::Undefined(_) => (ui.say("compare-undefined"), true),
        Pairing::Stale | Pairing::Working(_) => (ui.say("recording"), false),
    };
    let mistake = duel.comparison().map_or(Some(duel.mistake), |both| both.mistake);
    let about = mistake.map(|mistake| {
        let smallest = Load::named(mistake.id(), mistake.smallest_room());
        let is_open = smallest.room == *ui.document.room();
        let (id, kind) =
            if wants_other_room { ("room-that-shows-it", Kind::Primary) } else { ("smallest-room", Kind::Plain) };
        [
            ui.press("explain", Dialog::Explanation(mistake)).build(ui),
            ui.press(id, Action::guarded(smallest)).kind(kind).enabled(!is_open).build(ui),
        ]
    });
    let parted = duel.parting().is_some_and(|parting| parting == duel.at());
    let size = ui.fit(14.0, 17.0);
    let sentence = paragraph(text, size, if parted { ui.palette().accent } else { ui.palette().text });
    let buttons = row(6.0)
        .child(ui.press("choose-mistake", Dialog::Mistakes).key("C").build(ui))
        .children(about.into_iter().flatten());
    ui.card()
        .child(sentence.style(|node| node.min_height = px((2.0 * 1.35 * size).ceil() + 2.0)))
        .child(buttons)
        .style(|node| node.margin.top = px(4))
}

/// The thirteen misreadings, each with what it makes of sample 2.
pub fn picker(ui: &Ui) -> Element {
    let sample = Lesson::SAMPLE_2.room();
    let line = |mistake: &Mistake| {
        let note = match mistake.answer(&sample) {
            Answer::Count(count) if count == crate::rules::solve(&sample) => ui.say("passes-samples"),
            answer => say!(ui.language(), "in-sample-2", answer = lesson::answer(ui.language(), answer)),
        };
        let name = lesson::mistake(ui.language(), *mistake, Aspect::Name);
        button(closing(Rival::Mistake(*mistake)))
            .text(name)
            .key(note)
            .chosen(ui.duel.mistake == *mistake)
            .build_line(ui)
    };
    row(16.0)
        .stretch()
        .pad(2.0, 2.0)
        .children(Mistake::ALL.chunks(7).map(|half| column(2.0).grow().children(half.iter().map(line))))
}
