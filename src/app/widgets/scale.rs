//! The scale of sizes, and how many pixels a unit of it takes.

use crate::app::state::Way;
use crate::app::state::action::{Perform, PerformActions};
use crate::app::state::settings::{Preference, Settings, TEXT_SIZES, language};
use crate::app::state::status::tell;
use crate::simulation::Phase;
use crate::words::messages::say;
use bevy::picking::pointer::Location;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::WindowMode;

/// The smallest window, in logical pixels.
pub const LEAST_WINDOW: Vec2 = Vec2::new(960.0, 600.0);
/// The least space that the layout fits, in units: half of 1920 × 1080.
const LEAST_LAYOUT: Vec2 = Vec2::new(960.0, 540.0);
/// The same for a layout that has no bars.
const LEAST_BARE_LAYOUT: Vec2 = Vec2::new(580.0, 430.0);
/// In a larger window than this, everything grows.
const USUAL_LAYOUT: Vec2 = Vec2::new(1280.0, 720.0);
const LEAST_ROOMY_LAYOUT: Vec2 = Vec2::new(1200.0, 680.0);
/// A phone held upright has a layout of its own, with the panel under the board.
const LEAST_UPRIGHT_LAYOUT: Vec2 = Vec2::new(360.0, 540.0);
const USUAL_UPRIGHT_LAYOUT: Vec2 = Vec2::new(420.0, 760.0);
/// So has one held sideways, with the panel beside the board and bars of one line.
const LEAST_SIDEWAYS_LAYOUT: Vec2 = Vec2::new(660.0, 300.0);
const MOST_SIDEWAYS_HEIGHT: f32 = 480.0;
/// A finger that travels further than this many units is dragging, not tapping.
pub const FINGER_SLACK: f32 = 12.0;
/// Text grows by steps, since each size has its glyphs drawn anew.
const ZOOM_STEP: f32 = 0.125;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().init_resource::<NeedsLittleSpace>();
    app.add_systems(Update, measure.after(Phase::Scenes).before(Phase::Frame));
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
    /// In per cent: the size that the text has, which in a small window is less than was chosen, and the most that fits.
    pub text_size: u16,
    pub largest_text_size: u16,
    pub is_full: bool,
    pub is_upright: bool,
    pub is_sideways: bool,
}

/// What is on screen has no bars and no dialog, so its text can be larger.
#[derive(Resource, Default, PartialEq)]
pub struct NeedsLittleSpace(pub bool);

/// To the next size from the one that is seen.
#[derive(PartialEq)]
pub struct ResizeText(pub Way);

impl Perform for ResizeText {
    fn perform(&self, world: &mut World) {
        let Screen { text_size, largest_text_size, .. } = *world.resource();
        let size = match self.0 {
            Way::Back => TEXT_SIZES.into_iter().rfind(|size| *size < text_size).unwrap_or(TEXT_SIZES[0]),
            Way::Forward => TEXT_SIZES.into_iter().find(|size| *size > text_size).unwrap_or(text_size),
        };
        world.perform(Preference::TextSize(size));
        let seen = size.min(largest_text_size);
        world.resource_mut::<Screen>().text_size = seen;
        let id = match world.resource::<NeedsLittleSpace>() {
            _ if seen == size => "text-size",
            NeedsLittleSpace(true) => "text-size-fills-window",
            NeedsLittleSpace(false) => "text-size-held-back",
        };
        tell(world, say!(language(world), id, percent = u64::from(seen)));
    }
}

impl Screen {
    /// It is lower than the usual layout can be.
    pub fn is_low(&self) -> bool {
        self.size.y < LEAST_LAYOUT.y
    }

    /// It has fingers, and no keys or pointer.
    pub fn is_a_phone(&self) -> bool {
        self.is_upright || self.is_sideways
    }

    /// In physical pixels.
    pub fn point(&self, pointer: &Location) -> Vec2 {
        pointer.position * self.scale_factor
    }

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
    needs_little: Res<NeedsLittleSpace>,
    mut screen: ResMut<Screen>,
    mut ui_scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
) {
    let in_steps = |zoom: f32| (zoom / ZOOM_STEP).floor() * ZOOM_STEP;
    let is_upright = window.width() < window.height() && window.width() < LEAST_WINDOW.x;
    let is_sideways = !is_upright && window.height() < MOST_SIDEWAYS_HEIGHT;
    let (least, usual) = match (is_upright, is_sideways) {
        (true, _) => (LEAST_UPRIGHT_LAYOUT, USUAL_UPRIGHT_LAYOUT),
        (_, true) => (LEAST_SIDEWAYS_LAYOUT, USUAL_LAYOUT),
        _ => (LEAST_LAYOUT, USUAL_LAYOUT),
    };
    let growth = in_steps((window.size() / usual).min_element()).max(1.0);
    let fitting = |least: Vec2| in_steps(4.0 * (window.size() / least).min_element()) / 4.0;
    // In a small frame, even the usual size is made smaller.
    let usual_zoom = growth.min(fitting(least)).max(0.25);
    let least = if needs_little.0 && !is_upright && !is_sideways { LEAST_BARE_LAYOUT } else { least };
    let largest_zoom = fitting(least).max(usual_zoom);
    let zoom = largest_zoom.min(usual_zoom * f32::from(settings.text_size) / 100.0);
    let [text_size, largest_text_size] = [zoom, largest_zoom].map(|zoom| (100.0 * zoom / usual_zoom).round() as u16);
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
        text_size,
        largest_text_size,
        is_full: window.mode != WindowMode::Windowed,
        is_upright,
        is_sideways,
    });
}

/// Where a node is in the window, in physical pixels.
pub fn area_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size)
}
