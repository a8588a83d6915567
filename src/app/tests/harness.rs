//! Drives a headless app as a user would, and reads back what it shows.

use crate::app::Launch;
use crate::app::board::robot::Body;
use crate::app::board::sprites::Sprites;
use crate::app::board::tilemap::{Tilemap, orientation};
use crate::app::board::trail::Trail;
use crate::app::board::{Board, Shown};
use crate::app::launch::desktop::bevy_plugins;
use crate::app::launch::install;
use crate::app::modes::explore::changes::actions::CompareWith;
use crate::app::modes::explore::on_show::Activity;
use crate::app::platform::desktop::{ConfigFolder, Disk};
use crate::app::platform::editor::CodeEditor;
use crate::app::platform::jobs::Jobs;
use crate::app::platform::{Clipboard, Dialogs, Platform};
use crate::app::shell::input::Backlog;
use crate::app::shell::mode::{Mode, is_in};
use crate::app::state::Luck;
use crate::app::state::action::{Action, PerformActions};
use crate::app::state::document::Document;
use crate::app::widgets::button::Control;
use crate::app::widgets::focus::is_within_reach;
use crate::app::widgets::scale::area_of;
use crate::app::widgets::text::NARROW_SPACES;
use crate::lesson::misreading::Misreading;
use crate::picture::art::Art;
use crate::picture::mark::Mark;
use crate::picture::motion::Figure;
use crate::picture::props::Prop;
use crate::picture::tile::{Look, Surface};
use crate::picture::trail::Stripe;
use crate::rooms::dice::Dice;
use crate::rules::{Cell, Heading, Robot, Room};
use crate::simulation::playhead::RobotEntity;
use crate::simulation::{Playhead, Side};
use crate::words::messages::Language;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::sprite_render::{TileData, TilemapChunkTileData};
use bevy::tasks::BoxedFuture;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy::winit::WinitPlugin;
use std::collections::HashMap;
use std::future::ready;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const CONTROL: KeyCode = if cfg!(target_os = "macos") { KeyCode::SuperLeft } else { KeyCode::ControlLeft };

/// A wait gives up after this long, so that a hang fails its test. No wait that ends comes near it.
const DEADLINE: Duration = Duration::from_secs(300);

/// Stands in for the system's file dialogs and clipboard.
#[derive(Default)]
pub struct FakeDesktop {
    /// Holds the path that the next dialog will return.
    pub path: Mutex<Option<PathBuf>>,
    /// Holds the name that the latest dialog suggested.
    pub suggestion: Mutex<String>,
    pub clipboard: Mutex<Option<String>>,
    pub refuses_copies: AtomicBool,
}

impl Dialogs for FakeDesktop {
    fn choose_file(&self, _: String, _: &[&str]) -> BoxedFuture<'_, Option<PathBuf>> {
        Box::pin(ready(self.path.lock().unwrap().take()))
    }

    fn choose_folder(&self, title: String) -> BoxedFuture<'_, Option<PathBuf>> {
        self.choose_file(title, &[])
    }

    fn choose_destination(&self, _: String, suggestion: String) -> BoxedFuture<'_, Option<PathBuf>> {
        *self.suggestion.lock().unwrap() = suggestion;
        Box::pin(ready(self.path.lock().unwrap().take()))
    }
}

impl Clipboard for FakeDesktop {
    fn paste(&self) -> BoxedFuture<'_, Option<String>> {
        Box::pin(ready(self.clipboard.lock().unwrap().clone()))
    }

    fn copy(&self, text: String) -> BoxedFuture<'_, bool> {
        *self.clipboard.lock().unwrap() = Some(text);
        Box::pin(ready(!self.refuses_copies.load(Ordering::Relaxed)))
    }
}

pub fn frame_rate(frames_a_second: f64) -> TimeUpdateStrategy {
    TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(frames_a_second.recip()))
}

/// A user in front of the whole app, which has no display.
pub struct User {
    pub app: App,
    pub desktop: Arc<FakeDesktop>,
    pub window: Entity,
    _home: TempDir,
}

impl User {
    /// Opens the app on sample 2, paused and in English.
    pub fn new() -> Self {
        Self::launching(Launch { paused: true, ..default() }, None)
    }

    /// Opens the app in English, with its settings and drafts in `folder`.
    pub fn at_home_in(folder: &Path) -> Self {
        Self::launching(Launch { paused: true, ..Launch::in_language(Some(Language::English)) }, Some(folder))
    }

    pub fn launching(launch: Launch, folder: Option<&Path>) -> Self {
        Self::with_editor(launch, folder, None)
    }

    /// Opens the app. With an editor, the app is laid out as it is in a page.
    pub fn with_editor(mut launch: Launch, folder: Option<&Path>, editor: Option<Arc<dyn CodeEditor>>) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        // Nothing is drawn, and reading the shaders of the pipeline would be half of a launch.
        app.add_plugins(
            bevy_plugins(no_gpu).disable::<WinitPlugin>().disable::<LogPlugin>().disable::<CorePipelinePlugin>(),
        );
        app.insert_resource(frame_rate(60.0));
        let desktop = Arc::new(FakeDesktop::default());
        launch.showing.language = launch.showing.language.or(folder.is_none().then_some(Language::English));
        let home = tempfile::tempdir().unwrap();
        let storage = ConfigFolder::at(folder.unwrap_or(home.path()).into());
        let platform = Platform {
            dialogs: desktop.clone(),
            files: Arc::new(Disk),
            clipboard: desktop.clone(),
            storage: Arc::new(storage),
            editor,
        };
        install(&mut app, launch, platform);
        app.insert_resource(Luck(Dice::new(1)));
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut user = Self { app, desktop, window, _home: home };
        user.settle();
        user
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Lets the events be handled, the jobs finish, and the screen catch up.
    pub fn settle(&mut self) {
        self.frames(1);
        let has_settled =
            self.frames_until(|user| user.get::<Jobs>().unfinished() == 0 && user.get::<Backlog>().0.is_empty());
        assert!(has_settled, "a job never finished");
        self.frames(2);
    }

    /// Runs frames until the condition holds, and returns whether it did before the deadline.
    fn frames_until(&mut self, holds: impl Fn(&Self) -> bool) -> bool {
        let start = Instant::now();
        while !holds(self) {
            if start.elapsed() > DEADLINE {
                return false;
            }
            // The longer a job has run, the more of the processor is left to it.
            std::thread::sleep((start.elapsed() / 8).min(Duration::from_millis(100)));
            self.frames(1);
        }
        true
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn is_in<M: Mode>(&self) -> bool {
        is_in::<M>(self.app.world())
    }

    /// Tests whether Explore is open on this activity.
    pub fn is_at(&self, activity: Activity) -> bool {
        activity.is_on(self.app.world())
    }

    /// Puts a misreading's robot beside the correct one, as a link does.
    pub fn compare(&mut self, misreading: Misreading) {
        self.act(CompareWith(misreading.into()));
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.app.world_mut().perform(action);
        self.settle();
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Holds the keys down in order, and lets them go.
    pub fn strike(&mut self, keys: &[KeyCode]) {
        let presses = keys.iter().map(|key| (*key, ButtonState::Pressed));
        for (key_code, state) in presses.chain(keys.iter().rev().map(|key| (*key, ButtonState::Released))) {
            // A Korean keyboard layout reports this letter, which must not matter.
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

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, position: Vec2) {
        // A real window reports a touch both as a message and as a window event.
        let touch = TouchInput { phase, position, window: self.window, force: None, id: finger };
        self.app.world_mut().write_message(touch);
        self.send(touch);
    }

    /// Puts a finger down on the first point, and lifts it from the last.
    pub fn touch_along(&mut self, points: &[Vec2]) {
        self.touch(1, TouchPhase::Started, points[0]);
        points[1..].iter().for_each(|point| self.touch(1, TouchPhase::Moved, *point));
        self.touch(1, TouchPhase::Ended, points[points.len() - 1]);
        self.settle();
    }

    /// Waits long enough that the next click is not taken for the second half of a double click.
    pub fn think(&mut self) {
        self.app.insert_resource(frame_rate(1.0));
        self.frames(2);
        self.app.insert_resource(frame_rate(60.0));
    }

    /// Taps each place in turn, with no frame in between.
    pub fn taps(&mut self, places: &[Vec2]) {
        for (finger, place) in (0..).zip(places) {
            self.touch(finger, TouchPhase::Started, *place);
            self.touch(finger, TouchPhase::Ended, *place);
        }
        self.settle();
    }

    /// Turns the mouse wheel upwards by `y` notches.
    pub fn turn_wheel(&mut self, at: Vec2, y: f32) {
        self.point(at);
        self.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y, window: self.window, phase: TouchPhase::Moved });
        self.settle();
    }

    /// Presses on the first point and lets go on the last.
    pub fn drag(&mut self, points: &[Vec2]) {
        self.point(points[0]);
        self.mouse(MouseButton::Left, ButtonState::Pressed);
        points[1..].iter().for_each(|point| self.point(*point));
        self.mouse(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    /// Finds the middle of each button with this text on it.
    pub fn buttons(&self, text: &str) -> Vec<Vec2> {
        let buttons = self.reachable::<Control>();
        let labels = self.texts().into_iter().filter(|(_, label)| label == text);
        let holders = labels.filter_map(|(label, _)| self.lineage(label).find(|entity| buttons.contains(entity)));
        holders.map(|button| self.area(button).center()).collect()
    }

    #[track_caller]
    pub fn button(&self, text: &str) -> Vec2 {
        *self.buttons(text).first().unwrap_or_else(|| panic!("no button {text:?} in\n{}", self.screen()))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.drag(&[self.button(text)]);
    }

    /// Lists the entity and its ancestors.
    pub fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::successors(Some(entity), |entity| Some(self.app.world().get::<ChildOf>(*entity)?.0))
    }

    pub fn area(&self, entity: Entity) -> Rect {
        let entity = self.app.world().entity(entity);
        area_of(entity.get().unwrap(), entity.get().unwrap())
    }

    /// Lists every entity of the interface, in the order of the tree.
    fn tree(&self) -> Vec<Entity> {
        let world = self.app.world();
        let mut roots = world.try_query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().unwrap();
        let mut stack: Vec<_> = roots.iter(world).collect();
        let mut tree = Vec::new();
        while let Some(entity) = stack.pop() {
            tree.push(entity);
            stack.extend(world.get::<Children>(entity).into_iter().flat_map(|children| children.iter().rev()));
        }
        tree
    }

    /// Lists the entities with this component that no dialog covers.
    pub fn reachable<C: Component>(&self) -> Vec<Entity> {
        let world = self.app.world();
        let with_role = self.tree().into_iter().filter(|entity| world.get::<C>(*entity).is_some());
        with_role.filter(|entity| is_within_reach(world, *entity)).collect()
    }

    pub fn target<C: Component>(&self) -> Option<Rect> {
        Some(self.area(*self.reachable::<C>().first()?))
    }

    /// Lists every text, in the order of the tree.
    pub fn texts(&self) -> Vec<(Entity, String)> {
        let world = self.app.world();
        let words = |entity| {
            let children = world.get::<Children>(entity).into_iter().flatten();
            let spans = children.filter_map(|child| Some(world.get::<TextSpan>(*child)?.as_str()));
            let text: String = [world.get::<Text>(entity)?.as_str()].into_iter().chain(spans).collect();
            Some((entity, text.replace('\u{2060}', "").replace(NARROW_SPACES, " ").replace('\u{a0}', " ")))
        };
        self.tree().into_iter().filter_map(words).collect()
    }

    /// Gives all the texts on screen, one to a line.
    pub fn screen(&self) -> String {
        self.texts().into_iter().map(|(_, text)| text + "\n").collect()
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
    }

    /// Waits for a text that comes of something outside the app, such as a saved file.
    #[track_caller]
    pub fn waits_for(&mut self, text: &str) {
        self.frames_until(|user| user.screen().contains(text));
        self.sees(text);
    }

    pub fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    pub fn room(&self) -> Room {
        (**self.get::<Document>().room()).clone()
    }

    pub fn robot(&self) -> Robot {
        Playhead::of(self.app.world()).moment.robot
    }

    pub fn board(&self, side: Side) -> Option<(&Shown, &Tilemap)> {
        let world = self.app.world();
        let (board, tiles) =
            world.try_query::<(&Board, &Tilemap)>()?.iter(world).find(|(board, _)| board.side == side)?;
        Some((board.shown.as_ref()?, tiles))
    }

    pub fn place(&self, row: i32, col: i32) -> Vec2 {
        let (shown, _) = self.board(Side::First).unwrap();
        shown.corner + Vec2::from(shown.viewport.place_of(Cell::new(row, col)))
    }

    /// Reads what the tilemap itself holds for each cell in view.
    pub fn tiles(&self, side: Side) -> HashMap<Cell, Look> {
        let Some((shown, tiles)) = self.board(side) else { return HashMap::new() };
        let chunk = tiles.chunk.as_ref().unwrap();
        let data = self.app.world().get::<TilemapChunkTileData>(chunk.entity).unwrap();
        let from_the_top =
            data.chunks(chunk.size.x as usize).rev().flat_map(|row| &row[..shown.viewport.across.tiles as usize]);
        let look = |tile: TileData| Look {
            motif: tiles.tileset.motifs[usize::from(tile.tileset_index)],
            top: Heading::ALL.into_iter().find(|top| orientation(*top) == tile.orientation).unwrap(),
        };
        shown.viewport.cells().zip(from_the_top.map(|tile| look(tile.unwrap()))).collect()
    }

    fn on_board<C: Component>(&self, side: Side) -> &C {
        let world = self.app.world();
        world.try_query::<(&Board, &C)>().unwrap().iter(world).find(|(board, _)| board.side == side).unwrap().1
    }

    /// Gives the trail that has been laid, without that of a move under way.
    pub fn trail(&self, side: Side) -> &[Stripe] {
        &self.on_board::<Trail>(side).stripes
    }

    /// Lists what the sprites show.
    pub fn props(&self, side: Side) -> Vec<Prop> {
        self.on_board::<Sprites>(side).0.iter().filter_map(|(_, shown)| Some(shown.as_ref()?.0)).collect()
    }

    /// Lists the marks that are drawn, and the cell that each is on.
    pub fn marks(&self, side: Side) -> Vec<(Cell, Mark)> {
        let viewport = self.board(side).unwrap().0.viewport;
        let mark = |prop: Prop| {
            if let Art::Mark(mark) = prop.art { Some((viewport.cell_at(prop.centre)?, mark)) } else { None }
        };
        self.props(side).into_iter().filter_map(mark).collect()
    }

    /// Gives the first board's robot, as it is drawn in this frame.
    pub fn figure(&self) -> Figure {
        self.app.world().get::<Body>(self.get::<RobotEntity>().0).unwrap().figure
    }

    pub fn count(&self, side: Side, surface: Surface) -> usize {
        self.tiles(side).values().filter(|look| look.surface() == surface).count()
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }
}
