//! Drives a headless app as a user would, and reads back what it shows.

use crate::app::board::tiles::Tiles;
use crate::app::board::{Board, Shown, Side};
use crate::app::desktop::{Desktop, Services};
use crate::app::document::Document;
use crate::app::jobs::Jobs;
use crate::app::launch::{bevy_plugins, install};
use crate::app::playback::Playhead;
use crate::app::storage::Storage;
use crate::app::ui::element::Role;
use crate::app::ui::targets::Targets;
use crate::app::{Action, Launch};
use crate::messages::Language;
use crate::picture::tile::{Look, Surface};
use crate::rules::{Cell, Robot, Room};
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::sprite_render::TilemapChunkTileData;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy::winit::WinitPlugin;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub const CONTROL: KeyCode = if cfg!(target_os = "macos") { KeyCode::SuperLeft } else { KeyCode::ControlLeft };

#[derive(Default)]
pub struct FakeDesktop {
    /// What the next dialog returns.
    pub path: Mutex<Option<PathBuf>>,
    /// The name that the latest dialog suggested.
    pub suggestion: Mutex<String>,
    pub clipboard: Mutex<Option<String>>,
}

impl Services for FakeDesktop {
    fn choose_file(&self, _: &str, _: &[&str]) -> Option<PathBuf> {
        self.path.lock().unwrap().take()
    }

    fn choose_destination(&self, _: &str, suggestion: &str) -> Option<PathBuf> {
        *self.suggestion.lock().unwrap() = suggestion.into();
        self.path.lock().unwrap().take()
    }

    fn paste(&self) -> Option<String> {
        self.clipboard.lock().unwrap().clone()
    }

    fn copy(&self, text: String) -> bool {
        *self.clipboard.lock().unwrap() = Some(text);
        true
    }
}

pub struct User {
    pub app: App,
    pub desktop: Arc<FakeDesktop>,
    pub window: Entity,
}

impl User {
    /// In front of sample 2, paused, in English.
    pub fn new() -> Self {
        Self::launching(Launch { paused: true, ..default() }, None)
    }

    /// In English, and keeping its settings and drafts in `folder`.
    pub fn at_home_in(folder: &Path) -> Self {
        Self::launching(Launch { paused: true, language: Some(Language::English), ..default() }, Some(folder))
    }

    pub fn launching(launch: Launch, folder: Option<&Path>) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(bevy_plugins(no_gpu).disable::<WinitPlugin>().disable::<LogPlugin>());
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Time::<Fixed>::from_hz(60.0).timestep()));
        let desktop = Arc::new(FakeDesktop::default());
        let language = launch.language.or(folder.is_none().then_some(Language::English));
        let storage = folder.map(|folder| Storage::in_folder(folder.into())).unwrap_or_default();
        install(&mut app, Launch { language, ..launch }, storage, Desktop(desktop.clone()));
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut user = Self { app, desktop, window };
        user.settle();
        user
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Lets the events be handled, the jobs finish, and the screen catch up.
    pub fn settle(&mut self) {
        self.frames(1);
        while !self.get::<Jobs>().is_idle() {
            std::thread::sleep(Duration::from_millis(1));
            self.frames(1);
        }
        self.frames(2);
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        action.into().perform(self.app.world_mut());
        self.settle();
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Holds the keys down in order, and lets them go.
    pub fn strike(&mut self, keys: &[KeyCode]) {
        let presses = keys.iter().map(|key| (*key, ButtonState::Pressed));
        for (key_code, state) in presses.chain(keys.iter().rev().map(|key| (*key, ButtonState::Released))) {
            // What a Korean layout reports, which must not matter.
            let logical_key = Key::Character("ㅁ".into());
            self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
        }
    }

    pub fn chord(&mut self, keys: &[KeyCode]) {
        self.strike(keys);
        self.settle();
    }

    pub fn press(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|key| self.chord(&[*key]));
    }

    pub fn paste(&mut self, text: &str) {
        *self.desktop.clipboard.lock().unwrap() = Some(text.into());
        self.chord(&[CONTROL, KeyCode::KeyV]);
    }

    pub fn dialog_returns(&self, path: impl Into<PathBuf>) {
        *self.desktop.path.lock().unwrap() = Some(path.into());
    }

    pub fn drop_file(&mut self, path: impl Into<PathBuf>) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.settle();
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        let (window, size) = (self.window, window.size());
        self.app.world_mut().write_message(bevy::window::WindowResized { window, width: size.x, height: size.y });
        self.frames(4);
    }

    pub fn point(&mut self, physical: Vec2) {
        let position = physical / self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Presses on the first point and lets go on the last.
    pub fn drag(&mut self, points: &[Vec2]) {
        let window = self.window;
        let button = |state| MouseButtonInput { button: MouseButton::Left, state, window };
        self.point(points[0]);
        self.send(button(ButtonState::Pressed));
        points[1..].iter().for_each(|point| self.point(*point));
        self.send(button(ButtonState::Released));
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let world = self.app.world();
        let is_button = |entity: &Entity| matches!(self.get::<Targets>().role(*entity), Some(Role::Button { .. }));
        let mut labels = self.texts().into_iter().filter(|(_, label)| label == text);
        let button = labels.find_map(|(label, _)| {
            std::iter::successors(Some(label), |entity| Some(world.get::<ChildOf>(*entity)?.0)).find(is_button)
        });
        self.drag(&[self.area(button.unwrap_or_else(|| panic!("no button {text:?} in\n{}", self.screen()))).center()]);
    }

    pub fn area(&self, entity: Entity) -> Rect {
        let entity = self.app.world().entity(entity);
        Rect::from_center_size(
            entity.get::<UiGlobalTransform>().unwrap().translation,
            entity.get::<ComputedNode>().unwrap().size,
        )
    }

    pub fn target(&self, is_it: impl Fn(&Role) -> bool) -> Option<Rect> {
        self.get::<Targets>().live().iter().find(|(_, role)| is_it(role)).map(|(entity, _)| self.area(*entity))
    }

    /// Every text, in the order of the tree.
    pub fn texts(&self) -> Vec<(Entity, String)> {
        let world = self.app.world();
        let mut stack: Vec<_> =
            world.try_query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().unwrap().iter(world).collect();
        let mut texts = Vec::new();
        while let Some(entity) = stack.pop() {
            texts.extend(
                world.get::<Text>(entity).map(|text| (entity, text.replace('\u{2060}', "").replace('\u{a0}', " "))),
            );
            stack.extend(world.get::<Children>(entity).into_iter().flat_map(|children| children.iter().rev()));
        }
        texts
    }

    /// The texts, one a line.
    pub fn screen(&self) -> String {
        self.texts().into_iter().map(|(_, text)| text + "\n").collect()
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
    }

    pub fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    pub fn room(&self) -> Room {
        (**self.get::<Document>().room()).clone()
    }

    pub fn robot(&self) -> Robot {
        self.app.world().try_query::<&Playhead>().unwrap().single(self.app.world()).unwrap().moment.robot
    }

    pub fn board(&self, side: Side) -> Option<(&Shown, &Tiles)> {
        let world = self.app.world();
        let (board, tiles) =
            world.try_query::<(&Board, &Tiles)>()?.iter(world).find(|(board, _)| board.side == side)?;
        Some((board.shown.as_ref()?, tiles))
    }

    pub fn place(&self, row: i32, col: i32) -> Vec2 {
        let (shown, _) = self.board(Side::First).unwrap();
        shown.corner + Vec2::from(shown.viewport.place_of(Cell::new(row, col)))
    }

    /// What the tilemap itself holds for each cell in view.
    pub fn tiles(&self, side: Side) -> HashMap<Cell, Look> {
        let Some((shown, tiles)) = self.board(side) else { return HashMap::new() };
        let data = self.app.world().get::<TilemapChunkTileData>(tiles.chunk.unwrap().0).unwrap();
        let from_the_top = data.chunks(shown.viewport.cols as usize).rev().flatten();
        shown
            .viewport
            .cells()
            .zip(from_the_top.map(|tile| tiles.tileset.looks[usize::from(tile.unwrap().tileset_index)]))
            .collect()
    }

    pub fn count(&self, side: Side, surface: Surface) -> usize {
        self.tiles(side).values().filter(|look| look.surface == surface).count()
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }
}
