use super::font::Weight;
use super::scene::Scene;
use super::tile::{Badge, Look, Outline, Surface};
use super::viewport::{Framing, Viewport};
use crate::messages::Language;
use crate::rooms::builtin::Lesson;
use crate::rooms::generate::walled;
use crate::rules::{Cell, Heading, Pose, Timeline, Wording};

fn look(tick: u64, row: usize, col: usize) -> Look {
    let timeline = Timeline::new(Lesson::SAMPLE_2.room(), Wording::Classic);
    let viewport = Viewport::new(timeline.room(), (500.0, 500.0), 1.0, Framing::default());
    Scene::of_tick(&timeline, &timeline.at(tick)).looks(&viewport).nth(10 * row + col).unwrap()
}

#[test]
fn the_font_has_every_character_of_every_message() {
    let text = Language::ALL.map(Language::source).concat() + "←↑↓→−×…–·\u{a0}";
    for letter in text.chars().filter(|letter| *letter != '\n') {
        assert!(Weight::Regular.has_glyph(letter) && Weight::Bold.has_glyph(letter), "{letter:?}");
    }
}

#[test]
fn a_spin_marks_the_sides_tried_in_order() {
    // By tick 251 the robot on (1, 1), facing east, has tried north, west, south and east.
    let badges = [(0, 1), (1, 0), (2, 1), (1, 2)].map(|(row, col)| look(251, row, col).badge);
    assert_eq!(badges, [1, 2, 3, 4].map(|turn| Some(Badge::Tried(turn))));
    assert_eq!([look(250, 1, 2).badge, look(252, 0, 1).badge], [None, None]);
    assert_eq!(look(252, 1, 0).outline, Some(Outline::LookedAt));
}

#[test]
fn missed_floor_and_the_trail_appear_only_in_their_time() {
    assert!(matches!(look(251, 6, 6).surface, Surface::Dirty(_)));
    assert_eq!(look(252, 6, 6).surface, Surface::Missed);
    assert_eq!([look(1, 7, 4).forward, look(2, 7, 4).forward], [[false; 4], [false, false, false, true]]);
    assert_eq!(look(252, 9, 3).backward, [false, true, false, true]);
}

#[test]
fn a_viewport_fits_its_space_and_keeps_the_border_at_every_zoom() {
    for (rows, cols) in [(3, 3), (50, 50), (3, 1000), (997, 1000)] {
        let room = walled(rows, cols, Pose::new(Cell::new(1, 1), Heading::North), |_| false);
        for zoom in 0..16 {
            let viewport = Viewport::new(&room, (610.0, 440.0), 1.0, Framing { zoom, centre: (1e4, 1e4) });
            let (width, height) = viewport.size();
            assert!(width <= 610 && height <= 440 && viewport.rows * viewport.cols <= 610 * 440 / 4);
            assert_eq!(viewport.cells().last(), room.cells().last());
            assert!(zoom > 0 || viewport.first == Cell::new(0, 0));
        }
    }
}
