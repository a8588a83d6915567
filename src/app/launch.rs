//! Opens the window as the command line asked.

use super::desktop::Desktop;
use super::files::Opening;
use super::modes::check::Checker;
use super::modes::compare::Rival;
use super::playback::Transport;
use super::settings::Settings;
use super::storage::Storage;
use super::{Action, drafts, preflight, ui};
use crate::input::Complaint;
use crate::interrupt;
use crate::judge::Report;
use crate::judge::Submission;
use crate::lesson::mistake::Mistake;
use crate::messages::{Language, say};
use crate::rules::Wording;
use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::window::{Monitor, WindowResizeConstraints};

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
    pub report: Option<(Submission, Report)>,
}

/// Returns when the window is closed. `language` is that of any complaint.
pub fn run(launch: Launch, language: Language) -> Result<(), Complaint> {
    let graphics = preflight::check(language)?;
    interrupt::catch_signals();
    let exit = build(launch, Storage::usual(), graphics).insert_resource(WindUp).run();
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

fn build(launch: Launch, storage: Storage, graphics: WgpuSettings) -> App {
    let mut app = App::new();
    app.add_plugins(bevy_plugins(graphics)).add_systems(Startup, fit_small_screen);
    let desktop = Desktop::native(app.world_mut());
    install(&mut app, launch, storage, desktop);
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
            min_width: ui::LEAST_SIZE.x,
            min_height: ui::LEAST_SIZE.y,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // A resting window would not draw again when a shader compiled in the background was ready.
        .set(RenderPlugin { render_creation: graphics.into(), synchronous_pipeline_compilation: true, ..default() })
        // A missing dialog service is explained in the window.
        .set(LogPlugin { level: Level::ERROR, filter: "rfd=off".into(), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
}

pub(super) fn install(app: &mut App, launch: Launch, storage: Storage, desktop: Desktop) {
    let mut settings = Settings::load(&storage);
    settings.language = launch.language.unwrap_or(settings.language);
    settings.wording = launch.wording.unwrap_or(settings.wording);
    app.insert_resource(settings).insert_resource(storage).insert_resource(desktop).add_plugins(super::plugin);
    // The systems are so light that handing them between threads costs more than running them.
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().get_resource_or_init::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    let mut launch = Some(launch);
    app.add_systems(PostStartup, move |world: &mut World| {
        launch.take().into_iter().for_each(|launch| launch.begin(world))
    });
}

impl Launch {
    fn begin(self, world: &mut World) {
        if let Some(opening) = self.opening {
            opening.show_at_launch(world);
        }
        if let Some((submission, report)) = self.report {
            Checker::show(world, submission, report);
        }
        let actions = [
            self.compare.map(|mistake| Rival::Mistake(mistake).into()),
            self.speed.map(|speed| Transport::Speed(speed).into()),
            self.tick.map(|tick| Transport::Seek(tick).into()),
            (!self.paused).then(|| Transport::Play.into()),
        ];
        Action::All(actions.into_iter().flatten().collect()).perform(world);
        if world.resource::<Settings>().was_damaged {
            ui::status::tell(world, "settings-damaged");
        }
        drafts::offer(world);
    }
}
