//! Measures the window, and defines the sizes of text and of spaces.
//!
//! Layouts are written in **units**. The **zoom** is the number of logical pixels to a unit, and it grows with the
//! window and with the chosen size of text. A window with few units is **cramped**, and gets smaller sizes than a
//! **roomy** one. A phone has layouts of its own, **upright** and **sideways**.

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
/// The least space that the usual layout fits in, in units: half of 1920 × 1080.
const LEAST_LAYOUT: Vec2 = Vec2::new(960.0, 540.0);
/// The least space for a layout that has no bars.
const LEAST_BARE_LAYOUT: Vec2 = Vec2::new(580.0, 430.0);
/// In a larger window than this, the zoom grows.
const USUAL_LAYOUT: Vec2 = Vec2::new(1280.0, 720.0);
/// With less width or height than this, the window is cramped.
const LEAST_ROOMY_LAYOUT: Vec2 = Vec2::new(1200.0, 680.0);
/// The least space for an upright phone's layout, which has the panel under the board.
const LEAST_UPRIGHT_LAYOUT: Vec2 = Vec2::new(360.0, 540.0);
/// On a larger upright screen than this, the zoom grows.
const USUAL_UPRIGHT_LAYOUT: Vec2 = Vec2::new(420.0, 760.0);
/// The least space for a sideways phone's layout, which has the panel beside the board, and bars of one line.
const LEAST_SIDEWAYS_LAYOUT: Vec2 = Vec2::new(660.0, 300.0);
/// A window that is lower than this many logical pixels, and not upright, counts as a sideways phone.
const MOST_SIDEWAYS_HEIGHT: f32 = 480.0;
/// A finger that travels further than this many units is dragging, not tapping.
pub const FINGER_SLACK: f32 = 12.0;
/// The zoom grows by steps of this size, since each size of text has its glyphs drawn anew.
const ZOOM_STEP: f32 = 0.125;
/// The finer step for a zoom that is limited by what fits.
const FINE_ZOOM_STEP: f32 = ZOOM_STEP / 4.0;
const LEAST_ZOOM: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>().init_resource::<HasBareLayout>();
    app.add_systems(Update, measure.after(Phase::Scenes).before(Phase::Frame));
}

/// The font sizes in units, from the smallest to the largest.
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

/// The gaps and paddings in units, from the smallest to the largest, and then two heights.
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

/// The sizes for a panel that is to be read from the back of a room.
const LARGE: (TextSizes, Spaces) = (
    TextSizes {
        caption: 19.0,
        small: 20.0,
        control: 21.0,
        body: 22.0,
        lead: 24.0,
        heading: 28.0,
        figure: 40.0,
        display: 64.0,
    },
    ROOMY.1,
);

/// Returns the largest sizes at which the flowchart or a solution fits a column of this width.
pub(super) fn sizes_filling(width: f32) -> (&'static TextSizes, &'static Spaces) {
    let (text, space) = match width {
        560.0.. => &LARGE,
        450.0.. => &ROOMY,
        _ => &CRAMPED,
    };
    (text, space)
}

/// The window, as the layout sees it.
#[derive(Resource, Default, PartialEq)]
pub struct Screen {
    /// The window's size in units.
    pub size: Vec2,
    /// The physical pixels to a unit.
    pub unit: f32,
    /// The physical pixels to a logical pixel.
    pub scale_factor: f32,
    /// The size that text is shown at, in per cent. In a small window it is less than the user chose.
    pub text_size: u16,
    /// The largest size of text that fits the window, in per cent.
    pub largest_text_size: u16,
    /// Whether the window fills the screen.
    pub is_full: bool,
    /// Whether the window is narrow and tall, like a phone held upright.
    pub is_upright: bool,
    /// Whether the window is very low, like a phone held sideways.
    pub is_sideways: bool,
}

/// Whether the screen has no bars and no dialog, which leaves space for larger text.
#[derive(Resource, Default, PartialEq)]
pub struct HasBareLayout(pub bool);

/// The action that goes to the next smaller or larger size of text, from the size that is shown.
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
        let shown_size = size.min(largest_text_size);
        world.resource_mut::<Screen>().text_size = shown_size;
        let id = if shown_size == size {
            "text-size"
        } else if world.resource::<HasBareLayout>().0 {
            "text-size-fills-window"
        } else {
            "text-size-held-back"
        };
        tell(world, say!(language(world), id, percent = u64::from(shown_size)));
    }
}

impl Screen {
    /// Tests whether the screen is too low for the usual layout.
    pub fn is_low(&self) -> bool {
        self.size.y < LEAST_LAYOUT.y
    }

    /// Tests whether the screen has a phone's layout, which assumes fingers, and no keys or mouse.
    pub fn is_a_phone(&self) -> bool {
        self.is_upright || self.is_sideways
    }

    /// Returns a pointer's position in physical pixels.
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

/// Chooses the layout and the zoom for the window's size, and updates [`Screen`].
fn measure(
    window: Single<&Window>,
    settings: Res<Settings>,
    has_bare_layout: Res<HasBareLayout>,
    mut screen: ResMut<Screen>,
    mut ui_scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
) {
    let is_upright = window.width() < window.height() && window.width() < LEAST_WINDOW.x;
    let is_sideways = !is_upright && window.height() < MOST_SIDEWAYS_HEIGHT;
    let usual_layout = if is_upright { USUAL_UPRIGHT_LAYOUT } else { USUAL_LAYOUT };
    let least_layout = if is_upright {
        LEAST_UPRIGHT_LAYOUT
    } else if is_sideways {
        LEAST_SIDEWAYS_LAYOUT
    } else {
        LEAST_LAYOUT
    };
    // This gives the largest zoom, in whole steps, at which a layout fits the window.
    let zoom_to_fit = |layout: Vec2, step: f32| ((window.size() / layout).min_element() / step).floor() * step;

    // The usual zoom is that of text at 100 per cent. It is above 1 in a large window, and below 1 in a small frame.
    let growth = zoom_to_fit(usual_layout, ZOOM_STEP).max(1.0);
    let usual_zoom = growth.min(zoom_to_fit(least_layout, FINE_ZOOM_STEP)).max(LEAST_ZOOM);

    let is_bare = has_bare_layout.0 && !is_upright && !is_sideways;
    let needed_layout = if is_bare { LEAST_BARE_LAYOUT } else { least_layout };
    let largest_zoom = zoom_to_fit(needed_layout, FINE_ZOOM_STEP).max(usual_zoom);
    let zoom = largest_zoom.min(usual_zoom * f32::from(settings.text_size) / 100.0);

    let in_per_cent = |zoom: f32| (100.0 * zoom / usual_zoom).round() as u16;
    let unit = zoom * window.scale_factor();
    if unit != screen.unit {
        ui_scale.0 = zoom;
        // Bevy would otherwise keep the glyphs of every size that it has ever drawn.
        atlases.clear();
    }
    screen.set_if_neq(Screen {
        size: window.physical_size().as_vec2() / unit,
        unit,
        scale_factor: window.scale_factor(),
        text_size: in_per_cent(zoom),
        largest_text_size: in_per_cent(largest_zoom),
        is_full: window.mode != WindowMode::Windowed,
        is_upright,
        is_sideways,
    });
}

/// Returns a node's rectangle in the window, in physical pixels.
pub fn area_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size)
}
