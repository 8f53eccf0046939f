//! The colours and shapes of the board and the menus, read from `assets/themes`.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

use crate::{
    game::Seat,
    settings::{Settings, ThemeName},
};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(app.world().resource::<Settings>().theme.load());
    app.add_systems(
        PreUpdate,
        follow_settings.run_if(resource_changed::<Settings>),
    );
}

impl ThemeName {
    pub(crate) fn load(self) -> Theme {
        static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/themes");
        let name = serde_variant::to_variant_name(&self).unwrap_or_default();
        let file = THEMES.get_file(format!("{name}.toml")).map(File::contents);
        toml::from_slice(file.unwrap_or_default()).expect("the tests load every built-in theme")
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Theme {
    pub(crate) menus: MenuTheme,
    pub(crate) board: BoardTheme,
    pub(crate) snake: SnakeTheme,
    pub(crate) food: FoodTheme,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) struct MenuTheme {
    pub(crate) ground: ThemeColour,
    pub(crate) panel: ThemeColour,
    pub(crate) button: ThemeColour,
    pub(crate) outline: ThemeColour,
    pub(crate) text: ThemeColour,
    pub(crate) muted: ThemeColour,
    pub(crate) accent: ThemeColour,
    pub(crate) on_accent: ThemeColour,
    pub(crate) record: ThemeColour,
    pub(crate) danger: ThemeColour,
    pub(crate) corner_radius: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(crate) struct BoardTheme {
    pub(crate) tiles: [ThemeColour; 2],
    pub(crate) wall: ThemeColour,
    pub(crate) portal: ThemeColour,
    pub(crate) fog: ThemeColour,
    pub(crate) wall_style: WallStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WallStyle {
    Solid,
    Hollow,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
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
    /// The colours at the head and at the tail.
    pub(crate) fn colours(&self, seat: Seat) -> [ThemeColour; 2] {
        seat.0
            .checked_sub(1)
            .map_or([self.head, self.tail], |other| self.others[other])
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
pub(crate) struct FoodTheme {
    pub(crate) colour: ThemeColour,
    pub(crate) leaf: ThemeColour,
    pub(crate) poison: ThemeColour,
    pub(crate) shape: FoodShape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FoodShape {
    Apple,
    Pixels,
    Star,
}

/// A colour written as `#rrggbb`, which both Bevy and egui can use.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Deref)]
#[serde(try_from = "String")]
pub(crate) struct ThemeColour(pub(crate) LinearRgba);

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

fn follow_settings(
    settings: Res<Settings>,
    mut theme: ResMut<Theme>,
    mut shown: Local<Option<ThemeName>>,
) {
    if shown.replace(settings.theme) != Some(settings.theme) {
        theme.set_if_neq(settings.theme.load());
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    /// The ratio that the Web Content Accessibility Guidelines define.
    fn contrast(one: ThemeColour, other: ThemeColour) -> f32 {
        let (one, other) = (one.luminance() + 0.05, other.luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn text_is_legible_on_everything_it_is_drawn_on() {
        for name in ThemeName::VARIANTS {
            let Theme { menus, board, .. } = name.load();
            let inks = [
                menus.text,
                menus.muted,
                menus.accent,
                menus.record,
                menus.danger,
            ];
            let mut pairs = vec![(menus.on_accent, menus.accent)];
            pairs.extend(board.tiles.map(|tile| (menus.text, tile)));
            for paper in [menus.ground, menus.panel, menus.button] {
                pairs.extend(inks.map(|ink| (ink, paper)));
            }
            for (index, (ink, paper)) in pairs.into_iter().enumerate() {
                let ratio = contrast(ink, paper);
                assert!(
                    ratio >= 4.5,
                    "{name:?}: pair {index} has a contrast of {ratio}"
                );
            }
        }
    }

    #[test]
    fn the_snake_and_the_food_stand_out_from_the_floor() {
        for name in ThemeName::VARIANTS {
            let Theme {
                board, snake, food, ..
            } = name.load();
            for tile in board.tiles {
                let snakes = (0..Seat::MOST).flat_map(|seat| snake.colours(Seat(seat)));
                for piece in snakes.chain([food.colour, food.poison, board.portal]) {
                    assert!(contrast(piece, tile) >= 3.0, "{name:?}: {piece:?}");
                }
            }
        }
    }
}
