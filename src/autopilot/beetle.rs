//! How a rival who is out steers its beetle: after a food that is near, and in no great hurry.

use crate::game::{BoardView, Direction, Move, RandomStream};

/// It looks up once in about this many steps. In between it walks on, and often overshoots.
const LOOKS_ONE_IN: usize = 4;
const SEES_FOOD_WITHIN: u32 = 9;

pub(super) fn steer_beetle(board: &BoardView) -> Move {
    let Some(beetle) = board.own_beetle() else {
        return Move::Straight;
    };
    let here = *beetle.cell;
    let rules = board.rules();
    let occasion = board.step() << 32 | rules.size.index(here) as u64;
    let mut random = RandomStream::new(occasion, "beetle");
    if random.below(LOOKS_ONE_IN) != 0 {
        return Move::Straight;
    }
    let beyond = |way| rules.neighbour(here, way);
    let mut ways = Vec::from(Direction::ALL);
    ways.retain(|&way| !board.contact(beyond(way)).is_solid());
    let food = board.food().iter().min_by_key(|food| food.distance(here));
    if let Some(food) = food.filter(|food| food.distance(here) <= SEES_FOOD_WITHIN) {
        ways.retain(|&way| food.distance(beyond(way)) < food.distance(here));
    }
    if ways.contains(&board.you.heading.0) {
        return Move::Straight;
    }
    random
        .pick(&ways)
        .map_or(Move::Straight, |&way| Move::Steer(way))
}
