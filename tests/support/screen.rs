//! A virtual X display of its own, and a window on it.

use super::waiting::eventually;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use tiny_skia::Pixmap;

pub struct Screen {
    pub display: String,
    server: Child,
    settings: tempfile::TempDir,
}

pub struct Window<'a> {
    pub id: String,
    pub process: Child,
    screen: &'a Screen,
}

impl Screen {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), server, settings: tempfile::tempdir().unwrap() }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.command("xdotool").args(arguments).output().unwrap().stdout).trim().into()
    }

    /// Runs the app with this screen's own settings, and gives its window the keyboard.
    pub fn open(&self, mut app: Command) -> Window<'_> {
        app.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("XDG_CONFIG_HOME", self.settings.path());
        let mut window = Window { id: String::new(), process: app.spawn().unwrap(), screen: self };
        eventually("the window", || {
            window.id = self.xdotool(&["search", "--onlyvisible", "--name", "robovac"]);
            !window.id.is_empty()
        });
        self.xdotool(&["mousemove", "1", "1", "windowfocus", &window.id]);
        eventually("the window to have the keyboard", || self.xdotool(&["getwindowfocus"]) == window.id);
        window
    }
}

impl Window<'_> {
    pub fn keys(&self, keys: &str) {
        self.screen.xdotool(&[vec!["key", "--delay", "60"], keys.split(' ').collect()].concat());
    }

    pub fn title(&self) -> String {
        self.screen.xdotool(&["getwindowname", &self.id])
    }

    #[track_caller]
    pub fn expect_title(&self, ending: &str) {
        eventually(&format!("a title that ends in {ending:?}"), || self.title().ends_with(ending));
    }

    pub fn screenshot(&self) -> Pixmap {
        let png = self.screen.command("import").args(["-window", &self.id, "png24:-"]).output().unwrap().stdout;
        Pixmap::decode_png(&png).unwrap()
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Asked politely, the server removes its socket.
        // SAFETY: `kill` takes no pointer, and the id is that of a child that has not been reaped.
        unsafe { libc::kill(self.server.id() as i32, libc::SIGTERM) };
        let _ = self.server.wait();
    }
}
