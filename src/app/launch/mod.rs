//! Starts the app as the command line or the page's address asked.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_family = "wasm")]
pub mod web;

use super::modes::demo::{Kiosk, StartDemo};
use super::platform::{self, Platform};
use super::shell::drafts::Offer;
use super::shell::links::GoToMoment;
use super::shell::menus::ToggleFullScreen;
use super::shell::mode::{Modes, SwitchMode};
use super::shell::opening::Opening;
use super::state::action::PerformActions;
use super::state::settings::Settings;
use super::state::status::tell_message;
use super::state::transport::{Speed, Transport};
use super::{board, modes, shell, state, widgets};
use crate::lesson::show::Episode;
use crate::rooms::link::Showing;
use crate::simulation;
use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input_focus::InputDispatchPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;
use bevy::ui_widgets::EditableTextInputPlugin;

#[derive(Default)]
pub struct Launch {
    pub opening: Option<Opening>,
    /// Its language and wording override the remembered settings, for this run only.
    pub showing: Showing,
    pub paused: bool,
    pub speed: Option<f64>,
    #[cfg(not(target_family = "wasm"))]
    pub checked: Option<crate::judge::Checked>,
    /// The rooms for the demo to begin with. With none, it has its own.
    pub demo: Option<Vec<Episode>>,
    pub is_kiosk: bool,
    pub is_full_screen: bool,
    /// The room or the moment is one that a link named.
    pub is_linked: bool,
    /// The name of the mode that a page was in before it was reloaded.
    pub reloaded_in: Option<String>,
}

fn bevy_plugins(window: Window, graphics: WgpuSettings) -> PluginGroupBuilder {
    let window = Window { title: "robovac".into(), ..window };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // A resting window would not draw again when a shader compiled in the background was ready.
        .set(RenderPlugin { render_creation: graphics.into(), synchronous_pipeline_compilation: true, ..default() })
        // A missing dialog service is explained in the window.
        .set(LogPlugin { level: Level::ERROR, filter: "rfd=off".into(), ..default() })
        // Keys go to the table of keys. A focused button would take Space for itself.
        .disable::<InputDispatchPlugin>()
        .disable::<EditableTextInputPlugin>()
}

pub(super) fn install(app: &mut App, mut launch: Launch, platform: Platform) {
    launch.take_in_link();
    let mut settings = block_on(Settings::load(&*platform.storage));
    settings.follow(launch.showing);
    app.insert_resource(settings).insert_resource(platform);
    app.add_plugins((simulation::plugin, platform::plugin, state::plugin));
    app.add_plugins((widgets::plugin, board::plugin, shell::plugin, modes::plugin));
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
    /// With no language, it has the remembered one.
    #[cfg(not(target_family = "wasm"))]
    pub fn speaking(language: Option<crate::words::messages::Language>) -> Self {
        Self { showing: Showing { language, ..default() }, ..default() }
    }

    /// What a link says stands in for the flags that were not given.
    fn take_in_link(&mut self) {
        let Some(linked) = self.opening.as_mut().and_then(Opening::take_showing) else { return };
        self.showing = self.showing.or(linked);
        self.paused |= linked.names_a_moment();
    }

    fn begin(self, world: &mut World) {
        if self.is_full_screen {
            world.perform(ToggleFullScreen);
        }
        // Nobody is there to answer a question, so a draft waits for another start.
        if let Some(opening) = self.demo {
            if self.is_kiosk {
                world.insert_resource(Kiosk);
            }
            return world.perform(StartDemo(opening));
        }
        let is_a_program = self.opening.as_ref().is_some_and(|opening| opening.program.is_some());
        if let Some(opening) = self.opening {
            opening.show_at_launch(world);
        }
        if !is_a_program {
            world.perform(GoToMoment(self.showing));
        }
        #[cfg(not(target_family = "wasm"))]
        if let Some(checked) = self.checked {
            modes::check::files::show(world, checked);
        }
        if let Some(speed) = self.speed {
            world.perform(Speed::Exactly(speed));
        }
        if !self.paused && !is_a_program {
            world.perform(Transport::Play);
        }
        if world.resource::<Settings>().was_damaged {
            tell_message(world, "settings-damaged");
        }
        let tabs = world.resource::<Modes>().with_tabs();
        if let Some(mode) = tabs.iter().find(|mode| self.reloaded_in.as_deref() == Some(mode.name())) {
            world.perform(SwitchMode::from(*mode));
        }
        // Whoever reloads has already seen what the link shows.
        world.perform(if self.is_linked && self.reloaded_in.is_none() { Offer::BesideLink } else { Offer::AtStart });
    }
}
