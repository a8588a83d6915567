//! Starts the app as the command line or the page's address asked.
//!
//! A [`Launch`] says what was asked for, and [`install`] adds every layer's plugin to a Bevy app.
//!
//! | File      | Job                                                                    |
//! |-----------|------------------------------------------------------------------------|
//! | `desktop` | Runs the app in a window of its own                                    |
//! | `web`     | Runs the app in a page's canvas, and keeps the page told of its state  |

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_family = "wasm")]
pub mod web;

use super::modes::demo::{Kiosk, StartDemo};
use super::platform::{self, Platform};
use super::shell::board_view::ChosenViews;
use super::shell::drafts::OfferDraft;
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

/// What the app is to show when it opens.
#[derive(Default)]
pub struct Launch {
    /// The room or the program to open. With `None`, the app opens sample 2.
    pub opening: Option<Opening>,
    /// The moment to go to. Its language and wording override the stored settings, for this run only.
    pub showing: Showing,
    pub paused: bool,
    /// The speed of play, in ticks a second.
    pub speed: Option<f64>,
    /// A finished check, whose report is to be shown.
    #[cfg(not(target_family = "wasm"))]
    pub checked: Option<crate::judge::Checked>,
    /// Starts the demo, which begins with these rooms. With an empty list, it uses only its own.
    pub demo: Option<Vec<Episode>>,
    /// Whether the demo resumes by itself from anywhere in the app, once nobody is using it.
    pub is_kiosk: bool,
    pub is_full_screen: bool,
    /// Whether a link named the room or the moment.
    pub is_linked: bool,
    /// The name of the mode that a page was in before it was reloaded.
    pub reloaded_in: Option<String>,
}

/// Returns Bevy's plugins, with the settings that the desktop and the web share.
fn bevy_plugins(window: Window, graphics: WgpuSettings) -> PluginGroupBuilder {
    let window = Window { title: "robovac".into(), ..window };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // Shaders compile synchronously, since a resting window would not draw again when one became ready.
        .set(RenderPlugin { render_creation: graphics.into(), synchronous_pipeline_compilation: true, ..default() })
        // The dialog library's log is off, since the window itself explains a missing dialog service.
        .set(LogPlugin { level: Level::ERROR, filter: "rfd=off".into(), ..default() })
        // Keys go to the table of keys. A focused button would take Space for itself.
        .disable::<InputDispatchPlugin>()
        .disable::<EditableTextInputPlugin>()
}

/// Loads the settings, adds the app's own plugins, and arranges for `launch` to be carried out at startup.
pub(super) fn install(app: &mut App, mut launch: Launch, platform: Platform) {
    launch.merge_link();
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
    // A system must be callable twice, so the launch is taken out of an `Option`.
    let mut launch = Some(launch);
    app.add_systems(PostStartup, move |world: &mut World| {
        if let Some(launch) = launch.take() {
            launch.begin(world);
        }
    });
}

impl Launch {
    /// Returns a launch that sets only the language. With `None`, the stored language is used.
    #[cfg(not(target_family = "wasm"))]
    pub fn in_language(language: Option<crate::words::messages::Language>) -> Self {
        Self { showing: Showing { language, ..default() }, ..default() }
    }

    /// Takes from the opened link whatever the flags left unsaid. A link that names a moment opens paused.
    fn merge_link(&mut self) {
        let Some(linked) = self.opening.as_mut().and_then(Opening::take_showing) else { return };
        self.showing = self.showing.or(linked);
        if linked.names_a_moment() {
            self.paused = true;
        }
    }

    /// Performs the actions that the launch asks for.
    fn begin(self, world: &mut World) {
        if self.is_full_screen {
            world.perform(ToggleFullScreen);
        }
        // The demo offers no draft, since nobody is there to answer.
        if let Some(episodes) = self.demo {
            if self.is_kiosk {
                world.insert_resource(Kiosk);
            }
            world.perform(StartDemo(episodes));
            return;
        }
        let is_a_program = self.opening.as_ref().is_some_and(|opening| opening.program.is_some());
        if let Some(opening) = self.opening {
            opening.show_at_launch(world);
        }
        if !is_a_program {
            world.perform(GoToMoment(self.showing));
        } else if let Some(view) = self.showing.view {
            world.insert_resource(ChosenViews::everywhere(view));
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
        // The question about a draft must not cover what a link shows, unless the user saw that before reloading.
        world.perform(if self.is_linked && self.reloaded_in.is_none() {
            OfferDraft::BesideLink
        } else {
            OfferDraft::AtStart
        });
    }
}
