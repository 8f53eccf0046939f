//! Steers a snake with a pilot of your own: `cargo run --example pilot`.

use snake::{
    Simulation,
    game::{BoardView, Contact, Controller, Direction, Mode, Move, RulesError, Seat},
};

/// This pilot heads for the nearest food, and looks only one cell ahead.
#[derive(Clone)]
struct Greedy;

impl Controller for Greedy {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        let ahead = |way| board.rules().neighbour(board.head(), way);
        let is_safe = |&way: &Direction| {
            way != board.last_move().opposite()
                && matches!(board.contact(ahead(way)), Contact::Clear | Contact::Edible)
        };
        let steps_to_food = |&way: &Direction| {
            let (from, food) = (ahead(way), board.food().iter());
            food.map(|to| to.x.abs_diff(from.x) + to.y.abs_diff(from.y))
                .min()
        };
        let safe = Direction::ALL.into_iter().filter(is_safe);
        // Returning `None` would make the game wait.
        Some(
            safe.min_by_key(steps_to_food)
                .map_or(Move::Straight, Move::Steer),
        )
    }
}

fn main() -> Result<(), RulesError> {
    for seed in 1..=5 {
        let mut game = Simulation::new(Mode::Arcade.rules(), seed, [])?;
        game.set_controller(Seat(0), Greedy);
        game.limit_steps(10_000);
        let end = game.finish();
        println!("Seed {seed}: {} points in {} steps.", end.score, end.steps);
    }
    Ok(())
}
