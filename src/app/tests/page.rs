//! Check as a page has it, with a stand-in for the editor. The judge here is the desktop's.

use super::harness::{CONTROL, User};
use super::layout::{assert_fits, assert_fits_unless_scrolled};
use crate::app::Launch;
use crate::app::modes::check::Check;
use crate::app::modes::check::checker::{self, Checker, Hint};
use crate::app::modes::check::hints::ShowHint;
use crate::app::modes::check::page::desk::Desk;
use crate::app::modes::check::page::replacing::BuiltIn;
use crate::app::platform::StorageChanged;
use crate::app::platform::editor::{CodeEditor, DownloadStage, EditorEvent, EditorView};
use crate::judge::source::SourceLanguage;
use crate::judge::{Error, Lack};
use crate::words::messages::{Language, say};
use bevy::prelude::KeyCode::{Digit1, Digit2, Digit3, Enter, Escape, F2, Home, KeyL, KeyO};
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

/// Version 1 of the file, which every later release must open whole.
const VERSION_1: &str = r#"{"version":1,"python":"print(57)  # 답\n"}"#;
/// Line 17 takes the cell ahead for the cell behind.
const FAULTY: &str = include_str!("../../../tests/programs/backs-up-forwards.py");

/// Records what the app asks of an editor.
#[derive(Default)]
struct FakeEditor {
    listener: OnceLock<Box<dyn Fn(EditorEvent) + Send + Sync>>,
    text: Mutex<String>,
    view: Mutex<Option<EditorView>>,
    fetches: Mutex<usize>,
    is_in_webkit: AtomicBool,
}

impl CodeEditor for FakeEditor {
    fn listen(&self, listener: Box<dyn Fn(EditorEvent) + Send + Sync>) {
        _ = self.listener.set(listener);
    }

    fn fetch(&self, _: &[u8], _: &[u8]) {
        *self.fetches.lock().unwrap() += 1;
    }

    fn replace(&self, text: &str) {
        *self.text.lock().unwrap() = text.into();
    }

    fn show(&self, view: Option<&EditorView>) {
        *self.view.lock().unwrap() = view.cloned();
    }

    fn focus(&self) {}

    fn undo(&self) {}

    fn redo(&self) {}

    fn announce(&self, _: &str) {}

    fn open_page(&self, _: &str) {}

    fn is_in_webkit(&self) -> bool {
        self.is_in_webkit.load(Ordering::Relaxed)
    }
}

/// One tab of a browser. Tabs with the same `home` folder share their storage.
struct Tab {
    user: User,
    editor: Arc<FakeEditor>,
}

impl Tab {
    fn new(home: &Path) -> Self {
        let editor = Arc::new(FakeEditor::default());
        let launch = Launch { paused: true, ..Launch::in_language(Some(Language::English)) };
        Self { user: User::with_editor(launch, Some(home), Some(editor.clone())), editor }
    }

    /// Opens a tab in Check, with its editor loaded.
    fn in_check(home: &Path) -> Self {
        let mut tab = Self::new(home);
        tab.user.press(&[Digit3]);
        tab.hear(EditorEvent::Editor(DownloadStage::Ready));
        tab
    }

    /// Sends the app news from the editor.
    fn hear(&mut self, event: EditorEvent) {
        self.editor.listener.get().unwrap()(event);
        self.user.settle();
    }

    /// Replaces the editor's text, as if the learner had typed it.
    fn write(&mut self, text: &str) {
        self.editor.replace(text);
        self.hear(EditorEvent::Typed(text.into()));
    }

    fn text(&self) -> String {
        self.editor.text.lock().unwrap().clone()
    }

    fn view(&self) -> Option<EditorView> {
        self.editor.view.lock().unwrap().clone()
    }

    /// Tells the tab that another tab may have changed the storage.
    fn look_at_storage(&mut self) {
        self.user.app.world_mut().write_message(StorageChanged);
        self.user.settle();
    }

    fn lines_with_a_bar(&self) -> Vec<usize> {
        self.view().unwrap().marks.iter().filter(|mark| mark.bar.is_some()).map(|mark| mark.line).collect()
    }

    /// Asserts that the screen fits and leaves the editor enough space, at each size, in each language and each pane.
    fn fits_everywhere(&mut self) {
        for (width, height) in [(360, 640), (667, 320), (960, 540), (1280, 720)] {
            self.user.resize(width, height, 1.0);
            for language in Language::ALL {
                for pane in ["result-pane", "program-pane"].map(|id| say!(language, id)) {
                    if !self.user.buttons(&pane).is_empty() {
                        self.user.click(&pane);
                    }
                    assert_fits(&self.user);
                }
                let [.., across, down] = self.view().unwrap().area;
                assert!(across >= 300.0 && down >= 80.0, "{across} × {down} in {width} × {height}");
                self.user.press(&[KeyL]);
            }
        }
    }
}

#[test]
fn nothing_is_fetched_until_check_is_opened_and_a_failure_can_be_tried_again() {
    let home = tempfile::tempdir().unwrap();
    let mut tab = Tab::new(home.path());
    assert_eq!(*tab.editor.fetches.lock().unwrap(), 0);
    tab.user.press(&[Digit3]);
    tab.hear(EditorEvent::Editor(DownloadStage::OnItsWay(0.1)));
    tab.user.sees("Loading the editor");
    tab.hear(EditorEvent::Editor(DownloadStage::Ready));
    tab.hear(EditorEvent::Python(DownloadStage::Failed));
    tab.user.sees("Python could not be loaded");
    tab.fits_everywhere();
    tab.user.click("Try again");
    assert_eq!(*tab.editor.fetches.lock().unwrap(), 2);
    assert!(tab.text().starts_with("n, m = map(int") && !home.path().join("program.json").exists());

    // The editor is hidden, since it would otherwise lie over a dialog or another mode.
    for key in [F2, Digit1] {
        assert!(tab.view().is_some());
        tab.user.press(&[key]);
        assert_eq!(tab.view(), None);
        tab.user.press(&[Digit3]);
    }
}

#[test]
fn a_program_outlasts_its_tab_and_every_tab_follows_it() {
    let home = tempfile::tempdir().unwrap();
    let mut untouched = Tab::in_check(home.path());
    fs::write(home.path().join("program.json"), VERSION_1).unwrap();
    let mut first = Tab::in_check(home.path());
    assert_eq!(first.text(), "print(57)  # 답\n");
    first.write("print(1)\n");
    untouched.look_at_storage();
    assert_eq!(untouched.text(), "print(1)\n");
    untouched.write("print(2)\n");
    drop(untouched);
    first.look_at_storage();
    assert_eq!([first.text(), Tab::in_check(home.path()).text()], ["print(2)\n"; 2]);
}

#[test]
fn a_program_that_is_damaged_or_cannot_be_stored_is_said_to_be_and_is_not_lost() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("program.json");
    fs::write(&file, &VERSION_1[..30]).unwrap();
    let mut tab = Tab::in_check(home.path());
    tab.user.sees("is damaged");
    tab.write("print(1)\n");
    tab.user.sees("The damaged program was kept as");

    fs::remove_file(&file).unwrap();
    fs::create_dir(&file).unwrap();
    tab.write("print(2)\n");
    tab.user.sees("Your program cannot be stored");
    assert!(tab.user.get::<Desk>().cannot_be_stored);
    fs::remove_dir(&file).unwrap();
    fs::write(&file, VERSION_1).unwrap();
    tab.look_at_storage();
    assert_eq!(tab.text(), "print(2)\n");
}

#[test]
fn only_the_learners_own_work_is_asked_about_before_it_is_replaced() {
    let home = tempfile::tempdir().unwrap();
    let mut tab = Tab::new(home.path());
    let open_the_starter = |tab: &mut Tab| {
        tab.user.press(&[Digit2]);
        if !tab.user.buttons("Write it").is_empty() {
            tab.user.click("Write it");
        }
        tab.user.frames(40);
        tab.user.click("Write it here");
        assert!(tab.user.is_in::<Check>());
    };
    open_the_starter(&mut tab);
    tab.user.click("Example with a slip");
    assert!(tab.text().contains("while True"));

    let own = tab.text() + "# mine\n";
    tab.write(&own);
    let file = home.path().join("풀이.py");
    fs::write(&file, encoding_rs::EUC_KR.encode("print(3)  # 로봇 청소기의 답을 출력한다\r\n").0).unwrap();
    let ways: [&dyn Fn(&mut Tab); 3] =
        [&open_the_starter, &|tab| tab.user.paste("print(input())"), &|tab| tab.user.drop_file(&file)];
    for (way, key) in ways.into_iter().zip([Escape, Enter, Escape]) {
        way(&mut tab);
        tab.user.sees("Replace your program?");
        tab.user.press(&[key]);
        assert_eq!(tab.text(), own);
    }

    tab.user.dialog_returns(&file);
    tab.user.chord(&[CONTROL, KeyO]);
    tab.user.dialog_returns(home.path().join("main.py"));
    tab.user.click("Download mine");
    tab.user.click("Replace it");
    assert_eq!(fs::read_to_string(home.path().join("main.py")).unwrap(), own);
    assert_eq!(Tab::in_check(home.path()).text(), "print(3)  # 로봇 청소기의 답을 출력한다\n");

    tab.user.drop_file(home.path().join("Main.java"));
    tab.user.sees("This looks like Java");
    tab.user.sees("check Python right here");
    assert_fits_unless_scrolled(&tab.user);
}

#[test]
fn another_language_leads_to_python_and_is_forgotten_with_its_text() {
    let home = tempfile::tempdir().unwrap();
    let mut tab = Tab::in_check(home.path());
    tab.write("#include <iostream>\n");
    checker::show(tab.user.app.world_mut(), Err(Error::NeedsDesktop(Lack::Language(SourceLanguage::Cpp))));
    tab.user.settle();
    tab.user.sees("This looks like C++");
    tab.fits_everywhere();
    tab.user.click("Open the Python starter");
    tab.user.click("Keep mine");
    tab.write("print(1)\n");
    assert!(!tab.user.screen().contains("C++"));
}

#[test]
fn each_replaced_program_can_be_brought_back_at_a_later_visit() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("program.json"), VERSION_1).unwrap();
    let mut tab = Tab::in_check(home.path());
    tab.user.paste("print(2)");
    tab.user.click("Replace it");
    tab.user.act(BuiltIn::Starter);
    tab.user.click("Replace it");
    tab.user.sees("can bring back");
    tab.user.act(BuiltIn::Faulty);

    let mut later = Tab::in_check(home.path());
    for expected in ["print(2)", "print(57)  # 답\n", "print(2)"] {
        later.user.click("File");
        later.user.click("Bring back my earlier program");
        assert_eq!(later.text(), expected);
    }
    later.user.click("File");
    later.user.click("Copy the program");
    assert_eq!(later.user.desktop.clipboard.lock().unwrap().as_deref(), Some("print(2)"));
}

#[test]
fn only_webkit_is_warned_of_its_short_memory_and_of_a_run_that_goes_on() {
    let home = tempfile::tempdir().unwrap();
    for is_in_webkit in [false, true] {
        let mut tab = Tab::new(home.path());
        tab.editor.is_in_webkit.store(is_in_webkit, Ordering::Relaxed);
        tab.user.resize(390, 664, 1.0);
        tab.user.press(&[Digit3]);
        tab.hear(EditorEvent::Editor(DownloadStage::Ready));
        tab.hear(EditorEvent::PythonWasEnded);
        let warnings = ["after a week", "Close the tab"].map(|words| tab.user.screen().contains(words));
        assert_eq!(warnings, [is_in_webkit; 2]);
        tab.fits_everywhere();
    }
}

#[test]
fn a_download_declares_the_encoding_that_it_is_in() {
    let home = tempfile::tempdir().unwrap();
    let mut tab = Tab::in_check(home.path());
    let file = home.path().join("main.py");
    let cases = [
        ("# -*- coding: cp949 -*-\n# 답\n", "# -*- coding: utf-8 -*-\n# 답\n"),
        ("#!/usr/bin/python3\n#coding=euc-kr\n", "#!/usr/bin/python3\n#coding=utf-8\n"),
        ("\n\n# coding: cp949\n", "\n\n# coding: cp949\n"),
    ];
    for (written, downloaded) in cases {
        tab.write(written);
        tab.user.dialog_returns(&file);
        tab.hear(EditorEvent::Download);
        assert_eq!(fs::read_to_string(&file).unwrap(), downloaded);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_tryout_says_what_pythons_error_means() {
    let home = tempfile::tempdir().unwrap();
    let mut tab = Tab::in_check(home.path());
    for (text, gist) in [("print(1 // 0)", "ZeroDivisionError means that"), ("print(1", "SyntaxError means that")] {
        tab.write(text);
        tab.user.click("See what it prints");
        tab.user.sees(gist);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_marks_and_hints_stay_on_their_lines_as_the_program_is_edited() {
    let home = tempfile::tempdir().unwrap();
    let mut tab = Tab::in_check(home.path());
    tab.user.app.world_mut().resource_mut::<Checker>().settings.search_time = Some(Duration::from_secs(120));
    tab.write(FAULTY);
    tab.user.click("See what it prints");
    tab.user.sees("Output: Sample 2");
    tab.fits_everywhere();
    tab.hear(EditorEvent::Run);
    tab.user.sees("Wrong answer");
    tab.fits_everywhere();

    tab.user.click("See what it prints");
    tab.user.sees("Output: the room that it failed");
    tab.fits_everywhere();
    tab.user.click("Run in the open room");
    tab.user.sees("Expected\n57\n");
    tab.user.press(&[Escape]);

    tab.user.act(ShowHint(Hint::Line));
    assert_eq!(tab.lines_with_a_bar(), [17]);
    tab.write(&format!("# a\n# b\n{FAULTY}"));
    tab.user.sees("You have edited the program");
    assert_eq!(tab.lines_with_a_bar(), [19]);
    tab.fits_everywhere();

    tab.user.act(ShowHint(Hint::Change));
    tab.user.press(&[Home]);
    assert!(tab.lines_with_a_bar().contains(&19) && !tab.text().contains("d + 2"));
    tab.fits_everywhere();
    tab.write(&FAULTY.replace("d + 4", "d + 2"));
    tab.hear(EditorEvent::Run);
    tab.user.sees("Accepted!");
    tab.fits_everywhere();
}
