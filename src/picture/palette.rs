//! The colours of the board, and of the two themes.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = hex(0xffffff);

    /// Returns this colour with an opacity from 0 to 1.
    pub fn faint(self, opacity: f32) -> Rgba {
        Rgba(self, opacity)
    }

    /// Mixes two colours, going `share` of the way from this one to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u8;
        Self([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel])))
    }
}

/// A colour with its opacity.
#[derive(Clone, Copy)]
pub struct Rgba(pub Rgb, pub f32);

impl From<Rgb> for Rgba {
    fn from(colour: Rgb) -> Self {
        colour.faint(1.0)
    }
}

pub(super) const fn hex(rgb: u32) -> Rgb {
    Rgb([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

/// The colours of the interface in one theme.
#[derive(Debug)]
pub struct Palette {
    pub background: Rgb,
    pub panel: Rgb,
    pub raised: Rgb,
    pub line: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    /// The accent as a colour of text.
    pub accent: Rgb,
    /// The accent as a background behind text.
    pub accent_wash: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub keyword: Rgb,
    /// The colour of the code that reads a cell. It matches [`READ`] on the board.
    pub read: Rgb,
}

/// The colours of a room's walls, which follow the theme.
pub struct RoomColours {
    pub brick: Rgb,
    /// The joints between bricks, and the shadow under furniture.
    pub mortar: Rgb,
    /// The part of an outer wall's cell that lies beyond its bricks.
    pub outside: Rgb,
}

// These colours are the same in both themes.
pub const AMBER: Rgb = hex(0xffb74d);
pub const INK: Rgb = hex(0x141c2e);
pub const CREAM: Rgb = hex(0xfff1d6);
/// The robot's casing.
pub const SHELL: Rgb = hex(0xf4f6fb);
/// Floor that is still dirty.
pub const DUST: Rgb = hex(0x9d9ba1);
/// The crumbs on dirty floor.
pub const DIRT: Rgb = hex(0x453d3f);
pub const FLUFF: Rgb = hex(0xdcd8de);
/// The trail of a forward move.
pub const FORWARD: Rgb = hex(0x3479a8);
/// The part of a timeline that has been played.
pub const PLAYED: Rgb = hex(0x4fb3dd);
/// The trail of a backward move.
pub const BACKWARD: Rgb = hex(0xd13c87);
/// The frame of the cell that a line of code reads.
pub const READ: Rgb = hex(0x12c2f0);
/// The numbers of the cleaning order.
pub const ORDER: Rgb = hex(0x505b7a);
pub const RIGHT: Rgb = hex(0x14803c);
pub const WRONG: Rgb = hex(0xc62828);

/// The gradient that colours cleaned floor, from the first cell cleaned to the last.
const RAMP: [Rgb; 3] = [hex(0xffe6b5), hex(0xe2f2d2), hex(0xbfe5f7)];

/// Returns the colour `share` of the way along the cleaning order's gradient, where `share` is from 0 to 1.
pub fn ramp(share: f32) -> Rgb {
    let place = share * (RAMP.len() - 1) as f32;
    RAMP[place.floor() as usize].towards(RAMP[place.ceil() as usize], place.fract())
}

const DARK: Palette = Palette {
    background: hex(0x171a26),
    panel: hex(0x202536),
    raised: hex(0x2f3650),
    line: hex(0x3f4765),
    text: hex(0xeef1f8),
    muted: hex(0xa9b1c8),
    accent: AMBER,
    accent_wash: hex(0x3b3120),
    good: hex(0x6fdc9a),
    bad: hex(0xff9494),
    keyword: hex(0xc4adff),
    read: hex(0x3fdcff),
};

const LIGHT: Palette = Palette {
    background: hex(0xf5f7fb),
    panel: hex(0xffffff),
    raised: hex(0xdbe1ef),
    line: hex(0x9aa4bf),
    text: hex(0x0b0e18),
    muted: hex(0x363e56),
    accent: hex(0x7d3f00),
    accent_wash: hex(0xffefd2),
    good: hex(0x0f6b32),
    bad: hex(0xb01e1e),
    keyword: hex(0x5b2fc2),
    read: hex(0x00618f),
};

const EVENING: RoomColours = RoomColours { brick: hex(0x4b5784), mortar: hex(0x262b48), outside: hex(0x1f2435) };
const DAYLIGHT: RoomColours = RoomColours { brick: hex(0x515d88), mortar: hex(0x2f3758), outside: hex(0xe7ebf4) };

impl Theme {
    pub const ALL: [Self; 2] = [Self::Dark, Self::Light];

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
        }
    }

    /// Returns the colours of a room's walls.
    pub fn room_colours(self) -> &'static RoomColours {
        match self {
            Self::Dark => &EVENING,
            Self::Light => &DAYLIGHT,
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns WCAG 2's contrast ratio, which depends on greyscale luminance alone.
    fn contrast(a: Rgb, b: Rgb) -> f64 {
        let luminance = |Rgb(channels): Rgb| {
            let [r, g, b] = channels.map(|channel| match f64::from(channel) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn text_has_a_contrast_of_4_5_on_every_surface() {
        assert!((contrast(hex(0), Rgb::WHITE) - 21.0).abs() < 1e-9);
        for p in Theme::ALL.map(Theme::palette) {
            let mut pairs = vec![(INK, AMBER), (Rgb::WHITE, INK), (INK, DUST)];
            pairs.extend(RAMP.map(|clean| (ORDER, clean)));
            for text in [p.text, p.muted, p.accent, p.good, p.bad, p.keyword, p.read] {
                pairs.extend([p.background, p.panel, p.raised, p.accent_wash].map(|under| (text, under)));
            }
            for (text, under) in pairs {
                assert!(contrast(text, under) >= 4.5, "{text:?} on {under:?}");
            }
        }
    }

    #[test]
    fn tiles_differ_in_greyscale() {
        for (home, clean) in Theme::ALL.into_iter().flat_map(|theme| RAMP.map(|clean| (theme.room_colours(), clean))) {
            for (a, b) in [(home.brick, DUST), (DUST, clean), (FORWARD, clean), (BACKWARD, clean)] {
                assert!(contrast(a, b) >= 2.0, "{a:?} beside {b:?}");
            }
        }
    }
}
