//! Everything on a board but its tiles, its trail and its numbers, as pictures to place.

use super::art::Art;
use super::canvas::{Point, on_circle};
use super::mark::Mark;
use super::motion::Figure;
use super::palette::{AMBER, CREAM, DIRT, Rgb, Theme};
use super::scene::Scene;
use super::trail::{self, Stripe};
use super::vacuum::{BRUSH_SIZE, BRUSHES, Part, RADIUS};
use super::viewport::Viewport;
use std::f32::consts::{FRAC_PI_2, PI};

const DUST_SPECKS: u8 = 14;
const SPARKLES: u8 = 7;
/// Successive multiples of it, in quarter turns, spread evenly round a circle.
const GOLDEN_ANGLE: f32 = 1.528;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub art: Art,
    /// The size at which its art is drawn.
    pub pixels: u32,
    /// In pixels from the board's top left corner.
    pub centre: Point,
    pub size: Point,
    /// In quarter turns clockwise.
    pub angle: f32,
    pub tint: Rgb,
    pub opacity: f32,
}

/// From the bottom layer to the top.
#[derive(Default)]
pub struct Props {
    /// These lie under the trail and the numbers.
    pub on_floor: Vec<Prop>,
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

pub fn props(scene: &Scene, figure: &Figure, viewport: &Viewport, theme: Theme) -> Props {
    let mut props = Props::default();
    let cell = scene.robot.cell;
    if figure.dirt > 0.0 && viewport.shows_whole(cell) {
        let art = Art::Tile(scene.dusty_look(cell), theme);
        let dirt = Prop::new(art, viewport.tile, viewport.place_of(cell), viewport.cell_size());
        props.on_floor.push(Prop { opacity: figure.dirt, ..dirt });
    }
    if let Some((act, share)) = figure.travel {
        props.on_floor.extend(trail::growing(scene, act, share, viewport).into_iter().map(Prop::of_stripe));
    }
    props.above.extend(corners(viewport, theme.palette().background));

    let robot = Robot { figure, centre: viewport.place(figure.row, figure.col), viewport };
    let is_in_sight = viewport.holds(robot.centre);
    // A robot much larger than its cell would shine past the next one.
    if is_in_sight && figure.beam > 0.0 && robot.size() < 1.5 * viewport.cell_size() {
        props.above.extend(Some(robot.beam()).filter(|beam| viewport.holds(beam.centre)));
    }
    props.above.extend(marks(scene, figure, viewport, false));
    if is_in_sight {
        props.above.extend(robot.body(scene.has_stopped && figure.tail_lights == 0.0));
        props.above.extend(figure.dust.into_iter().flat_map(|time| robot.dust(time)));
        props.above.extend(figure.sparkles.into_iter().flat_map(|time| robot.sparkles(time)));
        props.above.extend(figure.impact.into_iter().flat_map(|time| robot.impact(time)));
    }
    props.above.extend(marks(scene, figure, viewport, true));
    props
}

fn corners(viewport: &Viewport, background: Rgb) -> [Prop; 4] {
    let (width, height) = viewport.size();
    let radius = (12.0 * viewport.unit).min(0.5 * viewport.tile as f32).round().max(1.0);
    let near = radius / 2.0;
    let (right, bottom) = (width as f32 - near, height as f32 - near);
    let corner =
        |centre, angle| Prop { angle, tint: background, ..Prop::new(Art::Corner, radius as u32, centre, radius) };
    [corner((near, near), 0.0), corner((right, near), 1.0), corner((right, bottom), 2.0), corner((near, bottom), 3.0)]
}

fn marks(scene: &Scene, figure: &Figure, viewport: &Viewport, is_over_robot: bool) -> Vec<Prop> {
    let looked_at = scene.looking.map(|side| scene.robot.cell.neighbour(side));
    // What the robot is turning to look at is marked once the beam has reached it.
    let beam_has_landed = figure.beam_angle.fract() == 0.0 && figure.beam > 0.9;
    let marks = scene.marks.iter().filter(|(cell, mark)| {
        let is_early = Some(*cell) == looked_at && !beam_has_landed;
        let is_hidden = matches!(mark, Mark::LookedAt | Mark::Tried(_)) && (figure.is_gliding || is_early);
        mark.is_over_robot() == is_over_robot && !is_hidden && viewport.shows_whole(*cell)
    });
    let prop = |&(cell, mark): &(_, Mark)| {
        let least = match mark {
            Mark::Ghost(..) | Mark::Judged(_) => viewport.least_robot(),
            Mark::Coin | Mark::Pin(_) => 1.7 * viewport.least_robot(),
            Mark::Name(_) | Mark::Look { .. } => 40.0 * viewport.unit,
            _ => 8.0 * viewport.unit,
        };
        let pixels = (viewport.tile as f32).max(least).round() * mark.span();
        let side = viewport.cell_size().max(least.round()) * mark.span();
        Prop::new(Art::Mark(mark), pixels as u32, viewport.place_of(cell), side)
    };
    marks.map(prop).collect()
}

struct Robot<'a> {
    figure: &'a Figure,
    centre: Point,
    viewport: &'a Viewport,
}

impl Robot<'_> {
    fn size(&self) -> f32 {
        self.viewport.cell_size().max(self.viewport.least_robot())
    }

    /// `side` is in robots. The art is drawn twice as fine as it is shown, to stay sharp when it is turned.
    fn prop(&self, art: Art, centre: Point, side: f32) -> Prop {
        let pixels = 2.0 * side * (self.viewport.tile as f32).max(self.viewport.least_robot());
        Prop::new(art, pixels as u32, centre, side * self.size())
    }

    /// The point this many robots away in this direction.
    fn towards(&self, angle: f32, distance: f32) -> Point {
        on_circle(self.centre, 90.0 * angle, distance * self.size())
    }

    fn beam(&self) -> Prop {
        let Figure { beam_angle, beam, .. } = *self.figure;
        let prop = self.prop(Art::Vacuum(Part::Beam), self.towards(beam_angle, 0.86), 1.16);
        Prop { angle: beam_angle, opacity: beam, ..prop }
    }

    fn body(&self, is_resting: bool) -> Vec<Prop> {
        let Figure { angle, brushes, tail_lights, .. } = *self.figure;
        let part = |part, centre, side| self.prop(Art::Vacuum(part), centre, side);
        // The light comes from the north, as it does for the walls.
        let mut props = vec![part(Part::Shadow, self.towards(2.0, 0.07), 1.0)];
        for (x, y) in BRUSHES {
            let hub = self.towards(angle + x.atan2(-y) / FRAC_PI_2, x.hypot(y));
            // Each sweeps inwards.
            props.push(Prop { angle: angle - 4.0 * brushes * x.signum(), ..part(Part::Brush, hub, BRUSH_SIZE) });
        }
        props.push(Prop { angle, ..part(Part::Body { is_resting }, self.centre, 1.0) });
        if tail_lights > 0.0 {
            props.push(Prop { angle, opacity: tail_lights, ..part(Part::TailLights, self.centre, 1.0) });
        }
        props
    }

    /// Specks spiral in from the edges of the cell, each in its own time.
    fn dust(&self, time: f32) -> impl Iterator<Item = Prop> {
        (0..DUST_SPECKS).filter_map(move |number| {
            let time = 1.6 * time - 0.6 * f32::from(number) / f32::from(DUST_SPECKS);
            let centre = self.towards(f32::from(number) * GOLDEN_ANGLE - 0.7 * time, 0.66 - 0.38 * time * time);
            let speck = self.prop(Art::Dot, centre, 0.13).scaled((PI * time).sin().sqrt());
            let tint = if number.is_multiple_of(4) { CREAM } else { DIRT };
            (0.02..0.98).contains(&time).then_some(Prop { tint, ..speck })
        })
    }

    fn sparkles(&self, time: f32) -> impl Iterator<Item = Prop> {
        (0..SPARKLES).filter_map(move |number| {
            let time = 1.4 * time - 0.4 * f32::from(number) / f32::from(SPARKLES);
            let distance = 0.5 + 0.1 * f32::from(number % 3) + 0.15 * time;
            let centre = self.towards(f32::from(number) * GOLDEN_ANGLE + 0.5, distance);
            (0.02..0.98).contains(&time).then(|| self.prop(Art::Sparkle, centre, 0.3).scaled((PI * time).sin()))
        })
    }

    /// Sparks fly from where it backs into the wall.
    fn impact(&self, time: f32) -> impl Iterator<Item = Prop> {
        [-0.75, -0.4, 0.4, 0.75].into_iter().map(move |aside| {
            let centre = self.towards(self.figure.angle + 2.0 + aside, RADIUS + 0.12 + 0.25 * time);
            Prop { tint: AMBER, ..self.prop(Art::Sparkle, centre, 0.3).scaled(1.0 - time) }
        })
    }
}
