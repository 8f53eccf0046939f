//! The colours and shapes of the board and the menus. `docs/themes.md` describes the file.

pub(crate) mod art;
mod collection;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use serde::Deserialize;

pub(crate) use self::collection::{Themes, plugin};
use crate::{
    game::Seat,
    levels::JourneyWorld,
    player::progress::{Outfit, Reward, Skin},
};

/// As a resource, this is the chosen theme as it is in the current world.
#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub(crate) menus: MenuTheme,
    pub(crate) board: BoardTheme,
    pub(crate) snake: SnakeTheme,
    pub(crate) food: FoodTheme,
    #[serde(default)]
    pub(crate) pictures: PictureTheme,
    #[serde(default)]
    worlds: BTreeMap<JourneyWorld, WorldTheme>,
    /// The world whose scenery and fruit are shown. A theme with no worlds is flat and plain.
    #[serde(skip)]
    pub(crate) world: Option<JourneyWorld>,
    /// What player one wears, and what everyone eats.
    #[serde(skip)]
    pub(crate) outfit: Outfit,
}

impl Theme {
    pub(crate) fn in_world(&self, world: JourneyWorld) -> Self {
        let mut theme = self.clone();
        if let Some(colours) = self.worlds.get(&world) {
            theme.menus.ground = colours.ground;
            theme.food.colour = colours.food;
            theme.board.tiles = colours.tiles;
            theme.board.wall = colours.wall;
            theme.board.wall_side = Some(colours.wall_side);
            theme.world = Some(world);
        }
        theme
    }

    /// A skin's colours at head and tail, and its marking. A theme of two colours keeps its own.
    pub(crate) fn skin(&self, skin: Skin) -> ([ThemeColour; 2], Option<usize>) {
        let colour = |rgb: u32| {
            let [_, red, green, blue] = rgb.to_be_bytes();
            ThemeColour(Srgba::rgb_u8(red, green, blue).into())
        };
        match skin.look() {
            Some((colours, marking)) if !self.pictures.monochrome => (colours.map(colour), marking),
            look => (self.snake.colours(0), look.and_then(|(_, marking)| marking)),
        }
    }

    pub(crate) fn food_picture(&self) -> String {
        Reward::Fruit(self.outfit.fruit)
            .picture()
            .unwrap_or_else(|| self.local_food_picture())
    }

    pub(crate) fn local_food_picture(&self) -> String {
        match self.world {
            Some(world) => format!("worlds/{}/fruit", world.name()),
            None => format!("items/{}", <&str>::from(self.food.shape)),
        }
    }

    /// The picture of a wall that stands alone.
    pub(crate) fn block_picture(&self) -> String {
        let folder = self.world.map(|world| format!("worlds/{}", world.name()));
        format!("{}/block", folder.as_deref().unwrap_or("items"))
    }

    /// The colour of words on the white of a picture.
    pub(crate) fn on_picture(&self) -> ThemeColour {
        let (text, panel) = (self.menus.text, self.menus.panel);
        let is_text_darker = text.luminance() < panel.luminance();
        if is_text_darker || self.pictures.monochrome {
            text
        } else {
            panel
        }
    }

    /// The colour of stars, sparks and timers.
    pub(crate) fn gold(&self) -> ThemeColour {
        self.pictures.gold.unwrap_or(self.menus.record)
    }

    /// Whichever of the text's and the panels' colours stands out more from the floor.
    pub(crate) fn on_floor(&self) -> ThemeColour {
        let (floor, menus) = (self.board.tiles[0], self.menus);
        let is_text_better = floor.contrast(menus.text) > floor.contrast(menus.panel);
        if is_text_better {
            menus.text
        } else {
            menus.panel
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MenuTheme {
    pub(crate) ground: ThemeColour,
    pub(crate) panel: ThemeColour,
    pub(crate) button: ThemeColour,
    pub(crate) outline: ThemeColour,
    pub(crate) text: ThemeColour,
    pub(crate) muted: ThemeColour,
    /// This fills whatever has the focus.
    pub(crate) accent: ThemeColour,
    pub(crate) on_accent: ThemeColour,
    pub(crate) record: ThemeColour,
    pub(crate) danger: ThemeColour,
    chart: Option<ThemeColour>,
    pub(crate) corner_radius: u8,
    /// The height of the darker edge under each slab.
    #[serde(default)]
    pub(crate) lip: u8,
}

impl MenuTheme {
    /// The colour of bars and lines.
    pub(crate) fn chart(&self) -> ThemeColour {
        self.chart.unwrap_or(self.accent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardTheme {
    pub(crate) tiles: [ThemeColour; 2],
    pub(crate) wall: ThemeColour,
    /// With a side, walls have height.
    pub(crate) wall_side: Option<ThemeColour>,
    pub(crate) portal: ThemeColour,
    pub(crate) fog: ThemeColour,
    pub(crate) wall_style: WallStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldTheme {
    ground: ThemeColour,
    tiles: [ThemeColour; 2],
    wall: ThemeColour,
    wall_side: ThemeColour,
    food: ThemeColour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PictureTheme {
    pub(crate) ink: Option<ThemeColour>,
    pub(crate) paper: Option<ThemeColour>,
    gold: Option<ThemeColour>,
    /// The menus' pictures are then drawn in the colours of text and panel alone.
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

/// A colour written as `#rrggbb`, which both Bevy and egui can use.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Deref)]
#[serde(try_from = "String")]
pub(crate) struct ThemeColour(pub(crate) LinearRgba);

impl ThemeColour {
    /// The ratio that the Web Content Accessibility Guidelines define.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let (one, other) = (self.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    /// The colour of an outline round something of this colour. The shader has the same number.
    pub(crate) fn outline(self) -> Self {
        Self((self.0 * 0.13).with_alpha(self.alpha))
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
    fn from(paint: ThemeColour) -> Self {
        let [red, green, blue, alpha] = Srgba::from(paint.0).to_u8_array();
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}
