//! Makes each stage's board from the seed.

use bevy::math::{IRect, IVec2};

use super::{BOARD_SIZE, Boss, CardExpedition};
use crate::game::{
    cell::{Cell, Direction, gap_between},
    random::RandomStream,
    rules::{Maze, Perk, Rank, Tile},
};

const START: Cell = Cell::new(6, 14);
/// Each block has this many cells of floor all round it, so no board has a dead end or a narrow way.
const CLEARANCE: i32 = 2;
const BLOCK_SIZES: [[i32; 2]; 6] = [[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [1, 3]];
/// This many blocks are drawn, of which those that fit are kept.
const TRIES: usize = 60;
/// With the gates, only this many cells of outer wall are left on each side of a corner.
const CORNER_WALL: i32 = 3;

impl CardExpedition {
    /// The dunes bring gaps in the outer wall, the frost a tunnel, and the night both.
    pub(super) fn maze(&self) -> Maze {
        let blocks = match self.boss() {
            Some(_) => vec![IRect::from_center_half_size(point(Boss::PLACE), IVec2::ONE)],
            None => self.blocks(),
        };
        Maze::from_fn(BOARD_SIZE, |cell| {
            // The right half is the left half's mirror image.
            let left = IVec2::new(cell.x.min(BOARD_SIZE.width - 1 - cell.x), cell.y);
            match blocks.iter().position(|block| block.contains(left)) {
                Some(0) if self.has_tunnel() => Tile::Tunnel(1),
                Some(_) => Tile::Wall,
                None if BOARD_SIZE.ring(cell) == 0 && !self.is_gap(cell) => Tile::Wall,
                None if cell == START => Tile::Start(Direction::Right),
                None => Tile::Floor,
            }
        })
    }

    fn has_tunnel(&self) -> bool {
        self.world() >= 2 && self.boss().is_none()
    }

    /// Whether the outer wall is open at `cell`.
    fn is_gap(&self, cell: Cell) -> bool {
        if self.has(Perk::Gates) {
            (CORNER_WALL..BOARD_SIZE.width - CORNER_WALL).contains(&cell.x)
                || (CORNER_WALL..BOARD_SIZE.height - CORNER_WALL).contains(&cell.y)
        } else {
            let has_gaps = self.world() % 2 == 1;
            has_gaps && cell.y.abs_diff(BOARD_SIZE.height / 2) <= 1
        }
    }

    /// How many blocks the left half should have, counting a tunnel's end as one.
    fn blocks_wanted(&self) -> usize {
        let mut blocks = 2 + self.stage as usize / 3;
        if self.rank >= Rank::MORE_WALLS {
            blocks += 2;
        }
        if self.has(Perk::Gardener) {
            blocks /= 3;
        }
        if self.has_tunnel() {
            blocks += 1;
        }
        blocks
    }

    /// The blocks of the left half. With a tunnel, the first is its end.
    fn blocks(&self) -> Vec<IRect> {
        let wanted = self.blocks_wanted();
        let mut random = self.random("board");
        let mut blocks = Vec::new();
        for _ in 0..TRIES {
            let size = if self.has_tunnel() && blocks.is_empty() {
                IVec2::ONE
            } else {
                BLOCK_SIZES[random.below(BLOCK_SIZES.len())].into()
            };
            let block = place_block(size, &mut random);
            if blocks.len() < wanted
                && blocks
                    .iter()
                    .all(|&other| gap_between(block, other) > CLEARANCE)
            {
                blocks.push(block);
            }
        }
        blocks
    }
}

/// A block of `size` somewhere in the left half, clear of the outer wall and of its own mirror image.
fn place_block(size: IVec2, random: &mut RandomStream) -> IRect {
    let margin = 1 + CLEARANCE;
    let first = IVec2::splat(margin);
    let last = IVec2::new(
        BOARD_SIZE.width / 2 - CLEARANCE,
        BOARD_SIZE.height - 1 - margin,
    );
    let room = last - first + 1;
    let places = room - size + 1;
    let x = random.below(places.x as usize) as i32;
    let y = random.below(places.y as usize) as i32;
    let corner = first + IVec2::new(x, y);
    IRect::from_corners(corner, corner + size - 1)
}

fn point(cell: Cell) -> IVec2 {
    IVec2::new(cell.x, cell.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{
        Twist,
        card_expedition::{Card, Gift},
    };

    #[test]
    fn every_board_is_one_floor_with_no_dead_end() {
        for (seed, stage) in
            (0..500).flat_map(|seed| (1..=CardExpedition::STAGES).map(move |stage| (seed, stage)))
        {
            let mut expedition = CardExpedition {
                stage,
                ..CardExpedition::new(Rank(1 + seed as u8 % 6), seed)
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
                    reach[BOARD_SIZE.index(cell)] && maze.exits(cell).count() >= 2,
                    "{:#?}",
                    maze.rows()
                );
            }
            assert_eq!(maze.errors().next(), None);
        }
    }
}
