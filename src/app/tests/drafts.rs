//! Drafts: unsaved edits outlive a crash, and are offered at a later start.

use super::harness::{CONTROL, User};
use crate::app::modes::check::Check;
use crate::app::state::drafts::keep_download;
use crate::app::{Launch, Opening};
use crate::rooms::built_in::bundled;
use crate::rooms::link::Showing;
use crate::rooms::opening::RoomSource;
use crate::rules::Room;
use crate::words::messages::Language;
use bevy::prelude::KeyCode::*;
use std::fs;
use std::path::Path;

/// Version 1 of a draft, which every later release must open whole.
pub const VERSION_1: &str = r#"{"version":1,"name":"mine.txt","room":"3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"}"#;
const OFFER: &str = "Restore your edits?";

/// Starts the app with its storage in `folder`, dismisses any offer of a draft, and makes two edits.
fn editing_in(folder: &Path) -> User {
    let mut user = User::at_home_in(folder);
    user.press(&[Escape, KeyE, Space, ArrowRight, Space]);
    user
}

/// Makes edits and drops the app, which like a crash asks nothing. Returns the edited room.
fn crash_after_edits(folder: &Path) -> Room {
    editing_in(folder).room()
}

#[track_caller]
fn assert_no_offer(folder: &Path) {
    assert!(!User::at_home_in(folder).screen().contains(OFFER));
}

#[test]
fn edits_outlive_any_number_of_crashes_until_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let edited = crash_after_edits(folder.path());
    User::at_home_in(folder.path()).click("Later");
    User::at_home_in(folder.path()).click("Restore them");

    let mut user = User::at_home_in(folder.path());
    user.sees("your edits to Sample 2 (11 × 10)");
    user.click("Restore them");
    assert!(user.room() == edited && user.title().contains("sample-2*"));
    user.dialog_returns(folder.path().join("room.txt"));
    user.chord(&[CONTROL, KeyS]);
    assert_eq!(folder.path().join("drafts").read_dir().unwrap().count(), 0);
}

#[test]
fn edits_that_were_given_up_or_undone_are_not_offered() {
    let folder = tempfile::tempdir().unwrap();
    let endings: [fn(&mut User); 2] = [
        |user| {
            user.chord(&[CONTROL, KeyQ]);
            user.click("Discard them");
        },
        |user| (0..2).for_each(|_| user.chord(&[CONTROL, KeyZ])),
    ];
    for ending in endings {
        ending(&mut editing_in(folder.path()));
        assert_no_offer(folder.path());
    }
}

#[test]
fn each_window_has_its_own_draft_and_an_open_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let first = editing_in(folder.path());
    assert_no_offer(folder.path());
    let mut second = editing_in(folder.path());
    second.press(&[Delete]);
    let older = first.room();
    drop((first, second));

    let mut user = User::at_home_in(folder.path());
    user.click("Delete them");
    user.click("Restore them");
    assert_eq!(user.room(), older);
}

#[test]
fn version_1_opens_and_a_later_one_is_left_alone_and_a_damaged_one_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    let drafts = folder.path().join("drafts");
    fs::create_dir(&drafts).unwrap();
    fs::write(drafts.join("1.json"), VERSION_1).unwrap();
    fs::write(drafts.join("2.json"), VERSION_1.replace(":1,", ":2,").replace("mine", "later")).unwrap();
    fs::write(drafts.join("3.json"), &VERSION_1[..40]).unwrap();
    let mut user = User::at_home_in(folder.path());
    user.sees("Some edits could not be restored");
    user.click("Close");
    user.click("Restore them");
    assert!(user.room() == bundled("3 4\n1 1 0\n1111\n1001\n1111") && user.title().contains("mine.txt*"));
    assert!(drafts.join("2.json").exists());
    assert_eq!(fs::read_to_string(folder.path().join("damaged-1-drafts-3.json")).unwrap(), VERSION_1[..40]);
}

#[test]
fn turning_the_robot_is_an_edit_like_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at_home_in(folder.path());
    user.press(&[KeyE, KeyQ, KeyN]);
    user.sees("Save your edits?");
    drop(user);
    User::at_home_in(folder.path()).sees(OFFER);
}

#[test]
fn a_link_to_the_edited_room_is_not_covered_by_the_offer_of_that_room() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = editing_in(folder.path());
    user.press(&[KeyK]);
    let link = user.desktop.clipboard.lock().unwrap().take().unwrap();
    drop(user);
    let opening = Some(Opening::new("link".into(), RoomSource::from_argument(link.as_ref()).open()));
    let showing = Showing { language: Some(Language::English), ..Showing::default() };
    let linked = User::launching(Launch { opening, showing, ..Launch::default() }, Some(folder.path()));
    assert!(linked.title().contains("linked room") && !linked.screen().contains(OFFER));
    User::at_home_in(folder.path()).sees(OFFER);
}

#[test]
fn edits_that_cannot_be_kept_are_said_to_be_until_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("drafts"), "a file in the folder's place").unwrap();
    let mut user = editing_in(folder.path());
    user.press(&[ArrowRight]);
    user.sees("No backup of your edits can be stored (");
    user.dialog_returns(folder.path().join("room.txt"));
    user.chord(&[CONTROL, KeyS]);
    user.press(&[ArrowRight]);
    assert!(!user.screen().contains("No backup"));
}

#[test]
fn edits_made_after_a_download_are_offered_before_its_copy() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = editing_in(folder.path());
    keep_download(user.app.world());
    user.press(&[Delete]);
    let latest = user.room();
    drop(user);
    let mut user = User::at_home_in(folder.path());
    user.click("Restore them");
    assert_eq!(user.room(), latest);
}

#[test]
fn among_drafts_with_no_time_unsaved_edits_come_before_a_later_named_download() {
    let folder = tempfile::tempdir().unwrap();
    let drafts = folder.path().join("drafts");
    fs::create_dir(&drafts).unwrap();
    fs::write(drafts.join("1.json"), VERSION_1).unwrap();
    fs::write(drafts.join("2.json"), VERSION_1.replace(r#""mine.txt""#, r#""old.txt","downloaded":true"#)).unwrap();
    let mut user = User::at_home_in(folder.path());
    user.sees("your edits to mine.txt");
    user.click("Delete them");
    user.sees("You downloaded your edits to old.txt");
}

#[test]
fn the_copy_of_a_download_is_offered_at_one_start_and_then_waits_in_the_menu() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = editing_in(folder.path());
    let downloaded = user.room();
    keep_download(user.app.world());
    (0..2).for_each(|_| user.chord(&[CONTROL, KeyZ]));
    drop(user);
    User::at_home_in(folder.path()).click("Later");
    assert_no_offer(folder.path());

    let mut user = User::at_home_in(folder.path());
    user.click("File");
    user.click("Restore earlier edits…");
    user.click("Restore them");
    assert_eq!(user.room(), downloaded);
    drop(user);
    User::at_home_in(folder.path()).sees("robovac closed before");
}

#[test]
fn a_link_is_not_covered_by_a_draft_unless_its_page_was_reloaded() {
    let folder = tempfile::tempdir().unwrap();
    crash_after_edits(folder.path());
    let visit = |reloaded_in: Option<&str>| {
        let opening =
            Some(Opening::new("link".into(), RoomSource::from_argument("#room=spiral&lang=en".as_ref()).open()));
        let launch =
            Launch { opening, is_linked: true, reloaded_in: reloaded_in.map(String::from), ..Launch::default() };
        User::launching(launch, Some(folder.path()))
    };
    let mut user = visit(None);
    user.sees("can be restored from the File menu");
    user.press(&[Enter]);
    assert!(user.title().contains("spiral"));
    drop(user);
    let user = visit(Some("mode-check"));
    user.sees(OFFER);
    assert!(user.is_in::<Check>());
}
