//! Lists a board's props: the robot, the marks, the effects, and everything else but tiles, laid trail and numbers.

use super::art::Art;
use super::canvas::{Point, on_circle};
use super::mark::Mark;
use super::motion::Figure;
use super::palette::{AMBER, CREAM, DIRT, Rgb, Theme};
use super::scene::Scene;
use super::sides::OwnSide;
use super::tiler::dusty_floor;
use super::trail::{self, Stripe};
use super::vacuum::{BRUSH_SIZE, BRUSHES, RADIUS, VacuumPart};
use super::viewport::Viewport;
use crate::rooms::view::BoardView;
use crate::rules::Heading;
use crate::words::messages::Language;
use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

const DUST_SPECKS: u8 = 14;
const SPARKLES: u8 = 7;
/// The golden angle in quarter turns. Its successive multiples spread evenly around a circle.
const GOLDEN_ANGLE: f32 = 1.528;
/// A speck or a sparkle shows during this part of its life. Outside it, it would be too small to see.
const VISIBLE_LIFE: Range<f32> = 0.02..0.98;
/// In cells smaller than this many units, the names of the robot's sides would not stand on its neighbours.
const LEAST_NAMED_CELL: f32 = 26.0;
/// The side of a name's picture follows the cells' size, within these limits in units.
const NAME_SIZES: Range<f32> = 46.0..80.0;

/// A picture, and where and how to place it on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub art: Art,
    /// The resolution at which the art is drawn, before it is scaled to `size`.
    pub pixels: u32,
    /// The prop's centre, in pixels from the board's top left corner.
    pub centre: Point,
    pub size: Point,
    /// The prop's rotation, in quarter turns clockwise.
    pub angle: f32,
    pub tint: Rgb,
    pub opacity: f32,
}

/// A board's props. Each list runs from the bottom layer to the top.
#[derive(Default)]
pub struct Props {
    /// These props lie under the trail and the numbers.
    pub on_floor: Vec<Prop>,
    /// These props lie over the trail and the numbers.
    pub above: Vec<Prop>,
}

impl Prop {
    fn new(art: Art, pixels: u32, centre: Point, side: f32) -> Self {
        Self { art, pixels, centre, size: (side, side), angle: 0.0, tint: Rgb::WHITE, opacity: 1.0 }
    }

    fn scaled(self, scale: f32) -> Self {
        Self { size: (scale * self.size.0, scale * self.size.1), ..self }
    }

    fn of_stripe(stripe: Stripe) -> Self {
        let centre = ((stripe.left + stripe.right) / 2.0, (stripe.top + stripe.bottom) / 2.0);
        let size = (stripe.right - stripe.left, stripe.bottom - stripe.top);
        Self { size, tint: stripe.colour(), ..Self::new(Art::Square, 1, centre, 1.0) }
    }
}

/// Returns the props of a scene in which the robot is drawn as `figure`.
pub fn props(scene: &Scene, figure: &Figure, viewport: &Viewport, theme: Theme) -> Props {
    let mut props = Props::default();
    let cell = scene.robot.cell;
    if figure.dirt > 0.0 && viewport.shows_whole(cell) {
        let art = Art::Tile(dusty_floor(scene, cell), theme);
        let dirt = Prop::new(art, viewport.tile, viewport.place_of(cell), viewport.cell_size());
        props.on_floor.push(Prop { opacity: figure.dirt, ..dirt });
    }
    if let Some((act, share)) = figure.travel {
        props.on_floor.extend(trail::growing(scene, act, share, viewport).into_iter().map(Prop::of_stripe));
    }
    props.above.extend(corners(viewport, theme.palette().background));

    let robot = RobotProps { figure, centre: viewport.place(figure.row, figure.col), viewport };
    let is_in_sight = viewport.holds(robot.centre);
    // A robot much larger than its cell would shine past the next one.
    let has_beam = scene.overlays.beam && robot.size() < 1.5 * viewport.cell_size();
    if is_in_sight && has_beam && figure.beam > 0.0 {
        let beam = robot.beam();
        if viewport.holds(beam.centre) {
            props.above.push(beam);
        }
    }
    props.above.extend(marks(scene, figure, viewport, |mark| !mark.is_over_robot()));
    if is_in_sight {
        if scene.overlays.sides
            && let Some(language) = scene.sides_named_in
        {
            props.above.extend(robot.side_names(language));
        }
        let can_show_number = scene.view == BoardView::Array && robot.size() <= viewport.cell_size();
        props.above.extend(if can_show_number { robot.ring() } else { robot.body() });
        if let Some(time) = figure.dust {
            props.above.extend(robot.dust(time));
        }
        if let Some(time) = figure.sparkles {
            props.above.extend(robot.sparkles(time));
        }
        if let Some(time) = figure.impact {
            props.above.extend(robot.impact(time));
        }
    }
    props.above.extend(marks(scene, figure, viewport, Mark::is_over_robot));
    props
}

/// Returns four masks in the background's colour, which round off the board's corners.
fn corners(viewport: &Viewport, background: Rgb) -> [Prop; 4] {
    let (width, height) = viewport.size();
    let radius = (12.0 * viewport.unit).min(0.5 * viewport.tile as f32).round().max(1.0);
    let near = radius / 2.0;
    let (right, bottom) = (width as f32 - near, height as f32 - near);
    let corner =
        |centre, angle| Prop { angle, tint: background, ..Prop::new(Art::Corner, radius as u32, centre, radius) };
    [corner((near, near), 0.0), corner((right, near), 1.0), corner((right, bottom), 2.0), corner((near, bottom), 3.0)]
}

/// Returns the props of the visible marks that `is_wanted` accepts.
fn marks(scene: &Scene, figure: &Figure, viewport: &Viewport, is_wanted: fn(Mark) -> bool) -> Vec<Prop> {
    let looked_at = scene.looking.map(|side| scene.robot.cell.neighbour(side));
    // The cell that the robot is turning to look at is marked only once the beam has reached it.
    let beam_has_landed = figure.beam_angle.fract() == 0.0 && figure.beam > 0.9;
    let mut props = Vec::new();
    for &(cell, mark) in &scene.marks {
        let is_early = Some(cell) == looked_at && !beam_has_landed;
        let is_hidden = matches!(mark, Mark::LookedAt | Mark::Tried(_)) && (figure.is_gliding || is_early);
        if !is_wanted(mark) || is_hidden || !viewport.shows_whole(cell) {
            continue;
        }
        if let Mark::Side(..) = mark {
            props.extend(side_name(Art::Mark(mark), viewport.place_of(cell), viewport));
        } else {
            let least = least_size(mark, viewport);
            let pixels = (viewport.tile as f32).max(least).round() * mark.span();
            let side = viewport.cell_size().max(least.round()) * mark.span();
            props.push(Prop::new(Art::Mark(mark), pixels as u32, viewport.place_of(cell), side));
        }
    }
    props
}

/// Places a side's name at the foot of the cell with this centre, under the array's number. Returns `None` if the name
/// is out of view, or the cells are too small.
fn side_name(art: Art, (x, y): Point, viewport: &Viewport) -> Option<Prop> {
    let cell_size = viewport.cell_size();
    // An even size and a whole centre keep the letters sharp.
    let size = cell_size.clamp(NAME_SIZES.start * viewport.unit, NAME_SIZES.end * viewport.unit);
    let pixels = (size as u32).next_multiple_of(2);
    // In a small cell the name hangs over the edge, which keeps it clear of the number.
    let drop = (0.5 * cell_size - 0.18 * size).max(0.21 * cell_size + 0.15 * size);
    let centre = (x.round(), (y + drop).round());
    let fits = cell_size >= LEAST_NAMED_CELL * viewport.unit && viewport.holds(centre);
    fits.then(|| Prop::new(art, pixels, centre, pixels as f32))
}

/// Returns the smallest cell, in pixels, for which a mark is drawn to scale.
/// On smaller cells the mark stays this large.
fn least_size(mark: Mark, viewport: &Viewport) -> f32 {
    match mark {
        Mark::Ghost(..) | Mark::Judged(_) => viewport.least_robot(),
        Mark::Coin | Mark::Pin(_) | Mark::Mood(_) => 1.7 * viewport.least_robot(),
        Mark::Name(_) | Mark::Look { .. } => 40.0 * viewport.unit,
        _ => 8.0 * viewport.unit,
    }
}

/// Makes the props of the robot and its effects. Its lengths are in multiples of [`size`](Self::size).
struct RobotProps<'a> {
    figure: &'a Figure,
    centre: Point,
    viewport: &'a Viewport,
}

impl RobotProps<'_> {
    /// Returns the side of the robot's picture in pixels, which is a cell's side unless the cells are tiny.
    fn size(&self) -> f32 {
        self.viewport.cell_size().max(self.viewport.least_robot())
    }

    /// Returns a square prop. The art is drawn twice as fine as it is shown, to stay sharp when it is turned.
    fn prop(&self, art: Art, centre: Point, side: f32) -> Prop {
        let pixels = 2.0 * side * (self.viewport.tile as f32).max(self.viewport.least_robot());
        Prop::new(art, pixels as u32, centre, side * self.size())
    }

    /// Returns the point at this distance from the robot's centre, at an angle in quarter turns.
    fn towards(&self, angle: f32, distance: f32) -> Point {
        on_circle(self.centre, 90.0 * angle, distance * self.size())
    }

    fn beam(&self) -> Prop {
        let Figure { beam_angle, beam, .. } = *self.figure;
        let prop = self.prop(Art::Vacuum(VacuumPart::Beam), self.towards(beam_angle, 0.86), 1.16);
        Prop { angle: beam_angle, opacity: beam, ..prop }
    }

    /// Returns the names of the sides that are in view.
    fn side_names(&self, language: Language) -> Vec<Prop> {
        let name = |side: OwnSide| {
            let centre = on_circle(self.centre, 90.0 * (self.figure.angle + side.angle()), self.viewport.cell_size());
            side_name(Art::SideName(side, language), centre, self.viewport)
        };
        OwnSide::ALL.into_iter().filter_map(name).collect()
    }

    /// Returns the hollow robot of the array view, and any tail lights.
    fn ring(&self) -> Vec<Prop> {
        let ring = Prop {
            angle: self.figure.angle,
            ..self.prop(Art::Vacuum(VacuumPart::Ring(Heading::North)), self.centre, 1.0)
        };
        [ring].into_iter().chain(self.tail_lights()).collect()
    }

    /// Returns the shadow, the brushes, the body and any tail lights, from the bottom up.
    fn body(&self) -> Vec<Prop> {
        let Figure { angle, brushes, .. } = *self.figure;
        let part = |part, centre, side| self.prop(Art::Vacuum(part), centre, side);
        // The light comes from the north, as it does for the walls.
        let mut props = vec![part(VacuumPart::Shadow, self.towards(2.0, 0.07), 1.0)];
        for (x, y) in BRUSHES {
            let hub = self.towards(angle + x.atan2(-y) / FRAC_PI_2, x.hypot(y));
            // Each brush sweeps inwards.
            props.push(Prop { angle: angle - 4.0 * brushes * x.signum(), ..part(VacuumPart::Brush, hub, BRUSH_SIZE) });
        }
        props.push(Prop { angle, ..part(VacuumPart::Body, self.centre, 1.0) });
        props.extend(self.tail_lights());
        props
    }

    fn tail_lights(&self) -> Option<Prop> {
        let Figure { angle, tail_lights: opacity, .. } = *self.figure;
        let lights = self.prop(Art::Vacuum(VacuumPart::TailLights), self.centre, 1.0);
        (opacity > 0.0).then_some(Prop { angle, opacity, ..lights })
    }

    /// Returns the specks of dust, which spiral in from the edges of the cell one after another.
    fn dust(&self, time: f32) -> Vec<Prop> {
        let mut specks = Vec::new();
        for number in 0..DUST_SPECKS {
            let life = 1.6 * time - 0.6 * f32::from(number) / f32::from(DUST_SPECKS);
            if VISIBLE_LIFE.contains(&life) {
                let centre = self.towards(f32::from(number) * GOLDEN_ANGLE - 0.7 * life, 0.66 - 0.38 * life * life);
                let speck = self.prop(Art::Dot, centre, 0.13).scaled((PI * life).sin().sqrt());
                let tint = if number.is_multiple_of(4) { CREAM } else { DIRT };
                specks.push(Prop { tint, ..speck });
            }
        }
        specks
    }

    /// Returns the sparkles, which swell and shrink around the robot one after another.
    fn sparkles(&self, time: f32) -> Vec<Prop> {
        let mut sparkles = Vec::new();
        for number in 0..SPARKLES {
            let life = 1.4 * time - 0.4 * f32::from(number) / f32::from(SPARKLES);
            if VISIBLE_LIFE.contains(&life) {
                let distance = 0.5 + 0.1 * f32::from(number % 3) + 0.15 * life;
                let centre = self.towards(f32::from(number) * GOLDEN_ANGLE + 0.5, distance);
                sparkles.push(self.prop(Art::Sparkle, centre, 0.3).scaled((PI * life).sin()));
            }
        }
        sparkles
    }

    /// Returns the sparks that fly from where the robot backs into a wall.
    fn impact(&self, time: f32) -> impl Iterator<Item = Prop> {
        [-0.75, -0.4, 0.4, 0.75].into_iter().map(move |aside| {
            let centre = self.towards(self.figure.angle + 2.0 + aside, RADIUS + 0.12 + 0.25 * time);
            Prop { tint: AMBER, ..self.prop(Art::Sparkle, centre, 0.3).scaled(1.0 - time) }
        })
    }
}
