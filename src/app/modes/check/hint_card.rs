//! The card between the report and the source, which shows the search for a fix and then its hints.

use super::checker::{Checker, Hint, OpenProgram};
use super::follow_up::KeepLooking;
use super::hints::ShowHint;
use super::layout::Layout;
use super::running::CancelCheck;
use crate::app::widgets::button::ButtonStyle;
use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::judge::Progress;
use crate::judge::fix::{Change, Fault, SearchResult, Sign};
use crate::words::sentences::report;
use crate::words::text::{clip, printable};
use bevy::prelude::*;

/// A line of the diff is cut at this many characters.
const LONGEST_LINE: usize = 160;

/// Returns the card, or `None` during a check or if no search has been made.
pub fn card(ui: &Ui, program: &OpenProgram) -> Option<Element> {
    let card = ui.card().pad(ui.space.inset, ui.space.snug);
    if let Some(search) = &program.hints.search_job {
        return Some(card.child(searching(ui, search.progress())));
    }
    if program.is_running() {
        return None;
    }
    let findings = &ui.get::<Checker>().outcome()?.findings;
    let (title, sentences) = report::fix::line_hint(ui.language, findings)?;
    let Some(fix) = findings.fix() else {
        let text = format!("{title}. {}", sentences.join(" "));
        let is_cut_short = matches!(findings.searched, SearchResult::OutOfTime(_));
        let go_on = is_cut_short.then(|| ui.press("keep-looking", KeepLooking).build());
        let text = paragraph(text, ui.text.small, ui.palette.muted).grow();
        return Some(card.child(row(ui.space.gap).child(text).child(go_on)));
    };

    let ask = |id, hint| ui.press(id, ShowHint(hint)).styled(ButtonStyle::Primary).build();
    let shown = program.hints.shown;
    if shown == Hint::Robot && !fix.faults.is_empty() {
        let offer = paragraph(report::fix::offer(ui.language, fix), ui.text.body, ui.palette.text).grow();
        return Some(card.child(row(ui.space.gap).child(offer).child(ask("ask-for-the-line", Hint::Line))));
    }
    if shown == Hint::Change
        && let Some(Fault { change, .. }) = fix.faults.first()
    {
        // A page's editor goes on showing the learner's own program, so only the robot changes back.
        let has_editor = ui.get::<Layout>().has_editor;
        let way_back = if has_editor { "back-to-own-robot" } else { "back-to-own-program" };
        let mut advice = vec![ui.say(if has_editor { "type-the-change" } else { "make-the-change" })];
        advice.extend(report::fix::asides(ui.language, fix));
        let card = card
            .style(|node| node.max_height = percent(45))
            .child(heading(ui, title, Some(ui.press(way_back, ShowHint(Hint::Line)).build())))
            .child(ui.scroller(diff(ui, change)))
            .child(small_print(ui, advice));
        return Some(card);
    }
    let ask_for_change = fix.change.is_some().then(|| ask("show-the-change", Hint::Change));
    Some(card.child(heading(ui, title, ask_for_change)).child(small_print(ui, sentences)))
}

fn searching(ui: &Ui, Progress { stage, done, of }: Progress) -> Element {
    row(ui.space.gap)
        .child(label(format!("{}…", report::stage(ui.language, stage)), ui.text.body, ui.palette.muted))
        .child(ui.progress(done as f32 / of.max(1) as f32).grow())
        .child(ui.press("cancel", CancelCheck).with_key().build())
}

fn heading(ui: &Ui, title: String, button: Option<Element>) -> Element {
    row(ui.space.gap).child(paragraph(title, ui.text.lead, ui.palette.good).bold().grow()).child(button)
}

fn small_print(ui: &Ui, sentences: Vec<String>) -> Option<Element> {
    (!sentences.is_empty()).then(|| paragraph(sentences.join(" "), ui.text.small, ui.palette.text))
}

/// Shows the lines that the change removes and adds. They keep their indentation, which may be the whole change.
fn diff(ui: &Ui, change: &Change) -> Element {
    let lines = change.diff.iter().map(|line| {
        let ink = if line.sign == Sign::Added { ui.palette.good } else { ui.palette.bad };
        let text = printable(&clip(&line.text.replace('\t', "    "), LONGEST_LINE));
        code_block(format!("{:>3} {} {text}", line.number, line.sign.symbol()), ui.text.small, ink)
    });
    ui.quotation().child(column(0.0).children(lines))
}
