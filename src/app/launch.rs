//! Opens the window as the command line asked.

use super::modes::compare::CompareWith;
use super::modes::watch::demo::StartDemo;
use super::platform::desktop::{self, ConfigFolder, graphics, preflight};
use super::platform::{self, Platform};
use super::shell::opening::Opening;
use super::state::action::PerformActions;
use super::state::load::Load;
use super::state::settings::Settings;
use super::state::status::tell_message;
use super::state::transport::{Speed, Transport};
use super::widgets::scale::LEAST_WINDOW;
use super::{board, modes, shell, state, widgets};
use crate::input::Complaint;
use crate::interrupt;
use crate::judge::Checked;
use crate::lesson::mistake::Mistake;
use crate::messages::{Language, say};
use crate::rooms::dice::Dice;
use crate::rules::Wording;
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;
use bevy::ui_widgets::EditableTextInputPlugin;
use bevy::window::{Monitor, WindowResizeConstraints};

/// Jobs block their threads, and a check, an export, a recording and a dialog may all be under way at once.
const JOB_THREADS: usize = 8;

#[derive(Default)]
pub struct Launch {
    pub opening: Option<Opening>,
    /// These two override the remembered settings, for this run only.
    pub language: Option<Language>,
    pub wording: Option<Wording>,
    pub paused: bool,
    pub tick: Option<u64>,
    pub speed: Option<f64>,
    pub compare: Option<Mistake>,
    pub checked: Option<Checked>,
    /// The rooms for the demo to begin with. With none, it has the built-in ones.
    pub demo: Option<Vec<Load>>,
}

/// Returns when the window is closed. `language` is that of any complaint.
pub fn run(launch: Launch, language: Language) -> Result<(), Complaint> {
    let graphics = preflight::check(language)?;
    interrupt::catch_signals();
    let exit = build(launch, ConfigFolder::usual(), graphics).insert_resource(WindUp).run();
    if exit.is_success() { Ok(()) } else { Err(say!(language, "window-failed").into()) }
}

/// Cmd+Q ends the process without returning from the event loop, but Bevy drops its resources first.
#[derive(Resource)]
struct WindUp;

impl Drop for WindUp {
    fn drop(&mut self) {
        interrupt::wind_up();
    }
}

/// The app as it opens with no settings file, for a benchmark to add its own systems to.
pub fn paused_app() -> App {
    build(Launch { paused: true, language: Some(Language::English), ..default() }, default(), default())
}

fn build(launch: Launch, storage: ConfigFolder, graphics: WgpuSettings) -> App {
    let mut app = App::new();
    app.add_plugins((bevy_plugins(graphics), graphics::plugin)).add_systems(Startup, fit_small_screen);
    let platform = desktop::platform(app.world_mut(), storage);
    install(&mut app, launch, platform);
    app
}

/// With a title bar and a task bar, the usual size would push the controls off a small laptop's screen.
fn fit_small_screen(mut window: Single<&mut Window>, monitors: Query<&Monitor>) {
    let is_low = |monitor: &Monitor| f64::from(monitor.physical_height) / monitor.scale_factor < 850.0;
    if !monitors.is_empty() && monitors.iter().all(is_low) {
        window.set_maximized(true);
    }
}

pub(super) fn bevy_plugins(graphics: WgpuSettings) -> PluginGroupBuilder {
    let window = Window {
        title: "robovac".into(),
        name: Some("robovac".into()),
        position: WindowPosition::Centered(MonitorSelection::Primary),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_WINDOW.x,
            min_height: LEAST_WINDOW.y,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(task_pools())
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // A resting window would not draw again when a shader compiled in the background was ready.
        .set(RenderPlugin { render_creation: graphics.into(), synchronous_pipeline_compilation: true, ..default() })
        // A missing dialog service is explained in the window.
        .set(LogPlugin { level: Level::ERROR, filter: "rfd=off".into(), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
        // Keys go to the table of keys. A focused button would take Space for itself.
        .disable::<InputDispatchPlugin>()
        .disable::<EditableTextInputPlugin>()
}

fn task_pools() -> TaskPoolPlugin {
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = JOB_THREADS;
    task_pool_options.async_compute.max_threads = JOB_THREADS;
    TaskPoolPlugin { task_pool_options }
}

pub(super) fn install(app: &mut App, launch: Launch, platform: Platform) {
    let mut settings = block_on(Settings::load(&*platform.storage));
    settings.language = launch.language.unwrap_or(settings.language);
    settings.wording = launch.wording.unwrap_or(settings.wording);
    app.insert_resource(settings).insert_resource(platform);
    app.add_plugins((platform::plugin, state::plugin, widgets::plugin, board::plugin, shell::plugin, modes::plugin));
    // The systems are so light that handing them between threads costs more than running them.
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().get_resource_or_init::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    let mut launch = Some(launch);
    app.add_systems(PostStartup, move |world: &mut World| {
        if let Some(launch) = launch.take() {
            launch.begin(world);
        }
    });
}

impl Launch {
    fn begin(self, world: &mut World) {
        // Nobody is there to answer a question, so a draft waits for another start.
        if let Some(rooms) = self.demo {
            return world.perform(StartDemo { rooms, seed: Dice::fresh_seed() });
        }
        if let Some(opening) = self.opening {
            opening.show_at_launch(world);
        }
        if let Some(checked) = self.checked {
            modes::check::show(world, checked);
        }
        if let Some(mistake) = self.compare {
            world.perform(CompareWith(mistake));
        }
        if let Some(speed) = self.speed {
            world.perform(Speed::Exactly(speed));
        }
        if let Some(tick) = self.tick {
            world.perform(Transport::Seek(tick));
        }
        if !self.paused {
            world.perform(Transport::Play);
        }
        if world.resource::<Settings>().was_damaged {
            tell_message(world, "settings-damaged");
        }
        shell::drafts::offer(world);
    }
}
