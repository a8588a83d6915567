//! The learner's program, which is stored as they type. Every tab shows the same one.

use super::Editor;
use super::replacing::{BuiltIn, is_own_work};
use super::tryout::Printed;
use crate::app::modes::check::checker::{Checker, Program};
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, Storage};
use crate::app::shell::saving::{Saving, copy_text, save_text};
use crate::app::state::action::Perform;
use crate::app::state::settings::{language, read_record, write_record};
use crate::app::state::status::{set_warning, tell};
use crate::judge::source::SourceLanguage;
use crate::judge::{Error, Submission};
use crate::words::messages::say;
use crate::words::text::file_name;
use bevy::prelude::*;
use regex_lite::Regex;
use serde_json::Value;
use std::future::ready;
use std::io;
use std::sync::Arc;

const NAME: &str = "program.json";
const KEY: &str = "python";
const REPLACED_KEY: &str = "replaced";

#[derive(Resource, Default)]
pub struct Desk {
    /// There is none until something has been stored, or Check has been opened.
    text: Option<String>,
    /// What the storage was last seen to hold.
    stored: Option<String>,
    /// The learner's own programs that others have taken the place of, the latest first.
    pub replaced: Vec<String>,
    pub cannot_be_stored: bool,
}

impl Desk {
    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }
}

/// An empty desk gets the starter, which is not stored until it is changed.
pub fn lay_out(world: &mut World) {
    if world.resource::<Desk>().text.is_none() {
        put(world, BuiltIn::Starter.text(world));
    }
}

/// Into the editor too.
pub fn put(world: &mut World, text: String) {
    world.resource::<Editor>().handle.replace(&text);
    set_text(world, text);
}

pub fn set_text(world: &mut World, text: String) {
    let submission = Submission::Pasted { text: text.clone(), language: SourceLanguage::Python };
    let mut checker = world.resource_mut::<Checker>();
    match &mut checker.program {
        Some(program) => {
            program.submission = submission;
            // What the earlier text needed says nothing of this one.
            program.result.take_if(|result| matches!(result, Err(Error::NeedsDesktop(_))));
        }
        none => *none = Some(Program::new(submission)),
    }
    world.resource_mut::<Printed>().forget_lack();
    world.resource_mut::<Desk>().text = Some(text);
}

/// The `replaced` programs go in the same write, so that a full storage cannot take the new one and lose the old.
pub fn keep(jobs: &Jobs, storage: Arc<dyn Storage>, text: String, replaced: Option<Vec<String>>) {
    let mut changes = vec![(KEY, text.as_str().into())];
    changes.extend(replaced.map(|replaced| (REPLACED_KEY, replaced.into())));
    jobs.store(async move { write_record(&*storage, NAME, changes).await }, |written, world| {
        let mut desk = world.resource_mut::<Desk>();
        desk.cannot_be_stored = written.is_err();
        let Ok(set_aside) = written else { return set_warning(world, "program-not-stored", written.err()) };
        desk.stored = Some(text);
        set_warning(world, "program-not-stored", None);
        set_warning(world, "program-damaged", None);
        if let Some(name) = set_aside {
            tell(world, say!(language(world), "program-set-aside", name = name));
        }
    });
}

/// At the start, and whenever another tab may have been typed in.
pub fn load(platform: Res<Platform>, jobs: Res<Jobs>) {
    let storage = platform.storage.clone();
    jobs.store(async move { read_record(&*storage, NAME).await }, |record, world| {
        set_warning(world, "program-damaged", record.is_none().then(|| io::ErrorKind::InvalidData.into()));
        let mut record = record.unwrap_or_default();
        let Some(Value::String(stored)) = record.remove(KEY) else { return };
        let mut desk = world.resource_mut::<Desk>();
        if !desk.cannot_be_stored {
            let replaced = record.remove(REPLACED_KEY).unwrap_or_default();
            desk.replaced = serde_json::from_value(replaced).unwrap_or_default();
        }
        let has_unstored_work = desk.text != desk.stored && is_own_work(desk.text());
        let is_news = desk.stored.replace(stored.clone()).as_ref() != Some(&stored);
        if is_news && !has_unstored_work {
            put(world, stored);
        }
    });
}

#[derive(PartialEq)]
pub struct Download;

impl Perform for Download {
    fn perform(&self, world: &mut World) {
        let text = declared_as_utf_8(world.resource::<Desk>().text());
        let saving = Saving { title: "download-program", name: "main.py".into(), cancelled: "nothing-written" };
        save_text(world, ready(text), saving, |path, world| {
            tell(world, say!(language(world), "program-download-begun", name = file_name(&path)));
        });
    }
}

/// A download is in UTF-8, so Python would refuse one that still had a line such as `# coding: cp949`.
fn declared_as_utf_8(python: &str) -> String {
    let declaration = Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("the pattern is valid");
    declaration.replace(python, "${1}utf-8").into()
}

/// The way out of a browser that ignores downloads.
#[derive(PartialEq)]
pub struct CopyProgram;

impl Perform for CopyProgram {
    fn perform(&self, world: &mut World) {
        let text = world.resource::<Desk>().text().to_owned();
        copy_text(world, || text, "code-copied", "clipboard-unreachable");
    }
}
