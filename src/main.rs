//! The `robovac` program. With no subcommand, the command line opens the window.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    robovac::cli::run()
}

/// Starts the app directly, since a web page has no command line.
#[cfg(target_family = "wasm")]
fn main() {
    robovac::app::run_in_page();
}
