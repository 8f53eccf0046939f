//! Makes each stage's board from the seed.

use bevy::math::{IRect, IVec2};

use super::{Boss, Expedition, Perk, Rank};
use crate::game::{Cell, Direction, Maze, Size, Tile};

/// This includes the outer wall.
pub(super) const SIZE: Size = Size::new(21, 17);
const START: Cell = Cell::new(6, 14);
/// Each block has this many cells of floor all round it, so no board has a dead end or a narrow way.
const CLEARANCE: i32 = 2;
const BLOCK_SIZES: [[i32; 2]; 6] = [[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [1, 3]];
const TRIES: usize = 60;

impl Expedition {
    /// The dunes bring gaps in the outer wall, the frost a tunnel, and the night both.
    pub(super) fn maze(&self) -> Maze {
        let (has_gaps, has_tunnel) = (
            self.world() % 2 == 1,
            self.world() >= 2 && self.boss().is_none(),
        );
        let blocks = match self.boss() {
            Some(_) => vec![IRect::from_center_half_size(point(Boss::PLACE), IVec2::ONE)],
            None => self.blocks(has_tunnel),
        };
        let is_gap = |cell: Cell| match self.has(Perk::Gates) {
            true => (3..SIZE.width - 3).contains(&cell.x) || (3..SIZE.height - 3).contains(&cell.y),
            false => has_gaps && cell.y.abs_diff(SIZE.height / 2) <= 1,
        };
        Maze::from_fn(SIZE, |cell| {
            // The right half is the left half's mirror image.
            let left = IVec2::new(cell.x.min(SIZE.width - 1 - cell.x), cell.y);
            match blocks.iter().position(|block| block.contains(left)) {
                Some(0) if has_tunnel => Tile::Tunnel(1),
                Some(_) => Tile::Wall,
                None if SIZE.ring(cell) == 0 && !is_gap(cell) => Tile::Wall,
                None if cell == START => Tile::Start(Direction::Right),
                None => Tile::Floor,
            }
        })
    }

    /// The blocks of the left half. With a tunnel, the first is its end.
    fn blocks(&self, has_tunnel: bool) -> Vec<IRect> {
        let walls = 2 + self.stage as usize / 3 + 2 * usize::from(self.rank >= Rank::MORE_WALLS);
        let wanted = usize::from(has_tunnel)
            + if self.has(Perk::Gardener) {
                walls / 3
            } else {
                walls
            };
        let margin = 1 + CLEARANCE;
        let room = IRect::new(
            margin,
            margin,
            SIZE.width / 2 - CLEARANCE,
            SIZE.height - 1 - margin,
        );
        let (mut random, mut blocks) = (self.random("board"), Vec::<IRect>::new());
        for _ in 0..TRIES {
            let size = IVec2::from(match has_tunnel && blocks.is_empty() {
                true => [1, 1],
                false => BLOCK_SIZES[random.below(BLOCK_SIZES.len())],
            });
            let places = (room.size() + 2 - size)
                .to_array()
                .map(|count| random.below(count as usize) as i32);
            let corner = room.min + IVec2::from(places);
            let block = IRect::from_corners(corner, corner + size - 1);
            let is_apart = |other: &IRect| {
                (block.min - other.max)
                    .max(other.min - block.max)
                    .max_element()
                    > CLEARANCE
            };
            if blocks.len() < wanted && blocks.iter().all(is_apart) {
                blocks.push(block);
            }
        }
        blocks
    }
}

fn point(cell: Cell) -> IVec2 {
    IVec2::new(cell.x, cell.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{
        Twist,
        expedition::{Card, Gift},
    };

    #[test]
    fn every_board_is_one_floor_with_no_dead_end() {
        for (seed, stage) in
            (0..500).flat_map(|seed| (1..=Expedition::STAGES).map(move |stage| (seed, stage)))
        {
            let mut expedition = Expedition {
                stage,
                ..Expedition::new(Rank(1 + seed as u8 % 6), seed)
            };
            let perk = [Perk::Gates, Perk::Gardener, Perk::Gold][seed as usize / 6 % 3];
            expedition.cards.push(Card {
                gift: Gift::Perk(perk),
                price: Twist::Fog,
            });
            let maze = expedition.maze();
            let reach = maze.reach(1);
            for (cell, _) in maze.tiles().filter(|(_, tile)| tile.is_floor()) {
                assert!(
                    reach[SIZE.index(cell)] && maze.exits(cell).count() >= 2,
                    "{:#?}",
                    maze.rows()
                );
            }
            assert_eq!(maze.errors().next(), None);
        }
    }
}
