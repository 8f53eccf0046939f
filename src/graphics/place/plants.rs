//! Finds places on the floor for the small plants that sway as a snake passes.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    dice::Dice,
    pieces::{self, Cut, Turn},
    site::{Plot, Site},
    terrain::Land,
};
use crate::{
    game::{Direction, Tile},
    graphics::centre,
    theme::art::Pixmap,
};

/// In cells of fewer pixels than this, a plant would be a speck.
const SMALLEST_CELL: f32 = 8.0;
/// The share of cells that have a plant, where a cell is as large as a span.
const SHARE_BY_WALLS: f32 = 0.3;
const SHARE_IN_THE_OPEN: f32 = 0.09;
/// This share of the plants in the open are of the kinds that grow by walls.
const SHARE_OF_STRAYS: f32 = 0.4;
/// In spans.
const SIZE: f32 = 1.3;
// These are in cells.
const LARGEST_SIZE: f32 = 1.7;
const LARGEST_ON_A_VAST_FLOOR: f32 = 1.15;
const STRAY: f32 = 0.25;
const ROOT_DROP: f32 = 0.35;

/// All the plants of one kind.
pub(in crate::graphics) struct PlantBed {
    pub(in crate::graphics) picture: Pixmap,
    /// Where the root is in the picture.
    pub(in crate::graphics) root: Vec2,
    /// Where each is rooted on the board, in cells.
    pub(in crate::graphics) places: Vec<Vec2>,
}

pub(super) fn beds(site: &Site, plot: &Plot) -> Result<Vec<PlantBed>> {
    if plot.cell < SMALLEST_CELL {
        return Ok(Vec::new());
    }
    let largest = if site.dwarfs(plot) {
        LARGEST_ON_A_VAST_FLOOR
    } else {
        LARGEST_SIZE
    };
    let cut = Cut::new((site.span * SIZE).min(plot.cell * largest), Turn::NONE);
    let bed = |(name, places)| {
        let piece = pieces::rendered(site.recipe.world, name, cut)?;
        Ok(PlantBed {
            picture: piece.picture.clone(),
            root: -piece.offset.as_vec2(),
            places,
        })
    };
    places(site, plot).into_iter().map(bed).collect()
}

fn places<'a>(site: &Site<'a>, plot: &Plot) -> BTreeMap<&'a str, Vec<Vec2>> {
    let pieces = &site.recipe.stirring;
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for cell in plot.plan.size.cells() {
        let tile = plot.plan.tile(cell);
        let is_barren = matches!(tile, Some(Tile::Ice | Tile::Quicksand | Tile::Tunnel(_)));
        if is_barren || plot.land_now(cell) != Land::Floor {
            continue;
        }
        let is_floor = |&way: &Direction| plot.terrain.is_floor(cell.towards(way));
        let mut dice = Dice::at(IVec2::new(cell.x, cell.y) + site.seed, "plant");
        let (choice, share) = if !Direction::ALL.iter().all(is_floor) {
            (&pieces.edge, SHARE_BY_WALLS)
        } else if dice.chance(SHARE_OF_STRAYS) {
            (&pieces.edge, SHARE_IN_THE_OPEN)
        } else {
            (&pieces.floor, SHARE_IN_THE_OPEN)
        };
        let thinning = if site.dwarfs(plot) {
            plot.cell / site.span
        } else {
            1.0
        };
        if dice.chance(share * thinning * plot.cell / site.span)
            && let Some(name) = dice.pick(choice)
        {
            let root = centre(cell) + Vec2::new(dice.between(-STRAY, STRAY), ROOT_DROP);
            places.entry(name).or_default().push(root);
        }
    }
    places
}
