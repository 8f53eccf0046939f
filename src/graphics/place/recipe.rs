//! A world's `place.toml`, which names the pieces for each part of a place. The meadow's explains the keys.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Deserialize;

use super::memo::Memo;
use crate::{assets, game::Direction, levels::JourneyWorld};

/// Pieces of which one is picked by chance.
pub(super) type Choice = Vec<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recipe {
    #[serde(skip)]
    pub(super) world: JourneyWorld,
    /// These are layers, from the lowest.
    pub(super) clearing: Vec<String>,
    pub(super) floor: FloorPieces,
    pub(super) stirring: StirringPieces,
    pub(super) border: BorderPieces,
    pub(super) open: OpenPieces,
    pub(super) walls: WallPieces,
    pub(super) surround: SurroundPieces,
    pub(super) corners: CornerPieces,
    pub(super) stream: Option<Stream>,
    #[serde(default)]
    pub(super) landmarks: Vec<Landmark>,
}

impl Recipe {
    pub(super) fn of(world: JourneyWorld) -> Result<Arc<Self>> {
        static READ: Memo<usize, Recipe> = Memo::new();
        let text = assets::text(&format!("art/worlds/{}/place.toml", world.name()))?;
        // A file that is reloaded has its text at a new address.
        READ.get_or_make(text.as_ptr().addr(), || {
            Ok(Self {
                world,
                ..toml::from_str(text)?
            })
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FloorPieces {
    pub(super) patches: Choice,
    /// Large, quiet features for a floor of many small cells.
    #[serde(default)]
    pub(super) expanses: Choice,
    pub(super) decals: Choice,
    pub(super) shade: Choice,
    pub(super) corner_shade: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StirringPieces {
    pub(super) floor: Choice,
    pub(super) edge: Choice,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BorderPieces {
    top: Choice,
    left: Choice,
    right: Choice,
    bottom: Choice,
}

impl BorderPieces {
    pub(super) fn on(&self, side: Direction) -> &Choice {
        match side {
            Direction::Up => &self.top,
            Direction::Left => &self.left,
            Direction::Right => &self.right,
            Direction::Down => &self.bottom,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OpenPieces {
    pub(super) path_under: String,
    pub(super) path: Choice,
    pub(super) arrow: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WallPieces {
    pub(super) under: String,
    pub(super) joint: String,
    pub(super) top: Choice,
    pub(super) pool: String,
    pub(super) afloat: Choice,
    pub(super) rim: Choice,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SurroundPieces {
    pub(super) ground: Choice,
    pub(super) low: Choice,
    pub(super) near: Choice,
    pub(super) middle: Choice,
    pub(super) far: Choice,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CornerPieces {
    pub(super) top: String,
    pub(super) bottom: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stream {
    pub(super) piece: String,
    pub(super) bridge: String,
    /// How far it runs from the floor's left side, in spans.
    pub(super) out: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Landmark {
    pub(super) piece: String,
    /// The room that it keeps clear, in spans.
    pub(super) radius: f32,
    pub(super) spots: Vec<Spot>,
}

/// A side of the floor, a share of the way along it, and the spans out from it.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Spot(pub(super) Side, pub(super) f32, pub(super) f32);

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Side {
    Top,
    Left,
    Right,
    Bottom,
}

/// Checks that every world's file can be read, and names only pieces that can be.
#[cfg(any(test, feature = "dev_tools"))]
pub(crate) fn check_places() -> Result {
    for &world in <JourneyWorld as strum::VariantArray>::VARIANTS {
        for name in Recipe::of(world)?.names() {
            super::pieces::drawing(world, name)?;
        }
    }
    Ok(())
}

#[cfg(any(test, feature = "dev_tools"))]
impl Recipe {
    fn names(&self) -> impl Iterator<Item = &String> {
        let lists = [
            &self.clearing,
            &self.floor.patches,
            &self.floor.expanses,
            &self.floor.decals,
            &self.floor.shade,
            &self.stirring.floor,
            &self.stirring.edge,
            &self.open.path,
            &self.walls.top,
            &self.walls.afloat,
            &self.walls.rim,
            &self.surround.ground,
            &self.surround.low,
            &self.surround.near,
            &self.surround.middle,
            &self.surround.far,
        ];
        let singles = [
            &self.floor.corner_shade,
            &self.open.path_under,
            &self.open.arrow,
            &self.walls.under,
            &self.walls.joint,
            &self.walls.pool,
            &self.corners.top,
            &self.corners.bottom,
        ];
        let borders = Direction::ALL.map(|side| self.border.on(side));
        let listed = lists.into_iter().chain(borders).flatten();
        listed
            .chain(singles)
            .chain(self.stream.iter().flat_map(|it| [&it.piece, &it.bridge]))
            .chain(self.landmarks.iter().map(|it| &it.piece))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_world_has_a_place_that_names_only_pieces_that_exist() -> Result {
        check_places()
    }
}
