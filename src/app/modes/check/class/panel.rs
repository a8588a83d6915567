//! The screen of a class: its programs on the left, and the tally and the buttons on the right.

use super::actions::ClassAction;
use super::names::{self, ToggleNames};
use super::roll::{Roll, RollRow};
use crate::app::modes::check::time_limit;
use crate::app::modes::explore::changes::actions::CompareWith;
use crate::app::shell::saving::guarded;
use crate::app::shell::status_line::status_line;
use crate::app::state::action::{Action, Perform};
use crate::app::state::document::{Load, RoomName};
use crate::app::state::transport::Transport;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::words::messages::say;
use crate::words::sentences::report::class::{self, SharedFault};
use crate::words::sentences::report::{Names, Naming, Tone};
use crate::words::text::file_name;
use bevy::prelude::*;

/// What the table's last cell holds for a program that has no diagnosis.
const NO_DIAGNOSIS: &str = "-";

pub fn body(ui: &Ui, roll: &Roll) -> Element {
    let names = names::on_screen(ui.world);
    let mut order: Vec<_> = (0..roll.rows.len()).collect();
    if names == Names::Hidden {
        order.sort_by_key(|index| roll.rows[*index].number);
    }
    let rows = column(ui.space.hair)
        .pad(ui.space.hair, ui.space.hair)
        .children(order.into_iter().map(|index| program_row(ui, roll, index, names)));
    let close = ui.press("close-class", ClassAction::Close).styled(ButtonStyle::Quiet).build();
    let hide = ui.switch("hide-names", names == Names::Hidden, ToggleNames).styled(ButtonStyle::Quiet);
    let title = match names {
        Names::Shown => abridged(&file_name(&roll.folder), 36),
        Names::Hidden => ui.say("class-without-name"),
    };
    let heading = row(ui.space.snug)
        .wrapping()
        .child(ui.heading(title))
        .child(spacer())
        .child(hide.hint("hide-names-hint").build())
        .child(close);
    let list = ui.card().grow().child(heading).child(ui.scroller(rows));
    let summary = ui.card().grow().child(ui.scroller(summary(ui, roll, names)));
    let right = column(ui.space.snug).width(px(ui.fit(370.0, 450.0))).children([
        summary,
        buttons(ui, roll),
        status_line(ui, 2),
    ]);
    row(ui.space.gap).child(list).child(right)
}

/// Shows one program's name, score, verdict and diagnosis. A click on the row opens the program.
fn program_row(ui: &Ui, roll: &Roll, index: usize, names: Names) -> Element {
    let RollRow { name, number, .. } = &roll.rows[index];
    let name = names.learner(ui.language, name, *number);
    let ([_, verdict, passed, diagnosis], tone) = match roll.marked.get(index) {
        Some(marked) => class::row(ui.language, marked, Naming::Plain, names),
        None => ([name.clone(), "…".into(), String::new(), NO_DIAGNOSIS.into()], Tone::Plain),
    };
    let ink = match tone {
        Tone::Good => ui.palette.good,
        Tone::Bad => ui.palette.bad,
        Tone::Plain => ui.palette.muted,
    };
    let first_line = row(ui.space.gap)
        .child(paragraph(abridged(&name, 60), ui.text.body, ui.palette.text).bold().grow())
        .child(label(passed, ui.text.small, ui.palette.muted))
        .child(label(verdict, ui.text.control, ink));
    let lines = column(0.0)
        .pad(ui.space.snug, ui.space.tight)
        .child(first_line)
        .child((diagnosis != NO_DIAGNOSIS).then(|| ui.small_print(diagnosis)));
    let open = ClassAction::Open(index);
    if open.is_possible(ui.world) { ui.pressable(lines, None, name, open.into()) } else { lines }
}

/// Shows the class's score and its troubles, or before the check how many programs will be run.
fn summary(ui: &Ui, roll: &Roll, names: Names) -> Element {
    let parts = column(ui.space.gap).pad(ui.space.hair, ui.space.hair);
    if roll.marked.is_empty() {
        let count = roll.rows.iter().filter(|row| row.submission.is_some()).count();
        return parts
            .child(ui.sentence(say!(ui.language, "class-ready", count = count), ui.palette.text))
            .child(ui.sentence(ui.say("not-a-sandbox"), ui.palette.accent));
    }
    let tally = class::tally(ui.language, &roll.marked, Naming::Plain, names);
    parts
        .child(paragraph(class::score(ui.language, &roll.marked), ui.text.heading, ui.palette.text).bold())
        .child((!tally.is_empty()).then(|| ui.caption("tally-title")))
        .children(tally.into_iter().map(|each| trouble(ui, each)))
        .children(class::footnote(ui.language, &roll.marked).map(|footnote| ui.small_print(footnote)))
}

/// Shows one trouble with the programs that have it. A misreading gets a button that plays it in Explore.
fn trouble(ui: &Ui, SharedFault { name, misreading, programs }: SharedFault) -> Element {
    let show = misreading.map(|misreading| {
        let load = Action::from(Load::named(RoomName::Counterexample, misreading.smallest_room()));
        ui.press("show-in-compare", guarded(load.then(CompareWith(misreading.into())).then(Transport::Play)))
            .hint("show-in-compare-hint")
            .build()
    });
    let count =
        label(programs.len().to_string(), ui.text.heading, ui.palette.accent).bold().width(px(1.4 * ui.text.heading));
    let words = column(0.0)
        .grow()
        .child(paragraph(name, ui.text.body, ui.palette.text))
        .child(ui.small_print(programs.join(", ")));
    row(ui.space.snug).align(AlignItems::Start).child(count).child(words).child(show)
}

fn buttons(ui: &Ui, roll: &Roll) -> Element {
    column(ui.space.tight).child(roll.is_judged().then(|| saving_buttons(ui, roll))).child(if roll.job.is_some() {
        under_way(ui, roll)
    } else {
        run_buttons(ui, roll)
    })
}

fn saving_buttons(ui: &Ui, roll: &Roll) -> Element {
    let save = |id, action: ClassAction| ui.press(id, action).build().style(|node| node.flex_grow = 1.0);
    let saves = row(ui.space.tight)
        .child(save("save-class-table", ClassAction::SaveTable))
        .child(save("save-class-page", ClassAction::SaveReports));
    let with_fixes = ui.switch("reports-with-fixes", roll.reports_have_fixes, ClassAction::ToggleFixes).build_line();
    column(ui.space.tight).child(saves).child(with_fixes)
}

fn run_buttons(ui: &Ui, roll: &Roll) -> Element {
    let id = if roll.marked.is_empty() { "run" } else { "run-again" };
    let run = ui.press(id, ClassAction::Run).primary_if(!roll.is_judged()).build();
    row(ui.space.tight).child(run.style(|node| node.flex_grow = 1.0)).child(time_limit::button(ui))
}

/// Shows how far the check has got, with Cancel. The search for fixes has no progress bar.
fn under_way(ui: &Ui, roll: &Roll) -> Element {
    let done = roll.marked.len();
    let of = roll.rows.len();
    let (stage, bar) = if roll.is_judged() {
        (ui.say("class-searching"), spacer())
    } else {
        (say!(ui.language, "class-judging", number = done + 1, of = of), ui.progress(done as f32 / of as f32).grow())
    };
    row(ui.space.gap)
        .child(label(stage, ui.text.small, ui.palette.text))
        .child(bar)
        .child(ui.press("cancel", ClassAction::Cancel).with_key().build())
}
