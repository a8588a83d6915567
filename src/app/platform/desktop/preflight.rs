//! Finds out beforehand what would make opening a window panic, so that the user is told what to install instead.

use super::graphics;
use crate::input::Complaint;
use crate::system::Os;
use crate::words::messages::{Language, say};
use bevy::render::settings::WgpuSettings;

/// Returns the graphics settings to open a window with, or a complaint that says what is missing.
pub fn check(language: Language) -> Result<WgpuSettings, Complaint> {
    let cause = match display_and_driver() {
        Ok(settings) => return Ok(settings),
        Err(Missing::Display) => say!(language, "no-display"),
        Err(Missing::Library { file, package }) => say!(language, "no-library", file = file, package = package),
        Err(Missing::Driver) => match Os::CURRENT {
            Os::Linux => say!(language, "no-driver-linux"),
            Os::Mac => say!(language, "no-driver-macos"),
            Os::Windows => say!(language, "no-driver-windows"),
        },
    };
    let complaint = Complaint::with_fix(cause, say!(language, "works-without-window"));
    #[cfg(target_os = "linux")]
    linux::alert_if_double_clicked(&complaint);
    Err(complaint)
}

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
enum Missing {
    Display,
    Library { file: &'static str, package: &'static str },
    Driver,
}

fn display_and_driver() -> Result<WgpuSettings, Missing> {
    #[cfg(target_os = "linux")]
    linux::display()?;
    graphics::find().ok_or(Missing::Driver)
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{Complaint, Missing};
    use libloading::Library;
    use std::env::var_os;
    use std::ffi::{c_char, c_int, c_void};
    use std::io::{IsTerminal, stderr};
    use std::os::unix::fs::FileTypeExt;
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    /// Shows a complaint in a dialog, unless a terminal or another program is reading the errors.
    pub fn alert_if_double_clicked(complaint: &Complaint) {
        let is_piped = std::fs::metadata("/dev/stderr").is_ok_and(|stream| stream.file_type().is_fifo());
        if !stderr().is_terminal() && !is_piped {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("robovac");
            dialog.set_description(complaint.to_string()).show();
        }
    }

    /// Tests that a display can be reached and its libraries loaded. It chooses between Wayland and X11 as winit does.
    pub fn display() -> Result<(), Missing> {
        let variable = |name| var_os(name).filter(|value| !value.is_empty());
        if variable("WAYLAND_SOCKET").is_none() {
            match variable("WAYLAND_DISPLAY") {
                Some(name) => {
                    let socket = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
                    UnixStream::connect(socket).map_err(|_| Missing::Display)?;
                }
                None if variable("DISPLAY").is_some() => return x11(),
                None => return Err(Missing::Display),
            }
        }
        load("libwayland-client.so.0", "libwayland-client0")?;
        load("libxkbcommon.so.0", "libxkbcommon0").map(drop)
    }

    fn x11() -> Result<(), Missing> {
        load("libxkbcommon-x11.so.0", "libxkbcommon-x11-0")?;
        load("libX11-xcb.so.1", "libx11-xcb1")?;
        load("libXcursor.so.1", "libxcursor1")?;
        load("libXi.so.6", "libxi6")?;
        let xlib = load("libX11.so.6", "libx11-6")?;
        // SAFETY: these are Xlib's documented signatures, and a null name means `DISPLAY`.
        unsafe {
            let threads = xlib.get::<unsafe extern "C" fn() -> c_int>(b"XInitThreads");
            let open = xlib.get::<unsafe extern "C" fn(*const c_char) -> *mut c_void>(b"XOpenDisplay");
            let (Ok(threads), Ok(open)) = (threads, open) else { return Err(Missing::Display) };
            threads();
            // The connection stays open, since some servers reset when their last client leaves.
            if open(std::ptr::null()).is_null() { Err(Missing::Display) } else { Ok(()) }
        }
    }

    /// Loads a library, or names the package that has it. The library stays loaded, as winit is about to need it.
    fn load(file: &'static str, package: &'static str) -> Result<&'static Library, Missing> {
        // SAFETY: these are system libraries, whose initialisers winit would run anyway.
        let library = unsafe { Library::new(file) }.map_err(|_| Missing::Library { file, package })?;
        Ok(Box::leak(Box::new(library)))
    }
}
