//! The real window under Xvfb, with real keys and clicks, judged by its title and its pixels.

use crate::support::colours::{WALL, is, is_clean, is_dirty};
use crate::support::data;
use crate::support::screen::Screen;
use crate::support::waiting::{eventually, exit_code};
use crate::{finish, robovac};
use std::fs::File;
use std::process::Stdio;
use tiny_skia::Pixmap;

const RIGHT_ANSWER: [u8; 3] = [0x6f, 0xdc, 0x9a];
const WRONG_ANSWER: [u8; 3] = [0xff, 0x94, 0x94];

/// Finds the pixels of a colour, to the right of the counter.
fn places(shot: &Pixmap, is_it: impl Fn(&[u8]) -> bool) -> Vec<(u32, u32)> {
    let found = (0..).zip(shot.data().chunks(4)).filter(|(_, pixel)| is_it(pixel));
    found.map(|(index, _)| (index % shot.width(), index / shot.width())).filter(|(x, _)| *x > 170).collect()
}

/// Finds the middle of a cell on screen, from where the outer walls of a board of this size are.
fn middle(shot: &Pixmap, (rows, cols): (u32, u32), (row, col): (u32, u32)) -> [String; 2] {
    // Stray pixels of the same colour lie along the edges of text.
    let walls = places(shot, is(WALL));
    let solid: Vec<_> = walls.windows(20).filter(|run| run[19] == (run[0].0 + 19, run[0].1)).collect();
    let ((left, top), (right, bottom)) = (solid[0][0], solid[solid.len() - 1][19]);
    [left + (right - left) * (2 * col + 1) / (2 * cols), top + (bottom - top) * (2 * row + 1) / (2 * rows)]
        .map(|at| at.to_string())
}

#[test]
#[ignore = "needs Xvfb, xdotool, xclip, xprop, ImageMagick and a Vulkan driver"]
fn a_lesson_in_the_real_window() {
    let screen = Screen::start();
    let mut window = screen.open(robovac(["--paused"]));
    let floor = || {
        let shot = window.screenshot();
        [places(&shot, is_clean).len(), places(&shot, is_dirty).len()]
    };

    window.expect_title("robovac · sample-2 · 0 cleaned");
    eventually("the icon", || {
        let property = screen
            .command("xprop")
            .args(["-id", &window.id, "-len", "16", "-f", "_NET_WM_ICON", "32c", "_NET_WM_ICON"])
            .output()
            .unwrap();
        String::from_utf8_lossy(&property.stdout).contains("= 64, 64")
    });
    eventually("a dirty floor", || matches!(floor(), [clean, dirty] if clean < 1000 && dirty > 50_000));
    window.keys("Right Right Right");
    window.expect_title("· 2 cleaned");
    window.keys("End");
    window.expect_title("· 57 cleaned");
    eventually(
        "a clean floor with a little missed",
        || matches!(floor(), [clean, dirty] if dirty > 0 && clean > 20 * dirty),
    );
    window.keys("Home");
    eventually("the dirt to return", || floor()[0] < 1000);
    window.keys("plus plus plus plus plus plus space");
    window.expect_title("· 57 cleaned");

    let room = File::open(data("rooms/python-list.txt")).unwrap();
    let mut xclip = screen.command("xclip");
    assert!(
        xclip
            .args(["-selection", "clipboard"])
            .stdin(room)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success()
    );
    window.keys("ctrl+v");
    window.expect_title("robovac · pasted · 0 cleaned");
    window.keys("e");
    window.expect_title("pasted · 10 cleaned");
    eventually("the edited room's path", || matches!(floor(), [clean, dirty] if clean > 50_000 && dirty < 1000));

    // The robot starts on (2, 1) facing west.
    let mut plan = crate::support::reference::Plan::parse(&std::fs::read_to_string(data("rooms/clean.txt")).unwrap());
    plan.grid[3][1] = 1;
    let [x, y] = middle(&window.screenshot(), (5, 6), (3, 1));
    screen.xdotool(&["mousemove", "--window", &window.id, &x, &y, "click", "1"]);
    window.expect_title(&format!("pasted* · {} cleaned", plan.answer()));
    window.keys("ctrl+z");
    window.expect_title("pasted · 10 cleaned");

    // Its left is south, which is dirty; from there, its left is east.
    window.keys("e Home p a");
    window.expect_title("· 1 cleaned");
    window.keys("Down");
    window.expect_title("· 2 cleaned");
    eventually("praise", || places(&window.screenshot(), is(RIGHT_ANSWER)).len() > 50);
    window.keys("s");
    eventually("a correction", || places(&window.screenshot(), is(WRONG_ANSWER)).len() > 50);

    window.keys("ctrl+q");
    assert_eq!(exit_code(&mut window.process), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_graphics_driver_it_says_what_to_install() {
    let (screen, mut command) = (Screen::start(), robovac(["sample-1"]));
    command.env("DISPLAY", &screen.display).env("VK_DRIVER_FILES", "/dev/null").env("VK_ICD_FILENAMES", "/dev/null");
    finish(command, "").assert_refused("mesa-vulkan-drivers");
}

/// A desktop's launcher gives a program no terminal. Dialogs are shown by zenity, for which a script stands in.
#[test]
#[ignore = "needs Xvfb"]
fn after_a_double_click_the_missing_driver_is_named_in_a_dialog() {
    let (screen, mut command, tools) = (Screen::start(), robovac(["sample-1"]), tempfile::tempdir().unwrap());
    let zenity = tools.path().join("zenity");
    std::fs::write(&zenity, "#!/bin/sh\necho \"$@\" >\"$0.shown\"\n").unwrap();
    std::fs::set_permissions(&zenity, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    command.env("DISPLAY", &screen.display).env("VK_DRIVER_FILES", "/dev/null").env("VK_ICD_FILENAMES", "/dev/null");
    let status = command.env("PATH", tools.path()).stderr(std::process::Stdio::null()).status().unwrap();
    assert_eq!(status.code(), Some(2));
    assert!(std::fs::read_to_string(zenity.with_extension("shown")).unwrap().contains("mesa-vulkan-drivers"));
}

#[test]
#[ignore = "needs Xvfb"]
fn without_the_keyboard_library_it_says_what_to_install() {
    let (screen, mut command, libraries) = (Screen::start(), robovac(["sample-1"]), tempfile::tempdir().unwrap());
    // A broken copy that is found first fails to load, as a missing one would.
    std::fs::write(libraries.path().join("libxkbcommon-x11.so.0"), "").unwrap();
    command.env("DISPLAY", &screen.display).env("LD_LIBRARY_PATH", libraries.path());
    finish(command, "").assert_refused("libxkbcommon-x11-0");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn edits_outlive_a_termination() {
    let screen = Screen::start();
    let mut window = screen.open(robovac(["--paused"]));
    window.expect_title("sample-2 · 0 cleaned");
    window.keys("e Delete");
    let cleared = crate::support::reference::Plan::empty(11, 10, (7, 4, 0));
    let edited = format!("sample-2* · {} cleaned", cleared.answer());
    window.expect_title(&edited);
    // SAFETY: `kill` takes no pointer, and the id is that of a child that has not been reaped.
    unsafe { libc::kill(window.process.id() as i32, libc::SIGTERM) };
    assert_eq!(exit_code(&mut window.process), Some(130));

    let window = screen.open(robovac(["--paused"]));
    eventually("the edits to be restored", || {
        window.keys("Return");
        std::thread::sleep(std::time::Duration::from_secs(3));
        window.title().ends_with(&edited)
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a Vulkan driver"]
fn the_demo_plays_until_a_key_offers_a_puzzle() {
    let screen = Screen::start();
    let window = screen.open(robovac(["demo", "sample-1", "--fullscreen"]));
    window.expect_title("robovac · Demo · 1 cleaned");
    window.keys("x");
    eventually("the puzzle", || window.title().contains("Play"));
    window.keys("Escape Right Right Right");
    window.expect_title("robovac · sample-2 · 2 cleaned");
}

#[test]
fn the_demo_refuses_a_missing_room_or_a_program_before_it_opens_a_window() {
    let mut of_program = robovac(["demo"]);
    of_program.arg(crate::support::program("right/loop.py"));
    finish(of_program, "").assert_refused("is a program");
    finish(robovac(["demo", "sample-1", "no-such-room"]), "").assert_refused("no-such-room");
}

#[test]
#[ignore = "needs Python, Xvfb, xdotool and a Vulkan driver"]
fn sweep_a_program_opens_in_check_and_not_as_the_sample_in_its_comments() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let (path, mut command) = (folder.path().join("sol.py"), robovac(["--lang", "en"]));
    let starter = robovac(["solution", "python", "--starter"]).output().unwrap().stdout;
    std::fs::write(&path, [&starter[..], b"while True\n"].concat()).unwrap();
    command.arg(&path);
    let window = screen.open(command);
    window.expect_title("sample-2 · 0 cleaned");
    eventually("the verdict", || {
        window.keys("Return");
        places(&window.screenshot(), is(WRONG_ANSWER)).len() > 20
    });
}

#[test]
#[ignore = "needs C, Xvfb, xdotool and a Vulkan driver"]
fn check_prints_its_report_and_then_shows_it() {
    let screen = Screen::start();
    let mut command = robovac(["check", "--no-fix", "--time-limit", "30", "--show"]);
    command.arg(crate::support::program("misreadings/clockwise.c")).stdout(Stdio::piped());
    let mut window = screen.open(command);
    eventually("the verdict", || places(&window.screenshot(), is(WRONG_ANSWER)).len() > 20);
    window.keys("ctrl+q");
    assert_eq!(exit_code(&mut window.process), Some(1));
    let page = std::io::read_to_string(window.process.stdout.take().unwrap()).unwrap();
    assert!(page.contains("(clockwise)"), "{page}");
}
