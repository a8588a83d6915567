//! Gives the window its icon, which Bevy has no component for. macOS and Wayland show none in a title bar.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use tiny_skia::Pixmap;
use winit::window::Icon;

const PNG: &[u8] = include_bytes!("../../../../assets/icon/icon.png");

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_on_the_main_thread: NonSendMarker) {
    let picture = Pixmap::decode_png(PNG).expect("the icon is a valid PNG");
    let (width, height) = (picture.width(), picture.height());
    let icon = Icon::from_rgba(picture.take_demultiplied(), width, height).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
