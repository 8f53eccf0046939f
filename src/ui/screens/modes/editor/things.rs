//! All that the editor can place on the floor.

use crate::{
    game::Tile,
    levels::all_species,
    ui::{prelude::*, screens::play::creature_picture, widgets::Brush},
};

/// A tile that can be placed.
pub(super) struct Thing {
    pub(super) tile: Tile,
    /// A creature's is that of its species. The others are the ends of messages.
    name: String,
    /// Food has the theme's.
    picture: Option<String>,
}

impl Thing {
    /// There is one for each file in `assets/creatures`, so a new creature needs no code here.
    pub(super) fn all() -> Vec<Self> {
        let plain = [
            (Tile::Food, "food", None),
            (Tile::Lantern, "lantern", Some("items/lantern")),
            (Tile::Ice, "ice", Some("ground/ice")),
            (Tile::Quicksand, "quicksand", Some("ground/quicksand")),
        ];
        let plain = plain.map(|(tile, name, picture)| Self {
            tile,
            name: name.into(),
            picture: picture.map(String::from),
        });
        let creatures = all_species().into_iter().map(|species| Self {
            tile: Tile::Creature(species.mark),
            picture: Some(creature_picture(&species)),
            name: species.name,
        });
        let boss = Self {
            tile: Tile::Boss,
            name: "boss".into(),
            picture: Some("icons/crown".into()),
        };
        plain.into_iter().chain(creatures).chain([boss]).collect()
    }

    pub(super) fn name(&self, words: &Words) -> String {
        match self.tile {
            Tile::Creature(_) => words.creature(&self.name),
            _ => words.get(&format!("thing-{}", self.name)),
        }
    }

    pub(super) fn label(&self, brush: &Brush) -> Label {
        let picture = self.picture.clone();
        let picture = picture.unwrap_or_else(|| brush.theme.food_picture());
        Label::with_picture(picture, self.name(brush.words))
    }
}
