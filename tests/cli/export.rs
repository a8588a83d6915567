use crate::support::colours::{BACKWARD_TRAIL, WALL, is, is_clean, is_dirty};
use crate::{Ran, run_on};
use std::fs::File;
use std::path::Path;
use tiny_skia::Pixmap;

fn export(options: &str, path: &Path) -> Ran {
    run_on(&format!("export {options} -o"), path)
}

fn count(rgba: &[u8], is_it: impl Fn(&[u8]) -> bool) -> usize {
    rgba.chunks(4).filter(|pixel| is_it(pixel)).count()
}

/// Returns the fraction of the floor's pixels that are clean.
fn clean_share(rgba: &[u8]) -> f64 {
    let clean = count(rgba, is_clean) as f64;
    clean / (clean + count(rgba, is_dirty) as f64)
}

/// Decodes a GIF, and returns its number of frames and the picture that it ends on.
fn play(path: &Path) -> (usize, Vec<u8>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(path).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let (mut frames, mut screen) = (0, vec![0; 4 * width * usize::from(decoder.height())]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames += 1;
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(4 * usize::from(frame.width))) {
            for (x, pixel) in (usize::from(frame.left)..).zip(row.chunks(4)).filter(|(_, pixel)| pixel[3] != 0) {
                screen[4 * (y * width + x)..][..4].copy_from_slice(pixel);
            }
        }
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    (frames, screen)
}

#[test]
#[ignore = "draws five large pictures"]
fn a_png_shows_the_tick_asked_for_and_the_last_by_default() {
    let folder = tempfile::tempdir().unwrap();
    let png = |options| {
        export(options, &folder.path().join("그림 1.PNG")).success();
        Pixmap::load_png(folder.path().join("그림 1.PNG")).unwrap().take()
    };
    let (first, middle, last) = (png("sample-2 --tick 0"), png("sample-2 --tick 114"), png("sample-2"));
    assert!(clean_share(&first) < 0.01 && count(&first, is(BACKWARD_TRAIL)) == 0);
    assert!((clean_share(&middle) - 28.0 / 59.0).abs() < 0.06);
    assert!(clean_share(&last) > 0.95 && count(&last, is_dirty) > 0 && count(&last, is(BACKWARD_TRAIL)) > 0);
    assert!(png("sample-2 --tick 999") == last);
    assert!((clean_share(&png("sample-2 --compare never-reverses")) - (57.0 + 20.0) / 118.0).abs() < 0.1);
}

#[test]
#[ignore = "draws 253 whole frames"]
fn sweep_sample_2_as_a_gif_has_every_tick_in_under_2_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    assert_eq!(export("sample-2", &path).err, "");
    assert!(path.metadata().unwrap().len() < 2_000_000);
    let (frames, last) = play(&path);
    assert_eq!(frames, 253);
    assert!(clean_share(&last) > 0.95);
}

#[test]
#[ignore = "draws 300 frames"]
fn a_long_run_skips_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    assert!(export("spiral --board", &path).err.contains("300 frames"));
    assert_eq!(play(&path).0, 300);
}

#[test]
#[ignore = "draws 300 frames of a large room"]
fn sweep_a_long_comparison_still_pauses_where_the_robots_part() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    export("showpiece --board --compare clockwise", &path).success();
    let frames = gif::Decoder::new(File::open(path).unwrap()).unwrap().into_iter();
    let pauses = frames.enumerate().filter(|(_, frame)| frame.as_ref().unwrap().delay == 300);
    assert_eq!(pauses.map(|(number, _)| number).collect::<Vec<_>>(), [1, 299]);
}

#[test]
fn a_board_alone_is_a_room_and_its_rulers_with_no_words() {
    let folder = tempfile::tempdir().unwrap();
    let png = |options: &str| {
        export(options, &folder.path().join("a.png")).success();
        Pixmap::load_png(folder.path().join("a.png")).unwrap()
    };
    let board = png("sample-2 --board --lang en");
    assert!(board == png("sample-2 --board --lang ko") && board.width() < board.height());
    assert!(clean_share(board.data()) > 0.95 && count(board.data(), is(WALL)) > board.pixels().len() / 16);
    let pair = png("sample-2 --board --compare clockwise");
    assert!(pair.height() == board.height() && pair.width() > board.width() * 19 / 10);
}

#[test]
fn a_bad_destination_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    export("sample-1", &folder.path().join("run.jpg")).assert_refused(".png or .gif");
    export("sample-1", &folder.path().join("missing/run.png")).assert_refused("Cannot write");
    export("sample-1 --compare one-based", &folder.path().join("run.png")).assert_refused("undefined");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

fn delays(path: &Path) -> Vec<u16> {
    let frames = gif::Decoder::new(File::open(path).unwrap()).unwrap().into_iter();
    frames.map(|frame| frame.unwrap().delay).collect()
}

#[test]
fn a_gif_covers_the_part_asked_for_at_the_speed_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("part.gif");
    export("sample-2 --board --from 110 --tick 114 --speed 2", &path).success();
    assert_eq!(delays(&path), [50, 50, 50, 50, 300]);
    assert!((clean_share(&play(&path).1) - 28.0 / 59.0).abs() < 0.06);

    // 200 ticks at 1,000 a second take a fifth of a second, which has time for five frames.
    assert!(export("sample-2 --board --tick 200 --speed 1000", &path).err.contains("6 frames"));
    assert_eq!(delays(&path), [4, 4, 4, 4, 4, 300]);
    export("sample-1 --board --from 3 --speed 3", &path).success();
    assert_eq!(delays(&path), [33, 34, 33, 300]);
    export("sample-1 --board --from 6 --speed 3", &path).success();
    assert_eq!(delays(&path), [300]);

    export("sample-2 --from 300", &path).assert_refused("ends at 252, so it cannot begin at 300");
    export("sample-2 --speed 2", &folder.path().join("a.png")).assert_refused("are for a GIF");
}

#[test]
fn the_array_is_drawn_for_the_flag_or_for_a_link_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.gif");
    let picture = |options: &str| {
        export(&format!("{options} --board --tick 0"), &path).success();
        play(&path).1
    };
    let array = picture("sample-1 --view array");
    assert!(array == picture("#room=sample-1&view=array"));
    let home = picture("#room=sample-1&view=array --view home");
    // Only the home's outer wall leaves part of its cells empty.
    assert!(count(&home, is(WALL)) > 100 * count(&array, is(WALL)).max(1));
}
