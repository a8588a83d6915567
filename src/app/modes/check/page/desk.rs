//! The learner's program, which is stored as they type. Every tab of the browser shows the same program.

use super::built_in::{self, is_own_work};
use super::editor::PageEditor;
use super::tryout::CurrentTryout;
use crate::app::modes::check::checker::{Checker, OpenProgram};
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Platform, Storage};
use crate::app::shell::saving::{SaveDialog, copy_text, save_text};
use crate::app::state::action::Perform;
use crate::app::state::settings::{Settings, language, read_record, write_record};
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

/// The stored file, and its keys for the program and for the programs that have been replaced.
const FILE_NAME: &str = "program.json";
const PROGRAM_KEY: &str = "python";
const REPLACED_KEY: &str = "replaced";

#[derive(Resource, Default)]
pub struct Desk {
    /// The program in the editor. It is `None` until a stored program has been loaded, or Check has been opened.
    text: Option<String>,
    /// The program that the storage was last seen to hold.
    stored: Option<String>,
    /// The learner's own programs that others have taken the place of, the latest first.
    pub replaced: Vec<String>,
    /// Whether the latest write to the storage failed.
    pub cannot_be_stored: bool,
}

impl Desk {
    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// Returns the editor's program if it is the learner's own work.
    pub fn own_work(&self) -> Option<String> {
        is_own_work(self.text()).then(|| self.text().into())
    }

    /// Returns the replaced programs that differ from the editor's, the latest first.
    pub fn others_replaced(&self) -> Vec<String> {
        self.replaced.iter().filter(|text| *text != self.text()).cloned().collect()
    }
}

/// Puts the starter on an empty desk. The starter is not stored until the learner changes it.
pub fn fill_if_empty(world: &mut World) {
    if world.resource::<Desk>().text.is_none() {
        let Settings { language, wording, .. } = *world.resource();
        put_in_editor(world, built_in::starter(language, wording));
    }
}

/// Replaces the text in the editor, and on the desk.
pub fn put_in_editor(world: &mut World, text: String) {
    world.resource::<PageEditor>().handle.replace(&text);
    set_text(world, text);
}

/// Records what the editor now holds, and makes that the program to check.
pub fn set_text(world: &mut World, text: String) {
    let submission = Submission::Pasted { text: text.clone(), language: SourceLanguage::Python };
    let mut checker = world.resource_mut::<Checker>();
    if let Some(program) = &mut checker.program {
        program.submission = submission;
        // The earlier text may have needed the desktop app, but the new text may not.
        program.result.take_if(|result| matches!(result, Err(Error::NeedsDesktop(_))));
    } else {
        checker.program = Some(OpenProgram::new(submission));
    }
    world.resource_mut::<CurrentTryout>().forget_if_it_needs_desktop();
    world.resource_mut::<Desk>().text = Some(text);
}

/// Writes the program to the storage, and warns the learner if that fails.
///
/// Any `replaced` programs go in the same write, so that a full storage cannot take the new one and lose the old.
pub fn store(jobs: &Jobs, storage: Arc<dyn Storage>, text: String, replaced: Option<Vec<String>>) {
    let mut changes = vec![(PROGRAM_KEY, text.as_str().into())];
    if let Some(replaced) = replaced {
        changes.push((REPLACED_KEY, replaced.into()));
    }
    jobs.store(async move { write_record(&*storage, FILE_NAME, changes).await }, |written, world| {
        let mut desk = world.resource_mut::<Desk>();
        desk.cannot_be_stored = written.is_err();
        let Ok(set_aside) = written else { return set_warning(world, "program-not-stored", written.err()) };
        desk.stored = Some(text);
        set_warning(world, "program-not-stored", None);
        set_warning(world, "program-damaged", None);
        // A damaged file is kept under another name, rather than overwritten.
        if let Some(name) = set_aside {
            tell(world, say!(language(world), "program-set-aside", name = name));
        }
    });
}

/// Reads the stored program, at the start and whenever another tab may have changed it.
///
/// A changed program goes into the editor, unless the editor has work that has not been stored.
pub fn load(platform: Res<Platform>, jobs: Res<Jobs>) {
    let storage = platform.storage.clone();
    jobs.store(async move { read_record(&*storage, FILE_NAME).await }, |record, world| {
        set_warning(world, "program-damaged", record.is_none().then(|| io::ErrorKind::InvalidData.into()));
        let mut record = record.unwrap_or_default();
        let Some(Value::String(stored)) = record.remove(PROGRAM_KEY) else { return };
        let mut desk = world.resource_mut::<Desk>();
        if !desk.cannot_be_stored {
            let replaced = record.remove(REPLACED_KEY).unwrap_or_default();
            desk.replaced = serde_json::from_value(replaced).unwrap_or_default();
        }
        let has_unstored_work = desk.text != desk.stored && is_own_work(desk.text());
        let has_changed = desk.stored.as_ref() != Some(&stored);
        desk.stored = Some(stored.clone());
        if has_changed && !has_unstored_work {
            put_in_editor(world, stored);
        }
    });
}

/// Downloads the program as `main.py`.
#[derive(PartialEq)]
pub struct Download;

impl Perform for Download {
    fn perform(&self, world: &mut World) {
        let text = declared_as_utf_8(world.resource::<Desk>().text());
        let dialog = SaveDialog { title: "download-program", name: "main.py".into(), cancelled: "nothing-written" };
        save_text(world, ready(text), dialog, |path, world| {
            tell(world, say!(language(world), "program-download-begun", name = file_name(&path)));
        });
    }
}

/// Rewrites a declaration such as `# coding: cp949` to say UTF-8, which a download is in.
/// Python would otherwise refuse the file.
fn declared_as_utf_8(python: &str) -> String {
    // Python heeds a declaration only on the first two lines. The group is all that comes before the encoding's name.
    let declaration = Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+").expect("the pattern is valid");
    declaration.replace(python, "${1}utf-8").into()
}

/// Copies the program to the clipboard, which is the only way to get it out of a browser that ignores downloads.
#[derive(PartialEq)]
pub struct CopyProgram;

impl Perform for CopyProgram {
    fn perform(&self, world: &mut World) {
        let text = world.resource::<Desk>().text().to_owned();
        copy_text(world, || text, "code-copied", "clipboard-unreachable");
    }
}
