//! The sections of a theme's file.

use serde::Deserialize;

use super::colour::ThemeColour;
use crate::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MenuTheme {
    pub(crate) ground: ThemeColour,
    pub(crate) panel: ThemeColour,
    pub(crate) button: ThemeColour,
    pub(crate) outline: ThemeColour,
    pub(crate) text: ThemeColour,
    pub(crate) muted: ThemeColour,
    /// The accent fills whatever has the focus.
    pub(crate) accent: ThemeColour,
    pub(crate) on_accent: ThemeColour,
    pub(crate) record: ThemeColour,
    pub(crate) danger: ThemeColour,
    chart: Option<ThemeColour>,
    banner: Option<ThemeColour>,
    pub(crate) corner_radius: u8,
    /// The height of the darker edge under each slab.
    #[serde(default)]
    pub(crate) lip: u8,
}

impl MenuTheme {
    pub(crate) fn has_round_corners(&self) -> bool {
        self.corner_radius > 0
    }

    /// The colour of bars and lines.
    pub(crate) fn chart(&self) -> ThemeColour {
        self.chart.unwrap_or(self.accent)
    }

    /// The colour of the cloth behind a heading.
    pub(crate) fn banner(&self) -> ThemeColour {
        self.banner.unwrap_or(self.chart())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardTheme {
    pub(crate) tiles: [ThemeColour; 2],
    pub(crate) wall: ThemeColour,
    /// With a side, walls have height.
    pub(crate) wall_side: Option<ThemeColour>,
    /// The colour of tunnels, and of the `portal` twist.
    pub(crate) portal: ThemeColour,
    pub(crate) fog: ThemeColour,
    pub(crate) wall_style: WallStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WorldTheme {
    pub(super) ground: ThemeColour,
    pub(super) tiles: [ThemeColour; 2],
    pub(super) wall: ThemeColour,
    pub(super) wall_side: ThemeColour,
    pub(super) food: ThemeColour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PictureTheme {
    pub(crate) ink: Option<ThemeColour>,
    pub(crate) paper: Option<ThemeColour>,
    pub(super) gold: Option<ThemeColour>,
    pub(super) threat: Option<ThemeColour>,
    pub(super) coil: Option<ThemeColour>,
    /// Whether pictures are drawn in the colours of text and panel alone.
    pub(crate) monochrome: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WallStyle {
    Solid,
    Hollow,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SnakeTheme {
    pub(crate) head: ThemeColour,
    pub(crate) tail: ThemeColour,
    pub(crate) eye: ThemeColour,
    pub(crate) pupil: ThemeColour,
    /// The colour of the patterns that tell several snakes apart.
    pub(crate) marking: ThemeColour,
    others: [[ThemeColour; 2]; Seat::MOST - 1],
    pub(crate) style: SnakeStyle,
}

impl SnakeTheme {
    /// The colours at the head and at the tail, of each of the six snakes.
    pub(crate) fn colours(&self, index: usize) -> [ThemeColour; 2] {
        let other = index.checked_sub(1).and_then(|it| self.others.get(it));
        other.copied().unwrap_or([self.head, self.tail])
    }
}

/// Only a smooth snake glides. The others move cell by cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SnakeStyle {
    Smooth,
    Blocks,
    Beads,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FoodTheme {
    pub(crate) colour: ThemeColour,
    pub(crate) poison: ThemeColour,
    pub(crate) shape: FoodShape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum FoodShape {
    Apple,
    Pixels,
    Star,
}
