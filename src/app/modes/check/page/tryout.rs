//! Running the program in one room, to see what it prints.

use super::screen::Pane;
use crate::app::modes::check::checker::Checker;
use crate::app::platform::jobs::Jobs;
use crate::app::shell::page::page;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::document::Document;
use crate::app::widgets::button::Button;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, label, row, spacer};
use crate::judge::here::with_judge;
use crate::judge::{Error, Tryout};
use crate::rules::Room;
use crate::system::interrupt::{Cancel, CancelOnDrop};
use crate::words::messages::{Language, say};
use crate::words::sentences::report::{self, Block};
use bevy::prelude::*;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Resource, Default)]
pub struct Printed(Option<Run>);

impl Printed {
    pub fn forget_lack(&mut self) {
        self.0.take_if(|run| matches!(run.result, Some(Err(Error::NeedsDesktop(_)))));
    }
}

/// Dropping it ends the run.
struct Run {
    place: Place,
    /// In each language.
    room_names: HashMap<Language, String>,
    result: Option<Result<Tryout, Error>>,
    _running: CancelOnDrop,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    OpenRoom,
    FailingRoom,
}

/// In the room that is on the board: the one that it fails, if there is one, and else the open room.
#[derive(PartialEq)]
pub struct TryOut;

impl Perform for TryOut {
    fn perform(&self, world: &mut World) {
        world.perform(if failing_room(world).is_some() { Place::FailingRoom } else { Place::OpenRoom });
    }

    fn is_possible(&self, world: &World) -> bool {
        !world.resource::<Checker>().is_running()
    }
}

fn failing_room(world: &World) -> Option<Arc<Room>> {
    Some(world.resource::<Checker>().outcome()?.findings.counterexample.as_ref()?.room.clone())
}

/// To perform one is to run the program there.
impl Perform for Place {
    fn perform(&self, world: &mut World) {
        let Checker { program: Some(program), settings, .. } = world.resource() else { return };
        let document = world.resource::<Document>();
        let failing = failing_room(world).filter(|_| *self == Self::FailingRoom);
        let name = |language: Language| {
            if failing.is_some() { say!(language, "the-failing-room") } else { document.title(language) }
        };
        let room_names = Language::ALL.map(|language| (language, name(language))).into();
        let room = failing.unwrap_or_else(|| document.room().clone());
        let (submission, cancel) = (program.submission.clone(), Cancel::default());
        let run = Run { place: *self, room_names, result: None, _running: CancelOnDrop(cancel.clone()) };
        let work = with_judge(*settings, cancel.clone(), async move |judge| judge.try_out(&submission, room).await);
        world.resource::<Jobs>().spawn(work, move |result, world| {
            if let Some(run) = world.resource_mut::<Printed>().0.as_mut().filter(|_| !cancel.is_cancelled()) {
                run.result = Some(result);
            }
        });
        world.insert_resource(Printed(Some(run)));
        world.perform(Pane::Program);
    }
}

#[derive(PartialEq)]
pub struct Dismiss;

impl Perform for Dismiss {
    fn perform(&self, world: &mut World) {
        world.insert_resource(Printed(None));
    }

    fn is_possible(&self, world: &World) -> bool {
        world.resource::<Printed>().0.is_some()
    }
}

/// A check's report takes its place.
pub fn forget_on_check(checker: Res<Checker>, mut printed: ResMut<Printed>) {
    if checker.is_running() {
        printed.0 = None;
    }
}

impl Run {
    fn blocks(&self, ui: &Ui) -> Vec<Block> {
        match &self.result {
            None => vec![Block::Text(ui.say("tryout-running"))],
            Some(Ok(tryout)) => report::tryout::page(ui.language, tryout),
            Some(Err(error)) => vec![Block::Text(report::check_error(ui.language, error).cause)],
        }
    }
}

pub fn in_words(ui: &Ui) -> Option<Vec<String>> {
    let words = |block| match block {
        Block::Labelled(label, text) => Some(format!("{label}: {text}")),
        Block::Text(text) | Block::Quoted(text) => Some(text),
        _ => None,
    };
    Some(ui.get::<Printed>().0.as_ref()?.blocks(ui).into_iter().filter_map(words).collect())
}

pub fn card(ui: &Ui) -> Option<Element> {
    let run = ui.get::<Printed>().0.as_ref()?;
    let title = say!(ui.language, "tryout-title", room = run.room_names[&ui.language].as_str());
    let elsewhere = match run.place {
        Place::FailingRoom => Some(ui.press("try-in-open-room", Place::OpenRoom)),
        Place::OpenRoom => failing_room(ui.world).map(|_| ui.press("try-in-failing-room", Place::FailingRoom)),
    };
    let heading = row(ui.space.tight)
        .wrapping()
        .child(label(abridged(&title, ui.fit(32, 44)), ui.text.lead, ui.palette.text).bold())
        .child(spacer())
        .child(elsewhere.map(Button::build))
        .child(ui.press("close", Dismiss).build());
    let card = ui.card().pad(ui.space.inset, ui.space.snug).style(|node| node.max_height = percent(45));
    Some(card.child(heading).child(ui.scroller(page(ui, &run.blocks(ui)))))
}
