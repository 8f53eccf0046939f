//! A colour in a theme.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use serde::Deserialize;

/// An outline has this share of the light of what it goes round. `shapes.wgsl` has the same number.
const OUTLINE_SHADE: f32 = 0.13;

/// A colour written as `#rrggbb`, which both Bevy and egui can use.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Deref)]
#[serde(try_from = "String")]
pub(crate) struct ThemeColour(pub(crate) LinearRgba);

impl ThemeColour {
    /// The colour `0xrrggbb`.
    pub(crate) fn from_rgb(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(Srgba::rgb_u8(red, green, blue).into())
    }

    /// The ratio that the Web Content Accessibility Guidelines define.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let one = self.luminance() + 0.05;
        let other = other.luminance() + 0.05;
        one.max(other) / one.min(other)
    }

    /// The colour of an outline round something of this colour.
    pub(crate) fn outline(self) -> Self {
        Self((self.0 * OUTLINE_SHADE).with_alpha(self.alpha))
    }

    /// The same colour in a warm shade, as for a button's lip.
    pub(crate) fn shaded(self, share: f32) -> Self {
        self.mix(Self::from_rgb(0x9a5a22), share)
    }

    /// Blends as a painter would, and not as light does.
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        Self(Srgba::from(self.0).mix(&other.0.into(), share).into())
    }
}

impl TryFrom<String> for ThemeColour {
    type Error = bevy::color::HexColorError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        Srgba::hex(hex).map(|colour| Self(colour.into()))
    }
}

impl From<ThemeColour> for Color32 {
    fn from(colour: ThemeColour) -> Self {
        let [red, green, blue, alpha] = Srgba::from(colour.0).to_u8_array();
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}
