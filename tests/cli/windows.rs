//! What can go wrong only on Windows: its shells, its locks, its code pages and its console.

use crate::support::programs::program;
use crate::support::waiting::{eventually, exit_code};
use crate::tracing::assert_in_order;
use crate::{BINARY, finish, robovac};
use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::Command;
use tempfile::TempDir;
use windows_sys::Win32::Globalization::GetACP;
use windows_sys::Win32::System::Console::{CTRL_C_EVENT, GenerateConsoleCtrlEvent, SetConsoleCtrlHandler};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// Makes a folder that holds a class in a subfolder, with one right program and one wrong.
fn homework() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("우리 반");
    fs::create_dir(&class).unwrap();
    fs::copy(program("right/loop.py"), class.join("첫째 답.py")).unwrap();
    fs::copy(program("misleading/bound-uses-n.py"), class.join("둘째 답.py")).unwrap();
    folder
}

#[test]
#[ignore = "needs a Korean Windows"]
fn a_korean_system_is_spoken_to_in_korean() {
    // SAFETY: `GetACP` takes nothing.
    assert_eq!(unsafe { GetACP() }, 949);
    let mut command = Command::new(BINARY);
    command.arg("check").arg(program("right/loop.py"));
    assert_in_order(&finish(command, "").success(), &["맞았습니다"]);
}

#[test]
#[ignore = "needs Python"]
fn a_class_that_powershell_completed_with_tab_is_checked() {
    let folder = homework();
    let mut command = robovac(["check", "--time-limit", "30"]);
    command.current_dir(&folder).raw_arg(r#"".\우리 반\" --csv "첫 숙제.csv""#);
    assert_in_order(&finish(command, "").out, &["둘째 답.py", "Wrong answer", "첫째 답.py", "Accepted", "1 of 2"]);
    assert_in_order(&fs::read_to_string(folder.path().join("첫 숙제.csv")).unwrap(), &["둘째 답.py", "첫째 답.py"]);
}

#[test]
fn a_spreadsheet_that_is_open_elsewhere_is_refused_before_the_class_is_checked() {
    let folder = homework();
    let _open = File::options().write(true).create_new(true).share_mode(0).open(folder.path().join("a.csv")).unwrap();
    let mut command = robovac(["check", "우리 반", "--csv", "a.csv"]);
    command.current_dir(&folder);
    finish(command, "").assert_refused("Close it");
}

#[test]
fn the_missing_python_is_called_python() {
    let mut command = robovac(["check"]);
    command.arg(program("right/loop.py")).env("PATH", "");
    finish(command, "").assert_refused("python was not found");
}

#[test]
#[ignore = "needs C and Java"]
fn a_temporary_folder_that_the_code_page_cannot_spell_does_no_harm() {
    // No code page has both Hangul and Thai.
    let folder = tempfile::Builder::new().prefix("임시 ชั่วคราว").tempdir().unwrap();
    for name in ["faulty/tests-wall-ahead.c", "faulty/switch-falls-through.java"] {
        let mut command = robovac(["check", "--diff", "--time-limit", "300"]);
        command.arg(program(name)).env("TMP", folder.path()).env("TEMP", folder.path());
        let ran = finish(command, "");
        eprint!("{}", ran.err);
        assert_in_order(&ran.out, &["(WA)", "is the first wrong one", "is enough"]);
    }
}

/// Ctrl-C reaches every process of a console, so this test runs itself again in a console of its own.
#[test]
#[ignore = "needs Python"]
fn ctrl_c_ends_a_check_and_leaves_nothing_behind() {
    const HAS_OWN_CONSOLE: &str = "ROBOVAC_TEST_HAS_OWN_CONSOLE";
    if std::env::var_os(HAS_OWN_CONSOLE).is_none() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.args(["--ignored", "ctrl_c_ends_a_check"]).env(HAS_OWN_CONSOLE, "1").creation_flags(CREATE_NO_WINDOW);
        return assert_in_order(&finish(again, "").success(), &["1 passed"]);
    }
    let [own, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    // Windows lets nobody delete a file that a running Python has open.
    let held = own.path().join("held");
    let text = format!("import time\nheld = open(r'{}', 'a')\ntime.sleep(600)\n", held.display());
    fs::write(own.path().join("a.py"), text).unwrap();
    let mut command = robovac(["check", "--time-limit", "300", "a.py"]);
    let mut check = command.current_dir(&own).env("TMP", temporary.path()).spawn().unwrap();
    eventually("the program to start", || held.exists());
    assert!(temporary.path().read_dir().unwrap().count() > 0);
    // SAFETY: neither call takes a pointer. The first has this process ignore the second.
    unsafe {
        SetConsoleCtrlHandler(None, 1);
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    }
    assert_eq!(exit_code(&mut check), Some(130));
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    fs::remove_file(held).unwrap();
}

#[cfg(feature = "window")]
mod window {
    use super::*;
    use crate::tracing::source;
    use std::ptr::null;
    use windows_sys::Win32::Foundation::HWND;
    use windows_sys::Win32::UI::WindowsAndMessaging::{FindWindowW, PostMessageW, WM_CLOSE, WM_KEYDOWN, WM_KEYUP};

    fn window_titled(title: &str) -> HWND {
        let wide: Vec<u16> = title.encode_utf16().chain([0]).collect();
        // SAFETY: the title ends in a zero.
        let find = || unsafe { FindWindowW(null(), wide.as_ptr()) };
        eventually(title, || !find().is_null());
        find()
    }

    fn post(window: HWND, message: u32, key: usize, details: isize) {
        // SAFETY: these messages carry no pointer.
        unsafe { PostMessageW(window, message, key, details) };
    }

    /// Under Wine, Direct3D 12 gives an adapter and no device, so this also tests the fall back to Vulkan.
    #[test]
    #[ignore = "needs a display"]
    fn it_plays_sample_2_to_57_and_closes() {
        let mut app = robovac(["sample-2", "--speed", "200"]).spawn().unwrap();
        post(window_titled("robovac · sample-2 · 57 cleaned"), WM_CLOSE, 0, 0);
        assert_eq!(exit_code(&mut app), Some(0));
    }

    #[test]
    #[ignore = "needs Python and a display"]
    fn it_runs_a_program_in_every_room() {
        const RETURN_KEY: usize = 0x0D;
        const RETURN_SCAN_CODE: isize = 0x1C << 16;
        let folder = tempfile::tempdir().unwrap();
        let (path, runs) = (folder.path().join("내 답.py"), folder.path().join("runs"));
        fs::write(&path, format!("open(r'{}', 'a').write('x')\n{}", runs.display(), source("right/loop.py"))).unwrap();
        let mut app = robovac(["--paused"]).arg(&path).spawn().unwrap();
        let window = window_titled("robovac · sample-2 · 0 cleaned");
        eventually("the check to start", || {
            post(window, WM_KEYDOWN, RETURN_KEY, RETURN_SCAN_CODE);
            post(window, WM_KEYUP, RETURN_KEY, RETURN_SCAN_CODE);
            runs.exists()
        });
        eventually("every room", || fs::metadata(&runs).unwrap().len() >= 193);
        post(window, WM_CLOSE, 0, 0);
        assert_eq!(exit_code(&mut app), Some(0));
    }
}
