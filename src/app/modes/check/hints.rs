//! The search for a fix, which follows a failed check, and what it found as hints that are each asked for.

use super::checker::{CancelRun, Checker, Program, Running, follow, now_and_then};
use super::debugger;
use super::listing::Listing;
use super::page;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::widgets::button::Kind;
use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::judge::fix::{self, Change, Fix, Searched, Sign};
use crate::judge::here::{Judge, with_judge};
use crate::judge::trace::Walkthrough;
use crate::judge::{Progress, Stage};
use crate::system::interrupt::Cancel;
use crate::words::sentences::report;
use crate::words::text::{clip, printable};
use bevy::prelude::*;
use std::sync::Arc;

const LONGEST_LINE: usize = 160;

/// Dropping it ends the search.
#[derive(Default)]
pub struct Hints {
    pub search: Option<Running>,
    pub shown: Hint,
    /// The mended program's run in the room that failed, once that has been followed.
    mended_run: Option<Arc<Walkthrough>>,
}

/// Each tells more than the one before. To perform one is to show it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hint {
    /// What the robot did, against the rule.
    #[default]
    Robot,
    Line,
    Change,
}

impl Checker {
    pub fn hint(&self) -> Hint {
        self.program.as_ref().map_or(Hint::Robot, |program| program.hints.shown)
    }

    pub fn fix(&self) -> Option<&Fix> {
        self.outcome()?.findings.fix()
    }

    /// The lines of the listing that the hint on show is about.
    pub fn hinted_lines(&self) -> Vec<usize> {
        match (self.hint(), self.fix()) {
            (Hint::Change, Some(Fix { change: Some(change), .. })) => {
                change.diff.iter().filter(|line| line.sign == Sign::Added).map(|line| line.number).collect()
            }
            (Hint::Line, Some(fix)) => fix.lines.clone(),
            _ => Vec::new(),
        }
    }
}

/// For the outcome that is on show.
pub fn search(world: &mut World) {
    let (jobs, checker) = (world.resource::<Jobs>().clone(), world.resource::<Checker>());
    let Some(findings) = checker.outcome().map(|outcome| outcome.findings.clone()) else { return };
    let (settings, cancel) = (checker.settings, Cancel::default());
    // The command line may have searched already.
    if !matches!(findings.searched, Searched::Not) || !fix::is_worth_a_search(&findings, settings) {
        return follow_the_mended_robot(world);
    }
    let Some(program) = Program::of_mut(world) else { return };
    program.hints.search = Some(Running::new(cancel.clone(), Stage::Searching));

    let (news, at_end, at_panic) = (jobs.clone(), cancel.clone(), cancel.clone());
    let work = async move {
        let work = async |judge: &Judge| {
            let progress =
                now_and_then(|progress| news.post_unless(&cancel, move |world| note_progress(world, progress)));
            judge.search(&findings, &progress).await
        };
        with_judge(settings, cancel.clone(), work).await.unwrap_or_default()
    };
    let finish = move |searched, world: &mut World| end(world, &at_end, searched);
    jobs.spawn_or(work, finish, move |world| end(world, &at_panic, Searched::Not));
}

fn note_progress(world: &mut World, progress: Progress) {
    if let Some(search) = Program::of_mut(world).and_then(|program| program.hints.search.as_mut()) {
        search.progress = progress;
    }
}

fn end(world: &mut World, cancel: &Cancel, searched: Searched) {
    let Some(program) = Program::of_mut(world).filter(|_| !cancel.is_cancelled()) else { return };
    program.hints.search = None;
    if let Some(Ok(outcome)) = &mut program.result {
        outcome.findings.searched = searched;
    }
    follow_the_mended_robot(world);
}

/// It is usually ready long before it is asked for.
fn follow_the_mended_robot(world: &mut World) {
    let change = world.resource::<Checker>().fix().and_then(|fix| fix.change.as_ref());
    let Some(source) = change.map(|change| change.quiet.clone()) else { return };
    follow(world, source, |world, run| {
        let Some(program) = Program::of_mut(world) else { return };
        program.hints.mended_run = run;
        if program.hints.shown == Hint::Change {
            world.perform(Hint::Change);
        }
    });
}

impl Perform for Hint {
    fn perform(&self, world: &mut World) {
        let Some(Program { hints, result: Some(Ok(outcome)), .. }) = Program::of_mut(world) else { return };
        hints.shown = *self;
        match (self, outcome.findings.fix()) {
            (Self::Change, Some(Fix { change: Some(change), lines, .. })) => {
                let (listing, run) = (Listing::new(change.mended.clone(), lines[0]), hints.mended_run.clone());
                debugger::play(world, listing.into(), run);
            }
            _ => {
                let (listing, walkthrough) = (outcome.listing.clone(), outcome.walkthrough.clone());
                debugger::open_at_the_fault(world, listing, walkthrough);
            }
        }
    }
}

/// It stands between the report and the source.
pub fn card(ui: &Ui, program: &Program) -> Option<Element> {
    let card = ui.card().pad(ui.space.inset, ui.space.snug);
    let Ui { palette, text: sizes, .. } = ui;
    if let Some(Running { progress, .. }) = &program.hints.search {
        let searching = row(ui.space.gap)
            .child(label(format!("{}…", report::stage(ui.language, progress.stage)), sizes.body, palette.muted))
            .child(ui.progress(progress.done as f32 / progress.of.max(1) as f32).grow())
            .child(ui.press("cancel", CancelRun).with_key().build());
        return Some(card.child(searching));
    }
    let findings = &ui.get::<Checker>().outcome().filter(|_| program.running.is_none())?.findings;
    let (title, sentences) = report::fix::the_line(ui.language, findings)?;
    let heading = |title: String, button: Option<Element>| {
        row(ui.space.gap).child(paragraph(title, sizes.lead, palette.good).bold().grow()).child(button)
    };
    let small_print = |sentences: Vec<String>| {
        (!sentences.is_empty()).then(|| paragraph(sentences.join(" "), sizes.small, palette.text))
    };
    let Some(fix) = findings.fix() else {
        return Some(card.child(paragraph(format!("{title}. {}", sentences.join(" ")), sizes.small, palette.muted)));
    };
    // A page's editor goes on showing the learner's own program.
    let (way_back, advice) = match page::is_in_use(ui.world) {
        true => ("back-to-own-robot", "type-the-change"),
        false => ("back-to-own-program", "make-the-change"),
    };
    let ask = |id, hint: Hint| ui.press(id, hint).kind(Kind::Primary).build();
    Some(match (program.hints.shown, &fix.change) {
        (Hint::Robot, _) if !fix.lines.is_empty() => {
            let offer = paragraph(ui.say("fix-is-found"), sizes.body, palette.text).grow();
            card.child(row(ui.space.gap).child(offer).child(ask("ask-for-the-line", Hint::Line)))
        }
        (Hint::Change, Some(change)) => card
            .style(|node| node.max_height = percent(45))
            .child(heading(title, Some(ui.press(way_back, Hint::Line).build())))
            .child(ui.scroller(diff(ui, change)))
            .child(small_print([ui.say(advice)].into_iter().chain(report::fix::asides(ui.language, fix)).collect())),
        (_, change) => card
            .child(heading(title, change.as_ref().map(|_| ask("show-the-change", Hint::Change))))
            .child(small_print(sentences)),
    })
}

fn diff(ui: &Ui, change: &Change) -> Element {
    let texts = change.diff.iter().map(|line| line.text.replace('\t', "    "));
    let depth = |text: &String| text.len() - text.trim_start_matches(' ').len();
    let shared_depth = texts.clone().filter(|text| !text.trim().is_empty()).map(|text| depth(&text)).min().unwrap_or(0);
    let lines = change.diff.iter().zip(texts).map(|(line, text)| {
        let ink = if line.sign == Sign::Added { ui.palette.good } else { ui.palette.bad };
        let text = printable(&clip(text.get(shared_depth..).unwrap_or_default(), LONGEST_LINE));
        code_block(format!("{:>3} {} {text}", line.number, line.sign.symbol()), ui.text.small, ink)
    });
    ui.quotation().child(column(0.0).children(lines))
}
