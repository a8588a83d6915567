//! The scale of sizes, and how many pixels a unit of it takes.

use crate::app::simulation::Phase;
use crate::app::state::settings::Settings;
use bevy::picking::pointer::Location;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::WindowMode;

/// The smallest window, in logical pixels.
pub const LEAST_WINDOW: Vec2 = Vec2::new(960.0, 600.0);
/// The least space that the layout fits, in units: half of 1920 × 1080.
const LEAST_LAYOUT: Vec2 = Vec2::new(960.0, 540.0);
/// In a larger window than this, everything grows.
const USUAL_LAYOUT: Vec2 = Vec2::new(1280.0, 720.0);
const LEAST_ROOMY_LAYOUT: Vec2 = Vec2::new(1200.0, 680.0);
/// A phone held upright has a layout of its own, with the panel under the board.
const LEAST_UPRIGHT_LAYOUT: Vec2 = Vec2::new(360.0, 540.0);
const USUAL_UPRIGHT_LAYOUT: Vec2 = Vec2::new(420.0, 760.0);
/// Text grows by steps, since each size has its glyphs drawn anew.
const ZOOM_STEP: f32 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().add_systems(Update, measure.before(Phase::Frame));
}

pub struct TextSizes {
    pub caption: f32,
    pub small: f32,
    pub control: f32,
    pub body: f32,
    pub lead: f32,
    pub heading: f32,
    pub figure: f32,
    pub display: f32,
    pub giant: f32,
}

pub struct Spaces {
    pub hair: f32,
    pub tight: f32,
    pub snug: f32,
    pub gap: f32,
    pub inset: f32,
    pub wide: f32,
    /// The height of a button.
    pub control: f32,
    /// The height of the top bar.
    pub bar: f32,
}

const CRAMPED: (TextSizes, Spaces) = (
    TextSizes {
        caption: 12.0,
        small: 13.0,
        control: 14.0,
        body: 14.0,
        lead: 15.0,
        heading: 17.0,
        figure: 30.0,
        display: 46.0,
        giant: 104.0,
    },
    Spaces { hair: 2.0, tight: 4.0, snug: 6.0, gap: 8.0, inset: 12.0, wide: 16.0, control: 30.0, bar: 41.0 },
);
const ROOMY: (TextSizes, Spaces) = (
    TextSizes {
        caption: 13.0,
        small: 14.0,
        control: 15.0,
        body: 16.0,
        lead: 17.0,
        heading: 21.0,
        figure: 40.0,
        display: 64.0,
        giant: 150.0,
    },
    Spaces { hair: 2.0, tight: 6.0, snug: 8.0, gap: 12.0, inset: 18.0, wide: 20.0, control: 34.0, bar: 52.0 },
);

/// The window, as the layout sees it.
#[derive(Resource, Default, PartialEq)]
pub struct Screen {
    /// In units.
    pub size: Vec2,
    /// Physical pixels to a unit.
    pub unit: f32,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    /// The window is too small for the chosen text size.
    pub holds_text_back: bool,
    pub is_full: bool,
    pub is_upright: bool,
}

impl Screen {
    pub fn is_cramped(&self) -> bool {
        self.size.cmplt(LEAST_ROOMY_LAYOUT).any()
    }

    pub fn sizes(&self) -> (&'static TextSizes, &'static Spaces) {
        let (text, space) = if self.is_cramped() { &CRAMPED } else { &ROOMY };
        (text, space)
    }
}

fn measure(
    window: Single<&Window>,
    settings: Res<Settings>,
    mut screen: ResMut<Screen>,
    mut ui_scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
) {
    let in_steps = |zoom: f32| (zoom / ZOOM_STEP).floor() * ZOOM_STEP;
    let is_upright = window.width() < window.height() && window.width() < LEAST_WINDOW.x;
    let (least, usual) =
        if is_upright { (LEAST_UPRIGHT_LAYOUT, USUAL_UPRIGHT_LAYOUT) } else { (LEAST_LAYOUT, USUAL_LAYOUT) };
    let growth = in_steps((window.size() / usual).min_element()).max(1.0);
    let wanted = in_steps(growth * f32::from(settings.text_size) / 100.0);
    let fitting = (window.size() / least).min_element();
    // In a small frame or on a phone held sideways, every pixel counts.
    let fitting = if fitting < 1.0 { in_steps(4.0 * fitting) / 4.0 } else { in_steps(fitting) };
    let zoom = wanted.min(fitting).max(0.25);
    let unit = zoom * window.scale_factor();
    if unit != screen.unit {
        ui_scale.0 = zoom;
        // Bevy keeps the glyphs of every size that it has ever drawn.
        atlases.clear();
    }
    screen.set_if_neq(Screen {
        size: window.physical_size().as_vec2() / unit,
        unit,
        scale_factor: window.scale_factor(),
        holds_text_back: zoom < wanted,
        is_full: window.mode != WindowMode::Windowed,
        is_upright,
    });
}

/// Where a node is in the window, in physical pixels.
pub fn area_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size)
}

impl Screen {
    /// In physical pixels.
    pub fn point(&self, pointer: &Location) -> Vec2 {
        pointer.position * self.scale_factor
    }
}
