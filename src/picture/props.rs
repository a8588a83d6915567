//! Lists a board's props: the robot, the marks, the effects, and everything else but tiles, laid trail and numbers.

use super::art::Art;
use super::canvas::{Point, on_circle};
use super::mark::Mark;
use super::motion::Figure;
use super::palette::{AMBER, CREAM, DIRT, Rgb, Theme};
use super::scene::Scene;
use super::tiler::dusty_floor;
use super::trail::{self, Stripe};
use super::vacuum::{BRUSH_SIZE, BRUSHES, RADIUS, VacuumPart};
use super::viewport::Viewport;
use std::f32::consts::{FRAC_PI_2, PI};
use std::ops::Range;

const DUST_SPECKS: u8 = 14;
const SPARKLES: u8 = 7;
/// The golden angle in quarter turns. Its successive multiples spread evenly around a circle.
const GOLDEN_ANGLE: f32 = 1.528;
/// A speck or a sparkle shows during this part of its life. Outside it, it would be too small to see.
const VISIBLE_LIFE: Range<f32> = 0.02..0.98;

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
        let art = Art::Tile(dusty_floor(&scene.room, cell), theme);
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
    if is_in_sight && figure.beam > 0.0 && robot.size() < 1.5 * viewport.cell_size() {
        let beam = robot.beam();
        if viewport.holds(beam.centre) {
            props.above.push(beam);
        }
    }
    props.above.extend(marks(scene, figure, viewport, |mark| !mark.is_over_robot()));
    if is_in_sight {
        props.above.extend(robot.body(scene.has_stopped && figure.tail_lights == 0.0));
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
        if is_wanted(mark) && !is_hidden && viewport.shows_whole(cell) {
            let least = least_size(mark, viewport);
            let pixels = (viewport.tile as f32).max(least).round() * mark.span();
            let side = viewport.cell_size().max(least.round()) * mark.span();
            props.push(Prop::new(Art::Mark(mark), pixels as u32, viewport.place_of(cell), side));
        }
    }
    props
}

/// Returns the smallest cell, in pixels, for which a mark is drawn to scale.
/// On smaller cells the mark stays this large.
fn least_size(mark: Mark, viewport: &Viewport) -> f32 {
    match mark {
        Mark::Ghost(..) | Mark::Judged(_) => viewport.least_robot(),
        Mark::Coin | Mark::Pin(_) => 1.7 * viewport.least_robot(),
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

    /// Returns the shadow, the brushes, the body and any tail lights, from the bottom up.
    fn body(&self, is_resting: bool) -> Vec<Prop> {
        let Figure { angle, brushes, tail_lights, .. } = *self.figure;
        let part = |part, centre, side| self.prop(Art::Vacuum(part), centre, side);
        // The light comes from the north, as it does for the walls.
        let mut props = vec![part(VacuumPart::Shadow, self.towards(2.0, 0.07), 1.0)];
        for (x, y) in BRUSHES {
            let hub = self.towards(angle + x.atan2(-y) / FRAC_PI_2, x.hypot(y));
            // Each brush sweeps inwards.
            props.push(Prop { angle: angle - 4.0 * brushes * x.signum(), ..part(VacuumPart::Brush, hub, BRUSH_SIZE) });
        }
        props.push(Prop { angle, ..part(VacuumPart::Body { is_resting }, self.centre, 1.0) });
        if tail_lights > 0.0 {
            props.push(Prop { angle, opacity: tail_lights, ..part(VacuumPart::TailLights, self.centre, 1.0) });
        }
        props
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
