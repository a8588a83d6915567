//! The app in a window of its own.

use super::{Launch, install};
use crate::app::platform::desktop::{self, ConfigFolder, graphics, icon, preflight};
use crate::app::widgets::scale::LEAST_WINDOW;
use crate::input::Complaint;
use crate::system::interrupt;
use crate::words::messages::{Language, say};
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::window::{Monitor, WindowResizeConstraints};

/// The threads for jobs. A job blocks its thread, and a check, an export, a recording and a dialog may all be under way
/// at once.
const JOB_THREADS: usize = 8;

/// On a screen lower than this many logical pixels, the window opens maximised.
const LOW_SCREEN_HEIGHT: f64 = 850.0;

/// Opens the window, and returns when it is closed. Any complaint is worded in `language`.
pub fn run(launch: Launch, language: Language) -> Result<(), Complaint> {
    let graphics = preflight::check(language)?;
    interrupt::catch_signals();
    let exit = build(launch, ConfigFolder::usual(), graphics).insert_resource(WindUpOnDrop).run();
    if exit.is_success() { Ok(()) } else { Err(say!(language, "window-failed").into()) }
}

/// Waits for unfinished work when Bevy drops its resources. Cmd+Q ends the process without returning from the event
/// loop, so code after the loop would not run.
#[derive(Resource)]
struct WindUpOnDrop;

impl Drop for WindUpOnDrop {
    fn drop(&mut self) {
        interrupt::wind_up();
    }
}

/// Builds the app as it opens with no settings file, for a benchmark to add its own systems to.
pub fn paused_app() -> App {
    build(Launch { paused: true, ..Launch::in_language(Some(Language::English)) }, default(), default())
}

fn build(launch: Launch, storage: ConfigFolder, graphics: WgpuSettings) -> App {
    let mut app = App::new();
    app.add_plugins((bevy_plugins(graphics), graphics::plugin, icon::plugin)).add_systems(Startup, fit_small_screen);
    let platform = desktop::platform(app.world_mut(), storage);
    install(&mut app, launch, platform);
    app
}

/// Maximises the window on a small laptop's screen, where the title bar and the task bar would push the controls out of
/// view.
fn fit_small_screen(mut window: Single<&mut Window>, monitors: Query<&Monitor>) {
    let is_low = |monitor: &Monitor| f64::from(monitor.physical_height) / monitor.scale_factor < LOW_SCREEN_HEIGHT;
    if !monitors.is_empty() && monitors.iter().all(is_low) {
        window.set_maximized(true);
    }
}

/// Returns Bevy's plugins, set up for a desktop window.
pub fn bevy_plugins(graphics: WgpuSettings) -> PluginGroupBuilder {
    let window = Window {
        name: Some("robovac".into()),
        position: WindowPosition::Centered(MonitorSelection::Primary),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_WINDOW.x,
            min_height: LEAST_WINDOW.y,
            ..default()
        },
        ..default()
    };
    super::bevy_plugins(window, graphics).set(task_pools()).disable::<TerminalCtrlCHandlerPlugin>()
}

fn task_pools() -> TaskPoolPlugin {
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = JOB_THREADS;
    task_pool_options.async_compute.max_threads = JOB_THREADS;
    TaskPoolPlugin { task_pool_options }
}
