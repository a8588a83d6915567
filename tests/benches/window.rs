//! Benchmarks the window at 1280 × 720 under Xvfb, with a bare Bevy window as the baseline.
//! Each scene runs in a child process.

#[path = "../support/mod.rs"]
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("window: skipped, since it needs Linux and Xvfb");
}

#[cfg(target_os = "linux")]
fn main() {
    match std::env::args().skip(1).filter(|word| word != "--bench").collect::<Vec<_>>().as_slice() {
        [scene] if scene == "--bare" => scenes::bare(),
        [scene, room, faster, view] if scene == "--play" => {
            scenes::play(room.into(), faster.parse().unwrap(), view == "array");
        }
        _ => driver::run(),
    }
}

#[cfg(target_os = "linux")]
mod driver {
    use crate::support::reference::Plan;
    use crate::support::screen::Screen;
    use crate::support::shuttle_1000;
    use std::fs;
    use std::path::Path;
    use std::process::Command;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    const VIEWS: [&str; 2] = ["home", "array"];

    pub fn run() {
        if which::which("Xvfb").is_err() || which::which("xdotool").is_err() {
            return println!("window: skipped, since it needs Xvfb and xdotool");
        }
        let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
        let (empty, shuttle) = (folder.path().join("empty"), folder.path().join("shuttle"));
        fs::write(&empty, Plan::empty(1000, 1000, (500, 500, 0)).text()).unwrap();
        fs::write(&shuttle, shuttle_1000()).unwrap();
        let lesson = |id| Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/rooms/lessons/{id}.txt"));

        let scene = |words: &[&str]| -> Vec<f64> {
            let output = screen
                .command(std::env::current_exe().unwrap().to_str().unwrap())
                .env_remove("WAYLAND_DISPLAY")
                .args(words)
                .output()
                .unwrap();
            String::from_utf8(output.stdout).unwrap().split_whitespace().map(|number| number.parse().unwrap()).collect()
        };
        // `faster` is how often + is pressed. The speed starts at 4 ticks a second, and 2, 4 and 20 presses raise it to
        // 15, 60 and 100,000.
        let play = |room: &Path, faster, view| scene(&["--play", room.to_str().unwrap(), faster, view]);
        // The app and the baseline are measured alternately, since a shared machine's speed drifts.
        let rounds =
            [(); 5].map(|()| (VIEWS.map(|view| play(&lesson("showpiece"), "4", view)[0]), scene(&["--bare"])[0]));
        for (index, view) in VIEWS.into_iter().enumerate() {
            let mut pairs = rounds.map(|(halls, bare)| (halls[index], bare));
            pairs.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
            let [least, _, median, _, most] = pairs.map(|(hall, bare)| hall / bare);
            let (hall, bare) = pairs[2];
            println!("== {view}");
            println!(
                "frame, playing 50 × 50: {hall:.1} ms, {median:.2}× a bare window's {bare:.1} ms ({least:.2} to {most:.2})"
            );
            let sample = play(&lesson("sample-2"), "2", view);
            for (name, room) in [("empty 1000 × 1000", &empty), ("shuttle-1000", &shuttle)] {
                let [frame, memory, longest, frames] = play(room, "20", view)[..] else { panic!("the scene failed") };
                println!(
                    "frame, playing {name}: {frame:.1} ms, {:.2}× sample 2's {:.1} ms",
                    frame / sample[0],
                    sample[0]
                );
                println!("memory, {name}: {:.0} MB above sample 2's {:.0} MB", memory - sample[1], sample[1]);
                println!("loading {name}: longest frame {longest:.0} ms; a seek shows after {frames} frame");
            }
            at_rest(&screen, view);
        }
    }

    fn at_rest(screen: &Screen, view: &str) {
        let mut app = Command::new(env!("CARGO_BIN_EXE_robovac"));
        app.args(["--paused", "--lang", "en", "--view", view]);
        let window = screen.open(app);
        // Returns the processor time that the app has used, in hundredths of a second.
        let used = || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", window.process.id())).unwrap();
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
        };
        sleep(Duration::from_secs(6));
        let before = used();
        sleep(Duration::from_secs(20));
        let (share, pressed) = ((used() - before) / 20.0, Instant::now());
        screen.xdotool(&["key", "--delay", "0", "End"]);
        while !window.title().ends_with("57 cleaned") && pressed.elapsed().as_secs() < 60 {}
        let took = pressed.elapsed();
        assert!(window.title().ends_with("57 cleaned"), "the key was not answered");
        println!("paused: {share:.2}% of a core; a key answered in {took:.0?}, two launches of xdotool included");
    }
}

#[cfg(target_os = "linux")]
mod scenes {
    use bevy::asset::RenderAssetUsages;
    use bevy::input::ButtonState;
    use bevy::input::keyboard::{Key, KeyboardInput};
    use bevy::prelude::*;
    use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
    use bevy::sprite_render::{TileData, TilemapChunk, TilemapChunkTileData};
    use bevy::window::{RequestRedraw, WindowEvent};
    use bevy::winit::WinitSettings;
    use std::path::PathBuf;
    use std::time::Instant;

    const WARM_UP: u32 = 60;
    const MEASURED: u32 = 200;

    /// Measures the mean frame time in milliseconds, over `MEASURED` frames that follow the warm-up.
    #[derive(Default)]
    struct Stopwatch(u32, Option<Instant>);

    impl Stopwatch {
        fn frame(&mut self) -> Option<f64> {
            self.0 += 1;
            let began = *self.1.as_ref().filter(|_| self.0 > WARM_UP).unwrap_or(&Instant::now());
            self.1 = Some(began);
            (self.0 == WARM_UP + MEASURED).then(|| began.elapsed().as_secs_f64() * 1e3 / f64::from(MEASURED))
        }
    }

    /// Prints the baseline's mean frame time. The baseline is a 50 × 50 tilemap in which one tile changes each frame.
    pub fn bare() {
        let spawn = |mut commands: Commands, mut images: ResMut<Assets<Image>>| {
            let size = Extent3d { width: 14, height: 14, depth_or_array_layers: 2 };
            let image = Image::new_fill(
                size,
                TextureDimension::D2,
                &[200; 4],
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::all(),
            );
            let chunk = TilemapChunk {
                chunk_size: UVec2::splat(50),
                tile_display_size: UVec2::splat(14),
                tileset: images.add(image),
                ..default()
            };
            commands.spawn((Camera2d, Msaa::Off));
            commands.spawn((chunk, TilemapChunkTileData(vec![Some(TileData::default()); 2500])));
        };
        let frame = |mut watch: Local<Stopwatch>,
                     mut tiles: Single<&mut TilemapChunkTileData>,
                     mut exit: MessageWriter<AppExit>| {
            tiles[watch.0 as usize] = Some(TileData::from_tileset_index(1));
            if let Some(frame) = watch.frame() {
                println!("{frame}");
                exit.write(AppExit::Success);
            }
        };
        App::new()
            .add_plugins(DefaultPlugins)
            .insert_resource(WinitSettings::continuous())
            .add_systems(Startup, spawn)
            .add_systems(Update, frame)
            .run();
    }

    #[derive(Default)]
    struct Script {
        frames: u32,
        watch: Stopwatch,
        longest_while_loading: f64,
        mean: Option<(f64, u32)>,
    }

    /// Drops the room's file on the real app, plays the run, and seeks back to its start. Prints the mean frame time,
    /// the peak memory, the longest frame while loading, and the number of frames that the seek took.
    pub fn play(room: PathBuf, faster: usize, is_array: bool) {
        let script = move |mut script: Local<Script>,
                           window: Single<(Entity, &Window)>,
                           time: Res<Time<Real>>,
                           mut commands: Commands| {
            let ((window, shown), name) = (*window, room.file_name().unwrap().to_str().unwrap());
            let press = |key_code| {
                let (logical_key, state) = (Key::Dead(None), ButtonState::Pressed);
                WindowEvent::from(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
            };
            let (is_open, is_at_start) = (shown.title.contains(name), shown.title.ends_with(" 0 cleaned"));
            script.frames += 1;
            commands.write_message(RequestRedraw);
            if script.frames == WARM_UP / 2 && is_array {
                commands.write_message(press(KeyCode::KeyV));
            }
            if script.frames == WARM_UP {
                commands
                    .write_message(WindowEvent::from(FileDragAndDrop::DroppedFile { window, path_buf: room.clone() }));
                (0..faster).for_each(|_| _ = commands.write_message(press(KeyCode::Equal)));
            } else if let Some((mean, sought_at)) = script.mean.filter(|_| is_at_start) {
                println!("{mean} {} {} {}", peak_megabytes(), script.longest_while_loading, script.frames - sought_at);
                commands.write_message(AppExit::Success);
            } else if script.frames > WARM_UP && is_at_start {
                script.longest_while_loading = script.longest_while_loading.max(time.delta_secs_f64() * 1e3);
                if is_open && std::mem::replace(&mut script.watch.0, 1) == 0 {
                    commands.write_message(press(KeyCode::Space));
                }
            } else if script.frames > WARM_UP
                && let Some(mean) = script.watch.frame()
            {
                script.mean = Some((mean, script.frames));
                commands.write_message(press(KeyCode::Home));
            }
        };
        robovac::app::paused_app().add_systems(PostUpdate, script).run();
    }

    fn peak_megabytes() -> f64 {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}
