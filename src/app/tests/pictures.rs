//! Exports from the window, judged by their pixels and frames.

use super::harness::{CONTROL, User};
use super::layout::assert_fits;
use crate::app::state::transport::Transport;
use crate::lesson::misreading::Misreading;
use crate::picture::palette::{DUST, Rgb, SHELL, Theme};
use crate::picture::tile::floor::{Cover, RAMP_STEPS};
use bevy::prelude::KeyCode::*;
use bevy::prelude::Vec2;
use std::collections::HashSet;
use std::fs::File;
use tiny_skia::Pixmap;

/// The robot starts at the west end and stops at the east end, having cleaned 7 cells.
const CORRIDOR: &str = "3 9\n1 1 3\n111111111\n100000001\n111111111";

/// Exports a PNG through the File menu, and reads it back.
fn png(user: &mut User) -> Pixmap {
    let folder = tempfile::tempdir().unwrap();
    user.dialog_returns(folder.path().join("a.png"));
    user.click("File");
    user.click("Export this moment as PNG…");
    user.sees("Saved a.png.");
    Pixmap::load_png(folder.path().join("a.png")).unwrap()
}

/// Returns the position of every pixel of this colour.
fn places(picture: &Pixmap, colour: Rgb) -> Vec<Vec2> {
    let width = picture.width() as usize;
    let pixels = picture.data().chunks(4).enumerate().filter(|(_, pixel)| pixel[..3] == colour.0);
    pixels.map(|(index, _)| Vec2::new((index % width) as f32, (index / width) as f32)).collect()
}

/// Returns the column that the robot is in, in a picture of the corridor.
fn robot_column(picture: &Pixmap) -> usize {
    let walls = places(picture, Theme::Dark.room_colours().outside);
    let left = walls.iter().map(|place| place.x).fold(f32::MAX, f32::min);
    let right = walls.iter().map(|place| place.x).fold(0.0, f32::max);
    let mut robot: Vec<_> = places(picture, SHELL).iter().map(|place| place.x).collect();
    robot.sort_by(f32::total_cmp);
    (9.0 * (robot[robot.len() / 2] - left) / (right - left)) as usize
}

/// Returns the share of the floor's pixels that are in a clean colour.
fn clean_share(picture: &Pixmap) -> f32 {
    let ramp: HashSet<_> = (0..RAMP_STEPS).map(|step| Cover::Clean(step).colour().0).collect();
    let clean = picture.data().chunks(4).filter(|pixel| ramp.contains(&pixel[..3])).count();
    clean as f32 / (clean + places(picture, DUST).len()) as f32
}

#[test]
fn a_png_from_watch_is_of_the_tick_on_screen() {
    let mut user = User::new();
    user.paste(CORRIDOR);
    let start = png(&mut user);
    assert!(robot_column(&start) == 1 && clean_share(&start) < 0.05);
    (0..3).for_each(|_| user.chord(&[ShiftLeft, ArrowRight]));
    assert_eq!(robot_column(&png(&mut user)), 4);
}

#[test]
fn a_png_from_edit_has_the_whole_path_and_the_robot_at_its_start() {
    let mut user = User::new();
    user.paste("3 9\n1 7 0\n111111111\n100000001\n111111111");
    user.press(&[KeyE]);
    let picture = png(&mut user);
    assert!(robot_column(&picture) == 7 && clean_share(&picture) > 0.95);
}

#[test]
#[ignore = "draws three large pictures"]
fn a_png_from_compare_is_of_the_move_on_screen_or_of_the_start_if_there_is_no_other_robot() {
    let mut user = User::new();
    user.press(&[End]);
    user.compare(Misreading::Clockwise);
    assert!(clean_share(&png(&mut user)) < 0.05);
    user.press(&[End]);
    assert!(clean_share(&png(&mut user)) > 0.5);

    user.paste(CORRIDOR);
    user.press(&[Digit1, End]);
    user.compare(Misreading::OneBased);
    user.sees("would start on a wall");
    let picture = png(&mut user);
    assert!(robot_column(&picture) == 1 && clean_share(&picture) < 0.05);
}

#[test]
fn a_gif_has_a_frame_for_the_start_and_for_every_tick() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    user.press(&[KeyR]);
    user.click("Sample 1");
    user.dialog_returns(folder.path().join("a.gif"));
    user.chord(&[CONTROL, ShiftLeft, KeyE]);
    user.sees("Saved a.gif.");
    let frames = gif::Decoder::new(File::open(folder.path().join("a.gif")).unwrap()).unwrap().into_iter();
    // The robot cleans, turns four times, and stops.
    assert_eq!(frames.map(Result::unwrap).count(), 1 + 6);
}

#[test]
fn part_of_a_run_is_exported_from_the_tick_on_screen_at_the_chosen_speed() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    user.act(Transport::Seek(100));
    user.click("File");
    user.click("Export part of it as GIF…");
    user.sees("From tick\n−10\n−1\n100\n+1\n+10\nTo tick\n−10\n−1\n120\n");
    assert_fits(&user);
    // The first of these buttons belongs to the start, and the second to the end.
    user.drag(&[user.buttons("+10")[0]]);
    user.drag(&[user.buttons("−1")[1]]);
    user.click("4");
    user.dialog_returns(folder.path().join("a.gif"));
    user.press(&[Enter]);
    user.sees("Saved a.gif.");
    let frames = gif::Decoder::new(File::open(folder.path().join("a.gif")).unwrap()).unwrap().into_iter();
    let delays: Vec<_> = frames.map(|frame| frame.unwrap().delay).collect();
    assert_eq!(delays[..delays.len() - 1], [25; 9], "ticks 110 to 119, at 4 a second");
}
