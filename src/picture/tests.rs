//! Tests of what a board shows, made on the CPU with no window.

use super::art::Art;
use super::font::Weight;
use super::labels::digits;
use super::mark::{Judgement, Mark};
use super::motion::{Act, Figure, shortest_turn};
use super::palette::Theme;
use super::props::{Prop, props};
use super::scene::Scene;
use super::sides::OwnSide;
use super::tile::floor::{Cover, DUST_PATTERNS, RAMP_STEPS};
use super::tile::furniture::Piece;
use super::tile::plan::WallPlan;
use super::tile::wall::Wall;
use super::tile::{Look, Motif, Surface};
use super::tiler::Tiler;
use super::trail::{self, Stripe};
use super::vacuum::VacuumPart;
use super::viewport::{Framing, Viewport};
use crate::rooms::built_in::{BuiltInRoom, bundled};
use crate::rooms::dice::Dice;
use crate::rooms::generate::{scattered, walled};
use crate::rooms::homes::Home;
use crate::rooms::view::BoardView;
use crate::rules::{Cell, Gait, Heading, Pose, Room, Rule, Simulation, Timeline, Wording};
use crate::words::messages::Language;
use std::collections::HashSet;

fn scene_of(room: Room, tick: u64) -> Scene {
    let timeline = Timeline::new(room, Wording::Classic);
    Scene::of_tick(&timeline, &timeline.at(tick))
}

fn sample(tick: u64) -> Scene {
    scene_of(BuiltInRoom::SAMPLE_2.room(), tick)
}

fn fitted(scene: &Scene, side: f32) -> Viewport {
    Viewport::new(&scene.room, (side, side), 1.0, Framing::default())
}

fn look(scene: &Scene, row: usize, col: usize) -> Look {
    looks(scene)[scene.room.cols() * row + col]
}

fn looks(scene: &Scene) -> Vec<Look> {
    Tiler::new(scene, &fitted(scene, 500.0), &WallPlan::new(scene.room.clone())).looks()
}

#[test]
fn the_font_has_every_character_of_every_message() {
    let text = Language::ALL.map(Language::source).concat() + "←↑↓→−×…–·\u{a0}\u{202f}";
    for letter in text.chars().filter(|letter| *letter != '\n') {
        assert!(Weight::Regular.has_glyph(letter) && Weight::Bold.has_glyph(letter), "{letter:?}");
    }
}

#[test]
fn a_spin_marks_the_sides_tried_in_order() {
    // By tick 251 the robot on (1, 1), facing east, has tried north, west, south and east.
    let sides = [(0, 1), (1, 0), (2, 1), (1, 2)].map(|(row, col)| Cell::new(row, col));
    let tried: Vec<_> = sides.into_iter().zip((1..).map(Mark::Tried)).collect();
    assert_eq!(sample(251).marks[1..], tried);
    assert_eq!(sample(250).marks[1..], tried[..3]);
    assert_eq!((sample(251).marks[0], sample(252).marks.len()), ((sides[3], Mark::LookedAt), 0));
}

#[test]
fn missed_floor_and_the_trail_appear_only_in_their_time() {
    assert_eq!([251, 252].map(|tick| look(&sample(tick), 6, 6).surface()), [Surface::Dirty, Surface::Missed]);
    let stripes = |tick| {
        let scene = sample(tick);
        trail::laid(&scene, scene.moves, &fitted(&scene, 550.0))
    };
    assert_eq!(stripes(1), []);
    // The stripe runs from the middle of (7, 3) to the middle of (7, 4), in cells of 50 pixels.
    assert_eq!(stripes(2), [Stripe { left: 173.0, top: 373.0, right: 226.0, bottom: 376.0, gait: Gait::Forward }]);
    assert!(stripes(252).iter().any(|stripe| stripe.gait == Gait::Backward && (450.0..500.0).contains(&stripe.top)));
}

#[test]
fn a_wall_is_drawn_as_what_its_shape_suggests() {
    let room = "9 12\n7 1 0\n111111111111\n111000100001\n111000100101\n111000100001\n100000000001\n\
                100111000001\n100000000001\n100011111111\n111111111111";
    let scene = scene_of(bundled(room), 0);
    let piece = |row, col| match look(&scene, row, col) {
        Look { motif: Motif::Furniture(portion), top } => Some((portion.piece, top)),
        _ => None,
    };
    assert_eq!([piece(1, 1), piece(3, 2)], [Some((Piece::Bed, Heading::North)); 2], "its head is to the wall");
    assert!(piece(5, 3).is_some_and(|(piece, _)| piece == Piece::Sofa) && piece(5, 3) == piece(5, 5));
    assert_eq!(piece(2, 9).unwrap().0.size(), (1, 1));

    for (row, col) in [(3, 6), (7, 7)] {
        assert_eq!(look(&scene, row, col).motif, Motif::Wall(Wall::Partition), "a wall that juts out, or a long one");
    }

    let outer = [(0, 4), (4, 11), (8, 2), (4, 0)].map(|(row, col)| look(&scene, row, col));
    assert!(outer.iter().all(|look| matches!(look.motif, Motif::Wall(Wall::Side))));
    assert_eq!(outer.map(|look| look.top), Heading::ALL);
}

#[test]
fn the_ramp_spans_the_floor_and_so_tells_nothing_of_the_answer() {
    // Each room has 8 cells of floor. The robot cleans all of the first, and half of the second.
    let rooms =
        ["3 11\n1 1 1\n11111111111\n10000000011\n11111111111", "3 11\n1 1 1\n11111111111\n10000100001\n11111111111"];
    let [whole, half] = rooms.map(|room| scene_of(bundled(room), u64::MAX));
    let step = |look: Look| if let Motif::Floor(floor) = look.motif { Some(floor.cover) } else { None };
    let steps = |scene| looks(scene).into_iter().filter_map(step).collect::<Vec<_>>();
    assert_eq!(steps(&whole), [0, 3, 6, 9, 12, 15, 18, 21].map(Cover::Clean));
    assert_eq!(steps(&half)[..4], [0, 3, 6, 9].map(Cover::Clean));
}

/// Collects the motifs of rooms of every kind, during and after their runs.
fn all_motifs() -> HashSet<Motif> {
    let mut dice = Dice::new(1);
    let mut motifs = HashSet::new();
    for round in 0..60 {
        let home = [Home::LivingRoom, Home::Flat, Home::Hall][round % 3].build(&mut dice);
        let scattered_rooms = [0.12, 0.6].map(|walls| scattered(14, 14, walls, &mut dice));
        for room in scattered_rooms.into_iter().chain([home]) {
            let scenes = [scene_of(room.clone(), 30), scene_of(room, u64::MAX)];
            motifs.extend(scenes.iter().flat_map(looks).map(|look| look.motif));
        }
    }
    motifs
}

#[test]
fn all_motifs_together_fit_one_tileset() {
    // Each cover of floor is shaded or not.
    let floors = 2 * usize::from(RAMP_STEPS + DUST_PATTERNS + 1);
    let walls = 3;
    let furniture: u8 = Piece::ALL.iter().map(|piece| piece.size().0 * piece.size().1).sum();
    let most = floors + walls + usize::from(furniture);
    // The array's cleaned cells can hold 0, 1 or 2, as the course's blank is filled.
    let array_cells = 3 * usize::from(RAMP_STEPS) + 3;
    assert!(most + array_cells <= 256);
    let seen = all_motifs().len();
    assert!((most - 30..=most).contains(&seen), "{seen} of {most}");
}

#[test]
fn in_grey_furniture_and_partitions_are_darker_than_any_floor() {
    let median_grey = |motif: Motif, theme| {
        let picture = Art::Tile(motif.into(), theme).draw(24);
        let mut greys: Vec<_> = picture
            .pixels()
            .iter()
            .map(|it| 3 * u32::from(it.red()) + 6 * u32::from(it.green()) + u32::from(it.blue()))
            .collect();
        greys.sort();
        greys[greys.len() / 2]
    };
    let is_inside = |motif: &Motif| !matches!(motif, Motif::Wall(Wall::Side | Wall::Corner));
    let (floors, walls): (Vec<_>, Vec<_>) =
        all_motifs().into_iter().filter(is_inside).partition(|motif| matches!(motif, Motif::Floor(_)));
    for theme in Theme::ALL {
        let darkest_floor = floors.iter().map(|motif| median_grey(*motif, theme)).min().unwrap();
        let light: Vec<_> = walls.iter().filter(|motif| median_grey(**motif, theme) >= darkest_floor).collect();
        assert!(light.is_empty(), "{theme:?}: {light:?}");
    }
}

#[test]
fn the_marks_that_outline_a_cell_differ_in_shape_and_not_only_in_colour() {
    let marks = [Mark::Pointer, Mark::Cursor, Mark::Movable, Mark::LookedAt, Mark::Framed(Judgement::Wrong)];
    let shapes =
        marks.map(|mark| Art::Mark(mark).draw(40).pixels().iter().map(|it| it.alpha() > 128).collect::<Vec<_>>());
    for (place, shape) in shapes.iter().enumerate() {
        for (other, mark) in shapes[..place].iter().zip(marks) {
            let differing = shape.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differing > 80, "{:?} and {mark:?} differ in {differing} pixels", marks[place]);
        }
    }
}

#[test]
fn the_array_holds_the_inputs_numbers_and_a_2_for_each_cleaned_cell() {
    let numbers = |tick| {
        let mut scene = scene_of(bundled("4 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 0 1 1\n1 1 1 1 1"), tick);
        scene.set_view(BoardView::Array);
        let number =
            |look: Look| if let Motif::Array(cell) = look.motif { cell.number.to_string() } else { "?".into() };
        looks(&scene).into_iter().map(number).collect::<String>()
    };
    assert_eq!(numbers(0), ["11111", "10001", "11011", "11111"].concat());
    // The robot cleans its start, moves west, and cleans there.
    assert_eq!(numbers(3), ["11111", "12201", "11011", "11111"].concat());
}

#[test]
fn both_hollow_robots_leave_the_arrays_number_clear() {
    for heading in Heading::ALL {
        for art in [Art::Mark(Mark::Ghost(heading, Judgement::Right)), Art::Vacuum(VacuumPart::Ring(heading))] {
            let robot = art.draw(100);
            // A digit is a third of the cell high, and narrower than that.
            assert!((34..66).all(|y| (38..62).all(|x| robot.pixel(x, y).unwrap().alpha() == 0)), "{art:?}");
        }
    }
}

#[test]
fn the_robots_own_sides_are_named_on_its_neighbours() {
    // At tick 111 the robot is on (6, 8), facing east.
    let mut scene = sample(111);
    scene.sides_named_in = Some(Language::English);
    let viewport = fitted(&scene, 550.0);
    let props = props(&scene, &scene.figure(), &viewport, Theme::Dark).above;
    let named = |prop: &Prop| {
        if let Art::SideName(side, _) = prop.art { Some((side, viewport.cell_at(prop.centre)?)) } else { None }
    };
    let expected = [(OwnSide::Left, 5, 8), (OwnSide::Ahead, 6, 9), (OwnSide::Behind, 6, 7)];
    assert_eq!(
        props.iter().filter_map(named).collect::<Vec<_>>(),
        expected.map(|(side, row, col)| (side, Cell::new(row, col)))
    );
}

#[test]
fn the_outer_wall_has_no_opening() {
    // Every tile of the outer wall has one of two pictures, and the half that faces the room is all wall.
    for theme in Theme::ALL {
        let side = Art::Tile(Motif::Wall(Wall::Side).into(), theme).draw(64);
        let partition = Art::Tile(Motif::Wall(Wall::Partition).into(), theme).draw(64);
        let inner_half = side.data().len() / 2..;
        assert!(side.data()[inner_half.clone()] == partition.data()[inner_half]);
    }
}

#[test]
fn the_trail_strikes_through_no_number() {
    for (built_in, side) in [("sample-2", 290.0), ("sample-2", 530.0), ("spiral", 530.0), ("showpiece", 3000.0)] {
        let scene = scene_of(BuiltInRoom::named(built_in).unwrap().room(), 1500);
        let viewport = fitted(&scene, side);
        let stripes = trail::laid(&scene, scene.moves, &viewport);
        let digits = digits(&scene, &viewport, Theme::Dark.palette());
        let on_board: Vec<_> = digits.iter().filter(|digit| viewport.holds(digit.centre)).collect();
        assert!(on_board.len() as u64 > scene.cleaned, "{built_in} has its numbers at {side}");
        for digit in on_board {
            let (x, y) = digit.centre;
            let (half_width, half_height) = (0.3 * digit.font.pixels as f32, 0.36 * digit.font.pixels as f32);
            let is_across = |stripe: &&Stripe| stripe.left < x + half_width && stripe.right > x - half_width;
            let struck =
                stripes.iter().filter(is_across).find(|s| s.top < y + half_height && s.bottom > y - half_height);
            assert_eq!(struck, None, "{built_in} at {side}: {digit:?}");
        }
    }
}

fn acts(wording: Wording) -> Vec<(Rule, Act)> {
    Simulation::new(&BuiltInRoom::SAMPLE_2.room(), wording).map(|step| (step.rule, Act::of_tick(step))).collect()
}

#[test]
fn every_act_runs_from_pose_to_pose_and_something_moves_in_each_tenth_of_it() {
    let is_at = |figure: Figure, pose: Pose| {
        let still = Figure::still(pose, None);
        (figure.row, figure.col) == (still.row, still.col) && shortest_turn(figure.angle, still.angle) == 0.0
    };
    for (rule, act) in Wording::ALL.into_iter().flat_map(acts) {
        assert!(is_at(act.at(0.0), act.from) && is_at(act.at(1.0), act.to), "{act:?}");
        // The brushes always spin, so they are held still to test the rest.
        let figures = (0..=10).map(|tenth| Figure { brushes: 0.0, ..act.at(tenth as f32 / 10.0) }).collect::<Vec<_>>();
        assert!(figures.windows(2).all(|pair| pair[0] != pair[1]), "{rule:?} freezes");
    }
}

#[test]
fn each_rule_has_a_motion_of_its_own() {
    let first = |wanted| acts(Wording::Classic).into_iter().find(|(rule, _)| *rule == wanted).unwrap().1;
    let clean = first(Rule::Clean).at(0.4);
    assert!(clean.dust.is_some() && clean.dirt > 0.0 && clean.dirt < 1.0);

    // From (7, 4), facing north, the robot looks west before it turns, and turns before it has gone far.
    let [looking, turned] = [0.2, 0.55].map(|time| first(Rule::TurnAndAdvance).at(time));
    assert!(looking.beam == 1.0 && looking.beam_angle == 3.0 && looking.angle > -0.1 && looking.col == 4.0);
    assert!(turned.angle == -1.0 && turned.col > 3.8);

    let backing = first(Rule::BackUp);
    assert!(backing.at(0.5).tail_lights == 1.0 && backing.at(0.5).angle == backing.at(0.0).angle);
    let bump = first(Rule::Stop).at(0.45);
    assert!(bump.col < 1.0 && bump.col > 0.8 && bump.impact.is_some());
}

#[test]
fn a_growing_trail_ends_under_the_robot() {
    let scene = sample(0);
    let viewport = fitted(&scene, 550.0);
    for (_, act) in acts(Wording::Classic).into_iter().filter(|(rule, _)| rule.is_move()) {
        let way = (act.to.cell.col - act.from.cell.col, act.to.cell.row - act.from.cell.row);
        for figure in [0.0, 0.6, 0.8].map(|time| act.at(time)) {
            let (x, y) = viewport.place(figure.row, figure.col);
            let lead = |px: f32, py: f32| (px - x) * way.0 as f32 + (py - y) * way.1 as f32;
            let share = figure.travel.unwrap().1;
            let stripes = trail::growing(&scene, act, share, &viewport);
            assert_eq!(stripes.is_empty(), share == 0.0);
            // The robot's radius is 19 pixels.
            assert!(stripes.iter().all(|s| lead(s.left, s.top) < 15.0 && lead(s.right, s.bottom) < 15.0));
        }
    }
}

#[test]
fn a_viewport_changes_smoothly_between_steps_of_zoom() {
    let room = BuiltInRoom::named("showpiece").unwrap().room();
    let place =
        |zoom: f32| Viewport::new(&room, (500.0, 500.0), 1.0, Framing { zoom, centre: (20.0, 20.0) }).place(22.0, 23.0);
    let places: Vec<_> = (20..=80).map(|step| place(step as f32 / 20.0)).collect();
    assert!(places.windows(2).all(|pair| (pair[1].0 - pair[0].0).abs() < 4.0));
    assert!(places[60].0 > places[0].0 + 90.0);
}

#[test]
fn a_viewport_fits_its_space_and_keeps_the_border_at_every_zoom() {
    for (rows, cols) in [(3, 3), (50, 50), (3, 1000), (997, 1000)] {
        let room = walled(rows, cols, Pose::new(Cell::new(1, 1), Heading::North), |_| false);
        for zoom in 0..16 {
            let viewport = Viewport::new(&room, (610.0, 440.0), 1.0, Framing { zoom: zoom as f32, centre: (1e4, 1e4) });
            let (width, height) = viewport.size();
            assert!(width <= 610 && height <= 440 && viewport.cells().count() <= 306 * 221);
            assert_eq!(viewport.cells().last(), room.cells().last());
            assert!(zoom > 0 || viewport.first() == Cell::new(0, 0));
        }
    }
}
