//! The effects that help the snake: food, coins, hearts, a guard and rage.

use super::{field::Field, impact::Impact, loadout::Armed, momentum::Rage};
use crate::game::{
    board::{Food, Guard, Occupant},
    cell::Cell,
    twists::way_to_head,
};

pub(crate) const HEALED: &str = "heart";
/// No fruit is dropped while the board has this many.
const MOST_FOODS: usize = 7;
/// Powers drop no more in a stage, or it would pay to leave the last creature alive.
const MOST_COINS: u32 = 20;
/// Rage builds up this many times.
const MOST_RAGE: u32 = 6;

impl Field<'_, '_> {
    pub(super) fn drop_foods(&mut self, power: &Armed, origins: &[Cell]) -> Impact {
        let cells = self.area(power, origins);
        Impact::on(self.scatter_foods(cells, power.amount))
    }

    /// Drops up to `count` fruits on those of `cells` that are free. Returns where.
    pub(super) fn scatter_foods(&mut self, mut cells: Vec<Cell>, count: u8) -> Vec<Cell> {
        cells.retain(|&cell| self.board.grid.is_free(cell));
        let room = MOST_FOODS.saturating_sub(self.foods.count());
        let cells = self.scatter(cells, room.min(count.into()));
        for &cell in &cells {
            self.board.spawn(cell, Occupant::Food, Food);
        }
        cells
    }

    pub(super) fn attract_foods(&mut self, power: &Armed, origins: &[Cell]) -> Impact {
        let head = self.head();
        let heading = self.snake.last_move.0;
        let mut foods = self.area(power, origins);
        foods.retain(|&cell| self.board.grid.is_food(cell));
        let mut pulled = Vec::new();
        for cell in foods {
            if let Some(way) = way_to_head(cell, head, heading, &self.board.grid) {
                self.board.hop(cell, cell.towards(way), way, self.run.steps);
                pulled.push(cell.towards(way));
            }
        }
        Impact::on(pulled)
    }

    pub(super) fn drop_coins(&mut self, power: &Armed, origins: &[Cell]) -> Impact {
        let room = MOST_COINS - self.snake.momentum.coins_dropped;
        let cells = self.area(power, origins);
        let cells = self.scatter(cells, room.min(power.amount.into()) as usize);
        for &cell in &cells {
            self.snake.momentum.coins_dropped += 1;
            self.drop_coin(cell);
        }
        Impact::on(cells)
    }

    pub(super) fn heal(&mut self) -> Impact {
        let hearts = &mut self.snake.hearts;
        if hearts.left == hearts.most {
            return Impact::default();
        }
        hearts.left += 1;
        self.board.play(HEALED);
        Impact::on(vec![self.head()])
    }

    pub(super) fn guard(&mut self) -> Impact {
        if self.snake.is_guarded {
            return Impact::default();
        }
        self.board.commands.entity(self.snake.entity).insert(Guard);
        Impact::on(vec![self.head()])
    }

    pub(super) fn enrage(&mut self, power: &Armed) -> Impact {
        let rise = u32::from(power.amount);
        let rage = &mut self.snake.momentum.rage;
        let so_far = rage.map_or(0, |rage| rage.percent);
        *rage = Some(Rage {
            source: power.source,
            percent: (so_far + rise).min(MOST_RAGE * rise),
            last_step: self.run.steps + u64::from(power.lasts),
        });
        Impact::on(vec![self.head()])
    }
}
